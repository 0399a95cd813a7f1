#include "regex/pattern.h"

#include <algorithm>

#include "core/error.h"

namespace ppl2sql::regex {

using enum Node::Kind;

NodeId Pattern::add(Node node) {
  node.never_fails = node.is(sequence);
  node.anchored = node.is(text_start) || node.is(choice);
  if (node.is(characters)) node.shortest = node.longest = 1;
  if (node.is(foreign)) node.longest = node.most;
  if (node.is(choice)) node.shortest = unbounded;
  for (const auto id : node.children) {
    const auto& part = nodes_[id];
    if (node.is(sequence)) {
      node.shortest = std::min(node.shortest + part.shortest, unbounded);
      node.longest = std::min(node.longest + part.longest, unbounded);
      node.never_fails = node.never_fails && part.never_fails;
      node.anchored = node.anchored || part.anchored;
    } else if (node.is(choice)) {
      node.shortest = std::min(node.shortest, part.shortest);
      node.longest = std::max(node.longest, part.longest);
      node.never_fails = node.never_fails || part.never_fails;
      node.anchored = node.anchored && part.anchored;
    } else if (!node.is(look_ahead) && !node.is(look_behind)) {
      node.shortest = std::min(part.shortest * node.least, unbounded);
      node.longest = std::min(part.longest * node.most, unbounded);
      node.never_fails = node.least == 0 || part.never_fails;
      node.anchored = node.least > 0 && part.anchored;
    }
  }
  nodes_.push_back(std::move(node));
  return static_cast<NodeId>(nodes_.size() - 1);
}

void Pattern::describe_groups() {
  groups_[0].node = static_cast<NodeId>(nodes_.size() - 1);
  std::vector<bool> optional(nodes_.size());
  for (auto id = nodes_.size(); id-- > 0;) {
    const auto& node = nodes_[id];
    for (const auto part : node.children)
      optional[part] = optional[id] || node.is(choice) || node.least == 0 || node.negative;
  }
  for (auto& each : groups_) {
    each.optional = optional[each.node];
    each.can_be_empty = nodes_[each.node].shortest == 0;
  }
}

std::string_view Pattern::text_of(const Node& node) const {
  return std::string_view(text_).substr(node.span.begin, node.span.end - node.span.begin);
}

int Pattern::group_named(std::string_view name) const {
  const auto found = std::ranges::find(groups_, name, &Group::name);
  return found == groups_.end() ? 0 : static_cast<int>(found - groups_.begin());
}

std::string Pattern::java() const {
  std::string text;
  std::size_t copied = 0;
  for (const auto& edit : edits_) {
    text.append(text_, copied, edit.span.begin - copied).append(edit.text);
    copied = edit.span.end;
  }
  return text.append(text_, copied);
}

std::string Pattern::enclosed() const {
  const auto text = java().append(closing_);
  return root().is(choice) || sets_flags_ ? "(?:" + text + ")" : text;
}

std::vector<Pattern::Capture> Pattern::captures_after(int group) const {
  std::vector<Capture> captures;
  auto inner = groups_[group].node;
  bool skippable = false;
  for (auto id = inner + 1; id < nodes_.size(); ++id) {
    const auto& node = nodes_[id];
    if (std::ranges::find(node.children, inner) == node.children.end()) continue;
    // A group that a loop's last round skips keeps the text of an earlier round.
    if (rigid_ || node.is(look_ahead) || node.is(look_behind) || (node.most > 1 && skippable)) {
      fail(Code::unsupported, {}, formatted("the position of the group '{}' cannot be found", groups_[group].name),
           "avoid backreferences, flags in mid-pattern, and groups that a lookaround holds or a loop may skip");
    }
    skippable = skippable || node.is(choice) || node.least == 0;
    const auto from = nodes_[inner].span.end;
    const auto consumes = [&](NodeId part) { return part > inner && nodes_[part].longest > 0; };
    if (node.is(sequence) && std::ranges::any_of(node.children, consumes)) {
      auto text = text_ + std::string(closing_);
      text.insert(node.span.end == text_.size() ? text.size() : node.span.end, ")").insert(from, "(");
      const auto opens_before = [&](const Group& each) { return nodes_[each.node].span.begin < from; };
      captures.push_back({std::move(text), static_cast<int>(std::ranges::count_if(groups_, opens_before))});
    }
    inner = id;
  }
  return captures;
}

}  // namespace ppl2sql::regex
