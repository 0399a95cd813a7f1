// Reads catalog files. docs/catalog.md describes the format.

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "core/format.h"
#include "core/strings.h"
#include "core/suggest.h"
#include "ppl2sql/catalog.h"

namespace ppl2sql {
namespace {

using Json = nlohmann::json;
using Words = std::vector<std::string_view>;

struct SchemaError {
  Diagnostic diagnostic;
};

/// A JSON value that knows the path to itself, so that it can say where a fault is.
class Node {
 public:
  Node(const Json& value, std::string path) : value_(&value), path_(std::move(path)) {}

  [[noreturn]] void fail(const std::string& problem, std::string hint = {}) const {
    throw SchemaError{{.code = Code::catalog,
                       .message = path_.empty() ? problem : formatted("{}: {}", path_, problem),
                       .hint = std::move(hint)}};
  }

  [[noreturn]] void fail_unknown(std::string_view what, std::string_view word, const Words& known) const {
    std::string hint = did_you_mean(word, known);
    if (hint.empty()) hint = formatted("expected one of: {}", join({known.begin(), known.end()}, ", "));
    fail(formatted("unknown {} '{}'", what, word), std::move(hint));
  }

  void expect_keys(const Words& known) const {
    expect(value_->is_object(), "an object");
    for (const auto& item : value_->items()) {
      if (std::ranges::find(known, item.key()) == known.end()) fail_unknown("key", item.key(), known);
    }
  }

  [[nodiscard]] std::optional<Node> find(std::string_view key) const {
    const auto found = value_->find(key);
    if (found == value_->end()) return std::nullopt;
    return Node(*found, formatted("{}{}{}", path_, path_.empty() ? "" : ".", key));
  }

  [[nodiscard]] Node at(std::string_view key) const {
    std::optional<Node> node = find(key);
    if (!node) fail(formatted("the key '{}' is missing", key));
    return *std::move(node);
  }

  /// The elements of the array under `key`; none if there is no such key.
  [[nodiscard]] std::vector<Node> list(std::string_view key) const {
    const auto node = find(key);
    return node ? node->elements() : std::vector<Node>();
  }

  [[nodiscard]] std::vector<Node> elements() const {
    expect(value_->is_array(), "an array");
    std::vector<Node> nodes;
    for (const Json& element : *value_) nodes.emplace_back(element, formatted("{}[{}]", path_, nodes.size()));
    return nodes;
  }

  /// False if there is no such key.
  [[nodiscard]] bool flag(std::string_view key) const {
    const auto node = find(key);
    if (!node) return false;
    node->expect(node->value_->is_boolean(), "true or false");
    return node->value_->get<bool>();
  }

  [[nodiscard]] const std::string& text() const {
    expect(value_->is_string(), "a string");
    const auto& text = value_->get_ref<const std::string&>();
    if (text.empty()) fail("must not be empty");
    return text;
  }

  [[nodiscard]] bool equals(int number) const { return *value_ == number; }

 private:
  void expect(bool holds, std::string_view what) const {
    if (!holds) fail(formatted("expected {}, found {}", what, value_->type_name()));
  }

