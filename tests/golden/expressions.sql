-- ==== where-is-three-valued
-- source=t | where not g = 'a' | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM t WHERE g <> 'a' ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "g" <> 'a' ORDER BY "_row";

-- ==== not-in-drops-nulls
-- source=t | where v not in (10, 30) | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM t WHERE v NOT IN (10, 30) ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "v" NOT IN (10, 30) ORDER BY "_row";

-- ==== and-binds-tighter-than-or
-- source=t | where id = 1 or id = 2 and g = 'b' | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM t WHERE id = 1 OR id = 2 AND g = 'b' ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "id" = 1 OR "id" = 2 AND "g" = 'b' ORDER BY "_row";

-- ==== xor-is-null-beside-a-null
-- source=t | eval x = v between 30 and 40 xor g = 'a' | fields x

-- [spark, duckdb, postgres, trino]
SELECT (v >= 30 AND v <= 40) <> (g = 'a') AS x FROM t ORDER BY _row;

-- [ansi]
SELECT ("v" >= 30 AND "v" <= 40) <> ("g" = 'a') AS "x" FROM "t" ORDER BY "_row";

-- ==== operators-are-ppls-own
-- source=t | where id = 1 | eval p = v / 4, q = v / 0, r = like(g, 'A'), s = cast(g as int) | fields p, q, r, s

-- [spark]
SELECT v div 4 AS p, v div CAST(NULL AS INT) AS q, g ILIKE 'A' AS r,
  try_cast(regexp_extract(g, '^\\s*([+-]?\\d+)\\s*\\z', 1) AS INT) AS s
FROM t
WHERE id = 1
ORDER BY _row;

-- [duckdb]
SELECT v // 4 AS p, v // CAST(NULL AS INT) AS q, g ILIKE 'A' AS r,
  TRY_CAST(regexp_extract(g, '^[\t-\r ]*([+-]?\d+)[\t-\r ]*$', 1) AS INT) AS s
FROM t
WHERE id = 1
ORDER BY _row;

