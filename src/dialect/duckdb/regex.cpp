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

using engine_regex::extraction;
using regex::re2;

// DuckDB finds an empty match twice if it had to skip text to reach it.
Expr groups(const Expr& call) {
  const auto pattern = pattern_of(call);
  const auto& root = pattern.root();
  if (root.shortest == 0 && !root.never_fails && !root.anchored)
    regex::refuse(re2, "several matches that are empty only in some places",
                  "make the regex match at least one character");
  return extraction(call, engine_regex::groups, re2, !root.anchored);
}

Expr first_of_groups(const Expr& call) {
  return prim::element_at(extraction(call.with_type(Type::array(Kind::string)), engine_regex::groups, re2, false), 1);
}

Expr replace(const Expr& call) { return engine_regex::replacement(call, re2); }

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
  return if_else(is_valid, engine_regex::replace_every(call[0], printed.pattern, prim::array_join(pieces, "")),
                 only_if(is_not_null(call[2]) && !prim::regex_find(call[0], call[1]), call[0]));
}

}  // namespace

Rules regex() {
  return {
      {prim::regex_find, "regexp_matches({0}, {1:regex})"},
      {prim::regex_group, [](const Expr& call) { return extraction(call, engine_regex::group, re2, false); }},
      {prim::regex_group_or_null, first_of_groups, has_ambiguous_group},
      {prim::regex_groups, groups},
      {prim::regex_replace, replace_with_computed, [](const Expr& call) { return call[2].text() == nullptr; }},
      {prim::regex_replace, replace},
      {prim::regex_replace_one, replace, [](const Expr& call) { return same(call[3], 1); }},

      {engine_regex::group, "regexp_extract({0}, {1}, {2})"},
      {engine_regex::groups, "regexp_extract_all({0}, {1}, {2})"},
      {engine_regex::replace_first, "regexp_replace({0}, {1}, {2})"},
      {engine_regex::replace_every, "regexp_replace({0}, {1}, {2}, 'g')"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
