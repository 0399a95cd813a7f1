#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "plan/plan.h"

// A statement with everything decided but its layout. Expressions read the columns of their SELECT's sources.
namespace ppl2sql::sql {

struct NamedColumn {
  ColumnId id = 0;
  std::string_view name;
};

struct Source {
  /// The operator that makes it: a Scan, Values or Unnest. Null for another SELECT.
  const plan::Operator* op = nullptr;
  std::size_t select = 0;
  /// For an Unnest.
  Expr array;
  std::vector<NamedColumn> columns;
  /// The star of an open table, if the source has columns besides those listed.
  std::optional<ColumnId> star;
  /// How any source but the first is joined on.
  plan::JoinKind join = plan::JoinKind::inner;
  Expr on;
};

struct Item {
  enum class Form : std::uint8_t { value, star, elements, positions };

  Form form = Form::value;
  ColumnId id = 0;
  Expr value;
  std::string_view name;
};

struct Select {
  std::vector<Item> items;
  /// What the star of the first source leaves out.
  std::vector<std::string_view> except;
  std::vector<Source> from;
  Exprs where;
  bool grouped = false;
  Exprs group_by;
  Exprs having;
  /// Sort keys. One over a column that is among the items means that item.
  Exprs order_by;
  const plan::Limit* limit = nullptr;

  /// If there are any, it is their UNION ALL and has nothing else.
  std::vector<Select> branches;

  /// As a CTE; empty for one that reads an outer row, and so is printed where it is used.
  std::string_view name;
  bool materialized = false;
  /// The most grouped or shared selects on a chain that ends here and has no materialized one.
  int doublings = 0;
  /// The command that it ends with.
  Span span;
};

struct Statement {
  /// Each comes after those that it reads. The last is the query's own.
  std::vector<Select> selects;
  /// The select of each of the plan's subqueries.
  std::vector<std::size_t> subqueries;
  std::size_t column_count = 0;
  /// Beginnings of names that no table or column has.
  std::string lambda_prefix;
  std::string alias_prefix;
  /// Holds the names that the plan does not.
  std::deque<std::string> names;
};

}  // namespace ppl2sql::sql
