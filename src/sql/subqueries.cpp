#include "sql/subqueries.h"

#include <algorithm>

#include "core/error.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::sql {
namespace {

bool reads_outer(const Expr& expr) { return !expr.empty() && expr.has(trait::has_outer); }

// The conjuncts of its WHERE that read the outer row.
Exprs correlations(const Select& select) {
  auto parts = Exprs{all_of(select.where)};
  if (parts.front().is(prim::all)) parts = Exprs(parts.front().args());
  std::erase_if(parts, [](const Expr& part) { return !reads_outer(part); });
  return parts;
}

// The column that the condition ties to a value of the outer row, or empty.
Expr equated_column(const Expr& condition) {
  for (std::size_t side = 0; side < 2 && condition.is(prim::equal); ++side) {
    if (condition[side].is(Expr::Form::column) && !condition[1 - side].has(trait::has_column)) return condition[side];
  }
  return {};
}

// Whether the engine makes a join of one of its subqueries.
bool joins_subquery(const Expr& expr) {
  if (expr.is(Expr::Form::subquery)) return !expr.args().empty();
  return expr.is(prim::in_subquery) ||
         (expr.has(trait::has_subquery) && std::ranges::any_of(expr.args(), joins_subquery));
}

// Checks one subquery against what an engine can turn into a join.
class Correlation {
 public:
  Correlation(const Statement& statement, const Target& target, bool scalar)
      : statement_(statement), target_(target), scalar_(scalar) {}

  void check(const Select& result) const {
    if (!is_correlated(result)) return;
    check(result, false, false);
    if (scalar_ && !has_one_row(result)) fail_at(result, "gives a value without aggregating it", "end it with stats");
  }

 private:
  [[noreturn]] void fail_at(const Select& select, std::string_view what,
                            std::string hint = "write it as a join") const {
    fail(Code::unsupported, select.span,
         formatted("the {} dialect cannot run a correlated subquery that {}", target_.name, what), std::move(hint));
  }

  // Only a select that reads the outer row has no name.
  [[nodiscard]] bool is_correlated(const Source& source) const {
    return source.op == nullptr && statement_.selects[source.select].name.empty();
  }

  [[nodiscard]] bool is_correlated(const Select& select) const {
    return std::ranges::any_of(select.where, reads_outer) ||
           std::ranges::any_of(select.items, reads_outer, &Item::value) ||
           std::ranges::any_of(select.from, [&](const Source& from) {
             return is_correlated(from) || reads_outer(from.on) || reads_outer(from.array);
           });
  }

  void check(const Select& select, bool grouped, bool filtered) const {
    const auto has_window = [](const Item& item) { return !item.value.empty() && item.value.has(trait::window); };
    if (!select.branches.empty()) fail_at(select, "stacks rows");
    if (select.limit != nullptr) fail_at(select, "keeps some of its rows by position");
    if (std::ranges::any_of(select.items, has_window)) fail_at(select, "needs a window");
    if ((!scalar_ || select.grouped) && std::ranges::any_of(select.items, reads_outer, &Item::value))
      fail_at(select, "computes with the outer row outside where");

    const auto mixes = [](const Expr& part) { return part.has(trait::has_column) && joins_subquery(part); };
    if (std::ranges::any_of(correlations(select), mixes))
      fail_at(select, "tests the outer row and another subquery in one condition");

    filtered = filtered || !select.having.empty();
    if (filtered && select.grouped && select.group_by.empty() && target_.correlation == Target::Correlation::unfiltered)
      fail_at(select, "filters an aggregate of all its rows", "test its value outside the subquery");
    grouped = grouped || select.grouped;
    const auto survives_grouping = [](const Expr& part) {
      return !part.has(trait::has_column) || !equated_column(part).empty();
    };
    if (!scalar_ && select.grouped && select.group_by.empty()) fail_at(select, "tests an aggregate of all its rows");
    if (!scalar_ && grouped && !std::ranges::all_of(correlations(select), survives_grouping))
      fail_at(select, "groups rows that were not chosen by equality");

    bool correlated = false;
    for (const auto& source : select.from) {
      if (reads_outer(source.on) || reads_outer(source.array)) fail_at(select, "joins or expands by the outer row");
      const bool pads_right = source.join == plan::JoinKind::left || source.join == plan::JoinKind::full;
      const bool pads_left = source.join == plan::JoinKind::right || source.join == plan::JoinKind::full;
      if ((pads_left && correlated) || (pads_right && is_correlated(source)))
        fail_at(select, "reads the outer row on the optional side of a join");
      if (!is_correlated(source)) continue;
      correlated = true;
      check(statement_.selects[source.select], grouped, filtered || !select.where.empty());
    }
  }

  [[nodiscard]] bool has_one_row(const Select& select) const {
    if (select.limit != nullptr && select.limit->count == 1) return true;
    if (!select.grouped) {
      return select.from.size() == 1 && select.from.front().op == nullptr &&
             has_one_row(statement_.selects[select.from.front().select]);
    }
    const auto parts = correlations(select);
    return std::ranges::all_of(select.group_by, [&](const Expr& key) {
      return std::ranges::any_of(parts, [&](const Expr& part) {
        const auto column = equated_column(part);
        return !column.empty() && same(column, key);
      });
    });
  }

  const Statement& statement_;
  const Target& target_;
  bool scalar_;
};

void check(const Expr& expr, bool scalar, const Statement& statement, const Target& target) {
  if (!expr.has(trait::has_subquery | trait::has_outer)) return;
  if (expr.is(Expr::Form::lambda) && expr.has(trait::has_subquery))
    fail(Code::unsupported, {}, "a subquery cannot be run for each element of an array", "compute it with eval first");
  if (is_aggregate_call(expr) && reads_outer(expr) && !expr.has(trait::has_column))
    fail(Code::unsupported, {}, "an aggregate cannot read only the outer row", "copy the field with eval first");
  if (expr.is(Expr::Form::subquery) && target.correlation != Target::Correlation::any)
    Correlation(statement, target, scalar).check(statement.selects[statement.subqueries[expr.id()]]);
  const bool tests_rows = expr.is(prim::exists) || expr.is(prim::in_subquery);
  for (const auto& arg : expr.args()) check(arg, !tests_rows || &arg != &expr.args().back(), statement, target);
}

}  // namespace

void check_subqueries(const plan::Plan& plan, const Statement& statement, const Target& target) {
  for (const auto& node : plan.nodes) {
    located(node.span,
            [&] { for_each_expr(node.op, [&](const Expr& expr) { check(expr, true, statement, target); }); });
  }
}

}  // namespace ppl2sql::sql
