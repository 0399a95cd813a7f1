#pragma once

#include <string>
#include <vector>

#include "regex/pattern.h"

// Writes a Java pattern for another regex engine, so that it gives Java's answers. `Pattern::java` is Java's flavour.
namespace ppl2sql::regex {

/// How an engine finds a match.
enum class Matcher : std::uint8_t {
  without_lookaround,  ///< The one that Java prefers, but it has no lookaround and no atomic groups.
  backtracking,        ///< As Java does.
  longest,             ///< The longest, as POSIX has it. It has lookaround, but no atomic groups.
};

struct Flavour {
  /// Users read this in refusals.
  std::string_view name;
  Matcher matcher = Matcher::without_lookaround;

  std::string_view any_character;
  /// Empty if there is no short way to say it.
  std::string_view any_but_newline;
  std::string_view text_start = "^";
  std::string_view text_end;
  // Of lines that end in `\n`, for an engine without lookaround.
  std::string_view line_start;
  std::string_view line_end;
  std::string_view word_boundary;
  std::string_view no_word_boundary;
  // Formats for a character's number, up to FFFF and beyond.
  std::string_view code_point = R"(\x{{{:X}}})";
  std::string_view long_code_point = code_point;
  /// Whether it knows `\p{...}` and the cases of all letters.
  bool knows_unicode = true;
  /// What stands for the whole match in a replacement whose groups are `\1`. Empty if replacements are Java's.
  std::string_view whole_match;

  /// Without lookaround, the product of nested counts.
  std::int64_t most_repeats = 0;
  /// In the instructions of a compiled pattern, roughly; with lookaround, in bytes.
  std::int64_t largest_program = 0;
  /// The highest group that can be extracted, or named in a replacement.
  int highest_group = 0;
};

inline constexpr Flavour re2{
    .name = "RE2",
    .any_character = "(?s:.)",
    .any_but_newline = ".",
    .text_end = "$",
    .line_start = "(?m:^)",
    .line_end = "(?m:$)",
    .word_boundary = R"(\b)",
    .no_word_boundary = R"(\B)",
    .whole_match = R"(\0)",
    .most_repeats = 1000,
    .largest_program = 500'000,
    .highest_group = 9,
};

/// Trino's. Its syntax is Java's, but its `\w`, `.`, `$` and `(?i)` mean other things.
inline constexpr Flavour joni{
    .name = "Joni",
    .matcher = Matcher::backtracking,
    .any_character = "(?s:.)",
    .any_but_newline = ".",
    .text_start = R"(\A)",
    .text_end = R"(\z)",
    .word_boundary = R"(\b)",
    .no_word_boundary = R"(\B)",
    .most_repeats = 100'000,
    .largest_program = 500'000,
    .highest_group = 1000,
};

inline constexpr Flavour postgres{
    .name = "POSIX",
    .matcher = Matcher::longest,
    .any_character = ".",
    .text_end = "$",
    .word_boundary = R"(\y)",
    .no_word_boundary = R"(\Y)",
    .code_point = R"(\u{:04X})",
    .long_code_point = R"(\U{:08X})",
    .knows_unicode = false,
    .whole_match = R"(\&)",
    .most_repeats = 255,
    .largest_program = 30'000,
    .highest_group = 9,
};

/// What a pattern is run for. The less of a match is looked at, the more can be said.
struct Use {
  /// The groups whose text is needed. With none, and no replacing, only whether it matches is.
  std::vector<int> groups;
  bool replaces = false;
  bool every_match = false;
};

struct Printed {
  std::string text;
  /// The new number of each group. They change only where the flavour makes them.
  std::vector<int> groups;
  /// Groups that hold text after Java's match, which a replacement must put back.
  std::vector<int> overrun;
};

/// Throws an `Error` that names what the flavour lacks.
Printed print(const Pattern& pattern, const Flavour& flavour, const Use& use = {});

/// Refuses the query: the flavour cannot express `what`.
[[noreturn]] void refuse(const Flavour& flavour, std::string_view what, std::string hint = {});

}  // namespace ppl2sql::regex
