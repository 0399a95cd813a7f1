#include "analyze/functions/function.h"
#include "analyze/json_path.h"
#include "core/error.h"

namespace ppl2sql::analyze {
namespace {

JsonPath path_at(const Call& call, std::size_t index) {
  return located(call.syntax.args[index].span, [&] { return read_json_path(call.constant_text(index)); });
}

Expr json_extract(const Call& call) {
  std::vector<JsonPath> paths;
  for (std::size_t i = 1; i < call.size(); ++i) paths.push_back(path_at(call, i));
  return extract_json(call[0], paths);
}

}  // namespace

FunctionFamily json_functions() {
  return {"JSON",
          {
              {"json_extract", "string string string*",
               "The value at a path, as text; for a wildcard or several paths, a JSON array.", json_extract},
          }};
}

}  // namespace ppl2sql::analyze
