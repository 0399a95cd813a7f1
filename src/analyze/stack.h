#pragma once

#include "analyze/relation.h"

namespace ppl2sql::analyze {

/// What becomes of a name whose types have nothing in common.
enum class OnClash : std::uint8_t {
  refuse,
  to_text,
  /// Refused only if the query uses or returns it.
  defer,
};

/// UNION ALL by name: the first relation's columns, then each new one, null where a relation lacks it. The rows are
/// in the order of the relations, and within each in its own.
Relation stack(std::vector<Relation> parts, OnClash on_clash);

}  // namespace ppl2sql::analyze
