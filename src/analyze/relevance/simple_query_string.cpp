#include <algorithm>
#include <utility>

#include "analyze/relevance/text_query.h"
#include "core/strings.h"

namespace ppl2sql::analyze::relevance {
namespace {

using Form = TextQuery::Form;
constexpr auto nowhere = std::string_view::npos;

struct Syntax {
  Syntax(Occurs between, std::string_view flags) : blank(between) {
    const auto has = [&](std::string_view flag) { return is_one_of(flag, flags) || is_one_of("all", flags); };
    const auto active = [&](std::string_view flag, std::string_view marks) {
      return std::string(has(flag) ? marks : "");
    };
    separators = active("and", "+") + active("or", "|") + active("phrase", "\"") + active("precedence", "()") +
                 active("whitespace", blanks);
    negates = has("not");
    escapes = has("escape");
    prefixes = has("prefix");
    fuzzy = has("fuzzy");
    slop = has("near") || has("slop");
  }

  Occurs blank;
  /// The active operators that end a term.
  std::string separators;
  bool negates;
  bool escapes;
  bool prefixes;
  bool fuzzy;
  bool slop;
};

struct Tree {
  TextQuery query;
  int depth = 0;

  void wrap(Occurs occurs) {
    check_nesting(++depth);
    query.occurs = occurs;
    TextQuery group;
    group.clauses.push_back(std::move(query));
    query = std::move(group);
  }
};

// Operators have no precedence: each joins all that came before with the next operand.
class Parser {
 public:
  Parser(std::string_view text, const Syntax& syntax, int nesting) : rest_(text), syntax_(syntax), nesting_(nesting) {
    check_nesting(nesting);
  }

  Tree parse() && {
    while (!rest_.empty()) {
      const char c = rest_.front();
      if (c == '-' && syntax_.negates) {
        rest_.remove_prefix(1);
        negated_ = !negated_;
        continue;
      }
      if (syntax_.separators.find(c) == nowhere) {
        term();
      } else {
        rest_.remove_prefix(1);
        if (c == '(') group();
        if (c == '"') phrase();
        if ((c == '+' || c == '|') && has_operand_ && !next_) next_ = c == '+' ? Occurs::must : Occurs::should;
      }
      negated_ = false;
    }
    return std::move(tree_);
  }

 private:
  [[nodiscard]] bool escapes_at(std::size_t at) const { return syntax_.escapes && rest_[at] == '\\'; }

  // An unclosed parenthesis is ignored. It counts as a level, since finding that out takes a pass over the text.
  void group() {
    std::size_t open = 1;
    for (std::size_t at = 0; at < rest_.size(); at += escapes_at(at) ? 2 : 1) {
      if (rest_[at] == '(') ++open;
      if (rest_[at] != ')' || --open > 0) continue;
      add(Parser(rest_.substr(0, at), syntax_, nesting_ + 1).parse());
      rest_.remove_prefix(at + 1);
      return;
    }
    check_nesting(++nesting_);
  }

  // An unclosed quote is ignored.
  void phrase() {
    TextQuery query{.form = Form::phrase};
    std::size_t at = 0;
    for (; at < rest_.size() && rest_[at] != '"'; ++at) {
      if (escapes_at(at)) ++at;
      if (at == rest_.size()) return;
      query.text += rest_[at];
    }
    if (at == rest_.size()) return;
    rest_.remove_prefix(at + 1);
    if (syntax_.slop && rest_.starts_with('~')) query.distance = distance();
    add({query.text.empty() ? TextQuery() : std::move(query)});
  }

  void term() {
    TextQuery query{.form = Form::words};
    bool ends_in_star = false;
    while (!rest_.empty() && syntax_.separators.find(rest_.front()) == nowhere) {
      if (syntax_.fuzzy && rest_.front() == '~' && !query.text.empty()) {
        query.distance = distance();
        break;
      }
      const bool escaped = escapes_at(0);
      if (escaped) rest_.remove_prefix(1);
      if (rest_.empty()) break;
      ends_in_star = !escaped && rest_.front() == '*' && !query.text.empty();
      query.text += rest_.front();
      rest_.remove_prefix(1);
    }
    if (query.distance > 0) {
      query.form = Form::fuzzy;
    } else if (ends_in_star && syntax_.prefixes && !query.distance) {
      query.form = Form::prefix;
      query.text.pop_back();
    }
    if (!query.text.empty()) add({std::move(query)});
  }

  // A bare `~` is 2, and anything after it but a count is 0.
  int distance() {
    const auto digits = rest_.substr(1, rest_.find_first_of(syntax_.separators) - 1);
    rest_.remove_prefix(1 + digits.size());
    return digits.empty() ? 2 : std::max(parse_number<int>(digits).value_or(0), 0);
  }

  void add(Tree operand) {
    const auto occurs = std::exchange(next_, std::nullopt).value_or(syntax_.blank);
    if (operand.query.form == Form::group && operand.query.clauses.empty()) return;
    if (negated_) operand.wrap(Occurs::must_not);
    if (!std::exchange(has_operand_, true)) {
      tree_ = std::move(operand);
      return;
    }
    if (std::exchange(previous_, occurs) != occurs) tree_.wrap(occurs);
    operand.query.occurs = occurs;
    tree_.query.clauses.push_back(std::move(operand.query));
    tree_.depth = std::max(tree_.depth, operand.depth + 1);
    check_nesting(tree_.depth);
  }

  std::string_view rest_;
  const Syntax& syntax_;
  int nesting_;
  Tree tree_;
  bool has_operand_ = false;
  bool negated_ = false;
  std::optional<Occurs> previous_;
  std::optional<Occurs> next_;
};

}  // namespace

TextQuery parse_simple_query_string(std::string_view text, Occurs blank, std::string_view flags) {
  if (trim(text) == "*") return {.form = Form::everything};
  const Syntax syntax(blank, flags);
  return Parser(text, syntax, 0).parse().query;
}

}  // namespace ppl2sql::analyze::relevance
