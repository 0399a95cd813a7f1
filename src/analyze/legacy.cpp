#include "analyze/legacy.h"

#include <algorithm>
#include <tuple>

#include "analyze/legacy_rules.h"
#include "core/format.h"
#include "core/strings.h"

namespace ppl2sql::analyze::legacy {
namespace {

template <typename Subject>
void check(const std::vector<Rule<Subject>>& rules, std::string_view name, const Subject& subject, Span span,
           Context& context) {
  for (const auto& rule : rules) {
    if (!rule.names.empty() && !is_one_of(name, rule.names)) continue;
    if (rule.differs != nullptr && !rule.differs(subject)) continue;
    context.warnings.push_back(
        {Code::legacy_spark, formatted("legacy Spark {}", rule.there), span, formatted("here {}", rule.here)});
  }
}

void check_part(const Part& part) {
  check(part_rules(), part.step.command.name, part, part.node.span, part.step.context);
  for (const auto& arg : part.node.args) check_part({arg, &part.node, part.item, part.step});
}

}  // namespace

const Expr* known_column(const Scope& scope, std::string_view name) {
  if (const auto* field = scope.find(name)) return &field->value;
  for (const auto& open : scope.open()) {
    if (open.shows(name)) return &open.columns->known.find(name)->second;
  }
  return nullptr;
}

bool layout_shows(const Step& step) {
  return std::ranges::none_of(step.later, [](const ast::Command& command) {
    const auto is_listed = [](const ast::Item& item) { return item.sign != '-' && !has_wildcard(item.value.text); };
    return is_one_of(command.name, "stats top rare") ||
           (is_one_of(command.name, "fields table") && std::ranges::all_of(command.items, is_listed));
  });
}

void check_command(const Step& step) {
  check(command_rules(), step.command.name, step, step.command.span, step.context);
  for (const auto& item : step.command.items) check_part({item.value, nullptr, item, step});
}

void check_call(const Call& call) { check(call_rules(), call.syntax.text, call, call.syntax.span, call.context()); }

void tidy(std::vector<Diagnostic>& warnings) {
  // In `a + b + c`, both sums start at one place, and one warning does for them.
  const auto key = [](const Diagnostic& warning) { return std::tie(warning.span.begin, warning.message); };
  std::ranges::sort(warnings, {}, [&](const Diagnostic& warning) { return std::pair(key(warning), warning.span.end); });
  warnings.erase(std::ranges::unique(warnings, {}, key).begin(), warnings.end());
}

}  // namespace ppl2sql::analyze::legacy
