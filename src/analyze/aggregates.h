#pragma once

#include "analyze/relation.h"

namespace ppl2sql::analyze {

struct Measure {
  std::string name;
  /// An expression of aggregates.
  Expr value;
  /// The values of the fields that its argument mentions.
  Exprs mentions;
  /// Whether no rows give 0 rather than null.
  bool is_count = false;
};

bool is_aggregate(std::string_view function);

/// The alias, or else the call as it was written.
std::string measure_name(const ast::Item& item, const Context& context);

/// Reads an aggregate call such as `avg(x) as a`. One that needs the order may add to the relation.
Measure analyze_measure(const ast::Item& item, Relation& input);

}  // namespace ppl2sql::analyze
