#pragma once

#include <string_view>

#include "analyze/context.h"

namespace ppl2sql::analyze {

/// The timestamp that a time modifier names: `now`, epoch seconds, a date and time, or offsets and snaps such as
/// `-1d@d+8h`. Anything else is an error.
Expr relative_time(std::string_view text, const Context& context);

}  // namespace ppl2sql::analyze
