#pragma once

#include "analyze/relation.h"

namespace ppl2sql::analyze {

/// A key of a `by` clause.
struct GroupKey {
  std::string name;
  Expr value;
  /// What is null where the key is, and is cheaper to test.
  Expr source;
  bool is_span = false;
  bool is_time_span = false;
};

/// The fields and the `span()` of a command's `by` clause, as written.
std::vector<GroupKey> analyze_keys(const ast::Command& command, const Relation& input);

/// The start of a value's bucket, for a span such as `10` or `5m`. It has the value's type.
Expr bucket(const Expr& value, const ast::Expr& span, const Context& context);

}  // namespace ppl2sql::analyze
