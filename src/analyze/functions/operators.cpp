#include "analyze/functions/operators.h"

#include <algorithm>
#include <cmath>

#include "analyze/compare.h"
#include "analyze/convert.h"
#include "analyze/functions/function.h"
#include "core/error.h"
#include "plan/literal_text.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {
namespace {

// Past this scale, engines round a product of decimals, or refuse it.
constexpr int finest_scale = 18;
// DuckDB keeps a product of two such decimals within this many digits, and raises if it does not fit.
constexpr int short_decimal = 18;

constexpr std::uint32_t largest_inspected = 100;

bool is_arithmetic(const Expr& value) {
  return value.is(prim::add) || value.is(prim::subtract) || value.is(prim::multiply) || value.is(prim::divide);
}

Expr divide(const Expr& left, const Expr& right, const Context& context) {
  const auto type = wider(left.type(), right.type());
  if (type.is_integer()) return quotient(left, right);
  const auto is_fraction = [](const Expr& side) { return side.type().kind() >= Kind::decimal; };
  if (!is_fraction(left) && !is_fraction(right))
    fail_untyped(left.is(Kind::unknown) ? left : right, "whether / truncates", context);
  return cast(left / right, type.is(Kind::float32) ? type : Type::float64());
}

Expr multiply_decimals(const Expr& left, const Expr& right) {
  if (left.type().scale() + right.type().scale() > finest_scale) return cast(left, Kind::float64) * right;
  auto product = left * right;
  const auto is_short = [](const Expr& side) {
    return !side.is(Kind::int64) && side.type().precision() <= short_decimal;
  };
  if (product.type().precision() <= short_decimal || !is_short(left) || !is_short(right)) return product;
  return cast(left, Type::decimal(short_decimal + 1, left.type().scale())) * right;
}

Expr plus(const Call& call) {
  if (call.size() == 1) return to_number(call[0]);
  const auto may_be_text = [](const Expr& side) { return side.type().is_string() || side.is(Kind::unknown); };
  if (!std::ranges::all_of(call.args, may_be_text)) return arithmetic('+', call[0], call[1], call.context());
  for (const auto& side : call.args) {
    if (side.is(Kind::unknown)) fail_untyped(side, "whether + adds or joins", call.context());
  }
  return concat(call.args);
}

Expr minus(const Call& call) {
  return call.size() == 2 ? arithmetic('-', call[0], call[1], call.context())
                          : prim::negate(call[0].type().is_integer() ? to_bigint(call[0]) : call[0]);
}

Expr other_arithmetic(const Call& call) {
  return arithmetic(call.syntax.text.front(), call[0], call[1], call.context());
}

Expr comparison(const Call& call) {
  return compare(*comparison_named(call.syntax.text), call[0], call[1], call.context());
}

// `in` and `between` convert less freely than `=`: text is never a number.
void check_candidates(const Exprs& values, std::string_view purpose) {
  const auto& tested = values.front().type().is(Kind::array) ? values.front().type().element() : values.front().type();
  if (tested.is_temporal() || tested.is(Kind::ip) || tested.is(Kind::boolean)) return;
  Exprs typed = values;
  typed.front() = Expr::null(tested);
  if (std::ranges::none_of(typed, [](const Expr& value) { return value.type().is_temporal(); }))
    common_type(typed, purpose);
}

Expr in(const Call& call) {
  Exprs values{call.expressions.value(call.syntax.args[0])};
  for (const auto& candidate : call.syntax.args[1].args) values.push_back(call.expressions.value(candidate));
  check_candidates(values, "the values of in");
  return is_among(values.front(), {values.begin() + 1, values.end()}, call.context());
}

Expr between(const Call& call) {
  check_candidates(call.args, "the operands of between");
  return compare(prim::at_least, call[0], call[1], call.context()) &&
         compare(prim::at_most, call[0], call[2], call.context());
}

// A backslash before anything but a wildcard or itself is an ordinary character, which engines disagree on.
Expr like_pattern(const Expr& pattern) {
  const auto* text = pattern.text();
  if (text == nullptr) return prim::regex_replace(pattern, R"((\\[%_\\])|(\\))", "$1$2$2");
  std::string strict;
  for (std::size_t i = 0; i < text->size(); ++i) {
    strict += (*text)[i];
    if ((*text)[i] != '\\') continue;
    const bool escapes =
        i + 1 < text->size() && std::string_view("%_\\").find((*text)[i + 1]) != std::string_view::npos;
    strict += escapes ? (*text)[++i] : '\\';
  }
  return strict;
}

Expr like(const Call& call) {
  const auto respects_case = call.get(2, false);
  if (respects_case.boolean() == nullptr) call.fail_at(2, Code::invalid_argument, "expected true or false");
  const auto pattern = like_pattern(call[1]);
  return is_true(respects_case) ? prim::like(call[0], pattern) : like_ignoring_ascii_case(call[0], pattern);
}

// Whether it may be near the largest double. Integers and ordinary literals are not.
bool is_unbounded(const Expr& value) {
  constexpr double largest_ordinary = 1e30;
  if (value.is_literal()) return std::abs(literal_number(value).value_or(0)) > largest_ordinary;
  if (!value.is(Kind::float64) || value.is(prim::cast)) return false;
  return !is_arithmetic(value) || value.size() > largest_inspected || std::ranges::any_of(value.args(), is_unbounded);
}

bool may_overflow(const Expr& value) {
  if (!is_arithmetic(value) || !is_unbounded(value)) return false;
  if (value.size() > largest_inspected || std::ranges::any_of(value.args(), may_overflow)) return true;
  const auto size = [&](std::size_t side) { return std::abs(literal_number(value[side]).value_or(INFINITY)); };
  if (value.is(prim::multiply)) return size(0) > 1 && size(1) > 1;
  if (value.is(prim::divide)) return size(1) < 1 || is_unbounded(value[1]);
  return std::ranges::all_of(value.args(), is_unbounded);
}

}  // namespace

