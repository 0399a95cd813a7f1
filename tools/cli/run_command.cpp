#include "run_command.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

#include "io.h"
#include "run_duckdb.h"
#include "run_files.h"
#include "run_plot.h"

namespace ppl2sql::cli {
namespace {

constexpr const char* task = "run the query";

/// The rows to show. Their columns go by position, since DuckDB cannot tell `GET` from `get`.
struct Answer {
  Statements setup;
  std::string query;
  std::vector<std::string> names;

  static std::string column(std::size_t index) { return "c" + std::to_string(index); }

  /// For after FROM.
  [[nodiscard]] std::string rows() const {
    std::vector<std::string> columns;
    columns.reserve(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) columns.push_back(column(index));
    return "(" + query + "\n) AS answer(" + joined(columns) + ")";
  }

  [[nodiscard]] std::string column(const std::string& name) const {
    return column(static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()));
  }
};

/// One row for each x, and one column for each value of each series.
Answer widen(const Answer& answer, const ChartRoles& chart) {
  const std::string x = answer.column(chart.x);
  Answer wide{.setup = answer.setup, .names = {chart.x}};
  std::vector<std::string> cells = {x};
  if (chart.series.empty()) {
    for (const std::string& value : chart.values) cells.push_back(answer.column(value));
    wide.names.insert(wide.names.end(), chart.values.begin(), chart.values.end());
    wide.query = "SELECT " + joined(cells) + " FROM " + answer.rows();
    return wide;
  }
  const std::string rows = "(SELECT *, " + answer.column(chart.series) +
                           "::VARCHAR AS series, row_number() OVER () AS n FROM " + answer.rows() + ")";
  // The rows of one x list its series in order, but may lack some.
  const auto all_series =
      fetch(answer.setup,
            "SELECT series FROM (SELECT *, row_number() OVER (PARTITION BY " + x + " ORDER BY n) AS place FROM " +
                rows + ") GROUP BY series ORDER BY max(place), min(n)",
            task);
  for (const auto& row : all_series) {
    const std::string name = row[0].is_null() ? "NULL" : row[0].get<std::string>();
    const std::string is_series = row[0].is_null() ? "series IS NULL" : "series = " + sql_string(name);
    for (const std::string& value : chart.values) {
      cells.push_back("first(" + answer.column(value) + " ORDER BY n) FILTER (" + is_series + ")");
      wide.names.push_back(chart.values.size() == 1 ? name : std::string(value).append("_").append(name));
    }
  }
  wide.query = "SELECT " + joined(cells) + " FROM " + rows + " GROUP BY " + x + " ORDER BY min(n)";
  return wide;
}

int terminal_width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void plot(const Answer& wide, const Translation& translation, const ChartRoles& chart) {
  const auto type_of = [&](const std::string& name) {
    return std::ranges::find(translation.columns, name, &OutputColumn::name)->type;
  };
  for (const std::string& value : chart.values) {
    if (!type_of(value).is_number())
      fail("--plot draws numbers, but '" + value + "' is of type " + type_of(value).name());
  }
  const bool over_time = type_of(chart.x).is(Type::Kind::timestamp) || type_of(chart.x).is(Type::Kind::date);
  Plot plot{.one_scale = chart.values.size() == 1};
  std::vector<std::string> cells = {"coalesce(c0::VARCHAR, 'NULL')", over_time ? "epoch(c0)" : "NULL"};
  for (std::size_t index = 1; index < wide.names.size(); ++index) {
    plot.series.push_back({wide.names[index]});
    const std::string value = Answer::column(index) + "::DOUBLE";
    cells.push_back(joined({"CASE WHEN isfinite(", value, ") THEN ", value, " END"}, ""));
  }
  for (const auto& row : fetch(wide.setup, "SELECT " + joined(cells) + " FROM " + wide.rows(), task)) {
    plot.labels.push_back(row[0]);
    if (row[1].is_number()) plot.times.push_back(row[1]);
    for (std::size_t index = 0; index < plot.series.size(); ++index) {
      const auto& value = row[index + 2];
      plot.series[index].values.push_back(value.is_number() ? std::optional(value.get<double>()) : std::nullopt);
    }
  }
  if (plot.times.size() != plot.labels.size()) plot.times.clear();
  write_output(draw(plot, terminal_width()));
}

/// An apostrophe goes before each cell that a spreadsheet would compute. Signed numbers, a lone dash and names such as
/// `@timestamp` can do no harm, and stay as they are.
void print_csv(const Answer& answer, bool raw) {
  std::vector<std::string> header(answer.names.size());
  std::ranges::transform(answer.names, header.begin(), sql_string);
  const std::string is_formula =
      raw ? "false"
          : R"(regexp_matches(cell, '^[-=+@\t\r]') AND NOT regexp_full_match(cell, '[-+]([\d.]*(e[-+]?\d+)?|inf|nan)|@\w+'))";
  Statements statements = answer.setup;
  statements.insert(
      statements.end(),
      {"CREATE TEMP TABLE cells AS FROM (VALUES (" + joined(header) + ")) UNION ALL SELECT COLUMNS(*)::VARCHAR FROM " +
           answer.rows(),
       "CREATE MACRO is_formula(cell) AS " + is_formula,
       "COPY (SELECT (count(*) > 0)::INT FROM cells WHERE list_bool_or([is_formula(c) FOR c IN [*COLUMNS(*)]])) "
       "TO '/dev/stdout' (HEADER false, NEW_LINE '\\n')",
       "COPY (SELECT if(is_formula(COLUMNS(*)), '''', '') || COLUMNS(*) FROM cells) TO '/dev/stdout' (HEADER false)"});
  // The first line says whether any cell is changed.
  std::string verdict;
  execute(statements, task, [&](std::string_view chunk) {
    for (; !verdict.ends_with('\n') && !chunk.empty(); chunk.remove_prefix(1)) verdict += chunk.front();
    return write_output(chunk);
  });
  if (verdict.starts_with('1')) {
    print(stderr,
          "warning: an apostrophe was put before cells that a spreadsheet would take for formulas; --raw omits it");
  }
}

void print_rows(const Answer& answer, const RunRequest& run) {
  if (run.format == "csv") return print_csv(answer, run.raw);
  std::vector<std::string> cells;
  for (std::size_t index = 0; index < answer.names.size(); ++index) {
    const std::string& name = answer.names[index];
    cells.push_back(Answer::column(index) + " AS " + sql_name(name.empty() ? " " : name));
  }
  const std::string select = "SELECT " + joined(cells) + " FROM " + answer.rows();
  Statements statements = answer.setup;
  statements.push_back(run.format == "json" ? "COPY (" + select + ") TO '/dev/stdout' (FORMAT json, ARRAY true)"
                                            : select);
  execute(statements, task, write_output);
}

}  // namespace

