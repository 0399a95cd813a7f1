#pragma once

#include "plan/primitives/time.h"

namespace ppl2sql::dialect {

/// (literal count, unit name in upper case): a length of time that every engine writes as the standard does.
inline constexpr Primitive interval{"interval", Kind::opaque, trait::fragment | trait::never_null};

/// Of a time or a timestamp: the seconds and their fraction.
inline constexpr Primitive micros_of_minute{"part of a time", Kind::int64, trait::total};

/// The period in a unit that the standard has.
Expr interval_of(Period period);

/// A `floor_time` to one whole unit of a second or more.
bool is_whole_unit(const Expr& call);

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

/// An `epoch_micros` of a time that began as an instant, without the detour over the wall clock, which repeats an hour
/// each year. Empty for any other.
Expr epoch_of_instant(const Expr& call);

/// Of a timestamp with a zone: microseconds since 1970-01-01 00:00 UTC.
inline constexpr Primitive instant_micros{"epoch time", Kind::int64, trait::total};

}  // namespace ppl2sql::dialect
