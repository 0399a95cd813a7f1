#include "dialect/common/search.h"

#include "core/format.h"
#include "dialect/common/rules.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/words.h"

namespace ppl2sql::dialect {

Expr all_matches(const Expr& text, const std::string& pattern, int group) {
  return plain_matches.as(Type::array(Kind::string), text, pattern, group);
}

// Unicode's word boundaries (UAX 29). A word is runs of letters and of digits, with underscores and combining marks; or
// a run of katakana; or one ideograph, hiragana or emoji. analyze/words.cpp has the same rules for ASCII.
std::string word_pattern(bool possessive, const WordClasses& classes) {
  const auto* keep = possessive ? "+" : "";
  const auto letters = formatted("{0}+(?:[.:'’]{0}+)*{1}", classes.letter, keep);
  const auto digits = formatted("{0}+(?:[.,;'’]{0}+)*{1}", classes.digit, keep);
  return formatted("_*(?:(?:{}|{}){}*)+{}|{}+|{}", letters, digits, classes.filler, keep, classes.katakana,
                   classes.symbol);
}

Rules common::search_rules() {
  return {
      {plain_matches, "regexp_extract_all({0}, {1}, {2})"},
      {prim::join_words, [](const Expr& call) { return prim::array_join(call[0], " "); }},
      {prim::any_word, [](const Expr& call) { return prim::any_element(call[0], call[1]); }},
  };
}

}  // namespace ppl2sql::dialect
