#include "sql/expr_printer.h"

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "plan/literal_text.h"

namespace ppl2sql::sql {
namespace {

using Form = Expr::Form;
using Mode = Spelling::Mode;

[[noreturn, gnu::noinline]] void fail_too_long(std::size_t most_bytes) {
  fail(Code::limit, {}, formatted("the SQL would be longer than {} bytes", most_bytes));
}

}  // namespace

void ExprPrinter::append(std::string& out, const Expr& expr, Binding needs) {
  check_size(out);
  switch (expr.form()) {
    case Form::literal: return append_literal(out, expr, needs);
    case Form::call: {
      const bool wrap = expr.spelling()->binding < needs;
      if (wrap) out += '(';
      check_depth(++depth_);
      append_call(out, expr);
      --depth_;
      if (wrap) out += ')';
      return;
    }
    case Form::lambda: return append_lambda(out, expr, needs);
    case Form::parameter:
      return append_parameter(
          out, static_cast<std::size_t>(std::ranges::find(parameters_, expr.identity()) - parameters_.begin()));
    default: return reference_(out, expr);
  }
}

void ExprPrinter::check_size(const std::string& out) const {
  if (out.size() > most_bytes_) fail_too_long(most_bytes_);
}

// Its temporaries stay out of the frames that recurse.
[[gnu::noinline]] void ExprPrinter::append_literal(std::string& out, const Expr& expr, Binding needs) const {
  const auto text = literal(expr);
  const bool wrap = needs == Binding::atom && text.front() == '-';
  out.append(wrap ? "(" : "").append(text).append(wrap ? ")" : "");
}

void ExprPrinter::append_call(std::string& out, const Expr& call) {
  auto arg = call.args().begin();
  for (const auto& piece : call.spelling()->pieces) {
    out += piece.text;
    switch (piece.mode) {
      case Mode::none: break;
      case Mode::type: out += type_name(call.type(), target_); break;
      case Mode::parameter: append_parameter(out, parameters_.size() + piece.argument); break;
      case Mode::name: append_identifier(out, literal_text(*arg++), target_); break;
      case Mode::word: out += literal_text(*arg++); break;
      case Mode::rest:
        for (std::size_t i = 0; i < call.args().size() - call.spelling()->fixed_places; ++i) {
          if (i > 0) out += piece.separator;
          // Floating sums are not associative.
          append(out, *arg++, i > 0 && piece.needs == Binding::sum ? Binding::product : piece.needs);
        }
        break;
      default: append(out, *arg++, piece.needs);
    }
  }
}

void ExprPrinter::append_lambda(std::string& out, const Expr& lambda, Binding needs) {
  const auto count = lambda.args().size() - 1;
  const bool has_head = !target_.lambda_arrow.empty();
  if (has_head) {
    const bool bracketed = count > 1 && target_.lambda_keyword.empty();
    out.append(target_.lambda_keyword).append(bracketed ? "(" : "");
    for (std::size_t i = 0; i < count; ++i) append_parameter(out += i > 0 ? ", " : "", parameters_.size() + i);
    out.append(bracketed ? ")" : "").append(target_.lambda_arrow);
  }
  for (std::size_t i = 0; i < count; ++i) parameters_.push_back(lambda[i].identity());
  append(out, lambda.args().back(), has_head ? Binding::any : needs);
  parameters_.resize(parameters_.size() - count);
}

void ExprPrinter::append_parameter(std::string& out, std::size_t depth) const {
  out += lambda_prefix_;
  if (depth > 0) out += std::to_string(depth + 1);
}

std::string ExprPrinter::literal(const Expr& expr) const {
  const auto typed = [&](std::string_view text) {
    return formatted("CAST({} AS {})", text, type_name(expr.type(), target_));
  };
  if (expr.is_null_literal()) return expr.is(Kind::null) || expr.is(Kind::unknown) ? "NULL" : typed("NULL");
  if (target_.literal != nullptr) {
    if (auto text = target_.literal(expr); !text.empty()) return text;
  }
  auto text = literal_text(expr);
  switch (expr.type().kind()) {
    case Kind::boolean:
    case Kind::int32:
    case Kind::decimal: return text;
    case Kind::int64: return std::in_range<std::int32_t>(*expr.integer()) ? typed(text) : text;
    case Kind::date: return "DATE " + standard_string(text);
    case Kind::time: return "TIME " + standard_string(text);
    case Kind::timestamp: return "TIMESTAMP " + standard_string(text);
    default: return expr.type().is_number() ? typed(text) : standard_string(text);
  }
}

}  // namespace ppl2sql::sql
