#include <gmock/gmock.h>

#include "ppl2sql/ppl2sql.h"

namespace ppl2sql {
namespace {

MemoryCatalog tables() {
  MemoryCatalog catalog;
  for (const char* name : {"t", "t2", "t3"})
    catalog.add({.name = name, .columns = {{"a", Type::int64()}, {"s", Type::string()}}});
  return catalog;
}

std::string refusal(std::string_view query, const Limits& limits) {
  const auto result = translate(query, tables(), {.limits = limits});
  return !result && result.errors().front().code == Code::limit ? result.errors().front().message : "no limit error";
}

TEST(Limits, EachIsNamedByItsError) {
  using testing::HasSubstr;
  EXPECT_THAT(refusal("source=t", {.output_columns = 1}), HasSubstr("more than 1 columns"));
  EXPECT_THAT(refusal("source=t*", {.matched_tables = 2}), HasSubstr("more than 2 tables"));
  EXPECT_THAT(refusal("source=t", {.sql_bytes = 10}), HasSubstr("longer than 10 bytes"));
  EXPECT_THAT(refusal("source=t | head 1", {.query_bytes = 9}), HasSubstr("longer than 9 bytes"));
  EXPECT_THAT(refusal("source=t | head 1 | head 1", {.commands = 2}), HasSubstr("more than 2 commands"));
  EXPECT_THAT(refusal("source=t | eval b = abs(abs(abs(a)))", {.nesting = 2}), HasSubstr("deeper than 2 levels"));
  EXPECT_THAT(refusal("source=t", {.work = 100}), HasSubstr("more work"));
}

}  // namespace
}  // namespace ppl2sql
