#pragma once

#include "analyze/legacy.h"

namespace ppl2sql::analyze::legacy {

/// An expression anywhere in a command, as it was written.
struct Part {
  const ast::Expr& node;
  /// Null if it is the whole item.
  const ast::Expr* parent;
  const ast::Item& item;
  const Step& step;
};

/// One difference between the two languages.
template <typename Subject>
struct Rule {
  /// The commands or the functions that it is about, with blanks between. Empty means all.
  std::string_view names;
  /// False where the two are known to agree. Null if they never do.
  bool (*differs)(const Subject&);
  /// These complete "legacy Spark ..." and "here ...".
  std::string_view there;
  std::string_view here;
};

/// These two go by the name of the command.
const std::vector<Rule<Step>>& command_rules();
const std::vector<Rule<Part>>& part_rules();
const std::vector<Rule<Call>>& call_rules();

/// The value of a column that is declared or has been read, or null. Unlike `Scope::try_resolve`, it reads nothing new.
const Expr* known_column(const Scope& scope, std::string_view name);

/// Whether no later command of the pipeline picks the columns anew.
bool layout_shows(const Step& step);

}  // namespace ppl2sql::analyze::legacy
