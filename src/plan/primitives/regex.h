#pragma once

#include "plan/expr.h"

// Regular expressions. A pattern and a replacement are Java's; a dialect prints them in its own flavour.
namespace ppl2sql::prim {

/// (text, pattern): whether it is found anywhere.
inline constexpr Primitive regex_find{"regex search", Kind::boolean, trait::total};
/// (text, pattern, group number): that group of the first match; `''` if there is none, or the group took no part.
inline constexpr Primitive regex_group{"regex extraction", Kind::string, trait::total};
/// (text, pattern, replacement): every match.
inline constexpr Primitive regex_replace{"regex replacement", Kind::string, trait::total};

}  // namespace ppl2sql::prim
