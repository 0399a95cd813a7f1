#include "analyze/functions/function.h"

namespace ppl2sql::analyze {

FunctionFamily string_functions() { return {"Strings", {}}; }

}  // namespace ppl2sql::analyze
