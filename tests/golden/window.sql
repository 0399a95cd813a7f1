-- ==== eventstats-joins-the-totals-back
-- source=t | eventstats avg(v) as mean | where v > mean | fields id, mean

-- [spark, duckdb, trino]
WITH t_totals AS (
  SELECT AVG(v) AS mean FROM t
)
SELECT t_1.id, t_2.mean
FROM t AS t_1
CROSS JOIN t_totals AS t_2
WHERE t_1.v > t_2.mean
ORDER BY t_1._row;

-- [ansi]
WITH "t_totals" AS (
  SELECT AVG(CAST("v" AS DOUBLE PRECISION)) AS "mean" FROM "t"
)
SELECT t_1."id", t_2."mean"
FROM "t" AS t_1
CROSS JOIN "t_totals" AS t_2
WHERE t_1."v" > t_2."mean"
ORDER BY t_1."_row";

-- [postgres]
WITH t_totals AS (
  SELECT AVG(CAST(v AS DOUBLE PRECISION)) AS mean FROM t
)
SELECT t_1.id, t_2.mean
FROM t AS t_1
CROSS JOIN t_totals AS t_2
WHERE t_1.v > t_2.mean
ORDER BY t_1._row;

-- ==== eventstats-null-keys-are-a-group
-- source=t | eventstats count(), sum(v) as v by g

-- [spark]
WITH t_totals AS (
  SELECT g, COUNT(*) AS `count()`, SUM(v) AS v_2 FROM t GROUP BY g
)
SELECT t_1.id, t_1.g, t_1.v, t_2.`count()`, t_2.v_2 AS v0
FROM t AS t_1
JOIN t_totals AS t_2 ON t_1.g IS NOT DISTINCT FROM t_2.g
ORDER BY t_1._row;

-- [duckdb]
WITH t_totals AS (
  SELECT g, COUNT(*) AS "count()", CAST(SUM(v) AS BIGINT) AS v_2 FROM t GROUP BY g
)
SELECT t_1.id, t_1.g, t_1.v, t_2."count()", t_2.v_2 AS v0
FROM t AS t_1
JOIN t_totals AS t_2 ON t_1.g IS NOT DISTINCT FROM t_2.g
ORDER BY t_1._row;

-- [ansi]
WITH "t_totals" AS (
  SELECT "g", COUNT(*) AS "count()", CAST(SUM("v") AS BIGINT) AS "v_2" FROM "t" GROUP BY "g"
)
SELECT t_1."id", t_1."g", t_1."v", t_2."count()", t_2."v_2" AS "v0"
FROM "t" AS t_1
JOIN "t_totals" AS t_2 ON t_1."g" IS NOT DISTINCT FROM t_2."g"
ORDER BY t_1."_row";

-- [postgres]
WITH t_totals AS (
  SELECT g, COUNT(*) AS "count()", CAST(SUM(v) AS BIGINT) AS v_2 FROM t GROUP BY g
)
SELECT t_1.id, t_1.g, t_1.v, t_2."count()", t_2.v_2 AS v0
FROM t AS t_1
JOIN t_totals AS t_2 ON ARRAY[t_1.g] = ARRAY[t_2.g]
ORDER BY t_1._row;

-- [trino]
WITH t_totals AS (
  SELECT g, COUNT(*) AS "count()", SUM(v) AS v_2 FROM t GROUP BY g
)
SELECT t_1.id, t_1.g, t_1.v, t_2."count()", t_2.v_2 AS v0
FROM t AS t_1
JOIN t_totals AS t_2 ON IF(t_1.g IS NULL, ARRAY[], ARRAY[t_1.g]) = IF(t_2.g IS NULL, ARRAY[], ARRAY[t_2.g])
ORDER BY t_1._row;

-- ==== eventstats-null-keys-get-nulls
-- source=t | eventstats bucket_nullable=false count() as n, row_number() as place by g | fields n, place

-- [spark]
WITH t_totals AS (
  SELECT g, COUNT(*) AS n FROM t GROUP BY g
)
SELECT CASE WHEN t_1.g IS NOT NULL THEN t_2.n END AS n,
  CASE WHEN t_1.g IS NOT NULL THEN CAST(ROW_NUMBER() OVER (PARTITION BY t_1.g ORDER BY t_1._row) AS BIGINT) END AS place
FROM t AS t_1
JOIN t_totals AS t_2 ON t_1.g IS NOT DISTINCT FROM t_2.g
ORDER BY t_1._row;

-- [duckdb]
WITH t_totals AS (
  SELECT g, COUNT(*) AS n FROM t GROUP BY g
)
SELECT CASE WHEN t_1.g IS NOT NULL THEN t_2.n END AS n,
  CASE WHEN t_1.g IS NOT NULL THEN CAST(CAST(ROW_NUMBER() OVER (PARTITION BY t_1.g ORDER BY t_1._row) AS INTEGER) AS BIGINT) END AS place
