#include "sql/block.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/error.h"
#include "core/strings.h"
#include "core/work.h"
#include "plan/walk.h"
#include "sql/item_index.h"
#include "sql/share.h"

namespace ppl2sql::sql {
namespace {

// From this many columns on, a `*` reads better than their list, and keeps the SQL of a long pipeline linear.
constexpr std::size_t many_columns = 4;
constexpr std::size_t too_many_columns = 16;

Expr reference(ColumnId id) { return Expr::column(id, Kind::unknown); }

std::string as_word(std::string_view name) {
  std::string word;
  for (const char c : name) {
    if (is_letter(c) || (is_digit(c) && !word.empty())) {
      word += to_lower(c);
    } else if (!word.empty() && word.back() != '_') {
      word += '_';
    }
  }
  if (word.ends_with('_')) word.pop_back();
  return word;
}

// The prefix, lengthened until no name is it followed by a number.
template <typename AnyName>
std::string unused_prefix(std::string prefix, const AnyName& any_name) {
  const auto clashes = [&](std::string_view name) {
    return equal_ignoring_case(name.substr(0, prefix.size()), prefix) &&
           std::ranges::all_of(name.substr(prefix.size()), is_digit);
  };
  while (any_name(clashes)) prefix += '_';
  return prefix;
}

bool reads_outer_row(const Select& select, const Statement& statement) {
  const auto outer = [](const Expr& expr) { return !expr.empty() && expr.has(trait::has_outer); };
  const auto correlated = [&](const Source& source) {
    return outer(source.on) || outer(source.array) ||
           (source.op == nullptr && statement.selects[source.select].name.empty());
  };
  return std::ranges::any_of(select.items, outer, &Item::value) || std::ranges::any_of(select.from, correlated) ||
         std::ranges::any_of(select.where, outer) || std::ranges::any_of(select.group_by, outer) ||
         std::ranges::any_of(select.having, outer) || std::ranges::any_of(select.order_by, outer) ||
         std::ranges::any_of(select.branches, [&](const Select& branch) { return reads_outer_row(branch, statement); });
}

int count_doublings(const Select& select, const Statement& statement) {
  int below = 0;
  for (const auto& source : select.from) {
    if (source.op == nullptr) below = std::max(below, statement.selects[source.select].doublings);
  }
  for (const auto& branch : select.branches) below = std::max(below, count_doublings(branch, statement));
  return below + (select.grouped ? 1 : 0);
}

}  // namespace

Blocks::Blocks(const plan::Plan& plan, const Target& target, Statement& statement)
    : plan_(plan),
      target_(target),
      statement_(statement),
      definitions_(plan.columns.size()),
      reads_(plan.columns.size()),
      last_read_(plan.columns.size()),
      cte_names_(fresh_names()),
      in_star_(plan.columns.size()) {
  std::vector<std::string_view> tables;
  for (plan::NodeId id = 0; id < plan.nodes.size(); ++id) {
    for_each_expr(plan.nodes[id].op, [&](const Expr& expr) { count_reads(expr, id); });
    const auto* scan = std::get_if<plan::Scan>(&plan.nodes[id].op);
    if (scan == nullptr) continue;
    cte_names_.reserve(tables.emplace_back(scan->table.back()));
    if (!scan->star) continue;
    has_star_ = true;
    for (const auto column : scan->columns) in_star_[column] = true;
  }
  const auto any_name = [&](const auto& test) {
    return std::ranges::any_of(tables, test) || std::ranges::any_of(plan.columns, test, &plan::Column::name);
  };
  statement.column_count = plan.columns.size();
  statement.lambda_prefix = unused_prefix("x", any_name);
  statement.alias_prefix = unused_prefix("t", any_name);
}

void Blocks::count_reads(const Expr& expr, plan::NodeId reader) {
  if (expr.is(Expr::Form::column)) {
    ++reads_[expr.id()];
    last_read_[expr.id()] = reader;
  }
  if (!expr.has(trait::has_column)) return;
  for (const auto& arg : expr.args()) count_reads(arg, reader);
}

void Blocks::define(Block& block, ColumnId id, Expr value) {
  block.computed.push_back(id);
  definitions_[id] = std::move(value);
}

void Blocks::undefine(Block& block) {
  for (const auto id : block.computed) definitions_[id] = {};
  block.computed.clear();
}

Expr Blocks::inlined(const Expr& expr) const {
  if (expr.is(Expr::Form::column)) return definitions_[expr.id()].empty() ? expr : definitions_[expr.id()];
  return rewrite(expr, [&](const Expr& node) {
    return node.is(Expr::Form::column) ? definitions_[node.id()] : node.has(trait::has_column) ? Expr() : node;
  });
}

bool Blocks::is_cheap(const Expr& definition) {
  return definition.size() <= small_expression && !definition.has(trait::random | trait::window | trait::has_subquery);
}

std::string_view Blocks::wanted_name(ColumnId id) {
  const auto& column = plan_.columns[id];
  // Beside a star, our own names must miss columns that we do not know.
  if (column.internal && has_star_) return statement_.names.emplace_back("ppl_" + column.name);
  return column.name;
}

Source Blocks::source(const plan::Operator& op, const std::vector<ColumnId>& columns, const Block* beside) {
  Source made{.op = &op};
  made.columns.reserve(columns.size());
  if (const auto* scan = std::get_if<plan::Scan>(&op)) {
    made.star = scan->star;
    for (const auto id : columns) made.columns.push_back({id, plan_.columns[id].name});
    return made;
  }
  auto names = fresh_names();
  if (beside != nullptr) {
    for (const auto& column : beside->select.from.front().columns) names.reserve(column.name);
  }
  // In the aliases of a LATERAL VIEW, Spark takes the quotes for part of the name.
  const bool unquoted = std::holds_alternative<plan::Unnest>(op) && target_.unnests == Target::Unnests::lateral_view;
  for (const auto id : columns) {
    const std::string_view name = wanted_name(id);
    made.columns.push_back({id, names.choose(unquoted && identifier(name, target_) != name ? "item" : name)});
  }
  return made;
}

void Blocks::list_passed_columns(Select& select, Source& result, Names& names) const {
  const auto& first = select.from.front();
  const auto passed =
      static_cast<std::size_t>(std::ranges::count_if(first.columns, [&](auto& c) { return live(c.id); }));
  const bool passes_star = first.star && live(*first.star);
  const bool whole = passes_star || (first.op == nullptr && !first.star &&
                                     passed >= (passed == first.columns.size() ? many_columns : too_many_columns));
  if (whole) {
    select.items.push_back({.form = Item::Form::star});
    result.columns = first.columns;
    result.star = first.star;
  }
  std::unordered_set<ColumnId> passed_ids;
  if (select.from.size() > 1) {
    for (const auto& column : result.columns) passed_ids.insert(column.id);
  }
  for (const auto& source : select.from) {
    for (const auto& [id, name] : source.columns) {
      const bool free = names.reserve(name);
      if (!live(id) || (whole && &source == &first)) continue;
      // A shared input's columns may come in on both sides of a join, but only the left's are read.
      if (select.from.size() > 1 && !passed_ids.insert(id).second) continue;
      // Beside a star, a joined table's names must miss columns that we do not know.
      const auto chosen = passes_star ? names.choose(statement_.names.emplace_back("ppl_" + std::string(name)))
                          : free      ? name
                                      : names.choose(name);
      const auto& item = select.items.emplace_back(Item{.id = id, .value = reference(id), .name = chosen});
      result.columns.push_back({id, item.name});
    }
  }
}

void Blocks::close(Block& block) {
  auto& select = block.select;
  auto names = fresh_names();
  Source result;
  auto unnested = std::exchange(select.items, {});
  for (const auto& source : select.from) count_work(source.columns.size() * 2 * sizeof(NamedColumn));
  // Those of a grouped select's first source that no item has taken yet.
  std::unordered_map<ColumnId, std::string_view> old_names;
  if (select.grouped) {
    for (const auto& source : select.from) {
      for (const auto& column : source.columns) names.reserve(column.name);
    }
    for (const auto& [id, name] : select.from.front().columns) old_names.emplace(id, name);
  } else {
    list_passed_columns(select, result, names);
  }
  const auto list = [&](Item item) {
    // A column that only changes its id keeps its name. Any other name stays clear of those of the sources, because
    // engines differ on which of the two a later clause would mean.
    const bool is_copy = item.value.is(Expr::Form::column) && !plan_.columns[item.id].internal;
    const auto old = is_copy ? old_names.extract(item.value.id()) : decltype(old_names)::node_type();
    item.name = old ? old.mapped() : names.choose(wanted_name(item.id));
    result.columns.push_back({item.id, item.name});
    select.items.push_back(std::move(item));
  };
  std::unordered_set<ColumnId> sorted;
  for (const auto& key : select.order_by) sorted.insert(key[0].id());
  for (const auto id : block.computed) {
    if (live(id) || (sorted.contains(id) && !is_cheap(definitions_[id]))) list({.id = id, .value = definitions_[id]});
  }
  for (auto& item : unnested) list(std::move(item));
  inline_order(select);
  undefine(block);
  block = publish(std::move(select), std::move(result), block);
}

void Blocks::inline_order(Select& select) const {
  if (select.order_by.empty()) return;
  const ItemIndex items(select);
  for (auto& key : select.order_by) {
    if (!definitions_[key[0].id()].empty() && items.sorted_by(key) == nullptr) key = inlined(key);
  }
  // A constant orders nothing, and a number would be read as a position.
  std::erase_if(select.order_by, [](const Expr& key) { return !key.has(trait::has_column | trait::aggregate); });
}

Block Blocks::stack(std::vector<Select> branches, const std::vector<ColumnId>& columns, const Block& like) {
  auto names = fresh_names();
  Source result;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    result.columns.push_back({columns[i], names.choose(wanted_name(columns[i]))});
    branches.front().items[i].name = result.columns.back().name;
  }
  return publish({.branches = std::move(branches), .span = like.select.span}, std::move(result), like);
}

