#include "dialect/common/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"

namespace ppl2sql::dialect::common {
namespace {

constexpr const char* mapped_prefix = "00000000000000000000ffff";
constexpr int key_digits = 32;
constexpr int groups = 8;

// IPv6 text, with any dotted quad in it as two groups.
Expr without_dots(const Expr& text) {
  const auto quad = prim::regex_group(text, R"((?:^|:)((?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.|$)){4})$)", 1);
  const auto group = [&](const char* pattern) {
    const auto byte = [&](int index) {
      return prim::try_cast.as(Kind::int64, prim::regex_group(quad, pattern, index));
    };
    return prim::to_base((byte(1) * 256) + byte(2), 16);
  };
  const auto start = coalesce({prim::null_if(prim::regex_group(text, "^.*:", 0), ""), "::ffff:"});
  return coalesce({concat({start, group(R"(^(\d+)\.(\d+))"), ":", group(R"((\d+)\.(\d+)$)")}), text});
}

Expr ip_key(const Expr& call) {
  const auto text = without_dots(prim::lower(call[0]));
  const auto sound = prim::regex_group(
      text,
      R"(^(?:(?:[\da-f]{1,4}:){7}[\da-f]{1,4}|(?:[\da-f]{1,4}(?::[\da-f]{1,4})*)?::(?:[\da-f]{1,4}(?::[\da-f]{1,4})*)?)$)",
      0);
  const auto padded = prim::regex_replace(prim::regex_replace(sound, R"((\w+))", "000$1"), R"(\w*(\w{4}))", "$1");
  const auto zeros = prim::repeat("0", prim::greatest(key_digits - prim::length(prim::replace(padded, ":", "")), 4));
  const auto key = prim::replace(prim::replace(padded, "::", zeros), ":", "");
  return only_if(prim::length(key) == key_digits, key);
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
  return prim::regex_replace(coalesce({shortened, all_groups}), R"(^:(\w)|(\w):$)", "$1$2");
}

Expr parse_ip(const Expr& call) {
  const auto key = prim::ip_key(call[0]);
  Exprs quad;
  for (int at = key_digits - 7; at < key_digits; at += 2) {
    quad.insert(quad.end(), {".", cast(prim::from_hex(prim::substring(key, at, 2)), Kind::string)});
  }
  quad.erase(quad.begin());
  return if_else(prim::like(key, std::string(mapped_prefix) + "%"), concat(quad), ipv6_text(key));
}

}  // namespace

Rules ip_rules() {
  return {
      {prim::ip_key, ip_key},
      {prim::parse_ip, parse_ip},
  };
}

}  // namespace ppl2sql::dialect::common
