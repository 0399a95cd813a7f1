#include "dialect/ansi/rules.h"
#include "dialect/common/ordered.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql::dialect::ansi_rules {
namespace {

constexpr Primitive array_agg{"list", Returns::given, trait::aggregate};
constexpr Primitive ordered_window{"an aggregate that sorts its values", Returns::first};

// The scale of an exact mean is left to the implementation.
Expr over_doubles(const Expr& call) {
  return call[0].is(Kind::float64) ? Expr() : call.with_args({cast(call[0], Kind::float64)});
}

Expr extreme(const Expr& call) {
  auto best = call[0];
  for (std::size_t i = 1; i < call.args().size(); ++i) {
    best = if_else(is_null(best) || (call.is(prim::least) ? call[i] < best : call[i] > best), call[i], best);
  }
  return best;
}

}  // namespace

Rules core() {
  return {
      {prim::least, extreme},
      {prim::greatest, extreme},
      // So is the scale of an exact quotient, so this one leaves no remainder.
      {prim::quotient, "CAST(({0} - MOD({0}, {1})) / {1} AS {type})"},
      {prim::remainder, "MOD({0}, {1})"},

      {prim::length, "CHAR_LENGTH({0})"},
      {prim::substring, "SUBSTRING({0} FROM {1})", has_arguments<2>},
      {prim::substring, "SUBSTRING({0} FROM {1} FOR {2})"},
      {prim::replace, sql::refused},

      {prim::make_array, "CAST(ARRAY[] AS {type})", has_arguments<0>},
      {prim::make_array, "ARRAY[{0..}]"},
      {prim::array_size, "CARDINALITY({0})"},
      {prim::element_at, "CASE WHEN {1} <= CARDINALITY({0}) THEN ({0})[{1}] END"},
      {prim::slice, "TRIM_ARRAY({0}, CASE WHEN CARDINALITY({0}) > {2} THEN CARDINALITY({0}) - {2} ELSE 0 END)",
       [](const Expr& call) { return same(call[1], 1) && !call[2].nullable(); }},
      {prim::sequence,
       R"(ARRAY(WITH RECURSIVE ppl_numbers (ppl_n) AS (VALUES ({0}) UNION ALL SELECT ppl_n + 1 FROM ppl_numbers WHERE ppl_n < {1}) SELECT ppl_n FROM ppl_numbers ORDER BY ppl_n))"},
      {prim::member, "({0}).{1:name}"},

      {prim::avg, over_doubles},
      {prim::var_pop, over_doubles},
      {prim::var_samp, over_doubles},
      {prim::stddev_pop, over_doubles},
      {prim::stddev_samp, over_doubles},
      {prim::min, "EVERY({0})", argument_is<Kind::boolean>},
      {prim::max, [](const Expr& call) { return prim::negation(prim::min(!call[0])); }, argument_is<Kind::boolean>},
      {prim::percentile, "PERCENTILE_DISC({1}) WITHIN GROUP (ORDER BY {0})"},
      {prim::collect, [](const Expr& call) { return with_sort_keys(array_agg, call); }},
      {array_agg, "ARRAY_AGG({0} ORDER BY {1..}) FILTER (WHERE {0} IS NOT NULL)"},
      // The standard has no window over these.
      {prim::over, [](const Expr& call) { return ordered_window(call[0]); },
       [](const Expr& call) { return call[0].is(array_agg) || call[0].is(prim::percentile); }},
  };
}

}  // namespace ppl2sql::dialect::ansi_rules
