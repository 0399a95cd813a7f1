#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/strings.h"

namespace ppl2sql {
namespace {

// Of a long line, this many bytes show on each side of the fault.
constexpr std::size_t context_bytes = 60;

std::size_t line_start(std::string_view text, std::size_t offset) {
  const auto newline = text.substr(0, offset).rfind('\n');
  if (newline != std::string_view::npos) return newline + 1;
  return text.starts_with(byte_order_mark) ? std::min(offset, byte_order_mark.size()) : 0;
}

std::size_t character_start(std::string_view text, std::size_t offset) {
  while (offset > 0 && offset < text.size() && is_continuation_byte(text[offset])) --offset;
  return offset;
}

// Control characters would move the caret, or drive the terminal.
std::string printable(std::string_view text) {
  std::string shown(text);
  std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return shown;
}

std::string excerpt(std::string_view text, Span span, std::size_t line) {
  const auto begin = std::min(span.begin, text.size());
  const auto first = line_start(text, begin);
  const auto last = std::min(text.find_first_of("\r\n", begin), text.size());
  const auto end = character_start(text, std::clamp(span.end, begin, std::min(last, begin + context_bytes)));
  const auto from = begin - first > context_bytes ? character_start(text, begin - context_bytes) : first;
  const auto to = last - end > context_bytes ? character_start(text, end + context_bytes) : last;
  const auto before = (from > first ? "..." : "") + printable(text.substr(from, begin - from));
  const auto number = std::to_string(line);
  return formatted("  {} | {}{}{}\n  {} | {}{}\n", number, before, printable(text.substr(begin, to - begin)),
                   to < last ? "..." : "", std::string(number.size(), ' '), std::string(count_characters(before), ' '),
                   std::string(std::max<std::size_t>(1, count_characters(text.substr(begin, end - begin))), '^'));
}

}  // namespace

void fail(Code code, Span span, std::string message, std::string hint) {
  throw Error({.code = code, .message = std::move(message), .span = span, .hint = std::move(hint)});
}

std::string_view name(Code code) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"syntax", "unknown_command", "unknown_function", "unknown_option", "unknown_table", "unknown_field",
       "ambiguous_field", "type_mismatch", "invalid_argument", "needs_schema", "unsupported", "limit", "catalog",
       "internal", "no_order", "legacy_spark"});
  return names.at(static_cast<std::size_t>(code));
}

Position locate(std::string_view text, std::size_t offset) {
  offset = std::min(offset, text.size());
  const auto start = line_start(text, offset);
  return {.line = 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, start), '\n')),
          .column = 1 + count_characters(text.substr(start, offset - start))};
}

std::string render(const Diagnostic& diagnostic, std::string_view text, std::string_view origin) {
  const bool has_place = diagnostic.span.end != 0;
  const auto position = locate(text, diagnostic.span.begin);
  auto out = has_place ? formatted("{}:{}:{}", origin, position.line, position.column) : std::string(origin);
  out += formatted(": {}[{}]: {}\n", diagnostic.code >= Code::no_order ? "warning" : "error", name(diagnostic.code),
                   printable(diagnostic.message));
  if (has_place) out += excerpt(text, diagnostic.span, position.line);
  if (!diagnostic.hint.empty()) out += formatted("  hint: {}\n", printable(diagnostic.hint));
  return out;
}

}  // namespace ppl2sql