-- [ansi]
SELECT CAST(("v" - MOD("v", 4)) / 4 AS BIGINT) AS "p",
  CAST(("v" - MOD("v", CAST(NULL AS INTEGER))) / CAST(NULL AS INTEGER) AS BIGINT) AS "q",
  LOWER("g") LIKE LOWER('A') ESCAPE '\' AS "r",
  CASE WHEN CAST(SUBSTRING("g" SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) >= -2147483648 AND CAST(SUBSTRING("g" SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) <= 2147483647 THEN CAST(CAST(SUBSTRING("g" SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) AS INTEGER) END AS "s"
FROM "t"
WHERE "id" = 1
ORDER BY "_row";

-- [postgres]
WITH t_filtered AS (
  SELECT _row, v / 4 AS p, v / CAST(NULL AS INTEGER) AS q, g COLLATE pg_unicode_fast ILIKE 'A' AS r,
    CASE WHEN g IS NOT NULL THEN COALESCE((regexp_match(g, '^[\t-\r ]*([+\-]?[0-9]+)[\t-\r ]*$'))[1], '') END AS value
  FROM t
  WHERE id = 1
)
SELECT p, q, r, CAST(CASE WHEN pg_input_is_valid(value, 'INTEGER') THEN value END AS INTEGER) AS s
FROM t_filtered
ORDER BY _row;

-- [trino]
SELECT v / 4 AS p, v / CAST(NULL AS INTEGER) AS q, LOWER(g) LIKE LOWER('A') ESCAPE '\' AS r,
  TRY_CAST(CASE WHEN g IS NOT NULL THEN COALESCE(regexp_extract(g, '\A[\t-\r ]*([+\-]?[0-9]+)[\t-\r ]*\z', 1), '') END AS INTEGER) AS s
FROM t
WHERE id = 1
ORDER BY _row;

-- ==== division-truncates-toward-zero
-- source=t | where id = 2 | eval a = -7 / id, b = -7 % id, c = 7 % -id, d = v % 0, e = v / 4.0d | fields a, b, c, d, e

-- [spark]
SELECT CAST(-7 div NULLIF(id, 0) AS INT) AS a, -7 % NULLIF(id, 0) AS b,
  7 % NULLIF(-CAST(id AS BIGINT), 0) AS c, v % CAST(NULL AS INT) AS d, v / 4D AS e
FROM t
WHERE id = 2
ORDER BY _row;

-- [duckdb]
SELECT -7 // NULLIF(id, 0) AS a, -7 % NULLIF(id, 0) AS b, 7 % NULLIF(-CAST(id AS BIGINT), 0) AS c,
  v % CAST(NULL AS INT) AS d, v / 4e0 AS e
FROM t
WHERE id = 2
ORDER BY _row;

-- [ansi]
SELECT CAST((-7 - MOD(-7, NULLIF("id", 0))) / NULLIF("id", 0) AS INTEGER) AS "a",
  MOD(-7, NULLIF("id", 0)) AS "b", MOD(7, NULLIF(-CAST("id" AS BIGINT), 0)) AS "c",
  MOD("v", CAST(NULL AS INTEGER)) AS "d", "v" / CAST(4 AS DOUBLE PRECISION) AS "e"
FROM "t"
WHERE "id" = 2
ORDER BY "_row";

-- [postgres]
SELECT -7 / NULLIF(id, 0) AS a, -7 % NULLIF(id, 0) AS b, 7 % NULLIF(-CAST(id AS BIGINT), 0) AS c,
  v % CAST(NULL AS INTEGER) AS d, v / 4::float8 AS e
FROM t
WHERE id = 2
ORDER BY _row;

-- [trino]
SELECT -7 / NULLIF(id, 0) AS a, -7 % NULLIF(id, 0) AS b, 7 % NULLIF(-CAST(id AS BIGINT), 0) AS c,
  v % CAST(NULL AS INTEGER) AS d, v / 4e0 AS e
FROM t
WHERE id = 2
ORDER BY _row;

-- ==== integers-widen
-- source=t | where id = 1 | eval x = 2147483647 + id | fields x

-- [spark]
SELECT 2147483647L + id AS x FROM t WHERE id = 1 ORDER BY _row;

-- [duckdb, postgres, trino]
SELECT CAST(2147483647 AS BIGINT) + id AS x FROM t WHERE id = 1 ORDER BY _row;

-- [ansi]
SELECT CAST(2147483647 AS BIGINT) + "id" AS "x" FROM "t" WHERE "id" = 1 ORDER BY "_row";

-- ==== arithmetic-on-columns-of-each-type
-- source=numbers
-- | eval r1 = b * b, r2 = i * i, r3 = b / 2, r4 = i + b, r5 = m + 0.2 = 0.3, r6 = m % 2, r7 = m / 8, r8 = f * 2 = f + f
-- | fields r*

-- [spark]
SELECT CAST(b AS INT) * b AS r1, CAST(i AS BIGINT) * i AS r2, CAST(b div 2 AS INT) AS r3,
  CAST(i AS BIGINT) + b AS r4, m + 0.2 = 0.3 AS r5, CAST(m % 2 AS DOUBLE) AS r6,
  CAST(m AS DOUBLE) / 8 AS r7, f * 2F = f + f AS r8
FROM numbers
ORDER BY _row;

-- [duckdb]
SELECT CAST(b AS INT) * b AS r1, CAST(i AS BIGINT) * i AS r2, b // 2 AS r3,
  CAST(i AS BIGINT) + b AS r4, m + 0.2 = 0.3 AS r5, CAST(m % 2 AS DOUBLE) AS r6,
  CAST(m AS DOUBLE) / 8 AS r7, f * CAST(2 AS FLOAT) = f + f AS r8
FROM numbers
ORDER BY _row;

-- [ansi]
SELECT CAST("b" AS INTEGER) * "b" AS "r1", CAST("i" AS BIGINT) * "i" AS "r2",
  CAST(("b" - MOD("b", 2)) / 2 AS INTEGER) AS "r3", CAST("i" AS BIGINT) + "b" AS "r4",
  "m" + 0.2 = 0.3 AS "r5", CAST(MOD("m", 2) AS DOUBLE PRECISION) AS "r6",
  CAST("m" AS DOUBLE PRECISION) / 8 AS "r7", "f" * CAST(2 AS REAL) = "f" + "f" AS "r8"
FROM "numbers"
ORDER BY "_row";

-- [postgres]
SELECT CAST(b AS INTEGER) * b AS r1, CAST(i AS BIGINT) * i AS r2, b / 2 AS r3,
  CAST(i AS BIGINT) + b AS r4, m + 0.2 = 0.3 AS r5, CAST(m % 2 AS DOUBLE PRECISION) AS r6,
  CAST(m AS DOUBLE PRECISION) / 8 AS r7, f * CAST(2 AS REAL) = f + f AS r8
FROM numbers
ORDER BY _row;

-- [trino]
SELECT CAST(b AS INTEGER) * b AS r1, CAST(i AS BIGINT) * i AS r2, b / 2 AS r3,
  CAST(i AS BIGINT) + b AS r4, m + 0.2 = 0.3 AS r5, CAST(m % 2 AS DOUBLE) AS r6,
  CAST(m AS DOUBLE) / 8 AS r7, f * CAST(2 AS REAL) = f + f AS r8
FROM numbers
ORDER BY _row;

-- ==== strings-in-arithmetic
-- source=t | where id = 1 | eval a = '5' + v, b = g + 'z', c = g + 1 | fields a, b, c

-- [spark]
SELECT 5D + v AS a, g || 'z' AS b,
  CASE WHEN ABS(try_cast(regexp_extract(g, '^\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)[dDfF]?\\s*\\z', 1) AS DOUBLE)) <= 1.7976931348623157e+308D THEN try_cast(regexp_extract(g, '^\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)[dDfF]?\\s*\\z', 1) AS DOUBLE) END + 1 AS c
FROM t
WHERE id = 1
ORDER BY _row;

-- [duckdb]
SELECT 5e0 + v AS a, g || 'z' AS b,
  CASE WHEN isfinite(TRY_CAST(regexp_extract(g, '^[\t-\r ]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?[\t-\r ]*$', 1) AS DOUBLE)) THEN TRY_CAST(regexp_extract(g, '^[\t-\r ]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?[\t-\r ]*$', 1) AS DOUBLE) END + 1 AS c
FROM t
WHERE id = 1
ORDER BY _row;

-- [ansi]
WITH "t_filtered" AS (
  SELECT "g", "_row", CAST(5 AS DOUBLE PRECISION) + "v" AS "a", "g" || 'z' AS "b",
    ABS(CAST(SUBSTRING(SUBSTRING(UPPER("g") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') FROM 1 FOR (POSITION('E' IN SUBSTRING(UPPER("g") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') || 'E') - 1)) AS DOUBLE PRECISION)) AS "value"
  FROM "t"
  WHERE "id" = 1
), "t_eval" AS (
  SELECT t_1.*,
    LN(NULLIF("value", 0)) + CAST(COALESCE(NULLIF(SUBSTRING(SUBSTRING(UPPER("g") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') FROM POSITION('E' IN SUBSTRING(UPPER("g") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') || 'E') + 1), ''), '0') AS DOUBLE PRECISION) * CAST(2.302585092994046 AS DOUBLE PRECISION) AS "value_2"
  FROM "t_filtered" AS t_1
)
SELECT "a", "b",
  CASE WHEN "value" = 0 OR "value_2" < CAST(-745 AS DOUBLE PRECISION) THEN CAST(0 AS DOUBLE PRECISION) WHEN "value_2" <= CAST(709.782712893384 AS DOUBLE PRECISION) THEN CAST(SUBSTRING(UPPER("g") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') AS DOUBLE PRECISION) END + 1 AS "c"
FROM "t_eval"
ORDER BY "_row";

-- [postgres]
WITH t_filtered AS (
  SELECT _row, 5::float8 + v AS a, g || 'z' AS b,
    CASE WHEN g IS NOT NULL THEN COALESCE((regexp_match(g, '^[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*$'))[1], '') END AS value
  FROM t
  WHERE id = 1
)
SELECT a, b,
  CASE WHEN ABS(CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION)) <= 1.7976931348623157e+308::float8 THEN CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION) END + 1 AS c
