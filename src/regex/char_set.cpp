#include "regex/char_set.h"

#include <algorithm>
#include <array>

#include "core/format.h"
#include "core/strings.h"

namespace ppl2sql::regex {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view mixed_classes = "a Unicode class that is intersected, or negated inside another";

struct Listed {
  std::string_view name;
  std::u32string_view bounds;
};
constexpr auto shorthands = std::to_array<Listed>({
    {"d", U"09"},
    {"w", U"09AZ__az"},
    {"s", U"\t\r  "},
    {"h", U"\t\t  \xA0\xA0\x1680\x1680\x180E\x180E\x2000\x200A\x202F\x202F\x205F\x205F\x3000\x3000"},
    {"v", U"\n\r\x85\x85\x2028\x2029"},
});
constexpr auto posix_classes = std::to_array<Listed>({
    {"Lower", U"az"},
    {"Upper", U"AZ"},
    {"Alpha", U"AZaz"},
    {"Digit", U"09"},
    {"Alnum", U"09AZaz"},
    {"XDigit", U"09AFaf"},
    {"Punct", U"!/:@[`{~"},
    {"Graph", U"!~"},
    {"Print", U" ~"},
    {"Blank", U"\t\t  "},
    {"Space", U"\t\r  "},
    {"Cntrl", U"\0\x1F\x7F\x7F"sv},
    {"ASCII", U"\0\x7F"sv},
    {"L1", U"\0\xFF"sv},
    {"all", U"\0\x10FFFF"sv},
});
// Flavours disagree on `C`, which in Java takes in the unassigned characters.
constexpr std::string_view categories =
    "L Lu Ll Lt Lm Lo M Mn Mc Me N Nd Nl No P Pc Pd Ps Pe Pi Pf Po S Sm Sc Sk So Z Zs Zl Zp Cc Cf Co";
constexpr std::string_view scripts =
    "Arabic Armenian Bengali Bopomofo Common Cyrillic Devanagari Ethiopic Georgian Greek Gujarati Gurmukhi Han Hangul "
    "Hebrew Hiragana Inherited Kannada Katakana Khmer Lao Latin Malayalam Mongolian Myanmar Sinhala Tamil Telugu Thai "
    "Tibetan";

std::optional<CharSet> find_listed(const auto& table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &Listed::name);
  return found == table.end() ? std::nullopt : std::optional(CharSet::between(found->bounds));
}

std::string_view without_prefix(std::string_view name, std::string_view prefixes) {
  for (const auto prefix : split(prefixes, ' ')) {
    if (name.starts_with(prefix)) return name.substr(prefix.size());
  }
  return {};
}

}  // namespace

CharSet CharSet::between(std::u32string_view bounds) {
  CharSet set;
  for (std::size_t i = 0; i < bounds.size(); i += 2) set.ranges.push_back({bounds[i], bounds[i + 1]});
  return set;
}

void CharSet::add(const CharSet& other) {
  if (negated || other.negated) foreign = mixed_classes;
  if (!other.foreign.empty()) foreign = other.foreign;
  ranges.insert(ranges.end(), other.ranges.begin(), other.ranges.end());
  properties += other.properties;
}

void CharSet::tidy() {
  std::ranges::sort(ranges, {}, &Range::first);
  std::size_t kept = 0;
  for (const auto range : ranges) {
    if (kept > 0 && range.first <= ranges[kept - 1].last + 1) {
      ranges[kept - 1].last = std::max(ranges[kept - 1].last, range.last);
    } else {
      ranges[kept++] = range;
    }
  }
  ranges.resize(kept);
}

void CharSet::fold_case() {
  constexpr char32_t case_bit = 0x20;
  for (const auto [first, last] : CharSet{ranges}.intersection(between(U"AZaz")).ranges)
    ranges.push_back({first ^ case_bit, last ^ case_bit});
  tidy();
}

CharSet CharSet::complement() const {
  if (!is_listed()) {
    auto others = *this;
    if (ranges.empty() && properties.rfind('\\') == 0) {
      others.properties[1] = properties[1] == 'p' ? 'P' : 'p';
    } else {
      others.negated = !negated;
    }
    return others;
  }
  CharSet others;
  char32_t next = 0;
  for (const auto [first, last] : ranges) {
    if (first > next) others.ranges.push_back({next, first - 1});
    next = last + 1;
  }
  if (next <= last_code_point) others.ranges.push_back({next, last_code_point});
  return others;
}

CharSet CharSet::intersection(const CharSet& other) const {
  auto outside = complement();
  outside.add(other.complement());
  outside.tidy();
  return outside.complement();
}

CharSet line_terminators(bool unix_lines) {
  return CharSet::between(unix_lines ? U"\n\n" : U"\n\n\r\r\x85\x85\x2028\x2029");
}

std::optional<CharSet> shorthand_class(char32_t letter) {
  if (letter > 'z') return {};
  const auto name = static_cast<char>(letter);
  const auto set = find_listed(shorthands, std::string(1, to_lower(name)));
  return set && is_upper(name) ? set->complement() : set;
}

std::optional<CharSet> named_class(std::string_view name, bool ignores_case) {
  if (auto set = find_listed(posix_classes, name)) {
    if (ignores_case) set->fold_case();
    return set;
  }
  const auto category = is_one_of(name, categories) ? name : without_prefix(name, "Is gc= general_category=");
  if (ignores_case && is_one_of(category, "Lu Ll Lt")) return CharSet{.properties = R"(\p{Lu}\p{Ll}\p{Lt})"};
  if (is_one_of(category, categories)) return CharSet{.properties = formatted(R"(\p{{{}}})", category)};
  const auto written = without_prefix(name, "Is sc= script=");
  for (const auto script : split(scripts, ' ')) {
    if (equal_ignoring_case(script, written)) return CharSet{.properties = formatted(R"(\p{{{}}})", script)};
  }
  if (without_prefix(name, "Is In java").empty() && name.find('=') == std::string_view::npos &&
      !is_one_of(name, "C Cn Cs LC LD")) {
    return {};
  }
  return CharSet::only_java("this Unicode class");
}

}  // namespace ppl2sql::regex
