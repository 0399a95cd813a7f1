-- ==== one-row-by-default '--now=2024-03-13 12:00:00'
-- makeresults

-- [spark]
SELECT TIMESTAMP '2024-03-13 12:00:00' AS `@timestamp` FROM (VALUES (1)) AS t1 (one);

-- [duckdb, postgres, trino]
SELECT TIMESTAMP '2024-03-13 12:00:00' AS "@timestamp" FROM (VALUES (1)) AS t1 (one);

-- [ansi]
SELECT TIMESTAMP '2024-03-13 12:00:00' AS "@timestamp" FROM (VALUES (1)) AS t1 ("one");

-- ==== a-count '--now=2024-03-13 12:00:00'
-- makeresults count=1 count=5000 | stats count(), dc(@timestamp)

-- [spark]
SELECT COUNT(*) AS `count()`, COUNT(DISTINCT TIMESTAMP '2024-03-13 12:00:00') AS `dc(@timestamp)`
FROM (VALUES (1)) AS t1 (one)
LATERAL VIEW explode(sequence(1, 5000)) t2 AS n;

-- [duckdb]
WITH results AS (
  SELECT unnest(generate_series(1, 5000)) AS n FROM (VALUES (1)) AS t1 (one)
)
SELECT COUNT(*) AS "count()", COUNT(DISTINCT TIMESTAMP '2024-03-13 12:00:00') AS "dc(@timestamp)"
FROM results;

-- [ansi]
SELECT COUNT(*) AS "count()", COUNT(DISTINCT TIMESTAMP '2024-03-13 12:00:00') AS "dc(@timestamp)"
FROM (VALUES (1)) AS t1 ("one")
CROSS JOIN UNNEST(ARRAY(WITH RECURSIVE ppl_numbers (x) AS (VALUES (1) UNION ALL SELECT x + 1 FROM ppl_numbers WHERE x < 5000) SELECT x FROM ppl_numbers ORDER BY x)) AS t2 ("n");

-- [postgres]
SELECT COUNT(*) AS "count()", COUNT(DISTINCT TIMESTAMP '2024-03-13 12:00:00') AS "dc(@timestamp)"
FROM (VALUES (1)) AS t1 (one)
CROSS JOIN UNNEST(ARRAY(SELECT generate_series(CAST(1 AS BIGINT), 5000))) AS t2 (n);

-- [trino]
SELECT COUNT(*) AS "count()",
  COUNT(DISTINCT CASE WHEN random() >= 0 THEN TIMESTAMP '2024-03-13 12:00:00' END) AS "dc(@timestamp)"
FROM (VALUES (1)) AS t1 (one)
CROSS JOIN UNNEST(sequence(1, 5000)) AS t2 (n);

-- ==== a-negative-count '--now=2024-03-13 12:00:00'
-- makeresults count=-2

-- [spark]
SELECT TIMESTAMP '2024-03-13 12:00:00' AS `@timestamp` FROM (VALUES (1)) AS t1 (one) WHERE FALSE;

-- [duckdb, postgres, trino]
SELECT TIMESTAMP '2024-03-13 12:00:00' AS "@timestamp" FROM (VALUES (1)) AS t1 (one) WHERE FALSE;

-- [ansi]
SELECT TIMESTAMP '2024-03-13 12:00:00' AS "@timestamp" FROM (VALUES (1)) AS t1 ("one") WHERE FALSE;

-- ==== too-many-rows '--now=2024-03-13 12:00:00'
-- makeresults count=5001

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:1: error[limit]: makeresults cannot make more than 5000 rows
--   1 | makeresults count=5001
--     | ^^^^^^^^^^^^^^^^^^^^^^

-- ==== in-a-subsearch '--now=2024-03-13 12:00:00'
-- source=t | head 1 | fields id | append [makeresults count=2 | eval id = 9 | fields id]

-- [spark]
WITH t_head AS (
  SELECT id, 1 AS part, CAST(NULL AS BIGINT) AS position FROM t ORDER BY _row LIMIT 1
), t_appended AS (
  SELECT id, part, position FROM t_head
  UNION ALL
  SELECT 9, 2, t_2.n FROM (VALUES (1)) AS t_1 (one) LATERAL VIEW explode(sequence(1, 2)) t_2 AS n
)
SELECT id FROM t_appended ORDER BY part, position;

