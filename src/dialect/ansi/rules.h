#pragma once

#include "dialect/common/rules.h"

namespace ppl2sql::dialect::ansi_rules {

Rules core();
Rules time();

}  // namespace ppl2sql::dialect::ansi_rules
