#include "optimize/optimize.h"

namespace ppl2sql::optimize {

void run(plan::Plan& plan, bool for_speed) {
  prune(plan);
  if (for_speed) {
    merge_limits(plan);
    flatten_unions(plan);
  }
  break_ties(plan);
}

}  // namespace ppl2sql::optimize
