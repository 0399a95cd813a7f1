#include "analyze/commands/series.h"

#include <algorithm>
#include <utility>

#include "analyze/convert.h"
#include "core/error.h"
#include "plan/primitives/aggregate.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

Exprs by_score(const Expr& score, const Expr& label, const SeriesLimit& limit) {
  return {limit.smallest ? prim::ascending_nulls_last(score) : prim::descending(score), prim::ascending(label)};
}

void merge_series(Relation& rows, std::vector<Named>& keys, std::vector<Named>& measures, const Expr& label,
                  const Expr& kept, const SeriesLimit& limit) {
  if (!limit.shows_other) rows.filter(is_null(label) || kept);
  const auto shown =
      choose({{is_null(label), limit.null_label}, {limit.shows_other ? kept : Expr(true), label}}, limit.other_label);
  keys[1].value = shown.with_nullable(false);
  rows.context().label = "chart";
  rows.aggregate(keys, measures);
}

// Marks the rows of the best series by a join. `cells` has a value for each bucket of each series that is not null.
Expr kept_by_join(Relation& rows, const Expr& label, Relation cells, const Expr& cell_label, const Expr& cell_value,
                  const SeriesLimit& limit) {
  std::vector<Named> series{{"series", cell_label.with_nullable(false)}};
  std::vector<Named> score{{"score", sum(cell_value)}};
  rows.context().label = "kept";
  cells.aggregate(series, score);
  cells.sort(by_score(score[0].value, series[0].value, limit));
  cells.limit(limit.count);

  rows.context().label = "labelled";
  rows.join(cells, plan::JoinKind::left, label == series[0].value);
  return is_not_null(series[0].value.with_nullable(true));
}

// Marks the cells of the best series without reading them again, at the price of sorting them twice.
Expr kept_by_rank(Relation& cells, const Expr& label, const Expr& cell_value, const SeriesLimit& limit) {
  auto ranking = by_score(cells.helper("score", over(sum(cell_value), {.partition = {label}})), label, limit);
  if (label.nullable()) ranking.insert(ranking.begin(), prim::ascending(is_null(label)));
  cells.context().label = "ranked";
  return cells.helper("place", over(prim::dense_rank(), {.order = std::move(ranking)})) <= limit.count;
}

Relation with_series(Relation rows, const Expr& label) {
  rows.filter(is_not_null(label));
  return rows;
}

// One read: aggregate into cells, rank the series over the cells, relabel, and merge the cells' partial states.
void through_cells(Relation& rows, std::vector<Named>& keys, std::vector<Named>& measures, const SeriesLimit& limit) {
  std::vector<Named> partials;
  for (const auto& measure : measures) {
    in_two_steps(measure.value, [&](const Expr& partial) {
      if (std::ranges::none_of(partials, [&](const Named& known) { return same(known.value, partial); })) {
        partials.push_back({formatted("cell_{}", partial.primitive()->name), partial});
      }
      return partial;
    });
  }
  auto cells = partials;
  const auto x_name = std::exchange(keys[0].name, keys[0].value.is(Expr::Form::column) ? keys[0].name : "bucket");
  rows.context().label = "cells";
  rows.aggregate(keys, cells);
  keys[0].name = x_name;
  const auto cell_of = [&](const Expr& partial) {
    const auto known = std::ranges::find_if(partials, [&](const Named& each) { return same(each.value, partial); });
    return cells[static_cast<std::size_t>(known - partials.begin())].value;
  };

  const auto label = rows.helper("series", to_text(keys[1].value));
  const auto value = in_two_steps(measures[0].value, cell_of).alone;
  const auto kept = rows.context().shares_rows
                        ? kept_by_join(rows, label, with_series(rows, label), label, value, limit)
                        : kept_by_rank(rows, label, value, limit);
  for (auto& measure : measures) measure.value = in_two_steps(measure.value, cell_of).merged;
  merge_series(rows, keys, measures, label, kept, limit);
}

// Distinct counts and percentiles of a merged series need its rows, which are read again once the series are ranked.
void through_rows(Relation& rows, std::vector<Named>& keys, std::vector<Named>& measures, const SeriesLimit& limit) {
  const auto label = to_text(keys[1].value);
  auto cells = with_series(rows, label);
  std::vector<Named> cell_keys{keys[0], {"series", label.with_nullable(false)}};
  std::vector<Named> cell{{"cell", measures[0].value}};
  rows.context().label = "cells";
  cells.aggregate(cell_keys, cell);
  const auto kept = kept_by_join(rows, label, std::move(cells), cell_keys[1].value, cell[0].value, limit);
  merge_series(rows, keys, measures, label, kept, limit);
}

}  // namespace

void aggregate_top_series(Relation& rows, std::vector<Named>& keys, std::vector<Named>& measures,
                          const SeriesLimit& limit) {
  const auto& type = measures[0].value.type();
  if (!type.is_number() && !type.is(Kind::unknown)) {
    fail(Code::type_mismatch, {},
         formatted("series are ranked by a number, but {} is {}", measures[0].name, a_or_an(type)),
         "show them all with limit=0");
  }
  const bool merges = std::ranges::all_of(measures, can_merge, &Named::value);
  return merges ? through_cells(rows, keys, measures, limit) : through_rows(rows, keys, measures, limit);
}

}  // namespace ppl2sql::analyze
