#include "analyze/commands/command.h"
#include "analyze/convert.h"
#include "analyze/literals.h"
#include "analyze/settings.h"
#include "analyze/windows.h"
#include "core/error.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/primitives/time.h"

namespace ppl2sql::analyze {
namespace {

struct Wrapped {
  /// The time, moved into the period of the last one.
  Expr shown;
  /// How many periods it lies before the reference time.
  Expr periods;
};

// Periods are counted back from the last time, but shown times are aligned to 1970, as in OpenSearch.
Wrapped wrap_fixed(const Expr& time, const Expr& last, const Expr& reference, Period span) {
  const auto own = prim::wall_micros(time);
  const auto end = prim::wall_micros(last);
  const auto length = span.micros();
  return {prim::from_wall_micros(round_down(end, length) + modulo(own, length)),
          floor_quotient(prim::wall_micros(reference) - end, length) + quotient(end - own, length)};
}

Wrapped wrap_calendar(const Expr& time, const Expr& last, const Expr& reference, Period span) {
  const Period unit{1, span.unit};
  // OpenSearch counts from the year 0, whose first month is 1 and whose first quarter is 0.
  const auto number = [&](const Expr& moment) {
    return quotient(month_number(moment) + ((1970 * 12) + (span.unit == Unit::month ? 1 : 0)), span.months());
  };
  const auto start = [&](const Expr& moment) { return prim::wall_micros(floor_time(moment, unit)); };
  return {prim::from_wall_micros(start(last) + (prim::wall_micros(time) - start(time))),
          number(reference) - number(time)};
}

// Such as `2days_before`.
Expr relative_name(const Expr& units_before, Unit unit) {
  const std::string word(unit_name(unit));
  const auto count = prim::abs(units_before);
  return if_else(
      units_before == 0, "latest_" + word,
      concat({to_text(count), if_else(count == 1, word, word + "s"), if_else(units_before > 0, "_before", "_after")}));
}

// Lays successive periods over one another. The first column is the time, and a new one after it names the period.
void timewrap(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "align series time_format", Settings::Repeats::last_wins);
  const auto& written = command.items.front().value;
  const auto span = period_of(written);
  if (!span || span->unit < Unit::second)
    fail(Code::invalid_argument, written.span, "timewrap needs a unit from seconds to years", "write it as 1d or 1w");
  const auto fields = rows.scope.visible("timewrap");
  const auto& type = fields.front().value.type();
  if (!type.is(Kind::timestamp) && !type.is(Kind::date)) {
    fail(Code::type_mismatch, {},
         formatted("timewrap needs a time as the first column, but '{}' is {}", fields.front().name, a_or_an(type)),
         "put a timechart before it");
  }
  const auto time = cast(fields.front().value, Kind::timestamp);
  rows.filter(is_not_null(time));
  std::vector<Named> last{{"last_time", prim::max(time)}};
  summarize(rows, {}, last);

  const auto& end = rows.time_range.where_end;
  const auto reference = settings.choice("align", "end now") == "end" && !end.empty() ? end : rows.context().now;
  const auto wrapped = (span->is_calendar() ? wrap_calendar : wrap_fixed)(time, last[0].value, reference, *span);
  const auto before = rows.helper("units_before", wrapped.periods * span->count);
  const auto shown = rows.compute(fields.front().name, wrapped.shown);
  const auto period = rows.compute("period", settings.choice("series", "relative short exact") == "relative"
                                                 ? relative_name(before, span->unit)
                                                 : concat({"s", to_text(before)}));
  rows.sort({prim::ascending(shown), prim::descending(before)});

  const bool has_series = rows.chart && !rows.chart->series.empty();
  rows.scope = {};
  rows.scope.mark_time(rows.scope.add(fields.front().name, shown));
  rows.scope.add("period", period);
  rows.chart = Chart{shown, period};
  for (const auto& field : std::span(fields).subspan(1)) {
    rows.scope.add(field.name, field.value);
    rows.chart->values.push_back(field.value);
  }
  // A chart has one series column at most.
  if (has_series) rows.chart.reset();
}

}  // namespace

Commands timewrap_commands() { return {{"timewrap", timewrap, "wrapped"}}; }

}  // namespace ppl2sql::analyze
