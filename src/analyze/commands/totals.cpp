#include <algorithm>
#include <set>

#include "analyze/commands/command.h"
#include "analyze/convert.h"
#include "analyze/settings.h"
#include "analyze/stack.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"

namespace ppl2sql::analyze {
namespace {

// The numeric ones among the listed fields, or else among all. Other names are ignored.
std::vector<Named> summed_fields(const ast::Command& command, const Relation& rows) {
  std::vector<Named> fields;
  if (command.items.empty()) {
    for (const auto& field : rows.scope.with_members(command.name)) fields.push_back({field.name, field.value});
  }
  for (const auto& item : command.items) {
    if (const auto found = rows.scope.try_resolve(item.value)) fields.push_back({found->name, found->value});
  }
  std::set<std::string> seen;
  std::erase_if(fields, [&](const Named& field) {
    if (field.value.is(Kind::unknown)) fail_untyped(field.value, command.name, rows.context());
    return !field.value.type().is_number() || !seen.insert(field.name).second;
  });
  return fields;
}

// One null makes it null.
Expr row_total(const std::vector<Named>& fields) {
  Exprs terms;
  Type type = Kind::null;
  for (const auto& [name, value] : fields) {
    const auto wide = sum(value).type();
    terms.push_back(value.is(Kind::decimal) ? value : cast(value, wide));
    type = wider(type, wide);
  }
  return terms.size() == 1 ? terms.front() : Expr::call(prim::add, type, std::move(terms));
}

void append_column_totals(const std::vector<Named>& fields, const Settings& settings, Relation& rows) {
  auto totals = rows;
  std::vector<Named> no_keys;
  auto sums = fields;
  for (auto& each : sums) each.value = sum(each.value);
  totals.aggregate(no_keys, sums);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    // An object is null in the last row, so its member's total is there only for a command that names the member.
    const bool is_member = rows.scope.find(fields[i].name) == nullptr;
    if (is_member) rows.scope.push({.name = fields[i].name, .value = fields[i].value, .hidden = true});
    totals.scope.push({.name = sums[i].name, .value = sums[i].value, .hidden = true});
  }
  if (const auto name = settings.text("labelfield"); !name.empty()) {
    const auto* field = rows.scope.find(name);
    if (field == nullptr || field->value.type().is_string()) totals.scope.push({name, settings.text("label", "Total")});
  }
  rows = stack({std::move(rows), std::move(totals)}, OnClash::refuse);
}

// Adds a column with each row's sum, a last row with each column's, or both.
void addtotals(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "row col fieldname labelfield label");
  const auto fields = summed_fields(command, rows);
  if (settings.boolean("row", true) && !fields.empty()) {
    const auto name = settings.text("fieldname", "Total");
    rows.scope.add(name, rows.compute(name, row_total(fields)));
  }
  if (settings.boolean("col", false)) append_column_totals(fields, settings, rows);
}

void addcoltotals(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "labelfield label");
  append_column_totals(summed_fields(command, rows), settings, rows);
}

}  // namespace

Commands totals_commands() {
  return {
      {"addtotals", addtotals, "totals"},
      {"addcoltotals", addcoltotals, "totals"},
  };
}

}  // namespace ppl2sql::analyze
