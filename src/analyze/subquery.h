#pragma once

#include "analyze/expression.h"
#include "analyze/relation.h"

namespace ppl2sql::analyze {

/// The row that a subquery is evaluated for.
struct OuterRow {
  const Scope* scope = nullptr;
  /// Those that the subquery reads.
  Exprs columns;

  /// What the name means in this row, as the subquery sees it.
  std::optional<Resolved> resolve(const ast::Expr& name);
  /// A column of this row, as the subquery sees it.
  Expr capture(const Expr& column);
  /// The same for each column of a value.
  Expr capture_all(const Expr& value);
};

/// Rows that an expression asks about.
class Subquery {
 public:
  /// Analyzes the pipeline, which may read the names of `outer` unless that is null.
  Subquery(const ast::Pipeline& pipeline, const Scope* outer, Context& context);
  Subquery(Relation rows, OuterRow outer) : outer_(std::move(outer)), rows_(std::move(rows)) {}

  /// The one value; null if there is no row.
  Expr scalar();
  Expr exists();
  /// SQL's IN, or something simpler that has the outcome that `truth` asks for in the same rows.
  Expr contains(const Exprs& operands, Expressions::Truth truth);

 private:
  [[nodiscard]] Exprs columns(std::size_t expected) const;
  /// Whether only computed columns, and filters if allowed, follow an aggregate with no keys.
  [[nodiscard]] bool is_summary(bool may_filter) const;
  Expr select(const Expr& value);
  Expr has_match(const Exprs& operands, const Exprs& values, bool surely);

  OuterRow outer_;
  Relation rows_;
};

}  // namespace ppl2sql::analyze
