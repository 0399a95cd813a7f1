#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "analyze/commands/command.h"
#include "analyze/expression.h"
#include "analyze/functions/operators.h"
#include "core/error.h"
#include "core/strings.h"

namespace ppl2sql::analyze {
namespace {

// Each assignment sees those before it.
void eval(const ast::Command& command, Relation& rows) {
  for (const auto& item : command.items)
    rows.set(item.alias->text, without_overflow(Expressions(rows.scope, rows.context()).value(item.value)));
}

std::vector<Field> matching(const ast::Expr& pattern, const Scope& scope) {
  auto fields = located(pattern.span, [&] { return scope.with_members(formatted("the pattern '{}'", pattern.text)); });
  std::erase_if(fields, [&](const Field& field) { return !match_wildcard(pattern.text, field.name); });
  return fields;
}

bool is_pattern(const ast::Expr& name, const Scope& scope) {
  return has_wildcard(name.text) && scope.find(name.text) == nullptr;
}

void keep_fields(const ast::Command& command, Relation& rows) {
  if (command.items.size() == 1 && rows.context().text_of(command.items[0].value.span) == "*") return;
  std::vector<Field> kept;
  // Each name, with the spelling that asked for it.
  std::unordered_map<std::string, std::string> spellings;
  const auto keep = [&](Field field, const std::string& spelling) {
    const auto base = field.name;
    for (int number = 0; !spellings.try_emplace(field.name, spelling).second; ++number) {
      if (spellings[field.name] == spelling) return;
      field.name = base + std::to_string(number);
    }
    field.hidden = false;
    field.is_whole = true;
    kept.push_back(std::move(field));
  };
  for (const auto& item : command.items) {
    if (is_pattern(item.value, rows.scope)) {
      for (const auto& field : matching(item.value, rows.scope)) keep(field, field.name);
    } else if (auto found = rows.scope.resolve(item.value); found.field != nullptr) {
      keep(*found.field, item.value.text);
    } else {
      keep({.name = found.name, .value = found.value, .qualifiers = found.qualifiers, .is_time = found.is_time},
           item.value.text);
    }
  }
  if (kept.empty()) fail(Code::unknown_field, command.items[0].value.span, "no field matches");
  rows.scope = Scope(std::move(kept));
}

void remove_fields(const ast::Command& command, Relation& rows) {
  std::vector<ast::Expr> names;
  for (const auto& item : command.items) {
    if (is_pattern(item.value, rows.scope)) {
      for (const auto& field : matching(item.value, rows.scope)) names.push_back(name_of(field.name));
      continue;
    }
    if (rows.scope.find(item.value.text) == nullptr) (void)rows.scope.resolve(item.value);
    names.push_back(item.value);
  }
  // Whole columns go in one sweep, however many they are.
  std::unordered_set<std::string_view> columns;
  for (const auto& name : names) {
    if (rows.scope.open().empty() && rows.scope.find(name.text) != nullptr) {
      columns.insert(name.text);
    } else {
      rows.scope.erase(name);
    }
  }
  rows.scope.erase_if([&](const Field& field) { return columns.contains(field.name); });
  if (std::ranges::all_of(rows.scope.fields(), &Field::hidden))
    fail(Code::invalid_argument, {}, "this would leave no fields");
}

void fields(const ast::Command& command, Relation& rows) {
  return command.items.front().sign == '-' ? remove_fields(command, rows) : keep_fields(command, rows);
}

void rename_matching(const ast::Expr& from, const ast::Expr& to, Scope& scope) {
  if (std::ranges::count(from.text, '*') != std::ranges::count(to.text, '*')) {
    fail(Code::invalid_argument, to.span, "the new name must have as many * as the old");
  }
  const auto pieces = split(to.text, '*');
  std::vector<std::string> moved_objects;
  for (const auto& field : matching(from, scope)) {
    // The members of an object have gone along with it.
    if (!moved_objects.empty() && field.name.starts_with(moved_objects.back()) && scope.find(field.name) == nullptr)
      continue;
    moved_objects.push_back(field.name + ".");
    const auto captures = *match_wildcard(from.text, field.name, Greed::longest_first);
    std::string name(pieces.front());
    for (std::size_t i = 0; i < captures.size(); ++i) name.append(captures[i]).append(pieces[i + 1]);
    if (const auto found = scope.try_resolve(name_of(field.name))) scope.rename(*found, name);
  }
}

void rename(const ast::Command& command, Relation& rows) {
  for (const auto& [from, to, clause, sign, direction, after_comma] : command.items) {
    if (is_pattern(from, rows.scope)) {
      rename_matching(from, *to, rows.scope);
    } else if (const auto* field = rows.scope.find(from.text)) {
      rows.scope.rename({field->name, field->value}, to->text);
    } else if (const auto found = rows.scope.try_resolve(from)) {
      rows.scope.rename(*found, to->text);
    } else {
      rows.scope.erase_if([&, &name = to->text](const Field& each) { return each.name == name; });
    }
  }
}

}  // namespace

Commands projection_commands() {
  return {
      {"eval fieldformat", eval, "eval"},
      {"fields table", fields, "fields"},
      {"rename", rename, "fields"},
  };
}

}  // namespace ppl2sql::analyze
