#include "dialect/common/time_format.h"

#include <array>

#include "dialect/spark/rules.h"

namespace ppl2sql::dialect::spark_rules {
namespace {

constexpr auto patterns = std::to_array<FieldPattern>({
    {TimeField::year, "yyyy"},
    {TimeField::short_year, "yy"},
    {TimeField::month, "MM"},
    {TimeField::month_name, "MMMM"},
    {TimeField::short_month_name, "MMM"},
    {TimeField::day, "dd"},
    {TimeField::unpadded_day, "d"},
    {TimeField::day_of_year, "DDD"},
    {TimeField::weekday_name, "EEEE"},
    {TimeField::short_weekday_name, "EEE"},
    {TimeField::hour, "HH"},
    {TimeField::hour_of_12, "hh"},
    {TimeField::unpadded_hour, "H"},
    {TimeField::unpadded_hour_of_12, "h"},
    {TimeField::meridiem, "a"},
    {TimeField::minute, "mm"},
    {TimeField::second, "ss"},
    {TimeField::millisecond, "SSS"},
    {TimeField::microsecond, "SSSSSS"},
});

// Spark cuts a pattern at its apostrophes to check it, so text that holds one stays outside.
std::optional<std::string> quote(const std::string& text) {
  if (text.find('\'') != std::string::npos) return std::nullopt;
  return text.find_first_not_of(" -/:,.") == std::string::npos ? text : "'" + text + "'";
}

}  // namespace

Rules time_format() {
  return {
      {prim::format_time, [](const Expr& call) { return format_in_runs(call, patterns, quote); }},
      {engine_format, "date_format({0}, {1})"},
      {prim::weekday_number, "dayofweek({0}) - 1"},
      {prim::day_in_year, "dayofyear({0})"},
      {prim::iso_week_number, "weekofyear({0})"},
      {prim::iso_week_year, "extract(YEAROFWEEK FROM {0})"},
  };
}

}  // namespace ppl2sql::dialect::spark_rules
