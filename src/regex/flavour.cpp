#include "regex/flavour.h"

#include <utf8/unchecked.h>

#include <iterator>

#include "core/error.h"
#include "core/escape_regex.h"
#include "regex/printing.h"

namespace ppl2sql::regex {
namespace {

void append_character(std::string& out, char32_t code, bool in_class, const Flavour& flavour) {
  if (const auto control = std::u32string_view(U"\t\n\f\r").find(code); control != std::u32string_view::npos) {
    out.append({'\\', "tnfr"[control]});
  } else if (code >= ' ' && code <= '~') {
    const std::string text(1, static_cast<char>(code));
    out += !in_class ? escape_regex(text) : text.find_first_of(R"(\^-[])") == 0 ? '\\' + text : text;
  } else if ((code >= 0xC0 && code < 0x1680) || (code > 0x3000 && code < 0xD800)) {
    // Letters, for the most part. Blanks and line breaks would not be seen.
    utf8::unchecked::append(code, std::back_inserter(out));
  } else {
    const auto number = static_cast<std::uint32_t>(code);
    out +=
        ppl2sql::vformat(code > 0xFFFF ? flavour.long_code_point : flavour.code_point, fmt::make_format_args(number));
  }
}

}  // namespace

std::string set_text(const CharSet& set, const Flavour& flavour) {
  if (set.ranges.empty() && !set.negated && set.properties.rfind('\\') == 0) return set.properties;
  const bool inverts = set.is_listed() && (set.ranges.empty() || set.ranges.back().last == last_code_point);
  const auto ranges = inverts ? set.complement().ranges : set.ranges;
  if (inverts && ranges.empty()) return std::string(flavour.any_character);
  std::string out;
  if (set.is_listed() && ranges.size() == 1 && ranges[0].first == ranges[0].last) {
    if (!inverts) append_character(out, ranges[0].first, false, flavour);
    if (inverts && ranges[0].first == '\n') out = flavour.any_but_newline;
    if (!out.empty()) return out;
  }
  out = inverts || set.negated ? "[^" : "[";
  for (const auto [first, last] : ranges) {
    append_character(out, first, true, flavour);
    if (last > first + 1) out += '-';
    if (last > first) append_character(out, last, true, flavour);
  }
  return out + set.properties + "]";
}

std::string quantifier(std::int64_t least, std::int64_t most, bool lazy) {
  const auto* mood = lazy ? "?" : "";
  if (most == unbounded && least <= 1) return formatted("{}{}", least == 0 ? '*' : '+', mood);
  if (most == unbounded) return formatted("{{{},}}{}", least, mood);
  if (most == least) return formatted("{{{}}}", least);
  return most == 1 ? formatted("?{}", mood) : formatted("{{{},{}}}{}", least, most, mood);
}

// Java ends a loop with a round that matched nothing, where others go on or take that round back.
void check_rounds(const Pattern& pattern, const Node& loop, const Flavour& flavour) {
  const auto& body = pattern.child(loop);
  if (body.shortest == 0 && body.longest > 0) {
    refuse_piece(flavour, pattern.text_of(loop), "a loop over what may be empty",
                 "make each round match at least one character");
  }
}

void refuse_piece(const Flavour& flavour, std::string_view piece, std::string_view what, std::string hint) {
  constexpr std::size_t longest_quote = 40;
  refuse(flavour, piece.size() > longest_quote ? std::string(what) : formatted("{}: {}", what, piece), std::move(hint));
}

void refuse(const Flavour& flavour, std::string_view what, std::string hint) {
  fail(Code::unsupported, {}, formatted("this dialect's regexes ({}) cannot express {}", flavour.name, what),
       std::move(hint));
}

Printed print(const Pattern& pattern, const Flavour& flavour, const Use& use) {
  return (flavour.matcher == Matcher::without_lookaround ? print_without_lookaround : print_with_lookaround)(
      pattern, flavour, use);
}

}  // namespace ppl2sql::regex
