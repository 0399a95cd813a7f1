#pragma once

#include "analyze/relation.h"
#include "regex/pattern.h"

// What the commands and functions that take a regex share.
namespace ppl2sql::analyze {

/// The regex in a string literal. Errors point at the literal.
regex::Pattern read_pattern(const ast::Expr& literal);
/// A constant replacement in Java's syntax: in PPL `\1` is a group too.
std::string with_dollar_groups(std::string text);
/// The same, checked against the pattern, and with groups by number.
std::string read_replacement(const std::string& text, const regex::Pattern& pattern);

/// The text that a command works on. Any other type is an error.
Expr subject(const Expr& value, Span span);
Expr subject(const ast::Expr& syntax, const Relation& rows);

}  // namespace ppl2sql::analyze
