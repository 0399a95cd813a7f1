#include <array>

#include "core/strings.h"
#include "dialect/common/standard_time.h"
#include "dialect/common/time.h"
#include "dialect/common/time_format.h"
#include "dialect/postgres/rules.h"
#include "plan/primitives/cast.h"

namespace ppl2sql::dialect::postgres_rules {
namespace {

constexpr Primitive date_bin{"time span", Kind::timestamp, trait::total};
constexpr Primitive checked_instant{"cast of text to a timestamp", Kind::opaque};

// Not the year: to_char counts those before 1 backwards.
constexpr auto patterns = std::to_array<FieldPattern>({
    {TimeField::month, "MM"},
    {TimeField::month_name, "FMMonth"},
    {TimeField::short_month_name, "Mon"},
    {TimeField::day, "DD"},
    {TimeField::unpadded_day, "FMDD"},
    {TimeField::day_of_year, "DDD"},
    {TimeField::weekday_name, "FMDay"},
    {TimeField::short_weekday_name, "Dy"},
    {TimeField::iso_week, "IW"},
    {TimeField::hour, "HH24"},
    {TimeField::hour_of_12, "HH12"},
    {TimeField::unpadded_hour, "FMHH24"},
    {TimeField::unpadded_hour_of_12, "FMHH12"},
    {TimeField::meridiem, "AM"},
    {TimeField::minute, "MI"},
    {TimeField::second, "SS"},
    {TimeField::millisecond, "MS"},
    {TimeField::microsecond, "US"},
});

// `Y,YYY` is a pattern too, so a comma is quoted.
std::optional<std::string> quote(const std::string& text) {
  if (text.find_first_not_of(" -/:.") == std::string::npos) return text;
  return '"' + replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"") + '"';
}

// A cast would follow the session's DateStyle.
Expr iso_text(const Expr& call) {
  const auto& time = call[0];
  return from_year_one(time, time.is(Kind::date) ? engine_format(cast(time, Kind::timestamp), "YYYY-MM-DD")
                                                 : without_zeros(engine_format(time, "YYYY-MM-DD HH24:MI:SS.US")));
}

Expr floor_to_bucket(const Expr& call) {
  const auto span = period_of(call);
  return span.is_calendar() ? Expr() : date_bin(interval_of(span), call[0], timestamp_literal(span.origin()));
}

}  // namespace

Rules time() {
  return {
      {prim::now, "LOCALTIMESTAMP"},
      {with_zone, "TIMESTAMPTZ {0}", argument_is<Kind::string>},
      {with_zone, "CAST({0} AS TIMESTAMPTZ)"},
      {instant_micros, "CAST(EXTRACT(EPOCH FROM {0}) * 1000000 AS BIGINT)"},
      {prim::wall_micros, [](const Expr& call) { return instant_micros(call[0]); }},
      {prim::micros_of_day, [](const Expr& call) { return instant_micros(cast(call[0], Kind::time)); }},
      {prim::floor_time, "date_trunc({2}, {0})", is_whole_unit},
      {prim::floor_time, floor_to_bucket},
      {date_bin, "date_bin({0}, {1}, {2})"},
      {prim::add_days, "{0} + {1}"},
      {prim::date_difference, "{0} - {1}"},
      {prim::on_date, "{0} + {1}"},
      {prim::change_zone, change_zone_by_function},
      {prim::zone_name, "current_setting('TimeZone')"},

      {prim::read_wall_time,
       [](const Expr& call) { return prim::try_cast.as(Kind::timestamp, cut_to_micros(call[0])); }},
      {read_instant, [](const Expr& call) { return checked_instant(cut_to_micros(call[0])); }},
      {checked_instant, "CAST(CASE WHEN pg_input_is_valid({0}, 'TIMESTAMPTZ') THEN {0} END AS TIMESTAMPTZ)"},
      {prim::timestamp_text, iso_text},
      {prim::cast, iso_text, is_date_as_text},
      {prim::format_time, [](const Expr& call) { return format_in_runs(call, patterns, quote); }},
      {engine_format, "to_char({0}, {1})"},
      {prim::weekday_number, "CAST(EXTRACT(DOW FROM {0}) AS INTEGER)"},
      {prim::day_in_year, "CAST(EXTRACT(DOY FROM {0}) AS INTEGER)"},
      {prim::iso_week_number, "CAST(EXTRACT(WEEK FROM {0}) AS INTEGER)"},
  };
}

}  // namespace ppl2sql::dialect::postgres_rules
