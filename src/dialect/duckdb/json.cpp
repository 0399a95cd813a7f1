#include "dialect/common/json.h"
#include "dialect/duckdb/rules.h"
#include "plan/primitives/json.h"

namespace ppl2sql::dialect::duckdb_rules {
namespace {

constexpr Primitive extract{"JSON extraction", Returns::given};
constexpr Primitive zip_entries{"JSON extraction", Returns::given};

Expr children(const Expr& json, const char* path) { return extract.as(Type::array(Kind::string), json, path); }

Expr members(const Expr& call) {
  return zip_entries.as(call.type(), parsed::keys.as(Type::array(Kind::string), call[0]), children(call[0], "$.*"));
}

}  // namespace

Rules json() {
  return {
      {prim::json_at,
       [](const Expr& call) { return extract.as(Kind::string, parsed::json(call[0]), json_path(call, ".\"", "\"")); }},
      {prim::json_unquote, "json_extract_string(TRY_CAST({0} AS JSON), '$')"},
      // json_valid allows a trailing comma, NaN and Infinity.
      {prim::is_json,
       R"(json_valid({0}) AND NOT regexp_matches({0}, '(?i)^([^"]|"([^"\\]|\\.)*")*(,\s*[\]\x7d]|nan|inf)'))"},
      {prim::to_json, "CAST(to_json({0}) AS VARCHAR)", [](const Expr& call) { return !holds_struct(call[0].type()); }},
      {prim::json_array, "CAST(json_array({0..}) AS VARCHAR)"},
      {prim::json_object, "CAST(json_object({0..}) AS VARCHAR)"},
      {parsed::json, "TRY_CAST({0} AS JSON)"},
      {parsed::is_array, "json_type({0}) = 'ARRAY'"},
      {parsed::is_object, "json_type({0}) = 'OBJECT'"},
      {parsed::size, "CAST(json_array_length({0}) AS INTEGER)"},
      {parsed::items, [](const Expr& call) { return children(call[0], "$[*]"); }},
      {parsed::keys, "json_keys({0})"},
      {parsed::members, members},
      {extract, "CAST(json_extract({0}, {1}) AS {type})"},
      {zip_entries, "CAST(list_zip({0}, {1}) AS {type})"},
      {distinct_keys, "list_sort(list_distinct({0}), 'ASC')"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
