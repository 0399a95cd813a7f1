#include "plan/primitives/collection.h"

#include <algorithm>

#include "core/work.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/walk.h"

namespace ppl2sql {

Expr lambda_over(const Expr& array, const Body& body) {
  const auto element = Expr::parameter(array.type().element());
  return Expr::lambda({element}, body(element));
}

Expr transform(const Expr& array, const Body& body) {
  const auto lambda = lambda_over(array, body);
  if (lambda[0].identity() == lambda[1].identity()) return array;
  return prim::transform.as(Type::array(lambda.type()), array, lambda);
}

Expr transform_with_index(const Expr& array, const std::function<Expr(const Expr&, const Expr&)>& body) {
  const auto element = Expr::parameter(array.type().element());
  const auto index = Expr::parameter(Kind::int32);
  const auto lambda = Expr::lambda({element, index}, body(element, index));
  return prim::transform_with_index.as(Type::array(lambda.type()), array, lambda);
}

Expr fold(const Expr& array, const Expr& start, const std::function<Expr(const Expr&, const Expr&)>& step) {
  const auto so_far = Expr::parameter(start.type());
  const auto element = Expr::parameter(array.type().element());
  const auto next = step(so_far, element);
  // Engines give decimal arithmetic types of their own, and want the two sides to agree exactly.
  const auto typed = [&](const Expr& value) {
    return start.is(Kind::decimal) ? prim::cast.as(start.type(), value) : cast(value, start.type());
  };
  return prim::fold.as(start.type(), array, typed(start),
                       Expr::lambda({so_far, element}, start.type().is_nested() ? next : typed(next)));
}

Expr apply_lambda(const Expr& lambda, const Exprs& values) {
  return rewrite(lambda.args().back(), [&](const Expr& node) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (node.identity() == lambda[i].identity()) return values[i];
    }
    return node.has_free_parameter() ? Expr() : node;
  });
}

Expr without_nulls(const Expr& array) { return filter(array, is_not_null); }

Expr null_if_empty(const Expr& array) { return only_if(prim::array_size(array) > 0, array); }

Expr make_struct(const std::vector<Named>& members) {
  std::vector<Member> types;
  Exprs values;
  for (const auto& [name, value] : members) {
    // A type that holds another twice may double with each command, and is written out whole.
    count_work(value.type().size() * sizeof(Member));
    types.push_back({name, value.type()});
    values.push_back(value);
  }
  return Expr::call(prim::make_struct, Type::structure(std::move(types)), std::move(values));
}

Expr member(const Expr& object, const Member& which) {
  if (object.is_null_literal()) return Expr::null(which.type);
  if (object.is(prim::present_if)) return member(object[1], which);
  if (!object.is(prim::make_struct)) return prim::member.as(which.type, object, which.name);
  const auto members = object.type().members();
  return object[static_cast<std::size_t>(std::ranges::find(members, which.name, &Member::name) - members.begin())];
}

Expr member(const Expr& object, std::string_view name) {
  return member(object, *std::ranges::find(object.type().members(), name, &Member::name));
}

}  // namespace ppl2sql
