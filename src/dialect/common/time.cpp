#include "dialect/common/time.h"

#include "core/format.h"
#include "core/strings.h"
#include "dialect/common/rules.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"
#include "ppl2sql/catalog.h"

namespace ppl2sql::dialect {

Expr interval_of(Period period) {
  if (period.unit == Unit::week) return interval_of({period.count * 7, Unit::day});
  if (period.unit == Unit::quarter) return interval_of({period.count * 3, Unit::month});
  if (period.unit >= Unit::second) return interval(std::to_string(period.count), to_upper(unit_name(period.unit)));
  const auto micros = std::abs(period.micros());
  return interval(
      formatted("{}{}.{:06}", period.count < 0 ? "-" : "", micros / micros_per_second, micros % micros_per_second),
      "SECOND");
}

bool is_whole_unit(const Expr& call) { return period_of(call).count == 1 && period_of(call).unit >= Unit::second; }

namespace common {
namespace {

constexpr Primitive later{"time arithmetic", Kind::timestamp, trait::total | trait::raises};
constexpr Primitive earlier{"time arithmetic", Kind::timestamp, trait::total | trait::raises};
constexpr Primitive later_by{"time arithmetic", Kind::timestamp, trait::total | trait::raises};
constexpr Primitive extract{"part of a time", Kind::int32, trait::total};

// The forms of docs/types.md, with every field in its range. The engine checks that the day exists.
constexpr std::string_view clock_pattern = R"((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?)";
constexpr std::string_view zone_pattern = R"((?:Z|[+-](?:0\d|1[0-8]):[0-5]\d))";

Expr add_interval(const Expr& call) {
  const auto unit = unit_of(call[2]);
  const auto* count = call[1].integer();
  if (count == nullptr) return later_by(call[0], call[1], interval_of({1, unit}));
  return *count < 0 ? earlier(call[0], interval_of({-*count, unit})) : later(call[0], interval_of({*count, unit}));
}

Expr floor_by_arithmetic(const Expr& call) {
  const auto span = period_of(call);
  if (span.is_calendar()) return from_month_number(round_down(month_number(call[0]), span.months()));
  const auto micros = prim::wall_micros(call[0]);
  return prim::from_wall_micros(micros - modulo(micros - span.origin(), span.micros()));
}

Expr stored_time(const Expr& call) {
  const auto& column = call[0];
  const auto storage = static_cast<TimeStorage>(*call[1].integer());
  if (storage == TimeStorage::text) return prim::parse_timestamp(column);
  if (storage == TimeStorage::instant || storage == TimeStorage::zoneless)
    return prim::cast.as(Kind::timestamp, column);
  const auto unit = storage == TimeStorage::epoch_seconds ? micros_per_second : micros_per_milli;
  const auto micros = (column.type().is_integer() ? to_bigint(column) : cast(column, Kind::float64)) * unit;
  return prim::from_epoch_micros(
      column.type().is_integer() ? micros : prim::to_integer.as(Kind::int64, prim::floor(micros + 0.5)));
}

Expr parse_timestamp(const Expr& call) {
  const auto text =
      prim::regex_group(call[0], formatted(R"(^\d{{4}}-\d\d-\d\d(?:[ T]{}{}?)?$)", clock_pattern, zone_pattern), 0);
  // Not every engine reads a zone straight after the minutes.
  return prim::read_timestamp(prim::regex_replace(text, R"(^(.{16})([Z+-]))", "$1:00$2"));
}

Expr parse_time(const Expr& call) {
  const auto dated = prim::regex_replace(call[0], R"(^(\d\d:))", "1970-01-01 $1");
  return only_if(prim::position(call[0], ":") > 0, prim::time_of_day(prim::parse_timestamp(dated)));
}

}  // namespace

Rules time_rules() {
  return {
      {interval, "INTERVAL {0} {1:word}"},
      {later, "{0} + {1}"},
      {earlier, "{0} - {1}"},
      {later_by, "{0} + {1} * {2}"},
      {prim::add_time, add_interval},
      {prim::floor_time, floor_by_arithmetic},
      {prim::stored_time, stored_time},
      {prim::time_part, [](const Expr& call) { return extract(to_upper(*call[1].text()), call[0]); }},
      {extract, "CAST(FLOOR(EXTRACT(SECOND FROM {1})) AS {type})",
       [](const Expr& call) { return *call[0].text() == "SECOND"; }},
      {extract, "CAST(EXTRACT({0:word} FROM {1}) AS {type})"},
      {prim::from_wall_micros,
       [](const Expr& call) { return add_time(timestamp_literal(0), call[0], Unit::microsecond); }},
      {prim::as_instant, "CAST({0} AS TIMESTAMP WITH TIME ZONE)"},
      {prim::as_zoneless, [](const Expr& call) { return call[0]; }},
      {prim::instant, "CAST(CAST({0} AS TIMESTAMP WITH TIME ZONE) AS {type})"},
      {prim::time_of_day, "CAST({0} AS {type})"},
      {prim::parse_timestamp, parse_timestamp},
      {prim::parse_time, parse_time},
      {prim::timestamp_text, "CAST({0} AS {type})"},
      {prim::time_text, "CAST({0} AS {type})"},
  };
}

}  // namespace common
}  // namespace ppl2sql::dialect
