#include "analyze/functions/function.h"

namespace ppl2sql::analyze {

FunctionFamily datetime_functions() { return {"Dates and times", {}}; }

}  // namespace ppl2sql::analyze
