#include "dialect/common/collection.h"

#include "dialect/ansi/rules.h"
#include "plan/primitives/logic.h"

// The standard has no lambdas, but it can make an array of a query over another's elements.
namespace ppl2sql::dialect::ansi_rules {
namespace {

// UNNEST would make a column of each member.
bool has_nested_elements(const Expr& call) { return call.type().element().is_nested(); }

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
      {prim::array_concat, concat_unless_null},
      {prim::slice, sql::refused, has_nested_elements},
      {prim::filter, sql::refused, has_nested_elements},
      {prim::array_distinct, sql::refused, has_nested_elements},
      {prim::slice,
       "CASE WHEN CARDINALITY({0}) + {1} - {2} IS NOT NULL THEN ARRAY(SELECT {parameter1} FROM UNNEST({0}) WITH "
       "ORDINALITY AS ppl_t ({parameter1}, {parameter2}) WHERE {parameter2} >= {1} AND {parameter2} - {1} < {2} ORDER "
       "BY {parameter2}) END"},
      {prim::filter,
       "CASE WHEN {0} IS NOT NULL THEN ARRAY(SELECT {parameter1} FROM UNNEST({0}) WITH ORDINALITY AS ppl_t "
       "({parameter1}, {parameter2}) WHERE {parameter1} IS NOT NULL ORDER BY {parameter2}) END",
       drops_nulls},
      {prim::array_distinct,
       "CASE WHEN {0} IS NOT NULL THEN ARRAY(SELECT {parameter1} FROM UNNEST({0}) WITH ORDINALITY AS ppl_t "
       "({parameter1}, {parameter2}) GROUP BY {parameter1} ORDER BY MIN({parameter2})) END"},
  };
}

}  // namespace ppl2sql::dialect::ansi_rules
