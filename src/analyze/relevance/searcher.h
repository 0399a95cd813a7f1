#pragma once

#include <map>

#include "analyze/relevance/field_match.h"
#include "analyze/scope.h"

namespace ppl2sql::analyze::relevance {

using Fields = std::vector<SearchedField>;

/// The fields that a name or a pattern stands for. An unknown name stands for none.
Fields fields_named(const ast::Expr& name, const Scope& scope);

/// Turns a query over several fields into a condition, in which null stands for false.
class Searcher {
 public:
  Searcher(const MatchOptions& options, bool lenient, const Scope& scope, const Context& context)
      : options_(options), scope_(scope), matcher_(options, lenient, context) {}

  /// As `multi_match`: whether one term holds for some field.
  Expr match(const TextQuery& term, const Fields& fields);
  /// As the query strings do. With no list, all fields are searched.
  Expr query(const TextQuery& query, const std::optional<Fields>& listed);

 private:
  struct Clauses {
    Exprs should;
    Exprs must;
    Exprs must_not;

    Exprs& operator[](Occurs occurs);
    [[nodiscard]] std::size_t size() const { return should.size() + must.size() + must_not.size(); }
    /// With no `must`, one `should` is needed in any case.
    [[nodiscard]] Expr condition(std::int64_t least_should = 0) const;
  };

  std::vector<Clauses> alternatives(const TextQuery& term, const Fields& fields, bool is_fuzzy);
  /// Null stands for all fields.
  Clauses clauses_of(const TextQuery& query, const Fields* fields);
  Clauses clauses_of_term(TextQuery term, const Fields& fields);
  [[nodiscard]] Expr with_quota(const Clauses& clauses) const;
  const Fields& named(const std::string& pattern);

  const MatchOptions& options_;
  const Scope& scope_;
  FieldMatcher matcher_;
  std::map<std::string, Fields> named_;
};

}  // namespace ppl2sql::analyze::relevance
