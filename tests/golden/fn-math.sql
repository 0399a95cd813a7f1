-- ==== operators-by-name
-- source=t | where id in (1, 3)
-- | eval r1 = add(v, id), r2 = add('1', '2'), r3 = subtract(id, v), r4 = multiply(v, 0.5), r5 = divide(v, 4),
--        r6 = mod(v, 0), r7 = modulus(v, 7), r8 = sum(v, id, 1), r9 = avg(v, id)
-- | fields r*

-- [spark]
SELECT v + id AS r1, 1D + 2D AS r2, id - v AS r3, CAST(v * 0.5 AS DOUBLE) AS r4, v div 4 AS r5,
  v % CAST(NULL AS INT) AS r6, v % 7 AS r7, v + id + 1 AS r8, (v + id) / 2D AS r9
FROM t
WHERE id IN (1, 3)
ORDER BY _row;

-- [duckdb]
SELECT v + id AS r1, 1e0 + 2e0 AS r2, id - v AS r3, CAST(v * 0.5 AS DOUBLE) AS r4, v // 4 AS r5,
  v % CAST(NULL AS INT) AS r6, v % 7 AS r7, v + id + 1 AS r8, (v + id) / 2e0 AS r9
FROM t
WHERE id IN (1, 3)
ORDER BY _row;

-- [ansi]
SELECT "v" + "id" AS "r1", CAST(1 AS DOUBLE PRECISION) + CAST(2 AS DOUBLE PRECISION) AS "r2",
  "id" - "v" AS "r3", CAST("v" * 0.5 AS DOUBLE PRECISION) AS "r4",
  CAST(("v" - MOD("v", 4)) / 4 AS BIGINT) AS "r5", MOD("v", CAST(NULL AS INTEGER)) AS "r6",
  MOD("v", 7) AS "r7", "v" + "id" + 1 AS "r8", ("v" + "id") / CAST(2 AS DOUBLE PRECISION) AS "r9"
FROM "t"
WHERE "id" IN (1, 3)
ORDER BY "_row";

-- [postgres]
SELECT v + id AS r1, 1::float8 + 2::float8 AS r2, id - v AS r3,
  CAST(v * 0.5 AS DOUBLE PRECISION) AS r4, v / 4 AS r5, v % CAST(NULL AS INTEGER) AS r6,
  v % 7 AS r7, v + id + 1 AS r8, (v + id) / 2::float8 AS r9
FROM t
WHERE id IN (1, 3)
ORDER BY _row;

-- [trino]
SELECT v + id AS r1, 1e0 + 2e0 AS r2, id - v AS r3, CAST(v * 0.5 AS DOUBLE) AS r4, v / 4 AS r5,
  v % CAST(NULL AS INTEGER) AS r6, v % 7 AS r7, v + id + 1 AS r8, (v + id) / 2e0 AS r9
FROM t
WHERE id IN (1, 3)
ORDER BY _row;

-- ==== extremes-skip-nulls
-- source=mixed
-- | eval r1 = max(n, x), r2 = min(n, x, 5), r3 = max(s, 'a'), r4 = max(n, s, '1'), r5 = min(n, 9, s), r6 = min(n, s)
-- | fields r*

-- [spark]
SELECT GREATEST(CAST(n AS DOUBLE), x) AS r1, LEAST(CAST(n AS DOUBLE), x, 5D) AS r2,
  GREATEST(s, 'a') AS r3, GREATEST(s, '1') AS r4, LEAST(n, 9) AS r5,
  COALESCE(CAST(n AS STRING), s) AS r6
FROM mixed
ORDER BY _row;

-- [duckdb]
SELECT GREATEST(CAST(n AS DOUBLE), x) AS r1, LEAST(CAST(n AS DOUBLE), x, 5e0) AS r2,
  GREATEST(s, 'a') AS r3, GREATEST(s, '1') AS r4, LEAST(n, 9) AS r5,
  COALESCE(CAST(n AS VARCHAR), s) AS r6
FROM mixed
ORDER BY _row;

-- [ansi]
WITH "mixed_eval" AS (
  SELECT "n", "s", "_row",
    CASE WHEN CAST("n" AS DOUBLE PRECISION) IS NULL OR "x" > CAST("n" AS DOUBLE PRECISION) THEN "x" ELSE CAST("n" AS DOUBLE PRECISION) END AS "r1",
    CASE WHEN CAST("n" AS DOUBLE PRECISION) IS NULL OR "x" < CAST("n" AS DOUBLE PRECISION) THEN "x" ELSE CAST("n" AS DOUBLE PRECISION) END AS "value"
  FROM "mixed"
)
SELECT "r1",
  CASE WHEN "value" IS NULL OR CAST(5 AS DOUBLE PRECISION) < "value" THEN CAST(5 AS DOUBLE PRECISION) ELSE "value" END AS "r2",
  CASE WHEN "s" IS NULL OR 'a' COLLATE UCS_BASIC > "s" THEN 'a' ELSE "s" END AS "r3",
  CASE WHEN "s" IS NULL OR '1' COLLATE UCS_BASIC > "s" THEN '1' ELSE "s" END AS "r4",
  CASE WHEN "n" IS NULL OR 9 < "n" THEN 9 ELSE "n" END AS "r5",
  COALESCE(CAST("n" AS VARCHAR(32766)), "s") AS "r6"
