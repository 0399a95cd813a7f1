#include "sql/full_join.h"

#include <algorithm>

#include "plan/primitives/logic.h"
#include "plan/walk.h"

namespace ppl2sql::sql {

void equate_full_join(plan::Node& node, plan::Plan& plan) {
  auto* join = std::get_if<plan::Join>(&node.op);
  if (join == nullptr || join->kind != plan::JoinKind::full || join->condition.is_literal()) return;

  constexpr unsigned left = 1;
  constexpr unsigned right = 2;
  const auto left_columns = columns_of(plan, node.inputs.front());
  const auto sides = [&](const Expr& expr) {
    unsigned read = 0;
    for_each_column(
        expr, [&](const Expr& column) { read |= std::ranges::count(left_columns, column.id()) != 0 ? left : right; });
    return read;
  };
  const auto equates = [&](const Expr& part) {
    return part.is(prim::equal) && sides(part[0]) * sides(part[1]) == left * right;
  };
  const auto& condition = join->condition;
  if (condition.is(prim::all) ? std::ranges::any_of(condition.args(), equates) : equates(condition)) return;

  Exprs ones;
  for (auto& input : node.inputs) {
    const auto id = plan.add_column("one", true);
    input = plan.add({plan::Project{{{id, 1}}}, {input}, {}, node.span});
    ones.push_back(Expr::column(id, Kind::int32, false));
  }
  join->condition = ones[0] == ones[1] && condition;
}

}  // namespace ppl2sql::sql
