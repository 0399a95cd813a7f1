// Prints for an engine that has lookaround.
//
// One that takes the longest match may divide the text otherwise than Java, which takes the first choice after which
// the rest matches. So where the next character does not settle a choice, each later option gets a guard: a lookahead
// that fails if an earlier option and the rest would match. `(a|ab)c?` becomes `(a|(?!ac?)ab)c?`. That leaves one way
// to match, or several of which Java's is the longest.

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "core/error.h"
#include "core/strings.h"
#include "core/work.h"
#include "regex/neighbours.h"
#include "regex/printing.h"

namespace ppl2sql::regex {
namespace {

using enum Node::Kind;

// What must match after a piece: more rounds of its loop, or the pieces that follow it, and then `outer`.
struct Rest {
  const Node* loop = nullptr;
  /// How many rounds, if that is known.
  std::optional<std::int64_t> rounds;
  std::span<const NodeId> pieces;
  const Rest* outer = nullptr;
  /// If it is open, the match may end here.
  Edge front;
  /// Whether it has only greedy runs of characters. Of two ways to match those, the later of each pair of boundaries
  /// is a way too, so the greediest is the longest.
  bool only_runs = true;
  /// Whether it ends with an atomic group, whose match must be Java's even if a shorter one lets more follow.
  bool strict = false;
};

std::string grouped(std::string_view text, std::string_view kind = ":") { return formatted("(?{}{})", kind, text); }

std::string repeated(const std::string& atom, std::int64_t least, std::int64_t most) {
  return most == 0 ? "" : least == 1 && most == 1 ? atom : atom + quantifier(least, most);
}

class Printer {
 public:
  Printer(const Pattern& pattern, const Flavour& flavour, const Use& use)
      : pattern_(pattern), flavour_(flavour), use_(use), neighbours_(pattern), numbers_(pattern.groups().size()) {}

  Printed run() {
    for (int number = 1, count = 0; number <= pattern_.group_count(); ++number) {
      if (std::ranges::count(use_.groups, number) != 0) numbers_[number] = ++count;
      if (count > flavour_.highest_group)
        refuse(flavour_, formatted("a replacement with more than {} groups", flavour_.highest_group));
    }
    if (!use_.replaces && !use_.every_match) {
      needed_end_ = 0;
      for (const int number : use_.groups)
        needed_end_ = std::max(needed_end_, number == 0 ? SIZE_MAX : at(pattern_.groups()[number].node).span.end + 1);
    }
    const Rest end;
    const bool only_searches = !use_.replaces && use_.groups.empty();
    return {print(pattern_.groups()[0].node, only_searches ? nullptr : &end), numbers_};
  }

 private:
  [[nodiscard]] const Node& at(NodeId id) const { return pattern_.nodes()[id]; }
  [[nodiscard]] bool takes_longest() const { return flavour_.matcher == Matcher::longest; }

  [[noreturn]] void lack(const Node& node, std::string_view what, const char* hint = "") const {
    refuse_piece(flavour_, pattern_.text_of(node), what, hint);
  }

  // With no `rest`, only whether it matches counts.
  std::string print(NodeId id, const Rest* rest) {
    auto text = print_unchecked(at(id), rest != nullptr && choices_matter(id, *rest) ? rest : nullptr);
    count_work(text.size() + sizeof(Node));
    if (std::ssize(text) > flavour_.largest_program) refuse(flavour_, "a regex this large");
    return text;
  }

  // They do not after the last group of a lone match, nor where only a character that the piece cannot match ends it.
  [[nodiscard]] bool choices_matter(NodeId id, const Rest& rest) const {
    if (!takes_longest() || rest.strict || holds_needed_group(at(id))) return true;
    const bool is_delimited = !rest.front.open && (neighbours_.inside(id) & rest.front.characters).none();
    return !is_delimited && at(id).span.begin < needed_end_;
  }

  std::string print_unchecked(const Node& node, const Rest* rest) {
    if (!node.set.foreign.empty()) lack(node, node.set.foreign);
    switch (node.kind) {
      case characters: return print_characters(node);
      case sequence: return print_sequence(node, rest);
      case choice: return print_choice(node, rest);
      case group:
        return formatted("({}{})", numbers_[node.number] != 0 && !testing_ ? "" : "?:", print(node.children[0], rest));
      case repeat: return print_repeat(node, rest);
      case atomic: return print_atomic(node);
      case look_ahead:
      case look_behind: return print_look(node);
      case word_boundary: return std::string(node.negative ? flavour_.no_word_boundary : flavour_.word_boundary);
      case text_start: return std::string(flavour_.text_start);
      case text_end: return std::string(flavour_.text_end);
      default: return print_line_edge(node);
    }
  }

