#pragma once

#include <optional>
#include <span>

#include "plan/primitives/time_format.h"

namespace ppl2sql::dialect {

/// (timestamp, literal pattern): the engine's own formatting function.
inline constexpr Primitive engine_format{"time formatting", Kind::string, trait::total};

/// A field that the engine's formatter writes with just the right meaning.
struct FieldPattern {
  TimeField field;
  std::string_view pattern;
};

/// Literal text as part of the engine's pattern; nothing if it cannot stand there.
using QuoteText = std::optional<std::string> (*)(const std::string& text);

/// That, where a field starts with `%`.
std::optional<std::string> double_percent_signs(const std::string& text);

/// A `format_time` as one `engine_format` for each run of pieces that the engine knows.
Expr format_in_runs(const Expr& call, std::span<const FieldPattern> patterns, QuoteText quote);

}  // namespace ppl2sql::dialect
