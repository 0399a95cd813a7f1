#include "analyze/subquery.h"

#include <algorithm>
#include <utility>

#include "analyze/commands/command.h"
#include "analyze/compare.h"
#include "core/error.h"
#include "plan/primitives/logic.h"
#include "plan/walk.h"

namespace ppl2sql::analyze {
namespace {

using Truth = Expressions::Truth;

// Whether it gives a row exactly when its input has one.
bool keeps_emptiness(const plan::Operator& op) {
  if (const auto* limit = std::get_if<plan::Limit>(&op)) return limit->offset == 0 && limit->count != 0;
  if (const auto* aggregate = std::get_if<plan::Aggregate>(&op)) return !aggregate->keys.empty();
  return std::holds_alternative<plan::Project>(op);
}

// Both, converted as `=` would convert them.
std::pair<Expr, Expr> comparable(const Expr& operand, const Expr& value, const Context& context) {
  if (operand.is_null_literal()) return {Expr::null(value.type()), value};
  if (value.is_null_literal()) return {operand, Expr::null(operand.type())};
  const auto place = Expr::parameter(operand.type());
  const auto equality = compare(prim::equal, place, value, context);
  if (!equality.is(prim::equal))
    fail(Code::unsupported, {}, "in cannot compare an array with a subquery's values", "expand it first");
  return {
      rewrite(equality[0], [&](const Expr& node) { return node.identity() == place.identity() ? operand : Expr(); }),
      equality[1]};
}

}  // namespace

std::optional<Resolved> OuterRow::resolve(const ast::Expr& name) {
  auto found = scope->try_resolve(name);
  // A computed field has no alias, yet it must be possible to tell it from an inner one of the same name.
  if (!found && !name.dots.empty()) found = scope->try_resolve(name_of(name.text.substr(name.dots.front() + 1)), true);
  if (!found) return found;
  found->value = capture_all(found->value);
  if (!found->all.empty()) found->all = capture_all(found->all);
  return found;
}

Expr OuterRow::capture(const Expr& column) {
  if (std::ranges::count(columns, column.id(), &Expr::id) == 0) columns.push_back(column);
  return Expr::outer(column);
}

Expr OuterRow::capture_all(const Expr& value) {
  return rewrite(value, [&](const Expr& node) { return node.is(Expr::Form::column) ? capture(node) : Expr(); });
}

Subquery::Subquery(const ast::Pipeline& pipeline, const Scope* outer, Context& context)
    : outer_{outer}, rows_(context) {
  auto* const enclosing = std::exchange(context.outer_row, outer != nullptr ? &outer_ : nullptr);
  rows_ = analyze_search(pipeline, context);
  context.outer_row = enclosing;
}

Exprs Subquery::columns(std::size_t expected) const {
  Exprs values;
  for (const auto& field : rows_.scope.visible("a subquery that gives values")) values.push_back(field.value);
  if (values.size() != expected) {
    fail(Code::invalid_argument, {},
         formatted("the subquery must give {} column{}, not {}", expected, expected == 1 ? "" : "s", values.size()),
         "end it with fields");
  }
  for (const auto& value : values) {
    if (value.is(prim::clash)) fail_clash(value);
  }
  return values;
}

bool Subquery::is_summary(bool may_filter) const {
  const auto& nodes = rows_.context().plan.nodes;
  const auto* node = &nodes[rows_.node()];
  while (std::holds_alternative<plan::Project>(node->op) ||
         (may_filter && std::holds_alternative<plan::Filter>(node->op)))
    node = &nodes[node->inputs.front()];
  const auto* aggregate = std::get_if<plan::Aggregate>(&node->op);
  return aggregate != nullptr && aggregate->keys.empty();
}

Expr Subquery::select(const Expr& value) {
  auto& subqueries = rows_.context().plan.subqueries;
  subqueries.push_back(Relation(rows_).output({{.value = value}}, false));
  return Expr::subquery(static_cast<std::uint32_t>(subqueries.size() - 1), value.type(), outer_.columns);
}

Expr Subquery::scalar() {
  const auto value = columns(1).front();
  return value.is_null_literal() ? value : select(value);
}

// Engines handle a correlated aggregate best as a value, and some only so.
Expr Subquery::exists() {
  auto& context = rows_.context();
  while (keeps_emptiness(context.plan.nodes[rows_.node()].op))
    rows_ = Relation(context, context.plan.nodes[rows_.node()].inputs.front());
  if (is_summary(false)) return true;
  return is_summary(true) && !outer_.columns.empty() ? is_not_null(select(1)) : prim::exists(select(1));
}

// Whether some row surely equals the operands or, if not `surely`, might but for its nulls or theirs.
Expr Subquery::has_match(const Exprs& operands, const Exprs& values, bool surely) {
  const auto& context = rows_.context();
  if (operands.size() == 1) {
    const auto [operand, value] = comparable(operands.front(), values.front(), context);
    return prim::in_subquery(operand, select(value));
  }
  // Engines disagree on the nulls in an IN of several columns.
  auto matching = *this;
  Exprs equalities;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    if (operands[i].has(trait::has_outer | trait::has_subquery | trait::random))
      fail(Code::unsupported, {}, "these operands of in must be fields of the current row",
           "compute them with eval first");
    equalities.push_back(compare(prim::equal, values[i], matching.outer_.capture_all(operands[i]), context));
  }
  matching.rows_.filter(surely ? all_of(equalities) : is_not_true(!all_of(equalities)));
  return matching.exists();
}

Expr Subquery::contains(const Exprs& operands, Truth truth) {
  const auto values = columns(operands.size());
  if (std::ranges::any_of(operands, &Expr::has_free_parameter))
    fail(Code::unsupported, {}, "a subquery cannot be run for each element of an array", "expand the array first");
  if (operands.size() == 1 && is_summary(false))
    return compare(prim::equal, operands.front(), scalar(), rows_.context());
  if (truth != Truth::exact) return has_match(operands, values, truth == Truth::when_true);
  // Outside a filter, Spark's IN gives false in place of null, and so does its NOT IN.
  return choose({{has_match(operands, values, true), true}, {!has_match(operands, values, false), false}});
}

}  // namespace ppl2sql::analyze
