#pragma once

#include "analyze/expression.h"

namespace ppl2sql::analyze {

/// A call whose arguments have been checked against the function's signature, and converted to it.
struct Call {
  const ast::Expr& syntax;
  Expressions& expressions;
  /// Empty where the parameter is `syntax` or `lambda`.
  Exprs args;

  const Expr& operator[](std::size_t index) const { return args.at(index); }
  [[nodiscard]] std::size_t size() const { return args.size(); }
  /// An optional argument.
  [[nodiscard]] Expr get(std::size_t index, const Expr& fallback) const {
    return index < size() ? args[index] : fallback;
  }
  [[nodiscard]] Context& context() const { return expressions.context(); }

  /// The text of an argument that must be a constant string.
  [[nodiscard]] const std::string& constant_text(std::size_t index) const;
  /// The body of a lambda argument, for these values of its parameters. It may leave the last ones out.
  [[nodiscard]] Expr apply(std::size_t index, const Exprs& parameters) const;
  /// Refuses the call, pointing at one argument.
  [[noreturn]] void fail_at(std::size_t index, Code code, std::string message, std::string hint = {}) const;
};

/// A PPL function: a signature, and an expansion into primitives.
struct Function {
  /// Its name and any others, with blanks between. An operator is its symbol.
  std::string_view names;
  /// The kinds of its parameters, with blanks between. `?` after one makes it optional, and `*` repeats it:
  ///
  ///   any        as it is                     number     a number; text becomes a double
  ///   string     a string                     double     the same, then a double
  ///   integer    an integer                   boolean    a condition
  ///   timestamp  any time type, or text       array      an array
  ///   lambda     see `Call::apply`            syntax     not looked at; see `Call::syntax`
  ///
  /// `null`, and a value of undeclared type, are taken for whatever is needed.
  std::string_view signature;
  /// One line, for the reference.
  std::string_view summary;
  Expr (*expand)(const Call& call);
};

struct FunctionFamily {
  std::string_view title;
  std::vector<Function> functions;
};

/// Every function. Each family has a file of its own, and a line in families.cpp.
const std::vector<FunctionFamily>& function_families();

Expr call_function(const ast::Expr& syntax, Expressions& expressions);

}  // namespace ppl2sql::analyze
