-- ==== text-to-numbers
-- source=texts
-- | eval r1 = cast(s as int), r2 = cast(s as long), r3 = cast(s as double), r4 = cast(s as boolean)
-- | fields r*

-- [spark]
SELECT try_cast(regexp_extract(s, '^\\s*([+-]?\\d+)\\s*\\z', 1) AS INT) AS r1,
  try_cast(regexp_extract(s, '^\\s*([+-]?\\d+)\\s*\\z', 1) AS BIGINT) AS r2,
  CASE WHEN ABS(try_cast(regexp_extract(s, '^\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)[dDfF]?\\s*\\z', 1) AS DOUBLE)) <= 1.7976931348623157e+308D THEN try_cast(regexp_extract(s, '^\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)[dDfF]?\\s*\\z', 1) AS DOUBLE) END AS r3,
  CASE WHEN LOWER(TRIM(s)) = 'true' THEN TRUE WHEN LOWER(TRIM(s)) = 'false' THEN FALSE END AS r4
FROM texts
ORDER BY _row;

-- [duckdb]
SELECT TRY_CAST(regexp_extract(s, '^[\t-\r ]*([+-]?\d+)[\t-\r ]*$', 1) AS INT) AS r1,
  TRY_CAST(regexp_extract(s, '^[\t-\r ]*([+-]?\d+)[\t-\r ]*$', 1) AS BIGINT) AS r2,
  CASE WHEN isfinite(TRY_CAST(regexp_extract(s, '^[\t-\r ]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?[\t-\r ]*$', 1) AS DOUBLE)) THEN TRY_CAST(regexp_extract(s, '^[\t-\r ]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?[\t-\r ]*$', 1) AS DOUBLE) END AS r3,
  CASE WHEN LOWER(trim(s, ' ')) = 'true' THEN TRUE WHEN LOWER(trim(s, ' ')) = 'false' THEN FALSE END AS r4
FROM texts
ORDER BY _row;

-- [ansi]
WITH "texts_eval" AS (
  SELECT "s", "_row",
    CASE WHEN CAST(SUBSTRING("s" SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) >= -2147483648 AND CAST(SUBSTRING("s" SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) <= 2147483647 THEN CAST(CAST(SUBSTRING("s" SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) AS INTEGER) END AS "r1",
    CASE WHEN CAST(SUBSTRING("s" SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) >= -9223372036854775808 AND CAST(SUBSTRING("s" SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) <= 9223372036854775807 THEN CAST(CAST(SUBSTRING("s" SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) AS BIGINT) END AS "r2",
    ABS(CAST(SUBSTRING(SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') FROM 1 FOR (POSITION('E' IN SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') || 'E') - 1)) AS DOUBLE PRECISION)) AS "value"
  FROM "texts"
), "texts_eval_2" AS (
  SELECT t1.*,
    LN(NULLIF("value", 0)) + CAST(COALESCE(NULLIF(SUBSTRING(SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') FROM POSITION('E' IN SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') || 'E') + 1), ''), '0') AS DOUBLE PRECISION) * CAST(2.302585092994046 AS DOUBLE PRECISION) AS "value_2"
  FROM "texts_eval" AS t1
)
SELECT "r1", "r2",
  CASE WHEN "value" = 0 OR "value_2" < CAST(-745 AS DOUBLE PRECISION) THEN CAST(0 AS DOUBLE PRECISION) WHEN "value_2" <= CAST(709.782712893384 AS DOUBLE PRECISION) THEN CAST(SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') AS DOUBLE PRECISION) END AS "r3",
  CASE WHEN LOWER(TRIM("s")) = 'true' THEN TRUE WHEN LOWER(TRIM("s")) = 'false' THEN FALSE END AS "r4"
FROM "texts_eval_2"
ORDER BY "_row";

-- [postgres]
WITH texts_eval AS (
  SELECT s, _row,
    CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '^[\t-\r ]*([+\-]?[0-9]+)[\t-\r ]*$'))[1], '') END AS value
  FROM texts
), texts_eval_2 AS (
  SELECT s, _row, CAST(CASE WHEN pg_input_is_valid(value, 'INTEGER') THEN value END AS INTEGER) AS r1,
    CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '^[\t-\r ]*([+\-]?[0-9]+)[\t-\r ]*$'))[1], '') END AS value_2
  FROM texts_eval
), texts_eval_3 AS (
  SELECT s, _row, r1,
    CAST(CASE WHEN pg_input_is_valid(value_2, 'BIGINT') THEN value_2 END AS BIGINT) AS r2,
    CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '^[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*$'))[1], '') END AS value
  FROM texts_eval_2
)
SELECT r1, r2,
  CASE WHEN ABS(CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION)) <= 1.7976931348623157e+308::float8 THEN CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION) END AS r3,
  CASE WHEN LOWER(TRIM(s) COLLATE pg_unicode_fast) = 'true' THEN TRUE WHEN LOWER(TRIM(s) COLLATE pg_unicode_fast) = 'false' THEN FALSE END AS r4
