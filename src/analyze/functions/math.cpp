#include "analyze/functions/function.h"

namespace ppl2sql::analyze {

FunctionFamily math_functions() { return {"Mathematics", {}}; }

}  // namespace ppl2sql::analyze
