#include "plan/primitives/text.h"
#include "dialect/common/regex.h"
#include "dialect/common/search.h"
#include "dialect/trino/rules.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/math.h"
#include "plan/primitives/words.h"

namespace ppl2sql::dialect::trino_rules {
Rules text() {
  return {
      {prim::left, "substring({0}, 1, {1})"},
      {prim::right, "substring({0}, greatest(length({0}) - {1}, 0) + 1)"},
      {prim::code_point, "CASE WHEN {0} = '' THEN 0 ELSE codepoint(CAST({0} AS VARCHAR(1))) END"},
      {prim::repeat, "array_join(repeat({0}, CAST({1} AS INTEGER)), '')"},
      {prim::to_base, "to_base({0}, {1})"},
      {prim::from_hex, "from_base({0}, 16)"},
      {prim::base64, "to_base64({0})"},
      {prim::crc32, "crc32(to_utf8({0}))"},
      {prim::md5, "lower(to_hex(md5(to_utf8({0}))))"},
      {prim::sha1, "lower(to_hex(sha1(to_utf8({0}))))"},
      {prim::sha256, "lower(to_hex(sha256(to_utf8({0}))))"},
      {prim::sha512, "lower(to_hex(sha512(to_utf8({0}))))"},

      {prim::regex_find, "regexp_like({0}, {1:regex})"},
      {engine_regex::group, "regexp_extract({0}, {1}, {2})"},
      {engine_regex::groups, "regexp_extract_all({0}, {1}, {2})"},
      {engine_regex::replace_every, "regexp_replace({0}, {1}, {2})"},

      {prim::words, with_word_pattern<false>},
      {prim::has_word, "contains({0}, {1})"},
  };
}

}  // namespace ppl2sql::dialect::trino_rules
