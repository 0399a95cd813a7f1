-- ==== a-minute-by-default
-- source=e | where x > 8 | timechart count()

-- [spark]
WITH e_filtered AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN date_trunc('minute', `@timestamp`) ELSE CAST(CAST(date_trunc('minute', `@timestamp`) AS TIMESTAMP_NTZ) AS TIMESTAMP) END AS `@timestamp_2`
  FROM e
  WHERE x > 8 AND `@timestamp` IS NOT NULL
)
SELECT `@timestamp_2` AS `@timestamp`, COUNT(*) AS `count()`
FROM e_filtered
GROUP BY `@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb, postgres, trino]
SELECT date_trunc('minute', "@timestamp") AS "@timestamp", COUNT(*) AS "count()"
FROM e
WHERE x > 8 AND "@timestamp" IS NOT NULL
GROUP BY date_trunc('minute', "@timestamp")
ORDER BY "@timestamp";

-- [ansi]
WITH "e_filtered" AS (
  SELECT "@timestamp",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp") AS INTEGER)) * INTERVAL '1' MINUTE AS "@timestamp_2"
  FROM "e"
  WHERE "x" > 8 AND "@timestamp" IS NOT NULL
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM "e_filtered"
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- ==== no-gaps-are-filled-and-null-is-a-series
-- source=e | timechart span=1h count() by h

-- [spark]
WITH e_chart AS (
  SELECT `@timestamp`, h,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 3600000000L)) ELSE CAST(CAST(date_trunc('hour', `@timestamp`) AS TIMESTAMP_NTZ) AS TIMESTAMP) END AS bucket
  FROM e
  WHERE `@timestamp` IS NOT NULL
), e_cells AS (
  SELECT bucket, h, COUNT(*) AS cell_count FROM e_chart GROUP BY bucket, h
), e_cells_2 AS (
  SELECT bucket, h, cell_count, SUM(cell_count) OVER (PARTITION BY h) AS score FROM e_cells
), e_ranked AS (
  SELECT bucket, h, cell_count,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM e_cells_2
)
SELECT bucket AS `@timestamp`,
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 10 THEN h ELSE 'OTHER' END AS h,
  SUM(cell_count) AS `count()`
FROM e_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 10 THEN h ELSE 'OTHER' END
ORDER BY `@timestamp`, h;

-- [duckdb]
WITH e_cells AS (
  SELECT date_trunc('hour', "@timestamp") AS bucket, h, COUNT(*) AS cell_count
  FROM e
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp"), h
), e_kept AS MATERIALIZED (
  SELECT h
  FROM e_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, h
  LIMIT 10
)
SELECT t1.bucket AS "@timestamp",
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h,
  CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
FROM e_cells AS t1
LEFT JOIN e_kept AS t2 ON t1.h = t2.h
GROUP BY t1.bucket,
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- [ansi]
WITH "e_chart" AS (
  SELECT "@timestamp", "h",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * INTERVAL '1' HOUR AS "bucket"
  FROM "e"
  WHERE "@timestamp" IS NOT NULL
), "e_cells" AS (
  SELECT "bucket", "h", COUNT(*) AS "cell_count" FROM "e_chart" GROUP BY "bucket", "h"
), "e_cells_2" AS (
  SELECT "bucket", "h", "cell_count",
    CAST(SUM("cell_count") OVER (PARTITION BY "h") AS BIGINT) AS "score"
  FROM "e_cells"
), "e_ranked" AS (
  SELECT "bucket", "h", "cell_count",
    DENSE_RANK() OVER (ORDER BY ("h" IS NULL), "score" DESC NULLS LAST, "h" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "e_cells_2"
), "e_rows" AS (
  SELECT t1.*, CASE WHEN "h" IS NULL THEN 'NULL' WHEN "place" <= 10 THEN "h" ELSE 'OTHER' END AS "h_2"
  FROM "e_ranked" AS t1
)
SELECT "bucket" AS "@timestamp", "h_2" AS "h", CAST(SUM("cell_count") AS BIGINT) AS "count()"
FROM "e_rows"
GROUP BY "bucket", "h_2"
ORDER BY "@timestamp", "h_2" COLLATE UCS_BASIC;

-- [postgres]
WITH e_cells AS (
  SELECT date_trunc('hour', "@timestamp") AS bucket, h, COUNT(*) AS cell_count
  FROM e
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp"), h
), e_kept AS (
  SELECT h
  FROM e_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, h COLLATE pg_unicode_fast
  LIMIT 10
), e_chart AS (
  SELECT t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h_2,
    CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
  FROM e_cells AS t1
  LEFT JOIN e_kept AS t2 ON t1.h = t2.h
  GROUP BY t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
)
SELECT bucket AS "@timestamp", h_2 AS h, "count()"
FROM e_chart
ORDER BY "@timestamp", h_2 COLLATE pg_unicode_fast;

-- [trino]
WITH e_cells AS (
  SELECT date_trunc('hour', "@timestamp") AS bucket, h, COUNT(*) AS cell_count
  FROM e
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp"), h
), e_cells_2 AS (
  SELECT bucket, h, cell_count, SUM(cell_count) OVER (PARTITION BY h) AS score FROM e_cells
), e_ranked AS (
  SELECT bucket, h, cell_count,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM e_cells_2
)
SELECT bucket AS "@timestamp",
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 10 THEN h ELSE 'OTHER' END AS h,
  SUM(cell_count) AS "count()"
FROM e_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 10 THEN h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- ==== other-is-a-maximum
-- source=e | where isnotnull(h) | timechart span=1h limit=1 max(x) by h

-- [spark]
WITH e_filtered AS (
  SELECT `@timestamp`, h, x,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 3600000000L)) ELSE CAST(CAST(date_trunc('hour', `@timestamp`) AS TIMESTAMP_NTZ) AS TIMESTAMP) END AS bucket
  FROM e
  WHERE h IS NOT NULL AND `@timestamp` IS NOT NULL AND x IS NOT NULL
), e_cells AS (
  SELECT bucket, h, MAX(x) AS cell_max FROM e_filtered GROUP BY bucket, h
), e_cells_2 AS (
  SELECT bucket, h, cell_max, SUM(cell_max) OVER (PARTITION BY h) AS score FROM e_cells
), e_ranked AS (
  SELECT bucket, h, cell_max,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM e_cells_2
)
SELECT bucket AS `@timestamp`,
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END AS h,
  MAX(cell_max) AS `max(x)`
FROM e_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END
ORDER BY `@timestamp`, h;

-- [duckdb]
WITH e_cells AS (
  SELECT date_trunc('hour', "@timestamp") AS bucket, h, MAX(x) AS cell_max
  FROM e
  WHERE h IS NOT NULL AND "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp"), h
), e_kept AS MATERIALIZED (
  SELECT h
  FROM e_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_max) AS BIGINT) DESC NULLS LAST, h
  LIMIT 1
)
SELECT t1.bucket AS "@timestamp",
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h,
  MAX(t1.cell_max) AS "max(x)"
FROM e_cells AS t1
LEFT JOIN e_kept AS t2 ON t1.h = t2.h
GROUP BY t1.bucket,
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- [ansi]
WITH "e_filtered" AS (
  SELECT "@timestamp", "h", "x",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * INTERVAL '1' HOUR AS "bucket"
  FROM "e"
  WHERE "h" IS NOT NULL AND "@timestamp" IS NOT NULL AND "x" IS NOT NULL
), "e_cells" AS (
  SELECT "bucket", "h", MAX("x") AS "cell_max" FROM "e_filtered" GROUP BY "bucket", "h"
), "e_cells_2" AS (
  SELECT "bucket", "h", "cell_max", CAST(SUM("cell_max") OVER (PARTITION BY "h") AS BIGINT) AS "score"
  FROM "e_cells"
), "e_ranked" AS (
  SELECT "bucket", "h", "cell_max",
    DENSE_RANK() OVER (ORDER BY ("h" IS NULL), "score" DESC NULLS LAST, "h" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "e_cells_2"
), "e_rows" AS (
  SELECT t1.*, CASE WHEN "h" IS NULL THEN 'NULL' WHEN "place" <= 1 THEN "h" ELSE 'OTHER' END AS "h_2"
  FROM "e_ranked" AS t1
)
SELECT "bucket" AS "@timestamp", "h_2" AS "h", MAX("cell_max") AS "max(x)"
FROM "e_rows"
GROUP BY "bucket", "h_2"
ORDER BY "@timestamp", "h_2" COLLATE UCS_BASIC;

-- [postgres]
WITH e_cells AS (
  SELECT date_trunc('hour', "@timestamp") AS bucket, h, MAX(x) AS cell_max
  FROM e
  WHERE h IS NOT NULL AND "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp"), h
), e_kept AS (
  SELECT h
  FROM e_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_max) AS BIGINT) DESC NULLS LAST, h COLLATE pg_unicode_fast
  LIMIT 1
), e_chart AS (
  SELECT t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h_2,
    MAX(t1.cell_max) AS "max(x)"
  FROM e_cells AS t1
  LEFT JOIN e_kept AS t2 ON t1.h = t2.h
  GROUP BY t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
)
SELECT bucket AS "@timestamp", h_2 AS h, "max(x)"
FROM e_chart
ORDER BY "@timestamp", h_2 COLLATE pg_unicode_fast;

-- [trino]
WITH e_cells AS (
  SELECT date_trunc('hour', "@timestamp") AS bucket, h, MAX(x) AS cell_max
  FROM e
  WHERE h IS NOT NULL AND "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp"), h
), e_cells_2 AS (
  SELECT bucket, h, cell_max, SUM(cell_max) OVER (PARTITION BY h) AS score FROM e_cells
), e_ranked AS (
  SELECT bucket, h, cell_max,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM e_cells_2
)
SELECT bucket AS "@timestamp",
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END AS h,
  MAX(cell_max) AS "max(x)"
FROM e_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- ==== other-is-a-weighted-average
-- source=m | timechart span=1h limit=1 avg(x) by h

-- [spark]
WITH m_chart AS (
  SELECT `@timestamp`, h, x,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 3600000000L)) ELSE CAST(CAST(date_trunc('hour', `@timestamp`) AS TIMESTAMP_NTZ) AS TIMESTAMP) END AS bucket
  FROM m
  WHERE `@timestamp` IS NOT NULL AND x IS NOT NULL
), m_cells AS (
  SELECT bucket, h, COUNT(x) AS cell_count, SUM(x) AS cell_sum FROM m_chart GROUP BY bucket, h
), m_cells_2 AS (
  SELECT *, SUM(CAST(cell_sum AS DOUBLE) / NULLIF(cell_count, 0)) OVER (PARTITION BY h) AS score
  FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_count, cell_sum,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
)
SELECT bucket AS `@timestamp`,
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END AS h,
  CAST(SUM(cell_sum) AS DOUBLE) / NULLIF(SUM(cell_count), 0) AS `avg(x)`
FROM m_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END
ORDER BY `@timestamp`, h;

-- [duckdb]
WITH m_cells AS (
  SELECT date_trunc('hour', "@timestamp") AS bucket, h, COUNT(x) AS cell_count,
    CAST(SUM(x) AS BIGINT) AS cell_sum
  FROM m
  WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp"), h
), m_kept AS MATERIALIZED (
  SELECT h, SUM(CAST(cell_sum AS DOUBLE) / NULLIF(cell_count, 0)) AS score
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY score DESC NULLS LAST, h
  LIMIT 1
)
SELECT t1.bucket AS "@timestamp",
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h,
  CAST(CAST(SUM(t1.cell_sum) AS BIGINT) AS DOUBLE) / NULLIF(CAST(SUM(t1.cell_count) AS BIGINT), 0) AS "avg(x)"
FROM m_cells AS t1
LEFT JOIN m_kept AS t2 ON t1.h = t2.h
GROUP BY t1.bucket,
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- [ansi]
WITH "m_chart" AS (
  SELECT "@timestamp", "h", "x",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * INTERVAL '1' HOUR AS "bucket"
  FROM "m"
  WHERE "@timestamp" IS NOT NULL AND "x" IS NOT NULL
), "m_cells" AS (
  SELECT "bucket", "h", COUNT("x") AS "cell_count", CAST(SUM("x") AS BIGINT) AS "cell_sum"
  FROM "m_chart"
  GROUP BY "bucket", "h"
), "m_cells_2" AS (
  SELECT t1.*,
    SUM(CAST("cell_sum" AS DOUBLE PRECISION) / NULLIF("cell_count", 0)) OVER (PARTITION BY "h") AS "score"
  FROM "m_cells" AS t1
), "m_ranked" AS (
  SELECT "bucket", "h", "cell_count", "cell_sum",
    DENSE_RANK() OVER (ORDER BY ("h" IS NULL), "score" DESC NULLS LAST, "h" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "m_cells_2"
), "m_rows" AS (
  SELECT t2.*, CASE WHEN "h" IS NULL THEN 'NULL' WHEN "place" <= 1 THEN "h" ELSE 'OTHER' END AS "h_2"
  FROM "m_ranked" AS t2
)
SELECT "bucket" AS "@timestamp", "h_2" AS "h",
  CAST(CAST(SUM("cell_sum") AS BIGINT) AS DOUBLE PRECISION) / NULLIF(CAST(SUM("cell_count") AS BIGINT), 0) AS "avg(x)"
FROM "m_rows"
GROUP BY "bucket", "h_2"
ORDER BY "@timestamp", "h_2" COLLATE UCS_BASIC;

-- [postgres]
WITH m_cells AS (
  SELECT date_trunc('hour', "@timestamp") AS bucket, h, COUNT(x) AS cell_count,
    CAST(SUM(x) AS BIGINT) AS cell_sum
  FROM m
  WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp"), h
), m_kept AS (
  SELECT h, SUM(CAST(cell_sum AS DOUBLE PRECISION) / NULLIF(cell_count, 0)) AS score
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY score DESC NULLS LAST, h COLLATE pg_unicode_fast
  LIMIT 1
), m_chart AS (
  SELECT t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h_2,
    CAST(CAST(SUM(t1.cell_sum) AS BIGINT) AS DOUBLE PRECISION) / NULLIF(CAST(SUM(t1.cell_count) AS BIGINT), 0) AS "avg(x)"
  FROM m_cells AS t1
  LEFT JOIN m_kept AS t2 ON t1.h = t2.h
  GROUP BY t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
)
SELECT bucket AS "@timestamp", h_2 AS h, "avg(x)"
FROM m_chart
ORDER BY "@timestamp", h_2 COLLATE pg_unicode_fast;

-- [trino]
WITH m_cells AS (
  SELECT date_trunc('hour', "@timestamp") AS bucket, h, COUNT(x) AS cell_count, SUM(x) AS cell_sum
  FROM m
  WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp"), h
), m_cells_2 AS (
  SELECT *, SUM(CAST(cell_sum AS DOUBLE) / NULLIF(cell_count, 0)) OVER (PARTITION BY h) AS score
  FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_count, cell_sum,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
)
SELECT bucket AS "@timestamp",
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END AS h,
  CAST(SUM(cell_sum) AS DOUBLE) / NULLIF(SUM(cell_count), 0) AS "avg(x)"
FROM m_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- ==== other-is-a-true-distinct-count
-- source=m | timechart span=1d limit=1 usenull=f dc(x) by h

-- [spark]
WITH m_chart AS (
  SELECT `@timestamp`, h, x FROM m WHERE `@timestamp` IS NOT NULL AND x IS NOT NULL AND h IS NOT NULL
), m_chart_2 AS (
  SELECT `@timestamp`, h, x,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS `@timestamp_2`
  FROM m_chart
  WHERE h IS NOT NULL
), m_cells AS (
  SELECT h, COUNT(DISTINCT x) AS cell FROM m_chart_2 GROUP BY `@timestamp_2`, h
), m_kept AS (
  SELECT h FROM m_cells GROUP BY h ORDER BY SUM(cell) DESC NULLS LAST, h LIMIT 1
), m_labelled AS (
  SELECT t1.`@timestamp`, t1.h, t1.x, t2.h AS h_2,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(t1.`@timestamp`) - pmod(unix_micros(t1.`@timestamp`), 86400000000L)) ELSE date_trunc('day', t1.`@timestamp`) END AS `@timestamp_2`
  FROM m_chart AS t1
  LEFT JOIN m_kept AS t2 ON t1.h = t2.h
)
SELECT `@timestamp_2` AS `@timestamp`,
  CASE WHEN h IS NULL THEN 'NULL' WHEN h_2 IS NOT NULL THEN h ELSE 'OTHER' END AS h,
  COUNT(DISTINCT x) AS `dc(x)`
FROM m_labelled
GROUP BY `@timestamp_2`,
  CASE WHEN h IS NULL THEN 'NULL' WHEN h_2 IS NOT NULL THEN h ELSE 'OTHER' END
ORDER BY `@timestamp`, h;

-- [duckdb]
WITH m_chart AS (
  SELECT "@timestamp", h, x FROM m WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL AND h IS NOT NULL
), m_cells AS (
  SELECT h, COUNT(DISTINCT x) AS cell
  FROM m_chart
  WHERE h IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS MATERIALIZED (
  SELECT h FROM m_cells GROUP BY h ORDER BY CAST(SUM(cell) AS BIGINT) DESC NULLS LAST, h LIMIT 1
)
SELECT date_trunc('day', t1."@timestamp") AS "@timestamp",
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h,
  COUNT(DISTINCT t1.x) AS "dc(x)"
FROM m_chart AS t1
LEFT JOIN m_kept AS t2 ON t1.h = t2.h
GROUP BY date_trunc('day', t1."@timestamp"),
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- [ansi]
WITH "m_chart" AS (
  SELECT "@timestamp", "h", "x"
  FROM "m"
  WHERE "@timestamp" IS NOT NULL AND "x" IS NOT NULL AND "h" IS NOT NULL
), "m_chart_2" AS (
  SELECT "@timestamp", "h", "x", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "@timestamp_2"
  FROM "m_chart"
  WHERE "h" IS NOT NULL
), "m_cells" AS (
  SELECT "h", COUNT(DISTINCT "x") AS "cell" FROM "m_chart_2" GROUP BY "@timestamp_2", "h"
), "m_kept" AS (
  SELECT "h"
  FROM "m_cells"
  GROUP BY "h"
  ORDER BY CAST(SUM("cell") AS BIGINT) DESC NULLS LAST, "h" COLLATE UCS_BASIC
  FETCH FIRST 1 ROWS ONLY
), "m_labelled" AS (
  SELECT t1."@timestamp", t1."h", t1."x", t2."h" AS "h_2",
    CAST(CAST(t1."@timestamp" AS DATE) AS TIMESTAMP) AS "@timestamp_2",
    CASE WHEN t1."h" IS NULL THEN 'NULL' WHEN t2."h" IS NOT NULL THEN t1."h" ELSE 'OTHER' END AS "h_3"
  FROM "m_chart" AS t1
  LEFT JOIN "m_kept" AS t2 ON t1."h" = t2."h"
)
SELECT "@timestamp_2" AS "@timestamp", "h_3" AS "h", COUNT(DISTINCT "x") AS "dc(x)"
FROM "m_labelled"
GROUP BY "@timestamp_2", "h_3"
ORDER BY "@timestamp", "h_3" COLLATE UCS_BASIC;

-- [postgres]
WITH m_chart AS (
  SELECT "@timestamp", h, x FROM m WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL AND h IS NOT NULL
), m_cells AS (
  SELECT h, COUNT(DISTINCT x) AS cell
  FROM m_chart
  WHERE h IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS (
  SELECT h
  FROM m_cells
  GROUP BY h
  ORDER BY CAST(SUM(cell) AS BIGINT) DESC NULLS LAST, h COLLATE pg_unicode_fast
  LIMIT 1
), m_chart_2 AS (
  SELECT date_trunc('day', t1."@timestamp") AS "@timestamp_2",
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h_2,
    COUNT(DISTINCT t1.x) AS "dc(x)"
  FROM m_chart AS t1
  LEFT JOIN m_kept AS t2 ON t1.h = t2.h
  GROUP BY date_trunc('day', t1."@timestamp"),
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
)
SELECT "@timestamp_2" AS "@timestamp", h_2 AS h, "dc(x)"
FROM m_chart_2
ORDER BY "@timestamp", h_2 COLLATE pg_unicode_fast;

-- [trino]
WITH m_chart AS (
  SELECT "@timestamp", h, x FROM m WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL AND h IS NOT NULL
), m_cells AS (
  SELECT h, COUNT(DISTINCT x) AS cell
  FROM m_chart
  WHERE h IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS (
  SELECT h FROM m_cells GROUP BY h ORDER BY SUM(cell) DESC NULLS LAST, h FETCH FIRST 1 ROWS ONLY
)
SELECT date_trunc('day', t1."@timestamp") AS "@timestamp",
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h,
  COUNT(DISTINCT t1.x) AS "dc(x)"
FROM m_chart AS t1
LEFT JOIN m_kept AS t2 ON t1.h = t2.h
GROUP BY date_trunc('day', t1."@timestamp"),
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- ==== other-is-a-true-percentile
-- source=m | timechart span=1d limit=1 usenull=f median(x) by h

-- [spark]
WITH m_chart AS (
  SELECT `@timestamp`, h, x FROM m WHERE `@timestamp` IS NOT NULL AND x IS NOT NULL AND h IS NOT NULL
), m_chart_2 AS (
  SELECT `@timestamp`, h, x,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS `@timestamp_2`
  FROM m_chart
  WHERE h IS NOT NULL
), m_cells AS (
  SELECT h, percentile_approx(x, 0.500000001D) AS cell FROM m_chart_2 GROUP BY `@timestamp_2`, h
), m_kept AS (
  SELECT h FROM m_cells GROUP BY h ORDER BY SUM(cell) DESC NULLS LAST, h LIMIT 1
), m_labelled AS (
  SELECT t1.`@timestamp`, t1.h, t1.x, t2.h AS h_2,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(t1.`@timestamp`) - pmod(unix_micros(t1.`@timestamp`), 86400000000L)) ELSE date_trunc('day', t1.`@timestamp`) END AS `@timestamp_2`
  FROM m_chart AS t1
  LEFT JOIN m_kept AS t2 ON t1.h = t2.h
)
SELECT `@timestamp_2` AS `@timestamp`,
  CASE WHEN h IS NULL THEN 'NULL' WHEN h_2 IS NOT NULL THEN h ELSE 'OTHER' END AS h,
  percentile_approx(x, 0.500000001D) AS `median(x)`
FROM m_labelled
GROUP BY `@timestamp_2`,
  CASE WHEN h IS NULL THEN 'NULL' WHEN h_2 IS NOT NULL THEN h ELSE 'OTHER' END
ORDER BY `@timestamp`, h;

-- [duckdb]
WITH m_chart AS (
  SELECT "@timestamp", h, x FROM m WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL AND h IS NOT NULL
), m_cells AS (
  SELECT h, quantile_disc(x, 0.500000001e0) AS cell
  FROM m_chart
  WHERE h IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS MATERIALIZED (
  SELECT h FROM m_cells GROUP BY h ORDER BY CAST(SUM(cell) AS BIGINT) DESC NULLS LAST, h LIMIT 1
)
SELECT date_trunc('day', t1."@timestamp") AS "@timestamp",
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h,
  quantile_disc(t1.x, 0.500000001e0) AS "median(x)"
FROM m_chart AS t1
LEFT JOIN m_kept AS t2 ON t1.h = t2.h
GROUP BY date_trunc('day', t1."@timestamp"),
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- [ansi]
WITH "m_chart" AS (
  SELECT "@timestamp", "h", "x"
  FROM "m"
  WHERE "@timestamp" IS NOT NULL AND "x" IS NOT NULL AND "h" IS NOT NULL
), "m_chart_2" AS (
  SELECT "@timestamp", "h", "x", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "@timestamp_2"
  FROM "m_chart"
  WHERE "h" IS NOT NULL
), "m_cells" AS (
  SELECT "h",
    PERCENTILE_DISC(CAST(0.500000001 AS DOUBLE PRECISION)) WITHIN GROUP (ORDER BY "x") AS "cell"
  FROM "m_chart_2"
  GROUP BY "@timestamp_2", "h"
), "m_kept" AS (
  SELECT "h"
  FROM "m_cells"
  GROUP BY "h"
  ORDER BY CAST(SUM("cell") AS BIGINT) DESC NULLS LAST, "h" COLLATE UCS_BASIC
  FETCH FIRST 1 ROWS ONLY
), "m_labelled" AS (
  SELECT t1."@timestamp", t1."h", t1."x", t2."h" AS "h_2",
    CAST(CAST(t1."@timestamp" AS DATE) AS TIMESTAMP) AS "@timestamp_2",
    CASE WHEN t1."h" IS NULL THEN 'NULL' WHEN t2."h" IS NOT NULL THEN t1."h" ELSE 'OTHER' END AS "h_3"
  FROM "m_chart" AS t1
  LEFT JOIN "m_kept" AS t2 ON t1."h" = t2."h"
)
SELECT "@timestamp_2" AS "@timestamp", "h_3" AS "h",
  PERCENTILE_DISC(CAST(0.500000001 AS DOUBLE PRECISION)) WITHIN GROUP (ORDER BY "x") AS "median(x)"
FROM "m_labelled"
GROUP BY "@timestamp_2", "h_3"
ORDER BY "@timestamp", "h_3" COLLATE UCS_BASIC;

-- [postgres]
WITH m_chart AS (
  SELECT "@timestamp", h, x FROM m WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL AND h IS NOT NULL
), m_cells AS (
  SELECT h, PERCENTILE_DISC(0.500000001::float8) WITHIN GROUP (ORDER BY x) AS cell
  FROM m_chart
  WHERE h IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS (
  SELECT h
  FROM m_cells
  GROUP BY h
  ORDER BY CAST(SUM(cell) AS BIGINT) DESC NULLS LAST, h COLLATE pg_unicode_fast
  LIMIT 1
), m_chart_2 AS (
  SELECT date_trunc('day', t1."@timestamp") AS "@timestamp_2",
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h_2,
    PERCENTILE_DISC(0.500000001::float8) WITHIN GROUP (ORDER BY t1.x) AS "median(x)"
  FROM m_chart AS t1
  LEFT JOIN m_kept AS t2 ON t1.h = t2.h
  GROUP BY date_trunc('day', t1."@timestamp"),
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
)
SELECT "@timestamp_2" AS "@timestamp", h_2 AS h, "median(x)"
FROM m_chart_2
ORDER BY "@timestamp", h_2 COLLATE pg_unicode_fast;

-- [trino]
WITH m_chart AS (
  SELECT "@timestamp", h, x FROM m WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL AND h IS NOT NULL
), m_cells AS (
  SELECT h,
    element_at(array_sort(filter(ARRAY_AGG(x), x_ -> x_ IS NOT NULL)), GREATEST(CAST(CEIL(COUNT(x) * 0.500000001e0) AS INTEGER), 1)) AS cell
  FROM m_chart
  WHERE h IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS (
  SELECT h FROM m_cells GROUP BY h ORDER BY SUM(cell) DESC NULLS LAST, h FETCH FIRST 1 ROWS ONLY
)
SELECT date_trunc('day', t1."@timestamp") AS "@timestamp",
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h,
  element_at(array_sort(filter(ARRAY_AGG(t1.x), x_ -> x_ IS NOT NULL)), GREATEST(CAST(CEIL(COUNT(t1.x) * 0.500000001e0) AS INTEGER), 1)) AS "median(x)"
FROM m_chart AS t1
LEFT JOIN m_kept AS t2 ON t1.h = t2.h
GROUP BY date_trunc('day', t1."@timestamp"),
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- ==== ties-go-to-the-smaller-label
-- source=m | timechart span=1d limit=2 count() by h

-- [spark]
WITH m_chart AS (
  SELECT `@timestamp`, h,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS bucket
  FROM m
  WHERE `@timestamp` IS NOT NULL
), m_cells AS (
  SELECT bucket, h, COUNT(*) AS cell_count FROM m_chart GROUP BY bucket, h
), m_cells_2 AS (
  SELECT bucket, h, cell_count, SUM(cell_count) OVER (PARTITION BY h) AS score FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_count,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
)
SELECT bucket AS `@timestamp`,
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 2 THEN h ELSE 'OTHER' END AS h,
  SUM(cell_count) AS `count()`
FROM m_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 2 THEN h ELSE 'OTHER' END
ORDER BY `@timestamp`, h;

-- [duckdb]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, COUNT(*) AS cell_count
  FROM m
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS MATERIALIZED (
  SELECT h
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, h
  LIMIT 2
)
SELECT t1.bucket AS "@timestamp",
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h,
  CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
FROM m_cells AS t1
LEFT JOIN m_kept AS t2 ON t1.h = t2.h
GROUP BY t1.bucket,
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- [ansi]
WITH "m_chart" AS (
  SELECT "@timestamp", "h", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "bucket"
  FROM "m"
  WHERE "@timestamp" IS NOT NULL
), "m_cells" AS (
  SELECT "bucket", "h", COUNT(*) AS "cell_count" FROM "m_chart" GROUP BY "bucket", "h"
), "m_cells_2" AS (
  SELECT "bucket", "h", "cell_count",
    CAST(SUM("cell_count") OVER (PARTITION BY "h") AS BIGINT) AS "score"
  FROM "m_cells"
), "m_ranked" AS (
  SELECT "bucket", "h", "cell_count",
    DENSE_RANK() OVER (ORDER BY ("h" IS NULL), "score" DESC NULLS LAST, "h" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "m_cells_2"
), "m_rows" AS (
  SELECT t1.*, CASE WHEN "h" IS NULL THEN 'NULL' WHEN "place" <= 2 THEN "h" ELSE 'OTHER' END AS "h_2"
  FROM "m_ranked" AS t1
)
SELECT "bucket" AS "@timestamp", "h_2" AS "h", CAST(SUM("cell_count") AS BIGINT) AS "count()"
FROM "m_rows"
GROUP BY "bucket", "h_2"
ORDER BY "@timestamp", "h_2" COLLATE UCS_BASIC;

-- [postgres]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, COUNT(*) AS cell_count
  FROM m
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS (
  SELECT h
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, h COLLATE pg_unicode_fast
  LIMIT 2
), m_chart AS (
  SELECT t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h_2,
    CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
  FROM m_cells AS t1
  LEFT JOIN m_kept AS t2 ON t1.h = t2.h
  GROUP BY t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
)
SELECT bucket AS "@timestamp", h_2 AS h, "count()"
FROM m_chart
ORDER BY "@timestamp", h_2 COLLATE pg_unicode_fast;

-- [trino]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, COUNT(*) AS cell_count
  FROM m
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_cells_2 AS (
  SELECT bucket, h, cell_count, SUM(cell_count) OVER (PARTITION BY h) AS score FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_count,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
)
SELECT bucket AS "@timestamp",
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 2 THEN h ELSE 'OTHER' END AS h,
  SUM(cell_count) AS "count()"
FROM m_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 2 THEN h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- ==== useother-false-keeps-the-null-series
-- source=m | timechart span=1d limit=1 useother=false sum(x) by h

-- [spark]
WITH m_chart AS (
  SELECT `@timestamp`, h, x,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS bucket
  FROM m
  WHERE `@timestamp` IS NOT NULL AND x IS NOT NULL
), m_cells AS (
  SELECT bucket, h, SUM(x) AS cell_sum FROM m_chart GROUP BY bucket, h
), m_cells_2 AS (
  SELECT bucket, h, cell_sum, SUM(cell_sum) OVER (PARTITION BY h) AS score FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_sum,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
)
SELECT bucket AS `@timestamp`, CASE WHEN h IS NULL THEN 'NULL' ELSE h END AS h,
  SUM(cell_sum) AS `sum(x)`
FROM m_ranked
WHERE h IS NULL OR place <= 1
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' ELSE h END
ORDER BY `@timestamp`, h;

-- [duckdb]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, CAST(SUM(x) AS BIGINT) AS cell_sum
  FROM m
  WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS MATERIALIZED (
  SELECT h
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_sum) AS BIGINT) DESC NULLS LAST, h
  LIMIT 1
)
SELECT t1.bucket AS "@timestamp", CASE WHEN t1.h IS NULL THEN 'NULL' ELSE t1.h END AS h,
  CAST(SUM(t1.cell_sum) AS BIGINT) AS "sum(x)"
FROM m_cells AS t1
LEFT JOIN m_kept AS t2 ON t1.h = t2.h
WHERE t1.h IS NULL OR t2.h IS NOT NULL
GROUP BY t1.bucket, CASE WHEN t1.h IS NULL THEN 'NULL' ELSE t1.h END
ORDER BY "@timestamp", h;

-- [ansi]
WITH "m_chart" AS (
  SELECT "@timestamp", "h", "x", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "bucket"
  FROM "m"
  WHERE "@timestamp" IS NOT NULL AND "x" IS NOT NULL
), "m_cells" AS (
  SELECT "bucket", "h", CAST(SUM("x") AS BIGINT) AS "cell_sum" FROM "m_chart" GROUP BY "bucket", "h"
), "m_cells_2" AS (
  SELECT "bucket", "h", "cell_sum", CAST(SUM("cell_sum") OVER (PARTITION BY "h") AS BIGINT) AS "score"
  FROM "m_cells"
), "m_ranked" AS (
  SELECT "bucket", "h", "cell_sum",
    DENSE_RANK() OVER (ORDER BY ("h" IS NULL), "score" DESC NULLS LAST, "h" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "m_cells_2"
), "m_ranked_2" AS (
  SELECT "bucket", "h", "cell_sum", CASE WHEN "h" IS NULL THEN 'NULL' ELSE "h" END AS "h_2"
  FROM "m_ranked"
  WHERE "h" IS NULL OR "place" <= 1
)
SELECT "bucket" AS "@timestamp", "h_2" AS "h", CAST(SUM("cell_sum") AS BIGINT) AS "sum(x)"
FROM "m_ranked_2"
GROUP BY "bucket", "h_2"
ORDER BY "@timestamp", "h_2" COLLATE UCS_BASIC;

-- [postgres]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, CAST(SUM(x) AS BIGINT) AS cell_sum
  FROM m
  WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS (
  SELECT h
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_sum) AS BIGINT) DESC NULLS LAST, h COLLATE pg_unicode_fast
  LIMIT 1
), m_chart AS (
  SELECT t1.bucket, CASE WHEN t1.h IS NULL THEN 'NULL' ELSE t1.h END AS h_2,
    CAST(SUM(t1.cell_sum) AS BIGINT) AS "sum(x)"
  FROM m_cells AS t1
  LEFT JOIN m_kept AS t2 ON t1.h = t2.h
  WHERE t1.h IS NULL OR t2.h IS NOT NULL
  GROUP BY t1.bucket, CASE WHEN t1.h IS NULL THEN 'NULL' ELSE t1.h END
)
SELECT bucket AS "@timestamp", h_2 AS h, "sum(x)"
FROM m_chart
ORDER BY "@timestamp", h_2 COLLATE pg_unicode_fast;

-- [trino]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, SUM(x) AS cell_sum
  FROM m
  WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_cells_2 AS (
  SELECT bucket, h, cell_sum, SUM(cell_sum) OVER (PARTITION BY h) AS score FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_sum,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
)
SELECT bucket AS "@timestamp", CASE WHEN h IS NULL THEN 'NULL' ELSE h END AS h,
  SUM(cell_sum) AS "sum(x)"
FROM m_ranked
WHERE h IS NULL OR place <= 1
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' ELSE h END
ORDER BY "@timestamp", h;

-- ==== options-come-anywhere
-- source=m | timechart sum(x) as total span=1d by h limit=1 useother=f usenull=f

-- [spark]
WITH m_chart AS (
  SELECT `@timestamp`, h, x,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS bucket
  FROM m
  WHERE `@timestamp` IS NOT NULL AND x IS NOT NULL AND h IS NOT NULL
), m_cells AS (
  SELECT bucket, h, SUM(x) AS cell_sum FROM m_chart GROUP BY bucket, h
), m_cells_2 AS (
  SELECT bucket, h, cell_sum, SUM(cell_sum) OVER (PARTITION BY h) AS score FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_sum,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
)
SELECT bucket AS `@timestamp`, CASE WHEN h IS NULL THEN 'NULL' ELSE h END AS h,
  SUM(cell_sum) AS total
FROM m_ranked
WHERE h IS NULL OR place <= 1
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' ELSE h END
ORDER BY `@timestamp`, h;

-- [duckdb]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, CAST(SUM(x) AS BIGINT) AS cell_sum
  FROM m
  WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL AND h IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS MATERIALIZED (
  SELECT h
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_sum) AS BIGINT) DESC NULLS LAST, h
  LIMIT 1
)
SELECT t1.bucket AS "@timestamp", CASE WHEN t1.h IS NULL THEN 'NULL' ELSE t1.h END AS h,
  CAST(SUM(t1.cell_sum) AS BIGINT) AS total
FROM m_cells AS t1
LEFT JOIN m_kept AS t2 ON t1.h = t2.h
WHERE t1.h IS NULL OR t2.h IS NOT NULL
GROUP BY t1.bucket, CASE WHEN t1.h IS NULL THEN 'NULL' ELSE t1.h END
ORDER BY "@timestamp", h;

-- [ansi]
WITH "m_chart" AS (
  SELECT "@timestamp", "h", "x", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "bucket"
  FROM "m"
  WHERE "@timestamp" IS NOT NULL AND "x" IS NOT NULL AND "h" IS NOT NULL
), "m_cells" AS (
  SELECT "bucket", "h", CAST(SUM("x") AS BIGINT) AS "cell_sum" FROM "m_chart" GROUP BY "bucket", "h"
), "m_cells_2" AS (
  SELECT "bucket", "h", "cell_sum", CAST(SUM("cell_sum") OVER (PARTITION BY "h") AS BIGINT) AS "score"
  FROM "m_cells"
), "m_ranked" AS (
  SELECT "bucket", "h", "cell_sum",
    DENSE_RANK() OVER (ORDER BY ("h" IS NULL), "score" DESC NULLS LAST, "h" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "m_cells_2"
), "m_ranked_2" AS (
  SELECT "bucket", "h", "cell_sum", CASE WHEN "h" IS NULL THEN 'NULL' ELSE "h" END AS "h_2"
  FROM "m_ranked"
  WHERE "h" IS NULL OR "place" <= 1
)
SELECT "bucket" AS "@timestamp", "h_2" AS "h", CAST(SUM("cell_sum") AS BIGINT) AS "total"
FROM "m_ranked_2"
GROUP BY "bucket", "h_2"
ORDER BY "@timestamp", "h_2" COLLATE UCS_BASIC;

-- [postgres]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, CAST(SUM(x) AS BIGINT) AS cell_sum
  FROM m
  WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL AND h IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS (
  SELECT h
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_sum) AS BIGINT) DESC NULLS LAST, h COLLATE pg_unicode_fast
  LIMIT 1
), m_chart AS (
  SELECT t1.bucket, CASE WHEN t1.h IS NULL THEN 'NULL' ELSE t1.h END AS h_2,
    CAST(SUM(t1.cell_sum) AS BIGINT) AS total
  FROM m_cells AS t1
  LEFT JOIN m_kept AS t2 ON t1.h = t2.h
  WHERE t1.h IS NULL OR t2.h IS NOT NULL
  GROUP BY t1.bucket, CASE WHEN t1.h IS NULL THEN 'NULL' ELSE t1.h END
)
SELECT bucket AS "@timestamp", h_2 AS h, total
FROM m_chart
ORDER BY "@timestamp", h_2 COLLATE pg_unicode_fast;

-- [trino]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, SUM(x) AS cell_sum
  FROM m
  WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL AND h IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_cells_2 AS (
  SELECT bucket, h, cell_sum, SUM(cell_sum) OVER (PARTITION BY h) AS score FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_sum,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
)
SELECT bucket AS "@timestamp", CASE WHEN h IS NULL THEN 'NULL' ELSE h END AS h,
  SUM(cell_sum) AS total
FROM m_ranked
WHERE h IS NULL OR place <= 1
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' ELSE h END
ORDER BY "@timestamp", h;

-- ==== nullstr-and-otherstr
-- source=m | timechart span=1d limit=1 useother=t nullstr='none' otherstr='q' sum(x) by h

-- [spark]
WITH m_chart AS (
  SELECT `@timestamp`, h, x,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS bucket
  FROM m
  WHERE `@timestamp` IS NOT NULL AND x IS NOT NULL
), m_cells AS (
  SELECT bucket, h, SUM(x) AS cell_sum FROM m_chart GROUP BY bucket, h
), m_cells_2 AS (
  SELECT bucket, h, cell_sum, SUM(cell_sum) OVER (PARTITION BY h) AS score FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_sum,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
)
SELECT bucket AS `@timestamp`,
  CASE WHEN h IS NULL THEN 'none' WHEN place <= 1 THEN h ELSE 'q' END AS h,
  SUM(cell_sum) AS `sum(x)`
FROM m_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'none' WHEN place <= 1 THEN h ELSE 'q' END
ORDER BY `@timestamp`, h;

-- [duckdb]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, CAST(SUM(x) AS BIGINT) AS cell_sum
  FROM m
  WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS MATERIALIZED (
  SELECT h
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_sum) AS BIGINT) DESC NULLS LAST, h
  LIMIT 1
)
SELECT t1.bucket AS "@timestamp",
  CASE WHEN t1.h IS NULL THEN 'none' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'q' END AS h,
  CAST(SUM(t1.cell_sum) AS BIGINT) AS "sum(x)"
FROM m_cells AS t1
LEFT JOIN m_kept AS t2 ON t1.h = t2.h
GROUP BY t1.bucket, CASE WHEN t1.h IS NULL THEN 'none' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'q' END
ORDER BY "@timestamp", h;

-- [ansi]
WITH "m_chart" AS (
  SELECT "@timestamp", "h", "x", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "bucket"
  FROM "m"
  WHERE "@timestamp" IS NOT NULL AND "x" IS NOT NULL
), "m_cells" AS (
  SELECT "bucket", "h", CAST(SUM("x") AS BIGINT) AS "cell_sum" FROM "m_chart" GROUP BY "bucket", "h"
), "m_cells_2" AS (
  SELECT "bucket", "h", "cell_sum", CAST(SUM("cell_sum") OVER (PARTITION BY "h") AS BIGINT) AS "score"
  FROM "m_cells"
), "m_ranked" AS (
  SELECT "bucket", "h", "cell_sum",
    DENSE_RANK() OVER (ORDER BY ("h" IS NULL), "score" DESC NULLS LAST, "h" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "m_cells_2"
), "m_rows" AS (
  SELECT t1.*, CASE WHEN "h" IS NULL THEN 'none' WHEN "place" <= 1 THEN "h" ELSE 'q' END AS "h_2"
  FROM "m_ranked" AS t1
)
SELECT "bucket" AS "@timestamp", "h_2" AS "h", CAST(SUM("cell_sum") AS BIGINT) AS "sum(x)"
FROM "m_rows"
GROUP BY "bucket", "h_2"
ORDER BY "@timestamp", "h_2" COLLATE UCS_BASIC;

-- [postgres]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, CAST(SUM(x) AS BIGINT) AS cell_sum
  FROM m
  WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS (
  SELECT h
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_sum) AS BIGINT) DESC NULLS LAST, h COLLATE pg_unicode_fast
  LIMIT 1
), m_chart AS (
  SELECT t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'none' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'q' END AS h_2,
    CAST(SUM(t1.cell_sum) AS BIGINT) AS "sum(x)"
  FROM m_cells AS t1
  LEFT JOIN m_kept AS t2 ON t1.h = t2.h
  GROUP BY t1.bucket, CASE WHEN t1.h IS NULL THEN 'none' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'q' END
)
SELECT bucket AS "@timestamp", h_2 AS h, "sum(x)"
FROM m_chart
ORDER BY "@timestamp", h_2 COLLATE pg_unicode_fast;

-- [trino]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, SUM(x) AS cell_sum
  FROM m
  WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_cells_2 AS (
  SELECT bucket, h, cell_sum, SUM(cell_sum) OVER (PARTITION BY h) AS score FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_sum,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
)
SELECT bucket AS "@timestamp",
  CASE WHEN h IS NULL THEN 'none' WHEN place <= 1 THEN h ELSE 'q' END AS h,
  SUM(cell_sum) AS "sum(x)"
FROM m_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'none' WHEN place <= 1 THEN h ELSE 'q' END
ORDER BY "@timestamp", h;

-- ==== no-limit-keeps-type-and-nulls
-- source=e | eval k = if(x > 8, x, null) | timechart span=1d limit=0 count() by k

-- [spark]
WITH e_eval AS (
  SELECT `@timestamp`, CASE WHEN x > 8 THEN x END AS k,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS `@timestamp_2`
  FROM e
  WHERE `@timestamp` IS NOT NULL
)
SELECT `@timestamp_2` AS `@timestamp`, k, COUNT(*) AS `count()`
FROM e_eval
GROUP BY `@timestamp_2`, k
ORDER BY `@timestamp`, k NULLS LAST;

-- [duckdb, postgres, trino]
SELECT date_trunc('day', "@timestamp") AS "@timestamp", CASE WHEN x > 8 THEN x END AS k,
  COUNT(*) AS "count()"
FROM e
WHERE "@timestamp" IS NOT NULL
GROUP BY date_trunc('day', "@timestamp"), CASE WHEN x > 8 THEN x END
ORDER BY "@timestamp", k NULLS LAST;

-- [ansi]
WITH "e_eval" AS (
  SELECT "@timestamp", CASE WHEN "x" > 8 THEN "x" END AS "k",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "@timestamp_2",
    CASE WHEN "x" > 8 THEN "x" END AS "k_2"
  FROM "e"
  WHERE "@timestamp" IS NOT NULL
)
SELECT "@timestamp_2" AS "@timestamp", "k_2" AS "k", COUNT(*) AS "count()"
FROM "e_eval"
GROUP BY "@timestamp_2", "k_2"
ORDER BY "@timestamp", "k" NULLS LAST;

-- ==== several-aggregates-rank-by-the-first
-- source=m | where h != 'p' | timechart span=1d limit=1 min(x), count() as n by h

-- [spark]
WITH m_filtered AS (
  SELECT `@timestamp`, h, x,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS bucket
  FROM m
  WHERE h <> 'p' AND `@timestamp` IS NOT NULL
), m_cells AS (
  SELECT bucket, h, MIN(x) AS cell_min, COUNT(*) AS cell_count FROM m_filtered GROUP BY bucket, h
), m_cells_2 AS (
  SELECT *, SUM(cell_min) OVER (PARTITION BY h) AS score FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_min, cell_count,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
)
SELECT bucket AS `@timestamp`,
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END AS h,
  MIN(cell_min) AS `min(x)`, SUM(cell_count) AS n
FROM m_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END
ORDER BY `@timestamp`, h;

-- [duckdb]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, MIN(x) AS cell_min, COUNT(*) AS cell_count
  FROM m
  WHERE h <> 'p' AND "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS MATERIALIZED (
  SELECT h
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_min) AS BIGINT) DESC NULLS LAST, h
  LIMIT 1
)
SELECT t1.bucket AS "@timestamp",
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h,
  MIN(t1.cell_min) AS "min(x)", CAST(SUM(t1.cell_count) AS BIGINT) AS n
FROM m_cells AS t1
LEFT JOIN m_kept AS t2 ON t1.h = t2.h
GROUP BY t1.bucket,
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- [ansi]
WITH "m_filtered" AS (
  SELECT "@timestamp", "h", "x", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "bucket"
  FROM "m"
  WHERE "h" <> 'p' AND "@timestamp" IS NOT NULL
), "m_cells" AS (
  SELECT "bucket", "h", MIN("x") AS "cell_min", COUNT(*) AS "cell_count"
  FROM "m_filtered"
  GROUP BY "bucket", "h"
), "m_cells_2" AS (
  SELECT t1.*, CAST(SUM("cell_min") OVER (PARTITION BY "h") AS BIGINT) AS "score" FROM "m_cells" AS t1
), "m_ranked" AS (
  SELECT "bucket", "h", "cell_min", "cell_count",
    DENSE_RANK() OVER (ORDER BY ("h" IS NULL), "score" DESC NULLS LAST, "h" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "m_cells_2"
), "m_rows" AS (
  SELECT t2.*, CASE WHEN "h" IS NULL THEN 'NULL' WHEN "place" <= 1 THEN "h" ELSE 'OTHER' END AS "h_2"
  FROM "m_ranked" AS t2
)
SELECT "bucket" AS "@timestamp", "h_2" AS "h", MIN("cell_min") AS "min(x)",
  CAST(SUM("cell_count") AS BIGINT) AS "n"
FROM "m_rows"
GROUP BY "bucket", "h_2"
ORDER BY "@timestamp", "h_2" COLLATE UCS_BASIC;

-- [postgres]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, MIN(x) AS cell_min, COUNT(*) AS cell_count
  FROM m
  WHERE h <> 'p' AND "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_kept AS (
  SELECT h
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_min) AS BIGINT) DESC NULLS LAST, h COLLATE pg_unicode_fast
  LIMIT 1
), m_chart AS (
  SELECT t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h_2,
    MIN(t1.cell_min) AS "min(x)", CAST(SUM(t1.cell_count) AS BIGINT) AS n
  FROM m_cells AS t1
  LEFT JOIN m_kept AS t2 ON t1.h = t2.h
  GROUP BY t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
)
SELECT bucket AS "@timestamp", h_2 AS h, "min(x)", n
FROM m_chart
ORDER BY "@timestamp", h_2 COLLATE pg_unicode_fast;

-- [trino]
WITH m_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, MIN(x) AS cell_min, COUNT(*) AS cell_count
  FROM m
  WHERE h <> 'p' AND "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), m_cells_2 AS (
  SELECT *, SUM(cell_min) OVER (PARTITION BY h) AS score FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_min, cell_count,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
)
SELECT bucket AS "@timestamp",
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END AS h,
  MIN(cell_min) AS "min(x)", SUM(cell_count) AS n
FROM m_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- ==== eval-inside-aggregates
-- source=m | timechart span=2h count(eval(x > 8)) as big, sum(eval(if(h = 'q', x, 0))) as q

-- [spark]
WITH m_chart AS (
  SELECT `@timestamp`, h, x,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 7200000000L)) ELSE to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())) - pmod(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())), 7200000000L)), current_timezone()) END AS `@timestamp_2`
  FROM m
  WHERE `@timestamp` IS NOT NULL AND (x IS NOT NULL OR h IS NOT NULL AND x IS NOT NULL)
)
SELECT `@timestamp_2` AS `@timestamp`,
  COUNT(CASE WHEN x IS NOT NULL THEN CASE WHEN x > 8 THEN 1 END END) AS big,
  SUM(CASE WHEN h IS NOT NULL AND x IS NOT NULL THEN CASE WHEN h = 'q' THEN x ELSE 0 END END) AS q
FROM m_chart
GROUP BY `@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb]
SELECT time_bucket(INTERVAL '2' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00') AS "@timestamp",
  COUNT(CASE WHEN x IS NOT NULL THEN CASE WHEN x > 8 THEN 1 END END) AS big,
  CAST(SUM(CASE WHEN h IS NOT NULL AND x IS NOT NULL THEN CASE WHEN h = 'q' THEN x ELSE 0 END END) AS BIGINT) AS q
FROM m
WHERE "@timestamp" IS NOT NULL AND (x IS NOT NULL OR h IS NOT NULL AND x IS NOT NULL)
GROUP BY time_bucket(INTERVAL '2' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00')
ORDER BY "@timestamp";

-- [ansi]
WITH "m_chart" AS (
  SELECT "@timestamp", "h", "x",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) - MOD(CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER), 2)) * INTERVAL '1' HOUR AS "@timestamp_2"
  FROM "m"
  WHERE "@timestamp" IS NOT NULL AND ("x" IS NOT NULL OR "h" IS NOT NULL AND "x" IS NOT NULL)
)
SELECT "@timestamp_2" AS "@timestamp",
  COUNT(CASE WHEN "x" IS NOT NULL THEN CASE WHEN "x" > 8 THEN 1 END END) AS "big",
  CAST(SUM(CASE WHEN "h" IS NOT NULL AND "x" IS NOT NULL THEN CASE WHEN "h" = 'q' THEN "x" ELSE 0 END END) AS BIGINT) AS "q"
