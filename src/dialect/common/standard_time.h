#pragma once

#include "sql/target.h"

// Times where, as in the standard, there is no year 0 and no epoch.
namespace ppl2sql::dialect {

namespace common {
sql::Rules standard_time_rules();
}  // namespace common

/// The text, or null if the time is earlier than the year 1.
Expr from_year_one(const Expr& time, const Expr& text);

/// For `Target::literal`. Every other literal has its usual form.
std::string refuse_year_zero(const Expr& literal);

}  // namespace ppl2sql::dialect
