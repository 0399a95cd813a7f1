#include <algorithm>
#include <tuple>
#include <utility>

#include "analyze/commands/command.h"
#include "analyze/commands/join_syntax.h"
#include "analyze/convert.h"
#include "analyze/settings.h"
#include "analyze/stack.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

ast::Command search_of(std::span<const ast::Item> tables) {
  const auto span = tables.front().value.span;
  ast::Command search{.name = "search", .name_span = span, .span = span, .items = {tables.begin(), tables.end()}};
  for (auto& item : search.items) item.clause = "source";
  return search;
}

// A pipeline with no source has no rows until a right or full join yields its right side.
std::optional<ast::Pipeline> from_right_side(const ast::Pipeline& pipeline, const Context& context) {
  for (auto command = pipeline.commands.begin(); command != pipeline.commands.end(); ++command) {
    if (command->name != "join") continue;
    const JoinSyntax join(*command, context);
    if (!is_one_of(join.kind, "right full")) continue;
    ast::Pipeline rest{{command, pipeline.commands.end()}, pipeline.span};
    rest.commands.front() = search_of(join.right);
    rest.commands.front().items.back().alias = name_of(join.right_alias, command->name_span);
    return rest;
  }
  return std::nullopt;
}

// All the rows so far, then all those of the subsearch.
void append(const ast::Command& command, Relation& rows) {
  for (const auto& option : command.options) {
    if (option.name != "timeout" && option.name != "maxtime") continue;
    fail(Code::unsupported, option.span, formatted("{} cannot be said in SQL", option.name),
         "a statement's time limit is a setting of the engine");
  }
  const Settings settings(command, "maxout extendtimerange");
  const auto most_rows = settings.integer("maxout", 0, 0);
  const bool extends_range = settings.boolean("extendtimerange", false) && !rows.time_range.empty();
  const auto& pipeline = *command.items.front().value.pipeline;
  auto& context = rows.context();
  const auto right_side = has_source(pipeline) ? std::nullopt : from_right_side(pipeline, context);
  if (!has_source(pipeline) && !right_side) return;

  const auto enclosing = context.default_range;
  if (extends_range) context.default_range = rows.time_range;
  auto more = analyze_search(right_side ? *right_side : pipeline, context);
  context.default_range = enclosing;
  if (most_rows > 0) more.limit(most_rows);
  rows = stack({std::move(rows), std::move(more)}, OnClash::refuse);
}

const std::vector<ast::Command>& bracketed_commands(const ast::Command& command) {
  const auto& brackets = command.items.front().value;
  const auto& commands = brackets.pipeline->commands;
  if (commands.empty())
    fail(Code::syntax, brackets.span, formatted("{} needs a command in its brackets", command.name));
  return commands;
}

// All the rows so far, then what the commands make of them.
void appendpipe(const ast::Command& command, Relation& rows) {
  const Settings no_options(command, "");
  auto& context = rows.context();
  const auto label = context.label;
  auto piped = rows;
  analyze_commands(bracketed_commands(command), piped);
  std::tie(context.span, context.label) = std::pair(command.span, label);
  rows = stack({std::move(rows), std::move(piped)}, OnClash::refuse);
}

Expr number_rows(Relation& rows) { return rows.single_row ? rows.pin("position", 1, true) : rows.row_number(); }

// Runs the commands on the bare source, and puts the nth row of the result beside the nth so far.
void appendcol(const ast::Command& command, Relation& rows) {
  const bool overrides = Settings(command, "override").boolean("override", false);
  ast::Pipeline pipeline{bracketed_commands(command), command.span};
  pipeline.commands.insert(pipeline.commands.begin(), *rows.source);
  auto beside = analyze_search(pipeline, rows.context());
  (void)rows.scope.visible(command.name);

  const auto left = number_rows(rows).with_nullable(true);
  const auto right = number_rows(beside).with_nullable(true);
  const bool single_row = rows.single_row && beside.single_row;
  rows.join(beside, plan::JoinKind::full, left == right);
  rows.single_row = single_row;
  rows.order = {.total = true};
  if (!single_row)
    rows.order.keys = {prim::ascending(rows.helper("position", coalesce({left, right}).with_nullable(false)))};

  for (const auto& field : beside.scope.visible(command.name)) {
    const auto* own = rows.scope.find(field.name);
    if (own == nullptr || own->hidden) {
      rows.scope.set(field.name, field.value);
    } else if (overrides) {
      const auto type = common_type({own->value, field.value}, formatted("the field '{}'", field.name));
      const auto value = if_else(none_null({left, right}), widen(field.value, type), widen(own->value, type));
      rows.scope.replace({field.name}, rows.compute(field.name, value));
    }
  }
}

// The parts, then each table or subsearch that the command lists. The last becomes the bare source.
Relation stack_listed(const ast::Command& command, std::vector<Relation> parts, Context& context, OnClash on_clash) {
  for (const auto& item : command.items) parts.push_back(analyze_search({{search_of({&item, 1})}}, context));
  if (parts.size() < 2) {
    fail(Code::invalid_argument, command.name_span, formatted("{} needs at least two inputs", command.name));
  }
  auto source = parts.back().source;
  auto stacked = stack(std::move(parts), on_clash);
  stacked.source = std::move(source);
  return stacked;
}

// The rows of all the subsearches, newest first if they have times.
void multisearch(const ast::Command& command, Relation& rows) {
  rows = stack_listed(command, {}, rows.context(), OnClash::refuse);
  const auto& fields = rows.scope.fields();
  const auto named = std::ranges::find_if(
      fields, [](const Field& field) { return !field.hidden && equal_ignoring_case(field.name, "@timestamp"); });
  if (named == fields.end() && rows.scope.open().empty()) return;
  const auto time = sort_value(named != fields.end() ? named->value : rows.scope.time(command.name).value);
  if (!time.empty()) rows.sort({prim::descending_nulls_first(time)});
}

// Any rows so far, then those of each dataset. Unrelated types become text.
void union_all(const ast::Command& command, Relation& rows) {
  const auto most_rows = Settings(command, "maxout").integer("maxout", 0, 0);
  rows = stack_listed(command, rows.started() ? std::vector{rows} : std::vector<Relation>(), rows.context(),
                      OnClash::to_text);
  if (most_rows > 0) rows.limit(most_rows);
}

}  // namespace

Commands append_commands() {
  return {
      {"append", append, "appended"},
      {"appendpipe", appendpipe, "appended"},
      {"appendcol", appendcol, "paired"},
      {"multisearch", multisearch, "combined", Command::Place::first},
      {"union", union_all, "combined", Command::Place::anywhere},
  };
}

}  // namespace ppl2sql::analyze
