#include "syntax/adjacent.h"

#include <algorithm>
#include <initializer_list>

namespace ppl2sql::syntax {
namespace {

bool is_any(size_t type, std::initializer_list<size_t> types) { return std::ranges::find(types, type) != types.end(); }

bool ends_operand(size_t type) {
  return is_any(type, {Lexer::WORD, Lexer::QUOTED_NAME, Lexer::NUMBER, Lexer::STRING, Lexer::BOOLEAN, Lexer::PARAMETER,
                       Lexer::NULL_WORD, Lexer::RPAREN, Lexer::RBRACKET});
}

bool starts_condition(size_t before, size_t type, size_t after) {
  if (type == Lexer::NOT) return !is_any(after, {Lexer::IN, Lexer::MATCHES, Lexer::BETWEEN});
  if (type == Lexer::LPAREN) return before != Lexer::WORD;
  return is_any(type, {Lexer::WORD, Lexer::QUOTED_NAME, Lexer::NUMBER, Lexer::BOOLEAN, Lexer::EXISTS});
}

// A command, or a pair of parentheses in one.
struct Level {
  bool has_conditions = false;
  bool in_join = false;
};

}  // namespace

void connect_adjacent_conditions(TokenList& tokens) {
  TokenList connected;
  std::vector<Level> levels(1);
  const auto earlier = [&](size_t back) {
    return back <= connected.size() ? connected[connected.size() - back]->getType() : 0;
  };
  for (size_t i = 0; i < tokens.size(); ++i) {
    const auto type = tokens[i]->getType();
    const auto after = tokens[std::min(i + 1, tokens.size() - 1)]->getType();
    const bool is_table = levels.back().in_join && is_any(after, {Lexer::PIPE, Lexer::RBRACKET, Lexer::SEMICOLON,
                                                                  Lexer::AS, Lexer::COMMA, end_of_query});
    const bool is_unit = earlier(2) == Lexer::INTERVAL || earlier(3) == Lexer::INTERVAL;
    if (levels.back().has_conditions && ends_operand(earlier(1)) && starts_condition(earlier(1), type, after) &&
        !is_table && !is_unit) {
      connected.emplace_back(std::make_unique<antlr4::CommonToken>(tokens[i].get()))->setType(Lexer::AND);
    }
    const bool opens_group = type == Lexer::LPAREN && !is_any(earlier(1), {Lexer::WORD, Lexer::IN, Lexer::MATCHES});
    if (type == Lexer::LPAREN || type == Lexer::LBRACKET)
      levels.push_back({opens_group && levels.back().has_conditions});
    if ((type == Lexer::RPAREN || type == Lexer::RBRACKET) && levels.size() > 1) levels.pop_back();
    auto& level = levels.back();
    if (type == Lexer::PIPE) level = {};
    level.in_join = level.in_join || (type == Lexer::JOIN && !level.has_conditions);
    const bool starts_command = is_any(earlier(1), {0, Lexer::PIPE, Lexer::LBRACKET});
    level.has_conditions = level.has_conditions || type == Lexer::LEGACY_SOURCE ||
                           (type == Lexer::WHERE && starts_command) ||
                           (level.in_join && is_any(type, {Lexer::ON, Lexer::WHERE}));
    connected.push_back(std::move(tokens[i]));
  }
  for (size_t i = 0; i < connected.size(); ++i) connected[i]->setTokenIndex(i);
  tokens = std::move(connected);
}

}  // namespace ppl2sql::syntax
