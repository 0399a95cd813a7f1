#include "plan/primitives/regex.h"

#include "analyze/functions/function.h"
#include "analyze/regexes.h"
#include "core/error.h"

namespace ppl2sql::analyze {
namespace {

// Nothing if the engine computes it.
std::optional<regex::Pattern> constant_pattern(const Call& call) {
  if (call[1].text() == nullptr) return {};
  return located(call.syntax.args[1].span, [&] { return regex::Pattern(*call[1].text()); });
}

Expr find(const Call& call) {
  if (call[1].is_null_literal()) return Expr::null(Kind::boolean);
  constant_pattern(call);
  return prim::regex_find(call[0], call[1]);
}

Expr replace(const Call& call) {
  const auto pattern = constant_pattern(call);
  if (call[1].is_null_literal() || call[2].is_null_literal()) return Expr::null(Kind::string);
  const auto* text = call[2].text();
  if (text == nullptr) return prim::regex_replace.of(call.args);
  const auto replacement = located(call.syntax.args[2].span, [&] {
    return pattern ? read_replacement(*text, *pattern) : with_dollar_groups(*text);
  });
  return prim::regex_replace(call[0], call[1], replacement);
}

}  // namespace

FunctionFamily regex_functions() {
  return {"Regular expressions",
          {
              {"regexp_match regex_match regexp", "string string",
               "Whether the regex is found anywhere in the text. Also written `TEXT regexp REGEX`.", find},
              {"replace regexp_replace", "string string string",
               "Replaces every match of a regex. `$1`, `\\1` and `${name}` insert a group.", replace},
          }};
}

}  // namespace ppl2sql::analyze
