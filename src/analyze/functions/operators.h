#pragma once

#include "analyze/context.h"

namespace ppl2sql::analyze {

/// PPL's `+`, `-`, `*`, `/` or `%` on numbers or numeric text, with its rules for the result's type.
Expr arithmetic(char symbol, const Expr& left, const Expr& right, const Context& context);

/// Null in place of the infinity that arithmetic on doubles gives when it overflows. One check serves a whole formula.
Expr without_overflow(const Expr& value);

}  // namespace ppl2sql::analyze
