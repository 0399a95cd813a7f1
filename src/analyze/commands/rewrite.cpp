#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands rewrite_commands() { return {}; }

}  // namespace ppl2sql::analyze
