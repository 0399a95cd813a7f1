#pragma once

#include "analyze/json_path.h"

// Changes to JSON text. Each gives JSON without blanks whose keys are in their old order, or null if the text is not
// valid. A path that leads nowhere changes nothing.
namespace ppl2sql::analyze {

/// The path has at least one step.
Expr delete_json(const Expr& text, const JsonPath& path);

/// Puts JSON at the path. A last step that is a new key, or an index past the end, adds it. Null if the JSON is.
Expr set_json(const Expr& text, const JsonPath& path, const Expr& json);

/// Adds an array of JSON texts to the end of the array at the path. Null unless the condition holds.
Expr extend_json(const Expr& text, const JsonPath& path, const Expr& items, const Expr& condition);

}  // namespace ppl2sql::analyze
