/* The C API, for other languages. All text is UTF-8. No exception crosses it, and any thread may call it. */
#ifndef PPL2SQL_C_H
#define PPL2SQL_C_H

#include <stddef.h>

#include "ppl2sql/export.h"

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using): this is C */
typedef struct ppl2sql_options ppl2sql_options;
typedef struct ppl2sql_result ppl2sql_result;
typedef struct ppl2sql_reply ppl2sql_reply;

/* Tells a translation about tables. Each callback answers through `reply`, and returns 0, or anything else if it
 * failed. */
typedef struct ppl2sql_catalog {
  void* user_data;
  /* Replies with the table's schema, in any form that a schema file may have. No reply means no such table. */
  int (*find)(void* user_data, const char* name, ppl2sql_reply* reply);
  /* Replies once with each name that may match the pattern; those that do not are ignored. May be null. */
  int (*list)(void* user_data, const char* pattern, ppl2sql_reply* reply);
} ppl2sql_catalog;
/* NOLINTEND(modernize-use-using) */

/* Copies the text. */
PPL2SQL_API void ppl2sql_reply_add(ppl2sql_reply* reply, const char* text);

/* Null if memory ran out. Do not change options while a translation reads them. */
PPL2SQL_API ppl2sql_options* ppl2sql_options_new(void);
PPL2SQL_API void ppl2sql_options_free(ppl2sql_options* options);

/* Sets `dialect`, `source`, `time_column`, `earliest`, `latest`, `now`, `timechart_bins`, `explain` (`true` or
 * `false`), or a limit such as `limits.query_bytes`. This and the next three return 0, or -1 for a bad name or value.
 */
PPL2SQL_API int ppl2sql_options_set(ppl2sql_options* options, const char* name, const char* value);
/* These give `${name}` its value. */
PPL2SQL_API int ppl2sql_options_set_string(ppl2sql_options* options, const char* name, const char* value);
PPL2SQL_API int ppl2sql_options_set_integer(ppl2sql_options* options, const char* name, long long value);
PPL2SQL_API int ppl2sql_options_set_double(ppl2sql_options* options, const char* name, double value);

/* With a null catalog every table is open, and null options are the defaults. Null only if memory ran out. */
PPL2SQL_API ppl2sql_result* ppl2sql_translate(const char* query, size_t size, const ppl2sql_catalog* catalog,
                                              const ppl2sql_options* options);
PPL2SQL_API void ppl2sql_result_free(ppl2sql_result* result);

/* These strings live as long as the result. */
/* Null if the query was refused. */
PPL2SQL_API const char* ppl2sql_result_sql(const ppl2sql_result* result);
/* The error with its line and caret; null if there is none. */
PPL2SQL_API const char* ppl2sql_result_error(const ppl2sql_result* result);
/* Everything, as `ppl2sql --format json` prints it. Made on the first call; null if memory ran out. */
PPL2SQL_API const char* ppl2sql_result_json(ppl2sql_result* result);

PPL2SQL_API const char* ppl2sql_version(void);

#ifdef __cplusplus
}
#endif

#endif
