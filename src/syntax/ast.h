#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ppl2sql/diagnostic.h"

// A query as it was written. Every command has the one generic form, filled in by its line of the grammar.
namespace ppl2sql::ast {

struct Pipeline;

struct Expr {
  enum class Kind : std::uint8_t {
    name,      ///< `text` is the parts joined by dots, without backticks.
    string,    ///< `text` is the value.
    number,    ///< `text` is as written, with any minus sign.
    boolean,   ///< `text` is `true` or `false`.
    word,      ///< A span such as `5m`, or an unquoted search value.
    call,      ///< `text` is the function in lower case, or an operator: `+`, `=`, `and`, `in`, `isnull`, ...
    list,      ///< `(a, b)`, or the `[a, b]` of a relevance function.
    lambda,    ///< The parameters, then the body.
    interval,  ///< `text` is the unit in lower case, and the one argument is the count.
    subsearch,
  };

  Kind kind = Kind::name;
  std::string text;
  Span span;
  std::vector<Expr> args;
  /// For an argument, the word before it if that is not a comma: `as`, `in`, `from` or `else`.
  std::string_view separator;
  /// For a name, where `text` has dots that stood outside backticks.
  std::vector<std::uint32_t> dots;
  std::shared_ptr<const Pipeline> pipeline;

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool calls(std::string_view function) const { return kind == Kind::call && text == function; }
  /// A name, cut at the dots that stood outside backticks.
  [[nodiscard]] std::vector<std::string> parts() const;
};

/// A name given as text, in which every dot separates parts.
Expr dotted_name(std::string_view text, Span span = {});

/// An argument of a command.
struct Item {
  Expr value;
  /// From `value as alias` or `alias = value`.
  std::optional<Expr> alias;
  /// The last keyword before it in lower case, such as `by`; empty if there is none.
  std::string clause;
  /// The `+` or `-` before it, or 0.
  char sign = 0;
  /// The word after a sort key.
  std::optional<Expr> direction;
  bool after_comma = false;
};

/// A `name=value` of a command.
struct Option {
  /// In lower case.
  std::string name;
  Span span;
  Expr value;
  /// How many items come before it.
  std::size_t position = 0;
};

struct Command {
  /// In lower case.
  std::string name;
  Span name_span;
  Span span;
  std::vector<Item> items;
  std::vector<Option> options;
  /// Every keyword but the name, in lower case.
  std::vector<Expr> keywords;

  /// The items of one clause; by default, those before any keyword.
  [[nodiscard]] std::vector<const Item*> clause(std::string_view keyword = {}) const;
  [[nodiscard]] bool has(std::string_view keyword) const;
};

struct Pipeline {
  std::vector<Command> commands;
  Span span;
};

struct Query {
  Pipeline pipeline;
  bool explain = false;
};

}  // namespace ppl2sql::ast
