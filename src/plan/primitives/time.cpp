#include "plan/primitives/time.h"

#include <algorithm>
#include <array>

#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"

namespace ppl2sql {
namespace {

struct UnitInfo {
  std::string_view name;
  /// In microseconds, or from `month` on in months.
  std::int64_t length;
};

constexpr auto units = std::to_array<UnitInfo>({{"microsecond", 1},
                                                {"millisecond", micros_per_milli},
                                                {"second", micros_per_second},
                                                {"minute", micros_per_minute},
                                                {"hour", micros_per_hour},
                                                {"day", micros_per_day},
                                                {"week", 7 * micros_per_day},
                                                {"month", 1},
                                                {"quarter", 3},
                                                {"year", 12}});

const UnitInfo& info(Unit unit) { return units.at(static_cast<std::size_t>(unit)); }

// 60 minutes is an hour. Seven days is not a week: their buckets start on different days.
Period in_largest_unit(Period period) {
  while (period.unit != Unit::day && period.unit != Unit::week && period.unit != Unit::year) {
    const auto next = static_cast<Unit>(static_cast<int>(period.unit) + 1);
    const auto ratio = info(next).length / info(period.unit).length;
    if (period.count % ratio != 0) break;
    period = {period.count / ratio, next};
  }
  return period;
}

}  // namespace

std::string_view unit_name(Unit unit) { return info(unit).name; }

Unit unit_of(const Expr& name) {
  return static_cast<Unit>(std::ranges::find(units, *name.text(), &UnitInfo::name) - units.begin());
}

std::int64_t Period::months() const { return count * info(unit).length; }
std::int64_t Period::micros() const { return count * info(unit).length; }

Expr add_time(const Expr& timestamp, const Expr& count, Unit unit) {
  if (count.integer() != nullptr && *count.integer() == 0) return timestamp;
  return prim::add_time(timestamp, count, std::string(unit_name(unit)));
}

Expr shift_time(const Expr& timestamp, const Expr& count, Unit unit) {
  if (timestamp.is_null_literal() || count.is_null_literal()) return Expr::null(Kind::timestamp);
  if (count.integer() == nullptr) return prim::shift_time(timestamp, count, std::string(unit_name(unit)));
  if (*count.integer() == 0) return timestamp;
  const auto period = in_largest_unit({*count.integer(), unit});
  return prim::shift_time(timestamp, period.count, std::string(unit_name(period.unit)));
}

std::int64_t most_units(Unit unit) {
  return (unit >= Unit::month ? 120'000 : 3'652'425 * micros_per_day) / info(unit).length;
}

Expr floor_time(const Expr& timestamp, Period span) {
  span = in_largest_unit(span);
  if (span.count == 1 && span.unit == Unit::microsecond) return timestamp;
  return prim::floor_time(timestamp, span.count, std::string(unit_name(span.unit)));
}

Period period_of(const Expr& call) { return {*call[1].integer(), unit_of(call[2])}; }

Expr date_of(const Expr& timestamp) {
  return timestamp.is(prim::cast) && timestamp[0].is(Kind::date) ? timestamp[0] : cast(timestamp, Kind::date);
}

Expr add_days(const Expr& date, const Expr& count) {
  if (date.is_null_literal() || count.is_null_literal()) return Expr::null(Kind::date);
  return same(count, 0) ? date : prim::add_days(date, count);
}

Expr micros_of_day(const Expr& clock) {
  if (clock.is_null_literal()) return Expr::null(Kind::int64);
  const auto* micros = clock.integer();
  return micros != nullptr ? Expr::literal(Kind::int64, floor_mod(*micros, micros_per_day))
                           : prim::micros_of_day(clock);
}

Expr minute_of_day(const Expr& clock) { return (time_part(clock, Unit::hour) * 60) + time_part(clock, Unit::minute); }

Expr month_number(const Expr& timestamp) {
  return ((time_part(timestamp, Unit::year) - 1970) * 12) + time_part(timestamp, Unit::month) - 1;
}

Expr from_month_number(const Expr& months) { return add_time(timestamp_literal(0), months, Unit::month); }

}  // namespace ppl2sql
