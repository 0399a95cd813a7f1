#pragma once

#include "analyze/functions/function.h"
#include "plan/primitives/time.h"

// The parts of the family of dates and times, and how they read their arguments.
namespace ppl2sql::analyze {

std::vector<Function> time_constructors();
std::vector<Function> time_parts();
std::vector<Function> time_arithmetic();
std::vector<Function> time_zone_functions();

/// Days from 0000-01-01 to 1970-01-01.
inline constexpr std::int64_t days_before_1970 = 719'528;
/// Epoch seconds stop short of this, in the year 3001.
inline constexpr std::int64_t end_of_epoch = 32'536'771'200;

/// An argument as a date, a time or a timestamp. One of undeclared type is taken to be that already.
Expr temporal_argument(const Call& call, std::size_t index, Kind kind);

/// What text with a date and no time means.
enum class BareDate : bool { invalid, midnight };
/// An argument of which only the time of day matters, as a time or a timestamp.
Expr clock_argument(const Call& call, std::size_t index, BareDate bare_date);

/// The unit that a word such as `DAY` names.
Unit unit_argument(std::string_view word, Span place);

/// A number as an integer, rounded half up; null outside the bounds. It is an int if the bounds are.
Expr bounded(const Expr& number, std::int64_t least, std::int64_t most);

/// Of three numbers; null if there is no such day in the years 0 to 9999.
Expr date_from_fields(const Expr& year, const Expr& month, const Expr& day);

}  // namespace ppl2sql::analyze