FROM t_filtered
ORDER BY _row;

-- [trino]
WITH t_filtered AS (
  SELECT _row, 5e0 + v AS a, g || 'z' AS b,
    TRY_CAST(CASE WHEN g IS NOT NULL THEN COALESCE(regexp_extract(g, '\A[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*\z', 1), '') END AS DOUBLE) AS value
  FROM t
  WHERE id = 1
)
SELECT a, b, CASE WHEN ABS(value) <= 1.7976931348623157e+308 THEN value END + 1 AS c
FROM t_filtered
ORDER BY _row;

-- ==== casts
-- source=t | where id = 1
-- | eval a = cast(v / -4.0d as int), b = cast('3.7' as int), c = cast(' 12 ' as long), d = cast(id = 1 as string),
--        e = cast(v * 1.0d as string), f = cast(v as boolean), h = cast('2024-01-05 10:00:00' as date)
-- | fields a, b, c, d, e, f, h

-- [spark]
SELECT try_cast(v / -4D AS INT) AS a,
  try_cast(regexp_extract('3.7', '^\\s*([+-]?\\d+)\\s*\\z', 1) AS INT) AS b,
  try_cast(regexp_extract(' 12 ', '^\\s*([+-]?\\d+)\\s*\\z', 1) AS BIGINT) AS c,
  CASE WHEN id = 1 THEN 'TRUE' WHEN id <> 1 THEN 'FALSE' END AS d, CAST(v * 1D AS STRING) AS e,
  v <> 0 AS f, DATE '2024-01-05' AS h
