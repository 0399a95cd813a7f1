#include "sql/speller.h"

#include <algorithm>
#include <utility>

#include "core/format.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/window.h"

namespace ppl2sql::sql {
namespace {

using Mode = Spelling::Mode;

// A measure may be several aggregates once it is spelled, and each needs the window's clauses.
bool is_window_of_measure(const Expr& node) { return node.is(prim::over) && node[0].spelling() == nullptr; }

}  // namespace

Expr Speller::spell(const Expr& expr) {
  const auto others = pending_.size();
  auto spelled = begin(expr);
  while (pending_.size() > others) {
    auto& top = pending_.back();
    if (!spelled.empty()) {
      if (top.spelling != nullptr) top.parts[top.next] = std::exchange(spelled, {});
      ++top.next;
    }
    if (const auto* part = next_part(top)) {
      spelled = begin(*part);
    } else {
      auto complete = std::move(top);
      pending_.pop_back();
      spelled = finish(std::move(complete), std::move(spelled));
    }
  }
  return spelled;
}

bool Speller::has_let() const { return !target_.rules.find(prim::let).empty(); }

Expr Speller::begin(const Expr& expr) {
  if ((!expr.is(Expr::Form::call) && !expr.is(Expr::Form::lambda)) || expr.spelling() != nullptr) return expr;
  const bool shared = expr.is_shared();
  if (const auto found = shared ? done_.find(expr.identity()) : done_.end(); found != done_.end())
    return found->second.second;
  Pending pending{.node = expr, .shared = shared};
  if (expr.is(Expr::Form::lambda)) {
    pending.only_part = expr.args().back();
  } else if (is_window_of_measure(expr)) {
    pending.only_part = windowed(expr[0]);
  } else {
    apply_rules(pending);
  }
  pending_.push_back(std::move(pending));
  return {};
}

void Speller::apply_rules(Pending& pending) const {
  const auto& call = pending.node;
  for (const auto& [rule, spelling] : target_.rules.find(*call.primitive())) {
    if (rule.when != nullptr && !rule.when(call)) continue;
    if (spelling) {
      pending.spelling = &*spelling;
      pending.parts.resize(call.args().size());
      return;
    }
    if (rule.rewrite == nullptr) break;
    pending.only_part = rule.rewrite(call);
    if (!pending.only_part.empty()) return;
  }
  refuse_call(call);
}

// A refusal speaks for the outermost call whose rule brought this one in, if any did.
void Speller::refuse_call(const Expr& call) const {
  const Expr* origin = nullptr;
  const auto pass = [&](const Expr& node) {
    if (origin != nullptr && std::ranges::count(origin->args(), node.identity(), &Expr::identity) > 0) origin = nullptr;
  };
  for (const auto& pending : pending_) {
    pass(pending.node);
    if (origin == nullptr && pending.spelling == nullptr && pending.node.is(Expr::Form::call)) origin = &pending.node;
  }
  pass(call);
  const auto name = call.primitive()->name;
  const bool is_part = origin != nullptr && origin->primitive()->name != name;
  refuse(target_, is_part ? formatted("{}, which needs {}", origin->primitive()->name, name) : std::string(name));
}

const Expr* Speller::next_part(Pending& pending) {
  if (pending.spelling == nullptr) return pending.next == 0 ? &pending.only_part : nullptr;
  while (pending.next < pending.parts.size() && !pending.spelling->places(pending.next)) ++pending.next;
  return pending.next < pending.parts.size() ? &pending.node[pending.next] : nullptr;
}

Expr Speller::finish(Pending pending, Expr last_part) {
  const auto& node = pending.node;
  auto spelled = pending.spelling != nullptr ? place_arguments(pending) : std::move(last_part);
  if (node.is(Expr::Form::lambda)) {
    auto args = node.args();
    args.back() = spelled;
    const bool unchanged = spelled.identity() == node.args().back().identity();
    spelled = unchanged ? node : node.with_args(args);
  } else if (is_window_of_measure(node)) {
    spelled = replace_aggregates(spelled, [&, args = node.args()](const Expr& aggregate) mutable {
      args[0] = aggregate;
      return spell(prim::over.of(args));
    });
  }
  if (pending.shared) done_.try_emplace(node.identity(), node, spelled);
  return spelled;
}

// All the places of an argument get one node, or it could not be shared.
Expr Speller::place_arguments(Pending& pending) {
  const auto& spelling = *pending.spelling;
  if (spelling.keeps_arguments(pending.parts.size())) return pending.node.spelled(spelling, std::move(pending.parts));
  Exprs placed;
  placed.reserve(std::max(pending.parts.size(), spelling.fixed_places));
  for (const auto& piece : spelling.pieces) {
    if (piece.mode == Mode::rest) {
      for (auto i = piece.argument; i < pending.parts.size(); ++i) placed.push_back(pending.parts[i]);
    } else if (piece.mode == Mode::regex) {
      placed.push_back(spell(target_.regex(pending.node[piece.argument])));
    } else if (piece.holds_argument()) {
      placed.push_back(pending.parts.at(piece.argument));
    }
  }
  return pending.node.spelled(spelling, std::move(placed));
}

}  // namespace ppl2sql::sql
