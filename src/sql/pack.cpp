#include <algorithm>

#include "core/error.h"
#include "core/work.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/window.h"
#include "sql/block.h"
#include "sql/generate.h"
#include "sql/item_index.h"
#include "sql/subqueries.h"

namespace ppl2sql::sql {
namespace {

using namespace plan;

// A column that is read once is written where it is read, unless it is larger than this.
constexpr std::uint32_t largest_inlined = 40;
// GROUP BY repeats its keys, so a larger one gets a step of its own.
constexpr std::uint32_t largest_key = 12;

class Packer {
 public:
  Packer(const Plan& plan, const Target& target)
      : plan_(plan), target_(target), blocks_(plan, target, statement_), results_(plan.nodes.size()) {}

  Statement run() {
    unread_ = count_consumers(plan_);
    statement_.subqueries.resize(plan_.subqueries.size());
    for (id_ = 0; id_ < plan_.nodes.size(); ++id_) {
      blocks_.advance_to(id_);
      auto& result = results_[id_];
      result = std::visit([&](const auto& op) { return pack(op); }, node().op);
      if (unread_[id_] > 1) {
        blocks_.advance_to(id_ + 1);
        blocks_.share(result);
      }
    }
    check_subqueries(plan_, statement_, target_);
    return std::move(statement_);
  }

 private:
  [[nodiscard]] const Node& node() const { return plan_.nodes[id_]; }

  Block input(std::size_t index = 0) {
    const auto from = node().inputs[index];
    if (unread_[from] > 1) count_work(results_[from].select.from.front().columns.size() * sizeof(NamedColumn));
    auto block = --unread_[from] == 0 ? std::move(results_[from]) : results_[from];
    // DuckDB cannot decorrelate a select that has a FULL JOIN of CTEs, or a subquery around one.
    if (std::ranges::count(block.select.from, JoinKind::full, &Source::join) > 0 &&
        (reads_outer_row() || is_subquery()))
      blocks_.close(block);
    return block;
  }

  [[nodiscard]] bool is_subquery() const { return std::ranges::count(plan_.subqueries, id_) > 0; }

  [[nodiscard]] bool reads_outer_row() const {
    bool reads = false;
    for_each_expr(node().op, [&](const Expr& expr) { reads = reads || expr.has(trait::has_outer); });
    return reads;
  }

  // Notes that the block now does this node's work too. It is named after the weightiest thing that it does.
  Block stamped(Block block, bool weighty = true) const {
    if (weighty || block.label.empty()) block.label = node().label;
    block.select.span = node().span;
    return block;
  }

  // Whether the expression can be written over the block's sources without repeating work or breaking SQL's rules.
  [[nodiscard]] bool fits(const Expr& expr, bool only_columns = false, unsigned forbidden = 0) const {
    if (expr.is(Expr::Form::column)) {
      const auto& value = blocks_.definition(expr.id());
      if (value.empty()) return true;
      if (value.has(forbidden) ||
          (only_columns && (value.size() > 1 || (value.is_literal() && target_.groups_only_by_columns) ||
                            value.has(trait::aggregate | trait::window))))
        return false;
      return Blocks::is_cheap(value) || (blocks_.reads(expr.id()) == 1 && value.size() <= largest_inlined &&
                                         !value.has(trait::random | trait::has_subquery));
    }
    if (!expr.has(trait::has_column)) return true;
    if (expr.is(Expr::Form::subquery)) {
      return std::ranges::all_of(expr.args(),
                                 [&](const Expr& outer) { return blocks_.definition(outer.id()).empty(); });
    }
    // SQL allows an aggregate of an aggregate under a window, but it is hard to read.
    if (expr.primitive() != nullptr) forbidden |= expr.primitive()->traits & (trait::window | trait::aggregate);
    // An aggregate of nothing but outer columns would belong to the outer query. For lambdas, see shield.cpp.
    if (is_aggregate_call(expr) || expr.has(trait::has_lambda)) forbidden |= trait::has_outer;
    only_columns = only_columns || expr.is(Expr::Form::lambda) ||
                   (expr.spelling() != nullptr && expr.spelling()->has_query) ||
                   (target_.groups_only_by_columns && expr.is(prim::partition_by));
    return std::ranges::all_of(expr.args(), [&](const Expr& arg) { return fits(arg, only_columns, forbidden); });
  }

