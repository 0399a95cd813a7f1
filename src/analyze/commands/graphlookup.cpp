// The search takes a level at a time, each a join and a grouping. Its state has a row for each visited value, with the
// step that found it: the level, then the table row's position. A table row belongs to the result if it has a null or
// is the first to lead to some value, so keeping each value's least step applies the visited-set rule exactly.

#include <algorithm>

#include "analyze/commands/command.h"
#include "analyze/convert.h"
#include "analyze/expression.h"
#include "analyze/literals.h"
#include "analyze/settings.h"
#include "analyze/stack.h"
#include "analyze/tables.h"
#include "core/error.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

// Spark cannot analyze a much longer chain of joins.
constexpr std::int64_t deepest_level = 30;
// More than any row's position.
constexpr std::int64_t steps_per_level = 10'000'000'000;

const Type& element_type(const Expr& value) { return value.is(Kind::array) ? value.type().element() : value.type(); }

// A row for each element of an array. Anything else, a null array included, is one value.
Expr each_value(const Expr& value, Relation& rows) {
  if (!value.is(Kind::array)) return value;
  const auto& element = value.type().element();
  return rows.unnest("node", coalesce({value, make_array(element, {Expr::null(element)})}));
}

std::vector<Named> visible_values(const Relation& rows) {
  std::vector<Named> values;
  for (const auto& field : rows.scope.visible("graphlookup")) {
    if (field.value.is(prim::clash)) fail_clash(field.value);
    values.push_back({field.name, field.value});
  }
  return values;
}

Expr or_empty(const Expr& array) { return coalesce({array, make_array(array.type().element(), {})}); }

struct Edge {
  Expr from;
  Expr to;
  bool two_way = false;
};

// Hyphens are name characters, so `a-->b` arrives as a comparison of `a--` with `b`.
Edge read_edge(const ast::Expr& written, const Scope& table) {
  const auto is_name = [](const ast::Expr& side) { return side.is(ast::Expr::Kind::name); };
  const bool one_way = written.calls(">") && written.args[0].text.ends_with("--");
  if ((!one_way && !written.calls("<->")) || !std::ranges::all_of(written.args, is_name)) {
    fail(Code::syntax, written.span, "an edge is written FROM-->TO or FROM<->TO");
  }
  auto from = written.args[0];
  if (one_way) from.text.resize(from.text.size() - 2);
  const auto values = [&](const ast::Expr& name) {
    const auto found = table.resolve(name);
    return found.all.empty() ? found.value : found.all;
  };
  return {values(from), values(written.args[1]), !one_way};
}

class Search {
 public:
  Search(const ast::Command& command, const Settings& settings, Context& context)
      : settings_(settings), table_(context), links_(context), state_(context) {
    const auto start = settings.required("start").span;
    auto tables = command.clause();
    std::erase_if(tables, [&](const ast::Item* item) { return item->value.span.begin > start.begin; });
    table_ = read_tables(tables, context);
    members_ = visible_values(table_);
    edge_ = read_edge(settings.required("edge"), table_.scope);
    if (const auto* filter = settings.find("filter")) {
      table_.filter(Expressions(table_.scope, context, Expressions::Paths::any_element).condition(*filter));
    }
    position_ = table_.row_number();
    table_.order = {};
  }

  /// One row for each value of `key` that finds anything, or just one if `key` is empty. Its fields are `key` and
  /// `found`, an array that is null if it would be empty.
  Relation run(Relation starts, const Expr& start, const Expr& key) {
    const auto last_level = std::max<std::int64_t>(0, settings_.integer("maxdepth", 0));
    if (last_level > deepest_level) {
      fail(Code::limit, settings_.find("maxdepth")->span, formatted("maxDepth can be at most {}", deepest_level),
           "each level is a join in the SQL");
    }
    state_ = std::move(starts);
    if (!key.empty()) key_ = {{"origin", key}};
    seed(start);
    link();
    for (std::int64_t level = 0; level <= last_level; ++level) advance(level);
    return gather();
  }

