#include "plan/primitives/json.h"

#include <nlohmann/json.hpp>

#include "analyze/convert.h"
#include "analyze/functions/function.h"
#include "analyze/json_edit.h"
#include "analyze/json_path.h"
#include "analyze/json_text.h"
#include "core/error.h"
#include "core/format.h"

namespace ppl2sql::analyze {
namespace {

JsonPath path_at(const Call& call, std::size_t index) {
  return located(call.syntax.args[index].span, [&] { return read_json_path(call.constant_text(index)); });
}

// The arguments from `first` on must be pairs of `what` and a value.
void require_pairs(const Call& call, std::size_t first, std::string_view what) {
  if ((call.size() - first) % 2 != 0)
    call.fail_at(call.size() - 1, Code::invalid_argument,
                 formatted("this {} of {} has no value", what, call.syntax.text));
}

Expr json(const Call& call) { return call[0].is(prim::valid_json) ? call[0] : prim::valid_json(call[0]); }

Expr json_object(const Call& call) {
  require_pairs(call, 0, "key");
  auto pairs = call.args;
  for (std::size_t i = 0; i < pairs.size(); i += 2) {
    auto& key = pairs[i];
    if (key.is(Kind::unknown)) key = key.with_type(Kind::string);
    if (key.is_null_literal()) call.fail_at(i, Code::invalid_argument, "a key cannot be null");
    if (!key.type().is_string()) {
      call.fail_at(i, Code::type_mismatch, formatted("a key must be a string, but this is {}", a_or_an(key.type())),
                   "convert it with cast");
    }
  }
  return json_object_text(pairs, call.context());
}

Expr json_extract(const Call& call) {
  std::vector<JsonPath> paths;
  for (std::size_t i = 1; i < call.size(); ++i) paths.push_back(path_at(call, i));
  return extract_json(call[0], paths);
}

// The text to edit. In a column, text that is not JSON gives null.
Expr document(const Call& call) {
  if (call[0].text() != nullptr && !nlohmann::json::accept(*call[0].text()))
    call.fail_at(0, Code::invalid_argument, formatted("{} needs valid JSON, and this is not", call.syntax.text));
  return call[0];
}

Expr json_delete(const Call& call) {
  auto text = document(call);
  for (std::size_t i = 1; i < call.size(); ++i) {
    const auto path = path_at(call, i);
    if (path.empty()) call.fail_at(i, Code::invalid_argument, "json_delete cannot remove the whole document");
    text = delete_json(text, path);
  }
  return text;
}

Expr set(const Expr& text, const JsonPath& path, const Expr& value, const Context& context) {
  return set_json(text, path, json_text(value, context));
}

Expr append(const Expr& text, const JsonPath& path, const Expr& value, const Context& context) {
  const auto item = json_text(value, context);
  return extend_json(text, path, make_array(Kind::string, {item}), is_not_null(item));
}

Expr extend(const Expr& text, const JsonPath& path, const Expr& value, const Context& context) {
  const bool may_be_array =
      value.type().is_string() && (value.text() == nullptr || value.text()->find('[') != std::string::npos);
  if (!may_be_array && !value.is(Kind::array)) return append(text, path, value, context);
  const auto items =
      value.is(Kind::array)
          ? transform(value, [&](const Expr& each) { return json_or_null(json_text(each, context)); })
          : coalesce({prim::json_items(prim::valid_json(value)), make_array(Kind::string, {json_string(value)})});
  return extend_json(text, path, items, is_not_null(value));
}

// Makes the edit for each path and value in turn.
template <auto edit>
Expr edit_pairs(const Call& call) {
  require_pairs(call, 1, "path");
  auto text = document(call);
  for (std::size_t i = 1; i < call.size(); i += 2) text = edit(text, path_at(call, i), call[i + 1], call.context());
  return text;
}

Expr to_json_string(const Call& call) {
  return call[0].type().is_string() ? call[0] : json_text(call[0], call.context());
}

}  // namespace

FunctionFamily json_functions() {
  return {
      "JSON",
      {
          {"json_valid", "string", "Whether it is one JSON value; a scalar counts, and `''` does not.",
           [](const Call& call) { return prim::is_json(call[0]); }},
          {"json", "string", "The text unchanged if it is valid JSON, else null.", json},
          {"json_object", "any*", "`json_object(key, value, ...)`: a JSON object. Of equal keys the last wins.",
           json_object},
          {"json_array", "any*", "A JSON array of the values. A string, even one that holds JSON, is a JSON string.",
           [](const Call& call) { return json_array_text(call.args, call.context()); }},
          {"json_array_length", "string", "How many elements a JSON array has; null for anything else.",
           [](const Call& call) { return prim::json_size(call[0]); }},
          {"json_keys", "string", "A JSON object's keys in order, as a JSON array; null for anything else.",
           [](const Call& call) { return prim::json_keys(call[0]); }},
          {"json_extract", "string string string*",
           "The value at a path, as text; for a wildcard or several paths, a JSON array.", json_extract},
          {"json_delete", "string string string*", "The JSON without what is at each path, taken in turn.",
           json_delete},
          {"json_set", "string string any any*",
           "`json_set(json, path, value, ...)`: replaces what is at each path, or adds it if its parent exists.",
           edit_pairs<set>},
          {"json_append", "string string any any*",
           "`json_append(json, path, value, ...)`: adds the value as one element to the array at each path.",
           edit_pairs<append>},
          {"json_extend", "string string any any*",
           "As `json_append`, but an array, or text that is a JSON array, adds each of its elements.",
           edit_pairs<extend>},
          {"to_json_string", "any", "The value as JSON, without a struct's null members. A string is left as it is.",
           to_json_string},
      }};
}

}  // namespace ppl2sql::analyze
