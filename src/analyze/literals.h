#pragma once

#include <optional>

#include "plan/primitives/time.h"
#include "syntax/ast.h"

namespace ppl2sql::analyze {

/// The value of a string, a number or a boolean. Anything else is an error.
Expr literal_of(const ast::Expr& syntax);
/// The number that text spells as a query would: an integer, an exact decimal, or a double or float with its suffix.
std::optional<Expr> number_literal(std::string_view text);

std::int64_t integer_of(const ast::Expr& syntax, std::int64_t least = INT32_MIN, std::int64_t most = INT32_MAX);
const std::string& string_of(const ast::Expr& syntax);
/// Also from `t` and `f`.
bool boolean_of(const ast::Expr& syntax);

/// In lower case, with blanks between.
std::string_view unit_spellings(Unit unit);
/// A unit in any of its spellings. Case matters only in `M`, a month, and `m`, a minute.
std::optional<Unit> unit_named(std::string_view spelling);
/// A span such as `5m`; nothing for a bare number. Anything else, a zero count included, is an error.
std::optional<Period> period_of(const ast::Expr& syntax);

}  // namespace ppl2sql::analyze
