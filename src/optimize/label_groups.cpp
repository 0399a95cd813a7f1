// Text costs more to make and to hash than the number that it shows. Two numbers may show alike, so the groups are
// grouped again.
//
// Before: Project label = text(low) -> Aggregate count() by [label]
// After:  Aggregate n = count() by [low] -> Project label = text(low) -> Aggregate sum(n) by [label]

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "optimize/optimize.h"
#include "optimize/regroup.h"
#include "plan/walk.h"

namespace ppl2sql::optimize {
namespace {

using namespace plan;

// Commands keep the bounds of buckets in columns of their own. A user's column may differ in every row, and then
// grouping by it would save nothing.
bool is_label(const Plan& plan, const Expr& value) {
  if (!value.is(Kind::string) || !value.has(trait::has_column) || !is_movable(value)) return false;
  bool of_bounds = true;
  for_each_column(value, [&](const Expr& column) {
    const bool is_cheap = column.type().is_number() || column.type().is_temporal() || column.is(Kind::boolean);
    of_bounds = of_bounds && is_cheap && plan.columns[column.id()].internal;
  });
  return of_bounds;
}

// How those keys that are labels are computed, by the columns that hold them.
std::unordered_map<ColumnId, Expr> labels_among(const Plan& plan, const std::vector<Definition>& keys, NodeId input) {
  std::unordered_map<ColumnId, Expr> labels;
  for (;; input = plan.nodes[input].inputs.front()) {
    const auto& op = plan.nodes[input].op;
    if (std::holds_alternative<Filter>(op)) continue;
    const auto* project = std::get_if<Project>(&op);
    if (project == nullptr) return labels;
    for (const auto& column : project->columns) {
      const auto holds = [&](const Definition& key) {
        return key.value.is(Expr::Form::column) && key.value.id() == column.id;
      };
      if (std::ranges::any_of(keys, holds) && is_label(plan, column.value)) labels.emplace(column.id, column.value);
    }
  }
}

}  // namespace

bool label_groups(Plan& plan) {
  bool changed = false;
  rebuild(plan, [&](Node node, NodeId /*old_id*/) {
    auto* coarse = std::get_if<Aggregate>(&node.op);
    if (coarse == nullptr || !can_regroup(*coarse)) return plan.add(std::move(node));
    const auto labels = labels_among(plan, coarse->keys, node.inputs.front());
    if (labels.empty()) return plan.add(std::move(node));

    Aggregate fine;
    Project texts;
    const auto bound = [&](const Expr& part) {
      return part.is(Expr::Form::column) ? column_for(plan, fine.keys, part, plan.columns[part.id()]) : Expr();
    };
    for (auto& [id, value] : coarse->keys) {
      const auto label = value.is(Expr::Form::column) ? labels.find(value.id()) : labels.end();
      value = label == labels.end() ? column_for(plan, fine.keys, value, plan.columns[id])
                                    : column_for(plan, texts.columns, rewrite(label->second, bound), plan.columns[id]);
    }
    regroup_measures(plan, *coarse, fine);
    node.inputs = {plan.add({std::move(fine), node.inputs, node.label, node.span})};
    node.inputs = {plan.add({std::move(texts), node.inputs, node.label, node.span})};
    changed = true;
    return plan.add(std::move(node));
  });
  return changed;
}

}  // namespace ppl2sql::optimize
