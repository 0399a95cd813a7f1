#include "plan/primitives/json.h"
#include "dialect/ansi/rules.h"

namespace ppl2sql::dialect::ansi_rules {

// The standard leaves the layout of the JSON that JSON_QUERY gives to the implementation.
Rules json() {
  return {
      {prim::json_text_at, sql::refused},
      {prim::json_element_array, sql::refused},
      {prim::json_leaf_array, sql::refused},
  };
}

}  // namespace ppl2sql::dialect::ansi_rules
