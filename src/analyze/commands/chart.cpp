#include <algorithm>

#include "analyze/commands/command.h"
#include "analyze/commands/series.h"
#include "analyze/convert.h"
#include "analyze/grouping.h"
#include "analyze/literals.h"
#include "analyze/settings.h"
#include "analyze/time_grid.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

constexpr int default_series = 10;
constexpr std::int64_t most_filled_buckets = 1'000'000;

SeriesLimit series_limit(const Settings& settings) {
  SeriesLimit limit{.count = default_series,
                    .shows_other = settings.boolean("useother", true),
                    .other_label = settings.text("otherstr", "OTHER"),
                    .null_label = settings.text("nullstr", "NULL")};
  const auto* given = settings.find("limit");
  if (given == nullptr) return limit;
  const auto word = to_lower(given->text);
  limit.smallest = word.starts_with("bottom");
  const auto prefix = limit.smallest ? 6U : word.starts_with("top") ? 3U : 0U;
  limit.count =
      integer_of(prefix == 0 ? *given : ast::Expr{ast::Expr::Kind::number, word.substr(prefix), given->span}, 0);
  return limit;
}

// Groups the rows by the keys: x and the series, as far as there are any. Rows count only if x is not null, and count
// for a measure only if no field that it mentions is.
void aggregate_chart(Relation& rows, std::vector<Named>& keys, const Expr& x_source, std::vector<Measure>& measures,
                     const Settings& settings) {
  Exprs applicable;
  for (const auto& measure : measures) applicable.push_back(none_null(measure.mentions));
  const auto any_applicable = any_of(applicable);
  const bool drops_null_series = keys.size() == 2 && !settings.boolean("usenull", true);
  rows.filter((keys.empty() ? Expr(true) : is_not_null(x_source)) && any_applicable &&
              (drops_null_series ? is_not_null(keys[1].value) : Expr(true)));
  if (!keys.empty()) keys[0].value = keys[0].value.with_nullable(false);

  std::vector<Named> values;
  for (std::size_t i = 0; i < measures.size(); ++i) {
    const auto& [name, value, mentions, is_count] = measures[i];
    const bool skips_by_itself =
        mentions.size() == 1 && is_aggregate_call(value) && !value.args().empty() && same(value[0], mentions[0]);
    values.push_back(
        {name, skips_by_itself || same(applicable[i], any_applicable) ? value : restricted(value, applicable[i])});
  }
  const auto limit = series_limit(settings);
  if (keys.size() == 2 && limit.count > 0) {
    aggregate_top_series(rows, keys, values, limit);
  } else {
    rows.aggregate(keys, values);
  }
  for (std::size_t i = 0; i < measures.size(); ++i) measures[i].value = values[i].value;
}

void present_chart(Relation& rows, const std::vector<Named>& keys, const std::vector<Measure>& measures) {
  rows.scope = {};
  rows.order = {.total = true};
  Exprs ascending;
  for (const auto& [name, value] : keys) {
    rows.scope.add(name, value);
    if (const auto ordered = sort_value(value); !ordered.empty())
      ascending.push_back(prim::ascending_nulls_last(ordered));
  }
  rows.sort(ascending);
  rows.chart.reset();
  if (!keys.empty()) rows.chart = Chart{keys[0].value, keys.size() == 2 ? keys[1].value : Expr()};
  for (const auto& measure : measures) {
    const auto value = rows.compute(measure.name, measure.value);
    rows.scope.add(measure.name, value);
    if (rows.chart) rows.chart->values.push_back(value);
  }
}

void chart(const ast::Command& command, Relation& rows) {
  // A span belongs to the split before it, and bin's other options are ignored there.
  auto general = command;
  std::erase_if(general.options, [](const ast::Option& option) {
    return is_one_of(option.name, "span bins minspan start end aligntime");
  });
  const Settings settings(general, "limit useother otherstr usenull nullstr");
  std::vector<Measure> measures;
  std::vector<Named> keys;
  Expr x_source;
  for (std::size_t i = 0; i < command.items.size(); ++i) {
    const auto& item = command.items[i];
    if (item.clause.empty()) {
      measures.push_back(analyze_measure(item, rows));
      continue;
    }
    if (keys.size() == 2) fail(Code::invalid_argument, item.value.span, "a chart has at most two splits");
    auto value = rows.scope.resolve(item.value).value;
    if (keys.empty()) x_source = value;
    for (const auto& option : command.options) {
      if (option.name == "span" && option.position == i + 1) value = bucket(value, option.value, rows.context());
    }
    keys.push_back({item.alias.value_or(item.value).text, value});
  }
  for (const auto& option : command.options) {
    if (option.name == "span" && option.position <= measures.size())
      fail(Code::syntax, option.span, "in chart, span comes after the field that it buckets");
  }
  aggregate_chart(rows, keys, x_source, measures, settings);
  present_chart(rows, keys, measures);
}

