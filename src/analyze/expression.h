#pragma once

#include "analyze/context.h"
#include "analyze/scope.h"

namespace ppl2sql::analyze {

/// Turns written expressions into typed ones, over the names of a scope.
class Expressions {
 public:
  /// What a path through an array of objects stands for.
  enum class Paths : std::uint8_t {
    first_element,
    any_element,  ///< In a filter: each comparison holds if it does for some element.
  };

  /// Which of a condition's three outcomes must be told from the other two. A filter needs only `when_true`.
  enum class Truth : std::uint8_t { exact, when_true, when_false };
  using Resolver = std::function<std::optional<Resolved>(const ast::Expr& name)>;

  /// With a `resolver`, as in a join's condition, names mean what it says, and no subquery is correlated.
  Expressions(const Scope& scope, Context& context, Paths paths = Paths::first_element, Resolver resolver = {})
      : scope_(scope),
        context_(context),
        paths_(paths),
        resolver_(std::move(resolver)),
        truth_(paths == Paths::any_element ? Truth::when_true : Truth::exact) {}

  Expr value(const ast::Expr& syntax);
  /// A value that must be a boolean.
  Expr condition(const ast::Expr& syntax);
  /// The value with these names hiding any fields, as in a lambda's body.
  Expr value_with(const ast::Expr& syntax, const std::vector<Named>& variables);
  /// The value; or, if it is a name that means nothing, null.
  Expr value_or_null(const ast::Expr& syntax);

  [[nodiscard]] const Scope& scope() const { return scope_; }
  [[nodiscard]] Context& context() const { return context_; }

 private:
  struct Element {
    Expr parameter;
    Expr array;
  };

  Expr call(const ast::Expr& syntax);
  Expr subquery(const ast::Expr& syntax, Truth truth);
  [[nodiscard]] std::optional<Resolved> resolve(const ast::Expr& name) const;
  Expr try_name(const ast::Expr& syntax);
  Expr predicate(const ast::Expr& syntax);

  const Scope& scope_;
  Context& context_;
  Paths paths_;
  Resolver resolver_;
  Truth truth_;
  std::vector<Named> variables_;
  /// While a comparison is read in a filter, the arrays that its paths go through.
  std::vector<Element>* elements_ = nullptr;
};

}  // namespace ppl2sql::analyze
