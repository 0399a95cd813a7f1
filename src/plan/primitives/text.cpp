#include "plan/primitives/text.h"

#include "core/strings.h"
#include "core/work.h"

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
      count_work(text->size());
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

Expr like_ignoring_ascii_case(const Expr& text, const Expr& pattern) {
  const auto* constant = pattern.text();
  if (constant == nullptr) return prim::like(prim::lower_ascii(text), prim::lower_ascii(pattern));
  const bool is_ascii = count_characters(*constant) == constant->size();
  return is_ascii ? prim::ilike(text, pattern) : prim::like(prim::lower_ascii(text), to_lower(*constant));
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
