#include "dialect/dialect.h"

#include "core/error.h"

namespace ppl2sql {

const std::map<std::string, Dialect>& dialects() {
  static const std::map<std::string, Dialect> by_name{
      {"spark", Dialect::spark},   {"spark3", Dialect::spark3},     {"ansi", Dialect::ansi},
      {"duckdb", Dialect::duckdb}, {"postgres", Dialect::postgres}, {"trino", Dialect::trino},
  };
  return by_name;
}

const sql::Target& dialect::target(Dialect dialect) {
  switch (dialect) {
    case Dialect::spark: return spark();
    case Dialect::spark3: return spark3();
    case Dialect::ansi: return ansi();
    case Dialect::duckdb: return duckdb();
    case Dialect::postgres: return postgres();
    case Dialect::trino: return trino();
  }
  fail(Code::invalid_argument, {}, "there is no such dialect");
}

}  // namespace ppl2sql
