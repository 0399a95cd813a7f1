#include "analyze/functions/time_format.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "analyze/convert.h"
#include "analyze/functions/datetime.h"
#include "analyze/functions/week.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/literal_text.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/primitives/time.h"
#include "plan/primitives/time_format.h"

namespace ppl2sql::analyze {
namespace {

// The greatest magnitude in seconds. Numbers from `first_in_millis` on count milliseconds.
constexpr std::int64_t last_second = end_of_epoch - 1;
constexpr std::int64_t first_in_millis = 100'000'000'000;

// Both are kept, since in the hour that a change of offset repeats, the wall clock does not tell the epoch.
struct Instant {
  Expr timestamp;
  Expr epoch_micros;

  [[nodiscard]] Expr offset_minutes() const {
    return quotient(prim::wall_micros(timestamp) - epoch_micros, micros_per_minute);
  }
};

Expr signed_offset(const Expr& minutes, const Expr& digits) { return concat({if_else(minutes < 0, "-", "+"), digits}); }

Expr offset_text(const Expr& minutes, const char* separator) {
  const auto size = prim::abs(minutes);
  return signed_offset(minutes,
                       concat({prim::zero_padded(quotient(size, 60), 2), separator, prim::zero_padded(size % 60, 2)}));
}

Expr short_offset(const Instant& at) {
  const auto minutes = at.offset_minutes();
  return prim::substring(offset_text(minutes, ":"), 1, if_else(minutes % 60 == 0, 3, 6));
}

Expr offset_in_minutes(const Instant& at) {
  const auto minutes = at.offset_minutes();
  return signed_offset(minutes, cast(prim::abs(minutes), Kind::string));
}

// Engines do not agree on zones' abbreviations.
Expr zone_name(const Instant& at) {
  const auto minutes = at.offset_minutes();
  return if_else(minutes == 0, "UTC", concat({"UTC", offset_text(minutes, ":")}));
}

template <int digits>
Expr fraction(const Instant& at) {
  return prim::substring(write_time(at.timestamp, {TimeField::microsecond}), 1, digits);
}

// What follows a `%`, and its meaning: a field, a format that it is short for, or something computed.
struct Specifier {
  std::string_view names;
  std::variant<TimeField, std::string_view, Expr (*)(const Instant&)> meaning;
};
using Specifiers = std::vector<Specifier>;

const Specifiers& posix_specifiers() {
  static const Specifiers specifiers{
      {"Y", TimeField::year},
      {"y", TimeField::short_year},
      {"C", TimeField::century},
      {"m", TimeField::month},
      {"B", TimeField::month_name},
      {"b h", TimeField::short_month_name},
      {"d", TimeField::day},
      {"e", TimeField::blank_padded_day},
      {"j", TimeField::day_of_year},
      {"w", TimeField::weekday},
      {"u", TimeField::iso_weekday},
      {"A", TimeField::weekday_name},
      {"a", TimeField::short_weekday_name},
      {"G", TimeField::iso_year},
      {"g", TimeField::short_iso_year},
      {"V", TimeField::iso_week},
      {"U", TimeField::sunday_week},
      {"W", TimeField::monday_week},
      {"H", TimeField::hour},
      {"k", TimeField::blank_padded_hour},
      {"I", TimeField::hour_of_12},
      {"p", TimeField::meridiem},
      {"M", TimeField::minute},
      {"S", TimeField::second},
      {"Q 3N 0Q 1Q 2Q 3Q 4Q 5Q 7Q 8Q", TimeField::millisecond},
      {"f 6N 6Q", TimeField::microsecond},
      {"1N", fraction<1>},
      {"2N", fraction<2>},
      {"4N", fraction<4>},
      {"5N", fraction<5>},
      {"7N", "%f0"},
      {"8N", "%f00"},
      {"N 9N 9Q", "%f000"},
      {"F", "%Y-%m-%d"},
      {"D", "%m/%d/%y"},
      {"x", "%m/%d/%Y"},
      {"T X", "%H:%M:%S"},
      {"R", "%H:%M"},
      {"r", "%I:%M:%S %p"},
      {"c", "%a %b %d %T %Y"},
      {"+", "%a %b %d %T %Z %Y"},
      {"s", +[](const Instant& at) { return cast(floor_quotient(at.epoch_micros, micros_per_second), Kind::string); }},
      {"Z", zone_name},
      {"z", +[](const Instant& at) { return offset_text(at.offset_minutes(), ""); }},
      {":z", +[](const Instant& at) { return offset_text(at.offset_minutes(), ":"); }},
      {"::z", "%:z:00"},
      {":::z", short_offset},
      {"Ez", offset_in_minutes},
      {"n", "\n"},
      {"t", "\t"},
      {"%", "%"},
  };
  return specifiers;
}

const Specifiers& mysql_specifiers() {
  static const Specifiers specifiers{
      {"Y", TimeField::year},
      {"y", TimeField::short_year},
      {"m c", TimeField::month},
      {"M", TimeField::month_name},
      {"b", TimeField::short_month_name},
      {"d", TimeField::day},
      {"e", TimeField::unpadded_day},
      {"D", TimeField::ordinal_day},
      {"j", TimeField::day_of_year},
      {"w", TimeField::weekday},
      {"W", TimeField::weekday_name},
      {"a", TimeField::short_weekday_name},
      {"U", TimeField::sunday_week},
      {"u", TimeField::thursday_week},
      {"V", TimeField::sunday_year_week},
      {"v", TimeField::iso_week},
      {"X", TimeField::sunday_year},
      {"x", TimeField::iso_year},
      {"H", TimeField::hour},
      {"k", TimeField::unpadded_hour},
      {"h I", TimeField::hour_of_12},
      {"l", TimeField::unpadded_hour_of_12},
      {"p", TimeField::meridiem},
      {"i", TimeField::minute},
      {"S s", TimeField::second},
      {"f", TimeField::microsecond},
      {"T", "%H:%i:%s"},
      {"r", "%h:%i:%s %p"},
      {"%", "%"},
  };
  return specifiers;
}

// Gets each piece, with the specifier as it was written.
using Take = std::function<void(TimePiece piece, std::string_view written)>;

// The specifier that the text starts with, if any, and its length.
std::pair<const Specifier*, std::size_t> specifier_at(std::string_view text, const Specifiers& specifiers) {
  if (!text.starts_with('%')) return {};
  for (const auto& specifier : specifiers) {
    for (const auto name : split(specifier.names, ' ')) {
      if (text.substr(1).starts_with(name)) return {&specifier, name.size() + 1};
    }
  }
  return {};
}

// Whatever is not a specifier is text. Only a format that is written to has an instant.
void read_format(std::string_view format, const Specifiers& specifiers, const Instant* at, const Take& take) {
  while (!format.empty()) {
    const auto [found, length] = specifier_at(format, specifiers);
    const auto written = format.substr(0, found != nullptr ? length : format.find('%', 1));
    format.remove_prefix(written.size());
    if (found == nullptr) {
      take(std::string(written), written);
    } else if (const auto* field = std::get_if<TimeField>(&found->meaning)) {
      take(*field, written);
    } else if (const auto* longer = std::get_if<std::string_view>(&found->meaning)) {
      read_format(*longer, specifiers, at, take);
    } else {
      take(at != nullptr ? std::get<Expr (*)(const Instant&)>(found->meaning)(*at) : Expr(), written);
    }
  }
}

// Saved queries have Java patterns such as `yyyy-MM-dd`, which both OpenSearch and PPL-on-Spark honour.
std::string from_java_pattern(std::string_view format) {
  const auto has = [&](std::string_view part) { return format.find(part) != std::string_view::npos; };
  if (has("%") || !(has("yy") || has("MM") || has("HH"))) return std::string(format);
  static const auto runs = split("yyyy yy MMMM MMM MM dd d EEEE EEE HH H hh h mm ss a", ' ');
  static const auto specifiers = split("%Y %y %M %b %m %d %e %W %a %H %k %h %l %i %s %p", ' ');
  std::string rewritten;
  for (bool quoted = false; !format.empty();) {
    const auto run = format.substr(0, format.find_first_not_of(format.front()));
    format.remove_prefix(run.size());
    const auto known = static_cast<std::size_t>(std::ranges::find(runs, run) - runs.begin());
    if (run == "'") {
      quoted = !quoted;
    } else if (quoted || !is_letter(run.front()) || run == "T") {
      rewritten += run;
    } else if (known < runs.size()) {
      rewritten += specifiers[known];
    } else {
      fail(Code::unsupported, {}, formatted("the pattern letters '{}' are not supported", run),
           "use specifiers such as %Y-%m-%d");
    }
  }
  return rewritten;
}

// Where any other character follows a `%`, it stands for itself.
void read_mysql_format(std::string_view format, const Take& take) {
  read_format(from_java_pattern(format), mysql_specifiers(), nullptr, [&](TimePiece piece, std::string_view written) {
    const bool escaped = std::holds_alternative<std::string>(piece) && written.size() > 1 && written.starts_with('%');
    take(escaped ? std::string(written.substr(1)) : std::move(piece), written);
  });
}

// The pieces that `read` gives, all of which must be fit to read a time by.
TimeFormat readable(const std::function<void(const Take&)>& read) {
  TimeFormat pieces;
  read([&](TimePiece piece, auto) { pieces.push_back(std::move(piece)); });
  read([&](const TimePiece& piece, std::string_view written) {
    if (!can_read(piece, pieces)) fail(Code::unsupported, {}, formatted("a time cannot be read by '{}'", written));
  });
  return pieces;
}

// Whether the number's magnitude is within both bounds. `abs` would overflow on the least bigint.
Expr has_size(const Expr& number, std::int64_t least, std::int64_t most) {
  if (const auto constant = literal_number(number)) {
    return std::abs(*constant) >= static_cast<double>(least) && std::abs(*constant) <= static_cast<double>(most);
  }
  if (number.type().is_integer() && !number.is(Kind::int64)) return least == 0;
  const auto between = [&](std::int64_t low, std::int64_t high) { return number >= low && number <= high; };
  return least == 0 ? between(-most, most) : between(least, most) || between(-most, -least);
}

Expr epoch_micros_of(const Expr& number) {
  const auto times = [&](std::int64_t unit) {
    if (number.type().is_integer()) return to_bigint(number) * unit;
    return to_bigint(prim::floor((cast(number, Kind::float64) * unit) + 0.5));
  };
  return choose({{has_size(number, 0, last_second), times(micros_per_second)},
                 {has_size(number, first_in_millis, last_second * 1000), times(micros_per_milli)}});
}

Instant instant_of(const Expr& value, const Context& context) {
  if (value.is(Kind::unknown)) fail_untyped(value, "whether it is a time or a count of seconds", context);
  if (value.type().is_temporal()) {
    const auto timestamp = convert(value, Kind::timestamp, context);
    return {timestamp, prim::epoch_micros(timestamp)};
  }
  const auto micros = epoch_micros_of(to_number(value));
  return {prim::from_epoch_micros(micros), micros};
}

// A timestamp that has the argument's time of day.
Expr clock_of(const Expr& value, const Context& context) {
  const auto dated = [](const Expr& time) { return prim::on_date(cast(timestamp_literal(0), Kind::date), time); };
  if (value.is(Kind::unknown)) return value.with_type(Kind::timestamp);
  if (value.type().is_string() && !value.is_literal()) {
    return coalesce({prim::parse_timestamp(value), dated(prim::parse_time(value))});
  }
  const auto moment = value.text() != nullptr ? parse_moment(*value.text()) : std::nullopt;
  if (value.is(Kind::time) || (moment && !moment->day)) return dated(convert(value, Kind::time, context));
  return convert(value, Kind::timestamp, context);
}

Expr time_format(const Call& call) {
  const auto clock = located(call.syntax.args[0].span, [&] { return clock_of(call[0], call.context()); });
  if (call[1].is_null_literal()) return Expr::null(Kind::string);
  TimeFormat pieces;
  read_mysql_format(call.constant_text(1), [&](TimePiece piece, std::string_view written) {
    const auto* field = std::get_if<TimeField>(&piece);
    if (field == nullptr || *field >= TimeField::hour) {
      pieces.push_back(std::move(piece));
    } else if (is_one_of(written, "%Y %y %m %d %c %e")) {
      pieces.emplace_back(std::string(written == "%Y" ? 4 : is_one_of(written, "%c %e") ? 1 : 2, '0'));
    } else {
      call.fail_at(1, Code::invalid_argument, formatted("a time of day has no '{}'", written), "use date_format");
    }
  });
  return write_time(clock, pieces);
}

Expr str_to_date(const Call& call) {
  if (call[1].is_null_literal()) return Expr::null(Kind::timestamp);
  const auto format = located(call.syntax.args[1].span, [&] {
    return readable([&](const Take& take) { read_mysql_format(call.constant_text(1), take); });
  });
  return read_time(call[0], format, Parsing::loose, cast(call.context().now, Kind::date));
}

Expr get_format(const Call& call) {
  struct Standard {
    const char* name;
    std::array<const char*, 3> formats;
  };
  static constexpr auto standards = std::to_array<Standard>({
      {"usa", {"%m.%d.%Y", "%h:%i:%s %p", "%Y-%m-%d %H.%i.%s"}},
      {"eur", {"%d.%m.%Y", "%H.%i.%s", "%Y-%m-%d %H.%i.%s"}},
      {"iso", {"%Y-%m-%d", "%H:%i:%s", "%Y-%m-%d %H:%i:%s"}},
      {"jis", {"%Y-%m-%d", "%H:%i:%s", "%Y-%m-%d %H:%i:%s"}},
      {"internal", {"%Y%m%d", "%H%i%s", "%Y%m%d%H%i%s"}},
  });
  const auto kind = to_lower(call.syntax.args[0].text);
  if (!call.syntax.args[0].args.empty() || !is_one_of(kind, "date time timestamp datetime")) {
    call.fail_at(0, Code::invalid_argument, "expected date, time or timestamp");
  }
  const auto* constant = call[1].text();
  std::vector<Branch> branches;
  for (const auto& [name, formats] : standards) {
    branches.push_back({constant != nullptr ? Expr(equal_ignoring_case(*constant, name)) : prim::lower(call[1]) == name,
                        formats.at(kind == "date"   ? 0
                                   : kind == "time" ? 1
                                                    : 2)});
  }
  return choose(branches, Expr::null(Kind::string));
}

}  // namespace

Expr posix_time_text(const Expr& value, std::string_view format, const Context& context) {
  const auto at = instant_of(value, context);
  TimeFormat pieces;
  read_format(format, posix_specifiers(), &at, [&](TimePiece piece, auto) { pieces.push_back(std::move(piece)); });
  return write_time(at.timestamp, pieces);
}

Expr read_posix_time(const Expr& text, std::string_view format) {
  return read_time(text, readable([&](const Take& take) { read_format(format, posix_specifiers(), nullptr, take); }),
                   Parsing::exact);
}

Expr date_format_of(const Expr& timestamp, const Call& call, std::size_t format_index) {
  if (call[format_index].is_null_literal()) return Expr::null(Kind::string);
  TimeFormat pieces;
  read_mysql_format(call.constant_text(format_index),
                    [&](TimePiece piece, auto) { pieces.push_back(std::move(piece)); });
  return write_time(timestamp, pieces);
}

FunctionFamily time_format_functions() {
  return {
      "Formatting and parsing times",
      {
          {"strftime", "any string", "A time, or epoch seconds, as text in a POSIX format.",
           [](const Call& call) {
             if (call[1].is_null_literal()) return Expr::null(Kind::string);
             return posix_time_text(call[0], call.constant_text(1), call.context());
           }},
          {"date_format", "timestamp string", "A date and time as text in a MySQL format.",
           [](const Call& call) { return date_format_of(call[0], call, 1); }},
          {"time_format", "any string", "A time of day as text in a MySQL format.", time_format},
          {"str_to_date", "string string", "The timestamp that text spells in a MySQL format, or null.", str_to_date},
          {"get_format", "syntax string", "The usa, eur, iso, jis or internal format of a date, time or timestamp.",
           get_format},
          {"week week_of_year", "timestamp integer?", "The week of the year, in a mode from 0 to 7.", week},
          {"yearweek", "timestamp integer?", "The week's year times 100, plus the week.", year_week},
      }};
}

}  // namespace ppl2sql::analyze
