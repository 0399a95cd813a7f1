#include "sql/share.h"

#include <algorithm>

#include "plan/primitives/logic.h"
#include "plan/walk.h"

namespace ppl2sql::sql {
namespace {

bool has_own(const Expr& expr, unsigned traits) {
  return expr.primitive() != nullptr && (expr.primitive()->traits & traits) != 0;
}

// Whether it is a value in its own right, which can be named, or wrapped in a let.
bool stands_alone(const Expr& expr) {
  return !expr.is(Expr::Form::lambda) && !has_own(expr, trait::fragment) && !expr.has(trait::aggregate);
}

// DuckDB skips data by a bound such as "an hour ago" only if the filter itself holds all of it.
bool is_fixed_time(const Expr& expr) {
  constexpr std::uint32_t largest = 120;
  if (expr.size() > largest || expr.has(trait::has_column | trait::has_outer | trait::has_subquery | trait::random) ||
      expr.has_free_parameter())
    return false;
  bool has_time = false;
  walk(expr, [&](const Expr& part) {
    has_time = has_time || part.is(Kind::timestamp);
    return !has_time;
  });
  return has_time;
}

class Binder {
 public:
  Binder(bool may_hoist, bool filters, plan::Plan& plan, Speller& speller)
      : may_hoist_(may_hoist), filters_(filters), plan_(plan), speller_(speller) {}

  std::vector<std::vector<plan::Definition>> run(const std::vector<Expr*>& roots) {
    for (const auto* root : roots) count(*root);
    if (std::ranges::none_of(nodes_, [](const Node& node) { return node.uses > 1; })) return {};
    find_dominators(roots);
    for (auto& node : nodes_) rebuild(node);
    for (auto* root : roots) {
      if (const auto* node = find(*root)) *root = node->result;
    }
    return std::move(steps_);
  }

 private:
  static constexpr std::size_t above_roots = SIZE_MAX;

  struct Node {
    Expr expr;
    int uses = 1;
    /// The lowest node that every use goes through.
    std::optional<std::size_t> dominator;
    bool always_evaluated = false;
    /// Parameters and their values, to be bound around this node. Each may use those before it.
    std::vector<std::pair<Expr, Expr>> lets;
    /// How many steps of hoisted columns it reads.
    std::size_t step = 0;
    Expr result;
  };

  // Lists the large nodes, each after its arguments.
  void count(const Expr& expr) {
    if (expr.size() <= small_expression && !expr.has(trait::random | trait::window)) return;
    if (auto* node = find(expr)) {
      ++node->uses;
      return;
    }
    for (const auto& arg : expr.args()) count(arg);
    index_.emplace(expr.identity(), nodes_.size());
    nodes_.push_back({.expr = expr});
  }

  Node* find(const Expr& expr) {
    const auto found = index_.find(expr.identity());
    return found == index_.end() ? nullptr : &nodes_[found->second];
  }

  void find_dominators(const std::vector<Expr*>& roots) {
    for (const auto* root : roots) note_use(*root, above_roots, true);
    for (auto parent = nodes_.size(); parent-- > 0;) {
      const auto& node = nodes_[parent];
      const bool conditional = has_own(node.expr, trait::conditional) || node.expr.is(Expr::Form::lambda);
      for (const auto& arg : node.expr.args()) {
        const bool first = &arg == node.expr.args().data();
        note_use(arg, parent, node.always_evaluated && (first || !conditional));
      }
    }
  }

  void note_use(const Expr& expr, std::size_t parent, bool always) {
    auto* node = find(expr);
    if (node == nullptr) return;
    node->always_evaluated = node->always_evaluated || always;
    // A dominator comes later in the list than what it dominates.
    auto other = node->dominator.value_or(parent);
    while (parent != other) {
      auto& lower = parent < other ? parent : other;
      lower = nodes_[lower].dominator.value_or(above_roots);
    }
    node->dominator = parent;
  }

  void rebuild(Node& node) {
    auto args = node.expr.args();
    for (auto& arg : args) {
      if (const auto* child = find(arg)) {
        node.step = std::max(node.step, child->step);
        arg = child->result;
      }
    }
    node.result = node.expr.with_args(std::move(args));
    for (auto i = node.lets.size(); i-- > 0;) {
      const auto& [parameter, value] = node.lets[i];
      node.result = speller_.spell(prim::let.as(node.expr.type(), value, Expr::lambda({parameter}, node.result)));
    }
    const bool cheap = node.result.size() <= small_expression && !node.result.has(trait::random | trait::window);
    if (node.uses > 1 && !cheap && stands_alone(node.result) && !(filters_ && is_fixed_time(node.result))) bind(node);
  }

  void bind(Node& node) {
    const auto value = node.result;
    const bool safe_for_all_rows = node.always_evaluated || !value.has(trait::raises);
    if (may_hoist_ && safe_for_all_rows && !value.has_free_parameter()) {
      if (steps_.size() <= node.step) steps_.emplace_back();
      const auto id = plan_.add_column("value", true);
      steps_[node.step++].push_back({id, value});
      node.result = Expr::column(id, value.type(), value.nullable());
      return;
    }
    auto home = node.dominator.value_or(above_roots);
    while (home != above_roots && has_own(nodes_[home].expr, trait::fragment)) {
      home = nodes_[home].dominator.value_or(above_roots);
    }
    if (home == above_roots || !speller_.has_let() || !stands_alone(nodes_[home].expr) ||
        nodes_[home].expr.has(trait::window | trait::has_subquery)) {
      return;
    }
    node.result = Expr::parameter(value.type());
    nodes_[home].lets.emplace_back(node.result, value);
  }

  bool may_hoist_;
  bool filters_;
  plan::Plan& plan_;
  Speller& speller_;
  std::vector<Node> nodes_;
  std::unordered_map<const void*, std::size_t> index_;
  std::vector<std::vector<plan::Definition>> steps_;
};

}  // namespace

std::vector<std::vector<plan::Definition>> bind_shared(const std::vector<Expr*>& roots, bool may_hoist, bool filters,
                                                       plan::Plan& plan, Speller& speller) {
  return Binder(may_hoist, filters, plan, speller).run(roots);
}

}  // namespace ppl2sql::sql
