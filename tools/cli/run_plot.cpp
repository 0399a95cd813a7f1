#include "run_plot.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <sstream>

namespace ppl2sql::cli {
namespace {

constexpr int panel_height = 4;
constexpr std::array rising = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
constexpr std::array widening = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};

/// Always holds zero.
struct Scale {
  double low = 0;
  double high = 0;

  /// The length of a bar, in eighths of a character. Only the lowest value has none.
  [[nodiscard]] int eighths(double value, int characters) const {
    return value <= low ? 0 : std::max(1, static_cast<int>(std::lround((value - low) / (high - low) * characters * 8)));
  }
};

Scale scale_of(const Plot& plot, const Series& own) {
  Scale scale;
  for (const Series& series : plot.one_scale ? std::span(plot.series) : std::span(&own, 1)) {
    for (const auto& value : series.values) {
      scale = {std::min(scale.low, value.value_or(0)), std::max(scale.high, value.value_or(0))};
    }
  }
  return scale;
}

std::string number(double value) {
  std::ostringstream text;
  text.precision(std::abs(value) < 1000 ? 4 : 15);
  text << (std::abs(value) < 1000 ? value : std::round(value));
  return text.str();
}

/// Data may not steer the terminal: C0 and C1 controls become question marks.
std::string printable(const std::string& text) {
  std::string shown;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_c1 = shown.ends_with('\xC2') && byte < 0xA0;
    if (is_c1) shown.pop_back();
    shown += is_c1 || byte < 0x20 || byte == 0x7F ? '?' : c;
  }
  return shown;
}

int length(const std::string& text) {
  return static_cast<int>(std::ranges::count_if(text, [](unsigned char c) { return (c & 0xC0U) != 0x80; }));
}

std::string repeated(const std::string& text, int count) {
  std::string result;
  for (int done = 0; done < count; ++done) result += text;
  return result;
}

std::string right_aligned(const std::string& text, int width) { return repeated(" ", width - length(text)) + text; }

std::string line(const std::string& text) { return text.substr(0, text.find_last_not_of(' ') + 1) + "\n"; }

std::string draw_bars(const Plot& plot, int width) {
  int margin = 0;
  for (const std::string& label : plot.labels) margin = std::max(margin, length(printable(label)));
  const int room = std::max(10, width - margin - 14);
  std::string text;
  for (const Series& series : plot.series) {
    const Scale scale = scale_of(plot, series);
    text += line(printable(series.name) + (scale.low < 0 ? " (bars start at " + number(scale.low) + ")" : ""));
    for (std::size_t index = 0; index < plot.labels.size(); ++index) {
      const auto& value = series.values[index];
      const int eighths = value ? scale.eighths(*value, room) : 0;
      text +=
          line(right_aligned(printable(plot.labels[index]), margin) + " │" + repeated(widening.back(), eighths / 8) +
               widening.at(eighths % 8) + (value ? " " + number(*value) : ""));
    }
  }
  return text;
}

/// Times are placed in proportion, so a bucket with no row is a gap.
struct TimeAxis {
  double start = 0;
  double step = 0;
  double extent = 0;
  int width = 0;

  TimeAxis(std::vector<double> times, int room) {
    std::ranges::sort(times);
    start = times.front();
    step = times.back() - start;
    for (std::size_t index = 1; index < times.size(); ++index) {
      if (times[index] > times[index - 1]) step = std::min(step, times[index] - times[index - 1]);
    }
    if (step == 0) step = 1;
    extent = times.back() - start + step;
    const double buckets = std::round(extent / step);
    width = buckets > room ? room : room - room % static_cast<int>(buckets);
  }

  [[nodiscard]] int column(double time) const { return static_cast<int>(((time - start) * width / extent) + 1e-9); }
};

std::string draw_columns(const Plot& plot, int width) {
  int margin = 0;
  for (const Series& series : plot.series) {
    const Scale scale = scale_of(plot, series);
    margin = std::max({margin, length(number(scale.low)), length(number(scale.high))});
  }
  const TimeAxis axis(plot.times, std::max(10, width - margin - 2));
  std::string text;
  for (const Series& series : plot.series) {
    const Scale scale = scale_of(plot, series);
    std::vector<int> heights(axis.width);
    for (std::size_t index = 0; index < plot.times.size(); ++index) {
      const int height = scale.eighths(series.values[index].value_or(scale.low), panel_height);
      const int first = std::min(axis.column(plot.times[index]), axis.width - 1);
      const int end = std::clamp(axis.column(plot.times[index] + axis.step), first + 1, axis.width);
      for (int column = first; column < end; ++column) heights[column] = std::max(heights[column], height);
    }
    text += line(repeated(" ", margin + 2) + printable(series.name));
    for (int row = panel_height - 1; row >= 0; --row) {
      const bool is_top = row == panel_height - 1;
      std::string cells = right_aligned(is_top ? number(scale.high) : "", margin) + (is_top ? " ┤" : " │");
      for (const int height : heights) cells += rising.at(std::clamp(height - (row * 8), 0, 8));
      text += line(cells);
    }
    text += line(right_aligned(number(scale.low), margin) + " └" + repeated("─", axis.width));
  }
  const auto [earliest, latest] = std::ranges::minmax_element(plot.times);
  const std::string& first = plot.labels[earliest - plot.times.begin()];
  const std::string last = earliest == latest ? "" : " " + plot.labels[latest - plot.times.begin()];
  text += line(repeated(" ", margin + 2) + first + right_aligned(last, axis.width - length(first)));
  if (axis.extent / axis.step > axis.width + 0.5) text += line("Each column shows the highest of several values.");
  return text;
}

}  // namespace

std::string draw(const Plot& plot, int width) {
  if (plot.labels.empty()) return "There are no rows to plot.\n";
  return plot.times.empty() ? draw_bars(plot, width) : draw_columns(plot, width);
}

}  // namespace ppl2sql::cli
