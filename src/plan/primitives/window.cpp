#include "plan/primitives/window.h"

#include <algorithm>
#include <iterator>

namespace ppl2sql {
namespace {

Expr bound(std::optional<std::int64_t> offset) { return offset ? Expr(*offset) : Expr::null(); }

}  // namespace

bool can_order(const Type& type) {
  return !type.is(Kind::map) && !type.is(Kind::opaque) && std::ranges::all_of(type.members(), can_order, &Member::type);
}

Expr reversed(const Expr& key) {
  if (key.is(prim::ascending)) return prim::descending(key[0]);
  if (key.is(prim::descending)) return prim::ascending(key[0]);
  return key.is(prim::ascending_nulls_last) ? prim::descending_nulls_first(key[0]) : prim::ascending_nulls_last(key[0]);
}

Expr over(const Expr& measure, const Window& window) {
  Exprs args{measure};
  Exprs partition;
  std::ranges::copy_if(window.partition, std::back_inserter(partition),
                       [](const Expr& key) { return !key.is_literal(); });
  if (!partition.empty()) args.push_back(prim::partition_by.of(std::move(partition)));
  if (!window.order.empty()) args.push_back(prim::order_by.of(window.order));
  if (!window.frame.empty()) args.push_back(window.frame);
  return prim::over.of(std::move(args)).with_nullable(measure.nullable());
}

Expr rows_between(std::optional<std::int64_t> first, std::optional<std::int64_t> last) {
  return prim::rows_frame(bound(first), bound(last));
}

Expr range_between(std::optional<std::int64_t> first, std::optional<std::int64_t> last) {
  return prim::range_frame(bound(first), bound(last));
}

}  // namespace ppl2sql
