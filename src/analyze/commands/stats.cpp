#include <algorithm>
#include <unordered_set>

#include "analyze/aggregates.h"
#include "analyze/commands/command.h"
#include "analyze/grouping.h"
#include "analyze/literals.h"
#include "analyze/settings.h"
#include "core/error.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

// The columns are the aggregates, the span and then the other keys. The order is by those keys and then the span.
void stats(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "bucket_nullable partitions allnum delim dedup_splitvalues",
                          Settings::Repeats::first_wins);
  auto groups = analyze_keys(command, rows);
  if (const auto span = std::ranges::find_if(groups, &GroupKey::is_span); span != groups.end())
    std::rotate(span, span + 1, groups.end());
  const bool keeps_nulls = settings.boolean("bucket_nullable", true);
  Exprs required;
  std::vector<Named> keys;
  for (const auto& key : groups) {
    const bool never_null = key.is_time_span || !keeps_nulls;
    if (never_null) required.push_back(key.source);
    keys.push_back({key.name, never_null ? key.value.with_nullable(false) : key.value});
  }
  rows.filter(none_null(required));

  std::vector<Named> measures;
  for (const auto* item : command.clause()) {
    auto measure = analyze_measure(*item, rows);
    measures.push_back({std::move(measure.name), std::move(measure.value)});
  }
  const auto input = rows.scope;
  rows.aggregate(keys, measures);

  const bool has_span = !groups.empty() && groups.back().is_span;
  if (has_span) std::rotate(keys.begin(), keys.end() - 1, keys.end());
  std::unordered_set<std::string_view> key_names;
  for (const auto& key : keys) key_names.insert(key.name);
  for (const auto& [name, value] : measures) {
    auto free = name;
    const auto clashes = [&, &value = value] {
      const auto* earlier = rows.scope.find(free);
      return key_names.contains(free) || (earlier != nullptr && !same(earlier->value, value));
    };
    for (int number = 0; clashes(); ++number) free = formatted("{}_{}", name, number);
    rows.scope.add(free, value);
  }
  for (const auto& [name, value] : keys) {
    // A key passes through unchanged, and so keeps its table's aliases.
    const auto* field = input.find(name);
    if (field == nullptr || rows.scope.find(name) != nullptr) {
      rows.scope.add(name, value);
    } else {
      rows.scope.push({name, value, field->qualifiers, field->join_prefix});
    }
  }
}

// Counts the combinations of values, and keeps the first N of each group by count.
void top(const ast::Command& command, Relation& rows) {
  constexpr int default_count = 10;
  const Settings settings(command, "limit countfield showcount usenull", Settings::Repeats::first_wins);
  const auto& first = command.items.front().value;
  const bool counted = !first.is(ast::Expr::Kind::name);
  const auto limit = std::max<std::int64_t>(0, counted ? integer_of(first) : settings.integer("limit", default_count));

  std::vector<Named> keys;
  const auto add_keys = [&](std::string_view clause) {
    for (const auto* item : command.clause(clause)) {
      if (!item->value.is(ast::Expr::Kind::name)) continue;
      auto found = rows.scope.resolve(item->value);
      if (std::ranges::count(keys, found.name, &Named::name) == 0)
        keys.push_back({std::move(found.name), std::move(found.value)});
    }
  };
  add_keys("by");
  const auto group_keys = keys.size();
  add_keys({});
  std::vector<Named> count{{settings.text("countfield", "count"), prim::count_rows()}};
  const bool shows_count = settings.boolean("showcount", true);
  if (shows_count && std::ranges::count(keys, count[0].name, &Named::name) != 0) {
    fail(Code::invalid_argument, {}, formatted("the count would have the name of the field '{}'", count[0].name),
         "name it with countfield='...'");
  }
  if (!settings.boolean("usenull", true)) {
    Exprs values;
    for (const auto& key : keys) values.push_back(key.value);
    rows.filter(none_null(values));
  }
  rows.aggregate(keys, count);

  Exprs groups;
  Exprs by_group;
  Exprs by_rank{command.name.starts_with("top") ? prim::descending(count[0].value) : prim::ascending(count[0].value)};
  for (const auto& [name, value] : keys) {
    const bool is_group = groups.size() < group_keys;
    if (is_group) groups.push_back(value);
    if (const auto ordered = sort_value(value); !ordered.empty()) {
      (is_group ? by_group : by_rank)
          .push_back(is_group ? prim::ascending(ordered) : prim::ascending_nulls_last(ordered));
    }
    rows.scope.add(name, value);
  }
  if (shows_count) rows.scope.add(count[0].name, count[0].value);
  if (!groups.empty()) rows.filter(rows.helper("position", over(prim::row_number(), {groups, by_rank})) <= limit);
  by_group.insert(by_group.end(), by_rank.begin(), by_rank.end());
  rows.sort(by_group);
  rows.order.sorted = false;
  if (groups.empty()) rows.limit(limit);
}

}  // namespace

Commands stats_commands() {
  return {
      {"stats", stats, "stats"},
      {"top rare top_approx rare_approx", top, "counts"},
  };
}

}  // namespace ppl2sql::analyze
