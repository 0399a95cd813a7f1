#include "dialect/common/json.h"
#include "dialect/duckdb/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/json.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"

namespace ppl2sql::dialect::duckdb_rules {
namespace {

// DuckDB's JSON functions raise on malformed text, so they get only what has been cast.
constexpr Primitive parse{"JSON extraction", Kind::opaque};
constexpr Primitive extract{"JSON extraction", Returns::given};
constexpr Primitive json_type{"JSON extraction", Kind::string};
constexpr Primitive json_keys{"JSON extraction", Returns::given};
constexpr Primitive array_length{"json_array_length", Kind::int32};
constexpr Primitive zip_entries{"JSON extraction", Returns::given};

Expr children(const Expr& json, const char* path) { return extract.as(Type::array(Kind::string), json, path); }

Expr keys_of(const Expr& json) { return json_keys.as(Type::array(Kind::string), json); }

// The body for the parsed text, if that is of the type.
Expr if_is(const char* type, const Expr& text, const Body& body) {
  const auto checked = [&](const Expr& json) { return only_if(json_type(json) == type, body(json)); };
  return text.is(Expr::Form::call) ? with_value(parse(text), checked) : checked(parse(text));
}

Expr items(const Expr& call) {
  return if_is("ARRAY", call[0], [](const Expr& json) { return children(json, "$[*]"); });
}

Expr members(const Expr& call) {
  return if_is("OBJECT", call[0],
               [&](const Expr& json) { return zip_entries.as(call.type(), keys_of(json), children(json, "$.*")); });
}

Expr keys(const Expr& call) {
  return if_is("OBJECT", call[0], [](const Expr& json) { return prim::to_json(keys_of(json)); });
}

Expr plain(const Expr& json) {
  const auto reprinted = with_value(prim::finite(prim::try_cast.as(Kind::float64, json)), std::cref(prim::float_text));
  return choose({{prim::like(json, "\"%"), prim::json_unquote(json)},
                 {prim::regex_find(json, R"(^-?\d+[.eE])"), coalesce({reprinted, json})}},
                json);
}

}  // namespace

Rules json() {
  return {
      {prim::json_at,
       [](const Expr& call) { return extract.as(Kind::string, parse(call[0]), json_path(call, ".\"", "\"")); }},
      {prim::json_plain, [](const Expr& call) { return with_value(call[0], plain); }},
      {prim::json_unquote, "json_extract_string(TRY_CAST({0} AS JSON), '$')"},
      {prim::json_item_array, items},
      {prim::json_member_array, members},
      // json_valid allows a trailing comma, NaN and Infinity.
      {prim::is_json,
       R"(json_valid({0}) AND NOT regexp_matches({0}, '(?i)^([^"]|"([^"\\]|\\.)*")*(,\s*[\]\x7d]|nan|inf)'))"},
      {prim::json_size, [](const Expr& call) { return if_is("ARRAY", call[0], std::cref(array_length)); }},
      {prim::json_keys, keys},
      {prim::to_json, "CAST(to_json({0}) AS VARCHAR)", [](const Expr& call) { return !holds_struct(call[0].type()); }},
      {prim::json_array, "CAST(json_array({0..}) AS VARCHAR)"},
      {prim::json_object, "CAST(json_object({0..}) AS VARCHAR)"},
      {array_length, "CAST(json_array_length({0}) AS INTEGER)"},
      {parse, "TRY_CAST({0} AS JSON)"},
      {extract, "CAST(json_extract({0}, {1}) AS {type})"},
      {json_type, "json_type({0})"},
      {json_keys, "json_keys({0})"},
      {zip_entries, "CAST(list_zip({0}, {1}) AS {type})"},
      {distinct_keys, "list_sort(list_distinct({0}), 'ASC')"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
