#include "core/address.h"

#include <arpa/inet.h>

#include <algorithm>
#include <array>

#include "core/format.h"
#include "core/strings.h"

namespace ppl2sql {
namespace {

using Bytes = std::array<unsigned char, 16>;
constexpr int all_bits = 128;
constexpr std::size_t ipv4_start = 12;

bool is_ipv4(std::string_view text) { return text.find(':') == std::string_view::npos; }

std::optional<Bytes> read_address(std::string_view text) {
  Bytes bytes{};
  const auto ipv6 = std::string(is_ipv4(text) ? "::ffff:" : "").append(text);
  const bool shaped =
      text.find('\0') == std::string_view::npos && (!is_ipv4(text) || text.find('.') != std::string_view::npos);
  return shaped && inet_pton(AF_INET6, ipv6.c_str(), bytes.data()) == 1 ? std::optional(bytes) : std::nullopt;
}

std::string key_of(const Bytes& bytes) {
  std::string key;
  for (const int byte : bytes) key += formatted("{:02x}", byte);
  return key;
}

}  // namespace

std::optional<std::string> address_key(std::string_view text) {
  const auto bytes = read_address(text);
  return bytes ? std::optional(key_of(*bytes)) : std::nullopt;
}

std::optional<std::string> canonical_address(std::string_view text) {
  const auto bytes = read_address(text);
  if (!bytes) return std::nullopt;
  const auto key = key_of(*bytes);
  std::array<char, INET6_ADDRSTRLEN> printed{};
  const bool mapped = key.starts_with("00000000000000000000ffff");
  std::string canonical =
      inet_ntop(mapped ? AF_INET : AF_INET6, &bytes->at(mapped ? ipv4_start : 0), printed.data(), printed.size());
  if (mapped || canonical.find('.') == std::string::npos) return canonical;
  // The C library also dots the end of `::a.b.c.d`, which RFC 5952 does not.
  const auto group = [&](std::size_t at) { return (bytes->at(at) * 256) + bytes->at(at + 1); };
  return formatted("::{:x}:{:x}", group(ipv4_start), group(ipv4_start + 2));
}

std::optional<AddressBlock> address_block(std::string_view text) {
  const auto parts = split(text, '/');
  auto first = read_address(parts.front());
  const auto prefix = parts.size() == 2 ? parse_number<unsigned char>(parts.back()) : std::nullopt;
  const int bits = prefix.value_or(0) + (is_ipv4(text) ? static_cast<int>(8 * ipv4_start) : 0);
  if (!first || !prefix || bits > all_bits) return std::nullopt;
  auto last = *first;
  for (std::size_t i = 0; i < last.size(); ++i) {
    const unsigned host_bits = 0xFFU >> static_cast<unsigned>(std::clamp(bits - (8 * static_cast<int>(i)), 0, 8));
    first->at(i) &= ~host_bits;
    last.at(i) |= host_bits;
  }
  return AddressBlock{key_of(*first), key_of(last)};
}

}  // namespace ppl2sql
