#include <gmock/gmock.h>

#include <set>
#include <thread>

#include "ppl2sql/ppl2sql.h"

namespace ppl2sql {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::MatchesRegex;
using testing::Not;

MemoryCatalog sample() {
  MemoryCatalog catalog;
  catalog.add({.name = "web",
               .columns = {{"@timestamp", Type::timestamp()}, {"host", Type::string()}, {"status", Type::int32()}}});
  catalog.add({.name = "app", .columns = {{"host", Type::string()}, {"ms", Type::float64()}}});
  return catalog;
}

Translation translated(std::string_view query, const Options& options = {}) {
  auto result = translate(query, sample(), options);
  if (result) return *result;
  ADD_FAILURE() << render(result.errors().front(), query);
  return {};
}

Diagnostic refusal(std::string_view query, const Options& options = {}) {
  const auto result = translate(query, sample(), options);
  if (!result) return result.errors().front();
  ADD_FAILURE() << "accepted as " << result->sql;
  return {};
}

std::string repeat(std::string_view text, int times) {
  std::string repeated;
  for (int i = 0; i < times; ++i) repeated += text;
  return repeated;
}

TEST(Translate, DescribesColumnsAndTables) {
  const auto result = translated("source=web | stats count() as n by host | append [source=app]");
  std::vector<std::string> columns;
  columns.reserve(result.columns.size());
  for (const auto& column : result.columns) columns.push_back(column.name + ":" + column.type.name());
  EXPECT_THAT(columns, ElementsAre("n:bigint", "host:string", "ms:double"));
  EXPECT_THAT(result.tables, ElementsAre("app", "web"));
  EXPECT_FALSE(result.chart);
  EXPECT_THAT(result.plan, IsEmpty());
}

TEST(Translate, NamesChartRoles) {
  const auto chart =
      translated("source=web | timechart count() as n, max(status) by host").chart.value_or(ChartRoles{});
  EXPECT_EQ(chart.x, "@timestamp");
  EXPECT_EQ(chart.series, "host");
  EXPECT_THAT(chart.values, ElementsAre("n", "max(status)"));
}

TEST(Translate, ExplainsOnRequest) {
  EXPECT_THAT(translated("source=web", {.explain = true}).plan, HasSubstr("web"));
  EXPECT_THAT(translated("explain source=web").plan, HasSubstr("web"));
}

TEST(Translate, FingerprintIgnoresLiteralsLayoutAndComments) {
  const auto fingerprint = translated("source=web | where status = 500 and host = 'a'").fingerprint;
  EXPECT_THAT(fingerprint, MatchesRegex("[0-9a-f]{16}"));
  EXPECT_EQ(fingerprint, translated("source=web\n| where status=404 /* why */ and host=\"b\"").fingerprint);
  EXPECT_NE(fingerprint, translated("source=web | where status > 500 and host = 'a'").fingerprint);
}

TEST(Translate, PointsAtTheFault) {
  const std::string_view query = "source=web\n| where hots = 'a'";
  const Diagnostic error = refusal(query);
  EXPECT_EQ(error.code, Code::unknown_field);
  EXPECT_EQ(query.substr(error.span.begin, error.span.end - error.span.begin), "hots");
  EXPECT_THAT(error.hint, HasSubstr("host"));
  EXPECT_EQ(locate(query, error.span.begin).line, 2U);
  EXPECT_EQ(locate(query, error.span.begin).column, 9U);
}

TEST(Translate, CountsColumnsInCharacters) { EXPECT_EQ(locate("éé x", 5).column, 4U); }

TEST(Translate, RefusesWhatIsPastALimit) {
  EXPECT_EQ(refusal("source=web | head 1", {.limits = {.query_bytes = 10}}).code, Code::limit);
  EXPECT_EQ(refusal("source=web" + repeat(" | head 1", 5), {.limits = {.commands = 3}}).code, Code::limit);
  EXPECT_EQ(refusal("source=web | where " + repeat("(", 50'000) + "true" + repeat(")", 50'000)).code, Code::limit);
  EXPECT_EQ(refusal("source=web | where " + repeat("not ", 50'000) + "true").code, Code::limit);
  EXPECT_EQ(refusal("source=web | eval x = 1" + repeat(" + 1", 50'000)).code, Code::limit);
  EXPECT_EQ(refusal("source=web" + repeat(" | append [source=web", 500) + repeat("]", 500)).code, Code::limit);
}

TEST(Translate, SqlGrowsInStepWithTheQuery) {
  const auto size = [](int steps) {
    return translated("source=app" + repeat(" | eval ms = if(ms > 1, ms + ms, ms)", steps)).sql.size();
  };
  EXPECT_LT(size(80), 3 * size(40));
}

TEST(Translate, TakesALongRunOfOr) {
  EXPECT_THAT(translated("source=web | where " + repeat("status = 1 or ", 10'000) + "status = 777").sql,
              HasSubstr("777"));
}

TEST(Translate, EveryPrefixOfAQueryGetsAnAnswer) {
  const std::string_view query =
      "source=web status>=500 earliest=-1d@d | eval `é` = case(host = 'it''s', 1.5 else 2) /* c */"
      " | append [source=app | top 2 host] | timechart span=1h limit=2 avg(`é`) by host";
  for (std::size_t size = 0; size <= query.size(); ++size) {
    const auto result = translate(query.substr(0, size), sample());
    for (const Diagnostic& error : result.errors()) {
      EXPECT_NE(error.code, Code::internal) << query.substr(0, size);
      EXPECT_LE(error.span.end, size) << query.substr(0, size);
    }
  }
}

TEST(Translate, GivesTheSameTextOnEveryThread) {
  const std::string_view query = "source=web | timechart span=1h count() by host";
  const MemoryCatalog catalog = sample();
  std::vector<std::string> texts(4);
  std::vector<std::thread> threads;
  threads.reserve(texts.size());
  for (std::string& text : texts) {
    threads.emplace_back([&] {
      for (int i = 0; i < 20; ++i) text += to_json(translate(query, catalog), query);
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_THAT(texts, testing::Each(repeat(to_json(translate(query, catalog), query), 20)));
}

class RecordingCatalog final : public Catalog {
 public:
  [[nodiscard]] std::shared_ptr<const Table> find(std::string_view name) const override {
    asked.emplace(name);
    if (name == "broken") throw std::runtime_error("the metastore is down");
    return std::make_shared<const Table>(Table{.name = std::string(name), .sql_name = {"db", "stored"}, .open = true});
  }
  [[nodiscard]] std::vector<std::string> list(std::string_view pattern) const override {
    asked.emplace(pattern);
    return {};
  }

  mutable std::set<std::string> asked;
};

TEST(Catalog, IsAskedOnlyAboutTablesThatTheQueryNames) {
  const RecordingCatalog catalog;
  const auto result = translate("source=web | stats count()", catalog);
  ASSERT_TRUE(result);
  EXPECT_THAT(result->sql, HasSubstr("db.stored"));
  EXPECT_THAT(catalog.asked, ElementsAre("web"));
}

TEST(Catalog, AFailureBecomesAnErrorValue) {
  const auto result = translate("source=broken", RecordingCatalog());
  ASSERT_FALSE(result);
  EXPECT_EQ(result.errors().front().code, Code::catalog);
  EXPECT_THAT(result.errors().front().message, HasSubstr("the metastore is down"));
}

TEST(Catalog, MemoryCatalogMatchesPatterns) {
  EXPECT_THAT(sample().list("*"), ElementsAre("app", "web"));
  EXPECT_THAT(sample().list("w*b"), ElementsAre("web"));
  EXPECT_EQ(sample().find("Web"), nullptr);
}

TEST(Type, ParsesWhatItWrites) {
  for (const char* name : {"bigint", "decimal(10,2)", "map<string,array<ip>>", "struct<a:int,`b c`:struct<d:text>>"}) {
    EXPECT_EQ(Type::parse(name).value_or(Type()).name(), name);
  }
  for (const char* name : {"", "array<", "struct<a>", "int int"}) EXPECT_FALSE(Type::parse(name)) << name;
}

TEST(Json, ReplacesBytesThatAreNotUtf8) {
  const std::string json = to_json(Diagnostic{.code = Code::syntax, .message = "bad \xFF", .span = {0, 1}}, "\xFF");
  EXPECT_THAT(json, HasSubstr("bad \uFFFD"));
  EXPECT_THAT(json, Not(HasSubstr("\xFF")));
}

}  // namespace
}  // namespace ppl2sql
