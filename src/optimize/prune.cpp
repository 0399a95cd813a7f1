// Before: Scan t [a, b, c] -> Project x = a + 1, y = b + 1 -> Output [x]
// After:  Scan t [a]       -> Project x = a + 1            -> Output [x]

#include <utility>

#include "core/overloaded.h"
#include "optimize/optimize.h"
#include "plan/walk.h"

namespace ppl2sql::optimize {
namespace {

using namespace plan;

class Pruner {
 public:
  explicit Pruner(Plan& plan) : plan_(plan), read_(plan.columns.size()), reached_(plan.nodes.size()) {}

  void run() {
    reached_.back() = true;
    for (auto id = plan_.nodes.size(); id-- > 0;) {
      if (reached_[id]) visit(plan_.nodes[id]);
    }
    rebuild(plan_, [&](Node node, NodeId old_id) -> NodeId {
      if (!reached_[old_id]) return 0;
      const auto* project = std::get_if<Project>(&node.op);
      return project != nullptr && project->columns.empty() ? node.inputs.front() : plan_.add(std::move(node));
    });
  }

 private:
  // Every reader of the node has been visited by now.
  void visit(Node& node) {
    const auto unread = [&](const Definition& definition) { return !read_[definition.id]; };
    std::visit(Overloaded{[&](Scan& op) {
                            if (op.star && read_[*op.star]) return;
                            op.star.reset();
                            std::erase_if(op.columns, [&](ColumnId id) { return !read_[id]; });
                          },
                          [&](Values& op) { drop_unread(op.columns, op.rows); },
                          [&](Union& op) { drop_unread(op.columns, op.branches); },
                          [&](Project& op) { std::erase_if(op.columns, unread); },
                          [&](Aggregate& op) { std::erase_if(op.measures, unread); },
                          [&](Unnest& op) {
                            if (op.position && !read_[*op.position]) op.position.reset();
                          },
                          [](auto& /*other*/) {}},
               node.op);
    // With nothing left to compute, a whole-input aggregate is just one row.
    if (const auto* op = std::get_if<Aggregate>(&node.op); op != nullptr && op->keys.empty() && op->measures.empty()) {
      node.op = Values{.rows = {{}}};
      node.inputs.clear();
    }
    for (const auto input : node.inputs) reached_[input] = true;
    for_each_expr(std::as_const(node.op), [&](const Expr& expr) { mark(expr); });
  }

  void mark(const Expr& expr) {
    walk(expr, [&](const Expr& node) {
      if (node.is(Expr::Form::column)) read_[node.id()] = true;
      if (node.is(Expr::Form::subquery)) reached_[plan_.subqueries[node.id()]] = true;
      return node.has(trait::has_column | trait::has_subquery);
    });
  }

  void drop_unread(std::vector<ColumnId>& columns, std::vector<Exprs>& rows) const {
    for (auto& row : rows) {
      std::size_t kept = 0;
      for (std::size_t i = 0; i < columns.size(); ++i) {
        if (read_[columns[i]]) row[kept++] = row[i];
      }
      row.resize(kept);
    }
    std::erase_if(columns, [&](ColumnId id) { return !read_[id]; });
  }

  Plan& plan_;
  std::vector<bool> read_;
  std::vector<bool> reached_;
};

}  // namespace

void prune(Plan& plan) { Pruner(plan).run(); }

}  // namespace ppl2sql::optimize
