#include "analyze/functions/function.h"

namespace ppl2sql::analyze {

FunctionFamily regex_functions() { return {"Regular expressions", {}}; }

}  // namespace ppl2sql::analyze
