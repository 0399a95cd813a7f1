#include "analyze/expression.h"

#include <span>
#include <utility>

#include "analyze/convert.h"
#include "analyze/functions/function.h"
#include "analyze/literals.h"
#include "analyze/path.h"
#include "analyze/subquery.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/logic.h"
#include "plan/walk.h"

namespace ppl2sql::analyze {

using Syntax = ast::Expr::Kind;

Expr Expressions::value(const ast::Expr& syntax) {
  return located(syntax.span, [&]() -> Expr {
    switch (syntax.kind) {
      case Syntax::name:
        if (auto found = try_name(syntax); !found.empty()) return found;
        scope_.fail_unknown(syntax);
      case Syntax::call: return call(syntax);
      case Syntax::list: fail(Code::syntax, {}, "a list is not a value", "for an array, write array(...)");
      case Syntax::lambda: fail(Code::syntax, {}, "a lambda cannot stand here");
      case Syntax::interval:
        fail(Code::type_mismatch, {}, "an interval is not a value", "add it to a time with date_add");
      case Syntax::subsearch: return subquery(syntax, Truth::exact);
      default: return literal_of(syntax);
    }
  });
}

Expr Expressions::call(const ast::Expr& syntax) {
  const auto truth = truth_;
  if (syntax.calls("not") && truth != Truth::exact) {
    truth_ = truth == Truth::when_true ? Truth::when_false : Truth::when_true;
  } else if (!syntax.calls("and") && !syntax.calls("or")) {
    truth_ = Truth::exact;
  }
  const bool tests_rows =
      ((syntax.calls("in") && syntax.args.size() == 2) || (syntax.calls("exists") && syntax.args.size() == 1)) &&
      syntax.args.back().is(Syntax::subsearch);
  auto result = tests_rows ? subquery(syntax, truth) : call_function(syntax, *this);
  truth_ = truth;
  return result;
}

Expr Expressions::subquery(const ast::Expr& syntax, Truth truth) {
  Exprs operands;
  if (syntax.calls("in")) {
    const auto& tested = syntax.args.front();
    for (const auto& each : tested.is(Syntax::list) ? std::span(tested.args) : std::span(&tested, 1))
      operands.push_back(value(each));
  }
  const auto& subsearch = syntax.is(Syntax::subsearch) ? syntax : syntax.args.back();
  Subquery rows(*subsearch.pipeline, resolver_ ? nullptr : &scope_, context_);
  if (syntax.is(Syntax::subsearch)) return rows.scalar();
  return operands.empty() ? rows.exists() : rows.contains(operands, truth);
}

Expr Expressions::condition(const ast::Expr& syntax) {
  const bool connects = syntax.is(Syntax::call) && is_one_of(syntax.text, "and or not xor");
  auto result = connects || paths_ == Paths::first_element ? value(syntax) : predicate(syntax);
  if (result.is_null_literal() && result.is(Kind::null)) return Expr::null(Kind::boolean);
  if (!result.is(Kind::boolean) && !result.is(Kind::unknown)) {
    fail(Code::type_mismatch, syntax.span, formatted("expected a condition, but this is {}", a_or_an(result.type())));
  }
  return result;
}

Expr Expressions::predicate(const ast::Expr& syntax) {
  std::vector<Element> elements;
  auto* const enclosing = std::exchange(elements_, &elements);
  auto result = value(syntax);
  elements_ = enclosing;
  for (const auto& [parameter, array] : elements) {
    if (!result.is(Kind::boolean)) break;
    // With no elements, the path is null: `isnull` holds, and a comparison is null.
    const auto of_null = rewrite(result, [&, &parameter = parameter](const Expr& node) {
      return node.identity() == parameter.identity() ? Expr::null(node.type()) : Expr();
    });
    result = if_else(prim::array_size(array) > 0, prim::any_element(array, Expr::lambda({parameter}, result)), of_null);
  }
  return result;
}

Expr Expressions::value_with(const ast::Expr& syntax, const std::vector<Named>& variables) {
  variables_.insert(variables_.end(), variables.begin(), variables.end());
  auto result = value(syntax);
  variables_.resize(variables_.size() - variables.size());
  return result;
}

Expr Expressions::value_or_null(const ast::Expr& syntax) {
  if (!syntax.is(Syntax::name)) return value(syntax);
  auto found = try_name(syntax);
  return found.empty() ? Expr::null() : found;
}

std::optional<Resolved> Expressions::resolve(const ast::Expr& name) const {
  if (resolver_) return resolver_(name);
  auto* const outer = context_.outer_row;
  if (outer == nullptr) return scope_.try_resolve(name);
  if (auto found = scope_.try_resolve_known(name)) return found;
  // An open table may have any name, so only the outer table's alias leads past it.
  return !scope_.has_any_name() || outer->scope->qualifies(name) ? outer->resolve(name) : scope_.try_resolve(name);
}

Expr Expressions::try_name(const ast::Expr& syntax) {
  const std::string_view text = syntax.text;
  for (auto i = variables_.size(); i-- > 0;) {
    const auto& [name, variable] = variables_[i];
    if (text == name) return variable;
    if (!text.starts_with(name) || text[name.size()] != '.') continue;
    if (const auto inner = follow_path(variable, text.substr(name.size() + 1))) return inner->first;
  }
  const bool spells_null = syntax.span.end - syntax.span.begin == text.size() && equal_ignoring_case(text, "null");
  const auto found = spells_null ? scope_.try_resolve(syntax, true) : resolve(syntax);
  if (!found) return spells_null ? Expr::null() : Expr();
  if (found->all.empty() || elements_ == nullptr) return found->value;
  return elements_->emplace_back(Element{Expr::parameter(found->value.type()), found->all}).parameter;
}

}  // namespace ppl2sql::analyze