  [[nodiscard]] bool all_fit(const std::vector<Definition>& definitions) const {
    return std::ranges::all_of(definitions, [&](const Definition& column) { return fits(column.value); });
  }

  Block reading(Source source, std::string_view table = {}) const {
    Block block{.table = table};
    block.select.span = node().span;
    block.select.from.push_back(std::move(source));
    return block;
  }

  Block pack(const Scan& scan) { return reading(blocks_.source(node().op, scan.columns), scan.table.back()); }
  Block pack(const Values& values) { return reading(blocks_.source(node().op, values.columns)); }

  Block pack(const Filter& filter) {
    auto block = input();
    const bool awkward_having = block.select.grouped && filter.condition.has(trait::has_subquery | trait::has_outer |
                                                                             trait::has_lambda | trait::random);
    if (block.windowed || block.limited() || awkward_having || !fits(filter.condition)) blocks_.close(block);
    (block.select.grouped ? block.select.having : block.select.where).push_back(blocks_.inlined(filter.condition));
    return stamped(std::move(block), false);
  }

  Block pack(const Project& project) {
    auto block = input();
    const auto any_has = [&](unsigned traits) {
      return std::ranges::any_of(project.columns, [&](const Definition& column) { return column.value.has(traits); });
    };
    const bool windows = any_has(trait::window);
    // Beside a window, Spark does not recognise a computed key inside a larger expression.
    const bool computes_keys =
        std::ranges::any_of(block.select.group_by, [](const Expr& key) { return !key.is(Expr::Form::column); });
    if ((block.limited() && any_has(trait::window | trait::has_subquery)) ||
        (windows && (computes_keys || !block.select.having.empty())) ||
        (block.select.grouped && any_has(trait::has_subquery | trait::has_outer | trait::random)) ||
        !all_fit(project.columns)) {
      blocks_.close(block);
    }
    for (const auto& [id, value] : project.columns) blocks_.define(block, id, blocks_.inlined(value));
    block.windowed = block.windowed || windows;
    return stamped(std::move(block), windows);
  }

  Block pack(const Aggregate& aggregate) {
    auto block = input();
    if (!block.row_by_row() || !all_fit(aggregate.keys) || !all_fit(aggregate.measures)) blocks_.close(block);
    auto keys = aggregate.keys;
    const auto is_awkward = [&](const Definition& key) {
      const auto value = blocks_.inlined(key.value);
      // Parsers rewrite a negated or joined condition, after which it is no longer seen to hold the key.
      const bool must_be_column = target_.groups_only_by_columns || value.is(Kind::boolean);
      return value.size() > (must_be_column ? 1 : largest_key) || !value.has(trait::has_column) ||
             value.has(trait::has_lambda | trait::has_subquery | trait::has_outer | trait::random);
    };
    if (std::ranges::any_of(keys, is_awkward)) {
      for (auto& key : keys) {
        if (!is_awkward(key)) continue;
        blocks_.define(block, key.id, blocks_.inlined(key.value));
        blocks_.keep(key.id);
        key.value = Expr::column(key.id, key.value.type());
      }
      blocks_.close(block);
    }
    auto columns = std::move(keys);
    columns.insert(columns.end(), aggregate.measures.begin(), aggregate.measures.end());
    for (auto& column : columns) column.value = blocks_.inlined(column.value);
    blocks_.undefine(block);
    block.select.grouped = true;
    for (auto& [id, value] : columns) {
      if (block.computed.size() < aggregate.keys.size()) block.select.group_by.push_back(value);
      blocks_.define(block, id, std::move(value));
    }
    return stamped(std::move(block));
  }

  Block pack(const Limit& limit) {
    auto block = input();
    const auto repeats = [&](const Expr& key) { return !can_name_item(key) && !is_cheap_column(key[0]); };
    if (block.limited() || std::ranges::any_of(limit.order, repeats)) blocks_.close(block);
    const bool is_all_it_does = block.row_by_row();
    block.select.order_by = limit.order;
    block.select.limit = &limit;
    return stamped(std::move(block), is_all_it_does);
  }

