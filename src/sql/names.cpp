#include "sql/names.h"

#include <algorithm>

#include "core/format.h"
#include "core/strings.h"

namespace ppl2sql::sql {
namespace {

constexpr std::size_t room_for_number = 8;

// Letters of two bytes, such as the Latin, Greek and Cyrillic ones, may have a case; all of them count as alike.
class Folder {
 public:
  char operator()(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    if (!is_continuation_byte(byte)) cased_ = code >= 0xC0 && code < 0xE0;
    return cased_ ? '\xC0' : to_lower(byte);
  }

 private:
  bool cased_ = false;
};

}  // namespace

bool same_name(std::string_view left, std::string_view right) {
  Folder fold_left;
  Folder fold_right;
  return std::ranges::equal(left, right, [&](char a, char b) { return fold_left(a) == fold_right(b); });
}

bool name_precedes(std::string_view left, std::string_view right) {
  if (left.size() != right.size()) return left.size() < right.size();
  Folder fold_left;
  Folder fold_right;
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (const auto order = fold_left(left[i]) <=> fold_right(right[i]); std::is_neq(order)) return std::is_lt(order);
  }
  return false;
}

std::size_t Names::Hash::operator()(std::string_view name) const {
  Folder fold;
  std::size_t hash = 0;
  for (const char byte : name) hash = (hash * 131) + static_cast<unsigned char>(fold(byte));
  return hash;
}

std::string_view Names::choose(std::string_view wanted) {
  if (wanted.size() > longest_ - room_for_number) {
    auto end = longest_ - room_for_number;
    while (is_continuation_byte(wanted[end])) --end;
    wanted = wanted.substr(0, end);
  }
  if (reserve(wanted)) return wanted;
  auto& numbered = store_.emplace_back();
  do {
    numbered = formatted("{}_{}", wanted, ++taken_[wanted]);
  } while (!reserve(numbered));
  return numbered;
}

}  // namespace ppl2sql::sql
