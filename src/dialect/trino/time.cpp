// Trino's intervals and most of its time functions stop at milliseconds, so finer work goes by way of the epoch.

#include <array>
#include <utility>

#include "dialect/common/time.h"
#include "dialect/common/time_format.h"
#include "dialect/trino/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql::dialect::trino_rules {
namespace {

constexpr Primitive date_add{"time arithmetic", Returns::first, trait::total | trait::raises};
constexpr Primitive seconds_since{"time arithmetic", Kind::int64, trait::total};
constexpr Primitive in_zone{"a named time zone", Kind::timestamp, trait::total};
constexpr Primitive with_timezone{"a named time zone", Kind::opaque, trait::total};
constexpr Primitive full_text{"cast of a timestamp to text", Kind::string, trait::total};
constexpr Primitive checked_instant{"cast of text to a timestamp", Kind::opaque};

constexpr auto patterns = std::to_array<FieldPattern>({
    {TimeField::year, "%Y"},
    {TimeField::short_year, "%y"},
    {TimeField::month, "%m"},
    {TimeField::month_name, "%M"},
    {TimeField::short_month_name, "%b"},
    {TimeField::day, "%d"},
    {TimeField::unpadded_day, "%e"},
    {TimeField::day_of_year, "%j"},
    {TimeField::weekday_name, "%W"},
    {TimeField::short_weekday_name, "%a"},
    {TimeField::iso_year, "%x"},
    {TimeField::iso_week, "%v"},
    {TimeField::hour, "%H"},
    {TimeField::hour_of_12, "%h"},
    {TimeField::unpadded_hour, "%k"},
    {TimeField::unpadded_hour_of_12, "%l"},
    {TimeField::meridiem, "%p"},
    {TimeField::minute, "%i"},
    {TimeField::second, "%s"},
});

Expr whole_seconds(const Expr& time) { return floor_time(time, {1, Unit::second}); }

Expr wall_micros(const Expr& call) {
  const auto& time = call[0];
  if (time.is(prim::from_wall_micros)) return time[0];
  if (time.integer() != nullptr) return to_bigint(*time.integer());
  return (seconds_since(timestamp_literal(0), whole_seconds(time)) * micros_per_second) +
         time_part(time, Unit::microsecond);
}

// date_add takes only 32 bits. The time may be one with a zone.
Expr add(const Expr& call) {
  const auto unit = unit_of(call[2]);
  const auto* count = call[1].integer();
  if (unit >= Unit::hour || (unit >= Unit::second && count != nullptr && std::in_range<std::int32_t>(*count)))
    return date_add.of(call.args());
  const auto micros = to_bigint(call[1]) * Period{1, unit}.micros();
  const bool is_instant = call[0].is(prim::as_instant) || call[0].is(with_zone);
  return is_instant ? instant_from_micros(instant_micros(call[0]) + micros)
                    : prim::from_wall_micros(prim::wall_micros(call[0]) + micros);
}

Expr floor_by_seconds(const Expr& call) {
  const auto span = period_of(call);
  if (span.is_calendar() || span.micros() % micros_per_second != 0 || span.micros() / micros_per_second > INT32_MAX)
    return {};
  const auto start = whole_seconds(call[0]);
  const auto into = modulo(seconds_since(timestamp_literal(span.origin()), start), span.micros() / micros_per_second);
  return date_add(start, prim::negate(into), "second");
}

Expr cut_instant(const Expr& call) {
  const auto& cut = call[0];
  if (!cut.is(prim::cut_time)) return {};
  return instant_from_micros(prim::epoch_micros(cut[0]) - modulo(prim::wall_micros(cut[0]), period_of(cut).micros()));
}

Expr readable(const Expr& text) { return prim::replace(cut_to_micros(text), "T", " "); }

Expr short_text(const Expr& call) { return without_zeros(full_text(prim::cast.as(call[0].type(), call[0]))); }

}  // namespace

Rules time() {
  return {
      {prim::now, "localtimestamp(6)"},
      {current_instant, "current_timestamp(6)"},
      {with_zone, "TIMESTAMP {0}", argument_is<Kind::string>},
      {with_zone, "CAST({0} AS TIMESTAMP(6) WITH TIME ZONE)"},
      // A timestamp with a zone keeps its own, and a cast reads that clock.
      {reading_of, [](const Expr& call) { return in_zone(call[0], prim::zone_name()); }},
      {in_zone, "CAST(at_timezone({0}, {1}) AS TIMESTAMP(6))"},
      {prim::change_zone, [](const Expr& call) { return in_zone(with_timezone(call[0], call[1]), call[2]); }},
      {with_timezone, "with_timezone({0}, {1})"},
      {prim::zone_name, "current_timezone()"},
      {prim::as_instant, cut_instant},

      {prim::wall_micros, wall_micros},
      {seconds_since, "date_diff('second', {0}, {1})"},
      {instant_micros, [](const Expr& call) { return prim::wall_micros(in_zone(call[0], "UTC")); }},
      {instant_from_micros, "from_unixtime_nanos(CAST({0} AS DECIMAL(19, 0)) * 1000)"},
      {prim::from_wall_micros, [](const Expr& call) { return in_zone(instant_from_micros(call[0]), "UTC"); }},
      {prim::time_part, "CAST(substring(CAST(CAST({0} AS TIME(6)) AS VARCHAR), 10) AS INTEGER)",
       has_unit<Unit::microsecond>},
      {prim::time_part, "{1:word}({0})"},
      {micros_of_minute,
       [](const Expr& call) {
         return (to_bigint(time_part(call[0], Unit::second)) * micros_per_second) +
                time_part(call[0], Unit::microsecond);
       }},

      {prim::add_time, add},
      {prim::shift_time, add},
      {date_add, "date_add({2}, {1}, {0})"},
      {prim::floor_time, "date_trunc({2}, {0})", is_whole_unit},
      {prim::floor_time, floor_by_seconds},
      {prim::add_days, "date_add('day', {1}, {0})"},
      {prim::date_difference, "date_diff('day', {1}, {0})"},
      {prim::last_day, "last_day_of_month({0})"},
      // Before 1970, a cast loses a second from a time that has a fraction.
      {prim::time_of_day, "CAST(substring(CAST(CAST({0} AS TIMESTAMP(6)) AS VARCHAR), -15) AS TIME(6))"},
      {prim::on_date,
       [](const Expr& call) {
         return add_time(cast(call[0], Kind::timestamp), micros_of_day(call[1]), Unit::microsecond);
       }},

      {prim::read_wall_time, [](const Expr& call) { return prim::try_cast.as(Kind::timestamp, readable(call[0])); }},
      {read_instant, [](const Expr& call) { return checked_instant(readable(call[0])); }},
      {checked_instant, "TRY_CAST({0} AS TIMESTAMP(6) WITH TIME ZONE)"},
      {prim::timestamp_text, short_text},
      {prim::time_text, short_text},
      {full_text, "CAST({0} AS VARCHAR)"},
      {prim::format_time, [](const Expr& call) { return format_in_runs(call, patterns, double_percent_signs); }},
      // It would round to milliseconds, and so perhaps to the next day.
      {engine_format, "date_format(date_trunc('second', {0}), {1})"},
      {prim::weekday_number, "day_of_week({0}) % 7"},
      {prim::day_in_year, "day_of_year({0})"},
      {prim::iso_week_number, "week({0})"},
      {prim::iso_week_year, "year_of_week({0})"},
  };
}

}  // namespace ppl2sql::dialect::trino_rules
