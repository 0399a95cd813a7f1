#pragma once

#include "syntax/tokens.h"

namespace ppl2sql::syntax {

/// Puts an AND between conditions that merely stand side by side, as PPL-on-Spark allows in `where`, in a join's `on`
/// and beside `source=`. A grammar that took them itself could tell no expression's end without reading on.
void connect_adjacent_conditions(TokenList& tokens);

}  // namespace ppl2sql::syntax