FROM t AS t_1
JOIN t_totals AS t_2 ON t_1.g IS NOT DISTINCT FROM t_2.g
ORDER BY t_1._row;

-- [ansi]
WITH "t_totals" AS (
  SELECT "g", COUNT(*) AS "n" FROM "t" GROUP BY "g"
)
SELECT CASE WHEN t_1."g" IS NOT NULL THEN t_2."n" END AS "n",
  CASE WHEN t_1."g" IS NOT NULL THEN CAST(ROW_NUMBER() OVER (PARTITION BY t_1."g" ORDER BY t_1."_row") AS BIGINT) END AS "place"
FROM "t" AS t_1
JOIN "t_totals" AS t_2 ON t_1."g" IS NOT DISTINCT FROM t_2."g"
ORDER BY t_1."_row";

-- [postgres]
WITH t_totals AS (
  SELECT g, COUNT(*) AS n FROM t GROUP BY g
)
SELECT CASE WHEN t_1.g IS NOT NULL THEN t_2.n END AS n,
  CASE WHEN t_1.g IS NOT NULL THEN CAST(ROW_NUMBER() OVER (PARTITION BY t_1.g ORDER BY t_1._row) AS BIGINT) END AS place
FROM t AS t_1
JOIN t_totals AS t_2 ON ARRAY[t_1.g] = ARRAY[t_2.g]
ORDER BY t_1._row;

-- [trino]
WITH t_totals AS (
  SELECT g, COUNT(*) AS n FROM t GROUP BY g
)
SELECT CASE WHEN t_1.g IS NOT NULL THEN t_2.n END AS n,
  CASE WHEN t_1.g IS NOT NULL THEN CAST(ROW_NUMBER() OVER (PARTITION BY t_1.g ORDER BY t_1._row) AS BIGINT) END AS place
FROM t AS t_1
JOIN t_totals AS t_2 ON IF(t_1.g IS NULL, ARRAY[], ARRAY[t_1.g]) = IF(t_2.g IS NULL, ARRAY[], ARRAY[t_2.g])
ORDER BY t_1._row;

-- ==== eventstats-by-span
-- source=m | eventstats dc(h) as n, median(x) as mid by span(@timestamp, 1h) | head 3 from 5 | fields n, mid

-- [spark]
WITH m_totals AS (
  SELECT h, x, _row,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 3600000000L)) ELSE CAST(CAST(date_trunc('hour', `@timestamp`) AS TIMESTAMP_NTZ) AS TIMESTAMP) END AS bucket
  FROM m
), m_totals_2 AS (
  SELECT bucket, COUNT(DISTINCT h) AS n, percentile_approx(x, 0.500000001D) AS mid
  FROM m_totals
  GROUP BY bucket
)
SELECT t2.n, t2.mid
FROM m_totals AS t1
JOIN m_totals_2 AS t2 ON t1.bucket IS NOT DISTINCT FROM t2.bucket
ORDER BY t1._row
LIMIT 3 OFFSET 5;

-- [duckdb]
WITH m_totals AS (
  SELECT h, x, _row, date_trunc('hour', "@timestamp") AS bucket FROM m
), m_totals_2 AS (
  SELECT bucket, COUNT(DISTINCT h) AS n, quantile_disc(x, 0.500000001e0) AS mid
  FROM m_totals
  GROUP BY bucket
)
SELECT t2.n, t2.mid
FROM m_totals AS t1
JOIN m_totals_2 AS t2 ON t1.bucket IS NOT DISTINCT FROM t2.bucket
ORDER BY t1._row
LIMIT 3 OFFSET 5;

-- [ansi]
WITH "m_totals" AS (
  SELECT "h", "x", "_row",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * INTERVAL '1' HOUR AS "bucket"
  FROM "m"
), "m_totals_2" AS (
  SELECT "bucket", COUNT(DISTINCT "h") AS "n",
    PERCENTILE_DISC(CAST(0.500000001 AS DOUBLE PRECISION)) WITHIN GROUP (ORDER BY "x") AS "mid"
  FROM "m_totals"
  GROUP BY "bucket"
)
SELECT t2."n", t2."mid"
FROM "m_totals" AS t1
JOIN "m_totals_2" AS t2 ON t1."bucket" IS NOT DISTINCT FROM t2."bucket"
ORDER BY t1."_row"
OFFSET 5 ROWS FETCH FIRST 3 ROWS ONLY;

-- [postgres]
WITH m_totals AS (
  SELECT h, x, _row, date_trunc('hour', "@timestamp") AS bucket FROM m
), m_totals_2 AS (
  SELECT bucket, COUNT(DISTINCT h) AS n,
    PERCENTILE_DISC(0.500000001::float8) WITHIN GROUP (ORDER BY x) AS mid
  FROM m_totals
  GROUP BY bucket
)
SELECT t2.n, t2.mid
FROM m_totals AS t1
JOIN m_totals_2 AS t2 ON ARRAY[t1.bucket] = ARRAY[t2.bucket]
ORDER BY t1._row
LIMIT 3 OFFSET 5;

