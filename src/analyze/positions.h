#pragma once

#include "plan/expr.h"

// Positions and counts in strings and arrays. Engines want ints, and raise or wrap around on values far out of range.
// These leave out whatever test an integer's form already settles.
namespace ppl2sql::analyze {

Expr is_below(const Expr& integer, std::int64_t bound);

/// An int: `below` where the integer is less than `least`, and otherwise the integer, cut to a billion.
Expr at_least(const Expr& integer, int least, const Expr& below);
inline Expr at_least(const Expr& integer, int least) { return at_least(integer, least, least); }
/// An int, cut to a billion on both sides, so that two may be added.
Expr bounded(const Expr& integer);

/// The sum, which must not overflow. That of two literals is one.
Expr offset(const Expr& integer, const Expr& by);

}  // namespace ppl2sql::analyze
