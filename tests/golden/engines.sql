-- ==== text-sorts-by-code-point
-- source=words | sort w | head 6 | fields w

-- [spark, duckdb]
SELECT w FROM words ORDER BY w NULLS FIRST, _row LIMIT 6;

-- [ansi]
SELECT "w" FROM "words" ORDER BY "w" COLLATE UCS_BASIC NULLS FIRST, "_row" FETCH FIRST 6 ROWS ONLY;

-- [postgres]
SELECT w FROM words ORDER BY w COLLATE pg_unicode_fast NULLS FIRST, _row LIMIT 6;

-- [trino]
SELECT w FROM words ORDER BY w NULLS FIRST, _row FETCH FIRST 6 ROWS ONLY;

-- ==== text-compares-by-code-point
-- source=words | where w < 'a' | stats count(), min(w), max(w), values(w)

-- [spark]
SELECT COUNT(*) AS `count()`, MIN(w) AS `min(w)`, MAX(w) AS `max(w)`,
  sort_array(CASE WHEN array_size(collect_set(w)) > 0 THEN collect_set(w) END) AS `values(w)`
FROM words
WHERE w < 'a';

-- [duckdb]
SELECT COUNT(*) AS "count()", MIN(w) AS "min(w)", MAX(w) AS "max(w)",
  list_sort(ARRAY_AGG(DISTINCT w) FILTER (WHERE w IS NOT NULL), 'ASC') AS "values(w)"
FROM words
WHERE w < 'a';

-- [ansi]
-- query:1:32: error[unsupported]: the ansi dialect cannot express values, which needs array sorting
--   1 | source=words | where w < 'a' | stats count(), min(w), max(w), values(w)
--     |                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT COUNT(*) AS "count()", MIN(w COLLATE pg_unicode_fast) AS "min(w)",
  MAX(w COLLATE pg_unicode_fast) AS "max(w)",
  array_sort(ARRAY_AGG(DISTINCT w) FILTER (WHERE w IS NOT NULL) COLLATE pg_unicode_fast) AS "values(w)"
FROM words
WHERE w COLLATE pg_unicode_fast < 'a';

-- [trino]
SELECT COUNT(*) AS "count()", MIN(w) AS "min(w)", MAX(w) AS "max(w)",
  array_sort(ARRAY_AGG(DISTINCT w) FILTER (WHERE w IS NOT NULL)) AS "values(w)"
FROM words
WHERE w < 'a';

-- ==== a-computed-text-key-sorts-by-code-point
-- source=words | where n < 4 | eval k = concat(w, 'x', w, 'y', w, 'z') | sort - k | head 2 | fields k

-- [spark, duckdb]
SELECT w || 'x' || w || 'y' || w || 'z' AS k
FROM words
WHERE n < 4
ORDER BY k DESC NULLS LAST, _row
LIMIT 2;

-- [ansi]
WITH "words_filtered" AS (
  SELECT "_row", "w" || 'x' || "w" || 'y' || "w" || 'z' AS "k" FROM "words" WHERE "n" < 4
)
SELECT "k"
FROM "words_filtered"
ORDER BY "k" COLLATE UCS_BASIC DESC NULLS LAST, "_row"
FETCH FIRST 2 ROWS ONLY;

-- [postgres]
WITH words_filtered AS (
  SELECT _row, w || 'x' || w || 'y' || w || 'z' AS k FROM words WHERE n < 4
)
SELECT k FROM words_filtered ORDER BY k COLLATE pg_unicode_fast DESC NULLS LAST, _row LIMIT 2;

-- [trino]
SELECT w || 'x' || w || 'y' || w || 'z' AS k
FROM words
WHERE n < 4
ORDER BY k DESC NULLS LAST, _row
FETCH FIRST 2 ROWS ONLY;

-- ==== names-that-differ-only-in-case
-- source=words | head 2 | eval v = n + 1, V = n * 10 | eventstats max(v) as m, max(V) as M | sort - V | fields v, V, m, M

