#include "regex/scanner.h"

#include <utf8/unchecked.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/strings.h"
#include "regex/pattern.h"

namespace ppl2sql::regex {
namespace {

constexpr int octal = 8;
constexpr int hexadecimal = 16;

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

}  // namespace

void Scanner::fail_at(std::size_t place, std::string_view problem) const {
  fail(Code::invalid_argument, {},
       formatted("invalid regex: {} at character {}", problem, count_characters(text_.substr(0, place)) + 1));
}

void Scanner::check_depth(int depth) const {
  if (depth > deepest_nesting) fail(Code::limit, {}, formatted("a regex may nest {} deep at most", deepest_nesting));
}

void Scanner::skip_ignored() {
  for (; at_ < text_.size(); plain_ = false) {
    const char c = text_[at_];
    if (c == '\\' && escaped() == (quoting_ ? 'E' : 'Q')) {
      quoting_ = !quoting_;
      at_ += 2;
    } else if (quoting_ || !flags.comments || (c != '#' && c != ' ' && (c < '\t' || c > '\r'))) {
      return;
    } else {
      at_ = c == '#' ? std::min(text_.find_first_of(flags.unix_lines ? "\n" : "\r\n", at_), text_.size()) : at_ + 1;
    }
  }
}

bool Scanner::at_end() {
  skip_ignored();
  return at_ >= text_.size();
}

char Scanner::peek() { return at_end() || quoting_ || !is_ascii(text_[at_]) ? '\0' : text_[at_]; }

bool Scanner::accept(char c) {
  if (peek() != c) return false;
  skip();
  return true;
}

std::string_view Scanner::until(char end) {
  const auto found = text_.find(end, at_);
  if (found == std::string_view::npos) fail_at(at_, formatted("no closing {} for the name", end));
  const auto begin = std::exchange(at_, found + 1);
  return text_.substr(begin, found - begin);
}

char32_t Scanner::take() {
  if (at_ >= text_.size()) fail_at(at_ - 1, "an unfinished escape");
  const auto* next = text_.data() + at_;
  const auto code = utf8::unchecked::next(next);
  at_ = static_cast<std::size_t>(next - text_.data());
  return code;
}

CharSet Scanner::read_set(int depth) {
  plain_ = !quoting_ && !flags.ignore_case;
  named_character_ = false;
  CharSet set;
  if (peek() == '[') {
    set = read_class(depth + 1);
  } else if (auto escape = read_class_escape()) {
    set = std::move(*escape);
  } else {
    const auto code = read_character();
    set = listed(code, code);
    plain_ = false;
  }
  if (named_character_) return CharSet::only_java("a named character");
  return flags.unicode_classes || flags.canonical ? CharSet::only_java("the flags U and c") : set;
}

// A `^` negates the whole class, and `&&` binds more loosely than the union of neighbours.
CharSet Scanner::read_class(int depth) {
  check_depth(depth);
  const auto start = at_++;
  const bool negated = text_.substr(at_).starts_with('^');
  if (negated) skip();
  std::optional<CharSet> common;
  std::optional<CharSet> members;
  const auto intersect = [&] {
    if (!members) return;
    members->tidy();
    common = common ? common->intersection(*members) : std::move(*members);
    members.reset();
  };
  while (!((members || common) && accept(']'))) {
    if (at_end()) fail_at(start, "an unclosed class");
    if (peek() == '&' && escaped() == '&') {
      skip(2);
      plain_ = false;
      intersect();
      continue;
    }
    plain_ = plain_ && peek() != '[';
    auto member = peek() == '[' ? read_class(depth + 1) : read_range();
    if (members) {
      members->add(member);
    } else {
      members = std::move(member);
    }
  }
  intersect();
  return negated ? common->complement() : *common;
}

CharSet Scanner::read_range() {
  if (auto escape = read_class_escape()) return std::move(*escape);
  const auto start = at_;
  const auto first = read_character();
  if (peek() != '-' || escaped() == ']' || escaped() == '[') return listed(first, first);
  skip();
  if (at_end()) fail_at(start, "an unfinished range");
  const auto last = read_character();
  if (last < first && !named_character_) fail_at(start, "a range that runs backwards");
  return listed(first, std::max(first, last));
}

CharSet Scanner::listed(char32_t first, char32_t last) const {
  CharSet set{{{first, last}}};
  if (flags.ignore_case) set.fold_case();
  return set;
}

std::optional<CharSet> Scanner::read_class_escape() {
  if (peek() != '\\') return {};
  const auto start = at_;
  const char letter = escaped();
  if (to_lower(letter) != 'p') {
    auto set = shorthand_class(static_cast<unsigned char>(letter));
    if (set) skip(2);
    plain_ = plain_ && (!set || to_lower(letter) == 'd' || to_lower(letter) == 'w');
    return set;
  }
  skip(2);
  plain_ = false;
  const auto name = accept('{') ? until('}') : text_.substr(std::min(at_++, text_.size()), 1);
  const auto set = named_class(name, flags.ignore_case);
  if (!set) fail_at(start, "an unknown Unicode class");
  return letter == 'P' ? set->complement() : *set;
}

char32_t Scanner::read_character() {
  if (peek() != '\\') return take();
  const auto start = at_++;
  const auto code = take();
  const char letter = code < 0x80 ? static_cast<char>(code) : '\0';
  if (const auto control = std::string_view("tnfr").find(letter); control != std::string_view::npos)
    return U"\t\n\f\r"[control];
  plain_ = plain_ && letter > ' ' && !is_word_character(letter);
  switch (letter) {
    case 'a': return U'\a';
    case 'e': return U'\x1B';
    case 'c': return take() ^ U'@';
    case '0': return read_number(octal, 1, peek() <= '3' ? 3 : 2);
    case 'x': {
      if (!accept('{')) return read_number(hexadecimal, 2, 2);
      const auto number = read_number(hexadecimal, 1, text_.size());
      if (number > last_code_point || !accept('}')) fail_at(start, "a bad hexadecimal escape");
      return number;
    }
    case 'u': {
      const auto high = read_number(hexadecimal, 4, 4);
      if (high < 0xD800 || high > 0xDBFF || !text_.substr(at_).starts_with("\\u")) return high;
      const auto before = std::exchange(at_, at_ + 2);
      const auto low = read_number(hexadecimal, 4, 4);
      if (low >= 0xDC00 && low <= 0xDFFF) return 0x10000 + ((high - 0xD800) << 10U) + (low - 0xDC00);
      at_ = before;
      return high;
    }
    case 'N':
      if (!accept('{')) break;
      until('}');
      named_character_ = true;
      return 0;
    default:
      if (!is_letter(letter) && !is_digit(letter)) return code;
  }
  fail_at(start, formatted("the unknown escape \\{}", letter));
}

char32_t Scanner::read_number(int base, std::size_t least_digits, std::size_t most_digits) {
  const auto digits = text_.substr(at_, most_digits);
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
  const auto count = static_cast<std::size_t>(end - digits.data());
  if (error != std::errc{} || count < least_digits) fail_at(at_, "an escape with bad digits");
  at_ += count;
  return number;
}

}  // namespace ppl2sql::regex
