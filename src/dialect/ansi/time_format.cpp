#include "dialect/ansi/rules.h"

namespace ppl2sql::dialect::ansi_rules {

Rules time_format() { return {}; }

}  // namespace ppl2sql::dialect::ansi_rules
