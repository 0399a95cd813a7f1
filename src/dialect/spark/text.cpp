#include "plan/primitives/text.h"
#include "dialect/spark/rules.h"

namespace ppl2sql::dialect::spark_rules {

Rules text() {
  return {
      {prim::trim_left, "ltrim({0})"},
      {prim::trim_right, "rtrim({0})"},
      {prim::reverse, "reverse({0})"},
      {prim::sha224, "sha2({0}, 224)"},
      {prim::sha256, "sha2({0}, 256)"},
      {prim::sha384, "sha2({0}, 384)"},
      {prim::sha512, "sha2({0}, 512)"},
      {prim::repeat, "repeat({0}, {1})"},
      {prim::pad_left, "lpad({0}, {1}, {2})"},
      {prim::to_base, "lower(conv({0}, 10, {1}))"},
      {prim::from_hex, "CAST(conv({0}, 16, 10) AS BIGINT)"},
  };
}

}  // namespace ppl2sql::dialect::spark_rules
