#include <algorithm>
#include <utility>

#include "analyze/relevance/text_query.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze::relevance {
namespace {

using Form = TextQuery::Form;
constexpr auto nowhere = std::string_view::npos;

constexpr std::string_view term_ends = " \t\r\n!():^[]\"{}~/";

// A run of characters, with its backslashes read.
struct Term {
  std::string_view source;
  std::string text;
  std::string like;
  int wildcards = 0;
};

bool is_and(std::string_view word) { return word == "AND" || word == "&&"; }
bool is_or(std::string_view word) { return word == "OR" || word == "||"; }
bool is_keyword(std::string_view word) { return is_and(word) || is_or(word) || word == "NOT"; }

class Parser {
 public:
  Parser(std::string_view text, Occurs blank) : text_(text), blank_(blank) {}

  TextQuery parse() {
    if (!more()) return {};
    auto query = group(0);
    if (more()) fail_here("this ) closes nothing");
    return query;
  }

 private:
  [[noreturn]] void fail_here(std::string_view problem) const {
    fail(Code::invalid_argument, {},
         formatted("bad query string at character {}: {}", count_characters(text_.substr(0, at_)) + 1, problem),
         "put a backslash before a special character, or use simple_query_string");
  }

  // Skips blanks.
  bool more() {
    at_ = std::min(text_.find_first_not_of(blanks, at_), text_.size());
    return at_ < text_.size();
  }
  bool sees(std::string_view characters) { return more() && characters.find(text_[at_]) != nowhere; }
  bool accept(char c) {
    const bool found = sees({&c, 1});
    at_ += found ? 1 : 0;
    return found;
  }
  // A sign with a blank after it is a term.
  bool sees_sign() { return sees("+-!") && (at_ + 1 == text_.size() || blanks.find(text_[at_ + 1]) == nowhere); }

  Term read_until(std::string_view ends) {
    Term term;
    const auto start = at_;
    for (; at_ < text_.size() && ends.find(text_[at_]) == nowhere; ++at_) {
      const bool escaped = text_[at_] == '\\';
      if (escaped && at_ + 1 == text_.size()) fail_here("a backslash cannot come last");
      if (escaped && text_[at_ + 1] == 'u') fail_here("write the character itself, not a \\u escape");
      const char c = text_[escaped ? ++at_ : at_];
      const bool wild = !escaped && (c == '*' || c == '?');
      term.text += c;
      term.like += !wild ? escape_like({&c, 1}) : c == '*' ? "%" : "_";
      term.wildcards += wild ? 1 : 0;
    }
    term.source = text_.substr(start, at_ - start);
    return term;
  }
  Term read_term() {
    more();
    return read_until(term_ends);
  }
  std::string_view peek_term() {
    const auto start = at_;
    const auto source = read_term().source;
    at_ = start;
    return source;
  }
  Term read_closed(char mark) {
    const auto start = at_ - 1;
    auto term = read_until({&mark, 1});
    if (accept(mark)) return term;
    at_ = start;
    fail_here(formatted("this {} is not closed", mark));
  }

  // AND and OR have no precedence: each only says whether the clauses beside it are required.
  TextQuery group(int depth) {
    check_nesting(depth);
    TextQuery group;
    auto& clauses = group.clauses;
    bool has_sign = false;
    while (clauses.empty() || (more() && !sees(")"))) {
      auto occurs = blank_;
      const auto word = peek_term();
      if (!clauses.empty() && (is_and(word) || is_or(word))) {
        read_term();
        occurs = is_and(word) ? Occurs::must : Occurs::should;
        auto& before = clauses.back().occurs;
        if (before != Occurs::must_not && (is_and(word) || blank_ == Occurs::must)) before = occurs;
      } else if (plain_terms(clauses)) {
        continue;
      }
      if (const auto sign = modifier()) {
        has_sign = true;
        if (sign == Occurs::must_not || blank_ == Occurs::should) occurs = *sign;
      }
      clauses.push_back(clause(depth));
      clauses.back().occurs = occurs;
    }
    return clauses.size() == 1 && !has_sign ? std::move(clauses.front()) : std::move(group);
  }

  std::optional<Occurs> modifier() {
    if (sees_sign()) return text_[at_++] == '+' ? Occurs::must : Occurs::must_not;
    if (peek_term() != "NOT") return std::nullopt;
    read_term();
    return Occurs::must_not;
  }

