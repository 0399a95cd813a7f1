-- ==== labels-of-groups
-- source=t | bin v span=20 | where id > 0 | stats count() as n, avg(id) as mean, max(id) as top by v, g

-- [spark]
WITH t_stats AS (
  SELECT g, COUNT(*) AS partial_count, COUNT(id) AS partial_count_2, SUM(id) AS partial_sum,
    MAX(id) AS partial_max,
    CAST(v - pmod(v, 20) AS STRING) || '-' || CAST(v - pmod(v, 20) + 20 AS STRING) AS v_2
  FROM t
  WHERE id > 0
  GROUP BY v - pmod(v, 20), g
)
SELECT SUM(partial_count) AS n,
  CAST(SUM(partial_sum) AS DOUBLE) / NULLIF(SUM(partial_count_2), 0) AS mean,
  MAX(partial_max) AS top, v_2 AS v, g
FROM t_stats
GROUP BY v_2, g
ORDER BY v NULLS FIRST, g NULLS FIRST;

-- [duckdb]
WITH t_stats AS (
  SELECT v - (v % 20 + 20) % 20 AS low, g, COUNT(*) AS partial_count, COUNT(id) AS partial_count_2,
    MAX(id) AS partial_max, CAST(SUM(id) AS BIGINT) AS partial_sum
  FROM t
  WHERE id > 0
  GROUP BY v - (v % 20 + 20) % 20, g
)
SELECT CAST(SUM(partial_count) AS BIGINT) AS n,
  CAST(CAST(SUM(partial_sum) AS BIGINT) AS DOUBLE) / NULLIF(CAST(SUM(partial_count_2) AS BIGINT), 0) AS mean,
  MAX(partial_max) AS top, CAST(low AS VARCHAR) || '-' || CAST(low + 20 AS VARCHAR) AS v, g
FROM t_stats
GROUP BY CAST(low AS VARCHAR) || '-' || CAST(low + 20 AS VARCHAR), g
ORDER BY v NULLS FIRST, g NULLS FIRST;

-- [ansi]
WITH "t_binned" AS (
  SELECT "id", "g", "v" - MOD(MOD("v", 20) + 20, 20) AS "low",
    "v" - MOD(MOD("v", 20) + 20, 20) AS "low_2"
  FROM "t"
  WHERE "id" > 0
), "t_stats" AS (
  SELECT "g", COUNT(*) AS "partial_count", COUNT("id") AS "partial_count_2",
    MAX("id") AS "partial_max", CAST(SUM("id") AS BIGINT) AS "partial_sum",
    CAST("low_2" AS VARCHAR(32766)) || '-' || CAST("low_2" + 20 AS VARCHAR(32766)) AS "v"
  FROM "t_binned"
  GROUP BY "low_2", "g"
)
SELECT CAST(SUM("partial_count") AS BIGINT) AS "n",
  CAST(CAST(SUM("partial_sum") AS BIGINT) AS DOUBLE PRECISION) / NULLIF(CAST(SUM("partial_count_2") AS BIGINT), 0) AS "mean",
  MAX("partial_max") AS "top", "v", "g"
FROM "t_stats"
GROUP BY "v", "g"
ORDER BY "v" COLLATE UCS_BASIC NULLS FIRST, "g" COLLATE UCS_BASIC NULLS FIRST;

-- [postgres]
WITH t_stats AS (
  SELECT v - (v % 20 + 20) % 20 AS low, g, COUNT(*) AS partial_count, COUNT(id) AS partial_count_2,
    MAX(id) AS partial_max, CAST(SUM(id) AS BIGINT) AS partial_sum
  FROM t
  WHERE id > 0
  GROUP BY v - (v % 20 + 20) % 20, g
), t_stats_2 AS (
  SELECT CAST(low AS TEXT) || '-' || CAST(low + 20 AS TEXT) AS v, g, MAX(partial_max) AS top,
    CAST(SUM(partial_count) AS BIGINT) AS n,
    CAST(CAST(SUM(partial_sum) AS BIGINT) AS DOUBLE PRECISION) / NULLIF(CAST(SUM(partial_count_2) AS BIGINT), 0) AS mean
  FROM t_stats
  GROUP BY CAST(low AS TEXT) || '-' || CAST(low + 20 AS TEXT), g
)
SELECT n, mean, top, v, g
FROM t_stats_2
ORDER BY v COLLATE pg_unicode_fast NULLS FIRST, g COLLATE pg_unicode_fast NULLS FIRST;

