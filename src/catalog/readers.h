#pragma once

#include <set>

#include "catalog/node.h"
#include "core/format.h"
#include "ppl2sql/catalog.h"

// A reader for each format of docs/catalog.md. All throw SchemaError.
namespace ppl2sql::catalog {

/// How deep a mapping or a Spark schema may nest.
inline constexpr int deepest_nesting = 50;
inline std::string too_deep() { return formatted("types may nest at most {} deep", deepest_nesting); }

std::vector<Table> read_catalog_file(const Node& root);

bool is_mapping(const Node& root);
/// A mapping that names no index gives a table with no name.
std::vector<Table> read_mapping(const Node& root);

std::vector<Column> read_spark_json(const Node& root);
std::vector<Column> read_spark_ddl(std::string_view text);
/// A Spark type as DDL spells it, as a column with no name.
Column read_spark_type(std::string_view text);

/// Reads things that must differ in name.
template <typename Read>
auto read_named(const std::vector<Node>& nodes, const Read& read) {
  std::vector<std::invoke_result_t<Read, Node>> items;
  std::set<std::string> names;
  for (const Node& node : nodes) {
    items.push_back(read(node));
    if (!names.insert(items.back().name).second) node.fail(formatted("'{}' is declared twice", items.back().name));
  }
  return items;
}

/// Opaque if there are no members, since SQL cannot write an empty struct.
inline Type struct_of(const std::vector<Column>& columns) {
  std::vector<Member> members;
  members.reserve(columns.size());
  for (const Column& column : columns) members.push_back({column.name, column.type});
  return members.empty() ? Type(Type::Kind::opaque) : Type::structure(std::move(members));
}

}  // namespace ppl2sql::catalog