FROM "mixed_eval"
ORDER BY "_row";

-- [postgres]
SELECT GREATEST(CAST(n AS DOUBLE PRECISION), x) AS r1,
  LEAST(CAST(n AS DOUBLE PRECISION), x, 5::float8) AS r2,
  GREATEST(s COLLATE pg_unicode_fast, 'a') AS r3, GREATEST(s COLLATE pg_unicode_fast, '1') AS r4,
  LEAST(n, 9) AS r5, COALESCE(CAST(n AS TEXT), s) AS r6
FROM mixed
ORDER BY _row;

-- [trino]
WITH mixed_eval AS (
  SELECT n, s, _row,
    CASE WHEN CAST(n AS DOUBLE) IS NULL OR x > CAST(n AS DOUBLE) THEN x ELSE CAST(n AS DOUBLE) END AS r1,
    CASE WHEN CAST(n AS DOUBLE) IS NULL OR x < CAST(n AS DOUBLE) THEN x ELSE CAST(n AS DOUBLE) END AS value
  FROM mixed
)
SELECT r1, CASE WHEN value IS NULL OR 5e0 < value THEN 5e0 ELSE value END AS r2,
  CASE WHEN s IS NULL OR 'a' > s THEN 'a' ELSE s END AS r3,
  CASE WHEN s IS NULL OR '1' > s THEN '1' ELSE s END AS r4,
  CASE WHEN n IS NULL OR 9 < n THEN 9 ELSE n END AS r5, COALESCE(CAST(n AS VARCHAR), s) AS r6
FROM mixed_eval
ORDER BY _row;

-- ==== signs-of-integers
-- source=ints
-- | eval r1 = abs(i), r2 = abs(b), r3 = sign(i), r4 = ceil(i)
-- | fields r*

-- [spark, duckdb]
SELECT ABS(CASE WHEN i > -2147483648 THEN i END) AS r1, ABS(CASE WHEN b > -128 THEN b END) AS r2,
  CAST(SIGN(i) AS INT) AS r3, i AS r4
FROM ints
ORDER BY _row;

-- [ansi]
SELECT ABS(CASE WHEN "i" > -2147483648 THEN "i" END) AS "r1",
  ABS(CASE WHEN "b" > -128 THEN "b" END) AS "r2",
  CAST(CASE WHEN "i" > 0 THEN 1 WHEN "i" < 0 THEN -1 WHEN "i" = 0 THEN 0 END AS INTEGER) AS "r3",
  "i" AS "r4"
FROM "ints"
ORDER BY "_row";

-- [postgres, trino]
SELECT ABS(CASE WHEN i > -2147483648 THEN i END) AS r1, ABS(CASE WHEN b > -128 THEN b END) AS r2,
  CAST(SIGN(i) AS INTEGER) AS r3, i AS r4
FROM ints
ORDER BY _row;

-- ==== signs-of-doubles
-- source=reals
-- | eval r1 = abs(x), r2 = signum(x), r3 = ceil(x), r4 = floor(x)
-- | fields r*

-- [spark]
SELECT ABS(x) AS r1, sign(x) AS r2,
  CASE WHEN abs(x) < 1e16 THEN CAST(ceil(x) AS DOUBLE) ELSE x END AS r3,
  CASE WHEN abs(x) < 1e16 THEN CAST(floor(x) AS DOUBLE) ELSE x END AS r4
FROM reals
ORDER BY _row;

-- [duckdb, trino]
SELECT ABS(x) AS r1, CAST(SIGN(x) AS DOUBLE) AS r2, CEIL(x) AS r3, FLOOR(x) AS r4
FROM reals
ORDER BY _row;

-- [ansi]
SELECT ABS("x") AS "r1",
  CAST(CASE WHEN "x" > 0 THEN 1 WHEN "x" < 0 THEN -1 WHEN "x" = 0 THEN 0 END AS DOUBLE PRECISION) AS "r2",
  CEIL("x") AS "r3", FLOOR("x") AS "r4"
FROM "reals"
ORDER BY "_row";

-- [postgres]
SELECT ABS(x) AS r1, CAST(SIGN(x) AS DOUBLE PRECISION) AS r2, CEIL(x) AS r3, FLOOR(x) AS r4
FROM reals
ORDER BY _row;

-- ==== rounding-goes-by-the-shortest-text
-- source=fractions
-- | eval r1 = round(x), r2 = round(x, 2), r3 = truncate(x, 2), r4 = rint(x)
-- | fields r*

