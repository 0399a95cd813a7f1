#include "analyze/relevance/patterns.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "analyze/relevance/text_query.h"
#include "analyze/words.h"
#include "core/error.h"
#include "core/escape_regex.h"
#include "core/strings.h"

namespace ppl2sql::analyze::relevance {
namespace {

constexpr int most_repeats = 1000;

// It may stand in a class, where two more characters are special.
std::string quoted(char c) { return c == '-' || c == '&' ? std::string{'\\', c} : escape_regex({&c, 1}); }

std::string whole(const std::string& pattern) { return formatted(R"((?s)^{}\z)", pattern); }

// Shares the edits out between the two halves, so that the pattern grows hardly faster than the word.
std::string within(std::span<const std::string> letters, int edits, bool swaps) {
  if (edits == 0) return join({letters.begin(), letters.end()}, "");
  if (letters.empty()) return edits == 1 ? ".?" : ".?.?";
  if (letters.size() == 1)
    return edits == 1 ? formatted("(?:.?{0}?|{0}.)", letters[0]) : formatted("(?:.?.?{0}?|.{0}.|{0}..)", letters[0]);
  const auto half = letters.size() / 2;
  std::vector<std::string> ways;
  for (int left = 0; left <= edits; ++left) {
    ways.push_back(within(letters.first(half), left, swaps) + within(letters.subspan(half), edits - left, swaps));
    if (!swaps || left == edits) continue;
    ways.push_back(within(letters.first(half - 1), left, swaps) + letters[half] + letters[half - 1] +
                   within(letters.subspan(half + 1), edits - left - 1, swaps));
  }
  return formatted("(?:{})", join(ways, "|"));
}

class RegexReader {
 public:
  RegexReader(std::string_view regex, bool in_lower_case) : regex_(regex), in_lower_case_(in_lower_case) {}

  std::string read() {
    std::string out;
    int depth = 0;
    bool has_operand = false;
    while (at_ < regex_.size()) {
      const char c = next();
      const bool repeats = std::string_view("*+?{").find(c) != std::string_view::npos;
      if (!std::exchange(has_operand, !repeats && c != '(' && c != '|') && repeats)
        reject(formatted("{} must follow a character or a group", c));
      if (c == '(') check_nesting(++depth);
      if (c == ')' && --depth < 0) reject("a ) closes nothing");
      out += piece(c);
    }
    if (depth > 0) reject("a ( is not closed");
    return whole(formatted("(?:{})", out));
  }

 private:
  [[noreturn]] void reject(std::string_view problem, Code code = Code::invalid_argument) const {
    fail(code, {}, formatted("in the regex /{}/, {}", regex_, problem));
  }
  char next() {
    if (at_ == regex_.size()) reject("the end comes too soon");
    return regex_[at_++];
  }
  bool accept(char c) {
    const bool found = regex_.substr(at_).starts_with(c);
    at_ += found ? 1 : 0;
    return found;
  }
  [[nodiscard]] char folded(char c) const { return in_lower_case_ ? to_lower(c) : c; }

  std::string piece(char c) {
    if (std::string_view(".*+?|)").find(c) != std::string_view::npos) return {c};
    if (std::string_view("#&~<").find(c) != std::string_view::npos)
      reject(formatted("the operator {} is not supported", c), Code::unsupported);
    switch (c) {
      case '(': return "(?:";
      case '@': return "(?:.*)";
      case '{': return count();
      case '[': return set();
      case '"': return text();
      default: return character(c);
    }
  }

  std::string character(char c) {
    if (c != '\\') return quoted(folded(c));
    c = next();
    return is_one_of({&c, 1}, "d D s S w W") ? std::string{'\\', c} : quoted(folded(c));
  }

  std::string text() {
    std::string out;
    while (!accept('"')) out += quoted(folded(next()));
    return formatted("(?:{})", out);
  }

  std::string count() {
    std::string inside;
    while (!accept('}')) inside += next();
    const auto ends = split(inside, ',');
    const auto least = ends.empty() ? -1 : parse_number<int>(ends.front()).value_or(-1);
    const auto most = ends.size() < 2 || ends[1].empty() ? least : parse_number<int>(ends[1]).value_or(-1);
    if (inside.find_first_not_of("0123456789,") != std::string::npos || ends.size() > 2 || least < 0 || most < least ||
        most > most_repeats) {
      reject(formatted("a count is {{n}}, {{n,}} or {{n,m}}, up to {}", most_repeats));
    }
    return formatted("{{{}}}", inside);
  }

  std::string set() {
    std::string out = accept('^') ? "[^" : "[";
    do {
      const auto first = character(next());
      out += first;
      if (!accept('-')) continue;
      const auto last = character(next());
      if (is_ascii(first + last) && first.back() > last.back()) reject("a range of characters runs backwards");
      out += "-" + last;
    } while (!accept(']'));
    return out + "]";
  }

  std::string_view regex_;
  bool in_lower_case_;
  std::size_t at_ = 0;
};

}  // namespace

std::string fuzzy_pattern(std::string_view word, int edits, std::size_t exact, bool swaps) {
  std::vector<std::string> letters;
  for (const char c : word) {
    if (letters.empty() || !is_continuation_byte(c)) letters.emplace_back();
    letters.back() += quoted(c);
  }
  exact = std::min(exact, letters.size());
  return whole(within(std::span(letters).first(exact), 0, swaps) +
               within(std::span(letters).subspan(exact), edits, swaps));
}

std::string lucene_pattern(std::string_view regex, bool in_lower_case) {
  return RegexReader(regex, in_lower_case).read();
}

}  // namespace ppl2sql::analyze::relevance
