#include "plan/primitives/collection.h"
#include "dialect/ansi/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/logic.h"

// The standard has no lambdas, but it can make an array of a query over another's elements.
namespace ppl2sql::dialect::ansi_rules {
namespace {

Expr from_either_end(const Expr& call) {
  const auto& position = call[1];
  const auto* constant = position.integer();
  const auto is_negative = constant != nullptr ? Expr(*constant < 0) : position < 0;
  const auto from_start = prim::array_size(call[0]) + position + 1;
  return prim::element_at(call[0], if_else(is_negative, only_if(from_start > 0, from_start), position));
}

bool drops_nulls(const Expr& call) {
  const auto& lambda = call[1];
  return lambda[1].is(prim::is_not_null) && lambda[1][0].identity() == lambda[0].identity();
}

}  // namespace

Rules collection() {
  return {
      // The offset keeps an engine from pasting the value back in.
      {prim::let,
       "(SELECT {1} FROM (SELECT * FROM (VALUES ({0})) AS ppl_let ({parameter1}) OFFSET 0 ROWS) AS ppl_let)"},
      {prim::element_from_either_end, from_either_end},
      {prim::array_concat, "{0..: || }"},
      {prim::slice,
       "CASE WHEN CARDINALITY({0}) + {1} - {2} IS NOT NULL THEN ARRAY(SELECT ppl_e FROM UNNEST({0}) WITH ORDINALITY "
       "AS ppl_t (ppl_e, ppl_n) WHERE ppl_n >= {1} AND ppl_n - {1} < {2} ORDER BY ppl_n) END"},
      {prim::filter,
       "CASE WHEN {0} IS NOT NULL THEN ARRAY(SELECT ppl_e FROM UNNEST({0}) WITH ORDINALITY AS ppl_t (ppl_e, ppl_n) "
       "WHERE ppl_e IS NOT NULL ORDER BY ppl_n) END",
       drops_nulls},
      {prim::array_distinct,
       "CASE WHEN {0} IS NOT NULL THEN ARRAY(SELECT ppl_e FROM UNNEST({0}) WITH ORDINALITY AS ppl_t (ppl_e, ppl_n) "
       "GROUP BY ppl_e ORDER BY MIN(ppl_n)) END"},
  };
}

}  // namespace ppl2sql::dialect::ansi_rules
