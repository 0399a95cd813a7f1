#include <algorithm>

#include "dialect/common/json.h"
#include "dialect/spark/rules.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/json.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"

namespace ppl2sql::dialect::spark_rules {
namespace {

constexpr Primitive get_json_object{"JSON extraction", Kind::string};
constexpr Primitive from_json{"JSON extraction", Returns::given};
constexpr Primitive entries_from_json{"JSON extraction", Returns::given};
constexpr Primitive find_in_json{"json_valid", Kind::boolean, trait::total};
constexpr Primitive replace_in_json{"JSON extraction", Kind::string, trait::total};

// Spark's readers give a string without its quotes and `null` as null, but an object as JSON. So each string and
// `null` is read inside a box, as `{"":"text"}`.
Expr boxed(const Expr& text) {
  return replace_in_json(text, R"(\G((?:[^"n]++|"(?:[^"\\]++|\\.)*+"\s*+:)*+)("(?:[^"\\]++|\\.)*+"|null))",
                         R"($1{"":$2})");
}

Expr unboxed(const Expr& json) {
  return replace_in_json(json, R"(\{"":("(?:[^"\\]++|\\.)*+"|null)\}|("(?:[^"\\]++|\\.)*+"))", "$1$2");
}

Expr extract(const Expr& text, const Expr& call) { return get_json_object(text, json_path(call, "['", "']")); }

// At a key, Spark gives null for JSON's null; elsewhere it gives the word, as it does for the string "null".
Expr text_at(const Expr& call) {
  return call.args().back().text() != nullptr && !has_arguments<1>(call) ? extract(call[0], call) : Expr();
}

Expr items(const Expr& call) { return transform(from_json.as(call.type(), boxed(call[0])), unboxed); }

Expr members(const Expr& call) {
  const auto entries =
      entries_from_json.as(call.type(), boxed(only_if(prim::regex_find(call[0], R"(^\s*\{)"), call[0])));
  return transform(entries, [](const Expr& entry) {
    return make_struct({{"key", member(entry, "key")}, {"value", unboxed(member(entry, "value"))}});
  });
}

Expr elements(const Expr& call) {
  return transform(coalesce({from_json.as(call.type(), call[0]), make_array(Kind::string, {})}),
                   [](const Expr& element) { return coalesce({element, "null"}); });
}

// Spark's reader allows single quotes and raw line breaks in strings. It also stops at the end of the first value, so
// the text is read as an element of an array, and must leave room for another.
Expr is_json(const Expr& call) {
  const auto size_is = [&](int size, const char* end) {
    return prim::not_distinct(prim::json_size(concat({"[", call[0], end})), size);
  };
  return only_if(is_not_null(call[0]), size_is(1, "]") && size_is(2, ",0]") &&
                                           find_in_json(call[0], R"(^(?:[^"']++|"(?:[^"\\\x00-\x1f]++|\\.)*+")*+\z)"));
}

bool has_one_type(const Expr& call) {
  return std::ranges::all_of(call.args(), [&](const Expr& value) {
    return value.type() == call[0].type() || (value.type().is_string() && is_of_string(call));
  });
}

}  // namespace

Rules json() {
  return {
      {prim::json_at, [](const Expr& call) { return unboxed(extract(boxed(call[0]), call)); }},
      {prim::json_text_at, text_at},
      {prim::json_plain, "get_json_object({0}, '$')"},
      {prim::json_unquote, "get_json_object({0}, '$')"},
      {prim::json_item_array, items},
      {prim::json_member_array, members},
      {prim::json_element_array, elements},
      {prim::is_json, is_json},
      {prim::json_size, "json_array_length({0})"},
      {prim::json_keys, "to_json(json_object_keys({0}))"},
      {prim::to_json, "to_json({0})", [](const Expr& call) { return call[0].type().is_nested(); }},
      {prim::to_json, "btrim(to_json(array({0})), '[]')",
       [](const Expr& call) { return is_of_string(call) && !call[0].nullable(); }},
      {prim::to_json, "CASE WHEN {0} IS NOT NULL THEN btrim(to_json(array({0})), '[]') END", is_of_string},
      {prim::json_array, "to_json(array({0..}))", has_one_type},
      {prim::json_object, "to_json(named_struct({0..}), map('ignoreNullFields', 'false'))"},
      {find_in_json, "{0} RLIKE {1}"},
      {get_json_object, "get_json_object({0}, {1})"},
      {from_json, "from_json({0}, 'array<string>')"},
      {entries_from_json, "map_entries(from_json({0}, 'map<string,string>'))"},
      {replace_in_json, "regexp_replace({0}, {1}, {2})"},
  };
}

}  // namespace ppl2sql::dialect::spark_rules