-- [spark]
WITH fractions_eval AS (
  SELECT x, _row, round(x) AS r1, round(x, 2) AS r2,
    CASE WHEN abs(ABS(x) * 100D + 0.5D) < 1e16 THEN CAST(floor(ABS(x) * 100D + 0.5D) AS DOUBLE) ELSE ABS(x) * 100D + 0.5D END AS value
  FROM fractions
)
SELECT r1, r2,
  CASE WHEN ABS(x) >= 20000000000000D THEN x ELSE (value - CASE WHEN ABS(x) < value / 100D THEN 1 ELSE 0 END) * CASE WHEN x < 0 THEN -1 ELSE 1 END / 100D + 0D END AS r3,
  rint(x) AS r4
FROM fractions_eval
ORDER BY _row;

-- [duckdb]
WITH fractions_eval AS (
  SELECT x, _row, round(x) + 0 AS r1,
    CASE WHEN ABS(x) >= 20000000000000e0 THEN x ELSE (FLOOR(ABS(x) * 100e0) + CASE WHEN ABS(x) >= (FLOOR(ABS(x) * 100e0) + 0.5e0) / 100e0 THEN 1 ELSE 0 END) * CASE WHEN x < 0 THEN -1 ELSE 1 END / 100e0 + 0e0 END AS r2,
    FLOOR(ABS(x) * 100e0 + 0.5e0) AS value
  FROM fractions
)
SELECT r1, r2,
  CASE WHEN ABS(x) >= 20000000000000e0 THEN x ELSE (value - CASE WHEN ABS(x) < value / 100e0 THEN 1 ELSE 0 END) * CASE WHEN x < 0 THEN -1 ELSE 1 END / 100e0 + 0e0 END AS r3,
  CASE WHEN ABS(x) >= 2000000000000000e0 THEN x ELSE (FLOOR(ABS(x)) + CASE WHEN ABS(x) > FLOOR(ABS(x)) + 0.5e0 OR ABS(x) = FLOOR(ABS(x)) + 0.5e0 AND FLOOR(FLOOR(ABS(x)) / 2e0) * 2 <> FLOOR(ABS(x)) THEN 1 ELSE 0 END) * CASE WHEN x < 0 THEN -1 ELSE 1 END + 0e0 END AS r4
FROM fractions_eval
ORDER BY _row;

-- [ansi]
WITH "fractions_eval" AS (
  SELECT "x", "_row",
    CASE WHEN ABS("x") >= CAST(2000000000000000 AS DOUBLE PRECISION) THEN "x" ELSE (FLOOR(ABS("x")) + CASE WHEN ABS("x") >= FLOOR(ABS("x")) + CAST(0.5 AS DOUBLE PRECISION) THEN 1 ELSE 0 END) * CASE WHEN "x" < 0 THEN -1 ELSE 1 END + CAST(0 AS DOUBLE PRECISION) END AS "r1",
    CASE WHEN ABS("x") >= CAST(20000000000000 AS DOUBLE PRECISION) THEN "x" ELSE (FLOOR(ABS("x") * CAST(100 AS DOUBLE PRECISION)) + CASE WHEN ABS("x") >= (FLOOR(ABS("x") * CAST(100 AS DOUBLE PRECISION)) + CAST(0.5 AS DOUBLE PRECISION)) / CAST(100 AS DOUBLE PRECISION) THEN 1 ELSE 0 END) * CASE WHEN "x" < 0 THEN -1 ELSE 1 END / CAST(100 AS DOUBLE PRECISION) + CAST(0 AS DOUBLE PRECISION) END AS "r2",
    FLOOR(ABS("x") * CAST(100 AS DOUBLE PRECISION) + CAST(0.5 AS DOUBLE PRECISION)) AS "value"
  FROM "fractions"
)
SELECT "r1", "r2",
  CASE WHEN ABS("x") >= CAST(20000000000000 AS DOUBLE PRECISION) THEN "x" ELSE ("value" - CASE WHEN ABS("x") < "value" / CAST(100 AS DOUBLE PRECISION) THEN 1 ELSE 0 END) * CASE WHEN "x" < 0 THEN -1 ELSE 1 END / CAST(100 AS DOUBLE PRECISION) + CAST(0 AS DOUBLE PRECISION) END AS "r3",
  CASE WHEN ABS("x") >= CAST(2000000000000000 AS DOUBLE PRECISION) THEN "x" ELSE (FLOOR(ABS("x")) + CASE WHEN ABS("x") > FLOOR(ABS("x")) + CAST(0.5 AS DOUBLE PRECISION) OR ABS("x") = FLOOR(ABS("x")) + CAST(0.5 AS DOUBLE PRECISION) AND FLOOR(FLOOR(ABS("x")) / CAST(2 AS DOUBLE PRECISION)) * 2 <> FLOOR(ABS("x")) THEN 1 ELSE 0 END) * CASE WHEN "x" < 0 THEN -1 ELSE 1 END + CAST(0 AS DOUBLE PRECISION) END AS "r4"
FROM "fractions_eval"
ORDER BY "_row";

