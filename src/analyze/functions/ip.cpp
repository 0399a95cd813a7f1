#include "analyze/functions/function.h"

namespace ppl2sql::analyze {

FunctionFamily ip_functions() { return {"IP addresses", {}}; }

}  // namespace ppl2sql::analyze
