#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "ppl2sql/type.h"

namespace ppl2sql::cli {

using Statements = std::vector<std::string>;

/// Runs the statements in a new `duckdb` process, and hands over its output as it comes, until `take` returns false.
/// If one fails, DuckDB's message goes to standard error, and a `UsageError` says that we could not do `task`.
void execute(const Statements& statements, const std::string& task, const std::function<bool(std::string_view)>& take);

/// The rows of `query`, each a JSON array of its values, after `setup` has run.
std::vector<nlohmann::json> fetch(Statements setup, const std::string& query, const std::string& task);

std::string sql_string(std::string_view text);
std::string sql_name(std::string_view name);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// Reads a type as `DESCRIBE` writes it.
Type parse_duckdb_type(std::string_view text);

}  // namespace ppl2sql::cli