FROM t
WHERE id = 1
ORDER BY _row;

-- [duckdb]
WITH t_filtered AS (
  SELECT v, _row,
    TRY_CAST(CASE WHEN v / -4e0 < 0 THEN CEIL(v / -4e0) ELSE FLOOR(v / -4e0) END AS INT) AS a,
    TRY_CAST(regexp_extract('3.7', '^[\t-\r ]*([+-]?\d+)[\t-\r ]*$', 1) AS INT) AS b,
    TRY_CAST(regexp_extract(' 12 ', '^[\t-\r ]*([+-]?\d+)[\t-\r ]*$', 1) AS BIGINT) AS c,
    CASE WHEN id = 1 THEN 'TRUE' WHEN id <> 1 THEN 'FALSE' END AS d,
    regexp_replace(regexp_replace(CAST(v * 1e0 AS VARCHAR), '[-.]|[eE][-+\d]*', '', 'g'), '^0+|0+$', '', 'g') AS value
  FROM t
  WHERE id = 1
), t_eval AS (
  SELECT v, _row, a, b, c, d,
    SUBSTRING(value, 1, 1) || '.' || COALESCE(NULLIF(SUBSTRING(value, 2), ''), '0') AS value_2
  FROM t_filtered
)
SELECT a, b, c, d,
  CASE WHEN v * 1e0 = 0 OR ABS(v * 1e0) >= 0.001e0 AND ABS(v * 1e0) < 10000000 THEN CASE WHEN strpos(CAST(v * 1e0 AS VARCHAR), '.') > 0 THEN CAST(v * 1e0 AS VARCHAR) ELSE CAST(v * 1e0 AS VARCHAR) || '.0' END ELSE CASE WHEN v * 1e0 < 0 THEN '-' ELSE '' END || value_2 || 'E' || CAST(CAST(FLOOR(LOG10(ABS(v * 1e0) / NULLIF(TRY_CAST(value_2 AS DOUBLE), 0)) + 0.5e0) AS INT) AS VARCHAR) END AS e,
  v <> 0 AS f, DATE '2024-01-05' AS h
FROM t_eval
ORDER BY _row;

