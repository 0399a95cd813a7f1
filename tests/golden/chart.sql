-- ==== no-split
-- source=t | chart sum(v)

-- [spark]
SELECT SUM(v) AS `sum(v)` FROM t WHERE v IS NOT NULL;

-- [duckdb, postgres]
SELECT CAST(SUM(v) AS BIGINT) AS "sum(v)" FROM t WHERE v IS NOT NULL;

-- [ansi]
SELECT CAST(SUM("v") AS BIGINT) AS "sum(v)" FROM "t" WHERE "v" IS NOT NULL;

-- [trino]
SELECT SUM(v) AS "sum(v)" FROM t WHERE v IS NOT NULL;

-- ==== one-split-drops-null-keys-and-null-arguments
-- source=t | chart count(v) by g

-- [spark]
SELECT g, COUNT(v) AS `count(v)` FROM t WHERE g IS NOT NULL AND v IS NOT NULL GROUP BY g ORDER BY g;

-- [duckdb, trino]
SELECT g, COUNT(v) AS "count(v)" FROM t WHERE g IS NOT NULL AND v IS NOT NULL GROUP BY g ORDER BY g;

-- [ansi]
SELECT "g", COUNT("v") AS "count(v)"
FROM "t"
WHERE "g" IS NOT NULL AND "v" IS NOT NULL
GROUP BY "g"
ORDER BY "g" COLLATE UCS_BASIC;

-- [postgres]
SELECT g, COUNT(v) AS "count(v)"
FROM t
WHERE g IS NOT NULL AND v IS NOT NULL
GROUP BY g
ORDER BY g COLLATE pg_unicode_fast;

-- ==== over-and-by
-- source=u | chart count() over g by k

-- [spark]
WITH u_cells AS (
  SELECT g, k, COUNT(*) AS cell_count FROM u WHERE g IS NOT NULL GROUP BY g, k
), u_cells_2 AS (
  SELECT g, k, cell_count, SUM(cell_count) OVER (PARTITION BY k) AS score FROM u_cells
), u_ranked AS (
  SELECT g, k, cell_count,
    DENSE_RANK() OVER (ORDER BY (k IS NULL), score DESC NULLS LAST, k NULLS FIRST) AS place
  FROM u_cells_2
)
SELECT g, CASE WHEN k IS NULL THEN 'NULL' WHEN place <= 10 THEN k ELSE 'OTHER' END AS k,
  SUM(cell_count) AS `count()`
FROM u_ranked
GROUP BY g, CASE WHEN k IS NULL THEN 'NULL' WHEN place <= 10 THEN k ELSE 'OTHER' END
ORDER BY g, k;

-- [duckdb]
WITH u_cells AS (
  SELECT g, k, COUNT(*) AS cell_count FROM u WHERE g IS NOT NULL GROUP BY g, k
), u_kept AS MATERIALIZED (
  SELECT k
  FROM u_cells
  WHERE k IS NOT NULL
  GROUP BY k
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, k
  LIMIT 10
)
SELECT t1.g,
  CASE WHEN t1.k IS NULL THEN 'NULL' WHEN t2.k IS NOT NULL THEN t1.k ELSE 'OTHER' END AS k,
  CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
FROM u_cells AS t1
LEFT JOIN u_kept AS t2 ON t1.k = t2.k
GROUP BY t1.g, CASE WHEN t1.k IS NULL THEN 'NULL' WHEN t2.k IS NOT NULL THEN t1.k ELSE 'OTHER' END
ORDER BY g, k;

