#pragma once

#include <string_view>

#include "plan/expr.h"

// Paths into JSON text, such as `a.b{0}.c`, `rows{}.x` and `$['x.y'][-1]`.
namespace ppl2sql::analyze {

/// Each step is a literal: a key, an index that is negative if it counts from the end, or null for every child.
using JsonPath = Exprs;
inline bool is_wildcard(const Expr& step) { return step.is_null_literal(); }

/// Text that is no path is an error, which names no place.
JsonPath read_json_path(std::string_view text);

/// What `json_extract` gives for these paths into the text.
Expr extract_json(const Expr& text, const std::vector<JsonPath>& paths);

}  // namespace ppl2sql::analyze
