-- ==== null-empty-and-blank
-- source=c | eval a = isnull(s), p = ispresent(n), e = isempty(s), k = isblank(s) | fields a, p, e, k

-- [spark, postgres]
SELECT s IS NULL AS a, n IS NOT NULL AS p, COALESCE(s, '') = '' AS e,
  COALESCE(TRIM(s), '') = '' AS k
FROM c
ORDER BY _row;

-- [duckdb, trino]
SELECT s IS NULL AS a, n IS NOT NULL AS p, COALESCE(s, '') = '' AS e,
  COALESCE(trim(s, ' '), '') = '' AS k
FROM c
ORDER BY _row;

-- [ansi]
SELECT "s" IS NULL AS "a", "n" IS NOT NULL AS "p", COALESCE("s", '') = '' AS "e",
  COALESCE(TRIM("s"), '') = '' AS "k"
FROM "c"
ORDER BY "_row";

-- ==== choices
-- source=c | eval i = if(b, n, x), j = case(n > 1, 'big', n > 0, 'small'), k = case(b, 1 else 2) | fields i, j, k

-- [spark, duckdb, trino]
SELECT CASE WHEN b THEN CAST(n AS DOUBLE) ELSE x END AS i,
  CASE WHEN n > 1 THEN 'big' WHEN n > 0 THEN 'small' END AS j, CASE WHEN b THEN 1 ELSE 2 END AS k
FROM c
ORDER BY _row;

-- [ansi]
SELECT CASE WHEN "b" THEN CAST("n" AS DOUBLE PRECISION) ELSE "x" END AS "i",
  CASE WHEN "n" > 1 THEN 'big' WHEN "n" > 0 THEN 'small' END AS "j",
  CASE WHEN "b" THEN 1 ELSE 2 END AS "k"
FROM "c"
ORDER BY "_row";

-- [postgres]
SELECT CASE WHEN b THEN CAST(n AS DOUBLE PRECISION) ELSE x END AS i,
  CASE WHEN n > 1 THEN 'big' WHEN n > 0 THEN 'small' END AS j, CASE WHEN b THEN 1 ELSE 2 END AS k
FROM c
ORDER BY _row;

-- ==== replacing-nulls
-- source=c | eval a = ifnull(n, x), m = nullif(n, x), o = nullif(s, ''), p = coalesce(missing, n, 'none'), q = coalesce(b, s) | fields a, m, o, p, q

-- [spark]
SELECT COALESCE(CAST(n AS DOUBLE), x) AS a, CASE WHEN n = x THEN NULL ELSE n END AS m,
  NULLIF(s, '') AS o, COALESCE(CAST(n AS STRING), 'none') AS p,
  COALESCE(CASE WHEN b THEN 'true' WHEN NOT b THEN 'false' END, s) AS q
FROM c
ORDER BY _row;

-- [duckdb, trino]
SELECT COALESCE(CAST(n AS DOUBLE), x) AS a, CASE WHEN n = x THEN NULL ELSE n END AS m,
  NULLIF(s, '') AS o, COALESCE(CAST(n AS VARCHAR), 'none') AS p,
  COALESCE(CASE WHEN b THEN 'true' WHEN NOT b THEN 'false' END, s) AS q
FROM c
ORDER BY _row;

-- [ansi]
SELECT COALESCE(CAST("n" AS DOUBLE PRECISION), "x") AS "a",
  CASE WHEN "n" = "x" THEN NULL ELSE "n" END AS "m", NULLIF("s", '') AS "o",
  COALESCE(CAST("n" AS VARCHAR(32766)), 'none') AS "p",
  COALESCE(CASE WHEN "b" THEN 'true' WHEN NOT "b" THEN 'false' END, "s") AS "q"
FROM "c"
ORDER BY "_row";

-- [postgres]
SELECT COALESCE(CAST(n AS DOUBLE PRECISION), x) AS a, CASE WHEN n = x THEN NULL ELSE n END AS m,
  NULLIF(s, '') AS o, COALESCE(CAST(n AS TEXT), 'none') AS p,
  COALESCE(CASE WHEN b THEN 'true' WHEN NOT b THEN 'false' END, s) AS q
