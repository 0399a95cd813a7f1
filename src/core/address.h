#pragma once

#include <optional>
#include <string>
#include <string_view>

// Constant IP addresses. A key is the 128 bits as 32 lower-case hexadecimal digits, IPv4 being `::ffff:a.b.c.d`.
namespace ppl2sql {

std::optional<std::string> address_key(std::string_view text);

/// A dotted quad, or IPv6 as RFC 5952 writes it.
std::optional<std::string> canonical_address(std::string_view text);

struct AddressBlock {
  std::string first_key;
  std::string last_key;
};
/// Reads `address/prefix`.
std::optional<AddressBlock> address_block(std::string_view text);

}  // namespace ppl2sql
