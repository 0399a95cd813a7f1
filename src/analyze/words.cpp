#include "analyze/words.h"

#include <algorithm>

#include "core/strings.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/primitives/words.h"

namespace ppl2sql::analyze {
namespace {

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

Expr lowered(const std::string& text) { return is_ascii(text) ? Expr(to_lower(text)) : prim::lower(text); }

Expr any_word(const Expr& words, const Body& test) { return prim::any_word(words, lambda_over(words, test)); }

// Some marks belong to a word between two letters, and some between two digits.
bool is_in_word(std::string_view text, std::size_t at) {
  if (is_word_character(text[at])) return true;
  if (at == 0 || at + 1 == text.size()) return false;
  const auto joins = [&](bool (*is_side)(char), std::string_view marks) {
    return is_side(text[at - 1]) && is_side(text[at + 1]) && marks.find(text[at]) != std::string_view::npos;
  };
  return joins(is_letter, ".:'") || joins(is_digit, ".,;'");
}

}  // namespace

std::optional<std::vector<std::string>> known_words(std::string_view query) {
  if (!is_ascii(query)) return std::nullopt;
  std::vector<std::string> words(1);
  for (std::size_t at = 0; at < query.size(); ++at) {
    if (is_in_word(query, at)) {
      words.back() += to_lower(query[at]);
    } else {
      words.emplace_back();
    }
  }
  std::erase_if(words, [](const std::string& word) { return word.find_first_not_of('_') == std::string::npos; });
  return words;
}

Words::Words(const Expr& text)
    : lowered_(prim::lower(text)), array_(prim::words.as(Type::array(Kind::string), lowered_)) {}

Expr Words::has_any(const std::string& query) const {
  const auto words = known_words(query);
  if (!words) return any_word(Words(query).array(), [&](const Expr& word) { return prim::has_word(array_, word); });
  Exprs candidates;
  Exprs matches;
  for (const auto& word : *words) {
    candidates.push_back(may_have(escape_like(word)));
    matches.push_back(prim::has_word(array_, word));
  }
  return any_of(candidates) && any_of(matches);
}

Expr Words::has(const std::string& word) const {
  return may_have(escape_like(word)) && prim::has_word(array_, lowered(word));
}

Expr Words::has_prefix(const std::string& start) const { return has_like(escape_like(start) + "%"); }

Expr Words::has_like(const std::string& pattern) const {
  return may_have(pattern) && any_word(array_, [&](const Expr& word) { return prim::like(word, lowered(pattern)); });
}

Expr Words::has_phrase_like(const std::string& pattern) const {
  return prim::like(spaced(), lowered("% " + std::string(trim(pattern)) + " %"));
}

Expr Words::has_in_range(const Primitive& comparison, const std::string& bound) const {
  return any_word(array_, [&](const Expr& word) { return comparison(word, lowered(bound)); });
}

Expr Words::has_sequence(const std::string& query, const char* end) const {
  const auto words = known_words(query);
  if (!words) {
    const auto phrase = prim::null_if(prim::join_words(Words(query).array()), "");
    return prim::position(spaced(), concat({" ", phrase, end})) > 0;
  }
  if (words->empty()) return false;
  const auto phrase = escape_like(join(*words, " "));
  return may_have(replace_all(phrase, " ", "%")) && prim::like(spaced(), "% " + phrase + end + "%");
}

// How a letter outside ASCII is lowered may depend on its neighbours, so such a pattern rules nothing out.
Expr Words::may_have(const std::string& pattern) const {
  if (!is_ascii(pattern)) return true;
  const bool is_open = pattern.ends_with('%') && !pattern.ends_with("\\%");
  return prim::like(lowered_, (pattern.starts_with('%') ? "" : "%") + to_lower(pattern) + (is_open ? "" : "%"));
}

Expr Words::spaced() const { return concat({" ", prim::join_words(array_), " "}); }

}  // namespace ppl2sql::analyze
