// Spark's TIMESTAMP is an instant, which it shows in the session's zone.

#include "dialect/common/time.h"

#include "core/strings.h"
#include "dialect/spark/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "ppl2sql/catalog.h"

namespace ppl2sql::dialect::spark_rules {
namespace {

constexpr Primitive zoneless_literal{"zoneless timestamp", Kind::opaque, trait::total};
constexpr Primitive without_zone{"zoneless timestamp", Kind::opaque, trait::total};
constexpr Primitive read_zoneless{"cast of text to a timestamp", Kind::opaque};
constexpr Primitive convert_timezone{"a named time zone", Kind::opaque, trait::total};
constexpr Primitive date_trunc{"time span", Kind::timestamp, trait::total};
constexpr Primitive timestampdiff{"time arithmetic", Kind::int64, trait::total};

// The time as a TIMESTAMP_NTZ, to which hours are added by the wall clock. A chain of steps stays one throughout,
// since a TIMESTAMP cannot hold a time that the session's zone skips.
Expr zoneless(const Expr& time) {
  if (time.is(prim::shift_time)) return prim::add_time(zoneless(time[0]), time[1], time[2]);
  if (time.is(prim::change_zone)) return convert_timezone(time[1], time[2], zoneless(time[0]));
  if (time.is(prim::cast) && time[0].is(Kind::date)) return without_zone(time[0]);
  if (time.is(prim::stored_time) && same(time[1], static_cast<int>(TimeStorage::zoneless))) return time[0];
  if (time.is(prim::read_wall_time)) return read_zoneless(time[0]);
  return time.integer() != nullptr ? zoneless_literal(format_timestamp(*time.integer())) : without_zone(time);
}

Expr on_wall_clock(const Expr& call) { return prim::cast.as(Kind::timestamp, zoneless(call)); }

// Spark adds an interval's whole days by the wall clock.
Expr elapse(const Expr& call) {
  const bool within_day = call[1].integer() != nullptr && std::abs(period_of(call).micros()) < micros_per_day;
  return within_day ? prim::add_time.of(call.args()) : elapse_by_epoch(call);
}

Expr floor_epoch(const Expr& call) {
  return prim::from_epoch_micros(floor_micros(prim::epoch_micros(call[0]), period_of(call)));
}

Expr floor_in_zone(const Expr& call) {
  if (!is_whole_unit(call)) return prim::from_wall_micros(floor_micros(prim::wall_micros(call[0]), period_of(call)));
  // Below a day, date_trunc keeps the passes of a repeated hour apart.
  const auto start = date_trunc.of(call.args());
  return has_unit_below<Unit::day>(call) ? on_wall_clock(start) : start;
}

// Moving each row to the wall clock and back is slow, as is date_trunc to an hour or more. Spark settles the test of
// the zone as it plans.
Expr floor_quickly(const Expr& call) {
  const auto span = period_of(call);
  if (span.is_calendar()) return is_whole_unit(call) ? floor_in_zone(call) : Expr();
  if (is_whole_unit(call) && !call.has(trait::has_column)) return floor_in_zone(call);
  const bool is_quick = is_whole_unit(call) && span.unit < Unit::hour;
  return if_else(prim::in_list(prim::zone_name(), "UTC", "Etc/UTC"),
                 is_quick ? date_trunc.of(call.args()) : floor_epoch(call), floor_in_zone(call));
}

Expr part_of_time_text(const Expr& call) {
  const auto unit = unit_of(call[1]);
  if (unit == Unit::microsecond) return cast(micros_of_day(call[0]) % micros_per_second, Kind::int32);
  const int start = unit == Unit::hour ? 1 : unit == Unit::minute ? 4 : 7;
  return prim::try_cast.as(Kind::int32, prim::substring(call[0], start, 2));
}

}  // namespace

Rules time() {
  return {
      {prim::now, "current_timestamp()"},
      {prim::instant, "TIMESTAMP {0}"},
      {prim::as_instant, [](const Expr& call) { return call[0]; }},
      {prim::as_zoneless, [](const Expr& call) { return zoneless(call[0]); }},
      {without_zone, "CAST({0} AS TIMESTAMP_NTZ)"},
      {read_zoneless, "try_cast({0} AS TIMESTAMP_NTZ)"},
      {prim::time_rank, "unix_micros({0})"},
      {prim::elapse, elapse},
      {prim::epoch_micros, "unix_micros({0})"},
      {prim::from_epoch_micros, "timestamp_micros({0})"},
      {prim::wall_micros, "unix_micros(from_utc_timestamp({0}, current_timezone()))"},
      {prim::from_wall_micros, "to_utc_timestamp(timestamp_micros({0}), current_timezone())"},
      {prim::time_part, part_of_time_text, argument_is<Kind::time>},
      {prim::time_part, fraction_part, has_unit<Unit::microsecond>},
      {prim::time_part, "{1:word}({0})"},
      {prim::micros_of_day, "unix_micros(try_cast('1970-01-01 ' || {0} || 'Z' AS TIMESTAMP))", argument_is<Kind::time>},
      {prim::time_from_micros,
       "substring(CAST(TIMESTAMP_NTZ '1970-01-01' + {0} * INTERVAL '0.000001' SECOND AS STRING), 12)"},
      {prim::shift_time, on_wall_clock, has_unit_below<Unit::day>},
      {prim::change_zone, on_wall_clock},
      {zoneless_literal, "TIMESTAMP_NTZ {0}"},
      {convert_timezone, "convert_timezone({0}, {1}, {2})"},
      {prim::zone_name, "current_timezone()"},
      {prim::units_between,
       [](const Expr& call) { return timestampdiff(to_upper(*call[2].text()), call[0], call[1]); }},
      {timestampdiff, "timestampdiff({0:word}, {1}, {2})"},
      {prim::first_day, "make_date({0}, {1}, 1)"},
      {prim::last_day, "last_day({0})"},
      {prim::add_days, "date_add({0}, {1})"},
      {prim::date_difference, "datediff({0}, {1})"},
      {prim::weekday_from_sunday_one, "dayofweek({0})"},
      {prim::weekday_from_monday_zero, "weekday({0})"},
      {prim::floor_time, floor_quickly},
      {prim::cut_time, "date_trunc({2}, {0})", is_whole_unit},
      {prim::cut_time, floor_epoch},
      {date_trunc, "date_trunc({2}, {0})"},

      {prim::time_of_day, "substring_index(CAST({0} AS STRING), ' ', -1)"},
      {prim::on_date, "CAST({0} || ' ' || {1} AS TIMESTAMP)"},
      {prim::read_wall_time, "try_cast({0} AS TIMESTAMP)"},
      {prim::read_timestamp, "try_cast({0} AS TIMESTAMP)"},
      {prim::time_text, [](const Expr& call) { return call[0]; }},
  };
}

}  // namespace ppl2sql::dialect::spark_rules
