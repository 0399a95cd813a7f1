#include "syntax/tokens.h"

#include <algorithm>

#include "core/error.h"
#include "core/strings.h"
#include "syntax/adjacent.h"

namespace ppl2sql::syntax {
namespace {

using Token = antlr4::CommonToken;

bool is_command(size_t type) { return type >= Lexer::SEARCH && type <= Lexer::REFUSED; }
bool is_positional(size_t type) { return type >= Lexer::SEARCH && type <= Lexer::SOURCE; }
bool is_comparison(size_t type) { return type >= Lexer::EQUAL && type <= Lexer::ORDERING; }
bool touches(const Token& left, const Token& right) { return left.getStopIndex() + 1 == right.getStartIndex(); }

bool is_value_piece(size_t type) {
  switch (type) {
    case Lexer::WORD:
    case Lexer::NUMBER:
    case Lexer::DIGIT_WORD:
    case Lexer::DOT:
    case Lexer::COLON:
    case Lexer::PLUS:
    case Lexer::MINUS:
    case Lexer::STAR:
    case Lexer::SLASH:
    case Lexer::STRAY: return true;
    default: return is_positional(type) || (type >= Lexer::WHERE && type <= Lexer::WITH);
  }
}

// Reads the lexer's tokens in order, knowing of each whether it starts a command and whether it is in a search.
class Classifier {
 public:
  Classifier(Lexer& lexer, std::string_view text, Leniency leniency, size_t nesting_limit, TokenList& out)
      : lexer_(lexer), text_(text), leniency_(leniency), nesting_limit_(nesting_limit), out_(out) {}

  void run() {
    lex();
    if (type(0) == Lexer::EXPLAIN && !is_comparison(type(1))) {
      emit();
      if (type(0) == Lexer::EXPLAIN_MODE) emit();
    }
    while (type(0) != end_of_query) step();
    emit();
  }

 private:
  struct Stage {
    bool at_start = true;
    bool first = true;
    bool search = false;
    bool has_source = false;
    /// The token before each parenthesis that is still open, or null.
    std::vector<Token*> callees;
  };

  void lex() {
    do {
      raw_.emplace_back(static_cast<Token*>(lexer_.nextToken().release()));
      if (type_of_last() == Lexer::UNCLOSED_COMMENT) {
        const auto begin = raw_.back()->getStartIndex();
        fail(Code::syntax, {begin, begin + 2}, "this comment is never closed", "end it with */");
      }
      if (type_of_last() == Lexer::STRAY) check_stray(*raw_.back());
      if (type_of_last() == Lexer::WORD && raw_.size() > 1) split_star(*raw_[raw_.size() - 2], *raw_.back());
    } while (type_of_last() != end_of_query);
  }

  // Only a search value may hold a character that starts no token, and only the wildcard.
  void check_stray(const Token& token) const {
    const auto character = spelling(token, text_);
    if (character == "?") return;
    if (is_one_of(character, "' \" `")) {
      fail(Code::syntax, span_of(token), formatted("this {} is never closed", character == "`" ? "name" : "string"),
           formatted("end it with {}", character));
    }
    const auto* hint = is_one_of(character, "‘ ’ “ ”") ? "use straight quotes: ' or \""
                       : is_one_of(character, "& !")   ? "the logical operators are and, or and not"
                                                       : "put it in quotes, or in backticks if it is part of a name";
    fail(Code::syntax, span_of(token), formatted("unexpected character '{}'", character), hint);
  }

  // A star may start a name, but in `2*3`, `(a)*b` and `a *3` it multiplies.
  void split_star(const Token& previous, Token& word) const {
    const auto text = spelling(word, text_);
    if (!text.starts_with('*')) return;
    const bool after_operand =
        (previous.getType() == Lexer::NUMBER && touches(previous, word)) || previous.getType() == Lexer::RPAREN;
    const bool before_number = parse_number<double>(text.substr(1)).has_value() &&
                               (previous.getType() == Lexer::WORD || previous.getType() == Lexer::NUMBER);
    if (!after_operand && !before_number) return;
    word.setType(Lexer::STAR);
    word.setStopIndex(word.getStartIndex());
    lexer_.getInputStream()->seek(word.getStartIndex() + 1);
    lexer_.hitEOF = false;
  }

