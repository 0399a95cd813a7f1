#pragma once

#include <bitset>
#include <vector>

#include "regex/pattern.h"

// Which characters can stand next to a piece of a pattern. That often shows a lookaround or an atomic group to change
// nothing, so that a flavour without them can leave it out.
namespace ppl2sql::regex {

/// At least the characters that are possible: a bit for each in ASCII, and one for all others.
using Possible = std::bitset<129>;
Possible possible(const Node& characters);

/// What is met first on entering a piece from one side.
struct Edge {
  Possible characters;
  /// Whether what lies beyond the piece may be met instead.
  bool open = true;

  [[nodiscard]] Possible or_beyond(const Possible& beyond) const { return open ? characters | beyond : characters; }
};

class Neighbours {
 public:
  explicit Neighbours(const Pattern& pattern);

  [[nodiscard]] const Edge& front(NodeId id) const { return fronts_[id]; }
  [[nodiscard]] const Edge& back(NodeId id) const { return backs_[id]; }
  /// Those that it can consume.
  [[nodiscard]] const Possible& inside(NodeId id) const { return insides_[id]; }
  /// Whether the next character settles every choice, given those that can follow, so that backtracking finds nothing.
  [[nodiscard]] bool is_deterministic(NodeId id, Possible after) const;

 private:
  const std::vector<Node>& nodes_;
  std::vector<Edge> fronts_;
  std::vector<Edge> backs_;
  std::vector<Possible> insides_;
};

}  // namespace ppl2sql::regex
