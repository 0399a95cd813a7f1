#include "dialect/common/regex.h"

#include "core/error.h"
#include "dialect/spark/rules.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"

namespace ppl2sql::dialect::spark_rules {
namespace {

/// Gives `''` for a group that took no part.
constexpr Primitive extract_all{"regex extraction", Returns::given, trait::total};
// A pattern or a replacement that comes from the data may be invalid.
constexpr Primitive computed_find{"regex search", Kind::boolean, trait::total | trait::raises};
constexpr Primitive computed_replace{"regex replacement", Kind::string, trait::total | trait::raises};

// After the match, a reference to an empty group matches, and one to an unused group fails.
Expr ambiguous_group(const Expr& call) {
  const auto probe = formatted(R"(^(?>(?s:.*?){})\{})", pattern_of(call).enclosed(), group_number(call));
  return coalesce(
      {prim::null_if(prim::regex_group.of(call.args()), ""), only_if(prim::regex_find(call[0], probe), "")});
}

Expr groups(const Expr& call) {
  const auto group = pattern_of(call).groups()[group_number(call)];
  if (group.optional && group.can_be_empty) {
    fail(Code::unsupported, {}, "over several matches, the spark dialect cannot tell an empty group from an unused one",
         "make the group match at least one character, or take part in every match");
  }
  const auto texts = Expr::call(extract_all, call.type(), call.args());
  return group.optional ? transform(texts, [](const Expr& text) { return prim::null_if(text, ""); }) : texts;
}

// Without `\G`, the search that fails would start again at every character.
Expr pieces(const Expr& call) { return regex_groups(call[0], R"(\G(?s:.*?))" + pattern_of(call).enclosed(), 0); }

// The match takes in the rest of the text, which leaves nothing for a second.
Expr replace_first(const Expr& call) {
  const auto pattern = pattern_of(call);
  if (!same(call[3], 1) || pattern.root().shortest == 0) return {};
  return prim::regex_replace(call[0], pattern.enclosed() + "((?s:.*))",
                             formatted("{}${}", *call[2].text(), pattern.group_count() + 1));
}

bool is_computed(const Expr& call) { return !call[1].is_literal() || !call.args().back().is_literal(); }

}  // namespace

Rules regex() {
  return {
      {prim::regex_find, [](const Expr& call) { return computed_find.of(call.args()); }, is_computed},
      {prim::regex_replace, [](const Expr& call) { return computed_replace.of(call.args()); }, is_computed},
      {computed_find, "{0} RLIKE {1}"},
      {computed_replace, "regexp_replace({0}, {1:regex}, {2})"},

      {prim::regex_find, "{0} RLIKE {1:regex}"},
      {prim::regex_group, "regexp_extract({0}, {1:regex}, {2})"},
      {prim::regex_group_or_null, ambiguous_group, has_ambiguous_group},
      {prim::regex_groups, groups},
      {extract_all, "regexp_extract_all({0}, {1:regex}, {2})"},
      {prim::regex_pieces, pieces},
      {prim::regex_replace, "regexp_replace({0}, {1:regex}, {2})"},
      {prim::regex_replace_one, replace_first},
  };
}

}  // namespace ppl2sql::dialect::spark_rules
