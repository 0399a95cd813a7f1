#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "ppl2sql/catalog.h"
#include "ppl2sql/diagnostic.h"
#include "ppl2sql/export.h"
#include "ppl2sql/type.h"

namespace ppl2sql {

enum class Dialect : std::uint8_t {
  spark,   ///< Spark 4.
  spark3,  ///< Spark 3.5: the same SQL, less what only Spark 4 runs.
  ansi,
  duckdb,
  postgres,  ///< PostgreSQL 18.
  trino,     ///< Trino 434.
};

/// Every dialect, under its name.
PPL2SQL_API const std::map<std::string, Dialect>& dialects();

/// The value of a `${name}`: a literal, or a table's name after `source=`. It is never read as PPL.
using Parameter = std::variant<bool, std::int64_t, double, std::string>;

/// Past one of these, a query is refused with `Code::limit`.
struct Limits {
  std::size_t query_bytes = 1'000'000;
  /// Of parentheses, calls, operators and subsearches. A run of `and` or of `or` counts once, and a subsearch four
  /// times.
  std::size_t nesting = 200;
  std::size_t commands = 1'000;
  std::size_t output_columns = 50'000;
  /// By one pattern.
  std::size_t matched_tables = 10'000;
  std::size_t sql_bytes = 16'000'000;
  /// Bounds the time and memory of whatever multiplies below the other limits. A unit is about a byte or a nanosecond.
  std::size_t work = 500'000'000;
};

struct Options {
  Dialect dialect = Dialect::spark;
  /// The table of a query that names none.
  std::string source;
  /// Columns that every open table is taken to have.
  std::vector<Column> fields;
  /// The time column of every table that names none, and how it is stored.
  std::string time_column;
  TimeStorage time_storage = TimeStorage::native;
  std::map<std::string, Parameter, std::less<>> parameters;
  /// The time range of every search that sets none of its own, written as after `earliest=` and `latest=`.
  std::string earliest;
  std::string latest;
  /// Pins the clock, as `2024-01-05 10:00:00` or ISO 8601. Empty leaves it to the engine.
  std::string now;
  /// The `bins` of a timechart that gives neither `bins` nor `span`. 0 means `span=1m`.
  int timechart_bins = 0;
  /// Fills in `Translation::plan`, as a leading `explain` does.
  bool explain = false;
  /// Off, only what is needed for right answers is done to the plan.
  bool optimize = true;
  /// Warns wherever legacy PPL-on-Spark gives the query another meaning. The SQL is the same.
  bool legacy_spark = false;
  Limits limits;
};

struct OutputColumn {
  std::string name;
  Type type;
};

/// Which output columns make a chart, so that a caller can pivot its long rows.
struct ChartRoles {
  std::string x;
  /// Empty if there is only one series.
  std::string series;
  std::vector<std::string> values;
};

struct Translation {
  /// One read-only statement, with no final semicolon.
  std::string sql;
  /// The undeclared columns of an open table show as one column called `*`, of unknown type.
  std::vector<OutputColumn> columns;
  /// The tables that the statement reads, by their catalog names, sorted.
  std::vector<std::string> tables;
  std::vector<Diagnostic> warnings;
  std::optional<ChartRoles> chart;
  /// 16 hexadecimal digits, the same for queries that differ only in literals, layout or comments.
  std::string fingerprint;
  /// The plan as text, if it was asked for.
  std::string plan;
};

/// Translates one query. A pure function, safe from any number of threads; a bad query is an error value.
PPL2SQL_API Result<Translation> translate(std::string_view query, const Catalog& catalog, const Options& options = {});

/// The same with no schema: every table is open.
PPL2SQL_API Result<Translation> translate(std::string_view query, const Options& options = {});

/// The result as one JSON object. `query` is needed for lines and columns.
PPL2SQL_API std::string to_json(const Result<Translation>& result, std::string_view query);

PPL2SQL_API std::string_view version();

}  // namespace ppl2sql
