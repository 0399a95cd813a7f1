// The clock, and times relative to it.

#include "analyze/functions/datetime.h"

#include "analyze/compare.h"
#include "analyze/convert.h"
#include "analyze/literals.h"
#include "analyze/relative_time.h"
#include "core/error.h"
#include "plan/primitives/clock.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

template <Kind kind>
Expr in_whole_seconds(const Expr& time, const Call& call) {
  return convert(kind == Kind::date ? time : cut_time(time, {1, Unit::second}), kind, call.context());
}

template <Kind kind>
Expr local_clock(const Call& call) {
  return in_whole_seconds<kind>(call.context().now, call);
}

template <Kind kind>
Expr utc_clock(const Call& call) {
  return in_whole_seconds<kind>(prim::from_wall_micros(prim::epoch_micros(call.context().now)), call);
}

Expr sysdate(const Call& call) {
  auto step = micros_per_second;
  for (auto digits = call.size() == 0 ? 0 : integer_of(call.syntax.args[0], 0, 6); digits > 0; --digits) step /= 10;
  return cut_time(call.context().now, {step, Unit::microsecond});
}

Expr time_named_by(const Call& call) {
  if (call[0].is_null_literal()) return Expr::null(Kind::timestamp);
  const auto& text = call.constant_text(0);
  return located(call.syntax.args[0].span, [&] { return named_time(text, call.context()); });
}

Expr relative_timestamp(const Call& call) {
  return call[0].is_literal() ? time_named_by(call) : read_relative_time(call[0], call.context());
}

std::vector<Function> clock_functions() {
  return {
      {"now current_timestamp localtime localtimestamp", "", "The start of the query, in whole seconds.",
       local_clock<Kind::timestamp>},
      {"curdate current_date", "", "The date at the start of the query.", local_clock<Kind::date>},
      {"curtime current_time", "", "The time of day at the start of the query, in whole seconds.",
       local_clock<Kind::time>},
      {"utc_timestamp", "", "`now()` as a clock in UTC reads it.", utc_clock<Kind::timestamp>},
      {"utc_date", "", "The date in UTC at the start of the query.", utc_clock<Kind::date>},
      {"utc_time", "", "The time of day in UTC at the start of the query, in whole seconds.", utc_clock<Kind::time>},
      {"sysdate", "integer?", "The start of the query, cut to a constant 0 to 6 digits of a second (default 0).",
       sysdate},
      {"relative_timestamp", "string", "The time that text such as `now` or `-1d@d` names.", relative_timestamp},
      {"earliest", "string timestamp", "Whether the timestamp is at or after a constant time such as `'-1d@d'`.",
       [](const Call& call) { return compare(prim::at_least, call[1], time_named_by(call), call.context()); }},
      {"latest", "string timestamp", "Whether the timestamp is at or before a constant time such as `'-1d@d'`.",
       [](const Call& call) { return compare(prim::at_most, call[1], time_named_by(call), call.context()); }},
  };
}

}  // namespace

FunctionFamily datetime_functions() {
  FunctionFamily family{"Dates and times", clock_functions()};
  for (const auto& part : {time_constructors(), time_parts(), time_arithmetic(), time_zone_functions()}) {
    family.functions.insert(family.functions.end(), part.begin(), part.end());
  }
  return family;
}

}  // namespace ppl2sql::analyze
