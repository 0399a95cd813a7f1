#pragma once

#include <string_view>

#include "plan/expr.h"

namespace ppl2sql::analyze {

/// Text as an address. A constant that is none is an error.
Expr to_address(const Expr& text);

/// What an address, or text that may be one, is compared by.
Expr comparison_key(const Expr& address);

/// As a search matches: with an address or, for `prim::equal`, a block. Other text matches nothing.
Expr match_address(const Expr& field, const Primitive& comparison, std::string_view value);

}  // namespace ppl2sql::analyze
