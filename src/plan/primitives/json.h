#pragma once

#include "plan/primitives/collection.h"

// JSON, which is always text. Malformed text gives null, unless a comment says otherwise. The JSON that these give has
// no blanks, keeps its strings' quotes, and says `null` for JSON's null, so that it can be read again or put together.
namespace ppl2sql {
namespace prim {

/// (text, steps...): the JSON there; null if there is none. A step is a literal: an index from 0, or a plain key.
inline constexpr Primitive json_at{"JSON extraction", Kind::string};
/// The same, as `json_plain` gives it, and null for JSON's null.
inline constexpr Primitive json_text_at{"JSON extraction", Kind::string};
/// Of JSON without blanks: a string without its quotes, a fraction as Java prints a double, anything else as it is.
inline constexpr Primitive json_plain{"JSON extraction", Kind::string};
/// Of a string in JSON's quotes; null for `''`.
inline constexpr Primitive json_unquote{"JSON extraction", Kind::string};

// Call these through the functions below, which know their types.
inline constexpr Primitive json_item_array{"the elements of a JSON array", Returns::given};
inline constexpr Primitive json_member_array{"the members of a JSON object", Returns::given};
inline constexpr Primitive json_element_array{"the elements of a JSON array", Returns::given, trait::never_null};
inline constexpr Primitive json_leaf_array{"spath without a path", Returns::given};
inline constexpr Primitive json_leaf_map{"spath without a path", Returns::given, trait::total};

/// The JSON of each element; null if the text is no array.
Expr json_items(const Expr& text);
/// An array of each member's `key`, and its JSON as `value`, in order; null if the text is no object.
Expr json_members(const Expr& text);
/// Each element as `json_plain` gives it; empty if the text is null, malformed or no array.
Expr json_elements(const Expr& text);
/// An array of each scalar's `key`, such as `rows{}.x`, and its `value` as `json_plain` gives it, in order. Of
/// malformed text, those before the fault. Null for blank text and for a scalar.
Expr json_leaves(const Expr& text);

}  // namespace prim

/// The body, for a value that is computed right here and once, however small it looks.
Expr with_value(const Expr& value, const Body& body);

/// Whether every engine's paths can hold the key.
bool is_plain_key(std::string_view key);

/// The array of JSON texts as one JSON array.
Expr json_array_of(const Expr& items);

/// The map from each key of `json_leaves` to what `leaf_value` gives.
Expr leaf_map(const Expr& leaves);
/// The one value under the key, or several as `[1, 2]`, or null.
Expr leaf_value(const Expr& leaves, const Expr& key);

}  // namespace ppl2sql
