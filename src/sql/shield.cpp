#include "sql/shield.h"

#include <algorithm>
#include <map>

#include "plan/primitives/collection.h"
#include "plan/walk.h"

namespace ppl2sql::sql {
namespace {

using namespace plan;

void put_before(Node& node, Operator op, Plan& plan) {
  node.inputs[0] = plan.add({std::move(op), node.inputs, node.label, node.span});
}

bool follows_sorted_limit(const Node& node, const Plan& plan) {
  const auto* input = &plan.nodes[node.inputs.front()];
  while (std::holds_alternative<Project>(input->op) || std::holds_alternative<Filter>(input->op))
    input = &plan.nodes[input->inputs.front()];
  const auto* limit = std::get_if<Limit>(&input->op);
  return limit != nullptr && !limit->order.empty();
}

// Spark moves a select list below a LIMIT, makes a join of its subquery there, and then drops the sort under the join.
void keep_above_limit(Node& node, Plan& plan, Speller& speller) {
  const auto* project = std::get_if<Project>(&node.op);
  const auto has_subquery = [](const Definition& column) { return column.value.has(trait::has_subquery); };
  if (project == nullptr || std::ranges::none_of(project->columns, has_subquery) || !follows_sorted_limit(node, plan))
    return;
  put_before(node, Unnest{speller.spell(make_array(Kind::int32, {1})), plan.add_column("fence", true)}, plan);
}

// DuckDB cannot bind a call that has both a lambda and an outer column, but it can a copy of that column.
void copy_outer_columns(Node& node, Plan& plan) {
  Project copies;
  std::map<ColumnId, ColumnId> copy_of;
  for_each_expr(node.op, [&](Expr& expr) {
    if (!expr.has(trait::has_lambda) || !expr.has(trait::has_outer)) return;
    expr = rewrite(expr, [&](const Expr& part) {
      if (!part.is(Expr::Form::outer)) return Expr();
      if (!copy_of.contains(part.id())) {
        copy_of[part.id()] = plan.add_column("outer_value", true);
        copies.columns.push_back({copy_of[part.id()], part});
      }
      return Expr::column(copy_of[part.id()], part.type());
    });
  });
  if (!copies.columns.empty()) put_before(node, std::move(copies), plan);
}

}  // namespace

void shield_subqueries(Node& node, Plan& plan, const Target& target, Speller& speller) {
  if (plan.subqueries.empty() || node.inputs.size() != 1) return;
  return target.limits_correlation ? keep_above_limit(node, plan, speller) : copy_outer_columns(node, plan);
}

}  // namespace ppl2sql::sql
