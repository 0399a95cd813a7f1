#include "analyze/aggregates.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "analyze/convert.h"
#include "analyze/expression.h"
#include "analyze/literals.h"
#include "core/error.h"
#include "core/strings.h"
#include "core/suggest.h"
#include "plan/literal_text.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/clock.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

using Syntax = ast::Expr::Kind;

constexpr int most_listed = 100;
constexpr int default_taken = 10;
// Turns rank ceil(p * n) into floor(p * n) + 1, for any n at which percentiles are exact.
constexpr double rank_nudge = 1e-9;

struct AggregateCall {
  const ast::Expr& syntax;
  Relation& input;
  /// The first argument; empty if there is none.
  Expr value;
  /// For a path through arrays, each row's values, without nulls. Otherwise empty.
  Expr all;
  /// Whether the argument is written `eval(...)`.
  bool evaluated = false;

  [[nodiscard]] const ast::Expr* extra(std::size_t index) const {
    return index < syntax.args.size() ? &syntax.args[index] : nullptr;
  }
  /// Decimals become doubles, because engines give their means different scales.
  [[nodiscard]] Expr inexact() const {
    const auto number = to_number(value);
    return number.is(Kind::decimal) ? cast(number, Kind::float64) : number;
  }
  [[nodiscard]] Expr row_sums() const {
    return prim::array_sum(transform(all, [](const Expr& element) {
      const auto number = to_number(element);
      return cast(number, number.type().is_integer() ? Kind::int64 : Kind::float64);
    }));
  }
};

Expr count(const AggregateCall& call) {
  if (call.value.empty()) return prim::count_rows();
  if (!call.all.empty()) return coalesce({sum(prim::array_size(call.all)), to_bigint(0)});
  if (!call.evaluated) return prim::count(call.value);
  if (!call.value.is(Kind::boolean) && !is_untyped(call.value.type())) {
    fail(Code::type_mismatch, call.syntax.args[0].span,
         formatted("count(eval(...)) needs a condition, not {}", a_or_an(call.value.type())));
  }
  return prim::count(only_if(call.value, 1));
}

Expr average(const AggregateCall& call) {
  if (!call.all.empty()) return sum(call.row_sums()) / sum(prim::array_size(call.all));
  return prim::avg(call.inexact());
}

Expr extreme(const AggregateCall& call) {
  const bool least = call.syntax.text == "min";
  const auto value = call.all.empty() ? call.value : (least ? prim::array_min : prim::array_max)(call.all);
  if (value.type().is_nested())
    fail(Code::type_mismatch, {}, formatted("{} has no least or greatest value", a_or_an(value.type())));
  if (value.is(Kind::ip)) return in_order(least ? prim::first_by : prim::last_by, value, {sort_value(value)});
  return (least ? prim::min : prim::max)(value);
}

Expr percentile_at(const AggregateCall& call, std::optional<double> percent, Span span) {
  if (!percent || *percent < 0 || *percent > 100)
    fail(Code::invalid_argument, span, "a percentile must be a number from 0 to 100");
  return prim::percentile(call.inexact(), std::min(1.0, std::round((*percent / 100 + rank_nudge) * 1e12) / 1e12));
}

Expr by_time(const AggregateCall& call) {
  auto& input = call.input;
  const auto* named = call.extra(1);
  const auto time = named != nullptr ? Expressions(input.scope, input.context()).value(*named)
                                     : input.scope.time(call.syntax.text).value;
  const auto value = only_if(is_not_null(time), call.value);
  auto key = time.is(prim::stored_time) ? sort_value(time) : time;
  // Of rows that tie in time the first counts, if there is an order to tell by.
  auto keys = input.order.keys.empty() ? Exprs() : input.ascending_order();
  if (call.syntax.text == "latest") {
    if (keys.empty()) return in_order(prim::last_by, value, {key});
    const bool is_moment = !time.type().is_number();
    const auto moment = is_moment && !time.is(Kind::unknown) ? convert(time, Kind::timestamp, input.context()) : time;
    key = prim::negate(is_moment ? prim::time_rank(moment) : time);
  }
  keys.insert(keys.begin(), key);
  return in_order(prim::first_by, value, keys);
}

Expr first_values(const AggregateCall& call, const Expr& value, std::int64_t count) {
  return prim::slice(in_order(prim::collect, value, call.input.ascending_order()), 1, count);
}

struct Aggregate {
  std::string_view names;
  std::size_t least_args;
  std::size_t most_args;
  Expr (*build)(const AggregateCall& call);
};

template <const Primitive& statistic>
Expr spread(const AggregateCall& call) {
  return statistic(call.inexact());
}

