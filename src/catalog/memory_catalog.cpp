#include "core/strings.h"
#include "ppl2sql/catalog.h"

namespace ppl2sql {
namespace {

template <typename Map, typename Visit>
void for_each_match(const Map& map, std::string_view pattern, const Visit& visit) {
  const auto prefix = pattern.substr(0, pattern.find('*'));
  for (auto it = map.lower_bound(prefix); it != map.end() && it->first.starts_with(prefix); ++it) {
    if (match_wildcard(pattern, it->first)) visit(*it);
  }
}

}  // namespace

void MemoryCatalog::add(Table table) {
  auto& slot = tables_[table.name];
  if (slot != nullptr) {
    for (const auto& alias : slot->aliases) names_by_alias_[alias].erase(table.name);
  }
  for (const auto& alias : table.aliases) names_by_alias_[alias].insert(table.name);
  slot = std::make_shared<const Table>(std::move(table));
}

std::shared_ptr<const Table> MemoryCatalog::find(std::string_view name) const {
  if (const auto found = tables_.find(name); found != tables_.end()) return found->second;
  const auto alias = names_by_alias_.find(name);
  return alias != names_by_alias_.end() && alias->second.size() == 1 ? tables_.at(*alias->second.begin()) : nullptr;
}

std::vector<std::string> MemoryCatalog::list(std::string_view pattern) const {
  std::set<std::string> names;
  for_each_match(tables_, pattern, [&](const auto& table) { names.insert(table.first); });
  for_each_match(names_by_alias_, pattern,
                 [&](const auto& alias) { names.insert(alias.second.begin(), alias.second.end()); });
  return {names.begin(), names.end()};
}

}  // namespace ppl2sql
