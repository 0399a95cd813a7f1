#include <algorithm>

#include "analyze/compare.h"
#include "analyze/convert.h"
#include "analyze/functions/function.h"
#include "core/error.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {
namespace {

// Converts the results of a choice to one type. Times are text beside a string, or if a time of day meets a date.
void unify(Exprs& values, std::string_view purpose) {
  const auto any = [&](auto test) { return std::ranges::any_of(values, test, &Expr::type); };
  const bool has_clock = any([](const Type& type) { return type.is(Kind::time); });
  const bool has_day = any([](const Type& type) { return type.is_temporal() && !type.is(Kind::time); });
  if (any(&Type::is_string) || (has_clock && has_day)) {
    for (auto& value : values) value = value.type().is_temporal() || value.is(Kind::ip) ? to_text(value) : value;
  }
  const auto type = common_type(values, purpose);
  for (auto& value : values) value = widen(value, type);
}

Expr case_of(const Call& call) {
  const auto& args = call.syntax.args;
  const bool has_else = args.back().separator == "else";
  const auto pairs = args.size() - (has_else ? 1 : 0);
  for (std::size_t i = 0; i < pairs; ++i) {
    if (pairs % 2 != 0 || !args[i].separator.empty()) {
      fail(Code::invalid_argument, {}, "case takes pairs of a condition and a value",
           "the form is: case(c1, v1, c2, v2 else v)");
    }
  }
  Exprs conditions;
  Exprs values;
  for (std::size_t i = 0; i < args.size(); ++i) {
    const bool is_condition = i < pairs && i % 2 == 0;
    (is_condition ? conditions : values)
        .push_back(is_condition ? call.expressions.condition(args[i]) : call.expressions.value(args[i]));
  }
  unify(values, "the results of case");
  std::vector<Branch> branches;
  for (std::size_t i = 0; i < conditions.size(); ++i) branches.push_back({conditions[i], values[i]});
  return choose(branches, has_else ? values.back() : Expr());
}

Expr if_of(const Call& call) {
  Exprs values{call[1], call[2]};
  unify(values, "the results of if");
  return if_else(call[0], values[0], values[1]);
}

Expr coalesce_of(const Call& call) {
  Exprs values;
  for (const auto& arg : call.syntax.args) values.push_back(call.expressions.value_or_null(arg));
  return coalesce(widened_or_text(std::move(values)));
}

Expr if_null(const Call& call) {
  auto values = call.args;
  unify(values, "the arguments of ifnull");
  return coalesce(values);
}

Expr null_if(const Call& call) {
  if (call[0].type() == call[1].type() && !call[0].is(Kind::ip)) return prim::null_if(call[0], call[1]);
  common_type(call.args, "the arguments of nullif");
  return if_else(compare(prim::equal, call[0], call[1], call.context()), Expr::null(), call[0]);
}

Expr is_empty(const Expr& value, bool trimmed) {
  if (value.type().is_nested()) return is_null(value);
  const auto text = value.is(Kind::unknown) ? value : to_text(value);
  return prim::equal(coalesce({trimmed ? prim::trim(text) : text, ""}), "");
}

}  // namespace

FunctionFamily condition_functions() {
  return {
      "Conditions",
      {
          {"if", "boolean any any", "The second if the first is true, else the third.", if_of},
          {"case", "syntax syntax syntax*", "`case(c1, v1, ... else v)`: the value of the first true condition.",
           case_of},
          {"coalesce", "syntax syntax*", "The first that is not null; as text if the types differ.", coalesce_of},
          {"ifnull", "any any", "The first, or the second if that is null.", if_null},
          {"nullif", "any any", "Null if the two are equal, else the first.", null_if},
          {"isnull", "any", "Whether it is null.", [](const Call& call) { return is_null(call[0]); }},
          {"isnotnull ispresent", "any", "Whether it is not null.",
           [](const Call& call) { return is_not_null(call[0]); }},
          {"isempty", "any", "Whether it is null or `''`.", [](const Call& call) { return is_empty(call[0], false); }},
          {"isblank", "any", "Whether it is null or only spaces.",
           [](const Call& call) { return is_empty(call[0], true); }},
      }};
}

}  // namespace ppl2sql::analyze