 private:
  // Within each search. Replaces the values with their new columns.
  void group(std::vector<Named>& keys, std::vector<Named>& measures) {
    keys.insert(keys.end(), key_.begin(), key_.end());
    state_.aggregate(keys, measures);
    if (!key_.empty()) key_ = {keys.back()};
    state_.order = {};
  }

  void group(std::vector<Named>& keys) {
    std::vector<Named> no_measures;
    group(keys, no_measures);
  }

  void seed(const Expr& start) {
    type_ = common_type({Expr::null(element_type(edge_.from)), Expr::null(element_type(edge_.to))}, "an edge's ends");
    if (type_.is_nested()) fail(Code::type_mismatch, {}, formatted("an edge cannot end in {}", a_or_an(type_)));
    if (start.is(Kind::unknown)) fail_untyped(start, "graphlookup", state_.context());
    auto value = each_value(start, state_);
    const auto common = common_type(type_, value.type());
    type_ = common.value_or(type_);
    std::vector<Named> keys{{"node", common ? widen(value, type_) : convert(value, type_, state_.context())}};
    group(keys);
    node_ = keys.front().value;
    step_ = to_bigint(-1);
  }

  // Without supportArray, one visited value at a row's far end rules out the others that it would bring.
  [[nodiscard]] bool rules_out_rows() const {
    return !settings_.boolean("supportarray", false) &&
           (edge_.from.is(Kind::array) || (edge_.two_way && edge_.to.is(Kind::array)));
  }

  // A link for each value that fetches a row and each that the row brings. A link with no position leads from a value
  // to itself, so that one join both extends the state and keeps it.
  void link() {
    std::vector<Relation> parts;
    const auto add = [&](int way, const Expr& near, const Expr& brought, bool is_far) {
      auto& part = parts.emplace_back(table_);
      const auto source = widen(each_value(near, part), type_);
      part.scope = Scope({{"source", source}, {"target", source}});
      if (brought.empty()) return;
      part.scope.set("target", widen(each_value(brought, part), type_));
      part.scope.push({"position", position_});
      part.scope.push({"way", way});
      part.scope.push({"is_far", is_far});
    };
    const auto add_way = [&](int way, const Expr& near, const Expr& far) {
      add(way, near, far, true);
      if (edge_.two_way && near.is(Kind::array)) add(way, near, near, false);
      add(way, near, {}, false);
    };
    add_way(1, edge_.to, edge_.from);
    if (edge_.two_way) add_way(2, edge_.from, edge_.to);
    links_ = stack(std::move(parts), OnClash::refuse);
    links_.order = {};
  }

  void advance(std::int64_t level) {
    auto links = links_;
    const auto link = [&](std::string_view name) { return links.scope.find(name)->value; };
    const auto frontier = level == 0 ? node_ : only_if(step_ >= (level - 1) * steps_per_level, node_);
    state_.join(links, plan::JoinKind::left, frontier == link("source"));
    const auto stays = is_null(link("position"));
    const auto node = state_.compute("node", if_else(stays, node_, link("target")));
    const auto step =
        state_.compute("step", coalesce({to_bigint(link("position")) + (level * steps_per_level), step_}));
    if (rules_out_rows()) {
      const auto any_within = [&](std::string_view name, const Expr& condition, Exprs partition) {
        if (!key_.empty()) partition.push_back(key_.front().value);
        return state_.helper(name, over(prim::count(only_if(condition, 1)), {std::move(partition)})) > 0;
      };
      const auto visited = any_within("visits", stays && is_not_null(node), {node});
      state_.filter(stays || !any_within("far_visits", visited && link("is_far"), {step, link("way")}));
    }
    // Every null is new, so nulls are not merged.
    std::vector<Named> keys{{"node", node}, {"dead_end", only_if(is_null(node), step)}};
    std::vector<Named> first{{"step", prim::min(step).with_nullable(false)}};
    group(keys, first);
    node_ = keys.front().value;
    step_ = first.front().value;
  }