-- [spark]
WITH words_head AS (
  SELECT _row, CAST(n AS BIGINT) + 1 AS v, CAST(n AS BIGINT) * 10 AS `V_2`
  FROM words
  ORDER BY _row
  LIMIT 2
)
SELECT v, `V_2` AS `V`, MAX(v) OVER () AS m, MAX(`V_2`) OVER () AS `M`
FROM words_head
ORDER BY 2 DESC NULLS LAST, _row;

-- [duckdb]
WITH words_head AS MATERIALIZED (
  SELECT _row, CAST(n AS BIGINT) + 1 AS v, CAST(n AS BIGINT) * 10 AS "V_2"
  FROM words
  ORDER BY _row
  LIMIT 2
)
SELECT v, "V_2" AS "V", MAX(v) OVER () AS m, MAX("V_2") OVER () AS "M"
FROM words_head
ORDER BY 2 DESC NULLS LAST, _row;

-- [ansi]
WITH "words_head" AS (
  SELECT "_row", CAST("n" AS BIGINT) + 1 AS "v", CAST("n" AS BIGINT) * 10 AS "V_2"
  FROM "words"
  ORDER BY "_row"
  FETCH FIRST 2 ROWS ONLY
)
SELECT "v", "V_2" AS "V", MAX("v") OVER () AS "m", MAX("V_2") OVER () AS "M"
FROM "words_head"
ORDER BY 2 DESC NULLS LAST, "_row";

-- [postgres]
WITH words_head AS (
  SELECT _row, CAST(n AS BIGINT) + 1 AS v, CAST(n AS BIGINT) * 10 AS "V_2"
  FROM words
  ORDER BY _row
  LIMIT 2
)
SELECT v, "V_2" AS "V", MAX(v) OVER () AS m, MAX("V_2") OVER () AS "M"
FROM words_head
ORDER BY 2 DESC NULLS LAST, _row;

-- [trino]
WITH words_head AS (
  SELECT _row, CAST(n AS BIGINT) + 1 AS v, CAST(n AS BIGINT) * 10 AS "V_2"
  FROM words
  ORDER BY _row
  FETCH FIRST 2 ROWS ONLY
)
SELECT v, "V_2" AS "V", MAX(v) OVER () AS m, MAX("V_2") OVER () AS "M"
FROM words_head
ORDER BY 2 DESC NULLS LAST, _row;

-- ==== long-names-that-differ-only-at-the-end
-- source=words | head 2 | eval <<70 times:a>>1 = n + 1, <<70 times:a>>2 = n * 10 | dedup <<70 times:a>>2
--   | eval sum = <<70 times:a>>1 + <<70 times:a>>2 | sort - <<70 times:a>>1 | fields sum

-- [spark]
WITH words_head AS (
  SELECT _row,
    CAST(n AS BIGINT) + 1 AS aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1,
    CAST(n AS BIGINT) * 10 AS aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2
  FROM words
  ORDER BY _row
  LIMIT 2
), words_ranked AS (
  SELECT _row, aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1,
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2,
    ROW_NUMBER() OVER (PARTITION BY aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2 ORDER BY _row) AS position
  FROM words_head
  WHERE aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2 IS NOT NULL
)
SELECT aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1 + aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2 AS sum
FROM words_ranked
WHERE position <= 1
ORDER BY aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1 DESC NULLS LAST,
  _row;

-- [duckdb]
WITH words_head AS MATERIALIZED (
  SELECT _row,
    CAST(n AS BIGINT) + 1 AS aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1,
    CAST(n AS BIGINT) * 10 AS aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2
  FROM words
  ORDER BY _row
  LIMIT 2
), words_ranked AS (
  SELECT _row, aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1,
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2,
    CAST(ROW_NUMBER() OVER (PARTITION BY aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2 ORDER BY _row) AS INTEGER) AS position
  FROM words_head
  WHERE aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2 IS NOT NULL
)
SELECT aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1 + aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2 AS sum
FROM words_ranked
WHERE position <= 1
ORDER BY aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1 DESC NULLS LAST,
  _row;

