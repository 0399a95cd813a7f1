#include "plan/primitives/text.h"
#include "dialect/common/rules.h"
#include "plan/primitives/regex.h"

namespace ppl2sql::dialect::common {

Rules text_rules() {
  return {
      {prim::concat_with, "concat_ws({0..})"},
      {prim::lower_ascii, "translate({0}, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')"},
      {prim::left, "left({0}, {1})"},
      {prim::right, "right({0}, {1})"},
      {prim::trim_left, "ltrim({0})"},
      {prim::trim_right, "rtrim({0})"},
      {prim::reverse, "reverse({0})"},
      {prim::repeat, "repeat({0}, {1})"},
      {prim::pad_left, "lpad({0}, {1}, {2})"},
      {prim::transliterate, "translate({0}, {1}, {2})"},
      {prim::code_point, "ascii({0})"},
      {prim::md5, "md5({0})"},
      {prim::sha1, "sha1({0})"},
      // The standard's only loop is a recursive query.
      {prim::to_base,
       "(WITH RECURSIVE ppl_digits ({parameter1}, {parameter2}) AS (VALUES (CAST({0} AS BIGINT), CAST('' AS {type})) "
       "UNION ALL SELECT CAST(({parameter1} - MOD({parameter1}, {1})) / ({1}) AS BIGINT), "
       "CAST(SUBSTRING('0123456789abcdefghijklmnopqrstuvwxyz' FROM CAST(MOD({parameter1}, {1}) AS INTEGER) + 1 FOR 1) "
       "|| {parameter2} AS {type}) FROM ppl_digits WHERE {parameter1} > 0 OR {parameter2} = '') SELECT {parameter2} "
       "FROM ppl_digits WHERE {parameter1} = 0 AND {parameter2} <> '')"},
  };
}

Rules letterwise_text_rules() {
  return {
      {prim::upper, "upper(replace({0}, 'ß', 'SS'))"},
      {prim::trim, "trim({0}, ' ')"},
      {prim::trim_left, "ltrim({0}, ' ')"},
      {prim::trim_right, "rtrim({0}, ' ')"},
  };
}

}  // namespace ppl2sql::dialect::common
