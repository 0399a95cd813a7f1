#pragma once

#include "dialect/common/rules.h"

namespace ppl2sql::dialect::ansi_rules {

Rules core();
Rules time();
Rules math();
Rules text();
Rules collection();
Rules json();

}  // namespace ppl2sql::dialect::ansi_rules
