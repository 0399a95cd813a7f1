#include "plan/primitives/text.h"
#include "dialect/ansi/rules.h"
#include "dialect/common/collation.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::dialect::ansi_rules {
namespace {

Expr concat_with(const Expr& call) {
  Exprs parts;
  for (std::size_t i = 1; i < call.args().size(); ++i) parts.push_back(coalesce({concat({call[0], call[i]}), ""}));
  return prim::substring(concat(parts), prim::length(call[0]) + 1);
}

}  // namespace

Rules text() {
  return {
      {collated, "{0} COLLATE UCS_BASIC"},
      {collated_key, "{0} COLLATE UCS_BASIC{1:word}"},
      {prim::concat_with, concat_with},
      {prim::trim_left, "TRIM(LEADING FROM {0})"},
      {prim::trim_right, "TRIM(TRAILING FROM {0})"},
      {prim::left, "SUBSTRING({0} FROM 1 FOR {1})"},
      // In the standard, a start before the first character is no error.
      {prim::right, "SUBSTRING({0} FROM CHAR_LENGTH({0}) - {1} + 1)"},
      {prim::lower_ascii, sql::refused},
      {prim::code_point, sql::refused},
      {prim::md5, sql::refused},
      {prim::sha1, sql::refused},
  };
}

}  // namespace ppl2sql::dialect::ansi_rules
