#include "analyze/grouping.h"

#include <algorithm>

#include "analyze/convert.h"
#include "analyze/literals.h"
#include "core/error.h"
#include "plan/literal_text.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"

namespace ppl2sql::analyze {
namespace {

GroupKey span_key(const ast::Item& item, const Relation& input) {
  const auto& call = item.value;
  if (call.text != "span" || call.args.empty() || call.args.size() > 2) {
    fail(Code::syntax, call.span, "expected a field or span(FIELD, SPAN)", "compute other keys with eval first");
  }
  const auto field = call.args.size() == 2 ? input.scope.resolve(call.args[0]) : input.scope.time("span");
  auto name = item.alias ? item.alias->text : std::string(input.context().text_of(call.span));
  if (!item.alias) std::erase_if(name, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
  const auto value = bucket(field.value, call.args.back(), input.context());
  return {std::move(name), value, field.value, true, value.type().is_temporal()};
}

}  // namespace

std::vector<GroupKey> analyze_keys(const ast::Command& command, const Relation& input) {
  if (command.has("over")) fail(Code::syntax, command.keywords.front().span, "only chart has an over clause", "use by");
  std::vector<GroupKey> keys;
  for (const auto* item : command.clause("by")) {
    if (item->value.is(ast::Expr::Kind::call)) {
      if (std::ranges::any_of(keys, &GroupKey::is_span))
        fail(Code::invalid_argument, item->value.span, "there can be only one span");
      keys.push_back(located(item->value.span, [&] { return span_key(*item, input); }));
    } else {
      const auto value = input.scope.resolve(item->value).value;
      keys.push_back({item->alias.value_or(item->value).text, value, value});
    }
  }
  return keys;
}

Expr bucket(const Expr& value, const ast::Expr& span, const Context& context) {
  const auto& type = value.type();
  const auto period = period_of(span);
  if (!period) {
    if (type.is_temporal())
      fail(Code::invalid_argument, span.span, "a span of time needs a unit", "write it as 5m, 1h or 1d");
    const auto width = literal_of(span);
    if (literal_number(width).value_or(0) <= 0) fail(Code::invalid_argument, span.span, "a span must be above zero");
    return round_down(to_number(value), width);
  }
  if (type.is(Kind::unknown)) return floor_time(value.with_type(Kind::timestamp), *period);
  if (!type.is_temporal()) {
    fail(Code::type_mismatch, span.span,
         formatted("a span with a unit needs a time, but the field is {}", a_or_an(type)),
         "declare how the column is stored with stored_as in the schema, or convert it");
  }
  if (!type.is(Kind::time)) return cast(floor_time(cast(value, Kind::timestamp), *period), type);
  if (period->unit > Unit::hour)
    fail(Code::invalid_argument, span.span, "the span of a time of day can be hours at most");
  return convert(floor_time(prim::on_date(Expr::literal(Kind::date, std::int64_t{0}), value), *period), type, context);
}

}  // namespace ppl2sql::analyze
