#pragma once

#include <fmt/base.h>

#include <string>

namespace ppl2sql {

std::string vformat(fmt::string_view pattern, fmt::format_args arguments);

/// `fmt::format`, without the weight of its header in every file.
template <typename... Arguments>
std::string formatted(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  return ppl2sql::vformat(pattern.get(), fmt::make_format_args(arguments...));
}

}  // namespace ppl2sql
