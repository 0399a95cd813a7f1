#pragma once

#include <string>
#include <string_view>

namespace ppl2sql {

/// A Java pattern that matches just this text.
inline std::string escape_regex(std::string_view text) {
  std::string pattern;
  for (const char c : text) {
    if (std::string_view(R"(\^$.|?*+()[]{})").find(c) != std::string_view::npos) pattern += '\\';
    pattern += c;
  }
  return pattern;
}

}  // namespace ppl2sql
