// The input is a Java or grok pattern and, after a zero byte, a replacement.

#include "regex/grok.h"
#include "regex/replacement.h"
#include "target.h"

namespace ppl2sql::fuzz {
namespace {

void print_for_every_use(std::string_view text, std::string_view replacement) {
  const regex::Pattern pattern(text);
  const int last = pattern.group_count();
  require(regex::Pattern(pattern.java()).group_count() == last, "Java's form has other groups");
  may_refuse([&] { require(regex::Pattern(pattern.enclosed()).group_count() == last, "enclosing changes groups"); });
  may_refuse([&] { regex::print(pattern, regex::re2); });
  if (last > 0) may_refuse([&] { static_cast<void>(pattern.captures_after(last)); });
  for (const bool every_match : {false, true}) {
    may_refuse([&] { regex::print(pattern, regex::re2, {.groups = {last}, .every_match = every_match}); });
    may_refuse([&] { regex::print(pattern, regex::read_replacement(replacement, pattern), regex::re2, every_match); });
  }
}

}  // namespace

void test(std::string_view input) {
  const auto text = input.substr(0, input.find('\0'));
  const auto replacement = input.substr(std::min(text.size() + 1, input.size()));
  may_refuse([&] { print_for_every_use(text, replacement); });
  if (text.find("%{") != std::string_view::npos)
    may_refuse([&] { print_for_every_use(regex::expand_grok(text).pattern, replacement); });
}

}  // namespace ppl2sql::fuzz
