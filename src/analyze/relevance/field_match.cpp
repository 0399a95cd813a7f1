#include "analyze/relevance/field_match.h"

#include <algorithm>

#include "analyze/compare.h"
#include "analyze/convert.h"
#include "analyze/relative_time.h"
#include "analyze/relevance/patterns.h"
#include "analyze/search_term.h"
#include "core/calendar.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze::relevance {
namespace {

using Form = TextQuery::Form;

constexpr std::size_t most_comparisons = 20'000;
constexpr std::size_t bytes_per_comparison = 64;
// OpenSearch leaves so many positions between an array's elements.
constexpr int element_gap = 100;

using Test = std::function<Expr(const SearchedField& one)>;

Expr any_value(const SearchedField& field, const Test& test) {
  if (!field.value.is(Kind::array)) return test(field);
  const auto lambda = lambda_over(field.value, [&](const Expr& element) { return test({field.name, element}); });
  return is_false(lambda[1]) ? lambda[1] : prim::any_element(field.value, lambda);
}

// The tokens of text are its words, and a string is one token.
Expr any_token(const SearchedField& field, const Body& test) {
  return any_value(field, [&](const SearchedField& one) {
    return one.value.is(Kind::text) ? one.words.has_such(test) : test(one.value);
  });
}

Expr match_like(const SearchedField& field, const std::string& pattern) {
  return any_value(field, [&](const SearchedField& one) {
    return one.value.is(Kind::text) ? one.words.has_like(pattern) : prim::like(one.value, pattern);
  });
}

Expr match_prefix(const SearchedField& field, const std::string& start) {
  return match_like(field, escape_like(start) + "%");
}

Expr match_regex(const SearchedField& field, const std::string& pattern) {
  return any_token(field, [&](const Expr& token) { return prim::regex_find(token, pattern); });
}

[[noreturn]] void fail_outside_ascii(std::string_view what) {
  fail(Code::unsupported, {}, formatted("on a text field, {} needs a query in ASCII", what));
}

bool has_prefix(Form form) { return form == Form::words_prefix || form == Form::phrase_prefix; }

}  // namespace

Exprs FieldMatcher::match(const SearchedField& field, const TextQuery& term, bool is_fuzzy) {
  spend(1 + term.terms.size() + (term.text.size() / bytes_per_comparison));
  if (term.form == Form::range && term.bounds.empty())
    return {any_value(field, [](const SearchedField& one) { return is_not_null(one.value); })};
  if (field.type().is(Kind::unknown)) fail_untyped(field.value, "a relevance function", context_);
  const bool is_text = field.type().is(Kind::text);
  switch (term.form) {
    case Form::range: return {match_range(field, term)};
    case Form::words:
    case Form::words_prefix:
      if (is_text) return match_words(field, term.text, has_prefix(term.form), is_fuzzy);
      return {match_whole(field, term, is_fuzzy)};
    case Form::phrase:
    case Form::phrase_prefix:
      options_.refuse("quote_field_suffix", "a catalog has no subfields");
      if (has_prefix(term.form) && is_text) options_.refuse("max_expansions", "it needs an index's list of words");
      return is_text ? match_phrase(field, term) : Exprs{match_whole(field, term, false)};
    default: break;
  }
  if (!field.type().is_string()) return {unfit(field, "a pattern")};
  switch (term.form) {
    case Form::prefix:
      if (is_text && options_.analyzes_prefixes) return match_words(field, term.text, true, false);
      return {match_prefix(field, term.text)};
    case Form::wildcard:
      if (!options_.allows_leading_wildcard && term.text.find_first_of("%_") == 0)
        fail(Code::invalid_argument, {}, "a term starts with a wildcard, and allow_leading_wildcard is false");
      return {match_like(field, term.text)};
    case Form::regex:
      if (is_text && !is_ascii(term.text)) fail_outside_ascii("a regex");
      return {match_regex(field, lucene_pattern(term.text, is_text))};
    default: return {match_fuzzy(field, term.text, std::min(term.distance.value_or(options_.edits(term.text)), 2))};
  }
}

Exprs FieldMatcher::match_words(const SearchedField& field, const std::string& text, bool ends_in_prefix,
                                bool is_fuzzy) {
  const auto words = known_words(text);
  if (!words) {
    const bool needs_all = options_.blank == Occurs::must;
    if (is_fuzzy) fail_outside_ascii("fuzziness");
    if (options_.has("minimum_should_match")) fail_outside_ascii("minimum_should_match");
    if (needs_all && options_.crosses_fields) fail_outside_ascii("type=cross_fields");
    const auto all = field.value.is(Kind::array) ? Words(prim::array_join(field.value, " ")) : field.words;
    return {all.has_words_of(Words(text), needs_all, ends_in_prefix)};
  }
  spend(words->size());
  Exprs matches;
  for (const auto& word : *words) {
    const bool is_prefix = ends_in_prefix && &word == &words->back();
    matches.push_back(is_prefix ? match_prefix(field, word)
                                : match_fuzzy(field, word, is_fuzzy ? options_.edits(word) : 0));
  }
  return matches;
}

