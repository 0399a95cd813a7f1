#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands spath_commands() { return {}; }

}  // namespace ppl2sql::analyze
