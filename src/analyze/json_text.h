#pragma once

#include "analyze/context.h"

// Values as JSON text. A string always becomes a JSON string, whatever it holds.
namespace ppl2sql::analyze {

/// Null for null. Numbers and times are written as `cast` writes them, and a struct's null members are left out.
Expr json_text(const Expr& value, const Context& context);

Expr json_array_text(const Exprs& values, const Context& context);

/// Of alternating keys and values. A repeated key keeps its first place and its last value. Null if a key is.
Expr json_object_text(const Exprs& pairs, const Context& context);

}  // namespace ppl2sql::analyze
