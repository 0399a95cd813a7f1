#include "dialect/common/collation.h"

#include <algorithm>

#include "plan/primitives/aggregate.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/window.h"

namespace ppl2sql::dialect {
namespace {

bool is_text(const Expr& value) { return (value.is(Kind::array) ? value.type().element() : value.type()).is_string(); }

bool may_be_text(const Expr& value) { return is_text(value) || value.is(Kind::unknown); }

Expr collate_key(const Expr& key) {
  if (!may_be_text(key[0])) return {};
  std::string words = key.is(prim::descending) || key.is(prim::descending_nulls_first) ? " DESC" : "";
  if (key[0].nullable())
    words += key.is(prim::ascending) || key.is(prim::descending_nulls_first) ? " NULLS FIRST" : " NULLS LAST";
  return collated_key(key[0], words);
}

}  // namespace

Expr by_code_point(const Expr& value) { return may_be_text(value) ? collated(value) : value; }

Expr collate_first(const Expr& call) {
  auto args = call.args();
  // Beside a value of another known type, an undeclared one is no text.
  const auto text =
      std::ranges::all_of(args, [](const Expr& arg) { return arg.is(Kind::unknown) || arg.is(Kind::null); })
          ? std::ranges::find_if(args, may_be_text)
          : std::ranges::find_if(args, is_text);
  if (text == args.end() || text->is(collated)) return {};
  *text = collated(*text);
  return call.with_args(std::move(args));
}

sql::Rules common::collation_rules() {
  sql::Rules rules;
  for (const auto* ordering :
       {&prim::less, &prim::at_most, &prim::greater, &prim::at_least, &prim::least, &prim::greatest, &prim::min,
        &prim::max, &prim::array_sort, &prim::array_min, &prim::array_max})
    rules.emplace_back(*ordering, collate_first);
  for (const auto* key :
       {&prim::ascending, &prim::descending, &prim::ascending_nulls_last, &prim::descending_nulls_first})
    rules.emplace_back(*key, collate_key);
  return rules;
}

}  // namespace ppl2sql::dialect
