#include <gmock/gmock.h>

#include "ppl2sql/catalog.h"

namespace ppl2sql {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The message and the hint.
std::string fault(std::string_view schema) {
  const auto tables = read_schema(schema);
  if (tables) return "accepted";
  const Diagnostic& error = tables.errors().front();
  EXPECT_EQ(error.code, Code::catalog);
  return error.message + " | " + error.hint;
}

std::string table_fault(const std::string& table) { return fault(R"({"tables": [{"name": "t", )" + table + "}]}"); }

TEST(Schema, ReadsEveryKey) {
  const auto tables = read_schema(R"({"version": 1, "tables": [{
      "name": "web", "sql_name": ["logs", "web_v2"], "time_column": "ts", "order_by": ["seq"], "open": true,
      "columns": [{"name": "ts", "stored_as": "epoch_millis"},
                  {"name": "seq", "type": "bigint", "hidden": true},
                  {"name": "tags", "type": "array<string>"}]}]})");
  ASSERT_TRUE(tables);
  const Table& web = tables->at(0);
  EXPECT_EQ(web.name, "web");
  EXPECT_THAT(web.sql_name, ElementsAre("logs", "web_v2"));
  EXPECT_EQ(web.time_column, "ts");
  EXPECT_THAT(web.order_by, ElementsAre("seq"));
  EXPECT_TRUE(web.open);
  EXPECT_EQ(web.columns.at(0).stored_as, TimeStorage::epoch_millis);
  EXPECT_TRUE(web.columns.at(1).hidden);
  EXPECT_FALSE(web.columns.at(2).hidden);
  EXPECT_EQ(web.columns.at(2).type, Type::array(Type::string()));
}

TEST(Schema, IgnoresByteOrderMarkAndCarriageReturns) {
  const auto tables = read_schema("\xEF\xBB\xBF{\"tables\":\r\n[{\"name\": \"t\", \"open\": true}]}\r\n");
  ASSERT_TRUE(tables);
  EXPECT_EQ(tables->at(0).name, "t");
}

TEST(Schema, PointsAtBadJson) {
  const auto tables = read_schema(R"({"tables": [,]})");
  ASSERT_FALSE(tables);
  EXPECT_EQ(tables.errors().front().span.begin, 12U);
  EXPECT_THAT(fault(""), HasSubstr("not valid JSON"));
  EXPECT_THAT(fault("1e999"), HasSubstr("not valid JSON"));
}

TEST(Schema, GivesThePathToAFault) {
  EXPECT_THAT(table_fault(R"("columns": [{"name": "a", "type": "strng"}])"),
              HasSubstr("tables[0].columns[0].type: unknown type 'strng' | did you mean 'string'?"));
  EXPECT_THAT(table_fault(R"("colums": [])"), HasSubstr("tables[0]: unknown key 'colums' | did you mean 'columns'?"));
  EXPECT_THAT(table_fault(R"("open": "yes")"), HasSubstr("tables[0].open: expected true or false, found string"));
  EXPECT_THAT(table_fault(R"("columns": [{"name": "a"}])"), HasSubstr("the key 'type' is missing"));
  EXPECT_THAT(table_fault(R"("columns": [{"name": "a", "stored_as": "epoch_milis"}])"), HasSubstr("'epoch_millis'"));
  EXPECT_THAT(fault(R"({"version": 2, "views": []})"), HasSubstr("only version 1"));
}

TEST(Schema, RefusesContradictions) {
  const std::string a = R"({"name": "a", "type": "int"})";
  EXPECT_THAT(table_fault(R"("columns": [)" + a + "," + a + "]"), HasSubstr("'a' is declared twice"));
  EXPECT_THAT(table_fault(R"("order_by": ["b"], "columns": [)" + a + "]"), HasSubstr("has no column 'b'"));
  EXPECT_THAT(table_fault(R"("time_column": "a", "columns": [)" + a + "]"), HasSubstr("stored_as"));
  EXPECT_THAT(table_fault(R"("columns": [])"), HasSubstr("has no columns"));
}

TEST(Schema, ChecksAliasesAndOtherFields) {
  EXPECT_THAT(table_fault(R"("columns": [{"name": "a", "alias_of": "a"}])"), HasSubstr("columns[0].alias_of"));
  EXPECT_THAT(table_fault(R"("other_fields": "a", "columns": [{"name": "a", "type": "int"}])"), HasSubstr("not map"));
}

TEST(Schema, SaysHowTimesAreStored) {
  const auto spark = read_schema("struct<a:timestamp_ntz,b:timestamp>", "t");
  ASSERT_TRUE(spark);
  EXPECT_EQ(spark->at(0).columns.at(0).stored_as, TimeStorage::zoneless);
  EXPECT_EQ(spark->at(0).columns.at(1).stored_as, TimeStorage::native);
  const auto mapping = read_schema(R"({"properties": {"a": {"type": "date", "format": "epoch_second"}}})", "t");
  ASSERT_TRUE(mapping);
  EXPECT_EQ(mapping->at(0).columns.at(0).stored_as, TimeStorage::epoch_seconds);
}

TEST(MemoryCatalog, FindsTablesByAlias) {
  MemoryCatalog catalog;
  catalog.add({.name = "a", .aliases = {"both", "first", "b"}});
  catalog.add({.name = "b", .aliases = {"both"}});
  EXPECT_EQ(catalog.find("first")->name, "a");
  EXPECT_EQ(catalog.find("b")->name, "b");
  EXPECT_EQ(catalog.find("both"), nullptr);
  EXPECT_THAT(catalog.list("bo*"), ElementsAre("a", "b"));
  catalog.add({.name = "a"});
  EXPECT_EQ(catalog.find("first"), nullptr);
}

TEST(Schema, RefusesDeepNesting) {
  EXPECT_THAT(fault(std::string(100'000, '[') + std::string(100'000, ']')), HasSubstr("expected an object"));
}

}  // namespace
}  // namespace ppl2sql