-- [postgres]
WITH fractions_eval AS (
  SELECT x, _row,
    CASE WHEN ABS(x) >= 2000000000000000::float8 THEN x ELSE (FLOOR(ABS(x)) + CASE WHEN ABS(x) >= FLOOR(ABS(x)) + 0.5::float8 THEN 1 ELSE 0 END) * CASE WHEN x < 0 THEN -1 ELSE 1 END + 0::float8 END AS r1,
    CASE WHEN ABS(x) >= 20000000000000::float8 THEN x ELSE (FLOOR(ABS(x) * 100::float8) + CASE WHEN ABS(x) >= (FLOOR(ABS(x) * 100::float8) + 0.5::float8) / 100::float8 THEN 1 ELSE 0 END) * CASE WHEN x < 0 THEN -1 ELSE 1 END / 100::float8 + 0::float8 END AS r2,
    FLOOR(ABS(x) * 100::float8 + 0.5::float8) AS value
  FROM fractions
)
SELECT r1, r2,
  CASE WHEN ABS(x) >= 20000000000000::float8 THEN x ELSE (value - CASE WHEN ABS(x) < value / 100::float8 THEN 1 ELSE 0 END) * CASE WHEN x < 0 THEN -1 ELSE 1 END / 100::float8 + 0::float8 END AS r3,
  CASE WHEN ABS(x) >= 2000000000000000::float8 THEN x ELSE (FLOOR(ABS(x)) + CASE WHEN ABS(x) > FLOOR(ABS(x)) + 0.5::float8 OR ABS(x) = FLOOR(ABS(x)) + 0.5::float8 AND FLOOR(FLOOR(ABS(x)) / 2::float8) * 2 <> FLOOR(ABS(x)) THEN 1 ELSE 0 END) * CASE WHEN x < 0 THEN -1 ELSE 1 END + 0::float8 END AS r4
FROM fractions_eval
ORDER BY _row;

-- [trino]
WITH fractions_eval AS (
  SELECT x, _row,
    CASE WHEN ABS(x) >= 2000000000000000e0 THEN x ELSE (FLOOR(ABS(x)) + CASE WHEN ABS(x) >= FLOOR(ABS(x)) + 0.5e0 THEN 1 ELSE 0 END) * CASE WHEN x < 0 THEN -1 ELSE 1 END + 0e0 END AS r1,
    CASE WHEN ABS(x) >= 20000000000000e0 THEN x ELSE (FLOOR(ABS(x) * 100e0) + CASE WHEN ABS(x) >= (FLOOR(ABS(x) * 100e0) + 0.5e0) / 100e0 THEN 1 ELSE 0 END) * CASE WHEN x < 0 THEN -1 ELSE 1 END / 100e0 + 0e0 END AS r2,
    FLOOR(ABS(x) * 100e0 + 0.5e0) AS value
  FROM fractions
)
SELECT r1, r2,
  CASE WHEN ABS(x) >= 20000000000000e0 THEN x ELSE (value - CASE WHEN ABS(x) < value / 100e0 THEN 1 ELSE 0 END) * CASE WHEN x < 0 THEN -1 ELSE 1 END / 100e0 + 0e0 END AS r3,
  CASE WHEN ABS(x) >= 2000000000000000e0 THEN x ELSE (FLOOR(ABS(x)) + CASE WHEN ABS(x) > FLOOR(ABS(x)) + 0.5e0 OR ABS(x) = FLOOR(ABS(x)) + 0.5e0 AND FLOOR(FLOOR(ABS(x)) / 2e0) * 2 <> FLOOR(ABS(x)) THEN 1 ELSE 0 END) * CASE WHEN x < 0 THEN -1 ELSE 1 END + 0e0 END AS r4
FROM fractions_eval
ORDER BY _row;

-- ==== roots-and-exponentials
-- source=reals
-- | eval r1 = sqrt(x), r2 = cbrt(x), r3 = exp(x), r4 = expm1(x), r5 = sinh(x), r6 = cosh(x)
-- | fields r*

-- [spark]
SELECT SQRT(CASE WHEN x >= 0D THEN x END) AS r1, CBRT(x) AS r2,
  EXP(CASE WHEN x <= 709.782712893384D THEN x END) AS r3,
  expm1(CASE WHEN x <= 709.782712893384D THEN x END) AS r4,
  SINH(CASE WHEN ABS(x) <= 710.475860073943D THEN x END) AS r5,
  COSH(CASE WHEN ABS(x) <= 710.475860073943D THEN x END) AS r6
FROM reals
ORDER BY _row;

-- [duckdb, trino]
WITH reals_eval AS (
  SELECT x, _row, SQRT(CASE WHEN x >= 0e0 THEN x END) AS r1, CBRT(x) AS r2,
    EXP(CASE WHEN x <= 709.782712893384e0 THEN x END) AS r3,
    CASE WHEN x <= 709.782712893384e0 THEN x END / 2e0 AS value
  FROM reals
)
SELECT r1, r2, r3,
  CASE WHEN ABS(CASE WHEN x <= 709.782712893384e0 THEN x END) < 1 THEN SINH(value) * EXP(value) * 2 ELSE EXP(CASE WHEN x <= 709.782712893384e0 THEN x END) - 1 END AS r4,
  SINH(CASE WHEN ABS(x) <= 710.475860073943e0 THEN x END) AS r5,
  COSH(CASE WHEN ABS(x) <= 710.475860073943e0 THEN x END) AS r6
