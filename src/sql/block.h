#pragma once

#include <vector>

#include "plan/plan.h"
#include "sql/names.h"
#include "sql/select.h"
#include "sql/target.h"

namespace ppl2sql::sql {

/// A SELECT that can still take operators. Its list of items is left open until it is closed.
struct Block {
  Select select;
  /// The columns that it computes. Once it is grouped, it has no others.
  std::vector<ColumnId> computed;
  bool windowed = false;
  /// What its CTE is named after.
  std::string_view table;
  std::string_view label;

  [[nodiscard]] bool limited() const { return select.limit != nullptr; }
  /// Whether it only joins, filters and computes, so that those may still be done in any order.
  [[nodiscard]] bool row_by_row() const { return !select.grouped && !windowed && !limited(); }
  [[nodiscard]] bool bare() const {
    return row_by_row() && select.from.size() == 1 && select.where.empty() && computed.empty();
  }
};

/// Closes blocks into the selects of a statement: it decides what each lists, and chooses all names.
class Blocks {
 public:
  Blocks(const plan::Plan& plan, const Target& target, Statement& statement);

  /// Columns that only operators before this one read are no longer passed on.
  void advance_to(plan::NodeId node) { current_ = node; }

  void define(Block& block, ColumnId id, Expr value);
  /// Empty for a column that no open block computes.
  [[nodiscard]] const Expr& definition(ColumnId id) const { return definitions_[id]; }
  /// Forgets what the block computes.
  void undefine(Block& block);
  /// The expression over the block's sources.
  [[nodiscard]] Expr inlined(const Expr& expr) const;
  /// Counts a read of the column by the current operator.
  void keep(ColumnId id) {
    ++reads_[id];
    last_read_[id] = std::max(last_read_[id], current_);
  }
  [[nodiscard]] int reads(ColumnId id) const { return reads_[id]; }
  /// Whether a column's definition may be written out at each of its uses.
  [[nodiscard]] static bool is_cheap(const Expr& definition);

  /// A source that is a table, rows of literals or an array.
  Source source(const plan::Operator& op, const std::vector<ColumnId>& columns, const Block* beside = nullptr);
  /// Makes the block a CTE, and replaces it by one that reads that.
  void close(Block& block);
  /// Leaves the block fit for several readers.
  void share(Block& block);
  /// As `close`, for a UNION ALL of finished branches.
  Block stack(std::vector<Select> branches, const std::vector<ColumnId>& columns, const Block& like);
  /// The block with exactly these columns, which have no names yet.
  Select finish(Block block, const Exprs& columns);
  /// The block as the result of the query or of a subquery.
  Select finish(Block block, const plan::Output& output);

 private:
  [[nodiscard]] bool live(ColumnId id) const { return last_read_[id] >= current_ && reads_[id] > 0; }
  [[nodiscard]] Names fresh_names() const { return {statement_.names, target_.longest_name}; }
  std::string_view wanted_name(ColumnId id);
  void count_reads(const Expr& expr, plan::NodeId reader);
  void list_passed_columns(Select& select, Source& result, Names& names) const;
  void inline_order(Select& select) const;
  void expand_star(Select& select, const plan::Output& output) const;
  void add_doublings(Select& select, int count) const;
  Block publish(Select select, Source result, const Block& like);

  const plan::Plan& plan_;
  const Target& target_;
  Statement& statement_;
  Exprs definitions_;
  std::vector<int> reads_;
  std::vector<plan::NodeId> last_read_;
  plan::NodeId current_ = 0;
  Names cte_names_;
  /// The columns that the star of an open table stands for.
  std::vector<bool> in_star_;
  bool has_star_ = false;
};

}  // namespace ppl2sql::sql
