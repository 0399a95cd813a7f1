#include "dialect/common/time_format.h"

#include <algorithm>

#include "core/strings.h"
#include "dialect/common/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/primitives/time.h"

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

Expr days_since_monday(const Expr& time) { return (prim::weekday_number(time) + 6) % 7; }

Expr week_of_year(const Expr& time, const Expr& days_into_week) {
  return prim::zero_padded(quotient(prim::day_in_year(time) + 6 - days_into_week, 7), 2);
}

// One field, from the parts of the timestamp.
Expr write_field(const Expr& time, TimeField field) {
  const auto part = [&](Unit unit) { return time_part(time, unit); };
  const auto micros = [&] { return modulo(prim::wall_micros(time), micros_per_second); };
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
    case TimeField::day_of_year: return padded(prim::day_in_year(time), 3);
    case TimeField::weekday: return cast(prim::weekday_number(time), Kind::string);
    case TimeField::iso_weekday: return cast(days_since_monday(time) + 1, Kind::string);
    case TimeField::weekday_name: return name_at(prim::weekday_number(time), 0, weekdays);
    case TimeField::short_weekday_name: return short_name_at(prim::weekday_number(time), 0, weekdays);
    case TimeField::iso_year: return padded(prim::iso_week_year(time), 4);
    case TimeField::short_iso_year: return padded(prim::iso_week_year(time) % 100, 2);
    case TimeField::iso_week: return padded(prim::iso_week_number(time), 2);
    case TimeField::sunday_week: return week_of_year(time, prim::weekday_number(time));
    case TimeField::monday_week: return week_of_year(time, days_since_monday(time));
    case TimeField::hour: return padded(part(Unit::hour), 2);
    case TimeField::blank_padded_hour: return blank_padded(part(Unit::hour));
    case TimeField::hour_of_12: return padded(((part(Unit::hour) + 11) % 12) + 1, 2);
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

// The digits follow a 1, which is then cut off.
Expr zero_padded(const Expr& call) {
  std::int64_t power = 1;
  for (auto width = *call[1].integer(); width > 0; --width) power *= 10;
  return prim::substring(cast(call[0] + power, Kind::string), 2);
}

Expr days_since_1970(const Expr& time) {
  return cast(floor_quotient(prim::wall_micros(time), micros_per_day), Kind::int32);
}

Expr day_in_year(const Expr& call) {
  return days_since_1970(call[0]) - days_since_1970(floor_time(call[0], {1, Unit::year})) + 1;
}

// An ISO week belongs to the year of its Thursday.
Expr thursday(const Expr& time) { return add_time(time, 3 - days_since_monday(time), Unit::day); }

}  // namespace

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
  const auto end_run = [&] {
    if (!run.empty()) parts.push_back(plain_text.empty() ? engine_format(call[0], run) : plain_text);
    run.clear();
  };
  for (const auto& piece : std::span(call.args()).subspan(1)) {
    const auto pattern = pattern_of(piece);
    // In some patterns, touching fields with one letter would merge.
    if (!pattern || (is_letter(pattern->front()) && run.ends_with(pattern->front()))) end_run();
    if (!pattern) {
      parts.push_back(write_piece(call[0], piece));
      continue;
    }
    plain_text = run.empty() && piece.text() != nullptr ? piece : Expr();
    run += *pattern;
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
      {prim::zero_padded, zero_padded},
      {prim::weekday_number, [](const Expr& call) { return modulo(days_since_1970(call[0]) + 4, 7); }},
      {prim::day_in_year, day_in_year},
      {prim::iso_week_number, [](const Expr& call) { return quotient(prim::day_in_year(thursday(call[0])) + 6, 7); }},
      {prim::iso_week_year, [](const Expr& call) { return time_part(thursday(call[0]), Unit::year); }},
  };
}

}  // namespace ppl2sql::dialect
