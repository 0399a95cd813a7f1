#include "plan/primitives/math.h"

#include "dialect/spark/rules.h"
#include "plan/primitives/cast.h"

namespace ppl2sql::dialect::spark_rules {
namespace {

// Spark takes only constant places. Within these, it neither overflows a decimal nor builds a huge one.
bool has_ordinary_places(const Expr& call) {
  const auto* places = call[1].integer();
  return places != nullptr && *places >= -18 && *places <= 38;
}

// With ANSI mode off, CAST would write a small decimal with an exponent.
bool is_fine_decimal_to_text(const Expr& call) { return call.type().is_string() && call[0].type().scale() > 6; }

}  // namespace

Rules math() {
  return {
      {prim::sign, "sign({0})", argument_is<Kind::float64>},
      {prim::round, "round({0})", [](const Expr& call) { return same(call[1], 0); }},
      {prim::round, "round({0}, {1})", has_ordinary_places},
      {prim::round_half_even, "rint({0})", [](const Expr& call) { return same(call[1], 0); }},
      {prim::round_half_even, "bround({0}, {1})", has_ordinary_places},
      // Its logarithms give null outside their domain.
      {prim::log_argument, [](const Expr& call) { return call[0]; }},
      {prim::expm1, "expm1({0})"},
      {prim::random, "rand()"},
      {prim::seeded_random, "rand({0})"},
      {prim::crc32, "crc32({0})"},
      {prim::cast, "try_cast({0} AS {type})", is_fine_decimal_to_text},
      {prim::with_commas, "format_number({0}, 0)"},
  };
}

}  // namespace ppl2sql::dialect::spark_rules
