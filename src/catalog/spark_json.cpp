// Reads what Spark's `schema.json()` gives.

#include "catalog/readers.h"

namespace ppl2sql::catalog {
namespace {

std::vector<Column> read_fields(const Node& structure, int depth);

Column read_simple_type(const Node& node) {
  const std::string& text = node.text();
  try {
    return read_spark_type(text);
  } catch (const SchemaError& error) {
    node.fail(error.diagnostic.message);
  }
}

Column read_type(const Node& node, int depth) {
  if (depth > deepest_nesting) node.fail(too_deep());
  if (!node.is_object()) return read_simple_type(node);
  const auto inner = [&](std::string_view key) { return read_type(node.at(key), depth + 1).type; };
  const std::string& kind = node.at("type").text();
  if (kind == "struct") return {.type = struct_of(read_fields(node, depth + 1))};
  if (kind == "array") return {.type = Type::array(inner("elementType"))};
  if (kind == "map") return {.type = Type::map(inner("keyType"), inner("valueType"))};
  return {.type = Type::Kind::opaque};
}

std::vector<Column> read_fields(const Node& structure, int depth) {
  return read_named(structure.at("fields").elements(), [&](const Node& field) {
    Column column = read_type(field.at("type"), depth);
    column.name = field.at("name").text();
    // A collated string does not compare as PPL's do.
    if (const auto metadata = field.find("metadata"); metadata && metadata->find("__COLLATIONS"))
      column.type = Type::Kind::opaque;
    return column;
  });
}

}  // namespace

std::vector<Column> read_spark_json(const Node& root) {
  auto columns = read_fields(root, 0);
  if (columns.empty()) root.at("fields").fail("must not be empty");
  return columns;
}

}  // namespace ppl2sql::catalog
