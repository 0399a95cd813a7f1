// What docs/limits.md promises a host: large queries fit a small stack and a memory cap, and cost in step with their
// size.

#include <gmock/gmock.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/resource.h>

#include <cmath>
#include <functional>
#include <random>

#include "core/strings.h"
#include "ppl2sql/ppl2sql.h"

namespace ppl2sql {
namespace {

constexpr std::size_t kilobyte = 1024;
constexpr std::size_t megabyte = kilobyte * kilobyte;

// `t` is small, and `w` has so many columns `c0`, `c1`... `o` is open.
MemoryCatalog tables(int width = 1) {
  MemoryCatalog catalog;
  catalog.add({.name = "t",
               .columns = {{"a", Type::int64()},
                           {"s", Type::string()},
                           {"tags", Type::array(Type::string())},
                           {"@timestamp", Type::timestamp()}}});
  catalog.add({.name = "o", .open = true});
  Table wide{.name = "w"};
  for (int i = 0; i < width; ++i) wide.columns.push_back({"c" + std::to_string(i), Type::int64()});
  catalog.add(std::move(wide));
  return catalog;
}

// A query whose part between two `§` is repeated, with `#` counting from 0.
struct Shape {
  int times;
  std::string_view text;

  [[nodiscard]] std::string query(int count) const {
    constexpr std::string_view mark = "§";
    const auto open = text.find(mark);
    if (open == std::string_view::npos) return std::string(text);
    const auto close = text.rfind(mark);
    const auto part = text.substr(open + mark.size(), close - open - mark.size());
    std::string built(text.substr(0, open));
    for (int i = 0; i < count; ++i) built += replace_all(part, "#", std::to_string(i));
    return built.append(text.substr(close + mark.size()));
  }
};

// Puts the pattern in place of its own `#` so many times, and then the core.
std::string nest(std::string_view pattern, int times, std::string_view core) {
  const auto hole = pattern.find('#');
  std::string text;
  for (int i = 0; i < times; ++i) text += pattern.substr(0, hole);
  text += core;
  for (int i = 0; i < times; ++i) text += pattern.substr(hole + 1);
  return text;
}

class Bounds : public testing::Test {
 protected:
  void SetUp() override {
#ifndef NDEBUG
    GTEST_SKIP() << "the bounds are those of an optimized build";
#endif
  }

