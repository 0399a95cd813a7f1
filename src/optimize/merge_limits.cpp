// Before: Limit 10 by [a] -> Limit 3 from 2 by [a]
// After:  Limit 3 from 2 by [a]

#include <algorithm>

#include "optimize/optimize.h"

namespace ppl2sql::optimize {

using namespace plan;

void merge_limits(Plan& plan) {
  const auto consumers = count_consumers(plan);
  std::vector<bool> read_once;
  rebuild(plan, [&](Node node, NodeId old_id) {
    const auto* second = std::get_if<Limit>(&node.op);
    auto* first = second != nullptr ? std::get_if<Limit>(&plan.nodes[node.inputs[0]].op) : nullptr;
    if (first == nullptr || !read_once[node.inputs[0]] || !std::ranges::equal(first->order, second->order, same)) {
      read_once.push_back(consumers[old_id] == 1);
      return plan.add(std::move(node));
    }
    if (first->count) first->count = std::max<std::int64_t>(0, *first->count - second->offset);
    if (second->count) first->count = std::min(*second->count, first->count.value_or(*second->count));
    first->offset += second->offset;
    read_once[node.inputs[0]] = consumers[old_id] == 1;
    return node.inputs[0];
  });
}

}  // namespace ppl2sql::optimize
