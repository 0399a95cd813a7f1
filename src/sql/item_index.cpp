#include "sql/item_index.h"

#include <algorithm>

#include "sql/names.h"

namespace ppl2sql::sql {

ItemIndex::ItemIndex(const Select& select) {
  by_id_.reserve(select.items.size());
  by_name_.reserve(select.items.size());
  for (const auto& item : select.items) {
    if (item.form == Item::Form::value) by_id_.push_back(&item);
    by_name_.push_back(&item);
  }
  std::ranges::sort(by_id_, {}, [](const Item* item) { return std::pair(item->id, item); });
  std::ranges::sort(by_name_, name_precedes, &Item::name);
}

const Item* ItemIndex::sorted_by(const Expr& key) const {
  if (!can_name_item(key)) return nullptr;
  const auto found = std::ranges::equal_range(by_id_, key[0].id(), {}, &Item::id);
  return found.empty() ? nullptr : found.front();
}

std::span<const Item* const> ItemIndex::named(std::string_view name) const {
  return std::ranges::equal_range(by_name_, name, name_precedes, &Item::name);
}

}  // namespace ppl2sql::sql
