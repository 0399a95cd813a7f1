#include "core/strings.h"
#include "ppl2sql/catalog.h"

namespace ppl2sql {

void MemoryCatalog::add(Table table) {
  auto& slot = tables_[table.name];
  slot = std::make_shared<const Table>(std::move(table));
}

std::shared_ptr<const Table> MemoryCatalog::find(std::string_view name) const {
  const auto found = tables_.find(name);
  return found == tables_.end() ? nullptr : found->second;
}

std::vector<std::string> MemoryCatalog::list(std::string_view pattern) const {
  const auto prefix = pattern.substr(0, pattern.find('*'));
  std::vector<std::string> names;
  for (auto it = tables_.lower_bound(prefix); it != tables_.end() && it->first.starts_with(prefix); ++it) {
    if (match_wildcard(pattern, it->first)) names.push_back(it->first);
  }
  return names;
}

}  // namespace ppl2sql
