#include "analyze/commands/join_syntax.h"

#include <algorithm>

#include "analyze/settings.h"
#include "core/error.h"
#include "core/strings.h"

namespace ppl2sql::analyze {
namespace {

using Syntax = ast::Expr::Kind;

std::string canonical(const std::string& kind) { return kind == "outer" ? "left" : kind == "cross" ? "inner" : kind; }

// The kind that the words before `join` name, or empty.
std::string written_kind(const ast::Command& command) {
  std::vector<std::string> words;
  for (const auto& word : command.keywords) {
    if (word.span.begin < command.name_span.begin) words.push_back(word.text);
  }
  if (words.empty()) return {};
  if (words.size() == 2 && words[1] == "outer" && is_one_of(words[0], "left right full")) return words[0];
  if (words.size() == 2 && words[0] == "left" && is_one_of(words[1], "semi anti")) return words[1];
  if (words.size() == 1 && is_one_of(words[0], "inner left outer right full cross semi anti")) return words[0];
  fail(Code::syntax, command.keywords.front().span, formatted("there is no '{}' join", join(words, " ")),
       "the kinds are inner, left, right, full, cross, semi and anti");
}

std::string first_table(const ast::Expr& source, const Context& context) {
  if (source.is(Syntax::name)) return source.text;
  if (source.is(Syntax::subsearch) && !source.pipeline->commands.empty()) {
    const auto& first = source.pipeline->commands.front();
    const auto sources = is_one_of(first.name, "multisearch union") ? first.clause() : first.clause("source");
    if (!sources.empty()) return first_table(sources.front()->value, context);
  }
  return context.options.source.empty() ? "right" : context.options.source;
}

}  // namespace

JoinSyntax::JoinSyntax(const ast::Command& command, const Context& context) {
  ast::Command options{.name = command.name, .name_span = command.name_span, .options = command.options};
  std::erase_if(options.options, [](const ast::Option& option) {
    return option.name.starts_with("hint.left.") || option.name.starts_with("hint.right.");
  });
  const Settings settings(options, "type max overwrite left right");
  most_per_key = settings.integer("max", 0, 0);
  overwrite = settings.boolean("overwrite", true);
  const auto word = written_kind(command);
  const auto type = canonical(settings.choice("type", "inner left outer right full cross semi anti"));
  kind = word.empty() ? type : canonical(word);
  if (const auto* given = settings.find("type"); given != nullptr && type != kind)
    fail(Code::invalid_argument, given->span, formatted("this type contradicts '{} join'", word));

  // The right side is the last run of items with commas between.
  auto start = command.items.end() - 1;
  while (start->after_comma && start != command.items.begin()) --start;
  right.assign(start, command.items.end());
  for (auto item = command.items.begin(); item != start; ++item) criteria.push_back(&item->value);
  const bool has_condition = command.has("on") || command.has("where");

  left_alias = settings.text("left");
  right_alias = settings.text("right");
  const bool needs_condition = !word.empty() || !left_alias.empty() || !right_alias.empty();
  by_fields = !has_condition && !needs_condition;
  if (needs_condition && !has_condition) {
    if (!criteria.empty()) {
      fail(Code::syntax, criteria.front()->span, "a join with a kind, left= or right= needs a condition",
           "put 'on' here, or give the kind as type=");
    }
    // PPL-on-Spark pairs all rows here, whatever the kind.
    kind = "inner";
  }
  if (right_alias.empty())
    right_alias = right.back().alias ? right.back().alias->text : first_table(right.front().value, context);
}

plan::JoinKind JoinSyntax::plan_kind() const {
  using enum plan::JoinKind;
  return kind == "left" ? left : kind == "right" ? plan::JoinKind::right : kind == "full" ? full : inner;
}

}  // namespace ppl2sql::analyze
