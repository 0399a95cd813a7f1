#pragma once

#include "ppl2sql/ppl2sql.h"
#include "sql/target.h"

namespace ppl2sql::dialect {

const sql::Target& spark();
const sql::Target& spark3();
const sql::Target& ansi();
const sql::Target& duckdb();
const sql::Target& postgres();
const sql::Target& trino();

const sql::Target& target(Dialect dialect);

}  // namespace ppl2sql::dialect
