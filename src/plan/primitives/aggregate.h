#pragma once

#include <functional>

#include "plan/expr.h"

// Aggregates. All but `count_rows` skip nulls; with no value left, the counts give 0 and the others null.
namespace ppl2sql {
namespace prim {

inline constexpr unsigned counts = trait::aggregate | trait::never_null;

inline constexpr Primitive count_rows{"count", Kind::int64, counts};
inline constexpr Primitive count{"count", Kind::int64, counts};
inline constexpr Primitive count_distinct{"distinct count", Kind::int64, counts};
inline constexpr Primitive estimate_distinct{"distinct_count_approx", Kind::int64, counts};
inline constexpr Primitive sum{"sum", Returns::given, trait::aggregate};
inline constexpr Primitive avg{"avg", Kind::float64, trait::aggregate};
inline constexpr Primitive min{"min", Returns::first, trait::aggregate};
inline constexpr Primitive max{"max", Returns::first, trait::aggregate};
inline constexpr Primitive var_pop{"var_pop", Kind::float64, trait::aggregate};
inline constexpr Primitive var_samp{"var_samp", Kind::float64, trait::aggregate};
inline constexpr Primitive stddev_pop{"stddev_pop", Kind::float64, trait::aggregate};
inline constexpr Primitive stddev_samp{"stddev_samp", Kind::float64, trait::aggregate};
/// (x, literal fraction): of n values, number ceil(fraction * n) in ascending order. Exact up to 1,000 values.
inline constexpr Primitive percentile{"percentile", Returns::first, trait::aggregate};

// (x, keys...). The rows are ordered by the keys, each ascending with nulls first. In a window there is one key, which
// is never null.
inline constexpr Primitive first_by{"first", Returns::first, trait::aggregate};
inline constexpr Primitive last_by{"last", Returns::first, trait::aggregate};
/// The values as an array.
inline constexpr Primitive collect{"list", Returns::given, trait::aggregate};
/// The distinct values as an ascending array.
inline constexpr Primitive collect_distinct{"values", Returns::given, trait::aggregate};

}  // namespace prim

/// Integers add up as bigints, and floats as doubles.
Expr sum(const Expr& number);
/// A call of `first_by`, `last_by` or `collect`.
Expr in_order(const Primitive& aggregate, const Expr& value, const Exprs& keys);

bool is_aggregate_call(const Expr& expr);
/// Replaces each aggregate call of a measure.
Expr replace_aggregates(const Expr& measure, const std::function<Expr(const Expr& call)>& replace);

/// The aggregate over just the rows where the condition is true.
Expr restricted(const Expr& measure, const Expr& condition);

/// A measure that is computed for small groups first, and then for unions of them.
struct Steps {
  /// The measure of one small group, from its results.
  Expr alone;
  /// The measure of a union of small groups, as aggregates of their results.
  Expr merged;
};
/// Whether it splits so, rather than needing the rows.
bool can_merge(const Expr& measure);
/// `keep` gets each aggregate of the first step, some more than once, and returns its result.
Steps in_two_steps(const Expr& measure, const std::function<Expr(const Expr& partial)>& keep);

}  // namespace ppl2sql
