#include "dialect/common/search.h"
#include "dialect/spark/rules.h"
#include "plan/primitives/words.h"

namespace ppl2sql::dialect::spark_rules {

Rules search() {
  return {
      {prim::words, with_word_pattern<true>},
      {prim::has_word, "array_contains({0}, {1})"},
  };
}

}  // namespace ppl2sql::dialect::spark_rules
