#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ppl2sql/ppl2sql.h"

namespace ppl2sql::cli {

/// What the command line says about a translation. Every subcommand that translates takes one.
struct Request {
  std::optional<std::string> query;
  /// Where the query is if it is not given; `-` is standard input.
  std::optional<std::string> query_file;
  std::vector<std::string> schema_files;
  Options options;
};

struct Query {
  std::string text;
  /// What diagnostics call the text.
  std::string origin;
};

/// Splits `[NAME=]FILE`. The path of a file that exists may itself hold `=`.
std::pair<std::string, std::string> name_and_path(const std::string& argument);

/// These three throw `UsageError` for a file that cannot be read.
MemoryCatalog read_schemas(const Request& request);
Query read_query(const Request& request);
Result<Translation> translate(const Request& request, const Query& query);

/// Shows diagnostics on standard error.
void report(const std::vector<Diagnostic>& diagnostics, const Query& query);

}  // namespace ppl2sql::cli
