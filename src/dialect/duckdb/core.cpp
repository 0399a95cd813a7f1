#include "dialect/common/collection.h"
#include "dialect/duckdb/rules.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/primitives/window.h"

namespace ppl2sql::dialect::duckdb_rules {
namespace {

constexpr Primitive struct_pack{"struct construction", Returns::given, trait::never_null};
constexpr Primitive named_value{"struct member", Kind::unknown, trait::fragment};
constexpr Primitive ordered_first{"first", Returns::given, trait::aggregate};
constexpr Primitive ordered_last{"last", Returns::given, trait::aggregate};

Expr spell_struct(const Expr& call) {
  Exprs members;
  for (std::size_t i = 0; i < call.args().size(); ++i)
    members.push_back(named_value(call.type().members()[i].name, call[i]));
  return Expr::call(struct_pack, call.type(), std::move(members));
}

Expr map_without(const Expr& call) {
  const auto kept = filter(map_entries(call[0]), [&](const Expr& each) { return member(each, "key") != call[1]; });
  return prim::map_from_entries.as(call.type(), kept);
}

bool numbers_rows(const Expr& call) { return call[0].is(prim::row_number) || call[0].is(prim::row_number_with_ties); }

}  // namespace

Rules core() {
  return {
      {prim::let, "list_transform([{0}], {1})[1]"},
      {prim::quotient, "{0} // {1}"},
      {prim::finite, "CASE WHEN isfinite({0}) THEN {0} END"},
      {prim::try_cast, "TRY_CAST({0} AS {type})"},

      {prim::base64, "to_base64({0})"},
      {prim::ilike, "{0} ILIKE {1}", needs_no_escape},
      {prim::ilike, R"({0} ILIKE {1} ESCAPE '\')"},
      {prim::position, "strpos({0}, {1})"},

      {prim::make_array, "CAST([] AS {type})", has_arguments<0>},
      {prim::make_array, "[{0..}]"},
      {prim::array_size, "len({0})"},
      {prim::element_at, "{0}[{1}]"},
      {prim::slice, "list_slice({0}, {1}, {1} + {2} - 1)"},
      {prim::transform, "list_transform({0}, {1})"},
      {prim::filter, "list_filter({0}, {1})"},
      {prim::flatten, "flatten({0})"},
      {prim::array_sort, "list_sort({0}, 'ASC')"},
      {prim::array_min, "list_min({0})"},
      {prim::array_max, "list_max({0})"},
      {prim::array_sum, "CAST(list_sum({0}) AS {type})"},
      {prim::sequence, "generate_series({0}, {1})"},
      {prim::make_struct, spell_struct},
      {struct_pack, "struct_pack({0..})"},
      {named_value, "{0:name} := {1}"},
      {prim::member, "{0}[{1}]"},
      {prim::map_value, "{0}[{1}]"},
      {prim::map_without, map_without},
      {prim::map_entries, "map_entries({0})"},
      {prim::map_from_entries, "map_from_entries({0})"},

      // DuckDB 1.5 rewrites a filter on a bare row number into an aggregate, and mixes up the columns as it does.
      {prim::over, "CAST({0} OVER ({1..: }) AS INTEGER)", numbers_rows},
      {prim::percentile, "quantile_disc({0}, {1})"},
      {prim::first_by, "arg_min({0}, {1})", has_one_sure_key},
      {prim::last_by, "arg_max({0}, {1})", has_one_sure_key},
      {prim::first_by, [](const Expr& call) { return with_sort_keys(ordered_first, call); }},
      {prim::last_by, [](const Expr& call) { return with_sort_keys(ordered_last, call); }},
      {ordered_first, "first({0} ORDER BY {1..}) FILTER (WHERE {0} IS NOT NULL)"},
      {ordered_last, "last({0} ORDER BY {1..}) FILTER (WHERE {0} IS NOT NULL)"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
