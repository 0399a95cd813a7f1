#pragma once

#include <functional>

#include "plan/expr.h"

// Arrays, structs and maps. Positions count from 1.
namespace ppl2sql {
namespace prim {

inline constexpr Primitive make_array{"array", Returns::given, trait::never_null};
inline constexpr Primitive array_size{"array length", Kind::int32, trait::total};
/// (array, position from 1): null past the end.
inline constexpr Primitive element_at{"array indexing", Returns::element};
/// The same, but a negative position counts from the end, where -1 is the last.
inline constexpr Primitive element_from_either_end{"array indexing", Returns::element};
/// (array, value that is not null): where it first occurs; null if nowhere.
inline constexpr Primitive array_position{"array search", Kind::int32};
/// The first occurrence of each element, in order. Nulls are equal.
inline constexpr Primitive array_distinct{"mvdedup", Returns::first, trait::total};
/// (array, first position from 1, length from 0): those of the elements that exist.
inline constexpr Primitive slice{"array slicing", Returns::first, trait::total};
/// (array, lambda).
inline constexpr Primitive transform{"array transformation", Returns::given, trait::total};
/// (array, lambda of an element and its index from 0).
inline constexpr Primitive transform_with_index{"array transformation", Returns::given, trait::total};
/// (array, lambda): the elements for which it is true.
inline constexpr Primitive filter{"array filtering", Returns::first, trait::total};
/// (array, lambda): whether it is true for some element. A null from the lambda counts as false.
inline constexpr Primitive any_element{"array search", Kind::boolean, trait::total};
/// Of an array of arrays, none of which is null.
inline constexpr Primitive flatten{"array flattening", Returns::element, trait::total};
/// Ascending. No element is null.
inline constexpr Primitive array_sort{"array sorting", Returns::first, trait::total};
// Of an array without nulls; null if it is empty. A sum's elements are bigints or doubles.
inline constexpr Primitive array_min{"array minimum", Returns::element};
inline constexpr Primitive array_max{"array maximum", Returns::element};
inline constexpr Primitive array_sum{"array sum", Returns::element};
/// (first, last): the bigints from first to last, which is not less.
inline constexpr Primitive sequence{"number sequence", Returns::given, trait::total};

/// (array, start, lambda of the result so far and an element). The start has the result's type.
inline constexpr Primitive fold{"array folding", Returns::given};
/// (array of strings, separator): skips nulls; `''` if there are no others.
inline constexpr Primitive array_join{"array joining", Kind::string, trait::total};
/// Two or more arrays of one type.
inline constexpr Primitive array_concat{"array concatenation", Returns::first, trait::total};
/// (text, separator): the pieces, empty ones too. An empty separator gives the characters of text that has any.
inline constexpr Primitive split{"splitting text", Returns::given, trait::total};
/// (keys, values): arrays of one length. The keys are distinct and not null.
inline constexpr Primitive make_map{"map construction", Returns::given, trait::total};

/// A value for each member of the type.
inline constexpr Primitive make_struct{"struct construction", Returns::given, trait::never_null};
/// (condition, struct): the struct, or null where the condition is false. All its members must be null there.
inline constexpr Primitive present_if{"struct construction", Returns::given};
/// (struct, literal name).
inline constexpr Primitive member{"struct member", Returns::given};
/// (map, key): null if the key is absent.
inline constexpr Primitive map_value{"map lookup", Returns::element};
/// An array of structs with a `key` and a `value`, in no particular order.
inline constexpr Primitive map_entries{"reading a map's entries", Returns::given, trait::total};
/// Of such an array, whose keys are distinct and not null.
inline constexpr Primitive map_from_entries{"map construction", Returns::given, trait::total};
/// (map, key): the map without that key.
inline constexpr Primitive map_without{"map key removal", Returns::first};

}  // namespace prim

using Body = std::function<Expr(const Expr& element)>;

/// A lambda over the elements of an array.
Expr lambda_over(const Expr& array, const Body& body);
Expr transform(const Expr& array, const Body& body);
Expr transform_with_index(const Expr& array, const std::function<Expr(const Expr& element, const Expr& index)>& body);
inline Expr filter(const Expr& array, const Body& body) { return prim::filter(array, lambda_over(array, body)); }
inline Expr any_element(const Expr& array, const Body& body) {
  return prim::any_element(array, lambda_over(array, body));
}
/// The step's result is cast to the start's type, which must hold it.
Expr fold(const Expr& array, const Expr& start,
          const std::function<Expr(const Expr& so_far, const Expr& element)>& step);
/// A lambda's body, with values in place of its parameters.
Expr apply_lambda(const Expr& lambda, const Exprs& values);
inline Expr split_text(const Expr& text, const Expr& separator) {
  return prim::split.as(Type::array(Kind::string), text, separator);
}
inline Expr make_map(const Expr& keys, const Expr& values) {
  return prim::make_map.as(Type::map(keys.type().element(), values.type().element()), keys, values);
}
inline Expr map_entries(const Expr& map) {
  const auto entry = Type::structure({{"key", map.type().key()}, {"value", map.type().element()}});
  return prim::map_entries.as(Type::array(entry), map);
}
Expr without_nulls(const Expr& array);
Expr null_if_empty(const Expr& array);
/// The elements must have the type already.
inline Expr make_array(const Type& element, Exprs elements) {
  return Expr::call(prim::make_array, Type::array(element), std::move(elements));
}
inline Expr sequence(const Expr& first, const Expr& last) {
  return prim::sequence.as(Type::array(Kind::int64), first, last);
}

struct Named {
  std::string name;
  Expr value;
};
Expr make_struct(const std::vector<Named>& members);
Expr member(const Expr& object, const Member& which);
/// For a member that the type is known to have.
Expr member(const Expr& object, std::string_view name);

}  // namespace ppl2sql
