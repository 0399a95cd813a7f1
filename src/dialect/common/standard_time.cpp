#include "dialect/common/standard_time.h"

#include "core/error.h"
#include "dialect/common/time.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::dialect {
namespace {

// 0001-01-01, in days since 1970.
constexpr std::int64_t first_day = -719'162;

constexpr Primitive add_micros{"time arithmetic", Returns::first, trait::total};

// PostgreSQL multiplies an interval by a double, which cannot count the microseconds of centuries.
Expr add_in_two_parts(const Expr& time, const Expr& micros) {
  return add_micros(time, quotient(micros, micros_per_second), micros % micros_per_second);
}

Expr add_fraction(const Expr& call) {
  if (call[1].is_literal() || unit_of(call[2]) >= Unit::second) return {};
  return add_in_two_parts(call[0],
                          unit_of(call[2]) == Unit::microsecond ? call[1] : to_bigint(call[1]) * micros_per_milli);
}

}  // namespace

Expr from_year_one(const Expr& time, const Expr& text) { return only_if(time >= date_literal(first_day), text); }

std::string refuse_year_zero(const Expr& literal) {
  const auto first = first_day * (literal.is(Kind::date) ? 1 : micros_per_day);
  if ((literal.is(Kind::date) || literal.is(Kind::timestamp)) && *literal.integer() < first)
    fail(Code::unsupported, {}, "this dialect has no dates before the year 1");
  return {};
}

sql::Rules common::standard_time_rules() {
  return {
      // The standard has no year 0, and PostgreSQL calls it -1. This moves the years below 0 up by one, and no others.
      {prim::time_part, "CAST(CEIL(EXTRACT(YEAR FROM {0}) * 0.999999) AS {type})", has_unit<Unit::year>},
      {prim::add_time, add_fraction},
      {prim::shift_time, add_fraction},
      {instant_from_micros,
       [](const Expr& call) { return add_in_two_parts(with_zone("1970-01-01 00:00:00+00:00"), call[0]); }},
      {add_micros, "{0} + {1} * INTERVAL '1' SECOND + {2} * INTERVAL '0.000001' SECOND"},
  };
}

}  // namespace ppl2sql::dialect
