#pragma once

#include <string_view>

#include "core/error.h"
#include "ppl2sql/ppl2sql.h"

namespace ppl2sql::fuzz {

/// What each target defines.
void test(std::string_view input);

/// Reports a finding, unless the claim holds.
void require(bool holds, std::string_view claim);

/// A refusal of `text` must be the input's fault, point into it, and be printable.
void check(const Diagnostic& diagnostic, std::string_view text);
void check(const Result<Translation>& result, std::string_view query);

/// Runs code below the public API, which refuses by throwing.
template <typename Work>
void may_refuse(const Work& work) {
  try {
    work();
  } catch (const Error& error) {
    check(error.diagnostic, {});
  }
}

}  // namespace ppl2sql::fuzz
