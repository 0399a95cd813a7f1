#pragma once

#include "analyze/context.h"
#include "analyze/scope.h"
#include "plan/primitives/window.h"

namespace ppl2sql::analyze {

/// The current order of a relation's rows. SQL forgets it at every step, so it is carried along until it is needed.
struct Order {
  /// Sort keys over plain columns. None means that no order is known.
  Exprs keys;
  /// Whether no two rows tie.
  bool total = false;
  /// Whether a sort made it, so that `reverse` flips it.
  bool sorted = false;
  /// Whether it only keeps unordered branches apart, which is not worth sorting the result for.
  bool weak = false;
  /// Whether it was taken up for want of one, so that measures built before then know nothing of it.
  bool assumed = false;
  /// If not 0, the first key numbers the branches of a union from 1 to this.
  int parts = 0;
  /// While there are no keys, sort keys that settle the ties of any that come: an array's elements keep their order.
  Exprs ties;
};

/// The columns that make a chart. They hold for as long as the scope has these values.
struct Chart {
  Expr x;
  Expr series;
  Exprs values;
};

/// The rows so far, with their names and their order. Each method adds operators to the plan; a copy is a second
/// reader of the same rows.
class Relation {
 public:
  /// What the first command gets: no rows and no columns.
  explicit Relation(Context& context) : context_(&context) {}
  Relation(Context& context, plan::NodeId node) : context_(&context), node_(node) {}
  /// One or more rows of literals, in order.
  static Relation values(Context& context, const std::vector<Member>& columns, std::vector<Exprs> rows);

  [[nodiscard]] bool started() const { return node_.has_value(); }
  [[nodiscard]] plan::NodeId node() const { return node_.value(); }
  [[nodiscard]] Context& context() const { return *context_; }

  void filter(const Expr& condition);

  /// A column with the value, or the value itself if it is a column or a literal. The scope does not change.
  Expr compute(std::string_view name, const Expr& value);
  /// The same for several at once, which share what they have in common. Replaces the values.
  void compute(std::vector<Named>& values);
  /// As `compute`, for a column that the user does not see.
  Expr helper(std::string_view name, const Expr& value);
  /// A plain column, even for a literal.
  Expr pin(std::string_view name, const Expr& value, bool internal = false);
  /// Computes a value, and gives it the name, as `eval` does.
  void set(const std::string& name, const Expr& value) { scope.set(name, compute(name, value)); }

  /// Puts these sort keys, over any expressions, in front of the current ones.
  void sort(const Exprs& keys);
  /// In the current order, if there is one.
  void limit(std::optional<std::int64_t> count, std::int64_t offset = 0);

  /// The sort keys, for a command that cannot do without. With none known, takes the time or scan order, and warns.
  const Exprs& require_order();
  /// The same, numbering the rows first if they may tie, so that all that follows settles ties alike.
  const Exprs& require_total_order();
  /// Each row's number within its partition, from 1, in the current order.
  Expr row_number(const Exprs& partition = {});
  /// Values whose ascending order, nulls first, is the current order. For `first_by` and its kin.
  Exprs ascending_order();

  /// One row for each group, ascending by the keys; a key or a measure with no name is not the user's. The scope
  /// becomes empty. Replaces the values of the keys and the measures with their new columns.
  void aggregate(std::vector<Named>& keys, std::vector<Named>& measures);

  /// Joins on a condition over both relations' values. The order becomes this one's, then the other's. Neither scope
  /// gains fields, but the values in both become right for the result, on which `right` must not be used otherwise.
  void join(Relation& right, plan::JoinKind kind, const Expr& condition);

  /// A row for each element, in order; none for an empty or null array. Returns the element.
  Expr unnest(std::string_view name, const Expr& array);

  /// Ends the pipeline with these columns, and returns its Output.
  plan::NodeId output(const std::vector<Field>& fields, bool ordered);

  Scope scope;
  Order order;
  /// Whether it is known to have at most one row, which is ordered without keys.
  bool single_row = false;
  /// That of the search that it comes from.
  TimeRange time_range;
  std::optional<Chart> chart;
  /// The command that reads its main table again, without the search expression.
  std::shared_ptr<const ast::Command> source;

 private:
  void add(plan::Operator op) { node_ = context_->add(std::move(op), {node()}); }
  Expr define(std::vector<plan::Definition>& definitions, std::string_view name, const Expr& value, bool internal);
  void admit_null_rows();

  Context* context_;
  std::optional<plan::NodeId> node_;
};

/// What orders a value as PPL does: itself, or an address's key. Empty for a map, which has no order.
Expr sort_value(const Expr& value);

}  // namespace ppl2sql::analyze
