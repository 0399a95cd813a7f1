#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "plan/expr.h"
#include "ppl2sql/diagnostic.h"

// Relational operators over column ids. An operator passes on every column of its inputs, except for Aggregate,
// Union and Output; what nothing reads is pruned.
namespace ppl2sql::plan {

using NodeId = std::uint32_t;

struct Definition {
  ColumnId id = 0;
  Expr value;
};

/// The plan's name for each of its columns is the one in the table.
struct Scan {
  std::vector<std::string> table;
  std::vector<ColumnId> columns;
  /// Stands for all the columns of an open table, listed or not.
  std::optional<ColumnId> star;
  /// Whether the name comes straight from the query, with no catalog to vouch for it.
  bool unvouched = false;
};

/// One or more rows of literals.
struct Values {
  std::vector<ColumnId> columns;
  std::vector<Exprs> rows;
};

struct Filter {
  Expr condition;
};

/// Adds columns, each computed from the input alone. Window functions may be among them.
struct Project {
  std::vector<Definition> columns;
};

/// A measure is any expression of aggregates and constants.
struct Aggregate {
  std::vector<Definition> keys;
  std::vector<Definition> measures;
  /// Whether all its readers are known to see `first_by` and its kin pick the same rows.
  bool settled = false;
};

struct Limit {
  /// Sort keys over plain columns.
  Exprs order;
  std::optional<std::int64_t> count;
  std::int64_t offset = 0;
  /// Whether the order leaves no ties.
  bool total = false;
};

enum class JoinKind : std::uint8_t { inner, left, right, full };

/// The two inputs define different columns.
struct Join {
  JoinKind kind = JoinKind::inner;
  Expr condition;
};

/// UNION ALL. `branches[i][c]` is the plain column of input i that becomes `columns[c]`.
struct Union {
  std::vector<ColumnId> columns;
  std::vector<Exprs> branches;
};

/// A row for each element of an array; none for an empty or null one.
struct Unnest {
  Expr array;
  ColumnId element = 0;
  /// Rises by one with each element. Where it starts is the dialect's choice.
  std::optional<ColumnId> position;
};

/// The result of the query or of a subquery.
struct Output {
  std::vector<std::string> names;
  /// Plain columns. One may be a Scan's star.
  Exprs columns;
  /// Columns to leave out of that star.
  Exprs dropped;
  /// Sort keys over plain columns.
  Exprs order;
};

using Operator = std::variant<Scan, Values, Filter, Project, Aggregate, Limit, Join, Union, Unnest, Output>;

struct Node {
  Operator op;
  std::vector<NodeId> inputs;
  /// A word for what it does, from which the name of a CTE is made.
  std::string_view label;
  /// The command that it comes from.
  Span span;
};

struct Column {
  /// The name that it would like in SQL.
  std::string name;
  /// Whether the name is ours rather than the user's.
  bool internal = false;
};

struct Plan {
  /// Each node comes after its inputs and its subqueries, so passes are loops. The last is the query's Output.
  std::vector<Node> nodes;
  std::vector<Column> columns;
  /// The Output of each subquery.
  std::vector<NodeId> subqueries;

  NodeId add(Node node);
  ColumnId add_column(std::string name, bool internal = false);
};

/// Calls `visit` with each expression of an operator, which it may replace.
void for_each_expr(Operator& op, const std::function<void(Expr&)>& visit);
void for_each_expr(const Operator& op, const std::function<void(const Expr&)>& visit);

/// Builds the nodes anew, in order. `emit` gets each old node, its inputs renumbered, adds what it likes to the plan
/// and returns the node that stands for the old one.
void rebuild(Plan& plan, const std::function<NodeId(Node node, NodeId old_id)>& emit);

/// How many operators read each node.
std::vector<int> count_consumers(const Plan& plan);

/// The columns that a node gives.
std::vector<ColumnId> columns_of(const Plan& plan, NodeId node);

/// A line for each operator.
std::string to_text(const Plan& plan);

}  // namespace ppl2sql::plan
