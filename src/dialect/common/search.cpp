#include "dialect/common/rules.h"

namespace ppl2sql::dialect::common {

Rules search_rules() { return {}; }

}  // namespace ppl2sql::dialect::common
