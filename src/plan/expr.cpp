#include "plan/expr.h"

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/work.h"

namespace ppl2sql {
namespace {

constexpr unsigned inherited_traits = (trait::has_outer << 1U) - 1;
constexpr std::uint32_t largest_size = 1U << 30U;
// Enough that a subquery is never thought small.
constexpr std::uint32_t subquery_size = 10;
// Larger expressions are the same only if they are one node, which keeps comparing linear.
constexpr std::uint32_t largest_compared = 200;

}  // namespace

void check_depth(std::size_t depth) {
  constexpr std::size_t deepest = 1'300;
  if (depth > deepest)
    fail(Code::limit, {}, formatted("an expression would nest deeper than {} operations in SQL", deepest),
         "compute its parts with eval");
}

// Works out what follows from the arguments.
Expr::Expr(Node&& node) {
  node.traits = node.primitive != nullptr ? node.primitive->traits & inherited_traits : 0;
  node.size = node.depth = 1;
  node.free_parameters.clear();
  for (const auto& arg : node.args) {
    node.traits |= arg.node_->traits;
    node.size = std::min(largest_size, node.size + arg.size());
    node.depth = std::max(node.depth, arg.node_->depth + 1);
    if (arg.is(Form::parameter)) node.free_parameters.push_back(arg.identity());
    for (const auto* parameter : arg.node_->free_parameters) node.free_parameters.push_back(parameter);
  }
  if (node.free_parameters.size() > 1) {
    std::ranges::sort(node.free_parameters);
    node.free_parameters.erase(std::ranges::unique(node.free_parameters).begin(), node.free_parameters.end());
  }
  switch (node.form) {
    case Form::column: node.traits = trait::has_column; break;
    case Form::outer: node.traits = trait::has_outer; break;
    case Form::subquery:
      node.traits |= trait::has_subquery;
      node.size += subquery_size;
      break;
    case Form::lambda:
      node.traits |= trait::has_lambda;
      for (std::size_t i = 0; i + 1 < node.args.size(); ++i) std::erase(node.free_parameters, node.args[i].identity());
      break;
    case Form::call:
      if ((node.primitive->traits & trait::overflows) != 0 &&
          (node.type.is(Kind::int64) || node.type.is(Kind::decimal)))
        node.traits |= trait::raises;

      if ((node.primitive->traits & trait::window) != 0) node.traits &= ~trait::aggregate;
      break;
    default: break;
  }
  check_depth(node.depth);
  if (node.type.depth() > Type::deepest)
    fail(Code::limit, {}, formatted("arrays and objects would nest deeper than {} levels", Type::deepest));
  const auto* text = std::get_if<std::string>(&node.value);
  count_work(sizeof(Node) + (node.args.size() * sizeof(Expr)) + (text != nullptr ? text->size() : 0));
  node_ = Counted<Node>(std::move(node));
}

Expr::Expr(bool value) : Expr(literal(Kind::boolean, value)) {}
Expr::Expr(int value) : Expr(std::int64_t{value}) {}
Expr::Expr(std::int64_t value) : Expr(literal(std::in_range<std::int32_t>(value) ? Kind::int32 : Kind::int64, value)) {}
Expr::Expr(double value) : Expr(literal(Kind::float64, value)) {}
Expr::Expr(const char* value) : Expr(std::string(value)) {}
Expr::Expr(std::string value) : Expr(literal(Kind::string, std::move(value))) {}

Expr Expr::literal(Type type, Value value) {
  const bool is_null = std::holds_alternative<std::monostate>(value);
  return Expr(Node{.nullable = is_null, .type = std::move(type), .value = std::move(value)});
}

Expr Expr::column(ColumnId id, Type type, bool nullable) {
  return Expr(Node{.form = Form::column, .nullable = nullable, .id = id, .type = std::move(type)});
}

Expr Expr::outer(const Expr& column) {
  return Expr(Node{.form = Form::outer, .id = column.id(), .type = column.type()});
}

Expr Expr::parameter(Type type) { return Expr(Node{.form = Form::parameter, .type = std::move(type)}); }

Expr Expr::lambda(Exprs parameters, Expr body) {
  Node node{.form = Form::lambda, .nullable = false, .type = body.type(), .args = std::move(parameters)};
  node.args.push_back(std::move(body));
  return Expr(std::move(node));
}

Expr Expr::subquery(std::uint32_t index, Type type, Exprs outer_columns) {
  return Expr(Node{.form = Form::subquery, .id = index, .type = std::move(type), .args = std::move(outer_columns)});
}

Expr Expr::call(const Primitive& primitive, Type type, Exprs args) {
  const bool nullable = (primitive.traits & trait::total) != 0 ? std::ranges::any_of(args, &Expr::nullable)
                                                               : (primitive.traits & trait::never_null) == 0;
  return Expr(Node{.form = Form::call,
                   .nullable = nullable,
                   .type = std::move(type),
                   .primitive = &primitive,
                   .args = std::move(args)});
}

Expr Expr::with_args(Exprs args) const {
  return Expr(Node{.form = form(),
                   .nullable = nullable(),
                   .id = id(),
                   .type = type(),
                   .primitive = primitive(),
                   .spelling = spelling(),
                   .args = std::move(args)});
}

Expr Expr::with_type(Type type) const {
  if (is(Form::parameter)) return *this;
  Node node = *node_;
  node.type = std::move(type);
  return Expr(std::move(node));
}

Expr Expr::with_nullable(bool nullable) const {
  if (nullable == node_->nullable || is_literal() || is(Form::parameter)) return *this;
  Node node = *node_;
  node.nullable = nullable;
  return Expr(std::move(node));
}

Expr Expr::spelled(const Spelling& spelling, Exprs args) const {
  return Expr(Node{.form = form(),
                   .nullable = nullable(),
                   .type = type(),
                   .primitive = primitive(),
                   .spelling = &spelling,
                   .args = std::move(args)});
}

bool same(const Expr& left, const Expr& right) {
  if (left.identity() == right.identity()) return true;
  if (left.form() != right.form() || left.id() != right.id() || left.size() != right.size()) return false;
  if (left.is(Expr::Form::column)) return true;
  return !left.is(Expr::Form::parameter) && !left.has(trait::random) && left.size() <= largest_compared &&
         left.primitive() == right.primitive() && left.spelling() == right.spelling() &&
         left.value() == right.value() && left.type() == right.type() &&
         std::ranges::equal(left.args(), right.args(), same);
}

Expr Primitive::of(Exprs args) const {
  auto type = returns.rule == Returns::first     ? args.at(0).type()
              : returns.rule == Returns::element ? args.at(0).type().element()
                                                 : Type(returns.kind);
  return Expr::call(*this, std::move(type), std::move(args));
}

}  // namespace ppl2sql
