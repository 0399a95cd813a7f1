#include "plan/primitives/text.h"
#include "dialect/duckdb/rules.h"

namespace ppl2sql::dialect::duckdb_rules {

Rules text() {
  return {
      {prim::repeat, "repeat({0}, {1})"},
      {prim::pad_left, "lpad({0}, {1}, {2})"},
      {prim::to_base, "lower(to_base({0}, {1}))"},
      {prim::from_hex, "CAST('0x' || {0} AS BIGINT)"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
