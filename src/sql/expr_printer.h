#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sql/target.h"

namespace ppl2sql::sql {

/// Writes spelled expressions. The statement's printer writes what depends on the SELECT around them.
class ExprPrinter {
 public:
  /// Appends a column, an outer column or a subquery.
  using Reference = std::function<void(std::string& out, const Expr& reference)>;

  ExprPrinter(const Target& target, std::string_view lambda_prefix, Reference reference)
      : target_(target), lambda_prefix_(lambda_prefix), reference_(std::move(reference)) {}

  /// With parentheses if the expression binds more loosely than its place `needs`.
  void append(std::string& out, const Expr& expr, Binding needs = Binding::any);

 private:
  void append_call(std::string& out, const Expr& call);
  void append_lambda(std::string& out, const Expr& lambda, Binding needs);
  void append_parameter(std::string& out, std::size_t depth) const;
  [[nodiscard]] std::string literal(const Expr& expr) const;

  const Target& target_;
  std::string_view lambda_prefix_;
  Reference reference_;
  /// Those of the lambdas being written, outermost first.
  std::vector<const void*> parameters_;
};

}  // namespace ppl2sql::sql
