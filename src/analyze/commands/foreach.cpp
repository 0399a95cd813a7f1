#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands foreach_commands() { return {}; }

}  // namespace ppl2sql::analyze
