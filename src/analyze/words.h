#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plan/primitives/collection.h"

// Full-text matching, with the words that OpenSearch's standard analyzer makes: `node.one`, `user_a`, `3.14` and `it's`
// are one each, `disk-full` is two, and all are in lower case.
namespace ppl2sql::analyze {

bool is_ascii(std::string_view text);
/// A constant in lower case. Outside ASCII, the engine does that.
Expr lowered(const std::string& text);

/// The words of a query; nothing if it is not ASCII. Then only the engine knows them, as `Words(query).array()`.
std::optional<std::vector<std::string>> known_words(std::string_view query);

/// The words of a text. Each condition is null for a null text, and starts with a LIKE where it can, which spares most
/// rows from being cut into words.
class Words {
 public:
  explicit Words(const Expr& text);

  [[nodiscard]] const Expr& array() const { return array_; }

  // These cut the query into words. One without words matches nothing.
  [[nodiscard]] Expr has_any(const std::string& query) const;
  /// Adjacent, and in order.
  [[nodiscard]] Expr has_phrase(const std::string& query) const { return has_sequence(query, " "); }
  /// The same, the last word being only the start of one.
  [[nodiscard]] Expr has_phrase_prefix(const std::string& query) const { return has_sequence(query, ""); }
  /// Any or all of a query's words, which only the engine knows.
  [[nodiscard]] Expr has_words_of(const Words& query, bool needs_all, bool ends_in_prefix) const;
  /// Two or more known words, none more than `slop` further from its place in the phrase than another.
  [[nodiscard]] Expr has_near(const std::vector<std::string>& words, int slop, bool ends_in_prefix) const;
  [[nodiscard]] Expr has_such(const Body& test) const;

  // These only put their argument in lower case.
  [[nodiscard]] Expr has(const std::string& word) const;
  /// Whether some word matches the LIKE pattern.
  [[nodiscard]] Expr has_like(const std::string& pattern) const;
  /// Whether some adjacent words match it, with a blank between each two.
  [[nodiscard]] Expr has_phrase_like(const std::string& pattern) const;

 private:
  [[nodiscard]] Expr has_sequence(const std::string& query, const char* end) const;
  [[nodiscard]] Expr may_have(const std::string& pattern) const;
  /// With a blank on both sides of each word.
  [[nodiscard]] Expr spaced() const;

  Expr lowered_;
  Expr array_;
};

}  // namespace ppl2sql::analyze
