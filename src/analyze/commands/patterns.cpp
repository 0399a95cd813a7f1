#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands patterns_commands() { return {}; }

}  // namespace ppl2sql::analyze
