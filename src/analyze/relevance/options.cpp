#include "analyze/relevance/options.h"

#include <algorithm>

#include "core/calendar.h"
#include "core/error.h"
#include "core/strings.h"

namespace ppl2sql::analyze::relevance {
namespace {

using Form = TextQuery::Form;
using Syntax = ast::Expr::Kind;

ast::Command as_command(const ast::Expr& call, std::span<const ast::Expr> arguments) {
  ast::Command command{.name = call.text};
  for (const auto& argument : arguments) {
    if (!argument.calls("=") || !argument.args[0].is(Syntax::name) || !argument.args[1].args.empty())
      fail(Code::invalid_argument, argument.span, "expected an option and a constant, such as boost=2");
    command.options.push_back({to_lower(argument.args[0].text), argument.args[0].span, argument.args[1]});
  }
  return command;
}

}  // namespace

MatchOptions::MatchOptions(const ast::Expr& call, std::span<const ast::Expr> arguments, std::string_view known)
    : command_(as_command(call, arguments)), settings_(command_, known) {
  if (settings_.choice(has("operator") ? "operator" : "default_operator", "or and") == "and") blank = Occurs::must;
  slop = count(has("slop") ? "slop" : "phrase_slop");
  exact_prefix = static_cast<std::size_t>(count(has("prefix_length") ? "prefix_length" : "fuzzy_prefix_length"));
  swaps = settings_.boolean("fuzzy_transpositions", true);
  empty_matches_all = settings_.choice("zero_terms_query", "none all") == "all";
  analyzes_prefixes = settings_.boolean("analyze_wildcard", false);
  allows_leading_wildcard = settings_.boolean("allow_leading_wildcard", true);
  is_literal = settings_.boolean("escape", false);
  if (has("lenient")) lenient = settings_.boolean("lenient", false);
  read_type();
  if (has("fuzziness")) read_fuzziness();
  if (has("minimum_should_match")) read_quotas();
  if (has("flags")) read_flags();
  if (has("time_zone")) read_time_zone();
  check_the_rest();
}

void MatchOptions::refuse(std::string_view name, std::string_view reason) const {
  if (const auto* value = settings_.find(name))
    fail(Code::unsupported, value->span, formatted("{}={} cannot be honoured: {}", name, value->text, reason));
}

int MatchOptions::edits(std::string_view word) const {
  const auto length = count_characters(word);
  return length >= two_edits_ ? 2 : length >= one_edit_ ? 1 : 0;
}

std::int64_t MatchOptions::least_of(std::size_t optional) const {
  if (quotas_.empty() || optional == 0) return 0;
  const auto all = static_cast<std::int64_t>(optional);
  auto least = all;
  for (const auto& quota : quotas_) {
    if (all <= quota.above) break;
    least = (quota.count < 0 ? all : 0) + (quota.is_percent ? all * quota.count / 100 : quota.count);
  }
  return least;
}

void MatchOptions::reject(std::string_view name, std::string_view expected) const {
  fail(Code::invalid_argument, settings_.required(name).span, formatted("{} must be {}", name, expected));
}

std::string MatchOptions::lowered(std::string_view name) const { return to_lower(settings_.required(name).text); }

// A number may be in quotes.
int MatchOptions::count(std::string_view name) const {
  const auto value = has(name) ? parse_number<int>(lowered(name)).value_or(-1) : 0;
  if (value < 0) reject(name, "a whole number from 0");
  return value;
}

void MatchOptions::check_the_rest() const {
  for (const auto& option : command_.options) {
    const auto& name = option.name;
    const auto value = lowered(name);
    if (is_one_of(name, "boost tie_breaker") && !(parse_number<double>(value).value_or(-1) >= 0))
      reject(name, "a number from 0");
    if (is_one_of(name, "max_expansions fuzzy_max_expansions max_determinized_states") && count(name) == 0)
      reject(name, "a whole number from 1");
    if (is_one_of(name, "auto_generate_synonyms_phrase_query enable_position_increments") &&
        !is_one_of(value, "true false")) {
      reject(name, "true or false");
    }
    if (is_one_of(name, "analyzer quote_analyzer") && !is_one_of(value, "standard default"))
      refuse(name, "only the standard analyzer is known");
    if (name == "cutoff_frequency") refuse(name, "it needs an index's word counts");
    if (!is_one_of(name, "rewrite fuzzy_rewrite")) continue;
    if (value.starts_with("top_terms_")) refuse(name, "it needs an index's list of words");
    if (!is_one_of(value, "constant_score constant_score_boolean scoring_boolean"))
      reject(name, "constant_score, constant_score_boolean or scoring_boolean");
  }
}

void MatchOptions::read_type() {
  const auto type = settings_.choice("type", "best_fields most_fields cross_fields phrase phrase_prefix bool_prefix");
  crosses_fields = type == "cross_fields";
  if (type == "phrase") form = Form::phrase;
  if (type == "phrase_prefix") form = Form::phrase_prefix;
  if (type == "bool_prefix") form = Form::words_prefix;
  if (command_.name != "multi_match") return;
  const auto* unfit = type == "bool_prefix" ? "slop" : is_one_of(type, "best_fields most_fields") ? "" : "fuzziness";
  if (has(unfit)) reject(unfit, "left out with type=" + type);
}

void MatchOptions::read_fuzziness() {
  const auto text = lowered("fuzziness");
  if (text == "auto") return;
  if (is_one_of(text, "0 1 2")) {
    one_edit_ = text == "0" ? SIZE_MAX : 0;
    two_edits_ = text == "2" ? 0 : SIZE_MAX;
    return;
  }
  const auto lengths = split(text.starts_with("auto:") ? std::string_view(text).substr(5) : "", ',');
  const auto low = lengths.size() == 2 ? parse_number<std::size_t>(lengths[0]) : std::nullopt;
  const auto high = low ? parse_number<std::size_t>(lengths[1]) : std::nullopt;
  if (!high || *low > *high) reject("fuzziness", "0, 1, 2, AUTO or 'AUTO:low,high'");
  one_edit_ = *low;
  two_edits_ = *high;
}

void MatchOptions::read_quotas() {
  const auto text = replace_all(replace_all(lowered("minimum_should_match"), " <", "<"), "< ", "<");
  const auto parts = literal_query(text).terms;
  for (std::string_view part : parts) {
    const auto sign = part.find('<');
    const bool is_conditional = sign != std::string_view::npos;
    const auto above = is_conditional ? parse_number<int>(part.substr(0, sign)) : 0;
    if (is_conditional) part.remove_prefix(sign + 1);
    const bool is_percent = part.ends_with('%');
    const auto number = parse_number<int>(part.substr(0, part.size() - (is_percent ? 1 : 0)));
    if (above && number && (is_conditional || parts.size() == 1)) quotas_.push_back({*above, *number, is_percent});
  }
  if (parts.empty() || quotas_.size() != parts.size())
    reject("minimum_should_match", "a count, a percentage or conditions, such as 2, -1, '75%' or '2<-25% 9<-3'");
}

void MatchOptions::read_flags() {
  constexpr std::string_view known = "all none and or not prefix phrase precedence escape whitespace fuzzy near slop";
  flags = replace_all(lowered("flags"), "|", " ");
  for (const auto& flag : literal_query(flags).terms) {
    if (!is_one_of(flag, known)) reject("flags", "some of " + to_upper(replace_all(known, " ", "|")));
  }
}

void MatchOptions::read_time_zone() {
  const auto zone = lowered("time_zone");
  if (is_one_of(zone, "utc gmt z")) {
    offset = 0;
  } else if (const auto midnight = parse_moment("00:00" + zone)) {
    offset = midnight->offset;
  }
}

}  // namespace ppl2sql::analyze::relevance
