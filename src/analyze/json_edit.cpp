#include "analyze/json_edit.h"

#include <algorithm>
#include <span>

#include "plan/primitives/arithmetic.h"
#include "plan/primitives/json.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {
namespace {

using Steps = std::span<const Expr>;

// Past the end of any array, yet far from overflow.
constexpr std::int64_t farthest_index = 1'000'000'000;

// Takes apart each object and array on a path, and puts it together around the changed child. No engine has functions
// that edit JSON and keep its order.
struct Edit {
  /// The JSON that replaces what is at the path's end; null removes it.
  Body change;
  /// If not empty, the JSON to add where the last step finds nothing.
  Expr addition;

  [[nodiscard]] Expr apply(const Expr& json, Steps steps) const {
    if (steps.empty()) return change(json);
    const auto& step = steps.front();
    const auto rest = steps.subspan(1);
    return coalesce({is_wildcard(step)        ? at_every_child(json, rest)
                     : step.text() != nullptr ? at_key(json, step, rest)
                                              : at_index(json, *step.integer(), rest),
                     json});
  }

  // Each of these is null where the JSON has no such children.

  [[nodiscard]] Expr at_key(const Expr& json, const Expr& key, Steps rest) const {
    const auto members = prim::json_members(json);
    const auto is_it = [&](const Expr& each) { return member(each, "key") == key; };
    const auto changed = transform(members, [&](const Expr& each) {
      const auto value = member(each, "value");
      return json_member(member(each, "key").with_nullable(false), if_else(is_it(each), apply(value, rest), value));
    });
    if (!adds(rest)) return json_object_of(changed);
    const auto added = only_if(!any_element(members, is_it), json_member(key, addition));
    return json_object_of(prim::array_concat(changed, make_array(Kind::string, {added})));
  }

  [[nodiscard]] Expr at_index(const Expr& json, std::int64_t index, Steps rest) const {
    index = std::clamp(index, -farthest_index, farthest_index);
    const auto items = prim::json_items(json);
    const auto size = prim::array_size(items);
    // Its position from 1, moved by an offset.
    const auto position = [&](int offset) {
      const Expr shift = index + 1 + offset;
      return index < 0 ? prim::greatest(size + shift, offset + 1) : shift;
    };
    const auto changed = make_array(Kind::string, {apply(prim::element_at(items, position(0)), rest)});
    const auto spliced = json_array_of(
        prim::array_concat(prim::slice(items, 1, position(-1)), changed, prim::slice(items, position(1), size)));
    return index >= 0 && adds(rest) ? spliced : only_if(size >= (index < 0 ? -index : index + 1), spliced);
  }

  // An array's elements are read as members without keys, so that the rest of the path is written once.
  [[nodiscard]] Expr at_every_child(const Expr& json, Steps rest) const {
    const auto elements = transform(prim::json_items(json), [](const Expr& item) {
      return make_struct({{"key", Expr::null(Kind::string)}, {"value", item}});
    });
    const auto changed = transform(coalesce({elements, prim::json_members(json)}), [&](const Expr& each) {
      return concat({coalesce({json_member(member(each, "key"), ""), ""}), apply(member(each, "value"), rest)});
    });
    return concat(
        {prim::substring(json, 1, 1), prim::array_join(changed, ","), prim::substring(json, prim::length(json))});
  }

  [[nodiscard]] bool adds(Steps rest) const { return rest.empty() && !addition.empty(); }
};

// An edit of an edited text joins its list, so that the text is checked once and the SQL gets no deeper.
Expr edited(const Expr& text, const JsonPath& path, const Edit& edit, const Expr& condition) {
  auto args = text.is(prim::json_edits) ? text.args() : Exprs{text};
  const auto json = Expr::parameter(Kind::string);
  // With no steps, `apply` may not look at the JSON.
  const auto wanted = path.empty() ? condition && is_not_null(json) : condition;
  args.push_back(Expr::lambda({json}, only_if(wanted, edit.apply(json, path))));
  return prim::json_edits.of(std::move(args));
}

}  // namespace

Expr delete_json(const Expr& text, const JsonPath& path) {
  return edited(text, path, {[](const Expr&) { return Expr::null(Kind::string); }, {}}, true);
}

Expr set_json(const Expr& text, const JsonPath& path, const Expr& json) {
  return edited(text, path, {[&](const Expr&) { return json; }, json}, is_not_null(json));
}

Expr extend_json(const Expr& text, const JsonPath& path, const Expr& items, const Expr& condition) {
  const auto extended = [&](const Expr& json) {
    return coalesce({json_array_of(prim::array_concat(prim::json_items(json), items)), json});
  };
  return edited(text, path, {extended, {}}, condition);
}

}  // namespace ppl2sql::analyze
