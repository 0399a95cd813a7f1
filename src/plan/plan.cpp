#include "plan/plan.h"

#include <utility>

#include "core/work.h"

namespace ppl2sql::plan {
namespace {

template <typename AnyOperator, typename Visit>
void visit_exprs(AnyOperator& op, const Visit& visit) {
  const auto each = [&](auto& exprs) {
    for (auto& expr : exprs) visit(expr);
  };
  const auto each_value = [&](auto& definitions) {
    for (auto& definition : definitions) visit(definition.value);
  };
  if (auto* values = std::get_if<Values>(&op)) {
    for (auto& row : values->rows) each(row);
  } else if (auto* filter = std::get_if<Filter>(&op)) {
    visit(filter->condition);
  } else if (auto* project = std::get_if<Project>(&op)) {
    each_value(project->columns);
  } else if (auto* aggregate = std::get_if<Aggregate>(&op)) {
    each_value(aggregate->keys);
    each_value(aggregate->measures);
  } else if (auto* limit = std::get_if<Limit>(&op)) {
    each(limit->order);
  } else if (auto* join = std::get_if<Join>(&op)) {
    visit(join->condition);
  } else if (auto* stack = std::get_if<Union>(&op)) {
    for (auto& branch : stack->branches) each(branch);
  } else if (auto* unnest = std::get_if<Unnest>(&op)) {
    visit(unnest->array);
  } else if (auto* output = std::get_if<Output>(&op)) {
    each(output->columns);
    each(output->dropped);
    each(output->order);
  }
}

}  // namespace

NodeId Plan::add(Node node) {
  nodes.push_back(std::move(node));
  return static_cast<NodeId>(nodes.size() - 1);
}

ColumnId Plan::add_column(std::string name, bool internal) {
  count_work(sizeof(Column) + name.size());
  columns.push_back({std::move(name), internal});
  return static_cast<ColumnId>(columns.size() - 1);
}

void for_each_expr(Operator& op, const std::function<void(Expr&)>& visit) { visit_exprs(op, visit); }
void for_each_expr(const Operator& op, const std::function<void(const Expr&)>& visit) { visit_exprs(op, visit); }

void rebuild(Plan& plan, const std::function<NodeId(Node node, NodeId old_id)>& emit) {
  auto old_nodes = std::exchange(plan.nodes, {});
  plan.nodes.reserve(old_nodes.size() + 4);
  std::vector<NodeId> renumbered;
  renumbered.reserve(old_nodes.size());
  for (auto& node : old_nodes) {
    for (auto& input : node.inputs) input = renumbered[input];
    renumbered.push_back(emit(std::move(node), static_cast<NodeId>(renumbered.size())));
  }
  for (auto& subquery : plan.subqueries) subquery = renumbered[subquery];
}

std::vector<int> count_consumers(const Plan& plan) {
  std::vector<int> consumers(plan.nodes.size());
  for (const auto& node : plan.nodes) {
    for (const auto input : node.inputs) ++consumers[input];
  }
  return consumers;
}

std::vector<ColumnId> columns_of(const Plan& plan, NodeId node) {
  std::vector<ColumnId> columns;
  const auto add = [&](const std::vector<Definition>& definitions) {
    for (const auto& definition : definitions) columns.push_back(definition.id);
  };
  for (std::vector<NodeId> pending{node}; !pending.empty();) {
    const auto& current = plan.nodes[pending.back()];
    pending.pop_back();
    bool passes_inputs = true;
    std::visit(
        [&]<typename Op>(const Op& op) {
          if constexpr (std::is_same_v<Op, Scan> || std::is_same_v<Op, Values> || std::is_same_v<Op, Union>) {
            columns.insert(columns.end(), op.columns.begin(), op.columns.end());
            passes_inputs = false;
          } else if constexpr (std::is_same_v<Op, Aggregate>) {
            add(op.keys);
            add(op.measures);
            passes_inputs = false;
          } else if constexpr (std::is_same_v<Op, Project>) {
            add(op.columns);
          } else if constexpr (std::is_same_v<Op, Unnest>) {
            columns.push_back(op.element);
            if (op.position) columns.push_back(*op.position);
          }
        },
        current.op);
    if (passes_inputs) pending.insert(pending.end(), current.inputs.begin(), current.inputs.end());
  }
  count_work(columns.size() * sizeof(ColumnId));
  return columns;
}

}  // namespace ppl2sql::plan
