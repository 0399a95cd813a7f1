#include "analyze/relative_time.h"

#include <cmath>

#include "analyze/convert.h"
#include "analyze/literals.h"
#include "core/error.h"
#include "core/strings.h"

namespace ppl2sql::analyze {
namespace {

constexpr double latest_epoch_second = 253'402'300'799;
constexpr int most_steps = 20;

[[noreturn]] void fail_time(std::string_view text) {
  fail(Code::invalid_argument, {}, formatted("'{}' is not a time", text),
       "write it as now, -7d, -1d@d, '2024-01-05 10:00:00' or seconds since 1970");
}

std::optional<Unit> step_unit(std::string_view spelling) {
  const auto unit = unit_named(to_lower(spelling));
  return unit && *unit >= Unit::second ? unit : std::nullopt;
}

// Empty if the step is none.
Expr snap(const Expr& time, std::string_view unit_text) {
  const bool names_day =
      unit_text.size() == 2 && to_lower(unit_text[0]) == 'w' && unit_text[1] >= '0' && unit_text[1] <= '7';
  const auto unit = names_day ? Unit::week : step_unit(unit_text);
  if (!unit) return {};
  if (*unit != Unit::week) return floor_time(time, {1, *unit});
  // Weeks start on Monday, and a snap's on Sunday unless it names a day.
  const int days_after_monday = names_day ? (unit_text[1] - '0' + 6) % 7 : 6;
  return add_time(floor_time(add_time(time, -days_after_monday, Unit::day), {1, Unit::week}), days_after_monday,
                  Unit::day);
}

Expr offset(const Expr& time, std::string_view step) {
  const auto digits = step.substr(1, step.find_first_not_of("0123456789", 1) - 1);
  const auto count = digits.empty() ? 1 : parse_number<int>(digits);
  const auto unit = step_unit(step.substr(1 + digits.size()));
  if (!count || !unit || (step[0] != '+' && step[0] != '-')) return {};
  return add_time(time, step[0] == '-' ? -*count : *count, *unit);
}

}  // namespace

Expr relative_time(std::string_view text, const Context& context) {
  if (equal_ignoring_case(text, "now") || equal_ignoring_case(text, "now()")) return context.now;
  if (text.empty()) fail_time(text);
  if (is_digit(text.front())) {
    if (const auto seconds = parse_number<double>(text); seconds && *seconds <= latest_epoch_second) {
      return prim::instant(format_timestamp(std::llround(*seconds * micros_per_second)) + "+00:00");
    }
    const bool american = text.size() == 19 && text[2] == '/' && text[5] == '/' && text[10] == ':';
    const auto iso =
        american ? formatted("{}-{}-{} {}", text.substr(6, 4), text.substr(0, 2), text.substr(3, 2), text.substr(11))
                 : std::string(text);
    if (const auto moment = parse_moment(iso); !moment || !moment->day) fail_time(text);
    return convert(iso, Kind::timestamp, context);
  }
  auto time = context.now;
  auto rest = text;
  for (int steps = 0; !rest.empty(); ++steps) {
    const auto step = rest.substr(0, rest.find_first_of("+-@", 1));
    rest.remove_prefix(step.size());
    time = step[0] == '@' ? snap(time, step.substr(1)) : offset(time, step);
    if (time.empty() || steps == most_steps) fail_time(text);
  }
  return time;
}

}  // namespace ppl2sql::analyze
