#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "ppl2sql/diagnostic.h"
#include "ppl2sql/export.h"
#include "ppl2sql/type.h"

namespace ppl2sql {

/// How the engine holds a column that queries see as a timestamp.
enum class TimeStorage : std::uint8_t {
  native,         ///< The engine's plain TIMESTAMP.
  instant,        ///< TIMESTAMP WITH TIME ZONE, or Spark's TIMESTAMP_LTZ.
  zoneless,       ///< TIMESTAMP WITHOUT TIME ZONE, or Spark's TIMESTAMP_NTZ.
  epoch_seconds,  ///< A number.
  epoch_millis,   ///< A number.
  text,           ///< `2024-01-05 10:00:00`, or ISO 8601.
};

/// Every storage, under its name.
PPL2SQL_API const std::map<std::string, TimeStorage>& time_storages();

struct Column {
  std::string name;
  Type type;
  /// Left out of results and wildcards, but found by name.
  bool hidden = false;
  /// Anything but `native` makes the column a timestamp, whatever `type` says.
  TimeStorage stored_as = TimeStorage::native;
  /// If not empty, the engine has no such column: it is a copy of this stored column, or of this dotted path into one.
  /// `type` may then be left unknown, or turn a string into text and back.
  std::string alias_of;
};

struct Table {
  /// What queries call it. Dots are ordinary characters.
  std::string name;
  std::vector<Column> columns;
  /// The parts of its name in SQL. Empty means `name`, as one identifier.
  std::vector<std::string> sql_name;
  /// The column of event times. Empty means `@timestamp`, if there is one.
  std::string time_column;
  /// The event order: ascending columns that are never null and together tell any two rows apart.
  std::vector<std::string> order_by;
  /// Whether it may have columns besides those listed.
  bool open = false;
  /// More names for it. One that several tables share stands for them all.
  std::vector<std::string> aliases;
  /// A column of type `map<string,T>` in which every field that is not listed is looked up. Not for an open table.
  std::string other_fields;
};

/// Tells a translation about the tables that its query names. Must be safe to call from every translating thread.
class PPL2SQL_API Catalog {
 public:
  virtual ~Catalog() = default;

  /// The table of exactly this name, or else the only one with this alias, or null.
  [[nodiscard]] virtual std::shared_ptr<const Table> find(std::string_view name) const = 0;
  /// The names of the tables whose name or alias matches a pattern, in which `*` stands for any run of characters.
  [[nodiscard]] virtual std::vector<std::string> list(std::string_view pattern) const = 0;
};

/// A catalog that holds its tables. Do not change it while a translation reads it.
class PPL2SQL_API MemoryCatalog final : public Catalog {
 public:
  /// Replaces any table of the same name.
  void add(Table table);

  [[nodiscard]] std::shared_ptr<const Table> find(std::string_view name) const override;
  [[nodiscard]] std::vector<std::string> list(std::string_view pattern) const override;

 private:
  std::map<std::string, std::shared_ptr<const Table>, std::less<>> tables_;
  std::map<std::string, std::set<std::string>, std::less<>> names_by_alias_;
};

/// Reads a catalog file, an OpenSearch mapping, or what Spark's `schema.json()` or `toDDL` gives. `table_name` names
/// the table of a Spark schema or of a mapping; for a mapping of several indices, it is an alias of them all.
PPL2SQL_API Result<std::vector<Table>> read_schema(std::string_view text, std::string_view table_name = {});

}  // namespace ppl2sql
