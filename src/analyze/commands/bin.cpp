#include <algorithm>
#include <cmath>

#include "analyze/commands/command.h"
#include "analyze/convert.h"
#include "analyze/grouping.h"
#include "analyze/literals.h"
#include "analyze/relative_time.h"
#include "analyze/settings.h"
#include "analyze/time_grid.h"
#include "analyze/windows.h"
#include "core/calendar.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/literal_text.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {
namespace {

using Syntax = ast::Expr::Kind;

constexpr int most_bins = 50'000;
// What is this near a whole number counts as one.
constexpr double tolerance = 1e-10;

std::int64_t bin_count(const Settings& settings) { return settings.integer("bins", 0, 2, most_bins); }

double number_of(const ast::Expr& syntax) {
  const auto number = syntax.is(Syntax::number) ? parse_number<double>(syntax.text) : std::nullopt;
  if (!number) fail(Code::invalid_argument, syntax.span, "expected a number");
  return *number;
}

// Labels.

Expr whole_text(const Expr& number) {
  return to_text(number.type().is_integer() ? number : prim::to_integer.as(Kind::int64, number));
}

// Rounded half up, with a decimal for each zero of the scale.
Expr fixed_point_text(const Expr& number, const Expr& scale) {
  const auto units = prim::to_integer.as(Kind::int64, (prim::abs(number) * scale) + (0.5 + tolerance));
  return concat({if_else(number < 0, "-", ""), to_text(quotient(units, scale)), ".",
                 prim::substring(to_text((units % scale) + scale), 2)});
}

template <typename Text>
Expr label(const Expr& low, const Expr& high, Text text) {
  return concat({text(low), "-", text(high)});
}

Expr fixed_point_label(const Expr& low, const Expr& width, const Expr& scale) {
  return label(low, low + width, [&](const Expr& bound) { return fixed_point_text(bound, scale); });
}

// The bound is a column of its own, so that rows can be grouped by it before the text is made.
Expr lower_bound(const Expr& number, const Expr& width, Relation& rows) {
  return rows.helper("low", round_down(number, width));
}

// Numbers.

// Not every engine gets negative powers of ten right to the last digit.
Expr raised(double base, const Expr& exponent) {
  const auto size = prim::power(base, prim::abs(exponent));
  return if_else(exponent < 0, prim::divide(1, size), size);
}

// From a span such as `log10` or `1.5log2`.
Expr bin_logarithms(const Expr& number, const ast::Expr& span, Relation& rows) {
  const auto text = to_lower(span.text);
  const auto at = text.find("log");
  const auto factor = at == 0 ? 1 : parse_number<double>(text.substr(0, at)).value_or(0);
  const auto base = parse_number<double>(text.substr(at + 3)).value_or(0);
  if (factor <= 0 || base <= 1 || !std::isfinite(factor * base))
    fail(Code::invalid_argument, span.span, "a log span needs a coefficient above 0 and a base above 1, as in 2log10");
  const auto bound = [&](const Expr& exponent) {
    return factor == 1 ? raised(base, exponent) : raised(base, exponent) * factor;
  };
  // A logarithm may fall just short at an exact power, so the nearest bound is compared with the number instead.
  const auto positive = only_if(number > 0, number / factor);
  const auto nearest = rows.helper("nearest", prim::floor((prim::log10(positive) / std::log10(base)) + 0.5));
  const auto exponent = rows.helper("exponent", if_else(number < bound(nearest), nearest - 1, nearest));
  const auto invalid = rows.helper("invalid", number <= 0);
  return if_else(invalid, "Invalid", label(bound(exponent), bound(exponent + 1), to_text));
}

Expr bin_by_span(const Expr& number, const ast::Expr& span, Relation& rows) {
  if (to_lower(span.text).find("log") != std::string::npos) return bin_logarithms(number, span, rows);
  // A unit of time is ignored.
  const auto digits = span.text.substr(0, span.text.find_first_not_of("0123456789"));
  const auto width = number_of(period_of(span) ? ast::Expr{Syntax::number, digits, span.span} : span);
  if (width < 0) fail(Code::invalid_argument, span.span, "a span cannot be negative");
  if (width == 0) return Expr::null(Kind::string);
  if (width != std::floor(width)) {
    const int scale = width >= 1 ? 10 : width >= 0.1 ? 100 : width >= 0.01 ? 1'000 : 10'000;
    return fixed_point_label(lower_bound(number, width, rows), width, scale);
  }
  const bool exact = number.type().is_integer() && width <= INT32_MAX;
  const auto step = exact ? Expr(static_cast<int>(width)) : Expr(width);
  const auto low = lower_bound(exact ? to_bigint(number) : number, step, rows);
  return label(low, low + step, whole_text);
}

// A power of ten, by the first of the options that is given. Null if all the numbers are equal.
Expr fitted_width(const Settings& settings, Expr least, Expr greatest, Relation& rows) {
  const auto* minspan = settings.find("minspan");
  const auto bins = minspan == nullptr ? bin_count(settings) : 0;
  const auto* start = minspan == nullptr && bins == 0 ? settings.find("start") : nullptr;
  const auto* end = minspan == nullptr && bins == 0 ? settings.find("end") : nullptr;
  if (start != nullptr) least = prim::least(least, number_of(*start));
  if (end != nullptr) greatest = prim::greatest(greatest, number_of(*end));
  const auto range = rows.helper("spread", prim::null_if(greatest - least, 0));
  const auto power_of_ten = [&](const Expr& exponent) {
    return rows.helper("step", raised(10, rows.helper("exponent", exponent)));
  };

  if (bins != 0) {
    const auto width = power_of_ten(prim::ceil(prim::log10(range / static_cast<double>(bins))));
    const auto needed = prim::ceil(range / width) + if_else(round_down(greatest, width) == greatest, 1, 0);
    return if_else(needed > bins, width * 10, width);
  }
  if (start != nullptr || end != nullptr) return power_of_ten(prim::ceil(prim::log10(range) - tolerance) - 1);
  auto width = power_of_ten(prim::floor(prim::log10(range)));
  if (minspan == nullptr) return width;
  const auto smallest = number_of(*minspan);
  if (smallest < 0) fail(Code::invalid_argument, minspan->span, "minspan cannot be negative");
  if (smallest == 0) return Expr::null(Kind::float64);
  return if_else(width < smallest, std::pow(10, std::ceil(std::log10(smallest))), width);
}

Expr bin_numbers(const Expr& number, const Settings& settings, Relation& rows) {
  if (const auto* span = settings.find("span")) return bin_by_span(number, *span, rows);
  // Engines may know a stored column's extremes without reading it.
  std::vector<Named> extremes{{"lowest", prim::min(number)}, {"highest", prim::max(number)}};
  Expr width;
  summarize(rows, {}, extremes, [&](Relation& groups) {
    width = groups.helper("width", fitted_width(settings, cast(extremes[0].value, Kind::float64),
                                                cast(extremes[1].value, Kind::float64), groups));
  });
  const auto low = lower_bound(number, width, rows);
  const bool has_mode = std::ranges::any_of(split("minspan bins start end", ' '),
                                            [&](std::string_view name) { return settings.find(name) != nullptr; });
  const auto scale = choose({{width >= 0.1, 100}, {width >= 0.01, 1'000}}, 10'000);
  return if_else(width >= 1, label(low, low + width, has_mode ? whole_text : to_text),
                 fixed_point_label(low, width, scale));
}

// Times.

// A time at which some bucket starts.
Expr alignment(const ast::Expr& written, const Expr& time, Relation& rows) {
  auto text = written.text;
  if (const auto word = to_lower(text); is_one_of(word, "earliest latest")) {
    std::vector<Named> extreme{{word, (word == "earliest" ? prim::min : prim::max)(time)}};
    summarize(rows, {}, extreme);
    return extreme[0].value;
  }
  if (parse_number<std::int64_t>(text)) {
    const auto second = integer_of({Syntax::number, text, written.span}, -latest_epoch_second, latest_epoch_second);
    return prim::from_epoch_micros(to_bigint(second * micros_per_second));
  }
  if (text.starts_with("@d") && is_digit(text.back())) text += 'h';
  return located(written.span, [&] { return relative_time(text, rows.context()); });
}

Expr bin_times_by_span(const Expr& value, ast::Expr span, const ast::Expr* aligned, Relation& rows) {
  if (span.is(Syntax::number)) span = {Syntax::word, span.text + "h", span.span};
  const auto period = *period_of(span);
  if (period.unit < Unit::second && micros_per_second % period.micros() != 0)
    fail(Code::invalid_argument, span.span, "a span in parts of a second must divide a second evenly");
  if (value.is(Kind::time)) return bucket(value, span, rows.context());
  const auto time = cast(value, Kind::timestamp);
  if (period.is_calendar())
    return prim::substring(to_text(rows.helper("month", cast(floor_time(time, period), Kind::date))), 1, 7);
  if (aligned == nullptr || period.unit > Unit::hour) return floor_time(time, period);
  const auto micros = prim::wall_micros(time);
  const auto origin = prim::wall_micros(alignment(*aligned, time, rows));
  return prim::from_wall_micros(micros - modulo(micros - origin, period.micros()));
}

Expr bin_times(const Expr& value, const Settings& settings, Relation& rows) {
  if (const auto* span = settings.find("span"))
    return bin_times_by_span(value, *span, settings.find("aligntime"), rows);
  const auto bins = bin_count(settings);
  for (const auto name : split(bins == 0 ? "minspan start end" : "minspan", ' ')) {
    if (const auto* option = settings.find(name))
      fail(Code::invalid_argument, option->span, formatted("{} is for numbers", name), "give a time span or bins");
  }
  if (bins == 0) return bin_times_by_span(value, {Syntax::word, "1h"}, nullptr, rows);
  const auto time = convert(value, Kind::timestamp, rows.context());
  rows.filter(is_not_null(time));
  const auto grid = TimeGrid::fitting(bins, time, rows, TimeGrid::Origin::first_time);
  grid.attach(rows);
  return grid.floor(time);
}

// Sets a field to the bucket of its value: a label for a number or a month, and else the time at which it starts.
void bin(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "span minspan bins start end aligntime");
  const auto& item = command.items.front();
  const auto field = rows.scope.resolve(item.value);
  const auto* span = settings.find("span");
  // With no type to go by, a unit says that it is a time.
  const bool has_unit = span != nullptr && span->is(Syntax::word) && span->text.find("log") == std::string::npos;
  const bool is_time = field.value.is(Kind::unknown) && (field.is_time || has_unit);
  const auto value = is_time ? field.value.with_type(Kind::timestamp) : field.value;
  rows.set(item.alias ? item.alias->text : field.name,
           value.type().is_temporal()
               ? bin_times(value, settings, rows)
               : bin_numbers(located(item.value.span, [&] { return to_number(value); }), settings, rows));
}

}  // namespace

Commands bin_commands() { return {{"bin", bin, "binned"}}; }

}  // namespace ppl2sql::analyze
