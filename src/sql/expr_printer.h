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

  ExprPrinter(const Target& target, std::string_view lambda_prefix, std::size_t most_bytes, Reference reference)
      : target_(target), lambda_prefix_(lambda_prefix), most_bytes_(most_bytes), reference_(std::move(reference)) {}

  /// With parentheses if the expression binds more loosely than its place `needs`.
  void append(std::string& out, const Expr& expr, Binding needs = Binding::any);
  /// Refuses the query if this part of its SQL is too long already.
  void check_size(const std::string& out) const;
  /// Runs `print`, which writes a select inside the current one, and counts the stack that this takes.
  template <typename Print>
  void nested(const Print& print) {
    constexpr std::size_t levels_per_select = 8;
    check_depth(depth_ += levels_per_select);
    print();
    depth_ -= levels_per_select;
  }

 private:
  void append_literal(std::string& out, const Expr& expr, Binding needs) const;
  void append_call(std::string& out, const Expr& call);
  void append_lambda(std::string& out, const Expr& lambda, Binding needs);
  void append_parameter(std::string& out, std::size_t depth) const;
  [[nodiscard]] std::string literal(const Expr& expr) const;

  const Target& target_;
  std::string_view lambda_prefix_;
  std::size_t most_bytes_;
  Reference reference_;
  /// Of the calls being written, those of enclosing selects included.
  std::size_t depth_ = 0;
  /// Those of the lambdas being written, outermost first.
  std::vector<const void*> parameters_;
};

}  // namespace ppl2sql::sql
