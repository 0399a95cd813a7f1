#pragma once

#include "analyze/context.h"

namespace ppl2sql::analyze {

/// One of the six comparisons, after PPL's conversions. A stored column stays plain wherever the other side can be
/// converted instead, so that engines can skip data. An array beside a scalar compares each element.
Expr compare(const Primitive& comparison, const Expr& left, const Expr& right, const Context& context);

/// Whether the value equals any of the candidates.
Expr is_among(const Expr& value, const Exprs& candidates, const Context& context);

/// The comparison for `=`, `!=`, `<`, `<=`, `>` or `>=`; null for other text.
const Primitive* comparison_named(std::string_view symbol);

}  // namespace ppl2sql::analyze
