// The standard raises on overflow and on text that is no number, and lets an engine raise on underflow, so every test
// comes before the operation.

#include "plan/primitives/math.h"

#include <numbers>

#include "dialect/ansi/rules.h"
#include "dialect/common/numerals.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql::dialect::ansi_rules {
namespace {

constexpr Primitive raising_cast{"cast", Returns::given, trait::total | trait::raises};
/// (text, literal pattern): what stands between the pattern's `#"` marks; null if it does not match.
constexpr Primitive marked_part{"reading a number", Kind::string};
constexpr Primitive trim_zeros{"cast of a fraction to text", Kind::string, trait::total};
constexpr Primitive grouped_digits{"digits in groups", Kind::string, trait::total};

Expr sign(const Expr& call) {
  return prim::cast.as(call.type(), choose({{call[0] > 0, 1}, {call[0] < 0, -1}, {call[0] == 0, 0}}));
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
  return choose({{mantissa == 0 || magnitude < prim::least_exponent, 0.0},
                 {magnitude <= prim::largest_exponent, cast(text, Kind::float64)}});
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
      {prim::cbrt, cube_root},
      {prim::atan2, atan2},
      {prim::degrees, [](const Expr& call) { return call[0] * (180 / std::numbers::pi); }},
      {prim::radians, [](const Expr& call) { return call[0] * (std::numbers::pi / 180); }},

      {raising_cast, "CAST({0} AS {type})"},
      {prim::parse_integer, parse_integer},
      {prim::parse_double, parse_double},
      {marked_part, "SUBSTRING({0} SIMILAR U&{1} ESCAPE '#')"},
      {prim::is_numeral, "({0} SIMILAR TO '(#+|#-)?([0-9]+.?[0-9]*|.[0-9]+)([eE](#+|#-)?[0-9]+)?' ESCAPE '#')"},
      {prim::float_text, float_text},
      {trim_zeros, "TRIM(BOTH '0' FROM {0})"},
      {prim::with_commas, with_commas},

      // The standard's only loop is a recursive query.
      {grouped_digits,
       "(WITH RECURSIVE ppl_groups ({parameter1}, {parameter2}) AS (VALUES (CHAR_LENGTH({0}), {0}) UNION ALL SELECT "
       "{parameter1} - 3, CAST(OVERLAY({parameter2} PLACING ',' FROM {parameter1} - 2 FOR 0) AS {type}) FROM "
       "ppl_groups WHERE {parameter1} > 3) SELECT {parameter2} FROM ppl_groups WHERE {parameter1} <= 3)"},
      {prim::from_base,
       "(WITH RECURSIVE ppl_digits ({parameter3}, {parameter1}) AS (VALUES (0, CAST(0 AS {type})) UNION ALL SELECT "
       "{parameter3} + 1, CAST(CASE WHEN {parameter1} < 18446744073709551616 THEN {parameter1} ELSE MOD({parameter1}, "
       "18446744073709551616) + 18446744073709551616 END * {1} + NULLIF(POSITION(SUBSTRING({0} FROM {parameter3} + 1 "
       "FOR 1) IN SUBSTRING('0123456789abcdefghijklmnopqrstuvwxyz' FROM 1 FOR {1})), 0) - 1 AS {type}) FROM ppl_digits "
       "WHERE {parameter3} < CHAR_LENGTH({0})) SELECT {parameter1} FROM ppl_digits WHERE {parameter3} = "
       "NULLIF(CHAR_LENGTH({0}), 0))"},
  };
}

}  // namespace ppl2sql::dialect::ansi_rules
