#include <algorithm>

#include "analyze/convert.h"
#include "analyze/functions/function.h"
#include "plan/primitives/collection.h"

namespace ppl2sql::analyze {
namespace {

// Numbers beside strings become strings.
Expr array_of(const Call& call) {
  auto elements = call.args;
  if (std::ranges::any_of(elements, &Type::is_string, &Expr::type)) {
    for (auto& element : elements) element = element.type().is_number() ? to_text(element) : element;
  }
  const auto common = common_type(elements, "the elements of an array");
  const auto type = common.is(Kind::null) ? Type::string() : common;
  for (auto& element : elements) element = widen(element, type);
  return make_array(type, std::move(elements));
}

Expr join_elements(const Call& call) {
  const auto& element = call[0].type().element();
  if (!element.is_string() && !is_untyped(element))
    call.fail_at(0, Code::type_mismatch, "expected an array of strings");
  return prim::array_join(call[0], call[1]);
}

}  // namespace

FunctionFamily collection_functions() {
  return {"Arrays",
          {
              {"array", "any*", "An array of the arguments.", array_of},
              {"array_length", "array", "The number of elements, nulls included.",
               [](const Call& call) { return prim::array_size(call[0]); }},
              {"mvjoin", "array string", "The strings that are not null, joined by the separator.", join_elements},
          }};
}

}  // namespace ppl2sql::analyze
