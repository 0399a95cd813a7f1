-- ==== span
-- source=n | bin i span=10

-- [spark]
WITH n_binned AS (
  SELECT x, _row, CAST(i AS BIGINT) - pmod(CAST(i AS BIGINT), 10) AS low FROM n
)
SELECT x, CAST(low AS STRING) || '-' || CAST(low + 10 AS STRING) AS i FROM n_binned ORDER BY _row;

-- [duckdb, trino]
WITH n_binned AS (
  SELECT x, _row, CAST(i AS BIGINT) - (CAST(i AS BIGINT) % 10 + 10) % 10 AS low FROM n
)
SELECT x, CAST(low AS VARCHAR) || '-' || CAST(low + 10 AS VARCHAR) AS i FROM n_binned ORDER BY _row;

-- [ansi]
WITH "n_binned" AS (
  SELECT "x", "_row", CAST("i" AS BIGINT) - MOD(MOD(CAST("i" AS BIGINT), 10) + 10, 10) AS "low"
  FROM "n"
)
SELECT "x", CAST("low" AS VARCHAR(32766)) || '-' || CAST("low" + 10 AS VARCHAR(32766)) AS "i"
FROM "n_binned"
ORDER BY "_row";

-- [postgres]
WITH n_binned AS (
  SELECT x, _row, CAST(i AS BIGINT) - (CAST(i AS BIGINT) % 10 + 10) % 10 AS low FROM n
)
SELECT x, CAST(low AS TEXT) || '-' || CAST(low + 10 AS TEXT) AS i FROM n_binned ORDER BY _row;

-- ==== a-unit-on-a-number-is-ignored
-- source=n | bin x span=5m as a | bin x span=0 as b | head 2 | fields a, b

-- [spark]
WITH n_binned AS (
  SELECT _row,
    CASE WHEN abs(x / 5D) < 1e16 THEN CAST(floor(x / 5D) AS DOUBLE) ELSE x / 5D END * 5D AS low
  FROM n
)
SELECT CAST(try_cast(low AS BIGINT) AS STRING) || '-' || CAST(try_cast(low + 5D AS BIGINT) AS STRING) AS a,
  CAST(NULL AS STRING) AS b
FROM n_binned
ORDER BY _row
LIMIT 2;

-- [duckdb]
SELECT CAST(TRY_CAST(CASE WHEN FLOOR(x / 5e0) * 5e0 < 0 THEN CEIL(FLOOR(x / 5e0) * 5e0) ELSE FLOOR(FLOOR(x / 5e0) * 5e0) END AS BIGINT) AS VARCHAR) || '-' || CAST(TRY_CAST(CASE WHEN FLOOR(x / 5e0) * 5e0 + 5e0 < 0 THEN CEIL(FLOOR(x / 5e0) * 5e0 + 5e0) ELSE FLOOR(FLOOR(x / 5e0) * 5e0 + 5e0) END AS BIGINT) AS VARCHAR) AS a,
  CAST(NULL AS VARCHAR) AS b
FROM n
ORDER BY _row
LIMIT 2;

-- [ansi]
WITH "n_binned" AS (
  SELECT "_row",
    CASE WHEN FLOOR("x" / CAST(5 AS DOUBLE PRECISION)) * CAST(5 AS DOUBLE PRECISION) < 0 THEN CEIL(FLOOR("x" / CAST(5 AS DOUBLE PRECISION)) * CAST(5 AS DOUBLE PRECISION)) ELSE FLOOR(FLOOR("x" / CAST(5 AS DOUBLE PRECISION)) * CAST(5 AS DOUBLE PRECISION)) END AS "value",
    CASE WHEN FLOOR("x" / CAST(5 AS DOUBLE PRECISION)) * CAST(5 AS DOUBLE PRECISION) + CAST(5 AS DOUBLE PRECISION) < 0 THEN CEIL(FLOOR("x" / CAST(5 AS DOUBLE PRECISION)) * CAST(5 AS DOUBLE PRECISION) + CAST(5 AS DOUBLE PRECISION)) ELSE FLOOR(FLOOR("x" / CAST(5 AS DOUBLE PRECISION)) * CAST(5 AS DOUBLE PRECISION) + CAST(5 AS DOUBLE PRECISION)) END AS "value_2"
  FROM "n"
)
SELECT CAST(CASE WHEN "value" >= CAST(-9.223372036854776e+18 AS DOUBLE PRECISION) AND "value" < CAST(9.223372036854776e+18 AS DOUBLE PRECISION) THEN CAST("value" AS BIGINT) END AS VARCHAR(32766)) || '-' || CAST(CASE WHEN "value_2" >= CAST(-9.223372036854776e+18 AS DOUBLE PRECISION) AND "value_2" < CAST(9.223372036854776e+18 AS DOUBLE PRECISION) THEN CAST("value_2" AS BIGINT) END AS VARCHAR(32766)) AS "a",
  CAST(NULL AS VARCHAR(32766)) AS "b"
