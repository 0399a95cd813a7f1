#pragma once

#include "analyze/relation.h"

// Aggregates that keep the rows.
namespace ppl2sql::analyze {

/// Gives each row the measures of its group, in which null keys are equal, and replaces them with their columns.
/// `derive` may compute further columns from those, which then costs once for each group if it can.
void summarize(Relation& rows, const Exprs& keys, std::vector<Named>& measures,
               const std::function<void(Relation& groups)>& derive = {});

/// Keeps the first row of each group with no null key, by finding each group's least sort key, which spares a sort.
/// Does nothing and returns false unless one number orders the rows, and reading them twice is safe and cheap.
bool keep_first_by_key(Relation& rows, const Exprs& keys);

/// For each row, the rows of its partition that lead up to it.
struct Trail {
  Exprs partition;
  /// Sort keys with no ties.
  Exprs order;
  /// How many positions it covers; 0 for all.
  std::int64_t length = 0;
  bool has_current = true;
  /// If not empty, positions are these row numbers, so that other partitions' rows use them up too.
  Expr position;

  /// The first and the last position, as offsets from the row's own.
  [[nodiscard]] std::optional<std::int64_t> first() const;
  [[nodiscard]] std::int64_t last() const { return has_current ? 0 : -1; }
  [[nodiscard]] Window between(std::optional<std::int64_t> from, std::int64_t to) const;
  [[nodiscard]] Window window() const { return between(first(), last()); }
};

/// Any measure over each row's trail. May add columns to the rows.
Expr over_trail(const Expr& measure, const Trail& trail, Relation& rows);

}  // namespace ppl2sql::analyze
