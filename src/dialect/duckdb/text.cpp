#include "plan/primitives/text.h"
#include "dialect/duckdb/rules.h"

namespace ppl2sql::dialect::duckdb_rules {

Rules text() {
  return {
      // Its own reverse keeps a letter and its accents together.
      {prim::reverse, "array_to_string(list_reverse(string_split({0}, '')), '')"},
      {prim::sha256, "sha256({0})"},
      {prim::to_base, "lower(to_base({0}, {1}))"},
      {prim::from_hex, "CAST('0x' || {0} AS BIGINT)"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
