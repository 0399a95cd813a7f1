-- ==== everything (no schema)
-- source=plain | where id = 1

-- [spark, duckdb, postgres, trino]
SELECT * FROM plain WHERE id = 1;

-- [ansi]
SELECT * FROM "plain" WHERE "id" = 1;

-- ==== stats (no schema)
-- source=t | where v >= 20 | stats count() as n by g

-- [spark, duckdb, trino]
SELECT COUNT(*) AS n, g FROM t WHERE v >= 20 GROUP BY g ORDER BY g NULLS FIRST;

-- [ansi]
-- query:1:28: error[unsupported]: the ansi dialect cannot order by a field of undeclared type
--   1 | source=t | where v >= 20 | stats count() as n by g
--     |                            ^^^^^^^^^^^^^^^^^^^^^^^
--   hint: declare it with --field NAME:TYPE or in a schema

-- [postgres]
SELECT COUNT(*) AS n, g
FROM t
WHERE v >= 20
GROUP BY g
ORDER BY COALESCE(g, NULL COLLATE pg_unicode_fast) NULLS FIRST;

-- ==== stats-with-its-key-declared --field=g:string (no schema)
-- source=t | where v >= 20 | stats count() as n by g

-- [spark, duckdb, trino]
SELECT COUNT(*) AS n, g FROM t WHERE v >= 20 GROUP BY g ORDER BY g NULLS FIRST;

-- [ansi]
SELECT COUNT(*) AS "n", "g"
FROM "t"
WHERE "v" >= 20
GROUP BY "g"
ORDER BY "g" COLLATE UCS_BASIC NULLS FIRST;

-- [postgres]
SELECT COUNT(*) AS n, g
FROM t
WHERE v >= 20
GROUP BY g
ORDER BY g COLLATE pg_unicode_fast NULLS FIRST;

-- ==== a-new-column-follows-the-rest (no schema)
-- source=plain | eval big = id > 1 | sort - id | head 1

-- [spark, duckdb]
SELECT *, id > 1 AS big FROM plain ORDER BY id DESC NULLS LAST LIMIT 1;

-- [ansi]
-- query:1:48: error[unsupported]: the ansi dialect cannot order by a field of undeclared type
--   1 | source=plain | eval big = id > 1 | sort - id | head 1
--     |                                                ^^^^^^
--   hint: declare it with --field NAME:TYPE or in a schema

-- [postgres]
SELECT *, id > 1 AS big
FROM plain
ORDER BY COALESCE(id, NULL COLLATE pg_unicode_fast) DESC NULLS LAST
LIMIT 1;

-- [trino]
SELECT *, id > 1 AS big FROM plain ORDER BY id DESC NULLS LAST FETCH FIRST 1 ROWS ONLY;

-- ==== a-new-column-follows-the-rest-with-its-key-declared --field=id:int (no schema)
-- source=plain | eval big = id > 1 | sort - id | head 1

-- [spark, duckdb, postgres]
SELECT *, id > 1 AS big FROM plain ORDER BY id DESC NULLS LAST LIMIT 1;

-- [ansi]
SELECT t1.*, "id" > 1 AS "big"
FROM "plain" AS t1
ORDER BY "id" DESC NULLS LAST
FETCH FIRST 1 ROWS ONLY;

-- [trino]
SELECT *, id > 1 AS big FROM plain ORDER BY id DESC NULLS LAST FETCH FIRST 1 ROWS ONLY;

-- ==== a-dot-is-a-path-unless-quoted (no schema)
-- source=plain | where id = 2 | fields `a.b`, s.k

-- [spark]
SELECT `a.b`, s.k AS `s.k` FROM plain WHERE id = 2;

-- [duckdb]
SELECT "a.b", s['k'] AS "s.k" FROM plain WHERE id = 2;

-- [ansi]
SELECT "a.b", ("s")."k" AS "s.k" FROM "plain" WHERE "id" = 2;

-- [postgres]
SELECT "a.b", (s).k AS "s.k" FROM plain WHERE id = 2;

-- [trino]
SELECT "a.b", s.k AS "s.k" FROM plain WHERE id = 2;

-- ==== timechart (no schema)
-- source=e | timechart span=1d limit=1 count() by h

-- [spark]
WITH e_chart AS (
  SELECT `@timestamp`, h,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS bucket
  FROM e
  WHERE `@timestamp` IS NOT NULL
), e_cells AS (
  SELECT bucket, COUNT(*) AS cell_count, CAST(h AS STRING) AS series FROM e_chart GROUP BY bucket, h
), e_cells_2 AS (
  SELECT bucket, cell_count, series, SUM(cell_count) OVER (PARTITION BY series) AS score FROM e_cells
), e_ranked AS (
  SELECT bucket, cell_count, series,
    DENSE_RANK() OVER (ORDER BY (series IS NULL), score DESC NULLS LAST, series NULLS FIRST) AS place
  FROM e_cells_2
)
SELECT bucket AS `@timestamp`,
  CASE WHEN series IS NULL THEN 'NULL' WHEN place <= 1 THEN series ELSE 'OTHER' END AS h,
  SUM(cell_count) AS `count()`
