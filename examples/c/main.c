/* Translates its argument, or a query of its own, against a catalog of one table. */
#include <ppl2sql/c.h>
#include <stdio.h>
#include <string.h>

static int find_table(void* user_data, const char* name, ppl2sql_reply* reply) {
  if (strcmp(name, "web") == 0) ppl2sql_reply_add(reply, user_data);
  return 0;
}

int main(int argc, char** argv) {
  static char schema[] =
      "{\"tables\": [{\"name\": \"web\", \"columns\": ["
      "{\"name\": \"host\", \"type\": \"string\"}, {\"name\": \"status\", \"type\": \"int\"}]}]}";
  const ppl2sql_catalog catalog = {.user_data = schema, .find = find_table};
  const char* query = argc > 1 ? argv[1] : "source=web | where status >= ${least} | stats count() by host";

  ppl2sql_options* options = ppl2sql_options_new();
  ppl2sql_options_set(options, "dialect", "duckdb");
  ppl2sql_options_set_integer(options, "least", 500);
  ppl2sql_result* result = ppl2sql_translate(query, strlen(query), &catalog, options);

  const char* sql = ppl2sql_result_sql(result);
  const int status = sql != NULL ? 0 : 1;
  if (sql != NULL) {
    puts(sql);
  } else {
    fputs(result != NULL ? ppl2sql_result_error(result) : "out of memory\n", stderr);
  }
  ppl2sql_result_free(result);
  ppl2sql_options_free(options);
  return status;
}
