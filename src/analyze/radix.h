#pragma once

#include "analyze/functions/function.h"

// Integers as text in the bases from 2 to 36.
namespace ppl2sql::analyze {

/// An integer as a base; null if it is none.
Expr as_base(const Expr& integer);
/// The same for an argument, which is refused if it is a constant and no base.
Expr base_argument(const Call& call, std::size_t index);

/// What to do with a value that does not fit a bigint.
enum class Overflow : bool { null, wrap };
/// A sign and digits in either case, as a bigint; null for any other text.
Expr read_in_base(const Expr& text, const Expr& base, Overflow overflow);
/// In lower case, after `-` if it is negative.
Expr write_in_base(const Expr& integer, const Expr& base);

}  // namespace ppl2sql::analyze