  [[nodiscard]] std::string print_characters(const Node& node) const {
    if (!flavour_.knows_unicode && !node.set.is_listed()) lack(node, "a Unicode class", "list its characters");
    if (!flavour_.knows_unicode && node.folds_unicode) lack(node, "ignoring the case of all letters");
    const auto text = set_text(node.set, flavour_);
    return node.folds_unicode ? grouped(text, "i:") : text;
  }

  // In Java no line starts at the end of the text, and none starts or ends between `\r` and `\n`.
  [[nodiscard]] std::string print_line_edge(const Node& node) const {
    const auto terminators = line_terminators(node.unix_lines);
    const auto other = set_text(terminators.complement(), flavour_);
    const auto* not_inside_break = node.unix_lines ? "" : R"((?!(?<=\r)\n))";
    if (node.is(line_start)) return formatted("(?<!{}){}(?!{})", other, not_inside_break, flavour_.text_end);
    if (node.is(line_end)) return formatted("(?!{}){}", other, not_inside_break);
    return formatted("(?=(?:{}{})?{}){}", node.unix_lines ? "" : R"(\r\n|)", set_text(terminators, flavour_),
                     flavour_.text_end, not_inside_break);
  }

  std::string print_look(const Node& node) {
    const auto& body = pattern_.child(node);
    if (takes_longest() && holds_needed_group(node)) lack(node, "a capture inside a lookaround");
    if (!takes_longest() && node.is(look_behind) && body.shortest != body.longest)
      lack(node, "a lookbehind of varying length");
    return grouped(print(node.children[0], nullptr),
                   formatted("{}{}", node.is(look_behind) ? "<" : "", node.negative ? '!' : '='));
  }

  std::string print_atomic(const Node& node) {
    const Rest end{.only_runs = false, .strict = true};
    return grouped(print(node.children[0], &end), takes_longest() ? ":" : ">");
  }

  std::string print_sequence(const Node& node, const Rest* rest) {
    const std::span pieces = node.children;
    std::vector<Rest> rests(rest != nullptr ? pieces.size() : 0);
    for (auto i = rests.size(); i-- > 0;) {
      auto& own = rests[i] =
          i + 1 < rests.size()
              ? rests[i + 1]
              : Rest{.outer = rest, .front = rest->front, .only_runs = rest->only_runs, .strict = rest->strict};
      own.pieces = pieces.subspan(i + 1);
      if (own.pieces.empty()) continue;
      const auto& next = neighbours_.front(own.pieces.front());
      own.front = {next.or_beyond(own.front.characters), next.open && own.front.open};
      own.only_runs = own.only_runs && is_runs(at(own.pieces.front()));
    }
    std::string text;
    for (std::size_t i = 0; i < pieces.size(); ++i) text += print(pieces[i], rest != nullptr ? &rests[i] : nullptr);
    return text;
  }

  std::string print_choice(const Node& node, const Rest* rest) {
    std::string text;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
      std::string rivals;
      for (std::size_t earlier = 0; earlier < i && rest != nullptr && takes_longest(); ++earlier) {
        count_work(sizeof(Edge));
        if (competes(neighbours_.front(node.children[earlier]), neighbours_.front(node.children[i]), *rest))
          rivals += "|" + test(node.children[earlier]);
      }
      if (i > 0) text += '|';
      if (!rivals.empty()) text += guard(node, grouped(rivals.substr(1)), *rest);
      text += print(node.children[i], rest);
    }
    return text;
  }

  // Whether the longest match might take the second option where Java takes the first.
  static bool competes(const Edge& first, const Edge& second, const Rest& rest) {
    const auto& next = rest.front;
    return (first.or_beyond(next.characters) & second.or_beyond(next.characters)).any() ||
           (first.open && (second.open || next.open)) || (second.open && next.open && rest.strict);
  }

  std::string print_repeat(const Node& node, const Rest* rest) {
    if ((node.most == unbounded ? node.least : node.most) > flavour_.most_repeats)
      lack(node, formatted("more than {} repeats", flavour_.most_repeats));
    const auto body = node.children[0];
    if (rest != nullptr && node.most > 1) check_rounds(pattern_, node, flavour_);
    if (!takes_longest()) return round_of(node, rest) + quantifier(node.least, node.most, node.lazy);
    if (rest == nullptr) return round_of(node, nullptr) + quantifier(node.least, node.most);

    // Java keeps a capture from an earlier round, and guards may write a round out twice.
    if (node.most > 1 && holds_needed_group(node)) lack(node, "a capture inside a loop");
    const auto& again = neighbours_.front(body);
    const Rest more{.loop = &node,
                    .outer = rest,
                    .front = {again.characters | rest->front.characters, rest->front.open},
                    .only_runs = false,
                    .strict = rest->strict};
    if (node.least == node.most && node.most > 1) return print_rounds(node, more);
    const auto round = round_of(node, node.most > 1 ? &more : rest);
    const Edge stop;
    const bool settled =
        node.least == node.most || !(node.lazy ? competes(stop, again, *rest) : competes(again, stop, *rest));
    if (settled || (is_runs(node) && rest->only_runs)) return round + quantifier(node.least, node.most);
    return node.lazy ? guard_lazy(node, round, *rest) : guard_greedy(node, round, *rest);
  }

