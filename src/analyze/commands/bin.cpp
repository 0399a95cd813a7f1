#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands bin_commands() { return {}; }

}  // namespace ppl2sql::analyze
