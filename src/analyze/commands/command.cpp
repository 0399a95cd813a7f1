#include "analyze/commands/command.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "analyze/legacy.h"
#include "core/error.h"
#include "core/strings.h"
#include "syntax/command_names.h"

namespace ppl2sql::analyze {
namespace {

const Command& find_command(const ast::Command& command) {
  static const auto by_name = [] {
    std::unordered_map<std::string_view, const Command*> table;
    for (const auto& each : all_commands()) {
      for (const auto name : split(each.names, ' ')) table.emplace(name, &each);
    }
    return table;
  }();
  const auto found = by_name.find(command.name);
  if (found != by_name.end()) return *found->second;
  const auto* reason = is_one_of(command.name, "ml ad kmeans")
                           ? "it runs a model inside OpenSearch, and SQL has no counterpart"
                       : command.name == "correlate" ? "write it as a join"
                                                     : "it has no translation";
  fail(Code::unsupported, command.name_span, formatted("the command '{}' is not supported", command.name), reason);
}

[[noreturn]] void fail_no_source(const ast::Pipeline& pipeline) {
  if (pipeline.commands.empty()) fail(Code::syntax, pipeline.span, "the query is empty", "start it with source=TABLE");
  // Any words are a search, so a misspelt first command shows up here.
  const auto& first = pipeline.commands.front();
  if (first.name == "search" && first.items.front().value.is(ast::Expr::Kind::word)) {
    const auto& word = first.items.front().value;
    if (auto error = syntax::unknown_command(word.text, word.span); !error.hint.empty()) throw Error(std::move(error));
  }
  fail(Code::syntax, first.name_span, "no table is named", "start with source=TABLE, or give a default with --source");
}

std::shared_ptr<const ast::Command> bare_source(ast::Command first) {
  if (first.name == "search") std::erase_if(first.items, [](const ast::Item& item) { return item.clause != "source"; });
  return std::make_shared<const ast::Command>(std::move(first));
}

}  // namespace

bool has_source(const ast::Pipeline& pipeline) {
  if (pipeline.commands.empty()) return false;
  const auto& first = pipeline.commands.front();
  return first.name == "search" ? !first.clause("source").empty()
                                : find_command(first).place != Command::Place::after_rows;
}

void analyze_commands(std::span<const ast::Command> commands, Relation& rows) {
  auto& context = rows.context();
  for (const auto& command : commands) {
    const auto& found = find_command(command);
    if (found.place == Command::Place::first && rows.started()) {
      fail(Code::syntax, command.name_span, formatted("{} must be the first command", command.name));
    }
    context.span = command.span;
    context.label = found.label;
    const auto source = rows.source;
    const auto before = context.options.legacy_spark ? std::optional(rows.scope) : std::nullopt;
    located(command.span, [&] { found.analyze(command, rows); });
    rows.scope.sweep();
    if (before)
      legacy::check_command({command, {&command + 1, commands.data() + commands.size()}, *before, rows.scope, context});
    if (!rows.source) rows.source = source ? source : bare_source(command);
  }
}

Relation analyze_search(const ast::Pipeline& pipeline, Context& context) {
  const auto [span, label] = std::pair(context.span, context.label);
  Relation rows(context);
  std::span<const ast::Command> commands = pipeline.commands;
  if (!has_source(pipeline)) {
    if (context.options.source.empty()) fail_no_source(pipeline);
    const bool searches = !commands.empty() && commands.front().name == "search";
    auto search = searches ? commands.front() : ast::Command{.name = "search"};
    search.items.push_back({.value = ast::dotted_name(context.options.source), .clause = "source"});
    analyze_commands({&search, 1}, rows);
    commands = commands.subspan(searches ? 1 : 0);
  }
  analyze_commands(commands, rows);
  // The command that holds a subsearch goes on after it.
  if (!label.empty()) std::tie(context.span, context.label) = std::pair(span, label);
  return rows;
}

}  // namespace ppl2sql::analyze
