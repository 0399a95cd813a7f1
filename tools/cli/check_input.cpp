#include "check_input.h"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "io.h"
#include "values.h"

namespace ppl2sql::cli {
namespace {

namespace fs = std::filesystem;
using Visit = std::function<void(const SavedQuery&)>;

constexpr std::string_view blanks = " \t\r\n";

std::string extension(const fs::path& path) { return lower(path.extension()); }

bool is_json_lines(const fs::path& path) { return extension(path) == ".jsonl" || extension(path) == ".ndjson"; }

SavedQuery read_line(std::string_view line, std::string origin) {
  SavedQuery saved{.query = {.origin = std::move(origin)}};
  const auto json = nlohmann::json::parse(line, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object()) {
    saved.problem = "the line is not one JSON object, in UTF-8";
  } else if (const auto query = json.find("query"); query == json.end() || !query->is_string()) {
    saved.problem = "the object has no string under the key 'query'";
  } else {
    saved.query.text = query->get<std::string>();
  }
  return saved;
}

void read_lines(std::string_view text, const std::string& origin, const Visit& visit) {
  for (std::size_t number = 1; !text.empty(); ++number) {
    const auto line = text.substr(0, text.find_first_of("\r\n"));
    if (line.find_first_not_of(blanks) != std::string_view::npos)
      visit(read_line(line, origin + "[" + std::to_string(number) + "]"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
}

void read_file(const std::string& path, const Visit& visit) {
  const auto text = read_text(path);
  const auto first = text.find_first_not_of(blanks);
  if (text.find('\0') != std::string::npos) {
    visit({{.origin = path}, "the file has NUL bytes, as UTF-16 does; save it as UTF-8"});
  } else if (is_json_lines(path) || extension(path) == ".json" || (first != std::string::npos && text[first] == '{')) {
    read_lines(text, path, visit);
  } else {
    visit({{text, path}});
  }
}

std::vector<fs::path> query_files(const std::string& folder) {
  std::vector<fs::path> files;
  try {
    for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
      const auto& path = entry->path();
      if (path.filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (!entry->is_directory() && (extension(path) == ".ppl" || is_json_lines(path))) {
        files.push_back(path);
      }
    }
  } catch (const fs::filesystem_error& error) {
    fail("cannot read all of " + folder + ": " + error.code().message());
  }
  if (files.empty()) fail(folder + " has no .ppl, .jsonl or .ndjson file");
  std::ranges::sort(files);
  return files;
}

}  // namespace

void for_each_query(const std::string& path, const Visit& visit) {
  // Reading the path as a file says what is wrong with it.
  std::error_code unreadable;
  for (const auto& file : fs::is_directory(path, unreadable) ? query_files(path) : std::vector<fs::path>{path})
    read_file(file.string(), visit);
}

}  // namespace ppl2sql::cli
