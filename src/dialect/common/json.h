#pragma once

#include "plan/expr.h"

namespace ppl2sql::dialect {

/// The steps of a `json_at` or a `json_text_at` as a JSONPath. A key that is no word goes between the two marks.
std::string json_path(const Expr& call, std::string_view open, std::string_view close);

/// A `json_leaf_array` that needs no JSON parser.
Expr leaves_by_folding(const Expr& call);

inline bool is_of_string(const Expr& call) { return call[0].type().is_string(); }

/// An array's elements without repeats, in any order.
inline constexpr Primitive distinct_keys{"spath without a path", Returns::first, trait::total};

// For engines whose JSON functions raise on malformed text, or on a value of another sort.
namespace parsed {

/// Of text; null if it is malformed.
inline constexpr Primitive json{"JSON extraction", Kind::opaque};
inline constexpr Primitive is_array{"JSON extraction", Kind::boolean};
inline constexpr Primitive is_object{"JSON extraction", Kind::boolean};
// Of an array, as `json_size` and `json_items`.
inline constexpr Primitive size{"json_array_length", Kind::int32};
inline constexpr Primitive items{"JSON extraction", Returns::given};
// Of an object: an array of strings, and as `json_members`.
inline constexpr Primitive keys{"JSON extraction", Returns::given};
inline constexpr Primitive members{"JSON extraction", Returns::given};

}  // namespace parsed
}  // namespace ppl2sql::dialect
