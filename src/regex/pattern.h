#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ppl2sql/diagnostic.h"
#include "regex/char_set.h"

// A Java regular expression, as a tree.
namespace ppl2sql::regex {

inline constexpr std::size_t longest_pattern = 65'536;
/// Of groups and classes. It bounds every recursion here.
inline constexpr int deepest_nesting = 100;
inline constexpr std::int64_t unbounded = INT32_MAX;

using NodeId = std::uint32_t;

/// A piece of a pattern, with the inline flags already applied to it.
struct Node {
  enum class Kind : std::uint8_t {
    characters,
    sequence,
    choice,
    group,
    repeat,
    atomic,  ///< Of a group or, for a possessive quantifier, of a repeat.
    look_ahead,
    look_behind,
    text_start,
    text_end,
    line_start,
    line_end,
    last_line_end,  ///< The end of the text, or just before a line terminator that ends it.
    word_boundary,
    foreign,  ///< What only Java can say, which `set.foreign` names.
  };

  [[nodiscard]] bool is(Kind other) const { return kind == other; }

  Kind kind = Kind::sequence;
  /// Of a lookaround or a word boundary.
  bool negative = false;
  bool lazy = false;
  /// Whether its text means the same in any flavour.
  bool plain = false;
  /// Whether `set` is to match in any case, beyond ASCII too.
  bool folds_unicode = false;
  /// Whether only `\n` ends a line.
  bool unix_lines = false;
  /// Of a group; 0 if it does not capture.
  int number = 0;
  std::int64_t least = 1;
  std::int64_t most = 1;
  Span span;
  std::vector<NodeId> children;
  CharSet set;

  // Bounds on the length of what it matches.
  std::int64_t shortest = 0;
  std::int64_t longest = 0;
  /// Whether it matches everywhere, if only the empty text.
  bool never_fails = false;
  /// Whether it matches only at the start of the text.
  bool anchored = false;
};

struct Group {
  /// May be empty.
  std::string name;
  NodeId node = 0;
  bool can_be_empty = true;
  /// Whether a match may leave it unused.
  bool optional = false;
};

class Pattern {
 public:
  /// Reads Java's syntax, with `_` also allowed in the names of groups. Throws `Error`.
  explicit Pattern(std::string_view text);

  /// Each comes after its children.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] const Node& root() const { return nodes_.back(); }
  [[nodiscard]] const Node& child(const Node& node) const { return nodes_[node.children.front()]; }
  [[nodiscard]] std::string_view text_of(const Node& node) const;
  /// By number. Group 0 is the whole match.
  [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }
  [[nodiscard]] int group_count() const { return static_cast<int>(groups_.size()) - 1; }
  /// 0 if there is none.
  [[nodiscard]] int group_named(std::string_view name) const;

  /// The pattern as Java itself reads it.
  [[nodiscard]] std::string java() const;
  /// The same, in a form that other pattern text can stand before and after.
  [[nodiscard]] std::string enclosed() const;

  struct Capture {
    std::string pattern;
    int group = 0;
  };
  /// Variants of the pattern, whose captures add up to the text between a used group and the end of the match.
  /// Throws `Error` where there are none.
  [[nodiscard]] std::vector<Capture> captures_after(int group) const;

 private:
  friend class Reader;
  struct Edit {
    Span span;
    std::string text;
  };

  NodeId add(Node node);
  void describe_groups();

  std::string text_;
  std::vector<Node> nodes_;
  std::vector<Group> groups_;
  /// What takes out the names that Java would not accept.
  std::vector<Edit> edits_;
  /// What ends a `\Q` or a comment that is still open at the end.
  std::string_view closing_;
  bool sets_flags_ = false;
  /// Whether putting more groups in could change its meaning.
  bool rigid_ = false;
};

}  // namespace ppl2sql::regex
