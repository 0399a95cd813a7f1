// PostgreSQL 18, in a UTF-8 database.

#include "dialect/common/collation.h"
#include "dialect/common/regex.h"
#include "dialect/common/rewrites.h"
#include "dialect/common/standard_time.h"
#include "dialect/dialect.h"
#include "dialect/postgres/rules.h"
#include "plan/literal_text.h"

namespace ppl2sql::dialect {
namespace {

std::string type_name(const Type& type, const sql::Target& target) {
  switch (type.kind()) {
    case Kind::null:
    case Kind::string:
    case Kind::text:
    case Kind::ip: return "TEXT";
    case Kind::binary: return "BYTEA";
    case Kind::structure:
    case Kind::map: return "JSONB";
    case Kind::array: return type.element().is_nested() ? "JSONB[]" : sql::type_name(type.element(), target) + "[]";
    case Kind::opaque: return {};
    default: return standard_type_name(type);
  }
}

std::string literal(const Expr& value) {
  return value.is(Kind::float64) ? literal_text(value) + "::float8" : refuse_year_zero(value);
}

}  // namespace

const sql::Target& postgres() {
  static const sql::Target target{
      .name = "postgres",
      .rules =
          {
              common::collation_rules(),
              postgres_rules::core(),
              postgres_rules::time(),
              postgres_rules::text(),
              postgres_rules::objects(),
              postgres_rules::collection(),
              postgres_rules::json(),
              engine_regex::rules<regex::postgres>(),
              common::standard_time_rules(),
              common::guarded_rules(),
              common::rules(),
          },
      .longest_name = 63,
      .materializes_shared_ctes = true,
      .full_join_needs_equality = true,
      .type_name = type_name,
      .literal = literal,
      .converts_stored = postgres_rules::converts_stored,
      .regex = engine_regex::search_pattern<regex::postgres>,
  };
  return target;
}

}  // namespace ppl2sql::dialect
