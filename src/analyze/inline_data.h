#pragma once

#include <string_view>
#include <vector>

#include "plan/expr.h"

// The tables that makeresults reads from a string. Errors name no place in the query; callers add theirs.
namespace ppl2sql::analyze {

struct InlineData {
  /// Names may repeat.
  std::vector<Member> columns;
  /// A literal for each column, of that column's type.
  std::vector<Exprs> rows;
};

/// A header of `name` or `name:type`, and then a row on each line.
InlineData read_csv(std::string_view text);
/// An array of objects. The types follow from the values.
InlineData read_json(std::string_view text);

}  // namespace ppl2sql::analyze
