#pragma once

#include "plan/expr.h"

// Changes of type. Which of them PPL makes, and when, is in analyze/convert.h.
namespace ppl2sql {
namespace prim {

/// SQL's CAST, only where every engine agrees and none raises: a number to a type that holds it, an integer, a
/// decimal or a date to text, a date to its midnight and a timestamp to its date.
inline constexpr Primitive cast{"cast", Returns::given, trait::total};
/// SQL's CAST, with null in place of a failure. For text and numbers that are already known to be well formed.
inline constexpr Primitive try_cast{"try_cast", Returns::given};
/// A number toward zero; null if it does not fit the integer type.
inline constexpr Primitive to_integer{"cast to an integer", Returns::given};
/// A decimal, or a double's shortest decimal text, with no more places than the type has; null if it is too large.
inline constexpr Primitive to_decimal{"cast to a decimal", Returns::given};
/// The float nearest to a double; null if it is too large.
inline constexpr Primitive to_float{"cast to a float", Kind::float32};
/// The double that a float's shortest decimal text spells: 6.2, where a cast gives 6.199999809265137.
inline constexpr Primitive float_as_written{"the digits of a float", Kind::float64, trait::total};

// Text as docs/types.md reads it; null if it is anything else.
inline constexpr Primitive parse_integer{"cast of text to an integer", Returns::given};
inline constexpr Primitive parse_double{"cast of text to a number", Kind::float64};
inline constexpr Primitive parse_timestamp{"cast of text to a timestamp", Kind::timestamp};
inline constexpr Primitive parse_time{"cast of text to a time", Kind::time};
inline constexpr Primitive parse_ip{"cast of text to an ip", Kind::ip};
/// ISO 8601 that is well formed, with or without a zone; null for `''` and for a day that does not exist.
inline constexpr Primitive read_timestamp{"cast of text to a timestamp", Kind::timestamp};

/// Whether the whole text is a decimal number, perhaps with a sign and an exponent, and with no blanks.
inline constexpr Primitive is_numeral{"reading a number", Kind::boolean, trait::total};
/// (lower-case digits, int base from 2 to 36), as a decimal; null for `''` and for a digit that the base lacks. A
/// value past 64 bits may be any that is past them too, and has the same low 64 bits.
inline constexpr Primitive from_base{"reading digits in another base", Returns::given};
/// An integer or a decimal without a scale, with commas between its thousands. It is not negative if it is a decimal.
inline constexpr Primitive with_commas{"digits in groups", Kind::string, trait::total};

/// A float or a double as Java prints it: `6.2`, `1.0E7`.
inline constexpr Primitive float_text{"cast of a fraction to text", Kind::string, trait::total};
// With a fraction of a second only if it is not zero, and no trailing zeros.
inline constexpr Primitive timestamp_text{"cast of a timestamp to text", Kind::string, trait::total};
inline constexpr Primitive time_text{"cast of a time to text", Kind::string, trait::total};

/// Of a binary value.
inline constexpr Primitive base64{"cast of a binary value to text", Kind::string, trait::total};

/// An address, or text that is one, as 32 lower-case hexadecimal digits, IPv4 as `::ffff:a.b.c.d`; else null.
inline constexpr Primitive ip_key{"comparison of addresses", Kind::string};

}  // namespace prim

/// `prim::cast`, or nothing if the type is right, or another literal.
Expr cast(const Expr& value, const Type& type);
inline Expr to_bigint(const Expr& integer) { return cast(integer, Kind::int64); }
/// Any number as a double, a float going by its shortest decimal text.
Expr as_written(const Expr& number);

/// 2^64, as a decimal.
inline Expr two_to_the_64() { return Expr::literal(Type::decimal(20, 0), "18446744073709551616"); }

}  // namespace ppl2sql
