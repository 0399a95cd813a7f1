#include "analyze/convert.h"
#include "analyze/functions/function.h"
#include "analyze/literals.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/time.h"

namespace ppl2sql::analyze {
namespace {

template <Unit unit>
Expr part(const Call& call) {
  return time_part(call[0], unit);
}

template <int sign>
Expr add_interval(const Call& call) {
  const auto& interval = call.syntax.args[1];
  const auto unit = interval.is(ast::Expr::Kind::interval) ? unit_named(interval.text) : std::nullopt;
  if (!unit) call.fail_at(1, Code::invalid_argument, "expected an interval, such as interval 1 day");
  return add_time(call[0], sign * integer_of(interval.args[0]), *unit);
}

}  // namespace

FunctionFamily datetime_functions() {
  return {
      "Dates and times",
      {
          {"now", "", "The start of the query, in whole seconds.",
           [](const Call& call) { return floor_time(call.context().now, {1, Unit::second}); }},
          {"date", "any", "The date.", [](const Call& call) { return convert(call[0], Kind::date, call.context()); }},
          {"timestamp", "timestamp", "The timestamp.", [](const Call& call) { return call[0]; }},
          {"year", "timestamp", "The year.", part<Unit::year>},
          {"month", "timestamp", "The month, from 1.", part<Unit::month>},
          {"hour", "timestamp", "The hour.", part<Unit::hour>},
          {"date_add", "timestamp syntax", "So much later.", add_interval<1>},
          {"date_sub", "timestamp syntax", "So much earlier.", add_interval<-1>},
      }};
}

}  // namespace ppl2sql::analyze
