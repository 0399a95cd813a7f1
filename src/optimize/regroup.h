#pragma once

#include <optional>
#include <vector>

#include "plan/plan.h"

// What the passes that rearrange aggregations share.
namespace ppl2sql::optimize {

/// Whether the value follows from the columns of its row alone, so that it can be computed elsewhere.
bool is_movable(const Expr& value);

/// A reference to the defined column.
Expr column_of(const plan::Definition& definition);

/// The column that has the value, which is added if there is none.
Expr column_for(plan::Plan& plan, std::vector<plan::Definition>& definitions, const Expr& value, plan::Column like);

/// Whether every measure can be put together from those of smaller groups.
bool can_regroup(const plan::Aggregate& op);

/// Makes the measures of `coarse` read the results of `fine`, which gains those that it lacks.
void regroup_measures(plan::Plan& plan, plan::Aggregate& coarse, plan::Aggregate& fine);

/// An aggregation of a filtered table, said in terms of the table's own columns.
struct Summary {
  plan::Scan scan;
  Exprs conditions;
  plan::Aggregate op;

  /// Nothing unless the node is such an aggregation, and nothing else reads its inputs.
  static std::optional<Summary> of(const plan::Plan& plan, plan::NodeId id, const std::vector<int>& consumers);

  /// If `other` aggregates the same rows, its aggregation over this scan, which gains the columns that it lacks.
  std::optional<plan::Aggregate> adopt(const plan::Plan& plan, const Summary& other);

  /// Adds the operators to the plan, with the label and span of `like`, and returns the last.
  plan::NodeId add_to(plan::Plan& plan, const plan::Node& like) const;
};

}  // namespace ppl2sql::optimize