  void step() {
    auto& stage = stages_.back();
    switch (type(0)) {
      case Lexer::PIPE: stage = {.first = stage.first && stage.at_start}; return emit();
      case Lexer::LBRACKET:
        stages_.emplace_back();
        if (stages_.size() > nesting_limit_) {
          fail(Code::limit, span_of(token(0)), formatted("the query nests deeper than {} levels", nesting_limit_));
        }
        return emit();
      case Lexer::RBRACKET:
        if (stages_.size() > 1) stages_.pop_back();
        return emit();
      default: follow_calls(stage.callees);
    }
    if (std::exchange(stage.at_start, false)) {
      const bool command = starts_command();
      stage.search = command ? type(0) == Lexer::SEARCH : stage.first;
      if (command && is_command(type(0))) return emit();
    }
    if (stage.search && !stage.has_source && type(0) == Lexer::SOURCE && type(1) == Lexer::EQUAL) {
      stage.has_source = true;
      if (leniency_ == Leniency::conditions_beside_source) token(0).setType(Lexer::LEGACY_SOURCE);
      return emit();
    }
    if (is_positional(type(0))) token(0).setType(Lexer::WORD);
    if (stage.search && leniency_ != Leniency::conditions_beside_source) return emit_search_token();
    emit();
  }

  // In `a = 1 like(b, 'x%')`, only the comma shows that `like` starts a second condition and is no operator.
  void follow_calls(std::vector<Token*>& callees) const {
    if (type(0) == Lexer::LPAREN) callees.push_back(out_.empty() ? nullptr : out_.back().get());
    if (callees.empty()) return;
    auto* callee = callees.back();
    if (type(0) == Lexer::COMMA && callee != nullptr && callee->getType() == Lexer::MATCHES)
      callee->setType(Lexer::WORD);
    if (type(0) == Lexer::RPAREN) callees.pop_back();
  }

  [[nodiscard]] bool starts_command() const {
    // Neither `sort=asc source=t` nor the field list in `multi_match([table, title], ...)` starts with a command.
    const bool lone_argument = type(1) == Lexer::RBRACKET && at_ >= 2 && out_.end()[-2]->getType() == Lexer::LPAREN;
    if (is_comparison(type(1)) || type(1) == Lexer::COMMA || type(1) == Lexer::CARET || lone_argument) return false;
    size_t kind_words = 0;
    while (kind_words < 2 && type(kind_words) == Lexer::WORD) ++kind_words;
    return is_command(type(0)) || type(0) == Lexer::WHERE || type(kind_words) == Lexer::JOIN;
  }

  // Joins the touching pieces of a value such as `10.0.0.1`, `2024-01-05` or `-1d@d`.
  void emit_search_token() {
    size_t count = 0;
    while (is_value_piece(type(count)) && (count == 0 || touches(token(count - 1), token(count)))) ++count;
    if (count == 1 && equal_ignoring_case(spelling(token(0), text_), "now") && type(1) == Lexer::LPAREN &&
        type(2) == Lexer::RPAREN) {
      count = 3;
    }
    const bool in_name = is_comparison(type(count)) || (count > 0 && type(count - 1) == Lexer::DOT) ||
                         (type(0) == Lexer::DOT && !out_.empty() && out_.back()->getType() == Lexer::QUOTED_NAME);
    if (count < 2 || in_name) {
      for (emit(); count > 1; --count) {
        if (is_positional(type(0))) token(0).setType(Lexer::WORD);
        emit();
      }
      return;
    }
    token(0).setType(Lexer::BARE);
    token(0).setStopIndex(token(count - 1).getStopIndex());
    emit();
    at_ += count - 1;
  }

  void emit() {
    token(0).setTokenIndex(out_.size());
    out_.push_back(std::move(raw_[at_++]));
  }

  [[nodiscard]] Token& token(size_t ahead) const { return *raw_[std::min(at_ + ahead, raw_.size() - 1)]; }
  [[nodiscard]] size_t type(size_t ahead) const { return token(ahead).getType(); }
  [[nodiscard]] size_t type_of_last() const { return raw_.back()->getType(); }

  Lexer& lexer_;
  std::string_view text_;
  Leniency leniency_;
  size_t nesting_limit_;
  TokenList& out_;
  TokenList raw_;
  size_t at_ = 0;
  std::vector<Stage> stages_{1};
};

}  // namespace

void Tokens::load(std::string_view text, Leniency leniency, std::size_t nesting_limit) {
  clear();
  lexer_.reset();
  Classifier(lexer_, text, leniency, nesting_limit, tokens_).run();
  if (leniency != Leniency::none) connect_adjacent_conditions(tokens_);
}

void Tokens::clear() {
  tokens_.clear();
  at_ = 0;
}

antlr4::Token* Tokens::LT(ssize_t distance) {
  const auto index = static_cast<ssize_t>(at_) + (distance > 0 ? distance - 1 : distance);
  if (index < 0 || tokens_.empty()) return nullptr;
  return tokens_[std::min(static_cast<size_t>(index), tokens_.size() - 1)].get();
}

}  // namespace ppl2sql::syntax
