#include "analyze/positions.h"

#include <algorithm>

#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {
namespace {

constexpr int billion = 1'000'000'000;
constexpr std::uint32_t largest_inspected = 100;

struct Range {
  double low;
  double high;
};

Range range_of(const Expr& integer) {
  if (const auto* value = integer.integer()) return {static_cast<double>(*value), static_cast<double>(*value)};
  // Sizes need no cutting, so theirs is a nominal range that leaves room for a few sums.
  if (integer.is(prim::length) || integer.is(prim::position) || integer.is(prim::array_size)) return {0, 1e8};
  if (integer.size() <= largest_inspected) {
    if (integer.is(prim::cast) && integer[0].type().is_integer()) return range_of(integer[0]);
    if (integer.is(prim::choose)) {
      Range all{0x1p63, -0x1p63};
      for (const auto& branch : integer.args()) {
        const auto [low, high] = range_of(branch.args().back());
        all = {std::min(all.low, low), std::max(all.high, high)};
      }
      return all;
    }
    if ((integer.is(prim::add) || integer.is(prim::subtract)) && integer.args().size() == 2) {
      const auto left = range_of(integer[0]);
      const auto right = range_of(integer[1]);
      return integer.is(prim::add) ? Range{left.low + right.low, left.high + right.high}
                                   : Range{left.low - right.high, left.high - right.low};
    }
  }
  return {-0x1p63, 0x1p63};
}

}  // namespace

Expr is_below(const Expr& integer, std::int64_t bound) {
  const auto [low, high] = range_of(integer);
  if (low >= static_cast<double>(bound)) return false;
  return high < static_cast<double>(bound) && !integer.nullable() ? Expr(true) : integer < bound;
}

Expr at_least(const Expr& integer, int least, const Expr& below) {
  const auto is_huge = range_of(integer).high > billion ? !is_below(integer, billion) : Expr(false);
  const auto kept = choose({{is_below(integer, least), below}, {is_huge, billion}}, integer);
  return kept.integer() != nullptr ? Expr(*kept.integer()) : cast(kept, Kind::int32);
}

Expr bounded(const Expr& integer) { return at_least(integer, -billion); }

Expr offset(const Expr& integer, const Expr& by) {
  if (by.integer() == nullptr) return integer + by;
  if (integer.integer() != nullptr) return *integer.integer() + *by.integer();
  return *by.integer() < 0 && by.is(Kind::int32) ? integer - Expr(-*by.integer()) : integer + by;
}

}  // namespace ppl2sql::analyze
