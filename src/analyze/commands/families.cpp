#include "analyze/commands/command.h"

namespace ppl2sql::analyze {

Commands search_commands();
Commands projection_commands();
Commands order_commands();
Commands stats_commands();
Commands chart_commands();
Commands append_commands();
Commands join_commands();
Commands graphlookup_commands();
Commands window_commands();
Commands bin_commands();
Commands totals_commands();
Commands timewrap_commands();
Commands extract_commands();
Commands patterns_commands();
Commands spath_commands();
Commands rewrite_commands();
Commands foreach_commands();
Commands multivalue_commands();
Commands pivot_commands();
Commands generator_commands();

const Commands& all_commands() {
  static const auto commands = [] {
    Commands all;
    for (const auto& family : {
             search_commands(),  projection_commands(), order_commands(),  stats_commands(),
             chart_commands(),   append_commands(),     join_commands(),   graphlookup_commands(),
             window_commands(),  bin_commands(),        totals_commands(), timewrap_commands(),
             extract_commands(), patterns_commands(),   spath_commands(),  rewrite_commands(),
             foreach_commands(), multivalue_commands(), pivot_commands(),  generator_commands(),
         }) {
      all.insert(all.end(), family.begin(), family.end());
    }
    return all;
  }();
  return commands;
}

}  // namespace ppl2sql::analyze
