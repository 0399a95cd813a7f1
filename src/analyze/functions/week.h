#pragma once

#include "analyze/functions/function.h"

// Each takes a timestamp, and optionally one of MySQL's week modes.
namespace ppl2sql::analyze {

Expr week(const Call& call);
Expr year_week(const Call& call);

}  // namespace ppl2sql::analyze
