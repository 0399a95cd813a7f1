#include "plan/primitives/collection.h"
#include "dialect/duckdb/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql::dialect::duckdb_rules {
namespace {

constexpr Primitive list_reduce{"array folding", Returns::given};

// list_reduce wants the result and the elements to have one type, so otherwise a struct carries one of each.
Expr fold_list(const Expr& call) {
  const auto& element = call[0].type().element();
  if (element == call.type()) return list_reduce.as(call.type(), call[0], call[1], call[2]);
  const auto pair = [](const Expr& result, const Expr& next) {
    return make_struct({{"result", result}, {"item", next}});
  };
  const auto pairs = transform(call[0], [&](const Expr& each) { return pair(Expr::null(call.type()), each); });
  const auto so_far = Expr::parameter(pairs.type().element());
  const auto next = Expr::parameter(pairs.type().element());
  const auto step = pair(apply_lambda(call[2], {member(so_far, "result"), member(next, "item")}), Expr::null(element));
  return member(
      list_reduce.as(so_far.type(), pairs, pair(call[1], Expr::null(element)), Expr::lambda({so_far, next}, step)),
      "result");
}

// array_to_string takes only a constant separator.
Expr join_by_column(const Expr& call) {
  const auto joined = fold(without_nulls(call[0]), "",
                           [&](const Expr& so_far, const Expr& next) { return concat({so_far, call[1], next}); });
  return prim::substring(joined, prim::length(call[1]) + 1);
}

}  // namespace

Rules collection() {
  return {
      {prim::fold, fold_list},
      {list_reduce, "list_reduce({0}, {2}, {1})"},
      {prim::array_join, "CASE WHEN {0} IS NOT NULL THEN COALESCE(array_to_string({0}, {1}), '') END",
       is_literal_at<1>},
      {prim::array_join, join_by_column},
      {prim::array_concat, "{0..: || }"},
      {prim::split, "string_split({0}, {1})"},
      {prim::make_map, "map({0}, {1})"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
