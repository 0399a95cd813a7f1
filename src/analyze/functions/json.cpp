#include "analyze/functions/function.h"

namespace ppl2sql::analyze {

FunctionFamily json_functions() { return {"JSON", {}}; }

}  // namespace ppl2sql::analyze
