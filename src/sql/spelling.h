#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace ppl2sql {

/// How tightly a piece of SQL holds together, loosest first.
enum class Binding : std::uint8_t {
  any,
  disjunction,
  conjunction,
  negation,
  comparison,
  joining,
  sum,
  product,
  sign,
  atom
};

/// SQL text with places for a call's arguments. Parentheses follow from the operators beside each place.
///
///   {0}              the first argument. An argument may have any number of places, and is still computed once
///   {1..}  {0..: OR }  the arguments from that one on, joined by commas or by the given text
///   {type}           the call's type
///   {parameter1}     a name that nothing around it has. Where a dialect has no lambdas, and so writes just their
///                    bodies, it is that of the first parameter
///   {1:name}         a string literal, as an identifier
///   {1:word}         a literal, without quotes. Never for the user's text
///   {1:regex}        a Java pattern, in the dialect's flavour
struct Spelling {
  enum class Mode : std::uint8_t { none, value, rest, type, parameter, name, word, regex };

  struct Piece {
    /// What comes before the place.
    std::string_view text;
    Mode mode = Mode::none;
    std::size_t argument = 0;
    /// An argument that binds more loosely gets parentheses.
    Binding needs = Binding::any;
    std::string_view separator;

    /// Whether just its argument stands there, as it is.
    [[nodiscard]] bool holds_argument() const {
      return mode == Mode::value || mode == Mode::name || mode == Mode::word;
    }
  };

  /// The text must outlive this.
  explicit Spelling(std::string_view text);

  /// Whether that argument stands somewhere as it is.
  [[nodiscard]] bool places(std::size_t argument) const;
  /// Whether each of so many arguments stands once, as it is, and in order.
  [[nodiscard]] bool keeps_arguments(std::size_t count) const;

  std::vector<Piece> pieces;
  Binding binding = Binding::atom;
  /// The number of places that take one argument each.
  std::size_t fixed_places = 0;
  /// Whether it holds a SELECT, in which an aggregate or a window would belong to that.
  bool has_query = false;
  bool has_collation = false;
};

}  // namespace ppl2sql
