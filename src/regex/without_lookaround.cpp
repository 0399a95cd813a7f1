// Prints for an engine that prefers what Java does, but has no lookaround and no atomic groups.

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "regex/neighbours.h"
#include "regex/printing.h"

namespace ppl2sql::regex {
namespace {

using enum Node::Kind;

constexpr const char* end_hint = R"(\z is the end of the text, and with (?md) only \n ends a line)";
constexpr const char* neighbour_hint = "it is accepted where the text beside it, such as a blank, makes it needless";

bool holds_terminator(const CharSet& set) {
  return set.negated || !CharSet{set.ranges}.intersection(line_terminators(false)).ranges.empty();
}

bool looks_around(const Node& node) {
  return node.is(look_ahead) || node.is(look_behind) || node.is(line_start) || node.is(line_end) ||
         node.is(last_line_end);
}

// An assertion that the flavour lacks is left out if its neighbours make it true. At either end of the pattern it can
// instead consume what it looks at, provided that this happens outside the groups that are needed.
class Printer {
 public:
  Printer(const Pattern& pattern, const Flavour& flavour, const Use& use, bool keeps_all_groups)
      : pattern_(pattern), flavour_(flavour), use_(use), keeps_all_groups_(keeps_all_groups), neighbours_(pattern) {}

  Printed run() {
    printed_.groups.resize(pattern_.groups().size());
    const auto root = pattern_.groups()[0].node;
    if (is_needed(0) && std::ranges::any_of(pattern_.nodes(), looks_around)) {
      print_group(root, 0, {});
    } else {
      print(root, {});
    }
    if (program_ > flavour_.largest_program) refuse(flavour_, "a regex this large");
    printed_.text = std::move(out_);
    return std::move(printed_);
  }

 private:
  // Where an assertion that ends the pattern can consume.
  enum class Exit : std::uint8_t { here, after_group, nowhere };

  struct Place {
    Possible before = ~Possible();
    Possible after = ~Possible();
    /// The piece just before, if there is only one.
    const Node* previous = nullptr;
    /// Whether every match starts here.
    bool first = true;
    bool last = true;
    /// Whether the rest of the pattern cannot fail.
    bool sure = true;
    /// Whether a quantifier applies to just this.
    bool quantified = false;
    Exit exit = Exit::here;
    std::int64_t repeats = 1;
  };

  [[nodiscard]] const Node& at(NodeId id) const { return pattern_.nodes()[id]; }
  [[nodiscard]] bool is_needed(int number) const { return std::ranges::count(use_.groups, number) != 0; }
  [[nodiscard]] bool only_searches() const { return !use_.replaces && use_.groups.empty(); }
  [[nodiscard]] bool matches_once() const { return !use_.replaces && !use_.every_match; }

  [[noreturn]] void lack(const Node& node, std::string_view what, const char* hint = "") const {
    refuse_piece(flavour_, pattern_.text_of(node), what, hint);
  }

  void print(NodeId id, const Place& place) {
    const auto& node = at(id);
    switch (node.kind) {
      case sequence: return print_sequence(node, place);
      case choice: return print_choice(node, place);
      case group: return print_group(node.children[0], node.number == 0 ? -1 : node.number, place);
      case repeat: return print_repeat(node, place);
      case atomic: return print_atomic(node, place);
      case look_ahead:
      case look_behind: return print_look(node, place);
      case line_start: return print_line_start(node, place);
      case line_end:
      case last_line_end: return print_line_end(node, place);
      default: return print_leaf(node, place);
    }
  }

  void print_leaf(const Node& node, const Place& place) {
    constexpr std::int64_t cost_of_property = 1500;
    if (!node.set.foreign.empty()) lack(node, node.set.foreign);
    if (node.is(characters)) {
      const auto text = node.plain ? std::string(pattern_.text_of(node)) : set_text(node.set, flavour_);
      out_ += node.folds_unicode ? "(?i:" + text + ")" : text;
      program_ += place.repeats * (std::ranges::count(node.set.properties, '\\') * cost_of_property +
                                   std::ssize(node.set.ranges) * (possible(node)[Possible().size() - 1] ? 8 : 1));
    } else if (node.is(word_boundary)) {
      // It would also match between the bytes of one character.
      if (node.negative && pattern_.root().shortest == 0) lack(node, "an empty match that is no word boundary");
      out_ += node.negative ? flavour_.no_word_boundary : flavour_.word_boundary;
    } else {
      out_ += node.is(text_start) ? flavour_.text_start : flavour_.text_end;
    }
  }

