#include "sql/hide_constants.h"

#include "plan/primitives/aggregate.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/math.h"

namespace ppl2sql::sql {

void hide_constants(plan::Plan& plan) {
  std::vector<bool> is_scanned(plan.columns.size());
  for (auto& node : plan.nodes) {
    if (const auto* scan = std::get_if<plan::Scan>(&node.op)) {
      for (const auto id : scan->columns) is_scanned[id] = true;
    }
    auto* aggregate = std::get_if<plan::Aggregate>(&node.op);
    if (aggregate == nullptr || (aggregate->measures.size() == 1 && is_aggregate_call(aggregate->measures[0].value)))
      continue;
    for (auto& measure : aggregate->measures) {
      measure.value = replace_aggregates(measure.value, [&](const Expr& call) {
        if (!call.is(prim::count_distinct) && !call.is(prim::estimate_distinct)) return call;
        const bool varies = call[0].is(Expr::Form::column) && is_scanned[call[0].id()];
        return varies ? call : call.with_args({only_if(prim::random() >= 0, call[0])});
      });
    }
  }
}

}  // namespace ppl2sql::sql
