#pragma once

#include "analyze/relation.h"

namespace ppl2sql::analyze {

/// Reads tables as one. Each item is a name, a pattern or a subsearch, and the last may have an alias.
Relation read_tables(const std::vector<const ast::Item*>& items, Context& context);

}  // namespace ppl2sql::analyze
