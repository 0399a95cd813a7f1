#include <gmock/gmock.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "ppl2sql/c.h"

namespace {

using testing::HasSubstr;
using Result = std::unique_ptr<ppl2sql_result, decltype(&ppl2sql_result_free)>;
using Options = std::unique_ptr<ppl2sql_options, decltype(&ppl2sql_options_free)>;

int find(void* /*user_data*/, const char* name, ppl2sql_reply* reply) {
  const std::string table = name;
  if (table == "throws") throw std::runtime_error("from another language");
  if (table == "garbled") ppl2sql_reply_add(reply, "{\"tables\": [");
  if (table.starts_with("web")) {
    const auto schema =
        R"({"tables": [{"name": ")" + table + R"(", "columns": [{"name": "host", "type": "string"}]}]})";
    ppl2sql_reply_add(reply, schema.c_str());
  }
  return table == "down" ? 1 : 0;
}

int list(void* /*user_data*/, const char* /*pattern*/, ppl2sql_reply* reply) {
  for (const char* name : {"web1", "web2", "down"}) ppl2sql_reply_add(reply, name);
  return 0;
}

Result translate(const std::string& query, const ppl2sql_options* options = nullptr) {
  const ppl2sql_catalog catalog{nullptr, find, list};
  return {ppl2sql_translate(query.data(), query.size(), &catalog, options), ppl2sql_result_free};
}

TEST(CApi, TranslatesWithOptionsAndParameters) {
  const Options options(ppl2sql_options_new(), ppl2sql_options_free);
  ASSERT_EQ(ppl2sql_options_set(options.get(), "dialect", "ansi"), 0);
  ASSERT_EQ(ppl2sql_options_set_string(options.get(), "h", "it's"), 0);
  const auto result = translate("source=web | where host = ${h}", options.get());
  EXPECT_STREQ(ppl2sql_result_sql(result.get()), R"(SELECT "host" FROM "web" WHERE "host" = 'it''s')");
  EXPECT_EQ(ppl2sql_result_error(result.get()), nullptr);
  EXPECT_THAT(ppl2sql_result_json(result.get()), HasSubstr("fingerprint"));
}

TEST(CApi, ListsOnlyTheNamesThatMatch) {
  EXPECT_THAT(ppl2sql_result_sql(translate("source=web*").get()), HasSubstr("web2"));
}

TEST(CApi, RejectsBadOptions) {
  const Options options(ppl2sql_options_new(), ppl2sql_options_free);
  EXPECT_EQ(ppl2sql_options_set(options.get(), "dialect", "cobol"), -1);
  EXPECT_EQ(ppl2sql_options_set(options.get(), "limits.nesting", "-1"), -1);
  EXPECT_EQ(ppl2sql_options_set(options.get(), "colour", "red"), -1);
  EXPECT_EQ(ppl2sql_options_set(nullptr, "dialect", "ansi"), -1);
}

TEST(CApi, ACatalogsFaultIsAnErrorValue) {
  for (const std::string table : {"throws", "garbled", "down"}) {
    const auto result = translate("source=" + table);
    EXPECT_EQ(ppl2sql_result_sql(result.get()), nullptr);
    EXPECT_THAT(ppl2sql_result_error(result.get()), HasSubstr("error[catalog]"));
  }
  EXPECT_THAT(ppl2sql_result_error(translate("source=other").get()), HasSubstr("unknown table"));
}

}  // namespace