-- [duckdb]
WITH results AS (
  SELECT unnest(generate_series(1, 2)) AS n FROM (VALUES (1)) AS t_1 (one)
), t_head AS MATERIALIZED (
  SELECT id, 1 AS part, CAST(NULL AS BIGINT) AS position FROM t ORDER BY _row LIMIT 1
), t_appended AS (
  SELECT id, part, position FROM t_head
  UNION ALL
  SELECT 9, 2, n FROM results
)
SELECT id FROM t_appended ORDER BY part, position;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", 1 AS "part", CAST(NULL AS BIGINT) AS "position"
  FROM "t"
  ORDER BY "_row"
  FETCH FIRST 1 ROWS ONLY
), "t_appended" AS (
  SELECT "id", "part", "position" FROM "t_head"
  UNION ALL
  SELECT 9, 2, t_2."n"
  FROM (VALUES (1)) AS t_1 ("one")
  CROSS JOIN UNNEST(ARRAY(WITH RECURSIVE ppl_numbers (x) AS (VALUES (1) UNION ALL SELECT x + 1 FROM ppl_numbers WHERE x < 2) SELECT x FROM ppl_numbers ORDER BY x)) AS t_2 ("n")
)
SELECT "id" FROM "t_appended" ORDER BY "part", "position";

-- [postgres]
WITH t_head AS (
  SELECT id, 1 AS part, CAST(NULL AS BIGINT) AS position FROM t ORDER BY _row LIMIT 1
), t_appended AS (
  SELECT id, part, position FROM t_head
  UNION ALL
  SELECT 9, 2, t_2.n
  FROM (VALUES (1)) AS t_1 (one)
  CROSS JOIN UNNEST(ARRAY(SELECT generate_series(CAST(1 AS BIGINT), 2))) AS t_2 (n)
)
SELECT id FROM t_appended ORDER BY part, position;

-- [trino]
WITH t_head AS (
  SELECT id, 1 AS part, CAST(NULL AS BIGINT) AS position FROM t ORDER BY _row FETCH FIRST 1 ROWS ONLY
), t_appended AS (
  SELECT id, part, position FROM t_head
  UNION ALL
  SELECT 9, 2, t_2.n FROM (VALUES (1)) AS t_1 (one) CROSS JOIN UNNEST(sequence(1, 2)) AS t_2 (n)
)
SELECT id FROM t_appended ORDER BY part, position;

-- ==== only-first '--now=2024-03-13 12:00:00'
-- source=t | makeresults

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:12: error[syntax]: makeresults must be the first command
--   1 | source=t | makeresults
--     |            ^^^^^^^^^^^

-- ==== csv '--now=2024-03-13 12:00:00'
-- makeresults format=csv data='a, a ,n:INT,ok:boolean,x:y,d:double
-- "z, ""q""",,7,TRUE,it''s,1e3

-- b,c'

-- [spark]
SELECT a, a_2 AS a0, n, ok, `x:y`, d
FROM (VALUES ('z, "q"', CAST(NULL AS STRING), 7, TRUE, 'it\'s', 1000D, 1),
  ('b', 'c', CAST(NULL AS INT), CAST(NULL AS BOOLEAN), CAST(NULL AS STRING), CAST(NULL AS DOUBLE), 2)) AS t1 (a,
  a_2, n, ok, `x:y`, d, position)
ORDER BY position;

-- [duckdb]
SELECT a, a_2 AS a0, n, ok, "x:y", d
FROM (VALUES ('z, "q"', CAST(NULL AS VARCHAR), 7, TRUE, 'it''s', 1000e0, 1),
  ('b', 'c', CAST(NULL AS INT), CAST(NULL AS BOOLEAN), CAST(NULL AS VARCHAR), CAST(NULL AS DOUBLE), 2)) AS t1 (a,
  a_2, n, ok, "x:y", d, position)
ORDER BY position;

-- [ansi]
SELECT "a", "a_2" AS "a0", "n", "ok", "x:y", "d"
FROM (VALUES ('z, "q"', CAST(NULL AS VARCHAR(32766)), 7, TRUE, 'it''s', CAST(1000 AS DOUBLE PRECISION), 1),
  ('b', 'c', CAST(NULL AS INTEGER), CAST(NULL AS BOOLEAN), CAST(NULL AS VARCHAR(32766)), CAST(NULL AS DOUBLE PRECISION), 2)) AS t1 ("a",
  "a_2", "n", "ok", "x:y", "d", "position")