-- [trino]
WITH t_stats AS (
  SELECT v - (v % 20 + 20) % 20 AS low, g, COUNT(*) AS partial_count, COUNT(id) AS partial_count_2,
    SUM(id) AS partial_sum, MAX(id) AS partial_max
  FROM t
  WHERE id > 0
  GROUP BY v - (v % 20 + 20) % 20, g
)
SELECT SUM(partial_count) AS n,
  CAST(SUM(partial_sum) AS DOUBLE) / NULLIF(SUM(partial_count_2), 0) AS mean,
  MAX(partial_max) AS top, CAST(low AS VARCHAR) || '-' || CAST(low + 20 AS VARCHAR) AS v, g
FROM t_stats
GROUP BY CAST(low AS VARCHAR) || '-' || CAST(low + 20 AS VARCHAR), g
ORDER BY v NULLS FIRST, g NULLS FIRST;

-- ==== distinct-count-needs-the-rows
-- source=t | bin id span=10 | stats dc(g) as kinds by id

-- [spark]
WITH t_binned AS (
  SELECT g, CAST(id AS BIGINT) - pmod(CAST(id AS BIGINT), 10) AS low FROM t
)
SELECT COUNT(DISTINCT g) AS kinds, CAST(low AS STRING) || '-' || CAST(low + 10 AS STRING) AS id
FROM t_binned
GROUP BY CAST(low AS STRING) || '-' || CAST(low + 10 AS STRING)
ORDER BY id NULLS FIRST;

-- [duckdb, trino]
WITH t_binned AS (
  SELECT g, CAST(id AS BIGINT) - (CAST(id AS BIGINT) % 10 + 10) % 10 AS low FROM t
)
SELECT COUNT(DISTINCT g) AS kinds, CAST(low AS VARCHAR) || '-' || CAST(low + 10 AS VARCHAR) AS id
FROM t_binned
GROUP BY CAST(low AS VARCHAR) || '-' || CAST(low + 10 AS VARCHAR)
ORDER BY id NULLS FIRST;

-- [ansi]
WITH "t_binned" AS (
  SELECT "g", CAST("id" AS BIGINT) - MOD(MOD(CAST("id" AS BIGINT), 10) + 10, 10) AS "low" FROM "t"
), "t_binned_2" AS (
  SELECT "g", CAST("low" AS VARCHAR(32766)) || '-' || CAST("low" + 10 AS VARCHAR(32766)) AS "id",
    CAST("low" AS VARCHAR(32766)) || '-' || CAST("low" + 10 AS VARCHAR(32766)) AS "id_2"
  FROM "t_binned"
)
SELECT COUNT(DISTINCT "g") AS "kinds", "id_2" AS "id"
FROM "t_binned_2"
GROUP BY "id_2"
ORDER BY "id_2" COLLATE UCS_BASIC NULLS FIRST;

-- [postgres]
WITH t_binned AS (
  SELECT g, CAST(id AS BIGINT) - (CAST(id AS BIGINT) % 10 + 10) % 10 AS low FROM t
), t_stats AS (
  SELECT CAST(low AS TEXT) || '-' || CAST(low + 10 AS TEXT) AS id, COUNT(DISTINCT g) AS kinds
  FROM t_binned
  GROUP BY CAST(low AS TEXT) || '-' || CAST(low + 10 AS TEXT)
)
SELECT kinds, id FROM t_stats ORDER BY id COLLATE pg_unicode_fast NULLS FIRST;

-- ==== same-groups-side-by-side
-- source=t | stats count() as n by g | sort - g | appendcol [stats avg(v) as mean by g | sort - g]
-- | appendcol [stats dc(v) as kinds by g | sort - g | eval more = kinds + 1] | head 5

-- [spark, duckdb]
SELECT COUNT(*) AS n, g, AVG(v) AS mean, COUNT(DISTINCT v) AS kinds, COUNT(DISTINCT v) + 1 AS more
FROM t
GROUP BY g
ORDER BY g DESC NULLS LAST
LIMIT 5;

