#include "sql/stored.h"

#include "plan/walk.h"

namespace ppl2sql::sql {
namespace {

using namespace plan;

class Marker {
 public:
  Marker(Plan& plan, const Target& target) : plan_(plan), target_(target) {}

  NodeId emit(Node node, bool is_result) {
    if (const auto* scan = std::get_if<Scan>(&node.op)) {
      is_scanned_.resize(plan_.columns.size());
      for (const auto id : scan->columns) is_scanned_[id] = true;
    } else if (auto* stack = std::get_if<Union>(&node.op)) {
      for (std::size_t i = 0; i < node.inputs.size(); ++i) mark_columns(stack->branches[i], node.inputs[i], node);
    } else if (auto* output = std::get_if<Output>(&node.op)) {
      if (!is_result) mark_columns(output->columns, node.inputs[0], node);
    } else if (!std::holds_alternative<Limit>(node.op)) {
      for_each_expr(node.op, [&](Expr& expr) { expr = marked(expr); });
    }
    return plan_.add(std::move(node));
  }

 private:
  [[nodiscard]] bool needs_mark(const Expr& expr) const {
    return (expr.is(Expr::Form::column) || expr.is(Expr::Form::outer)) && expr.id() < is_scanned_.size() &&
           is_scanned_[expr.id()] && target_.converts_stored(expr.type());
  }

  [[nodiscard]] Expr marked(const Expr& expr) const {
    return rewrite(expr, [&](const Expr& part) {
      return needs_mark(part) ? stored(part) : part.is(Expr::Form::subquery) ? part : Expr();
    });
  }

  // Where only plain columns may stand.
  void mark_columns(Exprs& columns, NodeId& input, const Node& reader) {
    Project converted;
    for (auto& column : columns) {
      if (!needs_mark(column)) continue;
      converted.columns.push_back({plan_.add_column(plan_.columns[column.id()].name), stored(column)});
      column = Expr::column(converted.columns.back().id, column.type());
    }
    if (!converted.columns.empty()) input = plan_.add({std::move(converted), {input}, reader.label, reader.span});
  }

  Plan& plan_;
  const Target& target_;
  std::vector<bool> is_scanned_;
};

}  // namespace

void mark_stored(Plan& plan, const Target& target) {
  if (target.converts_stored == nullptr) return;
  Marker marker(plan, target);
  const auto last = plan.nodes.size() - 1;
  rebuild(plan, [&](Node node, NodeId old_id) { return marker.emit(std::move(node), old_id == last); });
}

}  // namespace ppl2sql::sql
