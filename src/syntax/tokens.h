#pragma once

#include <PplLexer.h>

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "ppl2sql/diagnostic.h"

namespace ppl2sql::syntax {

using Lexer = grammar::PplLexer;
inline constexpr size_t end_of_query = antlr4::Token::EOF;

using TokenList = std::vector<std::unique_ptr<antlr4::CommonToken>>;

/// How much of PPL-on-Spark's syntax is read. A query gets the first of these under which it parses.
enum class Leniency : std::uint8_t { none, adjacent_conditions, conditions_beside_source };

inline Span span_of(const antlr4::Token& token) { return {token.getStartIndex(), token.getStopIndex() + 1}; }

inline std::string_view spelling(const antlr4::Token& token, std::string_view text) {
  const auto span = span_of(token);
  return text.substr(span.begin, span.end - span.begin);
}

/// The lexer's tokens, after the rules that depend on their neighbours. Those keep the grammar free of ambiguity:
/// a command's name is a keyword only where a command starts, and touching tokens in a search are one value.
class Tokens final : public antlr4::TokenStream {
 public:
  explicit Tokens(Lexer& lexer) : lexer_(lexer) {}

  /// Reads all of `text`, which the lexer's input holds.
  void load(std::string_view text, Leniency leniency, std::size_t nesting_limit);
  void clear();

  antlr4::Token* LT(ssize_t distance) override;
  size_t LA(ssize_t distance) override { return LT(distance)->getType(); }
  [[nodiscard]] antlr4::Token* get(size_t index) const override { return tokens_[index].get(); }
  void consume() override { ++at_; }
  size_t index() override { return at_; }
  void seek(size_t index) override { at_ = index; }
  size_t size() override { return tokens_.size(); }
  ssize_t mark() override { return 0; }
  void release(ssize_t /*marker*/) override {}
  [[nodiscard]] antlr4::TokenSource* getTokenSource() const override { return &lexer_; }

  // Only ANTLR's own messages need these.
  std::string getText(const antlr4::misc::Interval& /*interval*/) override { return {}; }
  std::string getText() override { return {}; }
  std::string getText(antlr4::RuleContext* /*context*/) override { return {}; }
  std::string getText(antlr4::Token* /*start*/, antlr4::Token* /*stop*/) override { return {}; }
  [[nodiscard]] std::string getSourceName() const override { return {}; }

 private:
  Lexer& lexer_;
  TokenList tokens_;
  size_t at_ = 0;
};

}  // namespace ppl2sql::syntax
