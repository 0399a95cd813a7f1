#include "syntax/build_ast.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/overloaded.h"
#include "core/strings.h"
#include "core/work.h"
#include "syntax/tokens.h"

namespace ppl2sql::syntax {
namespace {

using Parser = grammar::PplParser;
using Kind = ast::Expr::Kind;
using ast::Expr;

// A node of the parse tree: a rule or a token.
class Node {
 public:
  static constexpr size_t none = 0;

  Node(antlr4::tree::ParseTree* tree) : tree_(tree) {}  // NOLINT(google-explicit-constructor): children are Nodes

  [[nodiscard]] size_t token() const { return is_token() ? symbol().getType() : none; }
  [[nodiscard]] size_t rule() const { return is_token() ? none : context().getRuleIndex(); }
  [[nodiscard]] Span span() const {
    if (is_token()) return span_of(symbol());
    const auto begin = span_of(*context().start).begin;
    return {begin, context().stop == nullptr ? begin : std::max(begin, span_of(*context().stop).end)};
  }
  [[nodiscard]] size_t size() const { return tree_->children.size(); }
  Node operator[](size_t index) const { return tree_->children[index]; }
  [[nodiscard]] Node back() const { return tree_->children.back(); }
  [[nodiscard]] auto begin() const { return tree_->children.begin(); }
  [[nodiscard]] auto end() const { return tree_->children.end(); }

 private:
  [[nodiscard]] bool is_token() const { return tree_->getTreeType() != antlr4::tree::ParseTreeType::RULE; }
  [[nodiscard]] const antlr4::Token& symbol() const {
    return *static_cast<antlr4::tree::TerminalNode*>(tree_)->getSymbol();
  }
  [[nodiscard]] const antlr4::ParserRuleContext& context() const {
    return *static_cast<antlr4::ParserRuleContext*>(tree_);
  }

  antlr4::tree::ParseTree* tree_;
};

// Only `\\`, `\'`, `\"` and a doubled quote are escapes; any other backslash stays, for regexes.
std::string unescape(std::string_view quoted) {
  std::string value;
  for (size_t i = 1; i + 1 < quoted.size(); ++i) {
    const char next = quoted[i + 1];
    if (quoted[i] == quoted[0] || (quoted[i] == '\\' && (next == '\\' || next == '\'' || next == '"'))) ++i;
    value += quoted[i];
  }
  return value;
}

// A caller's value must not widen a search.
Expr without_wildcards(Expr value) {
  value.text = replace_all(replace_all(replace_all(value.text, "\\", "\\\\"), "*", "\\*"), "?", "\\?");
  return value;
}

template <typename... Args>
Expr call(std::string function, Span span, Args... args) {
  Expr expr{.kind = Kind::call, .text = std::move(function), .span = span};
  expr.args.reserve(sizeof...(args));
  (expr.args.push_back(std::move(args)), ...);
  return expr;
}

class Builder {
 public:
  Builder(std::string_view text, const Options& options) : text_(text), options_(options) {}

  ast::Pipeline pipeline(Node node) {
    ast::Pipeline built{.span = node.span()};
    built.commands.reserve((node.size() / 2) + 1);
    for (const Node child : node) {
      if (child.token() == Lexer::PIPE) continue;
      if (++commands_ > options_.limits.commands) {
        fail(Code::limit, child.span(), formatted("the query has more than {} commands", options_.limits.commands));
      }
      auto& command = built.commands.emplace_back();
      command.span = command.name_span = child.span();
      if (child.rule() == Parser::RuleSearch) command.name = "search";
      command.items.reserve(child.size());
      Cursor cursor;
      fill(command, cursor, child);
    }
    return built;
  }

 private:
  // What the marks read so far say of a command's next item.
  struct Cursor {
    std::string clause;
    char sign = 0;
    bool after_comma = false;
  };

