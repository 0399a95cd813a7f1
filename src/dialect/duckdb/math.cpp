#include "plan/primitives/math.h"
#include "core/format.h"
#include "dialect/common/rewrites.h"

#include "dialect/duckdb/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql::dialect::duckdb_rules {
namespace {

constexpr Primitive print{"the digits of a float", Kind::string, trait::total};
constexpr Primitive hex_bytes{"crc32", Returns::given, trait::total};
constexpr Primitive exclusive_or{"crc32", Kind::int64, trait::total};

// Four bits at a time, which keeps the table short: each byte goes in, and then a zero for its second half.
Expr crc32(const Expr& call) {
  constexpr std::uint32_t polynomial = 0xEDB88320;
  constexpr std::int64_t all_ones = 0xFFFFFFFF;
  Exprs table;
  for (std::uint32_t bits = 0; bits < 16; ++bits) {
    auto entry = bits;
    for (int i = 0; i < 4; ++i) entry = (entry >> 1U) ^ ((entry & 1U) * polynomial);
    table.emplace_back(std::int64_t{entry});
  }
  const auto steps = prim::flatten(transform(hex_bytes.as(Type::array(Kind::string), call[0]), [](const Expr& byte) {
    return make_array(Kind::int64, {prim::from_hex(byte), 0});
  }));
  const auto sum = fold(steps, all_ones, [&](const Expr& so_far, const Expr& byte) {
    const auto mixed = exclusive_or(so_far, byte);
    return exclusive_or(quotient(mixed, 16), prim::element_at(make_array(Kind::int64, table), (mixed % 16) + 1));
  });
  return exclusive_or(sum, all_ones);
}

// Its rounding of a double to some places goes by the binary value, not by the text.
bool rounds_exactly(const Expr& call) {
  const auto* places = call[1].integer();
  return (call.is(Kind::decimal) || call.is(Kind::int64)) && places != nullptr && *places >= -18;
}

bool to_whole(const Expr& call) { return same(call[1], 0); }

// A decimal with no room before its point would be written `.5`.
Expr with_leading_zero(const Expr& call) {
  const auto& from = call[0].type();
  if (!call.type().is_string() || !from.is(Kind::decimal) || from.precision() > from.scale()) return {};
  const auto roomy = Type::decimal(from.precision() + 1, from.scale());
  return roomy == from ? Expr() : call.with_args({cast(call[0], roomy)});
}

}  // namespace

Rules math() {
  return {
      {prim::round, "round({0}, {1})", rounds_exactly},
      {prim::truncate, "trunc({0}, {1})", rounds_exactly},
      // Adding zero turns a negative zero into the ordinary one.
      {prim::round, "round({0}) + 0", to_whole},
      {prim::truncate, "trunc({0}) + 0", to_whole},
      {prim::sin, of_finite},
      {prim::cos, of_finite},
      {prim::tan, of_finite},
      {prim::random, "random()"},
      {prim::crc32, crc32},
      {hex_bytes, "regexp_extract_all(hex({0}), '..')"},
      {exclusive_or, "xor({0}, {1})"},

      {prim::cast, with_leading_zero},
      {prim::float_text, shortest_float_text, argument_is<Kind::float32>},
      {in_digits, [](const Expr& call) { return print(formatted("%.{}g", *call[1].integer()), call[0]); }},
      {print, "printf({0}, {1})"},
      {prim::with_commas, "printf('%,d', CAST({0} AS HUGEINT))", argument_is<Kind::decimal>},
      {prim::with_commas, "printf('%,d', {0})"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
