#include <nlohmann/json.hpp>

#include "ppl2sql/ppl2sql.h"

namespace ppl2sql {
namespace {

using Json = nlohmann::ordered_json;

Json describe(const Diagnostic& diagnostic, std::string_view query) {
  Json json = {{"code", name(diagnostic.code)}, {"message", diagnostic.message}};
  if (!diagnostic.hint.empty()) json["hint"] = diagnostic.hint;
  if (const Span span = diagnostic.span; span.begin != 0 || span.end != 0) {
    const Position position = locate(query, span.begin);
    json["span"] = {{"begin", span.begin}, {"end", span.end}};
    json["line"] = position.line;
    json["column"] = position.column;
  }
  return json;
}

Json describe(const std::vector<Diagnostic>& diagnostics, std::string_view query) {
  Json json = Json::array();
  for (const Diagnostic& diagnostic : diagnostics) json.push_back(describe(diagnostic, query));
  return json;
}

Json describe(const ChartRoles& chart) {
  return {{"x", chart.x}, {"series", chart.series.empty() ? Json() : Json(chart.series)}, {"values", chart.values}};
}

Json describe(const Translation& translation, std::string_view query) {
  Json columns = Json::array();
  for (const OutputColumn& column : translation.columns) {
    columns.push_back({{"name", column.name}, {"type", column.type.name()}});
  }
  Json json = {{"sql", translation.sql},
               {"columns", std::move(columns)},
               {"tables", translation.tables},
               {"warnings", describe(translation.warnings, query)},
               {"chart", translation.chart ? describe(*translation.chart) : Json()},
               {"fingerprint", translation.fingerprint}};
  if (!translation.plan.empty()) json["plan"] = translation.plan;
  return json;
}

}  // namespace

std::string to_json(const Result<Translation>& result, std::string_view query) {
  const Json json = result ? describe(*result, query) : Json{{"errors", describe(result.errors(), query)}};
  // A message may quote a query that is not UTF-8.
  return json.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

}  // namespace ppl2sql
