#pragma once

#include <string_view>

#include "ppl2sql/diagnostic.h"

namespace ppl2sql::syntax {

/// The error for a word that stands where a command should, with the command that was probably meant.
Diagnostic unknown_command(std::string_view word, Span span);

/// How a command is written, in one line. Empty for other words.
std::string_view usage(std::string_view command);

}  // namespace ppl2sql::syntax
