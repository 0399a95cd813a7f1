// DuckDB's TIMESTAMP has no zone. Only a cast to or from TIMESTAMPTZ knows the session's.

#include "dialect/common/time.h"

#include "dialect/duckdb/rules.h"
#include "plan/primitives/cast.h"

namespace ppl2sql::dialect::duckdb_rules {
namespace {

constexpr Primitive time_bucket{"time span", Kind::timestamp, trait::total};

Expr floor_to_bucket(const Expr& call) {
  const auto span = period_of(call);
  return time_bucket(interval_of(span), call[0], timestamp_literal(span.origin()));
}

}  // namespace

Rules time() {
  return {
      {prim::now, "CAST(current_timestamp AS TIMESTAMP)"},
      {prim::instant, "CAST(TIMESTAMPTZ {0} AS TIMESTAMP)"},
      {prim::epoch_micros, "epoch_us(CAST({0} AS TIMESTAMPTZ))"},
      {prim::from_epoch_micros, "CAST(make_timestamptz({0}) AS TIMESTAMP)"},
      {prim::wall_micros, "epoch_us({0})"},
      {prim::from_wall_micros, "make_timestamp({0})"},
      {prim::time_part, "{1:word}({0})"},
      {prim::floor_time, "date_trunc({2}, {0})", is_whole_unit},
      {prim::floor_time, floor_to_bucket},
      {time_bucket, "time_bucket({0}, {1}, {2})"},
      {prim::on_date, "{0} + {1}"},
      {prim::read_timestamp, "CAST(TRY_CAST({0} AS TIMESTAMPTZ) AS TIMESTAMP)"},
  };
}

}  // namespace ppl2sql::dialect::duckdb_rules
