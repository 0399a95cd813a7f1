#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "ppl2sql/diagnostic.h"

namespace ppl2sql::catalog {

using Json = nlohmann::json;
using Words = std::vector<std::string_view>;

/// What every reader throws.
struct SchemaError {
  Diagnostic diagnostic;
};

/// A JSON value that knows the path to itself, so that it can say where a fault is.
class Node {
 public:
  explicit Node(const Json& root) : value_(&root) {}

  [[noreturn]] void fail(const std::string& problem, std::string hint = {}) const;
  [[noreturn]] void fail_unknown(std::string_view what, std::string_view word, const Words& known) const;
  void expect_keys(const Words& known) const;

  [[nodiscard]] bool is_object() const;
  [[nodiscard]] bool is_text() const;
  [[nodiscard]] bool equals(int number) const;
  /// Its key in the object that holds it.
  [[nodiscard]] std::string_view key() const { return key_; }

  /// Nothing if there is no such key, or this is no object.
  [[nodiscard]] std::optional<Node> find(std::string_view key) const;
  [[nodiscard]] Node at(std::string_view key) const;
  /// The values of an object, in the order of their keys.
  [[nodiscard]] std::vector<Node> members() const;
  [[nodiscard]] std::vector<Node> elements() const;
  /// The elements of the array under `key`; none if there is no such key.
  [[nodiscard]] std::vector<Node> list(std::string_view key) const;
  /// False if there is no such key.
  [[nodiscard]] bool flag(std::string_view key) const;
  /// Never empty.
  [[nodiscard]] const std::string& text() const;

 private:
  [[nodiscard]] Node child(const Json& value, std::string_view key, std::optional<std::size_t> index = {}) const;
  [[nodiscard]] std::string path() const;
  void expect(bool holds, std::string_view what) const;

  const Json* value_;
  std::shared_ptr<const Node> parent_;
  std::string_view key_;
  std::optional<std::size_t> index_;
};

}  // namespace ppl2sql::catalog
