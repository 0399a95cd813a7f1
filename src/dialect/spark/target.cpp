// Spark SQL 3.5 and 4, with ANSI mode on or off. It has no time of day, so that is text such as `09:07:42.5`.

#include "core/format.h"
#include "core/strings.h"
#include "dialect/dialect.h"
#include "dialect/spark/rules.h"
#include "plan/literal_text.h"
#include "regex/pattern.h"

namespace ppl2sql::dialect {
namespace {

std::string type_name(const Type& type, const sql::Target& target) {
  switch (type.kind()) {
    case Kind::null:
    case Kind::text:
    case Kind::ip:
    case Kind::time: return "STRING";
    case Kind::opaque: return {};
    case Kind::array: return formatted("ARRAY<{}>", member_types(type, ": ", target));
    case Kind::map: return formatted("MAP<{}>", member_types(type, ": ", target));
    case Kind::structure: return formatted("STRUCT<{}>", member_types(type, ": ", target));
    default: return to_upper(type.name());
  }
}

// Spark reads backslashes in a string, and puts its own variables in for `${...}` even there.
std::string string_literal(std::string_view text) {
  std::string quoted = "'";
  for (const char c : text) {
    if (static_cast<unsigned char>(c) < ' ') {
      quoted += c == '\n' ? "\\n" : c == '\t' ? "\\t" : formatted("\\u{:04x}", static_cast<int>(c));
      continue;
    }
    if (c == '\\' || c == '\'' || (c == '{' && quoted.back() == '$')) quoted += '\\';
    quoted += c;
  }
  return quoted + "'";
}

std::string literal(const Expr& value) {
  switch (value.type().kind()) {
    case Kind::string:
    case Kind::text:
    case Kind::ip:
    case Kind::time: return string_literal(literal_text(value));
    case Kind::int64: return literal_text(value) + "L";
    case Kind::float32: return literal_text(value) + "F";
    case Kind::float64: return literal_text(value) + "D";
    default: return {};
  }
}

Expr java_pattern(const Expr& pattern) {
  const bool has_names = pattern.text() != nullptr && pattern.text()->find("(?<") != std::string::npos;
  return !has_names ? pattern : regex::Pattern(*pattern.text()).java();
}

// It reads `format.path`, where the format is a short name or a class. A library may add formats, so a path with a
// folder is refused whatever its format.
bool names_file(const std::vector<std::string>& table) {
  if (table.size() != 2) return false;
  return is_one_of(to_lower(table[0]), "avro binaryfile csv delta image json libsvm orc parquet text xml") ||
         table[0].find('.') != std::string::npos || table[1].find_first_of("/\\") != std::string::npos;
}

sql::Target make_target(std::string_view name, std::string_view star_except) {
  return {
      .name = name,
      .rules =
          {
              spark_rules::core(),
              spark_rules::time(),
              spark_rules::math(),
              spark_rules::text(),
              spark_rules::regex(),
              spark_rules::time_format(),
              spark_rules::collection(),
              spark_rules::json(),
              spark_rules::search(),
              common::rules(),
          },
      .identifier_quote = '`',
      .unnests = sql::Target::Unnests::lateral_view,
      .fence = sql::Target::Fence::unnest,
      .shield = sql::Target::Shield::fence,
      .correlation = sql::Target::Correlation::joinable,
      .star_except = star_except,
      .gather_hint = "/*+ REPARTITION(1) */",
      .lambda_arrow = " -> ",
      .type_name = type_name,
      .literal = literal,
      .names_file = names_file,
      .regex = java_pattern,
  };
}

}  // namespace

const sql::Target& spark() {
  static const auto target = make_target("spark", "EXCEPT");
  return target;
}

const sql::Target& spark3() {
  static const auto target = make_target("spark3", "");
  return target;
}

}  // namespace ppl2sql::dialect
