// The type `json` keeps a document's text, and so its order, which `jsonb` does not.

#include "dialect/common/json.h"
#include "dialect/postgres/rules.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/json.h"

namespace ppl2sql::dialect::postgres_rules {
namespace {

constexpr Primitive step{"JSON extraction", Kind::opaque};
constexpr Primitive compact{"JSON extraction", Kind::string};
constexpr Primitive raw_items{"JSON extraction", Returns::given};
constexpr Primitive raw_members{"JSON extraction", Returns::given};
constexpr Primitive unquote{"JSON extraction", Kind::string};
constexpr Primitive walked{"spath without a path", Returns::given};

Expr json_at(const Expr& call) {
  auto json = parsed::json(call[0]);
  for (std::size_t i = 1; i < call.args().size(); ++i) {
    const auto* index = call[i].integer();
    json = step(json, index != nullptr ? std::min<std::int64_t>(*index, INT32_MAX) : call[i]);
  }
  return compact(json);
}

Expr items(const Expr& call) {
  const auto item = Expr::parameter(Kind::opaque);
  return raw_items.as(call.type(), call[0], Expr::lambda({item}, compact(item)));
}

Expr members(const Expr& call) {
  const auto key = Expr::parameter(Kind::string);
  const auto value = Expr::parameter(Kind::opaque);
  return raw_members.as(call.type(), call[0],
                        Expr::lambda({key, value}, make_struct({{"key", key}, {"value", compact(value)}})));
}

Expr keys(const Expr& call) {
  const auto key = Expr::parameter(Kind::string);
  return raw_members.as(call.type(), call[0], Expr::lambda({key}, key));
}

// Folding is much slower, so it is left to the text that cannot be parsed.
Expr leaves(const Expr& call) {
  const auto key = Expr::parameter(Kind::string);
  const auto value = Expr::parameter(Kind::opaque);
  const auto leaf = make_struct({{"key", key}, {"value", prim::json_plain(cast(value, Kind::string))}});
  return with_value(parsed::json(call[0]), [&](const Expr& json) {
    return if_else(parsed::is_object(json) || parsed::is_array(json),
                   walked.as(call.type(), json, Expr::lambda({key, value}, leaf)), leaves_by_folding(call));
  });
}

}  // namespace

Rules json() {
  return {
      {prim::json_at, json_at},
      {prim::json_unquote, [](const Expr& call) { return unquote(parsed::json(call[0])); }},
      {prim::json_leaf_array, leaves},
      {prim::is_json, "({0} IS JSON)"},
      {prim::to_json, "CAST(to_json(CAST({0} AS TEXT)) AS TEXT)", is_of_string},
      // `json` takes `\u0000`, and raises on it later.
      {parsed::json, "CAST(CASE WHEN pg_input_is_valid({0}, 'jsonb') THEN {0} END AS JSON)"},
      {parsed::is_array, "json_typeof({0}) = 'array'"},
      {parsed::is_object, "json_typeof({0}) = 'object'"},
      {parsed::size, "json_array_length({0})"},
      {parsed::items, items},
      {parsed::members, members},
      {parsed::keys, keys},
      {step, "{0} -> {1}"},
      {unquote, "{0} #>> '{}'"},
      {compact, R"(regexp_replace(CAST({0} AS TEXT), '("(?:[^"\\]|\\.)*")|\s+', '\1', 'g'))"},
      {walked,
       "ARRAY(WITH RECURSIVE ppl_nodes ({parameter1}, {parameter2}, {parameter3}) AS (SELECT CAST(NULL AS TEXT), {0}, "
       "CAST('{}' AS BIGINT[]) UNION ALL SELECT c.key, c.value, {parameter3} || c.place FROM ppl_nodes, LATERAL ("
       "SELECT concat_ws('.', {parameter1}, e.key), e.value, e.ordinality FROM json_each(CASE WHEN "
       "json_typeof({parameter2}) = 'object' THEN {parameter2} END) WITH ORDINALITY AS e "
       "UNION ALL SELECT concat({parameter1}, '{}'), e.value, e.ordinality FROM json_array_elements(CASE WHEN "
       "json_typeof({parameter2}) = 'array' THEN {parameter2} END) WITH ORDINALITY AS e"
       ") AS c (key, value, place)) SELECT {1} FROM ppl_nodes WHERE json_typeof({parameter2}) NOT IN ('object', "
       "'array') ORDER BY ppl_nodes.{parameter3})"},
      {raw_items,
       "ARRAY(SELECT {1} FROM json_array_elements({0}) WITH ORDINALITY AS e ({parameter1}, {parameter2}) ORDER BY "
       "e.{parameter2})"},
      {raw_members,
       "ARRAY(SELECT {1} FROM json_each({0}) WITH ORDINALITY AS e ({parameter1}, {parameter2}, {parameter3}) ORDER BY "
       "e.{parameter3})"},
  };
}

}  // namespace ppl2sql::dialect::postgres_rules
