#pragma once

#include <string>
#include <string_view>

// Java regexes that match a whole word.
namespace ppl2sql::analyze::relevance {

/// For the words within 0 to 2 edits of this one, none of them in its first `exact` characters. Engines' own edit
/// distances will not do: DuckDB's counts bytes, and Spark's knows no swaps.
std::string fuzzy_pattern(std::string_view word, int edits, std::size_t exact, bool swaps);

/// For a Lucene regex. One that is bad, or that Java cannot say, is an error that names no place.
std::string lucene_pattern(std::string_view regex, bool in_lower_case);

}  // namespace ppl2sql::analyze::relevance
