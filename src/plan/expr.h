#pragma once

#include <cstdint>

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/counted.h"
#include "ppl2sql/type.h"

namespace ppl2sql {

using Kind = Type::Kind;
using ColumnId = std::uint32_t;

/// A literal. Decimals and addresses are text; the time types are numbers, as in core/calendar.h.
using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string>;

class Expr;
using Exprs = std::vector<Expr>;
struct Primitive;
/// How a dialect writes a call. Only src/sql knows what is in it.
struct Spelling;

/// What a primitive is. An expression also has the traits from `raises` to `has_outer` of anything inside it.
namespace trait {
inline constexpr unsigned raises = 1U << 0U;     ///< May fail the query, so it stays inside any conditional.
inline constexpr unsigned random = 1U << 1U;     ///< Differs each time that it is evaluated.
inline constexpr unsigned aggregate = 1U << 2U;  ///< Needs an Aggregate operator or a window.
inline constexpr unsigned window = 1U << 3U;
inline constexpr unsigned has_subquery = 1U << 4U;
inline constexpr unsigned has_lambda = 1U << 5U;
inline constexpr unsigned has_column = 1U << 6U;
inline constexpr unsigned has_outer = 1U << 7U;
inline constexpr unsigned total = 1U << 8U;  ///< Null only if an argument is.
inline constexpr unsigned never_null = 1U << 9U;
inline constexpr unsigned conditional = 1U << 10U;  ///< May leave any argument but the first unevaluated.
inline constexpr unsigned fragment = 1U << 11U;     ///< A piece of a call, such as a sort key, and not a value.
inline constexpr unsigned overflows = 1U << 12U;    ///< Raises, if its type is bigint or decimal.
}  // namespace trait

/// An immutable, typed expression. Copies share one node, and a node that is used twice is still computed and
/// printed once, so expansions may mention an argument as often as they like. It belongs to one translation, and so to
/// one thread.
class Expr {
 public:
  enum class Form : std::uint8_t {
    literal,
    column,
    outer,      ///< A column of the row that a subquery is evaluated for.
    parameter,  ///< Of a lambda. It is known by its identity.
    lambda,     ///< The arguments are the parameters, then the body.
    subquery,   ///< `id` indexes the plan's subqueries. The arguments are the columns that it reads as outer.
    call,
  };

  /// No expression at all.
  Expr() = default;
  // NOLINTBEGIN(google-explicit-constructor): so that expansions can say `x + 1`
  Expr(bool value);
  Expr(int value);
  /// An int if it fits, else a bigint.
  Expr(std::int64_t value);
  Expr(double value);
  Expr(const char* value);
  Expr(std::string value);
  // NOLINTEND(google-explicit-constructor)

  static Expr literal(Type type, Value value);
  static Expr null(Type type = Kind::null) { return literal(std::move(type), {}); }
  static Expr column(ColumnId id, Type type, bool nullable = true);
  static Expr outer(const Expr& column);
  static Expr parameter(Type type);
  static Expr lambda(Exprs parameters, Expr body);
  static Expr subquery(std::uint32_t index, Type type, Exprs outer_columns);
  static Expr call(const Primitive& primitive, Type type, Exprs args);

  [[nodiscard]] bool empty() const { return identity() == nullptr; }
  [[nodiscard]] Form form() const;
  [[nodiscard]] const Type& type() const;
  [[nodiscard]] bool nullable() const;
  [[nodiscard]] bool has(unsigned traits) const;
  /// How many nodes it would have as a tree. Saturates.
  [[nodiscard]] std::uint32_t size() const;
  /// Whether it uses a parameter of a lambda outside it.
  [[nodiscard]] bool has_free_parameter() const;

  [[nodiscard]] const Exprs& args() const;
  const Expr& operator[](std::size_t index) const { return args().at(index); }
  [[nodiscard]] std::uint32_t id() const;
  /// Null unless it is a call.
  [[nodiscard]] const Primitive* primitive() const;
  [[nodiscard]] const Spelling* spelling() const;
  [[nodiscard]] const Value& value() const;

