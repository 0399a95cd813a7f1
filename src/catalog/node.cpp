#include "catalog/node.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/format.h"
#include "core/strings.h"
#include "core/suggest.h"

namespace ppl2sql::catalog {

void Node::fail(const std::string& problem, std::string hint) const {
  throw SchemaError{{.code = Code::catalog,
                     .message = parent_ == nullptr ? problem : formatted("{}: {}", path(), problem),
                     .hint = std::move(hint)}};
}

void Node::fail_unknown(std::string_view what, std::string_view word, const Words& known) const {
  std::string hint = did_you_mean(word, known);
  if (hint.empty()) hint = formatted("expected one of: {}", join({known.begin(), known.end()}, ", "));
  fail(formatted("unknown {} '{}'", what, word), std::move(hint));
}

void Node::expect_keys(const Words& known) const {
  for (const Node& member : members()) {
    if (std::ranges::find(known, member.key()) == known.end()) fail_unknown("key", member.key(), known);
  }
}

bool Node::is_object() const { return value_->is_object(); }
bool Node::is_text() const { return value_->is_string(); }
bool Node::equals(int number) const { return *value_ == number; }

std::optional<Node> Node::find(std::string_view key) const {
  const auto found = value_->find(key);
  if (found == value_->end()) return std::nullopt;
  return child(*found, found.key());
}

Node Node::at(std::string_view key) const {
  expect(is_object(), "an object");
  std::optional<Node> node = find(key);
  if (!node) fail(formatted("the key '{}' is missing", key));
  return *std::move(node);
}

std::vector<Node> Node::members() const {
  expect(is_object(), "an object");
  std::vector<Node> nodes;
  for (const auto& [key, value] : value_->get_ref<const Json::object_t&>()) nodes.push_back(child(value, key));
  return nodes;
}

std::vector<Node> Node::elements() const {
  expect(value_->is_array(), "an array");
  std::vector<Node> nodes;
  for (const Json& element : *value_) nodes.push_back(child(element, {}, nodes.size()));
  return nodes;
}

std::vector<Node> Node::list(std::string_view key) const {
  const auto node = find(key);
  return node ? node->elements() : std::vector<Node>();
}

bool Node::flag(std::string_view key) const {
  const auto node = find(key);
  if (!node) return false;
  node->expect(node->value_->is_boolean(), "true or false");
  return node->value_->get<bool>();
}

const std::string& Node::text() const {
  expect(is_text(), "a string");
  const auto& text = value_->get_ref<const std::string&>();
  if (text.empty()) fail("must not be empty");
  return text;
}

Node Node::child(const Json& value, std::string_view key, std::optional<std::size_t> index) const {
  Node node(value);
  node.parent_ = std::make_shared<const Node>(*this);
  node.key_ = key;
  node.index_ = index;
  return node;
}

std::string Node::path() const {
  if (parent_ == nullptr) return {};
  const auto above = parent_->path();
  return index_ ? formatted("{}[{}]", above, *index_) : formatted("{}{}{}", above, above.empty() ? "" : ".", key_);
}

void Node::expect(bool holds, std::string_view what) const {
  if (!holds) fail(formatted("expected {}, found {}", what, value_->type_name()));
}

}  // namespace ppl2sql::catalog
