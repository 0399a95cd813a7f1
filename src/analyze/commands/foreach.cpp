// foreach repeats an eval: for each matching field, or for each element of a collection within the row.

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "analyze/commands/command.h"
#include "analyze/commands/placeholders.h"
#include "analyze/convert.h"
#include "analyze/expression.h"
#include "analyze/functions/operators.h"
#include "analyze/settings.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/json.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"
#include "plan/walk.h"

namespace ppl2sql::analyze {
namespace {

using Syntax = ast::Expr::Kind;
using Assignments = std::vector<ast::Item>;

constexpr std::size_t most_assignments = 10'000;
// A field's type may depend on its own or another's, so the assignments are typed again until none changes.
constexpr int most_typing_rounds = 12;

const Assignments& assignments_of(const ast::Command& command) {
  const auto& body = command.items.back().value;
  const auto& commands = body.pipeline->commands;
  if (commands.size() != 1 || commands.front().name != "eval") {
    fail(Code::syntax, body.span, "the brackets of foreach must hold one eval");
  }
  return commands.front().items;
}

struct Match {
  std::string field;
  std::vector<std::string> stars;
};

std::vector<Match> match_fields(std::span<const ast::Item> targets, const Scope& scope) {
  std::set<std::string> exact;
  for (const auto& target : targets) {
    if (!target.value.is(Syntax::name) && !target.value.is(Syntax::string)) {
      fail(Code::invalid_argument, target.value.span, "expected a field or a pattern", "for a collection, set mode=");
    }
    exact.insert(target.value.text);
  }
  std::vector<Match> matches;
  std::set<std::string> seen;
  for (const auto& target : targets) {
    const auto& name = target.value;
    if (!has_wildcard(name.text) || scope.find(name.text) != nullptr) {
      if (scope.try_resolve(name) && seen.insert(name.text).second) matches.push_back({name.text});
      continue;
    }
    for (const auto& field : scope.with_members(formatted("the pattern '{}'", name.text))) {
      const auto stars = match_wildcard(name.text, field.name);
      if (!stars || !seen.insert(field.name).second) continue;
      matches.push_back({field.name});
      if (!exact.contains(field.name)) matches.back().stars.assign(stars->begin(), stars->end());
    }
  }
  return matches;
}

void for_each_field(const ast::Command& command, std::span<const ast::Item> targets, Relation& rows) {
  const auto& assignments = assignments_of(command);
  const auto matches = match_fields(targets, rows.scope);
  if (matches.size() * assignments.size() > most_assignments) {
    fail(Code::limit, {}, formatted("foreach would make more than {} assignments", most_assignments),
         "name fewer fields");
  }
  for (const auto& [field, stars] : matches) {
    const auto written = std::ranges::find(targets, field, [](const ast::Item& target) { return target.value.text; });
    const auto name = written != targets.end() && written->value.is(Syntax::name) ? written->value : name_of(field);
    for (const auto& assignment : assignments) {
      Placeholders placeholders(command, rows.context());
      // An object is gone once one of its members is set.
      const auto current = rows.scope.try_resolve(name);
      placeholders.add("field", "fieldstr", current ? current->value : Expr::null(), field);
      placeholders.add_text("matchstr", join(stars, ""));
      for (std::size_t i = 0; i < stars.size(); ++i) placeholders.add_text(formatted("matchseg{}", i + 1), stars[i]);
      const auto value = placeholders.evaluate(assignment.value, rows.scope);
      rows.set(placeholders.fill_in(assignment.alias->text), without_overflow(value));
    }
  }
}

// The fields that the assignments change, carried from element to element.
class Fold {
 public:
  Fold(const ast::Command& command, const Relation& rows)
      : command_(command), assignments_(assignments_of(command)), rows_(rows) {
    for (const auto& assignment : assignments_) {
      const auto start = rows.scope.resolve(*assignment.alias).value;
      if (start.is(Kind::unknown)) fail_untyped(start, "foreach", rows.context());
      std::erase_if(starts_, [&](const Named& earlier) { return earlier.name == assignment.alias->text; });
      starts_.push_back({assignment.alias->text, start});
    }
  }

  /// The targets after one element.
  [[nodiscard]] std::vector<Named> step(std::vector<Named> state, const Expr& item, const Expr& index) const {
    Placeholders placeholders(command_, rows_.context());
    placeholders.add("item", "itemstr", item);
    placeholders.add("iter", "iterstr", index);
    for (const auto& assignment : assignments_) {
      auto value = without_overflow(placeholders.evaluate(assignment.value, rows_.scope, state));
      if (value.has(trait::has_subquery)) {
        fail(Code::unsupported, assignment.value.span, "a subquery cannot be run for each element",
             "compute it with an eval before the foreach");
      }
      std::ranges::find(state, assignment.alias->text, &Named::name)->value = std::move(value);
    }
    return state;
  }

