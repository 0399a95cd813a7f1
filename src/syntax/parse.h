#pragma once

#include <string>
#include <string_view>

#include "ppl2sql/ppl2sql.h"
#include "syntax/ast.h"

namespace ppl2sql::syntax {

/// Reads a query, putting the caller's parameters in as literals. Throws `Error`.
ast::Query parse(std::string_view text, const Options& options);

/// Only lexes and parses, which is what a whole translation is measured against. Whether it is well formed.
bool recognize(std::string_view text);

/// A hash of the query that leaves out its literals.
std::string fingerprint(const ast::Query& query);

}  // namespace ppl2sql::syntax
