#include <cmath>
#include <utility>

#include "analyze/convert.h"
#include "analyze/functions/datetime.h"
#include "analyze/literals.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/literal_text.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"

namespace ppl2sql::analyze {

Expr temporal_argument(const Call& call, std::size_t index, Kind kind) {
  if (call[index].is(Kind::unknown)) return call[index].with_type(kind);
  return located(call.syntax.args[index].span, [&] { return convert(call[index], kind, call.context()); });
}

Expr clock_argument(const Call& call, std::size_t index, BareDate bare_date) {
  const auto& value = call[index];
  if (value.is(Kind::time)) return value;
  if (!value.type().is_string()) return temporal_argument(call, index, Kind::timestamp);
  if (bare_date == BareDate::midnight && !value.is_literal()) {
    return prim::parse_time(prim::regex_replace(value, R"(^(\d{4}-\d\d-\d\d)\z)", "$1 00:00"));
  }
  const auto moment = value.text() != nullptr ? parse_moment(*value.text()) : std::nullopt;
  const bool at_midnight = bare_date == BareDate::midnight && moment && !moment->time;
  return temporal_argument(call, index, at_midnight ? Kind::timestamp : Kind::time);
}

Unit unit_argument(std::string_view word, Span place) {
  // Abbreviations are left out, since `M` is a month in a span and a minute in a time modifier.
  const auto unit = unit_named(word);
  if (!unit || !to_lower(word).starts_with(unit_name(*unit))) {
    fail(Code::invalid_argument, place, "expected a unit of time",
         "the units are microsecond, millisecond, second, minute, hour, day, week, month, quarter and year");
  }
  return *unit;
}

Expr bounded(const Expr& number, std::int64_t least, std::int64_t most) {
  const auto kind = std::in_range<std::int32_t>(least) && std::in_range<std::int32_t>(most) ? Kind::int32 : Kind::int64;
  if (number.is_null_literal()) return Expr::null(kind);
  if (const auto* integer = number.integer()) {
    return *integer >= least && *integer <= most ? Expr::literal(kind, *integer) : Expr::null(kind);
  }
  if (number.type().is_integer()) return cast(only_if(number >= least && number <= most, number), kind);
  const double from = static_cast<double>(least) - 0.5;
  const double below = static_cast<double>(most) + 0.5;
  if (const auto constant = literal_number(number)) {
    if (*constant < from || *constant >= below) return Expr::null(kind);
    return Expr::literal(kind, static_cast<std::int64_t>(std::floor(*constant + 0.5)));
  }
  const auto real = cast(number, Kind::float64);
  return prim::nearest_count.as(kind, only_if(real >= from && real < below, real));
}

Expr date_from_fields(const Expr& year, const Expr& month, const Expr& day) {
  const auto valid_month = bounded(month, 1, 12);
  const auto date = add_days(prim::first_day(bounded(year, 0, 9999), valid_month), bounded(day, 1, 31) - 1);
  return only_if(time_part(date, Unit::month) == valid_month, date);
}

}  // namespace ppl2sql::analyze
