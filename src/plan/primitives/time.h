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

/// (timestamp, unit name): its year, quarter, month, day, hour, minute or whole second.
inline constexpr Primitive time_part{"part of a time", Kind::int32, trait::total};
/// (timestamp, integer, unit name). Months keep the day, or go to the month's last.
inline constexpr Primitive add_time{"time arithmetic", Kind::timestamp, trait::total | trait::raises};
/// (timestamp, literal count, unit name): the start of its bucket.
inline constexpr Primitive floor_time{"time span", Kind::timestamp, trait::total};

inline constexpr Primitive time_of_day{"time of day", Kind::time, trait::total};
/// (date, time).
inline constexpr Primitive on_date{"date with a time", Kind::timestamp, trait::total};

}  // namespace prim

inline Expr timestamp_literal(std::int64_t micros) { return Expr::literal(Kind::timestamp, micros); }
inline Expr time_part(const Expr& timestamp, Unit unit) {
  return prim::time_part(timestamp, std::string(unit_name(unit)));
}
Expr add_time(const Expr& timestamp, const Expr& count, Unit unit);
Expr floor_time(const Expr& timestamp, Period span);
/// The period of a `floor_time`, or of an `add_time` with a literal count.
Period period_of(const Expr& call);

/// Months since January 1970.
Expr month_number(const Expr& timestamp);
Expr from_month_number(const Expr& months);

}  // namespace ppl2sql
