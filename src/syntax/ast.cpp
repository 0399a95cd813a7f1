#include "syntax/ast.h"

#include <algorithm>

namespace ppl2sql::ast {

std::vector<std::string> Expr::parts() const {
  std::vector<std::string> cut;
  std::size_t begin = 0;
  for (const auto dot : dots) {
    cut.push_back(text.substr(begin, dot - begin));
    begin = dot + 1;
  }
  cut.push_back(text.substr(begin));
  return cut;
}

Expr dotted_name(std::string_view text, Span span) {
  Expr name{Expr::Kind::name, std::string(text), span};
  for (auto dot = text.find('.'); dot != std::string_view::npos; dot = text.find('.', dot + 1)) {
    name.dots.push_back(static_cast<std::uint32_t>(dot));
  }
  return name;
}

std::vector<const Item*> Command::clause(std::string_view keyword) const {
  std::vector<const Item*> found;
  found.reserve(items.size());
  for (const auto& item : items) {
    if (item.clause == keyword) found.push_back(&item);
  }
  return found;
}

bool Command::has(std::string_view keyword) const {
  return std::ranges::any_of(keywords, [&](const Expr& word) { return word.text == keyword; });
}

}  // namespace ppl2sql::ast