-- [trino]
WITH m_totals AS (
  SELECT h, x, _row, date_trunc('hour', "@timestamp") AS bucket FROM m
), m_totals_2 AS (
  SELECT bucket, COUNT(DISTINCT h) AS n,
    element_at(array_sort(filter(ARRAY_AGG(x), x_ -> x_ IS NOT NULL)), GREATEST(CAST(CEIL(COUNT(x) * 0.500000001e0) AS INTEGER), 1)) AS mid
  FROM m_totals
  GROUP BY bucket
)
SELECT t2.n, t2.mid
FROM m_totals AS t1
JOIN m_totals_2 AS t2 ON IF(t1.bucket IS NULL, ARRAY[], ARRAY[t1.bucket]) = IF(t2.bucket IS NULL, ARRAY[], ARRAY[t2.bucket])
ORDER BY t1._row
OFFSET 5 ROWS FETCH FIRST 3 ROWS ONLY;

-- ==== eventstats-after-stats-is-a-window
-- source=t | stats count() as n by g | eventstats sum(n) as total

-- [spark, trino]
WITH t_stats AS (
  SELECT g, COUNT(*) AS n FROM t GROUP BY g
)
SELECT n, g, SUM(n) OVER () AS total FROM t_stats ORDER BY g NULLS FIRST;

-- [duckdb]
WITH t_stats AS (
  SELECT g, COUNT(*) AS n FROM t GROUP BY g
)
SELECT n, g, CAST(SUM(n) OVER () AS BIGINT) AS total FROM t_stats ORDER BY g NULLS FIRST;

-- [ansi]
WITH "t_stats" AS (
  SELECT "g", COUNT(*) AS "n" FROM "t" GROUP BY "g"
)
SELECT "n", "g", CAST(SUM("n") OVER () AS BIGINT) AS "total"
FROM "t_stats"
ORDER BY "g" COLLATE UCS_BASIC NULLS FIRST;

-- [postgres]
WITH t_stats AS (
  SELECT g, COUNT(*) AS n FROM t GROUP BY g
)
SELECT n, g, CAST(SUM(n) OVER () AS BIGINT) AS total
FROM t_stats
ORDER BY g COLLATE pg_unicode_fast NULLS FIRST;

-- ==== eventstats-of-no-rows
-- source=nothing | eventstats count()

-- [spark]
WITH nothing_totals AS (
  SELECT COUNT(*) AS `count()` FROM nothing
)
SELECT t1.`@timestamp`, t1.g, t1.v, t2.`count()`
FROM nothing AS t1
CROSS JOIN nothing_totals AS t2
ORDER BY t1._row;

-- [duckdb, postgres, trino]
WITH nothing_totals AS (
  SELECT COUNT(*) AS "count()" FROM nothing
)
SELECT t1."@timestamp", t1.g, t1.v, t2."count()"
FROM nothing AS t1
CROSS JOIN nothing_totals AS t2
ORDER BY t1._row;

-- [ansi]
WITH "nothing_totals" AS (
  SELECT COUNT(*) AS "count()" FROM "nothing"
)
SELECT t1."@timestamp", t1."g", t1."v", t2."count()"
FROM "nothing" AS t1
CROSS JOIN "nothing_totals" AS t2
ORDER BY t1."_row";

-- ==== eventstats-needs-no-order
-- source=bag | eventstats max(id) as top by g | fields id, top

-- [spark, duckdb]
WITH bag_totals AS (
  SELECT g, MAX(id) AS top FROM bag GROUP BY g
)
SELECT t1.id, t2.top FROM bag AS t1 JOIN bag_totals AS t2 ON t1.g IS NOT DISTINCT FROM t2.g;

-- [ansi]
WITH "bag_totals" AS (
  SELECT "g", MAX("id") AS "top" FROM "bag" GROUP BY "g"
)
SELECT t1."id", t2."top"
FROM "bag" AS t1
JOIN "bag_totals" AS t2 ON t1."g" IS NOT DISTINCT FROM t2."g";

-- [postgres]
WITH bag_totals AS (
  SELECT g, MAX(id) AS top FROM bag GROUP BY g
)
SELECT t1.id, t2.top FROM bag AS t1 JOIN bag_totals AS t2 ON ARRAY[t1.g] = ARRAY[t2.g];

-- [trino]
WITH bag_totals AS (
  SELECT g, MAX(id) AS top FROM bag GROUP BY g
)
SELECT t1.id, t2.top
FROM bag AS t1
JOIN bag_totals AS t2 ON IF(t1.g IS NULL, ARRAY[], ARRAY[t1.g]) = IF(t2.g IS NULL, ARRAY[], ARRAY[t2.g]);

