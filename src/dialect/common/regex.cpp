#include "dialect/common/regex.h"

#include "core/error.h"
#include "dialect/common/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"
#include "regex/replacement.h"

namespace ppl2sql::dialect {

regex::Pattern constant_pattern(const Expr& pattern) {
  if (pattern.text() != nullptr) return regex::Pattern(*pattern.text());
  fail(Code::unsupported, {}, "in this dialect a regex must be a constant", "its engine does not read Java's regexes");
}

Expr engine_regex::extraction(const Expr& call, const Primitive& as, const regex::Flavour& flavour, bool every_match) {
  const int number = group_number(call);
  const auto printed = regex::print(pattern_of(call), flavour, {.groups = {number}, .every_match = every_match});
  return as.as(call.type(), call[0], printed.text, printed.groups[number]);
}

Expr engine_regex::replacement(const Expr& call, const regex::Flavour& flavour) {
  const auto pattern = pattern_of(call);
  if (call[2].text() == nullptr) regex::refuse(flavour, "a replacement that is no constant");
  const bool every_match = call.is(prim::regex_replace);
  const auto printed = regex::print(pattern, regex::read_replacement(*call[2].text(), pattern), flavour, every_match);
  return (every_match ? replace_every : replace_first)(call[0], printed.pattern, printed.replacement);
}

namespace common {
namespace {

Expr group_or_null(const Expr& call) {
  const auto group = pattern_of(call).groups()[group_number(call)];
  const auto text = prim::regex_group.of(call.args());
  if (!group.can_be_empty) return prim::null_if(text, "");
  if (!group.optional) return only_if(prim::regex_find(call[0], call[1]), text);
  return prim::element_at(regex_groups(call[0], call[1], call[2]), 1);
}

Expr pieces(const Expr& call) { return regex_groups(call[0], "(?s:.*?)" + pattern_of(call).enclosed(), 0); }

// The text up to the end of the match is found first, and the match is then cut from its end.
Expr replace_one(const Expr& call) {
  const auto pattern = pattern_of(call);
  const auto& text = call[0];
  const auto& number = call[3];
  const bool is_first = same(number, 1);
  if (!is_first && pattern.root().shortest == 0) {
    fail(Code::unsupported, {}, "the matches of a regex that can match empty text cannot be counted",
         "make it match at least one character, as with + for *");
  }
  const auto group = [&](int which) {
    return is_first ? prim::regex_group(text, call[1], which)
                    : prim::element_at(regex_groups(text, call[1], which), number);
  };
  const auto match = group(0);
  const auto end = prim::length(
      is_first ? prim::regex_group(text, "^(?s:.*?)" + pattern.enclosed(), 0)
               : prim::array_join(
                     prim::slice(prim::regex_pieces.as(Type::array(Kind::string), text, call[1]), 1, number), ""));
  Exprs parts{prim::substring(text, 1, end - prim::length(match))};
  for (const auto& piece : regex::read_replacement(*call[2].text(), pattern)) {
    const auto* literal = std::get_if<std::string>(&piece);
    parts.push_back(literal != nullptr ? *literal : coalesce({group(std::get<int>(piece)), ""}));
  }
  parts.push_back(prim::substring(text, end + 1));
  return if_else(is_first ? prim::regex_find(text, call[1]) : is_not_null(match), concat(parts), text);
}

}  // namespace

Rules regex_rules() {
  return {
      {prim::regex_group_or_null, group_or_null},
      {prim::regex_pieces, pieces},
      {prim::regex_replace_one, replace_one},
  };
}

}  // namespace common
}  // namespace ppl2sql::dialect
