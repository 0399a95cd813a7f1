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
  const auto score =
      rows.helper("score", over(sum(in_two_steps(measures[0].value, cell_of).alone), {.partition = {label}}));
  auto ranking = by_score(score, label, limit);
  if (label.nullable()) ranking.insert(ranking.begin(), prim::ascending(is_null(label)));
  rows.context().label = "ranked";
  const auto rank = rows.helper("place", over(prim::dense_rank(), {.order = std::move(ranking)}));
  for (auto& measure : measures) measure.value = in_two_steps(measure.value, cell_of).merged;
  merge_series(rows, keys, measures, label, rank <= limit.count, limit);
}

// Distinct counts and percentiles of a merged series need its rows, which are read again once the series are ranked.
void through_rows(Relation& rows, std::vector<Named>& keys, std::vector<Named>& measures, const SeriesLimit& limit) {
  const auto label = to_text(keys[1].value);
  auto kept = rows;
  kept.filter(is_not_null(label));
  std::vector<Named> cell_keys{keys[0], {"series", label.with_nullable(false)}};
  std::vector<Named> cell{{"cell", measures[0].value}};
  rows.context().label = "cells";
  kept.aggregate(cell_keys, cell);

  std::vector<Named> series{cell_keys[1]};
  std::vector<Named> score{{"score", sum(cell[0].value)}};
  rows.context().label = "kept";
  kept.aggregate(series, score);
  kept.sort(by_score(score[0].value, series[0].value, limit));
  kept.limit(limit.count);

  rows.context().label = "labelled";
  rows.join(kept, plan::JoinKind::left, label == series[0].value);
  merge_series(rows, keys, measures, label, is_not_null(series[0].value.with_nullable(true)), limit);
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