-- [ansi]
WITH "u_cells" AS (
  SELECT "g", "k", COUNT(*) AS "cell_count" FROM "u" WHERE "g" IS NOT NULL GROUP BY "g", "k"
), "u_cells_2" AS (
  SELECT "g", "k", "cell_count", CAST(SUM("cell_count") OVER (PARTITION BY "k") AS BIGINT) AS "score"
  FROM "u_cells"
), "u_ranked" AS (
  SELECT "g", "k", "cell_count",
    DENSE_RANK() OVER (ORDER BY ("k" IS NULL), "score" DESC NULLS LAST, "k" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "u_cells_2"
), "u_rows" AS (
  SELECT t1.*, CASE WHEN "k" IS NULL THEN 'NULL' WHEN "place" <= 10 THEN "k" ELSE 'OTHER' END AS "k_2"
  FROM "u_ranked" AS t1
)
SELECT "g", "k_2" AS "k", CAST(SUM("cell_count") AS BIGINT) AS "count()"
FROM "u_rows"
GROUP BY "g", "k_2"
ORDER BY "g" COLLATE UCS_BASIC, "k_2" COLLATE UCS_BASIC;

-- [postgres]
WITH u_cells AS (
  SELECT g, k, COUNT(*) AS cell_count FROM u WHERE g IS NOT NULL GROUP BY g, k
), u_kept AS (
  SELECT k
  FROM u_cells
  WHERE k IS NOT NULL
  GROUP BY k
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, k COLLATE pg_unicode_fast
  LIMIT 10
), u_chart AS (
  SELECT t1.g,
    CASE WHEN t1.k IS NULL THEN 'NULL' WHEN t2.k IS NOT NULL THEN t1.k ELSE 'OTHER' END AS k_2,
    CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
  FROM u_cells AS t1
  LEFT JOIN u_kept AS t2 ON t1.k = t2.k
  GROUP BY t1.g, CASE WHEN t1.k IS NULL THEN 'NULL' WHEN t2.k IS NOT NULL THEN t1.k ELSE 'OTHER' END
)
SELECT g, k_2 AS k, "count()"
FROM u_chart
ORDER BY g COLLATE pg_unicode_fast, k_2 COLLATE pg_unicode_fast;

-- [trino]
WITH u_cells AS (
  SELECT g, k, COUNT(*) AS cell_count FROM u WHERE g IS NOT NULL GROUP BY g, k
), u_cells_2 AS (
  SELECT g, k, cell_count, SUM(cell_count) OVER (PARTITION BY k) AS score FROM u_cells
), u_ranked AS (
  SELECT g, k, cell_count,
    DENSE_RANK() OVER (ORDER BY (k IS NULL), score DESC NULLS LAST, k NULLS FIRST) AS place
  FROM u_cells_2
)
SELECT g, CASE WHEN k IS NULL THEN 'NULL' WHEN place <= 10 THEN k ELSE 'OTHER' END AS k,
  SUM(cell_count) AS "count()"
FROM u_ranked
GROUP BY g, CASE WHEN k IS NULL THEN 'NULL' WHEN place <= 10 THEN k ELSE 'OTHER' END
ORDER BY g, k;

-- ==== top
-- source=u | chart limit=top1 usenull=false count() by g, k

-- [spark]
WITH u_cells AS (
  SELECT g, k, COUNT(*) AS cell_count FROM u WHERE g IS NOT NULL AND k IS NOT NULL GROUP BY g, k
), u_cells_2 AS (
  SELECT g, k, cell_count, SUM(cell_count) OVER (PARTITION BY k) AS score FROM u_cells
), u_ranked AS (
  SELECT g, k, cell_count,
    DENSE_RANK() OVER (ORDER BY (k IS NULL), score DESC NULLS LAST, k NULLS FIRST) AS place
  FROM u_cells_2
)
SELECT g, CASE WHEN k IS NULL THEN 'NULL' WHEN place <= 1 THEN k ELSE 'OTHER' END AS k,
  SUM(cell_count) AS `count()`
FROM u_ranked
GROUP BY g, CASE WHEN k IS NULL THEN 'NULL' WHEN place <= 1 THEN k ELSE 'OTHER' END
ORDER BY g, k;

-- [duckdb]
WITH u_cells AS (
  SELECT g, k, COUNT(*) AS cell_count FROM u WHERE g IS NOT NULL AND k IS NOT NULL GROUP BY g, k
), u_kept AS MATERIALIZED (
  SELECT k
  FROM u_cells
  WHERE k IS NOT NULL
  GROUP BY k
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, k
  LIMIT 1
)
SELECT t1.g,
  CASE WHEN t1.k IS NULL THEN 'NULL' WHEN t2.k IS NOT NULL THEN t1.k ELSE 'OTHER' END AS k,
  CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
FROM u_cells AS t1
LEFT JOIN u_kept AS t2 ON t1.k = t2.k
GROUP BY t1.g, CASE WHEN t1.k IS NULL THEN 'NULL' WHEN t2.k IS NOT NULL THEN t1.k ELSE 'OTHER' END
ORDER BY g, k;

-- [ansi]
WITH "u_cells" AS (
  SELECT "g", "k", COUNT(*) AS "cell_count"
  FROM "u"
  WHERE "g" IS NOT NULL AND "k" IS NOT NULL
  GROUP BY "g", "k"
), "u_cells_2" AS (
  SELECT "g", "k", "cell_count", CAST(SUM("cell_count") OVER (PARTITION BY "k") AS BIGINT) AS "score"
  FROM "u_cells"
), "u_ranked" AS (
  SELECT "g", "k", "cell_count",
    DENSE_RANK() OVER (ORDER BY ("k" IS NULL), "score" DESC NULLS LAST, "k" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "u_cells_2"
), "u_rows" AS (
  SELECT t1.*, CASE WHEN "k" IS NULL THEN 'NULL' WHEN "place" <= 1 THEN "k" ELSE 'OTHER' END AS "k_2"
  FROM "u_ranked" AS t1
)
SELECT "g", "k_2" AS "k", CAST(SUM("cell_count") AS BIGINT) AS "count()"
FROM "u_rows"
GROUP BY "g", "k_2"
ORDER BY "g" COLLATE UCS_BASIC, "k_2" COLLATE UCS_BASIC;

-- [postgres]
WITH u_cells AS (
  SELECT g, k, COUNT(*) AS cell_count FROM u WHERE g IS NOT NULL AND k IS NOT NULL GROUP BY g, k
), u_kept AS (
  SELECT k
  FROM u_cells
  WHERE k IS NOT NULL
  GROUP BY k
  ORDER BY CAST(SUM(cell_count) AS BIGINT) DESC NULLS LAST, k COLLATE pg_unicode_fast
  LIMIT 1
), u_chart AS (
  SELECT t1.g,
    CASE WHEN t1.k IS NULL THEN 'NULL' WHEN t2.k IS NOT NULL THEN t1.k ELSE 'OTHER' END AS k_2,
    CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
  FROM u_cells AS t1
  LEFT JOIN u_kept AS t2 ON t1.k = t2.k
  GROUP BY t1.g, CASE WHEN t1.k IS NULL THEN 'NULL' WHEN t2.k IS NOT NULL THEN t1.k ELSE 'OTHER' END
)
SELECT g, k_2 AS k, "count()"
FROM u_chart
ORDER BY g COLLATE pg_unicode_fast, k_2 COLLATE pg_unicode_fast;

-- [trino]
WITH u_cells AS (
  SELECT g, k, COUNT(*) AS cell_count FROM u WHERE g IS NOT NULL AND k IS NOT NULL GROUP BY g, k
), u_cells_2 AS (
  SELECT g, k, cell_count, SUM(cell_count) OVER (PARTITION BY k) AS score FROM u_cells
), u_ranked AS (
  SELECT g, k, cell_count,
    DENSE_RANK() OVER (ORDER BY (k IS NULL), score DESC NULLS LAST, k NULLS FIRST) AS place
  FROM u_cells_2
)
SELECT g, CASE WHEN k IS NULL THEN 'NULL' WHEN place <= 1 THEN k ELSE 'OTHER' END AS k,
  SUM(cell_count) AS "count()"
FROM u_ranked
GROUP BY g, CASE WHEN k IS NULL THEN 'NULL' WHEN place <= 1 THEN k ELSE 'OTHER' END
ORDER BY g, k;

-- ==== bottom
-- source=u | chart limit=bottom1 useother=false nullstr='-' count() by g k

-- [spark]
WITH u_cells AS (
  SELECT g, k, COUNT(*) AS cell_count FROM u WHERE g IS NOT NULL GROUP BY g, k
), u_cells_2 AS (
  SELECT g, k, cell_count, SUM(cell_count) OVER (PARTITION BY k) AS score FROM u_cells
), u_ranked AS (
  SELECT g, k, cell_count,
    DENSE_RANK() OVER (ORDER BY (k IS NULL), score NULLS LAST, k NULLS FIRST) AS place
  FROM u_cells_2
)
SELECT g, CASE WHEN k IS NULL THEN '-' ELSE k END AS k, SUM(cell_count) AS `count()`
FROM u_ranked
WHERE k IS NULL OR place <= 1
GROUP BY g, CASE WHEN k IS NULL THEN '-' ELSE k END
ORDER BY g, k;

-- [duckdb]
WITH u_cells AS (
  SELECT g, k, COUNT(*) AS cell_count FROM u WHERE g IS NOT NULL GROUP BY g, k
), u_kept AS MATERIALIZED (
  SELECT k
  FROM u_cells
  WHERE k IS NOT NULL
  GROUP BY k
  ORDER BY CAST(SUM(cell_count) AS BIGINT) NULLS LAST, k
  LIMIT 1
)
SELECT t1.g, CASE WHEN t1.k IS NULL THEN '-' ELSE t1.k END AS k,
  CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
FROM u_cells AS t1
LEFT JOIN u_kept AS t2 ON t1.k = t2.k
WHERE t1.k IS NULL OR t2.k IS NOT NULL
GROUP BY t1.g, CASE WHEN t1.k IS NULL THEN '-' ELSE t1.k END
ORDER BY g, k;

-- [ansi]
WITH "u_cells" AS (
  SELECT "g", "k", COUNT(*) AS "cell_count" FROM "u" WHERE "g" IS NOT NULL GROUP BY "g", "k"
), "u_cells_2" AS (
  SELECT "g", "k", "cell_count", CAST(SUM("cell_count") OVER (PARTITION BY "k") AS BIGINT) AS "score"
  FROM "u_cells"
), "u_ranked" AS (
  SELECT "g", "k", "cell_count",
    DENSE_RANK() OVER (ORDER BY ("k" IS NULL), "score" NULLS LAST, "k" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "u_cells_2"
), "u_ranked_2" AS (
  SELECT "g", "k", "cell_count", CASE WHEN "k" IS NULL THEN '-' ELSE "k" END AS "k_2"
  FROM "u_ranked"
  WHERE "k" IS NULL OR "place" <= 1
)
SELECT "g", "k_2" AS "k", CAST(SUM("cell_count") AS BIGINT) AS "count()"
FROM "u_ranked_2"
GROUP BY "g", "k_2"
ORDER BY "g" COLLATE UCS_BASIC, "k_2" COLLATE UCS_BASIC;

-- [postgres]
WITH u_cells AS (
  SELECT g, k, COUNT(*) AS cell_count FROM u WHERE g IS NOT NULL GROUP BY g, k
), u_kept AS (
  SELECT k
  FROM u_cells
  WHERE k IS NOT NULL
  GROUP BY k
  ORDER BY CAST(SUM(cell_count) AS BIGINT) NULLS LAST, k COLLATE pg_unicode_fast
  LIMIT 1
), u_chart AS (
  SELECT t1.g, CASE WHEN t1.k IS NULL THEN '-' ELSE t1.k END AS k_2,
    CAST(SUM(t1.cell_count) AS BIGINT) AS "count()"
  FROM u_cells AS t1
  LEFT JOIN u_kept AS t2 ON t1.k = t2.k
  WHERE t1.k IS NULL OR t2.k IS NOT NULL
  GROUP BY t1.g, CASE WHEN t1.k IS NULL THEN '-' ELSE t1.k END
)
SELECT g, k_2 AS k, "count()"
FROM u_chart
ORDER BY g COLLATE pg_unicode_fast, k_2 COLLATE pg_unicode_fast;

-- [trino]
WITH u_cells AS (
  SELECT g, k, COUNT(*) AS cell_count FROM u WHERE g IS NOT NULL GROUP BY g, k
), u_cells_2 AS (
  SELECT g, k, cell_count, SUM(cell_count) OVER (PARTITION BY k) AS score FROM u_cells
), u_ranked AS (
  SELECT g, k, cell_count,
    DENSE_RANK() OVER (ORDER BY (k IS NULL), score NULLS LAST, k NULLS FIRST) AS place
  FROM u_cells_2
)
SELECT g, CASE WHEN k IS NULL THEN '-' ELSE k END AS k, SUM(cell_count) AS "count()"
FROM u_ranked
WHERE k IS NULL OR place <= 1
GROUP BY g, CASE WHEN k IS NULL THEN '-' ELSE k END
ORDER BY g, k;

-- ==== spans-and-numeric-labels
-- source=t | chart max(v) over id span=3 by v span=20

-- [spark]
WITH t_cells AS (
  SELECT id - pmod(id, 3) AS bucket, MAX(v) AS cell_max, CAST(v - pmod(v, 20) AS STRING) AS series
  FROM t
  WHERE id IS NOT NULL AND v IS NOT NULL
  GROUP BY id - pmod(id, 3), v - pmod(v, 20)
), t_cells_2 AS (
  SELECT bucket, cell_max, series, SUM(cell_max) OVER (PARTITION BY series) AS score FROM t_cells
), t_ranked AS (
  SELECT bucket, cell_max, series,
    DENSE_RANK() OVER (ORDER BY (series IS NULL), score DESC NULLS LAST, series NULLS FIRST) AS place
  FROM t_cells_2
)
SELECT bucket AS id,
  CASE WHEN series IS NULL THEN 'NULL' WHEN place <= 10 THEN series ELSE 'OTHER' END AS v,
  MAX(cell_max) AS `max(v)`
FROM t_ranked
GROUP BY bucket, CASE WHEN series IS NULL THEN 'NULL' WHEN place <= 10 THEN series ELSE 'OTHER' END
ORDER BY id, v;

-- [duckdb]
WITH t_cells AS (
  SELECT id - (id % 3 + 3) % 3 AS bucket, MAX(v) AS cell_max,
    CAST(v - (v % 20 + 20) % 20 AS VARCHAR) AS series
  FROM t
  WHERE id IS NOT NULL AND v IS NOT NULL
  GROUP BY id - (id % 3 + 3) % 3, v - (v % 20 + 20) % 20
), t_kept AS MATERIALIZED (
  SELECT series
  FROM t_cells
  WHERE series IS NOT NULL
  GROUP BY series
  ORDER BY CAST(SUM(cell_max) AS BIGINT) DESC NULLS LAST, series
  LIMIT 10
)
SELECT t_1.bucket AS id,
  CASE WHEN t_1.series IS NULL THEN 'NULL' WHEN t_2.series IS NOT NULL THEN t_1.series ELSE 'OTHER' END AS v,
  MAX(t_1.cell_max) AS "max(v)"
FROM t_cells AS t_1
LEFT JOIN t_kept AS t_2 ON t_1.series = t_2.series
GROUP BY t_1.bucket,
  CASE WHEN t_1.series IS NULL THEN 'NULL' WHEN t_2.series IS NOT NULL THEN t_1.series ELSE 'OTHER' END
ORDER BY id, v;

-- [ansi]
WITH "t_chart" AS (
  SELECT "id", "v", "id" - MOD(MOD("id", 3) + 3, 3) AS "bucket",
    "v" - MOD(MOD("v", 20) + 20, 20) AS "v_2"
  FROM "t"
  WHERE "id" IS NOT NULL AND "v" IS NOT NULL
), "t_cells" AS (
  SELECT "bucket", MAX("v") AS "cell_max", CAST("v_2" AS VARCHAR(32766)) AS "series"
  FROM "t_chart"
  GROUP BY "bucket", "v_2"
), "t_cells_2" AS (
  SELECT "bucket", "cell_max", "series",
    CAST(SUM("cell_max") OVER (PARTITION BY "series") AS BIGINT) AS "score"
  FROM "t_cells"
), "t_ranked" AS (
  SELECT "bucket", "cell_max", "series",
    DENSE_RANK() OVER (ORDER BY ("series" IS NULL), "score" DESC NULLS LAST, "series" COLLATE UCS_BASIC NULLS FIRST) AS "place"
  FROM "t_cells_2"
), "t_rows" AS (
  SELECT t_1.*,
    CASE WHEN "series" IS NULL THEN 'NULL' WHEN "place" <= 10 THEN "series" ELSE 'OTHER' END AS "v"
  FROM "t_ranked" AS t_1
)
SELECT "bucket" AS "id", "v", MAX("cell_max") AS "max(v)"
FROM "t_rows"
GROUP BY "bucket", "v"
ORDER BY "id", "v" COLLATE UCS_BASIC;

-- [postgres]
WITH t_cells AS (
  SELECT id - (id % 3 + 3) % 3 AS bucket, MAX(v) AS cell_max,
    CAST(v - (v % 20 + 20) % 20 AS TEXT) AS series
  FROM t
  WHERE id IS NOT NULL AND v IS NOT NULL
  GROUP BY id - (id % 3 + 3) % 3, v - (v % 20 + 20) % 20
), t_kept AS (
  SELECT series
  FROM t_cells
  WHERE series IS NOT NULL
  GROUP BY series
  ORDER BY CAST(SUM(cell_max) AS BIGINT) DESC NULLS LAST, series COLLATE pg_unicode_fast
  LIMIT 10
), t_chart AS (
  SELECT t_1.bucket,
    CASE WHEN t_1.series IS NULL THEN 'NULL' WHEN t_2.series IS NOT NULL THEN t_1.series ELSE 'OTHER' END AS v,
    MAX(t_1.cell_max) AS "max(v)"
  FROM t_cells AS t_1
  LEFT JOIN t_kept AS t_2 ON t_1.series = t_2.series
  GROUP BY t_1.bucket,
    CASE WHEN t_1.series IS NULL THEN 'NULL' WHEN t_2.series IS NOT NULL THEN t_1.series ELSE 'OTHER' END
)
SELECT bucket AS id, v, "max(v)" FROM t_chart ORDER BY id, v COLLATE pg_unicode_fast;

-- [trino]
WITH t_cells AS (
  SELECT id - (id % 3 + 3) % 3 AS bucket, MAX(v) AS cell_max,
    CAST(v - (v % 20 + 20) % 20 AS VARCHAR) AS series
  FROM t
  WHERE id IS NOT NULL AND v IS NOT NULL
  GROUP BY id - (id % 3 + 3) % 3, v - (v % 20 + 20) % 20
), t_cells_2 AS (
  SELECT bucket, cell_max, series, SUM(cell_max) OVER (PARTITION BY series) AS score FROM t_cells
), t_ranked AS (
  SELECT bucket, cell_max, series,
    DENSE_RANK() OVER (ORDER BY (series IS NULL), score DESC NULLS LAST, series NULLS FIRST) AS place
  FROM t_cells_2
)
SELECT bucket AS id,
  CASE WHEN series IS NULL THEN 'NULL' WHEN place <= 10 THEN series ELSE 'OTHER' END AS v,
  MAX(cell_max) AS "max(v)"
FROM t_ranked
GROUP BY bucket, CASE WHEN series IS NULL THEN 'NULL' WHEN place <= 10 THEN series ELSE 'OTHER' END
ORDER BY id, v;

-- ==== a-repeated-option
-- source=u | chart limit=1 limit=2 count() by g, k

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:26: error[invalid_argument]: the option 'limit' is given twice
--   1 | source=u | chart limit=1 limit=2 count() by g, k
--     |                          ^^^^^