FROM reals_eval
ORDER BY _row;

-- [ansi]
WITH "reals_eval" AS (
  SELECT "x", "_row", SQRT(CASE WHEN "x" >= CAST(0 AS DOUBLE PRECISION) THEN "x" END) AS "r1",
    FLOOR(POWER(ABS("x"), CAST(0.3333333333333333 AS DOUBLE PRECISION)) + CAST(0.5 AS DOUBLE PRECISION)) AS "value"
  FROM "reals"
), "reals_eval_2" AS (
  SELECT "x", "_row", "r1",
    CASE WHEN "value" * "value" * "value" = ABS("x") THEN "value" ELSE POWER(ABS("x"), CAST(0.3333333333333333 AS DOUBLE PRECISION)) END * CASE WHEN "x" < 0 THEN -1 ELSE 1 END AS "r2",
    CASE WHEN CASE WHEN "x" <= CAST(709.782712893384 AS DOUBLE PRECISION) THEN "x" END < CAST(-745 AS DOUBLE PRECISION) THEN CAST(0 AS DOUBLE PRECISION) ELSE EXP(CASE WHEN "x" <= CAST(709.782712893384 AS DOUBLE PRECISION) THEN "x" END) END AS "r3",
    CASE WHEN "x" <= CAST(709.782712893384 AS DOUBLE PRECISION) THEN "x" END / CAST(2 AS DOUBLE PRECISION) AS "value_2"
  FROM "reals_eval"
)
SELECT "r1", "r2", "r3",
  CASE WHEN ABS(CASE WHEN "x" <= CAST(709.782712893384 AS DOUBLE PRECISION) THEN "x" END) < 1 THEN SINH("value_2") * CASE WHEN "value_2" < CAST(-745 AS DOUBLE PRECISION) THEN CAST(0 AS DOUBLE PRECISION) ELSE EXP("value_2") END * 2 ELSE CASE WHEN CASE WHEN "x" <= CAST(709.782712893384 AS DOUBLE PRECISION) THEN "x" END < CAST(-745 AS DOUBLE PRECISION) THEN CAST(0 AS DOUBLE PRECISION) ELSE EXP(CASE WHEN "x" <= CAST(709.782712893384 AS DOUBLE PRECISION) THEN "x" END) END - 1 END AS "r4",
  SINH(CASE WHEN ABS("x") <= CAST(710.475860073943 AS DOUBLE PRECISION) THEN "x" END) AS "r5",
  COSH(CASE WHEN ABS("x") <= CAST(710.475860073943 AS DOUBLE PRECISION) THEN "x" END) AS "r6"
FROM "reals_eval_2"
ORDER BY "_row";

-- [postgres]
WITH reals_eval AS (
  SELECT x, _row, SQRT(CASE WHEN x >= 0::float8 THEN x END) AS r1, CBRT(x) AS r2,
    CASE WHEN CASE WHEN x <= 709.782712893384::float8 THEN x END < -745::float8 THEN 0::float8 ELSE EXP(CASE WHEN x <= 709.782712893384::float8 THEN x END) END AS r3,
    CASE WHEN x <= 709.782712893384::float8 THEN x END / 2::float8 AS value
  FROM reals
)
SELECT r1, r2, r3,
  CASE WHEN ABS(CASE WHEN x <= 709.782712893384::float8 THEN x END) < 1 THEN SINH(value) * CASE WHEN value < -745::float8 THEN 0::float8 ELSE EXP(value) END * 2 ELSE CASE WHEN CASE WHEN x <= 709.782712893384::float8 THEN x END < -745::float8 THEN 0::float8 ELSE EXP(CASE WHEN x <= 709.782712893384::float8 THEN x END) END - 1 END AS r4,
  SINH(CASE WHEN ABS(x) <= 710.475860073943::float8 THEN x END) AS r5,
  COSH(CASE WHEN ABS(x) <= 710.475860073943::float8 THEN x END) AS r6
FROM reals_eval
ORDER BY _row;

-- ==== logarithms
-- source=reals
-- | eval r1 = ln(x), r2 = log(x), r3 = log2(x), r4 = log10(x)
-- | fields r*

-- [spark]
SELECT LN(x) AS r1, LN(x) AS r2, LOG2(x) AS r3, LOG10(x) AS r4 FROM reals ORDER BY _row;

-- [duckdb, trino]
SELECT LN(CASE WHEN x > 0 THEN x END) AS r1, LN(CASE WHEN x > 0 THEN x END) AS r2,
  LOG2(CASE WHEN x > 0 THEN x END) AS r3, LOG10(CASE WHEN x > 0 THEN x END) AS r4
FROM reals
ORDER BY _row;

