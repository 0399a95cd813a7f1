#pragma once

#include <optional>

#include "analyze/context.h"

// PPL's rules of conversion, as in docs/types.md. Errors name no place; callers add theirs with `located`.
namespace ppl2sql::analyze {

/// Whether nothing is known of the type, so that it may be taken for any.
inline bool is_untyped(const Type& type) { return type.is(Kind::unknown) || type.is(Kind::null); }

/// The type's name with its article, for messages.
std::string a_or_an(const Type& type);

/// What `cast` does. Text that does not fit gives null, but a constant that is no date, time or address is an error.
Expr convert(const Expr& value, const Type& type, const Context& context);
/// The same, to a string.
Expr to_text(const Expr& value);
/// The same, but with booleans in lower case.
Expr to_plain_text(const Expr& value);

/// A number as it is, and text as a double.
Expr to_number(const Expr& value);

/// The type that both widen to without loss: numbers, a date and a timestamp, and arrays and objects of those.
std::optional<Type> common_type(const Type& left, const Type& right);
std::optional<Type> common_type(const Exprs& values);
/// The same, but an error that names two of the values if they have none.
Type common_type(const Exprs& values, std::string_view purpose);
/// To a type that `common_type` gave. Objects are rebuilt by member name.
Expr widen(const Expr& value, const Type& type);
/// Each in their common type or, if they have none, as plain text.
Exprs widened_or_text(Exprs values);

/// Refuses an operation whose SQL depends on an undeclared type.
[[noreturn]] void fail_untyped(const Expr& value, std::string_view operation, const Context& context);

}  // namespace ppl2sql::analyze
