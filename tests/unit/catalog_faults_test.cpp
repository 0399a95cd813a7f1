#include <gmock/gmock.h>

#include <limits>
#include <stdexcept>

#include "ppl2sql/c.h"
#include "ppl2sql/ppl2sql.h"

namespace ppl2sql {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;
using Kind = Type::Kind;
using Names = std::vector<std::string>;
using Found = std::shared_ptr<const Table>;

template <typename Enum>
constexpr auto no_such = static_cast<Enum>(200);

struct ScriptedCatalog final : Catalog {
  [[nodiscard]] Found find(std::string_view name) const override { return on_find(name); }
  [[nodiscard]] Names list(std::string_view /*pattern*/) const override { return on_list(); }

  std::function<Found(std::string_view)> on_find = [](std::string_view) { return nullptr; };
  std::function<Names()> on_list = [] { return Names(); };
};

/// `code: message`.
std::string outcome(const Result<Translation>& result) {
  if (result) return "accepted: " + result->sql;
  return std::string(name(result.errors().front().code)) + ": " + result.errors().front().message;
}

std::string reading(const Table& table) {
  ScriptedCatalog catalog;
  const auto held = std::make_shared<const Table>(table);
  catalog.on_find = [&](std::string_view) { return Found(held); };
  auto text = outcome(translate("source=t | head 1", catalog));
  EXPECT_EQ(held.use_count(), 1);
  return text;
}

std::string reading_type(const Type& type) { return reading({.name = "t", .columns = {{"a", type}}}); }

auto is_fault(const std::string& cause) { return AllOf(StartsWith("catalog: "), HasSubstr(cause)); }
auto is_bad_option(const std::string& cause) { return AllOf(StartsWith("invalid_argument: "), HasSubstr(cause)); }

const Column a{"a", Kind::int32};

Type wrapped(int times, const std::function<Type(const Type&)>& wrap) {
  Type type = Kind::string;
  for (int i = 0; i < times; ++i) type = wrap(type);
  return type;
}

TEST(CatalogFaults, WhateverIsThrownBecomesAnError) {
  const std::vector<std::pair<std::exception_ptr, std::string>> faults{
      {std::make_exception_ptr(std::runtime_error("down {0}")), "down {0}"},
      {std::make_exception_ptr(std::bad_alloc()), "bad_alloc"},
      {std::make_exception_ptr(42), "the catalog failed"}};
  for (const auto& [thrown, cause] : faults) {
    ScriptedCatalog catalog;
    catalog.on_list = [fault = thrown]() -> Names { std::rethrow_exception(fault); };
    EXPECT_THAT(outcome(translate("source=t*", catalog)), is_fault(cause));
    catalog.on_find = [fault = thrown](std::string_view) -> Found { std::rethrow_exception(fault); };
    EXPECT_THAT(outcome(translate("source=t", catalog)), is_fault(cause));
  }
}

TEST(CatalogFaults, AFaultInMidQueryPointsAtItsTableAndReleasesTheOthers) {
  const auto good = std::make_shared<const Table>(Table{.name = "t", .columns = {a}});
  ScriptedCatalog catalog;
  catalog.on_find = [&](std::string_view name) { return name == "t" ? good : throw std::runtime_error("down"); };
  for (const std::string query : {"source=t | append [source=bad]", "source=t | lookup bad a", "source=t | join a bad",
                                  "source=t | where a in [source=bad | fields a]"}) {
    const auto result = translate(query, catalog);
    ASSERT_THAT(outcome(result), is_fault("down"));
    EXPECT_EQ(result.errors().front().span.begin, query.find("bad"));
    EXPECT_EQ(good.use_count(), 1);
  }
}

TEST(CatalogFaults, AListedTableThatIsGoneIsLeftOutAndOneListedTwiceIsReadOnce) {
  ScriptedCatalog catalog;
  catalog.on_list = [] { return Names{"t1", "t2", "t1"}; };
  EXPECT_THAT(outcome(translate("source=t*", catalog)), StartsWith("unknown_table: "));
  catalog.on_find = [](std::string_view name) {
    return name == "t1" ? std::make_shared<const Table>(Table{.name = "t1", .columns = {a}}) : nullptr;
  };
  EXPECT_EQ(outcome(translate("source=t*", catalog)), "accepted: SELECT a FROM t1");
}

TEST(CatalogFaults, AListedNameMustBeText) {
  ScriptedCatalog catalog;
  catalog.on_list = [] { return Names{""}; };
  EXPECT_THAT(outcome(translate("source=t*", catalog)), is_fault("empty"));
  catalog.on_list = [] { return Names{"t\xFF"}; };
  EXPECT_THAT(outcome(translate("source=t*", catalog)), is_fault("'t\uFFFD' is not UTF-8"));
}

TEST(CatalogFaults, EmptyNames) {
  EXPECT_THAT(reading({.columns = {a}}), is_fault("empty"));
  EXPECT_THAT(reading({.name = "t", .columns = {a}, .sql_name = {"db", ""}}), is_fault("empty"));
  EXPECT_THAT(reading({.name = "t", .order_by = {""}, .open = true}), is_fault("empty"));
  EXPECT_THAT(reading({.name = "t", .columns = {a}, .aliases = {""}}), is_fault("empty"));
  // Data files have such columns, and a query may leave them out.
  EXPECT_THAT(reading({.name = "t", .columns = {{"", Kind::int32}}}), HasSubstr("cannot express an empty name"));
  EXPECT_THAT(reading({.name = "t"}), HasSubstr("no columns"));
}

TEST(CatalogFaults, RepeatedNames) {
  EXPECT_THAT(reading({.name = "t", .columns = {a, {"b", Kind::int32}, a}}), is_fault("'a' is declared twice"));
  EXPECT_THAT(reading_type(Type::structure({{"m", Kind::ip}, {"m", Kind::date}})), is_fault("'m' is declared twice"));
}

TEST(CatalogFaults, NamesThatAreNotText) {
  const std::string broken = "x\xC3";
  for (const Table& table : std::vector<Table>{{.name = broken, .columns = {a}},
                                               {.name = "t", .columns = {{broken, Kind::int32}}},
                                               {.name = "t", .columns = {{"a", Type::structure({{broken, Kind::ip}})}}},
                                               {.name = "t", .columns = {a, {.name = "b", .alias_of = broken}}},
                                               {.name = "t", .columns = {a}, .sql_name = {broken}},
                                               {.name = "t", .time_column = broken, .open = true},
                                               {.name = "t", .order_by = {broken}, .open = true},
                                               {.name = "t", .columns = {a}, .other_fields = broken}})
    EXPECT_THAT(reading(table), is_fault("not UTF-8"));
  EXPECT_THAT(reading({.name = "t", .columns = {{std::string("a\0b", 3), Kind::int32}}}), HasSubstr("NUL"));
}

TEST(CatalogFaults, RolesThatNameNoColumn) {
  EXPECT_THAT(reading({.name = "t", .columns = {a}, .time_column = "b"}), is_fault("time_column"));
  EXPECT_THAT(reading({.name = "t", .columns = {a}, .order_by = {"a", "b"}}), is_fault("order_by"));
  EXPECT_THAT(reading({.name = "t", .columns = {a}, .other_fields = "b"}), is_fault("other_fields"));
  EXPECT_THAT(reading({.name = "t", .columns = {a}, .other_fields = "a"}), is_fault("other_fields"));
}

TEST(CatalogFaults, AliasCycles) {
  EXPECT_THAT(reading({.name = "t", .columns = {{.name = "a", .alias_of = "a"}}}), is_fault("names nothing"));
  EXPECT_THAT(reading({.name = "t", .columns = {{.name = "a", .alias_of = "b"}, {.name = "b", .alias_of = "a"}}}),
              is_fault("names nothing"));
  MemoryCatalog catalog;
  catalog.add({.name = "t", .columns = {a}, .aliases = {"u", "t"}});
  catalog.add({.name = "u", .columns = {a}, .aliases = {"t"}});
  EXPECT_EQ(outcome(translate("source=u", catalog)), "accepted: SELECT a FROM u");
}

TEST(CatalogFaults, TypesThatAreNone) {
  for (const Kind kind : {Kind::array, Kind::map, Kind::structure})
    EXPECT_THAT(reading_type(kind), is_fault("no members"));
  EXPECT_THAT(reading_type(Kind::decimal), is_fault("no precision"));
  EXPECT_THAT(reading_type(Type::array(no_such<Kind>)), is_fault("no such kind"));
  EXPECT_THAT(reading({.name = "t", .columns = {{.name = "a", .stored_as = no_such<TimeStorage>}}}),
              is_fault("no such time storage"));
}

TEST(CatalogFaults, VastTypes) {
  EXPECT_THAT(reading_type(wrapped(Type::deepest - 1, Type::array)), StartsWith("accepted"));
  EXPECT_THAT(reading_type(wrapped(1000, Type::array)), is_fault("more than 128 deep"));
  EXPECT_THAT(reading_type(wrapped(60, [](const Type& type) { return Type::map(type, type); })),
              is_fault("more than 1000000 members"));
}

TEST(OptionFaults, AreInvalidArguments) {
  const auto with = [](const Options& options) { return outcome(translate("source=t | eval x = ${p}", options)); };
  const decltype(Options::parameters) p{{"p", true}};
  EXPECT_THAT(with({.dialect = no_such<Dialect>, .parameters = p}), is_bad_option("no such dialect"));
  EXPECT_THAT(with({.time_storage = no_such<TimeStorage>}), is_bad_option("no such time storage"));
  EXPECT_THAT(with({.fields = {{"a", no_such<Kind>}}}), is_bad_option("no such kind"));
  EXPECT_THAT(with({.timechart_bins = -1}), is_bad_option("negative"));
  EXPECT_THAT(with({.source = "\xFF"}), is_bad_option("not UTF-8"));
  EXPECT_THAT(with({.parameters = {{"p", "\xF0"}}}), is_bad_option("not UTF-8"));
  for (const double number : {std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::infinity()})
    EXPECT_THAT(with({.parameters = {{"p", number}}}), StartsWith("invalid_argument: "));
}

using Callback = std::function<int(ppl2sql_reply*)>;

Callback replying(const std::vector<const char*>& texts, int status = 0) {
  return [=](ppl2sql_reply* reply) {
    for (const char* text : texts) ppl2sql_reply_add(reply, text);
    return status;
  };
}

/// The SQL, or else the error. An empty callback is a null pointer.
std::string through_c(std::string_view query, const Callback& find, const Callback& list = {}) {
  using Both = std::pair<Callback, Callback>;
  Both both{find, list};
  ppl2sql_catalog catalog{&both};
  if (find)
    catalog.find = [](void* data, const char*, ppl2sql_reply* to) { return static_cast<Both*>(data)->first(to); };
  if (list)
    catalog.list = [](void* data, const char*, ppl2sql_reply* to) { return static_cast<Both*>(data)->second(to); };
  const std::unique_ptr<ppl2sql_result, decltype(&ppl2sql_result_free)> result(
      ppl2sql_translate(query.data(), query.size(), &catalog, nullptr), ppl2sql_result_free);
  const char* sql = ppl2sql_result_sql(result.get());
  return sql != nullptr ? sql : ppl2sql_result_error(result.get());
}

TEST(CallbackFaults, AFailureAfterAReplyIsStillAFailure) {
  const auto reply_and_throw = [](const auto& thrown) {
    return [=](ppl2sql_reply* reply) -> int {
      ppl2sql_reply_add(reply, "a INT");
      throw thrown;  // NOLINT(misc-throw-by-value-catch-by-reference): any type is the point
    };
  };
  for (const Callback& faulty :
       std::vector<Callback>{replying({"a INT"}, -1), reply_and_throw(std::logic_error("x")), reply_and_throw(42)}) {
    EXPECT_THAT(through_c("source=t", faulty), HasSubstr("error[catalog]"));
    EXPECT_THAT(through_c("source=t*", replying({"a INT"}), faulty), HasSubstr("error[catalog]"));
  }
}

TEST(CallbackFaults, NullsAndSilenceMeanNoTable) {
  for (const Callback& silent : {Callback(), replying({}), replying({nullptr})}) {
    EXPECT_THAT(through_c("source=t", silent), HasSubstr("error[unknown_table]"));
    EXPECT_THAT(through_c("source=t*", silent, replying({"t1"})), HasSubstr("error[unknown_table]"));
    EXPECT_THAT(through_c("source=t*", replying({"a INT"}), silent), HasSubstr("error[unknown_table]"));
  }
}

TEST(CallbackFaults, ASchemaThatIsNonsense) {
  std::string deep = "a ";
  for (int i = 0; i < 100'000; ++i) deep += "ARRAY<";
  const std::string brackets = std::string(100'000, '[') + std::string(100'000, ']');
  for (const char* schema :
       {"", "a \xFF", "a INT, a INT", deep.c_str(), brackets.c_str(), R"({"tables": [{"name": "", "open": true}]})",
        R"({"tables": [{"name": "other", "open": true}]})",
        R"({"tables": [{"name": "t", "open": true, "sql_name": [""]}]})",
        R"({"tables": [{"name": "t", "columns": [{"name": "a", "alias_of": "a"}]}]})",
        R"({"tables": [{"name": "t", "columns": [{"name": "a", "type": "int"}], "order_by": ["b"]}]})"})
    EXPECT_THAT(through_c("source=t", replying({schema})), HasSubstr("error[catalog]")) << std::string(schema, 0, 80);
}

TEST(CallbackFaults, AListThatIsNonsense) {
  EXPECT_EQ(through_c("source=t*", replying({"a INT"}), replying({"t1", nullptr, "", "u", "t1"})), "SELECT a FROM t1");
  EXPECT_THAT(through_c("source=t*", replying({"a INT"}), replying({"t\xFF"})), HasSubstr("not UTF-8"));
}

}  // namespace
}  // namespace ppl2sql
