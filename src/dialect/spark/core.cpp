#include "dialect/common/collection.h"
#include "dialect/spark/rules.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/primitives/window.h"

namespace ppl2sql::dialect::spark_rules {
namespace {

constexpr Primitive named_struct{"struct construction", Returns::given, trait::never_null};
constexpr Primitive min_by{"first", Returns::first, trait::aggregate};
constexpr Primitive max_by{"last", Returns::first, trait::aggregate};
constexpr Primitive collect_list{"list", Returns::given, trait::aggregate | trait::never_null};
constexpr Primitive collect_set{"values", Returns::given, trait::aggregate | trait::never_null};

constexpr Primitive sort_with{"array sorting", Returns::first, trait::total};

Expr spell_struct(const Expr& call) {
  Exprs args;
  for (std::size_t i = 0; i < call.args().size(); ++i)
    args.insert(args.end(), {call.type().members()[i].name, call[i]});
  return Expr::call(named_struct, call.type(), std::move(args));
}

// Structs compare member by member, with nulls first.
std::vector<Named> key_members(const Expr& call) {
  std::vector<Named> keys;
  for (std::size_t i = 1; i < call.args().size(); ++i) keys.push_back({"k" + std::to_string(i), call[i]});
  return keys;
}

// Rows with a null key are skipped, and those with a null value are not.
Expr extreme_by(const Expr& call) {
  const auto key = has_one_sure_key(call) ? call[1] : make_struct(key_members(call));
  return (call.is(prim::first_by) ? min_by : max_by)(call[0], only_if(is_not_null(call[0]), key));
}

// Entries that hold a map have no order of their own.
Expr sorted_by_keys(const Expr& entries, const std::vector<Named>& keys) {
  if (can_order(entries.type())) return prim::array_sort(entries);
  const auto key_of = [&](const Expr& entry) {
    auto own = keys;
    for (auto& key : own) key.value = member(entry, key.name);
    return make_struct(own);
  };
  const auto left = Expr::parameter(entries.type().element());
  const auto right = Expr::parameter(entries.type().element());
  const auto sign = choose({{key_of(left) < key_of(right), -1}, {key_of(left) > key_of(right), 1}}, 0);
  return sort_with(entries, Expr::lambda({left, right}, sign));
}

Expr collect(const Expr& call) {
  auto members = key_members(call);
  members.push_back({"v", call[0]});
  const auto entry = only_if(is_not_null(call[0]), make_struct(members));
  const auto entries = collect_list.as(Type::array(entry.type()), entry);
  return transform(sorted_by_keys(null_if_empty(entries), key_members(call)),
                   [](const Expr& each) { return member(each, "v"); });
}

bool is_floating(const Expr& call) { return call[0].type().is_floating(); }

}  // namespace

Rules core() {
  return {
      {prim::let, "transform(array({0}), {1})[0]"},
      {prim::quotient, "{0} div {1}", [](const Expr& call) { return call.is(Kind::int64); }},
      {prim::quotient, "CAST({0} div {1} AS {type})"},
      {prim::modulo, "pmod({0}, {1})"},
      // Of a double, floor and ceil give a bigint, which a large one does not fit.
      {prim::floor, "CASE WHEN abs({0}) < 1e16 THEN CAST(floor({0}) AS {type}) ELSE {0} END", is_floating},
      {prim::ceil, "CASE WHEN abs({0}) < 1e16 THEN CAST(ceil({0}) AS {type}) ELSE {0} END", is_floating},

      {prim::try_cast, "try_cast({0} AS {type})"},
      {prim::to_integer, "try_cast({0} AS {type})"},
      {prim::float_text, "CAST({0} AS STRING)"},

      // Spark breaks long base64 into lines.
      {prim::base64, R"(replace(base64({0}), '\r\n', ''))"},
      {prim::like, "{0} LIKE {1}"},
      {prim::ilike, "{0} ILIKE {1}"},

      {prim::make_array, "CAST(array() AS {type})", has_arguments<0>},
      {prim::make_array, "array({0..})"},
      {prim::array_size, "array_size({0})"},
      {prim::element_at, "try_element_at({0}, {1})", is_literal_at<1>},
      {prim::element_at, "try_element_at({0}, CAST({1} AS INT))"},
      {prim::slice, "slice({0}, {1}, {2})"},
      {prim::transform, "transform({0}, {1})"},
      {prim::filter, "filter({0}, {1})"},
      {prim::flatten, "flatten({0})"},
      {prim::array_sort, "sort_array({0})"},
      {sort_with, "array_sort({0}, {1})"},
      {prim::array_min, "array_min({0})"},
      {prim::array_max, "array_max({0})"},

      {prim::sequence, "sequence({0}, {1})"},
      {prim::make_struct, spell_struct},
      {named_struct, "named_struct({0..})"},
      {prim::member, "{0}.{1:name}"},
      {prim::map_value, "try_element_at({0}, {1})"},
      {prim::map_entries, "map_entries({0})"},
      {prim::map_from_entries, "map_from_entries({0})"},
      {prim::map_without, filter_keys},

      {prim::sum, "SUM({0})"},
      {prim::estimate_distinct, "approx_count_distinct({0}, 0.01)"},
      {prim::percentile, "percentile_approx({0}, {1})"},
      {prim::first_by, extreme_by},
      {prim::last_by, extreme_by},
      {min_by, "min_by({0}, {1})"},
      {max_by, "max_by({0}, {1})"},
      {prim::collect, collect},
      {prim::collect_distinct,
       [](const Expr& call) { return prim::array_sort(null_if_empty(collect_set.as(call.type(), call[0]))); }},
      {collect_list, "collect_list({0})"},
      {collect_set, "collect_set({0})"},
      {prim::scan_position, "monotonically_increasing_id()"},
  };
}

}  // namespace ppl2sql::dialect::spark_rules