FROM "n_binned"
ORDER BY "_row"
FETCH FIRST 2 ROWS ONLY;

-- [postgres]
WITH n_binned AS (
  SELECT _row,
    CASE WHEN FLOOR(x / 5::float8) * 5::float8 < 0 THEN CEIL(FLOOR(x / 5::float8) * 5::float8) ELSE FLOOR(FLOOR(x / 5::float8) * 5::float8) END AS value,
    CASE WHEN FLOOR(x / 5::float8) * 5::float8 + 5::float8 < 0 THEN CEIL(FLOOR(x / 5::float8) * 5::float8 + 5::float8) ELSE FLOOR(FLOOR(x / 5::float8) * 5::float8 + 5::float8) END AS value_2
  FROM n
)
SELECT CAST(CASE WHEN value >= -9.223372036854776e+18::float8 AND value < 9.223372036854776e+18::float8 THEN CAST(value AS BIGINT) END AS TEXT) || '-' || CAST(CASE WHEN value_2 >= -9.223372036854776e+18::float8 AND value_2 < 9.223372036854776e+18::float8 THEN CAST(value_2 AS BIGINT) END AS TEXT) AS a,
  CAST(NULL AS TEXT) AS b
FROM n_binned
ORDER BY _row
LIMIT 2;

-- [trino]
WITH n_binned AS (
  SELECT _row,
    CASE WHEN FLOOR(x / 5e0) * 5e0 < 0 THEN CEIL(FLOOR(x / 5e0) * 5e0) ELSE FLOOR(FLOOR(x / 5e0) * 5e0) END AS value,
    CASE WHEN FLOOR(x / 5e0) * 5e0 + 5e0 < 0 THEN CEIL(FLOOR(x / 5e0) * 5e0 + 5e0) ELSE FLOOR(FLOOR(x / 5e0) * 5e0 + 5e0) END AS value_2
  FROM n
)
SELECT CAST(CASE WHEN value >= -9.223372036854776e+18 AND value < 9.223372036854776e+18 THEN CAST(value AS BIGINT) END AS VARCHAR) || '-' || CAST(CASE WHEN value_2 >= -9.223372036854776e+18 AND value_2 < 9.223372036854776e+18 THEN CAST(value_2 AS BIGINT) END AS VARCHAR) AS a,
  CAST(NULL AS VARCHAR) AS b
FROM n_binned
ORDER BY _row
FETCH FIRST 2 ROWS ONLY;

-- ==== bins
-- source=t | bin v bins=4 | stats count() by v

