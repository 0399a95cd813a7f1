#include "dialect/common/rules.h"

namespace ppl2sql::dialect::common {

Rules ip_rules() { return {}; }

}  // namespace ppl2sql::dialect::common
