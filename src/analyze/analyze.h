#pragma once

#include "plan/plan.h"
#include "ppl2sql/ppl2sql.h"
#include "syntax/ast.h"

namespace ppl2sql::analyze {

struct Analysis {
  plan::Plan plan;
  /// With its columns, tables, warnings and chart roles.
  Translation translation;
};

/// Gives a query its meaning. With no catalog, every table is open. `Context` explains `shares_rows`. Throws `Error`.
Analysis analyze(const ast::Query& query, std::string_view text, const Catalog* catalog, const Options& options,
                 bool shares_rows);

}  // namespace ppl2sql::analyze
