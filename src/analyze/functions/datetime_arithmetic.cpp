// Adding to dates and times, and their differences.

#include "analyze/convert.h"
#include "analyze/functions/datetime.h"
#include "core/error.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

using Syntax = ast::Expr::Kind;

enum class Direction : bool { later, earlier };

Expr toward(Direction direction, const Expr& count) {
  if (direction == Direction::later || count.is_null_literal()) return count;
  return count.integer() != nullptr ? Expr(-*count.integer()) : prim::negate(count);
}

// A count beyond 10,000 years is null, since engines raise somewhere past it.
Expr count_of(const Expr& count, Unit unit) { return bounded(count, -most_units(unit), most_units(unit)); }

Expr count_argument(const Call& call, const ast::Expr& syntax, Unit unit) {
  const auto count = call.expressions.value(syntax);
  if (count.is(Kind::unknown)) return count_of(count.with_type(Kind::int64), unit);
  if (!count.type().is_integer() && !count.is(Kind::null)) {
    fail(Code::type_mismatch, syntax.span, formatted("expected an integer, but this is {}", a_or_an(count.type())),
         "convert it with cast");
  }
  return count_of(count, unit);
}

Unit leading_unit(const Call& call) {
  const auto& word = call.syntax.args[0];
  return unit_argument(word.is(Syntax::call) ? std::string() : word.text, word.span);
}

template <Direction direction>
Expr add_interval(const Call& call) {
  const auto& interval = call.syntax.args[1];
  if (!interval.is(Syntax::interval))
    call.fail_at(1, Code::invalid_argument, "expected an interval, such as interval 1 day");
  const auto unit = unit_argument(interval.text, interval.span);
  const auto count = count_argument(call, interval.args[0], unit);
  return shift_time(temporal_argument(call, 0, Kind::timestamp), toward(direction, count), unit);
}

template <Direction direction>
Expr add_date(const Call& call) {
  if (call.syntax.args[1].is(Syntax::interval)) return add_interval<direction>(call);
  const auto days = toward(direction, count_argument(call, call.syntax.args[1], Unit::day));
  return call[0].is(Kind::date) ? add_days(call[0], days)
                                : shift_time(temporal_argument(call, 0, Kind::timestamp), days, Unit::day);
}

Expr around_the_clock(const Expr& micros) { return prim::time_from_micros(modulo(micros, micros_per_day)); }

template <Direction direction>
Expr add_clock(const Call& call) {
  const auto start = call[0].is(Kind::time) ? call[0] : temporal_argument(call, 0, Kind::timestamp);
  const auto micros = toward(direction, micros_of_day(clock_argument(call, 1, BareDate::midnight)));
  return start.is(Kind::time) ? around_the_clock(micros_of_day(start) + micros)
                              : shift_time(start, micros, Unit::microsecond);
}

Expr timestampadd(const Call& call) {
  const auto unit = leading_unit(call);
  return shift_time(call[2], count_of(call[1], unit), unit);
}

Expr timestampdiff(const Call& call) {
  return prim::units_between(call[1], call[2], std::string(unit_name(leading_unit(call))));
}

Expr timediff(const Call& call) {
  const auto micros = [&](std::size_t index) {
    if (call[index].is(Kind::date) || call[index].is(Kind::timestamp)) {
      call.fail_at(index, Code::type_mismatch,
                   formatted("expected a time, but this is {}", a_or_an(call[index].type())),
                   "use timestampdiff, or take its time of day with time()");
    }
    return micros_of_day(temporal_argument(call, index, Kind::time));
  };
  const auto first = micros(0);
  return around_the_clock(first - micros(1));
}

// Months since January of the year 0, from `YYYYMM` or `YYMM`.
Expr period_months(const Expr& period) {
  const auto century =
      choose({{period < 70'00, 2000}, {period < 100'00, 1900}, {period >= 1000'00 && period <= 9999'12, 0}});
  return cast(((quotient(period, 100) + century) * 12) + bounded(period % 100, 1, 12) - 1, Kind::int32);
}

Expr period_add(const Call& call) {
  const auto months = bounded(period_months(call[0]) + count_of(call[1], Unit::month), 0, most_units(Unit::month) - 1);
  return (quotient(months, 12) * 100) + (months % 12) + 1;
}

}  // namespace

std::vector<Function> time_arithmetic() {
  return {
      {"date_add", "timestamp syntax",
       "The timestamp `interval N UNIT` later. Months keep the day, or go to the month's last.",
       add_interval<Direction::later>},
      {"date_sub", "timestamp syntax", "The timestamp `interval N UNIT` earlier.", add_interval<Direction::earlier>},
      {"adddate", "any syntax", "As `date_add`, or so many days later, in which case a date stays a date.",
       add_date<Direction::later>},
      {"subdate", "any syntax", "As `date_sub`, or so many days earlier, in which case a date stays a date.",
       add_date<Direction::earlier>},
      {"addtime", "any any", "The first plus the time of day of the second. A time wraps at midnight.",
       add_clock<Direction::later>},
      {"subtime", "any any", "The first minus the time of day of the second. A time wraps at midnight.",
       add_clock<Direction::earlier>},
      {"timestampadd", "syntax integer timestamp", "`timestampadd(UNIT, n, t)`: the timestamp n units later.",
       timestampadd},
      {"timestampdiff", "syntax timestamp timestamp",
       "`timestampdiff(UNIT, start, end)`: the whole units from start to end.", timestampdiff},
      {"datediff", "timestamp timestamp", "The first date minus the second, in days.",
       [](const Call& call) { return to_bigint(prim::date_difference(date_of(call[0]), date_of(call[1]))); }},
      {"timediff", "any any", "The first time minus the second, modulo 24 hours, as a time.", timediff},
      {"period_add", "integer integer", "A month written as YYYYMM or YYMM, plus so many months, as YYYYMM.",
       period_add},
      {"period_diff", "integer integer", "The first month minus the second, each written as YYYYMM or YYMM.",
       [](const Call& call) { return period_months(call[0]) - period_months(call[1]); }},
  };
}

}  // namespace ppl2sql::analyze
