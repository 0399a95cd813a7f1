#pragma once

#include "plan/plan.h"

namespace ppl2sql::optimize {

/// Drops the columns and operators that the result does not need.
void prune(plan::Plan& plan);

/// Makes every input that is read twice give the same rows both times.
void break_ties(plan::Plan& plan);

/// Joins a limit to the one before it.
void merge_limits(plan::Plan& plan);

/// Makes one union of a union of unions.
void flatten_unions(plan::Plan& plan);

// These three return whether they changed the plan. If so, it must be pruned before the next pass.

/// Groups by the bounds of buckets before making their labels.
bool label_groups(plan::Plan& plan);

/// Makes one aggregation of two whose groups are joined by position.
bool merge_pairs(plan::Plan& plan);

/// Reads a table once for the branches of a union that aggregate the same rows of it.
bool share_scans(plan::Plan& plan);

/// Runs the passes: all of them, or only those that right answers need.
void run(plan::Plan& plan, bool for_speed);

}  // namespace ppl2sql::optimize
