#pragma once

#include <string>
#include <utility>

#include "ppl2sql/ppl2sql.h"

// Readers of the options that have a syntax of their own. Each throws `UsageError`.
namespace ppl2sql::cli {

Dialect parse_dialect(const std::string& name);
/// `spark, ansi, ...`
std::string dialect_names();

/// `NAME:TYPE`
Column parse_field(const std::string& text);

/// `NAME[:STORAGE]`
Column parse_time_column(const std::string& text);

/// `NAME=VALUE`
std::pair<std::string, Parameter> parse_parameter(const std::string& text);

/// Of ASCII letters only.
std::string lower(std::string text);

}  // namespace ppl2sql::cli
