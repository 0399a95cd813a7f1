#include "core/format.h"
#include "core/overloaded.h"
#include "core/strings.h"
#include "plan/literal_text.h"
#include "plan/plan.h"

namespace ppl2sql::plan {
namespace {

// Shared nodes are written out each time, so a large expression is cut short.
constexpr int most_nodes = 60;

class Writer {
 public:
  explicit Writer(const Plan& plan) : plan_(plan) {}

  std::string node(const Node& node) {
    return std::visit(
        Overloaded{
            [&](const Scan& op) {
              return formatted("Scan {} [{}]{}", join(op.table, "."), columns(op.columns),
                               op.star ? " and the rest" : "");
            },
            [&](const Values& op) { return formatted("Values [{}], {} rows", columns(op.columns), op.rows.size()); },
            [&](const Filter& op) { return "Filter " + whole(op.condition); },
            [&](const Project& op) { return "Project " + definitions(op.columns); },
            [&](const Aggregate& op) {
              return formatted("Aggregate [{}] by [{}]", definitions(op.measures), definitions(op.keys));
            },
            [&](const Limit& op) {
              return formatted("Limit {} from {} by [{}]", op.count ? std::to_string(*op.count) : "all", op.offset,
                               list(op.order));
            },
            [&](const Join& op) {
              return formatted("Join {} on {}", split("inner left right full", ' ').at(static_cast<size_t>(op.kind)),
                               whole(op.condition));
            },
            [&](const Union& op) {
              auto text = formatted("Union [{}]", columns(op.columns));
              for (const auto& branch : op.branches) text += formatted(" <- [{}]", list(branch));
              return text;
            },
            [&](const Unnest& op) { return formatted("Unnest {} = {}", column(op.element), whole(op.array)); },
            [&](const Output& op) { return formatted("Output [{}] by [{}]", list(op.columns), list(op.order)); }},
        node.op);
  }

 private:
  template <typename Items, typename Write>
  static std::string commas(const Items& items, const Write& write) {
    std::vector<std::string> parts;
    parts.reserve(items.size());
    for (const auto& item : items) parts.push_back(write(item));
    return join(parts, ", ");
  }

  [[nodiscard]] std::string column(ColumnId id) const { return formatted("{}#{}", plan_.columns[id].name, id); }
  [[nodiscard]] std::string columns(const std::vector<ColumnId>& ids) const {
    return commas(ids, [&](ColumnId id) { return column(id); });
  }
  std::string definitions(const std::vector<Definition>& items) {
    return commas(items, [&](const Definition& item) { return column(item.id) + " = " + whole(item.value); });
  }
  std::string list(const Exprs& exprs) {
    return commas(exprs, [&](const Expr& item) { return whole(item); });
  }
  std::string whole(const Expr& root) {
    budget_ = most_nodes;
    return expr(root);
  }

  std::string expr(const Expr& node) {
    if (--budget_ < 0) return "...";
    const auto args = [&] { return commas(node.args(), [&](const Expr& arg) { return expr(arg); }); };
    switch (node.form()) {
      case Expr::Form::literal: return node.type().is_string() ? "'" + literal_text(node) + "'" : literal_text(node);
      case Expr::Form::column: return column(node.id());
      case Expr::Form::outer: return "outer " + column(node.id());
      case Expr::Form::parameter: return "_";
      case Expr::Form::lambda: return "lambda " + expr(node.args().back());
      case Expr::Form::subquery: return formatted("subquery {}", plan_.subqueries[node.id()]);
      default: return formatted("{}({})", node.primitive()->name, args());
    }
  }

  const Plan& plan_;
  int budget_ = 0;
};

}  // namespace

std::string to_text(const Plan& plan) {
  Writer writer(plan);
  std::string text;
  for (std::size_t id = 0; id < plan.nodes.size(); ++id) {
    text += formatted("{}: {}", id, writer.node(plan.nodes[id]));
    for (const auto input : plan.nodes[id].inputs) text += formatted(" <{}>", input);
    text += '\n';
  }
  return text;
}

}  // namespace ppl2sql::plan
