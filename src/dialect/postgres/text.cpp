#include "plan/primitives/text.h"
#include "dialect/common/collation.h"
#include "dialect/common/regex.h"
#include "dialect/common/search.h"
#include "dialect/postgres/rules.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/math.h"
#include "plan/primitives/words.h"

namespace ppl2sql::dialect::postgres_rules {
namespace {

// A Unicode collation has no class of combining marks. These are the ones in common use that it does not count as
// letters.
constexpr WordClasses word_classes{
    .letter = R"((?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]]))",
    .digit = "[[:digit:]]",
    .filler =
        R"([_\u0300-\u036f\u0483-\u0489\u0591-\u05af\u093c\u094d\u09bc\u09cd\u0a3c\u0a4d\u0abc\u0acd\u0b3c\u0b4d\u0bcd\u0c4d\u0cbc\u0ccd\u0d4d\u0dca\u0e47-\u0e4e\u0ec8-\u0ecd\ufe00-\ufe0f])",
    .katakana = R"([\u30a1-\u30fa\u30fc])",
    .symbol = R"([[:alpha:]\u2600-\u27bf\U0001f300-\U0001faff])",
};

}  // namespace

Rules text() {
  return {
      // A collation on a null is dropped if the type that the null takes has none.
      {collated, "COALESCE({0}, NULL COLLATE pg_unicode_fast)", argument_is<Kind::unknown>},
      {collated_key, "COALESCE({0}, NULL COLLATE pg_unicode_fast){1:word}", argument_is<Kind::unknown>},
      {collated, "{0} COLLATE pg_unicode_fast"},
      {collated_key, "{0} COLLATE pg_unicode_fast{1:word}"},
      {prim::lower, collate_first},
      {prim::upper, collate_first},
      {prim::like, "{0} LIKE {1}"},
      {prim::ilike, collate_first},
      {prim::ilike, "{0} ILIKE {1}"},
      // It breaks long base64 into lines.
      {prim::base64, "replace(encode({0}, 'base64'), chr(10), '')"},
      {prim::crc32, "crc32(convert_to({0}, 'UTF8'))"},
      {prim::sha1, sql::refused},
      {prim::sha224, "encode(sha224(convert_to({0}, 'UTF8')), 'hex')"},
      {prim::sha256, "encode(sha256(convert_to({0}, 'UTF8')), 'hex')"},
      {prim::sha384, "encode(sha384(convert_to({0}, 'UTF8')), 'hex')"},
      {prim::sha512, "encode(sha512(convert_to({0}, 'UTF8')), 'hex')"},

      {prim::regex_find, "{0} ~ {1:regex}"},
      {prim::regex_replace_one, [](const Expr& call) { return engine_regex::replacement(call, regex::postgres); },
       [](const Expr& call) { return same(call[3], 1); }},
      // Only the group that is asked for captures.
      {engine_regex::group, "(regexp_match({0}, {1}))[1]"},
      {engine_regex::groups,
       "CASE WHEN {0} IS NOT NULL THEN ARRAY(SELECT {parameter1}[1] FROM regexp_matches({0}, {1}, 'g') WITH ORDINALITY "
       "AS e ({parameter1}, {parameter2}) ORDER BY e.{parameter2}) END"},
      {engine_regex::replace_first, "regexp_replace({0}, {1}, {2})"},
      {engine_regex::replace_every, "regexp_replace({0}, {1}, {2}, 'g')"},
      {plain_matches, [](const Expr& call) { return regex_groups(call[0], call[1], call[2]); }},

      {prim::words,
       [](const Expr& call) {
         return engine_regex::groups.as(call.type(), collated(call[0]), word_pattern(false, word_classes));
       }},
      {prim::has_word, "{0} @> ARRAY[{1}]"},
  };
}

}  // namespace ppl2sql::dialect::postgres_rules
