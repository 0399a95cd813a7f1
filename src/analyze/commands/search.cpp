#include "analyze/commands/command.h"
#include "analyze/compare.h"
#include "analyze/convert.h"
#include "analyze/expression.h"
#include "analyze/relative_time.h"
#include "analyze/search_term.h"
#include "analyze/tables.h"
#include "core/calendar.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

bool is_modifier(const ast::Expr& term, std::string_view name) {
  return term.calls("=") && equal_ignoring_case(term.args[0].text, name);
}

// Those that hold for the whole search, and not just for one side of an OR.
void collect_range(const ast::Expr& term, const Context& context, TimeRange& range) {
  if (term.calls("and")) {
    for (const auto& side : term.args) collect_range(side, context, range);
  }
  const bool earliest = is_modifier(term, "earliest");
  if (!earliest && !is_modifier(term, "latest")) return;
  auto& bound = earliest ? range.earliest : range.latest;
  const auto time = located(term.args[1].span, [&] { return relative_time(term.args[1].text, context); });
  bound = bound.empty() ? time : (earliest ? prim::greatest : prim::least)(bound, time);
}

// The least date and time that a conjunct keeps the time field below.
void collect_end(const ast::Expr& term, const Relation& rows, Expr& end) {
  if (term.calls("and")) {
    for (const auto& side : term.args) collect_end(side, rows, end);
  }
  const bool mirrored = term.calls(">") || term.calls(">=");
  if (!mirrored && !term.calls("<") && !term.calls("<=")) return;
  const auto& name = term.args[mirrored ? 1 : 0];
  const auto& bound = term.args[mirrored ? 0 : 1];
  if (!name.is(ast::Expr::Kind::name) || !bound.is(ast::Expr::Kind::string)) return;
  if (const auto moment = parse_moment(bound.text); !moment || !moment->day || !moment->time) return;
  const auto field = rows.scope.declared_time();
  if (!is_one_of(name.text, "@timestamp timestamp") && !(field && field->name == name.text)) return;
  const auto time = convert(bound.text, Kind::timestamp, rows.context());
  end = end.empty() ? time : prim::least(end, time);
}

Expr time_bound(const Primitive& comparison, const Expr& bound, const Relation& rows) {
  if (bound.empty()) return true;
  return compare(comparison, rows.scope.time("a time range").value, bound, rows.context());
}

class Terms {
 public:
  explicit Terms(const Relation& rows) : rows_(rows), context_(rows.context()) {}

  // Null stands for false, which only NOT has to mind.
  [[nodiscard]] Expr condition(const ast::Expr& term) const {
    return located(term.span, [&] {
      if (!term.is(ast::Expr::Kind::call)) return free_text(term);
      if (term.calls("not")) return is_not_true(condition(term.args[0]));
      if (!term.calls("and") && !term.calls("or")) return comparison(term);
      Exprs sides;
      for (const auto& side : term.args) sides.push_back(condition(side));
      return term.calls("and") ? all_of(sides) : one_of(sides);
    });
  }

 private:
  [[nodiscard]] Expr comparison(const ast::Expr& term) const {
    const auto& value = term.args[1];
    if (const bool earliest = is_modifier(term, "earliest"); earliest || is_modifier(term, "latest")) {
      const auto time = located(value.span, [&] { return relative_time(value.text, context_); });
      return time_bound(earliest ? prim::at_least : prim::at_most, time, rows_);
    }
    const auto found = rows_.scope.try_resolve(term.args[0]);
    if (!found) return false;
    const auto& field = found->all.empty() ? found->value : found->all;
    if (term.calls("in")) {
      Exprs matches;
      for (const auto& each : value.args) matches.push_back(match(field, prim::equal, each));
      return one_of(matches);
    }
    if (!term.calls("!=")) return match(field, *comparison_named(term.text), value);
    const auto matches = match(field, prim::equal, value);
    return matches.is(prim::equal) ? !matches : is_not_null(field) && is_not_true(matches);
  }

  [[nodiscard]] Expr match(const Expr& field, const Primitive& comparison, const ast::Expr& value) const {
    // With no type to go by, quotes say that it is a string.
    const bool is_string = field.is(Kind::unknown) && value.is(ast::Expr::Kind::string);
    return match_term(is_string ? field.with_type(Kind::string) : field, comparison, value.text, context_);
  }

  [[nodiscard]] Expr free_text(const ast::Expr& value) const {
    if (value.text == "*") return true;
    Exprs matches;
    // Only a phrase could match across two fields, so otherwise all text is cut into words at once.
    const bool joins_text = !is_phrase(value.text) && !value.text.empty();
    Exprs texts;
    for (const auto& field : rows_.scope.with_members("a search for free text")) {
      const auto path = *rows_.scope.try_resolve(name_of(field.name));
      const auto& searched = path.all.empty() ? path.value : path.all;
      if (joins_text && searched.is(Kind::text)) {
        texts.push_back(searched);
      } else {
        matches.push_back(match(searched, prim::equal, value));
      }
    }
    if (!texts.empty()) {
      const auto joined = texts.size() == 1 ? texts.front() : prim::array_join(make_array(Kind::text, texts), " ");
      matches.push_back(match(joined.with_type(Kind::text), prim::equal, value));
    }
    return any_of(matches);
  }

  const Relation& rows_;
  const Context& context_;
};

void where_all(const std::vector<const ast::Item*>& items, Relation& rows) {
  Expressions expressions(rows.scope, rows.context(), Expressions::Paths::any_element);
  Exprs conditions;
  for (const auto* item : items) conditions.push_back(expressions.condition(item->value));
  rows.filter(all_of(conditions));
  if (!rows.time_range.where_end.empty()) return;
  for (const auto* item : items) collect_end(item->value, rows, rows.time_range.where_end);
}

void search(const ast::Command& command, Relation& rows) {
  auto& context = rows.context();
  const auto sources = command.clause("source");
  if (rows.started() && !sources.empty()) {
    fail(Code::syntax, sources.front()->value.span, "only the first command can name a source",
         "to add its rows, use append [ source=... ]");
  }
  const bool is_main = context.plan.nodes.empty();
  const bool reads_tables = !sources.empty() && !sources.front()->value.is(ast::Expr::Kind::subsearch);
  if (!sources.empty()) rows = read_tables(sources, context);

  Exprs conditions;
  TimeRange range;
  for (const auto* item : command.clause()) {
    conditions.push_back(Terms(rows).condition(item->value));
    collect_range(item->value, context, range);
  }
  // A subsearch may well read a table that has no times, such as a list of hosts.
  if (range.empty() && reads_tables && !context.default_range.empty() && (is_main || rows.scope.time())) {
    range = context.default_range;
    conditions.push_back(time_bound(prim::at_least, range.earliest, rows) &&
                         time_bound(prim::at_most, range.latest, rows));
  }
  if (!range.empty()) rows.time_range = {range.earliest, range.latest, rows.time_range.where_end};
  rows.filter(all_of(conditions));
  where_all(command.clause("where"), rows);
}

}  // namespace

Commands search_commands() {
  return {
      {"search", search, "filtered", Command::Place::anywhere},
      {"where", [](const ast::Command& command, Relation& rows) { where_all(command.clause(), rows); }, "filtered"},
  };
}

}  // namespace ppl2sql::analyze
