#include "run_files.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "io.h"
#include "request.h"
#include "run_duckdb.h"
#include "values.h"

namespace ppl2sql::cli {
namespace {

enum class FileFormat : std::uint8_t { csv, json, parquet };

std::filesystem::path uncompressed(std::filesystem::path path) {
  return path.extension() == ".gz" || path.extension() == ".zst" ? path.replace_extension() : path;
}

FileFormat format_of(const std::string& path) {
  static const std::map<std::string, FileFormat> formats = {
      {".csv", FileFormat::csv},    {".tsv", FileFormat::csv},     {".json", FileFormat::json},
      {".jsonl", FileFormat::json}, {".ndjson", FileFormat::json}, {".parquet", FileFormat::parquet}};
  const auto found = formats.find(lower(uncompressed(path).extension()));
  if (found == formats.end())
    fail(path + ": expected a name that ends in .parquet, .csv, .tsv, .jsonl, .ndjson or .json");
  return found->second;
}

/// A glob that matches only `path`.
std::string exactly(const std::string& path) {
  std::string pattern = path.starts_with('/') || path.starts_with("./") ? "" : "./";
  for (const char c : path) pattern += c == '*' || c == '?' || c == '[' ? std::string{'[', c, ']'} : std::string{c};
  return pattern;
}

struct Matches {
  /// As SQL strings.
  std::vector<std::string> patterns;
  std::vector<std::string> paths;
};

/// The name of an existing file is never taken for a glob.
Matches expand(const Files& files) {
  Matches matches;
  for (const std::string& path : files.paths) {
    std::error_code unreadable;
    if (std::filesystem::is_regular_file(path, unreadable)) {
      matches.patterns.push_back(sql_string(exactly(path)));
      matches.paths.push_back(path);
      continue;
    }
    if (std::filesystem::is_directory(path, unreadable))
      fail(path + " is a folder; name its files with a glob, as in 'logs/*.csv'");
    if (path.find("://") != std::string::npos) fail(path + ": run reads only local files");
    const auto found = fetch({}, "FROM glob(" + sql_string(path) + ")", "list " + path);
    if (found.empty()) fail("no file matches " + path);
    matches.patterns.push_back(sql_string(path));
    for (const auto& row : found) matches.paths.push_back(row[0]);
  }
  return matches;
}

std::string reader(FileFormat format, const Matches& matches) {
  const std::string files = "([" + joined(matches.patterns) + "], union_by_name = true";
  if (format == FileFormat::parquet) return "read_parquet" + files + ")";
  if (format == FileFormat::csv) return "read_csv" + files + ", header = true, all_varchar = true, comment = '')";
  // Naming the formats of times stops DuckDB from trying ambiguous ones.
  return "read_json" + files +
         ", sample_size = -1, map_inference_threshold = -1, field_appearance_threshold = 0, "
         "dateformat = '%Y-%m-%d', timestampformat = '%Y-%m-%d %H:%M:%S')";
}

struct CsvLayout {
  bool semicolons = false;
  /// Whether a space follows each separator.
  bool padded = false;
};

/// DuckDB passes over leading lines that have another shape, takes a title for a header, and reads a file that it
/// cannot split as one column. None of these may go unsaid.
CsvLayout check_csv_layout(const std::string& path) {
  const std::string file = "(" + sql_string(exactly(path)) + ", header = false, all_varchar = true, comment = '')";
  const std::string header_query = "SELECT [*COLUMNS(*)] FROM read_csv" + file + " LIMIT 1";
  const auto layout =
      fetch({}, "SELECT Delimiter, SkipRows, (" + header_query + ") FROM sniff_csv" + file, "read " + path).at(0);
  std::vector<std::string> names;
  for (const auto& cell : layout[2]) {
    if (cell.is_string()) names.push_back(cell);
  }
  if (names.empty() || (names.size() == 1 && layout[2].size() > 2)) {
    fail(path + ": the first line does not name the columns; remove any title above the header");
  }
  if (layout[2].size() == 1 && (names[0].find_first_of(",;\t|") != std::string::npos || names[0].starts_with("```"))) {
    fail(path + ": its lines have different numbers of fields, or a quote is not closed");
  }
  if (layout[1] != 0) {
    print(stderr, "warning: " + path + ": skipped " + layout[1].dump() + " line(s) above the header, which begins " +
                      sql_string(names[0]));
  }
  return {.semicolons = layout[0] == ";", .padded = names.size() > 1 && names[1].starts_with(' ')};
}

/// The nearest type that PPL has, for some that it lacks.
std::string nearest_type(const std::string& type) {
  static const std::map<std::string, std::string> nearest = {
      {"UTINYINT", "SMALLINT"},      {"USMALLINT", "INTEGER"},
      {"UINTEGER", "BIGINT"},        {"UBIGINT", "DECIMAL(20,0)"},
      {"HUGEINT", "DECIMAL(38,0)"},  {"UUID", "VARCHAR"},
      {"TIMESTAMP_S", "TIMESTAMP"},  {"TIMESTAMP_MS", "TIMESTAMP"},
      {"TIMESTAMP_NS", "TIMESTAMP"}, {"TIMESTAMP WITH TIME ZONE", "TIMESTAMP"}};
  const auto found = nearest.find(type);
  return found == nearest.end() ? type : found->second;
}

std::string lone_timestamp(const std::vector<Column>& columns) {
  const auto is_timestamp = [](const Column& column) { return column.type.is(Type::Kind::timestamp); };
  return std::ranges::count_if(columns, is_timestamp) == 1 ? std::ranges::find_if(columns, is_timestamp)->name : "";
}

std::string unused_name(std::string name, const std::vector<Column>& columns) {
  while (std::ranges::any_of(columns, [&](const Column& column) { return lower(column.name) == name; })) name += '_';
  return name;
}

}  // namespace

std::vector<Files> group_files(const std::vector<std::string>& arguments) {
  std::vector<Files> tables;
  for (const std::string& argument : arguments) {
    auto [name, path] = name_and_path(argument);
    if (path == argument) name = uncompressed(path).stem().string();
    if (name.empty() || path.empty()) fail("expected --table NAME=PATH, found '" + argument + "'");
    auto table = std::ranges::find(tables, name, &Files::name);
    if (table == tables.end()) table = tables.insert(table, {name});
    table->paths.push_back(path);
  }
  return tables;
}

FileTable inspect(const Files& files, const Conventions& conventions) {
  const Matches matches = expand(files);
  const std::string origin = joined(files.paths);
  const FileFormat format = format_of(matches.paths.front());
  CsvLayout layout;
  for (const std::string& path : matches.paths) {
    if (format_of(path) != format) fail(path + " is not of the same format as " + matches.paths.front());
    if (format != FileFormat::csv) continue;
    const CsvLayout own = check_csv_layout(path);
    layout = {layout.semicolons || own.semicolons, layout.padded || own.padded};
  }

  const std::string source = reader(format, matches);
  Table table{.name = files.name};
  std::vector<std::string> values;
  std::vector<TextColumn> texts;
  for (const auto& row : fetch({}, "DESCRIBE FROM " + source, "read " + origin)) {
    const std::string name = row[0];
    const std::string stored = row[1];
    const std::string type = stored == "JSON" ? "VARCHAR" : nearest_type(stored);
    table.columns.push_back({name, parse_duckdb_type(type)});
    values.push_back(sql_name(name) + (stored == "JSON" ? " ->> '$'" : ""));
    if (stored != "JSON" && type != stored) values.back() += "::" + type;
    if (layout.padded) values.back() = "nullif(ltrim(" + values.back() + "), '')";
    TextColumn& text = texts.emplace_back(TextColumn{name});
    if (stored != "VARCHAR" || format == FileFormat::parquet || std::ranges::count(conventions.text_columns, name) != 0)
      continue;
    if (format == FileFormat::csv) text.readings = scalar_readings(name, conventions, layout.semicolons);
    std::ranges::move(time_readings(name, conventions), std::back_inserter(text.readings));
  }
  choose_readings(texts, source, origin);
  for (std::size_t index = 0; index < texts.size(); ++index) {
    if (!texts[index].readings.empty()) {
      table.columns[index].type = texts[index].readings.front().type;
      values[index] = texts[index].readings.front().value;
    }
    values[index] += " AS " + sql_name(texts[index].name);
  }

  table.time_column = lone_timestamp(table.columns);
  const std::string position = unused_name("_row", table.columns);
  table.columns.push_back({.name = position, .type = Type::int64(), .hidden = true});
  table.order_by = {position};
  // Spreadsheets save their empty rows as lines of separators.
  const std::string rows = format == FileFormat::csv ? "(FROM " + source + " WHERE concat(*COLUMNS(*)) <> '')" : source;
  return {table, "CREATE VIEW " + sql_name(files.name) + " AS SELECT " + joined(values) + ", row_number() OVER () AS " +
                     position + " FROM " + rows};
}

}  // namespace ppl2sql::cli
