#pragma once

#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "regex/flavour.h"
#include "regex/pattern.h"
#include "sql/target.h"

namespace ppl2sql::dialect {

/// Refuses one that the engine would compute, since it cannot be put in another flavour.
regex::Pattern constant_pattern(const Expr& pattern);
inline regex::Pattern pattern_of(const Expr& call) { return constant_pattern(call[1]); }
inline int group_number(const Expr& call) { return static_cast<int>(*call[2].integer()); }

/// Whether `''` may mean either that the group matched that, or that it took no part in a match.
inline bool has_ambiguous_group(const Expr& call) {
  const auto group = pattern_of(call).groups()[group_number(call)];
  return group.can_be_empty && group.optional;
}

// The engine's own functions, which take patterns and replacements in its flavour.
namespace engine_regex {

/// (text, pattern, group number): as `regex_group_or_null`, if the engine can tell.
inline constexpr Primitive group{"regex extraction", Kind::string};
inline constexpr Primitive groups{"regex extraction", Returns::given, trait::total};
// (text, pattern, replacement).
inline constexpr Primitive replace_first{"regex replacement", Kind::string, trait::total};
inline constexpr Primitive replace_every{"regex replacement", Kind::string, trait::total};

/// An extraction as a call of `as`.
Expr extraction(const Expr& call, const Primitive& as, const regex::Flavour& flavour, bool every_match);
/// A `regex_replace`, or a `regex_replace_one` of the first match, whose replacement must be a constant.
Expr replacement(const Expr& call, const regex::Flavour& flavour);

/// For `Target::regex`.
template <const regex::Flavour& flavour>
Expr search_pattern(const Expr& java) {
  return java.is_null_literal() ? java : regex::print(constant_pattern(java), flavour).text;
}

/// For an engine with lookaround, whose `group` is null where there is no match or the group took no part.
template <const regex::Flavour& flavour>
sql::Rules rules() {
  return {
      {prim::regex_group_or_null, [](const Expr& call) { return extraction(call, group, flavour, false); }},
      {prim::regex_group,
       [](const Expr& call) {
         return only_if(is_not_null(call[0]), coalesce({prim::regex_group_or_null.of(call.args()), ""}));
       }},
      {prim::regex_groups, [](const Expr& call) { return extraction(call, groups, flavour, true); }},
      {prim::regex_replace, [](const Expr& call) { return replacement(call, flavour); }},
  };
}

}  // namespace engine_regex
}  // namespace ppl2sql::dialect