FROM "m_chart"
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [postgres]
SELECT date_bin(INTERVAL '2' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00') AS "@timestamp",
  COUNT(CASE WHEN x IS NOT NULL THEN CASE WHEN x > 8 THEN 1 END END) AS big,
  CAST(SUM(CASE WHEN h IS NOT NULL AND x IS NOT NULL THEN CASE WHEN h = 'q' THEN x ELSE 0 END END) AS BIGINT) AS q
FROM m
WHERE "@timestamp" IS NOT NULL AND (x IS NOT NULL OR h IS NOT NULL AND x IS NOT NULL)
GROUP BY date_bin(INTERVAL '2' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00')
ORDER BY "@timestamp";

-- [trino]
WITH m_chart AS (
  SELECT "@timestamp", h, x,
    date_add('second', -((date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp")) % 7200 + 7200) % 7200), date_trunc('second', "@timestamp")) AS "@timestamp_2"
  FROM m
  WHERE "@timestamp" IS NOT NULL AND (x IS NOT NULL OR h IS NOT NULL AND x IS NOT NULL)
)
SELECT "@timestamp_2" AS "@timestamp",
  COUNT(CASE WHEN x IS NOT NULL THEN CASE WHEN x > 8 THEN 1 END END) AS big,
  SUM(CASE WHEN h IS NOT NULL AND x IS NOT NULL THEN CASE WHEN h = 'q' THEN x ELSE 0 END END) AS q
FROM m_chart
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- ==== rates
-- source=e | timechart span=1h per_minute(x), per_hour(x) as hourly, per_day(x)

-- [spark]
WITH e_chart AS (
  SELECT `@timestamp`, x,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 3600000000L)) ELSE CAST(CAST(date_trunc('hour', `@timestamp`) AS TIMESTAMP_NTZ) AS TIMESTAMP) END AS `@timestamp_2`
  FROM e
  WHERE `@timestamp` IS NOT NULL AND x IS NOT NULL
)
SELECT `@timestamp_2` AS `@timestamp`, CAST(SUM(x) AS DOUBLE) * 60 / 3600D AS `per_minute(x)`,
  CAST(SUM(x) AS DOUBLE) * 3600 / 3600D AS hourly,
  CAST(SUM(x) AS DOUBLE) * 86400 / 3600D AS `per_day(x)`
FROM e_chart
GROUP BY `@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb]
SELECT date_trunc('hour', "@timestamp") AS "@timestamp",
  CAST(CAST(SUM(x) AS BIGINT) AS DOUBLE) * 60 / 3600e0 AS "per_minute(x)",
  CAST(CAST(SUM(x) AS BIGINT) AS DOUBLE) * 3600 / 3600e0 AS hourly,
  CAST(CAST(SUM(x) AS BIGINT) AS DOUBLE) * 86400 / 3600e0 AS "per_day(x)"
FROM e
WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL
GROUP BY date_trunc('hour', "@timestamp")
ORDER BY "@timestamp";

-- [ansi]
WITH "e_chart" AS (
  SELECT "@timestamp", "x",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * INTERVAL '1' HOUR AS "@timestamp_2"
  FROM "e"
  WHERE "@timestamp" IS NOT NULL AND "x" IS NOT NULL
)
SELECT "@timestamp_2" AS "@timestamp",
  CAST(CAST(SUM("x") AS BIGINT) AS DOUBLE PRECISION) * 60 / CAST(3600 AS DOUBLE PRECISION) AS "per_minute(x)",
  CAST(CAST(SUM("x") AS BIGINT) AS DOUBLE PRECISION) * 3600 / CAST(3600 AS DOUBLE PRECISION) AS "hourly",
  CAST(CAST(SUM("x") AS BIGINT) AS DOUBLE PRECISION) * 86400 / CAST(3600 AS DOUBLE PRECISION) AS "per_day(x)"
FROM "e_chart"
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [postgres]
SELECT date_trunc('hour', "@timestamp") AS "@timestamp",
  CAST(CAST(SUM(x) AS BIGINT) AS DOUBLE PRECISION) * 60 / 3600::float8 AS "per_minute(x)",
  CAST(CAST(SUM(x) AS BIGINT) AS DOUBLE PRECISION) * 3600 / 3600::float8 AS hourly,
  CAST(CAST(SUM(x) AS BIGINT) AS DOUBLE PRECISION) * 86400 / 3600::float8 AS "per_day(x)"
FROM e
WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL
GROUP BY date_trunc('hour', "@timestamp")
ORDER BY "@timestamp";

-- [trino]
SELECT date_trunc('hour', "@timestamp") AS "@timestamp",
  CAST(SUM(x) AS DOUBLE) * 60 / 3600e0 AS "per_minute(x)",
  CAST(SUM(x) AS DOUBLE) * 3600 / 3600e0 AS hourly,
  CAST(SUM(x) AS DOUBLE) * 86400 / 3600e0 AS "per_day(x)"
FROM e
WHERE "@timestamp" IS NOT NULL AND x IS NOT NULL
GROUP BY date_trunc('hour', "@timestamp")
ORDER BY "@timestamp";

-- ==== per-second
-- source=e | where x = 9 | timechart span=10s per_second(x) as n by h

-- [spark]
WITH e_filtered AS (
  SELECT `@timestamp`, h, x,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 10000000)) ELSE to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())) - pmod(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())), 10000000)), current_timezone()) END AS bucket
  FROM e
  WHERE x = 9 AND `@timestamp` IS NOT NULL AND x IS NOT NULL
), e_cells AS (
  SELECT bucket, h, SUM(x) AS cell_sum FROM e_filtered GROUP BY bucket, h
), e_cells_2 AS (
  SELECT bucket, h, cell_sum, SUM(cell_sum) OVER (PARTITION BY h) AS score FROM e_cells
), e_ranked AS (
  SELECT bucket, h, cell_sum,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM e_cells_2
)
SELECT bucket AS `@timestamp`,
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 10 THEN h ELSE 'OTHER' END AS h,
  CAST(SUM(cell_sum) AS DOUBLE) / 10D AS n
FROM e_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 10 THEN h ELSE 'OTHER' END
ORDER BY `@timestamp`, h;

-- [duckdb]
WITH e_cells AS (
  SELECT time_bucket(INTERVAL '10' SECOND, "@timestamp", TIMESTAMP '1970-01-01 00:00:00') AS bucket,
    h, CAST(SUM(x) AS BIGINT) AS cell_sum
  FROM e
  WHERE x = 9 AND "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY time_bucket(INTERVAL '10' SECOND, "@timestamp", TIMESTAMP '1970-01-01 00:00:00'), h
), e_kept AS MATERIALIZED (
  SELECT h
  FROM e_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_sum) AS BIGINT) DESC NULLS LAST, h
  LIMIT 10
)
SELECT t1.bucket AS "@timestamp",
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h,
  CAST(CAST(SUM(t1.cell_sum) AS BIGINT) AS DOUBLE) / 10e0 AS n
FROM e_cells AS t1
LEFT JOIN e_kept AS t2 ON t1.h = t2.h
GROUP BY t1.bucket,
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- [ansi]
WITH "e_filtered" AS (
  SELECT "@timestamp", "h", "x",
    (CAST(CEIL(EXTRACT(YEAR FROM "@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "@timestamp") AS INTEGER) - 1 + 23638 AS "value"
  FROM "e"
  WHERE "x" = 9 AND "@timestamp" IS NOT NULL AND "x" IS NOT NULL
), "e_cells" AS (
  SELECT "h", "x",
    (CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp") * 1000000 AS BIGINT) AS "value_2"
  FROM "e_filtered"
), "e_cells_2" AS (
  SELECT "h", "x", "value_2" - MOD(MOD("value_2", 10000000) + 10000000, 10000000) AS "value"
  FROM "e_cells"
), "e_rows" AS (
  SELECT "h", "x", "value",
    TIMESTAMP '1970-01-01 00:00:00' + CAST(("value" - MOD("value", 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD("value", 1000000) * INTERVAL '0.000001' SECOND AS "bucket"
  FROM "e_cells_2"
), "e_cells_3" AS (
  SELECT "bucket", "h", CAST(SUM("x") AS BIGINT) AS "cell_sum" FROM "e_rows" GROUP BY "bucket", "h"
), "e_cells_4" AS (
  SELECT "bucket", "h", "cell_sum", CAST(SUM("cell_sum") OVER (PARTITION BY "h") AS BIGINT) AS "score"
  FROM "e_cells_3"
), "e_ranked" AS (
  SELECT "bucket", "h", "cell_sum",
    DENSE_RANK() OVER (ORDER BY ("h" IS NULL), "score" DESC NULLS LAST, "h" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "e_cells_4"
), "e_rows_2" AS (
  SELECT t1.*, CASE WHEN "h" IS NULL THEN 'NULL' WHEN "place" <= 10 THEN "h" ELSE 'OTHER' END AS "h_2"
  FROM "e_ranked" AS t1
)
SELECT "bucket" AS "@timestamp", "h_2" AS "h",
  CAST(CAST(SUM("cell_sum") AS BIGINT) AS DOUBLE PRECISION) / CAST(10 AS DOUBLE PRECISION) AS "n"
FROM "e_rows_2"
GROUP BY "bucket", "h_2"
ORDER BY "@timestamp", "h_2" COLLATE UCS_BASIC;

-- [postgres]
WITH e_cells AS (
  SELECT date_bin(INTERVAL '10' SECOND, "@timestamp", TIMESTAMP '1970-01-01 00:00:00') AS bucket, h,
    CAST(SUM(x) AS BIGINT) AS cell_sum
  FROM e
  WHERE x = 9 AND "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_bin(INTERVAL '10' SECOND, "@timestamp", TIMESTAMP '1970-01-01 00:00:00'), h
), e_kept AS (
  SELECT h
  FROM e_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_sum) AS BIGINT) DESC NULLS LAST, h COLLATE pg_unicode_fast
  LIMIT 10
), e_chart AS (
  SELECT t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h_2,
    CAST(CAST(SUM(t1.cell_sum) AS BIGINT) AS DOUBLE PRECISION) / 10::float8 AS n
  FROM e_cells AS t1
  LEFT JOIN e_kept AS t2 ON t1.h = t2.h
  GROUP BY t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
)
SELECT bucket AS "@timestamp", h_2 AS h, n
FROM e_chart
ORDER BY "@timestamp", h_2 COLLATE pg_unicode_fast;

-- [trino]
WITH e_filtered AS (
  SELECT "@timestamp", h, x,
    date_add('second', -((date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp")) % 10 + 10) % 10), date_trunc('second', "@timestamp")) AS bucket
  FROM e
  WHERE x = 9 AND "@timestamp" IS NOT NULL AND x IS NOT NULL
), e_cells AS (
  SELECT bucket, h, SUM(x) AS cell_sum FROM e_filtered GROUP BY bucket, h
), e_cells_2 AS (
  SELECT bucket, h, cell_sum, SUM(cell_sum) OVER (PARTITION BY h) AS score FROM e_cells
), e_ranked AS (
  SELECT bucket, h, cell_sum,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM e_cells_2
)
SELECT bucket AS "@timestamp",
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 10 THEN h ELSE 'OTHER' END AS h,
  CAST(SUM(cell_sum) AS DOUBLE) / 10e0 AS n
FROM e_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 10 THEN h ELSE 'OTHER' END
ORDER BY "@timestamp", h;

-- ==== a-rate-uses-the-months-true-length
-- source=days | where id = 2 | eval x = 58 | timechart span=1mon per_day(x)

-- [spark]
SELECT date_trunc('month', `@timestamp`) AS `@timestamp`,
  CAST(SUM(58) AS DOUBLE) * 86400 / NULLIF(CAST(unix_micros(from_utc_timestamp(date_trunc('month', `@timestamp`) + INTERVAL '1' MONTH, current_timezone())) - unix_micros(from_utc_timestamp(date_trunc('month', `@timestamp`), current_timezone())) AS DOUBLE) / 1000000, 0) AS `per_day(x)`
FROM days
WHERE id = 2 AND `@timestamp` IS NOT NULL
GROUP BY date_trunc('month', `@timestamp`)
ORDER BY `@timestamp`;

-- [duckdb]
SELECT date_trunc('month', "@timestamp") AS "@timestamp",
  CAST(CAST(SUM(58) AS BIGINT) AS DOUBLE) * 86400 / NULLIF(CAST(epoch_us(date_trunc('month', "@timestamp") + INTERVAL '1' MONTH) - epoch_us(date_trunc('month', "@timestamp")) AS DOUBLE) / 1000000, 0) AS "per_day(x)"
FROM days
WHERE id = 2 AND "@timestamp" IS NOT NULL
GROUP BY date_trunc('month', "@timestamp")
ORDER BY "@timestamp";

-- [ansi]
WITH "days_filtered" AS (
  SELECT "@timestamp",
    TIMESTAMP '1970-01-01 00:00:00' + ((CAST(CEIL(EXTRACT(YEAR FROM "@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "@timestamp") AS INTEGER) - 1) * INTERVAL '1' MONTH AS "@timestamp_2"
  FROM "days"
  WHERE "id" = 2 AND "@timestamp" IS NOT NULL
), "days_chart" AS (
  SELECT "@timestamp_2", CAST(SUM(58) AS BIGINT) AS "per_day(x)",
    (CAST(CEIL(EXTRACT(YEAR FROM "@timestamp_2" + INTERVAL '1' MONTH) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "@timestamp_2" + INTERVAL '1' MONTH) AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM "@timestamp_2") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "@timestamp_2") AS INTEGER) - 1 + 23638 AS "value_2"
  FROM "days_filtered"
  GROUP BY "@timestamp_2"
)
SELECT "@timestamp_2" AS "@timestamp",
  CAST("per_day(x)" AS DOUBLE PRECISION) * 86400 / NULLIF(CAST((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp_2" + INTERVAL '1' MONTH) AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp_2" + INTERVAL '1' MONTH) AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp_2" + INTERVAL '1' MONTH) AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp_2" + INTERVAL '1' MONTH) * 1000000 AS BIGINT) - ((CAST(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_2" - CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp_2") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp_2") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp_2") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp_2") * 1000000 AS BIGINT)) AS DOUBLE PRECISION) / 1000000, 0) AS "per_day(x)"
FROM "days_chart"
ORDER BY "@timestamp";

-- [postgres]
SELECT date_trunc('month', "@timestamp") AS "@timestamp",
  CAST(CAST(SUM(58) AS BIGINT) AS DOUBLE PRECISION) * 86400 / NULLIF(CAST(CAST(EXTRACT(EPOCH FROM date_trunc('month', "@timestamp") + INTERVAL '1' MONTH) * 1000000 AS BIGINT) - CAST(EXTRACT(EPOCH FROM date_trunc('month', "@timestamp")) * 1000000 AS BIGINT) AS DOUBLE PRECISION) / 1000000, 0) AS "per_day(x)"
FROM days
WHERE id = 2 AND "@timestamp" IS NOT NULL
GROUP BY date_trunc('month', "@timestamp")
ORDER BY "@timestamp";

-- [trino]
SELECT date_trunc('month', "@timestamp") AS "@timestamp",
  CAST(SUM(58) AS DOUBLE) * 86400 / NULLIF(CAST(date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', date_add('month', 1, date_trunc('month', "@timestamp")))) * 1000000 + CAST(substring(CAST(CAST(date_add('month', 1, date_trunc('month', "@timestamp")) AS TIME(6)) AS VARCHAR), 10) AS INTEGER) - (date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', date_trunc('month', "@timestamp"))) * 1000000 + CAST(substring(CAST(CAST(date_trunc('month', "@timestamp") AS TIME(6)) AS VARCHAR), 10) AS INTEGER)) AS DOUBLE) / 1000000, 0) AS "per_day(x)"
FROM days
WHERE id = 2 AND "@timestamp" IS NOT NULL
GROUP BY date_trunc('month', "@timestamp")
ORDER BY "@timestamp";

-- ==== timefield
-- source=e | rename @timestamp as at | timechart timefield=at span=1d count()

-- [spark]
WITH e_chart AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS `at`
  FROM e
  WHERE `@timestamp` IS NOT NULL
)
SELECT `at`, COUNT(*) AS `count()` FROM e_chart GROUP BY `at` ORDER BY `at`;

-- [duckdb, postgres, trino]
SELECT date_trunc('day', "@timestamp") AS "at", COUNT(*) AS "count()"
FROM e
WHERE "@timestamp" IS NOT NULL
GROUP BY date_trunc('day', "@timestamp")
ORDER BY "at";

-- [ansi]
WITH "e_chart" AS (
  SELECT "@timestamp", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "at"
  FROM "e"
  WHERE "@timestamp" IS NOT NULL
)
SELECT "at", COUNT(*) AS "count()" FROM "e_chart" GROUP BY "at" ORDER BY "at";

-- ==== bins-from-the-data
-- source=m | timechart bins=4 count()

-- [spark]
WITH m_range AS (
  SELECT MIN(`@timestamp`) AS earliest, MAX(`@timestamp`) AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (unix_micros(from_utc_timestamp(latest, current_timezone())) - pmod(unix_micros(from_utc_timestamp(latest, current_timezone())), span_micros)) div span_micros ELSE CAST(CAST((value - pmod(value, NULLIF(span_months, 0))) div NULLIF(span_months, 0) AS INT) AS BIGINT) END - CASE WHEN span_months = 0 THEN (unix_micros(from_utc_timestamp(earliest, current_timezone())) - pmod(unix_micros(from_utc_timestamp(earliest, current_timezone())), span_micros)) div span_micros ELSE CAST(CAST((value_2 - pmod(value_2, NULLIF(span_months, 0))) div NULLIF(span_months, 0) AS INT) AS BIGINT) END < 4 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), m_chart AS (
  SELECT t3.`@timestamp`, t4.span_months, t4.span_micros,
    (year(t3.`@timestamp`) - 1970) * 12 + month(t3.`@timestamp`) - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3.`@timestamp` IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())) - pmod(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())), span_micros)), current_timezone()) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - pmod(value, NULLIF(span_months, 0))) * INTERVAL '1' MONTH END AS `@timestamp_2`
  FROM m_chart
)
SELECT `@timestamp_2` AS `@timestamp`, COUNT(*) AS `count()`
FROM m_rows
GROUP BY `@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb]
WITH m_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS MATERIALIZED (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (epoch_us(latest) - (epoch_us(latest) % span_micros + span_micros) % span_micros) // span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) // NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN (epoch_us(earliest) - (epoch_us(earliest) % span_micros + span_micros) % span_micros) // span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) // NULLIF(span_months, 0) AS BIGINT) END < 4 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), m_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (year(t3."@timestamp") - 1970) * 12 + month(t3."@timestamp") - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN make_timestamp(epoch_us("@timestamp") - (epoch_us("@timestamp") % span_micros + span_micros) % span_micros) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM m_chart
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM m_rows
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [ansi]
WITH "m_range" AS (
  SELECT MIN("@timestamp") AS "earliest", MAX("@timestamp") AS "latest" FROM "m"
), "span" AS (
  SELECT t1."span_months", t1."position", t2."earliest", t2."latest",
    CAST(t1."span_seconds" AS BIGINT) * 1000000 AS "span_micros",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."latest") AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."latest") AS INTEGER) - 1 AS "value_2",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."earliest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."earliest") AS INTEGER) - 1 + 23638 AS "value_3",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."earliest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."earliest") AS INTEGER) - 1 AS "value_4"
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 ("span_seconds", "span_months", "position")
  CROSS JOIN "m_range" AS t2
), "span_2" AS (
  SELECT "span_months", "position", "earliest", "latest", "span_micros", "value", "value_3",
    "value_2" - MOD(MOD("value_2", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0)) AS "value_5",
    "value_4" - MOD(MOD("value_4", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0)) AS "value_6"
  FROM "span"
), "span_3" AS (
  SELECT "span_months", "span_micros"
  FROM "span_2"
  WHERE CASE WHEN "span_months" = 0 THEN (SELECT CAST((x_ - MOD(x_, "span_micros")) / "span_micros" AS BIGINT) FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "latest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "latest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "latest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "latest") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE CAST(CAST(("value_5" - MOD("value_5", NULLIF("span_months", 0))) / NULLIF("span_months", 0) AS INTEGER) AS BIGINT) END - CASE WHEN "span_months" = 0 THEN (SELECT CAST((x_ - MOD(x_, "span_micros")) / "span_micros" AS BIGINT) FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_3" - CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "earliest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "earliest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "earliest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "earliest") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE CAST(CAST(("value_6" - MOD("value_6", NULLIF("span_months", 0))) / NULLIF("span_months", 0) AS INTEGER) AS BIGINT) END < 4 OR "span_months" = 1200
  ORDER BY "position"
  FETCH FIRST 1 ROWS ONLY
), "m_chart" AS (
  SELECT t3."@timestamp", t4."span_months", t4."span_micros",
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 AS "value_2"
  FROM "m" AS t3
  CROSS JOIN "span_3" AS t4
  WHERE t3."@timestamp" IS NOT NULL
), "m_rows" AS (
  SELECT t5.*,
    CASE WHEN "span_months" = 0 THEN (SELECT TIMESTAMP '1970-01-01 00:00:00' + CAST((x_ - MOD(x_, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(x_, 1000000) * INTERVAL '0.000001' SECOND FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE TIMESTAMP '1970-01-01 00:00:00' + ("value_2" - MOD(MOD("value_2", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0))) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM "m_chart" AS t5
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM "m_rows"
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [postgres]
WITH m_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (CAST(CEIL(EXTRACT(YEAR FROM t2.latest) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2.latest) AS INTEGER) - 1 AS value,
    (CAST(CEIL(EXTRACT(YEAR FROM t2.earliest) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2.earliest) AS INTEGER) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (CAST(EXTRACT(EPOCH FROM latest) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM latest) * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros) / span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN (CAST(EXTRACT(EPOCH FROM earliest) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM earliest) * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros) / span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END < 4 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), m_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN (SELECT TIMESTAMP '1970-01-01 00:00:00' + x_ / 1000000 * INTERVAL '1' SECOND + x_ % 1000000 * INTERVAL '0.000001' SECOND FROM (SELECT CAST(EXTRACT(EPOCH FROM "@timestamp") * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM "@timestamp") * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros AS x_ OFFSET 0) AS v) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM m_chart
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM m_rows
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [trino]
WITH m_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', latest)) * 1000000 + CAST(substring(CAST(CAST(latest AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] / span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', earliest)) * 1000000 + CAST(substring(CAST(CAST(earliest AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] / span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END < 4 OR span_months = 1200
  ORDER BY position
  FETCH FIRST 1 ROWS ONLY
), m_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (year(t3."@timestamp") - 1970) * 12 + month(t3."@timestamp") - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN CAST(at_timezone(from_unixtime_nanos(CAST(transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp")) * 1000000 + CAST(substring(CAST(CAST("@timestamp" AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) ELSE date_add('month', value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0), TIMESTAMP '1970-01-01 00:00:00') END AS "@timestamp_2"
  FROM m_chart
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM m_rows
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- ==== bins-counts-aligned-buckets
-- source=m | timechart bins=3 count()

-- [spark]
WITH m_range AS (
  SELECT MIN(`@timestamp`) AS earliest, MAX(`@timestamp`) AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (unix_micros(from_utc_timestamp(latest, current_timezone())) - pmod(unix_micros(from_utc_timestamp(latest, current_timezone())), span_micros)) div span_micros ELSE CAST(CAST((value - pmod(value, NULLIF(span_months, 0))) div NULLIF(span_months, 0) AS INT) AS BIGINT) END - CASE WHEN span_months = 0 THEN (unix_micros(from_utc_timestamp(earliest, current_timezone())) - pmod(unix_micros(from_utc_timestamp(earliest, current_timezone())), span_micros)) div span_micros ELSE CAST(CAST((value_2 - pmod(value_2, NULLIF(span_months, 0))) div NULLIF(span_months, 0) AS INT) AS BIGINT) END < 3 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), m_chart AS (
  SELECT t3.`@timestamp`, t4.span_months, t4.span_micros,
    (year(t3.`@timestamp`) - 1970) * 12 + month(t3.`@timestamp`) - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3.`@timestamp` IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())) - pmod(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())), span_micros)), current_timezone()) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - pmod(value, NULLIF(span_months, 0))) * INTERVAL '1' MONTH END AS `@timestamp_2`
  FROM m_chart
)
SELECT `@timestamp_2` AS `@timestamp`, COUNT(*) AS `count()`
FROM m_rows
GROUP BY `@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb]
WITH m_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS MATERIALIZED (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (epoch_us(latest) - (epoch_us(latest) % span_micros + span_micros) % span_micros) // span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) // NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN (epoch_us(earliest) - (epoch_us(earliest) % span_micros + span_micros) % span_micros) // span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) // NULLIF(span_months, 0) AS BIGINT) END < 3 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), m_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (year(t3."@timestamp") - 1970) * 12 + month(t3."@timestamp") - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN make_timestamp(epoch_us("@timestamp") - (epoch_us("@timestamp") % span_micros + span_micros) % span_micros) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM m_chart
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM m_rows
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [ansi]
WITH "m_range" AS (
  SELECT MIN("@timestamp") AS "earliest", MAX("@timestamp") AS "latest" FROM "m"
), "span" AS (
  SELECT t1."span_months", t1."position", t2."earliest", t2."latest",
    CAST(t1."span_seconds" AS BIGINT) * 1000000 AS "span_micros",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."latest") AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."latest") AS INTEGER) - 1 AS "value_2",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."earliest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."earliest") AS INTEGER) - 1 + 23638 AS "value_3",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."earliest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."earliest") AS INTEGER) - 1 AS "value_4"
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 ("span_seconds", "span_months", "position")
  CROSS JOIN "m_range" AS t2
), "span_2" AS (
  SELECT "span_months", "position", "earliest", "latest", "span_micros", "value", "value_3",
    "value_2" - MOD(MOD("value_2", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0)) AS "value_5",
    "value_4" - MOD(MOD("value_4", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0)) AS "value_6"
  FROM "span"
), "span_3" AS (
  SELECT "span_months", "span_micros"
  FROM "span_2"
  WHERE CASE WHEN "span_months" = 0 THEN (SELECT CAST((x_ - MOD(x_, "span_micros")) / "span_micros" AS BIGINT) FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "latest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "latest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "latest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "latest") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE CAST(CAST(("value_5" - MOD("value_5", NULLIF("span_months", 0))) / NULLIF("span_months", 0) AS INTEGER) AS BIGINT) END - CASE WHEN "span_months" = 0 THEN (SELECT CAST((x_ - MOD(x_, "span_micros")) / "span_micros" AS BIGINT) FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_3" - CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "earliest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "earliest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "earliest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "earliest") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE CAST(CAST(("value_6" - MOD("value_6", NULLIF("span_months", 0))) / NULLIF("span_months", 0) AS INTEGER) AS BIGINT) END < 3 OR "span_months" = 1200
  ORDER BY "position"
  FETCH FIRST 1 ROWS ONLY
), "m_chart" AS (
  SELECT t3."@timestamp", t4."span_months", t4."span_micros",
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 AS "value_2"
  FROM "m" AS t3
  CROSS JOIN "span_3" AS t4
  WHERE t3."@timestamp" IS NOT NULL
), "m_rows" AS (
  SELECT t5.*,
    CASE WHEN "span_months" = 0 THEN (SELECT TIMESTAMP '1970-01-01 00:00:00' + CAST((x_ - MOD(x_, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(x_, 1000000) * INTERVAL '0.000001' SECOND FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE TIMESTAMP '1970-01-01 00:00:00' + ("value_2" - MOD(MOD("value_2", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0))) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM "m_chart" AS t5
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM "m_rows"
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [postgres]
WITH m_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (CAST(CEIL(EXTRACT(YEAR FROM t2.latest) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2.latest) AS INTEGER) - 1 AS value,
    (CAST(CEIL(EXTRACT(YEAR FROM t2.earliest) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2.earliest) AS INTEGER) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (CAST(EXTRACT(EPOCH FROM latest) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM latest) * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros) / span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN (CAST(EXTRACT(EPOCH FROM earliest) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM earliest) * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros) / span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END < 3 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), m_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN (SELECT TIMESTAMP '1970-01-01 00:00:00' + x_ / 1000000 * INTERVAL '1' SECOND + x_ % 1000000 * INTERVAL '0.000001' SECOND FROM (SELECT CAST(EXTRACT(EPOCH FROM "@timestamp") * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM "@timestamp") * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros AS x_ OFFSET 0) AS v) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM m_chart
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM m_rows
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [trino]
WITH m_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', latest)) * 1000000 + CAST(substring(CAST(CAST(latest AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] / span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', earliest)) * 1000000 + CAST(substring(CAST(CAST(earliest AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] / span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END < 3 OR span_months = 1200
  ORDER BY position
  FETCH FIRST 1 ROWS ONLY
), m_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (year(t3."@timestamp") - 1970) * 12 + month(t3."@timestamp") - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN CAST(at_timezone(from_unixtime_nanos(CAST(transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp")) * 1000000 + CAST(substring(CAST(CAST("@timestamp" AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) ELSE date_add('month', value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0), TIMESTAMP '1970-01-01 00:00:00') END AS "@timestamp_2"
  FROM m_chart
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM m_rows
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- ==== bins-from-the-time-bounds
-- source=m earliest='2024-01-05 00:00:00' latest='2024-01-05 23:00:00' | timechart bins=4 count()

-- [spark]
WITH m_filtered AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 43200000000L)) ELSE to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())) - pmod(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())), 43200000000L)), current_timezone()) END AS `@timestamp_2`
  FROM m
  WHERE `@timestamp` >= TIMESTAMP '2024-01-05 00:00:00' AND `@timestamp` <= TIMESTAMP '2024-01-05 23:00:00'
    AND `@timestamp` IS NOT NULL
)
SELECT `@timestamp_2` AS `@timestamp`, COUNT(*) AS `count()`
FROM m_filtered
GROUP BY `@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb]
SELECT time_bucket(INTERVAL '12' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00') AS "@timestamp",
  COUNT(*) AS "count()"
FROM m
WHERE "@timestamp" >= TIMESTAMP '2024-01-05 00:00:00' AND "@timestamp" <= TIMESTAMP '2024-01-05 23:00:00'
  AND "@timestamp" IS NOT NULL
GROUP BY time_bucket(INTERVAL '12' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00')
ORDER BY "@timestamp";

-- [ansi]
WITH "m_filtered" AS (
  SELECT "@timestamp",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) - MOD(CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER), 12)) * INTERVAL '1' HOUR AS "@timestamp_2"
  FROM "m"
  WHERE "@timestamp" >= TIMESTAMP '2024-01-05 00:00:00' AND "@timestamp" <= TIMESTAMP '2024-01-05 23:00:00'
    AND "@timestamp" IS NOT NULL
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM "m_filtered"
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [postgres]
SELECT date_bin(INTERVAL '12' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00') AS "@timestamp",
  COUNT(*) AS "count()"
FROM m
WHERE "@timestamp" >= TIMESTAMP '2024-01-05 00:00:00' AND "@timestamp" <= TIMESTAMP '2024-01-05 23:00:00'
  AND "@timestamp" IS NOT NULL
GROUP BY date_bin(INTERVAL '12' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00')
ORDER BY "@timestamp";

-- [trino]
WITH m_filtered AS (
  SELECT "@timestamp",
    date_add('second', -((date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp")) % 43200 + 43200) % 43200), date_trunc('second', "@timestamp")) AS "@timestamp_2"
  FROM m
  WHERE "@timestamp" >= TIMESTAMP '2024-01-05 00:00:00' AND "@timestamp" <= TIMESTAMP '2024-01-05 23:00:00'
    AND "@timestamp" IS NOT NULL
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM m_filtered
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- ==== bins-of-months
-- source=days | timechart bins=5 count()

-- [spark]
WITH days_range AS (
  SELECT MIN(`@timestamp`) AS earliest, MAX(`@timestamp`) AS latest FROM days
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN days_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (unix_micros(from_utc_timestamp(latest, current_timezone())) - pmod(unix_micros(from_utc_timestamp(latest, current_timezone())), span_micros)) div span_micros ELSE CAST(CAST((value - pmod(value, NULLIF(span_months, 0))) div NULLIF(span_months, 0) AS INT) AS BIGINT) END - CASE WHEN span_months = 0 THEN (unix_micros(from_utc_timestamp(earliest, current_timezone())) - pmod(unix_micros(from_utc_timestamp(earliest, current_timezone())), span_micros)) div span_micros ELSE CAST(CAST((value_2 - pmod(value_2, NULLIF(span_months, 0))) div NULLIF(span_months, 0) AS INT) AS BIGINT) END < 5 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), days_chart AS (
  SELECT t3.`@timestamp`, t4.span_months, t4.span_micros,
    (year(t3.`@timestamp`) - 1970) * 12 + month(t3.`@timestamp`) - 1 AS value
  FROM days AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3.`@timestamp` IS NOT NULL
), days_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())) - pmod(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())), span_micros)), current_timezone()) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - pmod(value, NULLIF(span_months, 0))) * INTERVAL '1' MONTH END AS `@timestamp_2`
  FROM days_chart
)
SELECT `@timestamp_2` AS `@timestamp`, COUNT(*) AS `count()`
FROM days_rows
GROUP BY `@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb]
WITH days_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM days
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN days_range AS t2
), span_2 AS MATERIALIZED (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (epoch_us(latest) - (epoch_us(latest) % span_micros + span_micros) % span_micros) // span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) // NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN (epoch_us(earliest) - (epoch_us(earliest) % span_micros + span_micros) % span_micros) // span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) // NULLIF(span_months, 0) AS BIGINT) END < 5 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), days_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (year(t3."@timestamp") - 1970) * 12 + month(t3."@timestamp") - 1 AS value
  FROM days AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), days_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN make_timestamp(epoch_us("@timestamp") - (epoch_us("@timestamp") % span_micros + span_micros) % span_micros) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM days_chart
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM days_rows
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [ansi]
WITH "days_range" AS (
  SELECT MIN("@timestamp") AS "earliest", MAX("@timestamp") AS "latest" FROM "days"
), "span" AS (
  SELECT t1."span_months", t1."position", t2."earliest", t2."latest",
    CAST(t1."span_seconds" AS BIGINT) * 1000000 AS "span_micros",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."latest") AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."latest") AS INTEGER) - 1 AS "value_2",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."earliest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."earliest") AS INTEGER) - 1 + 23638 AS "value_3",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."earliest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."earliest") AS INTEGER) - 1 AS "value_4"
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 ("span_seconds", "span_months", "position")
  CROSS JOIN "days_range" AS t2
), "span_2" AS (
  SELECT "span_months", "position", "earliest", "latest", "span_micros", "value", "value_3",
    "value_2" - MOD(MOD("value_2", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0)) AS "value_5",
    "value_4" - MOD(MOD("value_4", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0)) AS "value_6"
  FROM "span"
), "span_3" AS (
  SELECT "span_months", "span_micros"
  FROM "span_2"
  WHERE CASE WHEN "span_months" = 0 THEN (SELECT CAST((x - MOD(x, "span_micros")) / "span_micros" AS BIGINT) FROM (SELECT * FROM (VALUES ((SELECT x - MOD(MOD(x, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "latest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "latest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "latest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "latest") * 1000000 AS BIGINT))) AS ppl_let (x) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x) OFFSET 0 ROWS) AS ppl_let) ELSE CAST(CAST(("value_5" - MOD("value_5", NULLIF("span_months", 0))) / NULLIF("span_months", 0) AS INTEGER) AS BIGINT) END - CASE WHEN "span_months" = 0 THEN (SELECT CAST((x - MOD(x, "span_micros")) / "span_micros" AS BIGINT) FROM (SELECT * FROM (VALUES ((SELECT x - MOD(MOD(x, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_3" - CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "earliest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "earliest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "earliest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "earliest") * 1000000 AS BIGINT))) AS ppl_let (x) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x) OFFSET 0 ROWS) AS ppl_let) ELSE CAST(CAST(("value_6" - MOD("value_6", NULLIF("span_months", 0))) / NULLIF("span_months", 0) AS INTEGER) AS BIGINT) END < 5 OR "span_months" = 1200
  ORDER BY "position"
  FETCH FIRST 1 ROWS ONLY
), "days_chart" AS (
  SELECT t3."@timestamp", t4."span_months", t4."span_micros",
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 AS "value_2"
  FROM "days" AS t3
  CROSS JOIN "span_3" AS t4
  WHERE t3."@timestamp" IS NOT NULL
), "days_rows" AS (
  SELECT t5.*,
    CASE WHEN "span_months" = 0 THEN (SELECT TIMESTAMP '1970-01-01 00:00:00' + CAST((x - MOD(x, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(x, 1000000) * INTERVAL '0.000001' SECOND FROM (SELECT * FROM (VALUES ((SELECT x - MOD(MOD(x, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp") * 1000000 AS BIGINT))) AS ppl_let (x) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x) OFFSET 0 ROWS) AS ppl_let) ELSE TIMESTAMP '1970-01-01 00:00:00' + ("value_2" - MOD(MOD("value_2", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0))) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM "days_chart" AS t5
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM "days_rows"
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [postgres]
WITH days_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM days
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (CAST(CEIL(EXTRACT(YEAR FROM t2.latest) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2.latest) AS INTEGER) - 1 AS value,
    (CAST(CEIL(EXTRACT(YEAR FROM t2.earliest) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2.earliest) AS INTEGER) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN days_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (CAST(EXTRACT(EPOCH FROM latest) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM latest) * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros) / span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN (CAST(EXTRACT(EPOCH FROM earliest) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM earliest) * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros) / span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END < 5 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), days_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 AS value
  FROM days AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), days_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN (SELECT TIMESTAMP '1970-01-01 00:00:00' + x / 1000000 * INTERVAL '1' SECOND + x % 1000000 * INTERVAL '0.000001' SECOND FROM (SELECT CAST(EXTRACT(EPOCH FROM "@timestamp") * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM "@timestamp") * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros AS x OFFSET 0) AS v) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM days_chart
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM days_rows
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [trino]
WITH days_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM days
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN days_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', latest)) * 1000000 + CAST(substring(CAST(CAST(latest AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x -> x - (x % span_micros + span_micros) % span_micros)[1] / span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', earliest)) * 1000000 + CAST(substring(CAST(CAST(earliest AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x -> x - (x % span_micros + span_micros) % span_micros)[1] / span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END < 5 OR span_months = 1200
  ORDER BY position
  FETCH FIRST 1 ROWS ONLY
), days_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (year(t3."@timestamp") - 1970) * 12 + month(t3."@timestamp") - 1 AS value
  FROM days AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), days_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN CAST(at_timezone(from_unixtime_nanos(CAST(transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp")) * 1000000 + CAST(substring(CAST(CAST("@timestamp" AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x -> x - (x % span_micros + span_micros) % span_micros)[1] AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) ELSE date_add('month', value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0), TIMESTAMP '1970-01-01 00:00:00') END AS "@timestamp_2"
  FROM days_chart
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM days_rows
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- ==== span-wins-over-bins
-- source=m | timechart bins=100 span=1d count()

-- [spark]
WITH m_chart AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS `@timestamp_2`
  FROM m
  WHERE `@timestamp` IS NOT NULL
)
SELECT `@timestamp_2` AS `@timestamp`, COUNT(*) AS `count()`
FROM m_chart
GROUP BY `@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb, postgres, trino]
SELECT date_trunc('day', "@timestamp") AS "@timestamp", COUNT(*) AS "count()"
FROM m
WHERE "@timestamp" IS NOT NULL
GROUP BY date_trunc('day', "@timestamp")
ORDER BY "@timestamp";

