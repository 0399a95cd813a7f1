#pragma once

#include <span>

#include "analyze/functions/function.h"

// Warnings for `Options::legacy_spark`, as in docs/guides/migration.md. The rules only look: none may change the plan.
namespace ppl2sql::analyze::legacy {

/// A command that has been analyzed.
struct Step {
  const ast::Command& command;
  /// The rest of its pipeline.
  std::span<const ast::Command> later;
  const Scope& before;
  const Scope& after;
  Context& context;
};

void check_command(const Step& step);
void check_call(const Call& call);

/// Puts the warnings in the order of the text, each once, though `foreach` and `appendcol` read some text again.
void tidy(std::vector<Diagnostic>& warnings);

}  // namespace ppl2sql::analyze::legacy
