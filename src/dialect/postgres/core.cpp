#include "dialect/common/rewrites.h"
#include "dialect/dialect.h"
#include "dialect/postgres/rules.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/math.h"
#include "plan/primitives/text.h"

namespace ppl2sql::dialect::postgres_rules {
namespace {

/// (text, literal type name).
constexpr Primitive checked_cast{"cast", Returns::given};

// The cast stands outside the test, since the planner computes a constant one even in a branch that is not taken.
Expr try_cast(const Expr& call) {
  return checked_cast.as(call.type(), cast(call[0], Kind::string), sql::type_name(call.type(), postgres()));
}

template <int base>
bool has_base(const Expr& call) {
  return same(call[1], base);
}

}  // namespace

Rules core() {
  return {
      // The offset keeps the planner from pasting the value back in.
      {prim::let, "(SELECT {1} FROM (SELECT {0} AS {parameter1} OFFSET 0) AS v)"},
      // A join on IS NOT DISTINCT FROM compares every pair of rows. Arrays can be hashed, and their nulls are equal.
      {prim::not_distinct, "ARRAY[{0}] = ARRAY[{1}]", pairs_like_scalars},
      {prim::quotient, "{0} / {1}"},
      // By way of text, since a cast to NUMERIC keeps only 15 digits.
      {prim::float_remainder,
       "CAST(CAST(CAST({0} AS TEXT) AS NUMERIC) % CAST(CAST({1} AS TEXT) AS NUMERIC) AS DOUBLE PRECISION)"},
      {prim::round, "round({0}, {1})", rounds_decimal},
      {prim::truncate, "trunc({0}, {1})", rounds_decimal},
      {prim::sin, of_finite},
      {prim::cos, of_finite},
      {prim::tan, of_finite},
      {prim::random, "random()"},

      {prim::try_cast, try_cast},
      // It also takes a number too small for a double to be invalid.
      {checked_cast,
       "CAST(CASE WHEN pg_input_is_valid({0}, {1}) THEN {0} WHEN {0} ILIKE '%e-%' THEN '0' END AS {type})",
       [](const Expr& call) { return call.is(Kind::float64); }},
      {checked_cast, "CAST(CASE WHEN pg_input_is_valid({0}, {1}) THEN {0} END AS {type})"},
      {prim::float_text, shortest_float_text, argument_is<Kind::float32>},
      {in_digits, "to_char(CAST({0} AS DOUBLE PRECISION), rpad('9.', {1} + 1, '9') || 'EEEE')"},
      {prim::to_base, "to_bin(CAST({0} AS BIGINT))", has_base<2>},
      {prim::to_base, "to_hex(CAST({0} AS BIGINT))", has_base<16>},
      {prim::from_hex, "CAST('0x' || {0} AS BIGINT)"},

      {prim::avg, over_doubles},
      {prim::var_pop, over_doubles},
      {prim::var_samp, over_doubles},
      {prim::stddev_pop, over_doubles},
      {prim::stddev_samp, over_doubles},
      {prim::min, "bool_and({0})", argument_is<Kind::boolean>},
      {prim::max, "bool_or({0})", argument_is<Kind::boolean>},
  };
}

}  // namespace ppl2sql::dialect::postgres_rules
