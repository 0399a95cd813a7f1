#include "plan/primitives/math.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "analyze/convert.h"
#include "analyze/functions/function.h"
#include "analyze/functions/operators.h"
#include "analyze/radix.h"
#include "core/format.h"
#include "plan/literal_text.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

// Past these, there is no result that a double holds.
constexpr double largest_hyperbolic = 710.475860073943;
constexpr double largest_angle = 3.137566414384586e306;
constexpr double largest_sine = 1;

template <char symbol>
Expr operation(const Call& call) {
  auto result = call[0];
  for (std::size_t i = 1; i < call.size(); ++i) result = arithmetic(symbol, result, call[i], call.context());
  return result;
}

Expr mean(const Call& call) { return operation<'+'>(call) / static_cast<double>(call.size()); }

// Of numbers, or of values that are no numbers; null if there are none.
Expr extreme_of(const Primitive& pick, Exprs values) {
  if (values.empty()) return Expr::null();
  const auto type = common_type(values);
  const bool by_text = !type || type->is_nested() || type->is(Kind::ip);
  for (auto& value : values) value = by_text ? to_plain_text(value) : widen(value, *type);
  const bool nullable = std::ranges::all_of(values, &Expr::nullable);
  const auto winner = values.size() == 1 ? values.front() : pick.of(values).with_nullable(nullable);
  return type ? winner.with_type(*type) : winner;
}

// Every number is below everything else. A column has one type, so where either sort may win, it is text.
template <const Primitive& pick>
Expr extreme(const Call& call) {
  const bool has_number = std::ranges::any_of(call.args, &Type::is_number, &Expr::type);
  Exprs numbers;
  Exprs others;
  for (const auto& value : call.args) {
    if (value.is(Kind::null)) continue;
    (value.type().is_number() || (has_number && value.is(Kind::unknown)) ? numbers : others).push_back(value);
  }
  if (numbers.empty() || others.empty()) return extreme_of(pick, numbers.empty() ? others : numbers);
  const auto first = extreme_of(pick, &pick == &prim::least ? numbers : others);
  const auto second = extreme_of(pick, &pick == &prim::least ? others : numbers);
  return first.nullable() ? coalesce({to_plain_text(first), to_plain_text(second)}) : first;
}

// The least value of an integer type has no opposite in it.
Expr absolute(const Call& call) {
  const auto& number = call[0];
  if (!number.type().is_integer() || number.is(Kind::int64)) return prim::abs(number);
  const int least = number.is(Kind::int8) ? INT8_MIN : number.is(Kind::int16) ? INT16_MIN : INT32_MIN;
  if (number.is_literal() && !same(number, least)) return prim::abs(number);
  return prim::abs(only_if(number > least, number));
}

Expr sign(const Call& call) {
  const auto& type = call[0].type();
  return prim::sign.as(type.is(Kind::decimal) ? Type::decimal(1, 0) : is_untyped(type) ? Type::int32() : type, call[0]);
}

template <const Primitive& rounding>
Expr to_whole(const Call& call) {
  return call[0].type().is_integer() ? call[0] : rounding(call[0]);
}

template <const Primitive& rounding>
Expr to_places(const Call& call) {
  const auto& number = call[0];
  const auto& type = number.type();
  const auto places = call.get(1, 0);
  if (places.is_null_literal()) return Expr::null(type);
  if (type.is(Kind::unknown)) return rounding.as(type, number, places);
  const auto* constant = places.integer();
  if (type.is_floating() || (type.is(Kind::decimal) && constant == nullptr)) {
    const auto rounded = rounding.as(Kind::float64, as_written(without_overflow(number)), places);
    return type.is(Kind::float32) ? convert(rounded, type, call.context()) : rounded;
  }
  if (constant != nullptr && *constant >= type.scale()) return number;
  if (type.is_integer()) return convert(rounding.as(Kind::int64, to_bigint(number), places), type, call.context());
  const auto scale = static_cast<int>(std::max<std::int64_t>(*constant, 0));
  return rounding.as(Type::decimal(type.precision() - type.scale() + 1 + scale, scale), number, places);
}

// The number as a double, or null outside the bounds. They are opposites, unless one is infinite.
Expr within(const Expr& number, double low, double high) {
  auto value = cast(without_overflow(number), Kind::float64);
  if (const auto constant = literal_number(value))
    return *constant >= low && *constant <= high ? value : Expr::null(Kind::float64);
  if (number.type().is_integer() && low < -0x1p63 && high > 0x1p63) return value;
  if (std::isinf(low)) return only_if(value <= high, value);
  return only_if(std::isinf(high) ? value >= low : prim::abs(value) <= high, value);
}

Expr real(const Expr& number) { return cast(without_overflow(number), Kind::float64); }

template <const Primitive& function>
Expr anywhere(const Call& call) {
  return function(real(call[0]));
}

template <const Primitive& function, const double& bound>
Expr near_zero(const Call& call) {
  return function(within(call[0], -bound, bound));
}

template <const Primitive& function>
Expr exponential(const Call& call) {
  return function(within(call[0], -HUGE_VAL, prim::largest_exponent));
}

Expr positive(const Expr& number) {
  return literal_number(number).value_or(0) > 0 ? real(number) : prim::log_argument(real(number));
}

template <const Primitive& function>
Expr logarithm(const Call& call) {
  return function(positive(call[0]));
}

Expr log(const Call& call) {
  return call.size() == 1 ? logarithm<prim::ln>(call) : prim::ln(positive(call[1])) / logarithm<prim::ln>(call);
}

Expr arctangent(const Call& call) {
  return call.size() == 1 ? anywhere<prim::atan>(call) : prim::atan2(real(call[0]), real(call[1]));
}

