#include <utility>

#include "analyze/commands/command.h"
#include "analyze/settings.h"
#include "analyze/stack.h"
#include "core/error.h"

namespace ppl2sql::analyze {
namespace {

// All the rows so far, then all those of the subsearch. One with no source adds nothing.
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
  if (!has_source(pipeline)) return;

  const auto enclosing = context.default_range;
  if (extends_range) context.default_range = rows.time_range;
  auto more = analyze_search(pipeline, context);
  context.default_range = enclosing;
  if (most_rows > 0) more.limit(most_rows);
  rows = stack({std::move(rows), std::move(more)}, OnClash::refuse);
}

}  // namespace

Commands append_commands() {
  return {
      {"append", append, "appended"},
  };
}

}  // namespace ppl2sql::analyze
