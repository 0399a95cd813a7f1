#pragma once

#include "dialect/common/rules.h"

namespace ppl2sql::dialect::spark_rules {

Rules core();
Rules time();
Rules math();
Rules text();
Rules regex();
Rules time_format();
Rules collection();
Rules json();
Rules search();

}  // namespace ppl2sql::dialect::spark_rules
