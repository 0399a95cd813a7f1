#pragma once

#include <functional>

#include "plan/primitives/clock.h"

namespace ppl2sql::dialect {

/// (literal count, unit name in upper case): a length of time that every engine writes as the standard does.
inline constexpr Primitive interval{"interval", Kind::opaque, trait::fragment | trait::never_null};

/// Of a time or a timestamp: the seconds and their fraction.
inline constexpr Primitive micros_of_minute{"part of a time", Kind::int64, trait::total};

/// The period in a unit that the standard has.
Expr interval_of(Period period);

/// A `floor_time` to one whole unit of a second or more.
bool is_whole_unit(const Expr& call);

/// A `cast` of a date to a string.
inline bool is_date_as_text(const Expr& call) { return call.type().is_string() && call[0].is(Kind::date); }

/// A call whose last argument names this unit.
template <Unit unit>
bool has_unit(const Expr& call) {
  return unit_of(call.args().back()) == unit;
}

/// A call whose last argument names a unit shorter than this.
template <Unit unit>
bool has_unit_below(const Expr& call) {
  return unit_of(call.args().back()) < unit;
}

/// The microseconds past the second, for a `time_part`.
Expr fraction_part(const Expr& call);

/// The start of the bucket that holds so many microseconds since 1970. The span is no calendar one.
Expr floor_micros(const Expr& micros, Period span);

/// An `elapse`, by way of the epoch.
Expr elapse_by_epoch(const Expr& call);

/// A reading of a zone's clock as an instant, with the offset from before the change if it is repeated or skipped.
/// `to_instant` is the engine's own conversion, which may take either pass of a repeated hour.
Expr first_pass(const Expr& time, const std::function<Expr(const Expr&)>& to_instant,
                const std::function<Expr(const Expr&)>& to_reading);

/// A `change_zone` by `timezone(zone, time)`, which turns a reading into an instant, and an instant into a reading.
Expr change_zone_by_function(const Expr& call);

/// Text for `read_timestamp`, without the digits past microseconds, which some engines would round.
Expr cut_to_micros(const Expr& text);

/// Of text that ends in a fraction of a second: without its final zeros, and without its point if nothing is left.
inline constexpr Primitive without_zeros{"cast of a timestamp to text", Kind::string, trait::total};
/// The start of the query, with a zone.
inline constexpr Primitive current_instant{"now", Kind::opaque, trait::never_null};
/// Of a timestamp: the engine's own conversion to one with a zone.
inline constexpr Primitive with_zone{"instant", Kind::opaque, trait::total};
/// Of a timestamp with a zone: what the engine's clock reads then.
inline constexpr Primitive reading_of{"instant", Kind::timestamp, trait::total};
/// As `read_timestamp`, of text with an offset: a timestamp with a zone.
inline constexpr Primitive read_instant{"cast of text to a timestamp", Kind::opaque};
/// Of microseconds since 1970-01-01 00:00 UTC: a timestamp with a zone.
inline constexpr Primitive instant_from_micros{"epoch time", Kind::opaque, trait::total};
/// Of a timestamp with a zone: microseconds since 1970-01-01 00:00 UTC.
inline constexpr Primitive instant_micros{"epoch time", Kind::int64, trait::total};

}  // namespace ppl2sql::dialect
