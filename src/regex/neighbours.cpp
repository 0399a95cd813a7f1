#include "regex/neighbours.h"

#include <algorithm>
#include <ranges>

namespace ppl2sql::regex {
namespace {

using enum Node::Kind;

Possible listed(const CharSet& set) {
  constexpr char32_t others = Possible().size() - 1;
  Possible bits;
  for (const auto [first, last] : set.ranges)
    bits |= (~Possible() << std::min(first, others)) & (~Possible() >> (others - std::min(last, others)));
  return bits;
}

Edge edge(const Node& node, bool is_front, const std::vector<Edge>& edges) {
  switch (node.kind) {
    case characters: return {possible(node), false};
    case foreign: return {~Possible()};
    case text_start: return {{}, is_front};
    case text_end: return {{}, !is_front};
    case line_start: return is_front ? Edge() : Edge{listed(line_terminators(false)), false};
    case line_end:
    case last_line_end: return is_front ? Edge{listed(line_terminators(false)), false} : Edge();
    case look_ahead:
    case look_behind:
    case word_boundary: return {};
    default: break;
  }
  Edge whole{.open = node.is(sequence) || node.least == 0};
  for (std::size_t i = 0; i < node.children.size() && (whole.open || !node.is(sequence)); ++i) {
    const auto& part = edges[node.children[is_front ? i : node.children.size() - 1 - i]];
    whole.characters |= part.characters;
    whole.open = part.open || (whole.open && !node.is(sequence));
  }
  return whole;
}

}  // namespace

Possible possible(const Node& characters) {
  return characters.set.is_listed() && !characters.folds_unicode ? listed(characters.set) : ~Possible();
}

Neighbours::Neighbours(const Pattern& pattern) : nodes_(pattern.nodes()) {
  for (const auto& node : nodes_) {
    auto inside = node.is(characters) ? possible(node) : node.is(foreign) ? ~Possible() : Possible();
    for (const auto child : node.children) inside |= node.longest > 0 ? insides_[child] : Possible();
    insides_.push_back(inside);
    fronts_.push_back(edge(node, true, fronts_));
    backs_.push_back(edge(node, false, backs_));
  }
}

bool Neighbours::is_deterministic(NodeId id, Possible after) const {
  const auto& node = nodes_[id];
  if (node.is(characters)) return true;
  if (node.is(sequence) || node.is(group) || node.is(atomic)) {
    for (const auto part : node.children | std::views::reverse) {
      if (!is_deterministic(part, after)) return false;
      after = front(part).or_beyond(after);
    }
    return true;
  }
  if ((!node.is(choice) && !node.is(repeat)) || node.lazy) return false;
  auto taken = node.least < node.most ? after : Possible();
  for (const auto part : node.children) {
    const auto& first = front(part).characters;
    if (nodes_[part].shortest == 0 || (taken & first).any()) return false;
    if (!is_deterministic(part, node.most > 1 ? after | first : after)) return false;
    taken |= first;
  }
  return true;
}

}  // namespace ppl2sql::regex
