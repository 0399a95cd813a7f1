#pragma once

#include "plan/expr.h"

namespace ppl2sql::dialect {

/// The steps of a `json_at` or a `json_text_at` as a JSONPath. A key that is no word goes between the two marks.
std::string json_path(const Expr& call, std::string_view open, std::string_view close);

inline bool is_of_string(const Expr& call) { return call[0].type().is_string(); }

/// An array's elements without repeats, in any order.
inline constexpr Primitive distinct_keys{"spath without a path", Returns::first, trait::total};

}  // namespace ppl2sql::dialect
