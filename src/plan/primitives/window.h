#pragma once

#include <optional>

#include "plan/expr.h"

// Sort keys and window functions.
namespace ppl2sql {
namespace prim {

// Sort keys. Nulls are smallest unless the name says otherwise.
inline constexpr Primitive ascending{"ascending", Returns::first, trait::fragment};
inline constexpr Primitive descending{"descending", Returns::first, trait::fragment};
inline constexpr Primitive ascending_nulls_last{"ascending_nulls_last", Returns::first, trait::fragment};
inline constexpr Primitive descending_nulls_first{"descending_nulls_first", Returns::first, trait::fragment};

/// (function, clauses...). The function is an aggregate, or one of those below.
inline constexpr Primitive over{"window", Returns::first, trait::window};
inline constexpr Primitive partition_by{"partition by", Kind::unknown, trait::fragment};
inline constexpr Primitive order_by{"order by", Kind::unknown, trait::fragment};
/// (first, last): literal offsets from the current row, negative before it; null is unbounded.
inline constexpr Primitive rows_frame{"rows", Kind::unknown, trait::fragment};
/// The same, in values of the one integer sort key.
inline constexpr Primitive range_frame{"range", Kind::unknown, trait::fragment};

// These count from 1.
inline constexpr Primitive row_number{"row_number", Kind::int32, trait::aggregate | trait::never_null};
/// The same over an order that has ties, which the engine settles as it likes.
inline constexpr Primitive row_number_with_ties{"row_number", Kind::int32, trait::aggregate | trait::never_null};
inline constexpr Primitive dense_rank{"dense_rank", Kind::int32, trait::aggregate | trait::never_null};
/// (x, literal count): x that many rows back; null if there is no such row.
inline constexpr Primitive lag{"lag", Returns::first, trait::aggregate};
/// The same, that many rows on.
inline constexpr Primitive lead{"lead", Returns::first, trait::aggregate};

/// Rises in the order in which the engine happens to read the rows. May have gaps.
inline constexpr Primitive scan_position{"scan order", Kind::int64, trait::window | trait::random | trait::never_null};

}  // namespace prim

/// Whether engines can sort values of the type.
bool can_order(const Type& type);

/// The sort key for the opposite order.
Expr reversed(const Expr& key);

struct Window {
  Exprs partition;
  /// Sort keys.
  Exprs order;
  /// A `rows_frame` or `range_frame`. Aggregates with an order must give one.
  Expr frame;
};

/// The measure, with each of its aggregates computed over the window.
Expr over(const Expr& measure, const Window& window);

Expr rows_between(std::optional<std::int64_t> first, std::optional<std::int64_t> last);
Expr range_between(std::optional<std::int64_t> first, std::optional<std::int64_t> last);

}  // namespace ppl2sql
