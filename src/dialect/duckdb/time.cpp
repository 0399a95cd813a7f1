// DuckDB's TIMESTAMP has no zone. Only a cast to or from TIMESTAMPTZ knows the session's.

#include "dialect/common/time.h"

#include "dialect/duckdb/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::dialect::duckdb_rules {
namespace {

constexpr Primitive time_bucket{"time span", Kind::timestamp, trait::total};

// An interval can be multiplied only by 32 bits.
Expr shift_by_micros(const Expr& call) {
  if (call[1].is_literal()) return {};
  const Period one{1, unit_of(call[2])};
  return prim::from_wall_micros(prim::wall_micros(call[0]) + (to_bigint(call[1]) * one.micros()));
}

Expr floor_to_bucket(const Expr& call) {
  const auto span = period_of(call);
  return time_bucket(interval_of(span), call[0], timestamp_literal(span.origin()));
}

}  // namespace

Rules time() {
  return {
      {prim::now, "CAST(current_timestamp AS TIMESTAMP)"},
      {with_zone, "TIMESTAMPTZ {0}", argument_is<Kind::string>},
      {with_zone, "CAST({0} AS TIMESTAMPTZ)"},
      {instant_micros, "epoch_us({0})"},
      {instant_from_micros, "make_timestamptz({0})"},
      {prim::wall_micros, "epoch_us({0})"},
      {prim::from_wall_micros, "make_timestamp({0})"},
      {prim::time_part, fraction_part, has_unit<Unit::microsecond>},
      {prim::time_part, "{1:word}({0})"},
      {micros_of_minute, "microsecond({0})"},
      {prim::micros_of_day, "epoch_us({0})", argument_is<Kind::time>},
      {prim::micros_of_day, "epoch_us(CAST({0} AS TIME))"},
      {prim::shift_time, shift_by_micros, has_unit_below<Unit::day>},
      // Its date_sub takes January 31 to February 28 for a whole month.
      {prim::units_between, "date_sub({2}, {0}, {1})", has_unit_below<Unit::month>},
      {prim::first_day, "make_date({0}, {1}, 1)"},
      {prim::last_day, "last_day({0})"},
      // Its year() and the like are BIGINT, which a date cannot take.
      {prim::add_days, "{0} + CAST({1} AS INTEGER)",
       [](const Expr& call) { return !call[1].is_literal() && !call[1].is(prim::cast); }},
      {prim::add_days, "{0} + {1}"},
      {prim::date_difference, "{0} - {1}"},
      {prim::weekday_from_monday_zero, "isodow({0}) - 1"},
      {prim::change_zone, change_zone_by_function},
      {prim::zone_name, "current_setting('TimeZone')"},
      {prim::floor_time, "date_trunc({2}, {0})", is_whole_unit},
      {prim::floor_time, floor_to_bucket},
      {time_bucket, "time_bucket({0}, {1}, {2})"},
      {prim::on_date, "{0} + {1}"},
      // A cast writes the year 0 as `0001 (BC)`.
      {prim::cast, "strftime({0}, '%Y-%m-%d')", is_date_as_text},
      {prim::timestamp_text, "rtrim(rtrim(strftime({0}, '%Y-%m-%d %H:%M:%S.%f'), '0'), '.')"},
      {prim::read_wall_time, "TRY_CAST({0} AS TIMESTAMP)"},
      {read_instant, "TRY_CAST({0} AS TIMESTAMPTZ)"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
