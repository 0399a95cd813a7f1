#pragma once

#include "dialect/common/rules.h"

namespace ppl2sql::dialect::postgres_rules {

Rules core();
Rules time();
Rules text();
Rules collection();
Rules objects();
Rules json();

/// An element as its array holds it, and back. An array of arrays is one of jsonb.
Expr boxed(const Expr& element);
Expr unboxed(const Expr& held, const Type& element);

/// Of a row that has no declared type: the member with that number, from 1.
Expr row_member(const Expr& row, int number, const Type& type);

/// Whether a table holds the type otherwise than expressions do. See objects.cpp.
bool converts_stored(const Type& type);

}  // namespace ppl2sql::dialect::postgres_rules
