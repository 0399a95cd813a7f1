#include "analyze/time_grid.h"

#include <array>
#include <utility>

#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

constexpr auto round_spans = std::to_array<Period>({
    {1, Unit::second}, {5, Unit::second},  {10, Unit::second}, {30, Unit::second}, {1, Unit::minute},
    {5, Unit::minute}, {10, Unit::minute}, {30, Unit::minute}, {1, Unit::hour},    {3, Unit::hour},
    {12, Unit::hour},  {1, Unit::day},     {7, Unit::day},     {1, Unit::month},   {3, Unit::month},
    {1, Unit::year},   {5, Unit::year},    {10, Unit::year},   {20, Unit::year},   {50, Unit::year},
    {100, Unit::year},
});

std::int64_t constant_number(std::int64_t time, Period span) {
  if (!span.is_calendar()) return floor_div(time - span.origin(), span.micros());
  return floor_div(month_number(floor_div(time, micros_per_day)), span.months());
}

std::pair<Relation, TimeRange> extremes_of(const Expr& time, Relation rows) {
  std::vector<Named> no_keys;
  std::vector<Named> bounds{{"earliest", prim::min(time)}, {"latest", prim::max(time)}};
  rows.aggregate(no_keys, bounds);
  return {std::move(rows), TimeRange{bounds[0].value, bounds[1].value}};
}

}  // namespace

std::pair<Relation, TimeRange> range_of(const Expr& time, const Relation& rows) {
  if (rows.time_range.complete()) return {Relation::values(rows.context(), {}, {{}}), rows.time_range};
  return extremes_of(time, rows);
}

TimeGrid TimeGrid::fitting(std::int64_t buckets, const Expr& time, const Relation& rows, Origin origin) {
  TimeGrid grid(round_spans.back());
  if (origin == Origin::epoch && grid.count(rows.time_range)) {
    for (const auto span : round_spans) {
      if (*TimeGrid(span).count(rows.time_range) <= buckets) return TimeGrid(span);
    }
    return grid;
  }

  // Each span is a row, and the least of those that fit is kept.
  const auto label = std::exchange(rows.context().label, "range");
  auto [choice, range] = origin == Origin::epoch ? range_of(time, rows) : extremes_of(time, rows);
  rows.context().label = "span";
  std::vector<Exprs> spans;
  for (const auto span : round_spans) {
    spans.push_back({span.is_calendar() ? 1 : span.micros() / micros_per_second, span.is_calendar() ? span.months() : 0,
                     span.count});
  }
  grid.chosen_ = Relation::values(
      rows.context(), {{"span_seconds", Kind::int32}, {"span_months", Kind::int32}, {"span_units", Kind::int32}},
      std::move(spans));
  grid.micros_ =
      grid.chosen_->helper("span_micros", to_bigint(grid.chosen_->scope.fields()[0].value) * micros_per_second);
  grid.months_ = grid.chosen_->scope.fields()[1].value;
  grid.chosen_->join(choice, plan::JoinKind::inner, true);
  if (origin == Origin::first_time) {
    const auto units = grid.chosen_->scope.fields()[2].value;
    grid.origin_ = grid.chosen_->helper(
        "origin",
        grid.either(
            [&](const Expr& micros) { return round_down(prim::wall_micros(range.earliest), quotient(micros, units)); },
            [&](const Expr& months) { return round_down(month_number(range.earliest), quotient(months, units)); }));
  }
  grid.chosen_->filter(grid.number(range.latest) - grid.number(range.earliest) < buckets ||
                       grid.months_ == round_spans.back().months());
  grid.chosen_->limit(1);
  rows.context().label = label;
  return grid;
}

void TimeGrid::attach(Relation& rows) const {
  if (!chosen_) return;
  auto span = *chosen_;
  rows.join(span, plan::JoinKind::inner, true);
}

Expr TimeGrid::either(const std::function<Expr(const Expr&)>& fixed,
                      const std::function<Expr(const Expr&)>& calendar) const {
  if (chosen_) return if_else(months_ == 0, fixed(micros_), calendar(prim::null_if(months_, 0)));
  return span_.is_calendar() ? calendar(span_.months()) : fixed(span_.micros());
}

Expr TimeGrid::floor(const Expr& time) const {
  if (!chosen_) return floor_time(time, span_);
  const auto floored = [&](const Expr& value, const Expr& span) { return value - modulo(value - origin_, span); };
  return either([&](const Expr& micros) { return prim::from_wall_micros(floored(prim::wall_micros(time), micros)); },
                [&](const Expr& months) { return from_month_number(floored(month_number(time), months)); });
}

Expr TimeGrid::number(const Expr& time) const {
  return either([&](const Expr& micros) { return floor_quotient(prim::wall_micros(time) - origin_, micros); },
                [&](const Expr& months) { return to_bigint(floor_quotient(month_number(time) - origin_, months)); });
}

Expr TimeGrid::start(const Expr& number) const {
  return either([&](const Expr& micros) { return prim::from_wall_micros((number * micros) + origin_); },
                [&](const Expr& months) { return from_month_number((number * months) + origin_); });
}

Expr TimeGrid::seconds(const Expr& start) const {
  if (!chosen_ && !span_.is_calendar()) return static_cast<double>(span_.micros()) / micros_per_second;
  const auto length =
      either([](const Expr& micros) { return micros; },
             [&](const Expr& months) {
               return prim::wall_micros(add_time(start, months, Unit::month)) - prim::wall_micros(start);
             });
  return length / micros_per_second;
}

std::optional<std::int64_t> TimeGrid::count(const TimeRange& range) const {
  if (chosen_ || !range.complete() || range.earliest.integer() == nullptr || range.latest.integer() == nullptr)
    return std::nullopt;
  return constant_number(*range.latest.integer(), span_) - constant_number(*range.earliest.integer(), span_) + 1;
}

}  // namespace ppl2sql::analyze
