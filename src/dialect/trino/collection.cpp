#include "dialect/common/collection.h"
#include "dialect/common/search.h"
#include "dialect/trino/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::dialect::trino_rules {
namespace {

constexpr Primitive short_sequence{"number sequence", Returns::given, trait::total};
constexpr Primitive zip_with{"array transformation", Returns::given, trait::total};
constexpr Primitive reduce{"array folding", Returns::given};
constexpr Primitive any_match{"array search", Kind::boolean, trait::total};
constexpr Primitive split_at{"splitting text", Returns::given, trait::total};
constexpr Primitive sort_with{"array sorting", Returns::first, trait::total};
constexpr Primitive zip{"array sorting", Returns::given, trait::total};

// A sequence may have only 10,000 elements.
Expr sequence_in_blocks(const Expr& call) {
  constexpr int block = 10'000;
  const auto part = [&](const Expr& first, const Expr& last) { return short_sequence.as(call.type(), first, last); };
  const auto* first = call[0].integer();
  const auto* last = call[1].integer();
  if (first != nullptr && last != nullptr && *last - *first < block) return part(call[0], call[1]);
  return prim::flatten(transform(part(0, quotient(to_bigint(call[1]) - call[0], block)), [&](const Expr& number) {
    const auto start = call[0] + (number * block);
    return part(start, if_else(start + block > call[1], call[1], start + (block - 1)));
  }));
}

// Its lambdas take no index. A sequence cannot be empty, so one too long is cut.
Expr transform_by_zipping(const Expr& call) {
  const auto& lambda = call[1];
  const auto size = prim::array_size(call[0]);
  const auto index = Expr::parameter(Kind::int64);
  const auto body = apply_lambda(lambda, {lambda[0], prim::cast.as(Kind::int32, index)});
  return zip_with.as(call.type(), call[0], prim::slice(sequence(0, size), 1, size),
                     Expr::lambda({lambda[0], index}, body));
}

// The start and the step must have exactly one type, to the length of a string.
Expr fold_typed(const Expr& call) {
  const auto& step = call[2];
  const auto typed = [&](const Expr& value) {
    return value.is(prim::make_struct) || value.is(prim::cast) ? value : prim::cast.as(call.type(), value);
  };
  return reduce.as(call.type(), call[0], typed(call[1]), Expr::lambda({step[0], step[1]}, typed(step[2])));
}

// It raises on an empty separator.
Expr split(const Expr& call) {
  const auto is_empty = call[1].text() != nullptr ? Expr(call[1].text()->empty()) : prim::equal(call[1], "");
  return if_else(is_empty, all_matches(call[0], "(?s:.)", 0),
                 split_at.as(call.type(), call[0], call[1].is_literal() ? call[1] : prim::null_if(call[1], "")));
}

// It cannot compare rows that hold a null, so only the keys are compared.
Expr sort_by_keys(const Expr& call) {
  const auto entry = Type::structure({{"item", call.type().element()}, {"place", call[1].type().element()}});
  const auto left = Expr::parameter(entry);
  const auto right = Expr::parameter(entry);
  const auto sign = choose(
      {{member(left, "place") < member(right, "place"), -1}, {member(left, "place") > member(right, "place"), 1}}, 0);
  return transform(sort_with(zip.as(Type::array(entry), call[0], call[1]), Expr::lambda({left, right}, sign)),
                   [](const Expr& each) { return member(each, "item"); });
}

}  // namespace

Rules collection() {
  return {
      {prim::make_array, "CAST(ARRAY[] AS {type})", has_arguments<0>},
      {prim::make_array, "ARRAY[{0..}]"},
      {prim::array_size, "cardinality({0})"},
      {prim::element_at, "element_at({0}, {1})"},
      {prim::element_from_either_end, "element_at({0}, {1})"},
      {prim::array_position, "NULLIF(array_position({0}, {1}), 0)"},
      {prim::array_distinct, "array_distinct({0})"},
      {prim::slice, "slice({0}, {1}, {2})"},
      {prim::transform, "transform({0}, {1})"},
      {prim::transform_with_index, transform_by_zipping},
      {zip_with, "zip_with({0}, {1}, {2})"},
      {prim::filter, "filter({0}, {1})"},
      {prim::any_element, [](const Expr& call) { return any_match(call[0], never_null_test(call[1])); }},
      {any_match, "any_match({0}, {1})"},
      {prim::flatten, "flatten({0})"},
      {prim::array_sort, "array_sort({0})"},
      {sorted_by, sort_by_keys},
      {sort_with, "array_sort({0}, {1})"},
      {zip, "CAST(zip({0}, {1}) AS {type})"},
      {prim::array_min, "array_min({0})"},
      {prim::array_max, "array_max({0})"},
      {prim::sequence, sequence_in_blocks},
      {short_sequence, "sequence({0}, {1})"},
      {prim::fold, fold_typed},
      {reduce, "reduce({0}, {1}, {2}, r -> r)"},
      {prim::array_join, "array_join({0}, {1})"},
      {prim::array_concat, "concat({0..})"},
      {prim::split, split},
      {split_at, "split({0}, {1})"},

      {prim::make_struct, "CAST(ROW({0..}) AS {type})"},
      {prim::member, "{0}.{1:name}"},
      {prim::make_map, "map({0}, {1})"},
      {prim::map_value, "element_at({0}, {1})"},
      {prim::map_entries, "CAST(map_entries({0}) AS {type})"},
      {prim::map_from_entries, "map_from_entries({0})"},
      {prim::map_without, filter_keys},
  };
}

}  // namespace ppl2sql::dialect::trino_rules
