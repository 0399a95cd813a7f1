#pragma once

#include "plan/expr.h"

// Mathematical functions, of doubles unless a comment says otherwise. No caller passes a value whose result overflows.
namespace ppl2sql::prim {

// The natural logarithms of the largest double and of the least positive one.
inline constexpr double largest_exponent = 709.782712893384;
inline constexpr double least_exponent = -745;

/// Of any number: -1, 0 or 1.
inline constexpr Primitive sign{"sign", Returns::given, trait::total};

// As `add` and `multiply`, of exact numbers whose result is known to fit.
inline constexpr Primitive safe_add{"+", Returns::first, trait::total};
inline constexpr Primitive safe_multiply{"*", Returns::first, trait::total};

// (number, integer): to so many decimal places, or to tens and so on, going by the number's shortest decimal text.
// The number is no float. If it is exact, the places are fewer than its scale; if it is a decimal, they are a literal.
/// Halves go away from zero.
inline constexpr Primitive round{"round", Returns::given, trait::total};
inline constexpr Primitive round_half_even{"rounding half to even", Returns::given, trait::total};
inline constexpr Primitive truncate{"truncate", Returns::given, trait::total};

/// Only as the argument of a logarithm, which it makes null unless the double is positive.
inline constexpr Primitive log_argument{"logarithm", Kind::float64};
inline constexpr Primitive ln{"ln", Kind::float64, trait::total};
inline constexpr Primitive log2{"log2", Kind::float64, trait::total};
inline constexpr Primitive common_log{"log10", Kind::float64, trait::total};
inline constexpr Primitive exp{"exp", Kind::float64, trait::total};
inline constexpr Primitive expm1{"expm1", Kind::float64, trait::total};
/// Of any two doubles; null if the result is no finite real number.
inline constexpr Primitive real_power{"pow", Kind::float64};
/// As `power`, for operands that cannot make an engine raise, so that it may be computed for every row.
inline constexpr Primitive safe_power{"pow", Kind::float64, trait::total};
/// Of a double that is not negative.
inline constexpr Primitive sqrt{"sqrt", Kind::float64, trait::total};
inline constexpr Primitive cbrt{"cbrt", Kind::float64, trait::total};

inline constexpr Primitive sin{"sin", Kind::float64};
inline constexpr Primitive cos{"cos", Kind::float64};
inline constexpr Primitive tan{"tan", Kind::float64};
inline constexpr Primitive sinh{"sinh", Kind::float64, trait::total};
inline constexpr Primitive cosh{"cosh", Kind::float64, trait::total};
// From -1 to 1.
inline constexpr Primitive asin{"asin", Kind::float64, trait::total};
inline constexpr Primitive acos{"acos", Kind::float64, trait::total};
inline constexpr Primitive atan{"atan", Kind::float64, trait::total};
/// (y, x).
inline constexpr Primitive atan2{"atan2", Kind::float64, trait::total};
inline constexpr Primitive degrees{"degrees", Kind::float64, trait::total};
inline constexpr Primitive radians{"radians", Kind::float64, trait::total};

/// From 0 up to 1.
inline constexpr Primitive random{"rand", Kind::float64, trait::random | trait::never_null};
/// (literal integer): the same, in a sequence that the seed settles.
inline constexpr Primitive seeded_random{"rand with a seed", Kind::float64, trait::random | trait::never_null};

/// Of a string's UTF-8 bytes, as in zlib.
inline constexpr Primitive crc32{"crc32", Kind::int64, trait::total};

}  // namespace ppl2sql::prim
