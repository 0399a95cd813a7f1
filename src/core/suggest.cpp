#include "core/suggest.h"

#include <algorithm>
#include <numeric>

#include "core/format.h"
#include "core/strings.h"

namespace ppl2sql {
namespace {

constexpr std::size_t longest_word = 100;

// Insertions, deletions, replacements and swaps of neighbours, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> above(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  const auto same = [&](std::size_t i, std::size_t j) { return to_lower(a[i - 1]) == to_lower(b[j - 1]); };
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string did_you_mean(std::string_view word, const std::vector<std::string_view>& candidates) {
  if (word.size() > longest_word) return {};
  auto bound = std::min<std::size_t>(3, (word.size() + 1) / 3) + 1;
  std::string_view nearest;
  for (const auto candidate : candidates) {
    if (std::max(candidate.size(), word.size()) - std::min(candidate.size(), word.size()) >= bound) continue;
    if (const auto distance = edit_distance(word, candidate); distance < bound) {
      bound = distance;
      nearest = candidate;
    }
  }
  return nearest.empty() ? std::string() : formatted("did you mean '{}'?", nearest);
}

}  // namespace ppl2sql
