#include <algorithm>

#include "analyze/commands/command.h"
#include "analyze/grouping.h"
#include "analyze/regexes.h"
#include "analyze/settings.h"
#include "core/error.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {
namespace {

constexpr const char* placeholder = "<*>";
constexpr int default_samples = 10;

Expr is_empty(const Expr& text) { return prim::equal(text, ""); }
Expr no_strings() { return make_array(Kind::string, {}); }
Expr label_of(const Expr& number) { return concat({"<token", cast(number, Kind::string), ">"}); }

// An array of the values for 1 to `count`, which may be 0.
Expr for_numbers(const Expr& count, const Body& body) {
  return transform(prim::slice(sequence(1, count + 1), 1, count), body);
}

// A pattern whose placeholders are numbered.
class Template {
 public:
  Template(const Expr& pattern, Relation& rows) {
    const auto uniform = prim::regex_replace(pattern, R"(<\*[^>]*>)", placeholder);
    literals_ = rows.helper("literals", split_text(uniform, placeholder));
  }

  [[nodiscard]] Expr text() const {
    const auto rest = for_numbers(count(), [&](const Expr& at) { return concat({label_of(at), after(at)}); });
    return concat({prim::element_at(literals_, 1), prim::array_join(rest, "")});
  }

  // What the placeholders stand for in a text, up to the first whose end is not found.
  [[nodiscard]] Expr tokens_in(const Expr& text) const {
    // Null for a placeholder that ends the pattern.
    const auto ends =
        for_numbers(count(), [&](const Expr& at) { return only_if(at < count() || !is_empty(after(at)), after(at)); });
    const auto start = prim::substring(text, prim::length(prim::element_at(literals_, 1)) + 1);
    const auto walked = fold(ends, state(no_strings(), start), [](const Expr& so_far, const Expr& end) {
      const auto rest = member(so_far, "rest");
      const auto at = if_else(is_null(end), prim::length(rest) + 1,
                              prim::null_if(prim::position(rest, if_else(is_empty(end), placeholder, end)), 0));
      const auto token = make_array(Kind::string, {prim::substring(rest, 1, at - 1)});
      return state(prim::array_concat(member(so_far, "found"), token), prim::substring(rest, at + prim::length(end)));
    });
    return without_nulls(member(walked, "found"));
  }

 private:
  static Expr state(const Expr& found, const Expr& rest) { return make_struct({{"found", found}, {"rest", rest}}); }
  [[nodiscard]] Expr count() const { return prim::array_size(literals_) - 1; }
  [[nodiscard]] Expr after(const Expr& number) const { return prim::element_at(literals_, number + 1); }

  /// The text before, between and after the placeholders.
  Expr literals_;
};

// Blank text has no tokens to number.
Expr pattern_of(const Expr& text, const Settings& settings, bool numbered) {
  const auto* given = settings.find("pattern");
  const regex::Pattern pattern =
      settings.text("pattern").empty() ? regex::Pattern("[a-zA-Z0-9]+") : read_pattern(*given);
  const auto replaced = prim::regex_replace(text, pattern.java(), placeholder);
  if (numbered) return if_else(prim::regex_find(text, R"([^\x00- ])"), replaced, "");
  return pattern.root().shortest > 0 ? coalesce({replaced, ""}) : if_else(!is_empty(text), replaced, "");
}

void label(const Expr& text, const Named& pattern, bool numbered, Relation& rows) {
  if (!numbered) return rows.set(pattern.name, pattern.value);
  const Template shape(pattern.value, rows);
  const auto found = rows.helper("found", shape.tokens_in(text));
  rows.set(pattern.name, shape.text());
  rows.set("tokens", make_map(for_numbers(prim::array_size(found), label_of),
                              transform(found, [](const Expr& token) { return make_array(Kind::string, {token}); })));
}

Expr tokens_of_samples(const Template& shape, const Expr& samples, Relation& rows) {
  const auto found = rows.helper("found", transform(samples, [&](const Expr& text) { return shape.tokens_in(text); }));
  const auto sizes = transform(found, [](const Expr& tokens) { return prim::array_size(tokens); });
  const auto count = coalesce({prim::array_max(sizes), 0});
  return make_map(
      for_numbers(count, label_of), for_numbers(count, [&](const Expr& at) {
        return without_nulls(transform(found, [&](const Expr& tokens) { return prim::element_at(tokens, at); }));
      }));
}

// The plain keys come in the order of the input's columns, and then the span.
std::vector<GroupKey> ordered_keys(const ast::Command& command, const Relation& rows) {
  auto groups = analyze_keys(command, rows);
  const auto& fields = rows.scope.fields();
  std::ranges::stable_sort(groups, {}, [&](const GroupKey& key) {
    return std::pair(key.is_span,
                     std::ranges::find_if(fields, [&](const Field& field) { return same(field.value, key.value); }));
  });
  return groups;
}

void aggregate(const Expr& text, const Named& pattern, const std::vector<GroupKey>& groups, std::int64_t most_samples,
               bool numbered, Relation& rows) {
  std::vector<Named> keys;
  for (const auto& key : groups) keys.push_back({key.name, key.value});
  const auto place = groups.size() - (!numbered && !groups.empty() && groups.back().is_span ? 1 : 0);
  keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(place), pattern);
  const auto all_samples = in_order(prim::collect, text, rows.ascending_order());
  std::vector<Named> measures{{"pattern_count", prim::count_rows()},
                              {"sample_logs", coalesce({prim::slice(all_samples, 1, most_samples), no_strings()})}};
  rows.aggregate(keys, measures);
  if (numbered) {
    const Template shape(keys[place].value, rows);
    const auto tokens = tokens_of_samples(shape, measures[1].value, rows);
    keys[place].value = rows.compute(pattern.name, shape.text());
    measures.insert(measures.begin() + 1, {"tokens", rows.compute("tokens", tokens)});
  }
  for (const auto& [name, value] : keys) rows.scope.add(name, value);
  for (const auto& [name, value] : measures) rows.scope.add(name, value);
}

void patterns(const ast::Command& command, Relation& rows) {
  const Settings settings(command,
                          "method mode max_sample_count buffer_limit show_numbered_token new_field pattern "
                          "variable_count_threshold frequency_threshold_percentage");
  if (settings.choice("method", "simple_pattern brain") == "brain") {
    fail(Code::unsupported, settings.required("method").span, "patterns method=brain is not supported",
         "it has no translation; use method=simple_pattern");
  }
  const auto text = subject(command.items.front().value, rows);
  const bool numbered = settings.boolean("show_numbered_token", false);
  const auto most_samples = settings.integer("max_sample_count", default_samples, 0);
  const Named pattern{settings.text("new_field", "patterns_field"), pattern_of(text, settings, numbered)};
  const auto groups = ordered_keys(command, rows);
  if (settings.choice("mode", "label aggregation") == "label") return label(text, pattern, numbered, rows);
  aggregate(text, pattern, groups, most_samples, numbered, rows);
}

}  // namespace

Commands patterns_commands() { return {{"patterns", patterns, "patterns"}}; }

}  // namespace ppl2sql::analyze
