#define FMT_HEADER_ONLY
#include "core/format.h"

#include <fmt/format.h>

namespace ppl2sql {

std::string vformat(fmt::string_view pattern, fmt::format_args arguments) { return fmt::vformat(pattern, arguments); }

}  // namespace ppl2sql
