-- ==== fieldsummary
-- source=t | where id < 4 | fieldsummary includefields=id, v

-- [spark]
WITH t_summary AS (
  SELECT COUNT(*) AS row_count, COUNT(id) AS id_count, COUNT(DISTINCT id) AS id_distinct,
    MIN(id) AS id_min, MAX(id) AS id_max, AVG(CAST(id AS DOUBLE)) AS id_avg,
    STDDEV_SAMP(CAST(id AS DOUBLE)) AS id_stddev, COUNT(v) AS v_count,
    COUNT(DISTINCT v) AS v_distinct, MIN(v) AS v_min, MAX(v) AS v_max,
    AVG(CAST(v AS DOUBLE)) AS v_avg, STDDEV_SAMP(CAST(v AS DOUBLE)) AS v_stddev
  FROM t
  WHERE id < 4
  HAVING COUNT(*) > 0
), t_summary_2 AS (
  SELECT t_1.row_count, t_2.`Field`, t_2.position,
    CASE WHEN t_2.position = 1 THEN t_1.id_count WHEN t_2.position = 2 THEN t_1.v_count END AS `COUNT`,
    CASE WHEN t_2.position = 1 THEN t_1.id_distinct WHEN t_2.position = 2 THEN t_1.v_distinct END AS `DISTINCT`,
    CASE WHEN t_2.position = 1 THEN CAST(t_1.id_min AS BIGINT) WHEN t_2.position = 2 THEN t_1.v_min END AS `MIN`,
    CASE WHEN t_2.position = 1 THEN CAST(t_1.id_max AS BIGINT) WHEN t_2.position = 2 THEN t_1.v_max END AS `MAX`,
    CASE WHEN t_2.position = 1 THEN t_1.id_avg WHEN t_2.position = 2 THEN t_1.v_avg END AS `AVG`,
    CASE WHEN t_2.position = 1 THEN t_1.id_stddev WHEN t_2.position = 2 THEN t_1.v_stddev END AS `STDDEV`
  FROM t_summary AS t_1
  CROSS JOIN (VALUES ('id', 1), ('v', 2)) AS t_2 (`Field`, position)
)
SELECT `Field`, `COUNT`, `DISTINCT`, `MIN`, `MAX`, `AVG`, `AVG` AS `MEAN`, `STDDEV`,
  row_count - `COUNT` AS `Nulls`,
  CASE WHEN position = 1 THEN 'int' WHEN position = 2 THEN 'bigint' END AS `TYPEOF`
FROM t_summary_2
ORDER BY position;

-- [duckdb, trino]
WITH t_summary AS (
  SELECT COUNT(*) AS row_count, COUNT(id) AS id_count, COUNT(DISTINCT id) AS id_distinct,
    MIN(id) AS id_min, MAX(id) AS id_max, AVG(CAST(id AS DOUBLE)) AS id_avg,
    STDDEV_SAMP(CAST(id AS DOUBLE)) AS id_stddev, COUNT(v) AS v_count,
    COUNT(DISTINCT v) AS v_distinct, MIN(v) AS v_min, MAX(v) AS v_max,
    AVG(CAST(v AS DOUBLE)) AS v_avg, STDDEV_SAMP(CAST(v AS DOUBLE)) AS v_stddev
  FROM t
  WHERE id < 4
  HAVING COUNT(*) > 0
), t_summary_2 AS (
  SELECT t_1.row_count, t_2."Field", t_2.position,
    CASE WHEN t_2.position = 1 THEN t_1.id_count WHEN t_2.position = 2 THEN t_1.v_count END AS "COUNT",
    CASE WHEN t_2.position = 1 THEN t_1.id_distinct WHEN t_2.position = 2 THEN t_1.v_distinct END AS "DISTINCT",
    CASE WHEN t_2.position = 1 THEN CAST(t_1.id_min AS BIGINT) WHEN t_2.position = 2 THEN t_1.v_min END AS "MIN",
    CASE WHEN t_2.position = 1 THEN CAST(t_1.id_max AS BIGINT) WHEN t_2.position = 2 THEN t_1.v_max END AS "MAX",
    CASE WHEN t_2.position = 1 THEN t_1.id_avg WHEN t_2.position = 2 THEN t_1.v_avg END AS "AVG",
    CASE WHEN t_2.position = 1 THEN t_1.id_stddev WHEN t_2.position = 2 THEN t_1.v_stddev END AS "STDDEV"
  FROM t_summary AS t_1
  CROSS JOIN (VALUES ('id', 1), ('v', 2)) AS t_2 ("Field", position)
)
SELECT "Field", "COUNT", "DISTINCT", "MIN", "MAX", "AVG", "AVG" AS "MEAN", "STDDEV",
  row_count - "COUNT" AS "Nulls",
  CASE WHEN position = 1 THEN 'int' WHEN position = 2 THEN 'bigint' END AS "TYPEOF"
