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

bool has_correlated_subquery(const Definition& column) {
  bool found = false;
  walk(column.value, [&](const Expr& part) {
    found = found || (part.is(Expr::Form::subquery) && !part.args().empty());
    return !found && part.has(trait::has_subquery);
  });
  return found;
}

// Spark moves a select list down. Below a LIMIT it makes a join of a subquery, and then drops the sort under the join.
// In the branches of a union it fails to find a subquery's outer columns.
bool must_not_sink(const Project& project, const Node* input, const Plan& plan) {
  const auto has_subquery = [](const Definition& column) { return column.value.has(trait::has_subquery); };
  if (std::ranges::none_of(project.columns, has_subquery)) return false;
  for (;; input = &plan.nodes[input->inputs.front()]) {
    const auto* limit = std::get_if<Limit>(&input->op);
    if (limit != nullptr && !limit->order.empty()) return true;
    if (limit == nullptr && !std::holds_alternative<Project>(input->op) && !std::holds_alternative<Filter>(input->op))
      return std::holds_alternative<Union>(input->op) && std::ranges::any_of(project.columns, has_correlated_subquery);
  }
}

void keep_in_place(Node& node, Plan& plan, Speller& speller) {
  const auto* project = std::get_if<Project>(&node.op);
  if (project == nullptr || !must_not_sink(*project, &plan.nodes[node.inputs.front()], plan)) return;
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
  if (target.shield == Target::Shield::fence) keep_in_place(node, plan, speller);
  if (target.shield == Target::Shield::copied_columns) copy_outer_columns(node, plan);
}

}  // namespace ppl2sql::sql
