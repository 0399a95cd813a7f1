#include "plan/primitives/json.h"

#include <algorithm>

#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql {
namespace {

Type entries() { return Type::array(Type::structure({{"key", Kind::string}, {"value", Kind::string}})); }

Expr enclosed(const char* open, const Exprs& parts, const char* close) {
  Exprs pieces{open};
  for (const auto& part : parts) pieces.insert(pieces.end(), {pieces.size() == 1 ? "" : ",", part});
  pieces.emplace_back(close);
  return concat(pieces);
}

}  // namespace

Expr prim::json_items(const Expr& text) { return json_item_array.as(Type::array(Kind::string), text); }
Expr prim::json_members(const Expr& text) { return json_member_array.as(entries(), text); }
Expr prim::json_elements(const Expr& text) { return json_element_array.as(Type::array(Kind::string), text); }
Expr prim::json_leaves(const Expr& text) { return json_leaf_array.as(entries(), text); }

Expr with_value(const Expr& value, const Body& body) {
  if (!value.is(Expr::Form::call)) return body(value);
  const auto parameter = Expr::parameter(value.type());
  const auto lambda = Expr::lambda({parameter}, body(parameter));
  return prim::let.as(lambda.type(), value, lambda);
}

bool is_plain_key(std::string_view key) { return !key.empty() && key.find_first_of(R"('"\?*)") == std::string::npos; }

Expr json_array_of(const Expr& items) { return concat({"[", prim::array_join(items, ","), "]"}); }

Expr json_object_of(const Expr& members) { return concat({"{", prim::array_join(members, ","), "}"}); }

bool is_simple_json(const Type& type) {
  if (!type.is_nested()) return type.is_string() || type.is_integer() || type.is(Kind::boolean);
  return (!type.is(Kind::map) || type.key().is_string()) &&
         std::ranges::all_of(type.members(), is_simple_json, &Member::type);
}

bool holds_struct(const Type& type) {
  return type.is(Kind::structure) || std::ranges::any_of(type.members(), holds_struct, &Member::type);
}

Expr json_string(const Expr& text) {
  const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
  if (text.text() == nullptr || std::ranges::any_of(*text.text(), needs_escape)) return prim::to_json(text);
  return '"' + *text.text() + '"';
}

Expr json_member(const Expr& key, const Expr& json) { return concat({json_string(key), ":", json}); }

Expr json_array_by_parts(const Exprs& values, const Body& json_of) {
  Exprs items;
  for (const auto& value : values) items.push_back(json_or_null(json_of(value)));
  return enclosed("[", items, "]");
}

Expr json_object_by_parts(const Exprs& pairs, const Body& json_of) {
  Exprs members;
  for (std::size_t i = 0; i < pairs.size(); i += 2)
    members.push_back(json_member(pairs[i], json_or_null(json_of(pairs[i + 1]))));
  return enclosed("{", members, "}");
}

Expr json_by_parts(const Expr& value, const Body& json_of) {
  switch (value.type().kind()) {
    case Kind::boolean: return choose({{value, "true"}, {!value, "false"}});
    case Kind::array:
      return json_array_of(transform(value, [&](const Expr& each) { return json_or_null(json_of(each)); }));
    case Kind::map:
      return json_object_of(transform(map_entries(value), [&](const Expr& entry) {
        const auto key = member(entry, "key");
        return json_member(key.type().is_string() ? key : prim::replace(json_of(key), "\"", ""),
                           json_or_null(json_of(member(entry, "value"))));
      }));
    case Kind::structure: {
      Exprs members;
      for (const auto& each : value.type().members())
        members.push_back(json_member(each.name, json_of(member(value, each))));
      return only_if(is_not_null(value), json_object_of(make_array(Kind::string, std::move(members))));
    }
    default: return cast(value, Kind::string);
  }
}

Expr leaf_map(const Expr& leaves) { return prim::json_leaf_map.as(Type::map(Kind::string, Kind::string), leaves); }

Expr leaf_value(const Expr& leaves, const Expr& key) {
  const auto values = transform(filter(leaves, [&](const Expr& leaf) { return member(leaf, "key") == key; }),
                                [](const Expr& leaf) { return member(leaf, "value"); });
  return with_value(values, [](const Expr& all) {
    return if_else(prim::array_size(all) > 1, concat({"[", prim::array_join(all, ", "), "]"}),
                   prim::element_at(all, 1));
  });
}

}  // namespace ppl2sql