ORDER BY "position";

-- [postgres]
SELECT a, a_2 AS a0, n, ok, "x:y", d
FROM (VALUES ('z, "q"', CAST(NULL AS TEXT), 7, TRUE, 'it''s', 1000::float8, 1),
  ('b', 'c', CAST(NULL AS INTEGER), CAST(NULL AS BOOLEAN), CAST(NULL AS TEXT), CAST(NULL AS DOUBLE PRECISION), 2)) AS t1 (a,
  a_2, n, ok, "x:y", d, position)
ORDER BY position;

-- [trino]
SELECT a, a_2 AS a0, n, ok, "x:y", d
FROM (VALUES ('z, "q"', CAST(NULL AS VARCHAR), 7, TRUE, 'it''s', 1000e0, 1),
  ('b', 'c', CAST(NULL AS INTEGER), CAST(NULL AS BOOLEAN), CAST(NULL AS VARCHAR), CAST(NULL AS DOUBLE), 2)) AS t1 (a,
  a_2, n, ok, "x:y", d, position)
ORDER BY position;

-- ==== csv-longs-are-wide '--now=2024-03-13 12:00:00'
-- makeresults format=csv data='n:long
-- 2000000000' | eval m = n * n + n | fields m

-- [spark]
SELECT n * n + n AS m FROM (VALUES (2000000000L)) AS t1 (n);

-- [duckdb, postgres, trino]
SELECT n * n + n AS m FROM (VALUES (CAST(2000000000 AS BIGINT))) AS t1 (n);

-- [ansi]
SELECT "n" * "n" + "n" AS "m" FROM (VALUES (CAST(2000000000 AS BIGINT))) AS t1 ("n");

-- ==== csv-of-only-a-header '--now=2024-03-13 12:00:00'
-- makeresults data='a,b:long' format=csv

-- [spark]
SELECT a, b FROM (VALUES (CAST(NULL AS STRING), CAST(NULL AS BIGINT))) AS t1 (a, b) WHERE FALSE;

-- [duckdb, trino]
SELECT a, b FROM (VALUES (CAST(NULL AS VARCHAR), CAST(NULL AS BIGINT))) AS t1 (a, b) WHERE FALSE;

-- [ansi]
SELECT "a", "b"
FROM (VALUES (CAST(NULL AS VARCHAR(32766)), CAST(NULL AS BIGINT))) AS t1 ("a", "b")
WHERE FALSE;

-- [postgres]
SELECT a, b FROM (VALUES (CAST(NULL AS TEXT), CAST(NULL AS BIGINT))) AS t1 (a, b) WHERE FALSE;

-- ==== csv-cell-of-another-type '--now=2024-03-13 12:00:00'
-- makeresults format=csv data='n:int
-- 1
-- 3000000000'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:29: error[invalid_argument]: line 3 of the data: '3000000000' does not fit the int column 'n'
--   1 | makeresults format=csv data='n:int
--     |                             ^^^^^^

-- ==== csv-row-too-long '--now=2024-03-13 12:00:00'
-- makeresults format=csv data='a
-- 1,2'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:29: error[invalid_argument]: line 2 of the data has 2 cells, but the header has 1
--   1 | makeresults format=csv data='a
--     |                             ^^
--   hint: put a cell that holds a comma in double quotes

-- ==== csv-open-quote '--now=2024-03-13 12:00:00'
-- makeresults format=csv data='a
-- "x
-- y"'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:29: error[invalid_argument]: line 2 of the data: a quote is never closed
--   1 | makeresults format=csv data='a
--     |                             ^^
--   hint: a cell cannot span lines

-- ==== csv-blank-header '--now=2024-03-13 12:00:00'
-- makeresults format=csv data=''

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:29: error[invalid_argument]: the first line of the data must name every column
--   1 | makeresults format=csv data=''
--     |                             ^^

-- ==== csv-date-column '--now=2024-03-13 12:00:00'
-- makeresults format=csv data='d:date'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:29: error[invalid_argument]: the column 'd:date' cannot be declared with that type
--   1 | makeresults format=csv data='d:date'
--     |                             ^^^^^^^^
--   hint: read it as a string, and cast it with eval

