#include "core/strings.h"

#include <algorithm>

namespace ppl2sql {

std::string to_lower(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) c = to_lower(c);
  return lowered;
}

std::string to_upper(std::string_view text) {
  std::string raised(text);
  for (char& c : raised) c = to_upper(c);
  return raised;
}

bool equal_ignoring_case(std::string_view left, std::string_view right) {
  return std::ranges::equal(left, right, [](char a, char b) { return to_lower(a) == to_lower(b); });
}

std::size_t count_characters(std::string_view utf8) {
  return utf8.size() - static_cast<std::size_t>(std::ranges::count_if(utf8, is_continuation_byte));
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (const auto& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

bool is_one_of(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    const auto end = std::min(words.find(' '), words.size());
    if (words.substr(0, end) == word) return true;
    words.remove_prefix(std::min(end + 1, words.size()));
  }
  return false;
}

std::optional<std::vector<std::string_view>> match_wildcard(std::string_view pattern, std::string_view text,
                                                            Greed greed) {
  const auto first_star = pattern.find('*');
  if (first_star == std::string_view::npos) {
    return pattern == text ? std::optional(std::vector<std::string_view>{}) : std::nullopt;
  }
  const auto last_star = pattern.rfind('*');
  const auto prefix = pattern.substr(0, first_star);
  const auto suffix = pattern.substr(last_star + 1);
  if (text.size() < prefix.size() + suffix.size() || !text.starts_with(prefix) || !text.ends_with(suffix)) {
    return std::nullopt;
  }
  text = text.substr(prefix.size(), text.size() - prefix.size() - suffix.size());

  // Taking each inner piece as early, or as late, as it occurs never needs undoing.
  std::vector<std::string_view> pieces;
  if (last_star > first_star) pieces = split(pattern.substr(first_star + 1, last_star - first_star - 1), '*');
  const bool from_left = greed == Greed::shortest_first;
  if (!from_left) std::ranges::reverse(pieces);
  std::vector<std::string_view> captures;
  for (const auto piece : pieces) {
    const auto at = from_left ? text.find(piece) : text.rfind(piece);
    if (at == std::string_view::npos) return std::nullopt;
    const auto before = text.substr(0, at);
    const auto after = text.substr(at + piece.size());
    captures.push_back(from_left ? before : after);
    text = from_left ? after : before;
  }
  captures.push_back(text);
  if (!from_left) std::ranges::reverse(captures);
  return captures;
}

}  // namespace ppl2sql
