#pragma once

#include <functional>

#include "plan/expr.h"

// Both walks take a shared node once, so they are linear however much an expression shares.
namespace ppl2sql {

/// Calls `visit` from the top down. It returns whether to go on into that node's arguments.
void walk(const Expr& expr, const std::function<bool(const Expr&)>& visit);

/// Calls `replace` from the top down. It returns the node's replacement, or an empty Expr to go on into the node.
Expr rewrite(const Expr& expr, const std::function<Expr(const Expr&)>& replace);

/// Calls `visit` with each column that the expression reads.
void for_each_column(const Expr& expr, const std::function<void(const Expr&)>& visit);

}  // namespace ppl2sql
