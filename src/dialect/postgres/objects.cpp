// A table holds a struct as a composite type, but a query can make one only of a type that has been declared. So in
// expressions a struct is jsonb, as a map is everywhere. A stored struct's scalar members are still read directly.

#include <utility>

#include "dialect/postgres/rules.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::dialect::postgres_rules {
namespace {

constexpr Primitive to_jsonb{"struct construction", Kind::opaque, trait::total};
constexpr Primitive field{"struct member", Returns::given};
constexpr Primitive stored_element{"array indexing", Returns::element};
constexpr Primitive child{"struct member", Kind::opaque};
constexpr Primitive child_text{"struct member", Kind::string};
constexpr Primitive scalar_text{"struct member", Kind::string};
constexpr Primitive object{"struct member", Returns::given};
constexpr Primitive elements{"struct member", Returns::given};
constexpr Primitive all_inner{"array flattening", Kind::opaque, trait::total};
constexpr Primitive keys{"reading a map's entries", Returns::given};
constexpr Primitive pairs{"struct construction", Returns::given, trait::never_null};
constexpr Primitive merged{"struct construction", Returns::first, trait::never_null};
constexpr Primitive zipped{"map construction", Returns::given, trait::never_null};

Expr from_text(const Expr& text, const Type& type) {
  return type.is_string() || type.is(Kind::ip) ? text.with_type(type) : prim::cast.as(type, text);
}

Expr from_jsonb(const Expr& json, const Type& type) {
  if (!type.is_nested()) return from_text(scalar_text(json), type);
  if (!type.is(Kind::array)) return object.as(type, json);
  const auto& element = type.element();
  const auto held = Expr::parameter(Kind::opaque);
  return elements.as(
      type, json,
      Expr::lambda({held}, element.is_nested() ? object.as(Kind::opaque, held) : from_jsonb(held, element)));
}

Expr value_at(const Expr& json, const Expr& key, const Type& type) {
  return type.is_nested() ? from_jsonb(child(json, key), type) : from_text(child_text(json, key), type);
}

// The value in its table's own form, if it is part of a stored column. Otherwise empty.
Expr as_stored(const Expr& value) {
  if (value.is(sql::stored)) return value[0];
  if (value.is(Kind::unknown) && !value.is(prim::member)) return value;
  const bool is_member = value.is(prim::member);
  if (!is_member && !(value.is(prim::element_at) && value.is(Kind::structure))) return {};
  const auto whole = as_stored(value[0]);
  if (whole.empty()) return {};
  return is_member ? field.as(value.type(), whole, value[1]) : stored_element(whole, value[1]);
}

Expr converted(const Expr& stored) {
  if (!converts_stored(stored.type())) return stored;
  return stored.is(Kind::array) ? from_jsonb(to_jsonb(stored), stored.type()) : to_jsonb.as(stored.type(), stored);
}

Expr read_member(const Expr& call) {
  const auto stored = as_stored(call);
  return stored.empty() ? value_at(call[0], call[1], call.type()) : converted(stored);
}

// A function takes at most 100 arguments.
Expr build_struct(const Expr& call) {
  constexpr std::size_t most_arguments = 100;
  Exprs parts;
  Exprs args;
  for (std::size_t i = 0; i < call.args().size(); ++i) {
    args.insert(args.end(), {call.type().members()[i].name, call[i]});
    if (args.size() == most_arguments || i + 1 == call.args().size())
      parts.push_back(Expr::call(pairs, call.type(), std::exchange(args, {})));
  }
  return parts.size() == 1 ? parts.front() : merged.of(std::move(parts));
}

Expr entries_of(const Expr& call) {
  const auto& map = call[0];
  return transform(only_if(is_not_null(map), keys.as(Type::array(Kind::string), map)), [&](const Expr& key) {
    return make_struct(
        {{"key", from_text(key, map.type().key())}, {"value", value_at(map, key, map.type().element())}});
  });
}

Expr from_entries(const Expr& call) {
  const auto all = [&](const char* name) {
    return transform(call[0], [&](const Expr& entry) { return member(entry, name); });
  };
  return make_map(all("key"), all("value"));
}

}  // namespace

bool converts_stored(const Type& type) {
  return type.is(Kind::structure) ||
         (type.is(Kind::array) && type.element().is_nested() && !type.element().is(Kind::map));
}

Expr boxed(const Expr& element) { return element.is(Kind::array) ? to_jsonb(element) : element; }

Expr unboxed(const Expr& held, const Type& element) {
  return element.is(Kind::array) ? from_jsonb(held, element) : held;
}

Expr row_member(const Expr& row, int number, const Type& type) {
  return value_at(to_jsonb(row), "f" + std::to_string(number), type);
}

Rules objects() {
  return {
      {sql::stored, [](const Expr& call) { return converted(call[0]); }},
      {prim::member, read_member},
      {prim::make_struct, build_struct},
      {prim::flatten, [](const Expr& call) { return from_jsonb(all_inner(to_jsonb(call[0])), call.type()); }},
      {prim::make_map,
       [](const Expr& call) { return only_if(none_null(call.args()), zipped.as(call.type(), call[0], call[1])); }},
      {prim::map_value, [](const Expr& call) { return value_at(call[0], call[1], call.type()); }},
      {prim::map_without, "{0} - CAST({1} AS TEXT)"},
      {prim::map_entries, entries_of},
      {prim::map_from_entries, from_entries},

      {to_jsonb, "to_jsonb({0})"},
      {field, "({0}).{1:name}"},
      {stored_element, "({0})[{1}]"},
      {child, "{0} -> {1}"},
      {child_text, "{0} ->> {1}"},
      {scalar_text, "{0} #>> '{}'"},
      {object, "NULLIF({0}, 'null')"},
      {elements,
       "CASE WHEN jsonb_typeof({0}) = 'array' THEN ARRAY(SELECT {1} FROM jsonb_array_elements({0}) WITH ORDINALITY AS "
       "e "
       "({parameter1}, {parameter2}) ORDER BY e.{parameter2}) END"},
      {all_inner, "jsonb_path_query_array({0}, 'strict $[*][*]')"},
      {keys, "ARRAY(SELECT jsonb_object_keys({0}))"},
      {pairs, "jsonb_build_object({0..})"},
      {merged, "{0..: || }"},
      {zipped,
       "(SELECT COALESCE(jsonb_object_agg({parameter1}, {parameter2}), '{}') FROM unnest({0}, {1}) AS e ({parameter1}, "
       "{parameter2}))"},
  };
}

}  // namespace ppl2sql::dialect::postgres_rules