-- [ansi]
WITH "m_chart" AS (
  SELECT "@timestamp", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "@timestamp_2"
  FROM "m"
  WHERE "@timestamp" IS NOT NULL
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM "m_chart"
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- ==== the-callers-bins --timechart-bins=3
-- source=m | timechart count()

-- [spark]
WITH m_range AS (
  SELECT MIN(`@timestamp`) AS earliest, MAX(`@timestamp`) AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (unix_micros(from_utc_timestamp(latest, current_timezone())) - pmod(unix_micros(from_utc_timestamp(latest, current_timezone())), span_micros)) div span_micros ELSE CAST(CAST((value - pmod(value, NULLIF(span_months, 0))) div NULLIF(span_months, 0) AS INT) AS BIGINT) END - CASE WHEN span_months = 0 THEN (unix_micros(from_utc_timestamp(earliest, current_timezone())) - pmod(unix_micros(from_utc_timestamp(earliest, current_timezone())), span_micros)) div span_micros ELSE CAST(CAST((value_2 - pmod(value_2, NULLIF(span_months, 0))) div NULLIF(span_months, 0) AS INT) AS BIGINT) END < 3 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), m_chart AS (
  SELECT t3.`@timestamp`, t4.span_months, t4.span_micros,
    (year(t3.`@timestamp`) - 1970) * 12 + month(t3.`@timestamp`) - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3.`@timestamp` IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())) - pmod(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())), span_micros)), current_timezone()) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - pmod(value, NULLIF(span_months, 0))) * INTERVAL '1' MONTH END AS `@timestamp_2`
  FROM m_chart
)
SELECT `@timestamp_2` AS `@timestamp`, COUNT(*) AS `count()`
FROM m_rows
GROUP BY `@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb]
WITH m_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS MATERIALIZED (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (epoch_us(latest) - (epoch_us(latest) % span_micros + span_micros) % span_micros) // span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) // NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN (epoch_us(earliest) - (epoch_us(earliest) % span_micros + span_micros) % span_micros) // span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) // NULLIF(span_months, 0) AS BIGINT) END < 3 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), m_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (year(t3."@timestamp") - 1970) * 12 + month(t3."@timestamp") - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN make_timestamp(epoch_us("@timestamp") - (epoch_us("@timestamp") % span_micros + span_micros) % span_micros) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM m_chart
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM m_rows
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [ansi]
WITH "m_range" AS (
  SELECT MIN("@timestamp") AS "earliest", MAX("@timestamp") AS "latest" FROM "m"
), "span" AS (
  SELECT t1."span_months", t1."position", t2."earliest", t2."latest",
    CAST(t1."span_seconds" AS BIGINT) * 1000000 AS "span_micros",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."latest") AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."latest") AS INTEGER) - 1 AS "value_2",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."earliest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."earliest") AS INTEGER) - 1 + 23638 AS "value_3",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."earliest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."earliest") AS INTEGER) - 1 AS "value_4"
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 ("span_seconds", "span_months", "position")
  CROSS JOIN "m_range" AS t2
), "span_2" AS (
  SELECT "span_months", "position", "earliest", "latest", "span_micros", "value", "value_3",
    "value_2" - MOD(MOD("value_2", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0)) AS "value_5",
    "value_4" - MOD(MOD("value_4", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0)) AS "value_6"
  FROM "span"
), "span_3" AS (
  SELECT "span_months", "span_micros"
  FROM "span_2"
  WHERE CASE WHEN "span_months" = 0 THEN (SELECT CAST((x_ - MOD(x_, "span_micros")) / "span_micros" AS BIGINT) FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "latest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "latest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "latest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "latest") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE CAST(CAST(("value_5" - MOD("value_5", NULLIF("span_months", 0))) / NULLIF("span_months", 0) AS INTEGER) AS BIGINT) END - CASE WHEN "span_months" = 0 THEN (SELECT CAST((x_ - MOD(x_, "span_micros")) / "span_micros" AS BIGINT) FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_3" - CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "earliest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "earliest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "earliest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "earliest") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE CAST(CAST(("value_6" - MOD("value_6", NULLIF("span_months", 0))) / NULLIF("span_months", 0) AS INTEGER) AS BIGINT) END < 3 OR "span_months" = 1200
  ORDER BY "position"
  FETCH FIRST 1 ROWS ONLY
), "m_chart" AS (
  SELECT t3."@timestamp", t4."span_months", t4."span_micros",
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 AS "value_2"
  FROM "m" AS t3
  CROSS JOIN "span_3" AS t4
  WHERE t3."@timestamp" IS NOT NULL
), "m_rows" AS (
  SELECT t5.*,
    CASE WHEN "span_months" = 0 THEN (SELECT TIMESTAMP '1970-01-01 00:00:00' + CAST((x_ - MOD(x_, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(x_, 1000000) * INTERVAL '0.000001' SECOND FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE TIMESTAMP '1970-01-01 00:00:00' + ("value_2" - MOD(MOD("value_2", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0))) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM "m_chart" AS t5
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM "m_rows"
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [postgres]
WITH m_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (CAST(CEIL(EXTRACT(YEAR FROM t2.latest) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2.latest) AS INTEGER) - 1 AS value,
    (CAST(CEIL(EXTRACT(YEAR FROM t2.earliest) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2.earliest) AS INTEGER) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (CAST(EXTRACT(EPOCH FROM latest) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM latest) * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros) / span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN (CAST(EXTRACT(EPOCH FROM earliest) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM earliest) * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros) / span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END < 3 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), m_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN (SELECT TIMESTAMP '1970-01-01 00:00:00' + x_ / 1000000 * INTERVAL '1' SECOND + x_ % 1000000 * INTERVAL '0.000001' SECOND FROM (SELECT CAST(EXTRACT(EPOCH FROM "@timestamp") * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM "@timestamp") * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros AS x_ OFFSET 0) AS v) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM m_chart
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM m_rows
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- [trino]
WITH m_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', latest)) * 1000000 + CAST(substring(CAST(CAST(latest AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] / span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', earliest)) * 1000000 + CAST(substring(CAST(CAST(earliest AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] / span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END < 3 OR span_months = 1200
  ORDER BY position
  FETCH FIRST 1 ROWS ONLY
), m_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (year(t3."@timestamp") - 1970) * 12 + month(t3."@timestamp") - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN CAST(at_timezone(from_unixtime_nanos(CAST(transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp")) * 1000000 + CAST(substring(CAST(CAST("@timestamp" AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) ELSE date_add('month', value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0), TIMESTAMP '1970-01-01 00:00:00') END AS "@timestamp_2"
  FROM m_chart
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM m_rows
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- ==== cont-fills-counts-with-zero-and-the-rest-with-null
-- source=e | timechart span=1h cont=true count(), max(x)

-- [spark]
WITH e_chart AS (
  SELECT `@timestamp`, x,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 3600000000L)) ELSE CAST(CAST(date_trunc('hour', `@timestamp`) AS TIMESTAMP_NTZ) AS TIMESTAMP) END AS `@timestamp_2`
  FROM e
  WHERE `@timestamp` IS NOT NULL
), e_chart_2 AS (
  SELECT `@timestamp_2`, COUNT(*) AS `count()`, MAX(x) AS `max(x)`
  FROM e_chart
  GROUP BY `@timestamp_2`
), e_range AS (
  SELECT (unix_micros(from_utc_timestamp(MIN(`@timestamp_2`), current_timezone())) - pmod(unix_micros(from_utc_timestamp(MIN(`@timestamp_2`), current_timezone())), 3600000000L)) div 3600000000L AS first_bucket,
    (unix_micros(from_utc_timestamp(MAX(`@timestamp_2`), current_timezone())) - pmod(unix_micros(from_utc_timestamp(MAX(`@timestamp_2`), current_timezone())), 3600000000L)) div 3600000000L AS last_bucket
  FROM e_chart_2
), e_buckets AS (
  SELECT to_utc_timestamp(timestamp_micros(t2.bucket * 3600000000L), current_timezone()) AS start
  FROM e_range AS t1
  LATERAL VIEW explode(CASE WHEN t1.first_bucket <= t1.last_bucket THEN sequence(t1.first_bucket, t1.last_bucket) END) t2 AS bucket
  GROUP BY to_utc_timestamp(timestamp_micros(t2.bucket * 3600000000L), current_timezone())
)
SELECT COALESCE(t3.start, t4.`@timestamp_2`) AS `@timestamp`,
  COALESCE(t4.`count()`, 0) AS `count()`, t4.`max(x)`
FROM e_buckets AS t3
FULL JOIN e_chart_2 AS t4 ON t3.start = t4.`@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb]
WITH e_chart AS (
  SELECT date_trunc('hour', "@timestamp") AS "@timestamp_2", COUNT(*) AS "count()", MAX(x) AS "max(x)"
  FROM e
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp")
), e_range AS (
  SELECT (epoch_us(MIN("@timestamp_2")) - (epoch_us(MIN("@timestamp_2")) % 3600000000 + 3600000000) % 3600000000) // 3600000000 AS first_bucket,
    (epoch_us(MAX("@timestamp_2")) - (epoch_us(MAX("@timestamp_2")) % 3600000000 + 3600000000) % 3600000000) // 3600000000 AS last_bucket
  FROM e_chart
), e_buckets AS (
  SELECT unnest(CASE WHEN first_bucket <= last_bucket THEN generate_series(first_bucket, last_bucket) END) AS bucket
  FROM e_range
), e_buckets_2 AS (
  SELECT make_timestamp(bucket * 3600000000) AS start
  FROM e_buckets
  GROUP BY make_timestamp(bucket * 3600000000)
)
SELECT COALESCE(t1.start, t2."@timestamp_2") AS "@timestamp",
  COALESCE(t2."count()", 0) AS "count()", t2."max(x)"
