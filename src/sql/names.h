#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>

namespace ppl2sql::sql {

/// Whether some engine takes the two for one name.
bool same_name(std::string_view left, std::string_view right);
/// An order in which such names stand together.
bool name_precedes(std::string_view left, std::string_view right);

/// Names that stay apart on every engine, however it folds case.
class Names {
 public:
  /// `store` keeps the names that are made up.
  Names(std::deque<std::string>& store, std::size_t longest) : store_(store), longest_(longest) {}

  /// Whether it was free.
  bool reserve(std::string_view name) { return taken_.try_emplace(name, 1).second; }
  /// Reserves the wanted name, which must outlive the result, or else the first of `name_2`, `name_3`... that is free.
  std::string_view choose(std::string_view wanted);

 private:
  struct Hash {
    std::size_t operator()(std::string_view name) const;
  };
  struct Equal {
    bool operator()(std::string_view left, std::string_view right) const { return same_name(left, right); }
  };

  std::deque<std::string>& store_;
  std::size_t longest_;
  /// Each name, with the last number that was put after it.
  std::unordered_map<std::string_view, int, Hash, Equal> taken_;
};

}  // namespace ppl2sql::sql
