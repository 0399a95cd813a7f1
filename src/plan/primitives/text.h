#pragma once

#include <string>
#include <string_view>

#include "plan/expr.h"

// Strings. Positions count from 1.
namespace ppl2sql {
namespace prim {

/// Two or more strings.
inline constexpr Primitive concat{"concat", Kind::string, trait::total};
/// (separator, strings...): skips null strings.
inline constexpr Primitive concat_with{"concat_ws", Kind::string, trait::total};
inline constexpr Primitive lower{"lower", Kind::string, trait::total};
inline constexpr Primitive upper{"upper", Kind::string, trait::total};
/// Changes only the letters from A to Z.
inline constexpr Primitive lower_ascii{"ignoring the case of only ASCII letters", Kind::string, trait::total};
// Of spaces only.
inline constexpr Primitive trim{"trim", Kind::string, trait::total};
inline constexpr Primitive trim_left{"ltrim", Kind::string, trait::total};
inline constexpr Primitive trim_right{"rtrim", Kind::string, trait::total};
/// In characters.
inline constexpr Primitive length{"length", Kind::int32, trait::total};
/// (text, start from 1 [, length from 0]).
inline constexpr Primitive substring{"substring", Kind::string, trait::total};
// (text, count from 0).
inline constexpr Primitive left{"left", Kind::string, trait::total};
inline constexpr Primitive right{"right", Kind::string, trait::total};
/// By code point.
inline constexpr Primitive reverse{"reversing text", Kind::string, trait::total};
/// Of the first character; 0 for `''`.
inline constexpr Primitive code_point{"ascii", Kind::int32, trait::total};
/// (text, part): where the part first occurs; 0 if nowhere.
inline constexpr Primitive position{"position", Kind::int32, trait::total};
/// (text, old, new): every occurrence of a non-empty string.
inline constexpr Primitive replace{"replace", Kind::string, trait::total};
/// (text, count from 0).
inline constexpr Primitive repeat{"repeat", Kind::string, trait::total};
/// (text, width, one character), for text that is no longer than the width.
inline constexpr Primitive pad_left{"padding", Kind::string, trait::total};
/// (bigint from 0, base from 2 to 36), in lower case.
inline constexpr Primitive to_base{"conversion to another base", Kind::string, trait::total};
/// Of one or more hexadecimal digits that fit a bigint.
inline constexpr Primitive from_hex{"reading hexadecimal", Kind::int64, trait::total};
/// (text, pattern), in which a backslash escapes `%`, `_` and itself, and nothing else.
inline constexpr Primitive like{"like", Kind::boolean, trait::total};
inline constexpr Primitive ilike{"ilike", Kind::boolean, trait::total};

// Of the UTF-8 bytes, in lower-case hexadecimal.
inline constexpr Primitive md5{"md5", Kind::string, trait::total};
inline constexpr Primitive sha1{"sha1", Kind::string, trait::total};
inline constexpr Primitive sha224{"sha2 with 224 bits", Kind::string, trait::total};
inline constexpr Primitive sha256{"sha2 with 256 bits", Kind::string, trait::total};
inline constexpr Primitive sha384{"sha2 with 384 bits", Kind::string, trait::total};
inline constexpr Primitive sha512{"sha2 with 512 bits", Kind::string, trait::total};

}  // namespace prim

/// Joins neighbouring literals, so that a constant stays one.
Expr concat(const Exprs& strings);

/// As `prim::like`, ignoring the case of ASCII letters and of no others.
Expr like_ignoring_ascii_case(const Expr& text, const Expr& pattern);

/// A LIKE pattern that matches just this text.
std::string escape_like(std::string_view text);

}  // namespace ppl2sql
