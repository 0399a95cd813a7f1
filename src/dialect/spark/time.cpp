// Spark's TIMESTAMP is an instant, which it shows in the session's zone.

#include "dialect/common/time.h"

#include "dialect/spark/rules.h"
#include "plan/primitives/cast.h"

namespace ppl2sql::dialect::spark_rules {

Rules time() {
  return {
      {prim::now, "current_timestamp()"},
      {prim::instant, "TIMESTAMP {0}"},
      {prim::as_instant, [](const Expr& call) { return call[0]; }},
      {prim::as_zoneless, "CAST({0} AS TIMESTAMP_NTZ)"},
      {prim::epoch_micros, "unix_micros({0})"},
      {prim::from_epoch_micros, "timestamp_micros({0})"},
      {prim::wall_micros, "unix_micros(from_utc_timestamp({0}, current_timezone()))"},
      {prim::from_wall_micros, "to_utc_timestamp(timestamp_micros({0}), current_timezone())"},
      {prim::time_part, "{1:word}({0})"},
      {prim::floor_time, "date_trunc({2}, {0})", is_whole_unit},
      {prim::time_of_day, "substring_index(CAST({0} AS STRING), ' ', -1)"},
      {prim::on_date, "CAST({0} || ' ' || {1} AS TIMESTAMP)"},
      {prim::read_timestamp, "try_cast({0} AS TIMESTAMP)"},
      {prim::time_text, [](const Expr& call) { return call[0]; }},
  };
}

}  // namespace ppl2sql::dialect::spark_rules
