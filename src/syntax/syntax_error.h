#pragma once

#include <PplParser.h>

#include <string_view>

#include "ppl2sql/diagnostic.h"

namespace ppl2sql::syntax {

/// Says in the user's terms what the parser found and what it expected.
Diagnostic explain_failure(const antlr4::RecognitionException& failure, antlr4::Parser& parser, std::string_view text);

}  // namespace ppl2sql::syntax
