#include "analyze/functions/function.h"

namespace ppl2sql::analyze {

FunctionFamily relevance_functions() { return {"Relevance", {}}; }

}  // namespace ppl2sql::analyze
