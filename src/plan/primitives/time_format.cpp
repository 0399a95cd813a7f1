#include "plan/primitives/time_format.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "core/escape_regex.h"
#include "core/format.h"
#include "core/strings.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/clock.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"
#include "plan/primitives/time.h"

namespace ppl2sql {
namespace {

// Literal text at either end stays in the call, where an engine's formatter can take it.
void append_run(Exprs& parts, Exprs& run) {
  if (std::any_of(run.begin() + 1, run.end(), [](const Expr& piece) { return piece.text() == nullptr; })) {
    parts.push_back(prim::format_time.of(run));
  } else {
    parts.insert(parts.end(), run.begin() + 1, run.end());
  }
  run.resize(1);
}

// The places of `yyyy-MM-dd HH:mm:ss.f`, and then what has none.
enum class Slot : std::uint8_t {
  year,
  month,
  day,
  hour,
  minute,
  second,
  fraction,
  meridiem,
  day_of_year,
  week,
  weekday
};
constexpr std::size_t iso_slots = 7;

// The engine checks the date, but would take an hour of 24.
struct Reading {
  TimeField field;
  Slot slot;
  std::string_view exact;
  /// Empty for a name.
  std::string_view loose;
};

constexpr auto readings = std::to_array<Reading>({
    {TimeField::year, Slot::year, R"(\d{4})", R"(\d{4})"},
    {TimeField::short_year, Slot::year, R"(\d\d)", R"(\d\d)"},
    {TimeField::month, Slot::month, R"(\d\d)", R"(\d\d?)"},
    {TimeField::month_name, Slot::month,
     "January|February|March|April|May|June|July|August|September|October|November|December"},
    {TimeField::short_month_name, Slot::month, "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"},
    {TimeField::day, Slot::day, R"(\d\d)", R"(\d\d?)"},
    {TimeField::blank_padded_day, Slot::day, R"([ \d]\d)", R"(\d\d?)"},
    {TimeField::unpadded_day, Slot::day, R"(\d\d)", R"(\d\d?)"},
    {TimeField::ordinal_day, Slot::day, R"(\d\d)", R"(\d\d?)"},
    {TimeField::day_of_year, Slot::day_of_year, R"(\d{3})", R"(\d{1,3})"},
    {TimeField::weekday, Slot::weekday, "[0-6]", "[0-6]"},
    {TimeField::weekday_name, Slot::weekday, "(?:Sun|Mon|Tues|Wednes|Thurs|Fri|Satur)day"},
    {TimeField::short_weekday_name, Slot::weekday, "Sun|Mon|Tue|Wed|Thu|Fri|Sat"},
    {TimeField::iso_year, Slot::week, R"(\d{4})", R"(\d{4})"},
    {TimeField::sunday_year, Slot::week, R"(\d{4})", R"(\d{4})"},
    {TimeField::iso_week, Slot::week, R"(\d\d)", R"(\d\d?)"},
    {TimeField::sunday_week, Slot::week, R"(\d\d)", R"(\d\d?)"},
    {TimeField::thursday_week, Slot::week, R"(\d\d)", R"(\d\d?)"},
    {TimeField::sunday_year_week, Slot::week, R"(\d\d)", R"(\d\d?)"},
    {TimeField::hour, Slot::hour, R"([01]\d|2[0-3])", R"(2[0-3]|[01]?\d)"},
    {TimeField::blank_padded_hour, Slot::hour, R"([ 01]\d|2[0-3])", R"(2[0-3]|[01]?\d)"},
    {TimeField::unpadded_hour, Slot::hour, R"([01]\d|2[0-3])", R"(2[0-3]|[01]?\d)"},
    {TimeField::hour_of_12, Slot::hour, "0[1-9]|1[0-2]", "1[0-2]|0?[1-9]"},
    {TimeField::unpadded_hour_of_12, Slot::hour, "0[1-9]|1[0-2]", "1[0-2]|0?[1-9]"},
    {TimeField::meridiem, Slot::meridiem, "AM|PM"},
    {TimeField::minute, Slot::minute, R"([0-5]\d)", R"([0-5]?\d)"},
    {TimeField::second, Slot::second, R"([0-5]\d)", R"([0-5]?\d)"},
    {TimeField::millisecond, Slot::fraction, R"(\d{3})", R"(\d{1,3})"},
    {TimeField::microsecond, Slot::fraction, R"(\d{6})", R"(\d{1,9})"},
});

const Reading* reading_of(const TimePiece& piece) {
  const auto* field = std::get_if<TimeField>(&piece);
  if (field == nullptr) return nullptr;
  const auto* found = std::ranges::find(readings, *field, &Reading::field);
  return found == readings.end() ? nullptr : found;
}

bool fills(const TimeFormat& format, Slot slot) {
  return std::ranges::any_of(format, [&](const TimePiece& piece) {
    const auto* reading = reading_of(piece);
    return reading != nullptr && reading->slot == slot;
  });
}

bool gives_date(const TimeFormat& format) {
  return fills(format, Slot::year) &&
         (fills(format, Slot::day_of_year) || (fills(format, Slot::month) && fills(format, Slot::day)));
}

bool gives_only_time(const TimeFormat& format) {
  const auto filled = [&](Slot slot) { return fills(format, slot); };
  return std::ranges::all_of(std::array{Slot::hour, Slot::minute, Slot::second}, filled) &&
         std::ranges::none_of(std::array{Slot::year, Slot::month, Slot::day, Slot::day_of_year}, filled);
}

bool starts_with_digit(const TimePiece& piece) {
  const auto* reading = reading_of(piece);
  return reading != nullptr ? !reading->loose.empty() : is_digit(std::get<std::string>(piece).front());
}

// A format as a regular expression, with a group for the first field of each slot.
class Matcher {
 public:
  Matcher(const TimeFormat& format, Parsing parsing) : loose_(parsing == Parsing::loose) {
    for (std::size_t i = 0; i < format.size(); ++i) {
      if (const auto* reading = reading_of(format[i])) {
        add(*reading, i + 1 < format.size() && starts_with_digit(format[i + 1]));
      } else {
        add(std::get<std::string>(format[i]));
      }
    }
    if (!loose_) {
      pattern_ += R"(\s*\z)";
    } else if (const auto* last = reading_of(format.back()); last != nullptr && !last->loose.empty()) {
      pattern_ += R"((?:\D|\z))";  // Or 61 seconds would be 6, and trailing text.
    }
  }

