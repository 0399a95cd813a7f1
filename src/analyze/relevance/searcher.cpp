#include "analyze/relevance/searcher.h"

#include <algorithm>

#include "core/strings.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze::relevance {
namespace {

using Form = TextQuery::Form;

Expr at_least(std::int64_t least, const Exprs& conditions) {
  const auto count = std::ssize(conditions);
  if (least <= 0 || least > count) return least <= 0;
  if (least == 1) return one_of(conditions);
  if (least == count) return all_of(conditions);
  Exprs ones;
  for (const auto& condition : conditions) ones.push_back(if_else(condition, 1, 0));
  return Expr::call(prim::add, Kind::int32, std::move(ones)) >= least;
}

}  // namespace

Fields fields_named(const ast::Expr& name, const Scope& scope) {
  Fields fields;
  const auto add = [&](const ast::Expr& one) {
    if (const auto found = scope.try_resolve(one))
      fields.emplace_back(found->name, found->all.empty() ? found->value : found->all);
  };
  if (!has_wildcard(name.text)) {
    add(name);
    return fields;
  }
  for (const auto& field : scope.with_members("a search of all fields, or of a pattern of fields")) {
    if (match_wildcard(name.text, field.name)) add(name_of(field.name));
  }
  std::erase_if(fields, [](const SearchedField& field) { return field.type().is_nested(); });
  return fields;
}

Exprs& Searcher::Clauses::operator[](Occurs occurs) {
  return occurs == Occurs::should ? should : occurs == Occurs::must ? must : must_not;
}

Expr Searcher::Clauses::condition(std::int64_t least_should) const {
  if (must.empty() && !should.empty()) least_should = std::max<std::int64_t>(least_should, 1);
  return all_of(must) && at_least(least_should, should) && is_not_true(one_of(must_not));
}

Expr Searcher::match(const TextQuery& term, const Fields& fields) {
  Exprs matches;
  for (const auto& clauses : alternatives(term, fields, options_.has("fuzziness")))
    matches.push_back(clauses.size() == 0 ? Expr(options_.empty_matches_all) : with_quota(clauses));
  // Only the engine knows whether such a text has words.
  if (options_.empty_matches_all && !known_words(term.text) &&
      std::ranges::any_of(fields, [](const SearchedField& field) { return field.type().is(Kind::text); })) {
    matches.push_back(prim::array_size(Words(term.text).array()) == 0);
  }
  return any_of(matches);
}

Expr Searcher::query(const TextQuery& query, const std::optional<Fields>& listed) {
  const auto clauses = clauses_of(query, listed ? &*listed : nullptr);
  return clauses.size() == 0 ? Expr(false) : with_quota(clauses);
}

// One for each field; but with `cross_fields`, one for all the text fields.
std::vector<Searcher::Clauses> Searcher::alternatives(const TextQuery& term, const Fields& fields, bool is_fuzzy) {
  std::vector<Clauses> each;
  std::vector<Exprs> by_word;
  for (const auto& field : fields) {
    auto words = matcher_.match(field, term, is_fuzzy);
    if (options_.crosses_fields && field.type().is(Kind::text) && !words.empty()) {
      by_word.resize(words.size());
      for (std::size_t i = 0; i < words.size(); ++i) by_word[i].push_back(words[i]);
    } else {
      each.emplace_back()[options_.blank] = std::move(words);
    }
  }
  if (!by_word.empty()) each.emplace_back();
  for (const auto& word : by_word) each.back()[options_.blank].push_back(any_of(word));
  return each;
}

// A term without words gives no clauses, and is left out of its group.
Searcher::Clauses Searcher::clauses_of(const TextQuery& query, const Fields* fields) {
  if (!query.field.empty()) fields = query.field == "*" ? nullptr : &named(query.field);
  const bool is_lone_star = query.form == Form::range && query.bounds.empty() && fields == nullptr;
  if (query.form == Form::everything || is_lone_star) return {.must = {true}};
  if (query.form != Form::group) return clauses_of_term(query, fields != nullptr ? *fields : named("*"));
  Clauses group;
  for (const auto& clause : query.clauses) {
    auto inner = clauses_of(clause, fields);
    auto& into = group[clause.occurs];
    // The words of plain terms count one by one towards minimum_should_match.
    if (const auto& words = inner[clause.occurs]; clause.terms.size() > 1 && words.size() == inner.size()) {
      into.insert(into.end(), words.begin(), words.end());
    } else if (inner.size() > 0) {
      into.push_back(inner.condition());
    }
  }
  return group;
}

Searcher::Clauses Searcher::clauses_of_term(TextQuery term, const Fields& fields) {
  if (term.form == Form::words) term.form = options_.form;
  auto each = alternatives(term, fields, false);
  std::erase_if(each, [](const Clauses& clauses) { return clauses.size() == 0; });
  if (each.size() <= 1 && !fields.empty()) return each.empty() ? Clauses() : each.front();
  Exprs matches;
  for (const auto& clauses : each) matches.push_back(clauses.condition());
  return {.must = {any_of(matches)}};
}

// A lone clause is needed whatever minimum_should_match says.
Expr Searcher::with_quota(const Clauses& clauses) const {
  return clauses.condition(clauses.size() > 1 ? options_.least_of(clauses.should.size()) : 0);
}

const Fields& Searcher::named(const std::string& pattern) {
  const auto [entry, is_new] = named_.try_emplace(pattern);
  if (is_new) entry->second = fields_named(ast::dotted_name(pattern), scope_);
  return entry->second;
}

}  // namespace ppl2sql::analyze::relevance
