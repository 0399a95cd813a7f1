#pragma once

#include "plan/expr.h"

// Regular expressions. A pattern and a replacement are Java's; a dialect prints them in its own flavour. Only the
// pattern of `regex_find`, and the pattern and replacement of `regex_replace`, may be other than literals.
//
// Java's `$` also matches before a final line break, which takes a long pattern to say elsewhere. Prefer `\z`.
namespace ppl2sql {
namespace prim {

/// (text, pattern): whether it is found anywhere.
inline constexpr Primitive regex_find{"regex search", Kind::boolean, trait::total};
/// (text, pattern, group number): that group of the first match; `''` if there is none, or the group took no part.
inline constexpr Primitive regex_group{"regex extraction", Kind::string, trait::total};
/// The same, with null in those two cases.
inline constexpr Primitive regex_group_or_null{"regex extraction", Kind::string};
/// (text, pattern, group number): that group of each match, or null where it took no part.
inline constexpr Primitive regex_groups{"regex extraction", Returns::given, trait::total};
/// (text, pattern that matches no empty text): each match, with the text between it and the one before in front.
inline constexpr Primitive regex_pieces{"regex extraction", Returns::given, trait::total};
/// (text, pattern, replacement): every match.
inline constexpr Primitive regex_replace{"regex replacement", Kind::string, trait::total};
/// (text, pattern, replacement, literal number from 1): only that match.
inline constexpr Primitive regex_replace_one{"regex replacement", Kind::string, trait::total};
/// (text, from, to): each character of `from` becomes the one at its first position in `to`, or goes if there is none.
inline constexpr Primitive transliterate{"transliteration", Kind::string, trait::total};

}  // namespace prim

inline Expr regex_groups(const Expr& text, const Expr& pattern, const Expr& group) {
  return prim::regex_groups.as(Type::array(Kind::string), text, pattern, group);
}

}  // namespace ppl2sql