FROM texts_eval_3
ORDER BY _row;

-- [trino]
WITH texts_eval AS (
  SELECT s, _row,
    TRY_CAST(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A[\t-\r ]*([+\-]?[0-9]+)[\t-\r ]*\z', 1), '') END AS INTEGER) AS r1,
    TRY_CAST(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A[\t-\r ]*([+\-]?[0-9]+)[\t-\r ]*\z', 1), '') END AS BIGINT) AS r2,
    TRY_CAST(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*\z', 1), '') END AS DOUBLE) AS value
  FROM texts
)
SELECT r1, r2, CASE WHEN ABS(value) <= 1.7976931348623157e+308 THEN value END AS r3,
  CASE WHEN LOWER(trim(s, ' ')) = 'true' THEN TRUE WHEN LOWER(trim(s, ' ')) = 'false' THEN FALSE END AS r4
FROM texts_eval
ORDER BY _row;

-- ==== narrowing-gives-null-out-of-range
-- source=reals | eval f = cast(f as float)
-- | eval r1 = cast(x as int), r2 = cast(f as long), r3 = cast(x as float) > 0, r4 = cast(x as boolean)
-- | fields r*

-- [spark]
SELECT try_cast(x AS INT) AS r1,
  try_cast(CAST(CASE WHEN ABS(f) <= 3.4028234663852886e+38D THEN f END AS FLOAT) AS BIGINT) AS r2,
  CAST(CASE WHEN ABS(x) <= 3.4028234663852886e+38D THEN x END AS FLOAT) > 0 AS r3, x <> 0 AS r4
FROM reals
ORDER BY _row;

-- [duckdb]
WITH reals_eval AS (
  SELECT x, _row, CAST(CASE WHEN ABS(f) <= 3.4028234663852886e+38 THEN f END AS FLOAT) AS f_2,
    TRY_CAST(CASE WHEN x < 0 THEN CEIL(x) ELSE FLOOR(x) END AS INT) AS r1
  FROM reals
)
SELECT r1, TRY_CAST(CASE WHEN f_2 < 0 THEN CEIL(f_2) ELSE FLOOR(f_2) END AS BIGINT) AS r2,
  CAST(CASE WHEN ABS(x) <= 3.4028234663852886e+38 THEN x END AS FLOAT) > 0 AS r3, x <> 0 AS r4
FROM reals_eval
ORDER BY _row;

-- [ansi]
WITH "reals_eval" AS (
  SELECT "x", "_row",
    CAST(CASE WHEN ABS("f") <= CAST(7.006492321624085e-46 AS DOUBLE PRECISION) THEN CAST(0 AS DOUBLE PRECISION) WHEN ABS("f") <= CAST(3.4028234663852886e+38 AS DOUBLE PRECISION) THEN "f" END AS REAL) AS "f_2",
    CASE WHEN "x" < 0 THEN CEIL("x") ELSE FLOOR("x") END AS "value"
  FROM "reals"
), "reals_eval_2" AS (
  SELECT "x", "_row",
    CASE WHEN "value" >= CAST(-2147483648 AS DOUBLE PRECISION) AND "value" < CAST(2147483648 AS DOUBLE PRECISION) THEN CAST("value" AS INTEGER) END AS "r1",
    CASE WHEN "f_2" < 0 THEN CEIL("f_2") ELSE FLOOR("f_2") END AS "value_2"
  FROM "reals_eval"
)
SELECT "r1",
  CASE WHEN "value_2" >= CAST(-9.223372036854776e+18 AS DOUBLE PRECISION) AND "value_2" < CAST(9.223372036854776e+18 AS DOUBLE PRECISION) THEN CAST("value_2" AS BIGINT) END AS "r2",
  CAST(CASE WHEN ABS("x") <= CAST(7.006492321624085e-46 AS DOUBLE PRECISION) THEN CAST(0 AS DOUBLE PRECISION) WHEN ABS("x") <= CAST(3.4028234663852886e+38 AS DOUBLE PRECISION) THEN "x" END AS REAL) > 0 AS "r3",
  "x" <> 0 AS "r4"
FROM "reals_eval_2"
ORDER BY "_row";

-- [postgres]
WITH reals_eval AS (
  SELECT x, _row,
    CAST(CASE WHEN ABS(f) <= 7.006492321624085e-46::float8 THEN 0::float8 WHEN ABS(f) <= 3.4028234663852886e+38::float8 THEN f END AS REAL) AS f_2,
    CASE WHEN x < 0 THEN CEIL(x) ELSE FLOOR(x) END AS value
  FROM reals
), reals_eval_2 AS (
  SELECT x, _row,
    CASE WHEN value >= -2147483648::float8 AND value < 2147483648::float8 THEN CAST(value AS INTEGER) END AS r1,
    CASE WHEN f_2 < 0 THEN CEIL(f_2) ELSE FLOOR(f_2) END AS value_2
  FROM reals_eval
)
SELECT r1,
  CASE WHEN value_2 >= -9.223372036854776e+18::float8 AND value_2 < 9.223372036854776e+18::float8 THEN CAST(value_2 AS BIGINT) END AS r2,
  CAST(CASE WHEN ABS(x) <= 7.006492321624085e-46::float8 THEN 0::float8 WHEN ABS(x) <= 3.4028234663852886e+38::float8 THEN x END AS REAL) > 0 AS r3,
  x <> 0 AS r4
FROM reals_eval_2
ORDER BY _row;

-- [trino]
WITH reals_eval AS (
  SELECT x, _row, CAST(CASE WHEN ABS(f) <= 3.4028234663852886e+38 THEN f END AS REAL) AS f_2,
    CASE WHEN x < 0 THEN CEIL(x) ELSE FLOOR(x) END AS value
  FROM reals
), reals_eval_2 AS (
  SELECT x, _row,
    CASE WHEN value >= -2147483648e0 AND value < 2147483648e0 THEN CAST(value AS INTEGER) END AS r1,
    CASE WHEN f_2 < 0 THEN CEIL(f_2) ELSE FLOOR(f_2) END AS value_2
  FROM reals_eval
)
SELECT r1,
  CASE WHEN value_2 >= -9.223372036854776e+18 AND value_2 < 9.223372036854776e+18 THEN CAST(value_2 AS BIGINT) END AS r2,
  CAST(CASE WHEN ABS(x) <= 3.4028234663852886e+38 THEN x END AS REAL) > 0 AS r3, x <> 0 AS r4
FROM reals_eval_2
ORDER BY _row;

-- ==== decimals-and-booleans-as-text
-- source=exact
-- | eval r1 = tostring(m), r2 = tostring(small), r3 = tostring(m * 1.5), r4 = tostring(m + 1), r5 = tostring(ok),
--        r6 = cast(ok as int), r7 = cast(m as int)
-- | fields r*

-- [spark]
SELECT CAST(m AS STRING) AS r1, try_cast(small AS STRING) AS r2, CAST(m * 1.5 AS STRING) AS r3,
  CAST(m + 1 AS STRING) AS r4, CASE WHEN ok THEN 'TRUE' WHEN NOT ok THEN 'FALSE' END AS r5,
  CASE WHEN ok THEN 1 WHEN NOT ok THEN 0 END AS r6, try_cast(m AS INT) AS r7
FROM exact
ORDER BY _row;

-- [duckdb]
SELECT CAST(m AS VARCHAR) AS r1, CAST(CAST(small AS DECIMAL(9,8)) AS VARCHAR) AS r2,
  CAST(m * 1.5 AS VARCHAR) AS r3, CAST(m + 1 AS VARCHAR) AS r4,
  CASE WHEN ok THEN 'TRUE' WHEN NOT ok THEN 'FALSE' END AS r5,
  CASE WHEN ok THEN 1 WHEN NOT ok THEN 0 END AS r6,
  TRY_CAST(CASE WHEN m < 0 THEN CEIL(m) ELSE FLOOR(m) END AS INT) AS r7
FROM exact
ORDER BY _row;

-- [ansi]
WITH "exact_eval" AS (
  SELECT "_row", CAST("m" AS VARCHAR(32766)) AS "r1", CAST("small" AS VARCHAR(32766)) AS "r2",
    CAST("m" * 1.5 AS VARCHAR(32766)) AS "r3", CAST("m" + 1 AS VARCHAR(32766)) AS "r4",
    CASE WHEN "ok" THEN 'TRUE' WHEN NOT "ok" THEN 'FALSE' END AS "r5",
    CASE WHEN "ok" THEN 1 WHEN NOT "ok" THEN 0 END AS "r6",
    CASE WHEN "m" < 0 THEN CEIL("m") ELSE FLOOR("m") END AS "value"
  FROM "exact"
)
SELECT "r1", "r2", "r3", "r4", "r5", "r6",
  CASE WHEN "value" >= -2147483648 AND "value" <= 2147483647 THEN CAST("value" AS INTEGER) END AS "r7"
FROM "exact_eval"
ORDER BY "_row";

-- [postgres]
WITH exact_eval AS (
  SELECT _row, CAST(m AS TEXT) AS r1, CAST(small AS TEXT) AS r2, CAST(m * 1.5 AS TEXT) AS r3,
    CAST(m + 1 AS TEXT) AS r4, CASE WHEN ok THEN 'TRUE' WHEN NOT ok THEN 'FALSE' END AS r5,
    CASE WHEN ok THEN 1 WHEN NOT ok THEN 0 END AS r6,
    CASE WHEN m < 0 THEN CEIL(m) ELSE FLOOR(m) END AS value
  FROM exact
)
SELECT r1, r2, r3, r4, r5, r6,
  CASE WHEN value >= -2147483648 AND value <= 2147483647 THEN CAST(value AS INTEGER) END AS r7
FROM exact_eval
ORDER BY _row;

-- [trino]
WITH exact_eval AS (
  SELECT _row, CAST(m AS VARCHAR) AS r1, CAST(small AS VARCHAR) AS r2, CAST(m * 1.5 AS VARCHAR) AS r3,
    CAST(m + 1 AS VARCHAR) AS r4, CASE WHEN ok THEN 'TRUE' WHEN NOT ok THEN 'FALSE' END AS r5,
    CASE WHEN ok THEN 1 WHEN NOT ok THEN 0 END AS r6,
    CASE WHEN m < 0 THEN CEIL(m) ELSE FLOOR(m) END AS value
  FROM exact
)
SELECT r1, r2, r3, r4, r5, r6,
  CASE WHEN value >= -2147483648 AND value <= 2147483647 THEN CAST(value AS INTEGER) END AS r7
FROM exact_eval
ORDER BY _row;

-- ==== typeof-is-static
-- source=kinds
-- | eval r1 = typeof(b), r2 = typeof(m), r3 = typeof(s), r4 = typeof(ts), r5 = typeof(a), r6 = typeof(null),
--        r7 = typeof(interval 1 day)
-- | fields r*

-- [spark, duckdb, postgres, trino]
SELECT 'TINYINT' AS r1, 'DOUBLE' AS r2, 'STRING' AS r3, 'TIMESTAMP' AS r4, 'ARRAY' AS r5,
  'UNDEFINED' AS r6, 'INTERVAL' AS r7
FROM kinds
ORDER BY _row;

-- [ansi]
SELECT 'TINYINT' AS "r1", 'DOUBLE' AS "r2", 'STRING' AS "r3", 'TIMESTAMP' AS "r4", 'ARRAY' AS "r5",
  'UNDEFINED' AS "r6", 'INTERVAL' AS "r7"
FROM "kinds"
ORDER BY "_row";

-- ==== the-types-of-arithmetic
-- source=kinds
-- | eval r1 = typeof(b + b), r2 = typeof(b / b), r3 = typeof(b * 1), r4 = typeof(b % 2), r5 = typeof(f / 2),
--        r6 = typeof(f + m), r7 = typeof(s + 1), r8 = typeof(s + s), r9 = typeof(round(f))
-- | fields r*

-- [spark, duckdb, postgres, trino]
SELECT 'INT' AS r1, 'TINYINT' AS r2, 'BIGINT' AS r3, 'INT' AS r4, 'FLOAT' AS r5, 'DOUBLE' AS r6,
  'DOUBLE' AS r7, 'STRING' AS r8, 'FLOAT' AS r9
FROM kinds
ORDER BY _row;

-- [ansi]
SELECT 'INT' AS "r1", 'TINYINT' AS "r2", 'BIGINT' AS "r3", 'INT' AS "r4", 'FLOAT' AS "r5",
  'DOUBLE' AS "r6", 'DOUBLE' AS "r7", 'STRING' AS "r8", 'FLOAT' AS "r9"
FROM "kinds"
ORDER BY "_row";

-- ==== a-boolean-has-no-format
-- source=t | eval x = tostring(id = 1, 'hex')

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:30: error[type_mismatch]: only a number has a format, but this is a boolean
--   1 | source=t | eval x = tostring(id = 1, 'hex')
--     |                              ^^^^^^

-- ==== tonumber-takes-text
-- source=t | eval x = tonumber(id)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:30: error[type_mismatch]: expected a string, but this is an int
--   1 | source=t | eval x = tonumber(id)
--     |                              ^^
--   hint: convert it with cast
