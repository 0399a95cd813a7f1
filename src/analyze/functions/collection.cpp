#include <algorithm>

#include "analyze/convert.h"
#include "analyze/functions/function.h"
#include "analyze/positions.h"
#include "core/error.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"
#include "plan/primitives/window.h"

namespace ppl2sql::analyze {
namespace {

constexpr std::size_t most_repeated_bytes = 1U << 20U;

// Only `array()` has elements of no type. It fits beside any other array, and is otherwise one of strings.
bool is_typeless(const Expr& value) { return value.is(Kind::array) && value.type().element().is(Kind::null); }

Expr array_at(const Call& call, std::size_t index) {
  return is_typeless(call[index]) ? call[index].with_type(Type::array(Kind::string)) : call[index];
}

// Numbers beside strings become strings.
Expr array_of(const Call& call) {
  auto elements = call.args;
  if (std::ranges::any_of(elements, &Type::is_string, &Expr::type)) {
    for (auto& element : elements) element = element.type().is_number() ? to_text(element) : element;
  }
  const auto common = common_type(elements, "the elements of an array");
  const auto type = common.is(Kind::null) && !elements.empty() ? Type::string() : common;
  for (auto& element : elements) element = widen(element, type);
  return make_array(type, std::move(elements));
}

Expr append(const Call& call) {
  Exprs values;
  Exprs samples;
  for (const auto& value : call.args) {
    if (value.is(Kind::unknown)) fail_untyped(value, "whether mvappend adds it or its elements", call.context());
    if (value.is_null_literal() || is_typeless(value)) continue;
    values.push_back(value);
    samples.push_back(Expr::null(value.is(Kind::array) ? value.type().element() : value.type()));
  }
  if (values.empty()) return Expr::null(Type::array(Kind::string));
  const auto element = common_type(samples, "in SQL, the elements of an array");

  Exprs arrays;
  Exprs scalars;
  const auto flush = [&] {
    if (!scalars.empty()) arrays.push_back(make_array(element, std::exchange(scalars, {})));
  };
  for (const auto& value : values) {
    if (value.is(Kind::array)) {
      flush();
      arrays.push_back(coalesce({widen(value, Type::array(element)), make_array(element, {})}));
    } else {
      scalars.push_back(widen(value, element));
    }
  }
  flush();
  auto all = arrays.size() == 1 ? arrays.front() : prim::array_concat.of(arrays);
  const auto is_sure = [](const Expr& value) { return !value.is(Kind::array) && !value.nullable(); };
  if (std::ranges::all_of(values, is_sure)) return all;
  return std::ranges::any_of(values, is_sure) ? without_nulls(all) : null_if_empty(without_nulls(all));
}

Expr split_string(const Call& call) {
  const auto is_empty = call[0].text() != nullptr ? Expr(call[0].text()->empty()) : prim::equal(call[0], "");
  return if_else(is_empty && is_not_null(call[1]), make_array(Kind::string, {}), split_text(call[0], call[1]));
}

Expr join_elements(const Call& call) {
  const auto& element = call[0].type().element();
  if (!element.is_string() && !is_untyped(element))
    call.fail_at(0, Code::type_mismatch, "expected an array of strings");
  return prim::array_join(call[0], call[1]);
}

Expr index(const Call& call) {
  const auto array = array_at(call, 0);
  // The position from 1; for a negative index, counted back from `end`.
  const auto position = [&](const Expr& written, const Expr& end) {
    const auto index = bounded(written);
    const auto next = offset(index, 1);
    return if_else(is_below(index, 0), end.empty() ? index : offset(end, next), next);
  };
  if (call.size() == 2) return prim::element_from_either_end(array, position(call[1], {}));
  const auto size = prim::array_size(array);
  const auto first = at_least(position(call[1], size), 1);
  const auto last = position(call[2], size);
  const auto length = first.integer() != nullptr ? offset(last, 1 - *first.integer()) : last - first + 1;
  return prim::slice(array, first, at_least(length, 0));
}

Expr find_element(const Call& call) {
  const auto matches = transform(
      array_at(call, 0), [&](const Expr& element) { return prim::regex_find(to_plain_text(element), call[1]); });
  return prim::array_position(matches, true) - 1;
}

Expr deduplicate(const Call& call) {
  const auto array = array_at(call, 0);
  if (!can_order(array.type())) call.fail_at(0, Code::type_mismatch, "the elements of this array cannot be compared");
  return prim::array_distinct(array);
}

Expr zip(const Call& call) {
  const auto others = array_at(call, 1);
  const auto separator = call.get(2, ",");
  const auto text = [](const Expr& element) { return coalesce({to_plain_text(element), ""}); };
  const auto pairs = transform_with_index(
      prim::slice(array_at(call, 0), 1, prim::array_size(others)), [&](const Expr& element, const Expr& index) {
        return concat({text(element), separator, text(prim::element_at(others, index + 1))});
      });
  return only_if(is_not_null(separator), pairs);
}

// The second argument, as a condition on an element.
Body test_of(const Call& call) {
  return [&call](const Expr& element) {
    const auto result = call.apply(1, {element});
    if (!result.is(Kind::boolean) && !is_untyped(result.type()))
      call.fail_at(1, Code::type_mismatch,
                   formatted("expected a condition, but this gives {}", a_or_an(result.type())));
    return result.with_type(Kind::boolean);
  };
}

Expr for_all(const Call& call) {
  return !any_element(array_at(call, 0), [&](const Expr& element) { return is_not_true(test_of(call)(element)); });
}

// A bare null has no type that an engine could make an array of.
Expr as_element(const Expr& value) { return value.is(Kind::null) ? Expr::null(Kind::string) : value; }

Expr transform_elements(const Call& call) {
  if (call.syntax.args[1].args.size() <= 2)
    return transform(array_at(call, 0), [&](const Expr& element) { return as_element(call.apply(1, {element})); });
  return transform_with_index(array_at(call, 0), [&](const Expr& element, const Expr& index) {
    return as_element(call.apply(1, {element, index}));
  });
}

const ast::Expr* first_name(const ast::Expr& syntax) {
  if (syntax.is(ast::Expr::Kind::name)) return &syntax;
  if (syntax.is(ast::Expr::Kind::lambda)) return nullptr;
  for (const auto& arg : syntax.args) {
    if (const auto* name = first_name(arg)) return name;
  }
  return nullptr;
}

Expr map_elements(const Call& call) {
  const auto* name = first_name(call.syntax.args[0]);
  if (name == nullptr)
    call.fail_at(0, Code::invalid_argument, "this names no field to stand for the element", "use transform");
  return transform(array_at(call, 0), [&](const Expr& element) {
    return as_element(call.expressions.value_with(call.syntax.args[1], {{name->text, element}}));
  });
}

// A type that further arithmetic does not change.
Type settled(const Type& type) {
  if (type.is_integer()) return Kind::int64;
  return type.is(Kind::decimal) ? Type::float64() : type;
}

// The step's type depends on the running result's, so the step is read again until they agree.
Expr fold_elements(const Call& call) {
  auto& context = call.context();
  auto start = widen(call[1], settled(call[1].type()));
  for (int tries = 0; tries < 4; ++tries) {
    auto type = start.type();
    auto folded = fold(array_at(call, 0), start, [&](const Expr& so_far, const Expr& element) {
      const auto step = call.apply(2, {so_far, element});
      type = settled(common_type(start.type(), step.type()).value_or(step.type()));
      if (type.is(Kind::unknown)) fail_untyped(make_array(type, {call[0], start, step}), "reduce", context);
      return type == start.type() ? widen(step, type) : so_far;
    });
    if (type == start.type()) return folded;
    start = common_type(start.type(), type) ? widen(start, type) : convert(start, type, context);
    context.repeated_bytes += context.text_of(call.syntax.args[2].span).size();
    if (context.repeated_bytes > most_repeated_bytes) break;
  }
  call.fail_at(2, Code::type_mismatch, "the type of this step does not settle", "give the start the result's type");
}

Expr reduce(const Call& call) {
  const auto folded = fold_elements(call);
  if (call.size() == 3) return only_if(is_not_null(call[1]), folded);
  return only_if(none_null({call[0], call[1]}), call.apply(3, {folded}));
}

}  // namespace

FunctionFamily collection_functions() {
  return {
      "Arrays",
      {
          {"array", "any*", "An array of the arguments, nulls included. Numbers beside strings become text.", array_of},
          {"array_length", "array", "The number of elements, nulls included.",
           [](const Call& call) { return prim::array_size(call[0]); }},
          {"mvappend", "any*",
           "The values and the elements of arrays, in order and without nulls; null if none is left.", append},
          {"split", "string string", "The pieces between a literal separator; the characters if that is `''`.",
           split_string},
          {"mvjoin", "array string", "The strings that are not null, joined by the separator.", join_elements},
          {"mvindex", "array integer integer?",
           "The element at an index from 0, or the elements from one index to another, inclusive. -1 is the last.",
           index},
          {"mvfind", "array string", "The index of the first element in whose text the regex is found, or null.",
           find_element},
          {"mvdedup", "array", "The first occurrence of each element, in order. One null stays.", deduplicate},
          {"mvzip", "array array string?", "The elements joined in pairs by a separator or a comma, while both last.",
           zip},
          {"forall", "array lambda", "Whether the condition is true for every element.", for_all},
          {"exists", "array lambda", "Whether the condition is true for some element.",
           [](const Call& call) { return any_element(array_at(call, 0), test_of(call)); }},
          {"filter", "array lambda", "The elements for which the condition is true.",
           [](const Call& call) { return filter(array_at(call, 0), test_of(call)); }},
          {"transform", "array lambda", "`x -> e` for each element, or `(x, i) -> e` with its index from 0.",
           transform_elements},
          {"mvmap", "array syntax", "The expression for each element, for which the array's first field stands.",
           map_elements},
          {"reduce", "array any lambda lambda?",
           "Folds from the left with `(acc, x) -> e`, from a start, and then applies any `acc -> f`.", reduce},
      }};
}

}  // namespace ppl2sql::analyze
