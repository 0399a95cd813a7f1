#include "dialect/duckdb/rules.h"

namespace ppl2sql::dialect::duckdb_rules {

Rules time_format() { return {}; }

}  // namespace ppl2sql::dialect::duckdb_rules
