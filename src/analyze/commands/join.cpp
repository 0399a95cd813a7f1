#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands join_commands() { return {}; }

}  // namespace ppl2sql::analyze
