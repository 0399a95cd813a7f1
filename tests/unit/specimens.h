#pragma once

#include <string>
#include <string_view>

#include "analyze/functions/function.h"
#include "ppl2sql/ppl2sql.h"

namespace ppl2sql::testing_support {

/// A valid call of a function on the columns of the table `t`.
struct Specimen {
  /// With `#` in place of the argument that another call could fill. Empty if no valid call was found.
  std::string pattern;
  /// The column that stands there otherwise. Empty if the function takes no such argument.
  std::string column;

  [[nodiscard]] std::string around(std::string_view argument) const;
};

Specimen specimen_of(std::string_view name, const analyze::Function& function);

/// Translates `source=t | eval r = EXPRESSION | fields r`.
Result<Translation> translate_value(std::string_view expression, Dialect dialect);

}  // namespace ppl2sql::testing_support
