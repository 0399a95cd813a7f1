#include "plan/primitives/cast.h"

#include "core/calendar.h"
#include "core/strings.h"
#include "plan/literal_text.h"

namespace ppl2sql {

Expr cast(const Expr& value, const Type& type) {
  const auto& from = value.type();
  if (from == type) return value;
  if (from.is_string() && type.is_string()) return value;
  if (value.is_null_literal()) return Expr::null(type);
  if (const auto number = literal_number(value); number && type.is_floating()) {
    return Expr::literal(type, type.is(Kind::float32) ? static_cast<float>(*number) : *number);
  }
  if (const auto* integer = value.integer()) {
    if (from.is_integer() && type.is_integer() && from.kind() < type.kind()) return Expr::literal(type, *integer);
    if (from.is(Kind::date) && type.is(Kind::timestamp)) return Expr::literal(type, *integer * micros_per_day);
    if (from.is(Kind::timestamp) && type.is(Kind::date))
      return Expr::literal(type, floor_div(*integer, micros_per_day));
    if (type.is_string()) return literal_text(value);
  }
  return prim::cast.as(type, value);
}

Expr as_written(const Expr& number) {
  if (!number.is(Kind::float32) || number.is_null_literal()) return cast(number, Kind::float64);
  const auto constant = number.is_literal() ? parse_number<double>(literal_text(number)) : std::nullopt;
  return constant ? Expr(*constant) : prim::float_as_written(number);
}

}  // namespace ppl2sql