  // Terms that no operator touches are searched for together, as one text.
  bool plain_terms(std::vector<TextQuery>& clauses) {
    TextQuery query{.form = Form::words, .occurs = blank_};
    while (!sees_sign()) {
      const auto start = at_;
      auto term = read_term();
      if (term.source.empty() || term.wildcards > 0 || is_keyword(term.source) || sees(":~^") || is_and(peek_term()) ||
          is_or(peek_term()) || term.source.find_first_of("<>") == 0) {
        at_ = start;
        break;
      }
      query.terms.push_back(std::move(term.text));
    }
    if (query.terms.empty()) return false;
    query.text = join(query.terms, " ");
    clauses.push_back(std::move(query));
    return true;
  }

  TextQuery clause(int depth) {
    const auto start = at_;
    auto field = read_term().text;
    if (field.empty() || !accept(':')) {
      field.clear();
      at_ = start;
    }
    auto query = accept('(') ? parenthesized(depth) : value();
    suffixes(query);
    if (field == "_exists_") {
      name_fields(query);
    } else if (query.field.empty()) {
      query.field = std::move(field);
    }
    return query;
  }

  TextQuery parenthesized(int depth) {
    auto query = group(depth + 1);
    if (!accept(')')) fail_here("expected )");
    return query.terms.size() > 1 ? TextQuery{.clauses = {std::move(query)}} : std::move(query);
  }

  // The values of `_exists_` are the fields that must be present.
  void name_fields(TextQuery& query) const {
    for (auto& each : query.clauses) name_fields(each);
    if (query.form == Form::group) return;
    if ((query.form != Form::words && query.form != Form::phrase) || query.terms.size() > 1 || query.text.empty())
      fail_here("_exists_ takes the name of a field");
    query = {.form = Form::range, .occurs = query.occurs, .field = query.text};
  }

  TextQuery value() {
    if (accept('"')) return {.form = Form::phrase, .text = read_closed('"').text};
    if (accept('/')) return {.form = Form::regex, .text = std::string(read_closed('/').source)};
    if (sees("[{")) return range();
    if (sees_sign() || is_keyword(peek_term())) fail_here("expected a term, not an operator");
    if (accept('!')) return {.form = Form::words, .text = "!"};
    auto term = read_term();
    if (term.source.empty()) fail_here("expected a term");
    if (term.source == "*") return {.form = Form::range};
    if (term.wildcards == 1 && term.like.ends_with('%') && !term.like.ends_with("\\%") && term.text.ends_with('*'))
      return {.form = Form::prefix, .text = term.text.substr(0, term.text.size() - 1)};
    if (term.wildcards > 0) return {.form = Form::wildcard, .text = std::move(term.like)};
    if (term.source.find_first_of("<>") != 0) return {.form = Form::words, .text = std::move(term.text)};
    const bool inclusive = term.text.size() > 1 && term.text[1] == '=';
    auto bound = term.text.substr(inclusive ? 2 : 1);
    if (bound.empty()) bound = accept('"') ? read_closed('"').text : "";
    if (bound.empty()) fail_here("expected a bound");
    return {.form = Form::range, .bounds = {{std::move(bound), term.text.front() == '>', inclusive}}};
  }

  TextQuery range() {
    const bool from_inclusive = text_[at_++] == '[';
    const auto from = bound();
    if (bound() != "TO") fail_here("a range is written [from TO to]");
    const auto to = bound();
    if (!sees("]}")) fail_here("expected ] or }");
    const bool to_inclusive = text_[at_++] == ']';
    TextQuery query{.form = Form::range};
    if (from) query.bounds.push_back({*from, true, from_inclusive});
    if (to) query.bounds.push_back({*to, false, to_inclusive});
    return query;
  }

  // Nothing for `*`.
  std::optional<std::string> bound() {
    if (accept('"')) return read_closed('"').text;
    auto term = read_until(" \t\r\n]}");
    if (term.source.empty()) fail_here("a range is written [from TO to]");
    return term.source == "*" ? std::nullopt : std::optional(std::move(term.text));
  }

  // A `^` boost only changes scores.
  void suffixes(TextQuery& query) {
    while (sees("^~")) {
      const bool boosts = text_[at_++] == '^';
      const auto number = read_until(term_ends).text;
      if (boosts) {
        if (!parse_number<double>(number)) fail_here("expected a number after ^");
        continue;
      }
      if (query.form == Form::group) fail_here("~ cannot follow a group");
      if (query.form == Form::words) query.form = Form::fuzzy;
      if (number.empty()) continue;
      query.distance = parse_number<int>(number);
      if (query.distance.value_or(-1) < 0) fail_here("expected a whole number after ~");
    }
  }

  std::string_view text_;
  Occurs blank_;
  std::size_t at_ = 0;
};

}  // namespace

TextQuery parse_query_string(std::string_view text, Occurs blank) { return Parser(text, blank).parse(); }

}  // namespace ppl2sql::analyze::relevance
