#include "analyze/address.h"

#include <algorithm>

#include "core/address.h"
#include "core/error.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {

Expr to_address(const Expr& text) {
  if (text.text() == nullptr) return prim::parse_ip(text);
  auto canonical = canonical_address(*text.text());
  if (!canonical) fail(Code::invalid_argument, {}, formatted("'{}' is not an IP address", *text.text()));
  return Expr::literal(Kind::ip, std::move(*canonical));
}

Expr comparison_key(const Expr& address) {
  if (address.is(prim::parse_ip)) return prim::ip_key(address[0]);
  return address.text() != nullptr ? Expr(*address_key(*to_address(address).text())) : prim::ip_key(address);
}

Expr match_address(const Expr& field, const Primitive& comparison, std::string_view value) {
  const auto key = comparison_key(field);
  if (const auto single = address_key(value)) return comparison(key, *single);
  const auto block = &comparison == &prim::equal ? address_block(value) : std::nullopt;
  if (!block) return false;
  const auto& [first, last] = *block;
  const auto fixed = static_cast<std::size_t>(std::ranges::mismatch(first, last).in1 - first.begin());
  const bool ends_on_digit = fixed == first.size() || (first[fixed] == '0' && last[fixed] == 'f');
  return ends_on_digit ? prim::like(key, first.substr(0, fixed) + "%") : key >= first && key <= last;
}

}  // namespace ppl2sql::analyze
