#include "optimize/regroup.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "plan/primitives/aggregate.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/walk.h"

namespace ppl2sql::optimize {

using namespace plan;

namespace {

// Columns and measures are matched in pairs, and expressions are inlined, so larger ones are left as they are.
constexpr std::size_t most_columns = 64;
constexpr std::uint32_t largest_inlined = 200;

// Calls `replace` with each column. It returns the replacement, or an empty Expr for none.
template <typename Replace>
Expr replace_columns(const Expr& value, const Replace& replace) {
  return rewrite(value, [&](const Expr& part) { return part.is(Expr::Form::column) ? replace(part) : Expr(); });
}

template <typename Change>
void change_values(Aggregate& op, const Change& change) {
  for (auto& key : op.keys) key.value = change(key.value);
  for (auto& measure : op.measures) measure.value = change(measure.value);
}

bool is_small(const Aggregate& op) { return op.keys.size() + op.measures.size() <= most_columns; }

}  // namespace

bool is_movable(const Expr& value) {
  return !value.has(trait::random | trait::window | trait::has_subquery | trait::has_outer);
}

Expr column_of(const Definition& definition) {
  return Expr::column(definition.id, definition.value.type(), definition.value.nullable());
}

Expr column_for(Plan& plan, std::vector<Definition>& definitions, const Expr& value, Column like) {
  const auto found = std::ranges::find_if(definitions, [&](const auto& known) { return same(known.value, value); });
  if (found != definitions.end()) return column_of({found->id, value});
  definitions.push_back({plan.add_column(std::move(like.name), like.internal), value});
  return column_of(definitions.back());
}

bool can_regroup(const Aggregate& op) {
  return is_small(op) && std::ranges::all_of(op.measures, [](const Definition& measure) {
           return is_movable(measure.value) && can_merge(measure.value);
         });
}

void regroup_measures(Plan& plan, Aggregate& coarse, Aggregate& fine) {
  const auto keep = [&](const Expr& partial) {
    return column_for(plan, fine.measures, partial, {"partial_" + std::string(partial.primitive()->name), true});
  };
  for (auto& measure : coarse.measures) {
    measure.value = replace_aggregates(measure.value, [&](const Expr& call) {
      // The sum of bigints may overflow where their average does not.
      const bool widens = call.is(prim::avg) && !call[0].is(Kind::int32);
      const auto merged = in_two_steps(widens ? prim::avg(cast(call[0], Kind::float64)) : call, keep).merged;
      // With no keys there is a row even for no groups, whose counts add up to null.
      return coarse.keys.empty() && !call.nullable() ? coalesce({merged.with_nullable(true), 0}) : merged;
    });
  }
}

std::optional<Summary> Summary::of(const Plan& plan, NodeId id, const std::vector<int>& consumers) {
  const auto* op = std::get_if<Aggregate>(&plan.nodes[id].op);
  if (op == nullptr || !is_small(*op)) return std::nullopt;
  std::vector<const Operator*> steps;
  do {
    id = plan.nodes[id].inputs.front();
    if (consumers[id] != 1) return std::nullopt;
    steps.push_back(&plan.nodes[id].op);
  } while (std::holds_alternative<Filter>(*steps.back()) || std::holds_alternative<Project>(*steps.back()));
  const auto* scan = std::get_if<Scan>(steps.back());
  if (scan == nullptr || scan->star || scan->columns.size() > most_columns) return std::nullopt;

  Summary summary{.scan = *scan, .op = *op};
  std::unordered_map<ColumnId, Expr> computed;
  bool fits = true;
  const auto inlined = [&](const Expr& value) {
    auto result = replace_columns(value, [&](const Expr& column) {
      const auto found = computed.find(column.id());
      if (found == computed.end()) return Expr();
      fits = fits && found->second.type() == column.type();
      return found->second;
    });
    fits = fits && is_movable(result) && result.size() <= largest_inlined;
    return result;
  };
  for (auto i = steps.size(); fits && i-- > 0;) {
    if (const auto* filter = std::get_if<Filter>(steps[i])) summary.conditions.push_back(inlined(filter->condition));
    if (const auto* project = std::get_if<Project>(steps[i])) {
      for (const auto& column : project->columns) computed.emplace(column.id, inlined(column.value));
    }
  }
  change_values(summary.op, inlined);
  const auto varies = [](const Definition& key) { return key.value.has(trait::has_column); };
  if (!fits || !std::ranges::all_of(summary.op.keys, varies)) return std::nullopt;
  return summary;
}

std::optional<Aggregate> Summary::adopt(const Plan& plan, const Summary& other) {
  if (scan.table != other.scan.table) return std::nullopt;
  const auto own_id = [&](ColumnId id) {
    const auto found = std::ranges::find_if(
        scan.columns, [&](ColumnId own) { return plan.columns[own].name == plan.columns[id].name; });
    return found != scan.columns.end() ? *found : id;
  };
  const auto restated = [&](const Expr& value) {
    return replace_columns(
        value, [&](const Expr& column) { return Expr::column(own_id(column.id()), column.type(), column.nullable()); });
  };
  if (!std::ranges::equal(conditions, other.conditions, same, {}, restated)) return std::nullopt;
  for (const auto id : other.scan.columns) {
    if (own_id(id) == id) scan.columns.push_back(id);
  }
  auto adopted = other.op;
  change_values(adopted, restated);
  return adopted;
}

NodeId Summary::add_to(Plan& plan, const Node& like) const {
  auto last = plan.add({scan, {}, like.label, like.span});
  for (const auto& condition : conditions) last = plan.add({Filter{condition}, {last}, like.label, like.span});
  return plan.add({op, {last}, like.label, like.span});
}

}  // namespace ppl2sql::optimize
