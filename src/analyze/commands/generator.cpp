// Commands that make rows without reading a table's.

#include <algorithm>

#include "analyze/commands/command.h"
#include "analyze/inline_data.h"
#include "analyze/literals.h"
#include "analyze/settings.h"
#include "analyze/tables.h"
#include "core/error.h"
#include "core/strings.h"

namespace ppl2sql::analyze {
namespace {

// SQL has no empty VALUES, so no rows are a row of nulls that is then dropped.
Relation rows_of(InlineData data, Context& context) {
  const bool is_empty = data.rows.empty();
  if (is_empty) {
    auto& nulls = data.rows.emplace_back();
    for (const auto& column : data.columns) nulls.push_back(Expr::null(column.type));
  }
  auto rows = Relation::values(context, data.columns, std::move(data.rows));
  rows.filter(!is_empty);
  return rows;
}

Relation blank_rows(std::int64_t count, Context& context) {
  constexpr int most_rows = 5000;
  if (count > most_rows) fail(Code::limit, {}, formatted("makeresults cannot make more than {} rows", most_rows));
  auto rows = rows_of({.rows = std::vector<Exprs>(count > 0 ? 1 : 0)}, context);
  if (count > 1) {
    rows.order = {.keys = {prim::ascending(rows.unnest("n", sequence(1, count)).with_nullable(false))}, .total = true};
  }
  return rows;
}

void makeresults(const ast::Command& command, Relation& rows) {
  auto& context = rows.context();
  const Settings settings(command, "count format data", Settings::Repeats::last_wins);
  bool is_timed = true;
  if (settings.find("format") == nullptr && settings.find("data") == nullptr) {
    rows = blank_rows(settings.integer("count", 1), context);
  } else {
    (void)settings.required("format");
    const auto& data = settings.required("data");
    const bool is_json = settings.choice("format", "csv json") == "json";
    rows = rows_of(located(data.span, [&] { return (is_json ? read_json : read_csv)(string_of(data)); }), context);
    is_timed = is_json && rows.scope.find("@timestamp") == nullptr;
  }
  Scope scope;
  if (is_timed) scope.set("@timestamp", context.now);
  for (const auto& field : rows.scope.fields()) scope.add(field.name, field.value);
  rows.scope = std::move(scope);
}

std::string plain_name(const Type& type) {
  const auto name = type.is_string() ? "string" : type.name();
  return name.substr(0, name.find_first_of("(<"));
}

// A row for each field, from the catalog, with the columns of JDBC's getColumns.
void describe(const ast::Command& command, Relation& rows) {
  auto& context = rows.context();
  const auto tables = read_tables(command.clause(), context);
  if (!tables.scope.open().empty())
    fail(Code::needs_schema, {}, "the columns of an open table are not known", "give a schema that lists them all");
  InlineData data{{{"COLUMN_NAME", Kind::string}, {"TYPE_NAME", Kind::string}, {"ORDINAL_POSITION", Kind::int32}}};
  for (const auto& field : tables.scope.with_members("describe"))
    data.rows.push_back({field.name, plain_name(field.value.type()), static_cast<int>(data.rows.size())});
  std::vector<std::string> names;
  names.reserve(command.items.size());
  for (const auto& item : command.items) names.push_back(item.value.text);

  rows = rows_of(std::move(data), context);
  const auto& listed = rows.scope.fields();
  const auto no_text = Expr::null(Kind::string);
  const auto no_int = Expr::null(Kind::int32);
  rows.scope = Scope({
      {"TABLE_CAT", no_text},
      {"TABLE_SCHEM", no_text},
      {"TABLE_NAME", join(names, ",")},
      listed[0],
      {"DATA_TYPE", no_int},
      listed[1],
      {"COLUMN_SIZE", no_int},
      {"BUFFER_LENGTH", no_int},
      {"DECIMAL_DIGITS", no_int},
      {"NUM_PREC_RADIX", 10},
      {"NULLABLE", 2},
      {"REMARKS", no_text},
      {"COLUMN_DEF", no_text},
      {"SQL_DATA_TYPE", no_int},
      {"SQL_DATETIME_SUB", no_int},
      {"CHAR_OCTET_LENGTH", no_int},
      listed[2],
      {"IS_NULLABLE", ""},
      {"SCOPE_CATALOG", no_text},
      {"SCOPE_SCHEMA", no_text},
      {"SCOPE_TABLE", no_text},
      {"SOURCE_DATA_TYPE", Expr::null(Kind::int16)},
      {"IS_AUTOINCREMENT", "NO"},
      {"IS_GENERATEDCOLUMN", ""},
  });
}

}  // namespace

Commands generator_commands() {
  return {
      {"makeresults", makeresults, "results", Command::Place::first},
      {"describe", describe, "described", Command::Place::first},
  };
}

}  // namespace ppl2sql::analyze
