#include "dialect/common/time_format.h"

#include <array>

#include "dialect/duckdb/rules.h"

namespace ppl2sql::dialect::duckdb_rules {
namespace {

constexpr auto patterns = std::to_array<FieldPattern>({
    {TimeField::year, "%Y"},
    {TimeField::short_year, "%y"},
    {TimeField::month, "%m"},
    {TimeField::month_name, "%B"},
    {TimeField::short_month_name, "%b"},
    {TimeField::day, "%d"},
    {TimeField::unpadded_day, "%-d"},
    {TimeField::day_of_year, "%j"},
    {TimeField::weekday, "%w"},
    {TimeField::iso_weekday, "%u"},
    {TimeField::weekday_name, "%A"},
    {TimeField::short_weekday_name, "%a"},
    {TimeField::iso_year, "%G"},
    {TimeField::iso_week, "%V"},
    {TimeField::sunday_week, "%U"},
    {TimeField::monday_week, "%W"},
    {TimeField::hour, "%H"},
    {TimeField::hour_of_12, "%I"},
    {TimeField::unpadded_hour, "%-H"},
    {TimeField::unpadded_hour_of_12, "%-I"},
    {TimeField::meridiem, "%p"},
    {TimeField::minute, "%M"},
    {TimeField::second, "%S"},
    {TimeField::millisecond, "%g"},
    {TimeField::microsecond, "%f"},
});

}  // namespace

Rules time_format() {
  return {
      {prim::format_time, [](const Expr& call) { return format_in_runs(call, patterns, double_percent_signs); }},
      {engine_format, "strftime({0}, {1})"},
      {prim::weekday_number, "dayofweek({0})"},
      {prim::day_in_year, "dayofyear({0})"},
      {prim::iso_week_number, "week({0})"},
      {prim::iso_week_year, "isoyear({0})"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
