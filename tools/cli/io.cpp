#include "io.h"

#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

namespace ppl2sql::cli {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

[[noreturn]] void fail_to(std::string_view verb, const std::string& what) {
  const std::string cause = std::generic_category().message(errno);
  fail("cannot " + std::string(verb) + " " + what + ": " + cause);
}

}  // namespace

void fail(const std::string& problem) { throw UsageError("ppl2sql: " + problem); }

std::string read_text(const std::string& path, std::size_t limit) {
  const std::unique_ptr<std::FILE, CloseFile> opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) fail_to("read", path);

  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string text;
  std::array<char, 16384> buffer;
  for (bool first = true; text.size() <= limit && std::feof(file) == 0; first = false) {
    std::string_view chunk(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), file));
    if (std::ferror(file) != 0) fail_to("read", path);
    if (first && chunk.starts_with(byte_order_mark)) chunk.remove_prefix(byte_order_mark.size());
    text += chunk;
  }
  return text;
}

bool write_output(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return true;
  if (errno != EPIPE) fail_to("write", "the output");
  return false;
}

void print(std::FILE* stream, std::string_view text) {
  const std::string lines = std::string(text) + (text.ends_with('\n') ? "" : "\n");
  if (stream == stdout) {
    write_output(lines);
  } else {
    std::fwrite(lines.data(), 1, lines.size(), stream);
  }
}

}  // namespace ppl2sql::cli
