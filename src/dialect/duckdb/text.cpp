#include "plan/primitives/text.h"
#include "dialect/duckdb/rules.h"

namespace ppl2sql::dialect::duckdb_rules {

Rules text() {
  return {
      // DuckDB maps each letter to one other, and by default trims every kind of space.
      {prim::upper, "upper(replace({0}, 'ß', 'SS'))"},
      {prim::trim, "trim({0}, ' ')"},
      {prim::trim_left, "ltrim({0}, ' ')"},
      {prim::trim_right, "rtrim({0}, ' ')"},
      // Its own reverse keeps a letter and its accents together.
      {prim::reverse, "array_to_string(list_reverse(string_split({0}, '')), '')"},
      {prim::sha256, "sha256({0})"},
      {prim::repeat, "repeat({0}, {1})"},
      {prim::pad_left, "lpad({0}, {1}, {2})"},
      {prim::to_base, "lower(to_base({0}, {1}))"},
      {prim::from_hex, "CAST('0x' || {0} AS BIGINT)"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
