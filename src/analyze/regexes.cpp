#include "analyze/regexes.h"

#include "analyze/convert.h"
#include "analyze/expression.h"
#include "analyze/literals.h"
#include "core/error.h"
#include "core/strings.h"
#include "regex/replacement.h"

namespace ppl2sql::analyze {

regex::Pattern read_pattern(const ast::Expr& literal) {
  return located(literal.span, [&] { return regex::Pattern(string_of(literal)); });
}

std::string with_dollar_groups(std::string text) {
  for (std::size_t i = 0; i + 1 < text.size(); ++i) {
    if (text[i] == '\\' && is_digit(text[i + 1])) text[i] = '$';
  }
  return text;
}

std::string read_replacement(const std::string& text, const regex::Pattern& pattern) {
  return regex::java(regex::read_replacement(with_dollar_groups(text), pattern));
}

Expr subject(const Expr& value, Span span) {
  if (value.is(Kind::null)) return Expr::null(Kind::string);
  if (value.is(Kind::unknown)) return value.with_type(Kind::string);
  if (value.type().is_string()) return value;
  fail(Code::type_mismatch, span, formatted("expected a string, but this is {}", a_or_an(value.type())),
       value.type().is_nested() ? "" : "convert it with cast");
}

Expr subject(const ast::Expr& syntax, const Relation& rows) {
  return subject(Expressions(rows.scope, rows.context()).value(syntax), syntax.span);
}

}  // namespace ppl2sql::analyze
