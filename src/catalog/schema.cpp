// Tells the formats of schema files apart.

#include <utf8.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "catalog/readers.h"
#include "core/strings.h"

namespace ppl2sql {
namespace catalog {
namespace {

constexpr std::string_view name_hint = "give the table's name with the file, as in --schema NAME=FILE";

[[noreturn]] void fail(std::string problem, std::string_view hint, Span span = {}) {
  throw SchemaError{{.code = Code::catalog, .message = std::move(problem), .span = span, .hint = std::string(hint)}};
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

Json parse_json(std::string_view text, std::string_view hint) {
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    // `byte` counts from 1, and is past the end when the text stops short.
    fail(formatted("not valid JSON: {}", reason(error)), hint,
         {std::min(error.byte - 1, text.size()), std::min(error.byte, text.size())});
  } catch (const Json::exception& error) {
    fail(formatted("not valid JSON: {}", reason(error)), hint);
  }
}

void expect_utf8(std::string_view text) {
  // UTF-16 of plain letters is valid UTF-8 but for its zero bytes.
  const auto invalid = static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
  const auto at = std::min(invalid, text.find('\0'));
  if (at < text.size()) fail("the schema is not UTF-8 text", "save it as UTF-8", {at, at + 1});
}

bool starts_as_json(std::string_view text) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  return trim(text).starts_with('{') || trim(text).starts_with('[');
}

std::vector<Table> named(std::vector<Table> tables, std::string_view name) {
  if (!name.empty() && tables.size() == 1) tables.front().name = name;
  for (Table& table : tables) {
    if (!name.empty() && tables.size() > 1) table.aliases.emplace_back(name);
    if (table.name.empty()) fail("this schema does not name its table", name_hint);
  }
  return tables;
}

std::vector<Table> read_any(std::string_view text, std::string_view name) {
  expect_utf8(text);
  const bool is_json = starts_as_json(text);
  if (!is_json && !name.empty()) return named({{.columns = read_spark_ddl(text)}}, name);
  const Json document = parse_json(text, is_json ? "" : formatted("if it is Spark DDL, {}", name_hint));
  const Node root(document);
  if (is_mapping(root)) return named(read_mapping(root), name);
  if (root.find("fields")) return named({{.columns = read_spark_json(root)}}, name);
  auto tables = read_catalog_file(root);
  if (!name.empty() && std::ranges::count(tables, name, &Table::name) == 0)
    fail("a catalog file names its own tables", formatted("leave out the name '{}'", name));
  return tables;
}

}  // namespace
}  // namespace catalog

const std::map<std::string, TimeStorage>& time_storages() {
  static const std::map<std::string, TimeStorage> storages = {{"native", TimeStorage::native},
                                                              {"instant", TimeStorage::instant},
                                                              {"zoneless", TimeStorage::zoneless},
                                                              {"epoch_seconds", TimeStorage::epoch_seconds},
                                                              {"epoch_millis", TimeStorage::epoch_millis},
                                                              {"text", TimeStorage::text}};
  return storages;
}

Result<std::vector<Table>> read_schema(std::string_view text, std::string_view table_name) {
  try {
    return catalog::read_any(text, table_name);
  } catch (const catalog::SchemaError& error) {
    return error.diagnostic;
  } catch (const std::bad_alloc&) {
    return Diagnostic{Code::limit, "reading the schema ran out of memory"};
  }
}

}  // namespace ppl2sql
