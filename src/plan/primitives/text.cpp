#include "plan/primitives/text.h"

namespace ppl2sql {

Expr concat(const Exprs& strings) {
  Exprs parts;
  std::string constant;
  const auto flush = [&] {
    if (!constant.empty()) parts.emplace_back(std::move(constant));
    constant.clear();
  };
  for (const auto& part : strings) {
    if (part.is_null_literal()) return Expr::null(Kind::string);
    if (const auto* text = part.text()) {
      constant += *text;
    } else {
      flush();
      parts.push_back(part);
    }
  }
  flush();
  if (parts.empty()) return "";
  return parts.size() == 1 ? parts.front() : prim::concat.of(std::move(parts));
}

std::string escape_like(std::string_view text) {
  std::string pattern;
  for (const char c : text) {
    if (c == '%' || c == '_' || c == '\\') pattern += '\\';
    pattern += c;
  }
  return pattern;
}

}  // namespace ppl2sql
