#include "plan/primitives/json.h"

#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql {
namespace {

Type entries() { return Type::array(Type::structure({{"key", Kind::string}, {"value", Kind::string}})); }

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
