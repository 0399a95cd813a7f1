#include "syntax/syntax_error.h"

#include "core/format.h"
#include "core/strings.h"
#include "syntax/command_names.h"
#include "syntax/tokens.h"

namespace ppl2sql::syntax {
namespace {

using TokenSet = antlr4::misc::IntervalSet;

constexpr std::size_t longest_quote = 40;

TokenSet expected_tokens(const antlr4::RecognitionException& failure, antlr4::Parser& parser) {
  const auto* no_way = dynamic_cast<const antlr4::NoViableAltException*>(&failure);
  if (no_way == nullptr || no_way->getDeadEndConfigs() == nullptr ||
      no_way->getStartToken() == no_way->getOffendingToken()) {
    return failure.getExpectedTokens();
  }
  // The failure came while looking ahead, where the parser's own state has not arrived.
  TokenSet expected;
  for (const auto& config : no_way->getDeadEndConfigs()->configs) {
    expected.addAll(parser.getATN().nextTokens(config->state));
  }
  return expected;
}

std::string describe(const TokenSet& expected, const antlr4::dfa::Vocabulary& vocabulary) {
  const auto has = [&](size_t type) { return expected.contains(type); };
  const bool may_end = has(Lexer::PIPE);
  std::vector<std::string> choices;
  if (may_end) {
    // Listing everything that could go on would hide the likely fault.
  } else if (has(Lexer::EVAL)) {
    choices.emplace_back("a command");
  } else if (has(Lexer::STRING) && has(Lexer::WORD)) {
    choices.emplace_back(has(Lexer::LPAREN) && !has(Lexer::BARE) ? "an expression" : "a value");
  } else if (has(Lexer::WORD)) {
    choices.emplace_back(has(Lexer::BARE) ? "a table" : "a name");
  } else if (has(Lexer::STRING)) {
    choices.emplace_back("a string or a number");
  }
  const bool after_operand = has(Lexer::PERCENT);
  if (after_operand) choices.emplace_back("an operator");
  for (const size_t mark :
       {Lexer::EQUAL, Lexer::AS, Lexer::IN, Lexer::WITH, Lexer::AND, Lexer::LPAREN, Lexer::LBRACKET}) {
    if (has(mark) && !may_end && !after_operand && !has(Lexer::WORD))
      choices.emplace_back(vocabulary.getLiteralName(mark));
  }
  for (const size_t mark : {Lexer::COMMA, Lexer::BY, Lexer::RPAREN, Lexer::PIPE}) {
    if (has(mark)) choices.emplace_back(vocabulary.getLiteralName(mark));
  }
  if (has(Lexer::RBRACKET) && !has(end_of_query)) choices.emplace_back("']'");
  if (choices.empty()) return "the end of the query";
  auto last = std::move(choices.back());
  choices.pop_back();
  return choices.empty() ? last : join(choices, ", ") + " or " + last;
}

// The first token of the command that holds the token at `index`.
size_t command_start(antlr4::TokenStream& tokens, size_t index) {
  for (int depth = 0; index > 0; --index) {
    const auto type = tokens.get(index - 1)->getType();
    if (depth == 0 && (type == Lexer::PIPE || type == Lexer::LBRACKET)) break;
    depth += type == Lexer::RBRACKET ? 1 : type == Lexer::LBRACKET ? -1 : 0;
  }
  return index;
}

}  // namespace

Diagnostic explain_failure(const antlr4::RecognitionException& failure, antlr4::Parser& parser, std::string_view text) {
  auto& tokens = *parser.getTokenStream();
  const auto& found = *failure.getOffendingToken();
  const auto start = command_start(tokens, found.getTokenIndex());
  const auto& first = *tokens.get(start);
  const auto command = first.getType() == end_of_query ? std::string() : to_lower(spelling(first, text));
  const bool after_pipe = start > 0 && tokens.get(start - 1)->getType() == Lexer::PIPE;
  if (after_pipe && first.getType() == Lexer::WORD && usage(command).empty() &&
      !is_one_of(command, "inner left right full cross outer semi anti source index")) {
    return unknown_command(spelling(first, text), span_of(first));
  }

  Diagnostic error{.code = Code::syntax, .span = span_of(found)};
  const auto expected = describe(expected_tokens(failure, parser), parser.getVocabulary());
  if (found.getType() == end_of_query) {
    const auto end = span_of(*tokens.get(found.getTokenIndex() - 1)).end;
    error.span = {end, end};
    error.message = formatted("expected {}, but the query ends here", expected);
  } else {
    const auto shown = spelling(found, text);
    error.message =
        shown.size() > longest_quote || found.getType() == Lexer::STRING
            ? formatted("expected {}, but found {}", expected, found.getType() == Lexer::STRING ? "a string" : "this")
            : formatted("expected {}, but found '{}'", expected, shown);
  }
  if (const auto line = usage(command); !line.empty()) error.hint = formatted("the form is: {}", line);
  return error;
}

}  // namespace ppl2sql::syntax
