#include "translate_command.h"

#include <algorithm>

#include "io.h"

namespace ppl2sql::cli {
namespace {

/// A plan quotes the query's strings, and engines end a comment at a carriage return as well as at a line feed.
std::string as_comments(std::string_view text) {
  std::string comments;
  while (!text.empty()) {
    const auto end = std::min(text.find_first_of("\r\n"), text.size());
    comments.append("-- ").append(text.substr(0, end)).append("\n");
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return comments;
}

}  // namespace

int translate_command(const Request& request, Format format) {
  const Query query = read_query(request);
  const auto result = translate(request, query);
  if (format == Format::json) {
    print(stdout, to_json(result, query.text));
  } else if (result) {
    report(result->warnings, query);
    print(stdout, as_comments(result->plan) + result->sql);
  } else {
    report(result.errors(), query);
  }
  return result ? 0 : exit_refused;
}

}  // namespace ppl2sql::cli
