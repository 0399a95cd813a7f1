// Spark computes an input once for each of its readers, and may settle ties differently each time. Ordering by every
// column that is still to be read leaves only ties between rows that nobody can tell apart.
//
// Before: Scan t [a, b] -> Limit 5 by [a]    -> read twice
// After:  Scan t [a, b] -> Limit 5 by [a, b] -> read twice

#include <algorithm>
#include <map>
#include <utility>

#include "optimize/optimize.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/window.h"
#include "plan/walk.h"

namespace ppl2sql::optimize {
namespace {

using namespace plan;

bool goes_by_order(const Expr& call) {
  return (call.is(prim::first_by) || call.is(prim::last_by) || call.is(prim::collect)) && call.args().size() > 1;
}

// The columns whose values the measures pick. Many become one struct, since every measure repeats them.
Exprs picked_columns(const std::vector<Definition>& measures) {
  constexpr std::size_t most_apart = 4;
  std::map<ColumnId, Expr> columns;
  for (const auto& measure : measures) {
    walk(measure.value, [&](const Expr& node) {
      if (!goes_by_order(node)) return node.has(trait::aggregate);
      for_each_column(node[0], [&](const Expr& column) {
        if (can_order(column.type())) columns.emplace(column.id(), column);
      });
      return false;
    });
  }
  Exprs apart;
  std::vector<Named> members;
  for (const auto& [id, column] : columns) {
    apart.push_back(column);
    members.push_back({"c" + std::to_string(apart.size()), column});
  }
  return apart.size() <= most_apart ? apart : Exprs{make_struct(members)};
}

// All the measures get the same further keys, so that they agree on which of two rows is the first.
void settle_measures(std::vector<Definition>& measures) {
  const auto further = picked_columns(measures);
  for (auto& measure : measures) {
    measure.value = replace_aggregates(measure.value, [&](const Expr& call) {
      if (!goes_by_order(call)) return call;
      auto args = call.args();
      for (const auto& key : further) {
        if (std::none_of(args.begin() + 1, args.end(), [&](const Expr& known) { return same(known, key); }))
          args.push_back(key);
      }
      return call.with_args(std::move(args));
    });
  }
}

class TieBreaker {
 public:
  explicit TieBreaker(Plan& plan) : plan_(plan), references_(plan.columns.size()), last_read_(plan.columns.size()) {}

  void run(const std::vector<int>& consumers) {
    std::vector<bool> repeated(plan_.nodes.size());
    for (auto id = static_cast<NodeId>(plan_.nodes.size()); id-- > 0;) {
      auto& node = plan_.nodes[id];
      repeated[id] = repeated[id] || consumers[id] > 1;
      if (repeated[id]) settle(node, id);
      for (const auto input : node.inputs) repeated[input] = repeated[input] || repeated[id];
      for_each_expr(std::as_const(node.op), [&](const Expr& expr) {
        note_reads(expr, id);
        walk(expr, [&](const Expr& part) {
          if (repeated[id] && part.is(Expr::Form::subquery)) repeated[plan_.subqueries[part.id()]] = true;
          return part.has(trait::has_subquery);
        });
      });
    }
  }

 private:
  void note_reads(const Expr& expr, NodeId reader) {
    for_each_column(expr, [&](const Expr& column) {
      references_[column.id()] = column;
      last_read_[column.id()] = std::max(last_read_[column.id()], reader);
    });
  }

  void settle(Node& node, NodeId id) {
    if (auto* limit = std::get_if<Limit>(&node.op); limit != nullptr && !limit->total) {
      limit->order = extended(limit->order, id);
    }
    if (auto* aggregate = std::get_if<Aggregate>(&node.op); aggregate != nullptr && !aggregate->settled) {
      settle_measures(aggregate->measures);
    }
    auto* project = std::get_if<Project>(&node.op);
    if (project == nullptr) return;
    for (auto& definition : project->columns) {
      auto& value = definition.value;
      if (value.is(prim::scan_position)) {
        if (auto order = extended({}, id); !order.empty())
          value = over(prim::row_number(), {.order = std::move(order)});
      } else if (value.is(prim::over) && value[0].is(prim::row_number_with_ties)) {
        auto args = value.args();
        args.back() = prim::order_by.of(extended(args.back().args(), id));
        value = value.with_args(std::move(args));
      }
    }
  }

  Exprs extended(Exprs order, NodeId id) const {
    const auto known = order;
    for (const auto column : columns_of(plan_, plan_.nodes[id].inputs.front())) {
      const auto& reference = references_[column];
      if (last_read_[column] <= id || !can_order(reference.type()) || plan_.columns[column].name == "*") continue;
      if (std::ranges::none_of(known, [&](const Expr& key) { return same(key[0], reference); })) {
        order.push_back(prim::ascending(reference));
      }
    }
    return order;
  }

  Plan& plan_;
  Exprs references_;
  std::vector<NodeId> last_read_;
};

}  // namespace

void break_ties(Plan& plan) {
  const auto consumers = count_consumers(plan);
  if (std::ranges::any_of(consumers, [](int count) { return count > 1; })) TieBreaker(plan).run(consumers);
}

}  // namespace ppl2sql::optimize