-- [ansi]
SELECT COUNT(*) AS "n", "g", AVG(CAST("v" AS DOUBLE PRECISION)) AS "mean",
  COUNT(DISTINCT "v") AS "kinds", COUNT(DISTINCT "v") + 1 AS "more"
FROM "t"
GROUP BY "g"
ORDER BY "g" COLLATE UCS_BASIC DESC NULLS LAST
FETCH FIRST 5 ROWS ONLY;

-- [postgres]
SELECT COUNT(*) AS n, g, AVG(CAST(v AS DOUBLE PRECISION)) AS mean, COUNT(DISTINCT v) AS kinds,
  COUNT(DISTINCT v) + 1 AS more
FROM t
GROUP BY g
ORDER BY g COLLATE pg_unicode_fast DESC NULLS LAST
LIMIT 5;

-- [trino]
SELECT COUNT(*) AS n, g, AVG(v) AS mean, COUNT(DISTINCT v) AS kinds, COUNT(DISTINCT v) + 1 AS more
FROM t
GROUP BY g
ORDER BY g DESC NULLS LAST
FETCH FIRST 5 ROWS ONLY;

-- ==== totals-of-no-rows-side-by-side
-- source=nothing | stats count() as n | appendcol [stats sum(v) as total] | appendcol [stats dc(g) as kinds]

-- [spark, trino]
SELECT COUNT(*) AS n, SUM(v) AS total, COUNT(DISTINCT g) AS kinds FROM nothing;

-- [duckdb, postgres]
SELECT COUNT(*) AS n, CAST(SUM(v) AS BIGINT) AS total, COUNT(DISTINCT g) AS kinds FROM nothing;

-- [ansi]
SELECT COUNT(*) AS "n", CAST(SUM("v") AS BIGINT) AS "total", COUNT(DISTINCT "g") AS "kinds"
FROM "nothing";

-- ==== branches-of-the-same-rows
-- source=t | where id > 1 | stats count() as n, avg(v) as mean by g
-- | append [source=t | where id > 1 | eval odd = id % 2 | stats count() as n, avg(v) as mean by odd]

-- [spark]
WITH t_stats AS (
  SELECT g, id % 2 AS odd, COUNT(*) AS partial_count, COUNT(CAST(v AS DOUBLE)) AS partial_count_2,
    SUM(CAST(v AS DOUBLE)) AS partial_sum
  FROM t
  WHERE id > 1
  GROUP BY g, id % 2
), t_appended AS (
  SELECT SUM(partial_count) AS n, SUM(partial_sum) / NULLIF(SUM(partial_count_2), 0) AS mean, g,
    CAST(NULL AS INT) AS odd, 1 AS part
  FROM t_stats
  GROUP BY g
  UNION ALL
  SELECT SUM(partial_count), SUM(partial_sum) / NULLIF(SUM(partial_count_2), 0), CAST(NULL AS STRING),
    odd, 2
  FROM t_stats
  GROUP BY odd
)
SELECT n, mean, g, odd FROM t_appended ORDER BY part, g NULLS FIRST, odd NULLS FIRST;

-- [duckdb]
WITH t_stats AS (
  SELECT g, id % 2 AS odd, COUNT(*) AS partial_count, COUNT(CAST(v AS DOUBLE)) AS partial_count_2,
    SUM(CAST(v AS DOUBLE)) AS partial_sum
  FROM t
  WHERE id > 1
  GROUP BY g, id % 2
), t_appended AS (
  SELECT CAST(SUM(partial_count) AS BIGINT) AS n,
    SUM(partial_sum) / NULLIF(CAST(SUM(partial_count_2) AS BIGINT), 0) AS mean, g,
    CAST(NULL AS INT) AS odd, 1 AS part
  FROM t_stats
  GROUP BY g
  UNION ALL
  SELECT CAST(SUM(partial_count) AS BIGINT),
    SUM(partial_sum) / NULLIF(CAST(SUM(partial_count_2) AS BIGINT), 0), CAST(NULL AS VARCHAR), odd, 2
  FROM t_stats
  GROUP BY odd
)
SELECT n, mean, g, odd FROM t_appended ORDER BY part, g NULLS FIRST, odd NULLS FIRST;