-- [spark]
WITH t_binned AS (
  SELECT MAX(v) AS highest, NULLIF(CAST(MAX(v) AS DOUBLE) - CAST(MIN(v) AS DOUBLE), 0) AS spread
  FROM t
), t_binned_2 AS (
  SELECT highest, spread,
    CASE WHEN abs(LOG10(spread / 4D)) < 1e16 THEN CAST(ceil(LOG10(spread / 4D)) AS DOUBLE) ELSE LOG10(spread / 4D) END AS exponent
  FROM t_binned
), t_binned_3 AS (
  SELECT highest, spread,
    CASE WHEN exponent < 0 THEN 1 / POWER(10D, ABS(exponent)) ELSE POWER(10D, ABS(exponent)) END AS step
  FROM t_binned_2
), t_binned_4 AS (
  SELECT CASE WHEN CASE WHEN abs(spread / NULLIF(step, 0)) < 1e16 THEN CAST(ceil(spread / NULLIF(step, 0)) AS DOUBLE) ELSE spread / NULLIF(step, 0) END + CASE WHEN CASE WHEN abs(CAST(highest AS DOUBLE) / NULLIF(step, 0)) < 1e16 THEN CAST(floor(CAST(highest AS DOUBLE) / NULLIF(step, 0)) AS DOUBLE) ELSE CAST(highest AS DOUBLE) / NULLIF(step, 0) END * step = CAST(highest AS DOUBLE) THEN 1 ELSE 0 END > 4 THEN step * 10 ELSE step END AS value
  FROM t_binned_3
), t_binned_5 AS (
  SELECT t_2.width FROM t_binned_4 AS t_1 LATERAL VIEW explode(array(t_1.value)) t_2 AS width
), t_binned_6 AS (
  SELECT t_4.width,
    CASE WHEN abs(t_3.v / NULLIF(t_4.width, 0)) < 1e16 THEN CAST(floor(t_3.v / NULLIF(t_4.width, 0)) AS DOUBLE) ELSE t_3.v / NULLIF(t_4.width, 0) END * t_4.width AS low,
    CASE WHEN abs(t_3.v / NULLIF(t_4.width, 0)) < 1e16 THEN CAST(floor(t_3.v / NULLIF(t_4.width, 0)) AS DOUBLE) ELSE t_3.v / NULLIF(t_4.width, 0) END * t_4.width AS low_2
  FROM t AS t_3
  CROSS JOIN t_binned_5 AS t_4
), t_stats AS (
  SELECT width AS width_2, low_2 AS low_3, COUNT(*) AS partial_count,
    CASE WHEN width >= 0.1D THEN 100 WHEN width >= 0.01D THEN 1000 ELSE 10000 END AS value
  FROM t_binned_6
  GROUP BY width, low_2
), t_stats_2 AS (
  SELECT *, try_cast(ABS(low_3) * value + 0.5000000001D AS BIGINT) AS value_2,
    try_cast(ABS(low_3 + width_2) * value + 0.5000000001D AS BIGINT) AS value_3
  FROM t_stats
), t_stats_3 AS (
  SELECT partial_count,
    CASE WHEN width_2 >= 1 THEN CAST(try_cast(low_3 AS BIGINT) AS STRING) || '-' || CAST(try_cast(low_3 + width_2 AS BIGINT) AS STRING) ELSE (CASE WHEN low_3 < 0 THEN '-' ELSE '' END || CAST(value_2 div NULLIF(value, 0) AS STRING) || '.' || SUBSTRING(CAST(value_2 % NULLIF(value, 0) + value AS STRING), 2)) || '-' || (CASE WHEN low_3 + width_2 < 0 THEN '-' ELSE '' END || CAST(value_3 div NULLIF(value, 0) AS STRING) || '.' || SUBSTRING(CAST(value_3 % NULLIF(value, 0) + value AS STRING), 2)) END AS v
  FROM t_stats_2
)
SELECT SUM(partial_count) AS `count()`, v FROM t_stats_3 GROUP BY v ORDER BY v NULLS FIRST;

