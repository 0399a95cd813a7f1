#include "dialect/ansi/rules.h"

namespace ppl2sql::dialect::ansi_rules {

Rules regex() { return {}; }

}  // namespace ppl2sql::dialect::ansi_rules
