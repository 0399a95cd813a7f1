#pragma once

#include <optional>
#include <string_view>

#include "analyze/context.h"

namespace ppl2sql::analyze {

/// Whether the words of a search value must stand together.
inline bool is_phrase(std::string_view value) { return value.find(' ') != std::string_view::npos; }

/// Whether a field matches a search value, by the rules of the field's type. `comparison` is `prim::equal` or one of
/// the four orderings. A value that the type cannot read matches nothing. Null stands for false.
Expr match_term(const Expr& field, const Primitive& comparison, std::string_view value, const Context& context);

/// The same for a number, a boolean, an address or a time, in which no character is special. The constant false means
/// that the type cannot read the text. `offset`, in microseconds east of UTC, is for a timestamp written with no zone.
Expr match_value(const Expr& field, const Primitive& comparison, const std::string& text, const Context& context,
                 std::optional<std::int64_t> offset = {});

}  // namespace ppl2sql::analyze
