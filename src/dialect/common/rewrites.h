#pragma once

#include "plan/expr.h"

// Rewrites that several dialects choose, though not all.
namespace ppl2sql::dialect {

/// For `least` and `greatest`, where the engine has none that skip nulls.
Expr extreme_by_cases(const Expr& call);

/// For a mean or a spread, where that of other numbers is not a double.
Expr over_doubles(const Expr& call);

/// For a function that raises on an infinity, which only a stored double can be.
Expr of_finite(const Expr& call);

/// (float, literal count): text with so many significant digits.
inline constexpr Primitive in_digits{"the digits of a float", Kind::string, trait::total};
/// For `float_text`, where the engine's own text for a large float is not always the shortest.
Expr shortest_float_text(const Expr& call);

/// A comparison of two columns of one known type, which is neither nested nor floating.
bool pairs_like_scalars(const Expr& call);

/// A rounding of a decimal, which engines do exactly.
inline bool rounds_decimal(const Expr& call) { return call.is(Kind::decimal); }

/// The standard's name for a boolean, a number, a date or a time.
std::string standard_type_name(const Type& type);

/// A double with an exponent, which is what makes a number one. Empty for other literals.
std::string double_literal(const Expr& value);

}  // namespace ppl2sql::dialect
