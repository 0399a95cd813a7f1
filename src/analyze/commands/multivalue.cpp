// Commands that open arrays and objects, or gather rows into arrays.

#include <algorithm>

#include "analyze/commands/command.h"
#include "analyze/convert.h"
#include "analyze/path.h"
#include "analyze/settings.h"
#include "core/error.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

[[noreturn]] void fail_type(const ast::Command& command, std::string_view wanted, const Resolved& field) {
  const auto& type = field.value.type();
  const auto described = type.is(Kind::array) ? "an " + type.name() : a_or_an(type);
  fail(Code::type_mismatch, command.items.front().value.span,
       formatted("{} needs {}, but '{}' is {}", command.name, wanted, field.name, described));
}

// These commands share a line of the grammar with expand, which alone takes an alias.
const ast::Expr& sole_field(const ast::Command& command) {
  const auto& item = command.items.front();
  if (item.alias) {
    fail(Code::syntax, item.alias->span, formatted("{} keeps the field's name", command.name), "rename it afterwards");
  }
  return item.value;
}

// A row for each element, which becomes the last column.
void open_array(const Resolved& field, const Expr& array, const std::string& name, Relation& rows) {
  // The elements of rows that tie must not be shuffled together.
  if (auto& order = rows.order; !order.total && !rows.single_row) {
    order.total = !order.keys.empty();
    (order.total ? order.keys : order.ties)
        .push_back(prim::ascending(rows.pin("position", prim::scan_position(), true)));
  }
  const bool is_column = field.field != nullptr || field.value.is(Expr::Form::column);
  if (is_column && name != field.name) rows.scope.erase(name_of(field.name));
  rows.scope.set(name, rows.unnest(name, array));
}

void expand(const ast::Command& command, Relation& rows) {
  const Settings none(command, "");
  const auto& item = command.items.front();
  const auto field = rows.scope.resolve(item.value);
  if (!field.value.is(Kind::array) && !field.value.is(Kind::unknown)) fail_type(command, "an array", field);
  open_array(field, field.value, item.alias ? item.alias->text : field.name, rows);
}

// Leaves anything but an array as it is.
void mvexpand(const ast::Command& command, Relation& rows) {
  const auto limit = Settings(command, "limit").integer("limit", 0, 1);
  const auto field = rows.scope.resolve(sole_field(command));
  if (field.value.is(Kind::unknown)) fail_untyped(field.value, "mvexpand", rows.context());
  if (!field.value.is(Kind::array)) return;
  open_array(field, limit > 0 ? prim::slice(field.value, 1, limit) : field.value, field.name, rows);
}

// Groups by every other column, and gathers the field's values in the current order.
void mvcombine(const ast::Command& command, Relation& rows) {
  const Settings ignored(command, "delim");
  const auto target = rows.scope.resolve(sole_field(command));
  if (target.value.is(Kind::array)) fail_type(command, "single values", target);
  const auto is_key = [&](const Field& field) { return field.name != target.name; };
  std::vector<Named> keys;
  for (const auto& field : rows.scope.visible("mvcombine")) {
    // Maps are equal whatever the order of their entries.
    const auto& value = field.value;
    if (is_key(field)) keys.push_back({field.name, value.is(Kind::map) ? prim::array_sort(map_entries(value)) : value});
  }
  std::vector<Named> gathered{{target.name, in_order(prim::collect, target.value, rows.ascending_order())}};
  auto scope = rows.scope;
  rows.aggregate(keys, gathered);
  rows.order.weak = true;

  auto key = keys.begin();
  scope.map_values([&](const Field& field) {
    if (field.hidden || !is_key(field)) return Expr::null(field.value.type());
    const auto& value = (key++)->value;
    return field.value.is(Kind::map) ? prim::map_from_entries.as(field.value.type(), value) : value;
  });
  scope.replace(target, gathered.front().value);
  rows.scope = std::move(scope);
}

// As in OpenSearch, an unknown field counts as null.
void nomv(const ast::Command& command, Relation& rows) {
  const Settings none(command, "");
  const auto& name = sole_field(command);
  const auto field = rows.scope.try_resolve(name);
  if (!field || field->value.is(Kind::null)) return rows.set(name.text, "");
  const auto& type = field->value.type();
  const bool fits = type.is(Kind::array) ? type.element().is_string() || is_untyped(type.element()) : is_untyped(type);
  if (!fits) fail_type(command, "an array of strings", *field);
  rows.set(field->name, coalesce({prim::array_join(field->value, "\n"), ""}));
}

struct Leaf {
  std::string name;
  Expr value;
  /// Whether it is a member of another leaf, through which it is found.
  bool is_nested = false;
};

// By name, depth first. A column of the same name hides a member.
void list_members(const Leaf& object, bool nested, const Scope& scope, std::vector<Leaf>& out) {
  const auto* type = &object.value.type();
  while (type->is(Kind::array)) type = &type->element();
  if (!type->is(Kind::structure)) return;
  std::vector<Member> members(type->members().begin(), type->members().end());
  std::ranges::sort(members, {}, &Member::name);
  for (const auto& each : members) {
    const Leaf leaf{object.name + "." + each.name, follow_path(object.value, each.name)->first, nested};
    if (scope.find(leaf.name) != nullptr) continue;
    out.push_back(leaf);
    list_members(leaf, true, scope, out);
  }
}

// Every member and every column whose name starts with the object's and a dot.
std::vector<Leaf> leaves_of(const ast::Expr& name, const Relation& rows) {
  std::vector<Leaf> leaves;
  if (const auto object = rows.scope.try_resolve(name)) {
    if (object->value.is(Kind::unknown)) fail_untyped(object->value, "flatten", rows.context());
    list_members({name.text, object->value}, false, rows.scope, leaves);
  }
  for (const auto& field : rows.scope.fields()) {
    if (field.hidden || !field.name.starts_with(name.text + ".")) continue;
    leaves.push_back({field.name, field.value});
    if (!field.is_whole) list_members({field.name, field.value}, true, rows.scope, leaves);
  }
  return leaves;
}

// Adds a copy of each of an object's members.
void flatten(const ast::Command& command, Relation& rows) {
  const auto& name = command.items.front().value;
  const auto aliases = command.clause("as");
  const auto leaves = leaves_of(name, rows);
  if (!aliases.empty() && aliases.size() != leaves.size()) {
    fail(Code::invalid_argument, {aliases.front()->value.span.begin, aliases.back()->value.span.end},
         formatted("'{}' has {} members at all levels, and needs as many names, not {}", name.text, leaves.size(),
                   aliases.size()));
  }
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    const auto& leaf = leaves[i];
    if (!aliases.empty()) {
      rows.scope.add(aliases[i]->value.text, leaf.value);
    } else if (!leaf.is_nested) {
      rows.scope.add(leaf.name.substr(name.text.size() + 1), leaf.value);
    }
  }
}

}  // namespace

Commands multivalue_commands() {
  return {
      {"expand", expand, "expanded"}, {"mvexpand", mvexpand, "expanded"}, {"mvcombine", mvcombine, "combined"},
      {"nomv", nomv, "eval"},         {"flatten", flatten, "fields"},
  };
}

}  // namespace ppl2sql::analyze
