// DuckDB 1.5, with the ICU and JSON extensions that its usual builds include.

#include "core/error.h"
#include "core/strings.h"
#include "dialect/common/regex.h"
#include "dialect/common/rewrites.h"
#include "dialect/dialect.h"
#include "dialect/duckdb/rules.h"
#include "regex/flavour.h"

namespace ppl2sql::dialect {
namespace {

std::string type_name(const Type& type, const sql::Target& target) {
  switch (type.kind()) {
    case Kind::null:
    case Kind::string:
    case Kind::text:
    case Kind::ip: return "VARCHAR";
    case Kind::binary: return "BLOB";
    case Kind::opaque: return {};
    case Kind::array: return sql::type_name(type.element(), target) + "[]";
    case Kind::map: return formatted("MAP({})", member_types(type, " ", target));
    case Kind::structure: return formatted("STRUCT({})", member_types(type, " ", target));
    default: return to_upper(type.name());
  }
}

// DuckDB 1.5 turns a simple pattern into a LIKE, and takes anything of no width for one of its ends. A group stops
// that.
bool would_be_misread(const regex::Pattern& pattern) {
  using enum regex::Node::Kind;
  bool misread = false;
  bool ended = false;
  for (const auto& node : pattern.nodes()) {
    if (node.is(look_ahead) || node.is(look_behind)) return true;
    if (!node.children.empty()) continue;
    misread = misread || ended || node.is(sequence) || (node.is(text_start) && &node != pattern.nodes().data());
    ended = node.is(text_end) || node.is(last_line_end);
  }
  return misread && !pattern.root().is(choice);
}

Expr search_pattern(const Expr& java) {
  if (java.is_null_literal()) return java;
  const auto pattern = constant_pattern(java);
  const auto text = regex::print(pattern, regex::re2).text;
  return would_be_misread(pattern) ? "(" + text + ")" : text;
}

// It goes by the end of the whole dotted name. An extension may add endings, so a path is refused whatever its end.
bool names_file(const std::vector<std::string>& table) {
  const auto name = to_lower(join(table, "."));
  if (name.find_first_of("/\\?") != std::string::npos) return true;
  const auto dot = name.rfind('.');
  return dot != std::string::npos &&
         is_one_of(name.substr(dot + 1),
                   "avro csv db ddb duckdb fgb gpkg gz json jsonl ndjson parquet shp tsv xlsx zst");
}

}  // namespace

const sql::Target& duckdb() {
  static const sql::Target target{
      .name = "duckdb",
      .rules =
          {
              duckdb_rules::core(),
              duckdb_rules::time(),
              duckdb_rules::math(),
              duckdb_rules::text(),
              duckdb_rules::regex(),
              duckdb_rules::time_format(),
              duckdb_rules::collection(),
              duckdb_rules::json(),
              duckdb_rules::search(),
              common::letterwise_text_rules(),
              common::rules(),
          },
      .unnests = sql::Target::Unnests::select_list,
      .shield = sql::Target::Shield::copied_columns,
      .doublings_per_plan = 8,
      .filters_below_limits = true,
      .materializes_shared_ctes = true,
      .star_except = "EXCLUDE",
      .lambda_keyword = "lambda ",
      .lambda_arrow = ": ",
      .type_name = type_name,
      .literal = double_literal,
      .names_file = names_file,
      .regex = search_pattern,
  };
  return target;
}

}  // namespace ppl2sql::dialect
