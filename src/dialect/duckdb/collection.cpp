#include <algorithm>
#include <unordered_set>

#include "dialect/duckdb/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/walk.h"

namespace ppl2sql::dialect::duckdb_rules {
namespace {

constexpr Primitive list_reduce{"array folding", Returns::given};

// Whether a part of a lambda's body is a value from outside it, given the parameters that it and its lambdas have.
bool is_captured(const Expr& node, const std::unordered_set<const void*>& own) {
  if (node.is(Expr::Form::parameter)) return !own.contains(node.identity());
  if (!node.is(Expr::Form::call)) return !node.is_literal() && !node.is(Expr::Form::lambda);
  const bool is_fragment = (node.primitive()->traits & trait::fragment) != 0;
  return node.has(trait::has_column | trait::has_outer | trait::aggregate | trait::window) && !is_fragment &&
         !node.has_free_parameter() && !node.has(trait::raises | trait::random);
}

// The lambda with one more parameter for each value that it takes from outside. Those are added to `captured`.
Expr without_captures(const Expr& lambda, Exprs& captured) {
  std::unordered_set<const void*> own;
  walk(lambda, [&](const Expr& node) {
    for (std::size_t i = 0; node.is(Expr::Form::lambda) && i + 1 < node.args().size(); ++i)
      own.insert(node[i].identity());
    return true;
  });
  Exprs parameters(lambda.args().begin(), lambda.args().end() - 1);
  const auto body = rewrite(lambda.args().back(), [&](const Expr& node) {
    if (!is_captured(node, own)) return Expr();
    const auto known = std::ranges::find_if(captured, [&](const Expr& other) { return same(other, node); });
    if (known != captured.end()) return *(parameters.end() - (captured.end() - known));
    captured.push_back(node);
    return parameters.emplace_back(Expr::parameter(node.type()));
  });
  return Expr::lambda(parameters, body);
}

// list_reduce wants the result and the elements to have one type, and in DuckDB 1.5 it gives its lambda another row's
// columns. So unless neither matters, a struct carries a result, an element and all that the lambda reads.
Expr fold_list(const Expr& call) {
  const auto& element = call[0].type().element();
  Exprs captured;
  const auto lambda = without_captures(call[2], captured);
  if (element == call.type() && captured.empty()) return list_reduce.as(call.type(), call[0], call[1], call[2]);
  const auto pack = [](const Expr& result, const Expr& item, const Exprs& others) {
    std::vector<Named> members{{"result", result}, {"item", item}};
    for (const auto& other : others) members.push_back({"c" + std::to_string(members.size() - 1), other});
    return make_struct(members);
  };
  const auto items =
      transform(call[0], [&](const Expr& each) { return pack(Expr::null(call.type()), each, captured); });
  const auto so_far = Expr::parameter(items.type().element());
  const auto next = Expr::parameter(items.type().element());
  Exprs values{member(so_far, "result")};
  for (const auto& each : next.type().members().subspan(1)) values.push_back(member(next, each));
  const auto step = pack(apply_lambda(lambda, values), Expr::null(element), {values.begin() + 2, values.end()});
  const auto start = pack(call[1], Expr::null(element), captured);
  return member(list_reduce.as(so_far.type(), items, start, Expr::lambda({so_far, next}, step)), "result");
}

// array_to_string takes only a constant separator.
Expr join_by_column(const Expr& call) {
  const auto prefixed = transform(call[0], [&](const Expr& each) { return concat({call[1], each}); });
  return prim::substring(prim::array_join(prefixed, ""), prim::length(call[1]) + 1);
}

// In DuckDB's lambdas, a second parameter is the position from 1.
Expr transform_by_position(const Expr& call) {
  const auto& lambda = call[1];
  auto position = Expr::parameter(Kind::int32);
  const auto body = rewrite(lambda[2], [&](const Expr& node) {
    const auto is_index = [&](const Expr& part) { return part.identity() == lambda[1].identity(); };
    if (node.is(prim::add) && node.args().size() == 2 && is_index(node[0]) && same(node[1], 1)) return position;
    return is_index(node) ? position - 1 : Expr();
  });
  return prim::transform.as(call.type(), call[0], Expr::lambda({lambda[0], position}, body));
}

// list_distinct loses the order and the nulls, and list_position finds a null too.
Expr first_occurrences(const Expr& call) {
  const auto element = Expr::parameter(call.type().element());
  const auto position = Expr::parameter(Kind::int32);
  return prim::filter(call[0], Expr::lambda({element, position}, prim::array_position(call[0], element) == position));
}

}  // namespace

Rules collection() {
  return {
      {prim::element_from_either_end, "{0}[{1}]"},
      {prim::array_position, "list_position({0}, {1})"},
      {prim::array_distinct, first_occurrences},
      {prim::transform_with_index, transform_by_position},
      {prim::fold, fold_list},
      {list_reduce, "list_reduce({0}, {2}, {1})"},
      // array_to_string gives null for nothing but nulls.
      {prim::array_join, "array_to_string({0} || [''], '')", [](const Expr& call) { return same(call[1], ""); }},
      {prim::array_join, "CASE WHEN {0} IS NOT NULL THEN COALESCE(array_to_string({0}, {1}), '') END",
       is_literal_at<1>},
      {prim::array_join, join_by_column},
      {prim::array_concat, "{0..: || }"},
      {prim::split, "CASE WHEN {1} IS NOT NULL THEN string_split({0}, {1}) END",
       [](const Expr& call) { return call[1].nullable(); }},
      {prim::split, "string_split({0}, {1})"},
      {prim::make_map, "map({0}, {1})"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
