#pragma once

#include <set>

#include "plan/plan.h"
#include "ppl2sql/ppl2sql.h"
#include "syntax/ast.h"

namespace ppl2sql::analyze {

/// Inclusive bounds on the time of events. Either may be empty.
struct TimeRange {
  Expr earliest;
  Expr latest;
  /// The upper bound of the first `where` that has one. Only `timewrap` goes by it.
  Expr where_end;

  [[nodiscard]] bool empty() const { return earliest.empty() && latest.empty(); }
  [[nodiscard]] bool complete() const { return !earliest.empty() && !latest.empty(); }
};

struct OuterRow;

/// What all the commands of one query share.
struct Context {
  std::string_view query;
  /// Null if there is no schema.
  const Catalog* catalog = nullptr;
  const Options& options;
  /// Whether the engine computes rows once for all their readers. It chooses between plans that give the same answer.
  bool shares_rows = false;

  plan::Plan plan;
  std::vector<Diagnostic> warnings;
  std::set<std::string> tables;
  /// The start of the query, by the engine's clock unless the caller pins it.
  Expr now;
  /// For searches that set no range of their own.
  TimeRange default_range;
  /// Inside a subquery that may be correlated, the row that it is evaluated for.
  OuterRow* outer_row = nullptr;
  /// How much of the query `foreach` and `reduce` have read more than once.
  std::size_t repeated_bytes = 0;

  /// The command being analyzed, and the word that its operators are labelled with.
  Span span;
  std::string_view label;

  [[nodiscard]] std::string_view text_of(Span place) const {
    return query.substr(place.begin, place.end - place.begin);
  }

  plan::NodeId add(plan::Operator op, std::vector<plan::NodeId> inputs = {}) {
    return plan.add({std::move(op), std::move(inputs), label, span});
  }
};

}  // namespace ppl2sql::analyze