int run_command(const RunRequest& run) {
  const Query query = read_query(run.request);
  const std::vector<Files> tables = group_files(run.tables);
  Options options = run.request.options;
  options.dialect = Dialect::duckdb;
  if (options.source.empty() && tables.size() == 1) options.source = tables.front().name;

  MemoryCatalog catalog;
  Answer answer;
  for (const Files& files : tables) {
    auto [table, view] = inspect(files, run.conventions);
    if (std::ranges::count(table.columns, options.time_column, &Column::name) != 0) table.time_column.clear();
    catalog.add(std::move(table));
    answer.setup.push_back(std::move(view));
  }
  const auto result = ppl2sql::translate(query.text, catalog, options);
  report(result ? result->warnings : result.errors(), query);
  if (!result) return exit_refused;
  if (!result->plan.empty()) print(stderr, result->plan);

  answer.query = result->sql;
  for (const OutputColumn& column : result->columns) answer.names.push_back(column.name);
  if (!run.wide && !run.plot) {
    print_rows(answer, run);
    return 0;
  }
  const auto& chart = result->chart;
  if (!chart) {
    fail(std::string(run.plot ? "--plot" : "--wide") +
         " needs the result of a chart, timechart or timewrap, with an x column and at most one series column");
  }
  if (run.plot) {
    plot(widen(answer, *chart), *result, *chart);
  } else {
    print_rows(widen(answer, *chart), run);
  }
  return 0;
}

}  // namespace ppl2sql::cli
