#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ppl2sql/catalog.h"

// Reads what seeds.py has written into the folder that the variable PPL2SQL_SEEDS names.
namespace ppl2sql::fuzz {

/// Each starts with a comment that names its topic.
const std::vector<std::string>& seed_queries();

/// The first line.
std::string_view topic_of(std::string_view query);

/// The tables of the query's topic. Any text has some.
const Catalog& catalog_of(std::string_view query);

}  // namespace ppl2sql::fuzz