-- [ansi]
WITH "words_head" AS (
  SELECT "_row", CAST("n" AS BIGINT) + 1 AS "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
    CAST("n" AS BIGINT) * 10 AS "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_2"
  FROM "words"
  ORDER BY "_row"
  FETCH FIRST 2 ROWS ONLY
), "words_ranked" AS (
  SELECT "_row", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
    "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_2",
    ROW_NUMBER() OVER (PARTITION BY "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_2" ORDER BY "_row") AS "position"
  FROM "words_head"
  WHERE "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_2" IS NOT NULL
)
SELECT "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa" + "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_2" AS "sum"
FROM "words_ranked"
WHERE "position" <= 1
ORDER BY "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa" DESC NULLS LAST, "_row";

-- [postgres]
WITH words_head AS (
  SELECT _row, CAST(n AS BIGINT) + 1 AS aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,
    CAST(n AS BIGINT) * 10 AS aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_2
  FROM words
  ORDER BY _row
  LIMIT 2
), words_ranked AS (
  SELECT _row, aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_2,
    ROW_NUMBER() OVER (PARTITION BY aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_2 ORDER BY _row) AS position
  FROM words_head
  WHERE aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_2 IS NOT NULL
)
SELECT aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa + aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_2 AS sum
FROM words_ranked
WHERE position <= 1
ORDER BY aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa DESC NULLS LAST, _row;

-- [trino]
WITH words_head AS (
  SELECT _row,
    CAST(n AS BIGINT) + 1 AS aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1,
    CAST(n AS BIGINT) * 10 AS aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2
  FROM words
  ORDER BY _row
  FETCH FIRST 2 ROWS ONLY
), words_ranked AS (
  SELECT _row, aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1,
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2,
    ROW_NUMBER() OVER (PARTITION BY aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2 ORDER BY _row) AS position
  FROM words_head
  WHERE aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2 IS NOT NULL
)
SELECT aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1 + aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa2 AS sum
FROM words_ranked
WHERE position <= 1
ORDER BY aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1 DESC NULLS LAST,
  _row;

-- ==== a-struct-with-a-null-member-is-not-null
-- source=people | eval a = isnull(home), b = isnotnull(home) | fields a, b

-- [spark, duckdb, trino]
SELECT home IS NULL AS a, home IS NOT NULL AS b FROM people ORDER BY _row;

-- [ansi]
SELECT "home" IS NULL AS "a", NOT ("home" IS NULL) AS "b" FROM "people" ORDER BY "_row";

-- [postgres]
SELECT to_jsonb(home) IS NULL AS a, to_jsonb(home) IS NOT NULL AS b FROM people ORDER BY _row;

-- ==== structs-with-null-members-group-and-sort
-- source=people | stats count() as n by home | fields n, home.zip

-- [spark]
SELECT COUNT(*) AS n, home.zip AS `home.zip` FROM people GROUP BY home ORDER BY home NULLS FIRST;

-- [duckdb]
SELECT COUNT(*) AS n, home['zip'] AS "home.zip" FROM people GROUP BY home ORDER BY home NULLS FIRST;

-- [ansi]
SELECT COUNT(*) AS "n", ("home")."zip" AS "home.zip"
FROM "people"
GROUP BY "home"
ORDER BY "home" NULLS FIRST;

-- [postgres]
SELECT COUNT(*) AS n, CAST(to_jsonb(home) ->> 'zip' AS INTEGER) AS "home.zip"
FROM people
GROUP BY to_jsonb(home)
ORDER BY to_jsonb(home) NULLS FIRST;

-- [trino]
WITH people_stats AS (
  SELECT COUNT(*) AS n, home.zip AS "home.zip",
    IF(home IS NULL, NULL, IF(home IS NULL, ARRAY[], ARRAY[CAST(ROW(IF(home.city IS NULL, ARRAY[], ARRAY[home.city]), IF(home.zip IS NULL, ARRAY[], ARRAY[home.zip])) AS ROW(city ARRAY(VARCHAR), zip ARRAY(INTEGER)))])) AS key
  FROM people
  GROUP BY home
)
SELECT n, "home.zip" FROM people_stats ORDER BY key NULLS FIRST;

-- ==== a-stored-struct-meets-a-made-one
-- source=people | where id = 1 | append [source=people | where id = 2 | fields - home.city] | fields home.city, home.zip

