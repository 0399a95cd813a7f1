#pragma once

#include "plan/plan.h"

namespace ppl2sql::sql {

/// Gives a full join that has no equality between its sides one that always holds, since PostgreSQL plans no other.
/// Any other node stays as it is.
void equate_full_join(plan::Node& node, plan::Plan& plan);

}  // namespace ppl2sql::sql
