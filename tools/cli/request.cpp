#include "request.h"

#include <unistd.h>

#include <filesystem>

#include "io.h"

namespace ppl2sql::cli {

std::pair<std::string, std::string> name_and_path(const std::string& argument) {
  const auto equals = argument.find('=');
  std::error_code ignored;
  if (equals == std::string::npos || std::filesystem::exists(argument, ignored)) return {"", argument};
  return {argument.substr(0, equals), argument.substr(equals + 1)};
}

MemoryCatalog read_schemas(const Request& request) {
  MemoryCatalog catalog;
  for (const std::string& argument : request.schema_files) {
    const auto [name, path] = name_and_path(argument);
    const std::string text = read_text(path);
    auto tables = read_schema(text, name);
    if (!tables) throw UsageError(render(tables.errors().front(), text, path));
    for (Table& table : *tables) {
      if (const auto earlier = catalog.find(table.name); earlier && earlier->name == table.name)
        fail(path + ": an earlier --schema also declares table '" + table.name + "'");
      catalog.add(std::move(table));
    }
  }
  return catalog;
}

Query read_query(const Request& request) {
  if (request.query) return {*request.query, "query"};
  if (!request.query_file && isatty(STDIN_FILENO) != 0) {
    fail("give a query as an argument, with -f FILE or on standard input; --help lists the options");
  }
  const std::string path = request.query_file.value_or("-");
  return {read_text(path, request.options.limits.query_bytes), path == "-" ? "query" : path};
}

Result<Translation> translate(const Request& request, const Query& query) {
  if (!request.schema_files.empty()) return ppl2sql::translate(query.text, read_schemas(request), request.options);
  return ppl2sql::translate(query.text, request.options);
}

void report(const std::vector<Diagnostic>& diagnostics, const Query& query) {
  for (const Diagnostic& diagnostic : diagnostics) print(stderr, render(diagnostic, query.text, query.origin));
}

}  // namespace ppl2sql::cli
