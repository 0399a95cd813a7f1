#include "analyze/functions/function.h"

namespace ppl2sql::analyze {

FunctionFamily operators();
FunctionFamily condition_functions();
FunctionFamily conversion_functions();

const std::vector<FunctionFamily>& function_families() {
  static const std::vector<FunctionFamily> families{
      operators(),
      condition_functions(),
      conversion_functions(),
  };
  return families;
}

}  // namespace ppl2sql::analyze
