#include "dialect/spark/rules.h"

namespace ppl2sql::dialect::spark_rules {

Rules regex() { return {}; }

}  // namespace ppl2sql::dialect::spark_rules
