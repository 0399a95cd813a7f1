#include "analyze/path.h"

#include <algorithm>

#include "plan/primitives/collection.h"
#include "plan/primitives/json.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

std::string_view after(std::string_view path, std::size_t step) { return path.substr(std::min(step + 1, path.size())); }

bool holds_objects(const Type& type) {
  return type.is(Kind::structure) || type.is(Kind::map) || (type.is(Kind::array) && holds_objects(type.element()));
}

std::optional<PathValue> follow_elements(const Expr& array, std::string_view path) {
  const auto first = follow_path(prim::element_at(array, 1), path);
  if (!first) return std::nullopt;
  if (first->all.empty()) {
    return PathValue{first->first,
                     transform(array, [&](const Expr& element) { return follow_path(element, path)->first; })};
  }
  const auto nested = transform(array, [&](const Expr& element) { return follow_path(element, path)->all; });
  return PathValue{first->first, prim::flatten(without_nulls(nested))};
}

}  // namespace

const Member* first_step(const Type& type, std::string_view path) {
  const Member* longest = nullptr;
  if (!type.is(Kind::structure)) return nullptr;
  for (const auto& member : type.members()) {
    const auto length = member.name.size();
    const bool starts =
        path.starts_with(member.name) && (path.size() == length || (path[length] == '.' && holds_objects(member.type)));
    if (starts && (longest == nullptr || length > longest->name.size())) longest = &member;
  }
  return longest;
}

std::optional<PathValue> follow_path(const Expr& value, std::string_view path) {
  if (path.empty()) return PathValue{value};
  const auto step = path.substr(0, path.find('.'));
  switch (value.type().kind()) {
    case Kind::unknown:
      return follow_path(prim::member.as(Kind::unknown, value, std::string(step)), after(path, step.size()));
    case Kind::array: return follow_elements(value, path);
    case Kind::structure: {
      const auto* found = first_step(value.type(), path);
      return found == nullptr ? PathValue{Expr::null()}
                              : follow_path(member(value, *found), after(path, found->name.size()));
    }
    case Kind::map:
      if (!value.type().key().is_string()) return std::nullopt;
      if (value.is(prim::json_leaf_map)) return PathValue{leaf_value(value[0], std::string(path))};
      if (!holds_objects(value.type().element())) return PathValue{prim::map_value(value, std::string(path))};
      return follow_path(prim::map_value(value, std::string(step)), after(path, step.size()));
    default: return std::nullopt;
  }
}

Expr edit_path(const Expr& object, std::string_view path, const Expr& value) {
  if (object.is(prim::json_leaf_map) && value.empty())
    return leaf_map(filter(object[0], [&](const Expr& leaf) { return member(leaf, "key") != std::string(path); }));
  if (object.is(Kind::map) && value.empty()) return prim::map_without(object, std::string(path));
  if (object.is(Kind::array) && value.empty()) {
    bool edits = true;
    const auto edited = transform(object, [&](const Expr& element) {
      const auto inner = edit_path(element, path, value);
      edits = !inner.empty();
      return edits ? inner : element;
    });
    return edits ? edited : Expr();
  }
  const auto* step = first_step(object.type(), path);
  if (step == nullptr) return {};
  const auto rest = after(path, step->name.size());
  const auto inner = rest.empty() ? value : edit_path(member(object, *step), rest, value);
  if (inner.empty() && (!rest.empty() || object.type().members().size() == 1)) return {};
  std::vector<Named> members;
  for (const auto& each : object.type().members()) {
    if (&each != step) members.push_back({each.name, member(object, each)});
    if (&each == step && !inner.empty()) members.push_back({each.name, inner});
  }
  // A missing object stays missing, unless it has just been given a value.
  const auto present = value.empty() ? is_not_null(object) : is_not_null(object) || is_not_null(value);
  const auto edited = make_struct(members);
  return prim::present_if.as(edited.type(), present, edited);
}

}  // namespace ppl2sql::analyze
