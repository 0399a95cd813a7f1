#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ppl2sql::cli {

struct Series {
  std::string name;
  /// One for each label. Finite.
  std::vector<std::optional<double>> values;
};

struct Plot {
  std::vector<std::string> labels;
  /// The labels as seconds, if they are all times; otherwise empty.
  std::vector<double> times;
  std::vector<Series> series;
  /// Whether the series measure the same thing, and so share a scale.
  bool one_scale = true;
};

/// A panel for each series, `width` characters wide: columns along a time axis, or else a bar for each label.
std::string draw(const Plot& plot, int width);

}  // namespace ppl2sql::cli
