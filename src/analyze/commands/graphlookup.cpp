#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands graphlookup_commands() { return {}; }

}  // namespace ppl2sql::analyze
