#pragma once

#include <string>

#include "plan/plan.h"
#include "sql/select.h"
#include "sql/target.h"

// From a plan to text, in three steps.
namespace ppl2sql::sql {

/// Leaves only calls that the target spells, with nothing large computed twice. Refuses what it cannot say.
void lower(plan::Plan& plan, const Target& target);

/// Puts as many operators in each SELECT as the order of SQL's clauses allows, and names every column.
Statement pack(const plan::Plan& plan, const Target& target);

/// Refuses a longer text as soon as it is that long.
std::string print(const Statement& statement, const Target& target, std::size_t most_bytes);

inline std::string generate(plan::Plan plan, const Target& target, std::size_t most_bytes) {
  lower(plan, target);
  return print(pack(plan, target), target, most_bytes);
}

}  // namespace ppl2sql::sql
