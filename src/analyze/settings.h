#pragma once

#include <optional>
#include <string>

#include "syntax/ast.h"

namespace ppl2sql::analyze {

/// A command's `name=value` options.
class Settings {
 public:
  enum class Repeats : std::uint8_t { are_errors, first_wins, last_wins };

  /// `known` lists the command's options, in lower case with blanks between. Any other is an error.
  Settings(const ast::Command& command, std::string_view known, Repeats repeats = Repeats::are_errors);

  /// Null if it was not given.
  [[nodiscard]] const ast::Expr* find(std::string_view name) const;
  [[nodiscard]] const ast::Expr& required(std::string_view name) const;

  [[nodiscard]] bool boolean(std::string_view name, bool fallback) const;
  [[nodiscard]] std::int64_t integer(std::string_view name, std::int64_t fallback, std::int64_t least = INT32_MIN,
                                     std::int64_t most = INT32_MAX) const;
  /// With or without quotes.
  [[nodiscard]] std::string text(std::string_view name, std::string_view fallback = {}) const;
  /// One of the blank-separated `choices`, in lower case. The first is the default.
  [[nodiscard]] std::string choice(std::string_view name, std::string_view choices) const;

 private:
  const ast::Command& command_;
  Repeats repeats_;
};

}  // namespace ppl2sql::analyze