-- [ansi]
SELECT LN(CASE WHEN "x" > 0 THEN "x" END) AS "r1", LN(CASE WHEN "x" > 0 THEN "x" END) AS "r2",
  LN(CASE WHEN "x" > 0 THEN "x" END) / CAST(0.6931471805599453 AS DOUBLE PRECISION) AS "r3",
  LOG10(CASE WHEN "x" > 0 THEN "x" END) AS "r4"
FROM "reals"
ORDER BY "_row";

-- [postgres]
SELECT LN(CASE WHEN x > 0 THEN x END) AS r1, LN(CASE WHEN x > 0 THEN x END) AS r2,
  LN(CASE WHEN x > 0 THEN x END) / 0.6931471805599453::float8 AS r3,
  LOG10(CASE WHEN x > 0 THEN x END) AS r4
FROM reals
ORDER BY _row;

-- ==== trigonometry
-- source=reals
-- | eval r1 = sin(x), r2 = cos(x), r3 = tan(x), r4 = cot(x)
-- | fields r*

-- [spark]
SELECT SIN(x) AS r1, COS(x) AS r2, TAN(x) AS r3,
  CASE WHEN ABS(1D / NULLIF(TAN(x), 0)) <= 1.7976931348623157e+308D THEN 1D / NULLIF(TAN(x), 0) END AS r4
FROM reals
ORDER BY _row;

-- [duckdb]
WITH reals_eval AS (
  SELECT _row, SIN(CASE WHEN isfinite(x) THEN x END) AS r1,
    COS(CASE WHEN isfinite(x) THEN x END) AS r2, TAN(CASE WHEN isfinite(x) THEN x END) AS r3,
    1e0 / NULLIF(TAN(CASE WHEN isfinite(x) THEN x END), 0) AS value
  FROM reals
)
SELECT r1, r2, r3, CASE WHEN isfinite(value) THEN value END AS r4 FROM reals_eval ORDER BY _row;

-- [ansi]
SELECT SIN("x") AS "r1", COS("x") AS "r2", TAN("x") AS "r3",
  CASE WHEN ABS(CAST(1 AS DOUBLE PRECISION)) <= CASE WHEN ABS(NULLIF(TAN("x"), 0)) < 1 THEN ABS(NULLIF(TAN("x"), 0)) ELSE CAST(1 AS DOUBLE PRECISION) END * CAST(1.7976931348623157e+308 AS DOUBLE PRECISION) THEN CAST(1 AS DOUBLE PRECISION) / NULLIF(TAN("x"), 0) END AS "r4"
FROM "reals"
ORDER BY "_row";

-- [postgres]
WITH reals_eval AS (
  SELECT _row, SIN(CASE WHEN ABS(x) <= 1.7976931348623157e+308::float8 THEN x END) AS r1,
    COS(CASE WHEN ABS(x) <= 1.7976931348623157e+308::float8 THEN x END) AS r2,
    TAN(CASE WHEN ABS(x) <= 1.7976931348623157e+308::float8 THEN x END) AS r3,
    NULLIF(TAN(CASE WHEN ABS(x) <= 1.7976931348623157e+308::float8 THEN x END), 0) AS value
  FROM reals
)
SELECT r1, r2, r3,
  CASE WHEN ABS(1::float8) <= CASE WHEN ABS(value) < 1 THEN ABS(value) ELSE 1::float8 END * 1.7976931348623157e+308::float8 THEN 1::float8 / value END AS r4
FROM reals_eval
ORDER BY _row;

-- [trino]
SELECT SIN(x) AS r1, COS(x) AS r2, TAN(x) AS r3,
  CASE WHEN ABS(1e0 / NULLIF(TAN(x), 0)) <= 1.7976931348623157e+308 THEN 1e0 / NULLIF(TAN(x), 0) END AS r4
FROM reals
ORDER BY _row;

-- ==== angles
-- source=reals
-- | eval r1 = asin(x), r2 = acos(x), r3 = atan(x), r4 = degrees(x), r5 = radians(x)
-- | fields r*

-- [spark]
SELECT ASIN(CASE WHEN ABS(x) <= 1D THEN x END) AS r1, ACOS(CASE WHEN ABS(x) <= 1D THEN x END) AS r2,
  ATAN(x) AS r3, DEGREES(CASE WHEN ABS(x) <= 3.137566414384586e+306D THEN x END) AS r4,
  RADIANS(x) AS r5
FROM reals
ORDER BY _row;

-- [duckdb, trino]
SELECT ASIN(CASE WHEN ABS(x) <= 1e0 THEN x END) AS r1,
  ACOS(CASE WHEN ABS(x) <= 1e0 THEN x END) AS r2, ATAN(x) AS r3,
  DEGREES(CASE WHEN ABS(x) <= 3.137566414384586e+306 THEN x END) AS r4, RADIANS(x) AS r5
FROM reals
ORDER BY _row;