-- ==== json '--now=2024-03-13 12:00:00'
-- makeresults format=json data='[{"n": 1, "f": 1, "mix": true, "o": {"a": [1, "x:", {}], "b": null}},
--   {"f": 2.5, "mix": 3, "big": 123456789012345678901234, "n": null, "ok": false}]'

-- [spark]
SELECT TIMESTAMP '2024-03-13 12:00:00' AS `@timestamp`, n, f, mix, o, big, ok
FROM (VALUES (1L, 1F, 'true', '{"a":[1,"x:",{}],"b":null}', CAST(NULL AS STRING), CAST(NULL AS BOOLEAN), 1),
  (CAST(NULL AS BIGINT), 2.5F, '3', CAST(NULL AS STRING), '123456789012345678901234', FALSE, 2)) AS t1 (n,
  f, mix, o, big, ok, position)
ORDER BY position;

-- [duckdb]
SELECT TIMESTAMP '2024-03-13 12:00:00' AS "@timestamp", n, f, mix, o, big, ok
FROM (VALUES (CAST(1 AS BIGINT), CAST(1 AS FLOAT), 'true', '{"a":[1,"x:",{}],"b":null}', CAST(NULL AS VARCHAR), CAST(NULL AS BOOLEAN), 1),
  (CAST(NULL AS BIGINT), CAST(2.5 AS FLOAT), '3', CAST(NULL AS VARCHAR), '123456789012345678901234', FALSE, 2)) AS t1 (n,
  f, mix, o, big, ok, position)
ORDER BY position;

-- [ansi]
SELECT TIMESTAMP '2024-03-13 12:00:00' AS "@timestamp", "n", "f", "mix", "o", "big", "ok"
FROM (VALUES (CAST(1 AS BIGINT), CAST(1 AS REAL), 'true', '{"a":[1,"x:",{}],"b":null}', CAST(NULL AS VARCHAR(32766)), CAST(NULL AS BOOLEAN), 1),
  (CAST(NULL AS BIGINT), CAST(2.5 AS REAL), '3', CAST(NULL AS VARCHAR(32766)), '123456789012345678901234', FALSE, 2)) AS t1 ("n",
  "f", "mix", "o", "big", "ok", "position")
ORDER BY "position";

-- [postgres]
SELECT TIMESTAMP '2024-03-13 12:00:00' AS "@timestamp", n, f, mix, o, big, ok
FROM (VALUES (CAST(1 AS BIGINT), CAST(1 AS REAL), 'true', '{"a":[1,"x:",{}],"b":null}', CAST(NULL AS TEXT), CAST(NULL AS BOOLEAN), 1),
  (CAST(NULL AS BIGINT), CAST(2.5 AS REAL), '3', CAST(NULL AS TEXT), '123456789012345678901234', FALSE, 2)) AS t1 (n,
  f, mix, o, big, ok, position)
ORDER BY position;

-- [trino]
SELECT TIMESTAMP '2024-03-13 12:00:00' AS "@timestamp", n, f, mix, o, big, ok
FROM (VALUES (CAST(1 AS BIGINT), CAST(1 AS REAL), 'true', '{"a":[1,"x:",{}],"b":null}', CAST(NULL AS VARCHAR), CAST(NULL AS BOOLEAN), 1),
  (CAST(NULL AS BIGINT), CAST(2.5 AS REAL), '3', CAST(NULL AS VARCHAR), '123456789012345678901234', FALSE, 2)) AS t1 (n,
  f, mix, o, big, ok, position)
ORDER BY position;

-- ==== json-with-its-own-time '--now=2024-03-13 12:00:00'
-- makeresults format=json data='[{"a": 1, "@timestamp": "then"}]'

-- [spark]
SELECT a, `@timestamp` FROM (VALUES (1L, 'then')) AS t1 (a, `@timestamp`);

-- [duckdb, postgres, trino]
SELECT a, "@timestamp" FROM (VALUES (CAST(1 AS BIGINT), 'then')) AS t1 (a, "@timestamp");

-- [ansi]
SELECT "a", "@timestamp" FROM (VALUES (CAST(1 AS BIGINT), 'then')) AS t1 ("a", "@timestamp");

-- ==== json-of-scalars '--now=2024-03-13 12:00:00'
-- makeresults format=json data='[1]'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:30: error[invalid_argument]: the data must be an array of objects
--   1 | makeresults format=json data='[1]'
--     |                              ^^^^^

