#include <algorithm>

#include "analyze/legacy_rules.h"
#include "core/strings.h"

namespace ppl2sql::analyze::legacy {
namespace {

bool had(const Step& step, std::string_view name) { return known_column(step.before, name) != nullptr; }

bool unions_late(const Step& step) {
  return step.command.clause("source").size() > 1 && !std::ranges::all_of(step.later, [](const ast::Command& command) {
           return is_one_of(command.name, "where eval fields table rename fillnull parse grok expand flatten lookup");
         });
}

bool span_moves(const Step& step) {
  const auto keys = step.command.clause("by");
  return keys.size() > 1 && layout_shows(step) &&
         std::ranges::any_of(keys, [](const ast::Item* key) { return key->value.calls("span"); });
}

bool skips_rows(const Step& step) {
  return std::ranges::any_of(step.command.clause("from"),
                             [](const ast::Item* item) { return item->value.text != "0"; });
}

bool captures_old_name(const Step& step) {
  const auto& pattern = step.command.items.back().value.text;
  const bool is_grok = step.command.name == "grok";
  const auto pieces = split(pattern, is_grok ? ':' : '<');
  return std::ranges::any_of(std::span(pieces).subspan(std::min<std::size_t>(1, pieces.size())),
                             [&](auto piece) { return had(step, piece.substr(0, piece.find(is_grok ? '}' : '>'))); });
}

bool joins_on_shared_names(const Step& step) {
  return step.command.items.size() == 1 && step.command.keywords.empty() && step.command.options.empty();
}

bool sides_may_clash(const Step& step) {
  if (step.command.has("semi") || step.command.has("anti") || !layout_shows(step)) return false;
  return !step.after.open().empty() || std::ranges::any_of(step.after.fields(), [&](const Field& field) {
    return field.join_prefix != 0 && !had(step, field.name);
  });
}

// Only a last `stats` or `fields` shows which columns the subsearch has.
bool appended_may_clash(const Step& step) {
  const auto& commands = step.command.items.back().value.pipeline->commands;
  if (commands.empty() || !is_one_of(commands.back().name, "stats fields table")) return true;
  return std::ranges::any_of(commands.back().items, [&](const ast::Item& item) {
    const auto& name = item.alias ? *item.alias : item.value;
    return item.sign == '-' || had(step, name.is(ast::Expr::Kind::name) ? name.text : step.context.text_of(name.span));
  });
}

}  // namespace

const std::vector<Rule<Step>>& command_rules() {
  static const std::vector<Rule<Step>> rules = {
      {"search", unions_late, "runs the later commands on each table apart, and then unions the results",
       "the tables are unioned first"},
      {"top rare", nullptr, "puts count_FIELD first, limits the whole result, and has no default limit",
       "the columns are the groups, the fields and count; the limit is for each group, and is 10 by default"},
      {"stats", span_moves, "puts the span after the other keys", "it comes before them"},
      {"head", skips_rows, "ignores 'from'", "it skips that many rows"},
      {"dedup", nullptr, "keeps arbitrary rows, even after a sort", "the first rows in the current order stay"},
      {"rename fillnull", layout_shows, "moves the columns that this touches to the end", "they stay in place"},
      {"parse", nullptr, "matches anywhere in the text, and puts the new columns first",
       "the pattern must match the whole text, so put .*? before it and .* after it; new columns come last"},
      {"parse grok", captures_old_name, "adds a second column for a group whose name is taken",
       "it replaces the first"},
      {"patterns", nullptr, "deletes what the pattern matches", "<*> takes its place"},
      {"expand", nullptr, "keeps the array and adds 'col', or with 'as' drops the array",
       "the element replaces the array"},
      {"flatten", nullptr, "drops the field, keeps its members' order, and makes a row for each element of an array",
       "the field stays, its members are sorted by name, and no rows are added"},
      {"join", joins_on_shared_names, "pairs all rows in a join with no condition", "it joins on every shared name"},
      {"join", sides_may_clash, "gives two columns of one name if both sides have it",
       "the right one is qualified by its side"},
      {"appendcol", appended_may_clash, "keeps both columns of a shared name, or with override only the subsearch's",
       "there is one column, and with override an unmatched row keeps its main value"},
      {"trendline", nullptr, "keeps the rows in which the field is null", "they are dropped"},
      {"describe", nullptr, "gives col_name, data_type and comment", "the result is JDBC-style column metadata"},
  };
  return rules;
}

}  // namespace ppl2sql::analyze::legacy