  [[nodiscard]] bool is(Form other) const { return form() == other; }
  [[nodiscard]] bool is(Kind kind) const { return type().is(kind); }
  [[nodiscard]] bool is(const Primitive& other) const { return primitive() == &other; }
  [[nodiscard]] bool is_literal() const { return is(Form::literal); }
  [[nodiscard]] bool is_null_literal() const { return is_literal() && nullable(); }
  // The value of a literal of that sort, or null.
  [[nodiscard]] const bool* boolean() const { return std::get_if<bool>(&value()); }
  [[nodiscard]] const std::int64_t* integer() const { return std::get_if<std::int64_t>(&value()); }
  [[nodiscard]] const std::string* text() const { return std::get_if<std::string>(&value()); }

  [[nodiscard]] Expr with_args(Exprs args) const;
  [[nodiscard]] Expr with_type(Type type) const;
  /// For what the caller knows and the traits cannot show.
  [[nodiscard]] Expr with_nullable(bool nullable) const;
  /// The call as a dialect writes it, with one argument for each place in that text.
  [[nodiscard]] Expr spelled(const Spelling& spelling, Exprs args) const;

  /// Equal for copies of one expression.
  [[nodiscard]] const void* identity() const { return node_.identity(); }
  [[nodiscard]] bool is_shared() const { return node_.is_shared(); }

 private:
  struct Node;
  explicit Expr(Node&& node);

  Counted<Node> node_;
};

struct Expr::Node {
  Form form = Form::literal;
  bool nullable = true;
  unsigned traits = 0;
  std::uint32_t id = 0;
  std::uint32_t size = 1;
  std::uint32_t depth = 1;
  Type type;
  const Primitive* primitive = nullptr;
  const Spelling* spelling = nullptr;
  Exprs args;
  std::vector<const void*> free_parameters;
  Value value;
};

inline Expr::Form Expr::form() const { return node_->form; }
inline const Type& Expr::type() const { return node_->type; }
inline bool Expr::nullable() const { return node_->nullable; }
inline bool Expr::has(unsigned traits) const { return (node_->traits & traits) != 0; }
inline std::uint32_t Expr::size() const { return node_->size; }
inline bool Expr::has_free_parameter() const { return is(Form::parameter) || !node_->free_parameters.empty(); }
inline const Exprs& Expr::args() const { return node_->args; }
inline std::uint32_t Expr::id() const { return node_->id; }
inline const Primitive* Expr::primitive() const { return node_->primitive; }
inline const Spelling* Expr::spelling() const { return node_->spelling; }
inline const Value& Expr::value() const { return node_->value; }

/// Refuses the query if an expression is this deep. Code that goes through one recurses, on the host's stack.
void check_depth(std::size_t depth);

/// Whether two expressions are written alike. `==` builds a comparison instead.
bool same(const Expr& left, const Expr& right);

/// The type of a primitive's result.
struct Returns {
  enum Rule : std::uint8_t {
    fixed,
    first,    ///< That of the first argument.
    element,  ///< The element type of the first argument.
    given,    ///< Callers say, with `as`.
  };
  // NOLINTBEGIN(google-explicit-constructor)
  constexpr Returns(Kind fixed_kind) : kind(fixed_kind) {}
  constexpr Returns(Rule by) : rule(by) {}
  // NOLINTEND(google-explicit-constructor)

  Rule rule = fixed;
  Kind kind = Kind::unknown;
};

/// An operation with one exact meaning, which every dialect spells or refuses. It is known by its address.
/// Unless its comment says otherwise, a null argument gives null, and no data makes it raise.
struct Primitive {
  /// Users read this in refusals.
  std::string_view name;
  Returns returns;
  unsigned traits = 0;

  [[nodiscard]] Expr of(Exprs args) const;
  template <typename... Args>
  Expr operator()(const Args&... args) const {
    return of(Exprs{Expr(args)...});
  }
  template <typename... Args>
  [[nodiscard]] Expr as(Type type, const Args&... args) const {
    return Expr::call(*this, std::move(type), Exprs{Expr(args)...});
  }
};

}  // namespace ppl2sql
