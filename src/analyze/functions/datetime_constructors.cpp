// Dates and times from other values.

#include "analyze/convert.h"
#include "analyze/functions/datetime.h"
#include "analyze/functions/time_format.h"
#include "plan/literal_text.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

constexpr std::int64_t seconds_per_day = micros_per_day / micros_per_second;
// As many seconds as 64 bits of microseconds hold, roughly.
constexpr std::int64_t most_seconds = 9'000'000'000'000;
// A decimal with more places may not fit 38 digits once it is in microseconds.
constexpr int most_exact_places = 18;

// Null unless the seconds are from `least` to under `end`. Exact digits are cut; a double's are rounded, since it
// seldom holds the fraction that was meant.
Expr seconds_in_micros(const Expr& number, std::int64_t least, std::int64_t end) {
  if (number.type().is_integer()) return to_bigint(bounded(number, least, end - 1)) * micros_per_second;
  const bool exact = number.is(Kind::decimal) && number.type().scale() <= most_exact_places;
  const auto seconds = exact ? cast(number, Type::decimal(38, number.type().scale())) : cast(number, Kind::float64);
  const auto micros = only_if(number >= least && number < end, seconds) * micros_per_second;
  return exact ? cast(prim::floor(micros), Kind::int64) : prim::nearest_count.as(Kind::int64, micros);
}

Expr time(const Call& call) { return convert(clock_argument(call, 0, BareDate::invalid), Kind::time, call.context()); }

Expr timestamp(const Call& call) {
  if (call.size() == 1) return call[0];
  return shift_time(call[0], micros_of_day(clock_argument(call, 1, BareDate::midnight)), Unit::microsecond);
}

Expr makedate(const Call& call) {
  const auto year = bounded(call[0], 0, 9999);
  const auto meant = year.is_literal() ? (same(year, 0) ? Expr(2000) : year) : if_else(year == 0, 2000, year);
  return add_days(prim::first_day(meant, 1), bounded(call[1], 1, most_units(Unit::day)) - 1);
}

Expr maketime(const Call& call) {
  const auto negative = [](const Expr& number) { return literal_number(number).value_or(0) < 0; };
  if (negative(call[0]) || negative(call[1]) || negative(call[2])) return Expr::null(Kind::time);
  const auto require_below = [&](std::size_t index, double end, std::string_view limit) {
    if (literal_number(call[index]).value_or(0) >= end) call.fail_at(index, Code::invalid_argument, std::string(limit));
  };
  require_below(0, 23.5, "the hour cannot be above 23");
  require_below(1, 59.5, "the minute cannot be above 59");
  require_below(2, 60, "the second must be below 60");
  // A negative fraction is null, and does not round up to 0.
  const auto field = [](const Expr& number, int most) {
    return bounded(number.is_literal() || number.type().is_integer() ? number : only_if(number >= 0, number), 0, most);
  };
  const auto minutes = to_bigint((field(call[0], 23) * 60) + field(call[1], 59));
  return prim::time_from_micros((minutes * micros_per_minute) + seconds_in_micros(call[2], 0, 60));
}

Expr from_days(const Call& call) {
  const auto days = bounded(call[0], 0, most_units(Unit::day) - 1);
  return add_days(date_literal(0), days - days_before_1970);
}

Expr sec_to_time(const Call& call) {
  return prim::time_from_micros(call[0].type().is_integer()
                                    ? to_bigint(modulo(call[0], seconds_per_day)) * micros_per_second
                                    : modulo(seconds_in_micros(call[0], -most_seconds, most_seconds), micros_per_day));
}

Expr from_unixtime(const Call& call) {
  const auto time = prim::from_epoch_micros(seconds_in_micros(call[0], 0, end_of_epoch));
  return call.size() == 1 ? time : date_format_of(time, call, 1);
}

}  // namespace

std::vector<Function> time_constructors() {
  return {
      {"date", "timestamp", "The date.", [](const Call& call) { return date_of(call[0]); }},
      {"time", "any", "The time of day of a timestamp or of text. A date's is midnight.", time},
      {"timestamp", "timestamp any?", "The timestamp, plus the time of day of the second argument.", timestamp},
      {"makedate", "number number",
       "The date with a year (0 is 2000) and a day of the year from 1, which may run into later years.", makedate},
      {"make_date", "integer integer integer", "The date with a year, a month and a day; null if there is none.",
       [](const Call& call) { return date_from_fields(call[0], call[1], call[2]); }},
      {"maketime", "number number number", "The time with an hour, a minute and a second; null if one is negative.",
       maketime},
      {"from_days", "integer", "The date so many days after 0000-01-01; null outside the years 0 to 9999.", from_days},
      {"sec_to_time", "number", "The time so many seconds after midnight, modulo 24 hours.", sec_to_time},
      {"from_unixtime", "number string?",
       "The timestamp so many seconds after 1970 UTC, or its `date_format`; null unless 0 <= x < 32536771200.",
       from_unixtime},
      {"last_day", "timestamp", "The date of the month's last day.",
       [](const Call& call) { return prim::last_day(date_of(call[0])); }},
  };
}

}  // namespace ppl2sql::analyze
