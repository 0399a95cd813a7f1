#pragma once

#include "plan/expr.h"

// What a search sees of a text field.
namespace ppl2sql::prim {

inline constexpr std::string_view word_search = "searching the words of a text field";

/// The words of a text, as OpenSearch's standard tokenizer cuts them: an array of strings, none empty or with a blank.
inline constexpr Primitive words{word_search, Returns::given, trait::total};
/// (words, word).
inline constexpr Primitive has_word{word_search, Kind::boolean, trait::total};
/// (words, lambda): whether it is true for one of them.
inline constexpr Primitive any_word{word_search, Kind::boolean, trait::total};
/// (words), with a blank between each two.
inline constexpr Primitive join_words{word_search, Kind::string, trait::total};

}  // namespace ppl2sql::prim
