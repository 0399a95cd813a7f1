// Commands that turn rows into columns, or columns into rows. Each reads its input once.

#include <algorithm>
#include <set>
#include <utility>

#include "analyze/aggregates.h"
#include "analyze/commands/command.h"
#include "analyze/convert.h"
#include "analyze/json_text.h"
#include "analyze/literals.h"
#include "analyze/settings.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

constexpr std::int64_t most_columns = 10'000;

// Repeats each row once for each of several fields.
class PerField {
 public:
  PerField(const std::string& heading, const std::vector<std::string>& names, Relation& rows) {
    std::vector<Exprs> labels;
    labels.reserve(names.size());
    for (const auto& each : names) labels.push_back({each});
    auto fields = Relation::values(rows.context(), {{heading, Kind::string}}, std::move(labels));
    name_ = fields.scope.fields().front().value;
    if (!fields.single_row) place_ = fields.order.keys.front()[0];
    rows.join(fields, plan::JoinKind::inner, true);
  }

  /// What to group by, to have a row for each field in order. The name comes last.
  [[nodiscard]] std::vector<Named> keys(const std::string& heading) const {
    if (place_.empty()) return {{heading, name_}};
    return {{{}, place_}, {heading, name_}};
  }
  [[nodiscard]] const Expr& name() const { return name_; }

  /// Of a value for each field, the one for this row's.
  [[nodiscard]] Expr pick(const Exprs& values) const {
    if (place_.empty()) return values.front();
    std::vector<Branch> branches;
    branches.reserve(values.size());
    for (const auto& value : values) branches.push_back({place_ == static_cast<int>(branches.size() + 1), value});
    return choose(branches);
  }

 private:
  Expr name_;
  /// Empty if there is only one field.
  Expr place_;
};

// Makes these the only columns.
void present(const std::vector<Named>& columns, std::string_view remedy, Relation& rows) {
  std::set<std::string_view> seen;
  rows.scope = {};
  for (const auto& [name, value] : columns) {
    if (name.empty()) fail(Code::invalid_argument, {}, "a column would have no name", std::string(remedy));
    if (!seen.insert(name).second)
      fail(Code::invalid_argument, {}, formatted("two columns would be called '{}'", name), std::string(remedy));
    rows.scope.push({name, value});
  }
}

// The value of a field that must be neither an array nor an object, and whose type must be known.
Expr scalar(const ast::Command& command, const std::string& name, const Expr& value, const Context& context) {
  if (value.is(prim::clash)) fail_clash(value);
  if (value.is(Kind::unknown)) fail_untyped(value, command.name, context);
  if (value.type().is_nested()) {
    fail(Code::type_mismatch, {},
         formatted("{} needs single values, but '{}' is {}", command.name, name, a_or_an(value.type())),
         value.is(Kind::array) ? "expand it, or leave it out" : "name its members instead");
  }
  return value;
}

// What stats would compute for `function(field)`.
Expr measure(std::string function, const ast::Expr& field, Relation& rows) {
  return analyze_measure({.value = {ast::Expr::Kind::call, std::move(function), field.span, {field}}}, rows).value;
}

// The first N rows become columns of text, and each column a row.
void transpose(const ast::Command& command, Relation& rows) {
  constexpr int default_count = 5;
  const auto heading = Settings(command, "column_name", Settings::Repeats::last_wins).text("column_name", "column");
  const auto count = command.items.empty() ? default_count : integer_of(command.items.back().value, 1, most_columns);
  std::vector<std::string> names;
  Exprs texts;
  for (const auto& field : rows.scope.with_members("transpose")) {
    names.emplace_back(trim(field.name));
    texts.push_back(field.value.type().is_nested() ? json_text(field.value, rows.context())
                                                   : to_text(scalar(command, field.name, field.value, rows.context())));
  }
  if (!rows.single_row) {
    rows.require_order();
    rows.limit(count);
  }
  const auto position = rows.single_row ? Expr() : rows.row_number();
  const PerField fields(heading, names, rows);

  const auto cell = rows.compute(position.empty() ? "row 1" : "cell", fields.pick(texts));
  std::vector<Named> columns;
  for (int row = 1; row <= count; ++row) {
    columns.push_back({formatted("row {}", row), !position.empty() ? prim::max(only_if(position == row, cell))
                                                 : row == 1        ? cell
                                                                   : Expr::null(Kind::string)});
  }
  auto keys = fields.keys(heading);
  if (!position.empty()) rows.aggregate(keys, columns);
  columns.insert(columns.begin(), keys.back());
  present(columns, "choose another column_name", rows);
}

