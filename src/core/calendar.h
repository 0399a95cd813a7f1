#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Constants of the time types. A date is days since 1970, a time is microseconds since midnight, and a timestamp is
// wall-clock microseconds since 1970.
namespace ppl2sql {

inline constexpr std::int64_t micros_per_milli = 1'000;
inline constexpr std::int64_t micros_per_second = 1'000'000;
inline constexpr std::int64_t micros_per_minute = 60 * micros_per_second;
inline constexpr std::int64_t micros_per_hour = 60 * micros_per_minute;
inline constexpr std::int64_t micros_per_day = 24 * micros_per_hour;
/// The last second of the year 9999.
inline constexpr std::int64_t latest_epoch_second = 253'402'300'799;

constexpr std::int64_t floor_mod(std::int64_t x, std::int64_t divisor) { return ((x % divisor) + divisor) % divisor; }
constexpr std::int64_t floor_div(std::int64_t x, std::int64_t divisor) { return (x - floor_mod(x, divisor)) / divisor; }

/// What a text says of a moment.
struct Moment {
  std::optional<std::int64_t> day;
  std::optional<std::int64_t> time;
  /// Microseconds east of UTC.
  std::optional<std::int64_t> offset;
  /// The length of the last unit written: a day for `2024-01-05`, a minute for `10:00`.
  std::int64_t resolution = 1;

  /// The wall-clock time, moved to UTC if there is an offset.
  [[nodiscard]] std::int64_t micros() const {
    return (day.value_or(0) * micros_per_day) + time.value_or(0) - offset.value_or(0);
  }
};

/// Reads `yyyy-MM-dd`, `HH:mm[:ss[.f]][zone]`, or the two with a blank or `T` between. Widths are exact.
std::optional<Moment> parse_moment(std::string_view text);

/// Nothing if there is no such day.
std::optional<std::int64_t> day_number(int year, int month, int day);

/// Months since January 1970.
std::int64_t month_number(std::int64_t day);

std::string format_date(std::int64_t day);
/// With a fraction only if it is not zero, and without trailing zeros.
std::string format_time(std::int64_t micros);
std::string format_timestamp(std::int64_t micros);

}  // namespace ppl2sql
