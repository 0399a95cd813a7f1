#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The two query languages of the relevance functions, and the tree that both are read into.
namespace ppl2sql::analyze::relevance {

enum class Occurs : std::uint8_t { should, must, must_not };

struct TextQuery {
  enum class Form : std::uint8_t {
    group,
    words,
    words_prefix,  ///< The last word is only the start of one, here and in `phrase_prefix`.
    phrase,
    phrase_prefix,
    // The text of these four is not cut into words.
    prefix,
    wildcard,  ///< `text` is a LIKE pattern.
    regex,
    fuzzy,
    range,  ///< With no bounds, whether the field is present.
    everything,
  };
  struct Bound {
    std::string text;
    bool is_lower = false;
    bool inclusive = false;
  };

  Form form = Form::group;
  /// Its part in the group around it.
  Occurs occurs = Occurs::should;
  /// A name or a pattern; empty for the fields of the group around it.
  std::string field;
  std::string text;
  /// The number after a `~`.
  std::optional<int> distance;
  std::vector<Bound> bounds;
  /// For `words` that were several terms with only blanks between, those terms.
  std::vector<std::string> terms;
  std::vector<TextQuery> clauses;
};

/// Of groups. The parsers throw an `Error`, which names no place, rather than give a deeper tree.
inline constexpr int deepest_nesting = 50;
void check_nesting(int depth);

/// What separates terms.
inline constexpr std::string_view blanks = " \t\r\n";

/// Lucene's syntax. `blank` is what a term with no operator gets: `should` or `must`. Bad syntax is an `Error`.
TextQuery parse_query_string(std::string_view text, Occurs blank = Occurs::should);
/// The text as plain terms, with no character special.
TextQuery literal_query(std::string_view text);

/// Any text is valid. `flags` names the active operators as the option does, in lower case with blanks between.
TextQuery parse_simple_query_string(std::string_view text, Occurs blank = Occurs::should,
                                    std::string_view flags = "all");

}  // namespace ppl2sql::analyze::relevance
