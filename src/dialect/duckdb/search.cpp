#include "dialect/common/search.h"
#include "dialect/duckdb/rules.h"
#include "plan/primitives/words.h"

namespace ppl2sql::dialect::duckdb_rules {

Rules search() {
  return {
      {prim::words, with_word_pattern<false>},
      {prim::has_word, "list_contains({0}, {1})"},
      {prim::join_words, "array_to_string({0}, ' ')"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
