// Every test comes before the operation that might raise.

#include <cfloat>
#include <cmath>
#include <numbers>

#include "dialect/common/numerals.h"
#include "dialect/common/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/math.h"

namespace ppl2sql::dialect::common {
namespace {

constexpr Primitive guarded_exp{"exp", Kind::float64, trait::total};

// Each step of arithmetic in doubles, or null if it would overflow. Adding 1 keeps a half or a product from underflow.
Expr without_overflow(const Expr& value) {
  const bool adds = value.is(prim::add) || value.is(prim::subtract);
  if (!value.is(Kind::float64) || (!adds && !value.is(prim::multiply) && !value.is(prim::divide)) ||
      value.args().size() != 2)
    return value;
  const auto left = without_overflow(value[0]);
  const auto right = without_overflow(value[1]);
  const auto size = prim::abs(right);
  const auto half = [](const Expr& number) { return (number + 1.0) * 0.5; };
  const auto fits = adds                       ? prim::abs(value.with_args({half(left), half(right)})) <= DBL_MAX / 2
                    : value.is(prim::multiply) ? prim::abs(left) <= prim::divide(DBL_MAX, if_else(size > 1, size, 1.0))
                                               : prim::abs(left) <= if_else(size < 1, size, 1.0) * DBL_MAX;
  return only_if(fits, value.with_args({left, right}));
}

Expr finite(const Expr& call) {
  const auto guarded = without_overflow(call[0]);
  return same(guarded, call[0]) ? Expr() : guarded;
}

Expr real_power(const Expr& call) {
  const auto& base = call[0];
  const auto& exponent = call[1];
  const auto magnitude = exponent * prim::ln(prim::abs(prim::null_if(base, 0)));
  return choose({{base == 0, choose({{exponent > 0, 0.0}, {exponent == 0, 1.0}})},
                 {base < 0 && exponent != prim::floor(exponent), Expr::null(Kind::float64)},
                 {magnitude < prim::least_exponent, 0.0},
                 {magnitude <= prim::largest_exponent, prim::safe_power(base, exponent)}});
}

Expr to_decimal(const Expr& call) {
  const auto bound = std::pow(10.0, call.type().precision() - call.type().scale());
  return prim::cast.as(call.type(), cast(only_if(prim::abs(call[0]) < bound, call[0]), Kind::string));
}

Expr to_float(const Expr& call) {
  const auto size = prim::abs(call[0]);
  return cast(choose({{size <= double{FLT_TRUE_MIN} / 2, 0.0}, {size <= double{FLT_MAX}, call[0]}}), Kind::float32);
}

}  // namespace

Rules guarded_rules() {
  return {
      {prim::finite, finite},
      {prim::log2, [](const Expr& call) { return prim::ln(call[0]) / std::numbers::ln2; }},
      {prim::exp, [](const Expr& call) { return if_else(call[0] < prim::least_exponent, 0.0, guarded_exp(call[0])); }},
      {guarded_exp, "EXP({0})"},
      {prim::real_power, real_power},
      {prim::to_integer, to_integer_if_it_fits},
      {prim::to_decimal, to_decimal},
      {prim::to_float, to_float},
  };
}

}  // namespace ppl2sql::dialect::common
