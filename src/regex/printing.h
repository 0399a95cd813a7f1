#pragma once

#include "regex/flavour.h"

// The two printers of patterns, and what they share.
namespace ppl2sql::regex {

Printed print_without_lookaround(const Pattern& pattern, const Flavour& flavour, const Use& use);
Printed print_with_lookaround(const Pattern& pattern, const Flavour& flavour, const Use& use);

/// One character of the set, as one atom.
std::string set_text(const CharSet& set, const Flavour& flavour);
std::string quantifier(std::int64_t least, std::int64_t most, bool lazy = false);

/// Refuses a loop whose rounds engines may divide differently.
void check_rounds(const Pattern& pattern, const Node& loop, const Flavour& flavour);
/// As `refuse`, quoting the piece of the pattern if it is short.
[[noreturn]] void refuse_piece(const Flavour& flavour, std::string_view piece, std::string_view what,
                               std::string hint = {});

}  // namespace ppl2sql::regex
