#include "analyze/functions/function.h"

namespace ppl2sql::analyze {

FunctionFamily time_format_functions() { return {"Formatting and parsing times", {}}; }

}  // namespace ppl2sql::analyze
