#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Time zones as users name them. Their rules are the engine's.
namespace ppl2sql {

/// IANA names, such as `Europe/Paris`. Engines raise on a name that they lack, so only these may reach them.
const std::vector<std::string>& zone_names();
bool is_zone_name(std::string_view text);

/// Seconds east of UTC, from `Z`, `UTC`, `GMT`, or an offset that may follow one of the last two: `+8`, `-0330`,
/// `GMT+05:30`.
std::optional<std::int64_t> parse_zone_offset(std::string_view text);

}  // namespace ppl2sql
