#include "plan/primitives/logic.h"

#include <algorithm>
#include <array>

namespace ppl2sql {
namespace {

// `decisive` is the constant that settles the whole: false for `and`, true for `or`.
Expr connect(const Primitive& connective, bool decisive, const Exprs& conditions) {
  Exprs kept;
  kept.reserve(conditions.size());
  for (const auto& condition : conditions) {
    if (const auto* constant = condition.boolean()) {
      if (*constant == decisive) return condition;
    } else if (condition.is(connective)) {
      kept.insert(kept.end(), condition.args().begin(), condition.args().end());
    } else if (kept.empty() || !same(kept.back(), condition)) {
      kept.push_back(condition);
    }
  }
  if (kept.empty()) return !decisive;
  return kept.size() == 1 ? kept.front() : connective.of(std::move(kept));
}

using Pair = std::pair<const Primitive*, const Primitive*>;

template <std::size_t count>
const Primitive* partner(const Primitive* primitive, const std::array<Pair, count>& pairs) {
  for (const auto& [one, other] : pairs) {
    if (primitive == one) return other;
    if (primitive == other) return one;
  }
  return nullptr;
}

bool tests_null(const Expr& condition) { return condition.is(prim::is_null) || condition.is(prim::is_not_null); }

}  // namespace

Expr all_of(const Exprs& conditions) { return connect(prim::all, false, conditions); }
Expr any_of(const Exprs& conditions) { return connect(prim::any, true, conditions); }

Expr one_of(const Exprs& conditions) {
  Exprs list;
  Exprs others;
  for (const auto& condition : conditions) {
    const bool listed =
        condition.is(prim::equal) && condition[1].is_literal() && (list.empty() || same(list[0], condition[0]));
    if (listed && list.empty()) list.push_back(condition[0]);
    (listed ? list : others).push_back(listed ? condition[1] : condition);
  }
  if (list.size() <= 2) return any_of(conditions);
  others.insert(others.begin(), prim::in_list.of(std::move(list)));
  return any_of(others);
}

Expr operator!(const Expr& condition) {
  static constexpr auto opposites = std::to_array<Pair>({{&prim::equal, &prim::unequal},
                                                         {&prim::less, &prim::at_least},
                                                         {&prim::greater, &prim::at_most},
                                                         {&prim::in_list, &prim::not_in_list},
                                                         {&prim::is_null, &prim::is_not_null}});
  if (const auto* constant = condition.boolean()) return !*constant;
  if (condition.is(prim::negation)) return condition[0];
  if (const auto* opposite = partner(condition.primitive(), opposites)) return opposite->of(condition.args());
  if (condition.is(prim::all) && std::ranges::all_of(condition.args(), tests_null)) {
    Exprs negated;
    for (const auto& test : condition.args()) negated.push_back(!test);
    return any_of(negated);
  }
  return prim::negation(condition);
}

const Primitive& mirrored(const Primitive& comparison) {
  static constexpr auto mirrors =
      std::to_array<Pair>({{&prim::less, &prim::greater}, {&prim::at_most, &prim::at_least}});
  const auto* mirror = partner(&comparison, mirrors);
  return *(mirror != nullptr ? mirror : &comparison);
}

Expr is_null(const Expr& value) {
  if (value.is_literal() || !value.nullable()) return value.nullable();
  return prim::is_null(value);
}

Expr is_not_true(const Expr& condition) {
  if (condition.is_null_literal()) return true;
  return condition.nullable() ? prim::is_not_true(condition) : !condition;
}

Expr none_null(const Exprs& values) {
  Exprs tests;
  tests.reserve(values.size());
  for (const auto& value : values) tests.push_back(is_not_null(value));
  return all_of(tests);
}

Expr choose(const std::vector<Branch>& branches, const Expr& otherwise) {
  auto type = otherwise.empty() ? Type(Kind::null) : otherwise.type();
  for (const auto& branch : branches) {
    if (type.is(Kind::null) || branch.value.type().kind() > type.kind()) type = branch.value.type();
  }
  Exprs args;
  auto last = otherwise;
  bool nullable = false;
  for (const auto& [condition, value] : branches) {
    if (is_true(condition)) {
      last = value;
      break;
    }
    if (condition.is_literal()) continue;
    args.push_back(prim::branch.as(type, condition, value));
    nullable = nullable || value.nullable();
  }
  const bool ends_in_null = last.empty() || last.is_null_literal();
  if (args.empty()) return ends_in_null ? Expr::null(type) : last;
  if (!ends_in_null) args.push_back(prim::otherwise(last));
  return Expr::call(prim::choose, type, std::move(args)).with_nullable(nullable || ends_in_null || last.nullable());
}

Expr coalesce(const Exprs& values) {
  Exprs kept;
  for (const auto& value : values) {
    if (value.is_null_literal()) continue;
    kept.push_back(value);
    if (!value.nullable()) break;
  }
  if (kept.size() <= 1) return kept.empty() ? values.at(0) : kept.front();
  const bool nullable = kept.back().nullable();
  return prim::coalesce.of(std::move(kept)).with_nullable(nullable);
}

}  // namespace ppl2sql
