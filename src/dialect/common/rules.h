#pragma once

#include "sql/target.h"

// What all dialects fall back on: spellings that every engine shares, and ways to build a primitive from simpler ones.
namespace ppl2sql::dialect {

using sql::Rules;

namespace common {

Rules core_rules();
Rules time_rules();
Rules math_rules();
Rules numeral_rules();
Rules text_rules();
Rules collection_rules();
Rules regex_rules();
Rules time_format_rules();
Rules ip_rules();
Rules json_rules();
Rules search_rules();

/// All of them, to come after a dialect's own.
Rules rules();

/// For an engine that raises on overflow, on underflow and on a failed cast, as the standard allows. `rules` leaves
/// these out.
Rules guarded_rules();
/// For an engine that maps each letter to one other, and by default trims every kind of space. Also left out.
Rules letterwise_text_rules();

}  // namespace common

/// A call with its argument at `index` of this kind.
template <Kind kind, std::size_t index = 0>
bool argument_is(const Expr& call) {
  return call[index].is(kind);
}

/// A call with exactly so many arguments.
template <std::size_t count>
bool has_arguments(const Expr& call) {
  return call.args().size() == count;
}

/// A call whose argument at `index` is a literal.
template <std::size_t index>
bool is_literal_at(const Expr& call) {
  return call[index].is_literal();
}

/// A LIKE whose pattern is known to hold no backslash.
inline bool needs_no_escape(const Expr& call) {
  return call[1].text() != nullptr && call[1].text()->find('\\') == std::string::npos;
}

}  // namespace ppl2sql::dialect
