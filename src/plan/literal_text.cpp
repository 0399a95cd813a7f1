#include "plan/literal_text.h"

#include "core/calendar.h"
#include "core/format.h"
#include "core/strings.h"

namespace ppl2sql {

std::string literal_text(const Expr& literal) {
  if (const auto* text = literal.text()) return *text;
  if (const auto* truth = literal.boolean()) return *truth ? "TRUE" : "FALSE";
  if (const auto* number = std::get_if<double>(&literal.value())) {
    return literal.is(Kind::float32) ? formatted("{}", static_cast<float>(*number)) : formatted("{}", *number);
  }
  const auto* integer = literal.integer();
  if (integer == nullptr) return "NULL";
  switch (literal.type().kind()) {
    case Kind::date: return format_date(*integer);
    case Kind::time: return format_time(*integer);
    case Kind::timestamp: return format_timestamp(*integer);
    default: return std::to_string(*integer);
  }
}

std::optional<double> literal_number(const Expr& expr) {
  if (!expr.type().is_number()) return std::nullopt;
  if (const auto* integer = expr.integer()) return static_cast<double>(*integer);
  if (const auto* number = std::get_if<double>(&expr.value())) return *number;
  return expr.text() != nullptr ? parse_number<double>(*expr.text()) : std::nullopt;
}

}  // namespace ppl2sql
