#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "regex/char_set.h"

namespace ppl2sql::regex {

/// Java's inline flags.
struct Flags {
  bool ignore_case = false;
  bool unix_lines = false;
  bool multiline = false;
  bool dot_all = false;
  bool unicode_case = false;
  bool comments = false;
  bool unicode_classes = false;
  bool canonical = false;
};

/// Reads the characters, escapes and classes of a pattern. It deals with `\Q..\E` and with comments.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  /// The next character if it can be syntax, which one that is quoted or outside ASCII cannot. Otherwise 0.
  char peek();
  bool accept(char c);
  bool at_end();
  /// The place just after what was last read or skipped.
  [[nodiscard]] std::size_t offset() const { return at_; }
  /// The character after the backslash that `peek` saw.
  [[nodiscard]] char escaped() const { return at_ + 1 < text_.size() ? text_[at_ + 1] : '\0'; }
  /// Takes syntax that `peek` or `escaped` saw.
  void skip(std::size_t count = 1) { at_ += count; }
  /// The text up to the next `end`, which is taken too.
  std::string_view until(char end);

  /// A character, an escape that stands for characters, or a class in brackets.
  CharSet read_set(int depth);
  /// Whether the text that `read_set` last read means the same in any flavour.
  [[nodiscard]] bool was_plain() const { return plain_; }
  /// At the end, what would close a quote or a comment that is still open.
  [[nodiscard]] std::string_view closing() const { return quoting_ ? "\\E" : flags.comments ? "\n" : ""; }

  [[noreturn]] void fail_at(std::size_t place, std::string_view problem) const;
  void check_depth(int depth) const;

  Flags flags;

 private:
  void skip_ignored();
  char32_t take();
  CharSet read_class(int depth);
  CharSet read_range();
  std::optional<CharSet> read_class_escape();
  char32_t read_character();
  char32_t read_number(int base, std::size_t least_digits, std::size_t most_digits);
  [[nodiscard]] CharSet listed(char32_t first, char32_t last) const;

  std::string_view text_;
  std::size_t at_ = 0;
  bool quoting_ = false;
  bool plain_ = false;
  bool named_character_ = false;
};

}  // namespace ppl2sql::regex
