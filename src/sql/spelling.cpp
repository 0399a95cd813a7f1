#include "sql/spelling.h"

#include <algorithm>
#include <optional>

#include "core/strings.h"

namespace ppl2sql {
namespace {

using Mode = Spelling::Mode;

constexpr std::string_view operator_marks = "+-*/%<>=!|~:&^@#";

// Cuts off the next word, operator, quoted text, place or mark.
std::string_view take_token(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  if (text.empty()) return text;
  std::size_t end = 1;
  if (text[0] == '\'' || text[0] == '{') {
    end = text.find(text[0] == '{' ? '}' : '\'', 1) + 1;
  } else if (is_word_character(text[0])) {
    while (end < text.size() && is_word_character(text[end])) ++end;
  } else if (operator_marks.find(text[0]) != std::string_view::npos) {
    end = std::min(text.find_first_not_of(operator_marks), text.size());
  }
  const auto token = text.substr(0, end);
  text.remove_prefix(end);
  return token;
}

std::optional<Binding> operator_binding(std::string_view token) {
  if (token.empty() || token[0] == '{' || token[0] == '(' || token[0] == ')' || token[0] == ',') return std::nullopt;
  if (token == "OR") return Binding::disjunction;
  if (token == "AND") return Binding::conjunction;
  if (token == "NOT") return Binding::negation;
  if (is_one_of(token, "= != <> < <= > >= <=> IS IN LIKE ILIKE RLIKE SIMILAR BETWEEN ~ ~*")) return Binding::comparison;
  if (is_one_of(token, "|| & | ^ << >> -> ->> #> #>> @> && AT")) return Binding::joining;
  if (is_one_of(token, "+ -")) return Binding::sum;
  if (is_one_of(token, "* / % // div")) return Binding::product;
  return std::nullopt;
}

Binding tighter(Binding binding) { return static_cast<Binding>(static_cast<int>(binding) + 1); }

// What an operand needs to stand beside this token.
Binding needed_beside(std::string_view token, bool token_is_before) {
  if (token.empty() || is_one_of(token, token_is_before ? "( [" : ") ] ORDER NULLS ASC DESC FOR LIMIT") ||
      is_one_of(token, ", : := CASE WHEN THEN ELSE END AS FROM BY WHERE SELECT DISTINCT") || token[0] == '{') {
    return Binding::any;
  }
  const auto binding = operator_binding(token);
  // Engines disagree on how tightly the joining operators bind.
  if (!binding || *binding == Binding::negation || *binding == Binding::joining) return Binding::atom;
  if (*binding == Binding::comparison) return Binding::joining;
  return token_is_before && *binding >= Binding::sum ? tighter(*binding) : *binding;
}

Spelling::Piece read_place(std::string_view place) {
  const auto colon = place.find(':');
  const auto head = place.substr(0, colon);
  const auto detail = colon == std::string_view::npos ? std::string_view() : place.substr(colon + 1);
  if (head == "type") return {.mode = Mode::type};
  if (head.starts_with("parameter"))
    return {.mode = Mode::parameter, .argument = static_cast<std::size_t>(head.back() - '1')};
  const auto argument = static_cast<std::size_t>(head[0] - '0');
  if (head.ends_with(".."))
    return {.mode = Mode::rest, .argument = argument, .separator = detail.empty() ? ", " : detail};
  return {.mode = detail == "name"    ? Mode::name
                  : detail == "word"  ? Mode::word
                  : detail == "regex" ? Mode::regex
                                      : Mode::value,
          .argument = argument};
}

}  // namespace

Spelling::Spelling(std::string_view text) {
  const auto* unplaced = text.begin();
  std::string_view before;
  int depth = 0;
  const auto loosen = [&](std::string_view token) {
    if (const auto found = depth == 0 ? operator_binding(token) : std::nullopt) binding = std::min(binding, *found);
  };
  auto rest = text;
  for (auto token = take_token(rest); !token.empty(); before = token, token = take_token(rest)) {
    depth += token == "(" || token == "[" || token == "CASE"  ? 1
             : token == ")" || token == "]" || token == "END" ? -1
                                                              : 0;
    // `IS NOT NULL` and `NOT IN` bind as comparisons.
    if (token != "NOT" || before.empty()) loosen(token);
    has_query = has_query || token == "SELECT";
    has_collation = has_collation || token == "COLLATE";
    if (token[0] != '{') continue;

    auto& piece = pieces.emplace_back(read_place(token.substr(1, token.size() - 2)));
    piece.text = {unplaced, token.begin()};
    unplaced = rest.begin();
    auto ahead = rest;
    piece.needs = std::max(needed_beside(before, true), needed_beside(take_token(ahead), false));
    if (piece.text.ends_with("DISTINCT FROM ")) piece.needs = Binding::joining;
    // Two minus signs together would start a comment.
    if (piece.text == "-") piece.needs = Binding::atom;
    if (piece.mode == Mode::rest) {
      piece.needs = std::max(piece.needs, needed_beside(trim(piece.separator), false));
      loosen(trim(piece.separator));
    } else if (piece.mode != Mode::type && piece.mode != Mode::parameter) {
      ++fixed_places;
    }
    // Alone, an argument stands for the whole, which callers take to be an atom.
    if (token.size() == text.size() && piece.mode != Mode::rest) piece.needs = Binding::atom;
  }
  pieces.push_back({.text = {unplaced, text.end()}});
}

bool Spelling::places(std::size_t argument) const {
  return std::ranges::any_of(pieces, [&](const Piece& piece) {
    return piece.mode == Mode::rest ? piece.argument <= argument : piece.holds_argument() && piece.argument == argument;
  });
}

bool Spelling::keeps_arguments(std::size_t count) const {
  std::size_t next = 0;
  for (const auto& piece : pieces) {
    if (piece.mode == Mode::regex) return false;
    if (piece.mode != Mode::rest && !piece.holds_argument()) continue;
    if (piece.argument != next) return false;
    next = piece.mode == Mode::rest ? count : next + 1;
  }
  return next == count;
}

}  // namespace ppl2sql
