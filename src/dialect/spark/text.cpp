#include "plan/primitives/text.h"
#include "dialect/spark/rules.h"

namespace ppl2sql::dialect::spark_rules {

Rules text() {
  return {
      {prim::sha224, "sha2({0}, 224)"},
      {prim::sha256, "sha2({0}, 256)"},
      {prim::sha384, "sha2({0}, 384)"},
      {prim::sha512, "sha2({0}, 512)"},
      {prim::to_base, "lower(conv({0}, 10, {1}))"},
      {prim::from_hex, "CAST(conv({0}, 16, 10) AS BIGINT)"},
  };
}

}  // namespace ppl2sql::dialect::spark_rules