// The seconds in the unit of `per_minute` and its kin; 0 for other functions.
int rate_unit(const ast::Expr& call) {
  return call.calls("per_second")   ? 1
         : call.calls("per_minute") ? 60
         : call.calls("per_hour")   ? 3'600
         : call.calls("per_day")    ? 86'400
                                    : 0;
}

Measure timechart_measure(const ast::Item& item, Relation& rows) {
  if (rate_unit(item.value) == 0) return analyze_measure(item, rows);
  auto summed = item;
  summed.value.text = "sum";
  auto measure = analyze_measure(summed, rows);
  if (!item.alias) std::erase(measure.name, ' ');
  return measure;
}

// Adds a row for each bucket of the range and each series that has none.
void fill_gaps(Relation& rows, std::vector<Named>& keys, std::vector<Measure>& measures, const TimeGrid& grid) {
  if (grid.count(rows.time_range).value_or(0) > most_filled_buckets) {
    fail(Code::limit, {}, formatted("cont=true would make more than {} buckets", most_filled_buckets),
         "use a larger span");
  }
  const auto time = cast(keys[0].value, Kind::timestamp);
  rows.context().label = "range";
  auto [all, range] = range_of(time, rows);
  grid.attach(all);
  const auto first = all.helper("first_bucket", grid.number(range.earliest));
  const auto last = all.helper("last_bucket", grid.number(range.latest));
  rows.context().label = "buckets";
  const auto number = all.unnest("bucket", only_if(first <= last, sequence(first, last)));
  // An engine that cannot hold a time that its zone skips gives a later bucket's start twice.
  std::vector<Named> starts{{"start", all.helper("start", grid.start(number))}};
  std::vector<Named> no_measures;
  all.aggregate(starts, no_measures);
  auto matches = starts[0].value == time;
  Exprs filled{cast(starts[0].value, keys[0].value.type())};

  if (keys.size() == 2) {
    auto shown = rows;
    std::vector<Named> series{keys[1]};
    rows.context().label = "series";
    shown.aggregate(series, no_measures);
    all.join(shown, plan::JoinKind::inner, true);
    matches = matches && (keys[1].value.nullable() ? prim::not_distinct : prim::equal)(series[0].value, keys[1].value);
    filled.push_back(series[0].value);
  }
  rows.context().label = "filled";
  // In a repeated hour, a row within the range can read earlier than its start or later than its end.
  all.join(rows, plan::JoinKind::full, matches);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    auto& key = keys[i].value;
    key = coalesce({filled[i].with_nullable(true), key.with_nullable(true)}).with_nullable(i > 0 && key.nullable());
  }
  for (auto& measure : measures) {
    const auto value = measure.value.with_nullable(true);
    measure.value = measure.is_count ? coalesce({value, 0}) : value;
  }
  all.time_range = rows.time_range;
  all.single_row = false;
  rows = std::move(all);
}

TimeGrid timechart_grid(const Settings& settings, const Expr& time, const Relation& rows) {
  const auto bins = settings.integer("bins", rows.context().options.timechart_bins, 1);
  const auto* span = settings.find("span");
  if (span == nullptr) return bins > 0 ? TimeGrid::fitting(bins, time, rows) : TimeGrid({1, Unit::minute});
  const auto period = period_of(*span);
  if (!period) fail(Code::invalid_argument, span->span, "a span of time needs a unit", "write it as 5m, 1h or 1d");
  return TimeGrid(*period);
}

