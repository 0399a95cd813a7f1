#include <gmock/gmock.h>
#include <pthread.h>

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
}

// Puts the pattern in place of its own `#` so many times, and then the core.
std::string nest(std::string_view pattern, int times, std::string_view core) {
  const auto hole = pattern.find('#');
  std::string text;
  for (int i = 0; i < times; ++i) text += pattern.substr(0, hole);
  text += core;
  for (int i = 0; i < times; ++i) text += pattern.substr(hole + 1);
  return text;
}

void* translate_ever_deeper(void* /*unused*/) {
  for (const auto& [name, dialect] : dialects()) {
    for (const int depth : {20, 30, 45, 60, 95, 190, 400}) {
      for (const auto& command :
           {"eval y = " + nest("case(a > 1, # else 2)", depth, "a"),
            "eval y = " + nest("week(from_days(#))", depth, "a"),
            "eval y = " + nest("cast(cast(# as double) as string)", depth, "s"),
            "eval y = " + nest("conv(#, 10, 16)", depth, "s"), "eval y = " + nest("json_set(s, 'k', #)", depth, "s"),
            nest("append [source=t | #]", depth, "head 1"),
            nest("where a in [source=t | # | fields a]", depth, "head 1"),
            nest("join a [source=t | #]", depth, "head 1")}) {
        const auto result = translate("source=t | " + command, tables(), {.dialect = dialect});
        for (const auto& error : result.errors())
          EXPECT_THAT(error.code, testing::AnyOf(Code::limit, Code::unsupported)) << error.message;
      }
    }
  }
  return nullptr;
}

TEST(Limits, NoDepthOverflowsAMegabyteOfStack) {
#ifndef NDEBUG
  GTEST_SKIP() << "unoptimized frames are larger";
#endif
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  ASSERT_EQ(pthread_attr_setstacksize(&attributes, std::size_t{1024} * 1024), 0);
  pthread_t thread{};
  ASSERT_EQ(pthread_create(&thread, &attributes, translate_ever_deeper, nullptr), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

}  // namespace
}  // namespace ppl2sql
