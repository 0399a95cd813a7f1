#include "regex/grok.h"

#include <algorithm>

#include "core/error.h"
#include "core/strings.h"
#include "core/suggest.h"
#include "regex/neighbours.h"

namespace ppl2sql::regex {
namespace {

constexpr int deepest_reference = 20;
// The names of our own groups. Having a `_`, they do not reach the SQL.
constexpr std::string_view group_prefix = "_grok";

// `%{name:column:type=definition}`.
struct Reference {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string_view name;
  std::string_view column;
  std::string_view type;
  std::string_view definition;
};

// Cuts the text at the first of the separators, and returns what came after it.
std::string_view cut(std::string_view& text, std::string_view separators) {
  const auto at = std::min(text.find_first_of(separators), text.size());
  const auto rest = text.substr(std::min(at + 1, text.size()));
  text = text.substr(0, at);
  return rest;
}

// Anything else after a `%{`, such as a repeat count, is regex.
std::vector<Reference> references_in(std::string_view text) {
  std::vector<Reference> references;
  for (auto at = text.find("%{"); at != std::string_view::npos; at = text.find("%{", at + 1)) {
    const auto close = text.find_first_of("{}", at + 2);
    if (close == std::string_view::npos || text[close] != '}' || !is_word_character(text[at + 2]) ||
        is_digit(text[at + 2]))
      continue;
    Reference reference{at, close + 1, text.substr(at + 2, close - at - 2)};
    reference.definition = cut(reference.name, "=");
    reference.column = cut(reference.name, ":");
    reference.type = cut(reference.column, ":;");
    if (reference.column.empty()) reference.column = reference.name;
    references.push_back(reference);
  }
  return references;
}

class Expander {
 public:
  void expand(std::string_view text, int depth) {
    std::size_t copied = 0;
    for (const auto& reference : references_in(text)) {
      if (depth >= deepest_reference || out.size() > longest_pattern)
        fail(Code::limit, {}, formatted("the grok pattern grows too deep or too long at %{{{}}}", reference.name));
      out += text.substr(copied, reference.begin - copied);
      copied = reference.end;
      if (!reference.definition.empty()) defined_[reference.name] = reference.definition;
      out += reference.column == "UNWANTED" ? "(?:" : formatted("(?<{}{}>", group_prefix, captures.size());
      captures.push_back(reference);
      expand(definition_of(reference.name), depth + 1);
      out += ')';
    }
    out += text.substr(copied);
  }

  std::string out;
  std::vector<Reference> captures;

 private:
  [[nodiscard]] std::string_view definition_of(std::string_view name) const {
    if (const auto found = defined_.find(name); found != defined_.end()) return found->second;
    const auto& built_in = grok_patterns();
    if (const auto found = built_in.find(name); found != built_in.end()) return found->second;
    std::vector<std::string_view> names;
    for (const auto& [known, definition] : built_in) names.push_back(known);
    fail(Code::invalid_argument, {}, formatted("unknown grok pattern '{}'", name), did_you_mean(name, names));
  }

  std::map<std::string_view, std::string_view> defined_;
};

// Reads the text with its references blanked out, so that an error gives a place in what the user wrote.
void check_syntax(std::string_view text) {
  std::string masked(text);
  if (text.size() <= longest_pattern) {
    for (const auto& reference : references_in(text))
      std::fill_n(masked.data() + reference.begin, reference.end - reference.begin, 'x');
  }
  static_cast<void>(Pattern(masked));
}

}  // namespace

Grok expand_grok(std::string_view text) {
  if (trim(text).empty()) fail(Code::invalid_argument, {}, "the grok pattern is blank");
  check_syntax(text);
  Expander expander;
  expander.expand(text, 0);
  const Pattern pattern(expander.out);
  const Neighbours neighbours(pattern);

  Grok grok{pattern.java()};
  for (int number = 1; number <= pattern.group_count(); ++number) {
    const auto& group = pattern.groups()[number];
    if (group.name.empty()) continue;
    const auto index = group.name.starts_with(group_prefix)
                           ? parse_number<std::size_t>(std::string_view(group.name).substr(group_prefix.size()))
                           : std::nullopt;
    const auto reference =
        index && *index < expander.captures.size() ? expander.captures[*index] : Reference{.column = group.name};
    auto column = std::ranges::find(grok.columns, reference.column, &Grok::Column::name);
    if (column == grok.columns.end())
      column = grok.columns.insert(column, {std::string(reference.column), to_lower(reference.type)});
    column->groups.push_back(number);
    const auto ends = neighbours.front(group.node).characters & neighbours.back(group.node).characters;
    column->may_be_quoted = column->may_be_quoted || ends['"'] || ends['\''];
  }
  return grok;
}

}  // namespace ppl2sql::regex
