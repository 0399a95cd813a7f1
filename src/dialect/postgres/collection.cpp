// A lambda is the body of a query over the elements, and a fold is a recursive query.

#include "dialect/common/collection.h"
#include "dialect/common/collation.h"
#include "dialect/postgres/rules.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::dialect::postgres_rules {
namespace {

// These take arrays that are not null, and see the elements as the arrays hold them.
constexpr Primitive each{"array transformation", Returns::given, trait::never_null};
constexpr Primitive kept{"array filtering", Returns::first, trait::never_null};
constexpr Primitive some{"array search", Kind::boolean, trait::never_null};
constexpr Primitive firsts{"mvdedup", Returns::first, trait::never_null};
constexpr Primitive series{"number sequence", Returns::given, trait::never_null};
constexpr Primitive pieces{"splitting text", Returns::given, trait::never_null};
// These see them so too.
constexpr Primitive listed{"array", Returns::given, trait::never_null};
constexpr Primitive held_at{"array indexing", Returns::given};
constexpr Primitive recursion{"array folding", Returns::given};
constexpr Primitive least_row{"first", Kind::opaque, trait::aggregate};
constexpr Primitive greatest_row{"last", Kind::opaque, trait::aggregate};

Expr unless_null(const Expr& result, const Exprs& operands) { return only_if(none_null(operands), result); }

// The lambda, taking the element at `index` as it is held.
Expr over_held(const Expr& lambda, std::size_t index, const Body& finish) {
  Exprs parameters(lambda.args().begin(), lambda.args().end() - 1);
  if (!parameters[index].is(Kind::array)) return Expr::lambda(parameters, finish(lambda.args().back()));
  auto values = parameters;
  parameters[index] = Expr::parameter(Kind::opaque);
  values[index] = unboxed(parameters[index], values[index].type());
  return Expr::lambda(parameters, finish(apply_lambda(lambda, values)));
}

Expr transform_each(const Expr& call) {
  auto lambda = call[1];
  if (call.is(prim::transform_with_index)) {
    const auto position = Expr::parameter(Kind::int64);
    lambda = Expr::lambda({lambda[0], position},
                          apply_lambda(lambda, {lambda[0], prim::cast.as(Kind::int32, position) - 1}));
  }
  return unless_null(each.as(call.type(), call[0], over_held(lambda, 0, boxed)), {call[0]});
}

template <const Primitive& query>
Expr test_each(const Expr& call) {
  return unless_null(query(call[0], over_held(call[1], 0, std::identity())), {call[0]});
}

// Both terms of a recursive query must have one type and one collation.
Expr fold_by_recursion(const Expr& call) {
  const auto settled = [&](const Expr& value) { return by_code_point(prim::cast.as(call.type(), value)); };
  return recursion.as(call.type(), call[0], settled(call[1]), over_held(call[2], 1, settled));
}

Expr list_elements(const Expr& call) {
  auto elements = call.args();
  for (auto& element : elements) element = boxed(element);
  return Expr::call(listed, call.type(), std::move(elements));
}

// A null separator gives the characters, and empty text no piece at all.
Expr split(const Expr& call) {
  const auto separator = call[1].text() != nullptr && !same(call[1], "") ? call[1] : prim::null_if(call[1], "");
  return unless_null(
      if_else(prim::equal(call[0], ""), make_array(Kind::string, {""}), pieces.as(call.type(), call[0], separator)),
      {call[1]});
}

Expr aggregate_boxed(const Expr& call) {
  if (!call[0].is(Kind::array)) return {};
  auto args = call.args();
  args[0] = boxed(args[0]);
  return call.with_args(std::move(args));
}

// In a running window, collecting the values for each row would take quadratic time.
Expr pick_by_key(const Expr& call) {
  if ((!call.is(prim::first_by) && !call.is(prim::last_by)) || call.is(Kind::unknown)) return {};
  return row_member((call.is(prim::first_by) ? least_row : greatest_row)(by_code_point(call[1]), call[0]), 2,
                    call.type());
}

}  // namespace