FROM e_ranked
GROUP BY bucket, CASE WHEN series IS NULL THEN 'NULL' WHEN place <= 1 THEN series ELSE 'OTHER' END
ORDER BY `@timestamp`, h;

-- [duckdb]
WITH e_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, COUNT(*) AS cell_count,
    CAST(h AS VARCHAR) AS series
  FROM e
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), e_kept AS MATERIALIZED (
  SELECT series
  FROM e_cells
  WHERE series IS NOT NULL
  GROUP BY series
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, series
  LIMIT 1
)
SELECT t1.bucket AS "@timestamp",
  CASE WHEN t1.series IS NULL THEN 'NULL' WHEN t2.series IS NOT NULL THEN t1.series ELSE 'OTHER' END AS h,
  CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
FROM e_cells AS t1
LEFT JOIN e_kept AS t2 ON t1.series = t2.series
GROUP BY t1.bucket,
  CASE WHEN t1.series IS NULL THEN 'NULL' WHEN t2.series IS NOT NULL THEN t1.series ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- [ansi]
WITH "e_chart" AS (
  SELECT "@timestamp", "h", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "bucket"
  FROM "e"
  WHERE "@timestamp" IS NOT NULL
), "e_cells" AS (
  SELECT "bucket", COUNT(*) AS "cell_count", CAST("h" AS VARCHAR(32766)) AS "series"
  FROM "e_chart"
  GROUP BY "bucket", "h"
), "e_cells_2" AS (
  SELECT "bucket", "cell_count", "series",
    CAST(SUM("cell_count") OVER (PARTITION BY "series") AS BIGINT) AS "score"
  FROM "e_cells"
), "e_ranked" AS (
  SELECT "bucket", "cell_count", "series",
    DENSE_RANK() OVER (ORDER BY ("series" IS NULL), "score" DESC NULLS LAST, "series" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "e_cells_2"
), "e_rows" AS (
  SELECT t1.*,
    CASE WHEN "series" IS NULL THEN 'NULL' WHEN "place" <= 1 THEN "series" ELSE 'OTHER' END AS "h"
  FROM "e_ranked" AS t1
)
SELECT "bucket" AS "@timestamp", "h", CAST(SUM("cell_count") AS BIGINT) AS "count()"
FROM "e_rows"
GROUP BY "bucket", "h"
ORDER BY "@timestamp", "h" COLLATE UCS_BASIC;

-- [postgres]
WITH e_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, COUNT(*) AS cell_count, CAST(h AS TEXT) AS series
  FROM e
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), e_kept AS (
  SELECT series
  FROM e_cells
  WHERE series IS NOT NULL
  GROUP BY series
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, series COLLATE pg_unicode_fast
  LIMIT 1
), e_chart AS (
  SELECT t1.bucket,
    CASE WHEN t1.series IS NULL THEN 'NULL' WHEN t2.series IS NOT NULL THEN t1.series ELSE 'OTHER' END AS h,
    CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
  FROM e_cells AS t1
  LEFT JOIN e_kept AS t2 ON t1.series = t2.series
  GROUP BY t1.bucket,
    CASE WHEN t1.series IS NULL THEN 'NULL' WHEN t2.series IS NOT NULL THEN t1.series ELSE 'OTHER' END
)
SELECT bucket AS "@timestamp", h, "count()"
FROM e_chart
ORDER BY "@timestamp", h COLLATE pg_unicode_fast;

-- [trino]
WITH e_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, COUNT(*) AS cell_count,
    CAST(h AS VARCHAR) AS series
  FROM e
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), e_cells_2 AS (
  SELECT bucket, cell_count, series, SUM(cell_count) OVER (PARTITION BY series) AS score FROM e_cells
), e_ranked AS (
  SELECT bucket, cell_count, series,
    DENSE_RANK() OVER (ORDER BY (series IS NULL), score DESC NULLS LAST, series NULLS FIRST) AS place
  FROM e_cells_2
)
SELECT bucket AS "@timestamp",
  CASE WHEN series IS NULL THEN 'NULL' WHEN place <= 1 THEN series ELSE 'OTHER' END AS h,
  SUM(cell_count) AS "count()"
FROM e_ranked
GROUP BY bucket, CASE WHEN series IS NULL THEN 'NULL' WHEN place <= 1 THEN series ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- ==== append-of-named-columns (no schema)
-- source=t | stats count() as n | append [source=u | stats count() as n]

-- [spark, duckdb, postgres, trino]
WITH t_appended AS (
  SELECT COUNT(*) AS n, 1 AS part FROM t
  UNION ALL
  SELECT COUNT(*), 2 FROM u
)
SELECT n FROM t_appended ORDER BY part;

-- [ansi]
WITH "t_appended" AS (
  SELECT COUNT(*) AS "n", 1 AS "part" FROM "t"
  UNION ALL
  SELECT COUNT(*), 2 FROM "u"
)
SELECT "n" FROM "t_appended" ORDER BY "part";

