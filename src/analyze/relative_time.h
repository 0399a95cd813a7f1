#pragma once

#include <string_view>

#include "analyze/context.h"

namespace ppl2sql::analyze {

/// The timestamp that a time modifier names: `now`, epoch seconds, a date and time, or offsets and snaps such as
/// `-1d@d+8h`. Anything else is an error.
Expr relative_time(std::string_view text, const Context& context);
/// The same without epoch seconds, as the functions take it.
Expr named_time(std::string_view text, const Context& context);
/// The same for text that is known only at run time: `now`, or at most one offset and then one snap. Else null.
Expr read_relative_time(const Expr& text, const Context& context);

}  // namespace ppl2sql::analyze