-- [ansi]
SELECT ASIN(CASE WHEN ABS("x") <= CAST(1 AS DOUBLE PRECISION) THEN "x" END) AS "r1",
  ACOS(CASE WHEN ABS("x") <= CAST(1 AS DOUBLE PRECISION) THEN "x" END) AS "r2", ATAN("x") AS "r3",
  CASE WHEN ABS("x") <= CAST(3.137566414384586e+306 AS DOUBLE PRECISION) THEN "x" END * CAST(57.29577951308232 AS DOUBLE PRECISION) AS "r4",
  "x" * CAST(0.017453292519943295 AS DOUBLE PRECISION) AS "r5"
FROM "reals"
ORDER BY "_row";

-- [postgres]
SELECT ASIN(CASE WHEN ABS(x) <= 1::float8 THEN x END) AS r1,
  ACOS(CASE WHEN ABS(x) <= 1::float8 THEN x END) AS r2, ATAN(x) AS r3,
  DEGREES(CASE WHEN ABS(x) <= 3.137566414384586e+306::float8 THEN x END) AS r4, RADIANS(x) AS r5
FROM reals
ORDER BY _row;

-- ==== functions-of-two-numbers
-- source=pairs
-- | eval r1 = pow(x, y), r2 = log(x, y), r3 = atan2(y, x)
-- | fields r*

-- [spark]
WITH pairs_eval AS (
  SELECT x, y, _row,
    CASE WHEN ABS(POWER(x, y)) <= 1.7976931348623157e+308D THEN POWER(x, y) END AS r1,
    LN(y) / NULLIF(LN(x), 0) AS value
  FROM pairs
)
SELECT r1, CASE WHEN ABS(value) <= 1.7976931348623157e+308D THEN value END AS r2, ATAN2(y, x) AS r3
FROM pairs_eval
ORDER BY _row;

-- [duckdb]
WITH pairs_eval AS (
  SELECT x, y, _row, CASE WHEN isfinite(POWER(x, y)) THEN POWER(x, y) END AS r1,
    LN(CASE WHEN y > 0 THEN y END) / NULLIF(LN(CASE WHEN x > 0 THEN x END), 0) AS value
  FROM pairs
)
SELECT r1, CASE WHEN isfinite(value) THEN value END AS r2, ATAN2(y, x) AS r3
FROM pairs_eval
ORDER BY _row;

-- [ansi]
WITH "pairs_eval" AS (
  SELECT "x", "y", "_row", "y" * LN(ABS(NULLIF("x", 0))) AS "value" FROM "pairs"
), "pairs_eval_2" AS (
  SELECT "x", "y", "_row",
    CASE WHEN "x" = 0 THEN CASE WHEN "y" > 0 THEN CAST(0 AS DOUBLE PRECISION) WHEN "y" = 0 THEN CAST(1 AS DOUBLE PRECISION) END WHEN "x" < 0 AND "y" <> FLOOR("y") THEN CAST(NULL AS DOUBLE PRECISION) WHEN "value" < CAST(-745 AS DOUBLE PRECISION) THEN CAST(0 AS DOUBLE PRECISION) WHEN "value" <= CAST(709.782712893384 AS DOUBLE PRECISION) THEN POWER("x", "y") END AS "r1",
    LN(CASE WHEN "y" > 0 THEN "y" END) AS "value_2",
    NULLIF(LN(CASE WHEN "x" > 0 THEN "x" END), 0) AS "value_3"
  FROM "pairs_eval"
), "pairs_eval_3" AS (
  SELECT "x", "y", "_row", "r1",
    CASE WHEN ABS("value_2") <= CASE WHEN ABS("value_3") < 1 THEN ABS("value_3") ELSE CAST(1 AS DOUBLE PRECISION) END * CAST(1.7976931348623157e+308 AS DOUBLE PRECISION) THEN "value_2" / "value_3" END AS "r2",
    CASE WHEN "y" < 0 THEN CAST(-3.141592653589793 AS DOUBLE PRECISION) ELSE CAST(3.141592653589793 AS DOUBLE PRECISION) END AS "value"
  FROM "pairs_eval_2"
)
SELECT "r1", "r2",
  CASE WHEN "x" = 0 AND "y" = 0 THEN CAST(0 AS DOUBLE PRECISION) WHEN ABS("y") > ABS("x") THEN "value" / CAST(2 AS DOUBLE PRECISION) - ATAN("x" / NULLIF("y", 0)) ELSE ATAN("y" / NULLIF("x", 0)) + CASE WHEN "x" < 0 THEN "value" ELSE CAST(0 AS DOUBLE PRECISION) END END AS "r3"
FROM "pairs_eval_3"
ORDER BY "_row";

