#include <algorithm>
#include <utility>

#include "core/error.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/window.h"
#include "plan/walk.h"
#include "sql/full_join.h"
#include "sql/generate.h"
#include "sql/hide_constants.h"
#include "sql/share.h"
#include "sql/shield.h"
#include "sql/stored.h"

namespace ppl2sql::sql {
namespace {

using namespace plan;

// Engines paste a column's expression into its readers. Past this many pasted nodes, their planners crawl.
constexpr std::uint64_t most_inlined = 1000;
// What could be neither a column nor a let is written out at each use, up to this many nodes.
constexpr std::uint32_t largest_expression = 2'000'000;

class Lowering {
 public:
  Lowering(Plan& plan, const Target& target) : plan_(plan), target_(target), speller_(target) {}

  NodeId emit(Node node) {
    if (const auto* unnest = std::get_if<Unnest>(&node.op); unnest != nullptr && spreads_elements(*unnest))
      return unnest_by_index(node, *unnest);
    if (target_.full_join_needs_equality) equate_full_join(node, plan_);
    if (target_.groups_only_by_columns) compute_partitions(node);
    // FETCH FIRST takes only a positive count.
    if (const auto* limit = std::get_if<Limit>(&node.op);
        limit != nullptr && limit->count == 0 && target_.limits == Target::Limits::offset_fetch)
      node.op = Filter{false};
    for_each_expr(node.op, [&](Expr& expr) { expr = speller_.spell(expr); });
    if (auto* limit = std::get_if<Limit>(&node.op)) compute_sort_keys(limit->order, node);
    if (auto* output = std::get_if<Output>(&node.op)) compute_sort_keys(output->order, node);
    if (auto* project = std::get_if<Project>(&node.op)) {
      const auto windows = extract(project->columns, trait::window);
      if (!windows.empty()) node.inputs[0] = add(beside(node, Project{windows}));
    }
    auto* aggregate = std::get_if<Aggregate>(&node.op);
    if (aggregate == nullptr) return add(std::move(node));

    // What is computed from aggregates is a step of its own, so that it can share their results.
    auto calls = extract(aggregate->measures, trait::aggregate);
    Project results;
    for (auto& measure : aggregate->measures) {
      (is_aggregate_call(measure.value) ? calls : results.columns).push_back(std::move(measure));
    }
    aggregate->measures = std::move(calls);
    auto after = beside(node, std::move(results));
    after.inputs[0] = add(std::move(node));
    return std::get<Project>(after.op).columns.empty() ? after.inputs[0] : add(std::move(after));
  }

 private:
  static Node beside(const Node& node, Operator op) { return {std::move(op), node.inputs, node.label, node.span}; }

  Expr as_column(const Expr& key, Project& keys) {
    if (key.is(Expr::Form::column)) return key;
    keys.columns.push_back({plan_.add_column("key", true), key});
    return Expr::column(keys.columns.back().id, key.type());
  }

  // A rule may have put an expression in place of a key's column.
  void compute_sort_keys(Exprs& order, Node& node) {
    Project keys;
    for (auto& key : order) {
      if (key[0].is(Expr::Form::column)) continue;
      auto args = key.args();
      args[0] = as_column(args[0], keys);
      key = key.with_args(std::move(args));
    }
    if (!keys.columns.empty()) node.inputs[0] = add(beside(node, std::move(keys)));
  }

  void compute_partitions(Node& node) {
    Project keys;
    for_each_expr(node.op, [&](Expr& expr) {
      expr = rewrite(expr, [&](const Expr& part) {
        if (!part.is(prim::over)) return part.has(trait::window) ? Expr() : part;
        if (part.args().size() == 1 || !part[1].is(prim::partition_by)) return part;
        auto clauses = part.args();
        auto values = part[1].args();
        for (auto& value : values) value = as_column(value, keys);
        clauses[1] = part[1].with_args(std::move(values));
        return part.with_args(std::move(clauses));
      });
    });
    if (!keys.columns.empty()) node.inputs[0] = emit(beside(node, std::move(keys)));
  }

  // The standard's UNNEST makes a column of each member of a struct, and PostgreSQL has no arrays of arrays.
  [[nodiscard]] bool spreads_elements(const Unnest& unnest) const {
    return target_.unnests == Target::Unnests::with_ordinality && unnest.array.type().element().is_nested();
  }

