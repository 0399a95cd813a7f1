#pragma once

#include "analyze/relation.h"

namespace ppl2sql::analyze {

/// A key as `sort` takes it: a field, perhaps inside `num`, `str`, `ip` or `auto`, with its direction.
Expr analyze_sort_key(const ast::Item& item, const Relation& rows);

}  // namespace ppl2sql::analyze
