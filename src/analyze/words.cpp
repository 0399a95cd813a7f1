#include "analyze/words.h"

#include <algorithm>

#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/primitives/words.h"

namespace ppl2sql::analyze {
namespace {

constexpr int longest_slop = 1'000'000'000;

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

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

Expr lowered(const std::string& text) { return is_ascii(text) ? Expr(to_lower(text)) : prim::lower(text); }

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
  if (!words) return has_words_of(Words(query), false, false);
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

Expr Words::has_like(const std::string& pattern) const {
  return may_have(pattern) && any_word(array_, [&](const Expr& word) { return prim::like(word, lowered(pattern)); });
}

Expr Words::has_phrase_like(const std::string& pattern) const {
  return prim::like(spaced(), lowered("% " + std::string(trim(pattern)) + " %"));
}

Expr Words::has_such(const Body& test) const { return any_word(array_, test); }

Expr Words::has_words_of(const Words& query, bool needs_all, bool ends_in_prefix) const {
  const auto& words = query.array();
  const auto count = prim::array_size(words);
  const auto whole = ends_in_prefix ? prim::slice(words, 1, prim::greatest(count - 1, 0)) : words;
  const auto last = prim::element_at(words, prim::greatest(count, 1));
  const auto has_last = ends_in_prefix ? prim::position(spaced(), concat({" ", last})) > 0 : needs_all && count > 0;
  const auto has = [&](const Expr& word) { return prim::has_word(array_, word); };
  if (!needs_all) return any_word(whole, has) || has_last;
  return !any_word(whole, [&](const Expr& word) { return is_not_true(has(word)); }) && has_last;
}

// From some start, each word must be within `slop` after its place. The places of a repeated word must hold as many
// copies between them, so that no copy counts twice.
Expr Words::has_near(const std::vector<std::string>& words, int slop, bool ends_in_prefix) const {
  const auto whole = words.size() - (ends_in_prefix ? 1 : 0);
  for (std::size_t i = 0; ends_in_prefix && i < whole; ++i) {
    if (words[i].starts_with(words.back()))
      fail(Code::unsupported, {}, formatted("with slop, the last word cannot be the start of '{}'", words[i]));
  }
  const auto fits = [&](const Expr& all, const Expr& start) {
    const auto places = [&](std::size_t first, std::size_t last) {
      return prim::slice(all, cast(first == 0 ? start : start + static_cast<int>(first), Kind::int32),
                         static_cast<int>(last - first) + std::min(slop, longest_slop) + 1);
    };
    Exprs tests;
    for (std::size_t first = 0; first < whole; ++first) {
      tests.push_back(prim::has_word(places(first, first), words[first]));
      int copies = 1;
      for (auto last = first + 1; last < whole; ++last) {
        if (words[last] != words[first]) continue;
        const auto found = filter(places(first, last), [&](const Expr& word) { return word == words[first]; });
        tests.push_back(prim::array_size(found) >= ++copies);
      }
    }
    const auto is_last = [&](const Expr& word) { return prim::like(word, escape_like(words.back()) + "%"); };
    return all_of(tests) && (ends_in_prefix ? any_word(places(whole, whole), is_last) : Expr(true));
  };
  Exprs candidates;
  for (const auto& word : words) candidates.push_back(may_have(escape_like(word)));
  // The start may lie before the first word. The outer lambda keeps engines from cutting the text for every start.
  const auto padded = prim::array_concat(make_array(Kind::string, Exprs(words.size() - 1, "")), array_);
  return all_of(candidates) && any_word(make_array(padded.type(), {padded}), [&](const Expr& all) {
           return any_word(sequence(1, prim::array_size(all)), [&](const Expr& start) { return fits(all, start); });
         });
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
