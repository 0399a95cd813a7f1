#pragma once

#include <string>
#include <vector>

#include "regex/pattern.h"

// Writes a Java pattern for another regex engine, so that it gives Java's answers. `Pattern::java` is Java's flavour.
namespace ppl2sql::regex {

/// An engine that prefers earlier alternatives as Java does, but has no lookaround, backreferences or atomic groups.
struct Flavour {
  /// Users read this in refusals.
  std::string_view name;

  std::string_view any_character;
  /// Empty if there is no short way to say it.
  std::string_view any_but_newline;
  std::string_view text_end;
  // Of lines that end in `\n`.
  std::string_view line_start;
  std::string_view line_end;
  std::string_view word_boundary;
  std::string_view no_word_boundary;
  /// A format for a character's number.
  std::string_view code_point;

  /// Of nested counts, their product.
  std::int64_t most_repeats = 0;
  /// In the instructions of a compiled pattern, roughly.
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
    .code_point = R"(\x{{{:X}}})",
    .most_repeats = 1000,
    .largest_program = 500'000,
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
