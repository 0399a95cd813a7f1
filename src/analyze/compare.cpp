#include "analyze/compare.h"

#include "analyze/address.h"
#include "analyze/convert.h"
#include "core/error.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/time.h"
#include "plan/primitives/window.h"

namespace ppl2sql::analyze {
namespace {

bool is_constant(const Expr& value) {
  return !value.has(trait::has_column | trait::has_outer | trait::has_subquery) && !value.has_free_parameter();
}

Expr compare_stored_time(const Primitive& comparison, const Expr& stored, const Expr& bound) {
  const auto& column = stored[0];
  const auto storage = static_cast<TimeStorage>(*stored[1].integer());
  if (storage == TimeStorage::instant) return comparison(column, prim::as_instant(bound));
  if (storage == TimeStorage::zoneless) return comparison(column, prim::as_zoneless(bound));
  if (storage == TimeStorage::text) return comparison(stored, bound);

  const auto micros = prim::epoch_micros(bound);
  const auto unit = storage == TimeStorage::epoch_seconds ? micros_per_second : micros_per_milli;
  if (!column.type().is_integer()) return comparison(column, micros / unit);
  if (bound.integer() != nullptr && *bound.integer() % unit == 0) return comparison(column, quotient(micros, unit));
  const auto below = floor_quotient(micros, unit);
  const auto above = floor_quotient(micros + (unit - 1), unit);
  if (&comparison == &prim::equal) return column >= above && column <= below;
  if (&comparison == &prim::unequal) return column < above || column > below;
  return comparison(column, &comparison == &prim::at_least || &comparison == &prim::less ? above : below);
}

// The type that both sides are compared as.
Type meeting_type(const Type& left, const Type& right) {
  if (left.is_string() && (right.is_temporal() || right.is(Kind::boolean) || right.is(Kind::ip))) return right;
  if (right.is_string() && !left.is_string() && !left.is_nested())
    return left.is_number() ? Type::float64() : meeting_type(right, left);
  if (left.is_string() && right.is_number()) return Type::float64();
  if (left.is_temporal() && right.is_temporal() && left != right) return Type::timestamp();
  const auto common = common_type(left, right);
  if (!common || !can_order(*common)) {
    fail(Code::type_mismatch, {}, formatted("{} cannot be compared with {}", a_or_an(left), a_or_an(right)));
  }
  return *common;
}

}  // namespace

Expr compare(const Primitive& comparison, const Expr& left, const Expr& right, const Context& context) {
  if (left.is_null_literal() || right.is_null_literal()) return Expr::null(Kind::boolean);
  if (left.is(Kind::unknown) || right.is(Kind::unknown)) return comparison(left, right);
  // A lone array goes on the left, and otherwise a lone constant on the right.
  const bool has_one_array = left.is(Kind::array) != right.is(Kind::array);
  if (has_one_array ? right.is(Kind::array) : is_constant(left) && !is_constant(right))
    return compare(mirrored(comparison), right, left, context);
  if (has_one_array) {
    return any_element(left, [&](const Expr& element) { return compare(comparison, element, right, context); });
  }
  if (left.is(prim::stored_time) && left[0].type().is_number() && right.type().is_number())
    return comparison(left[0], right);
  if (left.type().is_number() && right.type().is_number()) {
    // A float field matches the literal that it was stored from.
    if (left.is(Kind::float32) && right.is_literal() && !right.type().is_integer())
      return comparison(left, cast(right, Kind::float32));
    return comparison(left, right);
  }
  if (left.type().is_string() && right.type().is_string()) return comparison(left, right);

  const auto type = meeting_type(left.type(), right.type());
  const auto converted = [&](const Expr& side) {
    if (type.is_number()) return to_number(side);
    if (type.is_nested()) return widen(side, type);
    return type.is(Kind::ip) ? comparison_key(side) : convert(side, type, context);
  };
  if (left.is(prim::stored_time) && is_constant(right)) return compare_stored_time(comparison, left, converted(right));
  return comparison(converted(left), converted(right));
}

Expr is_among(const Expr& value, const Exprs& candidates, const Context& context) {
  if (value.is(Kind::array)) {
    return any_element(value, [&](const Expr& element) { return is_among(element, candidates, context); });
  }
  Exprs tests;
  tests.reserve(candidates.size());
  for (const auto& candidate : candidates) tests.push_back(compare(prim::equal, value, candidate, context));
  return one_of(tests);
}

const Primitive* comparison_named(std::string_view symbol) {
  for (const auto* comparison :
       {&prim::equal, &prim::unequal, &prim::less, &prim::at_most, &prim::greater, &prim::at_least}) {
    if (comparison->name == symbol) return comparison;
  }
  return nullptr;
}

}  // namespace ppl2sql::analyze