FROM t_summary_2
ORDER BY position;

-- [ansi]
WITH "t_summary" AS (
  SELECT COUNT(*) AS "row_count", COUNT("id") AS "id_count", COUNT(DISTINCT "id") AS "id_distinct",
    MIN("id") AS "id_min", MAX("id") AS "id_max", AVG(CAST("id" AS DOUBLE PRECISION)) AS "id_avg",
    STDDEV_SAMP(CAST("id" AS DOUBLE PRECISION)) AS "id_stddev", COUNT("v") AS "v_count",
    COUNT(DISTINCT "v") AS "v_distinct", MIN("v") AS "v_min", MAX("v") AS "v_max",
    AVG(CAST("v" AS DOUBLE PRECISION)) AS "v_avg",
    STDDEV_SAMP(CAST("v" AS DOUBLE PRECISION)) AS "v_stddev"
  FROM "t"
  WHERE "id" < 4
  HAVING COUNT(*) > 0
), "t_summary_2" AS (
  SELECT t_1."row_count", t_2."Field", t_2."position",
    CASE WHEN t_2."position" = 1 THEN t_1."id_count" WHEN t_2."position" = 2 THEN t_1."v_count" END AS "COUNT",
    CASE WHEN t_2."position" = 1 THEN t_1."id_distinct" WHEN t_2."position" = 2 THEN t_1."v_distinct" END AS "DISTINCT",
    CASE WHEN t_2."position" = 1 THEN CAST(t_1."id_min" AS BIGINT) WHEN t_2."position" = 2 THEN t_1."v_min" END AS "MIN",
    CASE WHEN t_2."position" = 1 THEN CAST(t_1."id_max" AS BIGINT) WHEN t_2."position" = 2 THEN t_1."v_max" END AS "MAX",
    CASE WHEN t_2."position" = 1 THEN t_1."id_avg" WHEN t_2."position" = 2 THEN t_1."v_avg" END AS "AVG",
    CASE WHEN t_2."position" = 1 THEN t_1."id_stddev" WHEN t_2."position" = 2 THEN t_1."v_stddev" END AS "STDDEV"
  FROM "t_summary" AS t_1
  CROSS JOIN (VALUES ('id', 1), ('v', 2)) AS t_2 ("Field", "position")
)
SELECT "Field", "COUNT", "DISTINCT", "MIN", "MAX", "AVG", "AVG" AS "MEAN", "STDDEV",
  "row_count" - "COUNT" AS "Nulls",
  CASE WHEN "position" = 1 THEN 'int' WHEN "position" = 2 THEN 'bigint' END AS "TYPEOF"
FROM "t_summary_2"
ORDER BY "position";