-- [spark]
WITH people_appended AS (
  SELECT home, 1 AS part, _row AS position FROM people WHERE id = 1
  UNION ALL
  SELECT CASE WHEN CASE WHEN home IS NOT NULL THEN named_struct('zip', home.zip) END IS NOT NULL THEN named_struct('city', CAST(NULL AS STRING), 'zip', home.zip) END,
    2, _row
  FROM people
  WHERE id = 2
)
SELECT home.city AS `home.city`, home.zip AS `home.zip` FROM people_appended ORDER BY part, position;

-- [duckdb]
WITH people_appended AS (
  SELECT home, 1 AS part, _row AS position FROM people WHERE id = 1
  UNION ALL
  SELECT CASE WHEN CASE WHEN home IS NOT NULL THEN struct_pack(zip := home['zip']) END IS NOT NULL THEN struct_pack(city := CAST(NULL AS VARCHAR), zip := home['zip']) END,
    2, _row
  FROM people
  WHERE id = 2
)
SELECT home['city'] AS "home.city", home['zip'] AS "home.zip"
FROM people_appended
ORDER BY part, position;

-- [ansi]
-- query:1:32: error[unsupported]: the ansi dialect cannot express struct construction
--   1 | source=people | where id = 1 | append [source=people | where id = 2 | fields - home.city] | fields home.city, home.zip
--     |                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH people_appended AS (
  SELECT to_jsonb(home) AS home, 1 AS part, _row AS position FROM people WHERE id = 1
  UNION ALL
  SELECT CASE WHEN CASE WHEN to_jsonb(home) IS NOT NULL THEN jsonb_build_object('zip', (home).zip) END IS NOT NULL THEN jsonb_build_object('city', CAST(NULL AS TEXT), 'zip', (home).zip) END,
    2, _row
  FROM people
  WHERE id = 2
)
SELECT home ->> 'city' AS "home.city", CAST(home ->> 'zip' AS INTEGER) AS "home.zip"
FROM people_appended
ORDER BY part, position;

-- [trino]
WITH people_appended AS (
  SELECT home, 1 AS part, _row AS position FROM people WHERE id = 1
  UNION ALL
  SELECT CASE WHEN CASE WHEN home IS NOT NULL THEN CAST(ROW(home.zip) AS ROW(zip INTEGER)) END IS NOT NULL THEN CAST(ROW(CAST(NULL AS VARCHAR), home.zip) AS ROW(city VARCHAR, zip INTEGER)) END,
    2, _row
  FROM people
  WHERE id = 2
)
SELECT home.city AS "home.city", home.zip AS "home.zip" FROM people_appended ORDER BY part, position;

-- ==== an-aggregate-inside-an-array-function
-- source=words | stats take(n, 3) as a, count() as c | eval b = transform(a, x -> x + c), d = mvdedup(array(c, c)) | fields b, d

-- [spark]
WITH words_stats AS (
  SELECT collect_list(CASE WHEN n IS NOT NULL THEN named_struct('k1', _row, 'v', n) END) AS a_raw,
    COUNT(*) AS c
  FROM words
)
SELECT transform(slice(transform(sort_array(CASE WHEN array_size(a_raw) > 0 THEN a_raw END), x -> x.v), 1, 3), x -> x + c) AS b,
  array_distinct(array(c, c)) AS d
FROM words_stats;

-- [duckdb]
WITH words_stats AS (
  SELECT COUNT(*) AS c,
    list_slice(ARRAY_AGG(n ORDER BY _row) FILTER (WHERE n IS NOT NULL), 1, 1 + 3 - 1) AS a
  FROM words
)
SELECT list_transform(a, lambda x: x + c) AS b,
  list_filter([c, c], lambda x, x2: list_position([c, c], x) = x2) AS d
FROM words_stats;

