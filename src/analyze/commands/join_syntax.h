#pragma once

#include "analyze/context.h"

namespace ppl2sql::analyze {

/// A `join` command, taken apart and checked.
struct JoinSyntax {
  JoinSyntax(const ast::Command& command, const Context& context);

  /// Whether it only keeps or drops left rows.
  [[nodiscard]] bool filters() const { return kind == "semi" || kind == "anti"; }
  [[nodiscard]] plan::JoinKind plan_kind() const;

  /// `inner`, `left`, `right`, `full`, `semi` or `anti`.
  std::string kind;
  /// Whether it is the form that lists fields, and shows each shared name once.
  bool by_fields = false;
  /// The fields, or the conditions.
  std::vector<const ast::Expr*> criteria;
  std::vector<ast::Item> right;
  std::string left_alias;
  /// What the right side's columns are named after. Never empty.
  std::string right_alias;
  std::int64_t most_per_key = 0;
  bool overwrite = true;
};

}  // namespace ppl2sql::analyze
