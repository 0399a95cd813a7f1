#include "dialect/spark/rules.h"

namespace ppl2sql::dialect::spark_rules {

Rules text() { return {}; }

}  // namespace ppl2sql::dialect::spark_rules
