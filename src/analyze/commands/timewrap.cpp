#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands timewrap_commands() { return {}; }

}  // namespace ppl2sql::analyze
