#include "sql/speller.h"

#include <utility>

#include "core/format.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/window.h"

namespace ppl2sql::sql {

using Mode = Spelling::Mode;

Expr Speller::spell(const Expr& expr) {
  if ((!expr.is(Expr::Form::call) && !expr.is(Expr::Form::lambda)) || expr.spelling() != nullptr) return expr;
  if (!expr.is_shared()) return spell_anew(expr);
  if (const auto found = done_.find(expr.identity()); found != done_.end()) return found->second.second;
  auto spelled = spell_anew(expr);
  done_.try_emplace(expr.identity(), expr, spelled);
  return spelled;
}

bool Speller::has_let() const { return !target_.rules.find(prim::let).empty(); }

Expr Speller::spell_anew(const Expr& expr) {
  if (expr.is(Expr::Form::call)) {
    check_depth(++depth_);
    auto spelled = expr.is(prim::over) ? spell_window(expr) : apply_rules(expr);
    --depth_;
    return spelled;
  }
  auto args = expr.args();
  args.back() = spell(args.back());
  return args.back().identity() == expr.args().back().identity() ? expr : expr.with_args(std::move(args));
}

Expr Speller::apply_rules(const Expr& call) {
  for (const auto& [rule, spelling] : target_.rules.find(*call.primitive())) {
    if (rule.when != nullptr && !rule.when(call)) continue;
    if (spelling) return place_arguments(call, *spelling);
    if (rule.rewrite == nullptr) break;
    if (const auto rewritten = rule.rewrite(call); !rewritten.empty()) {
      const auto* outer = std::exchange(rewriting_, rewriting_ != nullptr ? rewriting_ : call.primitive());
      auto spelled = spell(rewritten);
      rewriting_ = outer;
      return spelled;
    }
  }
  const auto name = call.primitive()->name;
  const bool is_part = rewriting_ != nullptr && rewriting_->name != name;
  refuse(target_, is_part ? formatted("{}, which needs {}", rewriting_->name, name) : std::string(name));
}

Expr Speller::place_arguments(const Expr& call, const Spelling& spelling) {
  Exprs placed;
  placed.reserve(std::max(call.args().size(), spelling.fixed_places));
  // All the places of an argument must get one node, or it could not be shared.
  Exprs spelled(call.args().size());
  const auto once = [&](std::size_t index) {
    if (spelled.at(index).empty()) spelled[index] = spell(call[index]);
    return spelled[index];
  };
  for (const auto& piece : spelling.pieces) {
    switch (piece.mode) {
      case Mode::none:
      case Mode::parameter:
      case Mode::type: break;
      case Mode::rest:
        for (auto i = piece.argument; i < call.args().size(); ++i) placed.push_back(spell(call[i]));
        break;
      case Mode::regex: placed.push_back(spell(target_.regex(call[piece.argument]))); break;
      default: placed.push_back(once(piece.argument));
    }
  }
  return call.spelled(spelling, std::move(placed));
}

// A measure may be several aggregates once it is spelled, and each needs the window's clauses.
Expr Speller::spell_window(const Expr& call) {
  auto args = call.args();
  return replace_aggregates(spell(call[0]), [&](const Expr& aggregate) {
    args[0] = aggregate;
    return apply_rules(prim::over.of(args));
  });
}

}  // namespace ppl2sql::sql
