#include "plan/primitives/time_format.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "core/format.h"
#include "core/strings.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"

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
enum class Slot : std::uint8_t { year, month, day, hour, minute, second, fraction, meridiem, ignored };
constexpr std::size_t iso_slots = 7;

// The engine checks the date, but would take an hour of 24.
struct Reading {
  TimeField field;
  Slot slot;
  std::string_view pattern;
  /// Turns what it matched into ISO 8601's digits; null if it is that already.
  Expr (*to_digits)(const Expr& text) = nullptr;
};

Expr month_digits(const Expr& name) {
  const auto offset = prim::position("JanFebMarAprMayJunJulAugSepOctNovDec", prim::substring(name, 1, 3));
  return prim::zero_padded(quotient(offset + 2, 3), 2);
}

Expr without_blank(const Expr& digits) { return prim::replace(digits, " ", "0"); }

constexpr auto readings = std::to_array<Reading>({
    {TimeField::year, Slot::year, R"(\d{4})"},
    {TimeField::short_year, Slot::year, R"(\d\d)", [](const Expr& digits) { return concat({"20", digits}); }},
    {TimeField::month, Slot::month, R"(\d\d)"},
    {TimeField::month_name, Slot::month,
     "January|February|March|April|May|June|July|August|September|October|November|December", month_digits},
    {TimeField::short_month_name, Slot::month, "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec", month_digits},
    {TimeField::day, Slot::day, R"(\d\d)"},
    {TimeField::blank_padded_day, Slot::day, R"([ \d]\d)", without_blank},
    {TimeField::weekday_name, Slot::ignored, "(?:Sun|Mon|Tues|Wednes|Thurs|Fri|Satur)day"},
    {TimeField::short_weekday_name, Slot::ignored, "Sun|Mon|Tue|Wed|Thu|Fri|Sat"},
    {TimeField::hour, Slot::hour, R"([01]\d|2[0-3])"},
    {TimeField::blank_padded_hour, Slot::hour, R"([ 01]\d|2[0-3])", without_blank},
    {TimeField::hour_of_12, Slot::hour, "0[1-9]|1[0-2]"},
    {TimeField::meridiem, Slot::meridiem, "AM|PM"},
    {TimeField::minute, Slot::minute, R"([0-5]\d)"},
    {TimeField::second, Slot::second, R"([0-5]\d)"},
    {TimeField::millisecond, Slot::fraction, R"(\d{3})"},
    {TimeField::microsecond, Slot::fraction, R"(\d{6})"},
});

const Reading* reading_of(const TimePiece& piece) {
  const auto* field = std::get_if<TimeField>(&piece);
  if (field == nullptr) return nullptr;
  const auto* found = std::ranges::find(readings, *field, &Reading::field);
  return found == readings.end() ? nullptr : found;
}

// A format as a regular expression, with a group for the first field of each slot.
class Matcher {
 public:
  explicit Matcher(const TimeFormat& format) {
    for (const auto& piece : format) {
      if (const auto* reading = reading_of(piece)) {
        add(*reading);
        continue;
      }
      for (const char c : std::get<std::string>(piece)) {
        if (std::string_view(R"(\^$.|?*+()[]{})").find(c) != std::string_view::npos) pattern_ += '\\';
        pattern_ += c;
      }
    }
    pattern_ = formatted(R"(^\s*{}\s*$)", pattern_);
  }

  [[nodiscard]] bool has(Slot slot) const { return group_of(slot) != 0; }

  /// The text as ISO 8601; null or `''` if it does not match.
  [[nodiscard]] Expr to_iso(const Expr& text) const {
    const auto matched = prim::regex_group(text, pattern_, 0);
    const auto converts = [](const Reading* each) {
      return each->to_digits != nullptr || each->field == TimeField::hour_of_12;
    };
    if (std::ranges::none_of(groups_, converts)) {
      return prim::regex_replace(matched, pattern_,
                                 layout([&](Slot slot) { return formatted("${}", group_of(slot)); }));
    }
    const auto valid = prim::null_if(matched, "");
    return layout([&](Slot slot) { return digits(valid, slot); });
  }

 private:
  void add(const Reading& reading) {
    const bool captures = reading.slot != Slot::ignored && !has(reading.slot);
    pattern_ += formatted("({}{})", captures ? "" : "?:", reading.pattern);
    if (captures) groups_.push_back(&reading);
  }

  [[nodiscard]] int group_of(Slot slot) const {
    const auto found = std::ranges::find(groups_, slot, &Reading::slot);
    return found == groups_.end() ? 0 : static_cast<int>(found - groups_.begin()) + 1;
  }

  [[nodiscard]] Expr layout(const std::function<Expr(Slot)>& fill) const {
    static constexpr std::array<const char*, iso_slots> separators{"", "-", "-", " ", ":", ":", "."};
    Exprs parts;
    for (std::size_t i = 0; i < (has(Slot::fraction) ? iso_slots : iso_slots - 1); ++i) {
      const auto slot = static_cast<Slot>(i);
      parts.insert(parts.end(), {separators.at(i), has(slot) ? fill(slot) : Expr("00")});
    }
    return concat(parts);
  }

  [[nodiscard]] Expr digits(const Expr& text, Slot slot) const {
    const auto part = [&](Slot which) { return prim::regex_group(text, pattern_, group_of(which)); };
    const auto& reading = **std::ranges::find(groups_, slot, &Reading::slot);
    if (reading.field != TimeField::hour_of_12) {
      return reading.to_digits != nullptr ? reading.to_digits(part(slot)) : part(slot);
    }
    const auto afternoon = has(Slot::meridiem) ? if_else(part(Slot::meridiem) == "PM", 12, 0) : Expr(0);
    return prim::zero_padded((prim::try_cast.as(Kind::int32, part(slot)) % 12) + afternoon, 2);
  }

  std::string pattern_;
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

bool can_read(const TimePiece& piece) {
  return std::holds_alternative<std::string>(piece) || reading_of(piece) != nullptr;
}

Expr read_time(const Expr& text, const TimeFormat& format) {
  const Matcher matcher(format);
  const bool has_date = matcher.has(Slot::year) && matcher.has(Slot::month) && matcher.has(Slot::day);
  return has_date ? prim::read_timestamp(matcher.to_iso(text)) : Expr::null(Kind::timestamp);
}

}  // namespace ppl2sql
