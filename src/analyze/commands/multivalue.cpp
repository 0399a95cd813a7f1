#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands multivalue_commands() { return {}; }

}  // namespace ppl2sql::analyze