  Relation gather() {
    state_.filter(step_ >= 0);
    std::vector<Named> steps{{"step", step_}};
    group(steps);
    const auto step = steps.front().value;
    state_.join(table_, plan::JoinKind::inner, step % steps_per_level == position_);
    if (const auto depth = settings_.text("depthfield"); !depth.empty()) {
      std::erase_if(members_, [&](const Named& each) { return each.name == depth; });
      members_.push_back({depth, prim::cast.as(Kind::int32, quotient(step, steps_per_level))});
    }
    std::vector<Named> no_keys;
    std::vector<Named> found{{"found", in_order(prim::collect, make_struct(members_), {step})}};
    group(no_keys, found);
    state_.scope.push({"found", found.front().value});
    if (!key_.empty()) state_.scope.push({"key", key_.front().value});
    return state_;
  }

  const Settings& settings_;
  Relation table_;
  std::vector<Named> members_;
  Expr position_;
  Edge edge_;
  /// That of all the values that are compared.
  Type type_;
  Relation links_;

  Relation state_;
  /// What tells the searches apart, if there are several.
  std::vector<Named> key_;
  Expr node_;
  Expr step_;
};

// The literals after the first are items of the command.
Relation literal_starts(const ast::Command& command, const ast::Expr& first, Context& context) {
  Exprs values{literal_of(first)};
  for (const auto* item : command.clause()) {
    if (item->value.span.begin > first.span.begin) values.push_back(literal_of(item->value));
  }
  const auto type = common_type(values, "the start values");
  std::vector<Exprs> rows;
  for (const auto& value : values) rows.push_back({widen(value, type)});
  return Relation::values(context, {{"start", type}}, std::move(rows));
}

void check_lists(const ast::Command& command) {
  const auto& options = command.options;
  if (options.front().name != "start") fail(Code::syntax, options.front().span, "start= must follow the tables");
  const auto end_of_list = command.items.size() - 1;
  for (const auto& option : std::span(options).subspan(1)) {
    if (option.position != end_of_list ||
        (options.front().value.is(ast::Expr::Kind::name) && options.front().position != end_of_list)) {
      fail(Code::syntax, command.items[end_of_list - 1].value.span, "only start= takes a list, and only of literals");
    }
  }
}

// Adds an array of the table's rows that a breadth-first search finds.
void graphlookup(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "start edge maxdepth depthfield filter supportarray batchmode usepit");
  const auto& written = settings.required("start");
  const auto& name = command.items.back().value.text;
  const bool is_batch = settings.boolean("batchmode", false);
  (void)settings.boolean("usepit", false);
  check_lists(command);
  Search search(command, settings, rows.context());
  const auto result = [](const Relation& found) { return or_empty(found.scope.find("found")->value); };

  if (!written.is(ast::Expr::Kind::name)) {
    const auto starts = literal_starts(command, written, rows.context());
    rows = search.run(starts, starts.scope.fields().front().value, {});
    rows.scope = Scope({{name, rows.compute(name, result(rows))}});
    return;
  }
  if (!rows.started()) {
    fail(Code::syntax, written.span, "as a first command, graphlookup starts from literals",
         "quote the value, or put source=TABLE | in front");
  }
  const auto field = rows.scope.resolve(written);
  auto start = field.all.empty() ? field.value : field.all;
  start = rows.pin("start", start.is(Kind::array) ? without_nulls(start) : start, true);
  auto found = search.run(rows, start, is_batch ? Expr() : start);
  if (is_batch) {
    std::vector<Named> no_keys;
    std::vector<Named> all{
        {field.name, in_order(prim::collect, make_struct(visible_values(rows)), rows.ascending_order())}};
    rows.aggregate(no_keys, all);
    rows.set(field.name, or_empty(all.front().value));
  }
  // A row has at most one match.
  found.single_row = true;
  rows.join(found, is_batch ? plan::JoinKind::inner : plan::JoinKind::left,
            is_batch ? Expr(true) : start == found.scope.find("key")->value);
  rows.set(name, result(found));
}

}  // namespace

Commands graphlookup_commands() { return {{"graphlookup", graphlookup, "graph", Command::Place::anywhere}}; }

}  // namespace ppl2sql::analyze
