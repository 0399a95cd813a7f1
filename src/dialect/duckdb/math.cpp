#include "dialect/duckdb/rules.h"

namespace ppl2sql::dialect::duckdb_rules {

Rules math() { return {}; }

}  // namespace ppl2sql::dialect::duckdb_rules
