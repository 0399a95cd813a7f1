#pragma once

#include <string>
#include <vector>

#include "request.h"
#include "run_readings.h"

namespace ppl2sql::cli {

struct RunRequest {
  Request request;
  /// Each `NAME=PATH` or `PATH`.
  std::vector<std::string> tables;
  Conventions conventions;
  std::string format = "table";
  bool wide = false;
  bool plot = false;
  /// Leaves CSV cells that a spreadsheet would take for formulas as they are.
  bool raw = false;
};

/// Runs the query over files and prints its result. Returns the exit status.
int run_command(const RunRequest& run);

}  // namespace ppl2sql::cli
