// The standard raises on overflow and on text that is no number, and lets an engine raise on underflow, so every test
// comes before the operation.

#include "plan/primitives/math.h"

#include <cfloat>
#include <cmath>
#include <numbers>

#include "dialect/ansi/rules.h"
#include "dialect/common/numerals.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql::dialect::ansi_rules {
namespace {

// The natural logarithms of the largest double and of the least positive one.
constexpr double largest_exponent = 709.782712893384;
constexpr double least_exponent = -745;

constexpr Primitive raising_cast{"cast", Returns::given, trait::total | trait::raises};
constexpr Primitive guarded_exp{"exp", Kind::float64, trait::total};
/// (text, literal pattern): what stands between the pattern's `#"` marks; null if it does not match.
constexpr Primitive marked_part{"reading a number", Kind::string};
constexpr Primitive trim_zeros{"cast of a fraction to text", Kind::string, trait::total};
constexpr Primitive grouped_digits{"digits in groups", Kind::string, trait::total};

Expr sign(const Expr& call) {
  return prim::cast.as(call.type(), choose({{call[0] > 0, 1}, {call[0] < 0, -1}, {call[0] == 0, 0}}));
}

Expr real_power(const Expr& call) {
  const auto& base = call[0];
  const auto& exponent = call[1];
  const auto magnitude = exponent * prim::ln(prim::abs(prim::null_if(base, 0)));
  return choose({{base == 0, choose({{exponent > 0, 0.0}, {exponent == 0, 1.0}})},
                 {base < 0 && exponent != prim::floor(exponent), Expr::null(Kind::float64)},
                 {magnitude < least_exponent, 0.0},
                 {magnitude <= largest_exponent, prim::safe_power(base, exponent)}});
}

// A third is not exact, so the root of a whole cube is put right.
Expr cube_root(const Expr& call) {
  const auto size = prim::abs(call[0]);
  const auto root = prim::safe_power(size, 1.0 / 3);
  const auto whole = prim::floor(root + 0.5);
  return if_else(whole * whole * whole == size, whole, root) * if_else(call[0] < 0, -1, 1);
}

Expr atan2(const Expr& call) {
  const auto& y = call[0];
  const auto& x = call[1];
  const auto half_turn = if_else(y < 0, -std::numbers::pi, std::numbers::pi);
  const auto steep = prim::abs(y) > prim::abs(x);
  return choose({{x == 0 && y == 0, 0.0}, {steep, (half_turn / 2.0) - prim::atan(x / y)}},
                prim::atan(y / x) + if_else(x < 0, half_turn, 0.0));
}

Expr float_remainder(const Expr& call) {
  const auto exact = [](const Expr& number) {
    return raising_cast.as(Type::decimal(38, 18), cast(number, Kind::string));
  };
  return if_else(prim::abs(call[0]) < prim::abs(call[1]), call[0],
                 cast(prim::remainder.as(Type::decimal(38, 18), exact(call[0]), exact(call[1])), Kind::float64));
}

Expr to_integer(const Expr& call) {
  const auto whole = common::toward_zero(call[0]);
  const int bits = call.is(Kind::int64) ? 63 : call.is(Kind::int32) ? 31 : call.is(Kind::int16) ? 15 : 7;
  const double bound = std::ldexp(1, bits);
  const auto most = static_cast<std::int64_t>((std::uint64_t{1} << static_cast<unsigned>(bits)) - 1);
  const auto fits = whole.type().is_floating() ? whole >= -bound && whole < bound : whole >= -most - 1 && whole <= most;
  return only_if(fits, prim::cast.as(call.type(), whole));
}

Expr to_decimal(const Expr& call) {
  const auto bound = std::pow(10.0, call.type().precision() - call.type().scale());
  return prim::cast.as(call.type(), cast(only_if(prim::abs(call[0]) < bound, call[0]), Kind::string));
}

Expr to_float(const Expr& call) {
  const auto size = prim::abs(call[0]);
  return cast(choose({{size <= double{FLT_TRUE_MIN} / 2, 0.0}, {size <= double{FLT_MAX}, call[0]}}), Kind::float32);
}

Expr before(const Expr& text, const char* mark) {
  return prim::substring(text, 1, prim::position(concat({text, mark}), mark) - 1);
}

Expr after(const Expr& text, const char* mark) {
  return prim::substring(text, prim::position(concat({text, mark}), mark) + 1);
}

Expr trimmed_match(const Expr& text, const std::string& pattern) {
  const std::string blanks = R"([ \0009-\000D]*)";
  return marked_part(text, blanks + pattern + blanks);
}

Expr parse_integer(const Expr& call) {
  const auto digits = trimmed_match(call[0], R"(#"(#+|#-)?0*[0-9]{1,19}#")");
  return prim::to_integer.as(call.type(), cast(digits, Type::decimal(19, 0)));
}

Expr parse_double(const Expr& call) {
  const auto text = trimmed_match(
      prim::upper(call[0]), R"(#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?)");
  const auto mantissa = prim::abs(cast(before(text, "E"), Kind::float64));
  const auto exponent = cast(coalesce({prim::null_if(after(text, "E"), ""), "0"}), Kind::float64);
  const auto magnitude = prim::ln(prim::null_if(mantissa, 0)) + (exponent * std::numbers::ln10);
  return choose(
      {{mantissa == 0 || magnitude < least_exponent, 0.0}, {magnitude <= largest_exponent, cast(text, Kind::float64)}});
}

// The standard casts a double to its shortest digits, which engines lay out as they like.
Expr float_text(const Expr& call) {
  const auto number = as_written(call[0]);
  const auto plainly = common::prints_plainly(number);
  const auto text = prim::upper(cast(prim::abs(number), Kind::string));
  const auto mantissa = before(text, "E");
  const auto digits = trim_zeros(concat({before(mantissa, "."), after(mantissa, ".")}));
  const auto fixed = trim_zeros(cast(cast(only_if(plainly, text), Type::decimal(27, 20)), Kind::string));
  const auto plain = concat({if_else(number < 0, "-", ""), if_else(prim::like(fixed, ".%"), "0", ""), fixed,
                             if_else(prim::like(fixed, "%."), "0", "")});
  return if_else(plainly, plain, common::scientific_text(number, digits, prim::cast));
}

Expr with_commas(const Expr& call) {
  const auto size = prim::abs(cast(call[0], Type::decimal(38, 0)));
  return concat({if_else(call[0] < 0, "-", ""), grouped_digits(cast(size, Kind::string))});
}

}  // namespace

Rules math() {
  return {
      {prim::sign, sign},
      {prim::float_remainder, float_remainder},
      {prim::log2, [](const Expr& call) { return prim::ln(call[0]) / std::numbers::ln2; }},
      {prim::exp, [](const Expr& call) { return if_else(call[0] < least_exponent, 0.0, guarded_exp(call[0])); }},
      {guarded_exp, "EXP({0})"},
      {prim::real_power, real_power},
      {prim::cbrt, cube_root},
      {prim::atan2, atan2},
      {prim::degrees, [](const Expr& call) { return call[0] * (180 / std::numbers::pi); }},
      {prim::radians, [](const Expr& call) { return call[0] * (std::numbers::pi / 180); }},

      {raising_cast, "CAST({0} AS {type})"},
      {prim::to_integer, to_integer},
      {prim::to_decimal, to_decimal},
      {prim::to_float, to_float},
      {prim::parse_integer, parse_integer},
      {prim::parse_double, parse_double},
      {marked_part, "SUBSTRING({0} SIMILAR U&{1} ESCAPE '#')"},
      {prim::is_numeral, "({0} SIMILAR TO '(#+|#-)?([0-9]+.?[0-9]*|.[0-9]+)([eE](#+|#-)?[0-9]+)?' ESCAPE '#')"},
      {prim::float_text, float_text},
      {trim_zeros, "TRIM(BOTH '0' FROM {0})"},
      {prim::with_commas, with_commas},

      // The standard's only loop is a recursive query.
      {grouped_digits,
       "(WITH RECURSIVE ppl_groups (ppl_n, ppl_text) AS (VALUES (CHAR_LENGTH({0}), {0}) UNION ALL SELECT ppl_n - 3, "
       "CAST(OVERLAY(ppl_text PLACING ',' FROM ppl_n - 2 FOR 0) AS {type}) FROM ppl_groups WHERE ppl_n > 3) "
       "SELECT ppl_text FROM ppl_groups WHERE ppl_n <= 3)"},
      {prim::to_base,
       "(WITH RECURSIVE ppl_digits (ppl_n, ppl_text) AS (VALUES (CAST({0} AS BIGINT), CAST('' AS {type})) UNION ALL "
       "SELECT CAST((ppl_n - MOD(ppl_n, {1})) / ({1}) AS BIGINT), "
       "CAST(SUBSTRING('0123456789abcdefghijklmnopqrstuvwxyz' "
       "FROM CAST(MOD(ppl_n, {1}) AS INTEGER) + 1 FOR 1) || ppl_text AS {type}) FROM ppl_digits WHERE ppl_n > 0 OR "
       "ppl_text = '') SELECT ppl_text FROM ppl_digits WHERE ppl_n = 0 AND ppl_text <> '')"},
      {prim::from_base,
       "(WITH RECURSIVE ppl_digits (ppl_read, ppl_n) AS (VALUES (0, CAST(0 AS {type})) UNION ALL SELECT ppl_read + 1, "
       "CAST(CASE WHEN ppl_n < 18446744073709551616 THEN ppl_n ELSE MOD(ppl_n, 18446744073709551616) + "
       "18446744073709551616 END * {1} + NULLIF(POSITION(SUBSTRING({0} FROM ppl_read + 1 FOR 1) IN "
       "SUBSTRING('0123456789abcdefghijklmnopqrstuvwxyz' FROM 1 FOR {1})), 0) - 1 AS {type}) FROM ppl_digits WHERE "
       "ppl_read < CHAR_LENGTH({0})) SELECT ppl_n FROM ppl_digits WHERE ppl_read = NULLIF(CHAR_LENGTH({0}), 0))"},
  };
}

}  // namespace ppl2sql::dialect::ansi_rules
