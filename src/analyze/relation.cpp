#include "analyze/relation.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "analyze/address.h"
#include "core/error.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/time.h"
#include "plan/walk.h"

namespace ppl2sql::analyze {
namespace {

// A literal is written out wherever it is used, so a long one gets a column: `s = concat(s, s)` would double it each
// time.
bool is_plain(const Expr& value) {
  constexpr std::size_t longest_pasted = 4096;
  return value.is(Expr::Form::column) ||
         (value.is_literal() && (value.text() == nullptr || value.text()->size() <= longest_pasted));
}

// Whether it is null wherever its columns are, as it must be in the rows that an outer join makes up.
bool follows_its_column(const Expr& value) {
  return value.is(Expr::Form::column) || (value.is(prim::member) && follows_its_column(value[0]));
}

// Equal for expressions that are the `same`. It looks only so deep, since one may be a large DAG.
std::size_t hash_of(const Expr& expr, int depth = 6) {
  constexpr std::size_t multiplier = 1'000'003;
  auto hash = expr.id() + std::hash<Value>()(expr.value());
  if (depth == 0) return hash;
  for (const auto& arg : expr.args()) hash = (hash * multiplier) + hash_of(arg, depth - 1);
  return hash;
}

// A filter takes null for false anyway, and engines skip data only by plain comparisons.
Expr without_false_defaults(const Expr& condition) {
  if (condition.is(prim::coalesce) && condition.args().size() == 2 && is_false(condition[1])) return condition[0];
  if (!condition.is(prim::all)) return condition;
  Exprs sides;
  for (const auto& side : condition.args()) sides.push_back(without_false_defaults(side));
  return all_of(sides);
}

}  // namespace

Expr sort_value(const Expr& value) {
  if (!can_order(value.type())) return {};
  // The stored value tells the passes of a repeated hour apart.
  if (value.is(prim::stored_time) && !same(value[1], static_cast<int>(TimeStorage::text))) return value[0];
  return value.is(Kind::ip) ? comparison_key(value) : value;
}

Relation Relation::values(Context& context, const std::vector<Member>& columns, std::vector<Exprs> rows) {
  plan::Values op;
  Scope scope;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const bool nullable = std::ranges::any_of(rows, [&](const Exprs& row) { return row[i].nullable(); });
    op.columns.push_back(context.plan.add_column(columns[i].name));
    scope.push({columns[i].name, Expr::column(op.columns.back(), columns[i].type, nullable)});
  }
  const auto position = context.plan.add_column("position", true);
  op.columns.push_back(position);
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i].emplace_back(static_cast<int>(i + 1));
  const bool single_row = rows.size() == 1;
  op.rows = std::move(rows);

  Relation made(context, context.add(std::move(op)));
  made.scope = std::move(scope);
  made.single_row = single_row;
  made.order.total = true;
  if (!single_row) made.order.keys = {prim::ascending(Expr::column(position, Kind::int32, false))};
  return made;
}

void Relation::filter(const Expr& condition) {
  if (!is_true(condition))
    add(plan::Filter{condition.is_null_literal() ? Expr(false) : without_false_defaults(condition)});
}

Expr Relation::define(std::vector<plan::Definition>& definitions, std::string_view name, const Expr& value,
                      bool internal) {
  const auto id = context_->plan.add_column(std::string(name.empty() ? "value" : name), internal || name.empty());
  definitions.push_back({id, value});
  return Expr::column(id, value.type(), value.nullable());
}

Expr Relation::pin(std::string_view name, const Expr& value, bool internal) {
  if (value.is(Expr::Form::column)) return value;
  plan::Project project;
  auto column = define(project.columns, name, value, internal);
  add(std::move(project));
  return column;
}

Expr Relation::compute(std::string_view name, const Expr& value) { return is_plain(value) ? value : pin(name, value); }

Expr Relation::helper(std::string_view name, const Expr& value) {
  return is_plain(value) ? value : pin(name, value, true);
}

void Relation::compute(std::vector<Named>& values) {
  plan::Project project;
  for (auto& [name, value] : values) {
    if (!is_plain(value)) value = define(project.columns, name, value, false);
  }
  if (!project.columns.empty()) add(std::move(project));
}

void Relation::sort(const Exprs& keys) {
  if (single_row) return;
  Exprs merged;
  std::unordered_set<ColumnId> columns;
  const auto keep = [&](const Expr& key) {
    if (columns.insert(key[0].id()).second) merged.push_back(key);
  };
  for (const auto& key : keys) {
    if (!key[0].is_literal()) keep(key.with_args({helper("sort_key", key[0])}));
  }
  if (merged.empty()) return;
  std::ranges::for_each(order.keys.empty() ? order.ties : order.keys, keep);
  order = {.keys = std::move(merged), .total = order.total, .sorted = true};
}

void Relation::limit(std::optional<std::int64_t> count, std::int64_t offset) {
  if (!count && offset == 0) return;
  add(plan::Limit{.order = order.keys, .count = count, .offset = offset, .total = order.total || single_row});
  if (count && *count <= 1) {
    single_row = true;
    order = {.total = true};
  }
}

