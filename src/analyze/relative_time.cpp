#include "analyze/relative_time.h"

#include <array>
#include <cmath>

#include "analyze/convert.h"
#include "analyze/literals.h"
#include "core/calendar.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/clock.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {
namespace {

constexpr int most_steps = 20;

constexpr std::string_view named_forms = "now, -7d, -1d@d or '2024-01-05 10:00:00'";
constexpr std::string_view modifier_forms = "now, -7d, -1d@d, '2024-01-05 10:00:00' or seconds since 1970";

constexpr std::array step_units{Unit::second, Unit::minute, Unit::hour,    Unit::day,
                                Unit::week,   Unit::month,  Unit::quarter, Unit::year};

std::string unit_pattern(Unit unit) { return replace_all(unit_spellings(unit), " ", "|"); }

[[noreturn]] void fail_time(std::string_view text, std::string_view forms) {
  fail(Code::invalid_argument, {}, formatted("'{}' is not a time", text), formatted("write it as {}", forms));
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
  if (*unit < Unit::day) return cut_time(time, {1, *unit});
  if (*unit != Unit::week) return floor_time(time, {1, *unit});
  // Weeks start on Monday, and a snap's on Sunday unless it names a day.
  const int days_after_monday = names_day ? (unit_text[1] - '0' + 6) % 7 : 6;
  return add_time(floor_time(add_time(time, -days_after_monday, Unit::day), {1, Unit::week}), days_after_monday,
                  Unit::day);
}

// Whether a snap to a day or longer is among the steps that gave the time.
bool counts_from_midnight(const Expr& time) {
  if (time.is(prim::floor_time)) return true;
  return (time.is(prim::add_time) || time.is(prim::shift_time) || time.is(prim::cut_time)) &&
         counts_from_midnight(time[0]);
}

// `-1h` is an hour ago whatever the clocks did, but `@d+8h` is eight o'clock.
Expr moved(const Expr& time, const Expr& count, Unit unit) {
  if (unit >= Unit::day || same(count, 0) || counts_from_midnight(time)) return shift_time(time, count, unit);
  return prim::elapse(time, count, std::string(unit_name(unit)));
}

Expr offset(const Expr& time, std::string_view step) {
  const auto digits = step.substr(1, step.find_first_not_of("0123456789", 1) - 1);
  const auto count = digits.empty() ? 1 : parse_number<int>(digits);
  const auto unit = step_unit(step.substr(1 + digits.size()));
  if (!count || !unit || *count > most_units(*unit) || (step[0] != '+' && step[0] != '-')) return {};
  return moved(time, step[0] == '-' ? -*count : *count, *unit);
}

Expr read_named_time(std::string_view text, const Context& context, std::string_view forms) {
  if (equal_ignoring_case(text, "now") || equal_ignoring_case(text, "now()")) return context.now;
  if (text.empty()) fail_time(text, forms);
  if (is_digit(text.front())) {
    const bool american = text.size() == 19 && text[2] == '/' && text[5] == '/' && text[10] == ':';
    const auto iso =
        american ? formatted("{}-{}-{} {}", text.substr(6, 4), text.substr(0, 2), text.substr(3, 2), text.substr(11))
                 : std::string(text);
    if (const auto moment = parse_moment(iso); !moment || !moment->day) fail_time(text, forms);
    return convert(iso, Kind::timestamp, context);
  }
  auto time = context.now;
  auto rest = text;
  for (int steps = 0; !rest.empty(); ++steps) {
    const auto step = rest.substr(0, rest.find_first_of("+-@", 1));
    rest.remove_prefix(step.size());
    time = step[0] == '@' ? snap(time, step.substr(1)) : offset(time, step);
    if (time.empty() || steps == most_steps) fail_time(text, forms);
  }
  return time;
}

Expr offset_as_written(const Expr& time, const Expr& text) {
  const auto digits = prim::regex_group(text, R"(^[+-]\d*)", 0);
  const auto count = prim::try_cast.as(Kind::int64, if_else(prim::length(digits) == 1, concat({digits, "1"}), digits));
  std::vector<Branch> branches{{prim::length(digits) == 0, time}};
  for (const auto unit : step_units) {
    const auto in_range = only_if(count >= -most_units(unit) && count <= most_units(unit), count);
    branches.push_back({prim::regex_find(text, formatted(R"(^[+-]\d*(?:{})(?:@|\z))", unit_pattern(unit))),
                        moved(time, in_range, unit)});
  }
  return choose(branches);
}

Expr snap_as_written(const Expr& time, const Expr& text) {
  std::vector<Branch> branches{{prim::position(text, "@") == 0, time}};
  for (const auto unit : step_units) {
    branches.push_back(
        {prim::regex_find(text, formatted(R"(@(?:{})\z)", unit_pattern(unit))), snap(time, unit_name(unit))});
  }
  const auto weekday = prim::try_cast.as(Kind::int32, prim::regex_group(text, R"(@w([0-7])\z)", 1));
  const auto days_since = modulo(prim::weekday_from_sunday_one(time) - 1 - weekday, 7);
  return choose(branches, shift_time(floor_time(time, {1, Unit::day}), prim::negate(days_since), Unit::day));
}

}  // namespace

Expr relative_time(std::string_view text, const Context& context) {
  const auto seconds = !text.empty() && is_digit(text.front()) ? parse_number<double>(text) : std::nullopt;
  if (!seconds || *seconds > static_cast<double>(latest_epoch_second))
    return read_named_time(text, context, modifier_forms);
  return prim::instant(format_timestamp(std::llround(*seconds * micros_per_second)) + "+00:00");
}

Expr named_time(std::string_view text, const Context& context) { return read_named_time(text, context, named_forms); }

Expr read_relative_time(const Expr& text, const Context& context) {
  const auto word = prim::lower(text);
  const auto well_formed = prim::regex_find(word, R"(^(?:now|[+-]\d*[a-z]+(?:@\w+)?|@\w+)\z)");
  return only_if(well_formed, snap_as_written(offset_as_written(context.now, word), word));
}

}  // namespace ppl2sql::analyze
