#include <algorithm>

#include "analyze/legacy_rules.h"
#include "analyze/literals.h"
#include "analyze/path.h"
#include "core/strings.h"

namespace ppl2sql::analyze::legacy {
namespace {

using Syntax = ast::Expr::Kind;

bool is_backticked(const Part& part) { return part.step.context.text_of(part.node.span).starts_with('`'); }
std::string_view text_after(const Part& part) { return part.step.context.query.substr(part.node.span.end); }

const Expr* column(const Part& part, std::string_view name) {
  const auto* old = known_column(part.step.before, name);
  return old != nullptr ? old : known_column(part.step.after, name);
}

Type type_of(const Part& part, const ast::Expr& name) {
  const auto* value = column(part, name.text);
  return value != nullptr ? value->type() : Type();
}

// The search expression.

bool is_term(const Part& part) { return part.item.clause.empty(); }

bool or_binds_first(const Part& part) {
  if (!is_term(part) || !part.node.calls("or")) return false;
  const auto before = trim(part.step.context.query.substr(0, part.node.span.begin));
  if (before.ends_with('(') && trim(text_after(part)).starts_with(')')) return false;
  return part.parent != nullptr ? part.parent->calls("and") : part.step.command.clause().size() > 1;
}

bool is_bare_word(const Part& part) {
  const auto& text = part.node.text;
  return is_term(part) && part.node.is(Syntax::word) && !text.empty() && !is_digit(text.front()) &&
         std::ranges::all_of(text, [](char c) { return is_word_character(c) || c == '.'; });
}

bool is_loose_condition(const Part& part) {
  return is_bare_word(part) && (text_after(part).starts_with('(') || equal_ignoring_case(part.node.text, "between"));
}

bool names_a_field(const Part& part) {
  if (!is_bare_word(part) || is_loose_condition(part) || is_one_of(to_lower(part.node.text), "true false"))
    return false;
  if (part.parent == nullptr || !is_one_of(part.parent->text, "= != < <= > >=")) return false;
  if (is_one_of(to_lower(part.parent->args[0].text), "earliest latest")) return false;
  return !part.step.after.open().empty() || column(part, part.node.text) != nullptr;
}

bool matches_loosely(const Part& part) {
  const auto& term = part.node;
  if (!is_term(part) || !term.is(Syntax::call) || !is_one_of(term.text, "= != in")) return false;
  const auto is_pattern = [](const ast::Expr& value) { return value.text.find_first_of("*?") != std::string::npos; };
  return type_of(part, term.args[0]).is(Kind::text) || is_pattern(term.args[1]) ||
         std::ranges::any_of(term.args[1].args, is_pattern);
}

// Names.

bool is_table(const Part& part) {
  const auto& command = part.step.command;
  if (command.name == "join") return &part.item == &command.items.back();
  if (command.name == "lookup") return &part.item == &command.items.front();
  return command.name == "describe" || part.item.clause == "source";
}

bool is_field(const Part& part) { return part.node.is(Syntax::name) && !is_table(part); }

bool is_index_name(const Part& part) {
  if (!is_table(part) || !part.node.is(Syntax::name)) return false;
  const auto reads_it_whole = [&](const auto& node) {
    const auto* scan = std::get_if<plan::Scan>(&node.op);
    return scan != nullptr && scan->table.front() == part.node.text;
  };
  return has_wildcard(part.node.text) ||
         (!part.node.dots.empty() && std::ranges::any_of(part.step.context.plan.nodes, reads_it_whole));
}

// Whether the name is a path, and the test holds for an object on it and the offset of the dot after that.
template <typename Test>
bool passes(const Part& part, const Test& test) {
  const std::string_view name = part.node.text;
  const auto& input = part.step.command.name == "search" ? part.step.after : part.step.before;
  if (!is_field(part) || known_column(input, name) != nullptr) return false;
  const Type* type = nullptr;
  for (auto dot = name.find('.'), start = std::size_t{0}; dot != std::string_view::npos;
       dot = name.find('.', dot + 1)) {
    const auto step = name.substr(start, dot - start);
    if (type == nullptr) {
      if (const auto* root = column(part, step)) type = &root->type();
    } else {
      const auto* member = first_step(*type, step);
      if (member == nullptr) return false;
      type = &member->type;
    }
    if (type != nullptr && test(*type, dot)) return true;
    start = dot + 1;
  }
  return false;
}

bool quotes_a_path(const Part& part) {
  return passes(part, [&](const Type& type, std::size_t dot) {
    return type.is(Kind::structure) && std::ranges::count(part.node.dots, dot) == 0;
  });
}

bool has_dotted_key(const Part& part) {
  return passes(part, [&](const Type& type, std::size_t dot) {
    return type.is(Kind::map) && !type.element().is_nested() && !part.node.dots.empty() && part.node.dots.back() > dot;
  });
}

bool passes_an_array(const Part& part) {
  return passes(part, [](const Type& type, std::size_t) { return type.is(Kind::array); });
}

// The arguments of commands.

bool spans(const Part& part, std::initializer_list<Unit> units) {
  if (!part.node.calls("span") || part.node.args.empty() || !part.node.args.back().is(Syntax::word)) return false;
  const std::string_view text = part.node.args.back().text;
  const auto unit = unit_named(text.substr(std::min(text.find_first_not_of("0123456789."), text.size())));
  return unit && std::ranges::count(units, *unit) != 0;
}

bool sort_converts(const Part& part) {
  if (!part.node.is(Syntax::call) || part.node.args.size() != 1) return false;
  const auto type = type_of(part, part.node.args[0]);
  return part.node.calls("ip") || (part.node.calls("num") && !type.is_number()) ||
         (part.node.calls("str") && !type.is_string());
}

bool reuses_a_name(const Part& part) {
  if (part.parent != nullptr || !part.item.alias) return false;
  const auto& name = part.item.alias->text;
  const auto sets_it = [&](const ast::Item& item) { return item.alias && item.alias->text == name; };
  return known_column(part.step.before, name) != nullptr ||
         std::any_of(part.step.command.items.data(), &part.item, sets_it);
}

bool builds_json(const Part& part, std::string_view function) {
  const bool ends_as_text = part.parent != nullptr && part.parent->is(Syntax::call) &&
                            is_one_of(part.parent->text, "to_json_string json_object json_array");
  return part.node.calls(function) && !ends_as_text;
}

}  // namespace

const std::vector<Rule<Part>>& part_rules() {
  static const std::vector<Rule<Part>> rules = {
      {"search", or_binds_first, "binds AND tighter than OR beside the source", "OR binds tighter; add parentheses"},
      {"search", [](const Part& part) { return is_term(part) && part.node.calls("not"); },
       "drops the rows in which a field under NOT is null", "they stay; use where to drop them"},
      {"search", names_a_field, "compares with the field of this name", "it is a word; use where to compare fields"},
      {"search", matches_loosely, "tests for equality",
       "wildcards count, and a text field is matched by its words; use where for equality"},
      {"search", is_loose_condition, "reads a condition beside the source", "these are words to search for; use where"},
      {"", is_index_name, "reads a table's name as catalog.database.table, with no wildcards",
       "it is one name, or a pattern"},
      {"", quotes_a_path, "reads a name in backticks only as a column", "it is a struct's member"},
      {"", has_dotted_key, "reads each dot after a map as a step", "the rest of the path is one key"},
      {"", passes_an_array, "gives the array of this member of every element", "it is a single value"},
      {"", [](const Part& part) { return is_field(part) && part.node.text.starts_with('_') && !is_backticked(part); },
       "drops a name's leading underscore", "it is part of the name"},
      {"stats",
       [](const Part& part) {
         return part.item.clause == "by" && part.parent == nullptr && !part.item.alias && is_backticked(part);
       },
       "keeps the backticks in the column's name", "it has none"},
      {"",
       [](const Part& part) {
         return spans(part, {Unit::millisecond, Unit::second, Unit::minute, Unit::hour, Unit::day, Unit::week});
       },
       "gives a span of time as a struct of start and end", "it is the bucket's start"},
      {"", [](const Part& part) { return spans(part, {Unit::week}); }, "begins weeks on Thursday",
       "they begin on Monday"},
      {"", [](const Part& part) { return spans(part, {Unit::month, Unit::quarter, Unit::year}); },
       "fails on spans of months, quarters and years", "they are calendar buckets"},
      {"sort", sort_converts, "ignores the conversion of a sort key", "the key is converted first"},
      {"eval rename", reuses_a_name, "adds a second column when the name is taken", "it replaces the first"},
      {"", [](const Part& part) { return part.node.calls("percentile"); },
       "gives an exact, interpolated percentile, as a double", "it has the field's type, and may be approximate"},
      {"", [](const Part& part) { return part.node.is(Syntax::interval) && part.node.text.starts_with("microsecond"); },
       "reads an interval of microseconds as milliseconds", "they are microseconds"},
      {"", [](const Part& part) { return builds_json(part, "json_object"); }, "gives a struct from json_object",
       "it is JSON text; read it with json_extract"},
      {"", [](const Part& part) { return builds_json(part, "json_array"); }, "gives an array from json_array",
       "it is JSON text; for an array, write array(...)"},
  };
  return rules;
}

}  // namespace ppl2sql::analyze::legacy