// A row for each X, and a column for each data field and listed value of Y.
void xyseries(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "sep format", Settings::Repeats::last_wins);
  const auto x = rows.scope.resolve(command.items[0].value);
  const auto y = rows.scope.resolve(command.items[1].value);
  const auto series = to_text(scalar(command, y.name, y.value, rows.context()));
  std::vector<const ast::Expr*> fields;
  std::vector<std::string> values;
  std::set<std::string_view> seen;
  for (const auto* item : command.clause("in")) {
    if (item->value.is(ast::Expr::Kind::name)) {
      fields.push_back(&item->value);
    } else if (seen.insert(string_of(item->value)).second) {
      values.push_back(item->value.text);
    }
  }
  if (std::cmp_greater(fields.size() * values.size(), most_columns))
    fail(Code::limit, {}, formatted("xyseries cannot make more than {} columns", most_columns));

  const auto title = [&](const std::string& field, const std::string& value) {
    if (settings.find("format") != nullptr)
      return replace_all(replace_all(settings.text("format"), "$AGG$", field), "$VAL$", value);
    return fields.size() == 1 ? value : field + settings.text("sep", ": ") + value;
  };
  std::vector<Named> columns;
  for (const auto* field : fields) {
    const auto greatest = measure("max", *field, rows);
    for (const auto& value : values)
      columns.push_back({title(field->text, value), restricted(greatest, series == value)});
  }
  std::vector<Named> keys{{x.name, x.value}};
  rows.aggregate(keys, columns);
  const auto key = sort_value(keys.front().value);
  if (key.empty()) fail(Code::type_mismatch, command.items[0].value.span, formatted("'{}' has no order", x.name));
  rows.order.keys.clear();
  rows.sort({prim::ascending_nulls_last(key)});
  columns.insert(columns.begin(), keys.front());
  present(columns, "name the columns with format='...', using $AGG$ and $VAL$", rows);
}

// The fields of `includefields=a, b`, of which the grammar makes an option and items.
std::vector<ast::Expr> included_fields(const ast::Command& command, const Settings& settings) {
  std::vector<ast::Expr> fields{settings.required("includefields")};
  if (const auto& last = command.options.back(); last.name == "nulls" && last.position < command.items.size())
    fail(Code::syntax, command.items.back().value.span, "only includefields takes a list");
  for (const auto& item : command.items) fields.push_back(item.value);
  return fields;
}

// PPL-on-Spark's statistics of each listed field: one row of aggregates, which is then dealt out.
void fieldsummary(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "includefields nulls");
  const bool null_is_zero = settings.boolean("nulls", false);
  std::vector<std::string> names;
  Exprs types;
  std::vector<Named> measures{{"row_count", prim::count_rows()}};
  for (const auto& written : included_fields(command, settings)) {
    const auto field = rows.scope.resolve(written);
    const auto value = located(written.span, [&] { return scalar(command, field.name, field.value, rows.context()); });
    const auto& type = value.type();
    auto number = type.is_number() || type.is_string() ? convert(value, Kind::float64, rows.context())
                                                       : Expr::null(Kind::float64);
    if (null_is_zero && !number.is_null_literal()) number = if_else(is_null(value), 0.0, number);
    const auto statistic = [&](const Primitive& of) { return number.is_null_literal() ? number : of(number); };
    names.push_back(field.name);
    types.emplace_back(type.is_string() || type.is(Kind::ip) ? "string" : type.name());
    measures.insert(measures.end(), {{field.name + "_count", prim::count(value)},
                                     {field.name + "_distinct", measure("dc", written, rows)},
                                     {field.name + "_min", measure("min", written, rows)},
                                     {field.name + "_max", measure("max", written, rows)},
                                     {field.name + "_avg", statistic(prim::avg)},
                                     {field.name + "_stddev", statistic(prim::stddev_samp)}});
  }
  std::vector<Named> no_keys;
  rows.aggregate(no_keys, measures);
  const auto row_count = measures.front().value;
  rows.filter(row_count > 0);

  const PerField fields("Field", names, rows);
  const auto stride = (measures.size() - 1) / names.size();
  std::vector<Named> columns{{"Field", fields.name()}};
  for (const auto heading : split("COUNT DISTINCT MIN MAX AVG STDDEV", ' ')) {
    Exprs values;
    for (auto i = columns.size(); i < measures.size(); i += stride) values.push_back(measures[i].value);
    columns.push_back({std::string(heading), fields.pick(widened_or_text(values))});
  }
  rows.compute(columns);
  columns.insert(columns.end() - 1, {"MEAN", columns.end()[-2].value});
  columns.insert(columns.end(), {{"Nulls", row_count - columns[1].value}, {"TYPEOF", fields.pick(types)}});
  present(columns, {}, rows);
}

}  // namespace

Commands pivot_commands() {
  return {
      {"transpose", transpose, "cells"},
      {"xyseries", xyseries, "pivoted"},
      {"fieldsummary", fieldsummary, "summary"},
  };
}

}  // namespace ppl2sql::analyze