  void fill(ast::Command& command, Cursor& cursor, Node node) {
    for (const Node child : node) {
      switch (child.rule()) {
        case Node::none: mark(command, cursor, child); break;
        case Parser::RuleKeyword: keyword(command, cursor, child); break;
        case Parser::RuleSource:
          cursor.clause = "source";
          fill(command, cursor, child);
          cursor.clause = node[0].token() == Lexer::LEGACY_SOURCE ? "where" : "";
          break;
        case Parser::RuleSearch:
        case Parser::RuleNames:
        case Parser::RuleTables:
        case Parser::RuleRenames:
        case Parser::RuleTerm:
        case Parser::RuleKeys:
        case Parser::RuleSortKey: fill(command, cursor, child); break;
        case Parser::RuleAlias: command.items.back().alias = name(child[1]); break;
        case Parser::RuleDirection: command.items.back().direction = lowered(child); break;
        case Parser::RuleSetting:
        case Parser::RuleOption:
          command.options.push_back(
              {to_lower(spelling(child[0])), child[0].span(), expr(child[2]), command.items.size()});
          break;
        case Parser::RuleAssignment: add(command, cursor, assigned(child)).alias = name(child[0]); break;
        default: add(command, cursor, expr(child));
      }
    }
  }

  void mark(ast::Command& command, Cursor& cursor, Node token) {
    if (command.name.empty()) {
      command.name = to_lower(spelling(token));
      command.name_span = token.span();
      cursor.clause.clear();
    } else if (token.token() == Lexer::COMMA) {
      cursor.after_comma = true;
    } else if (token.token() == Lexer::PLUS || token.token() == Lexer::MINUS) {
      cursor.sign = spelling(token).front();
    } else if (command.name != "search" && token.token() != Lexer::LPAREN && token.token() != Lexer::RPAREN) {
      keyword(command, cursor, token);
    }
  }

  void keyword(ast::Command& command, Cursor& cursor, Node word) {
    cursor.clause = command.keywords.emplace_back(lowered(word)).text;
  }

  static ast::Item& add(ast::Command& command, Cursor& cursor, Expr value) {
    return command.items.emplace_back(ast::Item{.value = std::move(value),
                                                .clause = cursor.clause,
                                                .sign = std::exchange(cursor.sign, 0),
                                                .after_comma = std::exchange(cursor.after_comma, false)});
  }

  // The right side of an assignment, in which dots join a prefix and a suffix on.
  Expr assigned(Node node) {
    if (node.size() == 3) return expr(node[2]);
    auto joined = call(".", {node[2].span().begin, node.span().end});
    for (size_t i = 2; i < node.size(); i += 2) joined.args.push_back(expr(node[i]));
    return joined;
  }

  Expr expr(Node node) {
    while (node.size() == 1 && node.rule() != Parser::RuleName && node.rule() != Parser::RuleValue &&
           node.rule() != Parser::RuleTable) {
      node = node[0];
    }
    if (node.rule() == Node::none) return constant(node);
    // A subsearch takes several times the stack of a call.
    const size_t levels = node.rule() == Parser::RuleSubsearch ? 4 : 1;
    depth_ += levels;
    if (depth_ > options_.limits.nesting) {
      fail(Code::limit, node.span(), formatted("the query nests deeper than {} levels", options_.limits.nesting));
    }
    auto built = compound(node);
    depth_ -= levels;
    return built;
  }

  Expr compound(Node node) {
    switch (node.rule()) {
      case Parser::RuleName: return name(node);
      case Parser::RuleTable: return table(node);
      case Parser::RuleValue: return search_value(node[0]);
      case Parser::RuleCall: return function_call(node);
      case Parser::RuleGroup: return node.size() == 3 ? expr(node[1]) : list(node);
      case Parser::RuleFieldList: return list(node);
      case Parser::RuleWeighted: return expr(node[0]);  // weights change only scores
      case Parser::RuleArgument:
        return {Kind::word, std::string(spelling(node[0])).append(spelling(node[1])), node.span()};
      case Parser::RuleSubsearch:
        return {.kind = Kind::subsearch,
                .span = node.span(),
                .pipeline = std::make_shared<ast::Pipeline>(pipeline(node[1]))};
      default: return node[0].rule() == Node::none ? prefixed(node) : infixed(node);
    }
  }