-- [postgres]
WITH t_summary AS (
  SELECT COUNT(*) AS row_count, COUNT(id) AS id_count, COUNT(DISTINCT id) AS id_distinct,
    MIN(id) AS id_min, MAX(id) AS id_max, AVG(CAST(id AS DOUBLE PRECISION)) AS id_avg,
    STDDEV_SAMP(CAST(id AS DOUBLE PRECISION)) AS id_stddev, COUNT(v) AS v_count,
    COUNT(DISTINCT v) AS v_distinct, MIN(v) AS v_min, MAX(v) AS v_max,
    AVG(CAST(v AS DOUBLE PRECISION)) AS v_avg, STDDEV_SAMP(CAST(v AS DOUBLE PRECISION)) AS v_stddev
  FROM t
  WHERE id < 4
  HAVING COUNT(*) > 0
), t_summary_2 AS (
  SELECT t_1.row_count, t_2."Field", t_2.position,
    CASE WHEN t_2.position = 1 THEN t_1.id_count WHEN t_2.position = 2 THEN t_1.v_count END AS "COUNT",
    CASE WHEN t_2.position = 1 THEN t_1.id_distinct WHEN t_2.position = 2 THEN t_1.v_distinct END AS "DISTINCT",
    CASE WHEN t_2.position = 1 THEN CAST(t_1.id_min AS BIGINT) WHEN t_2.position = 2 THEN t_1.v_min END AS "MIN",
    CASE WHEN t_2.position = 1 THEN CAST(t_1.id_max AS BIGINT) WHEN t_2.position = 2 THEN t_1.v_max END AS "MAX",
    CASE WHEN t_2.position = 1 THEN t_1.id_avg WHEN t_2.position = 2 THEN t_1.v_avg END AS "AVG",
    CASE WHEN t_2.position = 1 THEN t_1.id_stddev WHEN t_2.position = 2 THEN t_1.v_stddev END AS "STDDEV"
  FROM t_summary AS t_1
  CROSS JOIN (VALUES ('id', 1), ('v', 2)) AS t_2 ("Field", position)
)
SELECT "Field", "COUNT", "DISTINCT", "MIN", "MAX", "AVG", "AVG" AS "MEAN", "STDDEV",
  row_count - "COUNT" AS "Nulls",
  CASE WHEN position = 1 THEN 'int' WHEN position = 2 THEN 'bigint' END AS "TYPEOF"
FROM t_summary_2
ORDER BY position;

-- ==== fieldsummary-of-nothing
-- source=nothing | fieldsummary includefields=@timestamp

-- [spark]
WITH nothing_summary AS (
  SELECT COUNT(*) AS row_count, COUNT(`@timestamp`) AS `@timestamp_count`,
    COUNT(DISTINCT `@timestamp`) AS `@timestamp_distinct`, MIN(`@timestamp`) AS `@timestamp_min`,
    MAX(`@timestamp`) AS `@timestamp_max`
  FROM nothing
  HAVING COUNT(*) > 0
)
SELECT t2.`Field`, t1.`@timestamp_count` AS `COUNT`, t1.`@timestamp_distinct` AS `DISTINCT`,
  t1.`@timestamp_min` AS `MIN`, t1.`@timestamp_max` AS `MAX`, CAST(NULL AS DOUBLE) AS `AVG`,
  CAST(NULL AS DOUBLE) AS `MEAN`, CAST(NULL AS DOUBLE) AS `STDDEV`,
  t1.row_count - t1.`@timestamp_count` AS `Nulls`, 'timestamp' AS `TYPEOF`
FROM nothing_summary AS t1
CROSS JOIN (VALUES ('@timestamp')) AS t2 (`Field`);

-- [duckdb, trino]
WITH nothing_summary AS (
  SELECT COUNT(*) AS row_count, COUNT("@timestamp") AS "@timestamp_count",
    COUNT(DISTINCT "@timestamp") AS "@timestamp_distinct", MIN("@timestamp") AS "@timestamp_min",
    MAX("@timestamp") AS "@timestamp_max"
  FROM nothing
  HAVING COUNT(*) > 0
)
SELECT t2."Field", t1."@timestamp_count" AS "COUNT", t1."@timestamp_distinct" AS "DISTINCT",
  t1."@timestamp_min" AS "MIN", t1."@timestamp_max" AS "MAX", CAST(NULL AS DOUBLE) AS "AVG",
  CAST(NULL AS DOUBLE) AS "MEAN", CAST(NULL AS DOUBLE) AS "STDDEV",
  t1.row_count - t1."@timestamp_count" AS "Nulls", 'timestamp' AS "TYPEOF"
