#include "dialect/common/time.h"

#include "core/format.h"
#include "core/strings.h"
#include "dialect/common/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"
#include "plan/primitives/time_format.h"
#include "ppl2sql/catalog.h"

namespace ppl2sql::dialect {
namespace {

constexpr Primitive timezone{"a named time zone", Kind::timestamp, trait::total};

}  // namespace

Expr interval_of(Period period) {
  if (period.unit == Unit::week) return interval_of({period.count * 7, Unit::day});
  if (period.unit == Unit::quarter) return interval_of({period.count * 3, Unit::month});
  if (period.unit >= Unit::second) return interval(std::to_string(period.count), to_upper(unit_name(period.unit)));
  const auto micros = std::abs(period.micros());
  return interval(
      formatted("{}{}.{:06}", period.count < 0 ? "-" : "", micros / micros_per_second, micros % micros_per_second),
      "SECOND");
}

bool is_whole_unit(const Expr& call) { return period_of(call).count == 1 && period_of(call).unit >= Unit::second; }

Expr fraction_part(const Expr& call) { return cast(micros_of_minute(call[0]) % micros_per_second, Kind::int32); }

Expr floor_micros(const Expr& micros, Period span) { return micros - modulo(micros - span.origin(), span.micros()); }

Expr elapse_by_epoch(const Expr& call) {
  const auto length = Period{1, unit_of(call[2])}.micros();
  const auto* count = call[1].integer();
  const auto start = prim::epoch_micros(call[0]);
  if (count == nullptr) return prim::from_epoch_micros(start + (to_bigint(call[1]) * length));
  return prim::from_epoch_micros(*count < 0 ? start - (-*count * length) : start + (*count * length));
}

// Yesterday's offset is tried first.
Expr first_pass(const Expr& time, const std::function<Expr(const Expr&)>& to_instant,
                const std::function<Expr(const Expr&)>& to_reading) {
  const auto exact = to_instant(time);
  const auto early = add_time(to_instant(add_time(time, -1, Unit::day)), 24, Unit::hour).with_type(exact.type());
  return if_else(to_reading(early) == time, early, exact);
}

Expr change_zone_by_function(const Expr& call) {
  const auto read = [&](const Expr& time) { return timezone(call[1], time); };
  return timezone(call[2], same(call[1], "UTC") ? read(call[0]) : first_pass(call[0], read, read));
}

Expr cut_to_micros(const Expr& text) { return prim::regex_replace(text, R"((\.\d{6})\d+)", "$1"); }

namespace common {
namespace {

constexpr Primitive later{"time arithmetic", Kind::timestamp, trait::total | trait::raises};
constexpr Primitive earlier{"time arithmetic", Kind::timestamp, trait::total | trait::raises};
constexpr Primitive later_by{"time arithmetic", Kind::timestamp, trait::total | trait::raises};
constexpr Primitive earlier_by{"time arithmetic", Kind::timestamp, trait::total | trait::raises};
constexpr Primitive extract{"part of a time", Kind::int32, trait::total};

// The forms of docs/types.md, with every field in its range. The engine checks that the day exists.
constexpr std::string_view seconds_pattern = R"((?::[0-5]\d(?:\.\d{1,9})?)?)";
constexpr std::string_view zone_pattern = R"((?:Z|[+-](?:0\d|1[0-8]):[0-5]\d))";

Expr add_interval(const Expr& call) {
  const auto unit = unit_of(call[2]);
  const auto* count = call[1].integer();
  if (count == nullptr) return later_by(call[0], call[1], interval_of({1, unit}));
  return *count < 0 ? earlier(call[0], interval_of({-*count, unit})) : later(call[0], interval_of({*count, unit}));
}

Expr floor_by_arithmetic(const Expr& call) {
  const auto span = period_of(call);
  if (span.is_calendar()) return from_month_number(round_down(month_number(call[0]), span.months()));
  return prim::from_wall_micros(floor_micros(prim::wall_micros(call[0]), span));
}

// Months are counted up to the last whole day, and are complete once the day of the month is reached.
Expr units_between(const Expr& call) {
  const Period one{1, unit_of(call[2])};
  if (!one.is_calendar()) return quotient(prim::wall_micros(call[1]) - prim::wall_micros(call[0]), one.micros());
  const auto start = date_of(call[0]);
  const auto end = add_days(start, cast(prim::units_between(call[0], call[1], "day"), Kind::int32));
  const auto position = [](const Expr& date) {
    return (time_part(date, Unit::year) * (12 * 32)) + (time_part(date, Unit::month) * 32) + time_part(date, Unit::day);
  };
  return quotient(to_bigint(position(end) - position(start)), one.months() * 32);
}

TimeStorage storage_of(const Expr& stored) { return static_cast<TimeStorage>(*stored[1].integer()); }

Expr stored_epoch(const Expr& column, TimeStorage storage) {
  const auto unit = storage == TimeStorage::epoch_seconds ? micros_per_second : micros_per_milli;
  const auto micros = (column.type().is_integer() ? to_bigint(column) : cast(column, Kind::float64)) * unit;
  return column.type().is_integer() ? micros : prim::to_integer.as(Kind::int64, prim::floor(micros + 0.5));
}

Expr stored_time(const Expr& call) {
  const auto& column = call[0];
  const auto storage = storage_of(call);
  if (storage == TimeStorage::text) return prim::parse_timestamp(column);
  if (storage == TimeStorage::instant) return reading_of(column);
  if (storage == TimeStorage::zoneless) return prim::cast.as(Kind::timestamp, column);
  return prim::from_epoch_micros(stored_epoch(column, storage));
}

Expr parse_timestamp(const Expr& call) {
  const auto text = prim::regex_group(
      call[0],
      formatted(R"(^\d{{4}}-\d\d-\d\d(?:[ T]{}{}{}?)?\z)", hour_and_minute_pattern, seconds_pattern, zone_pattern), 0);
  // Not every engine reads a zone straight after the minutes.
  return prim::read_timestamp(prim::regex_replace(text, R"(^([^.]{16})([Z+-]))", "$1:00$2"));
}

// Text with no offset stays clear of the session's zone, which may skip or repeat the time.
Expr has_offset(const Expr& text) { return prim::regex_find(text, R"((?:Z|[+-]\d\d:\d\d)\z)"); }

Expr read_timestamp(const Expr& call) {
  const auto& text = call[0];
  return if_else(has_offset(text), reading_of(read_instant(text)), prim::read_wall_time(text));
}

Expr text_as_instant(const Expr& text) {
  return if_else(has_offset(text), read_instant(text), prim::as_instant(prim::read_wall_time(text)));
}

// The time, if it is stored as an epoch or as text, as what reads it.
Expr as_read(const Expr& time) {
  if (time.is(prim::parse_timestamp)) return parse_timestamp(time);
  const bool is_read = time.is(prim::stored_time) && storage_of(time) != TimeStorage::instant &&
                       storage_of(time) != TimeStorage::zoneless;
  return is_read ? as_read(stored_time(time)) : time;
}

Expr cut_instant(const Expr& call) {
  const auto& time = call[0];
  const auto span = period_of(call);
  auto instant = prim::as_instant(time);
  if (span.unit == Unit::hour)
    instant = earlier_by(instant, time_part(time, Unit::minute), interval_of({1, Unit::minute}));
  const auto micros = micros_of_minute(time);
  return earlier_by(instant, span.unit >= Unit::minute ? micros : micros % span.micros(),
                    interval_of({1, Unit::microsecond}));
}

// A time that began as an instant avoids the detour over the wall clock, which repeats an hour each year.
Expr as_instant(const Expr& call) {
  const auto& time = call[0];
  if (const auto read = as_read(time); !same(read, time)) return prim::as_instant(read);
  if (time.is(prim::read_timestamp)) return text_as_instant(time[0]);
  if (time.is(prim::now)) return current_instant();
  if (time.is(prim::instant)) return with_zone(time[0]);
  if (time.is(prim::from_epoch_micros)) return instant_from_micros(time[0]);
  if (time.is(prim::stored_time) && storage_of(time) == TimeStorage::instant) return time[0];
  if (time.is(prim::cut_time)) return cut_instant(time);
  if (time.is(prim::elapse)) {
    return time[1].is_literal() ? prim::add_time(prim::as_instant(time[0]), time[1], time[2])
                                : prim::as_instant(elapse_by_epoch(time));
  }
  return first_pass(time, std::cref(with_zone), std::cref(reading_of));
}

Expr epoch_micros(const Expr& call) {
  const auto time = as_read(call[0]);
  return time.is(prim::from_epoch_micros) ? time[0] : instant_micros(prim::as_instant(time));
}

Expr time_rank(const Expr& call) {
  const auto& time = call[0];
  const bool is_instant =
      time.is(prim::stored_time) && storage_of(time) != TimeStorage::text && storage_of(time) != TimeStorage::zoneless;
  return is_instant ? prim::epoch_micros(time) : prim::wall_micros(time);
}

Expr parse_time(const Expr& call) {
  const auto dated = prim::regex_replace(call[0], R"(^(\d\d:))", "1970-01-01 $1");
  return only_if(prim::position(call[0], ":") > 0, prim::time_of_day(prim::parse_timestamp(dated)));
}

}  // namespace

Rules time_rules() {
  return {
      {interval, "INTERVAL {0} {1:word}"},
      {later, "{0} + {1}"},
      {earlier, "{0} - {1}"},
      {later_by, "{0} + {1} * {2}"},
      {earlier_by, "{0} - {1} * {2}"},
      {prim::add_time, add_interval},
      {prim::shift_time, add_interval},
      {prim::units_between, units_between},
      {prim::floor_time, floor_by_arithmetic},
      {prim::cut_time, [](const Expr& call) { return prim::floor_time.of(call.args()); }},
      {prim::elapse, [](const Expr& call) { return reading_of(prim::as_instant(call)); }},
      {prim::time_rank, time_rank},
      {prim::epoch_micros, epoch_micros},
      {prim::from_epoch_micros, [](const Expr& call) { return reading_of(instant_from_micros(call[0])); }},
      {prim::stored_time, stored_time},
      {prim::time_part, fraction_part, has_unit<Unit::microsecond>},
      {prim::time_part, [](const Expr& call) { return extract(to_upper(*call[1].text()), call[0]); }},
      {extract, "CAST(FLOOR(EXTRACT(SECOND FROM {1})) AS {type})",
       [](const Expr& call) { return *call[0].text() == "SECOND"; }},
      {extract, "CAST(EXTRACT({0:word} FROM {1}) AS {type})"},
      {micros_of_minute, "CAST(EXTRACT(SECOND FROM {0}) * 1000000 AS BIGINT)"},
      {prim::micros_of_day,
       [](const Expr& call) {
         return (to_bigint(minute_of_day(call[0])) * micros_per_minute) + micros_of_minute(call[0]);
       }},
      {prim::time_from_micros, [](const Expr& call) { return prim::time_of_day(prim::from_wall_micros(call[0])); }},
      {prim::first_day,
       [](const Expr& call) { return date_of(from_month_number(((call[0] - 1970) * 12) + call[1] - 1)); }},
      {prim::last_day,
       [](const Expr& call) { return add_days(date_of(from_month_number(month_number(call[0]) + 1)), -1); }},
      {prim::weekday_from_sunday_one, [](const Expr& call) { return prim::weekday_number(call[0]) + 1; }},
      {prim::weekday_from_monday_zero, [](const Expr& call) { return (prim::weekday_number(call[0]) + 6) % 7; }},
      {prim::nearest_count, "CAST(FLOOR({0} + 0.5) AS {type})"},
      {prim::from_wall_micros,
       [](const Expr& call) { return add_time(timestamp_literal(0), call[0], Unit::microsecond); }},
      {prim::as_instant, as_instant},
      {with_zone, "CAST({0} AS TIMESTAMP WITH TIME ZONE)"},
      {reading_of, "CAST({0} AS {type})"},
      {timezone, "timezone({0}, {1})"},
      {current_instant, "CURRENT_TIMESTAMP"},
      {prim::as_zoneless, [](const Expr& call) { return call[0]; }},
      {prim::instant, [](const Expr& call) { return reading_of(with_zone(call[0])); }},
      {prim::time_of_day, "CAST({0} AS {type})"},
      {prim::parse_timestamp, parse_timestamp},
      {prim::read_timestamp, read_timestamp},
      {prim::parse_time, parse_time},
      {without_zeros, "rtrim(rtrim({0}, '0'), '.')"},
      {prim::timestamp_text, "CAST({0} AS {type})"},
      {prim::time_text, "CAST({0} AS {type})"},
  };
}

}  // namespace common
}  // namespace ppl2sql::dialect
