#pragma once

#include <string>

#include "plan/expr.h"

namespace ppl2sql::dialect {

/// What a flavour of regex calls the characters of words.
struct WordClasses {
  /// Any letter but an ideograph or a kana.
  std::string_view letter = R"([^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}])";
  std::string_view digit = R"(\p{Nd})";
  /// Underscores and combining marks.
  std::string_view filler = R"([_\p{M}])";
  std::string_view katakana = R"([\x{30a1}-\x{30fa}\x{30fc}])";
  /// Any letter or emoji.
  std::string_view symbol = R"([\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}])";
};

/// A regex for one of `prim::words`; by default, one that Java, Joni and RE2 read alike. Java needs its groups to be
/// `possessive`, or a long word overflows its stack; RE2 has no such groups.
std::string word_pattern(bool possessive, const WordClasses& classes = {});

/// (text, pattern, group number): see `all_matches`.
inline constexpr Primitive plain_matches{"regex extraction", Returns::given, trait::total};

/// That group of each match of a pattern, which is printed as it is. A group that took no part is `''` or null.
Expr all_matches(const Expr& text, const std::string& pattern, int group);

template <bool possessive>
Expr with_word_pattern(const Expr& call) {
  return all_matches(call[0], word_pattern(possessive), 0);
}

}  // namespace ppl2sql::dialect
