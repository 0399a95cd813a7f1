#include "plan/walk.h"

#include <unordered_map>
#include <unordered_set>

namespace ppl2sql {
namespace {

bool may_recur(const Expr& expr) { return (!expr.args().empty() || expr.has(trait::random)) && expr.is_shared(); }

void walk(const Expr& expr, const std::function<bool(const Expr&)>& visit, std::unordered_set<const void*>& seen) {
  // Remembering a node costs more than going through a small one again.
  if (expr.size() > 4 && may_recur(expr) && !seen.insert(expr.identity()).second) return;
  if (!visit(expr)) return;
  for (const auto& arg : expr.args()) walk(arg, visit, seen);
}

Expr rewrite(const Expr& expr, const std::function<Expr(const Expr&)>& replace,
             std::unordered_map<const void*, Expr>& done) {
  // Even a small node must stay one node: its spelling may be large, or random.
  const bool remember = may_recur(expr);
  if (remember) {
    if (const auto found = done.find(expr.identity()); found != done.end()) return found->second;
  }
  auto result = replace(expr);
  if (result.empty()) {
    Exprs args;
    args.reserve(expr.args().size());
    bool changed = false;
    for (const auto& arg : expr.args()) {
      changed = args.emplace_back(rewrite(arg, replace, done)).identity() != arg.identity() || changed;
    }
    result = expr;
    if (changed) result = expr.with_args(std::move(args));
  }
  if (remember) done.emplace(expr.identity(), result);
  return result;
}

}  // namespace

void walk(const Expr& expr, const std::function<bool(const Expr&)>& visit) {
  std::unordered_set<const void*> seen;
  walk(expr, visit, seen);
}

Expr rewrite(const Expr& expr, const std::function<Expr(const Expr&)>& replace) {
  std::unordered_map<const void*, Expr> done;
  return rewrite(expr, replace, done);
}

void for_each_column(const Expr& expr, const std::function<void(const Expr&)>& visit) {
  walk(expr, [&](const Expr& node) {
    if (node.is(Expr::Form::column)) visit(node);
    return node.has(trait::has_column);
  });
}

}  // namespace ppl2sql
