#include "optimize/optimize.h"

#include <algorithm>

namespace ppl2sql::optimize {
namespace {

// A round merges one more link of a chain of pairs, and goes through the whole plan.
constexpr int most_rounds = 8;

// Engines take only simple shapes in a correlated subquery.
bool is_correlated(const plan::Plan& plan) {
  bool found = false;
  for (const auto& node : plan.nodes) {
    for_each_expr(node.op, [&](const Expr& expr) { found = found || expr.has(trait::has_outer); });
  }
  return found;
}

void rearrange_aggregations(plan::Plan& plan) {
  const auto aggregates = [](const plan::Node& node) { return std::holds_alternative<plan::Aggregate>(node.op); };
  if (std::ranges::none_of(plan.nodes, aggregates) || is_correlated(plan)) return;
  for (int round = 0; round < most_rounds && merge_pairs(plan); ++round) prune(plan);
  if (label_groups(plan)) prune(plan);
  if (share_scans(plan)) prune(plan);
}

}  // namespace

void run(plan::Plan& plan, bool for_speed) {
  prune(plan);
  if (for_speed) {
    merge_limits(plan);
    flatten_unions(plan);
    rearrange_aggregations(plan);
  }
  break_ties(plan);
}

}  // namespace ppl2sql::optimize
