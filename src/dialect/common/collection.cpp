#include "dialect/common/collection.h"

#include "dialect/common/rules.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/window.h"
#include "plan/walk.h"

namespace ppl2sql::dialect {
namespace {

constexpr Primitive distinct_array{"values", Returns::given, trait::aggregate};
constexpr Primitive typed_literal{"cast", Returns::first, trait::total};
constexpr Primitive map_filter{"map key removal", Returns::first};
constexpr Primitive joined_arrays{"array concatenation", Returns::first, trait::total};

Expr from_either_end(const Expr& call) {
  const auto& position = call[1];
  const auto* constant = position.integer();
  const auto is_negative = constant != nullptr ? Expr(*constant < 0) : position < 0;
  const auto from_start = prim::array_size(call[0]) + position + 1;
  return prim::element_at(call[0], if_else(is_negative, only_if(from_start > 0, from_start), position));
}

Expr picked_from(const Expr& values, const Expr& call) {
  return prim::element_at(values, call.is(prim::first_by) ? Expr(1) : prim::array_size(values));
}

Expr collect_of(const Expr& call) { return Expr::call(prim::collect, Type::array(call.type()), call.args()); }

Expr last_collected(const Expr& call) { return picked_from(collect_of(call), call); }

Expr sum_of_elements(const Expr& call) {
  return fold(null_if_empty(call[0]), cast(0, call.type()),
              [](const Expr& total, const Expr& element) { return total + element; });
}

}  // namespace

Expr concat_unless_null(const Expr& call) { return only_if(none_null(call.args()), joined_arrays.of(call.args())); }

Expr filter_keys(const Expr& call) {
  const auto key = Expr::parameter(Kind::string);
  return map_filter(call[0], Expr::lambda({key, Expr::parameter(call.type().element())}, key != call[1]));
}

Expr never_null_test(const Expr& lambda) { return Expr::lambda({lambda[0]}, coalesce({lambda[1], false})); }

Expr with_typed_literal(const Expr& call) {
  if (call[0].text() == nullptr && !(call[0].is_null_literal() && call[0].is(Kind::null))) return {};
  auto args = call.args();
  args[0] = typed_literal(args[0]);
  return call.with_args(std::move(args));
}

Expr with_sort_keys(const Primitive& as, const Expr& call) {
  auto args = call.args();
  for (std::size_t i = 1; i < args.size(); ++i) args[i] = prim::ascending(args[i]);
  return Expr::call(as, call.type(), std::move(args));
}

Expr from_all_values(const Expr& call) {
  const auto all = [&](const Expr& value) { return all_values.as(Type::array(value.type()), value, call[0]); };
  if (call.is(prim::first_by) || call.is(prim::last_by)) return picked_from(from_all_values(collect_of(call)), call);
  if (call.is(prim::collect)) return null_if_empty(without_nulls(sorted_by(all(call[0]), all(call[1]))));
  if (!call.is(prim::percentile) && !call.is(prim::collect_distinct)) return {};
  const auto values = without_nulls(all(call[0]));
  if (call.is(prim::collect_distinct)) return null_if_empty(prim::array_sort(prim::array_distinct(values)));
  const auto rank = cast(prim::ceil(prim::count(call[0]) * call[1]), Kind::int32);
  return prim::element_at(prim::array_sort(values), prim::greatest(rank, 1));
}

Expr sort_after_window(const Expr& call, Expr (*better)(const Expr& part)) {
  return rewrite(call[0], [&](const Expr& part) {
    if (!part.has(trait::aggregate)) return part;
    const auto replaced = better(part);
    return replaced.empty() ? from_all_values(part) : replaced;
  });
}

Rules common::collection_rules() {
  return {
      {joined_arrays, "{0..: || }"},
      {prim::element_from_either_end, from_either_end},
      {prim::any_element, [](const Expr& call) { return prim::array_size(prim::filter(call[0], call[1])) > 0; }},
      {prim::array_sum, sum_of_elements},
      {map_filter, "map_filter({0}, {1})"},
      {prim::present_if, [](const Expr& call) { return only_if(call[0], call[1]); }},

      {prim::first_by, last_collected},
      {prim::last_by, last_collected},
      {prim::collect, [](const Expr& call) { return with_sort_keys(ordered_array, call); }},
      {ordered_array, with_typed_literal},
      {ordered_array, "ARRAY_AGG({0} ORDER BY {1..}) FILTER (WHERE {0} IS NOT NULL)"},
      {prim::collect_distinct,
       [](const Expr& call) { return prim::array_sort(distinct_array.as(call.type(), call[0])); }},
      {distinct_array, with_typed_literal},
      {distinct_array, "ARRAY_AGG(DISTINCT {0}) FILTER (WHERE {0} IS NOT NULL)"},
      {all_values, with_typed_literal},
      {all_values, "ARRAY_AGG({0})"},
      {typed_literal, "CAST({0} AS {type})"},
      {prim::percentile, "PERCENTILE_DISC({1}) WITHIN GROUP (ORDER BY {0})"},
  };
}

}  // namespace ppl2sql::dialect
