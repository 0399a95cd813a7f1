#include "analyze/functions/week.h"

#include <array>

#include "core/error.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/week.h"

namespace ppl2sql::analyze {
namespace {

struct Mode {
  Weeks weeks;
  /// Whether weeks are counted in the calendar year, from 0.
  bool in_calendar_year = false;
};

constexpr auto modes = std::to_array<Mode>({{sunday_weeks, true},
                                            {iso_weeks, true},
                                            {sunday_weeks},
                                            {iso_weeks},
                                            {wednesday_weeks, true},
                                            {monday_weeks, true},
                                            {wednesday_weeks},
                                            {monday_weeks}});

Expr in_mode(const Call& call, Expr (*value)(const Expr& time, const Mode& mode)) {
  const auto chosen = call.get(1, 0);
  if (const auto* constant = chosen.integer()) {
    if (*constant < 0 || *constant >= std::ssize(modes)) {
      call.fail_at(1, Code::invalid_argument, formatted("a week mode is from 0 to 7, not {}", *constant));
    }
    return value(call[0], modes.at(static_cast<std::size_t>(*constant)));
  }
  std::vector<Branch> branches;
  for (int number = 0; const auto& mode : modes) branches.push_back({chosen == number++, value(call[0], mode)});
  return choose(branches);
}

}  // namespace

Expr week(const Call& call) {
  return in_mode(call, [](const Expr& time, const Mode& mode) {
    return mode.in_calendar_year ? mode.weeks.calendar_number(time) : mode.weeks.number(time);
  });
}

Expr year_week(const Call& call) {
  return in_mode(
      call, [](const Expr& time, const Mode& mode) { return (mode.weeks.year(time) * 100) + mode.weeks.number(time); });
}

}  // namespace ppl2sql::analyze
