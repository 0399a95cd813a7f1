#include "analyze/analyze.h"

#include <algorithm>

#include "analyze/commands/command.h"
#include "analyze/convert.h"
#include "analyze/legacy.h"
#include "analyze/relative_time.h"
#include "core/error.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/time.h"

namespace ppl2sql::analyze {
namespace {

// An option is not in the query's text, so its faults are named instead of pointed at.
Expr time_option(std::string_view name, const std::string& text, const Context& context) {
  try {
    if (text.empty()) return {};
    return name == "now" ? convert(text, Kind::timestamp, context) : relative_time(text, context);
  } catch (Error& error) {
    error.diagnostic.message = formatted("in the option '{}': {}", name, error.diagnostic.message);
    throw;
  }
}

// Engines give computed decimals different scales, so they come out as doubles. Stored ones stay exact.
Expr as_result(const Field& field, const std::vector<bool>& stored) {
  const auto& value = field.value;
  if (value.is(prim::clash)) fail_clash(value);
  if (value.is(Kind::null)) return Expr::null(Kind::string);
  if (value.type() == Type::array(Kind::null)) return value.with_type(Type::array(Kind::string));
  const auto* root = &value;
  while (root->is(prim::member)) root = &(*root)[0];
  const bool is_stored = root->is(Expr::Form::column) && stored[root->id()];
  return value.is(Kind::decimal) && !is_stored ? cast(value, Kind::float64) : value;
}

std::optional<ChartRoles> chart_roles(const Chart& chart, const std::vector<Field>& fields) {
  bool complete = true;
  const auto name = [&](const Expr& value) {
    const auto field =
        std::ranges::find_if(fields, [&](const Field& each) { return !value.empty() && same(each.value, value); });
    complete = complete && (value.empty() || field != fields.end());
    return field != fields.end() ? field->name : std::string();
  };
  ChartRoles roles{name(chart.x), name(chart.series)};
  for (const auto& value : chart.values) roles.values.push_back(name(value));
  return complete ? std::optional(std::move(roles)) : std::nullopt;
}

}  // namespace

Analysis analyze(const ast::Query& query, std::string_view text, const Catalog* catalog, const Options& options,
                 bool shares_rows) {
  Context context{
      .query = text, .catalog = catalog, .options = options, .shares_rows = shares_rows, .now = prim::now()};
  if (!options.now.empty()) context.now = time_option("now", options.now, context);
  context.default_range = {time_option("earliest", options.earliest, context),
                           time_option("latest", options.latest, context)};
  auto result = analyze_search(query.pipeline, context);

  Translation translation;
  auto fields = result.scope.fields();
  std::erase_if(fields, [](const Field& field) { return field.hidden; });
  if (fields.size() > options.limits.output_columns)
    fail(Code::limit, {}, formatted("the result has more than {} columns", options.limits.output_columns));
  if (fields.empty()) fail(Code::invalid_argument, context.span, "the result has no columns");
  if (std::ranges::count_if(fields, &Field::is_star) > 1)
    (void)result.scope.visible("a result with the columns of two tables");
  if (result.chart) translation.chart = chart_roles(*result.chart, fields);

  std::vector<bool> stored(context.plan.columns.size());
  for (const auto& node : context.plan.nodes) {
    if (const auto* scan = std::get_if<plan::Scan>(&node.op)) {
      for (const auto id : scan->columns) stored[id] = true;
    }
  }
  translation.columns.reserve(fields.size());
  for (auto& field : fields) {
    field.value = located(context.span, [&] { return as_result(field, stored); });
    translation.columns.push_back({field.name, field.value.type()});
  }
  result.output(fields, true);

  translation.tables.assign(context.tables.begin(), context.tables.end());
  if (options.legacy_spark) legacy::tidy(context.warnings);
  translation.warnings = std::move(context.warnings);
  return {std::move(context.plan), std::move(translation)};
}

}  // namespace ppl2sql::analyze