Rules collection() {
  return {
      {prim::make_array, "CAST(ARRAY[] AS {type})", has_arguments<0>},
      {prim::make_array, list_elements},
      {listed, "ARRAY[{0..}]"},
      {prim::array_size, "cardinality({0})"},
      {prim::element_at,
       [](const Expr& call) { return unboxed(held_at.as(call.type(), call[0], call[1]), call.type()); }},
      {held_at, "({0})[{1}]"},
      {prim::slice, "({0})[:{2}]", [](const Expr& call) { return same(call[1], 1); }},
      {prim::slice, "(({0})[{1}:])[:{2}]"},
      {prim::array_position, "array_position({0}, {1})"},
      {prim::array_concat, concat_unless_null},
      {prim::array_join, "array_to_string({0}, {1})"},
      {prim::array_sort, "array_sort({0})"},
      {prim::array_min, "(array_sort({0}))[1]"},
      {prim::array_max, "(array_sort({0}, TRUE))[1]"},
      {prim::array_sum, "(SELECT CAST(SUM({parameter1}) AS {type}) FROM unnest({0}) AS {parameter1})"},
      {prim::split, split},
      {pieces, "string_to_array({0}, {1})"},
      {prim::sequence,
       [](const Expr& call) { return unless_null(series.as(call.type(), call[0], call[1]), call.args()); }},
      {series, "ARRAY(SELECT generate_series(CAST({0} AS BIGINT), {1}))"},

      {prim::transform, transform_each},
      {prim::transform_with_index, transform_each},
      {prim::filter, test_each<kept>},
      {prim::any_element, test_each<some>},
      {prim::array_distinct, [](const Expr& call) { return unless_null(firsts(call[0]), {call[0]}); }},
      {prim::fold, fold_by_recursion},
      {each,
       "ARRAY(SELECT {1} FROM unnest({0}) WITH ORDINALITY AS e ({parameter1}, {parameter2}) ORDER BY e.{parameter2})"},
      {kept,
       "ARRAY(SELECT {parameter1} FROM unnest({0}) WITH ORDINALITY AS e ({parameter1}, {parameter2}) WHERE {1} ORDER "
       "BY e.{parameter2})"},
      {some, "EXISTS (SELECT FROM unnest({0}) AS {parameter1} WHERE {1})"},
      {firsts,
       "ARRAY(SELECT {parameter1} FROM unnest({0}) WITH ORDINALITY AS e ({parameter1}, {parameter2}) GROUP BY "
       "{parameter1} ORDER BY MIN({parameter2}))"},
      {recursion,
       "(WITH RECURSIVE ppl_fold ({parameter1}, {parameter3}) AS (SELECT {1}, 0 UNION ALL SELECT {2}, {parameter3} + 1 "
       "FROM ppl_fold, LATERAL (SELECT ({0})[{parameter3} + 1] AS {parameter2}) AS e WHERE {parameter3} < "
       "cardinality({0})) "
       "SELECT {parameter1} FROM ppl_fold WHERE {parameter3} = cardinality({0}))"},

      {prim::collect, aggregate_boxed},
      {sql::windowed, [](const Expr& call) { return sort_after_window(call, pick_by_key); }},
      {all_values, aggregate_boxed},
      {all_values, with_typed_literal},
      {all_values, "ARRAY_AGG({0}) FILTER (WHERE {1} IS NOT NULL)"},
      {least_row, "MIN(ROW({0}, {1})) FILTER (WHERE {1} IS NOT NULL)"},
      {greatest_row, "MAX(ROW({0}, {1})) FILTER (WHERE {1} IS NOT NULL)"},
      {sorted_by,
       "ARRAY(SELECT {parameter1} FROM unnest({0}, {1}) AS e ({parameter1}, {parameter2}) ORDER BY e.{parameter2})"},
  };
}

}  // namespace ppl2sql::dialect::postgres_rules
