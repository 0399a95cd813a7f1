#include "dialect/common/rules.h"

namespace ppl2sql::dialect::common {

Rules collection_rules() { return {}; }

}  // namespace ppl2sql::dialect::common