-- ==== json-cut-short '--now=2024-03-13 12:00:00'
-- makeresults format=json data='[{"a": 1'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:30: error[invalid_argument]: the data is not JSON: parse error at line 1, column 9: syntax error while parsing object - unexpected end of input; expected '}'
--   1 | makeresults format=json data='[{"a": 1' 
--     |                              ^^^^^^^^^^

-- ==== json-column-of-nulls '--now=2024-03-13 12:00:00'
-- makeresults format=json data='[{"a": null}]'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:30: error[invalid_argument]: 'a' is null in every object, so it has no type
--   1 | makeresults format=json data='[{"a": null}]' 
--     |                              ^^^^^^^^^^^^^^^

-- ==== data-needs-a-format '--now=2024-03-13 12:00:00'
-- makeresults data='a'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:1: error[invalid_argument]: makeresults needs format=
--   1 | makeresults data='a'
--     | ^^^^^^^^^^^

-- ==== describe-has-the-jdbc-columns '--now=2024-03-13 12:00:00'
-- describe t | head 1 from 2

-- [spark]
SELECT CAST(NULL AS STRING) AS `TABLE_CAT`, CAST(NULL AS STRING) AS `TABLE_SCHEM`,
  't' AS `TABLE_NAME`, `COLUMN_NAME`, CAST(NULL AS INT) AS `DATA_TYPE`, `TYPE_NAME`,
  CAST(NULL AS INT) AS `COLUMN_SIZE`, CAST(NULL AS INT) AS `BUFFER_LENGTH`,
  CAST(NULL AS INT) AS `DECIMAL_DIGITS`, 10 AS `NUM_PREC_RADIX`, 2 AS `NULLABLE`,
  CAST(NULL AS STRING) AS `REMARKS`, CAST(NULL AS STRING) AS `COLUMN_DEF`,
  CAST(NULL AS INT) AS `SQL_DATA_TYPE`, CAST(NULL AS INT) AS `SQL_DATETIME_SUB`,
  CAST(NULL AS INT) AS `CHAR_OCTET_LENGTH`, `ORDINAL_POSITION`, '' AS `IS_NULLABLE`,
  CAST(NULL AS STRING) AS `SCOPE_CATALOG`, CAST(NULL AS STRING) AS `SCOPE_SCHEMA`,
  CAST(NULL AS STRING) AS `SCOPE_TABLE`, CAST(NULL AS SMALLINT) AS `SOURCE_DATA_TYPE`,
  'NO' AS `IS_AUTOINCREMENT`, '' AS `IS_GENERATEDCOLUMN`
FROM (VALUES ('id', 'int', 0, 1), ('g', 'string', 1, 2),
  ('v', 'bigint', 2, 3)) AS t1 (`COLUMN_NAME`, `TYPE_NAME`, `ORDINAL_POSITION`, position)
ORDER BY position
LIMIT 1 OFFSET 2;

-- [duckdb]
SELECT CAST(NULL AS VARCHAR) AS "TABLE_CAT", CAST(NULL AS VARCHAR) AS "TABLE_SCHEM",
  't' AS "TABLE_NAME", "COLUMN_NAME", CAST(NULL AS INT) AS "DATA_TYPE", "TYPE_NAME",
  CAST(NULL AS INT) AS "COLUMN_SIZE", CAST(NULL AS INT) AS "BUFFER_LENGTH",
  CAST(NULL AS INT) AS "DECIMAL_DIGITS", 10 AS "NUM_PREC_RADIX", 2 AS "NULLABLE",
  CAST(NULL AS VARCHAR) AS "REMARKS", CAST(NULL AS VARCHAR) AS "COLUMN_DEF",
  CAST(NULL AS INT) AS "SQL_DATA_TYPE", CAST(NULL AS INT) AS "SQL_DATETIME_SUB",
  CAST(NULL AS INT) AS "CHAR_OCTET_LENGTH", "ORDINAL_POSITION", '' AS "IS_NULLABLE",
  CAST(NULL AS VARCHAR) AS "SCOPE_CATALOG", CAST(NULL AS VARCHAR) AS "SCOPE_SCHEMA",
  CAST(NULL AS VARCHAR) AS "SCOPE_TABLE", CAST(NULL AS SMALLINT) AS "SOURCE_DATA_TYPE",
  'NO' AS "IS_AUTOINCREMENT", '' AS "IS_GENERATEDCOLUMN"
