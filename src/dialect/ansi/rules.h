#pragma once

#include "dialect/common/rules.h"

namespace ppl2sql::dialect::ansi_rules {

/// 0001-01-01, in days since 1970.
inline constexpr std::int64_t first_standard_day = -719'162;

Rules core();
Rules time();
Rules math();
Rules text();
Rules collection();
Rules json();

}  // namespace ppl2sql::dialect::ansi_rules
