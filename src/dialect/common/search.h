#pragma once

#include <string>

#include "plan/expr.h"

namespace ppl2sql::dialect {

/// A regex for one of `prim::words`, which Java and RE2 read alike. Java needs its groups to be `possessive`, or a long
/// word overflows its stack; RE2 has no such groups.
std::string word_pattern(bool possessive);

/// That group of each match of a pattern, which is printed as it is. A group that took no part is `''` or null.
Expr all_matches(const Expr& text, const std::string& pattern, int group);

template <bool possessive>
Expr with_word_pattern(const Expr& call) {
  return all_matches(call[0], word_pattern(possessive), 0);
}

}  // namespace ppl2sql::dialect