constexpr auto aggregates = std::to_array<Aggregate>({
    {"count c", 0, 1, count},
    {"dc distinct_count", 1, 1, [](const AggregateCall& call) { return prim::count_distinct(call.value); }},
    {"distinct_count_approx", 1, 1, [](const AggregateCall& call) { return prim::estimate_distinct(call.value); }},
    {"sum", 1, 1,
     [](const AggregateCall& call) { return sum(call.all.empty() ? to_number(call.value) : call.row_sums()); }},
    {"avg", 1, 1, average},
    {"min max", 1, 1, extreme},
    {"var_pop", 1, 1, spread<prim::var_pop>},
    {"var_samp", 1, 1, spread<prim::var_samp>},
    {"stddev_pop", 1, 1, spread<prim::stddev_pop>},
    {"stddev_samp", 1, 1, spread<prim::stddev_samp>},
    {"median", 1, 1, [](const AggregateCall& call) { return percentile_at(call, 50, {}); }},
    {"percentile percentile_approx", 2, 3,
     [](const AggregateCall& call) {
       return percentile_at(call, literal_number(literal_of(*call.extra(1))), call.extra(1)->span);
     }},
    {"first", 1, 1,
     [](const AggregateCall& call) { return in_order(prim::first_by, call.value, call.input.ascending_order()); }},
    {"last", 1, 1,
     [](const AggregateCall& call) { return in_order(prim::last_by, call.value, call.input.ascending_order()); }},
    {"earliest latest", 1, 2, by_time},
    {"take", 1, 2,
     [](const AggregateCall& call) {
       return first_values(call, call.value, call.extra(1) != nullptr ? integer_of(*call.extra(1), 1) : default_taken);
     }},
    {"list", 1, 1,
     [](const AggregateCall& call) { return first_values(call, to_plain_text(call.value), most_listed); }},
    {"values", 1, 1,
     [](const AggregateCall& call) {
       return prim::collect_distinct.as(Type::array(Kind::string), to_plain_text(call.value));
     }},
});

// The 95 of `p95` or `perc95`.
std::optional<double> percent_in_name(std::string_view name) {
  const auto digits = name.substr(name.starts_with("perc") ? 4 : 1);
  return name.starts_with('p') && !digits.empty() && is_digit(digits[0]) ? parse_number<double>(digits) : std::nullopt;
}

constexpr Aggregate named_percentile{
    "", 1, 1, [](const AggregateCall& call) { return percentile_at(call, percent_in_name(call.syntax.text), {}); }};

const Aggregate* find_aggregate(std::string_view name) {
  const auto* found =
      std::ranges::find_if(aggregates, [&](const Aggregate& each) { return is_one_of(name, each.names); });
  return found != aggregates.end() ? found : percent_in_name(name) ? &named_percentile : nullptr;
}

[[noreturn]] void fail_unknown(const ast::Expr& call) {
  std::vector<std::string_view> names;
  for (const auto& aggregate : aggregates) std::ranges::copy(split(aggregate.names, ' '), std::back_inserter(names));
  fail(Code::unknown_function, {call.span.begin, call.span.begin + call.text.size()},
       formatted("unknown aggregate '{}'", call.text),
       call.text == "mean" ? "did you mean 'avg'?" : did_you_mean(call.text, names));
}

void list_mentions(const ast::Expr& syntax, const Scope& scope, Exprs& mentions) {
  if (syntax.is(Syntax::name) && !equal_ignoring_case(syntax.text, "null")) {
    if (const auto found = scope.try_resolve(syntax); found && found->all.empty()) mentions.push_back(found->value);
  }
  // The last argument of a cast is a type.
  for (std::size_t i = 0; i < (syntax.calls("cast") ? 1 : syntax.args.size()); ++i)
    list_mentions(syntax.args[i], scope, mentions);
}

void read_argument(AggregateCall& call, Measure& measure) {
  const auto& scope = call.input.scope;
  const auto* argument = &call.syntax.args.front();
  if (is_one_of(call.syntax.text, "count c") && argument->is(Syntax::name) && argument->text == "*") return;
  call.evaluated = argument->calls("eval") && argument->args.size() == 1;
  if (call.evaluated) argument = &argument->args.front();
  call.value = Expressions(scope, call.input.context()).value(*argument);
  if (call.value.is(Kind::null)) call.value = Expr::null(Kind::float64);
  list_mentions(*argument, scope, measure.mentions);

  const auto path = argument->is(Syntax::name) ? scope.try_resolve(*argument, true) : std::nullopt;
  if (!path || path->all.empty()) return;
  if (!is_one_of(call.syntax.text, "count c sum avg min max")) {
    fail(Code::unsupported, {}, formatted("{} cannot go through the array in '{}'", call.syntax.text, argument->text),
         "expand the array first");
  }
  call.all = without_nulls(path->all);
}

}  // namespace

bool is_aggregate(std::string_view function) { return find_aggregate(function) != nullptr; }

std::string measure_name(const ast::Item& item, const Context& context) {
  return item.alias ? item.alias->text : std::string(context.text_of(item.value.span));
}

Measure analyze_measure(const ast::Item& item, Relation& input) {
  const auto& written = item.value;
  const ast::Expr bare{Syntax::call, written.is(Syntax::name) ? to_lower(written.text) : "", written.span};
  const auto& syntax = written.is(Syntax::name) ? bare : written;
  const auto* aggregate = find_aggregate(syntax.text);
  if (aggregate == nullptr) fail_unknown(syntax);
  if (syntax.args.size() < aggregate->least_args || syntax.args.size() > aggregate->most_args) {
    fail(Code::invalid_argument, syntax.span,
         formatted("{} takes {} {} argument{}", syntax.text,
                   syntax.args.size() < aggregate->least_args ? "at least" : "at most",
                   std::clamp(syntax.args.size(), aggregate->least_args, aggregate->most_args),
                   std::clamp(syntax.args.size(), aggregate->least_args, aggregate->most_args) == 1 ? "" : "s"));
  }
  Measure measure{.name = measure_name(item, input.context()),
                  .is_count = is_one_of(syntax.text, "count c dc distinct_count distinct_count_approx")};
  located(syntax.span, [&] {
    AggregateCall call{syntax, input};
    if (!syntax.args.empty()) read_argument(call, measure);
    measure.value = aggregate->build(call);
  });
  return measure;
}

}  // namespace ppl2sql::analyze
