#pragma once

#include <string>
#include <variant>
#include <vector>

#include "regex/flavour.h"

namespace ppl2sql::regex {

/// What a match is replaced with: pieces of text, and the numbers of groups.
using Replacement = std::vector<std::variant<std::string, int>>;

/// Reads Java's syntax: `$1`, `${name}`, and a backslash before a character that is to be text. Throws `Error`.
Replacement read_replacement(std::string_view text, const Pattern& pattern);
/// In Java's syntax, with groups by number.
std::string java(const Replacement& replacement);

struct Substitution {
  std::string pattern;
  std::string replacement;
  /// Whether the pattern has more groups than Java's.
  bool adds_groups = false;
};

/// Throws an `Error` that names what the flavour lacks.
Substitution print(const Pattern& pattern, const Replacement& replacement, const Flavour& flavour, bool every_match);

}  // namespace ppl2sql::regex
