#pragma once

#include "analyze/aggregates.h"

namespace ppl2sql::analyze {

/// Which series a chart shows, and what it calls the others.
struct SeriesLimit {
  std::int64_t count = 0;
  bool smallest = false;
  bool shows_other = true;
  std::string other_label;
  std::string null_label;
};

/// Aggregates by x and series, with the series beyond the limit merged into one. Series are ranked by the sum of the
/// first measure over x. The keys are x and the series; like the measures, they are replaced by their columns.
void aggregate_top_series(Relation& rows, std::vector<Named>& keys, std::vector<Named>& measures,
                          const SeriesLimit& limit);

}  // namespace ppl2sql::analyze
