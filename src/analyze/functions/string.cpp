#include "analyze/convert.h"
#include "analyze/functions/function.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {
namespace {

Expr concat_of(const Call& call) {
  Exprs texts;
  for (const auto& part : call.args)
    texts.push_back(part.is(Kind::unknown) ? part.with_type(Kind::string) : to_text(part));
  return concat(texts);
}

template <const Primitive& primitive>
Expr just(const Call& call) {
  return primitive.of(call.args);
}

}  // namespace

FunctionFamily string_functions() {
  return {"Strings",
          {
              {"concat", "any any*", "The arguments joined, as text.", concat_of},
              {"length", "string", "The number of characters.", just<prim::length>},
              {"lower", "string", "In lower case.", just<prim::lower>},
              {"upper", "string", "In upper case.", just<prim::upper>},
              {"trim", "string", "Without spaces at either end.", just<prim::trim>},
          }};
}

}  // namespace ppl2sql::analyze
