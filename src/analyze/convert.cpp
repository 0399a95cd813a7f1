#include "analyze/convert.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "analyze/address.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/literal_text.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/primitives/time.h"
#include "plan/walk.h"

namespace ppl2sql::analyze {
namespace {

[[noreturn]] void fail_conversion(const Type& from, const Type& to) {
  fail(Code::type_mismatch, {}, formatted("{} cannot be converted to {}", a_or_an(from), a_or_an(to)));
}

Expr constant_moment(const std::string& text, const Type& type) {
  const auto moment = parse_moment(text);
  if (!moment || !(type.is(Kind::time) ? moment->time : moment->day)) {
    fail(Code::invalid_argument, {}, formatted("'{}' is not {}", text, a_or_an(type)),
         type.is(Kind::time) ? "write it as 09:07:42" : "write it as 2024-01-05 or 2024-01-05 09:07:42");
  }
  const auto micros = moment->micros();
  if (moment->offset && moment->day) {
    const auto instant = prim::instant(format_timestamp(micros) + "+00:00");
    return type.is(Kind::time) ? prim::time_of_day(instant) : cast(instant, type);
  }
  return type.is(Kind::time) ? Expr::literal(type, floor_mod(micros, micros_per_day))
                             : cast(timestamp_literal(micros), type);
}

Expr to_temporal(const Expr& value, const Type& type, const Context& context) {
  if (value.type().is_string()) {
    if (const auto* text = value.text()) return constant_moment(*text, type);
    return type.is(Kind::time) ? prim::parse_time(value) : cast(prim::parse_timestamp(value), type);
  }
  if (!value.type().is_temporal()) fail_conversion(value.type(), type);
  if (type.is(Kind::time)) {
    const auto timestamp = cast(value, Kind::timestamp);
    const auto* constant = timestamp.integer();
    return constant != nullptr ? Expr::literal(type, floor_mod(*constant, micros_per_day))
                               : prim::time_of_day(timestamp);
  }
  return cast(value.is(Kind::time) ? prim::on_date(cast(context.now, Kind::date), value) : value, type);
}

Expr to_float(const Expr& number) {
  if (!number.is(Kind::float64)) return cast(number, Kind::float32);
  const auto constant = literal_number(number);
  return constant && std::abs(*constant) <= FLT_MAX ? cast(number, Kind::float32) : prim::to_float(number);
}

Expr to_numeric(const Expr& value, const Type& type) {
  const auto& from = value.type();
  if (from.is(Kind::boolean)) return cast(choose({{value, 1}, {!value, 0}}), type);
  if (from.is_temporal()) return Expr::null(type);
  if (!from.is_number() && !from.is_string()) fail_conversion(from, type);
  if (type.is(Kind::float32)) return to_float(to_number(value));
  if (!type.is_integer()) return cast(to_number(value), type);
  if (from.is_string()) return prim::parse_integer.as(type, value);
  return from.kind() > type.kind() ? prim::to_integer.as(type, value) : cast(value, type);
}

Expr to_boolean(const Expr& value) {
  if (value.type().is_number()) return value != 0;
  if (value.type().is_temporal()) return Expr::null(Kind::boolean);
  if (!value.type().is_string()) fail_conversion(value.type(), Kind::boolean);
  if (const auto* text = value.text()) {
    const auto word = to_lower(trim(*text));
    return is_one_of(word, "true false 1 0") ? Expr(word == "true" || word == "1") : Expr::null(Kind::boolean);
  }
  const auto word = prim::lower(prim::trim(value));
  return choose({{word == "true", true}, {word == "false", false}});
}

std::optional<Type> common_struct(const Type& left, const Type& right) {
  std::vector<Member> members(left.members().begin(), left.members().end());
  for (const auto& member : right.members()) {
    const auto found = std::ranges::find(members, member.name, &Member::name);
    if (found == members.end()) {
      members.push_back(member);
    } else if (auto common = common_type(found->type, member.type)) {
      found->type = std::move(*common);
    } else {
      return std::nullopt;
    }
  }
  return Type::structure(std::move(members));
}

// Whether engines hold the two alike.
bool stored_alike(const Type& left, const Type& right) {
  if (left.is_string() && right.is_string()) return true;
  if (!left.is_nested() || left.kind() != right.kind()) return left == right;
  return std::ranges::equal(left.members(), right.members(), [](const Member& a, const Member& b) {
    return a.name == b.name && stored_alike(a.type, b.type);
  });
}

}  // namespace

std::string a_or_an(const Type& type) {
  auto name = type.name();
  name.erase(std::min(name.find_first_of("(<"), name.size()));
  if (type.is(Kind::text)) return "a string";
  return (std::string_view("aeiou").find(name.front()) != std::string_view::npos ? "an " : "a ") + name;
}

Expr convert(const Expr& value, const Type& type, const Context& context) {
  if (value.type() == type) return value;
  if (value.is_null_literal()) return Expr::null(type);
  if (value.is(Kind::unknown)) fail_untyped(value, "converting it to " + a_or_an(type), context);
  if (type.is_string()) return to_text(value);
  if (type.is_number()) return to_numeric(value, type);
  if (type.is_temporal()) return to_temporal(value, type, context);
  if (type.is(Kind::boolean)) return to_boolean(value);
  if (type.is(Kind::ip) && value.type().is_string()) return to_address(value);
  fail_conversion(value.type(), type);
}

Expr to_text(const Expr& value) {
  if (value.is_null_literal()) return Expr::null(Kind::string);
  if (value.is_literal() && !value.type().is_floating()) return literal_text(value);
  switch (value.type().kind()) {
    case Kind::string:
    case Kind::text: return value;
    case Kind::ip: return (value.is(prim::parse_ip) ? value : prim::parse_ip(value)).with_type(Kind::string);
    case Kind::boolean: return choose({{value, "TRUE"}, {!value, "FALSE"}});
    case Kind::float32:
    case Kind::float64: return prim::float_text(value);
    case Kind::timestamp: return prim::timestamp_text(value);
    case Kind::time: return prim::time_text(value);
    case Kind::binary: return prim::base64(value);
    default:
      if (value.type().is_nested()) fail_conversion(value.type(), Kind::string);
      return cast(value, Kind::string);
  }
}

Expr to_plain_text(const Expr& value) {
  return value.is(Kind::boolean) ? choose({{value, "true"}, {!value, "false"}}) : to_text(value);
}

Expr to_number(const Expr& value) {
  if (value.type().is_number() || value.is(Kind::unknown)) return value;
  if (value.is_null_literal()) return Expr::null(Kind::float64);
  if (!value.type().is_string())
    fail(Code::type_mismatch, {}, formatted("expected a number, but this is {}", a_or_an(value.type())));
  const auto* text = value.text();
  const bool plain = text != nullptr && text->find_first_not_of("0123456789.-") == std::string::npos;
  if (const auto number = plain ? parse_number<double>(*text) : std::nullopt) return *number;
  return prim::parse_double(value);
}

std::optional<Type> common_type(const Type& left, const Type& right) {
  if (left == right || right.is(Kind::null)) return left;
  if (left.is(Kind::null)) return right;
  if (left.is(Kind::unknown) || right.is(Kind::unknown)) return Type(Kind::unknown);
  if (left.is_number() && right.is_number()) return wider(left, right);
  if (left.is_string() && right.is_string()) return Type::text();
  if (left.is_temporal() && right.is_temporal() && !left.is(Kind::time) && !right.is(Kind::time))
    return Type::timestamp();
  if (left.kind() != right.kind()) return std::nullopt;
  if (left.is(Kind::structure)) return common_struct(left, right);
  if (left.is(Kind::map)) return stored_alike(left, right) ? std::optional(left) : std::nullopt;
  const auto element = left.is(Kind::array) ? common_type(left.element(), right.element()) : std::nullopt;
  return element ? std::optional(Type::array(*element)) : std::nullopt;
}

std::optional<Type> common_type(const Exprs& values) {
  std::optional<Type> common = Type(Kind::null);
  for (const auto& value : values) {
    if (common) common = common_type(*common, value.type());
  }
  return common;
}

Exprs widened_or_text(Exprs values) {
  const auto common = common_type(values);
  for (auto& value : values) value = common ? widen(value, *common) : to_plain_text(value);
  return values;
}

Type common_type(const Exprs& values, std::string_view purpose) {
  Type common = Kind::null;
  for (const auto& value : values) {
    auto next = common_type(common, value.type());
    if (!next) {
      fail(Code::type_mismatch, {},
           formatted("{} must have one type, but {} meets {}", purpose, a_or_an(common), a_or_an(value.type())),
           "convert one with cast");
    }
    common = std::move(*next);
  }
  return common;
}

Expr widen(const Expr& value, const Type& type) {
  if (value.is_null_literal()) return Expr::null(type);
  if (type.is(Kind::unknown) || stored_alike(value.type(), type)) return value;
  if (type.is(Kind::array)) {
    if (value.is(prim::make_array) && value.args().empty()) return make_array(type.element(), {});
    return transform(value, [&](const Expr& element) { return widen(element, type.element()); });
  }
  if (!type.is(Kind::structure)) return cast(value, type);
  std::vector<Named> members;
  for (const auto& [name, member_type] : type.members()) {
    const bool has = std::ranges::count(value.type().members(), name, &Member::name) != 0;
    members.push_back({name, has ? widen(member(value, name), member_type) : Expr::null(member_type)});
  }
  const auto rebuilt = make_struct(members);
  return prim::present_if.as(rebuilt.type(), is_not_null(value), rebuilt);
}

void fail_untyped(const Expr& value, std::string_view operation, const Context& context) {
  std::string name = "NAME";
  for_each_column(value, [&](const Expr& column) {
    if (column.is(Kind::unknown)) name = context.plan.columns[column.id()].name;
  });
  fail(Code::needs_schema, {}, formatted("the type of '{}' is not declared, and {} depends on it", name, operation),
       formatted("declare it with --field {}:TYPE, or give a schema", name));
}

}  // namespace ppl2sql::analyze
