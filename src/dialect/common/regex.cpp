#include "dialect/common/rules.h"

namespace ppl2sql::dialect::common {

Rules regex_rules() { return {}; }

}  // namespace ppl2sql::dialect::common
