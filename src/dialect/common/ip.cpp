#include "core/format.h"
#include "dialect/common/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/json.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"

namespace ppl2sql::dialect::common {
namespace {

constexpr const char* mapped_prefix = "00000000000000000000ffff";
constexpr int key_digits = 32;
constexpr int groups = 8;

// A dot must have a digit after it, and a number must have a dot or the end.
constexpr std::string_view dotted_quad = R"((?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4})";

Expr is_ipv4(const Expr& text) { return prim::regex_find(text, formatted(R"(^{}\z)", dotted_quad)); }

Expr join_pieces(const Expr& text, const char* separator, const Body& body) {
  return prim::array_join(transform(split_text(text, separator), body), "");
}

Expr quad_digits(const Expr& quad) {
  return join_pieces(quad, ".", [](const Expr& byte) {
    return prim::pad_left(prim::to_base(prim::try_cast.as(Kind::int64, byte), 16), 2, "0");
  });
}

// `with_value` keeps the work in its branch, here and below, so that IPv4 addresses do not pay for it.
Expr ipv6_key(const Expr& text) {
  const auto shape = formatted(R"(^(?:(?:{0}(?::{0})*)?::)?(?:(?:{0}:)*(?:{0}|{1}))?\z)", "[0-9a-f]{1,4}", dotted_quad);
  const auto lowered = prim::lower(text);
  const auto marked = prim::replace(only_if(prim::regex_find(lowered, shape), lowered), "::", ":-:");
  const auto digits = join_pieces(marked, ":", [](const Expr& group) {
    return choose({{prim::position(group, ".") > 0, quad_digits(group)}, {prim::in_list(group, "", "-"), group}},
                  prim::pad_left(group, 4, "0"));
  });
  const auto filled = with_value(digits, [](const Expr& written) {
    return prim::replace(written, "-", prim::repeat("0", prim::greatest(key_digits + 1 - prim::length(written), 4)));
  });
  return prim::null_if(prim::regex_group(filled, R"(^\w{32}\z)", 0), "");
}

Expr ip_key(const Expr& call) {
  return if_else(is_ipv4(call[0]), concat({mapped_prefix, quad_digits(call[0])}), ipv6_key(call[0]));
}

// The first of the longest runs of two or more zero groups becomes `::`.
Expr ipv6_text(const Expr& key) {
  const auto all_groups =
      concat({":", prim::regex_replace(key, R"((?:000(\w)|00(\w\w)|0(\w{3})|(\w{4})))", "$1$2$3$4:")});
  std::vector<Branch> runs;
  for (int length = groups; length >= 2; --length) {
    std::string run = ":";
    for (int i = 0; i < length; ++i) run += "0:";
    runs.push_back({prim::position(all_groups, run) > 0, run});
  }
  const auto longest = choose(runs);
  const auto at = prim::position(all_groups, longest);
  const auto shortened =
      concat({prim::substring(all_groups, 1, at), prim::substring(all_groups, at + prim::length(longest) - 1)});
  return prim::regex_replace(coalesce({shortened, all_groups}), R"(^:(\w)|(\w):\z)", "$1$2");
}

Expr text_of_key(const Expr& key) {
  Exprs quad;
  for (int at = key_digits - 7; at < key_digits; at += 2) {
    quad.insert(quad.end(), {".", cast(prim::from_hex(prim::substring(key, at, 2)), Kind::string)});
  }
  quad.erase(quad.begin());
  return if_else(prim::like(key, std::string(mapped_prefix) + "%"), concat(quad), ipv6_text(key));
}

Expr parse_ip(const Expr& call) {
  return if_else(is_ipv4(call[0]), call[0], with_value(ipv6_key(call[0]), text_of_key));
}

}  // namespace

Rules ip_rules() {
  return {
      {prim::ip_key, ip_key},
      {prim::parse_ip, parse_ip},
  };
}

}  // namespace ppl2sql::dialect::common
