#include "analyze/address.h"
#include "analyze/functions/function.h"
#include "core/address.h"
#include "core/error.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {
namespace {

// The keys must agree in their whole digits, and in the high bits of the next.
Expr is_in_computed_block(const Expr& key, const Expr& block) {
  const auto part = [&](int group) { return prim::regex_group(block, R"(^([^/]*)(?:/(\d{1,3}))?\z)", group); };
  const auto written = prim::try_cast.as(Kind::int32, part(2));
  const auto total = if_else(prim::position(block, ":") > 0, coalesce({written, 128}), written + 96);
  const auto bits = only_if(total <= 128, total);
  const auto digits = quotient(bits, 4);
  const auto unit = prim::element_at(make_array(Kind::int32, {16, 8, 4, 2}), (bits % 4) + 1);
  const auto network = [&](const Expr& of) {
    const auto next = prim::from_hex(concat({"0", prim::substring(of, digits + 1, 1)}));
    return concat({prim::left(of, digits), cast(quotient(next, unit), Kind::string)});
  };
  return network(key) == network(prim::ip_key(part(1)));
}

Expr cidr_match(const Call& call) {
  if (!call[0].is(Kind::ip) && !call[0].type().is_string() && !call[0].is(Kind::unknown) && !call[0].is(Kind::null))
    call.fail_at(0, Code::type_mismatch, "expected an address or a string");
  if (call[0].is_null_literal() || call[1].is_null_literal()) return Expr::null(Kind::boolean);
  const auto* block = call[1].text();
  if (block == nullptr) return is_in_computed_block(comparison_key(call[0]), call[1]);
  const bool is_lone_ipv6 = block->find(':') != std::string::npos && address_key(*block);
  if (!address_block(*block) && !is_lone_ipv6) {
    call.fail_at(1, Code::invalid_argument, formatted("'{}' is not a block of addresses", *block),
                 "write it as 10.0.0.0/8");
  }
  return match_address(call[0], prim::equal, *block);
}

Expr geoip(const Call& call) {
  fail(Code::unsupported, call.syntax.span, "the function 'geoip' is not supported",
       "it reads a data source of OpenSearch's geospatial plugin; join a table of locations instead");
}

}  // namespace

FunctionFamily ip_functions() {
  return {"IP addresses",
          {
              {"cidrmatch", "any string", "Whether the address is in a block such as `10.0.0.0/8` or `2001:db8::/32`.",
               cidr_match},
              {"geoip", "syntax*", "Always refused: it needs a data source inside OpenSearch.", geoip},
          }};
}

}  // namespace ppl2sql::analyze
