#include "analyze/settings.h"

#include <algorithm>

#include "analyze/literals.h"
#include "core/error.h"
#include "core/strings.h"
#include "core/suggest.h"

namespace ppl2sql::analyze {

Settings::Settings(const ast::Command& command, std::string_view known, Repeats repeats)
    : command_(command), repeats_(repeats) {
  for (const auto& option : command.options) {
    if (!is_one_of(option.name, known)) {
      auto hint = did_you_mean(option.name, split(known, ' '));
      if (hint.empty() && !known.empty()) hint = "its options are " + replace_all(known, " ", ", ");
      fail(Code::unknown_option, option.span, formatted("{} has no option '{}'", command.name, option.name),
           std::move(hint));
    }
    if (repeats == Repeats::are_errors && find(option.name) != &option.value) {
      fail(Code::invalid_argument, option.span, formatted("the option '{}' is given twice", option.name));
    }
  }
}

const ast::Expr* Settings::find(std::string_view name) const {
  const ast::Expr* found = nullptr;
  for (const auto& option : command_.options) {
    if (option.name != name) continue;
    found = &option.value;
    if (repeats_ != Repeats::last_wins) break;
  }
  return found;
}

const ast::Expr& Settings::required(std::string_view name) const {
  const auto* value = find(name);
  if (value == nullptr)
    fail(Code::invalid_argument, command_.name_span, formatted("{} needs {}=", command_.name, name));
  return *value;
}

bool Settings::boolean(std::string_view name, bool fallback) const {
  const auto* value = find(name);
  return value != nullptr ? boolean_of(*value) : fallback;
}

std::int64_t Settings::integer(std::string_view name, std::int64_t fallback, std::int64_t least,
                               std::int64_t most) const {
  const auto* value = find(name);
  return value != nullptr ? integer_of(*value, least, most) : fallback;
}

std::string Settings::text(std::string_view name, std::string_view fallback) const {
  const auto* value = find(name);
  if (value == nullptr) return std::string(fallback);
  return value->is(ast::Expr::Kind::name) ? value->text : string_of(*value);
}

std::string Settings::choice(std::string_view name, std::string_view choices) const {
  auto chosen = to_lower(text(name, choices.substr(0, choices.find(' '))));
  if (!is_one_of(chosen, choices)) {
    fail(Code::invalid_argument, find(name)->span,
         formatted("{} must be one of {}", name, replace_all(choices, " ", ", ")),
         did_you_mean(chosen, split(choices, ' ')));
  }
  return chosen;
}

}  // namespace ppl2sql::analyze
