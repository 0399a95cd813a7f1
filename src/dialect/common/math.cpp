#include "plan/primitives/math.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "dialect/common/rules.h"
#include "plan/literal_text.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::dialect::common {
namespace {

// With this many units of the last place, a double is too coarse to hold halves of one.
constexpr double most_units = 2e15;
constexpr int largest_double_power = 308;
constexpr int past_every_bigint = 20;

// 10 to a power, which is first brought within 0 and `most`.
Expr power_of_ten(const Expr& places, bool negated, int most) {
  if (const auto constant = literal_number(places))
    return std::pow(10.0, std::clamp<double>(negated ? -*constant : *constant, 0, most));
  const auto exponent = negated ? prim::negate(cast(places, Kind::float64)) : cast(places, Kind::float64);
  return prim::safe_power(10.0, choose({{exponent < 0, 0.0}, {exponent > most, static_cast<double>(most)}}, exponent));
}

// A double's shortest text is at least some short decimal just when the double is at least the one nearest to that
// decimal, which a division of whole numbers gives. So rounding needs no text.
Expr round_double(const Expr& call) {
  const auto up = power_of_ten(call[1], false, largest_double_power);
  const auto down = power_of_ten(call[1], true, largest_double_power);
  const auto scaled = [](const Expr& number, const Expr& by, const Expr& over) {
    const auto product = same(by, 1.0) ? number : number * by;
    return same(over, 1.0) ? product : prim::divide(product, over);
  };
  const auto value_of = [&](const Expr& units) { return scaled(units, down, up); };
  const auto size = prim::abs(call[0]);
  const auto exact_units = scaled(size, up, down);
  const auto units = [&] {
    if (call.is(prim::truncate)) {
      const auto nearest = prim::floor(exact_units + 0.5);
      return nearest - if_else(size < value_of(nearest), 1, 0);
    }
    const auto below = prim::floor(exact_units);
    const auto half = value_of(below + 0.5);
    const auto is_odd = prim::floor(below / 2.0) * 2 != below;
    return below + if_else(call.is(prim::round) ? size >= half : size > half || (size == half && is_odd), 1, 0);
  }();
  const auto factor = literal_number(up);
  const auto coarse = scaled(size, 1.0, down) >= (factor ? Expr(most_units / *factor) : prim::divide(most_units, up));
  // Adding zero turns a negative zero into the ordinary one.
  const auto rounded = value_of(units * if_else(call[0] < 0, -1, 1)) + 0.0;
  return if_else(coarse, only_if(is_not_null(call[1]), call[0]), rounded);
}

// The unit of the last place that is kept, as a decimal.
Expr last_place(const Expr& places) {
  const auto* constant = places.integer();
  if (constant == nullptr) return cast(power_of_ten(places, true, past_every_bigint), Type::decimal(21, 0));
  const auto count = static_cast<int>(std::clamp<std::int64_t>(*constant, -37, 38));
  if (count > 0) return Expr::literal(Type::decimal(count, count), formatted("0.{:0>{}}", 1, count));
  return Expr::literal(Type::decimal(1 - count, 0), formatted("{:0<{}}", 1, 1 - count));
}

Expr round_exact(const Expr& call) {
  const auto& number = call[0];
  const auto unit = last_place(call[1]);
  const auto rest = number % unit;
  auto rounded = number - rest;
  if (!call.is(prim::truncate)) {
    const auto twice = prim::abs(rest) * 2;
    const auto away =
        call.is(prim::round) ? twice >= unit : twice > unit || (twice == unit && rounded % (unit * 2) != 0);
    rounded = rounded + (unit * choose({{!away, 0}, {number < 0, -1}}, 1));
  }
  return call.type().is_integer() ? prim::to_integer.as(call.type(), rounded) : prim::cast.as(call.type(), rounded);
}

Expr round_any(const Expr& call) {
  if (call.is(Kind::unknown)) {
    fail(Code::needs_schema, {}, "the type of a number that is rounded here is not declared, and the SQL depends on it",
         "declare it with --field NAME:TYPE, or give a schema");
  }
  return call.is(Kind::float64) ? round_double(call) : round_exact(call);
}

// Doubles hold few decimals exactly, so the remainder is taken of their decimal text, where that fits.
Expr float_remainder(const Expr& call) {
  const auto exact = [](const Expr& number) { return prim::to_decimal.as(Type::decimal(38, 18), number); };
  const auto of_decimals = prim::remainder.as(Type::decimal(38, 18), exact(call[0]), prim::null_if(exact(call[1]), 0));
  const auto divisor = prim::abs(call[1]);
  const auto fits = prim::abs(call[0]) >= divisor && (literal_number(call[1]).value_or(0) >= 1e-9 || divisor >= 1e-9);
  return coalesce(
      {only_if(fits, cast(of_decimals, Kind::float64)), prim::remainder.as(Kind::float64, call[0], call[1])});
}

Expr expm1(const Expr& call) {
  const auto half = call[0] / 2.0;
  return if_else(prim::abs(call[0]) < 1, prim::sinh(half) * prim::exp(half) * 2, prim::exp(call[0]) - 1);
}

// A small whole power of an integer is always finite.
Expr real_power(const Expr& call) {
  const auto power = prim::safe_power(call[0], call[1]);
  const auto exponent = literal_number(call[1]).value_or(-1);
  const bool of_integer = call[0].is(prim::cast) && call[0][0].type().is_integer();
  return of_integer && exponent >= 0 && exponent <= 16 && exponent == std::floor(exponent) ? power
                                                                                           : prim::finite(power);
}

}  // namespace

Rules math_rules() {
  return {
      {prim::sign, "CAST(SIGN({0}) AS {type})"},
      {prim::safe_add, "{0} + {1}"},
      {prim::safe_multiply, "{0} * {1}"},
      {prim::round, round_any},
      {prim::round_half_even, round_any},
      {prim::truncate, round_any},
      {prim::float_remainder, float_remainder},

      {prim::log_argument, [](const Expr& call) { return only_if(call[0] > 0, call[0]); }},
      {prim::ln, "LN({0})"},
      {prim::log2, "LOG2({0})"},
      {prim::common_log, "LOG10({0})"},
      {prim::safe_power, "POWER({0}, {1})"},
      {prim::exp, "EXP({0})"},
      {prim::expm1, expm1},
      {prim::real_power, real_power},
      {prim::sqrt, "SQRT({0})"},
      {prim::cbrt, "CBRT({0})"},

      {prim::sin, "SIN({0})"},
      {prim::cos, "COS({0})"},
      {prim::tan, "TAN({0})"},
      {prim::sinh, "SINH({0})"},
      {prim::cosh, "COSH({0})"},
      {prim::asin, "ASIN({0})"},
      {prim::acos, "ACOS({0})"},
      {prim::atan, "ATAN({0})"},
      {prim::atan2, "ATAN2({0}, {1})"},
      {prim::degrees, "DEGREES({0})"},
      {prim::radians, "RADIANS({0})"},
  };
}

}  // namespace ppl2sql::dialect::common
