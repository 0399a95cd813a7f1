#include "analyze/windows.h"

#include <algorithm>

#include "analyze/subquery.h"
#include "core/work.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/logic.h"
#include "plan/walk.h"

namespace ppl2sql::analyze {
namespace {

// Spark computes an input once for each reader, so a chain of joins doubles its work at each link.
constexpr int most_repeated_scans = 4;

// What it would take to read a node's rows a second time.
struct Upstream {
  int scans = 0;
  /// Whether a second reading may give other values.
  bool varies = false;
  /// Whether the rows come straight from tables, and not through a step that sorts or condenses them.
  bool streams = true;
};

Upstream upstream_of(const Relation& rows) {
  const auto& nodes = rows.context().plan.nodes;
  std::vector<Upstream> all(rows.node() + 1);
  count_work(rows.context().plan.columns.size() * sizeof(plan::Definition));
  for (std::size_t id = 0; id < all.size(); ++id) {
    const auto& node = nodes[id];
    auto& own = all[id];
    own.scans = node.inputs.empty() ? 1 : 0;
    own.streams = node.inputs.empty() ? std::holds_alternative<plan::Scan>(node.op)
                                      : all[node.inputs[0]].streams && !std::holds_alternative<plan::Limit>(node.op) &&
                                            !std::holds_alternative<plan::Aggregate>(node.op);
    const bool stacks = std::holds_alternative<plan::Union>(node.op);
    const auto read = [&](plan::NodeId input) {
      own.scans = stacks ? std::max(own.scans, all[input].scans)
                         : std::min(own.scans + all[input].scans, most_repeated_scans + 1);
      own.varies = own.varies || all[input].varies;
    };
    std::ranges::for_each(node.inputs, read);
    plan::for_each_expr(node.op, [&](const Expr& expr) {
      own.varies = own.varies || expr.has(trait::random | trait::has_outer);
      own.streams = own.streams && !expr.has(trait::window);
      walk(expr, [&](const Expr& part) {
        if (part.is(Expr::Form::subquery) && part.args().empty()) read(rows.context().plan.subqueries[part.id()]);
        return part.has(trait::has_subquery);
      });
    });
  }
  return all.back();
}

// A join spares the engine from sorting every row, or with no keys from bringing them all to one machine.
bool prefers_join(const Relation& rows, const Exprs& keys, const std::vector<Named>& measures) {
  const auto upstream = upstream_of(rows);
  // A fraction that is computed twice may differ in its last digit, and then would match no group.
  const bool inexact = std::ranges::any_of(keys, [](const Expr& key) { return key.type().is_floating(); });
  if (upstream.varies || upstream.scans > most_repeated_scans || (inexact && (!upstream.streams || upstream.scans > 1)))
    return false;
  return upstream.streams || !std::ranges::all_of(measures, can_merge, &Named::value);
}

Exprs with_key(Exprs keys, const Expr& key) {
  keys.push_back(key);
  return keys;
}

// The value in the first row of the partition that has it, and null in the others.
Expr once_each(const Expr& value, const Window& window, Relation& rows) {
  const auto order = window.order.empty() ? Exprs{prim::ascending(value)} : window.order;
  return only_if(rows.helper("occurrence", over(prim::row_number(), {with_key(window.partition, value), order})) == 1,
                 value);
}

bool counts_distinct(const Expr& call) { return call.is(prim::count_distinct) || call.is(prim::estimate_distinct); }

// Few engines take DISTINCT or several sort keys inside a window function, so those become columns first.
Expr over_window(const Expr& measure, const Window& window, Relation& rows) {
  const auto simplified = replace_aggregates(measure, [&](const Expr& call) {
    if (counts_distinct(call)) return prim::count(once_each(rows.pin("value", call[0], true), window, rows));
    const bool has_keys = call.is(prim::first_by) || call.is(prim::last_by) || call.is(prim::collect);
    if (!has_keys || (call.args().size() == 2 && !call[1].nullable())) return call;
    Exprs order;
    for (std::size_t i = 1; i < call.args().size(); ++i) order.push_back(prim::ascending(call[i]));
    return call.with_args({call[0], rows.helper("place", over(prim::row_number(), {window.partition, order}))});
  });
  return over(simplified, window);
}

// A value enters the count where no equal one is close behind it, and leaves a whole trail after a place where none
// is close ahead. The count is the difference of two running totals.
Expr count_distinct_sliding(const Expr& argument, Trail trail, Relation& rows) {
  const auto value = rows.pin("value", argument, true);
  if (trail.position.empty())
    trail.position = rows.helper("position", over(prim::row_number(), {trail.partition, trail.order}));
  const auto& position = trail.position;
  const Window equals{with_key(trail.partition, value), {prim::ascending(position)}};
  const auto behind = rows.helper("gap_behind", position - over(prim::lag(position, 1), equals));
  const auto ahead = rows.helper("gap_ahead", over(prim::lead(position, 1), equals) - position);
  const auto total = [&](const Expr& gap, std::int64_t to) {
    return over(prim::count(only_if(is_not_true(gap < trail.length), value)), trail.between({}, to));
  };
  return total(behind, trail.last()) - total(ahead, trail.last() - trail.length);
}

}  // namespace

void summarize(Relation& rows, const Exprs& keys, std::vector<Named>& measures,
               const std::function<void(Relation&)>& derive) {
  if (!prefers_join(rows, keys, measures)) {
    for (auto& measure : measures) measure.value = over_window(measure.value, {keys}, rows);
    rows.compute(measures);
    if (derive) derive(rows);
    return;
  }
  Exprs own_keys;
  std::vector<Named> group_keys;
  for (const auto& key : keys) {
    if (key.is_literal()) continue;
    own_keys.push_back(rows.helper("bucket", key));
    group_keys.push_back({rows.context().plan.columns[own_keys.back().id()].name, own_keys.back()});
  }
  auto groups = rows;
  groups.aggregate(group_keys, measures);
  if (derive) derive(groups);
  Exprs matches;
  for (std::size_t i = 0; i < own_keys.size(); ++i)
    matches.push_back((own_keys[i].nullable() ? prim::not_distinct : prim::equal)(own_keys[i], group_keys[i].value));
  // Each row matches exactly one group.
  groups.order = {.total = true};
  groups.single_row = true;
  rows.join(groups, plan::JoinKind::inner, all_of(matches));
}

bool keep_first_by_key(Relation& rows, const Exprs& keys) {
  if (!rows.order.total || rows.order.keys.size() != 1 || std::ranges::any_of(keys, &Expr::is_literal)) return false;
  const auto sort_key = rows.order.keys.front();
  const auto& place = sort_key[0];
  if (!sort_key.is(prim::ascending) || place.nullable() || !place.type().is_integer()) return false;
  if (const auto upstream = upstream_of(rows); upstream.varies || !upstream.streams || upstream.scans > 1) return false;

  auto firsts = rows;
  firsts.filter(none_null(keys));
  std::vector<Named> groups;
  for (const auto& key : keys) groups.push_back({"", key});
  std::vector<Named> first{{"first", prim::min(place)}};
  firsts.aggregate(groups, first);
  firsts.scope.set(first[0].name, first[0].value);
  rows.filter(Subquery(std::move(firsts), {}).contains({place}, Expressions::Truth::when_true));
  return true;
}

std::optional<std::int64_t> Trail::first() const {
  return length == 0 ? std::nullopt : std::optional(last() - length + 1);
}

Window Trail::between(std::optional<std::int64_t> from, std::int64_t to) const {
  if (position.empty()) return {partition, order, rows_between(from, to)};
  return {partition, {prim::ascending(position)}, range_between(from, to)};
}

Expr over_trail(const Expr& measure, const Trail& trail, Relation& rows) {
  if (trail.length > 0 && counts_distinct(measure)) return count_distinct_sliding(measure[0], trail, rows);
  if (trail.length == 0 && measure.is(prim::slice)) {
    // Only the first values are shown, and collecting all the others for each row would take quadratic time.
    const auto seen = rows.helper("seen", over(prim::count(measure[0][0]), trail.between({}, 0)));
    return over_window(restricted(measure, seen <= measure[2]), trail.window(), rows);
  }
  return over_window(measure, trail.window(), rows);
}

}  // namespace ppl2sql::analyze