  void print_sequence(const Node& node, const Place& place) {
    const auto& parts = node.children;
    std::vector<Place> places(parts.size(), place);
    for (auto i = parts.size(); i-- > 1;) {
      places[i - 1].after = neighbours_.front(parts[i]).or_beyond(places[i].after);
      places[i - 1].sure = places[i].sure && at(parts[i]).never_fails;
      places[i - 1].last = places[i].first = false;
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (i > 0) {
        places[i].before = neighbours_.back(parts[i - 1]).or_beyond(places[i - 1].before);
        places[i].previous = &last_piece(parts[i - 1]);
      }
      print(parts[i], places[i]);
    }
  }

  [[nodiscard]] const Node& last_piece(NodeId id) const {
    while ((at(id).is(group) || at(id).is(atomic) || at(id).is(sequence)) && !at(id).children.empty())
      id = at(id).children.back();
    return at(id);
  }

  static Place branching(Place place) {
    place.first = false;
    if (place.exit == Exit::after_group) place.exit = Exit::nowhere;
    return place;
  }

  void print_choice(const Node& node, const Place& place) {
    for (const auto& branch : node.children) {
      if (&branch != node.children.data()) out_ += '|';
      print(branch, branching(place));
    }
  }

  // The number is negative if the group does not capture.
  void print_group(NodeId body, int number, Place place) {
    const bool outermost = is_needed(number) && place.exit == Exit::here;
    if (outermost) place.exit = place.quantified ? Exit::nowhere : Exit::after_group;
    place.quantified = false;
    const bool captures = is_needed(number) || (number > 0 && keeps_all_groups_);
    if (captures) printed_.groups[number] = ++captures_;
    out_ += captures ? "(" : "(?:";
    print(body, place);
    out_ += ')';
    if (outermost && put_off_ != nullptr) consume_ahead(*std::exchange(put_off_, nullptr));
  }

  void print_repeat(const Node& node, const Place& outer) {
    const auto body = node.children[0];
    auto place = branching(outer);
    place.repeats *= std::max<std::int64_t>(node.most == unbounded ? node.least : node.most, 1);
    if (place.repeats > flavour_.most_repeats) lack(node, formatted("more than {} repeats", flavour_.most_repeats));
    // Java does not go back to take just the `\r` of a repeated line break.
    if (pattern_.text_of(at(body)) == "\\R" && (node.least > 1 || (outer.after['\n'] && !outer.sure)))
      lack(node, "this repeated line break");
    if (node.most > 1) {
      if (!only_searches()) check_rounds(pattern_, node, flavour_);
      place.before |= neighbours_.back(body).characters;
      place.after |= neighbours_.front(body).characters;
      place.last = false;
      place.sure = place.sure && node.least <= 1;
    }
    place.quantified = at(body).is(characters) || at(body).is(group);
    if (!place.quantified) out_ += "(?:";
    print(body, place);
    if (!place.quantified) out_ += ')';
    out_ += quantifier(node.least, node.most, node.lazy);
  }

  void print_atomic(const Node& node, const Place& place) {
    const auto& body = pattern_.child(node);
    // Java makes each round of a possessive repeat atomic too.
    const bool is_never_undone = place.sure && (body.least <= 1 || pattern_.child(body).is(characters));
    if (!is_never_undone && !neighbours_.is_deterministic(node.children[0], place.after))
      lack(node, body.is(repeat) ? "a possessive quantifier" : "an atomic group", neighbour_hint);
    print(node.children[0], place);
  }

  void print_look(const Node& node, const Place& place) {
    const bool ahead = node.is(look_ahead);
    const auto& body = pattern_.child(node);
    const bool is_simple = body.is(characters) && body.set.foreign.empty() && !body.folds_unicode;
    if (node.negative && is_simple && (possible(body) & (ahead ? place.after : place.before)).none()) return;
    const bool fits = node.negative ? is_simple : ahead || is_fixed_text(node.children[0]);
    if (!fits || !matches_once() || !(ahead ? place.last && place.exit != Exit::nowhere : place.first))
      lack(node, ahead ? "this lookahead" : "this lookbehind", neighbour_hint);
    if (ahead) return end_with(node, place);
    if (node.negative) return start_with(set_text(body.set.complement(), flavour_));
    const auto opened = std::exchange(out_, "(?:");
    print(node.children[0], {.first = false, .last = false, .sure = false});
    out_ += ")" + opened;
  }

