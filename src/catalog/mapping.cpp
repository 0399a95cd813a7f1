// Reads OpenSearch mappings.

#include <algorithm>
#include <array>

#include "catalog/readers.h"
#include "core/strings.h"

namespace ppl2sql::catalog {
namespace {

using Kind = Type::Kind;

// Each field keeps its whole path, so without a bound a long name over many members would cost their product.
constexpr std::size_t longest_path = 1000;

constexpr auto simple_types = std::to_array<std::pair<std::string_view, Kind>>({
    {"boolean", Kind::boolean},
    {"byte", Kind::int8},
    {"short", Kind::int16},
    {"integer", Kind::int32},
    {"long", Kind::int64},
    {"float half_float", Kind::float32},
    {"double scaled_float", Kind::float64},
    {"keyword constant_keyword wildcard", Kind::string},
    {"text match_only_text search_as_you_type", Kind::text},
    {"ip", Kind::ip},
    {"binary", Kind::binary},
});

/// Whether a date format, named or a pattern, has a date, a time or both.
Kind kind_of_format(std::string_view format) {
  if (format.starts_with("strict_")) format = format.substr(format.find('_') + 1);
  if (format.starts_with("basic_")) format = format.substr(format.find('_') + 1);
  const auto starts = [&](std::string_view word) { return format.starts_with(word); };
  if (starts("hour") || starts("time") || starts("t_time")) return Kind::time;
  if (starts("year") || starts("weekyear") || is_one_of(format, "date ordinal_date week_date")) return Kind::date;
  if (starts("epoch_") || starts("iso") || starts("rfc") || format.find("date_") != std::string_view::npos)
    return Kind::timestamp;
  bool has_date = false;
  bool has_time = false;
  bool quoted = false;
  for (const char letter : format) {
    quoted = quoted != (letter == '\'');
    has_date = has_date || (!quoted && std::string_view("yYuMLdDw").find(letter) != std::string_view::npos);
    has_time = has_time || (!quoted && std::string_view("HhKkmsSAnN").find(letter) != std::string_view::npos);
  }
  if (has_date == has_time) return Kind::timestamp;
  return has_date ? Kind::date : Kind::time;
}

Column read_date(const Node& field) {
  const auto format = field.find("format");
  if (!format) return {.type = Kind::timestamp};
  // Documents can hold these only as numbers.
  if (format->text() == "epoch_millis") return {.type = Kind::int64, .stored_as = TimeStorage::epoch_millis};
  if (format->text() == "epoch_second") return {.type = Kind::int64, .stored_as = TimeStorage::epoch_seconds};
  std::set<Kind> kinds;
  for (const auto choice : split(format->text(), '|')) {
    if (!trim(choice).empty()) kinds.insert(kind_of_format(trim(choice)));
  }
  return {.type = kinds.size() == 1 ? *kinds.begin() : Kind::timestamp};
}

Column read_leaf(const Node& field) {
  const std::string& type = field.at("type").text();
  if (type == "date" || type == "date_nanos") return read_date(field);
  if (type == "unsigned_long") return {.type = Type::decimal(20, 0)};
  const auto* found = std::ranges::find_if(simple_types, [&](const auto& each) { return is_one_of(type, each.first); });
  return {.type = found == simple_types.end() ? Kind::opaque : found->second};
}

class IndexReader {
 public:
  Table read(const Node& mappings) {
    Table table{.columns = read_properties(mappings, "", 0)};
    for (auto& [column, path] : aliases_) {
      const auto target = leaves_.find(path.text());
      if (target == leaves_.end()) path.fail(formatted("the mapping has no concrete field '{}'", path.text()));
      column.alias_of = target->second.alias_of;
      column.type = target->second.type;
      column.stored_as = target->second.stored_as;
      table.columns.push_back(std::move(column));
    }
    table.columns.insert(table.columns.end(), copies_.begin(), copies_.end());
    table.open = table.columns.empty();
    return table;
  }

 private:
  std::vector<Column> read_properties(const Node& object, const std::string& prefix, int depth) {
    if (depth > deepest_nesting) object.fail(too_deep());
    std::vector<Column> columns;
    const auto properties = object.find("properties");
    if (!properties) return columns;
    for (const Node& field : properties->members()) {
      const auto path = claim_path(prefix, field);
      const std::string_view type = field.find("type") ? std::string_view(field.at("type").text()) : "object";
      if (type == "alias") {
        aliases_.emplace_back(Column{.name = path, .hidden = depth > 0}, field.at("path"));
        continue;
      }
      if (type == "object" || type == "nested") {
        const Type members = struct_of(read_properties(field, path + ".", depth + 1));
        columns.push_back({.type = type == "nested" && members.is_nested() ? Type::array(members) : members});
      } else {
        columns.push_back(read_leaf(field));
        note_leaf(field, path, columns.back(), depth > 0);
      }
      columns.back().name = field.key();
    }
    return columns;
  }

  void note_leaf(const Node& field, const std::string& path, const Column& leaf, bool is_member) {
    const auto note = [&](const std::string& name, const Column& column) -> const Column& {
      return leaves_[name] = {name, column.type, true, column.stored_as, path};
    };
    // A struct's type cannot say how a member holds its time.
    if (const auto& copy = note(path, leaf); is_member && leaf.stored_as != TimeStorage::native)
      copies_.push_back(copy);
    if (const auto multi_fields = field.find("fields")) {
      for (const Node& each : multi_fields->members())
        copies_.push_back(note(claim_path(path + ".", each), {.type = read_leaf(each).type}));
    }
  }

  std::string claim_path(const std::string& prefix, const Node& field) {
    auto path = prefix + std::string(field.key());
    if (!field.is_object()) field.fail(R"(expected an object, such as {"type": "keyword"})");
    if (field.key().empty()) field.fail("a field's name must not be empty");
    if (path.size() > longest_path) field.fail(formatted("a field's path may have at most {} bytes", longest_path));
    if (!paths_.insert(path).second) field.fail(formatted("'{}' is declared twice", path));
    return path;
  }

  std::set<std::string> paths_;
  /// Each field that an alias may name, as a hidden alias of where it is stored.
  std::map<std::string, Column> leaves_;
  std::vector<Column> copies_;
  std::vector<std::pair<Column, Node>> aliases_;
};

Table read_index(const Node& index) {
  Node mappings = index.at("mappings");
  // Old versions put the name of a document type above the properties.
  if (const auto members = mappings.members(); !mappings.find("properties")) {
    const auto typed = std::ranges::find_if(
        members, [](const Node& each) { return each.key() != "_meta" && each.find("properties").has_value(); });
    if (typed != members.end()) mappings = *typed;
  }
  Table table = IndexReader().read(mappings);
  table.name = index.key();
  if (const auto aliases = index.find("aliases")) {
    for (const Node& alias : aliases->members()) {
      // One with a filter stands for only some of the rows.
      if (!alias.find("filter")) table.aliases.emplace_back(alias.key());
    }
  }
  return table;
}

bool names_indices(const Node& root) {
  return std::ranges::any_of(root.members(),
                             [](const Node& each) { return each.key() != "properties" && each.find("mappings"); });
}

}  // namespace

bool is_mapping(const Node& root) { return names_indices(root) || root.find("mappings") || root.find("properties"); }

std::vector<Table> read_mapping(const Node& root) {
  if (names_indices(root)) return read_named(root.members(), read_index);
  return {root.find("mappings") ? read_index(root) : IndexReader().read(root)};
}

}  // namespace ppl2sql::catalog