  /// The starting values, in the types that the assignments give back.
  [[nodiscard]] std::vector<Named> typed_starts(const Type& element) const {
    auto state = variables(starts_);
    for (int round = 0; round < most_typing_rounds; ++round) {
      const auto next = step(state, Expr::parameter(element), Expr::parameter(Kind::int32));
      bool settled = true;
      for (std::size_t i = 0; i < state.size(); ++i) {
        // A decimal would gain digits with every element.
        const auto type = next[i].value.is(Kind::decimal) ? Type::float64() : next[i].value.type();
        if (type.is(Kind::unknown)) fail_untyped(next[i].value, "foreach", rows_.context());
        if (type.is(Kind::null) || type == state[i].value.type()) continue;
        state[i].value = Expr::parameter(type);
        settled = false;
      }
      if (!settled) continue;
      for (std::size_t i = 0; i < state.size(); ++i) state[i].value = as_type(starts_[i].value, state[i].value.type());
      return state;
    }
    fail(Code::type_mismatch, {}, "the types of the assigned fields change with every element", "fix them with cast");
  }

  void run(const Expr& array, Relation& rows) const {
    const auto starts = typed_starts(array.type().element());
    const auto index = Expr::parameter(Kind::int32);
    const bool counts = std::ranges::any_of(step(variables(starts), Expr::parameter(array.type().element()), index),
                                            [&](const Named& target) { return mentions(target.value, index); });
    // What is carried is the one target itself, or else a struct.
    const bool alone = starts.size() == 1 && !counts;
    const auto pack = [&](const std::vector<Named>& state, const Expr& next_index) {
      std::vector<Named> members;
      for (std::size_t i = 0; i < state.size(); ++i) {
        members.push_back({formatted("v{}", i + 1), as_type(state[i].value, starts[i].value.type())});
      }
      if (counts) members.push_back({"iter", next_index});
      return alone ? members.front().value : make_struct(members);
    };
    const auto unpack = [&](const Expr& carried) {
      auto state = starts;
      for (std::size_t i = 0; i < state.size(); ++i)
        state[i].value = alone ? carried : member(carried, formatted("v{}", i + 1));
      return state;
    };
    const auto result = fold(array, pack(starts, 0), [&](const Expr& carried, const Expr& item) {
      const auto position = counts ? member(carried, "iter") : Expr(0);
      return pack(step(unpack(carried), item, position), position + 1);
    });
    for (const auto& [name, value] : unpack(alone ? result : rows.helper("folded", result))) rows.set(name, value);
  }

  /// Whether the assignments take an element for a number.
  [[nodiscard]] bool wants_numbers() const {
    const auto item = Expr::parameter(Kind::string);
    const auto as_text = try_step(item);
    bool converts = !as_text;
    for (const auto& target : as_text.value_or(std::vector<Named>())) {
      walk(target.value, [&](const Expr& node) {
        converts = converts || (node.is(prim::parse_double) && may_be(node[0], item));
        return !converts;
      });
    }
    // A sum of items alone converts nothing, but turns a number into text.
    for (std::size_t i = 0; as_text && i < starts_.size(); ++i) {
      const auto& value = (*as_text)[i].value;
      const auto is_item = [&](const Expr& part) { return part.identity() == item.identity(); };
      converts = converts || (starts_[i].value.type().is_number() && value.is(prim::concat) &&
                              std::ranges::all_of(value.args(), is_item));
    }
    return converts && try_step(Expr::parameter(Kind::float64));
  }

 private:
  // The same types with no values, so that no constant hides a branch that later elements take.
  static std::vector<Named> variables(std::vector<Named> state) {
    for (auto& [name, value] : state) value = value.is(Kind::null) ? value : Expr::parameter(value.type());
    return state;
  }

  static bool mentions(const Expr& value, const Expr& parameter) {
    bool found = false;
    walk(value, [&](const Expr& node) {
      found = found || node.identity() == parameter.identity();
      return !found;
    });
    return found;
  }

  // Whether the value is the item, or a choice or a sum (which for text is a concatenation) that holds it.
  static bool may_be(const Expr& value, const Expr& item) {
    bool found = false;
    walk(value, [&](const Expr& node) {
      found = found || node.identity() == item.identity();
      return node.is(prim::choose) || node.is(prim::branch) || node.is(prim::otherwise) || node.is(prim::coalesce) ||
             node.is(prim::null_if) || node.is(prim::concat);
    });
    return found;
  }

  [[nodiscard]] std::optional<std::vector<Named>> try_step(const Expr& item) const {
    try {
      return step(variables(starts_), item, 0);
    } catch (const Error& error) {
      if (error.diagnostic.code != Code::type_mismatch) throw;
      return std::nullopt;
    }
  }

