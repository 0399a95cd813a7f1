#include "dialect/common/rules.h"

namespace ppl2sql::dialect::common {

Rules time_format_rules() { return {}; }

}  // namespace ppl2sql::dialect::common