const Exprs& Relation::require_order() {
  if (!order.keys.empty()) return order.keys;
  auto time = scope.declared_time();
  if (!single_row) {
    context_->warnings.push_back({Code::no_order,
                                  formatted("the rows have no known order here, so they are taken {}",
                                            time ? "by '" + time->name + "'" : "as the engine reads them"),
                                  context_->span, "add a sort, or give the table an order_by in the schema"});
  }
  const bool by_time = time && !single_row;
  auto keys = order.ties;
  if (by_time || keys.empty())
    keys.insert(keys.begin(), prim::ascending(pin("position", by_time ? time->value : prim::scan_position(), true)));
  order = {.keys = std::move(keys), .total = !by_time && order.ties.empty(), .assumed = true};
  return order.keys;
}

const Exprs& Relation::require_total_order() {
  require_order();
  if (!order.total) order = {.keys = {prim::ascending(row_number())}, .total = true, .sorted = order.sorted};
  return order.keys;
}

Expr Relation::row_number(const Exprs& partition) {
  const auto& keys = require_order();
  return helper("position", over(order.total ? prim::row_number() : prim::row_number_with_ties(), {partition, keys}));
}

Exprs Relation::ascending_order() {
  const auto is_ascending = [](const Expr& key) { return key.is(prim::ascending); };
  if (!std::ranges::all_of(require_order(), is_ascending)) {
    order = {.keys = {prim::ascending(row_number())}, .total = true, .sorted = order.sorted};
  }
  Exprs values;
  for (const auto& key : order.keys) values.push_back(key[0]);
  return values;
}

void Relation::aggregate(std::vector<Named>& keys, std::vector<Named>& measures) {
  plan::Aggregate op{.settled = (order.total && !order.assumed) || context_->shares_rows};
  // The same key or measure twice is one column.
  std::unordered_map<std::size_t, std::vector<plan::Definition>> defined;
  const auto column_for = [&](std::vector<plan::Definition>& definitions, const Named& item) {
    auto& alike = defined[hash_of(item.value)];
    const auto found =
        std::ranges::find_if(alike, [&](const auto& earlier) { return same(earlier.value, item.value); });
    if (found != alike.end()) return Expr::column(found->id, item.value.type(), item.value.nullable());
    auto column = define(definitions, item.name, item.value, false);
    alike.push_back(definitions.back());
    return column;
  };
  for (auto& key : keys) key.value = column_for(op.keys, key);
  for (auto& measure : measures) {
    if (!measure.value.is_literal()) measure.value = column_for(op.measures, measure);
  }
  add(std::move(op));

  scope = {};
  order = {};
  single_row = false;
  Exprs ascending;
  for (const auto& key : keys) {
    if (const auto value = sort_value(key.value); !value.empty()) ascending.push_back(prim::ascending(value));
  }
  sort(ascending);
  order.sorted = false;
  order.total = ascending.size() == keys.size();
  single_row = keys.empty();
}

void Relation::admit_null_rows() {
  scope.map_values([&](const Field& field) {
    return (follows_its_column(field.value) ? field.value : pin(field.name, field.value)).with_nullable(true);
  });
  for (auto& key : order.keys) key = key.with_args({key[0].with_nullable(true)});
}

void Relation::join(Relation& right, plan::JoinKind kind, const Expr& condition) {
  using plan::JoinKind;
  const bool adds_right_rows = kind == JoinKind::right || kind == JoinKind::full;
  if (adds_right_rows) {
    // The rows with no left row come first, and must not tie with those whose keys are null.
    const bool nulls_lead = !order.keys.empty() && order.keys[0].is(prim::ascending) && !order.keys[0][0].nullable();
    if (!nulls_lead && (!order.keys.empty() || single_row))
      order.keys.insert(order.keys.begin(), prim::ascending(pin("present", 1, true)));
    admit_null_rows();
  }
  if (kind == JoinKind::left || kind == JoinKind::full) right.admit_null_rows();
  node_ = context_->add(plan::Join{kind, condition}, {node(), right.node()});

  const bool left_is_total = order.total || single_row;
  if (!order.keys.empty() || single_row)
    order.keys.insert(order.keys.end(), right.order.keys.begin(), right.order.keys.end());
  order.total = left_is_total && (right.order.total || right.single_row) && !adds_right_rows;
  order.parts = adds_right_rows ? 0 : order.parts;
  order.sorted = order.sorted && right.single_row;
  single_row = single_row && right.single_row && kind != JoinKind::full;
}

Expr Relation::unnest(std::string_view name, const Expr& array) {
  auto& plan = context_->plan;
  const plan::Unnest op{array, plan.add_column(std::string(name)), plan.add_column("element", true)};
  add(op);
  auto& keys = order.keys.empty() && !single_row ? order.ties : order.keys;
  if (!keys.empty() || single_row) keys.push_back(prim::ascending(Expr::column(*op.position, Kind::int32, false)));
  order.total = order.total || single_row;
  order.sorted = false;
  single_row = false;
  return Expr::column(op.element, array.type().element());
}

plan::NodeId Relation::output(const std::vector<Field>& fields, bool ordered) {
  plan::Output op;
  plan::Project project;
  op.names.reserve(fields.size());
  op.columns.reserve(fields.size());
  for (const auto& field : fields) {
    op.names.push_back(field.name);
    op.columns.push_back(field.value.is(Expr::Form::column) ? field.value
                                                            : define(project.columns, field.name, field.value, false));
  }
  if (!project.columns.empty()) add(std::move(project));
  for (const auto& open : scope.open()) {
    for (const auto& [name, value] : open.dropped)
      for_each_column(value, [&](const Expr& column) { op.dropped.push_back(column); });
  }
  if (ordered && !order.weak && !single_row) op.order = order.keys;
  add(std::move(op));
  return node();
}

}  // namespace ppl2sql::analyze
