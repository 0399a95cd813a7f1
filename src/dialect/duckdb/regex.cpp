#include "dialect/common/regex.h"

#include "core/format.h"
#include "dialect/duckdb/rules.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"
#include "regex/replacement.h"

namespace ppl2sql::dialect::duckdb_rules {
namespace {

using regex::re2;

// These take RE2's patterns and replacements.
constexpr Primitive extract{"regex extraction", Kind::string, trait::total};
constexpr Primitive extract_all{"regex extraction", Returns::given, trait::total};
constexpr Primitive replace_first{"regex replacement", Kind::string, trait::total};
constexpr Primitive replace_every{"regex replacement", Kind::string, trait::total};

Expr extraction(const Expr& call, const Primitive& as, bool every_match) {
  const int number = group_number(call);
  const auto printed = regex::print(pattern_of(call), re2, {.groups = {number}, .every_match = every_match});
  return as.as(call.type(), call[0], printed.text, printed.groups[number]);
}

// DuckDB finds an empty match twice if it had to skip text to reach it.
Expr groups(const Expr& call) {
  const auto pattern = pattern_of(call);
  const auto& root = pattern.root();
  if (root.shortest == 0 && !root.never_fails && !root.anchored)
    regex::refuse(re2, "several matches that are empty only in some places",
                  "make the regex match at least one character");
  return extraction(call, extract_all, !root.anchored);
}

Expr first_of_groups(const Expr& call) {
  return prim::element_at(extraction(call.with_type(Type::array(Kind::string)), extract_all, false), 1);
}

Expr replace(const Expr& call) {
  const auto pattern = pattern_of(call);
  const bool every_match = call.is(prim::regex_replace);
  const auto printed = regex::print(pattern, regex::read_replacement(*call[2].text(), pattern), re2, every_match);
  return (every_match ? replace_every : replace_first)(call[0], printed.pattern, printed.replacement);
}

// The engine turns each row's replacement into RE2's, piece by piece. One that Java rejects gives null.
Expr replace_with_computed(const Expr& call) {
  const auto pattern = pattern_of(call);
  regex::Replacement anything{"text"};
  std::string references = formatted("[0-{}]", pattern.group_count());
  for (int number = 0; number <= pattern.group_count(); ++number) {
    anything.emplace_back(number);
    if (const auto& name = pattern.groups()[number].name; !name.empty()) references += formatted(R"(|\{{{}\}})", name);
  }
  const auto printed = regex::print(pattern, anything, re2, true);
  if (printed.adds_groups)
    regex::refuse(re2, "$ or a lookaround with a replacement that is no constant", R"(\z is the end of the text)");

  const auto piece = formatted(R"([^\\$]+|\\(?s:.)|\$(?:{}))", references);
  const auto pieces = transform(regex_groups(call[2], piece, 0), [&](const Expr& each) {
    std::vector<Branch> branches{{each == R"(\\)", each}};
    for (int number = 1; number <= pattern.group_count(); ++number) {
      if (const auto& name = pattern.groups()[number].name; !name.empty())
        branches.push_back({each == "${" + name + "}", formatted("\\{}", number)});
    }
    branches.push_back({prim::like(each, "$%"), prim::replace(each, "$", "\\")});
    return choose(branches, prim::replace(each, "\\", ""));
  });
  const auto is_valid = prim::regex_find(call[2], formatted(R"(^(?:{})*\z)", piece));
  return if_else(is_valid, replace_every(call[0], printed.pattern, prim::array_join(pieces, "")),
                 only_if(is_not_null(call[2]) && !prim::regex_find(call[0], call[1]), call[0]));
}

}  // namespace

Rules regex() {
  return {
      {prim::regex_find, "regexp_matches({0}, {1:regex})"},
      {prim::regex_group, [](const Expr& call) { return extraction(call, extract, false); }},
      {prim::regex_group_or_null, first_of_groups, has_ambiguous_group},
      {prim::regex_groups, groups},
      {prim::regex_replace, replace_with_computed, [](const Expr& call) { return call[2].text() == nullptr; }},
      {prim::regex_replace, replace},
      {prim::regex_replace_one, replace, [](const Expr& call) { return same(call[3], 1); }},
      {prim::transliterate, "translate({0}, {1}, {2})"},

      {extract, "regexp_extract({0}, {1}, {2})"},
      {extract_all, "regexp_extract_all({0}, {1}, {2})"},
      {replace_first, "regexp_replace({0}, {1}, {2})"},
      {replace_every, "regexp_replace({0}, {1}, {2}, 'g')"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
