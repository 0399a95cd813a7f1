#pragma once

#include <optional>
#include <string>

#include "plan/expr.h"

namespace ppl2sql {

/// A literal's value, unquoted. A floating number has its shortest digits.
std::string literal_text(const Expr& literal);

/// The value of a literal of any numeric type.
std::optional<double> literal_number(const Expr& expr);

}  // namespace ppl2sql