FROM nothing_summary AS t1
CROSS JOIN (VALUES ('@timestamp')) AS t2 ("Field");

-- [ansi]
WITH "nothing_summary" AS (
  SELECT COUNT(*) AS "row_count", COUNT("@timestamp") AS "@timestamp_count",
    COUNT(DISTINCT "@timestamp") AS "@timestamp_distinct", MIN("@timestamp") AS "@timestamp_min",
    MAX("@timestamp") AS "@timestamp_max"
  FROM "nothing"
  HAVING COUNT(*) > 0
)
SELECT t2."Field", t1."@timestamp_count" AS "COUNT", t1."@timestamp_distinct" AS "DISTINCT",
  t1."@timestamp_min" AS "MIN", t1."@timestamp_max" AS "MAX",
  CAST(NULL AS DOUBLE PRECISION) AS "AVG", CAST(NULL AS DOUBLE PRECISION) AS "MEAN",
  CAST(NULL AS DOUBLE PRECISION) AS "STDDEV", t1."row_count" - t1."@timestamp_count" AS "Nulls",
  'timestamp' AS "TYPEOF"
FROM "nothing_summary" AS t1
CROSS JOIN (VALUES ('@timestamp')) AS t2 ("Field");

-- [postgres]
WITH nothing_summary AS (
  SELECT COUNT(*) AS row_count, COUNT("@timestamp") AS "@timestamp_count",
    COUNT(DISTINCT "@timestamp") AS "@timestamp_distinct", MIN("@timestamp") AS "@timestamp_min",
    MAX("@timestamp") AS "@timestamp_max"
  FROM nothing
  HAVING COUNT(*) > 0
)
SELECT t2."Field", t1."@timestamp_count" AS "COUNT", t1."@timestamp_distinct" AS "DISTINCT",
  t1."@timestamp_min" AS "MIN", t1."@timestamp_max" AS "MAX",
  CAST(NULL AS DOUBLE PRECISION) AS "AVG", CAST(NULL AS DOUBLE PRECISION) AS "MEAN",
  CAST(NULL AS DOUBLE PRECISION) AS "STDDEV", t1.row_count - t1."@timestamp_count" AS "Nulls",
  'timestamp' AS "TYPEOF"
FROM nothing_summary AS t1
CROSS JOIN (VALUES ('@timestamp')) AS t2 ("Field");

-- ==== fieldsummary-needs-fields
-- source=t | fieldsummary nulls=true

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:12: error[invalid_argument]: fieldsummary needs includefields=
--   1 | source=t | fieldsummary nulls=true
--     |            ^^^^^^^^^^^^

-- ==== approximate-top-is-exact
-- source=u | top_approx 1 k by g | rare_approx 1 countfield='n' count

-- [spark]
WITH u_counts AS (
  SELECT COUNT(*) AS count,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY COUNT(*) DESC, k NULLS LAST) AS position
  FROM u
  GROUP BY g, k
)
SELECT count, COUNT(*) AS n
FROM u_counts
WHERE position <= 1
GROUP BY count
ORDER BY n, count
LIMIT 1;

-- [duckdb]
WITH u_counts AS (
  SELECT COUNT(*) AS count,
    CAST(ROW_NUMBER() OVER (PARTITION BY g ORDER BY COUNT(*) DESC, k NULLS LAST) AS INTEGER) AS position
  FROM u
  GROUP BY g, k
)
SELECT count, COUNT(*) AS n
FROM u_counts
WHERE position <= 1
GROUP BY count
ORDER BY n, count
LIMIT 1;