  static void on_a_small_host(std::function<void()> work) {
    rlimit before{};
    ASSERT_EQ(getrlimit(RLIMIT_AS, &before), 0);
    const rlimit cap{kilobyte * megabyte, before.rlim_max};
    ASSERT_EQ(setrlimit(RLIMIT_AS, &cap), 0);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    ASSERT_EQ(pthread_attr_setstacksize(&attributes, 512 * kilobyte), 0);
    pthread_t thread{};
    const auto run = [](void* function) -> void* {
      return (*static_cast<std::function<void()>*>(function))(), nullptr;
    };
    ASSERT_EQ(pthread_create(&thread, &attributes, run, &work), 0);
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
    setrlimit(RLIMIT_AS, &before);
  }
};

// Within a tenth, the least `Limits::work` that translates the query.
std::size_t work_of(const std::string& query, const Catalog& catalog) {
  std::size_t enough = Limits().work;
  for (std::size_t short_of = enough >> 20U; enough > short_of + (short_of / 10);) {
    const auto middle =
        static_cast<std::size_t>(std::sqrt(static_cast<double>(short_of) * static_cast<double>(enough)));
    (translate(query, catalog, {.limits = {.work = middle}}) ? enough : short_of) = middle;
  }
  return enough;
}

TEST_F(Bounds, TenTimesTheQueryTakesAboutTenTimesTheWorkAndTheSql) {
  on_a_small_host([] {
    constexpr std::size_t most_growth = 13;
    for (const auto& shape : std::initializer_list<Shape>{
             {20'000, "source=t | where a in (0§, #§)"},
             {10'000, "source=t | where a = 0§ or a > # and s = '#'§"},
             {500, "source=t§ | eval a = a + a§"},
             {500, "source=t | eval s = 'ab'§ | eval s = concat(s, s)§"},
             {10'000, "source=t | eval a = 1 + a§, a = a + a§"},
             {200, "source=t§ | append [source=t | where a = #]§"},
             {200, "source=t§ | appendpipe [where a > #]§"},
             {400, "source=o§ | append [source=o]§ | fields late"},
             {200, "source=t§ | foreach a [eval <<FIELD>> = <<FIELD>> + <<FIELD>>]§"},
             {10'000, "source=w"},
             {10'000, "source=w | eval c0 = 0§, c# = c# + 1§"},
             {10'000, "source=w | sort c0§, c#§"},
             {10'000, "source=w | stats count()§, avg(c#)§ by c0"},
             {10'000, "source=w | rename c* as d* | join left=l right=r on l.d0 = r.c0 w"},
             {10'000, "source=o | eval g = 0§, g# = f# + 1§"},
         }) {
      SCOPED_TRACE(shape.text);
      const auto few = tables(shape.times / 10);
      const auto small = translate(shape.query(shape.times / 10), few);
      ASSERT_TRUE(small) << small.errors().front().message;
      const auto work = most_growth * work_of(shape.query(shape.times / 10), few);
      const auto large = translate(shape.query(shape.times), tables(shape.times), {.limits = {.work = work}});
      ASSERT_TRUE(large) << large.errors().front().message;
      EXPECT_LE(large->sql.size(), most_growth * small->sql.size());
    }
  });
}

TEST_F(Bounds, WhatMultipliesMeetsALimitBeforeTheMemoryCap) {
  on_a_small_host([] {
    const auto catalog = tables(10'000);
    const Options options{.parameters = {{"p", std::string(megabyte, 'x')}}};
    for (const auto& shape : std::initializer_list<Shape>{
             {200, "source=w§ | appendpipe [where c0 > 1]§"},
             {900, "source=w§ | fillnull value=#§"},
             {40, "source=t§ | foreach * [eval <<FIELD>>_# = <<FIELD>>]§"},
             {20'000, "source=t | eval y = 1§, y# = tostring(a / #.5, 'commas')§"},
             {100'000, "source=t | where s in (''§, ${p}§)"},
             {60'000, "source=t | eval q = tags§, q = array(q)§"},
             {40,
              "source=t§ | eval b = a | graphlookup t start=s edge=s-->s batchMode=true as a | eval b = s, a = s, s = "
              "'x'§"},
             {1'000, "source=t | grok s '§%{COMBINEDAPACHELOG}§'"},
             {1, "source=t | rex field=s '(?<m>((a{1000}){1000}){1000})' | fields m"},
             {1, "source=t earliest='2000-01-01' latest='2024-01-01' | timechart span=1ms cont=true count()"},
         }) {
      SCOPED_TRACE(shape.text);
      auto on_duckdb = options;
      on_duckdb.dialect = Dialect::duckdb;
      const auto result = translate(shape.query(shape.times), catalog, on_duckdb);
      ASSERT_FALSE(result);
      const auto& error = result.errors().front();
      EXPECT_THAT(error.code, testing::AnyOf(Code::limit, Code::unsupported)) << error.message;
      EXPECT_THAT(error.message, testing::Not(testing::HasSubstr("out of memory")));
    }
  });
}

TEST_F(Bounds, NoDepthOverflowsTheStack) {
  on_a_small_host([] {
    const auto catalog = tables();
    for (const auto& [name, dialect] : dialects()) {
      for (const int depth : {20, 24, 32, 39, 48, 65, 98, 196, 400}) {
        for (const auto& command : {
                 "eval y = " + nest("case(a > 1, # else 2)", depth, "a"),
                 "eval y = " + nest("(# + 1)", depth, "a"),
                 "eval y = " + nest("week(from_days(#))", depth, "a"),
                 "eval y = " + nest("cast(cast(# as double) as string)", depth, "s"),
                 "eval y = " + nest("conv(#, 10, 16)", depth, "s"),
                 "eval y = " + nest("json_set(s, 'k', #)", depth, "s"),
                 "eval y = " + nest("mvindex(transform(tags, x -> #), 0)", depth, "s"),
                 "eval y = " + nest("[source=t | stats max(week(from_days(#)))]", depth, "a"),
                 "where regexp_match(s, '" + nest("(a|#)+", depth, "b") + "')",
                 "where " + nest("not #", depth, "query_string(['s'], '" + nest("(a OR #)", 60, "b") + "')"),
                 nest("append [source=t | #]", depth, "head 1"),
                 nest("appendpipe [#]", depth, "head 1"),
                 nest("where a in [source=t | # | fields a]", depth, "head 1"),
                 nest("join a [source=t | #]", depth, "head 1"),
             }) {
          const auto result = translate("source=t | " + command, catalog, {.dialect = dialect});
          for (const auto& error : result.errors())
            EXPECT_THAT(error.code, testing::AnyOf(Code::limit, Code::unsupported)) << error.message;
        }
      }
    }
  });
}

// With `--gtest_repeat`, each round goes on from the one before.
TEST_F(Bounds, EverNewQueriesDoNotGrowTheProcess) {
  static const auto words = split(
      "| | ( ( ) ) [ ] , , = == != < + - * / -> . a b.c `d` é 1 2.5 5m 'x' ${p} and or not in as by like between is "
      "null "
      "source=t where eval stats sort join on left right lookup replace chart over f( case( else interval day exists",
      ' ');
  static std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat
  static const auto at_start = mallinfo2().uordblks;
  const auto catalog = tables();
  for (int i = 0; i < 20'000; ++i) {
    std::string query = i % 2 == 0 ? "source=t | where" : "source=t |";
    for (auto length = 1 + (random() % 12); length > 0; --length)
      query.append(" ").append(words[random() % words.size()]);
    (void)translate(query, catalog);
  }
  RecordProperty("heap_growth", std::to_string(mallinfo2().uordblks - at_start));
  EXPECT_LT(mallinfo2().uordblks, at_start + (64 * megabyte));
}

}  // namespace
}  // namespace ppl2sql
