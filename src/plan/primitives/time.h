#pragma once

#include "core/calendar.h"
#include "plan/expr.h"

// Dates and times. A timestamp is a reading of the wall clock in the engine's zone; only the primitives that speak
// of the epoch or of instants know that zone.
namespace ppl2sql {

enum class Unit : std::uint8_t { microsecond, millisecond, second, minute, hour, day, week, month, quarter, year };

/// In lower case, as primitives take it.
std::string_view unit_name(Unit unit);
Unit unit_of(const Expr& name);

/// So many of a unit.
struct Period {
  std::int64_t count = 1;
  Unit unit = Unit::second;

  [[nodiscard]] bool is_calendar() const { return unit >= Unit::month; }
  /// The length of a calendar period.
  [[nodiscard]] std::int64_t months() const;
  /// The length of any other.
  [[nodiscard]] std::int64_t micros() const;
  /// Where `floor_time` starts its buckets, in wall-clock microseconds: 1970-01-01, or for weeks the Monday before.
  [[nodiscard]] std::int64_t origin() const { return unit == Unit::week ? -3 * micros_per_day : 0; }
};

namespace prim {

/// The start of the query.
inline constexpr Primitive now{"now", Kind::timestamp, trait::never_null};
/// (literal text with an offset, as `2024-01-05 10:00:00+00:00`).
inline constexpr Primitive instant{"timestamp with a zone", Kind::timestamp, trait::total};
/// (stored column, literal TimeStorage).
inline constexpr Primitive stored_time{"stored time", Kind::timestamp};
/// (timestamp): as a value of the stored type that the name says.
inline constexpr Primitive as_instant{"instant", Kind::opaque, trait::total};
inline constexpr Primitive as_zoneless{"zoneless timestamp", Kind::opaque, trait::total};

// Microseconds since 1970-01-01 00:00 UTC, as a bigint.
inline constexpr Primitive epoch_micros{"epoch time", Kind::int64, trait::total};
inline constexpr Primitive from_epoch_micros{"epoch time", Kind::timestamp, trait::total};
// The same by the wall clock, on which every day has 24 hours.
inline constexpr Primitive wall_micros{"time arithmetic", Kind::int64, trait::total};
inline constexpr Primitive from_wall_micros{"time arithmetic", Kind::timestamp, trait::total};

/// (timestamp, date or time, name of a unit that it has): its year, quarter, month, day, hour, minute, whole second,
/// or microseconds past the second.
inline constexpr Primitive time_part{"part of a time", Kind::int32, trait::total};
/// (timestamp, integer, unit name). Months keep the day, or go to the month's last. Across a change of the clocks,
/// units below a day may count either elapsed or wall-clock time.
inline constexpr Primitive add_time{"time arithmetic", Kind::timestamp, trait::total | trait::raises};
/// The same, always by the wall clock. The count is at most `most_units`.
inline constexpr Primitive shift_time{"time arithmetic", Kind::timestamp, trait::total};
/// (start, end, unit name): whole units by the wall clock, toward zero.
inline constexpr Primitive units_between{"time arithmetic", Kind::int64, trait::total};
/// (timestamp, literal count, unit name): the start of its bucket.
inline constexpr Primitive floor_time{"time span", Kind::timestamp, trait::total};

inline constexpr Primitive time_of_day{"time of day", Kind::time, trait::total};
/// (date, time).
inline constexpr Primitive on_date{"date with a time", Kind::timestamp, trait::total};
/// Of a time or a timestamp.
inline constexpr Primitive micros_of_day{"time of day", Kind::int64, trait::total};
/// Of an integer from 0 to under a day.
inline constexpr Primitive time_from_micros{"time of day", Kind::time, trait::total};

/// (year from 0 to 9999, month from 1 to 12), both ints: its first day.
inline constexpr Primitive first_day{"date construction", Kind::date, trait::total};
/// (date): the last of its month.
inline constexpr Primitive last_day{"last day of a month", Kind::date, trait::total};
/// (date, int of at most `most_units`).
inline constexpr Primitive add_days{"date arithmetic", Kind::date, trait::total};
/// (date, date): the first minus the second.
inline constexpr Primitive date_difference{"date arithmetic", Kind::int32, trait::total};
// Of a timestamp.
inline constexpr Primitive weekday_from_sunday_one{"day of the week", Kind::int32, trait::total};
inline constexpr Primitive weekday_from_monday_zero{"day of the week", Kind::int32, trait::total};

/// (timestamp, from, to), each zone `UTC` or one of `zone_names`. A time that is skipped or repeated takes the offset
/// from before the change.
inline constexpr Primitive change_zone{"a named time zone", Kind::timestamp, trait::total};
/// The name of the engine's.
inline constexpr Primitive zone_name{"the name of the time zone", Kind::string, trait::never_null};

/// A number whose nearest integer fits the given type: that integer, with halves going up.
inline constexpr Primitive nearest_count{"rounding", Returns::given, trait::total};

}  // namespace prim

/// A regex for `hh:mm`, with both in their ranges.
inline constexpr std::string_view hour_and_minute_pattern = R"((?:[01]\d|2[0-3]):[0-5]\d)";

inline Expr timestamp_literal(std::int64_t micros) { return Expr::literal(Kind::timestamp, micros); }
inline Expr time_part(const Expr& timestamp, Unit unit) {
  return prim::time_part(timestamp, std::string(unit_name(unit)));
}
Expr add_time(const Expr& timestamp, const Expr& count, Unit unit);
Expr shift_time(const Expr& timestamp, const Expr& count, Unit unit);
/// How many of the unit there are in 10,000 years.
std::int64_t most_units(Unit unit);
Expr floor_time(const Expr& timestamp, Period span);
/// The period of a `floor_time`, or of an `add_time` with a literal count.
Period period_of(const Expr& call);

inline Expr date_literal(std::int64_t day) { return Expr::literal(Kind::date, day); }
/// As `cast`, but a date that was made a timestamp is itself again.
Expr date_of(const Expr& timestamp);
Expr add_days(const Expr& date, const Expr& count);

// Of a time or a timestamp.
Expr micros_of_day(const Expr& clock);
Expr minute_of_day(const Expr& clock);

/// Months since January 1970.
Expr month_number(const Expr& timestamp);
Expr from_month_number(const Expr& months);

}  // namespace ppl2sql
