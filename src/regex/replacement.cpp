#include "regex/replacement.h"

#include <algorithm>

#include "core/error.h"
#include "core/strings.h"

namespace ppl2sql::regex {
namespace {

[[noreturn]] void fail_replacement(std::string_view problem) {
  fail(Code::invalid_argument, {}, formatted("invalid replacement: {}", problem),
       R"($1 and ${name} are groups, and \$ is a dollar sign)");
}

// Takes what follows a `$`. A number goes on for as long as there is such a group.
int take_group(std::string_view& rest, const Pattern& pattern) {
  if (const auto end = rest.starts_with('{') ? rest.find('}') : std::string_view::npos; end != std::string_view::npos) {
    const auto name = rest.substr(1, end - 1);
    const int number = pattern.group_named(name);
    if (number == 0) fail_replacement(formatted("there is no group named '{}'", name));
    rest.remove_prefix(end + 1);
    return number;
  }
  if (rest.empty() || !is_digit(rest.front())) fail_replacement("a $ names no group");
  if (rest.front() - '0' > pattern.group_count()) fail_replacement(formatted("there is no group {}", rest.front()));
  int number = 0;
  for (; !rest.empty() && is_digit(rest.front()); rest.remove_prefix(1)) {
    const int longer = number * 10 + (rest.front() - '0');
    if (longer > pattern.group_count()) break;
    number = longer;
  }
  return number;
}

// Java also replaces an empty match that directly follows another match. Others skip it.
void check_empty_matches(const Pattern& pattern, const Flavour& flavour) {
  const auto& root = pattern.root();
  const bool at_last_line =
      std::ranges::any_of(pattern.nodes(), [](const Node& node) { return node.is(Node::Kind::last_line_end); });
  if (root.shortest > 0 || root.anchored || (root.longest == 0 && !at_last_line)) return;
  refuse(flavour, "replacing empty matches beside other matches",
         R"(make the regex match at least one character, as with + for *, or write \z for $)");
}

std::string with_backslashes(const Replacement& replacement, const Flavour& flavour) {
  std::string out;
  for (const auto& piece : replacement) {
    if (const auto* text = std::get_if<std::string>(&piece)) {
      out += replace_all(*text, "\\", "\\\\");
    } else {
      out += std::get<int>(piece) == 0 ? std::string(flavour.whole_match) : formatted("\\{}", std::get<int>(piece));
    }
  }
  return out;
}

}  // namespace

Replacement read_replacement(std::string_view text, const Pattern& pattern) {
  Replacement pieces;
  while (!text.empty()) {
    const char c = text.front();
    text.remove_prefix(1);
    if (c == '$') {
      pieces.emplace_back(take_group(text, pattern));
      continue;
    }
    if (c == '\\' && text.empty()) fail_replacement("it ends in a lone backslash");
    if (pieces.empty() || std::holds_alternative<int>(pieces.back())) pieces.emplace_back();
    std::get<std::string>(pieces.back()) += c == '\\' ? text.front() : c;
    if (c == '\\') text.remove_prefix(1);
  }
  return pieces;
}

std::string java(const Replacement& replacement) {
  std::string out;
  bool after_group = false;
  for (const auto& piece : replacement) {
    const auto* text = std::get_if<std::string>(&piece);
    if (text == nullptr) {
      out += formatted("${}", std::get<int>(piece));
    } else if (!text->empty()) {
      if (after_group && is_digit(text->front())) out += '\\';
      out += replace_all(replace_all(*text, "\\", "\\\\"), "$", "\\$");
    }
    after_group = text == nullptr || (after_group && text->empty());
  }
  return out;
}

Substitution print(const Pattern& pattern, const Replacement& replacement, const Flavour& flavour, bool every_match) {
  Use use{.replaces = true, .every_match = every_match && !pattern.root().anchored};
  bool adds_text = false;
  for (const auto& piece : replacement) {
    const auto* number = std::get_if<int>(&piece);
    if (number != nullptr && std::ranges::count(use.groups, *number) == 0) use.groups.push_back(*number);
    if (std::ssize(use.groups) > flavour.highest_group + 1) break;  // Printing refuses that many.
    adds_text = adds_text || number == nullptr;
  }
  if (every_match && adds_text && flavour.matcher == Matcher::without_lookaround) check_empty_matches(pattern, flavour);
  auto printed = print(pattern, flavour, use);
  auto renumbered = replacement;
  for (auto& piece : renumbered) {
    if (auto* number = std::get_if<int>(&piece)) *number = printed.groups[*number];
  }
  renumbered.insert(renumbered.end(), printed.overrun.begin(), printed.overrun.end());
  return {std::move(printed.text),
          flavour.whole_match.empty() ? java(renumbered) : with_backslashes(renumbered, flavour),
          printed.groups[0] != 0 || !printed.overrun.empty()};
}

}  // namespace ppl2sql::regex
