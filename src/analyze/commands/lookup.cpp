#include <algorithm>

#include "analyze/commands/join.h"
#include "analyze/compare.h"
#include "analyze/convert.h"
#include "analyze/tables.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

const ast::Expr& name_in_input(const ast::Item& item) { return item.alias ? *item.alias : item.value; }

// The listed fields under their new names, or else all but the keys.
std::vector<Named> provided_columns(const ast::Command& command, const std::vector<const ast::Item*>& keys,
                                    const Scope& table) {
  std::vector<Named> provided;
  if (!command.keywords.empty()) {
    for (const auto* item : command.clause(command.keywords.front().text))
      provided.push_back({name_in_input(*item).text, table.resolve(item->value).value});
    return provided;
  }
  for (const auto& field : table.visible("a lookup that lists no fields")) {
    if (std::ranges::none_of(keys, [&](const ast::Item* key) { return key->value.text == field.name; }))
      provided.push_back({field.name, field.value});
  }
  return provided;
}

// Lets the input's values go before the table's. The columns with new names come first.
void fill_only_nulls(std::vector<Named>& provided, const Scope& input) {
  std::vector<Named> filled;
  std::erase_if(provided, [&](const Named& column) {
    const auto old = input.try_resolve(name_of(column.name));
    if (!old) return false;
    const auto type = common_type({old->value, column.value}, formatted("the two values of '{}'", column.name));
    filled.push_back({column.name, coalesce({widen(old->value, type), widen(column.value, type)})});
    return true;
  });
  provided.insert(provided.end(), filled.begin(), filled.end());
}

}  // namespace

// A left join that keeps only some of the table's columns.
void lookup(const ast::Command& command, Relation& rows) {
  if (!command.keywords.empty() && !is_one_of(command.keywords.front().text, "replace output append"))
    fail(Code::syntax, command.keywords.front().span, "expected a comma, replace, output or append");
  auto keys = command.clause();
  auto table = read_tables({keys.front()}, rows.context());
  keys.erase(keys.begin());

  Exprs equalities;
  for (const auto* key : keys) {
    const auto value = resolve_key(name_in_input(*key), rows);
    equalities.push_back(located(key->value.span, [&] {
      return compare(prim::equal, value, table.scope.resolve(key->value).value, rows.context());
    }));
  }
  const bool sorted = rows.order.sorted;
  rows.join(table, plan::JoinKind::left, all_of(equalities));
  rows.order.sorted = sorted;

  auto provided = provided_columns(command, keys, table.scope);
  if (command.has("append")) fill_only_nulls(provided, rows.scope);
  for (const auto& [name, value] : provided)
    rows.scope.set(name, value.is(prim::clash) ? value : rows.compute(name, value));
}

}  // namespace ppl2sql::analyze
