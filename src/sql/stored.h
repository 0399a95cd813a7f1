#pragma once

#include "plan/plan.h"
#include "sql/target.h"

namespace ppl2sql::sql {

/// Marks the uses of the columns that `Target::converts_stored`. Only sort keys and the query's result keep them as
/// they are.
void mark_stored(plan::Plan& plan, const Target& target);

}  // namespace ppl2sql::sql
