#pragma once

#include <cstdint>

#include "request.h"

namespace ppl2sql::cli {

enum class Format : std::uint8_t { sql, json };

/// Prints the translation, or why there is none. Returns the exit status.
int translate_command(const Request& request, Format format);

}  // namespace ppl2sql::cli
