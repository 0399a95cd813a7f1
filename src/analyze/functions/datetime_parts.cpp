// Numbers and names from dates and times.

#include <array>
#include <span>

#include "analyze/functions/datetime.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/literal_text.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/time_format.h"

namespace ppl2sql::analyze {
namespace {

// From the date or the time itself, where the timestamp was made of one.
Expr field_of(const Expr& time, Unit unit) {
  if (unit == Unit::week) return prim::iso_week_number(time);
  if (unit < Unit::day) return time_part(time.is(prim::on_date) ? time[1] : time, unit);
  return time_part(time.is(prim::cast) ? date_of(time) : time, unit);
}

template <Unit unit>
Expr date_field(const Call& call) {
  return field_of(call[0], unit);
}

template <Unit unit>
Expr clock_field(const Call& call) {
  return time_part(clock_argument(call, 0, BareDate::invalid), unit);
}

// The fields that a compound part joins, in order.
constexpr std::array joined_fields{Unit::year,   Unit::month,  Unit::day,        Unit::hour,
                                   Unit::minute, Unit::second, Unit::microsecond};

Expr extract(const Call& call) {
  const auto& part = call.syntax.args[0];
  const auto name = to_lower(part.text);
  if (part.is(ast::Expr::Kind::call) ||
      !is_one_of(name,
                 "microsecond second minute hour day week month quarter year year_month day_hour day_minute "
                 "day_second day_microsecond hour_minute hour_second hour_microsecond minute_second "
                 "minute_microsecond second_microsecond")) {
    call.fail_at(0, Code::invalid_argument, "expected a part of a time",
                 "write a unit from microsecond to year other than millisecond, or a range such as day_minute");
  }
  const auto ends = split(name, '_');
  const auto first = unit_argument(ends.front(), part.span);
  const auto last = unit_argument(ends.back(), part.span);
  auto number = to_bigint(field_of(call[1], first));
  for (const auto unit : joined_fields) {
    if (unit < first && unit >= last)
      number = (number * (unit == Unit::microsecond ? 1'000'000 : 100)) + field_of(call[1], unit);
  }
  return number;
}

Expr time_to_sec(const Call& call) {
  return quotient(micros_of_day(clock_argument(call, 0, BareDate::midnight)), micros_per_second);
}

// Numbers from `least` to `most` are `YYYYMMDDhhmmss` once `century` is added and the sum is multiplied by `scale`.
struct DigitForm {
  std::int64_t least;
  std::int64_t most;
  std::int64_t century;
  std::int64_t scale;
};

constexpr std::int64_t six_digits = 1'000'000;
constexpr DigitForm last_century{70'01'01, 99'12'31, 1900'00'00, six_digits};
constexpr DigitForm full_date{1000'01'01, 9999'12'31, 0, six_digits};
constexpr std::array date_forms{DigitForm{1'01, 69'12'31, 2000'00'00, six_digits}, last_century, full_date};
constexpr std::array timestamp_forms{DigitForm{10'01'01, 69'12'31, 2000'00'00, six_digits},
                                     last_century,
                                     full_date,
                                     DigitForm{10'01'01'000000, 69'12'31'235959, 2000'00'00'000000, 1},
                                     DigitForm{70'01'01'000000, 99'12'31'235959, 1900'00'00'000000, 1},
                                     DigitForm{1000'01'01'000000, 9999'12'31'235959, 0, 1}};

std::optional<Moment> constant_digits(double number, std::span<const DigitForm> forms) {
  for (const auto& [least, most, century, scale] : forms) {
    if (number < static_cast<double>(least) || number >= static_cast<double>(most + 1)) continue;
    const auto digits = std::to_string((static_cast<std::int64_t>(number) + century) * scale);
    const auto pair = [&](std::size_t at) { return digits.substr(at, 2); };
    return parse_moment(
        formatted("{}-{}-{} {}:{}:{}", digits.substr(0, 4), pair(4), pair(6), pair(8), pair(10), pair(12)));
  }
  return std::nullopt;
}

// The timestamp that the whole digits of the first argument spell.
Expr read_digits(const Call& call, std::span<const DigitForm> forms) {
  if (const auto constant = literal_number(call[0])) {
    const auto moment = constant_digits(*constant, forms);
    if (!moment) call.fail_at(0, Code::invalid_argument, "these digits are not a date", "write them as 20240105");
    return timestamp_literal(moment->micros());
  }
  const auto whole = call[0].type().is_integer() ? call[0] : prim::floor(call[0]);
  const auto number = to_bigint(bounded(whole, 0, forms.back().most));
  std::vector<Branch> branches;
  for (const auto& [least, most, century, scale] : forms) {
    branches.push_back({number >= least && number <= most, (number + century) * scale});
  }
  const auto digits = choose(branches);
  const auto pair = [&](std::int64_t place) { return quotient(digits, place) % 100; };
  const auto date = date_from_fields(quotient(digits, 1'00'00'000000), pair(1'00'000000), pair(six_digits));
  auto midnight = cast(date, Kind::timestamp);
  if (forms.back().scale != 1) return midnight;
  const auto seconds =
      (bounded(pair(1'00'00), 0, 23) * 3600) + (bounded(pair(1'00), 0, 59) * 60) + bounded(pair(1), 0, 59);
  return shift_time(midnight, seconds, Unit::second);
}

Expr to_seconds(const Call& call) {
  const auto time =
      call[0].type().is_integer() ? read_digits(call, date_forms) : temporal_argument(call, 0, Kind::timestamp);
  return quotient(prim::wall_micros(time) + (days_before_1970 * micros_per_day), micros_per_second);
}

Expr epoch_seconds(const Expr& time, const Expr& fraction = 0) {
  const auto micros = prim::epoch_micros(time);
  return if_else(micros < 0 || micros >= end_of_epoch * micros_per_second, 0.0, (micros / 1e6) + fraction);
}

Expr unix_timestamp(const Call& call) {
  if (call.size() == 0)
    return cast(floor_quotient(prim::epoch_micros(call.context().now), micros_per_second), Kind::float64);
  const auto& value = call[0];
  if (value.is(Kind::time)) {
    call.fail_at(0, Code::type_mismatch, "expected a date or a timestamp, but this is a time",
                 "put it on today with timestamp()");
  }
  if (!value.type().is_number()) return epoch_seconds(temporal_argument(call, 0, Kind::timestamp));
  const auto time = read_digits(call, timestamp_forms);
  if (value.type().is_integer()) return epoch_seconds(time);
  return epoch_seconds(time, if_else(value > full_date.most + 1, cast(value - prim::floor(value), Kind::float64), 0.0));
}

}  // namespace

std::vector<Function> time_parts() {
  return {
      {"year", "timestamp", "The year.", date_field<Unit::year>},
      {"quarter", "timestamp", "The quarter, from 1 to 4.", date_field<Unit::quarter>},
      {"month month_of_year", "timestamp", "The month, from 1 to 12.", date_field<Unit::month>},
      {"day dayofmonth day_of_month", "timestamp", "The day of the month, from 1.", date_field<Unit::day>},
      {"dayofyear day_of_year", "timestamp", "The day of the year, from 1.",
       [](const Call& call) { return prim::day_in_year(call[0]); }},
      {"dayofweek day_of_week", "timestamp", "The day of the week, from Sunday 1 to Saturday 7.",
       [](const Call& call) { return prim::weekday_from_sunday_one(call[0]); }},
      {"weekday", "timestamp integer?", "The day of the week, from Monday 0 to Sunday 6. The integer is ignored.",
       [](const Call& call) { return prim::weekday_from_monday_zero(call[0]); }},
      {"dayname", "timestamp", "The English name of the day of the week.",
       [](const Call& call) { return write_time(call[0], {TimeField::weekday_name}); }},
      {"monthname", "timestamp", "The English name of the month.",
       [](const Call& call) { return write_time(call[0], {TimeField::month_name}); }},
      {"hour hour_of_day", "any", "The hour of a time or a timestamp, from 0 to 23.", clock_field<Unit::hour>},
      {"minute minute_of_hour", "any", "The minute of a time or a timestamp, from 0 to 59.", clock_field<Unit::minute>},
      {"second second_of_minute", "any", "The second of a time or a timestamp, from 0 to 59.",
       clock_field<Unit::second>},
      {"microsecond", "any", "The microseconds past the second of a time or a timestamp.",
       clock_field<Unit::microsecond>},
      {"minute_of_day", "any", "Whole minutes since midnight.",
       [](const Call& call) { return minute_of_day(clock_argument(call, 0, BareDate::midnight)); }},
      {"time_to_sec", "any", "Whole seconds since midnight.", time_to_sec},
      {"extract", "syntax timestamp",
       "`extract(PART from t)`: a field (`week` is the ISO week), or the digits of several, as in `day_minute`.",
       extract},
      {"to_days", "timestamp", "Days since 0000-01-01.",
       [](const Call& call) {
         return to_bigint(prim::date_difference(date_of(call[0]), date_literal(0)) + days_before_1970);
       }},
      {"to_seconds", "any", "Whole seconds since 0000-01-01, of a timestamp or of a date in digits such as 20240105.",
       to_seconds},
      {"unix_timestamp", "any?",
       "Seconds since 1970 UTC of a timestamp, of digits such as 20240105090742, or of `now()`; 0 unless 0 <= x < "
       "32536771200.",
       unix_timestamp},
  };
}

}  // namespace ppl2sql::analyze
