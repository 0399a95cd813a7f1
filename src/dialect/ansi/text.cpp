#include "plan/primitives/text.h"
#include "core/error.h"
#include "dialect/ansi/rules.h"
#include "dialect/common/collation.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/time_format.h"

namespace ppl2sql::dialect::ansi_rules {
namespace {

// Text needs a collation, and any other type may not have one.
Expr refuse_undeclared(const Expr& /*call*/) {
  fail(Code::unsupported, {}, "the ansi dialect cannot order by a field of undeclared type",
       "declare it with --field NAME:TYPE or in a schema");
}

Expr concat_with(const Expr& call) {
  Exprs parts;
  for (std::size_t i = 1; i < call.args().size(); ++i) parts.push_back(coalesce({concat({call[0], call[i]}), ""}));
  return prim::substring(concat(parts), prim::length(call[0]) + 1);
}

// The digits follow a 1, which is then cut off.
Expr zero_padded(const Expr& call) {
  std::int64_t power = 1;
  for (auto width = *call[1].integer(); width > 0; --width) power *= 10;
  return prim::substring(cast(call[0] + power, Kind::string), 2);
}

}  // namespace

Rules text() {
  return {
      {collated, refuse_undeclared, argument_is<Kind::unknown>},
      {collated_key, refuse_undeclared, argument_is<Kind::unknown>},
      {collated, "{0} COLLATE UCS_BASIC"},
      {collated_key, "{0} COLLATE UCS_BASIC{1:word}"},
      {prim::concat_with, concat_with},
      {prim::trim_left, "TRIM(LEADING FROM {0})"},
      {prim::trim_right, "TRIM(TRAILING FROM {0})"},
      {prim::left, "SUBSTRING({0} FROM 1 FOR {1})"},
      // In the standard, a start before the first character is no error.
      {prim::right, "SUBSTRING({0} FROM CHAR_LENGTH({0}) - {1} + 1)"},
      {prim::zero_padded, zero_padded},
      {prim::lower_ascii, sql::refused},
      {prim::reverse, sql::refused},
      {prim::repeat, sql::refused},
      {prim::pad_left, sql::refused},
      {prim::transliterate, sql::refused},
      {prim::code_point, sql::refused},
      {prim::md5, sql::refused},
      {prim::sha1, sql::refused},
  };
}

}  // namespace ppl2sql::dialect::ansi_rules
