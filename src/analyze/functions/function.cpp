#include "analyze/functions/function.h"

#include <algorithm>
#include <unordered_map>

#include "analyze/aggregates.h"
#include "analyze/convert.h"
#include "analyze/legacy.h"
#include "core/error.h"
#include "core/strings.h"
#include "core/suggest.h"
#include "plan/primitives/cast.h"

namespace ppl2sql::analyze {
namespace {

// A function with its signature taken apart.
struct Entry {
  explicit Entry(const Function& of) : function(&of) {
    if (of.signature.empty()) return;
    for (auto kind : split(of.signature, ' ')) {
      const bool optional = kind.ends_with('?') || kind.ends_with('*');
      repeats = kind.ends_with('*');
      required += optional ? 0 : 1;
      parameters.push_back(kind.substr(0, kind.size() - (optional ? 1 : 0)));
    }
  }

  const Function* function;
  std::vector<std::string_view> parameters;
  std::size_t required = 0;
  bool repeats = false;
};

const std::unordered_map<std::string_view, Entry>& entries() {
  static const auto by_name = [] {
    std::unordered_map<std::string_view, Entry> table;
    for (const auto& family : function_families()) {
      for (const auto& function : family.functions) {
        for (const auto name : split(function.names, ' ')) table.emplace(name, function);
      }
    }
    return table;
  }();
  return by_name;
}

[[noreturn]] void fail_unknown(const ast::Expr& call) {
  const Span name{call.span.begin, call.span.begin + call.text.size()};
  if (!is_letter(call.text.front()))
    fail(Code::syntax, call.span, formatted("the operator '{}' cannot stand here", call.text));
  if (is_aggregate(call.text)) {
    fail(Code::unknown_function, name, formatted("{} is an aggregate, and cannot stand here", call.text),
         "use it in stats or eventstats");
  }
  std::vector<std::string_view> names;
  for (const auto& [known, entry] : entries()) names.push_back(known);
  std::ranges::sort(names);
  fail(Code::unknown_function, name, formatted("unknown function '{}'", call.text), did_you_mean(call.text, names));
}

void check_count(const ast::Expr& call, const Entry& entry) {
  const auto most = entry.parameters.size();
  if (call.args.size() >= entry.required && (entry.repeats || call.args.size() <= most)) return;
  const auto wanted = entry.repeats            ? formatted("at least {}", entry.required)
                      : entry.required == most ? std::to_string(most)
                                               : formatted("{} to {}", entry.required, most);
  fail(Code::invalid_argument, call.span,
       formatted("{} takes {} argument{}, not {}", call.text, wanted,
                 wanted.ends_with(" 1") || wanted == "1" ? "" : "s", call.args.size()));
}

Expr argument(const ast::Expr& syntax, std::string_view kind, Expressions& expressions) {
  if (kind == "syntax" || kind == "lambda") return {};
  if (kind == "boolean") return expressions.condition(syntax);
  auto value = expressions.value(syntax);
  const auto& type = value.type();
  if (kind == "any") return value;
  if (kind == "number") return to_number(value);
  if (kind == "double") return cast(to_number(value), Kind::float64);
  const auto wanted = kind == "string"    ? Type::string()
                      : kind == "integer" ? Type::int64()
                      : kind == "array"   ? Type::array(Kind::unknown)
                                          : Type::timestamp();
  if (type.is(Kind::null)) return Expr::null(wanted.is(Kind::array) ? Type::array(Kind::string) : wanted);
  if (type.is(Kind::unknown)) return value.with_type(wanted);
  if (wanted.is(Kind::timestamp) && (type.is_temporal() || type.is_string()))
    return convert(value, wanted, expressions.context());
  if (wanted.is_string() ? type.is_string() : wanted.is_integer() ? type.is_integer() : type.kind() == wanted.kind())
    return value;
  fail(Code::type_mismatch, {},
       formatted("expected {}, but this is {}", wanted.is_integer() ? "an integer" : a_or_an(wanted), a_or_an(type)),
       type.is_nested() || wanted.is_nested() ? "" : "convert it with cast");
}

}  // namespace

const std::string& Call::constant_text(std::size_t index) const {
  if (args.at(index).text() == nullptr || !args[index].type().is_string()) {
    fail_at(index, Code::unsupported, formatted("this argument of {} must be a constant string", syntax.text));
  }
  return *args[index].text();
}

Expr Call::apply(std::size_t index, const Exprs& parameters) const {
  const auto& lambda = syntax.args.at(index);
  if (!lambda.is(ast::Expr::Kind::lambda) || lambda.args.size() - 1 > parameters.size()) {
    fail_at(index, Code::invalid_argument,
            formatted("expected a lambda, such as {} -> ...", parameters.size() > 1 ? "(a, b)" : "x"));
  }
  std::vector<Named> variables;
  for (std::size_t i = 0; i + 1 < lambda.args.size(); ++i) variables.push_back({lambda.args[i].text, parameters[i]});
  return expressions.value_with(lambda.args.back(), variables);
}

void Call::fail_at(std::size_t index, Code code, std::string message, std::string hint) const {
  fail(code, syntax.args.at(index).span, std::move(message), std::move(hint));
}

Expr call_function(const ast::Expr& syntax, Expressions& expressions) {
  const auto found = entries().find(syntax.text);
  if (found == entries().end()) fail_unknown(syntax);
  const auto& entry = found->second;
  check_count(syntax, entry);
  Call call{syntax, expressions};
  call.args.reserve(syntax.args.size());
  for (const auto& arg : syntax.args) {
    if (!arg.separator.empty() && !is_one_of(syntax.text, "cast case position extract")) {
      fail(Code::syntax, arg.span, formatted("expected a comma before this, not '{}'", arg.separator));
    }
    const auto kind = entry.parameters[std::min(call.size(), entry.parameters.size() - 1)];
    call.args.push_back(located(arg.span, [&] { return argument(arg, kind, expressions); }));
  }
  if (call.context().options.legacy_spark) legacy::check_call(call);
  return entry.function->expand(call);
}

}  // namespace ppl2sql::analyze
