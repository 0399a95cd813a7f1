#pragma once

#include "plan/plan.h"
#include "sql/select.h"
#include "sql/target.h"

namespace ppl2sql::sql {

/// Refuses the subqueries that the target's engine would reject, or answer wrongly.
void check_subqueries(const plan::Plan& plan, const Statement& statement, const Target& target);

}  // namespace ppl2sql::sql
