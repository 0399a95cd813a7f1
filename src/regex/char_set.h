#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ppl2sql::regex {

inline constexpr char32_t last_code_point = 0x10FFFF;

/// The characters that one step of a pattern matches.
struct CharSet {
  struct Range {
    char32_t first;
    char32_t last;
  };

  static CharSet of(char32_t code) { return {{{code, code}}}; }
  /// From the first and the last character of each range, in ascending order.
  static CharSet between(std::u32string_view bounds);
  static CharSet only_java(std::string_view construct) { return {.foreign = construct}; }

  /// Leaves the ranges to be put in order by `tidy`.
  void add(const CharSet& other);
  void tidy();
  /// Adds the other case of each ASCII letter.
  void fold_case();
  [[nodiscard]] CharSet complement() const;
  [[nodiscard]] CharSet intersection(const CharSet& other) const;
  /// Whether the ranges say all.
  [[nodiscard]] bool is_listed() const { return properties.empty() && foreign.empty(); }

  /// Ascending, and neither overlapping nor touching.
  std::vector<Range> ranges;
  /// Unicode categories and scripts, each written as `\p{Lu}` or `\P{Greek}`.
  std::string properties;
  /// Whether it is everything but the above. Only sets with properties are.
  bool negated = false;
  /// If not empty, what it holds that only Java can say.
  std::string_view foreign;
};

/// The characters that end a line, which are just `\n` under the flag `d`.
CharSet line_terminators(bool unix_lines);
/// The set of `\d`, `\S` and their kin.
std::optional<CharSet> shorthand_class(char32_t letter);
/// The set of `\p{name}`.
std::optional<CharSet> named_class(std::string_view name, bool ignores_case);

}  // namespace ppl2sql::regex
