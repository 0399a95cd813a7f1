#pragma once

#include <map>
#include <optional>
#include <string>

#include "analyze/context.h"
#include "analyze/scope.h"

namespace ppl2sql::analyze {

/// What each `<<NAME>>` stands for in one pass through the body of a `foreach`. All that is read or filled in counts
/// toward the limit on the query's length.
class Placeholders {
 public:
  Placeholders(const ast::Command& command, Context& context) : command_(command), context_(context) {}

  /// `option` may give it a second name. Inside a string it is `text` or, with none, the value as text.
  void add(std::string_view name, std::string_view option, const Expr& value, std::optional<std::string> text = {});
  /// A constant, whose option has its own name.
  void add_text(const std::string& name, const std::string& text) { add(name, name, text, text); }

  /// Replaces those that have a text, and leaves any others as they are.
  [[nodiscard]] std::string fill_in(std::string_view text) const;
  /// The variables hide fields, as the placeholders' second names do.
  [[nodiscard]] Expr evaluate(ast::Expr syntax, const Scope& scope, std::vector<Named> variables = {}) const;

 private:
  struct Meaning {
    Expr value;
    std::optional<std::string> text;
  };

  /// The text as strings, with a name in place of each placeholder that has no text.
  [[nodiscard]] std::vector<ast::Expr> pieces_of(std::string_view text, Span span) const;
  void substitute(ast::Expr& syntax) const;
  void substitute_name(ast::Expr& name) const;
  void charge(std::size_t bytes) const;

  const ast::Command& command_;
  Context& context_;
  /// By each spelling in upper case: `<<ITEM>>`, and for a second name both `<<X>>` and `X`.
  std::map<std::string, Meaning> meanings_;
};

}  // namespace ppl2sql::analyze
