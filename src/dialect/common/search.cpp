#include "dialect/common/search.h"

#include "core/format.h"
#include "dialect/common/rules.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/words.h"

namespace ppl2sql::dialect {
namespace {

constexpr Primitive extract_all{"regex extraction", Returns::given, trait::total};

}  // namespace

Expr all_matches(const Expr& text, const std::string& pattern, int group) {
  return extract_all.as(Type::array(Kind::string), text, pattern, group);
}

// Unicode's word boundaries (UAX 29). A word is runs of letters and of digits, with underscores and combining marks; or
// a run of katakana; or one ideograph, hiragana or emoji. analyze/words.cpp has the same rules for ASCII.
std::string word_pattern(bool possessive) {
  const auto* letter = R"([^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}])";
  const auto* keep = possessive ? "+" : "";
  const auto letters = formatted(R"({0}+(?:[.:'’]{0}+)*{1})", letter, keep);
  const auto digits = formatted(R"(\p{{Nd}}+(?:[.,;'’]\p{{Nd}}+)*{})", keep);
  return formatted(R"(_*(?:(?:{}|{})[_\p{{M}}]*)+{}|{})", letters, digits, keep,
                   R"([\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}])");
}

Rules common::search_rules() {
  return {
      {extract_all, "regexp_extract_all({0}, {1}, {2})"},
      {prim::any_word, [](const Expr& call) { return prim::any_element(call[0], call[1]); }},
  };
}

}  // namespace ppl2sql::dialect
