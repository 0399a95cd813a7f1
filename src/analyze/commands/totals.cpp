#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands totals_commands() { return {}; }

}  // namespace ppl2sql::analyze
