#pragma once

#include "plan/expr.h"

// Numbers to and from text, and between their types.
namespace ppl2sql::dialect::common {

/// A number toward zero, in its own type.
Expr toward_zero(const Expr& number);

/// A `to_integer` that tests the range before it casts.
Expr to_integer_if_it_fits(const Expr& call);

/// Whether Java prints a float or a double without an exponent.
Expr prints_plainly(const Expr& number);
/// Java's text with an exponent, from digits with no zeros around them. `read` casts well-formed text to a double.
Expr scientific_text(const Expr& number, const Expr& digits, const Primitive& read);

}  // namespace ppl2sql::dialect::common
