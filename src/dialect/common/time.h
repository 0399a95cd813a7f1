#pragma once

#include "plan/primitives/time.h"

namespace ppl2sql::dialect {

/// (literal count, unit name in upper case): a length of time that every engine writes as the standard does.
inline constexpr Primitive interval{"interval", Kind::opaque, trait::fragment | trait::never_null};

/// The period in a unit that the standard has.
Expr interval_of(Period period);

/// A `floor_time` to one whole unit of a second or more.
bool is_whole_unit(const Expr& call);

}  // namespace ppl2sql::dialect