  // Whether it has one length, and no captures that would be put out of order.
  [[nodiscard]] bool is_fixed_text(NodeId id) const {
    const auto is_inside = [&](const Group& each) { return each.node <= id; };
    return at(id).shortest == at(id).longest && std::ranges::none_of(pattern_.groups(), is_inside);
  }

  void start_with(const std::string& character) { out_.insert(0, "(?:^|" + character + ")"); }

  void end_with(const Node& node, const Place& place) {
    if (place.exit == Exit::here) return consume_ahead(node);
    put_off_ = &node;
  }

  // In Java no line starts at the end of the text, or between `\r` and `\n`.
  void print_line_start(const Node& node, const Place& place) {
    if (pattern_.root().shortest == 0 || place.after.all() || (!node.unix_lines && place.after['\n']))
      lack(node, "the start of a line that may be empty");
    if (node.unix_lines) {
      out_ += flavour_.line_start;
      return;
    }
    if (!place.first || !matches_once()) lack(node, "this start of a line", end_hint);
    start_with(set_text(line_terminators(false), flavour_));
  }

  void print_line_end(const Node& node, const Place& place) {
    const bool multiline = node.is(line_end);
    if (place.after.none() || (multiline && node.unix_lines)) {
      out_ += place.after.none() ? flavour_.text_end : flavour_.line_end;
      return;
    }
    if (!place.last || place.exit == Exit::nowhere || (multiline && !matches_once()) ||
        may_match_terminator(node, place))
      lack(node, "this end of a line", end_hint);
    end_with(node, place);
  }

  // A run goes on to the end of the text or, if it is lazy, stops short of a line terminator.
  [[nodiscard]] bool is_run(const Node& node) const {
    if (node.is(choice)) return std::ranges::all_of(node.children, [&](NodeId id) { return is_run(last_piece(id)); });
    return node.most == unbounded && (!node.lazy || node.least == 0);
  }

  // No line ends between `\r` and `\n`; and a terminator that is consumed cannot be the next match.
  [[nodiscard]] bool may_match_terminator(const Node& end, const Place& place) const {
    if (place.first) return false;
    const bool takes_return = !end.unix_lines && place.before['\r'];
    if (end.is(line_end) || (takes_return && !place.before['\n'])) return takes_return;
    const auto* previous = place.previous;
    if ((previous != nullptr && is_run(*previous)) || (only_searches() && pattern_.root().longest == 1)) return false;
    if (takes_return || !use_.every_match) return takes_return;
    return place.before['\n'] || (previous != nullptr && holds_terminator(previous->set));
  }

  void consume_ahead(const Node& node) {
    if (node.is(look_ahead) && !node.negative) return print_group(node.children[0], -1, {.first = false});
    const auto next = node.negative ? pattern_.child(node).set.complement() : line_terminators(node.unix_lines);
    if (use_.replaces) printed_.overrun.push_back(++captures_);
    out_ += use_.replaces ? "(" : "(?:";
    if (node.is(last_line_end)) {
      out_ += formatted("{}{})?{}", node.unix_lines ? "" : R"(\r\n|)", set_text(next, flavour_), flavour_.text_end);
    } else {
      out_ += formatted("{}|{})", set_text(next, flavour_), flavour_.text_end);
    }
  }

  const Pattern& pattern_;
  const Flavour& flavour_;
  const Use& use_;
  bool keeps_all_groups_;
  Neighbours neighbours_;

  std::string out_;
  Printed printed_;
  int captures_ = 0;
  std::int64_t program_ = 0;
  /// An assertion that waits for the end of the group that it is in.
  const Node* put_off_ = nullptr;
};

}  // namespace

Printed print_without_lookaround(const Pattern& pattern, const Flavour& flavour, const Use& use) {
  for (const bool keeps_all_groups : {true, false}) {
    auto printed = Printer(pattern, flavour, use, keeps_all_groups).run();
    auto needed = printed.overrun;
    for (const int number : use.groups) needed.push_back(printed.groups[number]);
    if (std::ranges::all_of(needed, [&](int number) { return number <= flavour.highest_group; })) return printed;
  }
  refuse(flavour, formatted("a replacement with more than {} groups", flavour.highest_group));
}

}  // namespace ppl2sql::regex
