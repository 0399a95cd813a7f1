#include "plan/primitives/week.h"

#include "plan/primitives/arithmetic.h"
#include "plan/primitives/time.h"
#include "plan/primitives/time_format.h"

namespace ppl2sql {

Expr Weeks::days_into(const Expr& time) const {
  return from_monday ? (prim::weekday_number(time) + 6) % 7 : prim::weekday_number(time);
}

Expr Weeks::on_deciding_day(const Expr& time) const {
  return add_time(time, deciding_day - days_into(time), Unit::day);
}

Expr Weeks::year(const Expr& time) const {
  return *this == iso_weeks ? prim::iso_week_year(time) : time_part(on_deciding_day(time), Unit::year);
}

Expr Weeks::number(const Expr& time) const {
  return *this == iso_weeks ? prim::iso_week_number(time) : quotient(prim::day_in_year(on_deciding_day(time)) + 6, 7);
}

Expr Weeks::calendar_number(const Expr& time) const {
  return quotient(prim::day_in_year(time) + (6 + deciding_day) - days_into(time), 7);
}

}  // namespace ppl2sql
