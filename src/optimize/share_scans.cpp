// Before: Union [Scan t -> Filter c -> Aggregate count() by [a], Scan t -> Filter c -> Aggregate count() by [b]]
// After:  fine = Scan t -> Filter c -> Aggregate n = count() by [a, b]
//         Union [fine -> Aggregate sum(n) by [a], fine -> Aggregate sum(n) by [b]]

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "optimize/optimize.h"
#include "optimize/regroup.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/logic.h"
#include "plan/walk.h"

namespace ppl2sql::optimize {
namespace {

using namespace plan;

// How many earlier scans a branch is compared with, which keeps long unions linear.
constexpr std::size_t most_compared = 8;
constexpr std::size_t most_crossed_keys = 3;

Exprs aggregates_of(const Aggregate& op) {
  Exprs calls;
  for (const auto& measure : op.measures) {
    walk(measure.value, [&](const Expr& part) {
      if (is_aggregate_call(part)) calls.push_back(part);
      return !is_aggregate_call(part);
    });
  }
  return calls;
}

Exprs keys_of(const Aggregate& op) {
  Exprs keys;
  for (const auto& key : op.keys) keys.push_back(key.value);
  return keys;
}

std::size_t count_missing(const Exprs& wanted, const Exprs& known) {
  return static_cast<std::size_t>(std::ranges::count_if(wanted, [&](const Expr& value) {
    return std::ranges::none_of(known, [&](const Expr& other) { return same(value, other); });
  }));
}

// Whether it does more than ask for values, and so is likely to cost time and to leave few rows.
bool selects(const Expr& condition) {
  return condition.is(prim::all) ? std::ranges::any_of(condition.args(), selects) : !condition.is(prim::is_not_null);
}

// Aggregations of the same rows.
struct Family {
  /// Its keys are those of all the members.
  Summary fine;
  Exprs aggregates;
  std::vector<std::pair<NodeId, Aggregate>> members;
  std::optional<NodeId> added;

  [[nodiscard]] bool gains_from(const Aggregate& op) const {
    // Spark prunes an input for each of its readers, and computes it once only if the results are alike.
    const auto calls = aggregates_of(op);
    if (count_missing(calls, aggregates) + count_missing(aggregates, calls) > 0) return false;
    // Crossing keys multiplies the groups, which only a saved filter makes up for.
    const auto keys = fine.op.keys.size() + count_missing(keys_of(op), keys_of(fine.op));
    return keys == std::max(fine.op.keys.size(), op.keys.size()) ||
           (keys <= most_crossed_keys && std::ranges::any_of(fine.conditions, selects));
  }
};

class Sharer {
 public:
  explicit Sharer(Plan& plan) : plan_(plan), consumers_(count_consumers(plan)) {}

  bool run() {
    for (const auto& node : plan_.nodes) {
      if (!std::holds_alternative<Union>(node.op)) continue;
      const auto first_family = families_.size();
      for (const auto input : node.inputs) place(input, first_family);
    }
    std::unordered_map<NodeId, std::pair<Family*, Aggregate*>> regrouped;
    for (auto& family : families_) {
      if (family.members.size() < 2) continue;
      for (auto& [id, op] : family.members) {
        regroup_measures(plan_, op, family.fine.op);
        regrouped[id] = {&family, &op};
      }
    }
    if (regrouped.empty()) return false;
    rebuild(plan_, [&](Node node, NodeId old_id) {
      if (const auto found = regrouped.find(old_id); found != regrouped.end()) {
        auto& [family, op] = found->second;
        if (!family->added) family->added = family->fine.add_to(plan_, node);
        node.inputs = {family->added.value()};
        node.op = std::move(*op);
      }
      return plan_.add(std::move(node));
    });
    return true;
  }

 private:
  // Spark would move a filter of the groups down into the shared input, so a branch with one is left alone.
  void place(NodeId id, std::size_t first_family) {
    const auto passes = [](const Operator& op) {
      return std::holds_alternative<Project>(op) || std::holds_alternative<Limit>(op);
    };
    while (consumers_[id] == 1 && passes(plan_.nodes[id].op)) id = plan_.nodes[id].inputs.front();
    const auto summary = consumers_[id] == 1 ? Summary::of(plan_, id, consumers_) : std::nullopt;
    if (!summary || summary->op.measures.empty() || !can_regroup(summary->op)) return;
    const auto oldest = families_.size() - std::min(most_compared, families_.size() - first_family);
    for (auto i = families_.size(); i-- > oldest;) {
      auto fine = families_[i].fine;
      auto op = fine.adopt(plan_, *summary);
      if (!op || !families_[i].gains_from(*op)) continue;
      families_[i].fine = std::move(fine);
      join(families_[i], id, std::move(*op));
      return;
    }
    families_.push_back({{.scan = summary->scan, .conditions = summary->conditions}, aggregates_of(summary->op)});
    join(families_.back(), id, summary->op);
  }

  void join(Family& family, NodeId id, Aggregate op) {
    for (auto& key : op.keys) key.value = column_for(plan_, family.fine.op.keys, key.value, plan_.columns[key.id]);
    family.members.emplace_back(id, std::move(op));
  }

  Plan& plan_;
  std::vector<int> consumers_;
  std::vector<Family> families_;
};

}  // namespace

bool share_scans(Plan& plan) { return Sharer(plan).run(); }

}  // namespace ppl2sql::optimize
