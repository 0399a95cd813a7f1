#include "dialect/common/rewrites.h"

#include "core/strings.h"
#include "plan/literal_text.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::dialect {

Expr extreme_by_cases(const Expr& call) {
  auto best = call[0];
  for (std::size_t i = 1; i < call.args().size(); ++i) {
    best = if_else(is_null(best) || (call.is(prim::least) ? call[i] < best : call[i] > best), call[i], best);
  }
  return best;
}

Expr over_doubles(const Expr& call) {
  return call[0].is(Kind::float64) ? Expr() : call.with_args({cast(call[0], Kind::float64)});
}

Expr of_finite(const Expr& call) {
  return call[0].is(Expr::Form::column) ? call.with_args({prim::finite(call[0])}) : Expr();
}

Expr shortest_float_text(const Expr& call) {
  Exprs texts;
  for (const int count : {6, 7, 8, 9}) texts.push_back(in_digits(call[0], count));
  const auto faithful = filter(make_array(Kind::string, texts),
                               [&](const Expr& text) { return prim::try_cast.as(Kind::float32, text) == call[0]; });
  return prim::float_text(cast(prim::element_at(faithful, 1), Kind::float64));
}

bool pairs_like_scalars(const Expr& call) {
  const auto& type = call[0].type();
  return call[0].is(Expr::Form::column) && call[1].is(Expr::Form::column) && type == call[1].type() &&
         !type.is_nested() && !type.is_floating() && !type.is(Kind::unknown);
}

std::string standard_type_name(const Type& type) {
  switch (type.kind()) {
    case Kind::int8: return "SMALLINT";
    case Kind::int32: return "INTEGER";
    case Kind::float32: return "REAL";
    case Kind::float64: return "DOUBLE PRECISION";
    default: return to_upper(type.name());
  }
}

std::string double_literal(const Expr& value) {
  if (!value.is(Kind::float64)) return {};
  const auto text = literal_text(value);
  return text.find('e') == std::string::npos ? text + "e0" : text;
}

}  // namespace ppl2sql::dialect
