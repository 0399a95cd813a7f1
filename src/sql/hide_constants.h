#pragma once

#include "plan/plan.h"

namespace ppl2sql::sql {

/// For `Target::miscounts_constants`: puts what may be a constant behind a test that always holds, but that the
/// engine's planner cannot see through.
void hide_constants(plan::Plan& plan);

}  // namespace ppl2sql::sql
