#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ppl2sql::regex {

/// A grok pattern, as a regex.
struct Grok {
  struct Column {
    std::string name;
    /// The type that its reference asks for, if any.
    std::string type;
    /// Every group that has its name.
    std::vector<int> groups;
    /// Whether a capture may start and end with a quote.
    bool may_be_quoted = false;
  };

  std::string pattern;
  /// In the order in which their groups open.
  std::vector<Column> columns;
};

/// Expands each `%{NAME:column}`. Throws `Error`.
Grok expand_grok(std::string_view text);

/// The built-in patterns, by name.
using GrokPatterns = std::map<std::string_view, std::string, std::less<>>;
const GrokPatterns& grok_patterns();

}  // namespace ppl2sql::regex