Expr random(const Call& call) {
  if (call.size() == 0) return prim::random();
  if (call[0].is_null_literal()) return Expr::null(Kind::float64);
  if (!call[0].is_literal()) call.fail_at(0, Code::unsupported, "the seed of rand must be a constant");
  return prim::seeded_random(call[0]);
}

Expr change_base(const Call& call) {
  const auto& type = call[0].type();
  if (!type.is_string() && !type.is_integer() && !is_untyped(type))
    call.fail_at(0, Code::type_mismatch, formatted("expected a string or an integer, but this is {}", a_or_an(type)));
  const auto value = read_in_base(to_text(call[0]), base_argument(call, 1), Overflow::null);
  return write_in_base(value, only_if(is_not_null(call[2]), coalesce({as_base(call[2]), 10})));
}

}  // namespace

FunctionFamily math_functions() {
  return {
      "Mathematics",
      {
          {"add", "number number", "As `+`, but it never joins strings.", operation<'+'>},
          {"subtract", "number number", "As `-`.", operation<'-'>},
          {"multiply", "number number", "As `*`.", operation<'*'>},
          {"divide", "number number", "As `/`: integers truncate, and a zero divisor gives null.", operation<'/'>},
          {"mod modulus", "number number", "As `%`: it has the dividend's sign, and a zero divisor gives null.",
           operation<'%'>},
          {"sum", "number number*", "The sum of the arguments; null if any is null.", operation<'+'>},
          {"avg", "number number*", "The mean of the arguments, as a double; null if any is null.", mean},
          {"max", "any any*", "The greatest argument that is not null. Numbers are below all else.",
           extreme<prim::greatest>},
          {"min", "any any*", "The least argument that is not null. Numbers are below all else.", extreme<prim::least>},

          {"abs", "number", "The absolute value.", absolute},
          {"sign signum", "number", "-1, 0 or 1, in the number's type.", sign},
          {"ceil ceiling", "number", "Rounded up to a whole number, in the number's type.", to_whole<prim::ceil>},
          {"floor", "number", "Rounded down to a whole number, in the number's type.", to_whole<prim::floor>},
          {"round", "number integer?",
           "Rounded to so many decimal places (0), or to tens for -1. Halves go away from zero.",
           to_places<prim::round>},
          {"truncate", "number integer?", "As `round`, but toward zero.", to_places<prim::truncate>},
          {"rint", "number", "The nearest whole number, as a double. Halves go to the even one.",
           [](const Call& call) { return prim::round_half_even.as(Kind::float64, real(call[0]), 0); }},

          {"sqrt", "number", "The square root; null below 0.",
           [](const Call& call) { return prim::sqrt(within(call[0], 0, HUGE_VAL)); }},
          {"cbrt", "number", "The cube root.", anywhere<prim::cbrt>},
          {"pow power", "number number", "The first to the power of the second; null if that is no finite real number.",
           [](const Call& call) { return prim::real_power(real(call[0]), real(call[1])); }},
          {"exp", "number", "e to that power; null if it is too large.", exponential<prim::exp>},
          {"expm1", "number", "`exp(x) - 1`, accurate near 0.", exponential<prim::expm1>},
          {"ln", "number", "The natural logarithm; null unless the number is positive.", logarithm<prim::ln>},
          {"log", "number number?", "`log(x)` is `ln(x)`, and `log(base, x)` is `ln(x) / ln(base)`.", log},
          {"log2", "number", "The logarithm to base 2; null unless the number is positive.", logarithm<prim::log2>},
          {"log10", "number", "The logarithm to base 10; null unless the number is positive.",
           logarithm<prim::common_log>},

          {"sin", "number", "The sine of an angle in radians.", anywhere<prim::sin>},
          {"cos", "number", "The cosine of an angle in radians.", anywhere<prim::cos>},
          {"tan", "number", "The tangent of an angle in radians.", anywhere<prim::tan>},
          {"cot", "number", "`1 / tan(x)`; null at 0.",
           [](const Call& call) { return Expr(1.0) / anywhere<prim::tan>(call); }},
          {"sinh", "number", "The hyperbolic sine; null if it is too large.",
           near_zero<prim::sinh, largest_hyperbolic>},
          {"cosh", "number", "The hyperbolic cosine; null if it is too large.",
           near_zero<prim::cosh, largest_hyperbolic>},
          {"asin", "number", "The arcsine in radians; null outside -1 to 1.", near_zero<prim::asin, largest_sine>},
          {"acos", "number", "The arccosine in radians; null outside -1 to 1.", near_zero<prim::acos, largest_sine>},
          {"atan", "number number?", "The arctangent in radians; with two arguments, `atan2`.", arctangent},
          {"atan2", "number number", "`atan2(y, x)`: the angle of the point (x, y), from -π to π.", arctangent},
          {"degrees", "number", "Radians as degrees.", near_zero<prim::degrees, largest_angle>},
          {"radians", "number", "Degrees as radians.", anywhere<prim::radians>},
          {"pi", "", "3.14159..., as a double.", [](const Call&) { return Expr(std::numbers::pi); }},
          {"e", "", "2.71828..., as a double.", [](const Call&) { return Expr(std::numbers::e); }},

          {"rand", "integer?", "A double from 0 up to 1, new for each row. A constant seed repeats the sequence.",
           random},
          {"conv", "any integer integer",
           "`conv(digits, from, to)`: a signed 64-bit integer in another base from 2 to 36, in lower case; null if the "
           "digits are not valid.",
           change_base},
          {"crc32", "string", "The CRC-32 of the UTF-8 bytes, as a bigint that is not negative.",
           [](const Call& call) { return prim::crc32(call[0]); }},
      }};
}

}  // namespace ppl2sql::analyze
