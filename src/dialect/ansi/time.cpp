// The standard has no epoch and no truncation, so both are built from the fields of a timestamp.

#include "dialect/common/time.h"
#include "dialect/common/standard_time.h"

#include "dialect/ansi/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::dialect::ansi_rules {
namespace {

constexpr Primitive in_utc{"epoch time", Kind::timestamp, trait::total};
constexpr Primitive time_as_text{"cast of a timestamp to text", Kind::string, trait::total};

Expr standard_text(const Expr& call) { return from_year_one(call[0], time_as_text(call[0])); }

Expr midnight(const Expr& timestamp) { return cast(cast(timestamp, Kind::date), Kind::timestamp); }

Expr divided(const Expr& number, double divisor) { return cast(prim::floor(number / divisor), Kind::int32); }

// Counting years from March puts the leap day last.
Expr day_number(const Expr& timestamp) {
  if (timestamp.is(Kind::date) && timestamp.integer() != nullptr) return *timestamp.integer();
  const auto months = month_number(timestamp) + ((1970 * 12) - 2);
  const auto year = divided(months, 12);
  const auto days_before_month = divided(((months - (year * 12)) * 153) + 2, 5);
  const auto leap_days = divided(year, 4) - divided(year, 100) + divided(year, 400);
  return (year * 365) + leap_days + days_before_month + time_part(timestamp, Unit::day) - 719'469;
}

Expr wall_micros(const Expr& call) {
  return (((to_bigint(day_number(call[0])) * 1440) + minute_of_day(call[0])) * micros_per_minute) +
         micros_of_minute(call[0]);
}

// Spans that divide a day need no calendar.
Expr floor_within_day(const Expr& call) {
  const auto span = period_of(call);
  if (span.is_calendar() || span.micros() % micros_per_minute != 0 || micros_per_day % span.micros() != 0) return {};
  if (span.unit == Unit::day) return midnight(call[0]);
  const auto elapsed = span.unit == Unit::hour ? time_part(call[0], Unit::hour) : minute_of_day(call[0]);
  const auto count = span.unit == Unit::hour ? span.count : span.micros() / micros_per_minute;
  return add_time(midnight(call[0]), count == 1 ? elapsed : elapsed - (elapsed % count),
                  span.unit == Unit::hour ? Unit::hour : Unit::minute);
}

}  // namespace

Rules time() {
  return {
      {prim::now, "LOCALTIMESTAMP"},
      {prim::wall_micros, wall_micros},
      {prim::time_part, [](const Expr& call) { return divided(time_part(call[0], Unit::month) + 2, 3); },
       has_unit<Unit::quarter>},
      {prim::add_days,
       [](const Expr& call) { return date_of(add_time(cast(call[0], Kind::timestamp), call[1], Unit::day)); }},
      {prim::date_difference, [](const Expr& call) { return day_number(call[0]) - day_number(call[1]); }},
      {prim::floor_time, floor_within_day},
      {instant_micros, [](const Expr& call) { return prim::wall_micros(in_utc(call[0])); }},
      {in_utc, "CAST({0} AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)"},
      {prim::timestamp_text, standard_text},
      {prim::cast, standard_text, is_date_as_text},
      {time_as_text, "CAST({0} AS {type})"},
      {prim::on_date,
       "CAST({0} AS TIMESTAMP) + (EXTRACT(HOUR FROM {1}) * 3600 + EXTRACT(MINUTE FROM {1}) * 60 + EXTRACT(SECOND FROM "
       "{1})) * INTERVAL '1' SECOND"},
  };
}

}  // namespace ppl2sql::dialect::ansi_rules
