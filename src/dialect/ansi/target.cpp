// SQL:2016, leaning on nothing that the standard leaves to the implementation.

#include "dialect/ansi/rules.h"
#include "dialect/common/collation.h"
#include "dialect/common/rewrites.h"
#include "dialect/common/standard_time.h"
#include "dialect/dialect.h"

namespace ppl2sql::dialect {
namespace {

std::string type_name(const Type& type, const sql::Target& target) {
  switch (type.kind()) {
    // The standard wants a length; this is the longest keyword that OpenSearch holds.
    case Kind::null:
    case Kind::string:
    case Kind::text:
    case Kind::ip: return "VARCHAR(32766)";
    case Kind::time: return "TIME(6)";
    case Kind::array: return sql::type_name(type.element(), target) + " ARRAY";
    case Kind::binary:
    case Kind::structure:
    case Kind::map:
    case Kind::opaque: return {};
    default: return standard_type_name(type);
  }
}

}  // namespace

const sql::Target& ansi() {
  static const sql::Target target{
      .name = "ansi",
      .rules =
          {
              ansi_rules::core(),
              ansi_rules::time(),
              ansi_rules::math(),
              ansi_rules::text(),
              ansi_rules::collection(),
              ansi_rules::json(),
              common::collation_rules(),
              common::standard_time_rules(),
              common::guarded_rules(),
              common::rules(),
          },
      // The standard folds a bare name to upper case.
      .quotes_all_names = true,
      .longest_name = 63,
      .limits = sql::Target::Limits::offset_fetch,
      .full_join_needs_equality = true,
      .groups_only_by_columns = true,
      .qualifies_star = true,
      .type_name = type_name,
      .literal = refuse_year_zero,
  };
  return target;
}

}  // namespace ppl2sql::dialect
