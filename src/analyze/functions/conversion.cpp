#include "analyze/convert.h"
#include "analyze/functions/function.h"
#include "core/error.h"
#include "core/strings.h"

namespace ppl2sql::analyze {
namespace {

Expr cast_of(const Call& call) {
  constexpr std::string_view targets =
      "string int integer long bigint float double boolean date time timestamp ip json";
  const auto& target = call.syntax.args[1];
  const auto name = to_lower(target.text);
  if (target.separator != "as" || !target.is(ast::Expr::Kind::name) || !is_one_of(name, targets)) {
    call.fail_at(1, Code::invalid_argument, "expected 'as' and a type",
                 "the types are " + replace_all(targets, " ", ", "));
  }
  return convert(call[0], Type::parse(name).value_or(Type::string()), call.context());
}

}  // namespace

FunctionFamily conversion_functions() {
  return {"Conversion",
          {
              {"cast", "any syntax", "`cast(x as TYPE)`. Text that does not fit the type gives null.", cast_of},
          }};
}

}  // namespace ppl2sql::analyze
