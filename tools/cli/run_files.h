#pragma once

#include <string>
#include <vector>

#include "ppl2sql/catalog.h"
#include "run_readings.h"

namespace ppl2sql::cli {

/// The files of one table, in event order. A path may be a glob.
struct Files {
  std::string name;
  std::vector<std::string> paths;
};

/// Reads each `NAME=PATH` or `PATH`. Paths under one name make one table.
std::vector<Files> group_files(const std::vector<std::string>& arguments);

struct FileTable {
  Table table;
  /// The statement that makes the table exist in DuckDB.
  std::string view;
};

/// Has DuckDB find the files' columns. Throws `UsageError`.
FileTable inspect(const Files& files, const Conventions& conventions);

}  // namespace ppl2sql::cli