-- [ansi]
WITH "t_filtered" AS (
  SELECT "id", "v", "_row",
    CASE WHEN "v" / CAST(-4 AS DOUBLE PRECISION) < 0 THEN CEIL("v" / CAST(-4 AS DOUBLE PRECISION)) ELSE FLOOR("v" / CAST(-4 AS DOUBLE PRECISION)) END AS "value"
  FROM "t"
  WHERE "id" = 1
), "t_eval" AS (
  SELECT "v", "_row",
    CASE WHEN "value" >= CAST(-2147483648 AS DOUBLE PRECISION) AND "value" < CAST(2147483648 AS DOUBLE PRECISION) THEN CAST("value" AS INTEGER) END AS "a",
    CASE WHEN CAST(SUBSTRING('3.7' SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) >= -2147483648 AND CAST(SUBSTRING('3.7' SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) <= 2147483647 THEN CAST(CAST(SUBSTRING('3.7' SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) AS INTEGER) END AS "b",
    CASE WHEN CAST(SUBSTRING(' 12 ' SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) >= -9223372036854775808 AND CAST(SUBSTRING(' 12 ' SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) <= 9223372036854775807 THEN CAST(CAST(SUBSTRING(' 12 ' SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?0*[0-9]{1,19}#"[ \0009-\000D]*' ESCAPE '#') AS DECIMAL(19,0)) AS BIGINT) END AS "c",
    CASE WHEN "id" = 1 THEN 'TRUE' WHEN "id" <> 1 THEN 'FALSE' END AS "d",
    "v" * CAST(1 AS DOUBLE PRECISION) = 0 OR ABS("v" * CAST(1 AS DOUBLE PRECISION)) >= CAST(0.001 AS DOUBLE PRECISION) AND ABS("v" * CAST(1 AS DOUBLE PRECISION)) < 10000000 AS "value_2",
    SUBSTRING(UPPER(CAST(ABS("v" * CAST(1 AS DOUBLE PRECISION)) AS VARCHAR(32766))) FROM 1 FOR (POSITION('E' IN UPPER(CAST(ABS("v" * CAST(1 AS DOUBLE PRECISION)) AS VARCHAR(32766))) || 'E') - 1)) AS "value_3"
  FROM "t_filtered"
), "t_eval_2" AS (
  SELECT "v", "_row", "a", "b", "c", "d", "value_2",
    TRIM(BOTH '0' FROM CAST(CAST(CASE WHEN "value_2" THEN UPPER(CAST(ABS("v" * CAST(1 AS DOUBLE PRECISION)) AS VARCHAR(32766))) END AS DECIMAL(27,20)) AS VARCHAR(32766))) AS "value",
    TRIM(BOTH '0' FROM SUBSTRING("value_3" FROM 1 FOR (POSITION('.' IN "value_3" || '.') - 1)) || SUBSTRING("value_3" FROM POSITION('.' IN "value_3" || '.') + 1)) AS "value_4"
  FROM "t_eval"
), "t_eval_3" AS (
  SELECT "v", "_row", "a", "b", "c", "d", "value_2", "value",
    SUBSTRING("value_4" FROM 1 FOR 1) || '.' || COALESCE(NULLIF(SUBSTRING("value_4" FROM 2), ''), '0') AS "value_3"
  FROM "t_eval_2"
)
SELECT "a", "b", "c", "d",
  CASE WHEN "value_2" THEN CASE WHEN "v" * CAST(1 AS DOUBLE PRECISION) < 0 THEN '-' ELSE '' END || CASE WHEN "value" LIKE '.%' THEN '0' ELSE '' END || "value" || CASE WHEN "value" LIKE '%.' THEN '0' ELSE '' END ELSE CASE WHEN "v" * CAST(1 AS DOUBLE PRECISION) < 0 THEN '-' ELSE '' END || "value_3" || 'E' || CAST(CAST(FLOOR(LOG10(ABS("v" * CAST(1 AS DOUBLE PRECISION)) / NULLIF(CAST("value_3" AS DOUBLE PRECISION), 0)) + CAST(0.5 AS DOUBLE PRECISION)) AS INTEGER) AS VARCHAR(32766)) END AS "e",
  "v" <> 0 AS "f", DATE '2024-01-05' AS "h"
FROM "t_eval_3"
ORDER BY "_row";

-- [postgres]
WITH t_filtered AS (
  SELECT id, v, _row,
    CASE WHEN v / -4::float8 < 0 THEN CEIL(v / -4::float8) ELSE FLOOR(v / -4::float8) END AS value
  FROM t
  WHERE id = 1
), t_eval AS (
  SELECT v, _row,
    CASE WHEN value >= -2147483648::float8 AND value < 2147483648::float8 THEN CAST(value AS INTEGER) END AS a,
    CAST(CASE WHEN pg_input_is_valid(COALESCE((regexp_match('3.7', '^[\t-\r ]*([+\-]?[0-9]+)[\t-\r ]*$'))[1], ''), 'INTEGER') THEN COALESCE((regexp_match('3.7', '^[\t-\r ]*([+\-]?[0-9]+)[\t-\r ]*$'))[1], '') END AS INTEGER) AS b,
    CAST(CASE WHEN pg_input_is_valid(COALESCE((regexp_match(' 12 ', '^[\t-\r ]*([+\-]?[0-9]+)[\t-\r ]*$'))[1], ''), 'BIGINT') THEN COALESCE((regexp_match(' 12 ', '^[\t-\r ]*([+\-]?[0-9]+)[\t-\r ]*$'))[1], '') END AS BIGINT) AS c,
    CASE WHEN id = 1 THEN 'TRUE' WHEN id <> 1 THEN 'FALSE' END AS d,
    regexp_replace(regexp_replace(CAST(v * 1::float8 AS TEXT), '[\-.]|[Ee][+\-0-9]*', '', 'g'), '^0+|(?!(?:^0+))0+$', '', 'g') AS value_2
  FROM t_filtered
), t_eval_2 AS (
  SELECT v, _row, a, b, c, d,
    SUBSTRING(value_2, 1, 1) || '.' || COALESCE(NULLIF(SUBSTRING(value_2, 2), ''), '0') AS value
  FROM t_eval
)
SELECT a, b, c, d,
  CASE WHEN v * 1::float8 = 0 OR ABS(v * 1::float8) >= 0.001::float8 AND ABS(v * 1::float8) < 10000000 THEN CASE WHEN POSITION('.' IN CAST(v * 1::float8 AS TEXT)) > 0 THEN CAST(v * 1::float8 AS TEXT) ELSE CAST(v * 1::float8 AS TEXT) || '.0' END ELSE CASE WHEN v * 1::float8 < 0 THEN '-' ELSE '' END || value || 'E' || CAST(CAST(FLOOR(LOG10(ABS(v * 1::float8) / NULLIF(CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION), 0)) + 0.5::float8) AS INTEGER) AS TEXT) END AS e,
  v <> 0 AS f, DATE '2024-01-05' AS h
FROM t_eval_2
ORDER BY _row;

-- [trino]
WITH t_filtered AS (
  SELECT id, v, _row, CASE WHEN v / -4e0 < 0 THEN CEIL(v / -4e0) ELSE FLOOR(v / -4e0) END AS value
  FROM t
  WHERE id = 1
)
SELECT CASE WHEN value >= -2147483648e0 AND value < 2147483648e0 THEN CAST(value AS INTEGER) END AS a,
  TRY_CAST(COALESCE(regexp_extract('3.7', '\A[\t-\r ]*([+\-]?[0-9]+)[\t-\r ]*\z', 1), '') AS INTEGER) AS b,
  TRY_CAST(COALESCE(regexp_extract(' 12 ', '\A[\t-\r ]*([+\-]?[0-9]+)[\t-\r ]*\z', 1), '') AS BIGINT) AS c,
  CASE WHEN id = 1 THEN 'TRUE' WHEN id <> 1 THEN 'FALSE' END AS d,
  CASE WHEN v * 1e0 IS NOT NULL THEN format('%s', v * 1e0) END AS e, v <> 0 AS f,
  DATE '2024-01-05' AS h
FROM t_filtered
ORDER BY _row;

-- ==== conditionals
-- source=t | where id < 4
-- | eval a = if(v > 15, 'big', 'small'), b = case(v > 25, 2, v > 5, 1), c = coalesce(v, 'none'), d = isnull(v)
-- | fields a, b, c, d

-- [spark]
SELECT CASE WHEN v > 15 THEN 'big' ELSE 'small' END AS a,
  CASE WHEN v > 25 THEN 2 WHEN v > 5 THEN 1 END AS b, COALESCE(CAST(v AS STRING), 'none') AS c,
  v IS NULL AS d
FROM t
WHERE id < 4
ORDER BY _row;

-- [duckdb, trino]
SELECT CASE WHEN v > 15 THEN 'big' ELSE 'small' END AS a,
  CASE WHEN v > 25 THEN 2 WHEN v > 5 THEN 1 END AS b, COALESCE(CAST(v AS VARCHAR), 'none') AS c,
  v IS NULL AS d
FROM t
WHERE id < 4
ORDER BY _row;

-- [ansi]
SELECT CASE WHEN "v" > 15 THEN 'big' ELSE 'small' END AS "a",
  CASE WHEN "v" > 25 THEN 2 WHEN "v" > 5 THEN 1 END AS "b",
  COALESCE(CAST("v" AS VARCHAR(32766)), 'none') AS "c", "v" IS NULL AS "d"
FROM "t"
WHERE "id" < 4
ORDER BY "_row";

-- [postgres]
SELECT CASE WHEN v > 15 THEN 'big' ELSE 'small' END AS a,
  CASE WHEN v > 25 THEN 2 WHEN v > 5 THEN 1 END AS b, COALESCE(CAST(v AS TEXT), 'none') AS c,
  v IS NULL AS d
FROM t
WHERE id < 4
ORDER BY _row;

-- ==== a-backslash-in-a-pattern
-- source=p | where like(s, '%\\\\%')

-- [spark]
SELECT s FROM p WHERE s ILIKE '%\\\\%' ORDER BY _row;

-- [duckdb]
SELECT s FROM p WHERE s ILIKE '%\\%' ESCAPE '\' ORDER BY _row;

-- [ansi]
SELECT "s" FROM "p" WHERE LOWER("s") LIKE LOWER('%\\%') ESCAPE '\' ORDER BY "_row";

-- [postgres]
SELECT s FROM p WHERE s COLLATE pg_unicode_fast ILIKE '%\\%' ORDER BY _row;

-- [trino]
SELECT s FROM p WHERE LOWER(s) LIKE LOWER('%\\%') ESCAPE '\' ORDER BY _row;

-- ==== an-escaped-wildcard-and-a-doubled-quote
-- source=p | where like(s, '%\%') or s = 'it''s'

-- [spark]
SELECT s FROM p WHERE s ILIKE '%\\%' OR s = 'it\'s' ORDER BY _row;

-- [duckdb]
SELECT s FROM p WHERE s ILIKE '%\%' ESCAPE '\' OR s = 'it''s' ORDER BY _row;

-- [ansi]
SELECT "s" FROM "p" WHERE LOWER("s") LIKE LOWER('%\%') ESCAPE '\' OR "s" = 'it''s' ORDER BY "_row";

-- [postgres]
SELECT s FROM p WHERE s COLLATE pg_unicode_fast ILIKE '%\%' OR s = 'it''s' ORDER BY _row;

-- [trino]
SELECT s FROM p WHERE LOWER(s) LIKE LOWER('%\%') ESCAPE '\' OR s = 'it''s' ORDER BY _row;

-- ==== a-dollar-brace-stays-text
-- source=p | head 1 | eval x = '${spark.app.name}' | fields x

-- [spark]
SELECT '$\{spark.app.name}' AS x FROM p ORDER BY _row LIMIT 1;

-- [duckdb, postgres]
SELECT '${spark.app.name}' AS x FROM p ORDER BY _row LIMIT 1;

-- [ansi]
SELECT '${spark.app.name}' AS "x" FROM "p" ORDER BY "_row" FETCH FIRST 1 ROWS ONLY;

-- [trino]
SELECT '${spark.app.name}' AS x FROM p ORDER BY _row FETCH FIRST 1 ROWS ONLY;

-- ==== parameters --param=table=t --param=least=20 --param=group=b --param=on=true --param=rate=0.5
-- source=${table} | where v >= ${least} and g = ${group} and ${on} | eval x = v * ${rate} | fields id, x

-- [spark]
SELECT id, v * 0.5D AS x FROM t WHERE v >= 20 AND g = 'b' ORDER BY _row;

-- [duckdb, trino]
SELECT id, v * 0.5e0 AS x FROM t WHERE v >= 20 AND g = 'b' ORDER BY _row;

-- [ansi]
SELECT "id", "v" * CAST(0.5 AS DOUBLE PRECISION) AS "x"
FROM "t"
WHERE "v" >= 20 AND "g" = 'b'
ORDER BY "_row";

-- [postgres]
SELECT id, v * 0.5::float8 AS x FROM t WHERE v >= 20 AND g = 'b' ORDER BY _row;

-- ==== a-parameter-is-never-read-as-ppl '--param=text=a'"'"' or 1=1 \ | head 0 --'
-- source=t | where id = 1 | eval x = ${text} | fields x

-- [spark]
SELECT 'a\' or 1=1 \\ | head 0 --' AS x FROM t WHERE id = 1 ORDER BY _row;

-- [duckdb, postgres, trino]
SELECT 'a'' or 1=1 \ | head 0 --' AS x FROM t WHERE id = 1 ORDER BY _row;

-- [ansi]
SELECT 'a'' or 1=1 \ | head 0 --' AS "x" FROM "t" WHERE "id" = 1 ORDER BY "_row";
