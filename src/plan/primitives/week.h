#pragma once

#include "plan/expr.h"

namespace ppl2sql {

/// A way to number weeks. Each function takes a timestamp.
struct Weeks {
  bool from_monday = false;
  /// A week belongs to the year of this day of it, counted from 0.
  int deciding_day = 0;

  bool operator==(const Weeks&) const = default;

  /// Days since the week started.
  [[nodiscard]] Expr days_into(const Expr& time) const;
  /// The same time on the week's deciding day.
  [[nodiscard]] Expr on_deciding_day(const Expr& time) const;
  /// The year that the week belongs to.
  [[nodiscard]] Expr year(const Expr& time) const;
  /// From 1, in that year.
  [[nodiscard]] Expr number(const Expr& time) const;
  /// In the calendar year: 0 before its first week, and never 1 in December.
  [[nodiscard]] Expr calendar_number(const Expr& time) const;
};

inline constexpr Weeks sunday_weeks{false, 0};
inline constexpr Weeks monday_weeks{true, 0};
inline constexpr Weeks wednesday_weeks{false, 3};
inline constexpr Weeks iso_weeks{true, 3};

}  // namespace ppl2sql