-- [postgres]
WITH pairs_eval AS (
  SELECT x, y, _row, y * LN(ABS(NULLIF(x, 0))) AS value FROM pairs
), pairs_eval_2 AS (
  SELECT x, y, _row,
    CASE WHEN x = 0 THEN CASE WHEN y > 0 THEN 0::float8 WHEN y = 0 THEN 1::float8 END WHEN x < 0 AND y <> FLOOR(y) THEN CAST(NULL AS DOUBLE PRECISION) WHEN value < -745::float8 THEN 0::float8 WHEN value <= 709.782712893384::float8 THEN POWER(x, y) END AS r1,
    LN(CASE WHEN y > 0 THEN y END) AS value_2, NULLIF(LN(CASE WHEN x > 0 THEN x END), 0) AS value_3
  FROM pairs_eval
)
SELECT r1,
  CASE WHEN ABS(value_2) <= CASE WHEN ABS(value_3) < 1 THEN ABS(value_3) ELSE 1::float8 END * 1.7976931348623157e+308::float8 THEN value_2 / value_3 END AS r2,
  ATAN2(y, x) AS r3
FROM pairs_eval_2
ORDER BY _row;

-- [trino]
WITH pairs_eval AS (
  SELECT x, y, _row, CASE WHEN ABS(POWER(x, y)) <= 1.7976931348623157e+308 THEN POWER(x, y) END AS r1,
    LN(CASE WHEN y > 0 THEN y END) / NULLIF(LN(CASE WHEN x > 0 THEN x END), 0) AS value
  FROM pairs
)
SELECT r1, CASE WHEN ABS(value) <= 1.7976931348623157e+308 THEN value END AS r2, ATAN2(y, x) AS r3
FROM pairs_eval
ORDER BY _row;

-- ==== crc32
-- source=words
-- | eval r1 = crc32(s)
-- | fields r*

-- [spark]
SELECT crc32(s) AS r1 FROM words ORDER BY _row;

-- [duckdb]
SELECT xor(list_reduce(flatten(list_transform(regexp_extract_all(hex(s), '..'), lambda x: [CAST('0x' || x AS BIGINT), 0])), lambda x, x2: xor(xor(x, x2) // 16, [0, 498536548, 997073096, 651767980, 1994146192, 1802195444, 1303535960, 1342533948, 3988292384, 4027552580, 3604390888, 3412177804, 2607071920, 2262029012, 2685067896, 3183342108][xor(x, x2) % 16 + 1]), 4294967295), 4294967295) AS r1
FROM words
ORDER BY _row;

-- [ansi]
-- query:2:3: error[unsupported]: the ansi dialect cannot express crc32
--   2 | | eval r1 = crc32(s)
--     |   ^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT crc32(convert_to(s, 'UTF8')) AS r1 FROM words ORDER BY _row;

-- [trino]
SELECT crc32(to_utf8(s)) AS r1 FROM words ORDER BY _row;

-- ==== rand-is-new-for-each-row
-- source=t | eval r = rand() | where r >= 0 and r < 1 and r = r | stats dc(r)

-- [spark]
WITH t_eval AS (
  SELECT rand() AS r FROM t
)
SELECT COUNT(DISTINCT r) AS `dc(r)` FROM t_eval WHERE r >= 0 AND r < 1 AND r = r;

-- [duckdb, postgres, trino]
WITH t_eval AS (
  SELECT random() AS r FROM t
)
SELECT COUNT(DISTINCT r) AS "dc(r)" FROM t_eval WHERE r >= 0 AND r < 1 AND r = r;

-- [ansi]
-- query:1:12: error[unsupported]: the ansi dialect cannot express rand
--   1 | source=t | eval r = rand() | where r >= 0 and r < 1 and r = r | stats dc(r)
--     |            ^^^^^^^^^^^^^^^

-- ==== a-seed-repeats-the-sequence
-- source=t | eval a = rand(7), b = rand(7) | where a = b | stats dc(a)

-- [spark]
WITH t_eval AS (
  SELECT rand(7) AS a, rand(7) AS b FROM t
)
SELECT COUNT(DISTINCT a) AS `dc(a)` FROM t_eval WHERE a = b;

-- [duckdb]
-- query:1:12: error[unsupported]: the duckdb dialect cannot express rand with a seed
--   1 | source=t | eval a = rand(7), b = rand(7) | where a = b | stats dc(a)
--     |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [ansi]
-- query:1:12: error[unsupported]: the ansi dialect cannot express rand with a seed
--   1 | source=t | eval a = rand(7), b = rand(7) | where a = b | stats dc(a)
--     |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
-- query:1:12: error[unsupported]: the postgres dialect cannot express rand with a seed
--   1 | source=t | eval a = rand(7), b = rand(7) | where a = b | stats dc(a)
--     |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [trino]
-- query:1:12: error[unsupported]: the trino dialect cannot express rand with a seed
--   1 | source=t | eval a = rand(7), b = rand(7) | where a = b | stats dc(a)
--     |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- ==== a-constant-base-is-checked
-- source=t | eval x = conv(g, 1, 10)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:29: error[invalid_argument]: a base must be from 2 to 36
--   1 | source=t | eval x = conv(g, 1, 10)
--     |                             ^

-- ==== places-are-an-integer
-- source=t | eval x = round(v, 1.5)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:30: error[type_mismatch]: expected an integer, but this is a decimal
--   1 | source=t | eval x = round(v, 1.5)
--     |                              ^^^
--   hint: convert it with cast
