#include "analyze/address.h"
#include "analyze/functions/function.h"
#include "core/address.h"
#include "core/error.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

Expr cidr_match(const Call& call) {
  if (!call[0].is(Kind::ip) && !call[0].type().is_string() && !call[0].is(Kind::unknown))
    call.fail_at(0, Code::type_mismatch, "expected an address or a string");
  const auto& block = call.constant_text(1);
  if (!address_block(block))
    call.fail_at(1, Code::invalid_argument, formatted("'{}' is not a block of addresses", block),
                 "write it as 10.0.0.0/8");
  return match_address(call[0], prim::equal, block);
}

}  // namespace

FunctionFamily ip_functions() {
  return {"IP addresses",
          {
              {"cidrmatch", "any string", "Whether the address is in a block such as `10.0.0.0/8`.", cidr_match},
          }};
}

}  // namespace ppl2sql::analyze