FROM c
ORDER BY _row;

-- ==== branches-need-one-type
-- source=c | eval y = if(b, s, n)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:21: error[type_mismatch]: the results of if must have one type, but a string meets an int
--   1 | source=c | eval y = if(b, s, n)
--     |                     ^^^^^^^^^^^
--   hint: convert one with cast

-- ==== like-a-constant
-- source=patterns | eval a = s like 'a_c', b = like(s, 'a%', true), c = s like '%\%', d = s contains '%' | fields a, b, c, d

-- [spark]
SELECT s ILIKE 'a_c' AS a, s LIKE 'a%' AS b, s ILIKE '%\\%' AS c, s ILIKE '%\\%%' AS d
FROM patterns
ORDER BY _row;

-- [duckdb]
SELECT s ILIKE 'a_c' AS a, s LIKE 'a%' AS b, s ILIKE '%\%' ESCAPE '\' AS c,
  s ILIKE '%\%%' ESCAPE '\' AS d
FROM patterns
ORDER BY _row;

-- [ansi]
SELECT LOWER("s") LIKE LOWER('a_c') ESCAPE '\' AS "a", "s" LIKE 'a%' AS "b",
  LOWER("s") LIKE LOWER('%\%') ESCAPE '\' AS "c", LOWER("s") LIKE LOWER('%\%%') ESCAPE '\' AS "d"
FROM "patterns"
ORDER BY "_row";

-- [postgres]
SELECT s COLLATE pg_unicode_fast ILIKE 'a_c' AS a, s LIKE 'a%' AS b,
  s COLLATE pg_unicode_fast ILIKE '%\%' AS c, s COLLATE pg_unicode_fast ILIKE '%\%%' AS d
FROM patterns
ORDER BY _row;

-- [trino]
SELECT LOWER(s) LIKE LOWER('a_c') ESCAPE '\' AS a, s LIKE 'a%' AS b,
  LOWER(s) LIKE LOWER('%\%') ESCAPE '\' AS c, LOWER(s) LIKE LOWER('%\%%') ESCAPE '\' AS d
FROM patterns
ORDER BY _row;

-- ==== like-ignores-only-ascii-case
-- source=patterns | eval a = s like p, b = s like 'é%' or s contains 'ÉCOLE!' | fields a, b

-- [spark]
SELECT translate(s, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') LIKE translate(regexp_replace(p, '(\\\\[%_\\\\])|(\\\\)', '$1$2$2'), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') AS a,
  translate(s, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') LIKE 'é%' OR translate(s, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') LIKE '%École!%' AS b
FROM patterns
ORDER BY _row;

-- [duckdb]
SELECT translate(s, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') LIKE translate(regexp_replace(p, '(\\[%_\\])|(\\)', '\1\2\2', 'g'), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') ESCAPE '\' AS a,
  translate(s, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') LIKE 'é%' OR translate(s, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') LIKE '%École!%' AS b
FROM patterns
ORDER BY _row;

-- [ansi]
-- query:1:19: error[unsupported]: the ansi dialect cannot express ignoring the case of only ASCII letters
--   1 | source=patterns | eval a = s like p, b = s like 'é%' or s contains 'ÉCOLE!' | fields a, b
--     |                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT translate(s, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') LIKE translate(regexp_replace(p, '(\\[%\\_])|(?!(?:(?:\\[%\\_])))(\\)', '\1\2\2', 'g'), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') AS a,
  translate(s, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') LIKE 'é%' OR translate(s, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') LIKE '%École!%' AS b
FROM patterns
ORDER BY _row;

-- [trino]
SELECT translate(s, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') LIKE translate(regexp_replace(p, '(\\[%\\_])|(\\)', '$1$2$2'), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') ESCAPE '\' AS a,
  translate(s, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') LIKE 'é%' OR translate(s, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') LIKE '%École!%' AS b
FROM patterns
ORDER BY _row;