FROM (VALUES ('id', 'int', 0, 1), ('g', 'string', 1, 2),
  ('v', 'bigint', 2, 3)) AS t1 ("COLUMN_NAME", "TYPE_NAME", "ORDINAL_POSITION", position)
ORDER BY position
LIMIT 1 OFFSET 2;

-- [ansi]
SELECT CAST(NULL AS VARCHAR(32766)) AS "TABLE_CAT", CAST(NULL AS VARCHAR(32766)) AS "TABLE_SCHEM",
  't' AS "TABLE_NAME", "COLUMN_NAME", CAST(NULL AS INTEGER) AS "DATA_TYPE", "TYPE_NAME",
  CAST(NULL AS INTEGER) AS "COLUMN_SIZE", CAST(NULL AS INTEGER) AS "BUFFER_LENGTH",
  CAST(NULL AS INTEGER) AS "DECIMAL_DIGITS", 10 AS "NUM_PREC_RADIX", 2 AS "NULLABLE",
  CAST(NULL AS VARCHAR(32766)) AS "REMARKS", CAST(NULL AS VARCHAR(32766)) AS "COLUMN_DEF",
  CAST(NULL AS INTEGER) AS "SQL_DATA_TYPE", CAST(NULL AS INTEGER) AS "SQL_DATETIME_SUB",
  CAST(NULL AS INTEGER) AS "CHAR_OCTET_LENGTH", "ORDINAL_POSITION", '' AS "IS_NULLABLE",
  CAST(NULL AS VARCHAR(32766)) AS "SCOPE_CATALOG", CAST(NULL AS VARCHAR(32766)) AS "SCOPE_SCHEMA",
  CAST(NULL AS VARCHAR(32766)) AS "SCOPE_TABLE", CAST(NULL AS SMALLINT) AS "SOURCE_DATA_TYPE",
  'NO' AS "IS_AUTOINCREMENT", '' AS "IS_GENERATEDCOLUMN"
FROM (VALUES ('id', 'int', 0, 1), ('g', 'string', 1, 2),
  ('v', 'bigint', 2, 3)) AS t1 ("COLUMN_NAME", "TYPE_NAME", "ORDINAL_POSITION", "position")
ORDER BY "position"
OFFSET 2 ROWS FETCH FIRST 1 ROWS ONLY;

-- [postgres]
SELECT CAST(NULL AS TEXT) AS "TABLE_CAT", CAST(NULL AS TEXT) AS "TABLE_SCHEM", 't' AS "TABLE_NAME",
  "COLUMN_NAME", CAST(NULL AS INTEGER) AS "DATA_TYPE", "TYPE_NAME",
  CAST(NULL AS INTEGER) AS "COLUMN_SIZE", CAST(NULL AS INTEGER) AS "BUFFER_LENGTH",
  CAST(NULL AS INTEGER) AS "DECIMAL_DIGITS", 10 AS "NUM_PREC_RADIX", 2 AS "NULLABLE",
  CAST(NULL AS TEXT) AS "REMARKS", CAST(NULL AS TEXT) AS "COLUMN_DEF",
  CAST(NULL AS INTEGER) AS "SQL_DATA_TYPE", CAST(NULL AS INTEGER) AS "SQL_DATETIME_SUB",
  CAST(NULL AS INTEGER) AS "CHAR_OCTET_LENGTH", "ORDINAL_POSITION", '' AS "IS_NULLABLE",
  CAST(NULL AS TEXT) AS "SCOPE_CATALOG", CAST(NULL AS TEXT) AS "SCOPE_SCHEMA",
  CAST(NULL AS TEXT) AS "SCOPE_TABLE", CAST(NULL AS SMALLINT) AS "SOURCE_DATA_TYPE",
  'NO' AS "IS_AUTOINCREMENT", '' AS "IS_GENERATEDCOLUMN"
FROM (VALUES ('id', 'int', 0, 1), ('g', 'string', 1, 2),
  ('v', 'bigint', 2, 3)) AS t1 ("COLUMN_NAME", "TYPE_NAME", "ORDINAL_POSITION", position)
ORDER BY position
LIMIT 1 OFFSET 2;

