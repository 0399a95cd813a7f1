// Reads ppl2sql's own catalog files.

#include "catalog/readers.h"
#include "core/suggest.h"

namespace ppl2sql::catalog {
namespace {

Type read_type(const Node& node) {
  if (const auto type = Type::parse(node.text())) return *type;
  node.fail_unknown(
      "type", node.text(),
      {"boolean", "tinyint", "smallint", "int", "bigint", "float", "double", "decimal(P,S)", "string", "text", "ip",
       "binary", "date", "time", "timestamp", "array<T>", "struct<NAME:T,...>", "map<K,V>"});
}

TimeStorage read_storage(const Node& node) {
  Words names;
  for (const auto& [name, storage] : time_storages()) {
    if (name == node.text()) return storage;
    names.emplace_back(name);
  }
  node.fail_unknown("storage", node.text(), names);
}

Column read_column(const Node& node) {
  node.expect_keys({"name", "type", "hidden", "stored_as", "alias_of"});
  Column column{.name = node.at("name").text(), .hidden = node.flag("hidden")};
  if (const auto storage = node.find("stored_as")) column.stored_as = read_storage(*storage);
  if (const auto path = node.find("alias_of")) column.alias_of = path->text();
  if (node.find("type") || (column.stored_as == TimeStorage::native && column.alias_of.empty())) {
    column.type = read_type(node.at("type"));
  } else if (column.alias_of.empty()) {
    column.type = Type::timestamp();
  }
  return column;
}

/// Checks the keys that name one of a table's columns.
class ColumnNames {
 public:
  explicit ColumnNames(const Table& table) : table_(table) {
    for (const Column& column : table.columns) columns_.emplace(column.name, &column);
  }

  [[nodiscard]] std::string any(const Node& node) const {
    if (table_.open || columns_.contains(node.text())) return node.text();
    Words names;
    for (const Column& column : table_.columns) names.emplace_back(column.name);
    node.fail(formatted("table '{}' has no column '{}'", table_.name, node.text()), did_you_mean(node.text(), names));
  }

  [[nodiscard]] std::string time(const Node& node) const {
    const Column* column = find(any(node));
    if (column != nullptr && column->alias_of.empty() && column->stored_as == TimeStorage::native &&
        !column->type.is_temporal()) {
      node.fail(formatted("the time column '{}' is of type {}", column->name, column->type.name()),
                R"(give the column a "stored_as" of "epoch_seconds", "epoch_millis" or "text")");
    }
    return node.text();
  }

  [[nodiscard]] std::string map(const Node& node) const {
    if (table_.open) node.fail("the other fields of an open table are columns", R"(remove "open")");
    const Type& type = find(any(node))->type;
    if (!type.is(Type::Kind::map) || !type.key().is_string())
      node.fail(formatted("'{}' is of type {}, not map<string,T>", node.text(), type.name()));
    return node.text();
  }

  /// The rest of the path is checked when the table is read.
  void check_path(const Node& node) const {
    const std::string_view path = node.text();
    auto end = path.find('.');
    for (int steps = 0; steps < deepest_nesting; ++steps, end = path.find('.', end + 1)) {
      if (const Column* column = find(path.substr(0, end)); column != nullptr && column->alias_of.empty()) return;
      if (end == std::string_view::npos) break;
    }
    node.fail(formatted("'{}' is not in a stored column that table '{}' lists", path, table_.name));
  }

 private:
  [[nodiscard]] const Column* find(std::string_view name) const {
    const auto found = columns_.find(name);
    return found == columns_.end() ? nullptr : found->second;
  }

  const Table& table_;
  std::map<std::string_view, const Column*> columns_;
};

Table read_table(const Node& node) {
  node.expect_keys({"name", "columns", "sql_name", "time_column", "order_by", "open", "aliases", "other_fields"});
  const auto columns = node.list("columns");
  Table table{.name = node.at("name").text(), .columns = read_named(columns, read_column), .open = node.flag("open")};
  if (table.columns.empty() && !table.open) {
    node.fail(formatted("table '{}' has no columns", table.name), R"(list them under "columns", or set "open": true)");
  }
  for (const Node& part : node.list("sql_name")) table.sql_name.push_back(part.text());
  for (const Node& alias : node.list("aliases")) table.aliases.push_back(alias.text());
  const ColumnNames names(table);
  for (const Node& column : columns) {
    if (const auto path = column.find("alias_of")) names.check_path(*path);
  }
  if (const auto name = node.find("time_column")) table.time_column = names.time(*name);
  if (const auto name = node.find("other_fields")) table.other_fields = names.map(*name);
  for (const Node& key : node.list("order_by")) table.order_by.push_back(names.any(key));
  return table;
}

}  // namespace

std::vector<Table> read_catalog_file(const Node& root) {
  // The version comes first, since a later one may have keys that this one lacks.
  if (const auto version = root.find("version"); version && !version->equals(1)) {
    version->fail("only version 1 can be read");
  }
  root.expect_keys({"version", "tables"});
  return read_named(root.at("tables").elements(), read_table);
}

}  // namespace ppl2sql::catalog
