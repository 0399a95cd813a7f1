#include "dialect/common/rules.h"

namespace ppl2sql::dialect::common {

Rules rules() {
  Rules all;
  for (const auto& chapter : {
           core_rules(),
           time_rules(),
           math_rules(),
           numeral_rules(),
           text_rules(),
           collection_rules(),
           regex_rules(),
           time_format_rules(),
           ip_rules(),
           json_rules(),
           search_rules(),
       }) {
    all.insert(all.end(), chapter.begin(), chapter.end());
  }
  return all;
}

}  // namespace ppl2sql::dialect::common
