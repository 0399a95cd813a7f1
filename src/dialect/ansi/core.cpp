#include "dialect/ansi/rules.h"
#include "dialect/common/collection.h"
#include "dialect/common/rewrites.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/primitives/window.h"

namespace ppl2sql::dialect::ansi_rules {
namespace {

constexpr Primitive ordered_window{"an aggregate that sorts its values", Returns::first};

bool holds_arrays(const Expr& call) { return call.type().element().is(Kind::array); }

}  // namespace

Rules core() {
  return {
      {prim::least, extreme_by_cases},
      {prim::greatest, extreme_by_cases},
      // The scale of an exact quotient is left to the implementation, so this one leaves no remainder.
      {prim::quotient, "CAST(({0} - MOD({0}, {1})) / {1} AS {type})"},
      // Of a struct, IS NOT NULL asks about every member.
      {prim::is_not_null, "NOT ({0} IS NULL)", argument_is<Kind::structure>},
      {prim::remainder, "MOD({0}, {1})"},

      {prim::length, "CHAR_LENGTH({0})"},
      {prim::substring, "SUBSTRING({0} FROM {1})", has_arguments<2>},
      {prim::substring, "SUBSTRING({0} FROM {1} FOR {2})"},
      {prim::replace, sql::refused},

      // Engines make one array with two dimensions.
      {prim::make_array, sql::refused, holds_arrays},
      {prim::collect, sql::refused, holds_arrays},
      {prim::make_array, "CAST(ARRAY[] AS {type})", has_arguments<0>},
      {prim::make_array, "ARRAY[{0..}]"},
      {prim::array_size, "CARDINALITY({0})"},
      {prim::element_at, "CASE WHEN {1} <= CARDINALITY({0}) THEN ({0})[{1}] END"},
      {prim::slice, "TRIM_ARRAY({0}, CASE WHEN CARDINALITY({0}) > {2} THEN CARDINALITY({0}) - {2} ELSE 0 END)",
       [](const Expr& call) { return same(call[1], 1) && !call[2].nullable(); }},
      {prim::sequence,
       R"(ARRAY(WITH RECURSIVE ppl_numbers ({parameter1}) AS (VALUES ({0}) UNION ALL SELECT {parameter1} + 1 FROM ppl_numbers WHERE {parameter1} < {1}) SELECT {parameter1} FROM ppl_numbers ORDER BY {parameter1}))"},
      {prim::member, "({0}).{1:name}"},

      // So is the scale of an exact mean.
      {prim::avg, over_doubles},
      {prim::var_pop, over_doubles},
      {prim::var_samp, over_doubles},
      {prim::stddev_pop, over_doubles},
      {prim::stddev_samp, over_doubles},
      {prim::min, "EVERY({0})", argument_is<Kind::boolean>},
      {prim::max, [](const Expr& call) { return prim::negation(prim::min(!call[0])); }, argument_is<Kind::boolean>},
      // The standard has no window over these.
      {prim::over, [](const Expr& call) { return ordered_window(call[0]); },
       [](const Expr& call) { return call[0].is(ordered_array) || call[0].is(prim::percentile); }},
  };
}

}  // namespace ppl2sql::dialect::ansi_rules
