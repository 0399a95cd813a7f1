#pragma once

#include "sql/target.h"

// For an engine that orders text by the database's locale, where PPL goes by code point. The dialect spells the two
// primitives.
namespace ppl2sql::dialect {

namespace common {
sql::Rules collation_rules();
}  // namespace common

/// Of a string, an array of them, or a value of undeclared type.
inline constexpr Primitive collated{"comparison of text", Returns::first, trait::total};
/// (text, literal words): a sort key, whose direction and place for nulls follow its collation.
inline constexpr Primitive collated_key{"comparison of text", Returns::first, trait::fragment};

/// The value, `collated` if it may be text.
Expr by_code_point(const Expr& value);
/// The call with one of its texts `collated`, which settles the collation of all. Empty if there is no need.
Expr collate_first(const Expr& call);

}  // namespace ppl2sql::dialect
