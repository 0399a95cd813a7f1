#include "analyze/functions/function.h"

namespace ppl2sql::analyze {

FunctionFamily operators();
FunctionFamily condition_functions();
FunctionFamily conversion_functions();
FunctionFamily math_functions();
FunctionFamily string_functions();
FunctionFamily regex_functions();
FunctionFamily datetime_functions();
FunctionFamily time_format_functions();
FunctionFamily ip_functions();
FunctionFamily collection_functions();
FunctionFamily json_functions();
FunctionFamily relevance_functions();

const std::vector<FunctionFamily>& function_families() {
  static const std::vector<FunctionFamily> families{
      operators(),        condition_functions(),  conversion_functions(), math_functions(),
      string_functions(), regex_functions(),      datetime_functions(),   time_format_functions(),
      ip_functions(),     collection_functions(), json_functions(),       relevance_functions(),
  };
  return families;
}

}  // namespace ppl2sql::analyze