-- ==== eventstats-without-a-schema (no schema)
-- source=s | eventstats max(v) as top by g | where v = top | fields g, top

-- [spark, duckdb, trino]
WITH s_totals AS (
  SELECT g, MAX(v) AS top FROM s GROUP BY g
)
SELECT t1.g, t2.top
FROM s AS t1
JOIN s_totals AS t2 ON t1.g IS NOT DISTINCT FROM t2.g
WHERE t1.v = t2.top;

-- [ansi]
-- query:1:12: error[unsupported]: the ansi dialect cannot order by a field of undeclared type
--   1 | source=s | eventstats max(v) as top by g | where v = top | fields g, top
--     |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: declare it with --field NAME:TYPE or in a schema

-- [postgres]
WITH s_totals AS (
  SELECT g, MAX(COALESCE(v, NULL COLLATE pg_unicode_fast)) AS top FROM s GROUP BY g
)
SELECT t1.g, t2.top
FROM s AS t1
JOIN s_totals AS t2 ON t1.g IS NOT DISTINCT FROM t2.g
WHERE t1.v = t2.top;

-- ==== eventstats-without-a-schema-with-its-key-declared --field=v:int (no schema)
-- source=s | eventstats max(v) as top by g | where v = top | fields g, top

-- [spark, duckdb, postgres, trino]
WITH s_totals AS (
  SELECT g, MAX(v) AS top FROM s GROUP BY g
)
SELECT t1.g, t2.top
FROM s AS t1
JOIN s_totals AS t2 ON t1.g IS NOT DISTINCT FROM t2.g
WHERE t1.v = t2.top;

-- [ansi]
WITH "s_totals" AS (
  SELECT "g", MAX("v") AS "top" FROM "s" GROUP BY "g"
)
SELECT t1."g", t2."top"
FROM "s" AS t1
JOIN "s_totals" AS t2 ON t1."g" IS NOT DISTINCT FROM t2."g"
WHERE t1."v" = t2."top";

-- ==== streamstats-runs
-- source=t | streamstats sum(v) as total, count(v) as n, max(v) as top | fields total, n, top

-- [spark, trino]
SELECT SUM(v) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS total,
  COUNT(v) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS n,
  MAX(v) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS top
FROM t
ORDER BY _row;

-- [duckdb, postgres]
SELECT CAST(SUM(v) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS BIGINT) AS total,
  COUNT(v) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS n,
  MAX(v) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS top
FROM t
ORDER BY _row;