-- [ansi]
WITH "t_stats" AS (
  SELECT "id", "g", "v", MOD("id", 2) AS "odd" FROM "t" WHERE "id" > 1
), "t_stats_2" AS (
  SELECT "g", "odd", COUNT(*) AS "partial_count",
    COUNT(CAST("v" AS DOUBLE PRECISION)) AS "partial_count_2",
    SUM(CAST("v" AS DOUBLE PRECISION)) AS "partial_sum"
  FROM "t_stats"
  GROUP BY "g", "odd"
), "t_appended" AS (
  SELECT CAST(SUM("partial_count") AS BIGINT) AS "n",
    SUM("partial_sum") / NULLIF(CAST(SUM("partial_count_2") AS BIGINT), 0) AS "mean", "g",
    CAST(NULL AS INTEGER) AS "odd", 1 AS "part"
  FROM "t_stats_2"
  GROUP BY "g"
  UNION ALL
  SELECT CAST(SUM("partial_count") AS BIGINT),
    SUM("partial_sum") / NULLIF(CAST(SUM("partial_count_2") AS BIGINT), 0),
    CAST(NULL AS VARCHAR(32766)), "odd", 2
  FROM "t_stats_2"
  GROUP BY "odd"
)
SELECT "n", "mean", "g", "odd"
FROM "t_appended"
ORDER BY "part", "g" COLLATE UCS_BASIC NULLS FIRST, "odd" NULLS FIRST;

-- [postgres]
WITH t_stats AS (
  SELECT g, id % 2 AS odd, COUNT(*) AS partial_count,
    COUNT(CAST(v AS DOUBLE PRECISION)) AS partial_count_2,
    SUM(CAST(v AS DOUBLE PRECISION)) AS partial_sum
  FROM t
  WHERE id > 1
  GROUP BY g, id % 2
), t_appended AS (
  SELECT CAST(SUM(partial_count) AS BIGINT) AS n,
    SUM(partial_sum) / NULLIF(CAST(SUM(partial_count_2) AS BIGINT), 0) AS mean, g,
    CAST(NULL AS INTEGER) AS odd, 1 AS part
  FROM t_stats
  GROUP BY g
  UNION ALL
  SELECT CAST(SUM(partial_count) AS BIGINT),
    SUM(partial_sum) / NULLIF(CAST(SUM(partial_count_2) AS BIGINT), 0), CAST(NULL AS TEXT), odd, 2
  FROM t_stats
  GROUP BY odd
)
SELECT n, mean, g, odd
FROM t_appended
ORDER BY part, g COLLATE pg_unicode_fast NULLS FIRST, odd NULLS FIRST;

-- [trino]
WITH t_stats AS (
  SELECT g, id % 2 AS odd, COUNT(*) AS partial_count, COUNT(CAST(v AS DOUBLE)) AS partial_count_2,
    SUM(CAST(v AS DOUBLE)) AS partial_sum
  FROM t
  WHERE id > 1
  GROUP BY g, id % 2
), t_appended AS (
  SELECT SUM(partial_count) AS n, SUM(partial_sum) / NULLIF(SUM(partial_count_2), 0) AS mean, g,
    CAST(NULL AS INTEGER) AS odd, 1 AS part
  FROM t_stats
  GROUP BY g
  UNION ALL
  SELECT SUM(partial_count), SUM(partial_sum) / NULLIF(SUM(partial_count_2), 0),
    CAST(NULL AS VARCHAR), odd, 2
  FROM t_stats
  GROUP BY odd
)
SELECT n, mean, g, odd FROM t_appended ORDER BY part, g NULLS FIRST, odd NULLS FIRST;

-- ==== total-of-no-groups
-- source=nothing | stats count() as n, sum(v) as total by g
-- | append [source=nothing | stats count() as n, sum(v) as total]

-- [spark]
WITH nothing_stats AS (
  SELECT g, COUNT(*) AS partial_count, SUM(v) AS partial_sum FROM nothing GROUP BY g
), nothing_appended AS (
  SELECT SUM(partial_count) AS n, SUM(partial_sum) AS total, g, 1 AS part
  FROM nothing_stats
  GROUP BY g
  UNION ALL
  SELECT COALESCE(SUM(partial_count), 0), SUM(partial_sum), CAST(NULL AS STRING), 2 FROM nothing_stats
)
SELECT n, total, g FROM nothing_appended ORDER BY part, g NULLS FIRST;

