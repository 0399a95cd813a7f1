#pragma once

#include <utility>

#include "ppl2sql/catalog.h"

namespace ppl2sql::cli {

/// Makes `time` the time column of a table that names none and that has, or may have, such a column.
void adopt_time_column(Table& table, const Column& time);

/// Has an open table of every name, each with the same time column.
class OpenTables final : public Catalog {
 public:
  explicit OpenTables(Column time) : time_(std::move(time)) {}

  [[nodiscard]] std::shared_ptr<const Table> find(std::string_view name) const override;
  [[nodiscard]] std::vector<std::string> list(std::string_view /*pattern*/) const override { return {}; }

 private:
  Column time_;
};

}  // namespace ppl2sql::cli