  const Json* value_;
  std::string path_;
};

Type read_type(const Node& node) {
  if (const auto type = Type::parse(node.text())) return *type;
  node.fail_unknown(
      "type", node.text(),
      {"boolean", "tinyint", "smallint", "int", "bigint", "float", "double", "decimal(P,S)", "string", "text", "ip",
       "binary", "date", "time", "timestamp", "array<T>", "struct<NAME:T,...>", "map<K,V>"});
}

TimeStorage read_storage(const Node& node) {
  Words names;
  for (const auto& [name, storage] :
       std::array<std::pair<std::string_view, TimeStorage>, 6>{{{"native", TimeStorage::native},
                                                                {"instant", TimeStorage::instant},
                                                                {"zoneless", TimeStorage::zoneless},
                                                                {"epoch_seconds", TimeStorage::epoch_seconds},
                                                                {"epoch_millis", TimeStorage::epoch_millis},
                                                                {"text", TimeStorage::text}}}) {
    if (name == node.text()) return storage;
    names.push_back(name);
  }
  node.fail_unknown("storage", node.text(), names);
}

Column read_column(const Node& node) {
  node.expect_keys({"name", "type", "hidden", "stored_as"});
  Column column{.name = node.at("name").text(), .hidden = node.flag("hidden")};
  if (const auto storage = node.find("stored_as")) column.stored_as = read_storage(*storage);
  const bool type_is_implied = column.stored_as != TimeStorage::native && !node.find("type");
  column.type = type_is_implied ? Type::timestamp() : read_type(node.at("type"));
  return column;
}

/// Reads things that must differ in name.
template <typename T>
std::vector<T> read_named(const std::vector<Node>& nodes, T (*read)(const Node&)) {
  std::vector<T> items;
  std::set<std::string> names;
  for (const Node& node : nodes) {
    items.push_back(read(node));
    if (!names.insert(items.back().name).second) node.fail(formatted("'{}' is declared twice", items.back().name));
  }
  return items;
}

/// The column that `node` names. Null if the table is open and does not list it.
const Column* find_column(const Table& table, const Node& node) {
  const auto found = std::ranges::find(table.columns, node.text(), &Column::name);
  if (found != table.columns.end()) return &*found;
  if (table.open) return nullptr;
  Words names;
  for (const Column& column : table.columns) names.emplace_back(column.name);
  node.fail(formatted("table '{}' has no column '{}'", table.name, node.text()), did_you_mean(node.text(), names));
}

std::string read_time_column(const Table& table, const Node& node) {
  const Column* column = find_column(table, node);
  if (column != nullptr && column->stored_as == TimeStorage::native && !column->type.is_temporal()) {
    node.fail(formatted("the time column '{}' is of type {}", column->name, column->type.name()),
              R"(give the column a "stored_as" of "epoch_seconds", "epoch_millis" or "text")");
  }
  return node.text();
}

Table read_table(const Node& node) {
  node.expect_keys({"name", "columns", "sql_name", "time_column", "order_by", "open"});
  Table table{.name = node.at("name").text(),
              .columns = read_named(node.list("columns"), read_column),
              .open = node.flag("open")};
  if (table.columns.empty() && !table.open) {
    node.fail(formatted("table '{}' has no columns", table.name), R"(list them under "columns", or set "open": true)");
  }
  for (const Node& part : node.list("sql_name")) table.sql_name.push_back(part.text());
  if (const auto name = node.find("time_column")) table.time_column = read_time_column(table, *name);
  for (const Node& key : node.list("order_by")) {
    find_column(table, key);
    table.order_by.push_back(key.text());
  }
  return table;
}

std::vector<Table> read_catalog(const Node& root) {
  // The version comes first, since a later one may have keys that this one lacks.
  if (const auto version = root.find("version"); version && !version->equals(1)) {
    version->fail("only version 1 can be read");
  }
  root.expect_keys({"version", "tables"});
  return read_named(root.at("tables").elements(), read_table);
}

/// The JSON library's message without its preamble of exception name and position.
std::string_view reason(const Json::exception& error) {
  std::string_view message = error.what();
  for (const std::string_view separator : {"] ", " - "}) {
    if (const auto at = message.find(separator); at != std::string_view::npos) {
      message.remove_prefix(at + separator.size());
    }
  }
  return message.substr(0, message.find("; last read"));
}

Diagnostic not_json(const Json::exception& error, Span span) {
  return {.code = Code::catalog, .message = formatted("not valid JSON: {}", reason(error)), .span = span};
}

}  // namespace

Result<std::vector<Table>> read_schema(std::string_view text) {
  try {
    const Json document = Json::parse(text);
    return read_catalog(Node(document, ""));
  } catch (const SchemaError& error) {
    return error.diagnostic;
  } catch (const Json::parse_error& error) {
    // `byte` counts from 1, and is past the end when the text stops short.
    return not_json(error, {std::min(error.byte - 1, text.size()), std::min(error.byte, text.size())});
  } catch (const Json::exception& error) {
    return not_json(error, {});
  }
}

}  // namespace ppl2sql
