#include "time_column.h"

#include <algorithm>
#include <cctype>

namespace ppl2sql::cli {
namespace {

/// Splits `catalog.db.table`. A dot that leads a name (`.audit`) or precedes a digit (`logs-2024.03`) is part of it.
std::vector<std::string> name_parts(std::string_view name) {
  std::vector<std::string> parts(1);
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool separates = name[i] == '.' && !parts.back().empty() && i + 1 < name.size() &&
                           std::isdigit(static_cast<unsigned char>(name[i + 1])) == 0;
    if (separates) {
      parts.emplace_back();
    } else {
      parts.back() += name[i];
    }
  }
  return parts;
}

}  // namespace

void adopt_time_column(Table& table, const Column& time) {
  if (!table.time_column.empty()) return;
  const auto declared = std::ranges::find(table.columns, time.name, &Column::name);
  if (declared == table.columns.end()) {
    if (!table.open) return;
    table.columns.push_back(time);
  } else if (declared->stored_as == TimeStorage::native) {
    declared->stored_as = time.stored_as;
  }
  table.time_column = time.name;
}

std::shared_ptr<const Table> OpenTables::find(std::string_view name) const {
  Table table{.name = std::string(name), .sql_name = name_parts(name), .open = true};
  adopt_time_column(table, time_);
  return std::make_shared<const Table>(std::move(table));
}

}  // namespace ppl2sql::cli
