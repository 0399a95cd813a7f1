#include "analyze/convert.h"
#include "analyze/functions/function.h"
#include "analyze/radix.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/math.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {
namespace {

Expr cast_of(const Call& call) {
  constexpr std::string_view targets =
      "string int integer long bigint float double boolean date time timestamp ip json";
  const auto& target = call.syntax.args[1];
  const auto name = to_lower(target.text);
  if (target.separator != "as" || !target.is(ast::Expr::Kind::name) || !is_one_of(name, targets)) {
    call.fail_at(1, Code::invalid_argument, "expected 'as' and a type",
                 "the types are " + replace_all(targets, " ", ", "));
  }
  return convert(call[0], Type::parse(name).value_or(Type::string()), call.context());
}

// Text with no blanks or suffix, as a double.
Expr numeral_value(const Expr& text) { return only_if(prim::is_numeral(text), to_number(text)); }

// A number or a numeral, toward zero. A double would lose the last digits of a long integer.
Expr whole_part(const Expr& value) {
  if (value.type().is_integer()) return value;
  if (!value.type().is_string()) return prim::to_integer.as(Kind::int64, value);
  return coalesce({read_in_base(value, 10, Overflow::null), whole_part(numeral_value(value))});
}

Expr with_commas(const Expr& value) {
  if (value.type().is_integer()) return prim::with_commas(value);
  if (value.type().is_string())
    return coalesce({with_commas(read_in_base(value, 10, Overflow::null)), with_commas(numeral_value(value))});
  const auto cents = Type::decimal(38, 2);
  const auto rounded = [&] {
    if (value.is(Kind::decimal))
      return value.type().scale() > 2 ? prim::round_half_even.as(cents, value, 2) : prim::to_decimal.as(cents, value);
    return prim::to_decimal.as(cents, prim::round_half_even.as(Kind::float64, as_written(value), 2));
  }();
  const auto size = prim::abs(rounded);
  const auto text = cast(size, Kind::string);
  const auto fraction = prim::substring(text, prim::position(text, "."));
  return concat(
      {if_else(rounded < 0, "-", ""), prim::with_commas(cast(prim::floor(size), Type::decimal(38, 0))),
       choose({{fraction == ".00", ""}, {prim::like(fraction, "%0"), prim::substring(fraction, 1, 2)}}, fraction)});
}

Expr duration(const Expr& seconds) {
  const auto two_digits = [](const Expr& part) {
    const auto size = prim::abs(part);
    return concat({if_else(size < 10, "0", ""), cast(size, Kind::string)});
  };
  return concat({if_else(seconds < 0, "-", ""), two_digits(quotient(seconds, 3600)), ":",
                 two_digits(quotient(seconds, 60) % 60), ":", two_digits(seconds % 60)});
}

Expr in_format(const Expr& value, std::string_view format) {
  if (format == "binary") return write_in_base(whole_part(value), 2);
  if (format == "hex") return write_in_base(whole_part(value), 16);
  if (format == "commas") return with_commas(value);
  if (format == "duration") return duration(whole_part(value));
  if (format == "duration_millis") return duration(quotient(whole_part(value), 1000));
  return value.type().is_string() ? only_if(prim::is_numeral(value), value) : to_text(value);
}

Expr to_string(const Call& call) {
  const auto& value = call[0];
  if (call.size() == 1 || is_untyped(value.type())) return convert(value, Kind::string, call.context());
  if (!value.type().is_number() && !value.type().is_string())
    call.fail_at(0, Code::type_mismatch,
                 formatted("only a number has a format, but this is {}", a_or_an(value.type())));
  if (const auto* format = call[1].text()) return in_format(value, *format);
  std::vector<Branch> branches;
  for (const auto* format : {"binary", "hex", "commas", "duration", "duration_millis"})
    branches.push_back({call[1] == format, in_format(value, format)});
  branches.push_back({is_not_null(call[1]), in_format(value, "")});
  return choose(branches);
}

Expr text_to_number(const Call& call) {
  const auto& text = call[0];
  const auto base = call.size() == 2 ? base_argument(call, 1) : Expr(10);
  const auto whole = [&](Overflow overflow, const Expr& in) {
    return cast(read_in_base(text, in, overflow), Kind::float64);
  };
  auto decimal = if_else(prim::position(text, ".") > 0, to_number(text), whole(Overflow::null, 10));
  if (same(base, 10)) return decimal;
  return if_else(base.is_literal() ? Expr(false) : base == 10, decimal, whole(Overflow::wrap, base));
}

Expr type_of(const Call& call) {
  if (call.syntax.args[0].is(ast::Expr::Kind::interval)) return "INTERVAL";
  const auto value = call.expressions.value(call.syntax.args[0]);
  switch (value.type().kind()) {
    case Kind::unknown: fail_untyped(value, "typeof", call.context());
    case Kind::opaque: call.fail_at(0, Code::unsupported, "this value's type has no name in PPL");
    case Kind::null: return "UNDEFINED";
    case Kind::decimal: return "DOUBLE";
    case Kind::text: return "STRING";
    case Kind::array: return "ARRAY";
    case Kind::structure:
    case Kind::map: return "STRUCT";
    default: return to_upper(value.type().name());
  }
}

}  // namespace

FunctionFamily conversion_functions() {
  return {"Conversion",
          {
              {"cast", "any syntax", "`cast(x as TYPE)`. Text that does not fit the type gives null.", cast_of},
              {"tostring", "any string?",
               "The value as text, or a number in the format `binary`, `hex`, `commas`, `duration` or "
               "`duration_millis`.",
               to_string},
              {"tonumber", "string integer?",
               "The double that the text spells in a base from 2 to 36 (10); null if it spells none.", text_to_number},
              {"typeof", "syntax", "The name of the value's type, such as `BIGINT`, even where it is null.", type_of},
          }};
}

}  // namespace ppl2sql::analyze
