#include <cfloat>

#include "core/format.h"
#include "dialect/common/rules.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/primitives/window.h"

namespace ppl2sql::dialect::common {
namespace {

constexpr Primitive frame{"frame", Kind::unknown, trait::fragment};
constexpr Primitive plain_sum{"sum", Returns::given, trait::aggregate};

bool never_null(const Expr& key) { return !key[0].nullable(); }

Expr spell_frame(const Expr& call) {
  const auto bound = [](const Expr& offset, std::string_view side) {
    if (offset.integer() == nullptr) return formatted("UNBOUNDED {}", side);
    const auto rows = *offset.integer();
    return rows == 0 ? std::string("CURRENT ROW")
                     : formatted("{} {}", rows < 0 ? -rows : rows, rows < 0 ? "PRECEDING" : "FOLLOWING");
  };
  return frame(call.is(prim::rows_frame) ? "ROWS" : "RANGE", bound(call[0], "PRECEDING"), bound(call[1], "FOLLOWING"));
}

// Engines add integers up in a wider type of their own.
Expr sum_as_declared(const Expr& call) {
  const auto total = plain_sum.as(call.type(), call[0].is(Kind::float32) ? cast(call[0], Kind::float64) : call[0]);
  return call.is(Kind::int64) ? prim::cast.as(Kind::int64, total) : total;
}

}  // namespace

Rules core_rules() {
  return {
      {prim::all, "{0..: AND }"},
      {prim::any, "{0..: OR }"},
      {prim::negation, "NOT {0}"},
      {prim::equal, "{0} = {1}"},
      {prim::unequal, "{0} <> {1}"},
      {prim::less, "{0} < {1}"},
      {prim::at_most, "{0} <= {1}"},
      {prim::greater, "{0} > {1}"},
      {prim::at_least, "{0} >= {1}"},
      {prim::not_distinct, "{0} IS NOT DISTINCT FROM {1}"},
      {prim::in_list, "{0} IN ({1..})"},
      {prim::not_in_list, "{0} NOT IN ({1..})"},
      {prim::is_null, "{0} IS NULL"},
      {prim::is_not_null, "{0} IS NOT NULL"},
      {prim::is_not_true, "{0} IS NOT TRUE"},
      {prim::choose, "CASE {0..: } END"},
      {prim::branch, "WHEN {0} THEN {1}"},
      {prim::otherwise, "ELSE {0}"},
      {prim::coalesce, "COALESCE({0..})"},
      {prim::null_if, "NULLIF({0}, {1})"},
      {prim::least, "LEAST({0..})"},
      {prim::greatest, "GREATEST({0..})"},
      {prim::exists, "EXISTS {0}"},
      {prim::in_subquery, "{0} IN {1}"},

      {prim::add, "{0..: + }"},
      {prim::subtract, "{0} - {1}"},
      {prim::multiply, "{0} * {1}"},
      {prim::negate, "-{0}"},
      {prim::divide, "{0} / {1}"},
      {prim::remainder, "{0} % {1}"},
      {prim::modulo,
       [](const Expr& call) {
         return prim::remainder.as(call.type(), prim::remainder.as(call.type(), call[0], call[1]) + call[1], call[1]);
       }},
      {prim::floor, "FLOOR({0})"},
      {prim::ceil, "CEIL({0})"},
      {prim::abs, "ABS({0})"},
      {prim::finite, [](const Expr& call) { return only_if(prim::abs(call[0]) <= DBL_MAX, call[0]); }},
      {prim::log10, "LOG10({0})"},
      {prim::power, "POWER({0}, {1})"},

      {prim::cast, "CAST({0} AS {type})"},

      {prim::concat, "{0..: || }"},
      {prim::lower, "LOWER({0})"},
      {prim::upper, "UPPER({0})"},
      {prim::trim, "TRIM({0})"},
      {prim::length, "LENGTH({0})"},
      {prim::substring, "SUBSTRING({0..})"},
      {prim::position, "POSITION({1} IN {0})"},
      {prim::replace, "REPLACE({0}, {1}, {2})"},
      {prim::like, "{0} LIKE {1}", needs_no_escape},
      {prim::like, R"({0} LIKE {1} ESCAPE '\')"},
      {prim::ilike, [](const Expr& call) { return prim::like(prim::lower(call[0]), prim::lower(call[1])); }},

      {prim::count_rows, "COUNT(*)"},
      {prim::count, "COUNT({0})"},
      {prim::count_distinct, "COUNT(DISTINCT {0})"},
      {prim::estimate_distinct, "COUNT(DISTINCT {0})"},
      {prim::sum, sum_as_declared},
      {plain_sum, "SUM({0})"},
      {prim::avg, "AVG({0})"},
      {prim::min, "MIN({0})"},
      {prim::max, "MAX({0})"},
      {prim::var_pop, "VAR_POP({0})"},
      {prim::var_samp, "VAR_SAMP({0})"},
      {prim::stddev_pop, "STDDEV_POP({0})"},
      {prim::stddev_samp, "STDDEV_SAMP({0})"},

      {prim::ascending, "{0}", never_null},
      {prim::ascending_nulls_last, "{0}", never_null},
      {prim::descending, "{0} DESC", never_null},
      {prim::descending_nulls_first, "{0} DESC", never_null},
      {prim::ascending, "{0} NULLS FIRST"},
      {prim::ascending_nulls_last, "{0} NULLS LAST"},
      {prim::descending, "{0} DESC NULLS LAST"},
      {prim::descending_nulls_first, "{0} DESC NULLS FIRST"},
      {sql::windowed, [](const Expr& call) { return call[0]; }},
      {prim::over, "{0} OVER ({1..: })"},
      {prim::partition_by, "PARTITION BY {0..}"},
      {prim::order_by, "ORDER BY {0..}"},
      {prim::rows_frame, spell_frame},
      {prim::range_frame, spell_frame},
      {frame, "{0:word} BETWEEN {1:word} AND {2:word}"},
      {prim::row_number, "ROW_NUMBER()"},
      {prim::row_number_with_ties, "ROW_NUMBER()"},
      {prim::dense_rank, "DENSE_RANK()"},
      {prim::lag, "LAG({0}, {1})"},
      {prim::lead, "LEAD({0}, {1})"},
      {prim::scan_position, "ROW_NUMBER() OVER ()"},
  };
}

}  // namespace ppl2sql::dialect::common