Expr without_overflow(const Expr& value) { return may_overflow(value) ? prim::finite(value) : value; }

Expr arithmetic(char symbol, const Expr& left, const Expr& right, const Context& context) {
  auto x = to_number(left);
  auto y = to_number(right);
  auto type = wider(x.type(), y.type());
  if (left.is_null_literal() || right.is_null_literal()) return Expr::null(type);
  if (symbol == '/') return divide(x, y, context);
  if (symbol == '%') return x % y;
  if (type.is_integer()) type = type.kind() <= Kind::int16 ? Kind::int32 : Kind::int64;
  // One operand of the result's type is enough for engines to work in it. Floats they treat in different ways.
  const bool has_float = x.is(Kind::float32) || y.is(Kind::float32);
  if (has_float || (type.is_integer() && x.type() != type && y.type() != type)) x = cast(x, type);
  if (has_float) y = cast(y, type);
  if (symbol == '*') return type.is(Kind::decimal) ? multiply_decimals(x, y) : x * y;
  return symbol == '+' ? x + y : x - y;
}

FunctionFamily operators() {
  return {"Operators",
          {
              {"+", "any any?", "Adds numbers, or joins two strings.", plus},
              {"-", "number number?", "Subtracts, or negates.", minus},
              {"* / %", "number number", "Integer division truncates; a zero divisor gives null.", other_arithmetic},
              {"= != < <= > >=", "any any", "Compares; text is converted to the other side's type.", comparison},
              {"and", "boolean boolean*", "True if all are.", [](const Call& call) { return all_of(call.args); }},
              {"or", "boolean boolean*", "True if any is.", [](const Call& call) { return one_of(call.args); }},
              {"xor", "boolean boolean", "True if just one is.", [](const Call& call) { return call[0] != call[1]; }},
              {"not", "boolean", "The opposite.", [](const Call& call) { return !call[0]; }},
              {"in", "syntax syntax", "Whether the value is in a list.", in},
              {"between", "any any any", "Whether the value is within both bounds, inclusive.", between},
              {"like", "string string boolean?",
               "Matches `%` and `_`, ignoring case unless the third argument is true.", like},
              {"ilike", "string string", "As `like`, always ignoring case.", like},
              {"contains", "string string", "Whether the second occurs in the first, ignoring case.",
               [](const Call& call) {
                 return like_ignoring_ascii_case(call[0], "%" + escape_like(call.constant_text(1)) + "%");
               }},
              {".", "any*", "Joins a prefix or a suffix on, in `fieldformat`.",
               [](const Call& call) {
                 Exprs texts;
                 for (const auto& part : call.args) texts.push_back(to_text(part));
                 return concat(texts);
               }},
          }};
}

}  // namespace ppl2sql::analyze
