#include <algorithm>

#include "analyze/aggregates.h"
#include "analyze/commands/command.h"
#include "analyze/commands/order.h"
#include "analyze/convert.h"
#include "analyze/expression.h"
#include "analyze/grouping.h"
#include "analyze/literals.h"
#include "analyze/settings.h"
#include "analyze/windows.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

constexpr std::int64_t most_spelled_weights = 10;

// The `by` clause of eventstats and streamstats.
struct Groups {
  Exprs keys;
  /// Whether a row gets results rather than nulls.
  Expr has_bucket;
};

Groups groups_of(const ast::Command& command, const Settings& settings, const Relation& rows) {
  Exprs keys;
  Exprs sources;
  for (const auto& key : analyze_keys(command, rows)) {
    keys.push_back(key.value);
    sources.push_back(key.source);
  }
  return {std::move(keys), settings.boolean("bucket_nullable", true) ? Expr(true) : none_null(sources)};
}

bool numbers_rows(const ast::Item& item) { return item.value.calls("row_number") && item.value.args.empty(); }

Named row_number(const ast::Item& item, const Exprs& partition, Relation& rows) {
  return {measure_name(item, rows.context()),
          to_bigint(over(prim::row_number(), {partition, rows.require_total_order()}))};
}

void add_results(std::vector<Named> results, const Groups& groups, Relation& rows) {
  for (auto& result : results) result.value = only_if(groups.has_bucket, result.value);
  rows.compute(results);
  for (const auto& [name, value] : results) rows.scope.add(name, value);
}

// Gives each row the aggregates of its whole group.
void eventstats(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "bucket_nullable partitions allnum delim dedup_splitvalues",
                          Settings::Repeats::first_wins);
  const auto groups = groups_of(command, settings, rows);
  std::vector<Named> measures;
  for (const auto* item : command.clause()) {
    if (numbers_rows(*item)) continue;
    auto measure = analyze_measure(*item, rows);
    measures.push_back({std::move(measure.name), std::move(measure.value)});
  }
  if (!measures.empty()) summarize(rows, groups.keys, measures);

  std::vector<Named> results;
  auto measure = measures.begin();
  for (const auto* item : command.clause())
    results.push_back(numbers_rows(*item) ? row_number(*item, groups.keys, rows) : *measure++);
  add_results(std::move(results), groups, rows);
}

// How many resets there have been by each row. Empty if the command has none.
Expr segment_of(const Settings& settings, const Exprs& order, Relation& rows) {
  Expr segment;
  for (const bool before : {true, false}) {
    const auto* written = settings.find(before ? "reset_before" : "reset_after");
    if (written == nullptr) continue;
    const auto resets = Expressions(rows.scope, rows.context()).condition(*written);
    const auto so_far = over(prim::count(only_if(resets, 1)), Trail{.order = order, .has_current = before}.window());
    segment = segment.empty() ? so_far : segment + so_far;
  }
  return segment.empty() ? segment : rows.helper("segment", segment);
}

// Gives each row the aggregates of those of its group that lead up to it.
void streamstats(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "current window global reset_before reset_after bucket_nullable",
                          Settings::Repeats::first_wins);
  const auto groups = groups_of(command, settings, rows);
  Trail trail{.partition = groups.keys,
              .length = settings.integer("window", 0, 0, INT32_MAX - 1),
              .has_current = settings.boolean("current", true)};
  const bool resets = settings.find("reset_before") != nullptr || settings.find("reset_after") != nullptr;
  if ((settings.boolean("global", true) || resets) && trail.length > 0 && !groups.keys.empty()) {
    trail.position = rows.row_number();
    rows.order = {.keys = {prim::ascending(trail.position)}, .total = true};
  }
  trail.order = rows.require_total_order();
  if (resets) trail.partition.push_back(segment_of(settings, trail.order, rows));

  std::vector<Named> results;
  for (const auto* item : command.clause()) {
    if (numbers_rows(*item)) {
      results.push_back(row_number(*item, trail.partition, rows));
    } else {
      const auto measure = analyze_measure(*item, rows);
      results.push_back({measure.name, over_trail(measure.value, trail, rows)});
    }
  }
  add_results(std::move(results), groups, rows);
  // OpenSearch sorts to bring the rows back in order, and reverse flips that.
  rows.order.sorted = rows.order.sorted || !trail.partition.empty();
}

// Of the last `count` values, weighted 1 to `count`; null while there are fewer.
Expr weighted_sum(const Expr& value, std::int64_t count, const Exprs& order, Relation& rows) {
  if (count <= most_spelled_weights) {
    auto total = value * count;
    for (auto back = 1; back < count; ++back)
      total = total + (over(prim::lag(value, back), {.order = order}) * (count - back));
    return total;
  }
  // A row's weight is its number less that of the row before the first.
  const auto position = rows.row_number();
  const auto window = Trail{.order = order, .length = count}.window();
  return only_if(position >= count,
                 over(sum(value * position), window) - (over(sum(value), window) * (position - count)));
}

Expr moving_average(const ast::Expr& term, const Expr& value, Relation& rows) {
  const auto count = integer_of(term.args[0], 1);
  const auto order = rows.require_total_order();
  if (term.calls("wma"))
    return weighted_sum(cast(value, Kind::float64), count, order, rows) / (count * (count + 1) / 2);
  const auto mean = prim::avg(value.type().is_integer() ? value : cast(value, Kind::float64));
  return only_if(over(prim::row_number(), {.order = order}) >= count,
                 over(mean, Trail{.order = order, .length = count}.window()));
}

Resolved trend_field(const ast::Expr& term, const Scope& scope) {
  if (!is_one_of(term.text, "sma wma") || term.args.size() != 2 || !term.args[1].is(ast::Expr::Kind::name))
    fail(Code::syntax, term.span, "expected sma(N, FIELD) or wma(N, FIELD)");
  auto field = scope.resolve(term.args[1]);
  if (const auto& type = field.value.type(); !type.is_number() && !is_untyped(type)) {
    fail(Code::type_mismatch, term.args[1].span,
         formatted("{} needs a number, but '{}' is {}", term.text, field.name, a_or_an(type)));
  }
  return field;
}

// Drops the rows in which any of the fields is null, and sets moving averages over the rest.
void trendline(const ast::Command& command, Relation& rows) {
  std::span<const ast::Item> terms = command.items;
  if (!command.keywords.empty()) {
    if (!command.has("sort")) fail(Code::syntax, command.keywords.front().span, "expected sort, sma or wma");
    // Here, unlike in sort, nulls are greatest.
    const auto key = analyze_sort_key(terms.front(), rows);
    rows.sort({(key.is(prim::ascending) ? prim::ascending_nulls_last : prim::descending_nulls_first)(key[0])});
    terms = terms.subspan(1);
  }
  Exprs values;
  for (const auto& term : terms) values.push_back(trend_field(term.value, rows.scope).value);
  rows.filter(none_null(values));

  Scope names;
  std::vector<Named> results;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const auto& term = terms[i];
    const auto name = term.alias ? term.alias->text : term.value.args[1].text + "_trendline";
    results.push_back({names.add(name, values[i]), moving_average(term.value, values[i], rows)});
  }
  rows.compute(results);
  for (const auto& [name, value] : results) rows.scope.set(name, value);
}

}  // namespace

Commands window_commands() {
  return {
      {"eventstats", eventstats, "totals"},
      {"streamstats", streamstats, "running"},
      {"trendline", trendline, "trend"},
  };
}

}  // namespace ppl2sql::analyze
