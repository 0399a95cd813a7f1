#include "plan/primitives/text.h"
#include "dialect/common/rules.h"

namespace ppl2sql::dialect::common {

Rules text_rules() {
  return {
      {prim::concat_with, "concat_ws({0..})"},
      {prim::lower_ascii, "translate({0}, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')"},
      {prim::left, "left({0}, {1})"},
      {prim::right, "right({0}, {1})"},
      {prim::code_point, "ascii({0})"},
      {prim::md5, "md5({0})"},
      {prim::sha1, "sha1({0})"},
  };
}

}  // namespace ppl2sql::dialect::common
