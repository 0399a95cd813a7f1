// json_parse and a cast of text sort an object's keys. json_extract keeps their order.

#include "dialect/common/json.h"
#include "dialect/trino/rules.h"
#include "plan/primitives/json.h"

namespace ppl2sql::dialect::trino_rules {
namespace {

constexpr Primitive extract{"JSON extraction", Kind::opaque};
constexpr Primitive text_of{"JSON extraction", Kind::string};
constexpr Primitive held_items{"JSON extraction", Returns::given};
constexpr Primitive held_members{"JSON extraction", Returns::given};

// In a cast, JSON's null becomes SQL's.
Expr child_text(const Expr& child) { return json_or_null(text_of(child)); }

Expr items(const Expr& call) { return transform(held_items.as(Type::array(Kind::opaque), call[0]), child_text); }

Expr members(const Expr& call) {
  const auto entry = Type::structure({{"key", Kind::string}, {"value", Kind::opaque}});
  return transform(held_members.as(Type::array(entry), call[0]), [](const Expr& each) {
    return make_struct({{"key", member(each, "key")}, {"value", child_text(member(each, "value"))}});
  });
}

}  // namespace

Rules json() {
  return {
      // With a path alone, it would not notice a fault after the value.
      {prim::json_at,
       [](const Expr& call) { return text_of(extract(parsed::json(call[0]), json_path(call, "[\"", "\"]"))); }},
      {prim::json_unquote, "json_extract_scalar({0}, '$')"},
      {prim::is_json, "CASE WHEN {0} IS NOT NULL THEN TRY(json_parse({0})) IS NOT NULL END"},
      {prim::to_json, "json_format(CAST({0} AS JSON))", is_of_string},
      {parsed::json, "json_extract({0}, '$')"},
      {parsed::is_array, "json_format({0}) LIKE '[%'"},
      {parsed::is_object, "json_format({0}) LIKE '{%'"},
      {parsed::size, "json_array_length({0})"},
      {parsed::items, items},
      {parsed::members, members},
      {parsed::keys, "map_keys(TRY_CAST({0} AS MAP(VARCHAR, JSON)))"},
      {extract, "json_extract({0}, {1})"},
      {text_of, "json_format({0})"},
      {held_items, "TRY_CAST({0} AS ARRAY(JSON))"},
      {held_members, "CAST(map_entries(TRY_CAST({0} AS MAP(VARCHAR, JSON))) AS ARRAY(ROW(key VARCHAR, value JSON)))"},
  };
}

}  // namespace ppl2sql::dialect::trino_rules
