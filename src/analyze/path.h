#pragma once

#include <optional>
#include <string_view>

#include "plan/expr.h"

// Dotted paths into structs, maps and arrays of them. A member's name or a key may itself hold dots.
namespace ppl2sql::analyze {

struct PathValue {
  /// Through arrays, the first element's.
  Expr first;
  /// Through arrays, an array of every element's. Otherwise empty.
  Expr all;
};

/// Null for a member that an object lacks; nothing if the value is no object.
std::optional<PathValue> follow_path(const Expr& value, std::string_view path);

/// The struct member that a path starts with, or null.
const Member* first_step(const Type& type, std::string_view path);

/// The object with the value at the path replaced or, given an empty Expr, removed. Empty if that cannot be done.
Expr edit_path(const Expr& object, std::string_view path, const Expr& value);

}  // namespace ppl2sql::analyze
