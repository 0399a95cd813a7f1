#include "analyze/json_text.h"

#include <algorithm>
#include <map>

#include "analyze/convert.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/json.h"

namespace ppl2sql::analyze {
namespace {

Body writer(const Context& context) {
  return [&context](const Expr& value) { return json_text(value, context); };
}

// The engine's own constructor, if it writes all these values as `json_text` does; else nothing.
Expr built_in(const Primitive& constructor, Exprs values) {
  for (auto& value : values) {
    if (value.is_null_literal()) value = Expr::null(Kind::string);
    if (!is_simple_json(value.type()) || holds_struct(value.type())) return {};
  }
  return values.empty() ? Expr() : constructor.of(std::move(values));
}

Expr with_constant_keys(const Exprs& pairs, const Context& context) {
  std::map<std::string_view, std::size_t> places;
  Exprs distinct;
  for (std::size_t i = 0; i < pairs.size(); i += 2) {
    const auto [place, is_new] = places.try_emplace(*pairs[i].text(), distinct.size());
    if (is_new) distinct.insert(distinct.end(), {pairs[i], Expr()});
    distinct[place->second + 1] = pairs[i + 1];
  }
  const auto object = built_in(prim::json_object, distinct);
  return object.empty() ? json_object_by_parts(distinct, writer(context)) : object;
}

// Only the engine can tell which keys repeat.
Expr with_computed_keys(const Exprs& keys, const Exprs& pairs, const Context& context) {
  Exprs members;
  for (std::size_t i = 0; i < pairs.size(); i += 2)
    members.push_back(json_member(pairs[i], json_or_null(json_text(pairs[i + 1], context))));
  const auto all_keys = make_array(Kind::string, keys);
  const auto all_members = make_array(Kind::string, members);
  const auto places = sequence(1, static_cast<int>(keys.size()));
  const auto distinct = transform(places, [&](const Expr& place) {
    const auto repeats = filter(places, [&](const Expr& other) {
      return prim::element_at(all_keys, other) == prim::element_at(all_keys, place);
    });
    return only_if(prim::array_min(repeats) == place, prim::element_at(all_members, prim::array_max(repeats)));
  });
  return only_if(none_null(keys), json_object_of(distinct));
}

}  // namespace

Expr json_text(const Expr& value, const Context& context) {
  const auto& type = value.type();
  if (value.is_null_literal() || type.is(Kind::null)) return Expr::null(Kind::string);
  if (type.is(Kind::unknown)) fail_untyped(value, "its JSON text", context);
  if (type.is_nested()) return is_simple_json(type) ? prim::to_json(value) : json_by_parts(value, writer(context));
  // JSON has no NaN and no infinity.
  if (type.is_floating() && !value.is_literal()) return to_text(prim::finite(value));
  return type.is_number() || type.is(Kind::boolean) ? to_plain_text(value) : json_string(to_text(value));
}

Expr json_array_text(const Exprs& values, const Context& context) {
  const auto array = built_in(prim::json_array, values);
  return array.empty() ? json_array_by_parts(values, writer(context)) : array;
}

Expr json_object_text(const Exprs& pairs, const Context& context) {
  Exprs keys;
  for (std::size_t i = 0; i < pairs.size(); i += 2) keys.push_back(pairs[i]);
  if (std::ranges::all_of(keys, &Expr::is_literal)) return with_constant_keys(pairs, context);
  return keys.size() == 1 ? json_object_by_parts(pairs, writer(context)) : with_computed_keys(keys, pairs, context);
}

}  // namespace ppl2sql::analyze