void Blocks::add_doublings(Select& select, int count) const {
  select.doublings += count;
  select.materialized =
      select.materialized || (target_.doublings_per_plan > 0 && select.doublings >= target_.doublings_per_plan);
  if (select.materialized) select.doublings = 0;
}

void Blocks::share(Block& block) {
  if (!block.bare()) close(block);
  if (const auto& source = block.select.from.front(); source.op == nullptr)
    add_doublings(statement_.selects[source.select], 1);
}

Block Blocks::publish(Select select, Source result, const Block& like) {
  if (!reads_outer_row(select, statement_)) {
    auto& name = statement_.names.emplace_back(as_word(like.table));
    name += name.empty() ? "" : "_";
    name += like.label.empty() ? "rows" : like.label;
    select.name = cte_names_.choose(name);
    const bool drops_rows = select.limit != nullptr && (select.limit->count || select.limit->offset > 0);
    select.materialized = target_.filters_below_limits && drops_rows;
  }
  add_doublings(select, count_doublings(select, statement_));
  result.select = statement_.selects.size();
  Block reader{.table = like.table};
  reader.select.span = select.span;
  reader.select.from.push_back(std::move(result));
  statement_.selects.push_back(std::move(select));
  return reader;
}

Select Blocks::finish(Block block, const Exprs& columns) {
  block.select.items.reserve(columns.size());
  for (const auto& column : columns) block.select.items.push_back({.id = column.id(), .value = inlined(column)});
  inline_order(block.select);
  undefine(block);
  return std::move(block.select);
}

