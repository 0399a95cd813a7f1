#include "sql/target.h"

#include <algorithm>
#include <unordered_set>

#include "core/error.h"
#include "core/strings.h"

namespace ppl2sql::sql {
namespace {

// Every word that some engine reserves, or reads as a function without parentheses.
constexpr std::string_view reserved_words =
    "all alter analyse analyze and anti any array as asc asof asymmetric at authorization between binary both by call "
    "case cast check cluster collate collation column columns concurrently constraint create cross cube current "
    "current_catalog current_date current_path current_role current_schema current_time current_timestamp current_user "
    "deallocate default deferrable delete desc describe distinct distribute div do drop else end escape except "
    "exclude execute exists extract false fetch filter for foreign freeze from full generated glob grant group "
    "grouping grouping__id groups having identifier ilike in initially inner insert intersect interval into is isnull "
    "join json_array json_exists json_object json_query json_table json_value lambda lateral leading left like limit "
    "listagg localtime localtimestamp map minus natural normalize not notnull null nulls offset on only or order "
    "outer over overlaps partition pivot pivot_longer pivot_wider placing positional prepare primary qualify range "
    "recursive references regexp returning right rlike rollup row rowid rows select semi session_user show similar "
    "skip some sort struct summarize symmetric system_user table tablesample then time timestamp to trailing trim "
    "true try_cast uescape union unique unknown unnest unpack unpivot user using values variadic verbose when where "
    "window with";

bool needs_quotes(std::string_view name) {
  static const auto reserved = [] {
    const auto words = split(reserved_words, ' ');
    return std::unordered_set<std::string_view>(words.begin(), words.end());
  }();
  const auto is_plain = [](char c) { return is_lower(c) || is_digit(c) || c == '_'; };
  return name.empty() || is_digit(name.front()) || !std::ranges::all_of(name, is_plain) || reserved.contains(name);
}

void append_quoted(std::string& out, std::string_view text, char quote) {
  if (text.find('\0') != std::string_view::npos) fail(Code::unsupported, {}, "SQL text cannot hold a NUL character");
  out += quote;
  for (const char c : text) {
    if (c == quote) out += quote;
    out += c;
  }
  out += quote;
}

}  // namespace

RuleBook::RuleBook(std::initializer_list<Rules> chapters) {
  for (const auto& chapter : chapters) {
    for (const auto& rule : chapter) {
      auto& entry = entries_[rule.primitive].emplace_back(Entry{rule});
      if (rule.text != nullptr && *rule.text != '\0') entry.spelling.emplace(rule.text);
    }
  }
}

const std::vector<RuleBook::Entry>& RuleBook::find(const Primitive& primitive) const {
  static const std::vector<Entry> none;
  const auto found = entries_.find(&primitive);
  return found == entries_.end() ? none : found->second;
}

void refuse(const Target& target, std::string_view what) {
  fail(Code::unsupported, {}, formatted("the {} dialect cannot express {}", target.name, what));
}

void append_identifier(std::string& out, std::string_view name, const Target& target) {
  if (!target.quotes_all_names && !needs_quotes(name)) {
    out += name;
    return;
  }
  if (name.empty()) refuse(target, "an empty name");
  // Spark puts its own variables in for these, and a name has no escapes.
  if (target.identifier_quote == '`' && name.find("${") != std::string_view::npos) {
    refuse(target, "a name with ${ in it");
  }
  append_quoted(out, name, target.identifier_quote);
}

std::string identifier(std::string_view name, const Target& target) {
  std::string text;
  append_identifier(text, name, target);
  return text;
}

std::string standard_string(std::string_view text) {
  std::string quoted;
  append_quoted(quoted, text, '\'');
  return quoted;
}

std::string type_name(const Type& type, const Target& target) {
  if (type.is(Kind::unknown)) {
    fail(Code::needs_schema, {}, "the type of a field is needed here",
         "declare it with --field NAME:TYPE or in a schema");
  }
  auto name = target.type_name(type, target);
  if (name.empty()) refuse(target, "a value of type " + type.name());
  return name;
}

std::string member_types(const Type& type, std::string_view separator, const Target& target) {
  std::string text;
  for (const auto& member : type.members()) {
    if (!text.empty()) text += ", ";
    if (type.is(Kind::structure)) text += identifier(member.name, target).append(separator);
    text += type_name(member.type, target);
  }
  return text;
}

}  // namespace ppl2sql::sql
