#include "analyze/literals.h"

#include <array>
#include <cmath>

#include "core/error.h"
#include "core/strings.h"

namespace ppl2sql::analyze {
namespace {

using Syntax = ast::Expr::Kind;

constexpr int most_decimal_digits = 38;
// Spans stay well inside 64 bits of microseconds, and 32 bits of months.
constexpr std::int64_t longest_span_days = 3'660'000;

std::optional<Expr> decimal_literal(std::string_view text) {
  const bool negative = text.starts_with('-');
  auto digits = text.substr(negative || text.starts_with('+') ? 1 : 0);
  digits.remove_prefix(digits.find_first_not_of('0'));
  const auto whole = static_cast<int>(digits.find('.'));
  const auto scale = static_cast<int>(digits.size()) - whole - 1;
  if (scale == 0 || whole + scale > most_decimal_digits) return std::nullopt;
  return Expr::literal(Type::decimal(whole + scale, scale),
                       formatted("{}{}{}", negative ? "-" : "", whole == 0 ? "0" : "", digits));
}

}  // namespace

std::optional<Expr> number_literal(std::string_view text) {
  if (const auto integer = parse_number<std::int64_t>(text)) return Expr(*integer);
  const bool is_float = text.ends_with('f');
  const bool suffixed = is_float || text.ends_with('d');
  if (suffixed) text.remove_suffix(1);
  const auto number = parse_number<double>(text);
  if (!number || !std::isfinite(is_float ? static_cast<float>(*number) : *number)) return std::nullopt;
  if (is_float) return Expr::literal(Kind::float32, static_cast<float>(*number));
  if (suffixed || text.find_first_of("eE") != std::string_view::npos) return Expr(*number);
  if (text.find('.') == std::string_view::npos) return std::nullopt;
  return decimal_literal(text).value_or(Expr(*number));
}

Expr literal_of(const ast::Expr& syntax) {
  switch (syntax.kind) {
    case Syntax::string: return syntax.text;
    case Syntax::boolean: return syntax.text == "true";
    case Syntax::number:
      if (auto number = number_literal(syntax.text)) return *number;
      fail(Code::invalid_argument, syntax.span, "this number is too large");
    case Syntax::word:
      fail(Code::syntax, syntax.span, formatted("'{}' is neither a number nor a name", syntax.text),
           "a name that starts with a digit needs backticks");
    default: fail(Code::syntax, syntax.span, "expected a string, a number, true or false");
  }
}

std::int64_t integer_of(const ast::Expr& syntax, std::int64_t least, std::int64_t most) {
  const auto value = syntax.is(Syntax::number) ? parse_number<std::int64_t>(syntax.text) : std::nullopt;
  if (!value || *value < least || *value > most) {
    fail(Code::invalid_argument, syntax.span,
         value ? formatted("expected a whole number from {} to {}", least, most) : "expected a whole number");
  }
  return *value;
}

const std::string& string_of(const ast::Expr& syntax) {
  if (!syntax.is(Syntax::string)) fail(Code::invalid_argument, syntax.span, "expected a string in quotes");
  return syntax.text;
}

bool boolean_of(const ast::Expr& syntax) {
  const auto word = to_lower(syntax.text);
  if (syntax.is(Syntax::call) || !is_one_of(word, "true false t f"))
    fail(Code::invalid_argument, syntax.span, "expected true or false");
  return word.front() == 't';
}

std::string_view unit_spellings(Unit unit) {
  // In the order of Unit.
  static constexpr auto spellings = std::to_array<std::string_view>(
      {"us microsecond microseconds", "ms millisecond milliseconds", "s sec secs second seconds",
       "m min mins minute minutes", "h hr hrs hour hours", "d day days", "w wk wks week weeks", "mon month months",
       "q qtr qtrs quarter quarters", "y yr yrs year years"});
  return spellings.at(static_cast<std::size_t>(unit));
}

std::optional<Unit> unit_named(std::string_view spelling) {
  if (spelling == "M") return Unit::month;
  const auto word = to_lower(spelling);
  for (int i = 0; i <= static_cast<int>(Unit::year); ++i) {
    if (is_one_of(word, unit_spellings(static_cast<Unit>(i)))) return static_cast<Unit>(i);
  }
  return std::nullopt;
}

std::optional<Period> period_of(const ast::Expr& syntax) {
  if (syntax.is(Syntax::number) && !syntax.text.ends_with('d')) return std::nullopt;
  const std::string_view text = syntax.text;
  const auto digits = text.substr(0, text.find_first_not_of("0123456789"));
  const auto name = text.substr(digits.size());
  const std::int64_t millis = equal_ignoring_case(name, "cs") ? 10 : equal_ignoring_case(name, "ds") ? 100 : 0;
  const auto unit = millis != 0 ? Unit::millisecond : unit_named(name);
  const auto count = parse_number<std::int32_t>(digits);
  if (!unit || !count || !(syntax.is(Syntax::word) || syntax.is(Syntax::string))) {
    fail(Code::invalid_argument, syntax.span, "expected a span: a whole number and a unit, such as 5m",
         "the units are ms, s, m, h, d, w, mon, q and y");
  }
  if (*count == 0) fail(Code::invalid_argument, syntax.span, "a span cannot be zero");
  const Period one{1, *unit};
  const auto days = one.is_calendar() ? *count * one.months() * 31 : *count * (one.micros() / micros_per_hour) / 24;
  if (days > longest_span_days) fail(Code::invalid_argument, syntax.span, "a span cannot be longer than 10,000 years");
  return Period{*count * std::max<std::int64_t>(millis, 1), *unit};
}

}  // namespace ppl2sql::analyze
