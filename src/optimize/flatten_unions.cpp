// Before: Union [Union [a, b] -> Project x = null, c]
// After:  Union [a -> Project x = null, b -> Project x = null, c]

#include <algorithm>
#include <utility>

#include "optimize/optimize.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/walk.h"

namespace ppl2sql::optimize {
namespace {

using namespace plan;

// An input of a union, with what it gives for each of the union's columns.
struct Arm {
  NodeId input = 0;
  Exprs values;
};

// Where a literal has taken a column's place, its widening or renumbering is done now.
Expr folded(const Expr& value) {
  if (value.is(prim::cast)) return cast(folded(value[0]), value.type());
  if (!value.is(prim::add)) return value;
  const auto number = folded(value[0]);
  return number.integer() != nullptr ? Expr(*number.integer() + *value[1].integer()) : value;
}

class Flattener {
 public:
  explicit Flattener(Plan& plan)
      : plan_(plan),
        consumers_(count_consumers(plan)),
        absorbed_(plan.nodes.size()),
        arms_(plan.nodes.size()),
        substitutes_(plan.columns.size()) {}

  void run() {
    for (auto id = plan_.nodes.size(); id-- > 0;) {
      const auto& node = plan_.nodes[id];
      if (absorbed_[id] || !std::holds_alternative<Union>(node.op)) continue;
      if (std::ranges::any_of(node.inputs, [&](NodeId input) { return hides_union(input); })) arms_[id] = leaves(node);
    }
    std::vector<NodeId> renumbered;
    rebuild(plan_, [&](Node node, NodeId old_id) {
      if (!arms_[old_id].empty()) {
        node.inputs.clear();
        std::get<Union>(node.op).branches.clear();
      }
      for (auto& arm : arms_[old_id]) attach(node, {renumbered[arm.input], std::move(arm.values)});
      return renumbered.emplace_back(absorbed_[old_id] ? 0 : plan_.add(std::move(node)));
    });
  }

 private:
  // Whether the node only does what stacking needs: it pads, widens and renumbers. That is cheap to repeat in each arm.
  [[nodiscard]] bool only_aligns(NodeId id) const {
    const auto aligns = [&](const Definition& column) {
      const auto& value = column.value;
      const bool renumbers = value.is(prim::add) && plan_.columns[column.id].internal && value.size() == 3 &&
                             value[1].integer() != nullptr;
      return value.is_literal() || ((renumbers || value.is(prim::cast)) && value[0].is(Expr::Form::column));
    };
    const auto* project = std::get_if<Project>(&plan_.nodes[id].op);
    return consumers_[id] == 1 && project != nullptr && std::ranges::all_of(project->columns, aligns);
  }

  [[nodiscard]] bool hides_union(NodeId id) const {
    while (only_aligns(id)) id = plan_.nodes[id].inputs.front();
    return consumers_[id] == 1 && std::holds_alternative<Union>(plan_.nodes[id].op);
  }

  // From the top down, so that a chain of unions is taken apart once.
  std::vector<Arm> leaves(const Node& top) {
    std::vector<Arm> found;
    std::vector<Arm> pending;
    for (auto i = top.inputs.size(); i-- > 0;) pending.push_back({top.inputs[i], std::get<Union>(top.op).branches[i]});
    while (!pending.empty()) {
      auto arm = std::move(pending.back());
      pending.pop_back();
      const auto& node = plan_.nodes[arm.input];
      if (only_aligns(arm.input)) {
        pending.push_back({node.inputs.front(), substituted(arm.values, std::get<Project>(node.op).columns)});
      } else if (hides_union(arm.input)) {
        const auto& inner = std::get<Union>(node.op);
        for (auto i = node.inputs.size(); i-- > 0;) {
          std::vector<Definition> columns;
          for (const auto id : inner.columns) columns.push_back({id, inner.branches[i][columns.size()]});
          pending.push_back({node.inputs[i], substituted(arm.values, columns)});
        }
      } else {
        found.push_back(std::move(arm));
        continue;
      }
      absorbed_[arm.input] = true;
    }
    return found;
  }

  Exprs substituted(Exprs values, const std::vector<Definition>& columns) {
    for (const auto& [id, value] : columns) substitutes_[id] = value;
    for (auto& value : values) {
      if (!value.has(trait::has_column)) continue;
      value = rewrite(value,
                      [&](const Expr& part) { return part.is(Expr::Form::column) ? substitutes_[part.id()] : Expr(); });
    }
    for (const auto& column : columns) substitutes_[column.id] = {};
    return values;
  }

  void attach(Node& node, Arm arm) {
    auto& op = std::get<Union>(node.op);
    Project project;
    for (std::size_t i = 0; i < arm.values.size(); ++i) {
      auto& value = arm.values[i];
      value = folded(value);
      if (value.is(Expr::Form::column)) continue;
      const auto like = plan_.columns[op.columns[i]];
      project.columns.push_back({plan_.add_column(like.name, like.internal), value});
      value = Expr::column(project.columns.back().id, value.type());
    }
    if (!project.columns.empty()) arm.input = plan_.add({std::move(project), {arm.input}, node.label, node.span});
    node.inputs.push_back(arm.input);
    op.branches.push_back(std::move(arm.values));
  }

  Plan& plan_;
  std::vector<int> consumers_;
  std::vector<bool> absorbed_;
  /// The new inputs of each union that absorbs others.
  std::vector<std::vector<Arm>> arms_;
  Exprs substitutes_;
};

}  // namespace

void flatten_unions(Plan& plan) {
  const auto is_union = [](const Node& node) { return std::holds_alternative<Union>(node.op); };
  if (std::ranges::count_if(plan.nodes, is_union) > 1) Flattener(plan).run();
}

}  // namespace ppl2sql::optimize
