#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands generator_commands() { return {}; }

}  // namespace ppl2sql::analyze