  Expr prefixed(Node node) {
    switch (node[0].token()) {
      case Lexer::LPAREN: return expr(node[1]);
      case Lexer::INTERVAL: return {Kind::interval, lowered(node[2]).text, node.span(), {expr(node[1])}};
      case Lexer::WORD:
        if (!is_one_of(lowered(node[0]).text, "date time timestamp")) {
          fail(Code::syntax, node[1].span(), "expected an operator, but found a string");
        }
        return {Kind::string, unescape(spelling(node[1])), node.span()};
      default: break;
    }
    auto operand = expr(node[1]);
    const bool signs = node[0].token() == Lexer::PLUS || node[0].token() == Lexer::MINUS;
    if (!signs || (!operand.is(Kind::number) && !operand.is(Kind::word))) {
      return call(lowered(node[0]).text, node.span(), std::move(operand));
    }
    if (node[0].token() == Lexer::MINUS) {
      operand.text = operand.text.starts_with('-') ? operand.text.substr(1) : "-" + operand.text;
    }
    operand.span = node.span();
    return operand;
  }

  Expr infixed(Node node) {
    const size_t first = node[1].token();
    if (first == Lexer::AND || first == Lexer::OR) return chain(node);
    const bool negated = first == Lexer::NOT || node[2].token() == Lexer::NOT;
    const size_t at = first == Lexer::NOT ? 2 : 1;
    auto built = call(lowered(node[at]).text, node.span(), expr(node[0]));
    switch (node[at].token()) {
      case Lexer::ARROW: return lambda(std::move(built.args[0]), node);
      case Lexer::IS: built.text = "isnull"; break;
      case Lexer::IN:
        built.args.push_back(node.back().rule() == Parser::RuleSubsearch ? expr(node.back())
                             : node.back().rule() == Parser::RuleGroup   ? list(node.back())
                                                                         : list(node, at + 1));
        break;
      case Lexer::BETWEEN: built.args.push_back(expr(node[at + 1])); [[fallthrough]];
      default: built.args.push_back(expr(node.back()));
    }
    if (built.text == "==") built.text = "=";
    if (built.text == "<>") built.text = "!=";
    return negated ? call("not", node.span(), std::move(built)) : std::move(built);
  }

  // A run of `and` or of `or` is as deep as it is long, so it is walked, not recursed into.
  Expr chain(Node node) {
    const size_t connective = node[1].token();
    auto built = call(connective == Lexer::AND ? "and" : "or", node.span());
    for (; node.size() == 3 && node[1].token() == connective; node = node[0]) built.args.push_back(expr(node[2]));
    built.args.push_back(expr(node));
    std::ranges::reverse(built.args);
    return built;
  }

  Expr lambda(Expr parameters, Node node) {
    Expr built{.kind = Kind::lambda, .span = node.span()};
    if (parameters.is(Kind::list)) {
      built.args = std::move(parameters.args);
    } else {
      built.args.push_back(std::move(parameters));
    }
    for (const auto& parameter : built.args) {
      if (!parameter.is(Kind::name)) fail(Code::syntax, parameter.span, "a lambda's parameter must be a name");
    }
    built.args.push_back(expr(node[2]));
    return built;
  }

  // The children between a bracket at `open` and the last one, every other of which is a comma.
  Expr list(Node node, size_t open = 0) {
    Expr built{.kind = Kind::list, .span = {node[open].span().begin, node.span().end}};
    built.args.reserve(node.size() / 2);
    for (size_t i = open + 1; i + 1 < node.size(); i += 2) built.args.push_back(expr(node[i]));
    return built;
  }

  Expr function_call(Node node) {
    auto built = list(node, 1);
    built.kind = Kind::call;
    built.text = lowered(node[0]).text;
    built.span = node.span();
    for (size_t i = 1; i < built.args.size(); ++i) {
      switch (node[(2 * i) + 1].token()) {
        case Lexer::AS: built.args[i].separator = "as"; break;
        case Lexer::IN: built.args[i].separator = "in"; break;
        case Lexer::FROM: built.args[i].separator = "from"; break;
        case Lexer::ELSE: built.args[i].separator = "else"; break;
        default: break;
      }
    }
    return built;
  }

