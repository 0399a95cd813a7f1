// Moving a reading of the clock from one zone to another. Bad text gives null here, even if it is constant.

#include "analyze/functions/datetime.h"
#include "core/format.h"
#include "core/zones.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/clock.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {
namespace {

// -13:59 and +14:00.
constexpr std::int64_t westmost_offset = -50'340;
constexpr std::int64_t eastmost_offset = 50'400;
constexpr int widest_offset_hours = 18;
// Of `YYYY-MM-DD hh:mm:ss`.
constexpr int seconds_width = 19;

// A name and 0, or `UTC` and seconds east. The seconds are null if it is no zone.
struct Zone {
  Expr name = "UTC";
  Expr seconds = 0;
};

Zone fixed_zone(const Expr& seconds) { return {.seconds = bounded(seconds, westmost_offset, eastmost_offset)}; }

// As `parse_zone_offset`, for a column.
Expr read_offset(const Expr& text) {
  const auto field = [&](const char* pattern) {
    return coalesce({prim::try_cast.as(Kind::int32, prim::regex_group(text, pattern, 1)), 0});
  };
  const auto size = (field(R"((\d\d?))") * 3600) + (field(R"(\d\d:?(\d\d))") * 60) + field(R"(:\d\d:(\d\d))");
  return only_if(
      prim::regex_find(text, R"(^(?:Z|UTC|GMT|(?:UTC|GMT)?[+-](?:\d\d?|\d\d[0-5]\d|\d\d(?::[0-5]\d){1,2}))\z)"),
      size * if_else(prim::position(text, "-") > 0, -1, 1));
}

Zone zone_of(const Expr& text) {
  if (text.is_literal()) {
    if (text.text() != nullptr && is_zone_name(*text.text())) return {.name = text};
    const auto seconds = text.text() != nullptr ? parse_zone_offset(*text.text()) : std::nullopt;
    return fixed_zone(seconds ? Expr(*seconds) : Expr::null());
  }
  Exprs list{text};
  list.insert(list.end(), zone_names().begin(), zone_names().end());
  const auto is_named = prim::in_list.of(std::move(list));
  return {if_else(is_named, text, "UTC"), if_else(is_named, 0, fixed_zone(read_offset(text)).seconds)};
}

Expr minus(const Expr& left, const Expr& right) {
  if (left.integer() != nullptr && right.integer() != nullptr) return *left.integer() - *right.integer();
  return same(left, 0) ? prim::negate(right) : left - right;
}

Expr move_between(const Expr& time, const Zone& from, const Zone& to) {
  if (time.is_null_literal() || from.seconds.is_null_literal() || to.seconds.is_null_literal())
    return Expr::null(Kind::timestamp);
  if (same(from.name, "UTC") && same(to.name, "UTC"))
    return shift_time(time, minus(to.seconds, from.seconds), Unit::second);
  const auto start = shift_time(time, minus(0, from.seconds), Unit::second);
  return shift_time(prim::change_zone(start, from.name, to.name), to.seconds, Unit::second);
}

// Constant text with a date, a blank, and a time that has its seconds.
std::optional<Moment> full_moment(const Expr& text) {
  const auto moment = text.text() != nullptr ? parse_moment(*text.text()) : std::nullopt;
  const bool full = moment && moment->day && moment->resolution <= micros_per_second && text.text()->at(10) == ' ';
  return full ? moment : std::nullopt;
}

// The same in a column, with a pattern for the rest of the time and one for what may follow it.
Expr read_full_time(const Expr& text, std::string_view fraction, std::string_view rest) {
  const auto pattern = formatted(R"(^(\d{{4}}-\d\d-\d\d {}:[0-5]\d{}){}\z)", hour_and_minute_pattern, fraction, rest);
  return prim::read_wall_time(prim::regex_group(text, pattern, 1));
}

Expr time_to_convert(const Call& call) {
  if (!call[0].type().is_string()) return temporal_argument(call, 0, Kind::timestamp);
  if (!call[0].is_literal()) return read_full_time(call[0], R"((?:\.\d{1,9})?)", "");
  const auto moment = full_moment(call[0]);
  return moment && !moment->offset ? timestamp_literal(moment->micros()) : Expr::null(Kind::timestamp);
}

struct Reading {
  Expr time;
  Zone zone;
};

Reading time_with_offset(const Call& call) {
  const auto& text = call[0];
  if (!text.type().is_string()) return {temporal_argument(call, 0, Kind::timestamp)};
  if (!text.is_literal()) {
    const auto offset = prim::substring(text, seconds_width + 1);
    return {read_full_time(text, "", R"((?:[+-](?:(?:0\d|1[0-7]):[0-5]\d|18:00))?)"),
            fixed_zone(if_else(prim::length(offset) == 0, 0, read_offset(offset)))};
  }
  const auto moment = full_moment(text);
  const auto offset = moment ? moment->offset.value_or(0) : 0;
  if (!moment || moment->resolution != micros_per_second || text.text()->ends_with('Z') ||
      std::abs(offset) > widest_offset_hours * micros_per_hour) {
    return {Expr::null(Kind::timestamp)};
  }
  return {timestamp_literal(moment->micros() + offset), fixed_zone(offset / micros_per_second)};
}

Expr datetime(const Call& call) {
  const auto [time, zone] = time_with_offset(call);
  return call.size() == 1 ? time : move_between(time, zone, zone_of(call[1]));
}

}  // namespace

std::vector<Function> time_zone_functions() {
  return {
      {"convert_tz", "any string string",
       "A timestamp moved from one zone to another, each an offset such as `+05:30` or an IANA name; null for bad "
       "text.",
       [](const Call& call) { return move_between(time_to_convert(call), zone_of(call[1]), zone_of(call[2])); }},
      {"datetime", "any string?",
       "Reads `YYYY-MM-DD hh:mm:ss[±hh:mm]`, else null. Given a zone, moves it there from its offset, or from UTC.",
       datetime},
      {"current_timezone", "", "The name of the engine's time zone.", [](const Call&) { return prim::zone_name(); }},
  };
}

}  // namespace ppl2sql::analyze
