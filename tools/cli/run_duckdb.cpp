#include "run_duckdb.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <map>
#include <sstream>
#include <system_error>

#include "io.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace ppl2sql::cli {
namespace {

constexpr const char* settings =
    "SET autoinstall_known_extensions = false; SET autoload_known_extensions = false; "
    "SET enable_progress_bar = false; SET TimeZone = 'UTC'";

/// Statements go as arguments: on standard input, the program would look for commands of its own in their lines.
std::vector<std::string> command_line(const Statements& statements) {
  std::vector<std::string> arguments = {"duckdb", "-no-init", "-batch", "-bail", "-box", "-c", settings};
  for (const std::string& statement : statements) {
    if (statement.find('\0') != std::string::npos) fail("the duckdb program cannot be given a NUL character");
    arguments.insert(arguments.end(), {"-c", statement});
  }
  return arguments;
}

pid_t spawn(std::vector<std::string> arguments, int output) {
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(), [](std::string& argument) { return argument.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  pid_t child = 0;
  const int error = posix_spawnp(&child, "duckdb", &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error == ENOENT) {
    fail(
        "run needs the duckdb program (1.5 or later), which is not on PATH\n"
        "Install it, as with `conda install -c conda-forge duckdb-cli`, or use `tools/dev ppl2sql run`.");
  }
  if (error == E2BIG) fail("the SQL is longer than this system can pass to the duckdb program");
  if (error != 0) fail("cannot start duckdb: " + std::generic_category().message(error));
  return child;
}

std::string enclosed(std::string_view text, char mark) {
  std::string result(1, mark);
  for (const char c : text) result.append(c == mark ? 2 : 1, c);
  return result + mark;
}

/// Cuts `text` at each `separator` that is outside quotes and parentheses.
std::vector<std::string_view> split_outside(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  int depth = 0;
  char open_quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (open_quote != 0) {
      if (c == open_quote) open_quote = 0;
    } else if (c == '"' || c == '\'') {
      open_quote = c;
    } else if (c == '(' || c == ')') {
      depth += c == '(' ? 1 : -1;
    } else if (c == separator && depth == 0) {
      parts.push_back(text.substr(start, at - start));
      start = text.find_first_not_of(' ', at + 1);
    }
  }
  parts.push_back(text.substr(std::min(start, text.size())));
  return parts;
}

Member parse_member(std::string_view text) {
  const std::string_view written = split_outside(text, ' ').front();
  std::string name;
  std::istringstream characters{std::string(written)};
  for (char c = 0; characters.get(c);) {
    const bool is_doubled = c == '"' && characters.tellg() > 1 && characters.get(c);
    if (c != '"' || is_doubled) name += c;
  }
  return {name, parse_duckdb_type(text.substr(written.size() + 1))};
}

}  // namespace

void execute(const Statements& statements, const std::string& task, const std::function<bool(std::string_view)>& take) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) fail("cannot start duckdb: " + std::generic_category().message(errno));
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  const pid_t child = spawn(command_line(statements), ends[1]);
  close(ends[1]);

  int status = 0;
  const auto finish = [&](bool early) {
    if (early) kill(child, SIGKILL);
    close(ends[0]);
    waitpid(child, &status, 0);
  };
  std::array<char, 65536> buffer;
  bool wanted = true;
  try {
    for (ssize_t size = 0; wanted && (size = read(ends[0], buffer.data(), buffer.size())) > 0;) {
      wanted = take({buffer.data(), static_cast<std::size_t>(size)});
    }
  } catch (...) {
    finish(true);
    throw;
  }
  finish(!wanted);
  if (wanted && status != 0) fail("duckdb could not " + task);
}

std::vector<nlohmann::json> fetch(Statements setup, const std::string& query, const std::string& task) {
  setup.push_back("COPY (SELECT json_array(*COLUMNS(*)) AS cells FROM (" + query + ")) TO '/dev/stdout' (FORMAT json)");
  std::stringstream output;
  execute(setup, task, [&](std::string_view chunk) { return static_cast<bool>(output << chunk); });
  std::vector<nlohmann::json> rows;
  for (std::string line; std::getline(output, line);) {
    const auto row = nlohmann::json::parse(line, nullptr, false);
    if (!row.contains("cells")) fail(joined({"duckdb could not", task + ";", "it printed:", line}, " "));
    rows.push_back(row["cells"]);
  }
  return rows;
}

std::string sql_string(std::string_view text) { return enclosed(text, '\''); }

std::string sql_name(std::string_view name) { return enclosed(name, '"'); }

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) text.append(&part == parts.data() ? "" : separator).append(part);
  return text;
}

Type parse_duckdb_type(std::string_view text) {
  if (text.ends_with(']')) return Type::array(parse_duckdb_type(text.substr(0, text.rfind('['))));
  if (const auto open = text.find('('); open != std::string_view::npos) {
    const auto parts = split_outside(text.substr(open + 1, text.size() - open - 2), ',');
    if (text.starts_with("MAP")) return Type::map(parse_duckdb_type(parts.at(0)), parse_duckdb_type(parts.at(1)));
    if (text.starts_with("DECIMAL")) {
      return Type::decimal(std::stoi(std::string(parts.at(0))), std::stoi(std::string(parts.at(1))));
    }
    if (!text.starts_with("STRUCT")) return Type::Kind::opaque;
    std::vector<Member> members(parts.size());
    std::ranges::transform(parts, members.begin(), parse_member);
    return Type::structure(std::move(members));
  }
  static const std::map<std::string_view, Type> types = {
      {"BOOLEAN", Type::boolean()}, {"TINYINT", Type::int8()},   {"SMALLINT", Type::int16()},
      {"INTEGER", Type::int32()},   {"BIGINT", Type::int64()},   {"FLOAT", Type::float32()},
      {"DOUBLE", Type::float64()},  {"VARCHAR", Type::string()}, {"BLOB", Type::binary()},
      {"DATE", Type::date()},       {"TIME", Type::time()},      {"TIMESTAMP", Type::timestamp()}};
  const auto found = types.find(text);
  return found == types.end() ? Type::Kind::opaque : found->second;
}

}  // namespace ppl2sql::cli
