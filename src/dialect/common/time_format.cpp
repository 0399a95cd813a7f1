#include "dialect/common/time_format.h"

#include <algorithm>

#include "core/strings.h"
#include "dialect/common/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/primitives/time.h"
#include "plan/primitives/week.h"

namespace ppl2sql::dialect {
namespace {

constexpr std::string_view months =
    "January February March April May June July August September October November December";
constexpr std::string_view weekdays = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday";

TimeField field_of(const Expr& piece) { return static_cast<TimeField>(*piece.integer()); }

Expr name_at(const Expr& number, int first, std::string_view names) {
  std::vector<Branch> branches;
  for (const auto name : split(names, ' ')) branches.push_back({number == first++, std::string(name)});
  return choose(branches);
}

Expr short_name_at(const Expr& number, int first, std::string_view names) {
  std::string all;
  for (const auto name : split(names, ' ')) all += name.substr(0, 3);
  return prim::substring(all, ((number - first) * 3) + 1, 3);
}

Expr blank_padded(const Expr& number) { return concat({if_else(number < 10, " ", ""), cast(number, Kind::string)}); }

Expr ordinal(const Expr& day) {
  const auto suffix = choose({{one_of({day == 1, day == 21, day == 31}), "st"},
                              {one_of({day == 2, day == 22}), "nd"},
                              {one_of({day == 3, day == 23}), "rd"}},
                             "th");
  return concat({cast(day, Kind::string), suffix});
}

// One field, from the parts of the timestamp.
Expr write_field(const Expr& time, TimeField field) {
  const auto part = [&](Unit unit) { return time_part(time, unit); };
  const auto micros = [&] { return modulo(prim::wall_micros(time), micros_per_second); };
  const auto hour_of_12 = [&] { return ((part(Unit::hour) + 11) % 12) + 1; };
  const auto& padded = prim::zero_padded;
  switch (field) {
    case TimeField::year: return padded(part(Unit::year), 4);
    case TimeField::short_year: return padded(part(Unit::year) % 100, 2);
    case TimeField::century: return padded(quotient(part(Unit::year), 100), 2);
    case TimeField::month: return padded(part(Unit::month), 2);
    case TimeField::month_name: return name_at(part(Unit::month), 1, months);
    case TimeField::short_month_name: return short_name_at(part(Unit::month), 1, months);
    case TimeField::day: return padded(part(Unit::day), 2);
    case TimeField::blank_padded_day: return blank_padded(part(Unit::day));
    case TimeField::unpadded_day: return cast(part(Unit::day), Kind::string);
    case TimeField::ordinal_day: return ordinal(part(Unit::day));
    case TimeField::day_of_year: return padded(prim::day_in_year(time), 3);
    case TimeField::weekday: return cast(prim::weekday_number(time), Kind::string);
    case TimeField::iso_weekday: return cast(iso_weeks.days_into(time) + 1, Kind::string);
    case TimeField::weekday_name: return name_at(prim::weekday_number(time), 0, weekdays);
    case TimeField::short_weekday_name: return short_name_at(prim::weekday_number(time), 0, weekdays);
    case TimeField::iso_year: return padded(prim::iso_week_year(time), 4);
    case TimeField::short_iso_year: return padded(prim::iso_week_year(time) % 100, 2);
    case TimeField::iso_week: return padded(prim::iso_week_number(time), 2);
    case TimeField::sunday_week: return padded(sunday_weeks.calendar_number(time), 2);
    case TimeField::monday_week: return padded(monday_weeks.calendar_number(time), 2);
    case TimeField::thursday_week: return padded(iso_weeks.calendar_number(time), 2);
    case TimeField::sunday_year: return padded(sunday_weeks.year(time), 4);
    case TimeField::sunday_year_week: return padded(sunday_weeks.number(time), 2);
    case TimeField::hour: return padded(part(Unit::hour), 2);
    case TimeField::blank_padded_hour: return blank_padded(part(Unit::hour));
    case TimeField::unpadded_hour: return cast(part(Unit::hour), Kind::string);
    case TimeField::hour_of_12: return padded(hour_of_12(), 2);
    case TimeField::unpadded_hour_of_12: return cast(hour_of_12(), Kind::string);
    case TimeField::meridiem: return choose({{part(Unit::hour) < 12, "AM"}, {part(Unit::hour) >= 12, "PM"}});
    case TimeField::minute: return padded(part(Unit::minute), 2);
    case TimeField::second: return padded(part(Unit::second), 2);
    case TimeField::millisecond: return padded(quotient(micros(), micros_per_milli), 3);
    case TimeField::microsecond: break;
  }
  return padded(micros(), 6);
}

Expr write_piece(const Expr& time, const Expr& piece) {
  return piece.text() != nullptr ? piece : write_field(time, field_of(piece));
}

Expr day_in_year(const Expr& call) {
  const auto year = time_part(call[0], Unit::year);
  const auto month = time_part(call[0], Unit::month);
  const auto is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  // The quotient counts the days before the month as if February had 30.
  return quotient((month * 367) - 362, 12) - choose({{month <= 2, 0}, {is_leap, 1}}, 2) + time_part(call[0], Unit::day);
}

// The year 1 starts on a Monday. Each year moves that on by a day, and a leap year by two.
Expr weekday_number(const Expr& call) {
  // The calendar repeats every 400 years, and adding them keeps the year 0 clear of negative quotients.
  const auto years = time_part(call[0], Unit::year) + 399;
  return (years + quotient(years, 4) - quotient(years, 100) + quotient(years, 400) + prim::day_in_year(call[0])) % 7;
}

}  // namespace

std::optional<std::string> double_percent_signs(const std::string& text) { return replace_all(text, "%", "%%"); }

Expr format_in_runs(const Expr& call, std::span<const FieldPattern> patterns, QuoteText quote) {
  const auto pattern_of = [&](const Expr& piece) -> std::optional<std::string> {
    if (piece.text() != nullptr) return quote(*piece.text());
    const auto found = std::ranges::find(patterns, field_of(piece), &FieldPattern::field);
    return found == patterns.end() ? std::nullopt : std::optional(std::string(found->pattern));
  };
  Exprs parts;
  std::string run;
  // What the run is, for as long as it has no field.
  Expr plain_text;
  bool after_letters = false;
  const auto end_run = [&] {
    if (!run.empty()) parts.push_back(plain_text.empty() ? engine_format(call[0], run) : plain_text);
    run.clear();
  };
  for (const auto& piece : std::span(call.args()).subspan(1)) {
    const auto pattern = pattern_of(piece);
    // Where patterns are letters, touching ones may be read as another.
    if (!pattern || (is_letter(pattern->front()) && after_letters)) end_run();
    if (!pattern) {
      parts.push_back(write_piece(call[0], piece));
      continue;
    }
    plain_text = run.empty() && piece.text() != nullptr ? piece : Expr();
    run += *pattern;
    after_letters = is_letter(pattern->front());
  }
  end_run();
  return concat(parts);
}

Rules common::time_format_rules() {
  return {
      {prim::format_time,
       [](const Expr& call) {
         return format_in_runs(call, {}, [](const std::string&) { return std::optional<std::string>(); });
       }},
      {prim::zero_padded, "lpad(CAST({0} AS {type}), {1}, '0')"},
      {prim::weekday_number, weekday_number},
      {prim::day_in_year, day_in_year},
      {prim::iso_week_number,
       [](const Expr& call) { return quotient(prim::day_in_year(iso_weeks.on_deciding_day(call[0])) + 6, 7); }},
      {prim::iso_week_year, [](const Expr& call) { return time_part(iso_weeks.on_deciding_day(call[0]), Unit::year); }},
  };
}

}  // namespace ppl2sql::dialect
