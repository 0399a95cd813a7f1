#pragma once

#include "analyze/relation.h"
#include "plan/primitives/time.h"

namespace ppl2sql::analyze {

/// Consecutive buckets of time, numbered by bigints. Their span is known, or else is chosen by the engine from a
/// range that it alone knows.
class TimeGrid {
 public:
  enum class Origin : std::uint8_t {
    epoch,
    first_time,  ///< The least time of the rows, cut to the span's unit. Their time range plays no part.
  };

  explicit TimeGrid(Period span) : span_(span) {}
  /// The smallest of the round spans that covers the rows' time range, or else their times, in so many buckets.
  static TimeGrid fitting(std::int64_t buckets, const Expr& time, const Relation& rows, Origin origin = Origin::epoch);

  /// Makes the span readable in these rows. Needed before the calls below, and again after an aggregation.
  void attach(Relation& rows) const;

  [[nodiscard]] Expr floor(const Expr& time) const;
  [[nodiscard]] Expr number(const Expr& time) const;
  [[nodiscard]] Expr start(const Expr& number) const;
  /// Of the bucket that starts at this time, by the wall clock.
  [[nodiscard]] Expr seconds(const Expr& start) const;
  /// How many buckets a range touches, if that is known now.
  [[nodiscard]] std::optional<std::int64_t> count(const TimeRange& range) const;

 private:
  [[nodiscard]] Expr either(const std::function<Expr(const Expr& micros)>& fixed,
                            const std::function<Expr(const Expr& months)>& calendar) const;

  Period span_;
  /// If the engine chooses: one row with the span in months or, if that is 0, in microseconds.
  std::optional<Relation> chosen_;
  Expr micros_;
  Expr months_;
  /// Where bucket 0 starts, in the same unit as the span.
  Expr origin_ = span_.origin();
};

/// One row, with the rows' time range if that has both bounds, and else with the least and the greatest time.
std::pair<Relation, TimeRange> range_of(const Expr& time, const Relation& rows);

}  // namespace ppl2sql::analyze
