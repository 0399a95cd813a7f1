#include "plan/primitives/json.h"
#include "dialect/ansi/rules.h"
#include "dialect/common/json.h"

namespace ppl2sql::dialect::ansi_rules {

// The standard leaves the layout of the JSON that its functions give to the implementation.
Rules json() {
  return {
      {prim::is_json, "({0} IS JSON)"},
      {prim::json_size, "CASE WHEN {0} IS JSON ARRAY THEN JSON_VALUE({0}, 'lax $.size()' RETURNING INTEGER) END"},
      {prim::to_json,
       "NULLIF(TRIM(TRIM(LEADING '[' FROM TRIM(TRAILING ']' FROM JSON_ARRAY({0} RETURNING {type})))), '')",
       is_of_string},
      {prim::json_keys, sql::refused},
      {prim::json_edits, sql::refused},
      {prim::json_text_at, sql::refused},
      {prim::json_element_array, sql::refused},
      {prim::json_leaf_array, sql::refused},
  };
}

}  // namespace ppl2sql::dialect::ansi_rules
