#include "dialect/ansi/rules.h"

namespace ppl2sql::dialect::ansi_rules {

Rules math() { return {}; }

}  // namespace ppl2sql::dialect::ansi_rules
