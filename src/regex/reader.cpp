// Reads the structure of a pattern: alternatives, groups, quantifiers and anchors.

#include <utf8/core.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "core/error.h"
#include "core/strings.h"
#include "regex/pattern.h"
#include "regex/scanner.h"

namespace ppl2sql::regex {

using enum Node::Kind;

// The functions that recurse hold no `Node`, which keeps their frames small.
class Reader {
 public:
  explicit Reader(Pattern& pattern) : pattern_(pattern), in_(pattern.text_) {}

  void read() {
    read_choice(0);
    if (!in_.at_end()) in_.fail_at(in_.offset(), "an unmatched )");
    pattern_.closing_ = in_.closing();
  }

 private:
  // What an opening parenthesis begins.
  struct Opening {
    Node::Kind kind = group;
    bool negative = false;
    int number = 0;
  };

  NodeId add(Node node, std::size_t begin) {
    node.span = {begin, in_.offset()};
    return pattern_.add(std::move(node));
  }

  NodeId add_list(Node::Kind kind, std::vector<NodeId> parts, std::size_t begin) {
    return parts.size() == 1 ? parts[0] : add({.kind = kind, .children = std::move(parts)}, begin);
  }

  NodeId read_choice(int depth) {
    const auto begin = in_.offset();
    std::vector<NodeId> branches{read_sequence(depth)};
    while (in_.accept('|')) branches.push_back(read_sequence(depth));
    return add_list(choice, std::move(branches), begin);
  }

  NodeId read_sequence(int depth) {
    const auto begin = in_.offset();
    std::vector<NodeId> parts;
    bool flags_within = false;
    while (!in_.at_end() && in_.peek() != '|' && in_.peek() != ')') {
      const auto start = in_.offset();
      if (const auto atom = in_.peek() == '(' ? read_group(depth + 1) : read_atom(depth)) {
        parts.push_back(read_quantifier(*atom, start));
      } else {
        flags_within = !parts.empty();
        pattern_.sets_flags_ = pattern_.sets_flags_ || depth == 0;
      }
    }
    // A flag holds in the later branches too.
    if (flags_within && in_.peek() == '|') pattern_.rigid_ = true;
    return add_list(sequence, std::move(parts), begin);
  }

  // Nothing, if it only sets flags.
  std::optional<NodeId> read_group(int depth) {
    in_.check_depth(depth);
    const auto begin = in_.offset();
    const auto outer_flags = in_.flags;
    const auto opening = read_opening();
    if (!opening) return {};
    const auto first = pattern_.nodes_.size();
    const auto body = read_choice(depth);
    if (!in_.accept(')')) in_.fail_at(begin, "an unclosed group");
    in_.flags = outer_flags;
    if (opening->kind == look_behind) check_bounded(first, begin);
    return add_group(*opening, body, begin);
  }

  NodeId add_group(const Opening& opening, NodeId body, std::size_t begin) {
    if (opening.kind == atomic) body = add({.kind = group, .children = {body}}, begin);
    const auto id =
        add({.kind = opening.kind, .negative = opening.negative, .number = opening.number, .children = {body}}, begin);
    if (opening.number != 0) pattern_.groups_[opening.number].node = id;
    return id;
  }

  // Java lets a single character repeat without bound even there.
  void check_bounded(std::size_t first, std::size_t begin) const {
    for (auto id = first; id < pattern_.nodes_.size(); ++id) {
      const auto& node = pattern_.nodes_[id];
      if (node.most == unbounded && (node.is(foreign) || pattern_.child(node).longest > 1))
        in_.fail_at(begin, "a lookbehind of no greatest length");
    }
  }

  std::optional<Opening> read_opening() {
    const auto begin = in_.offset();
    in_.skip();
    if (!in_.accept('?')) return open_capture({});
    if (in_.accept('>')) return Opening{atomic};
    const bool behind = in_.accept('<');
    const bool negative = in_.accept('!');
    if (negative || in_.accept('=')) return Opening{behind ? look_behind : look_ahead, negative};
    if (behind) {
      const auto name = read_name();
      if (!numbers_.emplace(name, pattern_.groups_.size()).second)
        in_.fail_at(begin, formatted("a second group named '{}'", name));
      rename(name, begin, "(");
      return open_capture(name);
    }
    read_flags();
    if (in_.accept(')')) return {};
    if (!in_.accept(':')) in_.fail_at(begin, "an unknown kind of group or flag");
    return Opening{};
  }

  Opening open_capture(std::string_view name) {
    pattern_.groups_.push_back({std::string(name)});
    return {.number = pattern_.group_count()};
  }

  std::string_view read_name() {
    const auto begin = in_.offset();
    const auto name = in_.until('>');
    if (name.empty() || is_digit(name.front()) || !std::ranges::all_of(name, is_word_character))
      in_.fail_at(begin, "a group name that is not a letter followed by letters, digits or _");
    return name;
  }

  void rename(std::string_view name, std::size_t begin, std::string instead) {
    if (name.find('_') != std::string_view::npos)
      pattern_.edits_.push_back({{begin, in_.offset()}, std::move(instead)});
  }

  void read_flags() {
    static constexpr std::string_view letters = "idmsuxUc";
    static constexpr std::array flags{&Flags::ignore_case,     &Flags::unix_lines,   &Flags::multiline,
                                      &Flags::dot_all,         &Flags::unicode_case, &Flags::comments,
                                      &Flags::unicode_classes, &Flags::canonical};
    for (bool on = true;; in_.skip()) {
      if (on && in_.accept('-')) on = false;
      const auto index = letters.find(in_.peek());
      if (index == std::string_view::npos) return;
      in_.flags.*flags.at(index) = on;
    }
  }

