#pragma once

#include "plan/expr.h"
#include "regex/pattern.h"

// The literal arguments of a call of a regex primitive.
namespace ppl2sql::dialect {

/// Refuses one that the engine would compute, since it cannot be put in another flavour.
regex::Pattern constant_pattern(const Expr& pattern);
inline regex::Pattern pattern_of(const Expr& call) { return constant_pattern(call[1]); }
inline int group_number(const Expr& call) { return static_cast<int>(*call[2].integer()); }

/// Whether `''` may mean either that the group matched that, or that it took no part in a match.
inline bool has_ambiguous_group(const Expr& call) {
  const auto group = pattern_of(call).groups()[group_number(call)];
  return group.can_be_empty && group.optional;
}

}  // namespace ppl2sql::dialect