-- ==== division-needs-a-type (no schema)
-- source=t | eval x = v / id

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:21: error[needs_schema]: the type of 'v' is not declared, and whether / truncates depends on it
--   1 | source=t | eval x = v / id
--     |                     ^^^^^^
--   hint: declare it with --field v:TYPE, or give a schema

-- ==== a-declared-field --field=v:bigint (no schema)
-- source=t | where id = 4 | eval x = v / 3 | fields x

-- [spark]
SELECT v div 3 AS x FROM t WHERE id = 4;

-- [duckdb]
SELECT v // 3 AS x FROM t WHERE id = 4;

-- [ansi]
SELECT CAST(("v" - MOD("v", 3)) / 3 AS BIGINT) AS "x" FROM "t" WHERE "id" = 4;

-- [postgres, trino]
SELECT v / 3 AS x FROM t WHERE id = 4;

-- ==== a-pattern-needs-the-columns (no schema)
-- source=t | fields i*

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:19: error[needs_schema]: the pattern 'i*' needs to know every column, but the table is open
--   1 | source=t | fields i*
--     |                   ^^
--   hint: first keep the columns that you need with fields, or give a schema

-- ==== append-of-two-rests (no schema)
-- source=t | append [source=u]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:12: error[needs_schema]: the undeclared columns of an open table cannot pass through this query
--   1 | source=t | append [source=u]
--     |            ^^^^^^^^^^^^^^^^^
--   hint: keep the columns that you need with fields, or give a schema

-- ==== some-columns-declared
-- source=partly | where note = 'x' | eval half = v / 2 | fields note, half

-- [spark]
SELECT note, v div 2 AS half FROM partly WHERE note = 'x';

-- [duckdb]
SELECT note, v // 2 AS half FROM partly WHERE note = 'x';

-- [ansi]
SELECT "note", CAST(("v" - MOD("v", 2)) / 2 AS BIGINT) AS "half" FROM "partly" WHERE "note" = 'x';

-- [postgres, trino]
SELECT note, v / 2 AS half FROM partly WHERE note = 'x';

-- ==== undeclared-text-sorts-by-code-point (no schema)
-- source=mixed | sort a | fields a

-- [spark, duckdb, trino]
SELECT a FROM mixed ORDER BY a NULLS FIRST;

-- [ansi]
-- query:1:25: error[unsupported]: the ansi dialect cannot order by a field of undeclared type
--   1 | source=mixed | sort a | fields a
--     |                         ^^^^^^^^
--   hint: declare it with --field NAME:TYPE or in a schema

-- [postgres]
SELECT a FROM mixed ORDER BY COALESCE(a, NULL COLLATE pg_unicode_fast) NULLS FIRST;

-- ==== undeclared-numbers-sort-as-numbers (no schema)
-- source=mixed | sort - n | eval less = n < m | fields n, less

-- [spark, duckdb, trino]
SELECT n, n < m AS less FROM mixed ORDER BY n DESC NULLS LAST;

-- [ansi]
-- query:1:27: error[unsupported]: the ansi dialect cannot order by a field of undeclared type
--   1 | source=mixed | sort - n | eval less = n < m | fields n, less
--     |                           ^^^^^^^^^^^^^^^^^
--   hint: declare it with --field NAME:TYPE or in a schema

-- [postgres]
SELECT n, COALESCE(n, NULL COLLATE pg_unicode_fast) < m AS less
FROM mixed
ORDER BY COALESCE(n, NULL COLLATE pg_unicode_fast) DESC NULLS LAST;

-- ==== undeclared-text-compares-by-code-point (no schema)
-- source=mixed | where a < b | fields a

-- [spark, duckdb, trino]
SELECT a FROM mixed WHERE a < b;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot order by a field of undeclared type
--   1 | source=mixed | where a < b | fields a
--     |                ^^^^^^^^^^^
--   hint: declare it with --field NAME:TYPE or in a schema

-- [postgres]
SELECT a FROM mixed WHERE COALESCE(a, NULL COLLATE pg_unicode_fast) < b;

-- ==== undeclared-extremes (no schema)
-- source=mixed | stats min(a), max(a), min(n), max(n)

-- [spark]
SELECT MIN(a) AS `min(a)`, MAX(a) AS `max(a)`, MIN(n) AS `min(n)`, MAX(n) AS `max(n)` FROM mixed;

-- [duckdb, trino]
SELECT MIN(a) AS "min(a)", MAX(a) AS "max(a)", MIN(n) AS "min(n)", MAX(n) AS "max(n)" FROM mixed;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot order by a field of undeclared type
--   1 | source=mixed | stats min(a), max(a), min(n), max(n)
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: declare it with --field NAME:TYPE or in a schema

-- [postgres]
SELECT MIN(COALESCE(a, NULL COLLATE pg_unicode_fast)) AS "min(a)",
  MAX(COALESCE(a, NULL COLLATE pg_unicode_fast)) AS "max(a)",
  MIN(COALESCE(n, NULL COLLATE pg_unicode_fast)) AS "min(n)",
  MAX(COALESCE(n, NULL COLLATE pg_unicode_fast)) AS "max(n)"
FROM mixed;
