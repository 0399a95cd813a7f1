#include "analyze/commands/order.h"

#include <algorithm>

#include "analyze/commands/command.h"
#include "analyze/convert.h"
#include "analyze/literals.h"
#include "analyze/settings.h"
#include "analyze/windows.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

bool is_count(const ast::Item& item) {
  return !item.value.is(ast::Expr::Kind::name) && !item.value.is(ast::Expr::Kind::call);
}

void sort(const ast::Command& command, Relation& rows) {
  const auto& items = command.items;
  if (std::ranges::any_of(items, &ast::Item::sign)) {
    const auto worded = std::ranges::find_if(items, [](const ast::Item& item) { return item.direction.has_value(); });
    if (worded != items.end())
      fail(Code::syntax, worded->direction->span, "give directions as + and -, or as asc and desc, but not both");
  }
  Exprs keys;
  for (const auto& item : items) {
    if (!is_count(item)) keys.push_back(analyze_sort_key(item, rows));
  }
  rows.sort(keys);
  if (const auto count = is_count(items.front()) ? integer_of(items.front().value) : 0; count > 0) rows.limit(count);
}

void head(const ast::Command& command, Relation& rows) {
  constexpr int default_count = 10;
  const auto given = command.clause();
  const auto from = command.clause("from");
  const auto count =
      given.empty() ? Settings(command, "limit").integer("limit", default_count) : integer_of(given[0]->value);
  rows.limit(count < 0 ? std::nullopt : std::optional(count),
             from.empty() ? 0 : std::max<std::int64_t>(0, integer_of(from[0]->value)));
}

// Flips a sort. With none, puts the newest first.
void reverse(const ast::Command& /*command*/, Relation& rows) {
  if (rows.single_row) return;
  if (!rows.order.sorted) {
    const auto time = rows.scope.time();
    if (!time) {
      rows.context().warnings.push_back(
          {Code::no_order, "with no sort and no time field, reverse does nothing", rows.context().span, "add a sort"});
      return;
    }
    rows.sort({prim::ascending_nulls_last(time->value)});
    if (!rows.order.sorted) return;
  }
  for (auto& key : rows.order.keys) key = reversed(key);
  rows.order.parts = 0;
}

// Values that are equal for the rows of one run of equal keys. Rows with a null key do not interrupt a run.
Exprs runs_of(Exprs keys, bool has_nulls, Relation& rows) {
  rows.require_total_order();
  const auto among_all = rows.row_number(has_nulls ? Exprs{any_null(keys)} : Exprs());
  keys.push_back(among_all - rows.row_number(keys));
  return keys;
}

// Keeps the first N rows of each combination of keys, in the current order.
void dedup(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "keepempty consecutive");

  const bool keep_empty = settings.boolean("keepempty", false);
  const auto count = is_count(command.items.front()) ? integer_of(command.items.front().value, 1) : 1;
  Exprs keys;
  for (const auto& item : command.items) {
    if (!is_count(item)) keys.push_back(rows.scope.resolve(item.value).value);
  }
  const bool consecutive = settings.boolean("consecutive", false);
  if (count == 1 && !keep_empty && !consecutive && keep_first_by_key(rows, keys)) return;
  if (!keep_empty) rows.filter(none_null(keys));
  const auto partition = consecutive ? runs_of(keys, keep_empty, rows) : keys;
  const auto order = rows.order;
  const auto among_first = rows.row_number(partition) <= count;
  rows.filter(keep_empty ? any_null(keys) || among_first : among_first);
  rows.order = order;
}

}  // namespace

Expr analyze_sort_key(const ast::Item& item, const Relation& rows) {
  const auto& key = item.value;
  const bool wrapped = key.is(ast::Expr::Kind::call);
  if (wrapped && (key.args.size() != 1 || !is_one_of(key.text, "auto num str ip"))) {
    fail(Code::syntax, key.span, "expected a field, or one inside num, str, ip or auto",
         "compute other keys with eval first");
  }
  if (item.direction && !is_one_of(item.direction->text, "asc a desc d")) {
    fail(Code::syntax, item.direction->span, "expected asc, desc or a comma");
  }
  return located(key.span, [&] {
    auto value = rows.scope.resolve(wrapped ? key.args[0] : key).value;
    if (wrapped && key.text != "auto") {
      value = convert(value,
                      key.text == "num"   ? Type::float64()
                      : key.text == "str" ? Type::string()
                                          : Type::ip(),
                      rows.context());
    }
    const auto ordered = sort_value(value);
    if (ordered.empty()) fail(Code::type_mismatch, {}, formatted("{} has no order", a_or_an(value.type())));
    const bool descending = item.sign == '-' || (item.direction && item.direction->text.front() == 'd');
    return descending ? prim::descending(ordered) : prim::ascending(ordered);
  });
}

Commands order_commands() {
  return {
      {"sort", sort, "sorted"},
      {"head", head, "head"},
      {"reverse", reverse, "sorted"},
      {"dedup", dedup, "ranked"},
  };
}

}  // namespace ppl2sql::analyze
