#include "analyze/search_term.h"

#include "analyze/address.h"
#include "analyze/compare.h"
#include "analyze/convert.h"
#include "analyze/literals.h"
#include "analyze/words.h"
#include "core/calendar.h"
#include "core/strings.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/primitives/time.h"

namespace ppl2sql::analyze {
namespace {

constexpr std::int64_t latest_epoch_milli = (latest_epoch_second * 1000) + 999;

// A value, with its backslashes read.
struct Pattern {
  std::string text;
  std::string like;
  bool has_wildcards = false;
};

Pattern read_pattern(std::string_view value) {
  Pattern pattern;
  for (std::size_t i = 0; i < value.size(); ++i) {
    const bool escaped = value[i] == '\\' && i + 1 < value.size();
    const char c = value[escaped ? ++i : i];
    const bool wild = !escaped && (c == '*' || c == '?');
    pattern.text += c;
    pattern.like += !wild ? escape_like({&c, 1}) : c == '*' ? "%" : "_";
    pattern.has_wildcards = pattern.has_wildcards || wild;
  }
  return pattern;
}

Expr match_string(const Expr& field, const Primitive& comparison, const Pattern& pattern) {
  return pattern.has_wildcards && &comparison == &prim::equal ? prim::like(field, pattern.like)
                                                              : comparison(field, pattern.text);
}

Expr match_text(const Expr& field, const Primitive& comparison, const Pattern& pattern) {
  const Words words(field);
  if (&comparison != &prim::equal)
    return words.has_such([&](const Expr& word) { return comparison(word, lowered(pattern.text)); });
  if (pattern.text.empty()) return prim::equal(field, "");
  if (!is_phrase(pattern.text))
    return pattern.has_wildcards ? words.has_like(pattern.like) : words.has_any(pattern.text);
  // The mark that ends a question need not be a wildcard.
  return words.has_phrase(pattern.text) || (pattern.has_wildcards ? words.has_phrase_like(pattern.like) : Expr(false));
}

// A date or a minute stands for the whole stretch that it names.
Expr match_moment(const Expr& field, const Primitive& comparison, std::string text, const Context& context,
                  std::optional<std::int64_t> offset) {
  // A year or a month stands for its first day.
  for (const auto* rest : {"-01", "-01-01"}) {
    if (const auto moment = parse_moment(text + rest); moment && !moment->time) text += rest;
  }
  if (const auto millis = parse_number<std::int64_t>(text);
      millis && *millis >= 0 && *millis <= latest_epoch_milli && !field.is(Kind::time)) {
    return match_moment(field, comparison,
                        format_timestamp(*millis * micros_per_milli) + (*millis % 1000 == 0 ? ".000Z" : "Z"), context,
                        {});
  }
  auto moment = parse_moment(text);
  if (!moment || !(field.is(Kind::time) ? moment->time : moment->day)) return false;
  if (offset && !moment->offset) {
    moment->offset = offset;
    text = format_timestamp(moment->micros()) + "Z";
  }
  if (!field.is(Kind::timestamp) || moment->resolution == 1) return compare(comparison, field, text, context);
  const auto next = format_timestamp(moment->micros() + moment->resolution) + (moment->offset ? "Z" : "");
  const auto from = [&](const std::string& bound) { return compare(prim::at_least, field, bound, context); };
  const auto before = [&](const std::string& bound) { return compare(prim::less, field, bound, context); };
  if (&comparison == &prim::equal) return from(text) && before(next);
  if (&comparison == &prim::at_least || &comparison == &prim::greater)
    return from(&comparison == &prim::greater ? next : text);
  return before(&comparison == &prim::less ? text : next);
}

}  // namespace

Expr match_term(const Expr& field, const Primitive& comparison, std::string_view value, const Context& context) {
  if (value == "*" && &comparison == &prim::equal) return is_not_null(field);
  const auto pattern = read_pattern(value);
  switch (field.type().kind()) {
    case Kind::array:
      return any_element(field, [&](const Expr& element) { return match_term(element, comparison, value, context); });
    case Kind::unknown:
      if (const auto number = number_literal(to_lower(pattern.text))) return comparison(field, *number);
      [[fallthrough]];
    case Kind::string: return match_string(field, comparison, pattern);
    case Kind::text: return match_text(field, comparison, pattern);
    default: return match_value(field, comparison, pattern.text, context);
  }
}

Expr match_value(const Expr& field, const Primitive& comparison, const std::string& text, const Context& context,
                 std::optional<std::int64_t> offset) {
  if (field.is(Kind::boolean)) return is_one_of(text, "true false") ? comparison(field, text == "true") : Expr(false);
  if (field.is(Kind::ip)) return match_address(field, comparison, text);
  if (field.type().is_temporal()) return match_moment(field, comparison, text, context, offset);
  const auto number = number_literal(to_lower(text));
  return field.type().is_number() && number ? compare(comparison, field, *number, context) : Expr(false);
}

}  // namespace ppl2sql::analyze