void timechart(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "span bins cont timefield limit useother otherstr usenull nullstr");
  const auto series = command.clause("by");
  if (command.has("over") || series.size() > 1)
    fail(Code::syntax, command.items.back().value.span, "a timechart has one by field at most, and no over");
  const auto* named = settings.find("timefield");
  const auto field = named == nullptr ? rows.scope.time("timechart")
                                      : rows.scope.resolve(named->is(ast::Expr::Kind::string)
                                                               ? ast::dotted_name(named->text, named->span)
                                                               : *named);
  const auto type = field.value.is(Kind::unknown) ? Type::timestamp() : field.value.type();
  const auto* span = settings.find("span");
  const bool is_clock = type.is(Kind::time) && span != nullptr && !settings.boolean("cont", false);
  if (!type.is(Kind::timestamp) && !type.is(Kind::date) && !is_clock) {
    fail(Code::type_mismatch, named != nullptr ? named->span : Span(),
         formatted("timechart needs a time, but '{}' is {}", field.name, a_or_an(type)),
         "declare how the column is stored with stored_as in the schema, or convert it");
  }
  const auto time = is_clock ? field.value : cast(field.value.with_type(type), Kind::timestamp);

  std::vector<Measure> measures;
  for (const auto* item : command.clause()) measures.push_back(timechart_measure(*item, rows));
  const auto grid = timechart_grid(settings, time, rows);
  grid.attach(rows);
  std::vector<Named> keys{{field.name, is_clock ? bucket(time, *span, rows.context()) : cast(grid.floor(time), type)}};
  if (!series.empty())
    keys.push_back({series[0]->alias.value_or(series[0]->value).text, rows.scope.resolve(series[0]->value).value});
  aggregate_chart(rows, keys, field.value, measures, settings);

  const auto has_rate = [](const ast::Item& item) { return rate_unit(item.value) != 0; };
  if (settings.boolean("cont", false)) fill_gaps(rows, keys, measures, grid);
  if (std::ranges::any_of(command.items, has_rate)) grid.attach(rows);
  for (std::size_t i = 0; i < measures.size(); ++i) {
    const int unit = rate_unit(command.items[i].value);
    if (unit != 0)
      measures[i].value =
          cast(measures[i].value, Kind::float64) * unit / grid.seconds(cast(keys[0].value, Kind::timestamp));
  }
  keys[0].value = rows.compute(keys[0].name, keys[0].value);
  present_chart(rows, keys, measures);
  rows.scope.mark_time(keys[0].name);
}

// Turns every column but one into rows. A chart's rows are long already, so there it only renames.
void untable(const ast::Command& command, Relation& rows) {
  const auto x = rows.scope.resolve(command.items[0].value);
  auto others = rows.scope.visible("untable");
  std::erase_if(others, [&](const Field& field) { return field.name == x.name; });
  if (others.empty()) fail(Code::invalid_argument, {}, formatted("there is no field besides '{}'", x.name));
  const auto& chart = rows.chart;
  const bool is_long = chart && !chart->series.empty() && others.size() == 2 && same(chart->x, x.value) &&
                       same(chart->series, others[0].value) && same(chart->values[0], others[1].value);
  auto name = others.front().value;
  auto value = others.back().value;
  if (!is_long) {
    Exprs values;
    std::vector<Exprs> names;
    for (const auto& field : others) {
      values.push_back(field.value);
      names.push_back({field.name});
    }
    const auto type = common_type(values);
    auto labels = Relation::values(rows.context(), {{command.items[1].value.text, Kind::string}}, std::move(names));
    name = labels.scope.fields()[0].value;
    std::vector<Branch> cells;
    for (const auto& field : others)
      cells.push_back({name == field.name, type ? widen(field.value, *type) : to_text(field.value)});
    rows.join(labels, plan::JoinKind::inner, true);
    value = rows.compute(command.items[2].value.text, choose(cells));
    rows.filter(is_not_null(value));
    rows.chart = Chart{x.value, name, {value}};
  }
  rows.scope = Scope({x.field != nullptr ? *x.field : Field{x.name, x.value}});
  rows.scope.add(command.items[1].value.text, name);
  rows.scope.add(command.items[2].value.text, value);
}

}  // namespace

Commands chart_commands() {
  return {
      {"chart", chart, "chart"},
      {"timechart", timechart, "chart"},
      {"untable", untable, "untabled"},
  };
}

}  // namespace ppl2sql::analyze
