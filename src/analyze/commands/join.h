#pragma once

#include "analyze/relation.h"

namespace ppl2sql::analyze {

/// The value of a field to match rows by. A map's key becomes a column of its own.
Expr resolve_key(const ast::Expr& name, Relation& rows);

void lookup(const ast::Command& command, Relation& rows);

}  // namespace ppl2sql::analyze