  NodeId read_quantifier(NodeId atom, std::size_t begin) {
    Node node{.kind = repeat};
    const auto start = in_.offset();
    if (in_.accept('{')) {
      const auto least = read_count();
      const auto most = in_.accept(',') ? read_count().value_or(unbounded) : least;
      if (!least || *most < *least || !in_.accept('}')) in_.fail_at(start, "a bad repeat count");
      node.least = *least;
      node.most = *most;
    } else {
      const char symbol = in_.peek();
      if (symbol != '?' && symbol != '*' && symbol != '+') return atom;
      in_.skip();
      node.least = symbol == '+' ? 1 : 0;
      node.most = symbol == '?' ? 1 : unbounded;
    }
    node.children = {atom};
    node.lazy = in_.accept('?');
    const bool possessive = !node.lazy && in_.accept('+');
    const auto id = add(std::move(node), begin);
    return possessive ? add({.kind = atomic, .children = {id}}, begin) : id;
  }

  std::optional<std::int64_t> read_count() {
    std::optional<std::int64_t> count;
    for (; is_digit(in_.peek()); in_.skip()) {
      count = count.value_or(0) * 10 + (in_.peek() - '0');
      if (*count > unbounded) in_.fail_at(in_.offset(), "a repeat count that is too large");
    }
    return count;
  }

  NodeId read_atom(int depth) {
    const auto begin = in_.offset();
    const auto& flags = in_.flags;
    const char symbol = in_.peek();
    if (symbol == '?' || symbol == '*' || symbol == '+')
      in_.fail_at(begin, formatted("nothing to repeat with {}", symbol));
    // As in Java, such a count repeats the empty text.
    if (symbol == '{') return add({}, begin);
    if (in_.accept('^')) return add_anchor(flags.multiline ? line_start : text_start, begin);
    if (in_.accept('$')) return add_anchor(flags.multiline ? line_end : last_line_end, begin);
    if (in_.accept('.')) {
      const auto excluded = flags.dot_all ? CharSet() : line_terminators(flags.unix_lines);
      return add({.kind = characters, .set = excluded.complement()}, begin);
    }
    if (symbol == '\\' && std::string_view("AzZbBGRXk123456789").find(in_.escaped()) != std::string_view::npos)
      return read_escape(begin);
    auto set = in_.read_set(depth);
    return add({.kind = characters,
                .plain = in_.was_plain(),
                .folds_unicode = flags.ignore_case && flags.unicode_case,
                .set = std::move(set)},
               begin);
  }

  NodeId add_anchor(Node::Kind kind, std::size_t begin) {
    return add({.kind = kind, .unix_lines = in_.flags.unix_lines}, begin);
  }

  NodeId add_foreign(std::string_view construct, std::int64_t longest, std::size_t begin) {
    return add({.kind = foreign, .most = longest, .set = CharSet::only_java(construct)}, begin);
  }

  NodeId read_escape(std::size_t begin) {
    const char letter = in_.escaped();
    in_.skip(2);
    switch (letter) {
      case 'A': return add_anchor(text_start, begin);
      case 'z': return add_anchor(text_end, begin);
      case 'Z': return add_anchor(last_line_end, begin);
      case 'G': return add_foreign("the end of the previous match", 0, begin);
      case 'X': return add_foreign("a grapheme cluster", 2, begin);
      case 'R': return add_line_break(begin);
      case 'b':
        if (in_.peek() == '{' && in_.escaped() == 'g' && in_.until('}') == "{g")
          return add_foreign("a grapheme boundary", 0, begin);
        [[fallthrough]];
      case 'B':
        if (in_.flags.unicode_classes) return add_foreign("the flag U", 0, begin);
        return add({.kind = word_boundary, .negative = letter == 'B'}, begin);
      default: return read_backreference(letter, begin);
    }
  }

  NodeId add_line_break(std::size_t begin) {
    const auto one = [&](CharSet set) { return add({.kind = characters, .set = std::move(set)}, begin); };
    const auto pair = add_list(sequence, {one(CharSet::of('\r')), one(CharSet::of('\n'))}, begin);
    return add_group({}, add_list(choice, {pair, one(*shorthand_class('v'))}, begin), begin);
  }

  NodeId read_backreference(char letter, std::size_t begin) {
    if (letter == 'k') {
      const auto found = in_.accept('<') ? numbers_.find(read_name()) : numbers_.end();
      if (found == numbers_.end()) in_.fail_at(begin, "a reference to no earlier group");
      rename(found->first, begin, formatted("(?:\\{})", found->second));
    } else {
      // The number goes on for as long as there is such a group.
      for (int number = letter - '0'; is_digit(in_.peek()); in_.skip()) {
        number = number * 10 + (in_.peek() - '0');
        if (number > pattern_.group_count()) break;
      }
    }
    pattern_.rigid_ = true;
    return add_foreign("a backreference", unbounded, begin);
  }

  Pattern& pattern_;
  Scanner in_;
  std::unordered_map<std::string_view, std::size_t> numbers_;
};

Pattern::Pattern(std::string_view text) : text_(text), groups_(1) {
  if (text.size() > longest_pattern)
    fail(Code::limit, {}, formatted("a regex may have {} bytes at most", longest_pattern));
  if (!utf8::is_valid(text.begin(), text.end())) fail(Code::invalid_argument, {}, "a regex must be UTF-8");
  nodes_.reserve(text.size() + 1);
  Reader(*this).read();
  describe_groups();
}

}  // namespace ppl2sql::regex
