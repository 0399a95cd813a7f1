#pragma once

#include "dialect/common/rules.h"

namespace ppl2sql::dialect::trino_rules {

Rules core();
Rules time();
Rules text();
Rules collection();
Rules json();

}  // namespace ppl2sql::dialect::trino_rules