-- [duckdb]
WITH nothing_stats AS (
  SELECT g, COUNT(*) AS partial_count, CAST(SUM(v) AS BIGINT) AS partial_sum FROM nothing GROUP BY g
), nothing_appended AS (
  SELECT CAST(SUM(partial_count) AS BIGINT) AS n, CAST(SUM(partial_sum) AS BIGINT) AS total, g,
    1 AS part
  FROM nothing_stats
  GROUP BY g
  UNION ALL
  SELECT COALESCE(CAST(SUM(partial_count) AS BIGINT), 0), CAST(SUM(partial_sum) AS BIGINT),
    CAST(NULL AS VARCHAR), 2
  FROM nothing_stats
)
SELECT n, total, g FROM nothing_appended ORDER BY part, g NULLS FIRST;

-- [ansi]
WITH "nothing_stats" AS (
  SELECT "g", COUNT(*) AS "partial_count", CAST(SUM("v") AS BIGINT) AS "partial_sum"
  FROM "nothing"
  GROUP BY "g"
), "nothing_appended" AS (
  SELECT CAST(SUM("partial_count") AS BIGINT) AS "n", CAST(SUM("partial_sum") AS BIGINT) AS "total",
    "g", 1 AS "part"
  FROM "nothing_stats"
  GROUP BY "g"
  UNION ALL
  SELECT COALESCE(CAST(SUM("partial_count") AS BIGINT), 0), CAST(SUM("partial_sum") AS BIGINT),
    CAST(NULL AS VARCHAR(32766)), 2
  FROM "nothing_stats"
)
SELECT "n", "total", "g" FROM "nothing_appended" ORDER BY "part", "g" COLLATE UCS_BASIC NULLS FIRST;

-- [postgres]
WITH nothing_stats AS (
  SELECT g, COUNT(*) AS partial_count, CAST(SUM(v) AS BIGINT) AS partial_sum FROM nothing GROUP BY g
), nothing_appended AS (
  SELECT CAST(SUM(partial_count) AS BIGINT) AS n, CAST(SUM(partial_sum) AS BIGINT) AS total, g,
    1 AS part
  FROM nothing_stats
  GROUP BY g
  UNION ALL
  SELECT COALESCE(CAST(SUM(partial_count) AS BIGINT), 0), CAST(SUM(partial_sum) AS BIGINT),
    CAST(NULL AS TEXT), 2
  FROM nothing_stats
)
SELECT n, total, g FROM nothing_appended ORDER BY part, g COLLATE pg_unicode_fast NULLS FIRST;

-- [trino]
WITH nothing_stats AS (
  SELECT g, COUNT(*) AS partial_count, SUM(v) AS partial_sum FROM nothing GROUP BY g
), nothing_appended AS (
  SELECT SUM(partial_count) AS n, SUM(partial_sum) AS total, g, 1 AS part
  FROM nothing_stats
  GROUP BY g
  UNION ALL
  SELECT COALESCE(SUM(partial_count), 0), SUM(partial_sum), CAST(NULL AS VARCHAR), 2
  FROM nothing_stats
)
SELECT n, total, g FROM nothing_appended ORDER BY part, g NULLS FIRST;

-- ==== branches-of-other-rows
-- source=t | where id > 1 | stats count() as n | append [source=t | where id > 2 | stats count() as n]

-- [spark, duckdb, postgres, trino]
WITH t_appended AS (
  SELECT COUNT(*) AS n, 1 AS part FROM t WHERE id > 1
  UNION ALL
  SELECT COUNT(*), 2 FROM t WHERE id > 2
)
SELECT n FROM t_appended ORDER BY part;

-- [ansi]
WITH "t_appended" AS (
  SELECT COUNT(*) AS "n", 1 AS "part" FROM "t" WHERE "id" > 1
  UNION ALL
  SELECT COUNT(*), 2 FROM "t" WHERE "id" > 2
)
SELECT "n" FROM "t_appended" ORDER BY "part";
