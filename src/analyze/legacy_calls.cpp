#include <algorithm>

#include "analyze/legacy_rules.h"
#include "core/strings.h"

namespace ppl2sql::analyze::legacy {
namespace {

bool may_be_integer(const Expr& value) { return value.type().is_integer() || value.is(Kind::unknown); }
bool on_integers(const Call& call) { return call.size() == 2 && std::ranges::all_of(call.args, may_be_integer); }

// Null unless the argument is written as a string.
const std::string* constant(const Call& call, std::size_t index) {
  const auto& arg = call.syntax.args.at(index);
  return arg.is(ast::Expr::Kind::string) ? &arg.text : nullptr;
}

bool may_hold(const Call& call, std::size_t index, std::string_view characters) {
  const auto* text = constant(call, index);
  return text == nullptr || text->find_first_of(characters) != std::string::npos;
}

// Spark works in the wider operand's type, so a small literal beside a small integer has room.
bool may_wrap(const Call& call) {
  const auto is_small = [](const Expr& value) {
    constexpr std::int64_t bound = 1 << 15;
    if (const auto* number = value.integer()) return *number > -bound && *number < bound;
    return value.is(Kind::int8) || value.is(Kind::int16);
  };
  return on_integers(call) &&
         !(std::ranges::all_of(call.args, is_small) && std::ranges::any_of(call.args, &Expr::is_literal));
}

bool computes_in_decimals(const Call& call) {
  const auto is_decimal_literal = [](const Expr& value) { return value.is_literal() && value.is(Kind::decimal); };
  return call.size() == 2 && std::ranges::any_of(call.args, is_decimal_literal) &&
         std::ranges::none_of(call.args, [](const Expr& value) { return value.type().is_floating(); });
}

bool joins_strings(const Call& call) {
  const auto is_string = [](const Expr& value) { return value.type().is_string(); };
  return call.size() == 2 && std::ranges::any_of(call.args, is_string) &&
         std::ranges::all_of(call.args, [&](const Expr& value) { return is_string(value) || value.is(Kind::unknown); });
}

bool ignores_case(const Call& call) {
  const auto* pattern = constant(call, 1);
  return call.size() == 2 && (pattern == nullptr || std::ranges::any_of(*pattern, is_letter));
}

bool tests_a_comparison(const Call& call) {
  const auto& test = call.syntax.args.front();
  return test.is(ast::Expr::Kind::call) && is_one_of(test.text, "= != < <= > >=");
}

bool writes_a_boolean(const Call& call) {
  return !call[0].empty() && call[0].is(Kind::boolean) && equal_ignoring_case(call.syntax.args.back().text, "string");
}

bool may_have_time(const Call& call) { return call.size() > 0 && (call[0].empty() || !call[0].is(Kind::date)); }

bool may_count_months(const Call& call) {
  const auto* text = constant(call, 0);
  return text == nullptr || text->ends_with('M') || text->find("M@") != std::string::npos;
}

}  // namespace

const std::vector<Rule<Call>>& call_rules() {
  static const std::vector<Rule<Call>> rules = {
      {"/", on_integers, "divides integers exactly: 7 / 2 is 3.5", "it is 3; cast one side to double"},
      {"+ - * / %", computes_in_decimals, "reads a number such as 0.1 as a double",
       "it is an exact decimal; for a double, write 0.1d"},
      {"+ - *", may_wrap, "wraps around when integers overflow", "the result is a bigint, and overflow is an error"},
      {"+", joins_strings, "adds strings as numbers", "they are joined; cast them to double"},
      {"like", ignores_case, "respects case in like", "case is ignored unless a third argument is true"},
      {"replace", [](const Call& call) { return may_hold(call, 1, R"(\.^$|?*+()[{)") || may_hold(call, 2, R"(\$)"); },
       "replaces plain text", "the pattern is a regex, and the replacement may name its groups"},
      {"if", tests_a_comparison, "loses the 'a=' of if(a=b, ...), and rejects other comparisons there",
       "the comparison is the condition"},
      {"xor regexp contains", nullptr, "fails on xor, regexp and contains", "they work"},
      {"cast", writes_a_boolean, "casts a boolean to 'true' or 'false'", "it is 'TRUE' or 'FALSE'"},
      {"typeof", nullptr, "gives Spark's type names, in lower case", "they are PPL's, in upper case"},
      {"date_format from_unixtime", [](const Call& call) { return call.size() == 2; },
       "takes a Java pattern, such as yyyy-MM-dd HH:mm", "it is a MySQL pattern, such as %Y-%m-%d %H:%i"},
      {"from_unixtime", [](const Call& call) { return call.size() == 1; }, "gives a string from from_unixtime",
       "it is a timestamp"},
      {"unix_timestamp", may_have_time, "gives whole seconds", "it is a double, with the fraction"},
      {"week week_of_year", nullptr, "gives the ISO week",
       "weeks start on Sunday and count from 0; for the ISO week, give the mode 3"},
      {"adddate subdate", may_have_time, "gives a date, without the time", "it is a timestamp"},
      {"date_add date_sub", nullptr, "gives a date", "it is a timestamp"},
      {"earliest latest", may_count_months, "reads the unit M as a minute", "it is a month; for a minute, write m"},
      {"json_keys", nullptr, "gives an array from json_keys", "it is JSON text"},
      {"json_extract", [](const Call& call) { return call.size() != 2 || may_hold(call, 1, "[{"); },
       "takes one path, with indexes as in $.a[1].b and $.a[*].b", "they are written a{1}.b and a{}.b"},
      {"cidrmatch",
       [](const Call& call) {
         return constant(call, 0) == nullptr || may_hold(call, 0, ":") != may_hold(call, 1, ":");
       },
       "fails when one side of cidrmatch is IPv4 and the other IPv6", "that gives a boolean"},
  };
  return rules;
}

}  // namespace ppl2sql::analyze::legacy
