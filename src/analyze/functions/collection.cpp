#include "analyze/functions/function.h"

namespace ppl2sql::analyze {

FunctionFamily collection_functions() { return {"Arrays", {}}; }

}  // namespace ppl2sql::analyze
