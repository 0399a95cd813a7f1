#pragma once

#include "plan/expr.h"

// Arithmetic as engines do it: the result has the wider operand's type, and int is not widened to make room.
namespace ppl2sql {
namespace prim {

/// Two or more arguments.
inline constexpr Primitive add{"+", Returns::given, trait::total | trait::overflows};
inline constexpr Primitive subtract{"-", Returns::given, trait::total | trait::overflows};
inline constexpr Primitive multiply{"*", Returns::given, trait::total | trait::overflows};
inline constexpr Primitive negate{"negate", Returns::first, trait::total | trait::overflows};
/// One operand is a double. The divisor is not zero, here and in the next two.
inline constexpr Primitive divide{"/", Kind::float64, trait::total};
/// Of integers, toward zero.
inline constexpr Primitive quotient{"div", Returns::given, trait::total};
/// Of integers or decimals, with the dividend's sign.
inline constexpr Primitive remainder{"%", Returns::given, trait::total};
/// The same for doubles, on their shortest decimal text: 3.1 % 2 is 1.1.
inline constexpr Primitive float_remainder{"% of doubles", Kind::float64};
/// (integer, positive integer): from 0 up to the divisor.
inline constexpr Primitive modulo{"modulo", Returns::given, trait::total};
/// Of a double or a decimal.
inline constexpr Primitive floor{"floor", Returns::first, trait::total};
inline constexpr Primitive ceil{"ceil", Returns::first, trait::total};
/// A double, or null if it is infinite or not a number.
inline constexpr Primitive finite{"finite", Kind::float64};
/// Of a positive double.
inline constexpr Primitive log10{"log10", Kind::float64, trait::total | trait::raises};
/// Of a positive double and a double.
inline constexpr Primitive power{"power", Kind::float64, trait::total | trait::raises};
inline constexpr Primitive abs{"abs", Returns::first, trait::total};

}  // namespace prim

/// The narrowest numeric type that holds both.
Type wider(const Type& left, const Type& right);

Expr operator+(const Expr& left, const Expr& right);
Expr operator-(const Expr& left, const Expr& right);
Expr operator*(const Expr& left, const Expr& right);
// Each of these gives null for a zero divisor.
/// In doubles, whatever the operands.
Expr operator/(const Expr& dividend, const Expr& divisor);
Expr quotient(const Expr& dividend, const Expr& divisor);
Expr operator%(const Expr& dividend, const Expr& divisor);

// These round down, and take an integer and a positive integer.
Expr modulo(const Expr& value, const Expr& divisor);
Expr floor_quotient(const Expr& value, const Expr& divisor);

/// The greatest multiple of a positive width that is not above the value. Both are numbers of any type.
Expr round_down(const Expr& value, const Expr& width);

}  // namespace ppl2sql
