// Trino 434, with its default regex library.

#include "core/format.h"
#include "core/strings.h"
#include "dialect/common/regex.h"
#include "dialect/common/rewrites.h"
#include "dialect/dialect.h"
#include "dialect/trino/rules.h"
#include "plan/literal_text.h"

namespace ppl2sql::dialect {
namespace {

std::string type_name(const Type& type, const sql::Target& target) {
  switch (type.kind()) {
    case Kind::int32: return "INTEGER";
    case Kind::float32: return "REAL";
    case Kind::null:
    case Kind::string:
    case Kind::text:
    case Kind::ip: return "VARCHAR";
    case Kind::binary: return "VARBINARY";
    case Kind::time: return "TIME(6)";
    case Kind::timestamp: return "TIMESTAMP(6)";
    case Kind::opaque: return {};
    case Kind::array: return formatted("ARRAY({})", member_types(type, " ", target));
    case Kind::map: return formatted("MAP({})", member_types(type, " ", target));
    case Kind::structure: return formatted("ROW({})", member_types(type, " ", target));
    default: return to_upper(type.name());
  }
}

// Digits alone must fit a bigint.
std::string literal(const Expr& value) {
  const bool is_whole_decimal = value.is(Kind::decimal) && value.type().scale() == 0;
  return is_whole_decimal ? formatted("DECIMAL '{}'", literal_text(value)) : double_literal(value);
}

}  // namespace

const sql::Target& trino() {
  static const sql::Target target{
      .name = "trino",
      .rules =
          {
              trino_rules::core(),
              trino_rules::time(),
              trino_rules::text(),
              trino_rules::collection(),
              trino_rules::json(),
              engine_regex::rules<regex::joni>(),
              common::letterwise_text_rules(),
              common::rules(),
          },
      .limits = sql::Target::Limits::offset_fetch,
      .fence = sql::Target::Fence::needless,
      .correlation = sql::Target::Correlation::unfiltered,
      .miscounts_constants = true,
      .lambda_arrow = " -> ",
      .type_name = type_name,
      .literal = literal,
      .regex = engine_regex::search_pattern<regex::joni>,
  };
  return target;
}

}  // namespace ppl2sql::dialect
