#pragma once

#include <span>

#include "analyze/relation.h"

namespace ppl2sql::analyze {

/// A PPL command: a function that adds operators to the rows so far.
struct Command {
  /// Where it may stand.
  enum class Place : std::uint8_t { after_rows, first, anywhere };

  /// Its name and any others, with blanks between.
  std::string_view names;
  void (*analyze)(const ast::Command& command, Relation& rows);
  /// What the CTE that it ends is named after.
  std::string_view label;
  Place place = Place::after_rows;
};
using Commands = std::vector<Command>;

/// Every command. Each family has a file of its own, and a line in families.cpp.
const Commands& all_commands();

/// Runs commands over rows that have been read already.
void analyze_commands(std::span<const ast::Command> commands, Relation& rows);
/// Runs a query or a subsearch, which names its own source or else reads the caller's default.
Relation analyze_search(const ast::Pipeline& pipeline, Context& context);
/// Whether the pipeline's first command makes rows of its own.
bool has_source(const ast::Pipeline& pipeline);

}  // namespace ppl2sql::analyze
