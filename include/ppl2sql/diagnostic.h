#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ppl2sql/export.h"

namespace ppl2sql {

/// The bytes from `begin` up to `end` of the text that was given. `{0, 0}` is no place in particular.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
};

enum class Code : std::uint8_t {
  syntax,
  unknown_command,
  unknown_function,
  unknown_option,
  unknown_table,
  unknown_field,
  ambiguous_field,
  type_mismatch,
  invalid_argument,
  needs_schema,  ///< The SQL depends on something that an open table does not declare.
  unsupported,   ///< Valid PPL that cannot be said correctly in this dialect, or in any.
  limit,
  catalog,       ///< A catalog or a schema file failed, or contradicts itself.
  internal,      ///< A fault of this library.
  no_order,      ///< A warning: a command needs an order that the table does not declare.
  legacy_spark,  ///< A warning, on request: legacy PPL-on-Spark gives this text another meaning.
};

struct Diagnostic {
  Code code = Code::internal;
  std::string message;
  Span span;
  /// What to try instead. May be empty.
  std::string hint;
};

/// The enumerator's own spelling, such as `unknown_field`.
PPL2SQL_API std::string_view name(Code code);

/// Both count from 1; columns count characters.
struct Position {
  std::size_t line = 1;
  std::size_t column = 1;
};
PPL2SQL_API Position locate(std::string_view text, std::size_t offset);

/// The message, the line of `text` with a caret under the span, and the hint. `origin` names the text, as a file
/// name does.
PPL2SQL_API std::string render(const Diagnostic& diagnostic, std::string_view text, std::string_view origin = "query");

/// A value, or the errors that stood in its way.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}            // NOLINT(google-explicit-constructor)
  Result(Diagnostic error) : errors_{std::move(error)} {}  // NOLINT(google-explicit-constructor)

  explicit operator bool() const { return value_.has_value(); }
  const T& operator*() const { return value_.value(); }
  T& operator*() { return value_.value(); }
  const T* operator->() const { return &value_.value(); }
  [[nodiscard]] const std::vector<Diagnostic>& errors() const { return errors_; }

 private:
  std::optional<T> value_;
  std::vector<Diagnostic> errors_;
};

}  // namespace ppl2sql