  [[nodiscard]] Expr read(const Expr& text) const {
    const auto matched = prim::regex_group(text, pattern_, 0);
    const auto valid = prim::null_if(matched, "");
    const auto is_plain = [&](const Reading* each) {
      return each->slot > Slot::fraction || digits(valid, each->slot).is(prim::regex_group);
    };
    auto time = prim::read_wall_time(std::ranges::all_of(groups_, is_plain)
                                         ? prim::regex_replace(matched, pattern_, layout([&](Slot slot) {
                                                                 return formatted("${}", group_of(slot));
                                                               }))
                                         : layout([&](Slot slot) { return digits(valid, slot); }));
    if (!has(Slot::day_of_year)) return time;
    const auto moved = add_time(time, number(valid, Slot::day_of_year) - 1, Unit::day);
    return only_if(time_part(moved, Unit::year) == time_part(time, Unit::year), moved);
  }

 private:
  void add(const std::string& text) {
    for (const char c : text) {
      if (loose_ && (c == ' ' || c == '\t')) {
        if (!after_space_) pattern_ += R"(\s+)";
        after_space_ = true;
        continue;
      }
      pattern_ += escape_regex({&c, 1});
      after_space_ = false;
    }
  }

  // A number that another touches has its full width, since nothing else says where it ends.
  void add(const Reading& reading, bool touches_digit) {
    if (loose_ && !after_space_) pattern_ += R"(\s*)";
    after_space_ = false;
    auto pattern = std::string(reading.exact);
    if (loose_ && reading.loose.empty()) {
      pattern = formatted("(?i:{})", pattern);
    } else if (loose_ && !touches_digit) {
      pattern = reading.loose;
    }
    const bool captures = reading.slot < Slot::week && !has(reading.slot);
    pattern_ += formatted("({}{})", captures ? "" : "?:", pattern);
    if (captures) groups_.push_back(&reading);
    if (reading.field == TimeField::ordinal_day) pattern_ += "(?i:st|nd|rd|th)?";
  }

  [[nodiscard]] bool has(Slot slot) const { return group_of(slot) != 0; }

