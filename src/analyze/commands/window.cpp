#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands window_commands() { return {}; }

}  // namespace ppl2sql::analyze