Exprs FieldMatcher::match_phrase(const SearchedField& field, const TextQuery& term) {
  const auto words = known_words(term.text);
  if (words && words->empty()) return {};
  const auto slop = words && words->size() == 1 ? 0 : term.distance.value_or(options_.slop);
  if (slop > 0 && !words) fail_outside_ascii("slop");
  if (slop > 0) spend(words->size() * words->size());
  if (slop >= element_gap && field.value.is(Kind::array))
    fail(Code::unsupported, {}, formatted("on an array, slop must be less than {}", element_gap));
  return {any_value(field, [&](const SearchedField& one) {
    if (slop > 0) return one.words.has_near(*words, slop, has_prefix(term.form));
    return has_prefix(term.form) ? one.words.has_phrase_prefix(term.text) : one.words.has_phrase(term.text);
  })};
}

// For a field that is not cut into words.
Expr FieldMatcher::match_whole(const SearchedField& field, const TextQuery& term, bool is_fuzzy) {
  const bool is_string = field.type().is_string();
  if (is_string && options_.has("analyzer") && known_words(term.text) != std::vector{term.text})
    options_.refuse("analyzer", formatted("'{}' is a string, not text", field.name));
  if (has_prefix(term.form)) return is_string ? match_prefix(field, term.text) : unfit(field, "a prefix");
  if (is_fuzzy) return is_string ? match_fuzzy(field, term.text, options_.edits(term.text)) : unfit(field, "fuzziness");

  const bool needs_all = options_.blank == Occurs::must;
  const bool has_terms = term.terms.size() > 1 && term.form == Form::words && !(is_string && needs_all);
  auto values = has_terms ? term.terms : std::vector<std::string>();
  if (is_string || !has_terms) values.push_back(term.text);
  Exprs matches;
  for (const auto& value : values)
    matches.push_back(any_value(field, [&](const SearchedField& one) { return match_typed(one, prim::equal, value); }));
  return needs_all ? all_of(matches) : one_of(matches);
}

Expr FieldMatcher::match_range(const SearchedField& field, const TextQuery& term) {
  return any_token(field, [&](const Expr& token) {
    Exprs tests;
    for (const auto& [text, is_lower, inclusive] : term.bounds) {
      const auto& upper = inclusive ? prim::at_most : prim::less;
      const auto& comparison = is_lower ? mirrored(upper) : upper;
      if (field.type().is(Kind::text)) {
        tests.push_back(comparison(token, lowered(text)));
      } else if (token.type().is_temporal() && text.starts_with("now") && text.find('/') == std::string::npos) {
        const auto steps = text == "now" ? text : replace_all(text.substr(3), "M", "mon");
        tests.push_back(compare(comparison, token, relative_time(steps, context_), context_));
      } else {
        tests.push_back(match_typed({field.name, token}, comparison, text));
      }
    }
    return all_of(tests);
  });
}

Expr FieldMatcher::match_fuzzy(const SearchedField& field, const std::string& word, int edits) {
  const bool is_text = field.type().is(Kind::text);
  if (edits == 0) {
    return any_value(field,
                     [&](const SearchedField& one) { return is_text ? one.words.has(word) : one.value == word; });
  }
  for (const auto* name : {"max_expansions", "fuzzy_max_expansions"})
    options_.refuse(name, "it needs an index's list of words");
  if (is_text && !is_ascii(word)) fail_outside_ascii("fuzziness");
  spend(word.size() * word.size() / 4);
  return match_regex(field,
                     fuzzy_pattern(is_text ? to_lower(word) : word, edits, options_.exact_prefix, options_.swaps));
}

Expr FieldMatcher::match_typed(const SearchedField& field, const Primitive& comparison, const std::string& text) {
  if (field.type().is_string()) return comparison(field.value, text);
  const bool is_moment = field.type().is_temporal();
  if (is_moment &&
      (text.find("||") != std::string::npos || (text.starts_with("now") && text.find('/') != std::string::npos)))
    fail(Code::unsupported, {}, formatted("the date arithmetic in '{}' is not supported", text),
         "use now-1d, or a date");
  auto matches = match_value(field.value, comparison, text, context_, options_.offset);
  if (is_false(matches)) return unfit(field, formatted("'{}'", text));
  if (is_moment && !options_.offset) options_.refuse("time_zone", "give an offset, such as '+01:00'");
  if (is_moment && !field.value.is(Kind::timestamp))
    options_.refuse("time_zone", formatted("'{}' is not a timestamp", field.name));
  return matches;
}

Expr FieldMatcher::unfit(const SearchedField& field, std::string_view what) const {
  if (lenient_) return false;
  fail(Code::type_mismatch, {},
       formatted("'{}' is {}, and cannot be searched with {}", field.name, a_or_an(field.type()), what),
       "with lenient=true, it matches nothing");
}

void FieldMatcher::spend(std::size_t comparisons) {
  comparisons_ += comparisons;
  if (comparisons_ > most_comparisons) {
    fail(Code::limit, {}, formatted("this search needs more than {} comparisons", most_comparisons),
         "use fewer words, or list fewer fields");
  }
}

}  // namespace ppl2sql::analyze::relevance