  [[nodiscard]] int group_of(Slot slot) const {
    const auto found = std::ranges::find(groups_, slot, &Reading::slot);
    return found == groups_.end() ? 0 : static_cast<int>(found - groups_.begin()) + 1;
  }

  [[nodiscard]] Expr part(const Expr& text, Slot slot) const {
    return prim::regex_group(text, pattern_, group_of(slot));
  }
  [[nodiscard]] Expr number(const Expr& text, Slot slot) const {
    return prim::try_cast.as(Kind::int32, part(text, slot));
  }

  // ISO 8601, though perhaps without padding. A day of the year is counted from January 1 afterwards.
  [[nodiscard]] Expr layout(const std::function<Expr(Slot)>& fill) const {
    static constexpr std::array<const char*, iso_slots> separators{"", "-", "-", " ", ":", ":", "."};
    static constexpr std::array<const char*, iso_slots> defaults{"1970", "01", "01", "00", "00", "00", ""};
    Exprs parts;
    for (std::size_t i = 0; i < (has(Slot::fraction) ? iso_slots : iso_slots - 1); ++i) {
      const auto slot = static_cast<Slot>(i);
      const bool counted = has(Slot::day_of_year) && (slot == Slot::month || slot == Slot::day);
      parts.insert(parts.end(), {separators.at(i), has(slot) && !counted ? fill(slot) : Expr(defaults.at(i))});
    }
    return concat(parts);
  }

  [[nodiscard]] Expr digits(const Expr& text, Slot slot) const {
    auto written = part(text, slot);
    switch ((*std::ranges::find(groups_, slot, &Reading::slot))->field) {
      case TimeField::short_year: return concat({loose_ ? if_else(written < "70", "20", "19") : "20", written});
      case TimeField::month_name:
      case TimeField::short_month_name: {
        const auto offset =
            prim::position("janfebmaraprmayjunjulaugsepoctnovdec", prim::lower(prim::substring(written, 1, 3)));
        return cast(quotient(offset + 2, 3), Kind::string);
      }
      case TimeField::blank_padded_day:
      case TimeField::blank_padded_hour: return prim::trim(written);
      case TimeField::hour_of_12:
      case TimeField::unpadded_hour_of_12: {
        const auto afternoon =
            has(Slot::meridiem) ? if_else(prim::upper(part(text, Slot::meridiem)) == "PM", 12, 0) : Expr(0);
        return cast((number(text, slot) % 12) + afternoon, Kind::string);
      }
      default: return written;
    }
  }

  bool loose_;
  std::string pattern_ = R"(^\s*)";
  bool after_space_ = true;
  std::vector<const Reading*> groups_;
};

}  // namespace

Expr write_time(const Expr& timestamp, const TimeFormat& format) {
  Exprs parts;
  Exprs run{timestamp};
  std::string text;
  const auto end_text = [&] {
    if (!text.empty()) run.emplace_back(std::exchange(text, {}));
  };
  for (const auto& piece : format) {
    if (const auto* more = std::get_if<std::string>(&piece)) {
      text += *more;
      continue;
    }
    end_text();
    if (const auto* field = std::get_if<TimeField>(&piece)) {
      run.emplace_back(static_cast<int>(*field));
    } else {
      append_run(parts, run);
      parts.push_back(std::get<Expr>(piece));
    }
  }
  end_text();
  append_run(parts, run);
  const bool keeps_null = std::ranges::any_of(parts, [](const Expr& part) { return part.is(prim::format_time); });
  return keeps_null ? concat(parts) : only_if(is_not_null(timestamp), concat(parts));
}

bool can_read(const TimePiece& piece, const TimeFormat& format) {
  const auto* reading = reading_of(piece);
  return reading != nullptr ? reading->slot != Slot::week || gives_date(format)
                            : std::holds_alternative<std::string>(piece);
}

Expr read_time(const Expr& text, const TimeFormat& format, Parsing parsing, const Expr& default_date) {
  if (gives_date(format)) return Matcher(format, parsing).read(text);
  if (default_date.empty() || !gives_only_time(format)) return Expr::null(Kind::timestamp);
  return prim::on_date(default_date, prim::time_of_day(Matcher(format, parsing).read(text)));
}

}  // namespace ppl2sql
