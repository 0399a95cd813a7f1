#include "plan/primitives/text.h"
#include "dialect/spark/rules.h"

namespace ppl2sql::dialect::spark_rules {

Rules text() {
  return {
      {prim::repeat, "repeat({0}, {1})"},
      {prim::pad_left, "lpad({0}, {1}, {2})"},
      {prim::to_base, "lower(conv({0}, 10, {1}))"},
      {prim::from_hex, "CAST(conv({0}, 16, 10) AS BIGINT)"},
  };
}

}  // namespace ppl2sql::dialect::spark_rules
