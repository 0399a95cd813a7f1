#pragma once

#include "analyze/functions/function.h"

namespace ppl2sql::analyze {

/// PPL's `strftime` of a time, or of epoch seconds as a number or as text.
Expr posix_time_text(const Expr& value, std::string_view format, const Context& context);

/// The timestamp that text spells in a format of `strftime`, or null. A specifier that cannot be read is an error.
Expr read_posix_time(const Expr& text, std::string_view format);

/// PPL's `date_format` of a timestamp, by the format that is that argument of the call, a string.
Expr date_format_of(const Expr& timestamp, const Call& call, std::size_t format_index);

}  // namespace ppl2sql::analyze
