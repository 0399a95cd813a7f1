#include "plan/primitives/aggregate.h"

#include "plan/primitives/arithmetic.h"
#include "plan/primitives/logic.h"
#include "plan/walk.h"

namespace ppl2sql {

bool is_aggregate_call(const Expr& expr) {
  return expr.primitive() != nullptr && (expr.primitive()->traits & trait::aggregate) != 0;
}

Expr replace_aggregates(const Expr& measure, const std::function<Expr(const Expr&)>& replace) {
  return rewrite(measure, [&](const Expr& node) {
    return is_aggregate_call(node) ? replace(node) : node.has(trait::aggregate) ? Expr() : node;
  });
}

Expr sum(const Expr& number) {
  const auto& type = number.type();
  return prim::sum.as(type.is_integer()        ? Type::int64()
                      : type.is(Kind::decimal) ? Type::decimal(38, type.scale())
                      : type.is(Kind::unknown) ? type
                                               : Type::float64(),
                      number);
}

Expr in_order(const Primitive& aggregate, const Expr& value, const Exprs& keys) {
  Exprs args{value};
  args.insert(args.end(), keys.begin(), keys.end());
  return Expr::call(aggregate, &aggregate == &prim::collect ? Type::array(value.type()) : value.type(),
                    std::move(args));
}

Expr restricted(const Expr& measure, const Expr& condition) {
  if (is_true(condition)) return measure;
  return replace_aggregates(measure, [&](const Expr& call) {
    if (call.is(prim::count_rows)) return prim::count(only_if(condition, 1));
    auto args = call.args();
    args[0] = only_if(condition, args[0]);
    return call.with_args(std::move(args));
  });
}

bool can_merge(const Expr& measure) {
  bool merges = true;
  walk(measure, [&](const Expr& node) {
    if (!is_aggregate_call(node)) return node.has(trait::aggregate);
    merges = merges && (node.is(prim::count_rows) || node.is(prim::count) || node.is(prim::sum) || node.is(prim::avg) ||
                        node.is(prim::min) || node.is(prim::max));
    return false;
  });
  return merges;
}

Steps in_two_steps(const Expr& measure, const std::function<Expr(const Expr& partial)>& keep) {
  const auto step = [&](bool merged) {
    const auto total = [&](const Expr& partial) { return merged ? sum(keep(partial)) : keep(partial); };
    return replace_aggregates(measure, [&](const Expr& call) {
      if (call.is(prim::avg)) return total(sum(call[0])) / total(prim::count(call[0]));
      if (call.is(prim::min) || call.is(prim::max)) return merged ? call.with_args({keep(call)}) : keep(call);
      return total(call).with_nullable(call.nullable());
    });
  };
  return {.alone = step(false), .merged = step(true)};
}

}  // namespace ppl2sql
