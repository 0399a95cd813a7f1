#pragma once

#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"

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

/// Whether the text is one JSON value, with none of the liberties that engines' readers allow.
inline constexpr Primitive is_json{"json_valid", Kind::boolean, trait::total};
/// The text as it is, where `is_json`.
inline constexpr Primitive valid_json{"json", Kind::string};
/// Of an array; null for anything else.
inline constexpr Primitive json_size{"json_array_length", Kind::int32};
/// An object's keys as a JSON array, in order; null for anything else.
inline constexpr Primitive json_keys{"json_keys", Kind::string};
/// (text, lambdas...): the JSON, passed through each lambda in turn. Null unless `is_json`.
inline constexpr Primitive json_edits{"JSON editing", Kind::string};

/// Of a value that `is_simple_json`. A struct's null members are left out.
inline constexpr Primitive to_json{"JSON text", Kind::string, trait::total};
/// Of one or more values that are `is_simple_json` and hold no struct.
inline constexpr Primitive json_array{"json_array", Kind::string, trait::never_null};
/// Of one or more pairs of a literal key and such a value. The keys are distinct.
inline constexpr Primitive json_object{"json_object", Kind::string, trait::never_null};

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

/// Whether all its scalars are strings, integers and booleans, which every engine writes alike.
bool is_simple_json(const Type& type);
bool holds_struct(const Type& type);

/// `prim::to_json` of a string, or a literal.
Expr json_string(const Expr& text);
inline Expr json_or_null(const Expr& json) { return coalesce({json, "null"}); }
/// `"key":value`.
Expr json_member(const Expr& key, const Expr& json);
/// The array of JSON texts as one JSON array, without the nulls.
Expr json_array_of(const Expr& items);
/// The same for an array of `json_member`s.
Expr json_object_of(const Expr& members);
/// What `prim::json_array` and `prim::json_object` give, for values of which `json_of` gives the JSON or null.
Expr json_array_by_parts(const Exprs& values, const Body& json_of);
Expr json_object_by_parts(const Exprs& pairs, const Body& json_of);
/// The same for `prim::to_json`. A value that is not nested must be a boolean, an integer or a decimal.
Expr json_by_parts(const Expr& value, const Body& json_of);

/// The map from each key of `json_leaves` to what `leaf_value` gives.
Expr leaf_map(const Expr& leaves);
/// The one value under the key, or several as `[1, 2]`, or null.
Expr leaf_value(const Expr& leaves, const Expr& key);

}  // namespace ppl2sql
