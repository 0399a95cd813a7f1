#pragma once

#include <vector>

#include "plan/plan.h"
#include "sql/speller.h"

namespace ppl2sql::sql {

/// An expression no larger than this may be written out wherever it is used.
inline constexpr std::uint32_t small_expression = 6;

/// Makes sure that no large part of the expressions is written twice. Such a part becomes a column where `may_hoist`
/// and where that is safe, else a `let` around its uses. Returns the new columns, in steps that each read only
/// earlier ones. If the expressions are `filters`, their time bounds stay written out.
std::vector<std::vector<plan::Definition>> bind_shared(const std::vector<Expr*>& roots, bool may_hoist, bool filters,
                                                       plan::Plan& plan, Speller& speller);

}  // namespace ppl2sql::sql