-- [ansi]
WITH "u_counts" AS (
  SELECT COUNT(*) AS "count",
    ROW_NUMBER() OVER (PARTITION BY "g" ORDER BY COUNT(*) DESC, "k" COLLATE UCS_BASIC NULLS LAST) AS "position"
  FROM "u"
  GROUP BY "g", "k"
)
SELECT "count", COUNT(*) AS "n"
FROM "u_counts"
WHERE "position" <= 1
GROUP BY "count"
ORDER BY "n", "count"
FETCH FIRST 1 ROWS ONLY;

-- [postgres]
WITH u_counts AS (
  SELECT COUNT(*) AS count,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY COUNT(*) DESC, k COLLATE pg_unicode_fast NULLS LAST) AS position
  FROM u
  GROUP BY g, k
)
SELECT count, COUNT(*) AS n
FROM u_counts
WHERE position <= 1
GROUP BY count
ORDER BY n, count
LIMIT 1;

-- [trino]
WITH u_counts AS (
  SELECT COUNT(*) AS count,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY COUNT(*) DESC, k NULLS LAST) AS position
  FROM u
  GROUP BY g, k
)
SELECT count, COUNT(*) AS n
FROM u_counts
WHERE position <= 1
GROUP BY count
ORDER BY n, count
FETCH FIRST 1 ROWS ONLY;

-- ==== correlate-is-refused
-- source=t, u | correlate exact fields(g) scope(v, 1d) mapping(t.g = u.g)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:15: error[unsupported]: the command 'correlate' is not supported
--   1 | source=t, u | correlate exact fields(g) scope(v, 1d) mapping(t.g = u.g)
--     |               ^^^^^^^^^
--   hint: write it as a join

-- ==== explain-with-a-mode-and-a-pipe
-- explain formatted | source=t | stats count()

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

-- ==== adjacent-conditions
-- source=t | where id > 1 g = 'b' not v > 20 | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM t WHERE id > 1 AND g = 'b' AND v <= 20 ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "id" > 1 AND "g" = 'b' AND "v" <= 20 ORDER BY "_row";

-- ==== adjacent-conditions-before-a-bracket
-- source=t | where id > 1 (g = 'a' or v = 40) | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM t WHERE id > 1 AND (g = 'a' OR v = 40) ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "id" > 1 AND ("g" = 'a' OR "v" = 40) ORDER BY "_row";

-- ==== an-adjacent-like-is-a-call
-- source=t | where g like ('%') not like(g, 'b') | fields id

-- [spark, duckdb]
SELECT id FROM t WHERE g ILIKE '%' AND NOT (g ILIKE 'b') ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t"
WHERE LOWER("g") LIKE LOWER('%') ESCAPE '\' AND NOT (LOWER("g") LIKE LOWER('b') ESCAPE '\')
ORDER BY "_row";

-- [postgres]
SELECT id
FROM t
WHERE g COLLATE pg_unicode_fast ILIKE '%' AND NOT (g COLLATE pg_unicode_fast ILIKE 'b')
ORDER BY _row;

-- [trino]
SELECT id
FROM t
WHERE LOWER(g) LIKE LOWER('%') ESCAPE '\' AND NOT (LOWER(g) LIKE LOWER('b') ESCAPE '\')
ORDER BY _row;

-- ==== a-call-beside-the-source
-- source=t ifnull(v, 99) > 30 | fields id

-- [spark]
SELECT id FROM t WHERE COALESCE(v, 99L) > 30 ORDER BY _row;

-- [duckdb, postgres, trino]
SELECT id FROM t WHERE COALESCE(v, CAST(99 AS BIGINT)) > 30 ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE COALESCE("v", CAST(99 AS BIGINT)) > 30 ORDER BY "_row";

-- ==== arithmetic-beside-the-source
-- search source=t id+1>4 like(g, 'b%') | fields id