-- [ansi]
-- query:1:54: error[unsupported]: the ansi dialect cannot express array transformation
--   1 | source=words | stats take(n, 3) as a, count() as c | eval b = transform(a, x -> x + c), d = mvdedup(array(c, c)) | fields b, d
--     |                                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH words_stats AS (
  SELECT COUNT(*) AS c, (ARRAY_AGG(n ORDER BY _row) FILTER (WHERE n IS NOT NULL))[:3] AS a FROM words
)
SELECT CASE WHEN a IS NOT NULL THEN ARRAY(SELECT x + c FROM unnest(a) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS b,
  ARRAY(SELECT x FROM unnest(ARRAY[c, c]) WITH ORDINALITY AS e (x, x2) GROUP BY x ORDER BY MIN(x2)) AS d
FROM words_stats;

-- [trino]
WITH words_stats AS (
  SELECT min_by(n, CASE WHEN n IS NOT NULL THEN _row END, 3) AS a, COUNT(*) AS c FROM words
)
SELECT transform(a, x -> x + c) AS b, array_distinct(ARRAY[c, c]) AS d FROM words_stats;

-- ==== columns-named-like-our-own
-- source=words | head 1 | eval x = n + 1, x2 = n + 2, e = n + 3, ppl_n = n + 4 | eval r = reduce(array(n, x), e, (a, b) -> a + b + x2 + ppl_n) | fields r

-- [spark]
WITH words_head AS (
  SELECT n, CAST(n AS BIGINT) + 1 AS x, CAST(n AS BIGINT) + 2 AS x2, CAST(n AS BIGINT) + 3 AS e,
    CAST(n AS BIGINT) + 4 AS ppl_n
  FROM words
  ORDER BY _row
  LIMIT 1
)
SELECT CASE WHEN e IS NOT NULL THEN aggregate(array(CAST(n AS BIGINT), x), e, (x_, x_2) -> x_ + x_2 + x2 + ppl_n) END AS r
FROM words_head;

-- [duckdb]
WITH words_head AS MATERIALIZED (
  SELECT n, CAST(n AS BIGINT) + 1 AS x, CAST(n AS BIGINT) + 2 AS x2, CAST(n AS BIGINT) + 3 AS e,
    CAST(n AS BIGINT) + 4 AS ppl_n
  FROM words
  ORDER BY _row
  LIMIT 1
)
SELECT CASE WHEN e IS NOT NULL THEN list_reduce(list_transform([CAST(n AS BIGINT), x], lambda x_: struct_pack(result := CAST(NULL AS BIGINT), item := x_, c1 := x2, c2 := ppl_n)), lambda x_, x_2: struct_pack(result := x_['result'] + x_2['item'] + x_2['c1'] + x_2['c2'], item := CAST(NULL AS BIGINT), c1 := x_2['c1'], c2 := x_2['c2']), struct_pack(result := e, item := CAST(NULL AS BIGINT), c1 := x2, c2 := ppl_n))['result'] END AS r
FROM words_head;

-- [ansi]
-- query:1:80: error[unsupported]: the ansi dialect cannot express array folding
--   1 | ... 1 | eval x = n + 1, x2 = n + 2, e = n + 3, ppl_n = n + 4 | eval r = reduce(array(n, x), e, (a, b) -> a + b + x2 + ppl_n) | fields r
--     |                                                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH words_head AS (
  SELECT n, CAST(n AS BIGINT) + 1 AS x, CAST(n AS BIGINT) + 2 AS x2, CAST(n AS BIGINT) + 3 AS e,
    CAST(n AS BIGINT) + 4 AS ppl_n
  FROM words
  ORDER BY _row
  LIMIT 1
)
SELECT CASE WHEN e IS NOT NULL THEN (WITH RECURSIVE ppl_fold (x_, x_3) AS (SELECT CAST(e AS BIGINT), 0 UNION ALL SELECT CAST(x_ + x_2 + x2 + ppl_n AS BIGINT), x_3 + 1 FROM ppl_fold, LATERAL (SELECT (ARRAY[CAST(n AS BIGINT), x])[x_3 + 1] AS x_2) AS e WHERE x_3 < cardinality(ARRAY[CAST(n AS BIGINT), x])) SELECT x_ FROM ppl_fold WHERE x_3 = cardinality(ARRAY[CAST(n AS BIGINT), x])) END AS r
FROM words_head;

-- [trino]
WITH words_head AS (
  SELECT n, CAST(n AS BIGINT) + 1 AS x, CAST(n AS BIGINT) + 2 AS x2, CAST(n AS BIGINT) + 3 AS e,
    CAST(n AS BIGINT) + 4 AS ppl_n
  FROM words
  ORDER BY _row
  FETCH FIRST 1 ROWS ONLY
)
SELECT CASE WHEN e IS NOT NULL THEN reduce(ARRAY[CAST(n AS BIGINT), x], CAST(e AS BIGINT), (x_, x_2) -> CAST(x_ + x_2 + x2 + ppl_n AS BIGINT), r -> r) END AS r
FROM words_head;

-- ==== no-rows-at-all
-- source=words | head 0 | stats count()

-- [spark]
WITH words_head AS (
  SELECT 1 AS one FROM words ORDER BY _row LIMIT 0
)
SELECT COUNT(*) AS `count()` FROM words_head;

-- [duckdb]
WITH words_head AS MATERIALIZED (
  SELECT 1 AS one FROM words ORDER BY _row LIMIT 0
)
SELECT COUNT(*) AS "count()" FROM words_head;

-- [ansi]
SELECT COUNT(*) AS "count()" FROM "words" WHERE FALSE;

-- [postgres]
WITH words_head AS (
  SELECT 1 AS one FROM words ORDER BY _row LIMIT 0
)
SELECT COUNT(*) AS "count()" FROM words_head;

-- [trino]
SELECT COUNT(*) AS "count()" FROM words WHERE FALSE;

-- ==== overflow-of-doubles-is-null
-- source=words | head 2 | eval big = n * 6e307, a = big * big, b = big + big, c = big / (big - big + 0.1) | fields a, b, c

-- [spark]
WITH words_head AS (
  SELECT _row, CASE WHEN ABS(n * 6e+307D) <= 1.7976931348623157e+308D THEN n * 6e+307D END AS big
  FROM words
  ORDER BY _row
  LIMIT 2
), words_eval AS (
  SELECT _row, CASE WHEN ABS(big * big) <= 1.7976931348623157e+308D THEN big * big END AS a,
    CASE WHEN ABS(big + big) <= 1.7976931348623157e+308D THEN big + big END AS b,
    big / NULLIF(big - big + 0.1, 0) AS value
  FROM words_head
)
SELECT a, b, CASE WHEN ABS(value) <= 1.7976931348623157e+308D THEN value END AS c
FROM words_eval
ORDER BY _row;

-- [duckdb]
WITH words_head AS MATERIALIZED (
  SELECT _row, CASE WHEN isfinite(n * 6e+307) THEN n * 6e+307 END AS big
  FROM words
  ORDER BY _row
  LIMIT 2
), words_eval AS (
  SELECT _row, CASE WHEN isfinite(big * big) THEN big * big END AS a,
    CASE WHEN isfinite(big + big) THEN big + big END AS b, big / NULLIF(big - big + 0.1, 0) AS value
  FROM words_head
)
SELECT a, b, CASE WHEN isfinite(value) THEN value END AS c FROM words_eval ORDER BY _row;

-- [ansi]
WITH "words_head" AS (
  SELECT "_row",
    CASE WHEN ABS("n") <= CAST(1.7976931348623157e+308 AS DOUBLE PRECISION) / CASE WHEN ABS(CAST(6e+307 AS DOUBLE PRECISION)) > 1 THEN ABS(CAST(6e+307 AS DOUBLE PRECISION)) ELSE CAST(1 AS DOUBLE PRECISION) END THEN "n" * CAST(6e+307 AS DOUBLE PRECISION) END AS "big"
  FROM "words"
  ORDER BY "_row"
  FETCH FIRST 2 ROWS ONLY
), "words_eval" AS (
  SELECT "_row", "big",
    CASE WHEN ABS("big") <= CAST(1.7976931348623157e+308 AS DOUBLE PRECISION) / CASE WHEN ABS("big") > 1 THEN ABS("big") ELSE CAST(1 AS DOUBLE PRECISION) END THEN "big" * "big" END AS "a",
    CASE WHEN ABS(("big" + CAST(1 AS DOUBLE PRECISION)) * CAST(0.5 AS DOUBLE PRECISION) + ("big" + CAST(1 AS DOUBLE PRECISION)) * CAST(0.5 AS DOUBLE PRECISION)) <= CAST(8.988465674311579e+307 AS DOUBLE PRECISION) THEN "big" + "big" END AS "b",
    NULLIF("big" - "big" + 0.1, 0) AS "value"
  FROM "words_head"
)
SELECT "a", "b",
  CASE WHEN ABS("big") <= CASE WHEN ABS("value") < 1 THEN ABS("value") ELSE CAST(1 AS DOUBLE PRECISION) END * CAST(1.7976931348623157e+308 AS DOUBLE PRECISION) THEN "big" / "value" END AS "c"
FROM "words_eval"
ORDER BY "_row";

-- [postgres]
WITH words_head AS (
  SELECT _row,
    CASE WHEN ABS(n) <= 1.7976931348623157e+308::float8 / CASE WHEN ABS(6e+307::float8) > 1 THEN ABS(6e+307::float8) ELSE 1::float8 END THEN n * 6e+307::float8 END AS big
  FROM words
  ORDER BY _row
  LIMIT 2
), words_eval AS (
  SELECT _row, big,
    CASE WHEN ABS(big) <= 1.7976931348623157e+308::float8 / CASE WHEN ABS(big) > 1 THEN ABS(big) ELSE 1::float8 END THEN big * big END AS a,
    CASE WHEN ABS((big + 1::float8) * 0.5::float8 + (big + 1::float8) * 0.5::float8) <= 8.988465674311579e+307::float8 THEN big + big END AS b,
    NULLIF(big - big + 0.1, 0) AS value
  FROM words_head
)
SELECT a, b,
  CASE WHEN ABS(big) <= CASE WHEN ABS(value) < 1 THEN ABS(value) ELSE 1::float8 END * 1.7976931348623157e+308::float8 THEN big / value END AS c
FROM words_eval
ORDER BY _row;

-- [trino]
WITH words_head AS (
  SELECT _row, CASE WHEN ABS(n * 6e+307) <= 1.7976931348623157e+308 THEN n * 6e+307 END AS big
  FROM words
  ORDER BY _row
  FETCH FIRST 2 ROWS ONLY
), words_eval AS (
  SELECT _row, CASE WHEN ABS(big * big) <= 1.7976931348623157e+308 THEN big * big END AS a,
    CASE WHEN ABS(big + big) <= 1.7976931348623157e+308 THEN big + big END AS b,
    big / NULLIF(big - big + 0.1, 0) AS value
  FROM words_head
)
SELECT a, b, CASE WHEN ABS(value) <= 1.7976931348623157e+308 THEN value END AS c
FROM words_eval
ORDER BY _row;

-- ==== microseconds-survive-the-centuries
-- source=words | head 1 | eval t = timestampadd(microsecond, 250000000000000000 + n, '1970-01-01') | eval u = microsecond(t) | fields u

-- [spark]
SELECT CAST(CAST(EXTRACT(SECOND FROM CAST(TIMESTAMP_NTZ '1970-01-01 00:00:00' + CASE WHEN 250000000000000000L + n >= -315569520000000000L AND 250000000000000000L + n <= 315569520000000000L THEN 250000000000000000L + n END * INTERVAL '0.000001' SECOND AS TIMESTAMP)) * 1000000 AS BIGINT) % 1000000 AS INT) AS u
FROM words
ORDER BY _row
LIMIT 1;

-- [duckdb]
SELECT CAST(microsecond(make_timestamp(epoch_us(TIMESTAMP '1970-01-01 00:00:00') + CASE WHEN 250000000000000000 + n >= -315569520000000000 AND 250000000000000000 + n <= 315569520000000000 THEN 250000000000000000 + n END)) % 1000000 AS INT) AS u
FROM words
ORDER BY _row
LIMIT 1;

-- [ansi]
WITH "words_head" AS (
  SELECT CASE WHEN 250000000000000000 + "n" >= -315569520000000000 AND 250000000000000000 + "n" <= 315569520000000000 THEN 250000000000000000 + "n" END AS "value"
  FROM "words"
  ORDER BY "_row"
  FETCH FIRST 1 ROWS ONLY
)
SELECT CAST(MOD(CAST(EXTRACT(SECOND FROM TIMESTAMP '1970-01-01 00:00:00' + CAST(("value" - MOD("value", 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD("value", 1000000) * INTERVAL '0.000001' SECOND) * 1000000 AS BIGINT), 1000000) AS INTEGER) AS "u"
FROM "words_head";

-- [postgres]
WITH words_head AS (
  SELECT CASE WHEN 250000000000000000 + n >= -315569520000000000 AND 250000000000000000 + n <= 315569520000000000 THEN 250000000000000000 + n END AS value
  FROM words
  ORDER BY _row
  LIMIT 1
)
SELECT CAST(CAST(EXTRACT(SECOND FROM TIMESTAMP '1970-01-01 00:00:00' + value / 1000000 * INTERVAL '1' SECOND + value % 1000000 * INTERVAL '0.000001' SECOND) * 1000000 AS BIGINT) % 1000000 AS INTEGER) AS u
FROM words_head;

-- [trino]
SELECT CAST(substring(CAST(CAST(CAST(at_timezone(from_unixtime_nanos(CAST(CAST(0 AS BIGINT) + CASE WHEN 250000000000000000 + n >= -315569520000000000 AND 250000000000000000 + n <= 315569520000000000 THEN 250000000000000000 + n END AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) AS TIME(6)) AS VARCHAR), 10) AS INTEGER) AS u
FROM words
ORDER BY _row
FETCH FIRST 1 ROWS ONLY;

-- ==== arrays-with-nulls-are-equal
-- source=words | where n > 4 | eval a = array(w, 'x'), same = a = array(w, 'x') | fields same

-- [spark]
SELECT array(w, 'x') = array(w, 'x') AS same FROM words WHERE n > 4 ORDER BY _row;

-- [duckdb]
SELECT [w, 'x'] = [w, 'x'] AS same FROM words WHERE n > 4 ORDER BY _row;

-- [ansi]
SELECT ARRAY["w", 'x'] = ARRAY["w", 'x'] AS "same" FROM "words" WHERE "n" > 4 ORDER BY "_row";

-- [postgres]
SELECT ARRAY[w, 'x'] = ARRAY[w, 'x'] AS same FROM words WHERE n > 4 ORDER BY _row;

-- [trino]
SELECT IF(FALSE, NULL, IF(FALSE, ARRAY[], ARRAY[transform(ARRAY[w, 'x'], x -> IF(x IS NULL, ARRAY[], ARRAY[x]))])) = IF(FALSE, NULL, IF(FALSE, ARRAY[], ARRAY[transform(ARRAY[w, 'x'], x -> IF(x IS NULL, ARRAY[], ARRAY[x]))])) AS same
FROM words
WHERE n > 4
ORDER BY _row;

-- ==== an-array-of-arrays
-- source=words | head 1 | eval a = array(array(n), array(n, 2)), b = mvindex(a, 1), c = array_length(a) | fields b, c

-- [spark]
SELECT try_element_at(array(array(n), array(n, 2)), 2) AS b,
  array_size(array(array(n), array(n, 2))) AS c
FROM words
ORDER BY _row
LIMIT 1;

-- [duckdb]
SELECT [[n], [n, 2]][2] AS b, len([[n], [n, 2]]) AS c FROM words ORDER BY _row LIMIT 1;

-- [ansi]
-- query:1:25: error[unsupported]: the ansi dialect cannot express array
--   1 | source=words | head 1 | eval a = array(array(n), array(n, 2)), b = mvindex(a, 1), c = array_length(a) | fields b, c
--     |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH words_head AS (
  SELECT ARRAY[to_jsonb(ARRAY[n]), to_jsonb(ARRAY[n, 2])] AS a FROM words ORDER BY _row LIMIT 1
)
SELECT CASE WHEN jsonb_typeof((a)[2]) = 'array' THEN ARRAY(SELECT CAST(x #>> '{}' AS INTEGER) FROM jsonb_array_elements((a)[2]) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS b,
  cardinality(a) AS c
FROM words_head;

-- [trino]
SELECT element_at(ARRAY[ARRAY[n], ARRAY[n, 2]], 2) AS b,
  cardinality(ARRAY[ARRAY[n], ARRAY[n, 2]]) AS c
FROM words
ORDER BY _row
FETCH FIRST 1 ROWS ONLY;
