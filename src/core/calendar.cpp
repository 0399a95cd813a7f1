#include "core/calendar.h"

#include <algorithm>
#include <chrono>

#include "core/format.h"
#include "core/strings.h"

namespace ppl2sql {
namespace {

std::chrono::year_month_day civil_date(std::int64_t day) { return std::chrono::sys_days(std::chrono::days(day)); }

// Consumes text of the given shape, in which `9` is any digit.
std::optional<std::string_view> take(std::string_view& text, std::string_view shape) {
  const auto taken = text.substr(0, shape.size());
  if (!std::ranges::equal(taken, shape, [](char c, char s) { return s == '9' ? is_digit(c) : c == s; })) {
    return std::nullopt;
  }
  text.remove_prefix(shape.size());
  return taken;
}

int number_at(std::string_view text, std::size_t at, std::size_t width = 2) {
  return parse_number<int>(text.substr(at, width)).value_or(0);
}

std::optional<std::int64_t> take_hours_and_minutes(std::string_view& text) {
  const auto clock = take(text, "99:99");
  if (!clock || number_at(*clock, 0) > 23 || number_at(*clock, 3) > 59) return std::nullopt;
  return (number_at(*clock, 0) * micros_per_hour) + (number_at(*clock, 3) * micros_per_minute);
}

bool take_time(std::string_view& text, Moment& moment) {
  moment.time = take_hours_and_minutes(text);
  moment.resolution = micros_per_minute;
  if (!moment.time) return false;
  const auto seconds = take(text, ":99");
  if (!seconds) return true;
  *moment.time += number_at(*seconds, 1) * micros_per_second;
  moment.resolution = micros_per_second;
  if (number_at(*seconds, 1) > 59) return false;
  if (!take(text, ".")) return true;
  int digits = 0;
  for (; const auto digit = take(text, "9"); ++digits) {
    moment.resolution /= 10;
    *moment.time += number_at(*digit, 0, 1) * moment.resolution;
  }
  moment.resolution = 1;
  return digits >= 1 && digits <= 9;
}

bool take_zone(std::string_view& text, Moment& moment) {
  if (take(text, "Z")) {
    moment.offset = 0;
    return true;
  }
  const bool west = take(text, "-").has_value();
  if (!west && !take(text, "+")) return true;
  moment.offset = take_hours_and_minutes(text);
  if (moment.offset && west) moment.offset = -*moment.offset;
  return moment.offset.has_value();
}

}  // namespace

std::optional<Moment> parse_moment(std::string_view text) {
  Moment moment;
  if (const auto date = take(text, "9999-99-99")) {
    moment.day = day_number(number_at(*date, 0, 4), number_at(*date, 5), number_at(*date, 8));
    moment.resolution = micros_per_day;
    if (!moment.day) return std::nullopt;
    if (text.empty()) return moment;
    if (!take(text, " ") && !take(text, "T")) return std::nullopt;
  }
  if (!take_time(text, moment) || !take_zone(text, moment) || !text.empty()) return std::nullopt;
  return moment;
}

std::optional<std::int64_t> day_number(int year, int month, int day) {
  const auto date = std::chrono::year(year) / month / day;
  if (!date.ok()) return std::nullopt;
  return std::chrono::sys_days(date).time_since_epoch().count();
}

std::int64_t month_number(std::int64_t day) {
  const auto date = civil_date(day);
  return (date.year() / date.month() - std::chrono::year(1970) / 1).count();
}

std::string format_date(std::int64_t day) {
  const auto date = civil_date(day);
  return formatted("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                   static_cast<unsigned>(date.day()));
}

std::string format_time(std::int64_t micros) {
  auto text = formatted("{:02}:{:02}:{:02}.{:06}", micros / micros_per_hour, micros / micros_per_minute % 60,
                        micros / micros_per_second % 60, micros % micros_per_second);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string format_timestamp(std::int64_t micros) {
  return format_date(floor_div(micros, micros_per_day)) + " " + format_time(floor_mod(micros, micros_per_day));
}

}  // namespace ppl2sql