  // Each round may need guards of its own.
  std::string print_rounds(const Node& node, Rest more) {
    std::vector<std::string> rounds;
    for (auto left = node.most; left-- > 0;) {
      more.rounds = left;
      rounds.push_back(round_of(node, left > 0 ? &more : more.outer));
    }
    const bool alike = std::ranges::count(rounds, rounds.front()) == node.most;
    return alike ? repeated(rounds.front(), node.most, node.most) : join(rounds, "");
  }

  // Another round only where the rest does not match.
  std::string guard_lazy(const Node& node, const std::string& round, const Rest& rest) {
    const auto spare = node.most == unbounded ? unbounded : node.most - node.least;
    return repeated(round, node.least, node.least) + grouped(guard(node, "", rest) + round) + quantifier(0, spare);
  }

  // An end only where no more rounds lead to a match.
  std::string guard_greedy(const Node& node, const std::string& round, const Rest& rest) {
    const auto tested = testing([&] { return round_of(node, nullptr); });
    if (node.most == unbounded) return round + quantifier(node.least, unbounded) + guard(node, tested + "+", rest);
    std::string options = repeated(round, node.most, node.most);
    for (auto count = node.most; count-- > node.least && std::ssize(options) <= flavour_.largest_program;) {
      options += "|" + repeated(round, count, count);
      options += guard(node, repeated(tested, 1, node.most - count), rest);
    }
    return grouped(options);
  }

  // Fails where `rival` and then the rest match.
  std::string guard(const Node& place, std::string rival, const Rest& rest) {
    for (const auto* link = &rest; link != nullptr; link = link->outer) {
      if (const auto* loop = link->loop) {
        if (!link->rounds && (loop->most != unbounded || loop->least > 1))
          lack(place, "this choice inside a counted loop", "write the rounds out");
        rival += repeated(testing([&] { return round_of(*loop, nullptr); }), link->rounds.value_or(0),
                          link->rounds.value_or(unbounded));
      }
      for (const auto id : link->pieces) rival += test(id);
    }
    return grouped(rival, "!");
  }

  // Prints for a guard, where nothing captures.
  template <typename Print>
  std::string testing(const Print& print_part) {
    const bool was_testing = std::exchange(testing_, true);
    auto text = print_part();
    testing_ = was_testing;
    return text;
  }

  std::string test(NodeId id) {
    return testing([&] { return print(id, nullptr); });
  }

  // As one atom. Java does not go back to take just the `\r` of a repeated line break.
  std::string round_of(const Node& loop, const Rest* rest) {
    const auto id = loop.children[0];
    if (pattern_.text_of(at(id)) == "\\R") return print_atomic(loop);
    return at(id).is(characters) || at(id).is(group) ? print(id, rest) : grouped(print(id, rest));
  }

  [[nodiscard]] bool is_runs(const Node& node) const {
    if (node.is(repeat)) return pattern_.child(node).is(characters) && (!node.lazy || node.least == node.most);
    if (node.is(sequence) || node.is(group))
      return std::ranges::all_of(node.children, [&](NodeId id) { return is_runs(at(id)); });
    return !node.is(choice) && !node.is(atomic);
  }

  [[nodiscard]] bool holds_needed_group(const Node& node) const {
    return !testing_ && ((node.is(group) && numbers_[node.number] != 0) ||
                         std::ranges::any_of(node.children, [&](NodeId id) { return holds_needed_group(at(id)); }));
  }

  const Pattern& pattern_;
  const Flavour& flavour_;
  const Use& use_;
  Neighbours neighbours_;
  /// The new number of each group. Only those that are needed capture.
  std::vector<int> numbers_;
  /// Where in the pattern nothing is needed any more.
  std::size_t needed_end_ = SIZE_MAX;
  bool testing_ = false;
};

}  // namespace

Printed print_with_lookaround(const Pattern& pattern, const Flavour& flavour, const Use& use) {
  return Printer(pattern, flavour, use).run();
}

}  // namespace ppl2sql::regex
