#pragma once

#include "plan/plan.h"
#include "sql/speller.h"
#include "sql/target.h"

namespace ppl2sql::sql {

/// Puts a step before a spelled node where an engine would mishandle its subqueries or its outer columns.
void shield_subqueries(plan::Node& node, plan::Plan& plan, const Target& target, Speller& speller);

}  // namespace ppl2sql::sql
