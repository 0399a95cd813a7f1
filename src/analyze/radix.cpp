#include "analyze/radix.h"

#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/math.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {

Expr as_base(const Expr& integer) {
  const auto* constant = integer.integer();
  if (constant == nullptr) return cast(only_if(integer >= 2 && integer <= 36, integer), Kind::int32);
  return *constant >= 2 && *constant <= 36 ? Expr(*constant) : Expr::null(Kind::int32);
}

Expr base_argument(const Call& call, std::size_t index) {
  auto base = as_base(call[index]);
  if (call[index].integer() != nullptr && base.is_null_literal())
    call.fail_at(index, Code::invalid_argument, "a base must be from 2 to 36");
  return base;
}

Expr read_in_base(const Expr& text, const Expr& base, Overflow overflow) {
  if (same(base, 10) && overflow == Overflow::null)
    return only_if(prim::is_numeral(text), prim::parse_integer.as(Kind::int64, text));
  const auto first = prim::substring(text, 1, 1);
  const auto digits = prim::lower(if_else(prim::in_list(first, "+", "-"), prim::substring(text, 2), text));
  const auto value =
      prim::safe_multiply(prim::from_base.as(Type::decimal(22, 0), digits, base), if_else(first == "-", -1, 1));
  if (overflow == Overflow::null) return prim::to_integer.as(Kind::int64, value);
  const auto low = value % two_to_the_64();
  const auto turns = choose({{low > std::int64_t{INT64_MAX}, -1}, {low < std::int64_t{INT64_MIN}, 1}}, 0);
  return cast(prim::safe_add(low, prim::safe_multiply(two_to_the_64(), turns)), Kind::int64);
}

Expr write_in_base(const Expr& integer, const Expr& base) {
  if (same(base, 10)) return cast(integer, Kind::string);
  const auto digits = [&](const Expr& number) { return prim::to_base(prim::abs(to_bigint(number)), base); };
  if (!integer.is(Kind::int64)) return concat({if_else(integer < 0, "-", ""), digits(integer)});
  // The least bigint has no opposite, so the last digit of a negative one is written apart.
  const auto leading = if_else(quotient(integer, base) != 0, digits(quotient(integer, base)), "");
  return if_else(integer >= 0, digits(integer), concat({"-", leading, digits(integer % base)}));
}

}  // namespace ppl2sql::analyze