  NodeId unnest_by_index(const Node& node, const Unnest& unnest) {
    const auto index = unnest.position ? *unnest.position : plan_.add_column("element", true);
    const auto size = prim::array_size(unnest.array);
    const auto element = prim::element_at(unnest.array, Expr::column(index, Kind::int32, false));
    auto picked = beside(node, Project{{{unnest.element, element}}});
    picked.inputs[0] = emit(beside(node, Unnest{.array = only_if(size > 0, sequence(1, size)), .element = index}));
    return emit(std::move(picked));
  }

  // Gives each aggregate or window inside a larger expression a column of its own.
  std::vector<Definition> extract(std::vector<Definition>& definitions, unsigned kind) {
    const auto is_call = [&](const Expr& expr) {
      return expr.primitive() != nullptr && (expr.primitive()->traits & kind) != 0;
    };
    std::vector<Definition> calls;
    for (auto& [id, value] : definitions) {
      if (!value.has(kind) || is_call(value)) continue;
      const auto first = calls.size();
      value = rewrite(value, [&, owner = id](const Expr& node) {
        if (!is_call(node)) return node.has(kind) ? Expr() : node;
        auto found = std::find_if(calls.begin() + static_cast<std::ptrdiff_t>(first), calls.end(),
                                  [&](const Definition& call) { return same(call.value, node); });
        if (found == calls.end())
          found = calls.insert(found, {plan_.add_column(plan_.columns[owner].name + "_raw", true), node});
        return Expr::column(found->id, node.type(), node.nullable());
      });
    }
    return calls;
  }

  NodeId add(Node node) {
    std::vector<Expr*> roots;
    bool may_hoist = node.inputs.size() == 1;
    for_each_expr(node.op, [&](Expr& expr) {
      may_hoist = may_hoist && (target_.correlation == Target::Correlation::any || !expr.has(trait::has_outer));
      if (expr.size() > small_expression || expr.has(trait::random)) roots.push_back(&expr);
    });
    if (!roots.empty()) {
      for (auto& step : bind_shared(roots, may_hoist, std::holds_alternative<Filter>(node.op), plan_, speller_)) {
        node.inputs[0] = add_fenced(beside(node, Project{std::move(step)}));
      }
    }
    return add_fenced(std::move(node));
  }

  NodeId add_fenced(Node node) {
    shield_subqueries(node, plan_, target_, speller_);
    for_each_expr(node.op, [&](const Expr& expr) {
      if (expr.size() > largest_expression) {
        fail(Code::limit, {}, formatted("an expression would be too large in the {} dialect", target_.name),
             "compute its parts with eval");
      }
    });
    inlined_.resize(plan_.columns.size());
    // A joined input is computed by itself, and nothing of it is pasted.
    if (std::holds_alternative<Join>(node.op)) {
      for (const auto column : columns_of(plan_, node.inputs[1])) inlined_[column] = 0;
    }
    auto* project = std::get_if<Project>(&node.op);
    if (project == nullptr || target_.fence == Target::Fence::needless) return plan_.add(std::move(node));

    std::vector<Node> fences;
    for (auto& [id, value] : project->columns) {
      const auto pasted = pasted_size(value);
      inlined_[id] = pasted + value.size();
      if (pasted <= most_inlined) continue;
      inlined_[id] = 0;
      if (target_.fence == Target::Fence::unnest) {
        const auto element = std::exchange(id, plan_.add_column("value", true));
        const auto array = make_array(value.type(), {Expr::column(id, value.type())});
        fences.push_back(beside(node, Unnest{.array = speller_.spell(array), .element = element}));
      } else if (fences.empty()) {
        fences.push_back(beside(node, Limit{}));
      }
    }
    auto last = plan_.add(std::move(node));
    for (auto& fence : fences) {
      fence.inputs[0] = last;
      last = plan_.add(std::move(fence));
    }
    return last;
  }

  // How much the expression would grow if each column's own were put in its place.
  [[nodiscard]] std::uint64_t pasted_size(const Expr& expr) const {
    if (expr.is(Expr::Form::column)) return inlined_[expr.id()];
    std::uint64_t size = 0;
    for (const auto& arg : expr.args()) size += pasted_size(arg);
    return size;
  }

  Plan& plan_;
  const Target& target_;
  Speller speller_;
  std::vector<std::uint64_t> inlined_;
};

}  // namespace

void lower(Plan& plan, const Target& target) {
  if (target.miscounts_constants) hide_constants(plan);
  mark_stored(plan, target);
  Lowering lowering(plan, target);
  rebuild(plan, [&](Node node, NodeId /*old_id*/) {
    return located(node.span, [&] { return lowering.emit(std::move(node)); });
  });
}

}  // namespace ppl2sql::sql
