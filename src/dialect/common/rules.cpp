#include "dialect/common/rules.h"

namespace ppl2sql::dialect::common {

Rules rules() {
  Rules all;
  for (const auto& chapter : {
           core_rules(),
           time_rules(),
       }) {
    all.insert(all.end(), chapter.begin(), chapter.end());
  }
  return all;
}

}  // namespace ppl2sql::dialect::common
