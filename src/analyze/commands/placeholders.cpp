#include "analyze/commands/placeholders.h"

#include <algorithm>

#include "analyze/expression.h"
#include "core/error.h"
#include "core/strings.h"

namespace ppl2sql::analyze {
namespace {

using Syntax = ast::Expr::Kind;
constexpr auto none = std::string_view::npos;

std::string bracketed(std::string_view name) { return formatted("<<{}>>", to_upper(name)); }

// The first `<<...>>` with no other `<<` inside it; empty if there is none.
std::string_view first_placeholder(std::string_view text) {
  const auto close = text.find(">>", text.find("<<"));
  if (close == none) return {};
  const auto open = text.rfind("<<", close);
  return text.substr(open, close + 2 - open);
}

}  // namespace

void Placeholders::add(std::string_view name, std::string_view option, const Expr& value,
                       std::optional<std::string> text) {
  const Meaning meaning{value, std::move(text)};
  meanings_.try_emplace(bracketed(name), meaning);
  const auto given = std::find_if(command_.options.rbegin(), command_.options.rend(),
                                  [&](const ast::Option& each) { return each.name == option; });
  if (given == command_.options.rend()) return;
  std::string_view second = given->value.text;
  if (second.starts_with("<<") && second.ends_with(">>")) second = second.substr(2, second.size() - 4);
  meanings_[bracketed(second)] = meanings_[to_upper(second)] = meaning;
}

void Placeholders::charge(std::size_t bytes) const {
  const auto most = context_.options.limits.query_bytes;
  context_.repeated_bytes += bytes;
  if (context_.repeated_bytes > most) {
    fail(Code::limit, command_.span, formatted("foreach would make the query longer than {} bytes", most));
  }
}

std::vector<ast::Expr> Placeholders::pieces_of(std::string_view text, Span span) const {
  const ast::Expr empty{Syntax::string, "", span};
  std::vector pieces{empty};
  for (auto written = first_placeholder(text); !written.empty(); written = first_placeholder(text)) {
    const auto before = static_cast<std::size_t>(written.data() - text.data());
    pieces.back().text += text.substr(0, before);
    text.remove_prefix(before + written.size());
    const auto found = meanings_.find(to_upper(written));
    if (found == meanings_.end()) {
      pieces.back().text += written;
    } else if (const auto& constant = found->second.text) {
      charge(constant->size());
      pieces.back().text += *constant;
    } else {
      pieces.insert(pieces.end(), {name_of(found->first, span), empty});
    }
  }
  pieces.back().text += text;
  return pieces;
}

std::string Placeholders::fill_in(std::string_view text) const {
  charge(text.size());
  std::string filled;
  for (const auto& piece : pieces_of(text, {})) filled += piece.text;
  return filled;
}

// A placeholder alone, or before a path, is a variable. As part of a longer name it is its text.
void Placeholders::substitute_name(ast::Expr& name) const {
  const auto head = to_upper(std::string_view(name.text).substr(0, name.text.find('.')));
  if (meanings_.contains(head)) {
    name.text.replace(0, head.size(), head);
  } else if (!first_placeholder(name.text).empty()) {
    name.text = fill_in(name.text);
    name.dots.clear();
    if (const auto left = first_placeholder(name.text); !left.empty()) {
      fail(Code::unknown_field, name.span,
           meanings_.contains(to_upper(left)) ? formatted("{} cannot be part of a name", left)
                                              : formatted("unknown placeholder {}", left));
    }
  }
}

void Placeholders::substitute(ast::Expr& syntax) const {
  if (syntax.is(Syntax::name)) return substitute_name(syntax);
  if (syntax.is(Syntax::subsearch) && !first_placeholder(context_.text_of(syntax.span)).empty()) {
    fail(Code::unsupported, syntax.span, "a placeholder cannot stand in a subquery");
  }
  for (auto& argument : syntax.args) substitute(argument);
  if (!syntax.is(Syntax::string)) return;
  auto pieces = pieces_of(syntax.text, syntax.span);
  if (pieces.size() == 1) {
    syntax.text = std::move(pieces.front().text);
  } else {
    syntax = {.kind = Syntax::call,
              .text = ".",
              .span = syntax.span,
              .args = std::move(pieces),
              .separator = syntax.separator};
  }
}

Expr Placeholders::evaluate(ast::Expr syntax, const Scope& scope, std::vector<Named> variables) const {
  charge(syntax.span.end - syntax.span.begin);
  substitute(syntax);
  for (const auto& [name, meaning] : meanings_) variables.push_back({name, meaning.value});
  return Expressions(scope, context_).value_with(syntax, variables);
}

}  // namespace ppl2sql::analyze
