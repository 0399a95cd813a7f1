#pragma once

#include "request.h"

namespace ppl2sql::cli {

struct CheckRequest {
  Request translation;
  /// Files and folders; `-` is standard input.
  std::vector<std::string> paths;
  /// `text` or `json`.
  std::string format = "text";
};

/// Translates every saved query, and prints a report. Returns the exit status.
int check_command(const CheckRequest& request);

}  // namespace ppl2sql::cli
