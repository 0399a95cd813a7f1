#include "dialect/spark/rules.h"

namespace ppl2sql::dialect::spark_rules {

Rules time_format() { return {}; }

}  // namespace ppl2sql::dialect::spark_rules
