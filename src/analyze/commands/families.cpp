#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands search_commands();
Commands projection_commands();
Commands order_commands();
Commands stats_commands();
Commands chart_commands();
Commands append_commands();

const Commands& all_commands() {
  static const auto commands = [] {
    Commands all;
    for (const auto& family : {
             search_commands(),
             projection_commands(),
             order_commands(),
             stats_commands(),
             chart_commands(),
             append_commands(),
         }) {
      all.insert(all.end(), family.begin(), family.end());
    }
    return all;
  }();
  return commands;
}

}  // namespace ppl2sql::analyze