  Block pack(const Join& join) {
    auto left = input(0);
    auto right = input(1);
    const bool keeps_left_rows = join.kind == JoinKind::inner || join.kind == JoinKind::left;
    if (!right.bare()) blocks_.close(right);
    const bool unnests = !left.select.from.back().array.empty();
    // The copies of a row must agree on its random values.
    const bool draws =
        std::ranges::any_of(left.computed, [&](ColumnId id) { return blocks_.definition(id).has(trait::random); });
    if (!left.row_by_row() || unnests || draws || (!keeps_left_rows && !left.bare()) || !fits(join.condition))
      blocks_.close(left);
    auto& source = left.select.from.emplace_back(std::move(right.select.from.front()));
    source.join = join.kind;
    source.on = blocks_.inlined(join.condition);
    return stamped(std::move(left));
  }

  Block pack(const Union& stack) {
    std::vector<Select> branches;
    Block first;
    for (std::size_t i = 0; i < stack.branches.size(); ++i) {
      auto block = input(i);
      if (i == 0) first.table = block.table;
      if (block.limited() || repeats_random(stack.branches[i])) blocks_.close(block);
      branches.push_back(blocks_.finish(std::move(block), stack.branches[i]));
    }
    return blocks_.stack(std::move(branches), stack.columns, stamped(std::move(first)));
  }

  Block pack(const Unnest& unnest) {
    auto block = input();
    // With positions, a select list names the array twice.
    const bool in_list = target_.unnests == Target::Unnests::select_list;
    const auto array = fits(unnest.array) ? blocks_.inlined(unnest.array) : Expr();
    if (!block.row_by_row() || block.select.from.size() > 1 || array.empty() ||
        array.has(trait::has_subquery | trait::random) || (in_list && unnest.position && !Blocks::is_cheap(array))) {
      blocks_.close(block);
    }
    if (in_list) {
      block.select.items.push_back({Item::Form::elements, unnest.element, blocks_.inlined(unnest.array)});
      if (unnest.position)
        block.select.items.push_back({Item::Form::positions, *unnest.position, blocks_.inlined(unnest.array)});
      block = stamped(std::move(block));
      blocks_.advance_to(id_ + 1);
      blocks_.close(block);
      return block;
    }
    std::vector<ColumnId> columns{unnest.element};
    if (unnest.position) columns.push_back(*unnest.position);
    auto source = blocks_.source(node().op, columns, &block);
    source.array = blocks_.inlined(unnest.array);
    block.select.from.push_back(std::move(source));
    return stamped(std::move(block));
  }

  Block pack(const Output& output) {
    auto block = input();
    const bool resorts =
        block.limited() && !output.order.empty() && !std::ranges::equal(output.order, block.select.order_by, same);
    std::vector<ColumnId> shown;
    if (!output.order.empty() || block.limited())
      std::ranges::transform(output.columns, std::back_inserter(shown), &Expr::id);
    std::ranges::sort(shown);
    const auto can_sort_by = [&](const Expr& key) {
      return is_cheap_column(key[0]) || (can_name_item(key) && std::ranges::binary_search(shown, key[0].id()));
    };
    const bool exposes_limit = target_.filters_below_limits && block.limited() && is_subquery();
    if (resorts || exposes_limit || repeats_random(output.columns) || !std::ranges::all_of(output.order, can_sort_by) ||
        !std::ranges::all_of(block.select.order_by, can_sort_by)) {
      blocks_.close(block);
    }
    if (!block.limited()) block.select.order_by = output.order;
    for (std::size_t i = 0; i < plan_.subqueries.size(); ++i) {
      if (plan_.subqueries[i] == id_) statement_.subqueries[i] = statement_.selects.size();
    }
    statement_.selects.push_back(blocks_.finish(std::move(block), output));
    return {};
  }

  [[nodiscard]] bool is_cheap_column(const Expr& column) const {
    const auto& value = blocks_.definition(column.id());
    return value.empty() || Blocks::is_cheap(value);
  }

  [[nodiscard]] bool repeats_random(const Exprs& columns) const {
    return std::ranges::any_of(columns, [&](const Expr& column) {
      const auto& value = blocks_.definition(column.id());
      return !value.empty() && value.has(trait::random) && blocks_.reads(column.id()) > 1;
    });
  }

  const Plan& plan_;
  const Target& target_;
  Statement statement_;
  Blocks blocks_;
  std::vector<Block> results_;
  /// How many readers of each node's block are still to come.
  std::vector<int> unread_;
  NodeId id_ = 0;
};

}  // namespace

Statement pack(const Plan& plan, const Target& target) { return Packer(plan, target).run(); }

}  // namespace ppl2sql::sql