-- [trino]
SELECT CAST(NULL AS VARCHAR) AS "TABLE_CAT", CAST(NULL AS VARCHAR) AS "TABLE_SCHEM",
  't' AS "TABLE_NAME", "COLUMN_NAME", CAST(NULL AS INTEGER) AS "DATA_TYPE", "TYPE_NAME",
  CAST(NULL AS INTEGER) AS "COLUMN_SIZE", CAST(NULL AS INTEGER) AS "BUFFER_LENGTH",
  CAST(NULL AS INTEGER) AS "DECIMAL_DIGITS", 10 AS "NUM_PREC_RADIX", 2 AS "NULLABLE",
  CAST(NULL AS VARCHAR) AS "REMARKS", CAST(NULL AS VARCHAR) AS "COLUMN_DEF",
  CAST(NULL AS INTEGER) AS "SQL_DATA_TYPE", CAST(NULL AS INTEGER) AS "SQL_DATETIME_SUB",
  CAST(NULL AS INTEGER) AS "CHAR_OCTET_LENGTH", "ORDINAL_POSITION", '' AS "IS_NULLABLE",
  CAST(NULL AS VARCHAR) AS "SCOPE_CATALOG", CAST(NULL AS VARCHAR) AS "SCOPE_SCHEMA",
  CAST(NULL AS VARCHAR) AS "SCOPE_TABLE", CAST(NULL AS SMALLINT) AS "SOURCE_DATA_TYPE",
  'NO' AS "IS_AUTOINCREMENT", '' AS "IS_GENERATEDCOLUMN"
FROM (VALUES ('id', 'int', 0, 1), ('g', 'string', 1, 2),
  ('v', 'bigint', 2, 3)) AS t1 ("COLUMN_NAME", "TYPE_NAME", "ORDINAL_POSITION", position)
ORDER BY position
OFFSET 2 ROWS FETCH FIRST 1 ROWS ONLY;

-- ==== describe-merges-tables-and-lists-members '--now=2024-03-13 12:00:00'
-- describe app-1, app-2 | fields TABLE_NAME, COLUMN_NAME, TYPE_NAME

-- [spark]
SELECT 'app-1,app-2' AS `TABLE_NAME`, `COLUMN_NAME`, `TYPE_NAME`
FROM (VALUES ('id', 'double', 1), ('m', 'struct', 2), ('m.p', 'int', 3),
  ('m.q', 'int', 4)) AS t1 (`COLUMN_NAME`, `TYPE_NAME`, position)
ORDER BY position;

-- [duckdb, postgres, trino]
SELECT 'app-1,app-2' AS "TABLE_NAME", "COLUMN_NAME", "TYPE_NAME"
FROM (VALUES ('id', 'double', 1), ('m', 'struct', 2), ('m.p', 'int', 3),
  ('m.q', 'int', 4)) AS t1 ("COLUMN_NAME", "TYPE_NAME", position)
ORDER BY position;

-- [ansi]
SELECT 'app-1,app-2' AS "TABLE_NAME", "COLUMN_NAME", "TYPE_NAME"
FROM (VALUES ('id', 'double', 1), ('m', 'struct', 2), ('m.p', 'int', 3),
  ('m.q', 'int', 4)) AS t1 ("COLUMN_NAME", "TYPE_NAME", "position")
ORDER BY "position";

-- ==== describe-needs-a-schema '--now=2024-03-13 12:00:00' (no schema)
-- describe t

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:1: error[needs_schema]: the columns of an open table are not known
--   1 | describe t
--     | ^^^^^^^^^^
--   hint: give a schema that lists them all

-- ==== explain-keeps-the-answer '--now=2024-03-13 12:00:00'
-- explain cost source=t | stats count()

-- [spark]
-- 0: Scan t []
-- 1: Aggregate [count()#4 = count()] by [] <0>
-- 2: Output [count()#4] by [] <1>
SELECT COUNT(*) AS `count()` FROM t;

-- [duckdb, postgres, trino]
-- 0: Scan t []
-- 1: Aggregate [count()#4 = count()] by [] <0>
-- 2: Output [count()#4] by [] <1>
SELECT COUNT(*) AS "count()" FROM t;

-- [ansi]
-- 0: Scan t []
-- 1: Aggregate [count()#4 = count()] by [] <0>
-- 2: Output [count()#4] by [] <1>
SELECT COUNT(*) AS "count()" FROM "t";
