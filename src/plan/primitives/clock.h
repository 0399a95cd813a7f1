#pragma once

#include "plan/primitives/time.h"

// Where the wall clock and elapsed time part: when the engine's zone repeats or skips an hour. A reading that the
// clock shows twice means its first pass, unless the timestamp began as an instant.
namespace ppl2sql {
namespace prim {

/// (timestamp, integer, name of a unit below a day): so much elapsed time later. The count is at most `most_units`.
inline constexpr Primitive elapse{"time arithmetic", Kind::timestamp, trait::total};
/// As `floor_time`, to one hour, one minute or a divisor of a second. It stays in its pass of a repeated hour, where a
/// bucket holds both passes.
inline constexpr Primitive cut_time{"time span", Kind::timestamp, trait::total};
/// (timestamp): any bigint that orders as the timestamp does.
inline constexpr Primitive time_rank{"time arithmetic", Kind::int64, trait::total};
/// As `read_timestamp`, of text with no offset.
inline constexpr Primitive read_wall_time{"cast of text to a timestamp", Kind::timestamp};

}  // namespace prim

inline Expr cut_time(const Expr& timestamp, Period span) {
  const auto floored = floor_time(timestamp, span);
  return same(floored, timestamp) ? timestamp : prim::cut_time.of(floored.args());
}

}  // namespace ppl2sql
