#include <algorithm>

#include "dialect/common/collection.h"
#include "dialect/common/numerals.h"
#include "dialect/common/rewrites.h"
#include "dialect/trino/rules.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/math.h"
#include "plan/primitives/window.h"

namespace ppl2sql::dialect::trino_rules {
namespace {

// (condition, value): null, or an empty array, where the condition holds; else the value, or an array of it.
constexpr Primitive null_where{"sorting", Returns::given};
constexpr Primitive empty_where{"sorting", Returns::given, trait::never_null};
constexpr Primitive min_by{"first", Returns::given, trait::aggregate};
constexpr Primitive max_by{"last", Returns::given, trait::aggregate};

// `first_by`, `last_by` or the start of a `collect`, without holding every value. Rows with a null key are skipped, and
// those with a null value are not.
Expr pick_by_key(const Expr& call) {
  constexpr std::int64_t most_picked = 10'000;
  const bool picks_several = call.is(prim::slice) && call[0].is(prim::collect) && same(call[1], 1) &&
                             call[2].integer() != nullptr && *call[2].integer() > 0 &&
                             *call[2].integer() <= most_picked;
  if (!picks_several && !call.is(prim::first_by) && !call.is(prim::last_by)) return {};
  const auto& aggregate = picks_several ? call[0] : call;
  if (!has_one_sure_key(aggregate)) return {};
  Exprs args{aggregate[0], only_if(is_not_null(aggregate[0]), aggregate[1])};
  if (picks_several) args.push_back(call[2]);
  return Expr::call(call.is(prim::last_by) ? max_by : min_by, call.type(), std::move(args));
}

// It cannot compare an array or a row that holds a null. So each value goes in an array, which is empty for null.
Expr comparable(const Expr& value) {
  auto inner = value;
  if (value.is(Kind::array)) inner = transform(value, comparable);
  if (value.is(Kind::structure)) {
    std::vector<Named> members;
    for (const auto& each : value.type().members()) members.push_back({each.name, comparable(member(value, each))});
    inner = make_struct(members);
  }
  return empty_where.as(Type::array(inner.type()), is_null(value), inner);
}

// For a sort key or a comparison.
Expr with_comparable_operands(const Expr& call) {
  if (!call[0].type().is_nested() || call[0].is(Kind::map) || call[0].is(null_where) || call[0].is(empty_where))
    return {};
  auto args = call.args();
  for (auto& operand : args) {
    const auto value = comparable(operand);
    operand = null_where.as(value.type(), is_null(operand), value);
  }
  return call.with_args(std::move(args));
}

bool is_sure(const Expr& call) { return std::ranges::none_of(call.args(), &Expr::nullable); }

}  // namespace

Rules core() {
  return {
      {prim::let, "transform(ARRAY[{0}], {1})[1]"},
      {prim::is_not_true, "NOT COALESCE({0}, FALSE)"},
      // Its own give null if any argument is.
      {prim::least, extreme_by_cases, [](const Expr& call) { return !is_sure(call); }},
      {prim::greatest, extreme_by_cases, [](const Expr& call) { return !is_sure(call); }},
      // A join on IS NOT DISTINCT FROM compares every pair of rows.
      {prim::not_distinct, [](const Expr& call) { return comparable(call[0]) == comparable(call[1]); },
       pairs_like_scalars},
      {prim::quotient, "{0} / {1}"},
      {prim::round, "CAST(round({0}, {1}) AS {type})", rounds_decimal},
      {prim::random, "random()"},

      {prim::try_cast, "TRY_CAST({0} AS {type})"},
      // A cast rounds, saturates, and writes every float and double with an exponent.
      {prim::to_integer, common::to_integer_if_it_fits},
      {prim::float_text, "CASE WHEN {0} IS NOT NULL THEN format('%s', {0}) END"},
      {prim::float_as_written, [](const Expr& call) { return cast(prim::float_text(call[0]), Kind::float64); }},
      {prim::to_decimal, "TRY_CAST({0} AS {type})"},

      {prim::ascending, with_comparable_operands},
      {prim::descending, with_comparable_operands},
      {prim::ascending_nulls_last, with_comparable_operands},
      {prim::descending_nulls_first, with_comparable_operands},
      {prim::equal, with_comparable_operands},
      {prim::unequal, with_comparable_operands},
      {prim::less, with_comparable_operands},
      {prim::at_most, with_comparable_operands},
      {prim::greater, with_comparable_operands},
      {prim::at_least, with_comparable_operands},
      {null_where, "IF({0}, NULL, {1})"},
      {empty_where, "IF({0}, ARRAY[], ARRAY[{1}])"},

      {prim::sum, "SUM({0})", [](const Expr& call) { return !call[0].is(Kind::float32); }},
      {prim::avg, over_doubles, argument_is<Kind::float32>},
      {prim::avg, over_doubles, argument_is<Kind::unknown>},
      // Its approx_percentile interpolates, even between a few values.
      {prim::percentile, from_all_values},
      {prim::first_by, pick_by_key},
      {prim::last_by, pick_by_key},
      {prim::slice, pick_by_key},
      {min_by, "min_by({0..})"},
      {max_by, "max_by({0}, {1})"},
      {sql::windowed, [](const Expr& call) { return sort_after_window(call, pick_by_key); }},
  };
}

}  // namespace ppl2sql::dialect::trino_rules
