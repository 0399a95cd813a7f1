#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands pivot_commands() { return {}; }

}  // namespace ppl2sql::analyze
