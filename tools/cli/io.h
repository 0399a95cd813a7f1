#pragma once

#include <cstdio>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ppl2sql::cli {

inline constexpr int exit_refused = 1;
inline constexpr int exit_usage = 2;

/// Ends the command with `exit_usage`. `what()` is the whole text to show.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws a `UsageError` that names the program.
[[noreturn]] void fail(const std::string& problem);

/// The text of a file, or of standard input for `-`, without any byte order mark. Stops reading a little past `limit`.
std::string read_text(const std::string& path, std::size_t limit = std::string::npos);

/// Writes to standard output. Returns false if nothing reads it any more.
bool write_output(std::string_view text);

/// Writes `text`, ending its last line if it is not ended.
void print(std::FILE* stream, std::string_view text);

}  // namespace ppl2sql::cli