  [[nodiscard]] Expr as_type(const Expr& value, const Type& type) const {
    return common_type(value.type(), type) == type ? widen(value, type) : convert(value, type, rows_.context());
  }

  const ast::Command& command_;
  const Assignments& assignments_;
  const Relation& rows_;
  std::vector<Named> starts_;
};

// Elements that the query spells out are all doubles if any is a number, and else all strings.
Expr listed_elements(Exprs elements, bool has_string) {
  const bool has_number = std::ranges::any_of(elements, &Type::is_number, &Expr::type);
  if (has_number && has_string) fail(Code::type_mismatch, {}, "the JSON array mixes numbers and strings");
  for (auto& element : elements) {
    if (!has_number) {
      element = coalesce({to_plain_text(element), "null"});
    } else {
      element = element.type().is_number() ? cast(element, Kind::float64) : Expr::null(Kind::float64);
    }
  }
  return make_array(has_number ? Kind::float64 : Kind::string, std::move(elements));
}

Expr literal_elements(const std::string& text, const Context& context) {
  using Json = nlohmann::ordered_json;
  const auto limit_depth = [&](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    const auto most = context.options.limits.nesting;
    if (std::cmp_greater(depth, most)) fail(Code::limit, {}, formatted("the JSON nests deeper than {} levels", most));
    return true;
  };
  auto json = Json::parse(text, limit_depth, false);
  if (!json.is_array()) json = Json::array();
  Exprs elements;
  for (const auto& each : json) {
    elements.push_back(each.is_number() ? Expr(each.get<double>())
                                        : Expr(each.is_string() ? each.get<std::string>() : each.dump()));
  }
  return listed_elements(std::move(elements), std::ranges::any_of(json, &Json::is_string));
}

Expr argument_elements(const ast::Expr& call, Expressions& expressions) {
  Exprs elements;
  for (const auto& argument : call.args) {
    elements.push_back(expressions.value(argument));
    if (elements.back().is(Kind::unknown)) fail_untyped(elements.back(), "foreach", expressions.context());
  }
  return listed_elements(elements, std::ranges::any_of(elements, &Type::is_string, &Expr::type));
}

ast::Expr first_array(const Scope& scope) {
  for (const auto& field : scope.visible("auto_collections without a target")) {
    if (field.value.is(Kind::array)) return name_of(field.name);
  }
  fail(Code::invalid_argument, {}, "there is no array for foreach to go through", "name a field");
}

void for_each_element(const ast::Command& command, std::string_view mode, const ast::Expr& target, Relation& rows) {
  Expressions expressions(rows.scope, rows.context());
  const bool is_listed = target.calls("json_array");
  const auto value = is_listed ? Expr("") : expressions.value(target);
  if (value.is(Kind::unknown)) fail_untyped(value, "whether it is an array or JSON", rows.context());
  if (mode == (value.is(Kind::array) ? "json_array" : "multivalue")) return;

  const Fold fold(command, rows);
  auto elements = located(target.span, [&] {
    if (is_listed) return argument_elements(target, expressions);
    if (target.is(Syntax::string)) return literal_elements(target.text, rows.context());
    return value.is(Kind::array) ? value : only_if(is_not_null(value), prim::json_elements(to_text(value)));
  });
  const bool has_own_type = value.is(Kind::array) || (elements.is(prim::make_array) && !elements.args().empty());
  if (!has_own_type && fold.wants_numbers()) elements = transform(elements, to_number);
  fold.run(elements, rows);
}

void foreach (const ast::Command& command, Relation & rows) {
  const auto targets = std::span(command.items).first(command.items.size() - 1);
  // Unknown options are ignored.
  ast::Command known{.name = command.name, .options = command.options};
  std::erase_if(known.options, [](const ast::Option& option) { return option.name != "mode"; });
  const bool is_json = known.options.empty() && targets.size() == 1 && targets[0].value.calls("json_array");
  const auto mode = is_json ? "json_array"
                            : Settings(known, "mode", Settings::Repeats::last_wins)
                                  .choice("mode", "multifield multivalue json_array auto_collections");
  if (mode == "multifield") return for_each_field(command, targets, rows);
  if (targets.empty() && mode == "auto_collections")
    return for_each_element(command, mode, first_array(rows.scope), rows);
  if (targets.size() != 1) fail(Code::invalid_argument, {}, formatted("mode={} takes one target", mode));
  for_each_element(command, mode, targets[0].value, rows);
}

}  // namespace

Commands foreach_commands() { return {{"foreach", foreach, "foreach"}}; }

}  // namespace ppl2sql::analyze