-- [duckdb]
WITH t_binned AS (
  SELECT MAX(v) AS highest, NULLIF(CAST(MAX(v) AS DOUBLE) - CAST(MIN(v) AS DOUBLE), 0) AS spread
  FROM t
), t_binned_2 AS (
  SELECT highest, spread,
    CASE WHEN CEIL(LOG10(spread / 4e0)) < 0 THEN 1 / POWER(10e0, ABS(CEIL(LOG10(spread / 4e0)))) ELSE POWER(10e0, ABS(CEIL(LOG10(spread / 4e0)))) END AS step
  FROM t_binned
), t_binned_3 AS (
  SELECT CASE WHEN CEIL(spread / NULLIF(step, 0)) + CASE WHEN FLOOR(CAST(highest AS DOUBLE) / NULLIF(step, 0)) * step = CAST(highest AS DOUBLE) THEN 1 ELSE 0 END > 4 THEN step * 10 ELSE step END AS width
  FROM t_binned_2
), t_stats AS (
  SELECT t_2.width AS width_2, FLOOR(t_1.v / NULLIF(t_2.width, 0)) * t_2.width AS low,
    COUNT(*) AS partial_count,
    CASE WHEN t_2.width >= 0.1e0 THEN 100 WHEN t_2.width >= 0.01e0 THEN 1000 ELSE 10000 END AS value
  FROM t AS t_1
  CROSS JOIN t_binned_3 AS t_2
  GROUP BY t_2.width, FLOOR(t_1.v / NULLIF(t_2.width, 0)) * t_2.width
), t_stats_2 AS (
  SELECT *,
    TRY_CAST(CASE WHEN ABS(low) * value + 0.5000000001e0 < 0 THEN CEIL(ABS(low) * value + 0.5000000001e0) ELSE FLOOR(ABS(low) * value + 0.5000000001e0) END AS BIGINT) AS value_2,
    ABS(low + width_2) * value + 0.5000000001e0 AS value_3
  FROM t_stats
), t_stats_3 AS (
  SELECT width_2, low, partial_count, value, value_2,
    TRY_CAST(CASE WHEN value_3 < 0 THEN CEIL(value_3) ELSE FLOOR(value_3) END AS BIGINT) AS value_4
  FROM t_stats_2
), t_stats_4 AS (
  SELECT partial_count,
    CASE WHEN width_2 >= 1 THEN CAST(TRY_CAST(CASE WHEN low < 0 THEN CEIL(low) ELSE FLOOR(low) END AS BIGINT) AS VARCHAR) || '-' || CAST(TRY_CAST(CASE WHEN low + width_2 < 0 THEN CEIL(low + width_2) ELSE FLOOR(low + width_2) END AS BIGINT) AS VARCHAR) ELSE (CASE WHEN low < 0 THEN '-' ELSE '' END || CAST(value_2 // NULLIF(value, 0) AS VARCHAR) || '.' || SUBSTRING(CAST(value_2 % NULLIF(value, 0) + value AS VARCHAR), 2)) || '-' || (CASE WHEN low + width_2 < 0 THEN '-' ELSE '' END || CAST(value_4 // NULLIF(value, 0) AS VARCHAR) || '.' || SUBSTRING(CAST(value_4 % NULLIF(value, 0) + value AS VARCHAR), 2)) END AS v
  FROM t_stats_3
)
SELECT CAST(SUM(partial_count) AS BIGINT) AS "count()", v
FROM t_stats_4
GROUP BY v
ORDER BY v NULLS FIRST;

-- [ansi]
WITH "t_binned" AS (
  SELECT MAX("v") AS "highest",
    NULLIF(CAST(MAX("v") AS DOUBLE PRECISION) - CAST(MIN("v") AS DOUBLE PRECISION), 0) AS "spread"
  FROM "t"
), "t_binned_2" AS (
  SELECT "highest", "spread",
    CASE WHEN CEIL(LOG10("spread" / CAST(4 AS DOUBLE PRECISION))) < 0 THEN 1 / POWER(CAST(10 AS DOUBLE PRECISION), ABS(CEIL(LOG10("spread" / CAST(4 AS DOUBLE PRECISION))))) ELSE POWER(CAST(10 AS DOUBLE PRECISION), ABS(CEIL(LOG10("spread" / CAST(4 AS DOUBLE PRECISION))))) END AS "step"
  FROM "t_binned"
), "t_binned_3" AS (
  SELECT CASE WHEN CEIL("spread" / NULLIF("step", 0)) + CASE WHEN FLOOR(CAST("highest" AS DOUBLE PRECISION) / NULLIF("step", 0)) * "step" = CAST("highest" AS DOUBLE PRECISION) THEN 1 ELSE 0 END > 4 THEN "step" * 10 ELSE "step" END AS "width"
  FROM "t_binned_2"
), "t_binned_4" AS (
  SELECT t_2."width", FLOOR(t_1."v" / NULLIF(t_2."width", 0)) * t_2."width" AS "low",
    FLOOR(t_1."v" / NULLIF(t_2."width", 0)) * t_2."width" AS "low_2"
  FROM "t" AS t_1
  CROSS JOIN "t_binned_3" AS t_2
), "t_stats" AS (
  SELECT "width" AS "width_2", "low_2" AS "low_3", COUNT(*) AS "partial_count",
    CASE WHEN "low_2" < 0 THEN CEIL("low_2") ELSE FLOOR("low_2") END AS "value",
    CASE WHEN "low_2" + "width" < 0 THEN CEIL("low_2" + "width") ELSE FLOOR("low_2" + "width") END AS "value_2",
    CASE WHEN "width" >= CAST(0.1 AS DOUBLE PRECISION) THEN 100 WHEN "width" >= CAST(0.01 AS DOUBLE PRECISION) THEN 1000 ELSE 10000 END AS "value_3"
  FROM "t_binned_4"
  GROUP BY "width", "low_2"
), "t_stats_2" AS (
  SELECT t_3.*,
    CASE WHEN ABS("low_3") * "value_3" + CAST(0.5000000001 AS DOUBLE PRECISION) < 0 THEN CEIL(ABS("low_3") * "value_3" + CAST(0.5000000001 AS DOUBLE PRECISION)) ELSE FLOOR(ABS("low_3") * "value_3" + CAST(0.5000000001 AS DOUBLE PRECISION)) END AS "value_4",
    ABS("low_3" + "width_2") * "value_3" + CAST(0.5000000001 AS DOUBLE PRECISION) AS "value_5"
  FROM "t_stats" AS t_3
), "t_stats_3" AS (
  SELECT "width_2", "low_3", "partial_count", "value", "value_2", "value_3",
    CASE WHEN "value_4" >= CAST(-9.223372036854776e+18 AS DOUBLE PRECISION) AND "value_4" < CAST(9.223372036854776e+18 AS DOUBLE PRECISION) THEN CAST("value_4" AS BIGINT) END AS "value_6",
    CASE WHEN "value_5" < 0 THEN CEIL("value_5") ELSE FLOOR("value_5") END AS "value_7"
  FROM "t_stats_2"
), "t_stats_4" AS (
  SELECT "width_2", "low_3", "partial_count", "value", "value_2", "value_3", "value_6",
    CASE WHEN "value_7" >= CAST(-9.223372036854776e+18 AS DOUBLE PRECISION) AND "value_7" < CAST(9.223372036854776e+18 AS DOUBLE PRECISION) THEN CAST("value_7" AS BIGINT) END AS "value_4"
  FROM "t_stats_3"
), "t_stats_5" AS (
  SELECT "partial_count",
    CASE WHEN "width_2" >= 1 THEN CAST(CASE WHEN "value" >= CAST(-9.223372036854776e+18 AS DOUBLE PRECISION) AND "value" < CAST(9.223372036854776e+18 AS DOUBLE PRECISION) THEN CAST("value" AS BIGINT) END AS VARCHAR(32766)) || '-' || CAST(CASE WHEN "value_2" >= CAST(-9.223372036854776e+18 AS DOUBLE PRECISION) AND "value_2" < CAST(9.223372036854776e+18 AS DOUBLE PRECISION) THEN CAST("value_2" AS BIGINT) END AS VARCHAR(32766)) ELSE (CASE WHEN "low_3" < 0 THEN '-' ELSE '' END || CAST(CAST(("value_6" - MOD("value_6", NULLIF("value_3", 0))) / NULLIF("value_3", 0) AS BIGINT) AS VARCHAR(32766)) || '.' || SUBSTRING(CAST(MOD("value_6", NULLIF("value_3", 0)) + "value_3" AS VARCHAR(32766)) FROM 2)) || '-' || (CASE WHEN "low_3" + "width_2" < 0 THEN '-' ELSE '' END || CAST(CAST(("value_4" - MOD("value_4", NULLIF("value_3", 0))) / NULLIF("value_3", 0) AS BIGINT) AS VARCHAR(32766)) || '.' || SUBSTRING(CAST(MOD("value_4", NULLIF("value_3", 0)) + "value_3" AS VARCHAR(32766)) FROM 2)) END AS "v"
  FROM "t_stats_4"
  OFFSET 0 ROWS
)
SELECT CAST(SUM("partial_count") AS BIGINT) AS "count()", "v"
FROM "t_stats_5"
GROUP BY "v"
ORDER BY "v" COLLATE UCS_BASIC NULLS FIRST;

-- [postgres]
WITH t_binned AS (
  SELECT MAX(v) AS highest,
    NULLIF(CAST(MAX(v) AS DOUBLE PRECISION) - CAST(MIN(v) AS DOUBLE PRECISION), 0) AS spread
  FROM t
), t_binned_2 AS (
  SELECT highest, spread,
    CASE WHEN CEIL(LOG10(spread / 4::float8)) < 0 THEN 1 / POWER(10::float8, ABS(CEIL(LOG10(spread / 4::float8)))) ELSE POWER(10::float8, ABS(CEIL(LOG10(spread / 4::float8)))) END AS step
  FROM t_binned
), t_binned_3 AS (
  SELECT CASE WHEN CEIL(spread / NULLIF(step, 0)) + CASE WHEN FLOOR(CAST(highest AS DOUBLE PRECISION) / NULLIF(step, 0)) * step = CAST(highest AS DOUBLE PRECISION) THEN 1 ELSE 0 END > 4 THEN step * 10 ELSE step END AS width
  FROM t_binned_2
), t_stats AS (
  SELECT t_2.width AS width_2, FLOOR(t_1.v / NULLIF(t_2.width, 0)) * t_2.width AS low,
    COUNT(*) AS partial_count
  FROM t AS t_1
  CROSS JOIN t_binned_3 AS t_2
  GROUP BY t_2.width, FLOOR(t_1.v / NULLIF(t_2.width, 0)) * t_2.width
), t_stats_2 AS (
  SELECT width_2, low, partial_count, CASE WHEN low < 0 THEN CEIL(low) ELSE FLOOR(low) END AS value,
    CASE WHEN low + width_2 < 0 THEN CEIL(low + width_2) ELSE FLOOR(low + width_2) END AS value_2,
    CASE WHEN width_2 >= 0.1::float8 THEN 100 WHEN width_2 >= 0.01::float8 THEN 1000 ELSE 10000 END AS value_3
  FROM t_stats
), t_stats_3 AS (
  SELECT *,
    CASE WHEN ABS(low) * value_3 + 0.5000000001::float8 < 0 THEN CEIL(ABS(low) * value_3 + 0.5000000001::float8) ELSE FLOOR(ABS(low) * value_3 + 0.5000000001::float8) END AS value_4,
    ABS(low + width_2) * value_3 + 0.5000000001::float8 AS value_5
  FROM t_stats_2
), t_stats_4 AS (
  SELECT width_2, low, partial_count, value, value_2, value_3,
    CASE WHEN value_4 >= -9.223372036854776e+18::float8 AND value_4 < 9.223372036854776e+18::float8 THEN CAST(value_4 AS BIGINT) END AS value_6,
    CASE WHEN value_5 < 0 THEN CEIL(value_5) ELSE FLOOR(value_5) END AS value_7
  FROM t_stats_3
), t_stats_5 AS (
  SELECT width_2, low, partial_count, value, value_2, value_3, value_6,
    CASE WHEN value_7 >= -9.223372036854776e+18::float8 AND value_7 < 9.223372036854776e+18::float8 THEN CAST(value_7 AS BIGINT) END AS value_4
  FROM t_stats_4
), t_stats_6 AS (
  SELECT partial_count,
    CASE WHEN width_2 >= 1 THEN CAST(CASE WHEN value >= -9.223372036854776e+18::float8 AND value < 9.223372036854776e+18::float8 THEN CAST(value AS BIGINT) END AS TEXT) || '-' || CAST(CASE WHEN value_2 >= -9.223372036854776e+18::float8 AND value_2 < 9.223372036854776e+18::float8 THEN CAST(value_2 AS BIGINT) END AS TEXT) ELSE (CASE WHEN low < 0 THEN '-' ELSE '' END || CAST(value_6 / NULLIF(value_3, 0) AS TEXT) || '.' || SUBSTRING(CAST(value_6 % NULLIF(value_3, 0) + value_3 AS TEXT), 2)) || '-' || (CASE WHEN low + width_2 < 0 THEN '-' ELSE '' END || CAST(value_4 / NULLIF(value_3, 0) AS TEXT) || '.' || SUBSTRING(CAST(value_4 % NULLIF(value_3, 0) + value_3 AS TEXT), 2)) END AS v
  FROM t_stats_5
  OFFSET 0
)
SELECT CAST(SUM(partial_count) AS BIGINT) AS "count()", v
FROM t_stats_6
GROUP BY v
ORDER BY v COLLATE pg_unicode_fast NULLS FIRST;

-- [trino]
WITH t_binned AS (
  SELECT MAX(v) AS highest, NULLIF(CAST(MAX(v) AS DOUBLE) - CAST(MIN(v) AS DOUBLE), 0) AS spread
  FROM t
), t_binned_2 AS (
  SELECT highest, spread,
    CASE WHEN CEIL(LOG10(spread / 4e0)) < 0 THEN 1 / POWER(10e0, ABS(CEIL(LOG10(spread / 4e0)))) ELSE POWER(10e0, ABS(CEIL(LOG10(spread / 4e0)))) END AS step
  FROM t_binned
), t_binned_3 AS (
  SELECT CASE WHEN CEIL(spread / NULLIF(step, 0)) + CASE WHEN FLOOR(CAST(highest AS DOUBLE) / NULLIF(step, 0)) * step = CAST(highest AS DOUBLE) THEN 1 ELSE 0 END > 4 THEN step * 10 ELSE step END AS width
  FROM t_binned_2
), t_stats AS (
  SELECT t_2.width AS width_2, FLOOR(t_1.v / NULLIF(t_2.width, 0)) * t_2.width AS low,
    COUNT(*) AS partial_count
  FROM t AS t_1
  CROSS JOIN t_binned_3 AS t_2
  GROUP BY t_2.width, FLOOR(t_1.v / NULLIF(t_2.width, 0)) * t_2.width
), t_stats_2 AS (
  SELECT width_2, low, partial_count, CASE WHEN low < 0 THEN CEIL(low) ELSE FLOOR(low) END AS value,
    CASE WHEN low + width_2 < 0 THEN CEIL(low + width_2) ELSE FLOOR(low + width_2) END AS value_2,
    CASE WHEN width_2 >= 0.1e0 THEN 100 WHEN width_2 >= 0.01e0 THEN 1000 ELSE 10000 END AS value_3
  FROM t_stats
), t_stats_3 AS (
  SELECT *,
    CASE WHEN ABS(low) * value_3 + 0.5000000001e0 < 0 THEN CEIL(ABS(low) * value_3 + 0.5000000001e0) ELSE FLOOR(ABS(low) * value_3 + 0.5000000001e0) END AS value_4,
    ABS(low + width_2) * value_3 + 0.5000000001e0 AS value_5
  FROM t_stats_2
), t_stats_4 AS (
  SELECT width_2, low, partial_count, value, value_2, value_3,
    CASE WHEN value_4 >= -9.223372036854776e+18 AND value_4 < 9.223372036854776e+18 THEN CAST(value_4 AS BIGINT) END AS value_6,
    CASE WHEN value_5 < 0 THEN CEIL(value_5) ELSE FLOOR(value_5) END AS value_7
  FROM t_stats_3
), t_stats_5 AS (
  SELECT width_2, low, partial_count, value, value_2, value_3, value_6,
    CASE WHEN value_7 >= -9.223372036854776e+18 AND value_7 < 9.223372036854776e+18 THEN CAST(value_7 AS BIGINT) END AS value_4
  FROM t_stats_4
), t_stats_6 AS (
  SELECT partial_count,
    CASE WHEN width_2 >= 1 THEN CAST(CASE WHEN value >= -9.223372036854776e+18 AND value < 9.223372036854776e+18 THEN CAST(value AS BIGINT) END AS VARCHAR) || '-' || CAST(CASE WHEN value_2 >= -9.223372036854776e+18 AND value_2 < 9.223372036854776e+18 THEN CAST(value_2 AS BIGINT) END AS VARCHAR) ELSE (CASE WHEN low < 0 THEN '-' ELSE '' END || CAST(value_6 / NULLIF(value_3, 0) AS VARCHAR) || '.' || SUBSTRING(CAST(value_6 % NULLIF(value_3, 0) + value_3 AS VARCHAR), 2)) || '-' || (CASE WHEN low + width_2 < 0 THEN '-' ELSE '' END || CAST(value_4 / NULLIF(value_3, 0) AS VARCHAR) || '.' || SUBSTRING(CAST(value_4 % NULLIF(value_3, 0) + value_3 AS VARCHAR), 2)) END AS v
  FROM t_stats_5
)
SELECT SUM(partial_count) AS "count()", v FROM t_stats_6 GROUP BY v ORDER BY v NULLS FIRST;

-- ==== too-few-bins
-- source=t | bin v bins=1

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:23: error[invalid_argument]: expected a whole number from 2 to 50000
--   1 | source=t | bin v bins=1
--     |                       ^

-- ==== an-uneven-part-of-a-second
-- source=at | bin @timestamp span=300ms

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:33: error[invalid_argument]: a span in parts of a second must divide a second evenly
--   1 | source=at | bin @timestamp span=300ms
--     |                                 ^^^^^

-- ==== minspan-is-for-numbers
-- source=at | bin @timestamp minspan=5

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:36: error[invalid_argument]: minspan is for numbers
--   1 | source=at | bin @timestamp minspan=5
--     |                                    ^
--   hint: give a time span or bins
