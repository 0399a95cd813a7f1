// The commands that filter, extract or rewrite by a pattern.

#include <algorithm>

#include "analyze/commands/command.h"
#include "analyze/convert.h"
#include "analyze/literals.h"
#include "analyze/regexes.h"
#include "analyze/settings.h"
#include "core/error.h"
#include "core/escape_regex.h"
#include "core/strings.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"
#include "regex/grok.h"
#include "regex/replacement.h"

namespace ppl2sql::analyze {
namespace {

constexpr int most_matches = 10;

// Each capture repeats the regex in the SQL.
void check_captures(std::size_t count, std::size_t pattern_size) {
  constexpr std::size_t most_bytes = 250'000;
  if (count * pattern_size <= most_bytes) return;
  fail(Code::limit, {}, formatted("the regex's length times its captures is above {}", most_bytes),
       "split it over several commands");
}

std::vector<int> named_groups(const regex::Pattern& pattern) {
  std::vector<int> numbers;
  for (int number = 1; number <= pattern.group_count(); ++number) {
    if (!pattern.groups()[number].name.empty()) numbers.push_back(number);
  }
  check_captures(numbers.size(), pattern.java().size());
  return numbers;
}

// Each value reads the input row, even where an earlier one takes the name of its source.
void set_all(std::vector<Named> columns, Relation& rows) {
  rows.compute(columns);
  for (const auto& [name, value] : columns) rows.scope.set(name, value);
}

void regex_filter(const ast::Command& command, Relation& rows) {
  const auto text = subject(command.items.front().value, rows);
  const auto found = prim::regex_find(text, read_pattern(command.items.back().value).java());
  rows.filter(command.has("!=") || command.has("<>") ? !found : found);
}

void parse(const ast::Command& command, Relation& rows) {
  const auto text = subject(command.items.front().value, rows);
  const auto pattern = read_pattern(command.items.back().value);
  const Expr whole = (pattern.root().anchored ? "" : "^") + pattern.enclosed() + "\\z";
  std::vector<Named> columns;
  for (const int number : named_groups(pattern))
    columns.push_back({pattern.groups()[number].name, coalesce({prim::regex_group(text, whole, number), ""})});
  set_all(std::move(columns), rows);
}

Expr with_grok_type(const Expr& text, const regex::Grok::Column& column, const Context& context) {
  const auto& name = column.type;
  if (name.empty() || is_one_of(name, "string text")) return text;
  if (!is_one_of(name, "int integer long float double boolean")) {
    fail(Code::invalid_argument, {}, formatted("unknown type '{}' for '{}'", name, column.name),
         "use string, int, long, float, double or boolean");
  }
  const auto kind = name == "boolean" ? Kind::boolean
                    : name == "long"  ? Kind::int64
                    : name[0] == 'i'  ? Kind::int32
                                      : Kind::float64;
  return convert(text, kind, context);
}

// A name that several groups have gets the first of their captures that is not empty.
void grok(const ast::Command& command, Relation& rows) {
  const auto text = subject(command.items.front().value, rows);
  const auto& written = command.items.back().value;
  const auto expanded = located(written.span, [&] { return regex::expand_grok(string_of(written)); });
  const Expr pattern = expanded.pattern;
  std::size_t count = 0;
  std::vector<Named> columns;
  for (const auto& column : expanded.columns) {
    check_captures(count += column.groups.size(), expanded.pattern.size());
    Exprs captures;
    for (const int number : column.groups) {
      const auto capture = prim::regex_group(text, pattern, number);
      captures.push_back(number == column.groups.back() ? capture : prim::null_if(capture, ""));
    }
    captures.emplace_back("");
    auto value = coalesce(captures);
    if (column.may_be_quoted) value = prim::regex_replace(value, R"re(^(?:"([^"]*)"|'([^']*)')\z)re", "$1$2");
    columns.push_back({column.name, with_grok_type(value, column, rows.context())});
  }
  set_all(std::move(columns), rows);
}

// The group in each of the first matches, up to the first that leaves it unused.
Expr first_captures(const Expr& text, const regex::Pattern& pattern, int number, int matches, Relation& rows) {
  const auto all = regex_groups(text, pattern.java(), number);
  if (!pattern.groups()[number].optional) return null_if_empty(prim::slice(all, 1, matches));
  const auto texts = rows.helper("captures", all);
  const auto gaps = filter(sequence(1, matches), [&](const Expr& at) { return is_null(prim::element_at(texts, at)); });
  return null_if_empty(prim::slice(texts, 1, coalesce({cast(prim::element_at(gaps, 1), Kind::int32) - 1, matches})));
}

// `name=START-END` for each group that the first match used. A group ends where the text that follows it begins.
Expr offsets(const Expr& text, const regex::Pattern& pattern) {
  const auto label = [&](int number) { return pattern.groups()[number].name + "="; };
  auto numbers = named_groups(pattern);
  std::ranges::sort(numbers, {}, label);
  const auto match_end = prim::length(prim::regex_group(text, "^(?s:.*?)" + pattern.enclosed(), 0));
  Exprs entries;
  std::size_t count = 0;
  for (const int number : numbers) {
    auto end = match_end;
    for (const auto& after : pattern.captures_after(number)) {
      check_captures(++count, after.pattern.size());
      end = end - prim::length(prim::regex_group(text, after.pattern, after.group));
    }
    const auto start = end - prim::length(prim::regex_group_or_null(text, pattern.java(), number));
    entries.push_back(concat({label(number), cast(start, Kind::string), "-", cast(end - 1, Kind::string)}));
  }
  return entries.size() == 1 ? entries[0] : prim::null_if(prim::array_join(make_array(Kind::string, entries), "&"), "");
}

void extract(const Expr& text, const ast::Expr& written, const Settings& settings, Relation& rows) {
  const auto pattern = read_pattern(written);
  const auto given = static_cast<int>(settings.integer("max_match", 1, INT32_MIN, most_matches));
  const int matches = given == 0 ? most_matches : given;
  std::vector<Named> columns;
  for (const int number : named_groups(pattern)) {
    columns.push_back({pattern.groups()[number].name, matches > 1
                                                          ? first_captures(text, pattern, number, matches, rows)
                                                          : prim::regex_group_or_null(text, pattern.java(), number)});
  }
  if (columns.empty())
    fail(Code::invalid_argument, written.span, "the regex has no named group", "name one as in (?<name>...)");
  if (settings.find("offset_field") != nullptr)
    columns.push_back({settings.text("offset_field"), offsets(text, pattern)});
  set_all(std::move(columns), rows);
}

// The four parts of `s/RE/NEW/FLAGS` or `y/FROM/TO/`, in which `\/` is a slash.
std::vector<std::string> sed_parts(std::string_view script) {
  std::vector<std::string> parts(1);
  for (std::size_t i = 0; i < script.size(); ++i) {
    if (script[i] == '/') {
      parts.emplace_back();
    } else if (script[i] == '\\' && i + 1 < script.size()) {
      parts.back() += script[i + 1] == '/' ? "/" : script.substr(i, 2);
      ++i;
    } else {
      parts.back() += script[i];
    }
  }
  if (parts.size() != 4 || !is_one_of(parts[0], "s y") || parts[1].empty())
    fail(Code::invalid_argument, {}, "expected s/REGEX/NEW/FLAGS or y/FROM/TO/", R"(a slash within is written \/)");
  return parts;
}

Expr sed(const Expr& text, std::string_view script) {
  const auto parts = sed_parts(script);
  const auto& flags = parts[3];
  if (parts[0] == "y" && flags.empty()) return prim::transliterate(text, parts[1], parts[2]);
  const auto number = flags == "i"                                   ? 1
                      : flags.empty() || is_one_of(flags, "g gi ig") ? 0
                                                                     : parse_number<int>(flags).value_or(-1);
  if (parts[0] == "y" || number < 0) {
    fail(Code::invalid_argument, {}, formatted("unknown sed flags '{}'", flags),
         "s takes g, i, gi or the number of a match, and y takes none");
  }
  const regex::Pattern pattern(parts[1]);
  const auto java = (flags.find('i') != std::string::npos ? "(?i)" : "") + pattern.java();
  const auto replacement = read_replacement(parts[2], pattern);
  return number == 0 ? prim::regex_replace(text, java, replacement)
                     : prim::regex_replace_one(text, java, replacement, number);
}

void rex(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "field mode max_match offset_field", Settings::Repeats::last_wins);
  const auto& given = settings.required("field");
  const auto name = given.is(ast::Expr::Kind::name) ? given : ast::dotted_name(string_of(given), given.span);
  const auto field = rows.scope.resolve(name);
  const auto text = subject(field.value, name.span);
  const auto& written = command.items.front().value;
  if (settings.choice("mode", "extract sed") == "extract") return extract(text, written, settings, rows);
  if (const auto* offset = settings.find("offset_field"))
    fail(Code::invalid_argument, offset->span, "offset_field cannot be used with mode=sed");
  rows.set(field.name, located(written.span, [&] { return sed(text, string_of(written)); }));
}

// The text around the stars. A backslash makes the next character literal.
std::vector<std::string> around_stars(std::string_view text) {
  std::vector<std::string> pieces(1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '*') {
      pieces.emplace_back();
    } else {
      pieces.back() += text[i] == '\\' && i + 1 < text.size() ? text[++i] : text[i];
    }
  }
  return pieces;
}

Expr replace_pair(const Expr& text, const ast::Expr& old_value, const ast::Expr& new_value) {
  const auto& from = string_of(old_value);
  const auto& to = string_of(new_value);
  if (!has_wildcard(from)) return from.empty() ? text : prim::replace(text, from, to);
  if ((from.size() - from.find_last_not_of('\\')) % 2 == 0)
    fail(Code::invalid_argument, old_value.span, "the pattern ends in a lone backslash");
  auto literals = around_stars(from);
  regex::Replacement replacement;
  int stars = 0;
  for (const auto& piece : around_stars(to)) {
    if (!replacement.empty()) replacement.emplace_back(++stars);
    replacement.emplace_back(piece);
  }
  if (stars != 0 && stars != std::ssize(literals) - 1) {
    fail(Code::invalid_argument, new_value.span,
         formatted("the replacement must have no * or as many as the pattern, which has {}", literals.size() - 1));
  }
  for (auto& literal : literals) literal = escape_regex(literal);
  return prim::regex_replace(text, "^" + join(literals, stars == 0 ? ".*" : "(.*?)") + "\\z", regex::java(replacement));
}

void replace(const ast::Command& command, Relation& rows) {
  // So many pairs nest in one expression.
  constexpr std::size_t pairs_per_step = 16;
  const auto fields = command.clause("in");
  const auto pairs = (command.items.size() - fields.size()) / 2;
  std::vector<Resolved> targets;
  std::vector<Named> values;
  for (const auto* item : fields) {
    const auto& field = targets.emplace_back(rows.scope.resolve(item->value));
    if (std::ranges::count(values, field.name, &Named::name) != 0)
      fail(Code::invalid_argument, item->value.span, formatted("'{}' is listed twice", field.name));
    values.push_back({field.name, subject(field.value, item->value.span)});
  }
  for (std::size_t pair = 0; pair < pairs; ++pair) {
    for (auto& [name, value] : values)
      value = replace_pair(value, command.items[2 * pair].value, command.items[2 * pair + 1].value);
    if ((pair + 1) % pairs_per_step == 0 || pair + 1 == pairs) rows.compute(values);
  }
  for (std::size_t i = 0; i < targets.size(); ++i) rows.scope.replace(targets[i], values[i].value);
}

}  // namespace

Commands extract_commands() {
  return {
      {"regex", regex_filter, "matching"}, {"parse", parse, "parsed"},       {"grok", grok, "parsed"},
      {"rex", rex, "extracted"},           {"replace", replace, "replaced"},
  };
}

}  // namespace ppl2sql::analyze
