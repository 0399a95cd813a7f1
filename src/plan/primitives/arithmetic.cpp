#include "plan/primitives/arithmetic.h"

#include <algorithm>

#include "plan/literal_text.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql {
namespace {

// The digits before the point that an exact type needs.
int whole_digits(const Type& type) {
  switch (type.kind()) {
    case Kind::int8: return 3;
    case Kind::int16: return 5;
    case Kind::int32: return 10;
    case Kind::int64: return 19;
    default: return type.precision() - type.scale();
  }
}

bool equals(const Expr& expr, std::int64_t value) {
  return expr.is(Kind::int32) && expr.integer() != nullptr && *expr.integer() == value;
}

Expr additive(const Primitive& operation, const Expr& left, const Expr& right) {
  if (equals(right, 0) && left.type().kind() >= Kind::int32) return left;
  auto type = wider(left.type(), right.type());
  if (type.is(Kind::decimal)) type = Type::decimal(type.precision() + 1, type.scale());
  return operation.as(type, left, right);
}

Expr nonzero(const Expr& divisor) {
  const auto constant = literal_number(divisor);
  if (!constant) return prim::null_if(divisor, 0);
  return *constant == 0 ? Expr::null(divisor.type()) : divisor;
}

}  // namespace

Type wider(const Type& left, const Type& right) {
  if (left.is(Kind::null)) return right;
  if (right.is(Kind::null)) return left;
  const auto [low, high] = std::minmax({left.kind(), right.kind()});
  if (high == Kind::float64 || (low == Kind::decimal && high == Kind::float32)) return Kind::float64;
  if (low == Kind::unknown) return Kind::unknown;
  if (high != Kind::decimal) return high;
  const int scale = std::max(left.scale(), right.scale());
  return Type::decimal(std::max(whole_digits(left), whole_digits(right)) + scale, scale);
}

Expr operator+(const Expr& left, const Expr& right) { return additive(prim::add, left, right); }
Expr operator-(const Expr& left, const Expr& right) { return additive(prim::subtract, left, right); }

Expr operator*(const Expr& left, const Expr& right) {
  if (equals(right, 1) && left.type().kind() >= Kind::int32) return left;
  auto type = wider(left.type(), right.type());
  if (type.is(Kind::decimal)) {
    const int scale = left.type().scale() + right.type().scale();
    type = Type::decimal(whole_digits(left.type()) + whole_digits(right.type()) + scale, scale);
  }
  return prim::multiply.as(type, left, right);
}

Expr operator/(const Expr& dividend, const Expr& divisor) {
  return prim::divide(divisor.is(Kind::float64) ? dividend : cast(dividend, Kind::float64), nonzero(divisor));
}

Expr quotient(const Expr& dividend, const Expr& divisor) {
  if (equals(divisor, 1)) return dividend;
  return prim::quotient.as(wider(dividend.type(), divisor.type()), dividend, nonzero(divisor));
}

Expr operator%(const Expr& dividend, const Expr& divisor) {
  const auto type = wider(dividend.type(), divisor.type());
  if (type.is_floating()) {
    return cast(prim::float_remainder(as_written(dividend), nonzero(as_written(divisor))), type);
  }
  return prim::remainder.as(type, dividend, nonzero(divisor));
}

Expr modulo(const Expr& value, const Expr& divisor) {
  return prim::modulo.as(wider(value.type(), divisor.type()), value, divisor);
}

Expr floor_quotient(const Expr& value, const Expr& divisor) {
  return equals(divisor, 1)
             ? value
             : prim::quotient.as(wider(value.type(), divisor.type()), value - modulo(value, divisor), divisor);
}

Expr round_down(const Expr& value, const Expr& width) {
  const auto type = wider(value.type(), width.type());
  if (type.is_floating()) return prim::floor(value / width) * width;
  return equals(width, 1) && type.is_integer() ? value : value - modulo(value, width);
}

}  // namespace ppl2sql