  Expr name(Node node) const {
    Expr built{.kind = Kind::name, .span = node.span()};
    for (const Node part : node) append_part(built, spelling(part));
    return built;
  }

  static void append_part(Expr& name, std::string_view part) {
    if (part.starts_with('`')) {
      name.text += part.substr(1, part.size() - 2);
      return;
    }
    for (std::size_t i = 0; i < part.size(); ++i) {
      if (part[i] == '.') name.dots.push_back(static_cast<std::uint32_t>(name.text.size() + i));
    }
    name.text += part;
  }

  Expr table(Node node) {
    Expr built{.kind = Kind::name, .span = node.span()};
    if (node[0].token() == Lexer::PARAMETER) {
      auto value = constant(node[0]);
      if (!value.is(Kind::string)) fail(Code::type_mismatch, node.span(), "a table's name must be a string");
      return ast::dotted_name(value.text, node.span());
    }
    for (const Node child : node) {
      if (child.rule() == Node::none) append_part(built, spelling(child));
      for (const Node part : child) append_part(built, spelling(part));
    }
    if (built.text.find(':') != std::string::npos && !spelling(node).starts_with('`')) {
      fail(Code::unsupported, node.span(), "a table on another cluster cannot be read from SQL",
           "give it a name in the catalog");
    }
    return built;
  }

  Expr search_value(Node token) {
    if (token.token() == Lexer::STRING) return constant(token);
    if (token.token() == Lexer::PARAMETER) return without_wildcards(constant(token));
    Expr built{.kind = Kind::word, .span = token.span()};
    append_part(built, spelling(token));
    return built;
  }

  Expr constant(Node token) {
    switch (token.token()) {
      case Lexer::STRING: return {Kind::string, unescape(spelling(token)), token.span()};
      case Lexer::NUMBER: return {Kind::number, to_lower(spelling(token)), token.span()};
      case Lexer::BOOLEAN: return {Kind::boolean, to_lower(spelling(token)), token.span()};
      case Lexer::PARAMETER: return parameter(token);
      default: return {Kind::word, std::string(spelling(token)), token.span()};
    }
  }

  Expr parameter(Node token) const {
    const auto key = spelling(token).substr(2, spelling(token).size() - 3);
    const auto found = options_.parameters.find(key);
    const auto span = token.span();
    if (found == options_.parameters.end()) {
      fail(Code::invalid_argument, span, formatted("no value was given for the parameter '{}'", key));
    }
    return std::visit(Overloaded{[&](bool value) { return Expr{Kind::boolean, value ? "true" : "false", span}; },
                                 [&](std::int64_t value) { return Expr{Kind::number, std::to_string(value), span}; },
                                 [&](double value) {
                                   if (!std::isfinite(value))
                                     fail(Code::invalid_argument, span, "a parameter must be finite");
                                   return Expr{Kind::number, formatted("{}d", value), span};
                                 },
                                 [&](const std::string& value) {
                                   count_work(value.size());
                                   return Expr{Kind::string, value, span};
                                 }},
                      found->second);
  }

  [[nodiscard]] Expr lowered(Node node) const { return {Kind::word, to_lower(spelling(node)), node.span()}; }
  [[nodiscard]] std::string_view spelling(Node node) const {
    const auto span = node.span();
    return text_.substr(span.begin, span.end - span.begin);
  }

  std::string_view text_;
  const Options& options_;
  size_t depth_ = 0;
  size_t commands_ = 0;
};

}  // namespace

ast::Query build_ast(Parser::QueryContext& tree, std::string_view text, const Options& options) {
  const Node query(&tree);
  const Node pipeline =
      *std::find_if(query.begin(), query.end(), [](Node child) { return child.token() == Node::none; });
  return {.pipeline = Builder(text, options).pipeline(pipeline), .explain = query[0].token() == Lexer::EXPLAIN};
}

}  // namespace ppl2sql::syntax