-- [spark, duckdb]
SELECT id FROM t WHERE CAST(id AS BIGINT) + 1 > 4 AND g ILIKE 'b%' ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t"
WHERE CAST("id" AS BIGINT) + 1 > 4 AND LOWER("g") LIKE LOWER('b%') ESCAPE '\'
ORDER BY "_row";

-- [postgres]
SELECT id
FROM t
WHERE CAST(id AS BIGINT) + 1 > 4 AND g COLLATE pg_unicode_fast ILIKE 'b%'
ORDER BY _row;

-- [trino]
SELECT id
FROM t
WHERE CAST(id AS BIGINT) + 1 > 4 AND LOWER(g) LIKE LOWER('b%') ESCAPE '\'
ORDER BY _row;

-- ==== not-in-beside-the-source
-- source=t as x id not in (1, 2, 3) | fields x.id

-- [spark, duckdb, postgres, trino]
SELECT id FROM t WHERE id NOT IN (1, 2, 3) ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "id" NOT IN (1, 2, 3) ORDER BY "_row";

-- ==== a-span-with-a-blank
-- source=e | stats count() by span(@timestamp, 1 h) as hour

-- [spark]
WITH e_stats AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 3600000000L)) ELSE CAST(CAST(date_trunc('hour', `@timestamp`) AS TIMESTAMP_NTZ) AS TIMESTAMP) END AS hour
  FROM e
  WHERE `@timestamp` IS NOT NULL
)
SELECT COUNT(*) AS `count()`, hour FROM e_stats GROUP BY hour ORDER BY hour;

-- [duckdb, postgres, trino]
SELECT COUNT(*) AS "count()", date_trunc('hour', "@timestamp") AS hour
FROM e
WHERE "@timestamp" IS NOT NULL
GROUP BY date_trunc('hour', "@timestamp")
ORDER BY hour;

-- [ansi]
WITH "e_stats" AS (
  SELECT "@timestamp",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * INTERVAL '1' HOUR AS "hour"
  FROM "e"
  WHERE "@timestamp" IS NOT NULL
)
SELECT COUNT(*) AS "count()", "hour" FROM "e_stats" GROUP BY "hour" ORDER BY "hour";

-- ==== keywords-as-fields
-- source=flows start=1 | where end > start | eval series = bins + chart | stats sum(over) by @h, series

-- [spark]
SELECT SUM(`over`) AS `sum(over)`, `@h`, CAST(bins AS BIGINT) + chart AS series
FROM flows
WHERE start = 1 AND `end` > start
GROUP BY `@h`, CAST(bins AS BIGINT) + chart
ORDER BY `@h` NULLS FIRST, series NULLS FIRST;

-- [duckdb, postgres]
SELECT CAST(SUM("over") AS BIGINT) AS "sum(over)", "@h", CAST(bins AS BIGINT) + chart AS series
FROM flows
WHERE start = 1 AND "end" > start
GROUP BY "@h", CAST(bins AS BIGINT) + chart
ORDER BY "@h" NULLS FIRST, series NULLS FIRST;

-- [ansi]
WITH "flows_filtered" AS (
  SELECT "over", "@h", CAST("bins" AS BIGINT) + "chart" AS "series",
    CAST("bins" AS BIGINT) + "chart" AS "series_2"
  FROM "flows"
  WHERE "start" = 1 AND "end" > "start"
)
SELECT CAST(SUM("over") AS BIGINT) AS "sum(over)", "@h", "series_2" AS "series"
FROM "flows_filtered"
GROUP BY "@h", "series_2"
ORDER BY "@h" NULLS FIRST, "series" NULLS FIRST;

-- [trino]
SELECT SUM("over") AS "sum(over)", "@h", CAST(bins AS BIGINT) + chart AS series
FROM flows
WHERE start = 1 AND "end" > start
GROUP BY "@h", CAST(bins AS BIGINT) + chart
ORDER BY "@h" NULLS FIRST, series NULLS FIRST;
