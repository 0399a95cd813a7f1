#include "dialect/common/json.h"

#include <algorithm>

#include "core/format.h"
#include "core/strings.h"
#include "dialect/common/rules.h"
#include "dialect/common/search.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/json.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"

namespace ppl2sql::dialect {
namespace {

// No engine's parser walks a document of unknown depth, or tells what it read before a fault. So a regex cuts the text
// into pieces, and a fold follows their nesting.

constexpr std::string_view scalar =
    R"("[^"\x00-\x1f]*"|(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null)\b)";

// A piece is a value's key, if it has one, and then an opening bracket, or else the whole value with the closing
// brackets and the comma after it. Text that starts no piece makes one last, empty piece.
Expr pieces_of(const Expr& text) {
  const auto piece =
      formatted(R"(\s*((?:"[^"]*"\s*:\s*)?(?:(?:{}|\{{\s*\}}|\[\s*\])[\s\]}}]*,?|[\[{{]))|[\s\S]+)", scalar);
  return transform(all_matches(text, piece, 1), [](const Expr& each) {
    const auto value = prim::regex_group(each, R"(^(?:"[^"]*"\s*:\s*)?("[^"]*"|[-+.\w]*))", 1);
    return make_struct({{"key", prim::json_unquote(prim::regex_group(each, R"(^("[^"]*")\s*:)", 1))},
                        {"value", prim::json_plain(prim::null_if(value, ""))},
                        {"marks", prim::regex_replace(each, R"("[^"]*"|\{\s*\}|\[\s*\]|[^\[\]{},])", "")}});
  });
}

// For each open object or array, innermost first: how its keys start, and its closing bracket. The brackets are null
// after a fault, and after the document's end.
Expr reader(const Expr& prefixes, const Expr& brackets, const Expr& leaves) {
  return make_struct({{"prefixes", prefixes}, {"brackets", brackets}, {"leaves", leaves}});
}

Expr read_piece(const Expr& so_far, const Expr& piece) {
  const auto prefixes = member(so_far, "prefixes");
  const auto brackets = member(so_far, "brackets");
  const auto leaves = member(so_far, "leaves");
  const auto marks = member(piece, "marks");
  const auto value = member(piece, "value");
  const auto key = concat({prim::element_at(prefixes, 1), coalesce({member(piece, "key"), ""})});
  const auto prepend = [](const Expr& first, const Expr& rest) {
    return prim::array_concat(make_array(first.type(), {first}), rest);
  };
  const auto open = [&](const Expr& prefix, const char* bracket) {
    return reader(prepend(prefix, prefixes), concat({bracket, brackets}), leaves);
  };

  const auto fits = prim::like(brackets, "}%") == is_not_null(member(piece, "key"));
  const auto kept = prim::length(marks);
  const auto goes_on = marks == concat({prim::substring(brackets, 1, prim::greatest(kept - 1, 0)), ","});
  const auto leaf = make_struct({{"key", key}, {"value", value}});
  const auto closed =
      reader(prim::slice(prefixes, prim::greatest(kept, 1), prim::array_size(prefixes)),
             only_if(goes_on, prim::null_if(prim::substring(brackets, kept), "")),
             if_else(is_null(value), leaves, prim::array_concat(leaves, make_array(leaf.type(), {leaf}))));
  return choose({{is_not_true(fits), reader(prefixes, Expr::null(Kind::string), leaves)},
                 {marks == "{", open(if_else(prim::equal(brackets, ""), "", concat({key, "."})), "}")},
                 {marks == "[", open(concat({key, "{}"}), "]")}},
                closed);
}

Expr map_of_leaves(const Expr& call) {
  const auto keys = distinct_keys(transform(call[0], [](const Expr& leaf) { return member(leaf, "key"); }));
  return make_map(keys, transform(keys, [&](const Expr& key) { return leaf_value(call[0], key); }));
}

Expr plain_elements(const Expr& call) {
  return transform(coalesce({prim::json_items(call[0]), make_array(Kind::string, {})}), std::cref(prim::json_plain));
}

// Spark's analyzer takes a pass for each lambda that waits for another's type, and gives up after a hundred. As the
// branches of one fold, the edits wait for nothing.
Expr edited(const Expr& call) {
  const auto start = prim::json_at(prim::valid_json(call[0]));
  const auto count = static_cast<int>(call.args().size()) - 1;
  if (count == 1) return apply_lambda(call[1], {start});
  return fold(sequence(1, count), start, [&](const Expr& json, const Expr& step) {
    std::vector<Branch> edits;
    for (int i = 1; i <= count; ++i) edits.push_back({step == i, apply_lambda(call[edits.size() + 1], {json})});
    return choose(edits);
  });
}

// `part` of the parsed text, if that passes the test.
Expr parsed_part(const Expr& text, const Primitive& test, const Primitive& part, const Type& type) {
  const auto checked = [&](const Expr& json) { return only_if(test(json), part.as(type, json)); };
  return text.is(Expr::Form::call) ? with_value(parsed::json(text), checked) : checked(parsed::json(text));
}

template <const Primitive& test, const Primitive& part>
Expr from_parsed(const Expr& call) {
  return parsed_part(call[0], test, part, call.type());
}

Expr keys_as_json(const Expr& call) {
  return prim::to_json(parsed_part(call[0], parsed::is_object, parsed::keys, Type::array(Kind::string)));
}

Expr plain(const Expr& json) {
  const auto reprinted = with_value(prim::finite(prim::try_cast.as(Kind::float64, json)), std::cref(prim::float_text));
  return choose({{prim::like(json, "\"%"), prim::json_unquote(json)},
                 {prim::regex_find(json, R"(^-?\d+[.eE])"), coalesce({reprinted, json})}},
                json);
}

Expr simple_json(const Expr& value) {
  if (value.is_null_literal()) return Expr::null(Kind::string);
  if (value.type().is_string()) return json_string(value);
  return value.type().is_nested() ? prim::to_json(value) : json_by_parts(value, simple_json);
}

}  // namespace

Expr leaves_by_folding(const Expr& call) {
  // With no quote left inside a string, no pattern needs a repeated group, on which Java's stack overflows.
  const auto text = prim::replace(prim::replace(call[0], R"(\\)", R"(\u005c)"), R"(\")", R"(\u0022)");
  const auto start = reader(make_array(Kind::string, {""}), "", make_array(call.type().element(), {}));
  return only_if(!prim::regex_find(text, formatted(R"(^\s*(?:\z|{}))", scalar)),
                 member(fold(pieces_of(text), start, read_piece), "leaves"));
}

std::string json_path(const Expr& call, std::string_view open, std::string_view close) {
  std::string path = "$";
  for (std::size_t i = 1; i < call.args().size(); ++i) {
    const auto* key = call[i].text();
    path += key == nullptr                                 ? formatted("[{}]", *call[i].integer())
            : std::ranges::all_of(*key, is_word_character) ? "." + *key
                                                           : formatted("{}{}{}", open, *key, close);
  }
  return path;
}

Rules common::json_rules() {
  return {
      {prim::json_text_at,
       [](const Expr& call) { return prim::json_plain(prim::null_if(prim::json_at.of(call.args()), "null")); }},
      {prim::json_plain, [](const Expr& call) { return with_value(call[0], plain); }},
      {prim::json_size, from_parsed<parsed::is_array, parsed::size>},
      {prim::json_item_array, from_parsed<parsed::is_array, parsed::items>},
      {prim::json_member_array, from_parsed<parsed::is_object, parsed::members>},
      {prim::json_keys, keys_as_json},
      {distinct_keys, [](const Expr& call) { return prim::array_distinct(call[0]); }},
      {prim::valid_json, [](const Expr& call) { return only_if(prim::is_json(call[0]), call[0]); }},
      {prim::json_edits, edited},
      {prim::to_json,
       [](const Expr& call) { return call[0].type().is_string() ? Expr() : json_by_parts(call[0], simple_json); }},
      {prim::json_array, [](const Expr& call) { return json_array_by_parts(call.args(), simple_json); }},
      {prim::json_object, [](const Expr& call) { return json_object_by_parts(call.args(), simple_json); }},
      {prim::json_element_array, plain_elements},
      {prim::json_leaf_array, leaves_by_folding},
      {prim::json_leaf_map, map_of_leaves},
  };
}

}  // namespace ppl2sql::dialect