Select Blocks::finish(Block block, const plan::Output& output) {
  auto select = finish(std::move(block), output.columns);
  for (std::size_t i = 0; i < output.names.size(); ++i) select.items[i].name = output.names[i];
  expand_star(select, output);
  return select;
}

// The source's `*` has the table's columns and then all that earlier steps added.
void Blocks::expand_star(Select& select, const plan::Output& output) const {
  const auto star = std::ranges::find_if(select.items, [&](const Item& item) {
    return plan_.columns[item.id].name == "*" && plan_.columns[item.id].internal;
  });
  if (star == select.items.end()) return;
  const auto& source = select.from.front();
  if (source.star != star->id || select.grouped) {
    fail(Code::needs_schema, select.span, "the undeclared columns of an open table cannot pass through this query",
         "keep the columns that you need with fields, or give a schema");
  }
  *star = {.form = Item::Form::star};
  auto next = star + 1;
  std::unordered_set<ColumnId> dropped;
  for (const auto& column : output.dropped) dropped.insert(column.id());
  for (const auto& [id, name] : source.columns) {
    if (in_star_[id]) {
      if (dropped.contains(id)) select.except.push_back(name);
    } else if (next != select.items.end() && next->value.is(Expr::Form::column) && next->value.id() == id &&
               next->name == name) {
      ++next;
    } else {
      select.except.push_back(name);
    }
  }
  select.items.erase(star + 1, next);
  if (!select.except.empty() && target_.star_except.empty()) {
    fail(Code::needs_schema, select.span,
         formatted("the {} dialect cannot leave '{}' out of the undeclared columns of an open table", target_.name,
                   select.except.front()),
         "keep the columns that you need with fields, or give a schema");
  }
}

}  // namespace ppl2sql::sql
