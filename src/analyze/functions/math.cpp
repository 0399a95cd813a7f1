#include "analyze/functions/function.h"
#include "plan/primitives/arithmetic.h"

namespace ppl2sql::analyze {
namespace {

template <const Primitive& rounding>
Expr to_whole(const Call& call) {
  return call[0].type().is_integer() ? call[0] : rounding(call[0]);
}

}  // namespace

FunctionFamily math_functions() {
  return {"Mathematics",
          {
              {"abs", "number", "The absolute value.", [](const Call& call) { return prim::abs(call[0]); }},
              {"ceil ceiling", "number", "Rounded up.", to_whole<prim::ceil>},
              {"floor", "number", "Rounded down.", to_whole<prim::floor>},
          }};
}

}  // namespace ppl2sql::analyze