FROM e_buckets_2 AS t1
FULL JOIN e_chart AS t2 ON t1.start = t2."@timestamp_2"
ORDER BY "@timestamp";

-- [ansi]
WITH "e_chart" AS (
  SELECT "@timestamp", "x",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * INTERVAL '1' HOUR AS "@timestamp_2"
  FROM "e"
  WHERE "@timestamp" IS NOT NULL
), "e_chart_2" AS (
  SELECT "@timestamp_2", COUNT(*) AS "count()", MAX("x") AS "max(x)"
  FROM "e_chart"
  GROUP BY "@timestamp_2"
), "e_range" AS (
  SELECT MIN("@timestamp_2") AS "earliest", MAX("@timestamp_2") AS "latest",
    (CAST(CEIL(EXTRACT(YEAR FROM MIN("@timestamp_2")) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM MIN("@timestamp_2")) AS INTEGER) - 1 + 23638 AS "value"
  FROM "e_chart_2"
), "e_range_2" AS (
  SELECT "latest",
    (CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "earliest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "earliest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "earliest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "earliest") * 1000000 AS BIGINT) AS "value_2"
  FROM "e_range"
), "e_range_3" AS (
  SELECT "latest", "value_2" - MOD(MOD("value_2", 3600000000) + 3600000000, 3600000000) AS "value"
  FROM "e_range_2"
), "e_range_4" AS (
  SELECT "latest",
    CAST(("value" - MOD("value", 3600000000)) / 3600000000 AS BIGINT) AS "first_bucket",
    (CAST(CEIL(EXTRACT(YEAR FROM "latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "latest") AS INTEGER) - 1 + 23638 AS "value_2"
  FROM "e_range_3"
), "e_range_5" AS (
  SELECT "first_bucket",
    (CAST(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_2" - CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "latest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "latest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "latest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "latest") * 1000000 AS BIGINT) AS "value"
  FROM "e_range_4"
), "e_range_6" AS (
  SELECT "first_bucket", "value" - MOD(MOD("value", 3600000000) + 3600000000, 3600000000) AS "value_2"
  FROM "e_range_5"
), "e_range_7" AS (
  SELECT "first_bucket",
    CAST(("value_2" - MOD("value_2", 3600000000)) / 3600000000 AS BIGINT) AS "last_bucket"
  FROM "e_range_6"
), "e_buckets" AS (
  SELECT TIMESTAMP '1970-01-01 00:00:00' + CAST((t2."bucket" * 3600000000 - MOD(t2."bucket" * 3600000000, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(t2."bucket" * 3600000000, 1000000) * INTERVAL '0.000001' SECOND AS "start",
    TIMESTAMP '1970-01-01 00:00:00' + CAST((t2."bucket" * 3600000000 - MOD(t2."bucket" * 3600000000, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(t2."bucket" * 3600000000, 1000000) * INTERVAL '0.000001' SECOND AS "start_2"
  FROM "e_range_7" AS t1
  CROSS JOIN UNNEST(CASE WHEN t1."first_bucket" <= t1."last_bucket" THEN ARRAY(WITH RECURSIVE ppl_numbers (x_) AS (VALUES (t1."first_bucket") UNION ALL SELECT x_ + 1 FROM ppl_numbers WHERE x_ < t1."last_bucket") SELECT x_ FROM ppl_numbers ORDER BY x_) END) AS t2 ("bucket")
), "e_buckets_2" AS (
  SELECT "start_2" FROM "e_buckets" GROUP BY "start_2"
)
SELECT COALESCE(t3."start_2", t4."@timestamp_2") AS "@timestamp",
  COALESCE(t4."count()", 0) AS "count()", t4."max(x)"
FROM "e_buckets_2" AS t3
FULL JOIN "e_chart_2" AS t4 ON t3."start_2" = t4."@timestamp_2"
ORDER BY "@timestamp";

-- [postgres]
WITH e_chart AS (
  SELECT date_trunc('hour', "@timestamp") AS "@timestamp_2", COUNT(*) AS "count()", MAX(x) AS "max(x)"
  FROM e
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp")
), e_range AS (
  SELECT (CAST(EXTRACT(EPOCH FROM MIN("@timestamp_2")) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM MIN("@timestamp_2")) * 1000000 AS BIGINT) % 3600000000 + 3600000000) % 3600000000) / 3600000000 AS first_bucket,
    (CAST(EXTRACT(EPOCH FROM MAX("@timestamp_2")) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM MAX("@timestamp_2")) * 1000000 AS BIGINT) % 3600000000 + 3600000000) % 3600000000) / 3600000000 AS last_bucket
  FROM e_chart
), e_buckets AS (
  SELECT TIMESTAMP '1970-01-01 00:00:00' + t2.bucket * 3600000000 / 1000000 * INTERVAL '1' SECOND + t2.bucket * 3600000000 % 1000000 * INTERVAL '0.000001' SECOND AS start
  FROM e_range AS t1
  CROSS JOIN UNNEST(CASE WHEN t1.first_bucket <= t1.last_bucket THEN CASE WHEN t1.first_bucket IS NOT NULL AND t1.last_bucket IS NOT NULL THEN ARRAY(SELECT generate_series(CAST(t1.first_bucket AS BIGINT), t1.last_bucket)) END END) AS t2 (bucket)
  GROUP BY TIMESTAMP '1970-01-01 00:00:00' + t2.bucket * 3600000000 / 1000000 * INTERVAL '1' SECOND + t2.bucket * 3600000000 % 1000000 * INTERVAL '0.000001' SECOND
)
SELECT COALESCE(t3.start, t4."@timestamp_2") AS "@timestamp",
  COALESCE(t4."count()", 0) AS "count()", t4."max(x)"
FROM e_buckets AS t3
FULL JOIN e_chart AS t4 ON t3.start = t4."@timestamp_2"
ORDER BY "@timestamp";

-- [trino]
WITH e_chart AS (
  SELECT date_trunc('hour', "@timestamp") AS "@timestamp_2", COUNT(*) AS "count()", MAX(x) AS "max(x)"
  FROM e
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp")
), e_range AS (
  SELECT MAX("@timestamp_2") AS latest,
    date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', MIN("@timestamp_2"))) * 1000000 + CAST(substring(CAST(CAST(MIN("@timestamp_2") AS TIME(6)) AS VARCHAR), 10) AS INTEGER) AS value
  FROM e_chart
), e_range_2 AS (
  SELECT (value - (value % 3600000000 + 3600000000) % 3600000000) / 3600000000 AS first_bucket,
    date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', latest)) * 1000000 + CAST(substring(CAST(CAST(latest AS TIME(6)) AS VARCHAR), 10) AS INTEGER) AS value_2
  FROM e_range
), e_range_3 AS (
  SELECT first_bucket,
    (value_2 - (value_2 % 3600000000 + 3600000000) % 3600000000) / 3600000000 AS last_bucket
  FROM e_range_2
), e_buckets AS (
  SELECT CAST(at_timezone(from_unixtime_nanos(CAST(t2.bucket * 3600000000 AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) AS start
  FROM e_range_3 AS t1
  CROSS JOIN UNNEST(CASE WHEN t1.first_bucket <= t1.last_bucket THEN flatten(transform(sequence(0, (t1.last_bucket - t1.first_bucket) / 10000), x_ -> sequence(t1.first_bucket + x_ * 10000, CASE WHEN t1.first_bucket + x_ * 10000 + 10000 > t1.last_bucket THEN t1.last_bucket ELSE t1.first_bucket + x_ * 10000 + 9999 END))) END) AS t2 (bucket)
  GROUP BY CAST(at_timezone(from_unixtime_nanos(CAST(t2.bucket * 3600000000 AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6))
)
SELECT COALESCE(t3.start, t4."@timestamp_2") AS "@timestamp",
  COALESCE(t4."count()", 0) AS "count()", t4."max(x)"
FROM e_buckets AS t3
FULL JOIN e_chart AS t4 ON t3.start = t4."@timestamp_2"
ORDER BY "@timestamp";

-- ==== cont-fills-every-series-shown
-- source=m | timechart span=2h limit=1 usenull=f cont=t count() by h

-- [spark]
WITH m_chart AS (
  SELECT `@timestamp`, h,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 7200000000L)) ELSE to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())) - pmod(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())), 7200000000L)), current_timezone()) END AS bucket
  FROM m
  WHERE `@timestamp` IS NOT NULL AND h IS NOT NULL
), m_cells AS (
  SELECT bucket, h, COUNT(*) AS cell_count FROM m_chart GROUP BY bucket, h
), m_cells_2 AS (
  SELECT bucket, h, cell_count, SUM(cell_count) OVER (PARTITION BY h) AS score FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_count,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
), m_chart_2 AS (
  SELECT bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END AS h_2,
    SUM(cell_count) AS `count()`
  FROM m_ranked
  GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END
), m_range AS (
  SELECT (unix_micros(from_utc_timestamp(MIN(bucket), current_timezone())) - pmod(unix_micros(from_utc_timestamp(MIN(bucket), current_timezone())), 7200000000L)) div 7200000000L AS first_bucket,
    (unix_micros(from_utc_timestamp(MAX(bucket), current_timezone())) - pmod(unix_micros(from_utc_timestamp(MAX(bucket), current_timezone())), 7200000000L)) div 7200000000L AS last_bucket
  FROM m_chart_2
), m_series AS (
  SELECT h_2 FROM m_chart_2 GROUP BY h_2
), m_buckets AS (
  SELECT to_utc_timestamp(timestamp_micros(t2.bucket * 7200000000L), current_timezone()) AS start
  FROM m_range AS t1
  LATERAL VIEW explode(CASE WHEN t1.first_bucket <= t1.last_bucket THEN sequence(t1.first_bucket, t1.last_bucket) END) t2 AS bucket
  GROUP BY to_utc_timestamp(timestamp_micros(t2.bucket * 7200000000L), current_timezone())
), m_series_2 AS (
  SELECT t3.start, t4.h_2 FROM m_buckets AS t3 CROSS JOIN m_series AS t4
)
SELECT COALESCE(t5.start, t6.bucket) AS `@timestamp`, COALESCE(t5.h_2, t6.h_2) AS h,
  COALESCE(t6.`count()`, 0) AS `count()`
FROM m_series_2 AS t5
FULL JOIN m_chart_2 AS t6 ON t5.start = t6.bucket AND t5.h_2 = t6.h_2
ORDER BY `@timestamp`, COALESCE(t5.h_2, t6.h_2);

-- [duckdb]
WITH m_cells AS (
  SELECT time_bucket(INTERVAL '2' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00') AS bucket, h,
    COUNT(*) AS cell_count
  FROM m
  WHERE "@timestamp" IS NOT NULL AND h IS NOT NULL
  GROUP BY time_bucket(INTERVAL '2' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00'), h
), m_kept AS MATERIALIZED (
  SELECT h
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, h
  LIMIT 1
), m_chart AS (
  SELECT t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h_2,
    CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
  FROM m_cells AS t1
  LEFT JOIN m_kept AS t2 ON t1.h = t2.h
  GROUP BY t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
), m_range AS (
  SELECT (epoch_us(MIN(bucket)) - (epoch_us(MIN(bucket)) % 7200000000 + 7200000000) % 7200000000) // 7200000000 AS first_bucket,
    (epoch_us(MAX(bucket)) - (epoch_us(MAX(bucket)) % 7200000000 + 7200000000) % 7200000000) // 7200000000 AS last_bucket
  FROM m_chart
), m_buckets AS (
  SELECT unnest(CASE WHEN first_bucket <= last_bucket THEN generate_series(first_bucket, last_bucket) END) AS bucket
  FROM m_range
), m_series AS (
  SELECT h_2 FROM m_chart GROUP BY h_2
), m_buckets_2 AS (
  SELECT make_timestamp(bucket * 7200000000) AS start
  FROM m_buckets
  GROUP BY make_timestamp(bucket * 7200000000)
), m_series_2 AS (
  SELECT t3.start, t4.h_2 FROM m_buckets_2 AS t3 CROSS JOIN m_series AS t4
)
SELECT COALESCE(t5.start, t6.bucket) AS "@timestamp", COALESCE(t5.h_2, t6.h_2) AS h,
  COALESCE(t6."count()", 0) AS "count()"
FROM m_series_2 AS t5
FULL JOIN m_chart AS t6 ON t5.start = t6.bucket AND t5.h_2 = t6.h_2
ORDER BY "@timestamp", COALESCE(t5.h_2, t6.h_2);

-- [ansi]
WITH "m_chart" AS (
  SELECT "@timestamp", "h",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) - MOD(CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER), 2)) * INTERVAL '1' HOUR AS "bucket"
  FROM "m"
  WHERE "@timestamp" IS NOT NULL AND "h" IS NOT NULL
), "m_cells" AS (
  SELECT "bucket", "h", COUNT(*) AS "cell_count" FROM "m_chart" GROUP BY "bucket", "h"
), "m_cells_2" AS (
  SELECT "bucket", "h", "cell_count",
    CAST(SUM("cell_count") OVER (PARTITION BY "h") AS BIGINT) AS "score"
  FROM "m_cells"
), "m_ranked" AS (
  SELECT "bucket", "h", "cell_count",
    DENSE_RANK() OVER (ORDER BY ("h" IS NULL), "score" DESC NULLS LAST, "h" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "m_cells_2"
), "m_rows" AS (
  SELECT t1.*, CASE WHEN "h" IS NULL THEN 'NULL' WHEN "place" <= 1 THEN "h" ELSE 'OTHER' END AS "h_2"
  FROM "m_ranked" AS t1
), "m_chart_2" AS (
  SELECT "bucket", "h_2", CAST(SUM("cell_count") AS BIGINT) AS "count()"
  FROM "m_rows"
  GROUP BY "bucket", "h_2"
), "m_range" AS (
  SELECT MIN("bucket") AS "earliest", MAX("bucket") AS "latest",
    (CAST(CEIL(EXTRACT(YEAR FROM MIN("bucket")) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM MIN("bucket")) AS INTEGER) - 1 + 23638 AS "value"
  FROM "m_chart_2"
), "m_range_2" AS (
  SELECT "latest",
    (CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "earliest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "earliest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "earliest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "earliest") * 1000000 AS BIGINT) AS "value_2"
  FROM "m_range"
), "m_range_3" AS (
  SELECT "latest", "value_2" - MOD(MOD("value_2", 7200000000) + 7200000000, 7200000000) AS "value"
  FROM "m_range_2"
), "m_range_4" AS (
  SELECT "latest",
    CAST(("value" - MOD("value", 7200000000)) / 7200000000 AS BIGINT) AS "first_bucket",
    (CAST(CEIL(EXTRACT(YEAR FROM "latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "latest") AS INTEGER) - 1 + 23638 AS "value_2"
  FROM "m_range_3"
), "m_range_5" AS (
  SELECT "first_bucket",
    (CAST(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_2" - CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "latest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "latest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "latest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "latest") * 1000000 AS BIGINT) AS "value"
  FROM "m_range_4"
), "m_range_6" AS (
  SELECT "first_bucket", "value" - MOD(MOD("value", 7200000000) + 7200000000, 7200000000) AS "value_2"
  FROM "m_range_5"
), "m_range_7" AS (
  SELECT "first_bucket",
    CAST(("value_2" - MOD("value_2", 7200000000)) / 7200000000 AS BIGINT) AS "last_bucket"
  FROM "m_range_6"
), "m_buckets" AS (
  SELECT TIMESTAMP '1970-01-01 00:00:00' + CAST((t3."bucket" * 7200000000 - MOD(t3."bucket" * 7200000000, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(t3."bucket" * 7200000000, 1000000) * INTERVAL '0.000001' SECOND AS "start",
    TIMESTAMP '1970-01-01 00:00:00' + CAST((t3."bucket" * 7200000000 - MOD(t3."bucket" * 7200000000, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(t3."bucket" * 7200000000, 1000000) * INTERVAL '0.000001' SECOND AS "start_2"
  FROM "m_range_7" AS t2
  CROSS JOIN UNNEST(CASE WHEN t2."first_bucket" <= t2."last_bucket" THEN ARRAY(WITH RECURSIVE ppl_numbers (x_) AS (VALUES (t2."first_bucket") UNION ALL SELECT x_ + 1 FROM ppl_numbers WHERE x_ < t2."last_bucket") SELECT x_ FROM ppl_numbers ORDER BY x_) END) AS t3 ("bucket")
), "m_series" AS (
  SELECT "h_2" FROM "m_chart_2" GROUP BY "h_2"
), "m_buckets_2" AS (
  SELECT "start_2" FROM "m_buckets" GROUP BY "start_2"
), "m_series_2" AS (
  SELECT t4."start_2", t5."h_2" FROM "m_buckets_2" AS t4 CROSS JOIN "m_series" AS t5
)
SELECT COALESCE(t6."start_2", t7."bucket") AS "@timestamp", COALESCE(t6."h_2", t7."h_2") AS "h",
  COALESCE(t7."count()", 0) AS "count()"
FROM "m_series_2" AS t6
FULL JOIN "m_chart_2" AS t7 ON t6."start_2" = t7."bucket" AND t6."h_2" = t7."h_2"
ORDER BY "@timestamp", COALESCE(t6."h_2", t7."h_2") COLLATE UCS_BASIC;

-- [postgres]
WITH m_cells AS (
  SELECT date_bin(INTERVAL '2' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00') AS bucket, h,
    COUNT(*) AS cell_count
  FROM m
  WHERE "@timestamp" IS NOT NULL AND h IS NOT NULL
  GROUP BY date_bin(INTERVAL '2' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00'), h
), m_kept AS (
  SELECT h
  FROM m_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, h COLLATE pg_unicode_fast
  LIMIT 1
), m_chart AS (
  SELECT t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h_2,
    CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
  FROM m_cells AS t1
  LEFT JOIN m_kept AS t2 ON t1.h = t2.h
  GROUP BY t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
), m_range AS (
  SELECT (CAST(EXTRACT(EPOCH FROM MIN(bucket)) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM MIN(bucket)) * 1000000 AS BIGINT) % 7200000000 + 7200000000) % 7200000000) / 7200000000 AS first_bucket,
    (CAST(EXTRACT(EPOCH FROM MAX(bucket)) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM MAX(bucket)) * 1000000 AS BIGINT) % 7200000000 + 7200000000) % 7200000000) / 7200000000 AS last_bucket
  FROM m_chart
), m_series AS (
  SELECT h_2 FROM m_chart GROUP BY h_2
), m_buckets AS (
  SELECT TIMESTAMP '1970-01-01 00:00:00' + t4.bucket * 7200000000 / 1000000 * INTERVAL '1' SECOND + t4.bucket * 7200000000 % 1000000 * INTERVAL '0.000001' SECOND AS start
  FROM m_range AS t3
  CROSS JOIN UNNEST(CASE WHEN t3.first_bucket <= t3.last_bucket THEN CASE WHEN t3.first_bucket IS NOT NULL AND t3.last_bucket IS NOT NULL THEN ARRAY(SELECT generate_series(CAST(t3.first_bucket AS BIGINT), t3.last_bucket)) END END) AS t4 (bucket)
  GROUP BY TIMESTAMP '1970-01-01 00:00:00' + t4.bucket * 7200000000 / 1000000 * INTERVAL '1' SECOND + t4.bucket * 7200000000 % 1000000 * INTERVAL '0.000001' SECOND
), m_series_2 AS (
  SELECT t5.start, t6.h_2 FROM m_buckets AS t5 CROSS JOIN m_series AS t6
)
SELECT COALESCE(t7.start, t8.bucket) AS "@timestamp", COALESCE(t7.h_2, t8.h_2) AS h,
  COALESCE(t8."count()", 0) AS "count()"
FROM m_series_2 AS t7
FULL JOIN m_chart AS t8 ON t7.start = t8.bucket AND t7.h_2 = t8.h_2
ORDER BY "@timestamp", COALESCE(t7.h_2, t8.h_2) COLLATE pg_unicode_fast;

-- [trino]
WITH m_chart AS (
  SELECT "@timestamp", h,
    date_add('second', -((date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp")) % 7200 + 7200) % 7200), date_trunc('second', "@timestamp")) AS bucket
  FROM m
  WHERE "@timestamp" IS NOT NULL AND h IS NOT NULL
), m_cells AS (
  SELECT bucket, h, COUNT(*) AS cell_count FROM m_chart GROUP BY bucket, h
), m_cells_2 AS (
  SELECT bucket, h, cell_count, SUM(cell_count) OVER (PARTITION BY h) AS score FROM m_cells
), m_ranked AS (
  SELECT bucket, h, cell_count,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM m_cells_2
), m_chart_2 AS (
  SELECT bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END AS h_2,
    SUM(cell_count) AS "count()"
  FROM m_ranked
  GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 1 THEN h ELSE 'OTHER' END
), m_range AS (
  SELECT MAX(bucket) AS latest,
    date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', MIN(bucket))) * 1000000 + CAST(substring(CAST(CAST(MIN(bucket) AS TIME(6)) AS VARCHAR), 10) AS INTEGER) AS value
  FROM m_chart_2
), m_range_2 AS (
  SELECT (value - (value % 7200000000 + 7200000000) % 7200000000) / 7200000000 AS first_bucket,
    date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', latest)) * 1000000 + CAST(substring(CAST(CAST(latest AS TIME(6)) AS VARCHAR), 10) AS INTEGER) AS value_2
  FROM m_range
), m_range_3 AS (
  SELECT first_bucket,
    (value_2 - (value_2 % 7200000000 + 7200000000) % 7200000000) / 7200000000 AS last_bucket
  FROM m_range_2
), m_series AS (
  SELECT h_2 FROM m_chart_2 GROUP BY h_2
), m_buckets AS (
  SELECT CAST(at_timezone(from_unixtime_nanos(CAST(t2.bucket * 7200000000 AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) AS start
  FROM m_range_3 AS t1
  CROSS JOIN UNNEST(CASE WHEN t1.first_bucket <= t1.last_bucket THEN flatten(transform(sequence(0, (t1.last_bucket - t1.first_bucket) / 10000), x_ -> sequence(t1.first_bucket + x_ * 10000, CASE WHEN t1.first_bucket + x_ * 10000 + 10000 > t1.last_bucket THEN t1.last_bucket ELSE t1.first_bucket + x_ * 10000 + 9999 END))) END) AS t2 (bucket)
  GROUP BY CAST(at_timezone(from_unixtime_nanos(CAST(t2.bucket * 7200000000 AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6))
), m_series_2 AS (
  SELECT t3.start, t4.h_2 FROM m_buckets AS t3 CROSS JOIN m_series AS t4
)
SELECT COALESCE(t5.start, t6.bucket) AS "@timestamp", COALESCE(t5.h_2, t6.h_2) AS h,
  COALESCE(t6."count()", 0) AS "count()"
FROM m_series_2 AS t5
FULL JOIN m_chart_2 AS t6 ON t5.start = t6.bucket AND t5.h_2 = t6.h_2
ORDER BY "@timestamp", COALESCE(t5.h_2, t6.h_2);

-- ==== cont-covers-the-time-bounds
-- source=e earliest='2024-01-04 06:00:00' latest='2024-01-06 06:00:00' | timechart span=1d cont=true count()

-- [spark]
WITH e_filtered AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS `@timestamp_2`
  FROM e
  WHERE `@timestamp` >= TIMESTAMP '2024-01-04 06:00:00' AND `@timestamp` <= TIMESTAMP '2024-01-06 06:00:00'
    AND `@timestamp` IS NOT NULL
), `range` AS (
  SELECT (unix_micros(from_utc_timestamp(TIMESTAMP '2024-01-04 06:00:00', current_timezone())) - pmod(unix_micros(from_utc_timestamp(TIMESTAMP '2024-01-04 06:00:00', current_timezone())), 86400000000L)) div 86400000000L AS first_bucket,
    (unix_micros(from_utc_timestamp(TIMESTAMP '2024-01-06 06:00:00', current_timezone())) - pmod(unix_micros(from_utc_timestamp(TIMESTAMP '2024-01-06 06:00:00', current_timezone())), 86400000000L)) div 86400000000L AS last_bucket
  FROM (VALUES (1)) AS t1 (one)
), e_chart AS (
  SELECT `@timestamp_2`, COUNT(*) AS `count()` FROM e_filtered GROUP BY `@timestamp_2`
), buckets AS (
  SELECT to_utc_timestamp(timestamp_micros(t3.bucket * 86400000000L), current_timezone()) AS start
  FROM `range` AS t2
  LATERAL VIEW explode(CASE WHEN t2.first_bucket <= t2.last_bucket THEN sequence(t2.first_bucket, t2.last_bucket) END) t3 AS bucket
  GROUP BY to_utc_timestamp(timestamp_micros(t3.bucket * 86400000000L), current_timezone())
)
SELECT COALESCE(t4.start, t5.`@timestamp_2`) AS `@timestamp`, COALESCE(t5.`count()`, 0) AS `count()`
FROM buckets AS t4
FULL JOIN e_chart AS t5 ON t4.start = t5.`@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb]
WITH "range" AS (
  SELECT (epoch_us(TIMESTAMP '2024-01-04 06:00:00') - (epoch_us(TIMESTAMP '2024-01-04 06:00:00') % 86400000000 + 86400000000) % 86400000000) // 86400000000 AS first_bucket,
    (epoch_us(TIMESTAMP '2024-01-06 06:00:00') - (epoch_us(TIMESTAMP '2024-01-06 06:00:00') % 86400000000 + 86400000000) % 86400000000) // 86400000000 AS last_bucket
  FROM (VALUES (1)) AS t1 (one)
), buckets AS (
  SELECT unnest(CASE WHEN first_bucket <= last_bucket THEN generate_series(first_bucket, last_bucket) END) AS bucket
  FROM "range"
), e_chart AS (
  SELECT date_trunc('day', "@timestamp") AS "@timestamp_2", COUNT(*) AS "count()"
  FROM e
  WHERE "@timestamp" >= TIMESTAMP '2024-01-04 06:00:00' AND "@timestamp" <= TIMESTAMP '2024-01-06 06:00:00'
    AND "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp")
), buckets_2 AS (
  SELECT make_timestamp(bucket * 86400000000) AS start
  FROM buckets
  GROUP BY make_timestamp(bucket * 86400000000)
)
SELECT COALESCE(t2.start, t3."@timestamp_2") AS "@timestamp", COALESCE(t3."count()", 0) AS "count()"
FROM buckets_2 AS t2
FULL JOIN e_chart AS t3 ON t2.start = t3."@timestamp_2"
ORDER BY "@timestamp";

-- [ansi]
WITH "e_filtered" AS (
  SELECT "@timestamp", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "@timestamp_2"
  FROM "e"
  WHERE "@timestamp" >= TIMESTAMP '2024-01-04 06:00:00' AND "@timestamp" <= TIMESTAMP '2024-01-06 06:00:00'
    AND "@timestamp" IS NOT NULL
), "range" AS (
  SELECT (CAST(CEIL(EXTRACT(YEAR FROM TIMESTAMP '2024-01-04 06:00:00') * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM TIMESTAMP '2024-01-04 06:00:00') AS INTEGER) - 1 + 23638 AS "value"
  FROM (VALUES (1)) AS t1 ("one")
), "range_2" AS (
  SELECT (CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM TIMESTAMP '2024-01-04 06:00:00') AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM TIMESTAMP '2024-01-04 06:00:00') AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM TIMESTAMP '2024-01-04 06:00:00') AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM TIMESTAMP '2024-01-04 06:00:00') * 1000000 AS BIGINT) AS "value_2"
  FROM "range"
), "range_3" AS (
  SELECT "value_2" - MOD(MOD("value_2", 86400000000) + 86400000000, 86400000000) AS "value"
  FROM "range_2"
), "range_4" AS (
  SELECT CAST(("value" - MOD("value", 86400000000)) / 86400000000 AS BIGINT) AS "first_bucket",
    (CAST(CEIL(EXTRACT(YEAR FROM TIMESTAMP '2024-01-06 06:00:00') * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM TIMESTAMP '2024-01-06 06:00:00') AS INTEGER) - 1 + 23638 AS "value_2"
  FROM "range_3"
), "range_5" AS (
  SELECT "first_bucket",
    (CAST(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_2" - CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM TIMESTAMP '2024-01-06 06:00:00') AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM TIMESTAMP '2024-01-06 06:00:00') AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM TIMESTAMP '2024-01-06 06:00:00') AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM TIMESTAMP '2024-01-06 06:00:00') * 1000000 AS BIGINT) AS "value"
  FROM "range_4"
), "range_6" AS (
  SELECT "first_bucket",
    "value" - MOD(MOD("value", 86400000000) + 86400000000, 86400000000) AS "value_2"
  FROM "range_5"
), "range_7" AS (
  SELECT "first_bucket",
    CAST(("value_2" - MOD("value_2", 86400000000)) / 86400000000 AS BIGINT) AS "last_bucket"
  FROM "range_6"
), "buckets" AS (
  SELECT TIMESTAMP '1970-01-01 00:00:00' + CAST((t3."bucket" * 86400000000 - MOD(t3."bucket" * 86400000000, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(t3."bucket" * 86400000000, 1000000) * INTERVAL '0.000001' SECOND AS "start",
    TIMESTAMP '1970-01-01 00:00:00' + CAST((t3."bucket" * 86400000000 - MOD(t3."bucket" * 86400000000, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(t3."bucket" * 86400000000, 1000000) * INTERVAL '0.000001' SECOND AS "start_2"
  FROM "range_7" AS t2
  CROSS JOIN UNNEST(CASE WHEN t2."first_bucket" <= t2."last_bucket" THEN ARRAY(WITH RECURSIVE ppl_numbers (x_) AS (VALUES (t2."first_bucket") UNION ALL SELECT x_ + 1 FROM ppl_numbers WHERE x_ < t2."last_bucket") SELECT x_ FROM ppl_numbers ORDER BY x_) END) AS t3 ("bucket")
), "e_chart" AS (
  SELECT "@timestamp_2", COUNT(*) AS "count()" FROM "e_filtered" GROUP BY "@timestamp_2"
), "buckets_2" AS (
  SELECT "start_2" FROM "buckets" GROUP BY "start_2"
)
SELECT COALESCE(t4."start_2", t5."@timestamp_2") AS "@timestamp",
  COALESCE(t5."count()", 0) AS "count()"
FROM "buckets_2" AS t4
FULL JOIN "e_chart" AS t5 ON t4."start_2" = t5."@timestamp_2"
ORDER BY "@timestamp";

-- [postgres]
WITH "range" AS (
  SELECT (CAST(EXTRACT(EPOCH FROM TIMESTAMP '2024-01-04 06:00:00') * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM TIMESTAMP '2024-01-04 06:00:00') * 1000000 AS BIGINT) % 86400000000 + 86400000000) % 86400000000) / 86400000000 AS first_bucket,
    (CAST(EXTRACT(EPOCH FROM TIMESTAMP '2024-01-06 06:00:00') * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM TIMESTAMP '2024-01-06 06:00:00') * 1000000 AS BIGINT) % 86400000000 + 86400000000) % 86400000000) / 86400000000 AS last_bucket
  FROM (VALUES (1)) AS t1 (one)
), e_chart AS (
  SELECT date_trunc('day', "@timestamp") AS "@timestamp_2", COUNT(*) AS "count()"
  FROM e
  WHERE "@timestamp" >= TIMESTAMP '2024-01-04 06:00:00' AND "@timestamp" <= TIMESTAMP '2024-01-06 06:00:00'
    AND "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp")
), buckets AS (
  SELECT TIMESTAMP '1970-01-01 00:00:00' + t3.bucket * 86400000000 / 1000000 * INTERVAL '1' SECOND + t3.bucket * 86400000000 % 1000000 * INTERVAL '0.000001' SECOND AS start
  FROM "range" AS t2
  CROSS JOIN UNNEST(CASE WHEN t2.first_bucket <= t2.last_bucket THEN ARRAY(SELECT generate_series(CAST(t2.first_bucket AS BIGINT), t2.last_bucket)) END) AS t3 (bucket)
  GROUP BY TIMESTAMP '1970-01-01 00:00:00' + t3.bucket * 86400000000 / 1000000 * INTERVAL '1' SECOND + t3.bucket * 86400000000 % 1000000 * INTERVAL '0.000001' SECOND
)
SELECT COALESCE(t4.start, t5."@timestamp_2") AS "@timestamp", COALESCE(t5."count()", 0) AS "count()"
FROM buckets AS t4
FULL JOIN e_chart AS t5 ON t4.start = t5."@timestamp_2"
ORDER BY "@timestamp";

-- [trino]
WITH "range" AS (
  SELECT (1704348000000000 - (1704348000000000 % 86400000000 + 86400000000) % 86400000000) / 86400000000 AS first_bucket,
    (1704520800000000 - (1704520800000000 % 86400000000 + 86400000000) % 86400000000) / 86400000000 AS last_bucket
  FROM (VALUES (1)) AS t1 (one)
), e_chart AS (
  SELECT date_trunc('day', "@timestamp") AS "@timestamp_2", COUNT(*) AS "count()"
  FROM e
  WHERE "@timestamp" >= TIMESTAMP '2024-01-04 06:00:00' AND "@timestamp" <= TIMESTAMP '2024-01-06 06:00:00'
    AND "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp")
), buckets AS (
  SELECT CAST(at_timezone(from_unixtime_nanos(CAST(t3.bucket * 86400000000 AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) AS start
  FROM "range" AS t2
  CROSS JOIN UNNEST(CASE WHEN t2.first_bucket <= t2.last_bucket THEN flatten(transform(sequence(0, (t2.last_bucket - t2.first_bucket) / 10000), x_ -> sequence(t2.first_bucket + x_ * 10000, CASE WHEN t2.first_bucket + x_ * 10000 + 10000 > t2.last_bucket THEN t2.last_bucket ELSE t2.first_bucket + x_ * 10000 + 9999 END))) END) AS t3 (bucket)
  GROUP BY CAST(at_timezone(from_unixtime_nanos(CAST(t3.bucket * 86400000000 AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6))
)
SELECT COALESCE(t4.start, t5."@timestamp_2") AS "@timestamp", COALESCE(t5."count()", 0) AS "count()"
FROM buckets AS t4
FULL JOIN e_chart AS t5 ON t4.start = t5."@timestamp_2"
ORDER BY "@timestamp";

-- ==== cont-by-months
-- source=days | timechart span=1mon cont=true count()

-- [spark]
WITH days_chart AS (
  SELECT date_trunc('month', `@timestamp`) AS `@timestamp_2`, COUNT(*) AS `count()`
  FROM days
  WHERE `@timestamp` IS NOT NULL
  GROUP BY date_trunc('month', `@timestamp`)
), days_range AS (
  SELECT CAST((year(MIN(`@timestamp_2`)) - 1970) * 12 + month(MIN(`@timestamp_2`)) - 1 AS BIGINT) AS first_bucket,
    CAST((year(MAX(`@timestamp_2`)) - 1970) * 12 + month(MAX(`@timestamp_2`)) - 1 AS BIGINT) AS last_bucket
  FROM days_chart
), days_buckets AS (
  SELECT TIMESTAMP '1970-01-01 00:00:00' + t2.bucket * INTERVAL '1' MONTH AS start
  FROM days_range AS t1
  LATERAL VIEW explode(CASE WHEN t1.first_bucket <= t1.last_bucket THEN sequence(t1.first_bucket, t1.last_bucket) END) t2 AS bucket
  GROUP BY TIMESTAMP '1970-01-01 00:00:00' + t2.bucket * INTERVAL '1' MONTH
)
SELECT COALESCE(t3.start, t4.`@timestamp_2`) AS `@timestamp`, COALESCE(t4.`count()`, 0) AS `count()`
FROM days_buckets AS t3
FULL JOIN days_chart AS t4 ON t3.start = t4.`@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb]
WITH days_chart AS (
  SELECT date_trunc('month', "@timestamp") AS "@timestamp_2", COUNT(*) AS "count()"
  FROM days
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('month', "@timestamp")
), days_range AS (
  SELECT CAST((year(MIN("@timestamp_2")) - 1970) * 12 + month(MIN("@timestamp_2")) - 1 AS BIGINT) AS first_bucket,
    CAST((year(MAX("@timestamp_2")) - 1970) * 12 + month(MAX("@timestamp_2")) - 1 AS BIGINT) AS last_bucket
  FROM days_chart
), days_buckets AS (
  SELECT unnest(CASE WHEN first_bucket <= last_bucket THEN generate_series(first_bucket, last_bucket) END) AS bucket
  FROM days_range
), days_buckets_2 AS (
  SELECT TIMESTAMP '1970-01-01 00:00:00' + bucket * INTERVAL '1' MONTH AS start
  FROM days_buckets
  GROUP BY TIMESTAMP '1970-01-01 00:00:00' + bucket * INTERVAL '1' MONTH
)
SELECT COALESCE(t1.start, t2."@timestamp_2") AS "@timestamp", COALESCE(t2."count()", 0) AS "count()"
FROM days_buckets_2 AS t1
FULL JOIN days_chart AS t2 ON t1.start = t2."@timestamp_2"
ORDER BY "@timestamp";

-- [ansi]
WITH "days_chart" AS (
  SELECT "@timestamp",
    TIMESTAMP '1970-01-01 00:00:00' + ((CAST(CEIL(EXTRACT(YEAR FROM "@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "@timestamp") AS INTEGER) - 1) * INTERVAL '1' MONTH AS "@timestamp_2"
  FROM "days"
  WHERE "@timestamp" IS NOT NULL
), "days_chart_2" AS (
  SELECT "@timestamp_2", COUNT(*) AS "count()" FROM "days_chart" GROUP BY "@timestamp_2"
), "days_range" AS (
  SELECT CAST((CAST(CEIL(EXTRACT(YEAR FROM MIN("@timestamp_2")) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM MIN("@timestamp_2")) AS INTEGER) - 1 AS BIGINT) AS "first_bucket",
    CAST((CAST(CEIL(EXTRACT(YEAR FROM MAX("@timestamp_2")) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM MAX("@timestamp_2")) AS INTEGER) - 1 AS BIGINT) AS "last_bucket"
  FROM "days_chart_2"
), "days_buckets" AS (
  SELECT TIMESTAMP '1970-01-01 00:00:00' + t2."bucket" * INTERVAL '1' MONTH AS "start",
    TIMESTAMP '1970-01-01 00:00:00' + t2."bucket" * INTERVAL '1' MONTH AS "start_2"
  FROM "days_range" AS t1
  CROSS JOIN UNNEST(CASE WHEN t1."first_bucket" <= t1."last_bucket" THEN ARRAY(WITH RECURSIVE ppl_numbers (x) AS (VALUES (t1."first_bucket") UNION ALL SELECT x + 1 FROM ppl_numbers WHERE x < t1."last_bucket") SELECT x FROM ppl_numbers ORDER BY x) END) AS t2 ("bucket")
), "days_buckets_2" AS (
  SELECT "start_2" FROM "days_buckets" GROUP BY "start_2"
)
SELECT COALESCE(t3."start_2", t4."@timestamp_2") AS "@timestamp",
  COALESCE(t4."count()", 0) AS "count()"
FROM "days_buckets_2" AS t3
FULL JOIN "days_chart_2" AS t4 ON t3."start_2" = t4."@timestamp_2"
ORDER BY "@timestamp";

-- [postgres]
WITH days_chart AS (
  SELECT date_trunc('month', "@timestamp") AS "@timestamp_2", COUNT(*) AS "count()"
  FROM days
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('month', "@timestamp")
), days_range AS (
  SELECT CAST((CAST(CEIL(EXTRACT(YEAR FROM MIN("@timestamp_2")) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM MIN("@timestamp_2")) AS INTEGER) - 1 AS BIGINT) AS first_bucket,
    CAST((CAST(CEIL(EXTRACT(YEAR FROM MAX("@timestamp_2")) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM MAX("@timestamp_2")) AS INTEGER) - 1 AS BIGINT) AS last_bucket
  FROM days_chart
), days_buckets AS (
  SELECT TIMESTAMP '1970-01-01 00:00:00' + t2.bucket * INTERVAL '1' MONTH AS start
  FROM days_range AS t1
  CROSS JOIN UNNEST(CASE WHEN t1.first_bucket <= t1.last_bucket THEN CASE WHEN t1.first_bucket IS NOT NULL AND t1.last_bucket IS NOT NULL THEN ARRAY(SELECT generate_series(CAST(t1.first_bucket AS BIGINT), t1.last_bucket)) END END) AS t2 (bucket)
  GROUP BY TIMESTAMP '1970-01-01 00:00:00' + t2.bucket * INTERVAL '1' MONTH
)
SELECT COALESCE(t3.start, t4."@timestamp_2") AS "@timestamp", COALESCE(t4."count()", 0) AS "count()"
FROM days_buckets AS t3
FULL JOIN days_chart AS t4 ON t3.start = t4."@timestamp_2"
ORDER BY "@timestamp";

-- [trino]
WITH days_chart AS (
  SELECT date_trunc('month', "@timestamp") AS "@timestamp_2", COUNT(*) AS "count()"
  FROM days
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('month', "@timestamp")
), days_range AS (
  SELECT CAST((year(MIN("@timestamp_2")) - 1970) * 12 + month(MIN("@timestamp_2")) - 1 AS BIGINT) AS first_bucket,
    CAST((year(MAX("@timestamp_2")) - 1970) * 12 + month(MAX("@timestamp_2")) - 1 AS BIGINT) AS last_bucket
  FROM days_chart
), days_buckets AS (
  SELECT date_add('month', t2.bucket, TIMESTAMP '1970-01-01 00:00:00') AS start
  FROM days_range AS t1
  CROSS JOIN UNNEST(CASE WHEN t1.first_bucket <= t1.last_bucket THEN flatten(transform(sequence(0, (t1.last_bucket - t1.first_bucket) / 10000), x -> sequence(t1.first_bucket + x * 10000, CASE WHEN t1.first_bucket + x * 10000 + 10000 > t1.last_bucket THEN t1.last_bucket ELSE t1.first_bucket + x * 10000 + 9999 END))) END) AS t2 (bucket)
  GROUP BY date_add('month', t2.bucket, TIMESTAMP '1970-01-01 00:00:00')
)
SELECT COALESCE(t3.start, t4."@timestamp_2") AS "@timestamp", COALESCE(t4."count()", 0) AS "count()"
FROM days_buckets AS t3
FULL JOIN days_chart AS t4 ON t3.start = t4."@timestamp_2"
ORDER BY "@timestamp";

-- ==== cont-with-bins
-- source=m | timechart bins=4 cont=true count()

-- [spark]
WITH m_range AS (
  SELECT MIN(`@timestamp`) AS earliest, MAX(`@timestamp`) AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (unix_micros(from_utc_timestamp(latest, current_timezone())) - pmod(unix_micros(from_utc_timestamp(latest, current_timezone())), span_micros)) div span_micros ELSE CAST(CAST((value - pmod(value, NULLIF(span_months, 0))) div NULLIF(span_months, 0) AS INT) AS BIGINT) END - CASE WHEN span_months = 0 THEN (unix_micros(from_utc_timestamp(earliest, current_timezone())) - pmod(unix_micros(from_utc_timestamp(earliest, current_timezone())), span_micros)) div span_micros ELSE CAST(CAST((value_2 - pmod(value_2, NULLIF(span_months, 0))) div NULLIF(span_months, 0) AS INT) AS BIGINT) END < 4 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), m_chart AS (
  SELECT t3.`@timestamp`, t4.span_months, t4.span_micros,
    (year(t3.`@timestamp`) - 1970) * 12 + month(t3.`@timestamp`) - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3.`@timestamp` IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())) - pmod(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())), span_micros)), current_timezone()) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - pmod(value, NULLIF(span_months, 0))) * INTERVAL '1' MONTH END AS `@timestamp_2`
  FROM m_chart
), m_chart_2 AS (
  SELECT `@timestamp_2`, COUNT(*) AS `count()` FROM m_rows GROUP BY `@timestamp_2`
), m_range_2 AS (
  SELECT MIN(`@timestamp_2`) AS earliest, MAX(`@timestamp_2`) AS latest FROM m_chart_2
), m_range_3 AS (
  SELECT t5.earliest, t5.latest, t6.span_months, t6.span_micros,
    (year(t5.earliest) - 1970) * 12 + month(t5.earliest) - 1 AS value
  FROM m_range_2 AS t5
  CROSS JOIN span_2 AS t6
), m_range_4 AS (
  SELECT latest, span_months, span_micros,
    CASE WHEN span_months = 0 THEN (unix_micros(from_utc_timestamp(earliest, current_timezone())) - pmod(unix_micros(from_utc_timestamp(earliest, current_timezone())), span_micros)) div span_micros ELSE CAST(CAST((value - pmod(value, NULLIF(span_months, 0))) div NULLIF(span_months, 0) AS INT) AS BIGINT) END AS first_bucket,
    (year(latest) - 1970) * 12 + month(latest) - 1 AS value_2
  FROM m_range_3
), m_range_5 AS (
  SELECT span_months, span_micros, first_bucket,
    CASE WHEN span_months = 0 THEN (unix_micros(from_utc_timestamp(latest, current_timezone())) - pmod(unix_micros(from_utc_timestamp(latest, current_timezone())), span_micros)) div span_micros ELSE CAST(CAST((value_2 - pmod(value_2, NULLIF(span_months, 0))) div NULLIF(span_months, 0) AS INT) AS BIGINT) END AS last_bucket
  FROM m_range_4
), m_buckets AS (
  SELECT CASE WHEN t7.span_months = 0 THEN to_utc_timestamp(timestamp_micros(t8.bucket * t7.span_micros), current_timezone()) ELSE TIMESTAMP '1970-01-01 00:00:00' + t8.bucket * NULLIF(t7.span_months, 0) * INTERVAL '1' MONTH END AS start,
    CASE WHEN t7.span_months = 0 THEN to_utc_timestamp(timestamp_micros(t8.bucket * t7.span_micros), current_timezone()) ELSE TIMESTAMP '1970-01-01 00:00:00' + t8.bucket * NULLIF(t7.span_months, 0) * INTERVAL '1' MONTH END AS start_2
  FROM m_range_5 AS t7
  LATERAL VIEW explode(CASE WHEN t7.first_bucket <= t7.last_bucket THEN sequence(t7.first_bucket, t7.last_bucket) END) t8 AS bucket
), m_buckets_2 AS (
  SELECT start_2 FROM m_buckets GROUP BY start_2
)
SELECT COALESCE(t9.start_2, t10.`@timestamp_2`) AS `@timestamp`,
  COALESCE(t10.`count()`, 0) AS `count()`
FROM m_buckets_2 AS t9
FULL JOIN m_chart_2 AS t10 ON t9.start_2 = t10.`@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb]
WITH m_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS MATERIALIZED (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (epoch_us(latest) - (epoch_us(latest) % span_micros + span_micros) % span_micros) // span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) // NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN (epoch_us(earliest) - (epoch_us(earliest) % span_micros + span_micros) % span_micros) // span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) // NULLIF(span_months, 0) AS BIGINT) END < 4 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), m_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (year(t3."@timestamp") - 1970) * 12 + month(t3."@timestamp") - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN make_timestamp(epoch_us("@timestamp") - (epoch_us("@timestamp") % span_micros + span_micros) % span_micros) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM m_chart
), m_chart_2 AS (
  SELECT "@timestamp_2", COUNT(*) AS "count()" FROM m_rows GROUP BY "@timestamp_2"
), m_range_2 AS (
  SELECT MIN("@timestamp_2") AS earliest, MAX("@timestamp_2") AS latest FROM m_chart_2
), m_range_3 AS (
  SELECT t5.earliest, t5.latest, t6.span_months, t6.span_micros,
    (year(t5.earliest) - 1970) * 12 + month(t5.earliest) - 1 AS value
  FROM m_range_2 AS t5
  CROSS JOIN span_2 AS t6
), m_range_4 AS (
  SELECT latest, span_months, span_micros,
    CASE WHEN span_months = 0 THEN (epoch_us(earliest) - (epoch_us(earliest) % span_micros + span_micros) % span_micros) // span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) // NULLIF(span_months, 0) AS BIGINT) END AS first_bucket,
    (year(latest) - 1970) * 12 + month(latest) - 1 AS value_2
  FROM m_range_3
), m_range_5 AS (
  SELECT span_months, span_micros, first_bucket,
    CASE WHEN span_months = 0 THEN (epoch_us(latest) - (epoch_us(latest) % span_micros + span_micros) % span_micros) // span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) // NULLIF(span_months, 0) AS BIGINT) END AS last_bucket
  FROM m_range_4
), m_buckets AS (
  SELECT span_months, span_micros,
    unnest(CASE WHEN first_bucket <= last_bucket THEN generate_series(first_bucket, last_bucket) END) AS bucket
  FROM m_range_5
), m_buckets_2 AS (
  SELECT CASE WHEN span_months = 0 THEN make_timestamp(bucket * span_micros) ELSE TIMESTAMP '1970-01-01 00:00:00' + bucket * NULLIF(span_months, 0) * INTERVAL '1' MONTH END AS start,
    CASE WHEN span_months = 0 THEN make_timestamp(bucket * span_micros) ELSE TIMESTAMP '1970-01-01 00:00:00' + bucket * NULLIF(span_months, 0) * INTERVAL '1' MONTH END AS start_2
  FROM m_buckets
), m_buckets_3 AS (
  SELECT start_2 FROM m_buckets_2 GROUP BY start_2
)
SELECT COALESCE(t7.start_2, t8."@timestamp_2") AS "@timestamp",
  COALESCE(t8."count()", 0) AS "count()"
FROM m_buckets_3 AS t7
FULL JOIN m_chart_2 AS t8 ON t7.start_2 = t8."@timestamp_2"
ORDER BY "@timestamp";

-- [ansi]
WITH "m_range" AS (
  SELECT MIN("@timestamp") AS "earliest", MAX("@timestamp") AS "latest" FROM "m"
), "span" AS (
  SELECT t1."span_months", t1."position", t2."earliest", t2."latest",
    CAST(t1."span_seconds" AS BIGINT) * 1000000 AS "span_micros",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."latest") AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."latest") AS INTEGER) - 1 AS "value_2",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."earliest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."earliest") AS INTEGER) - 1 + 23638 AS "value_3",
    (CAST(CEIL(EXTRACT(YEAR FROM t2."earliest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2."earliest") AS INTEGER) - 1 AS "value_4"
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 ("span_seconds", "span_months", "position")
  CROSS JOIN "m_range" AS t2
), "span_2" AS (
  SELECT "span_months", "position", "earliest", "latest", "span_micros", "value", "value_3",
    "value_2" - MOD(MOD("value_2", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0)) AS "value_5",
    "value_4" - MOD(MOD("value_4", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0)) AS "value_6"
  FROM "span"
), "span_3" AS (
  SELECT "span_months", "span_micros"
  FROM "span_2"
  WHERE CASE WHEN "span_months" = 0 THEN (SELECT CAST((x_ - MOD(x_, "span_micros")) / "span_micros" AS BIGINT) FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "latest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "latest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "latest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "latest") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE CAST(CAST(("value_5" - MOD("value_5", NULLIF("span_months", 0))) / NULLIF("span_months", 0) AS INTEGER) AS BIGINT) END - CASE WHEN "span_months" = 0 THEN (SELECT CAST((x_ - MOD(x_, "span_micros")) / "span_micros" AS BIGINT) FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_3" - CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "earliest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "earliest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "earliest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "earliest") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE CAST(CAST(("value_6" - MOD("value_6", NULLIF("span_months", 0))) / NULLIF("span_months", 0) AS INTEGER) AS BIGINT) END < 4 OR "span_months" = 1200
  ORDER BY "position"
  FETCH FIRST 1 ROWS ONLY
), "m_chart" AS (
  SELECT t3."@timestamp", t4."span_months", t4."span_micros",
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 AS "value_2"
  FROM "m" AS t3
  CROSS JOIN "span_3" AS t4
  WHERE t3."@timestamp" IS NOT NULL
), "m_rows" AS (
  SELECT t5.*,
    CASE WHEN "span_months" = 0 THEN (SELECT TIMESTAMP '1970-01-01 00:00:00' + CAST((x_ - MOD(x_, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(x_, 1000000) * INTERVAL '0.000001' SECOND FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE TIMESTAMP '1970-01-01 00:00:00' + ("value_2" - MOD(MOD("value_2", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0))) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM "m_chart" AS t5
), "m_chart_2" AS (
  SELECT "@timestamp_2", COUNT(*) AS "count()" FROM "m_rows" GROUP BY "@timestamp_2"
), "m_range_2" AS (
  SELECT MIN("@timestamp_2") AS "earliest", MAX("@timestamp_2") AS "latest" FROM "m_chart_2"
), "m_range_3" AS (
  SELECT t6."earliest", t6."latest", t7."span_months", t7."span_micros",
    (CAST(CEIL(EXTRACT(YEAR FROM t6."earliest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t6."earliest") AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM t6."earliest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t6."earliest") AS INTEGER) - 1 AS "value_2"
  FROM "m_range_2" AS t6
  CROSS JOIN "span_3" AS t7
), "m_range_4" AS (
  SELECT "earliest", "latest", "span_months", "span_micros", "value",
    "value_2" - MOD(MOD("value_2", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0)) AS "value_3"
  FROM "m_range_3"
), "m_range_5" AS (
  SELECT "latest", "span_months", "span_micros",
    CASE WHEN "span_months" = 0 THEN (SELECT CAST((x_ - MOD(x_, "span_micros")) / "span_micros" AS BIGINT) FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "earliest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "earliest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "earliest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "earliest") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE CAST(CAST(("value_3" - MOD("value_3", NULLIF("span_months", 0))) / NULLIF("span_months", 0) AS INTEGER) AS BIGINT) END AS "first_bucket",
    (CAST(CEIL(EXTRACT(YEAR FROM "latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "latest") AS INTEGER) - 1 + 23638 AS "value_2",
    (CAST(CEIL(EXTRACT(YEAR FROM "latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "latest") AS INTEGER) - 1 AS "value_4"
  FROM "m_range_4"
), "m_range_6" AS (
  SELECT "latest", "span_months", "span_micros", "first_bucket", "value_2",
    "value_4" - MOD(MOD("value_4", NULLIF("span_months", 0)) + NULLIF("span_months", 0), NULLIF("span_months", 0)) AS "value"
  FROM "m_range_5"
), "m_range_7" AS (
  SELECT "span_months", "span_micros", "first_bucket",
    CASE WHEN "span_months" = 0 THEN (SELECT CAST((x_ - MOD(x_, "span_micros")) / "span_micros" AS BIGINT) FROM (SELECT * FROM (VALUES ((SELECT x_ - MOD(MOD(x_, "span_micros") + "span_micros", "span_micros") FROM (SELECT * FROM (VALUES ((CAST(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_2" - CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "latest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "latest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "latest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "latest") * 1000000 AS BIGINT))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let))) AS ppl_let (x_) OFFSET 0 ROWS) AS ppl_let) ELSE CAST(CAST(("value" - MOD("value", NULLIF("span_months", 0))) / NULLIF("span_months", 0) AS INTEGER) AS BIGINT) END AS "last_bucket"
  FROM "m_range_6"
), "m_buckets" AS (
  SELECT CASE WHEN t8."span_months" = 0 THEN TIMESTAMP '1970-01-01 00:00:00' + CAST((t9."bucket" * t8."span_micros" - MOD(t9."bucket" * t8."span_micros", 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(t9."bucket" * t8."span_micros", 1000000) * INTERVAL '0.000001' SECOND ELSE TIMESTAMP '1970-01-01 00:00:00' + t9."bucket" * NULLIF(t8."span_months", 0) * INTERVAL '1' MONTH END AS "start",
    CASE WHEN t8."span_months" = 0 THEN TIMESTAMP '1970-01-01 00:00:00' + CAST((t9."bucket" * t8."span_micros" - MOD(t9."bucket" * t8."span_micros", 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(t9."bucket" * t8."span_micros", 1000000) * INTERVAL '0.000001' SECOND ELSE TIMESTAMP '1970-01-01 00:00:00' + t9."bucket" * NULLIF(t8."span_months", 0) * INTERVAL '1' MONTH END AS "start_2"
  FROM "m_range_7" AS t8
  CROSS JOIN UNNEST(CASE WHEN t8."first_bucket" <= t8."last_bucket" THEN ARRAY(WITH RECURSIVE ppl_numbers (x_) AS (VALUES (t8."first_bucket") UNION ALL SELECT x_ + 1 FROM ppl_numbers WHERE x_ < t8."last_bucket") SELECT x_ FROM ppl_numbers ORDER BY x_) END) AS t9 ("bucket")
), "m_buckets_2" AS (
  SELECT "start_2" FROM "m_buckets" GROUP BY "start_2"
)
SELECT COALESCE(t10."start_2", t11."@timestamp_2") AS "@timestamp",
  COALESCE(t11."count()", 0) AS "count()"
FROM "m_buckets_2" AS t10
FULL JOIN "m_chart_2" AS t11 ON t10."start_2" = t11."@timestamp_2"
ORDER BY "@timestamp";

-- [postgres]
WITH m_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (CAST(CEIL(EXTRACT(YEAR FROM t2.latest) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2.latest) AS INTEGER) - 1 AS value,
    (CAST(CEIL(EXTRACT(YEAR FROM t2.earliest) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t2.earliest) AS INTEGER) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN (CAST(EXTRACT(EPOCH FROM latest) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM latest) * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros) / span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN (CAST(EXTRACT(EPOCH FROM earliest) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM earliest) * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros) / span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END < 4 OR span_months = 1200
  ORDER BY position
  LIMIT 1
), m_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (CAST(CEIL(EXTRACT(YEAR FROM t3."@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t3."@timestamp") AS INTEGER) - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN (SELECT TIMESTAMP '1970-01-01 00:00:00' + x_ / 1000000 * INTERVAL '1' SECOND + x_ % 1000000 * INTERVAL '0.000001' SECOND FROM (SELECT CAST(EXTRACT(EPOCH FROM "@timestamp") * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM "@timestamp") * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros AS x_ OFFSET 0) AS v) ELSE TIMESTAMP '1970-01-01 00:00:00' + (value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) * INTERVAL '1' MONTH END AS "@timestamp_2"
  FROM m_chart
), m_chart_2 AS (
  SELECT "@timestamp_2", COUNT(*) AS "count()" FROM m_rows GROUP BY "@timestamp_2"
), m_range_2 AS (
  SELECT MIN("@timestamp_2") AS earliest, MAX("@timestamp_2") AS latest FROM m_chart_2
), m_range_3 AS (
  SELECT t5.earliest, t5.latest, t6.span_months, t6.span_micros,
    (CAST(CEIL(EXTRACT(YEAR FROM t5.earliest) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM t5.earliest) AS INTEGER) - 1 AS value
  FROM m_range_2 AS t5
  CROSS JOIN span_2 AS t6
), m_range_4 AS (
  SELECT latest, span_months, span_micros,
    CASE WHEN span_months = 0 THEN (CAST(EXTRACT(EPOCH FROM earliest) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM earliest) * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros) / span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END AS first_bucket,
    (CAST(CEIL(EXTRACT(YEAR FROM latest) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM latest) AS INTEGER) - 1 AS value_2
  FROM m_range_3
), m_range_5 AS (
  SELECT span_months, span_micros, first_bucket,
    CASE WHEN span_months = 0 THEN (CAST(EXTRACT(EPOCH FROM latest) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM latest) * 1000000 AS BIGINT) % span_micros + span_micros) % span_micros) / span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END AS last_bucket
  FROM m_range_4
), m_buckets AS (
  SELECT CASE WHEN t7.span_months = 0 THEN TIMESTAMP '1970-01-01 00:00:00' + t8.bucket * t7.span_micros / 1000000 * INTERVAL '1' SECOND + t8.bucket * t7.span_micros % 1000000 * INTERVAL '0.000001' SECOND ELSE TIMESTAMP '1970-01-01 00:00:00' + t8.bucket * NULLIF(t7.span_months, 0) * INTERVAL '1' MONTH END AS start,
    CASE WHEN t7.span_months = 0 THEN TIMESTAMP '1970-01-01 00:00:00' + t8.bucket * t7.span_micros / 1000000 * INTERVAL '1' SECOND + t8.bucket * t7.span_micros % 1000000 * INTERVAL '0.000001' SECOND ELSE TIMESTAMP '1970-01-01 00:00:00' + t8.bucket * NULLIF(t7.span_months, 0) * INTERVAL '1' MONTH END AS start_2
  FROM m_range_5 AS t7
  CROSS JOIN UNNEST(CASE WHEN t7.first_bucket <= t7.last_bucket THEN CASE WHEN t7.first_bucket IS NOT NULL AND t7.last_bucket IS NOT NULL THEN ARRAY(SELECT generate_series(CAST(t7.first_bucket AS BIGINT), t7.last_bucket)) END END) AS t8 (bucket)
), m_buckets_2 AS (
  SELECT start_2 FROM m_buckets GROUP BY start_2
)
SELECT COALESCE(t9.start_2, t10."@timestamp_2") AS "@timestamp",
  COALESCE(t10."count()", 0) AS "count()"
FROM m_buckets_2 AS t9
FULL JOIN m_chart_2 AS t10 ON t9.start_2 = t10."@timestamp_2"
ORDER BY "@timestamp";

-- [trino]
WITH m_range AS (
  SELECT MIN("@timestamp") AS earliest, MAX("@timestamp") AS latest FROM m
), span AS (
  SELECT t1.span_months, t1.position, t2.earliest, t2.latest,
    CAST(t1.span_seconds AS BIGINT) * 1000000 AS span_micros,
    (year(t2.latest) - 1970) * 12 + month(t2.latest) - 1 AS value,
    (year(t2.earliest) - 1970) * 12 + month(t2.earliest) - 1 AS value_2
  FROM (VALUES (1, 0, 1), (5, 0, 2), (10, 0, 3), (30, 0, 4), (60, 0, 5), (300, 0, 6), (600, 0, 7),
    (1800, 0, 8), (3600, 0, 9), (10800, 0, 10), (43200, 0, 11), (86400, 0, 12), (604800, 0, 13),
    (1, 1, 14), (1, 3, 15), (1, 12, 16), (1, 60, 17), (1, 120, 18), (1, 240, 19), (1, 600, 20),
    (1, 1200, 21)) AS t1 (span_seconds, span_months, position)
  CROSS JOIN m_range AS t2
), span_2 AS (
  SELECT span_months, span_micros
  FROM span
  WHERE CASE WHEN span_months = 0 THEN transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', latest)) * 1000000 + CAST(substring(CAST(CAST(latest AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] / span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END - CASE WHEN span_months = 0 THEN transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', earliest)) * 1000000 + CAST(substring(CAST(CAST(earliest AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] / span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END < 4 OR span_months = 1200
  ORDER BY position
  FETCH FIRST 1 ROWS ONLY
), m_chart AS (
  SELECT t3."@timestamp", t4.span_months, t4.span_micros,
    (year(t3."@timestamp") - 1970) * 12 + month(t3."@timestamp") - 1 AS value
  FROM m AS t3
  CROSS JOIN span_2 AS t4
  WHERE t3."@timestamp" IS NOT NULL
), m_rows AS (
  SELECT *,
    CASE WHEN span_months = 0 THEN CAST(at_timezone(from_unixtime_nanos(CAST(transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp")) * 1000000 + CAST(substring(CAST(CAST("@timestamp" AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) ELSE date_add('month', value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0), TIMESTAMP '1970-01-01 00:00:00') END AS "@timestamp_2"
  FROM m_chart
), m_chart_2 AS (
  SELECT "@timestamp_2", COUNT(*) AS "count()" FROM m_rows GROUP BY "@timestamp_2"
), m_range_2 AS (
  SELECT MIN("@timestamp_2") AS earliest, MAX("@timestamp_2") AS latest FROM m_chart_2
), m_range_3 AS (
  SELECT t5.earliest, t5.latest, t6.span_months, t6.span_micros,
    (year(t5.earliest) - 1970) * 12 + month(t5.earliest) - 1 AS value
  FROM m_range_2 AS t5
  CROSS JOIN span_2 AS t6
), m_range_4 AS (
  SELECT latest, span_months, span_micros,
    CASE WHEN span_months = 0 THEN transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', earliest)) * 1000000 + CAST(substring(CAST(CAST(earliest AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] / span_micros ELSE CAST((value - (value % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END AS first_bucket,
    (year(latest) - 1970) * 12 + month(latest) - 1 AS value_2
  FROM m_range_3
), m_range_5 AS (
  SELECT span_months, span_micros, first_bucket,
    CASE WHEN span_months = 0 THEN transform(ARRAY[date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', latest)) * 1000000 + CAST(substring(CAST(CAST(latest AS TIME(6)) AS VARCHAR), 10) AS INTEGER)], x_ -> x_ - (x_ % span_micros + span_micros) % span_micros)[1] / span_micros ELSE CAST((value_2 - (value_2 % NULLIF(span_months, 0) + NULLIF(span_months, 0)) % NULLIF(span_months, 0)) / NULLIF(span_months, 0) AS BIGINT) END AS last_bucket
  FROM m_range_4
), m_buckets AS (
  SELECT CASE WHEN t7.span_months = 0 THEN CAST(at_timezone(from_unixtime_nanos(CAST(t8.bucket * t7.span_micros AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) ELSE date_add('month', t8.bucket * NULLIF(t7.span_months, 0), TIMESTAMP '1970-01-01 00:00:00') END AS start,
    CASE WHEN t7.span_months = 0 THEN CAST(at_timezone(from_unixtime_nanos(CAST(t8.bucket * t7.span_micros AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) ELSE date_add('month', t8.bucket * NULLIF(t7.span_months, 0), TIMESTAMP '1970-01-01 00:00:00') END AS start_2
  FROM m_range_5 AS t7
  CROSS JOIN UNNEST(CASE WHEN t7.first_bucket <= t7.last_bucket THEN flatten(transform(sequence(0, (t7.last_bucket - t7.first_bucket) / 10000), x_ -> sequence(t7.first_bucket + x_ * 10000, CASE WHEN t7.first_bucket + x_ * 10000 + 10000 > t7.last_bucket THEN t7.last_bucket ELSE t7.first_bucket + x_ * 10000 + 9999 END))) END) AS t8 (bucket)
), m_buckets_2 AS (
  SELECT start_2 FROM m_buckets GROUP BY start_2
)
SELECT COALESCE(t9.start_2, t10."@timestamp_2") AS "@timestamp",
  COALESCE(t10."count()", 0) AS "count()"
FROM m_buckets_2 AS t9
FULL JOIN m_chart_2 AS t10 ON t9.start_2 = t10."@timestamp_2"
ORDER BY "@timestamp";

-- ==== cont-of-no-rows
-- source=nothing | timechart span=1h cont=true count()

-- [spark]
WITH nothing_chart AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 3600000000L)) ELSE CAST(CAST(date_trunc('hour', `@timestamp`) AS TIMESTAMP_NTZ) AS TIMESTAMP) END AS `@timestamp_2`
  FROM nothing
  WHERE `@timestamp` IS NOT NULL
), nothing_chart_2 AS (
  SELECT `@timestamp_2`, COUNT(*) AS `count()` FROM nothing_chart GROUP BY `@timestamp_2`
), nothing_range AS (
  SELECT (unix_micros(from_utc_timestamp(MIN(`@timestamp_2`), current_timezone())) - pmod(unix_micros(from_utc_timestamp(MIN(`@timestamp_2`), current_timezone())), 3600000000L)) div 3600000000L AS first_bucket,
    (unix_micros(from_utc_timestamp(MAX(`@timestamp_2`), current_timezone())) - pmod(unix_micros(from_utc_timestamp(MAX(`@timestamp_2`), current_timezone())), 3600000000L)) div 3600000000L AS last_bucket
  FROM nothing_chart_2
), nothing_buckets AS (
  SELECT to_utc_timestamp(timestamp_micros(t2.bucket * 3600000000L), current_timezone()) AS start
  FROM nothing_range AS t1
  LATERAL VIEW explode(CASE WHEN t1.first_bucket <= t1.last_bucket THEN sequence(t1.first_bucket, t1.last_bucket) END) t2 AS bucket
  GROUP BY to_utc_timestamp(timestamp_micros(t2.bucket * 3600000000L), current_timezone())
)
SELECT COALESCE(t3.start, t4.`@timestamp_2`) AS `@timestamp`, COALESCE(t4.`count()`, 0) AS `count()`
FROM nothing_buckets AS t3
FULL JOIN nothing_chart_2 AS t4 ON t3.start = t4.`@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb]
WITH nothing_chart AS (
  SELECT date_trunc('hour', "@timestamp") AS "@timestamp_2", COUNT(*) AS "count()"
  FROM nothing
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp")
), nothing_range AS (
  SELECT (epoch_us(MIN("@timestamp_2")) - (epoch_us(MIN("@timestamp_2")) % 3600000000 + 3600000000) % 3600000000) // 3600000000 AS first_bucket,
    (epoch_us(MAX("@timestamp_2")) - (epoch_us(MAX("@timestamp_2")) % 3600000000 + 3600000000) % 3600000000) // 3600000000 AS last_bucket
  FROM nothing_chart
), nothing_buckets AS (
  SELECT unnest(CASE WHEN first_bucket <= last_bucket THEN generate_series(first_bucket, last_bucket) END) AS bucket
  FROM nothing_range
), nothing_buckets_2 AS (
  SELECT make_timestamp(bucket * 3600000000) AS start
  FROM nothing_buckets
  GROUP BY make_timestamp(bucket * 3600000000)
)
SELECT COALESCE(t1.start, t2."@timestamp_2") AS "@timestamp", COALESCE(t2."count()", 0) AS "count()"
FROM nothing_buckets_2 AS t1
FULL JOIN nothing_chart AS t2 ON t1.start = t2."@timestamp_2"
ORDER BY "@timestamp";

-- [ansi]
WITH "nothing_chart" AS (
  SELECT "@timestamp",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * INTERVAL '1' HOUR AS "@timestamp_2"
  FROM "nothing"
  WHERE "@timestamp" IS NOT NULL
), "nothing_chart_2" AS (
  SELECT "@timestamp_2", COUNT(*) AS "count()" FROM "nothing_chart" GROUP BY "@timestamp_2"
), "nothing_range" AS (
  SELECT MIN("@timestamp_2") AS "earliest", MAX("@timestamp_2") AS "latest",
    (CAST(CEIL(EXTRACT(YEAR FROM MIN("@timestamp_2")) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM MIN("@timestamp_2")) AS INTEGER) - 1 + 23638 AS "value"
  FROM "nothing_chart_2"
), "nothing_range_2" AS (
  SELECT "latest",
    (CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "earliest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "earliest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "earliest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "earliest") * 1000000 AS BIGINT) AS "value_2"
  FROM "nothing_range"
), "nothing_range_3" AS (
  SELECT "latest", "value_2" - MOD(MOD("value_2", 3600000000) + 3600000000, 3600000000) AS "value"
  FROM "nothing_range_2"
), "nothing_range_4" AS (
  SELECT "latest",
    CAST(("value" - MOD("value", 3600000000)) / 3600000000 AS BIGINT) AS "first_bucket",
    (CAST(CEIL(EXTRACT(YEAR FROM "latest") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "latest") AS INTEGER) - 1 + 23638 AS "value_2"
  FROM "nothing_range_3"
), "nothing_range_5" AS (
  SELECT "first_bucket",
    (CAST(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_2" - CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "latest") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "latest") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "latest") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "latest") * 1000000 AS BIGINT) AS "value"
  FROM "nothing_range_4"
), "nothing_range_6" AS (
  SELECT "first_bucket", "value" - MOD(MOD("value", 3600000000) + 3600000000, 3600000000) AS "value_2"
  FROM "nothing_range_5"
), "nothing_range_7" AS (
  SELECT "first_bucket",
    CAST(("value_2" - MOD("value_2", 3600000000)) / 3600000000 AS BIGINT) AS "last_bucket"
  FROM "nothing_range_6"
), "nothing_buckets" AS (
  SELECT TIMESTAMP '1970-01-01 00:00:00' + CAST((t2."bucket" * 3600000000 - MOD(t2."bucket" * 3600000000, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(t2."bucket" * 3600000000, 1000000) * INTERVAL '0.000001' SECOND AS "start",
    TIMESTAMP '1970-01-01 00:00:00' + CAST((t2."bucket" * 3600000000 - MOD(t2."bucket" * 3600000000, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(t2."bucket" * 3600000000, 1000000) * INTERVAL '0.000001' SECOND AS "start_2"
  FROM "nothing_range_7" AS t1
  CROSS JOIN UNNEST(CASE WHEN t1."first_bucket" <= t1."last_bucket" THEN ARRAY(WITH RECURSIVE ppl_numbers (x) AS (VALUES (t1."first_bucket") UNION ALL SELECT x + 1 FROM ppl_numbers WHERE x < t1."last_bucket") SELECT x FROM ppl_numbers ORDER BY x) END) AS t2 ("bucket")
), "nothing_buckets_2" AS (
  SELECT "start_2" FROM "nothing_buckets" GROUP BY "start_2"
)
SELECT COALESCE(t3."start_2", t4."@timestamp_2") AS "@timestamp",
  COALESCE(t4."count()", 0) AS "count()"
FROM "nothing_buckets_2" AS t3
FULL JOIN "nothing_chart_2" AS t4 ON t3."start_2" = t4."@timestamp_2"
ORDER BY "@timestamp";

-- [postgres]
WITH nothing_chart AS (
  SELECT date_trunc('hour', "@timestamp") AS "@timestamp_2", COUNT(*) AS "count()"
  FROM nothing
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp")
), nothing_range AS (
  SELECT (CAST(EXTRACT(EPOCH FROM MIN("@timestamp_2")) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM MIN("@timestamp_2")) * 1000000 AS BIGINT) % 3600000000 + 3600000000) % 3600000000) / 3600000000 AS first_bucket,
    (CAST(EXTRACT(EPOCH FROM MAX("@timestamp_2")) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM MAX("@timestamp_2")) * 1000000 AS BIGINT) % 3600000000 + 3600000000) % 3600000000) / 3600000000 AS last_bucket
  FROM nothing_chart
), nothing_buckets AS (
  SELECT TIMESTAMP '1970-01-01 00:00:00' + t2.bucket * 3600000000 / 1000000 * INTERVAL '1' SECOND + t2.bucket * 3600000000 % 1000000 * INTERVAL '0.000001' SECOND AS start
  FROM nothing_range AS t1
  CROSS JOIN UNNEST(CASE WHEN t1.first_bucket <= t1.last_bucket THEN CASE WHEN t1.first_bucket IS NOT NULL AND t1.last_bucket IS NOT NULL THEN ARRAY(SELECT generate_series(CAST(t1.first_bucket AS BIGINT), t1.last_bucket)) END END) AS t2 (bucket)
  GROUP BY TIMESTAMP '1970-01-01 00:00:00' + t2.bucket * 3600000000 / 1000000 * INTERVAL '1' SECOND + t2.bucket * 3600000000 % 1000000 * INTERVAL '0.000001' SECOND
)
SELECT COALESCE(t3.start, t4."@timestamp_2") AS "@timestamp", COALESCE(t4."count()", 0) AS "count()"
FROM nothing_buckets AS t3
FULL JOIN nothing_chart AS t4 ON t3.start = t4."@timestamp_2"
ORDER BY "@timestamp";

-- [trino]
WITH nothing_chart AS (
  SELECT date_trunc('hour', "@timestamp") AS "@timestamp_2", COUNT(*) AS "count()"
  FROM nothing
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('hour', "@timestamp")
), nothing_range AS (
  SELECT MAX("@timestamp_2") AS latest,
    date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', MIN("@timestamp_2"))) * 1000000 + CAST(substring(CAST(CAST(MIN("@timestamp_2") AS TIME(6)) AS VARCHAR), 10) AS INTEGER) AS value
  FROM nothing_chart
), nothing_range_2 AS (
  SELECT (value - (value % 3600000000 + 3600000000) % 3600000000) / 3600000000 AS first_bucket,
    date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', latest)) * 1000000 + CAST(substring(CAST(CAST(latest AS TIME(6)) AS VARCHAR), 10) AS INTEGER) AS value_2
  FROM nothing_range
), nothing_range_3 AS (
  SELECT first_bucket,
    (value_2 - (value_2 % 3600000000 + 3600000000) % 3600000000) / 3600000000 AS last_bucket
  FROM nothing_range_2
), nothing_buckets AS (
  SELECT CAST(at_timezone(from_unixtime_nanos(CAST(t2.bucket * 3600000000 AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) AS start
  FROM nothing_range_3 AS t1
  CROSS JOIN UNNEST(CASE WHEN t1.first_bucket <= t1.last_bucket THEN flatten(transform(sequence(0, (t1.last_bucket - t1.first_bucket) / 10000), x -> sequence(t1.first_bucket + x * 10000, CASE WHEN t1.first_bucket + x * 10000 + 10000 > t1.last_bucket THEN t1.last_bucket ELSE t1.first_bucket + x * 10000 + 9999 END))) END) AS t2 (bucket)
  GROUP BY CAST(at_timezone(from_unixtime_nanos(CAST(t2.bucket * 3600000000 AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6))
)
SELECT COALESCE(t3.start, t4."@timestamp_2") AS "@timestamp", COALESCE(t4."count()", 0) AS "count()"
FROM nothing_buckets AS t3
FULL JOIN nothing_chart AS t4 ON t3.start = t4."@timestamp_2"
ORDER BY "@timestamp";

-- ==== underscore-time
-- source=e | timechart span=1h count() as n | where _time > '2024-01-05 11:00:00'

-- [spark]
WITH e_chart AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 3600000000L)) ELSE CAST(CAST(date_trunc('hour', `@timestamp`) AS TIMESTAMP_NTZ) AS TIMESTAMP) END AS `@timestamp_2`
  FROM e
  WHERE `@timestamp` IS NOT NULL
)
SELECT `@timestamp_2` AS `@timestamp`, COUNT(*) AS n
FROM e_chart
GROUP BY `@timestamp_2`
HAVING `@timestamp_2` > TIMESTAMP '2024-01-05 11:00:00'
ORDER BY `@timestamp`;

-- [duckdb, postgres, trino]
SELECT date_trunc('hour', "@timestamp") AS "@timestamp", COUNT(*) AS n
FROM e AS t1
WHERE "@timestamp" IS NOT NULL
GROUP BY date_trunc('hour', "@timestamp")
HAVING date_trunc('hour', t1."@timestamp") > TIMESTAMP '2024-01-05 11:00:00'
ORDER BY "@timestamp";

-- [ansi]
WITH "e_chart" AS (
  SELECT "@timestamp",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * INTERVAL '1' HOUR AS "@timestamp_2"
  FROM "e"
  WHERE "@timestamp" IS NOT NULL
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "n"
FROM "e_chart"
GROUP BY "@timestamp_2"
HAVING "@timestamp_2" > TIMESTAMP '2024-01-05 11:00:00'
ORDER BY "@timestamp";

-- ==== a-field-called-underscore-time-wins
-- source=e | head 1 | eval _time = 7 | fields _time

-- [spark, duckdb, postgres]
SELECT 7 AS _time FROM e ORDER BY _row LIMIT 1;

-- [ansi]
SELECT 7 AS "_time" FROM "e" ORDER BY "_row" FETCH FIRST 1 ROWS ONLY;

-- [trino]
SELECT 7 AS _time FROM e ORDER BY _row FETCH FIRST 1 ROWS ONLY;

-- ==== untable-renames-a-long-result
-- source=e | where x > 8 | timechart span=1d sum(x) by h | untable @timestamp host total

-- [spark]
WITH e_filtered AS (
  SELECT `@timestamp`, h, x,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS bucket
  FROM e
  WHERE x > 8 AND `@timestamp` IS NOT NULL AND x IS NOT NULL
), e_cells AS (
  SELECT bucket, h, SUM(x) AS cell_sum FROM e_filtered GROUP BY bucket, h
), e_cells_2 AS (
  SELECT bucket, h, cell_sum, SUM(cell_sum) OVER (PARTITION BY h) AS score FROM e_cells
), e_ranked AS (
  SELECT bucket, h, cell_sum,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM e_cells_2
)
SELECT bucket AS `@timestamp`,
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 10 THEN h ELSE 'OTHER' END AS host,
  SUM(cell_sum) AS total
FROM e_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 10 THEN h ELSE 'OTHER' END
ORDER BY `@timestamp`, host;

-- [duckdb]
WITH e_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, CAST(SUM(x) AS BIGINT) AS cell_sum
  FROM e
  WHERE x > 8 AND "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), e_kept AS MATERIALIZED (
  SELECT h
  FROM e_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_sum) AS BIGINT) DESC NULLS LAST, h
  LIMIT 10
)
SELECT t1.bucket AS "@timestamp",
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS host,
  CAST(SUM(t1.cell_sum) AS BIGINT) AS total
FROM e_cells AS t1
LEFT JOIN e_kept AS t2 ON t1.h = t2.h
GROUP BY t1.bucket,
  CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
ORDER BY "@timestamp", host;

-- [ansi]
WITH "e_filtered" AS (
  SELECT "@timestamp", "h", "x", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "bucket"
  FROM "e"
  WHERE "x" > 8 AND "@timestamp" IS NOT NULL AND "x" IS NOT NULL
), "e_cells" AS (
  SELECT "bucket", "h", CAST(SUM("x") AS BIGINT) AS "cell_sum"
  FROM "e_filtered"
  GROUP BY "bucket", "h"
), "e_cells_2" AS (
  SELECT "bucket", "h", "cell_sum", CAST(SUM("cell_sum") OVER (PARTITION BY "h") AS BIGINT) AS "score"
  FROM "e_cells"
), "e_ranked" AS (
  SELECT "bucket", "h", "cell_sum",
    DENSE_RANK() OVER (ORDER BY ("h" IS NULL), "score" DESC NULLS LAST, "h" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "e_cells_2"
), "e_rows" AS (
  SELECT t1.*, CASE WHEN "h" IS NULL THEN 'NULL' WHEN "place" <= 10 THEN "h" ELSE 'OTHER' END AS "h_2"
  FROM "e_ranked" AS t1
)
SELECT "bucket" AS "@timestamp", "h_2" AS "host", CAST(SUM("cell_sum") AS BIGINT) AS "total"
FROM "e_rows"
GROUP BY "bucket", "h_2"
ORDER BY "@timestamp", "h_2" COLLATE UCS_BASIC;

-- [postgres]
WITH e_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, CAST(SUM(x) AS BIGINT) AS cell_sum
  FROM e
  WHERE x > 8 AND "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), e_kept AS (
  SELECT h
  FROM e_cells
  WHERE h IS NOT NULL
  GROUP BY h
  ORDER BY CAST(SUM(cell_sum) AS BIGINT) DESC NULLS LAST, h COLLATE pg_unicode_fast
  LIMIT 10
), e_chart AS (
  SELECT t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END AS h_2,
    CAST(SUM(t1.cell_sum) AS BIGINT) AS "sum(x)"
  FROM e_cells AS t1
  LEFT JOIN e_kept AS t2 ON t1.h = t2.h
  GROUP BY t1.bucket,
    CASE WHEN t1.h IS NULL THEN 'NULL' WHEN t2.h IS NOT NULL THEN t1.h ELSE 'OTHER' END
)
SELECT bucket AS "@timestamp", h_2 AS host, "sum(x)" AS total
FROM e_chart
ORDER BY "@timestamp", h_2 COLLATE pg_unicode_fast;

-- [trino]
WITH e_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, h, SUM(x) AS cell_sum
  FROM e
  WHERE x > 8 AND "@timestamp" IS NOT NULL AND x IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp"), h
), e_cells_2 AS (
  SELECT bucket, h, cell_sum, SUM(cell_sum) OVER (PARTITION BY h) AS score FROM e_cells
), e_ranked AS (
  SELECT bucket, h, cell_sum,
    DENSE_RANK() OVER (ORDER BY (h IS NULL), score DESC NULLS LAST, h NULLS FIRST) AS place
  FROM e_cells_2
)
SELECT bucket AS "@timestamp",
  CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 10 THEN h ELSE 'OTHER' END AS host,
  SUM(cell_sum) AS total
FROM e_ranked
GROUP BY bucket, CASE WHEN h IS NULL THEN 'NULL' WHEN place <= 10 THEN h ELSE 'OTHER' END
ORDER BY "@timestamp", host;

-- ==== untable-turns-columns-into-rows
-- source=t | where id in (1, 3) | eval w = id * 2 | fields id, v, w | untable id name value

-- [spark, duckdb, postgres, trino]
WITH t_untabled AS (
  SELECT t_1.id, t_1._row, t_2.name, t_2.position,
    CASE WHEN t_2.name = 'v' THEN t_1.v WHEN t_2.name = 'w' THEN CAST(t_1.id AS BIGINT) * 2 END AS value
  FROM t AS t_1
  CROSS JOIN (VALUES ('v', 1), ('w', 2)) AS t_2 (name, position)
  WHERE t_1.id IN (1, 3)
)
SELECT id, name, value FROM t_untabled WHERE value IS NOT NULL ORDER BY _row, position;

-- [ansi]
WITH "t_untabled" AS (
  SELECT t_1."id", t_1."_row", t_2."name", t_2."position",
    CASE WHEN t_2."name" = 'v' THEN t_1."v" WHEN t_2."name" = 'w' THEN CAST(t_1."id" AS BIGINT) * 2 END AS "value"
  FROM "t" AS t_1
  CROSS JOIN (VALUES ('v', 1), ('w', 2)) AS t_2 ("name", "position")
  WHERE t_1."id" IN (1, 3)
)
SELECT "id", "name", "value" FROM "t_untabled" WHERE "value" IS NOT NULL ORDER BY "_row", "position";

-- ==== two-charts-appended
-- source=e | timechart span=1d count() as n | append [source=m | timechart span=1d count() as n]

-- [spark]
WITH e_chart AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS `@timestamp_2`
  FROM e
  WHERE `@timestamp` IS NOT NULL
), m_chart AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS `@timestamp_2`
  FROM m
  WHERE `@timestamp` IS NOT NULL
), e_appended AS (
  SELECT `@timestamp_2` AS `@timestamp`, COUNT(*) AS n, 1 AS part FROM e_chart GROUP BY `@timestamp_2`
  UNION ALL
  SELECT `@timestamp_2`, COUNT(*), 2 FROM m_chart GROUP BY `@timestamp_2`
)
SELECT `@timestamp`, n FROM e_appended ORDER BY part, `@timestamp`;

-- [duckdb, postgres, trino]
WITH e_appended AS (
  SELECT date_trunc('day', "@timestamp") AS "@timestamp", COUNT(*) AS n, 1 AS part
  FROM e
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp")
  UNION ALL
  SELECT date_trunc('day', "@timestamp"), COUNT(*), 2
  FROM m
  WHERE "@timestamp" IS NOT NULL
  GROUP BY date_trunc('day', "@timestamp")
)
SELECT "@timestamp", n FROM e_appended ORDER BY part, "@timestamp";

-- [ansi]
WITH "e_chart" AS (
  SELECT "@timestamp", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "@timestamp_2"
  FROM "e"
  WHERE "@timestamp" IS NOT NULL
), "m_chart" AS (
  SELECT "@timestamp", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "@timestamp_2"
  FROM "m"
  WHERE "@timestamp" IS NOT NULL
), "e_appended" AS (
  SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "n", 1 AS "part"
  FROM "e_chart"
  GROUP BY "@timestamp_2"
  UNION ALL
  SELECT "@timestamp_2", COUNT(*), 2 FROM "m_chart" GROUP BY "@timestamp_2"
)
SELECT "@timestamp", "n" FROM "e_appended" ORDER BY "part", "@timestamp";

-- ==== days-start-at-the-engines-midnight
-- source=days | where id > 5 | timechart span=1d count()

-- [spark]
WITH days_filtered AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS `@timestamp_2`
  FROM days
  WHERE id > 5 AND `@timestamp` IS NOT NULL
)
SELECT `@timestamp_2` AS `@timestamp`, COUNT(*) AS `count()`
FROM days_filtered
GROUP BY `@timestamp_2`
ORDER BY `@timestamp`;

-- [duckdb, postgres, trino]
SELECT date_trunc('day', "@timestamp") AS "@timestamp", COUNT(*) AS "count()"
FROM days
WHERE id > 5 AND "@timestamp" IS NOT NULL
GROUP BY date_trunc('day', "@timestamp")
ORDER BY "@timestamp";

-- [ansi]
WITH "days_filtered" AS (
  SELECT "@timestamp", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "@timestamp_2"
  FROM "days"
  WHERE "id" > 5 AND "@timestamp" IS NOT NULL
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM "days_filtered"
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- ==== a-zero-span
-- source=e | timechart span=0h count()

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:27: error[invalid_argument]: a span cannot be zero
--   1 | source=e | timechart span=0h count()
--     |                           ^^

-- ==== a-negative-limit
-- source=e | timechart limit=-1 count() by h

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:28: error[invalid_argument]: expected a whole number from 0 to 2147483647
--   1 | source=e | timechart limit=-1 count() by h
--     |                            ^^

-- ==== no-time-column
-- source=t | timechart count()

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:12: error[unknown_field]: timechart needs a time field, and there is no '@timestamp'
--   1 | source=t | timechart count()
--     |            ^^^^^^^^^^^^^^^^^
--   hint: name the field, or set the table's time_column in the schema

-- ==== a-computed-condition-as-the-series
-- source=e | eval big = x > 8 | timechart span=1d count() by big | fields big

-- [spark]
WITH e_eval AS (
  SELECT `@timestamp`, x > 8 AS big,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS bucket,
    x > 8 AS big_2
  FROM e
  WHERE `@timestamp` IS NOT NULL
), e_cells AS (
  SELECT bucket, COUNT(*) AS cell_count,
    CASE WHEN big_2 THEN 'TRUE' WHEN NOT big_2 THEN 'FALSE' END AS series
  FROM e_eval
  GROUP BY bucket, big_2
), e_cells_2 AS (
  SELECT bucket, series, SUM(cell_count) OVER (PARTITION BY series) AS score FROM e_cells
), e_ranked AS (
  SELECT bucket, series,
    DENSE_RANK() OVER (ORDER BY (series IS NULL), score DESC NULLS LAST, series NULLS FIRST) AS place
  FROM e_cells_2
)
SELECT CASE WHEN series IS NULL THEN 'NULL' WHEN place <= 10 THEN series ELSE 'OTHER' END AS big
FROM e_ranked
GROUP BY bucket, CASE WHEN series IS NULL THEN 'NULL' WHEN place <= 10 THEN series ELSE 'OTHER' END
ORDER BY bucket, big;

-- [duckdb]
WITH e_eval AS (
  SELECT "@timestamp", x > 8 AS big, x > 8 AS big_2 FROM e WHERE "@timestamp" IS NOT NULL
), e_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, COUNT(*) AS cell_count,
    CASE WHEN big_2 THEN 'TRUE' WHEN NOT big_2 THEN 'FALSE' END AS series
  FROM e_eval
  GROUP BY date_trunc('day', "@timestamp"), big_2
), e_kept AS MATERIALIZED (
  SELECT series
  FROM e_cells
  WHERE series IS NOT NULL
  GROUP BY series
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, series
  LIMIT 10
)
SELECT CASE WHEN t1.series IS NULL THEN 'NULL' WHEN t2.series IS NOT NULL THEN t1.series ELSE 'OTHER' END AS big
FROM e_cells AS t1
LEFT JOIN e_kept AS t2 ON t1.series = t2.series
GROUP BY t1.bucket,
  CASE WHEN t1.series IS NULL THEN 'NULL' WHEN t2.series IS NOT NULL THEN t1.series ELSE 'OTHER' END
ORDER BY t1.bucket, big;

-- [ansi]
WITH "e_eval" AS (
  SELECT "@timestamp", "x" > 8 AS "big", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "bucket",
    "x" > 8 AS "big_2"
  FROM "e"
  WHERE "@timestamp" IS NOT NULL
), "e_cells" AS (
  SELECT "bucket", COUNT(*) AS "cell_count",
    CASE WHEN "big_2" THEN 'TRUE' WHEN NOT "big_2" THEN 'FALSE' END AS "series"
  FROM "e_eval"
  GROUP BY "bucket", "big_2"
), "e_cells_2" AS (
  SELECT "bucket", "series", CAST(SUM("cell_count") OVER (PARTITION BY "series") AS BIGINT) AS "score"
  FROM "e_cells"
), "e_ranked" AS (
  SELECT "bucket", "series",
    DENSE_RANK() OVER (ORDER BY ("series" IS NULL), "score" DESC NULLS LAST, "series" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "e_cells_2"
), "e_rows" AS (
  SELECT "bucket", "series", "place",
    CASE WHEN "series" IS NULL THEN 'NULL' WHEN "place" <= 10 THEN "series" ELSE 'OTHER' END AS "big"
  FROM "e_ranked"
)
SELECT "big" FROM "e_rows" GROUP BY "bucket", "big" ORDER BY "bucket", "big" COLLATE UCS_BASIC;

-- [postgres]
WITH e_eval AS (
  SELECT "@timestamp", x > 8 AS big, x > 8 AS big_2 FROM e WHERE "@timestamp" IS NOT NULL
), e_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, COUNT(*) AS cell_count,
    CASE WHEN big_2 THEN 'TRUE' WHEN NOT big_2 THEN 'FALSE' END AS series
  FROM e_eval
  GROUP BY date_trunc('day', "@timestamp"), big_2
), e_kept AS (
  SELECT series
  FROM e_cells
  WHERE series IS NOT NULL
  GROUP BY series
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, series COLLATE pg_unicode_fast
  LIMIT 10
), e_chart AS (
  SELECT t1.bucket,
    CASE WHEN t1.series IS NULL THEN 'NULL' WHEN t2.series IS NOT NULL THEN t1.series ELSE 'OTHER' END AS big
  FROM e_cells AS t1
  LEFT JOIN e_kept AS t2 ON t1.series = t2.series
  GROUP BY t1.bucket,
    CASE WHEN t1.series IS NULL THEN 'NULL' WHEN t2.series IS NOT NULL THEN t1.series ELSE 'OTHER' END
)
SELECT big FROM e_chart ORDER BY bucket, big COLLATE pg_unicode_fast;

-- [trino]
WITH e_eval AS (
  SELECT "@timestamp", x > 8 AS big, x > 8 AS big_2 FROM e WHERE "@timestamp" IS NOT NULL
), e_cells AS (
  SELECT date_trunc('day', "@timestamp") AS bucket, COUNT(*) AS cell_count,
    CASE WHEN big_2 THEN 'TRUE' WHEN NOT big_2 THEN 'FALSE' END AS series
  FROM e_eval
  GROUP BY date_trunc('day', "@timestamp"), big_2
), e_cells_2 AS (
  SELECT bucket, series, SUM(cell_count) OVER (PARTITION BY series) AS score FROM e_cells
), e_ranked AS (
  SELECT bucket, series,
    DENSE_RANK() OVER (ORDER BY (series IS NULL), score DESC NULLS LAST, series NULLS FIRST) AS place
  FROM e_cells_2
)
SELECT CASE WHEN series IS NULL THEN 'NULL' WHEN place <= 10 THEN series ELSE 'OTHER' END AS big
FROM e_ranked
GROUP BY bucket, CASE WHEN series IS NULL THEN 'NULL' WHEN place <= 10 THEN series ELSE 'OTHER' END
ORDER BY bucket, big;
