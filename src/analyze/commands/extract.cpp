#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands extract_commands() { return {}; }

}  // namespace ppl2sql::analyze
