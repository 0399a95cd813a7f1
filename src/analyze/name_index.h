#pragma once

#include <string_view>
#include <unordered_map>

namespace ppl2sql::analyze {

/// Finds names in a list that mostly grows at its end. It scans, until the list is long and has been asked so often
/// that a hash table pays.
class NameIndex {
 public:
  /// Call after items have been removed or moved.
  void forget() {
    if (indexed_ > 0) positions_ = {};
    indexed_ = scans_ = 0;
  }

  void note_removal(std::size_t position, std::string_view name) {
    for (auto [entry, end] = positions_.equal_range(hash(name)); entry != end; ++entry) {
      if (entry->second == position) return void(positions_.erase(entry));
    }
  }

  void note_rename(std::size_t position, std::string_view name) {
    if (position < indexed_) positions_.emplace(hash(name), position);
  }

  /// The first item that has the name and passes the test, or null.
  template <typename Items, typename Test>
  const typename Items::value_type* find(const Items& items, std::string_view name, const Test& test) {
    const typename Items::value_type* found = nullptr;
    const auto fits = [&](const auto& item) { return item.name == name && test(item); };
    if (items.size() <= short_list || ++scans_ <= free_scans) {
      for (const auto& item : items) {
        if (fits(item)) return &item;
      }
      return nullptr;
    }
    for (; indexed_ < items.size(); ++indexed_) positions_.emplace(hash(items[indexed_].name), indexed_);
    for (auto [entry, end] = positions_.equal_range(hash(name)); entry != end; ++entry) {
      const auto* item = &items[entry->second];
      if (fits(*item) && (found == nullptr || item < found)) found = item;
    }
    return found;
  }

 private:
  static constexpr std::size_t short_list = 32;
  static constexpr std::size_t free_scans = 32;

  static std::size_t hash(std::string_view name) { return std::hash<std::string_view>()(name); }

  std::unordered_multimap<std::size_t, std::size_t> positions_;
  std::size_t indexed_ = 0;
  std::size_t scans_ = 0;
};

}  // namespace ppl2sql::analyze
