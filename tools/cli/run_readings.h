#pragma once

#include <string>
#include <vector>

#include "ppl2sql/type.h"

// Finds the types of text columns. DuckDB would do it too, but it guesses where `01/02/2024` has two meanings.
namespace ppl2sql::cli {

/// What the user says about spellings. Empty leaves it to the values.
struct Conventions {
  std::string date_order;  ///< `dmy` or `mdy`
  std::string decimal;     ///< `point` or `comma`
  std::vector<std::string> text_columns;
};

/// One way to read a column of text.
struct Reading {
  Type type;
  /// SQL for the value, which is null where the text does not fit.
  std::string value;
  /// The option that picks this reading over a rival.
  std::string option;
};

struct TextColumn {
  std::string name;
  /// The best first.
  std::vector<Reading> readings;
};

/// In a file that has `semicolons` between its fields, `1.234` may be a whole number.
std::vector<Reading> scalar_readings(const std::string& column, const Conventions& conventions, bool semicolons);
std::vector<Reading> time_readings(const std::string& column, const Conventions& conventions);

/// Leaves each column the one reading that fits all its values in `source`, or none. Throws `UsageError` if two fit and
/// disagree. `origin` names the files in messages.
void choose_readings(std::vector<TextColumn>& columns, const std::string& source, const std::string& origin);

}  // namespace ppl2sql::cli
