#pragma once

#include "plan/primitives/collection.h"

// Arrays, and the aggregates that sort their values.
namespace ppl2sql::dialect {

/// An `array_concat` by `||`, which on some engines skips a null array.
Expr concat_unless_null(const Expr& call);

/// A `map_without` by `map_filter`.
Expr filter_keys(const Expr& call);
/// The lambda of an `any_element`, for an engine whose own search is three-valued.
Expr never_null_test(const Expr& lambda);

/// A call of `first_by`, `last_by` or `collect` as one of `as`, whose keys are sort keys for an ORDER BY.
Expr with_sort_keys(const Primitive& as, const Expr& call);

/// A string or a null has no type until its use gives one, and ARRAY_AGG gives none. Empty for any other first
/// argument.
Expr with_typed_literal(const Expr& call);

inline bool has_one_sure_key(const Expr& call) { return call.args().size() == 2 && !call[1].nullable(); }

/// (x, sort keys...): the standard's form of `collect`.
inline constexpr Primitive ordered_array{"list", Returns::given, trait::aggregate};
/// (x, witness): x of every row, except perhaps where the witness is null. Calls with one witness have one order.
inline constexpr Primitive all_values{"an aggregate that sorts its values", Returns::given, trait::aggregate};
/// (values, keys): arrays of one length. The values in the order of the keys, which are not null.
inline constexpr Primitive sorted_by{"an aggregate that sorts its values", Returns::first, trait::total};

/// An aggregate that sorts its values, by one key at most, from `all_values`. Empty for any other.
Expr from_all_values(const Expr& call);
/// For `sql::windowed`, where a window's aggregate takes no ORDER BY. `better` is tried first on each part of the
/// measure, and returns an empty Expr to pass.
Expr sort_after_window(const Expr& call, Expr (*better)(const Expr& part));

}  // namespace ppl2sql::dialect
