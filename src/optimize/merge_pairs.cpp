// Two aggregations of the same rows by the same keys have the same groups. Numbered in the same order and joined by
// number, each group meets itself.
//
// Before: Join on i = j [Aggregate count() by [a] -> Project i = row_number by [a],
//                        Aggregate sum(x)  by [a] -> Project j = row_number by [a]] -> Output by [coalesce(i, j)]
// After:  Aggregate count(), sum(x) by [a] -> Output by [a]

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "optimize/optimize.h"
#include "optimize/regroup.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/window.h"

namespace ppl2sql::optimize {
namespace {

using namespace plan;

// An input of a join: an aggregation, and the projections that follow it.
struct Side {
  Summary summary;
  NodeId aggregate = 0;
  /// The last comes first.
  std::vector<NodeId> projections;
  /// The sort keys by which the groups are numbered. None if there is one group.
  Exprs order;
};

std::optional<Side> side_of(const Plan& plan, NodeId id, const Expr& position, const std::vector<int>& consumers) {
  std::vector<NodeId> projections;
  Expr number;
  for (; consumers[id] == 1 && std::holds_alternative<Project>(plan.nodes[id].op); id = plan.nodes[id].inputs[0]) {
    projections.push_back(id);
    for (const auto& column : std::get<Project>(plan.nodes[id].op).columns) {
      if (same(column_of(column), position)) number = column.value;
    }
  }
  auto summary = consumers[id] == 1 && !number.empty() ? Summary::of(plan, id, consumers) : std::nullopt;
  if (!summary) return std::nullopt;
  const bool counts = number.is(prim::over) && number.args().size() == 2 && number[0].is(prim::row_number) &&
                      number[1].is(prim::order_by);
  if (!counts && !(summary->op.keys.empty() && same(number, 1))) return std::nullopt;
  return Side{std::move(*summary), id, std::move(projections), counts ? number[1].args() : Exprs()};
}

// Adds the measures of `right` to `left`, if they have the same groups in the same order. Returns the columns of
// `right` that are then copies.
std::optional<Project> absorb(const Plan& plan, Side& left, const Side& right) {
  auto& merged = left.summary.op;
  const auto other = left.summary.adopt(plan, right.summary);
  if (!other) return std::nullopt;
  Project copies;
  const auto copy_from = [&](const std::vector<Definition>& known, const Definition& column) {
    const auto found = std::ranges::find_if(known, [&](const auto& own) { return same(own.value, column.value); });
    if (found != known.end()) copies.columns.push_back({column.id, column_of(*found)});
    return found != known.end();
  };
  const auto has_key = [&](const Definition& key) { return copy_from(merged.keys, key); };
  const auto is_copied = [&](const Definition& key) {
    return std::ranges::any_of(copies.columns, [&](const Definition& copy) { return copy.value.id() == key.id; });
  };
  if (!std::ranges::all_of(other->keys, has_key) || !std::ranges::all_of(merged.keys, is_copied)) return std::nullopt;
  for (const auto& measure : other->measures) {
    if (!copy_from(merged.measures, measure)) merged.measures.push_back(measure);
  }
  const auto sorts_alike = [&](const Expr& own, const Expr& key) {
    return own.primitive() == key.primitive() && std::ranges::any_of(copies.columns, [&](const Definition& copy) {
             return same(column_of(copy), key[0]) && same(copy.value, own[0]);
           });
  };
  if (!std::ranges::equal(left.order, right.order, sorts_alike)) return std::nullopt;
  return copies;
}

// Sorts by what the groups were numbered by, which leaves the numbering unread.
void sort_directly(Operator& op, const Expr& position, const Exprs& order) {
  const auto expanded = [&](const Exprs& keys) {
    Exprs result;
    for (const auto& key : keys) {
      const auto parts = same(key, prim::ascending(position)) ? order : Exprs{key};
      result.insert(result.end(), parts.begin(), parts.end());
    }
    return result;
  };
  if (auto* output = std::get_if<Output>(&op)) output->order = expanded(output->order);
  if (auto* limit = std::get_if<Limit>(&op)) limit->order = expanded(limit->order);
  if (auto* project = std::get_if<Project>(&op)) {
    for (auto& [id, value] : project->columns) {
      if (value.is(prim::over) && value[0].is(prim::row_number) && value.args().size() == 2 &&
          value[1].is(prim::order_by))
        value = value.with_args({value[0], prim::order_by.of(expanded(value[1].args()))});
    }
  }
}

// Goes through the operators that follow the join and keep its rows as they are.
void drop_numbering(Plan& plan, NodeId last, const Expr& condition, const Exprs& order) {
  const auto either = prim::coalesce(condition[0], condition[1]);
  Expr position;
  for (auto id = last + 1; id < plan.nodes.size(); ++id) {
    auto& node = plan.nodes[id];
    if (node.inputs != std::vector{last}) continue;
    if (!position.empty()) sort_directly(node.op, position, order);
    if (const auto* project = std::get_if<Project>(&node.op)) {
      for (const auto& column : project->columns) {
        if (same(column.value, either)) position = column_of(column);
      }
    }
    last = id;
  }
}

// The operators that take the place of a join.
struct Merged {
  Summary summary;
  Node like;
  std::vector<Node> projections;
};

std::optional<Merged> merge(Plan& plan, NodeId id, const std::vector<int>& consumers) {
  const auto& node = plan.nodes[id];
  const auto* join = std::get_if<Join>(&node.op);
  if (join == nullptr || !join->condition.is(prim::equal)) return std::nullopt;
  auto left = side_of(plan, node.inputs[0], join->condition[0], consumers);
  const auto right = side_of(plan, node.inputs[1], join->condition[1], consumers);
  if (!left || !right) return std::nullopt;
  auto copies = absorb(plan, *left, *right);
  if (!copies) return std::nullopt;

  Merged merged{std::move(left->summary), plan.nodes[left->aggregate]};
  merged.projections.push_back({std::move(*copies), {}, node.label, node.span});
  for (const auto& ids : {left->projections, right->projections}) {
    for (auto i = ids.size(); i-- > 0;) merged.projections.push_back(plan.nodes[ids[i]]);
  }
  if (!left->order.empty()) drop_numbering(plan, id, join->condition, left->order);
  return merged;
}

}  // namespace

bool merge_pairs(Plan& plan) {
  const auto consumers = count_consumers(plan);
  std::unordered_map<NodeId, Merged> replacements;
  for (NodeId id = 0; id < plan.nodes.size(); ++id) {
    if (auto merged = merge(plan, id, consumers)) replacements.emplace(id, std::move(*merged));
  }
  if (replacements.empty()) return false;
  rebuild(plan, [&](Node node, NodeId old_id) {
    const auto found = replacements.find(old_id);
    if (found == replacements.end()) return plan.add(std::move(node));
    auto last = found->second.summary.add_to(plan, found->second.like);
    for (auto& projection : found->second.projections) {
      projection.inputs = {last};
      last = plan.add(std::move(projection));
    }
    return last;
  });
  return true;
}

}  // namespace ppl2sql::optimize
