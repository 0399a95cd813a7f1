#pragma once

#include <span>
#include <vector>

#include "sql/select.h"
#include "sql/spelling.h"

namespace ppl2sql::sql {

/// Whether a spelled sort key may mean an item by its name. With a collation it is an expression over the sources.
inline bool can_name_item(const Expr& key) { return key[0].is(Expr::Form::column) && !key.spelling()->has_collation; }

/// Finds the items of a select, however many it has, for its HAVING and ORDER BY.
class ItemIndex {
 public:
  explicit ItemIndex(const Select& select);

  /// The item that a sort key means, or null.
  [[nodiscard]] const Item* sorted_by(const Expr& key) const;
  /// Those that some engine takes to have the name.
  [[nodiscard]] std::span<const Item* const> named(std::string_view name) const;

 private:
  std::vector<const Item*> by_id_;
  std::vector<const Item*> by_name_;
};

}  // namespace ppl2sql::sql
