#pragma once

#include "plan/primitives/window.h"

namespace ppl2sql::dialect {

/// A call of `first_by`, `last_by` or `collect` as one of `as`, whose keys are sort keys for an ORDER BY.
inline Expr with_sort_keys(const Primitive& as, const Expr& call) {
  auto args = call.args();
  for (std::size_t i = 1; i < args.size(); ++i) args[i] = prim::ascending(args[i]);
  return Expr::call(as, call.type(), std::move(args));
}

}  // namespace ppl2sql::dialect
