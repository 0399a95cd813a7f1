#pragma once

#include <exception>
#include <string>
#include <utility>

#include "core/format.h"
#include "ppl2sql/diagnostic.h"

namespace ppl2sql {

/// Carries a refusal to the public API, which returns it as a value.
struct Error : std::exception {
  explicit Error(Diagnostic reason) : diagnostic(std::move(reason)) {}
  [[nodiscard]] const char* what() const noexcept override { return diagnostic.message.c_str(); }

  Diagnostic diagnostic;
};

[[noreturn]] void fail(Code code, Span span, std::string message, std::string hint = {});

/// Runs `work`. A refusal that names no place gets `span`, so that code far from the text needs to carry none.
template <typename Work>
auto located(Span span, Work&& work) {
  try {
    return std::forward<Work>(work)();
  } catch (Error& error) {
    if (error.diagnostic.span.end == 0) error.diagnostic.span = span;
    throw;
  }
}

}  // namespace ppl2sql