-- [ansi]
SELECT CAST(SUM("v") OVER (ORDER BY "_row" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS BIGINT) AS "total",
  COUNT("v") OVER (ORDER BY "_row" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "n",
  MAX("v") OVER (ORDER BY "_row" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "top"
FROM "t"
ORDER BY "_row";

-- ==== streamstats-null-keys-get-nulls
-- source=t | streamstats bucket_nullable=false count() as n by g | fields n

-- [spark]
SELECT /*+ REPARTITION(1) */ CASE WHEN g IS NOT NULL THEN COUNT(*) OVER (PARTITION BY g ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) END AS n
FROM t
ORDER BY _row;

-- [duckdb, postgres, trino]
SELECT CASE WHEN g IS NOT NULL THEN COUNT(*) OVER (PARTITION BY g ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) END AS n
FROM t
ORDER BY _row;

-- [ansi]
SELECT CASE WHEN "g" IS NOT NULL THEN COUNT(*) OVER (PARTITION BY "g" ORDER BY "_row" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) END AS "n"
FROM "t"
ORDER BY "_row";

-- ==== streamstats-empty-frames
-- source=s | streamstats current=false window=2 count() as n, avg(v) as mean, var_samp(v) as spread | fields - g, v

-- [spark, duckdb, trino]
SELECT COUNT(*) OVER (ORDER BY _row ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) AS n,
  AVG(v) OVER (ORDER BY _row ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) AS mean,
  VAR_SAMP(v) OVER (ORDER BY _row ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) AS spread
FROM s
ORDER BY _row;

-- [ansi]
SELECT COUNT(*) OVER (ORDER BY "_row" ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) AS "n",
  AVG(CAST("v" AS DOUBLE PRECISION)) OVER (ORDER BY "_row" ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) AS "mean",
  VAR_SAMP(CAST("v" AS DOUBLE PRECISION)) OVER (ORDER BY "_row" ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) AS "spread"
FROM "s"
ORDER BY "_row";

-- [postgres]
SELECT COUNT(*) OVER (ORDER BY _row ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) AS n,
  AVG(CAST(v AS DOUBLE PRECISION)) OVER (ORDER BY _row ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) AS mean,
  VAR_SAMP(CAST(v AS DOUBLE PRECISION)) OVER (ORDER BY _row ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) AS spread
FROM s
ORDER BY _row;

-- ==== streamstats-global-window
-- source=s | streamstats window=2 sum(v) as shared by g | streamstats window=2 global=false sum(v) as own by g
-- | fields shared, own

-- [spark, trino]
WITH s_running AS (
  SELECT g, v, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM s
)
SELECT SUM(v) OVER (PARTITION BY g ORDER BY position RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) AS shared,
  SUM(v) OVER (PARTITION BY g ORDER BY position ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS own
FROM s_running
ORDER BY position;

-- [duckdb]
WITH s_running AS (
  SELECT g, v, CAST(ROW_NUMBER() OVER (ORDER BY _row) AS INTEGER) AS position FROM s
)
SELECT CAST(SUM(v) OVER (PARTITION BY g ORDER BY position RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) AS BIGINT) AS shared,
  CAST(SUM(v) OVER (PARTITION BY g ORDER BY position ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS BIGINT) AS own
FROM s_running
ORDER BY position;

-- [ansi]
WITH "s_running" AS (
  SELECT "g", "v", ROW_NUMBER() OVER (ORDER BY "_row") AS "position" FROM "s"
)
SELECT CAST(SUM("v") OVER (PARTITION BY "g" ORDER BY "position" RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) AS BIGINT) AS "shared",
  CAST(SUM("v") OVER (PARTITION BY "g" ORDER BY "position" ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS BIGINT) AS "own"
FROM "s_running"
ORDER BY "position";

-- [postgres]
WITH s_running AS (
  SELECT g, v, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM s
)
SELECT CAST(SUM(v) OVER (PARTITION BY g ORDER BY position RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) AS BIGINT) AS shared,
  CAST(SUM(v) OVER (PARTITION BY g ORDER BY position ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS BIGINT) AS own
FROM s_running
ORDER BY position;

-- ==== streamstats-resets-cut-every-group
-- source=s | streamstats reset_before=(v = 2) sum(v) as total, row_number() as n by g | fields total, n

-- [spark, trino]
WITH s_running AS (
  SELECT g, v, _row,
    COUNT(CASE WHEN v = 2 THEN 1 END) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS segment
  FROM s
)
SELECT SUM(v) OVER (PARTITION BY g, segment ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS total,
  CAST(ROW_NUMBER() OVER (PARTITION BY g, segment ORDER BY _row) AS BIGINT) AS n
FROM s_running
ORDER BY _row;

-- [duckdb]
WITH s_running AS (
  SELECT g, v, _row,
    COUNT(CASE WHEN v = 2 THEN 1 END) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS segment
  FROM s
)
SELECT CAST(SUM(v) OVER (PARTITION BY g, segment ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS BIGINT) AS total,
  CAST(CAST(ROW_NUMBER() OVER (PARTITION BY g, segment ORDER BY _row) AS INTEGER) AS BIGINT) AS n
FROM s_running
ORDER BY _row;

-- [ansi]
WITH "s_running" AS (
  SELECT "g", "v", "_row",
    COUNT(CASE WHEN "v" = 2 THEN 1 END) OVER (ORDER BY "_row" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "segment"
  FROM "s"
)
SELECT CAST(SUM("v") OVER (PARTITION BY "g", "segment" ORDER BY "_row" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS BIGINT) AS "total",
  CAST(ROW_NUMBER() OVER (PARTITION BY "g", "segment" ORDER BY "_row") AS BIGINT) AS "n"
FROM "s_running"
ORDER BY "_row";

-- [postgres]
WITH s_running AS (
  SELECT g, v, _row,
    COUNT(CASE WHEN v = 2 THEN 1 END) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS segment
  FROM s
)
SELECT CAST(SUM(v) OVER (PARTITION BY g, segment ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS BIGINT) AS total,
  CAST(ROW_NUMBER() OVER (PARTITION BY g, segment ORDER BY _row) AS BIGINT) AS n
FROM s_running
ORDER BY _row;

-- ==== streamstats-both-resets
-- source=t | streamstats reset_before=v>35 reset_after=v<15 count() as n | fields n

-- [spark, duckdb, postgres, trino]
WITH t_running AS (
  SELECT _row,
    COUNT(CASE WHEN v > 35 THEN 1 END) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) + COUNT(CASE WHEN v < 15 THEN 1 END) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS segment
  FROM t
)
SELECT COUNT(*) OVER (PARTITION BY segment ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS n
FROM t_running
ORDER BY _row;

-- [ansi]
WITH "t_running" AS (
  SELECT "_row",
    COUNT(CASE WHEN "v" > 35 THEN 1 END) OVER (ORDER BY "_row" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) + COUNT(CASE WHEN "v" < 15 THEN 1 END) OVER (ORDER BY "_row" ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS "segment"
  FROM "t"
)
SELECT COUNT(*) OVER (PARTITION BY "segment" ORDER BY "_row" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "n"
FROM "t_running"
ORDER BY "_row";

-- ==== streamstats-distinct
-- source=visits | streamstats dc(k) as n | streamstats current=false dc(k) as m by g | fields n, m

-- [spark, postgres, trino]
WITH visits_running AS (
  SELECT g, k, _row, ROW_NUMBER() OVER (PARTITION BY k ORDER BY _row) AS occurrence FROM visits
), visits_running_2 AS (
  SELECT g, k, _row,
    COUNT(CASE WHEN occurrence = 1 THEN k END) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS n,
    ROW_NUMBER() OVER (PARTITION BY g, k ORDER BY _row) AS occurrence_2
  FROM visits_running
)
SELECT n,
  COUNT(CASE WHEN occurrence_2 = 1 THEN k END) OVER (PARTITION BY g ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS m
FROM visits_running_2
ORDER BY _row;

-- [duckdb]
WITH visits_running AS (
  SELECT g, k, _row, CAST(ROW_NUMBER() OVER (PARTITION BY k ORDER BY _row) AS INTEGER) AS occurrence
  FROM visits
), visits_running_2 AS (
  SELECT g, k, _row,
    COUNT(CASE WHEN occurrence = 1 THEN k END) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS n,
    CAST(ROW_NUMBER() OVER (PARTITION BY g, k ORDER BY _row) AS INTEGER) AS occurrence_2
  FROM visits_running
)
SELECT n,
  COUNT(CASE WHEN occurrence_2 = 1 THEN k END) OVER (PARTITION BY g ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS m
FROM visits_running_2
ORDER BY _row;

-- [ansi]
WITH "visits_running" AS (
  SELECT "g", "k", "_row", ROW_NUMBER() OVER (PARTITION BY "k" ORDER BY "_row") AS "occurrence"
  FROM "visits"
), "visits_running_2" AS (
  SELECT "g", "k", "_row",
    COUNT(CASE WHEN "occurrence" = 1 THEN "k" END) OVER (ORDER BY "_row" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "n",
    ROW_NUMBER() OVER (PARTITION BY "g", "k" ORDER BY "_row") AS "occurrence_2"
  FROM "visits_running"
)
SELECT "n",
  COUNT(CASE WHEN "occurrence_2" = 1 THEN "k" END) OVER (PARTITION BY "g" ORDER BY "_row" ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS "m"
FROM "visits_running_2"
ORDER BY "_row";

-- ==== streamstats-distinct-in-a-window
-- source=visits | streamstats window=3 dc(k) as n | fields n

-- [spark, postgres]
WITH visits_running AS (
  SELECT k, _row, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM visits
), visits_running_2 AS (
  SELECT k, _row, position,
    position - LAG(position, 1) OVER (PARTITION BY k ORDER BY position) AS gap_behind,
    LEAD(position, 1) OVER (PARTITION BY k ORDER BY position) - position AS gap_ahead
  FROM visits_running
)
SELECT COUNT(CASE WHEN (gap_behind < 3) IS NOT TRUE THEN k END) OVER (ORDER BY position RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) - COUNT(CASE WHEN (gap_ahead < 3) IS NOT TRUE THEN k END) OVER (ORDER BY position RANGE BETWEEN UNBOUNDED PRECEDING AND 3 PRECEDING) AS n
FROM visits_running_2
ORDER BY _row;

-- [duckdb]
WITH visits_running AS (
  SELECT k, _row, CAST(ROW_NUMBER() OVER (ORDER BY _row) AS INTEGER) AS position FROM visits
), visits_running_2 AS (
  SELECT k, _row, position,
    position - LAG(position, 1) OVER (PARTITION BY k ORDER BY position) AS gap_behind,
    LEAD(position, 1) OVER (PARTITION BY k ORDER BY position) - position AS gap_ahead
  FROM visits_running
)
SELECT COUNT(CASE WHEN (gap_behind < 3) IS NOT TRUE THEN k END) OVER (ORDER BY position RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) - COUNT(CASE WHEN (gap_ahead < 3) IS NOT TRUE THEN k END) OVER (ORDER BY position RANGE BETWEEN UNBOUNDED PRECEDING AND 3 PRECEDING) AS n
FROM visits_running_2
ORDER BY _row;

-- [ansi]
WITH "visits_running" AS (
  SELECT "k", "_row", ROW_NUMBER() OVER (ORDER BY "_row") AS "position" FROM "visits"
), "visits_running_2" AS (
  SELECT "k", "_row", "position",
    "position" - LAG("position", 1) OVER (PARTITION BY "k" ORDER BY "position") AS "gap_behind",
    LEAD("position", 1) OVER (PARTITION BY "k" ORDER BY "position") - "position" AS "gap_ahead"
  FROM "visits_running"
)
SELECT COUNT(CASE WHEN ("gap_behind" < 3) IS NOT TRUE THEN "k" END) OVER (ORDER BY "position" RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) - COUNT(CASE WHEN ("gap_ahead" < 3) IS NOT TRUE THEN "k" END) OVER (ORDER BY "position" RANGE BETWEEN UNBOUNDED PRECEDING AND 3 PRECEDING) AS "n"
FROM "visits_running_2"
ORDER BY "_row";

-- [trino]
WITH visits_running AS (
  SELECT k, _row, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM visits
), visits_running_2 AS (
  SELECT k, _row, position,
    position - LAG(position, 1) OVER (PARTITION BY k ORDER BY position) AS gap_behind,
    LEAD(position, 1) OVER (PARTITION BY k ORDER BY position) - position AS gap_ahead
  FROM visits_running
)
SELECT COUNT(CASE WHEN NOT COALESCE(gap_behind < 3, FALSE) THEN k END) OVER (ORDER BY position RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) - COUNT(CASE WHEN NOT COALESCE(gap_ahead < 3, FALSE) THEN k END) OVER (ORDER BY position RANGE BETWEEN UNBOUNDED PRECEDING AND 3 PRECEDING) AS n
FROM visits_running_2
ORDER BY _row;

-- ==== streamstats-negative-window
-- source=t | streamstats window=-1 count()

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:31: error[invalid_argument]: expected a whole number from 0 to 2147483646
--   1 | source=t | streamstats window=-1 count()
--     |                               ^^

-- ==== trendline-drops-nulls
-- source=t | trendline sma(2, v) wma(3, v) | fields - g, v

-- [spark, trino]
SELECT id,
  CASE WHEN ROW_NUMBER() OVER (ORDER BY _row) >= 2 THEN AVG(v) OVER (ORDER BY _row ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) END AS v_trendline,
  (CAST(v AS DOUBLE) * 3 + LAG(CAST(v AS DOUBLE), 1) OVER (ORDER BY _row) * 2 + LAG(CAST(v AS DOUBLE), 2) OVER (ORDER BY _row)) / 6 AS v_trendline0
FROM t
WHERE v IS NOT NULL
ORDER BY _row;

-- [duckdb]
SELECT id,
  CASE WHEN CAST(ROW_NUMBER() OVER (ORDER BY _row) AS INTEGER) >= 2 THEN AVG(v) OVER (ORDER BY _row ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) END AS v_trendline,
  (CAST(v AS DOUBLE) * 3 + LAG(CAST(v AS DOUBLE), 1) OVER (ORDER BY _row) * 2 + LAG(CAST(v AS DOUBLE), 2) OVER (ORDER BY _row)) / 6 AS v_trendline0
FROM t
WHERE v IS NOT NULL
ORDER BY _row;

-- [ansi]
SELECT "id",
  CASE WHEN ROW_NUMBER() OVER (ORDER BY "_row") >= 2 THEN AVG(CAST("v" AS DOUBLE PRECISION)) OVER (ORDER BY "_row" ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) END AS "v_trendline",
  (CAST("v" AS DOUBLE PRECISION) * 3 + LAG(CAST("v" AS DOUBLE PRECISION), 1) OVER (ORDER BY "_row") * 2 + LAG(CAST("v" AS DOUBLE PRECISION), 2) OVER (ORDER BY "_row")) / 6 AS "v_trendline0"
FROM "t"
WHERE "v" IS NOT NULL
ORDER BY "_row";

-- [postgres]
SELECT id,
  CASE WHEN ROW_NUMBER() OVER (ORDER BY _row) >= 2 THEN AVG(CAST(v AS DOUBLE PRECISION)) OVER (ORDER BY _row ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) END AS v_trendline,
  (CAST(v AS DOUBLE PRECISION) * 3 + LAG(CAST(v AS DOUBLE PRECISION), 1) OVER (ORDER BY _row) * 2 + LAG(CAST(v AS DOUBLE PRECISION), 2) OVER (ORDER BY _row)) / 6 AS v_trendline0
FROM t
WHERE v IS NOT NULL
ORDER BY _row;

-- ==== trendline-sorts-nulls-last
-- source=t | trendline sort g sma(2, id) as id | fields id

-- [spark, trino]
SELECT CASE WHEN ROW_NUMBER() OVER (ORDER BY g NULLS LAST, _row) >= 2 THEN AVG(id) OVER (ORDER BY g NULLS LAST, _row ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) END AS id
FROM t
WHERE id IS NOT NULL
ORDER BY g NULLS LAST, _row;

-- [duckdb]
SELECT CASE WHEN CAST(ROW_NUMBER() OVER (ORDER BY g NULLS LAST, _row) AS INTEGER) >= 2 THEN AVG(id) OVER (ORDER BY g NULLS LAST, _row ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) END AS id
FROM t
WHERE id IS NOT NULL
ORDER BY g NULLS LAST, _row;

-- [ansi]
SELECT CASE WHEN ROW_NUMBER() OVER (ORDER BY "g" COLLATE UCS_BASIC NULLS LAST, "_row") >= 2 THEN AVG(CAST("id" AS DOUBLE PRECISION)) OVER (ORDER BY "g" COLLATE UCS_BASIC NULLS LAST, "_row" ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) END AS "id"
FROM "t"
WHERE "id" IS NOT NULL
ORDER BY "g" COLLATE UCS_BASIC NULLS LAST, "_row";

-- [postgres]
SELECT CASE WHEN ROW_NUMBER() OVER (ORDER BY g COLLATE pg_unicode_fast NULLS LAST, _row) >= 2 THEN AVG(CAST(id AS DOUBLE PRECISION)) OVER (ORDER BY g COLLATE pg_unicode_fast NULLS LAST, _row ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) END AS id
FROM t
WHERE id IS NOT NULL
ORDER BY g COLLATE pg_unicode_fast NULLS LAST, _row;

-- ==== trendline-with-many-weights
-- source=ramp | trendline wma(11, v) as w | head 3 from 9 | fields w

-- [spark]
WITH ramp_trend AS (
  SELECT v, _row, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM ramp WHERE v IS NOT NULL
)
SELECT CASE WHEN position >= 11 THEN SUM(CAST(v AS DOUBLE) * position) OVER (ORDER BY _row ROWS BETWEEN 10 PRECEDING AND CURRENT ROW) - SUM(CAST(v AS DOUBLE)) OVER (ORDER BY _row ROWS BETWEEN 10 PRECEDING AND CURRENT ROW) * (position - 11) END / 66 AS w
FROM ramp_trend
ORDER BY _row
LIMIT 3 OFFSET 9;

-- [duckdb]
WITH ramp_trend AS (
  SELECT v, _row, CAST(ROW_NUMBER() OVER (ORDER BY _row) AS INTEGER) AS position
  FROM ramp
  WHERE v IS NOT NULL
)
SELECT CASE WHEN position >= 11 THEN SUM(CAST(v AS DOUBLE) * position) OVER (ORDER BY _row ROWS BETWEEN 10 PRECEDING AND CURRENT ROW) - SUM(CAST(v AS DOUBLE)) OVER (ORDER BY _row ROWS BETWEEN 10 PRECEDING AND CURRENT ROW) * (position - 11) END / 66 AS w
FROM ramp_trend
ORDER BY _row
LIMIT 3 OFFSET 9;

-- [ansi]
WITH "ramp_trend" AS (
  SELECT "v", "_row", ROW_NUMBER() OVER (ORDER BY "_row") AS "position"
  FROM "ramp"
  WHERE "v" IS NOT NULL
)
SELECT CASE WHEN "position" >= 11 THEN SUM(CAST("v" AS DOUBLE PRECISION) * "position") OVER (ORDER BY "_row" ROWS BETWEEN 10 PRECEDING AND CURRENT ROW) - SUM(CAST("v" AS DOUBLE PRECISION)) OVER (ORDER BY "_row" ROWS BETWEEN 10 PRECEDING AND CURRENT ROW) * ("position" - 11) END / 66 AS "w"
FROM "ramp_trend"
ORDER BY "_row"
OFFSET 9 ROWS FETCH FIRST 3 ROWS ONLY;

-- [postgres]
WITH ramp_trend AS (
  SELECT v, _row, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM ramp WHERE v IS NOT NULL
)
SELECT CASE WHEN position >= 11 THEN SUM(CAST(v AS DOUBLE PRECISION) * position) OVER (ORDER BY _row ROWS BETWEEN 10 PRECEDING AND CURRENT ROW) - SUM(CAST(v AS DOUBLE PRECISION)) OVER (ORDER BY _row ROWS BETWEEN 10 PRECEDING AND CURRENT ROW) * (position - 11) END / 66 AS w
FROM ramp_trend
ORDER BY _row
LIMIT 3 OFFSET 9;

-- [trino]
WITH ramp_trend AS (
  SELECT v, _row, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM ramp WHERE v IS NOT NULL
)
SELECT CASE WHEN position >= 11 THEN SUM(CAST(v AS DOUBLE) * position) OVER (ORDER BY _row ROWS BETWEEN 10 PRECEDING AND CURRENT ROW) - SUM(CAST(v AS DOUBLE)) OVER (ORDER BY _row ROWS BETWEEN 10 PRECEDING AND CURRENT ROW) * (position - 11) END / 66 AS w
FROM ramp_trend
ORDER BY _row
OFFSET 9 ROWS FETCH FIRST 3 ROWS ONLY;

-- ==== trendline-needs-numbers
-- source=t | trendline sma(2, g)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:29: error[type_mismatch]: sma needs a number, but 'g' is a string
--   1 | source=t | trendline sma(2, g)
--     |                             ^
