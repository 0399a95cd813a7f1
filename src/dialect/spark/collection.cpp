#include "dialect/common/collection.h"

#include "core/escape_regex.h"
#include "dialect/spark/rules.h"
#include "plan/primitives/regex.h"

namespace ppl2sql::dialect::spark_rules {
namespace {

constexpr Primitive split_at_regex{"splitting text", Returns::given, trait::total};
constexpr Primitive exists{"array search", Kind::boolean, trait::total};

// Spark splits at a regex.
Expr split_at_text(const Expr& call) {
  if (call[1].text() == nullptr)
    return split_at_regex.as(call.type(), call[0], prim::regex_replace(call[1], R"(\W)", R"(\\$0)"));
  return split_at_regex.as(call.type(), call[0], escape_regex(*call[1].text()));
}

}  // namespace

Rules collection() {
  return {
      {prim::element_from_either_end, "try_element_at({0}, {1})"},
      {prim::array_position, "CAST(NULLIF(array_position({0}, {1}), 0) AS INT)"},
      {prim::array_distinct, "array_distinct({0})"},
      {prim::transform_with_index, "transform({0}, {1})"},
      {prim::any_element, [](const Expr& call) { return exists(call[0], never_null_test(call[1])); }},
      {exists, "exists({0}, {1})"},
      {prim::fold, "aggregate({0}, {1}, {2})"},
      {prim::array_join, "array_join({0}, {1})"},
      {prim::array_concat, "concat({0..})"},
      {prim::split, split_at_text},
      {split_at_regex, "split({0}, {1})"},
      {prim::make_map, "map_from_arrays({0}, {1})"},
  };
}

}  // namespace ppl2sql::dialect::spark_rules
