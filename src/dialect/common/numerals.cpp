#include "dialect/common/numerals.h"

#include <cfloat>
#include <cmath>

#include "dialect/common/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/math.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"

namespace ppl2sql::dialect::common {
namespace {

// The engines' own casts take more than PPL does, and not the same things.
Expr parse_integer(const Expr& call) {
  return prim::try_cast.as(call.type(), prim::regex_group(call[0], R"(^\s*([+-]?\d+)\s*\z)", 1));
}

Expr parse_double(const Expr& call) {
  return prim::finite(prim::try_cast.as(
      Kind::float64, prim::regex_group(call[0], R"(^\s*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?\s*\z)", 1)));
}

Expr from_base(const Expr& call) {
  const auto& text = call[0];
  const auto alphabet = prim::substring("0123456789abcdefghijklmnopqrstuvwxyz", 1, call[1]);
  const auto digits = transform(sequence(1, prim::length(text)), [&](const Expr& place) {
    const auto position = prim::position(alphabet, prim::substring(text, cast(place, Kind::int32), 1));
    return cast(prim::null_if(position, 0) - 1, call.type());
  });
  const auto value = fold(digits, cast(0, call.type()), [&](const Expr& so_far, const Expr& digit) {
    const auto next = (so_far * call[1]) + digit;
    return if_else(next < two_to_the_64(), next, (next % two_to_the_64()) + two_to_the_64());
  });
  return only_if(prim::length(text) > 0, value);
}

// From the engine's shortest digits, which are right, in whatever layout it gives them.
Expr float_text(const Expr& call) {
  const auto number = as_written(call[0]);
  const auto text = cast(number, Kind::string);
  const auto digits = prim::regex_replace(prim::regex_replace(text, R"([-.]|[eE][-+\d]*)", ""), R"(^0+|0+\z)", "");
  const auto plain = if_else(prim::position(text, ".") > 0, text, concat({text, ".0"}));
  return if_else(prints_plainly(number), plain, scientific_text(number, digits, prim::try_cast));
}

}  // namespace

Expr toward_zero(const Expr& number) {
  if (number.type().is_integer() || (number.is(Kind::decimal) && number.type().scale() == 0)) return number;
  return if_else(number < 0, prim::ceil(number), prim::floor(number));
}

Expr to_integer_if_it_fits(const Expr& call) {
  const auto whole = toward_zero(call[0]);
  const int bits = call.is(Kind::int64) ? 63 : call.is(Kind::int32) ? 31 : call.is(Kind::int16) ? 15 : 7;
  const double bound = std::ldexp(1, bits);
  const auto most = static_cast<std::int64_t>((std::uint64_t{1} << static_cast<unsigned>(bits)) - 1);
  const auto fits = whole.type().is_floating() ? whole >= -bound && whole < bound : whole >= -most - 1 && whole <= most;
  return only_if(fits, prim::cast.as(call.type(), whole));
}

Expr prints_plainly(const Expr& number) {
  const auto size = prim::abs(number);
  return number == 0 || (size >= 0.001 && size < 10'000'000);
}

Expr scientific_text(const Expr& number, const Expr& digits, const Primitive& read) {
  const auto mantissa =
      concat({prim::substring(digits, 1, 1), ".", coalesce({prim::null_if(prim::substring(digits, 2), ""), "0"})});
  const auto exponent = prim::floor(prim::common_log(prim::abs(number) / read.as(Kind::float64, mantissa)) + 0.5);
  return concat({if_else(number < 0, "-", ""), mantissa, "E", cast(cast(exponent, Kind::int32), Kind::string)});
}

Rules numeral_rules() {
  return {
      {prim::to_integer, [](const Expr& call) { return prim::try_cast.as(call.type(), toward_zero(call[0])); }},
      {prim::to_decimal, [](const Expr& call) { return prim::try_cast.as(call.type(), cast(call[0], Kind::string)); }},
      {prim::to_float,
       [](const Expr& call) { return cast(only_if(prim::abs(call[0]) <= double{FLT_MAX}, call[0]), Kind::float32); }},
      {prim::float_as_written, [](const Expr& call) { return cast(cast(call[0], Kind::string), Kind::float64); }},
      {prim::parse_integer, parse_integer},
      {prim::parse_double, parse_double},
      {prim::is_numeral,
       [](const Expr& call) { return prim::regex_find(call[0], R"(^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?\z)"); }},
      {prim::from_base, from_base},
      {prim::float_text, float_text},
      {prim::with_commas,
       [](const Expr& call) {
         return prim::regex_replace(cast(call[0], Kind::string), R"((\d)(?=(?:\d{3})+\z))", "$1,");
       }},
  };
}

}  // namespace ppl2sql::dialect::common
