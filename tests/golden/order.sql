-- ==== nulls-are-smallest
-- source=t | sort v | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM t ORDER BY v NULLS FIRST, _row;

-- [ansi]
SELECT "id" FROM "t" ORDER BY "v" NULLS FIRST, "_row";

-- ==== ties-keep-their-order
-- source=t | sort g desc | fields id

-- [spark, duckdb, trino]
SELECT id FROM t ORDER BY g DESC NULLS LAST, _row;

-- [ansi]
SELECT "id" FROM "t" ORDER BY "g" COLLATE UCS_BASIC DESC NULLS LAST, "_row";

-- [postgres]
SELECT id FROM t ORDER BY g COLLATE pg_unicode_fast DESC NULLS LAST, _row;

-- ==== a-later-sort-keeps-the-earlier-for-ties
-- source=t | sort - id | sort 3 g | fields id

-- [spark, duckdb]
SELECT id FROM t ORDER BY g NULLS FIRST, id DESC NULLS LAST, _row LIMIT 3;

-- [ansi]
SELECT "id"
FROM "t"
ORDER BY "g" COLLATE UCS_BASIC NULLS FIRST, "id" DESC NULLS LAST, "_row"
FETCH FIRST 3 ROWS ONLY;

-- [postgres]
SELECT id FROM t ORDER BY g COLLATE pg_unicode_fast NULLS FIRST, id DESC NULLS LAST, _row LIMIT 3;

-- [trino]
SELECT id FROM t ORDER BY g NULLS FIRST, id DESC NULLS LAST, _row FETCH FIRST 3 ROWS ONLY;

-- ==== strings-sort-by-code
-- source=mixed | sort s | fields s

-- [spark, duckdb, trino]
SELECT s FROM mixed ORDER BY s NULLS FIRST, _row;

-- [ansi]
SELECT "s" FROM "mixed" ORDER BY "s" COLLATE UCS_BASIC NULLS FIRST, "_row";

-- [postgres]
SELECT s FROM mixed ORDER BY s COLLATE pg_unicode_fast NULLS FIRST, _row;

-- ==== sort-as-numbers
-- source=mixed | sort - num(s) | fields s

-- [spark]
WITH mixed_sorted AS (
  SELECT s, _row,
    CASE WHEN ABS(try_cast(regexp_extract(s, '^\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)[dDfF]?\\s*\\z', 1) AS DOUBLE)) <= 1.7976931348623157e+308D THEN try_cast(regexp_extract(s, '^\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)[dDfF]?\\s*\\z', 1) AS DOUBLE) END AS sort_key
  FROM mixed
)
SELECT s FROM mixed_sorted ORDER BY sort_key DESC NULLS LAST, _row;

-- [duckdb]
WITH mixed_sorted AS (
  SELECT s, _row,
    CASE WHEN isfinite(TRY_CAST(regexp_extract(s, '^[\t-\r ]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?[\t-\r ]*$', 1) AS DOUBLE)) THEN TRY_CAST(regexp_extract(s, '^[\t-\r ]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?[\t-\r ]*$', 1) AS DOUBLE) END AS sort_key
  FROM mixed
)
SELECT s FROM mixed_sorted ORDER BY sort_key DESC NULLS LAST, _row;

-- [ansi]
WITH "mixed_sorted" AS (
  SELECT "s", "_row",
    ABS(CAST(SUBSTRING(SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') FROM 1 FOR (POSITION('E' IN SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') || 'E') - 1)) AS DOUBLE PRECISION)) AS "value"
  FROM "mixed"
), "mixed_sorted_2" AS (
  SELECT "s", "_row", "value",
    LN(NULLIF("value", 0)) + CAST(COALESCE(NULLIF(SUBSTRING(SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') FROM POSITION('E' IN SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') || 'E') + 1), ''), '0') AS DOUBLE PRECISION) * CAST(2.302585092994046 AS DOUBLE PRECISION) AS "value_2"
  FROM "mixed_sorted"
), "mixed_sorted_3" AS (
  SELECT "s", "_row",
    CASE WHEN "value" = 0 OR "value_2" < CAST(-745 AS DOUBLE PRECISION) THEN CAST(0 AS DOUBLE PRECISION) WHEN "value_2" <= CAST(709.782712893384 AS DOUBLE PRECISION) THEN CAST(SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') AS DOUBLE PRECISION) END AS "sort_key"
  FROM "mixed_sorted_2"
)
SELECT "s" FROM "mixed_sorted_3" ORDER BY "sort_key" DESC NULLS LAST, "_row";

-- [postgres]
WITH mixed_sorted AS (
  SELECT s, _row,
    CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '^[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*$'))[1], '') END AS value
  FROM mixed
), mixed_sorted_2 AS (
  SELECT s, _row,
    CASE WHEN ABS(CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION)) <= 1.7976931348623157e+308::float8 THEN CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION) END AS sort_key
  FROM mixed_sorted
)
SELECT s FROM mixed_sorted_2 ORDER BY sort_key DESC NULLS LAST, _row;

-- [trino]
WITH mixed_sorted AS (
  SELECT s, _row,
    TRY_CAST(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*\z', 1), '') END AS DOUBLE) AS value
  FROM mixed
), mixed_sorted_2 AS (
  SELECT s, _row, CASE WHEN ABS(value) <= 1.7976931348623157e+308 THEN value END AS sort_key
  FROM mixed_sorted
)
SELECT s FROM mixed_sorted_2 ORDER BY sort_key DESC NULLS LAST, _row;

-- ==== addresses-sort-by-value
-- source=mixed | sort addr | fields s

-- [spark]
WITH mixed_sorted AS (
  SELECT s, _row,
    CASE WHEN addr RLIKE '^(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}\\z' THEN '00000000000000000000ffff' || array_join(transform(split(addr, '\\.'), x -> lpad(lower(conv(try_cast(x AS BIGINT), 10, 16)), 2, '0')), '') ELSE NULLIF(regexp_extract(transform(array(array_join(transform(split(REPLACE(CASE WHEN LOWER(addr) RLIKE '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}))?\\z' THEN LOWER(addr) END, '::', ':-:'), ':'), x -> CASE WHEN POSITION('.' IN x) > 0 THEN array_join(transform(split(x, '\\.'), x2 -> lpad(lower(conv(try_cast(x2 AS BIGINT), 10, 16)), 2, '0')), '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END), '')), x -> REPLACE(x, '-', repeat('0', GREATEST(33 - LENGTH(x), 4))))[0], '^\\w{32}\\z', 0), '') END AS sort_key
  FROM mixed
)
SELECT s FROM mixed_sorted ORDER BY sort_key NULLS FIRST, _row;

-- [duckdb]
WITH mixed_sorted AS (
  SELECT s, _row,
    CASE WHEN regexp_matches(addr, '^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}$') THEN '00000000000000000000ffff' || array_to_string(list_transform(string_split(addr, '.'), lambda x: lpad(lower(to_base(TRY_CAST(x AS BIGINT), 16)), 2, '0')) || [''], '') ELSE NULLIF(regexp_extract(list_transform([array_to_string(list_transform(string_split(REPLACE(CASE WHEN regexp_matches(LOWER(addr), '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}))?$') THEN LOWER(addr) END, '::', ':-:'), ':'), lambda x: CASE WHEN strpos(x, '.') > 0 THEN array_to_string(list_transform(string_split(x, '.'), lambda x2: lpad(lower(to_base(TRY_CAST(x2 AS BIGINT), 16)), 2, '0')) || [''], '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END) || [''], '')], lambda x: REPLACE(x, '-', repeat('0', GREATEST(33 - LENGTH(x), 4))))[1], '^\w{32}$', 0), '') END AS sort_key
  FROM mixed
)
SELECT s FROM mixed_sorted ORDER BY sort_key NULLS FIRST, _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express comparison of addresses, which needs regex search
--   1 | source=mixed | sort addr | fields s
--     |                ^^^^^^^^^

-- [postgres]
WITH mixed_sorted AS (
  SELECT s, addr, _row,
    CASE WHEN addr = '' THEN ARRAY[''] ELSE string_to_array(addr, '.') END AS value,
    REPLACE(CASE WHEN LOWER(addr) ~ '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\y){4}))?$' THEN LOWER(addr) END, '::', ':-:') AS value_2
  FROM mixed
), mixed_sorted_2 AS (
  SELECT s, addr, _row, value,
    CASE WHEN value_2 = '' THEN ARRAY[''] ELSE string_to_array(value_2, ':') END AS value_3
  FROM mixed_sorted
), mixed_sorted_3 AS (
  SELECT s, addr, _row, value,
    (SELECT REPLACE(x, '-', repeat('0', GREATEST(33 - LENGTH(x), 4))) FROM (SELECT array_to_string(CASE WHEN value_3 IS NOT NULL THEN ARRAY(SELECT CASE WHEN POSITION('.' IN x) > 0 THEN array_to_string((SELECT CASE WHEN x2 IS NOT NULL THEN ARRAY(SELECT lpad(to_hex(CAST(CAST(CASE WHEN pg_input_is_valid(x3, 'BIGINT') THEN x3 END AS BIGINT) AS BIGINT)), 2, '0') FROM unnest(x2) WITH ORDINALITY AS e (x3, x4) ORDER BY e.x4) END FROM (SELECT CASE WHEN x = '' THEN ARRAY[''] ELSE string_to_array(x, '.') END AS x2 OFFSET 0) AS v), '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END FROM unnest(value_3) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END, '') AS x OFFSET 0) AS v) AS value_2
  FROM mixed_sorted_2
), mixed_sorted_4 AS (
  SELECT s, _row,
    CASE WHEN addr ~ '^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\y){4}$' THEN '00000000000000000000ffff' || array_to_string(CASE WHEN value IS NOT NULL THEN ARRAY(SELECT lpad(to_hex(CAST(CAST(CASE WHEN pg_input_is_valid(x, 'BIGINT') THEN x END AS BIGINT) AS BIGINT)), 2, '0') FROM unnest(value) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END, '') ELSE NULLIF(CASE WHEN value_2 IS NOT NULL THEN COALESCE((regexp_match(value_2, '^[0-9A-Z_a-z]{32}$'))[1], '') END, '') END AS sort_key
  FROM mixed_sorted_3
)
SELECT s FROM mixed_sorted_4 ORDER BY sort_key COLLATE pg_unicode_fast NULLS FIRST, _row;

-- [trino]
WITH mixed_sorted AS (
  SELECT s, addr, _row,
    transform(ARRAY[array_join(transform(split(REPLACE(CASE WHEN regexp_like(LOWER(addr), '\A(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\b){4}))?\z') THEN LOWER(addr) END, '::', ':-:'), ':'), x -> CASE WHEN POSITION('.' IN x) > 0 THEN array_join(transform(split(x, '.'), x2 -> lpad(to_base(TRY_CAST(x2 AS BIGINT), 16), 2, '0')), '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END), '')], x -> REPLACE(x, '-', array_join(repeat('0', CAST(CASE WHEN 33 - LENGTH(x) IS NULL OR 4 > 33 - LENGTH(x) THEN 4 ELSE 33 - LENGTH(x) END AS INTEGER)), '')))[1] AS value
  FROM mixed
), mixed_sorted_2 AS (
  SELECT s, _row,
    CASE WHEN regexp_like(addr, '\A(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\b){4}\z') THEN '00000000000000000000ffff' || array_join(transform(split(addr, '.'), x -> lpad(to_base(TRY_CAST(x AS BIGINT), 16), 2, '0')), '') ELSE NULLIF(CASE WHEN value IS NOT NULL THEN COALESCE(regexp_extract(value, '\A[0-9A-Z_a-z]{32}\z', 0), '') END, '') END AS sort_key
  FROM mixed_sorted
)
SELECT s FROM mixed_sorted_2 ORDER BY sort_key NULLS FIRST, _row;

-- ==== order-outlives-its-key
-- source=t | sort - v | eval v = 0 | dedup g | fields id

-- [spark, postgres, trino]
WITH t_ranked AS (
  SELECT id, v, _row, ROW_NUMBER() OVER (PARTITION BY g ORDER BY v DESC NULLS LAST, _row) AS position
  FROM t
  WHERE g IS NOT NULL
)
SELECT id FROM t_ranked WHERE position <= 1 ORDER BY v DESC NULLS LAST, _row;

-- [duckdb]
WITH t_ranked AS (
  SELECT id, v, _row,
    CAST(ROW_NUMBER() OVER (PARTITION BY g ORDER BY v DESC NULLS LAST, _row) AS INTEGER) AS position
  FROM t
  WHERE g IS NOT NULL
)
SELECT id FROM t_ranked WHERE position <= 1 ORDER BY v DESC NULLS LAST, _row;

-- [ansi]
WITH "t_ranked" AS (
  SELECT "id", "v", "_row",
    ROW_NUMBER() OVER (PARTITION BY "g" ORDER BY "v" DESC NULLS LAST, "_row") AS "position"
  FROM "t"
  WHERE "g" IS NOT NULL
)
SELECT "id" FROM "t_ranked" WHERE "position" <= 1 ORDER BY "v" DESC NULLS LAST, "_row";

-- ==== a-filter-stays-after-head
-- source=t | head 3 | where v > 15 | fields id

-- [spark, postgres]
WITH t_head AS (
  SELECT id, v, _row FROM t ORDER BY _row LIMIT 3
)
SELECT id FROM t_head WHERE v > 15 ORDER BY _row;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT id, v, _row FROM t ORDER BY _row LIMIT 3
)
SELECT id FROM t_head WHERE v > 15 ORDER BY _row;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", "v", "_row" FROM "t" ORDER BY "_row" FETCH FIRST 3 ROWS ONLY
)
SELECT "id" FROM "t_head" WHERE "v" > 15 ORDER BY "_row";

-- [trino]
WITH t_head AS (
  SELECT id, v, _row FROM t ORDER BY _row FETCH FIRST 3 ROWS ONLY
)
SELECT id FROM t_head WHERE v > 15 ORDER BY _row;

-- ==== a-sort-stays-after-head
-- source=t | head 3 | sort - v | head 1 from 1 | fields id

-- [spark, postgres]
WITH t_head AS (
  SELECT id, v, _row FROM t ORDER BY _row LIMIT 3
)
SELECT id FROM t_head ORDER BY v DESC NULLS LAST, _row LIMIT 1 OFFSET 1;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT id, v, _row FROM t ORDER BY _row LIMIT 3
)
SELECT id FROM t_head ORDER BY v DESC NULLS LAST, _row LIMIT 1 OFFSET 1;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", "v", "_row" FROM "t" ORDER BY "_row" FETCH FIRST 3 ROWS ONLY
)
SELECT "id" FROM "t_head" ORDER BY "v" DESC NULLS LAST, "_row" OFFSET 1 ROWS FETCH FIRST 1 ROWS ONLY;

-- [trino]
WITH t_head AS (
  SELECT id, v, _row FROM t ORDER BY _row FETCH FIRST 3 ROWS ONLY
)
SELECT id FROM t_head ORDER BY v DESC NULLS LAST, _row OFFSET 1 ROWS FETCH FIRST 1 ROWS ONLY;

-- ==== a-sort-stays-with-its-head
-- source=t | sort - v | head 2 | stats sum(v)

-- [spark]
WITH t_head AS (
  SELECT v FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 2
)
SELECT SUM(v) AS `sum(v)` FROM t_head;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT v FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 2
)
SELECT CAST(SUM(v) AS BIGINT) AS "sum(v)" FROM t_head;

-- [ansi]
WITH "t_head" AS (
  SELECT "v" FROM "t" ORDER BY "v" DESC NULLS LAST, "_row" FETCH FIRST 2 ROWS ONLY
)
SELECT CAST(SUM("v") AS BIGINT) AS "sum(v)" FROM "t_head";

-- [postgres]
WITH t_head AS (
  SELECT v FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 2
)
SELECT CAST(SUM(v) AS BIGINT) AS "sum(v)" FROM t_head;

-- [trino]
WITH t_head AS (
  SELECT v FROM t ORDER BY v DESC NULLS LAST, _row FETCH FIRST 2 ROWS ONLY
)
SELECT SUM(v) AS "sum(v)" FROM t_head;

-- ==== head-after-head
-- source=t | head 3 from 1 | head 5 from 1 | fields id

-- [spark, duckdb, postgres]
SELECT id FROM t ORDER BY _row LIMIT 2 OFFSET 2;

-- [ansi]
SELECT "id" FROM "t" ORDER BY "_row" OFFSET 2 ROWS FETCH FIRST 2 ROWS ONLY;

-- [trino]
SELECT id FROM t ORDER BY _row OFFSET 2 ROWS FETCH FIRST 2 ROWS ONLY;

-- ==== head-zero
-- source=t | head 0

-- [spark, duckdb, postgres]
SELECT id, g, v FROM t ORDER BY _row LIMIT 0;

-- [ansi]
SELECT "id", "g", "v" FROM "t" WHERE FALSE;

-- [trino]
SELECT id, g, v FROM t WHERE FALSE;

-- ==== dedup-keeps-n-and-drops-nulls
-- source=u | dedup 2 g, k

-- [spark, postgres, trino]
WITH u_ranked AS (
  SELECT g, k, _row, ROW_NUMBER() OVER (PARTITION BY g, k ORDER BY _row) AS position
  FROM u
  WHERE g IS NOT NULL AND k IS NOT NULL
)
SELECT g, k FROM u_ranked WHERE position <= 2 ORDER BY _row;

-- [duckdb]
WITH u_ranked AS (
  SELECT g, k, _row, CAST(ROW_NUMBER() OVER (PARTITION BY g, k ORDER BY _row) AS INTEGER) AS position
  FROM u
  WHERE g IS NOT NULL AND k IS NOT NULL
)
SELECT g, k FROM u_ranked WHERE position <= 2 ORDER BY _row;

-- [ansi]
WITH "u_ranked" AS (
  SELECT "g", "k", "_row", ROW_NUMBER() OVER (PARTITION BY "g", "k" ORDER BY "_row") AS "position"
  FROM "u"
  WHERE "g" IS NOT NULL AND "k" IS NOT NULL
)
SELECT "g", "k" FROM "u_ranked" WHERE "position" <= 2 ORDER BY "_row";

-- ==== dedup-in-event-order-comes-before-a-later-filter
-- source=t | where id > 1 | dedup g | where id > 2 | fields id

-- [spark, duckdb, postgres, trino]
WITH t_filtered AS (
  SELECT id, g, _row FROM t WHERE id > 1
)
SELECT id
FROM t_filtered
WHERE _row IN (
    SELECT MIN(t_1._row) FROM t_filtered AS t_1 WHERE t_1.g IS NOT NULL GROUP BY t_1.g
  )
  AND id > 2
ORDER BY _row;

-- [ansi]
WITH "t_filtered" AS (
  SELECT "id", "g", "_row" FROM "t" WHERE "id" > 1
)
SELECT "id"
FROM "t_filtered"
WHERE "_row" IN (
    SELECT MIN(t_1."_row") FROM "t_filtered" AS t_1 WHERE t_1."g" IS NOT NULL GROUP BY t_1."g"
  )
  AND "id" > 2
ORDER BY "_row";

-- ==== dedup-twice
-- source=u | dedup g, k | dedup g

-- [spark, postgres, trino]
WITH u_ranked AS (
  SELECT g, k, _row, ROW_NUMBER() OVER (PARTITION BY g ORDER BY _row) AS position
  FROM u
  WHERE _row IN (
      SELECT MIN(t1._row) FROM u AS t1 WHERE t1.g IS NOT NULL AND t1.k IS NOT NULL GROUP BY t1.g, t1.k
    )
    AND g IS NOT NULL
)
SELECT g, k FROM u_ranked WHERE position <= 1 ORDER BY _row;

-- [duckdb]
WITH u_ranked AS (
  SELECT g, k, _row, CAST(ROW_NUMBER() OVER (PARTITION BY g ORDER BY _row) AS INTEGER) AS position
  FROM u
  WHERE _row IN (
      SELECT MIN(t1._row) FROM u AS t1 WHERE t1.g IS NOT NULL AND t1.k IS NOT NULL GROUP BY t1.g, t1.k
    )
    AND g IS NOT NULL
)
SELECT g, k FROM u_ranked WHERE position <= 1 ORDER BY _row;

-- [ansi]
WITH "u_ranked" AS (
  SELECT "g", "k", "_row", ROW_NUMBER() OVER (PARTITION BY "g" ORDER BY "_row") AS "position"
  FROM "u"
  WHERE "_row" IN (
      SELECT MIN(t1."_row")
      FROM "u" AS t1
      WHERE t1."g" IS NOT NULL AND t1."k" IS NOT NULL
      GROUP BY t1."g", t1."k"
    )
    AND "g" IS NOT NULL
)
SELECT "g", "k" FROM "u_ranked" WHERE "position" <= 1 ORDER BY "_row";

-- ==== dedup-in-a-correlated-subquery
-- source=t as o | where exists [source=t as i | dedup g | where i.id = o.id] or id = 5 | fields id

-- [spark, duckdb, postgres, trino]
SELECT id
FROM t AS t_1
WHERE EXISTS (
    SELECT 1
    FROM t AS t_2
    WHERE t_2._row IN (
        SELECT MIN(t_3._row) FROM t AS t_3 WHERE t_3.g IS NOT NULL GROUP BY t_3.g
      )
      AND t_2.id = t_1.id
  ) OR id = 5
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t" AS t_1
WHERE EXISTS (
    SELECT 1
    FROM "t" AS t_2
    WHERE t_2."_row" IN (
        SELECT MIN(t_3."_row") FROM "t" AS t_3 WHERE t_3."g" IS NOT NULL GROUP BY t_3."g"
      )
      AND t_2."id" = t_1."id"
  ) OR "id" = 5
ORDER BY "_row";

-- ==== dedup-keepempty
-- source=u | dedup k keepempty=true | fields k

-- [spark, postgres, trino]
WITH u_ranked AS (
  SELECT k, _row, ROW_NUMBER() OVER (PARTITION BY k ORDER BY _row) AS position FROM u
)
SELECT k FROM u_ranked WHERE k IS NULL OR position <= 1 ORDER BY _row;

-- [duckdb]
WITH u_ranked AS (
  SELECT k, _row, CAST(ROW_NUMBER() OVER (PARTITION BY k ORDER BY _row) AS INTEGER) AS position FROM u
)
SELECT k FROM u_ranked WHERE k IS NULL OR position <= 1 ORDER BY _row;

-- [ansi]
WITH "u_ranked" AS (
  SELECT "k", "_row", ROW_NUMBER() OVER (PARTITION BY "k" ORDER BY "_row") AS "position" FROM "u"
)
SELECT "k" FROM "u_ranked" WHERE "k" IS NULL OR "position" <= 1 ORDER BY "_row";

-- ==== dedup-consecutive
-- source=t | eval big = v > 25 | dedup big consecutive=true | fields id

-- [spark, postgres, trino]
WITH t_ranked AS (
  SELECT id, _row, v > 25 AS big, ROW_NUMBER() OVER (ORDER BY _row) AS position,
    ROW_NUMBER() OVER (PARTITION BY v > 25 ORDER BY _row) AS position_2
  FROM t
  WHERE (v > 25) IS NOT NULL
), t_ranked_2 AS (
  SELECT id, _row,
    ROW_NUMBER() OVER (PARTITION BY big, position - position_2 ORDER BY _row) AS position_3
  FROM t_ranked
)
SELECT id FROM t_ranked_2 WHERE position_3 <= 1 ORDER BY _row;

-- [duckdb]
WITH t_ranked AS (
  SELECT id, _row, v > 25 AS big, CAST(ROW_NUMBER() OVER (ORDER BY _row) AS INTEGER) AS position,
    CAST(ROW_NUMBER() OVER (PARTITION BY v > 25 ORDER BY _row) AS INTEGER) AS position_2
  FROM t
  WHERE (v > 25) IS NOT NULL
), t_ranked_2 AS (
  SELECT id, _row,
    CAST(ROW_NUMBER() OVER (PARTITION BY big, position - position_2 ORDER BY _row) AS INTEGER) AS position_3
  FROM t_ranked
)
SELECT id FROM t_ranked_2 WHERE position_3 <= 1 ORDER BY _row;

-- [ansi]
WITH "t_ranked" AS (
  SELECT "id", "_row", "v" > 25 AS "big", ROW_NUMBER() OVER (ORDER BY "_row") AS "position"
  FROM "t"
  WHERE ("v" > 25) IS NOT NULL
), "t_ranked_2" AS (
  SELECT "id", "_row", "big",
    "position" - ROW_NUMBER() OVER (PARTITION BY "big" ORDER BY "_row") AS "key"
  FROM "t_ranked"
), "t_ranked_3" AS (
  SELECT "id", "_row", ROW_NUMBER() OVER (PARTITION BY "big", "key" ORDER BY "_row") AS "position"
  FROM "t_ranked_2"
)
SELECT "id" FROM "t_ranked_3" WHERE "position" <= 1 ORDER BY "_row";

-- ==== head-needs-no-order
-- source=bag | head 2 | stats count()

-- [spark]
WITH bag_head AS (
  SELECT 1 AS one FROM bag LIMIT 2
)
SELECT COUNT(*) AS `count()` FROM bag_head;

-- [duckdb]
WITH bag_head AS MATERIALIZED (
  SELECT 1 AS one FROM bag LIMIT 2
)
SELECT COUNT(*) AS "count()" FROM bag_head;

-- [ansi]
WITH "bag_head" AS (
  SELECT 1 AS "one" FROM "bag" FETCH FIRST 2 ROWS ONLY
)
SELECT COUNT(*) AS "count()" FROM "bag_head";

-- [postgres]
WITH bag_head AS (
  SELECT 1 AS one FROM bag LIMIT 2
)
SELECT COUNT(*) AS "count()" FROM bag_head;

-- [trino]
WITH bag_head AS (
  SELECT 1 AS one FROM bag FETCH FIRST 2 ROWS ONLY
)
SELECT COUNT(*) AS "count()" FROM bag_head;

-- ==== dedup-without-an-order-goes-by-time
-- source=bag | dedup g | fields id

-- [spark]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | dedup g | fields id
--     |              ^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_ranked AS (
  SELECT id, ROW_NUMBER() OVER (PARTITION BY g ORDER BY `@timestamp` NULLS FIRST) AS position
  FROM bag
  WHERE g IS NOT NULL
)
SELECT id FROM bag_ranked WHERE position <= 1;

-- [duckdb]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | dedup g | fields id
--     |              ^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_ranked AS (
  SELECT id,
    CAST(ROW_NUMBER() OVER (PARTITION BY g ORDER BY "@timestamp" NULLS FIRST) AS INTEGER) AS position
  FROM bag
  WHERE g IS NOT NULL
)
SELECT id FROM bag_ranked WHERE position <= 1;

-- [ansi]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | dedup g | fields id
--     |              ^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH "bag_ranked" AS (
  SELECT "id", ROW_NUMBER() OVER (PARTITION BY "g" ORDER BY "@timestamp" NULLS FIRST) AS "position"
  FROM "bag"
  WHERE "g" IS NOT NULL
)
SELECT "id" FROM "bag_ranked" WHERE "position" <= 1;

-- [postgres, trino]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | dedup g | fields id
--     |              ^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_ranked AS (
  SELECT id, ROW_NUMBER() OVER (PARTITION BY g ORDER BY "@timestamp" NULLS FIRST) AS position
  FROM bag
  WHERE g IS NOT NULL
)
SELECT id FROM bag_ranked WHERE position <= 1;

-- ==== dedup-zero
-- source=t | dedup 0 g

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:18: error[invalid_argument]: expected a whole number from 1 to 2147483647
--   1 | source=t | dedup 0 g
--     |                  ^

-- ==== reverse-flips-a-sort-with-its-ties
-- source=t | sort g | fields id | reverse

-- [spark, duckdb, trino]
SELECT id FROM t ORDER BY g DESC NULLS LAST, _row DESC;

-- [ansi]
SELECT "id" FROM "t" ORDER BY "g" COLLATE UCS_BASIC DESC NULLS LAST, "_row" DESC;

-- [postgres]
SELECT id FROM t ORDER BY g COLLATE pg_unicode_fast DESC NULLS LAST, _row DESC;

-- ==== reverse-leaves-head-its-rows
-- source=t | sort v | head 3 | reverse | fields id

-- [spark, postgres]
WITH t_head AS (
  SELECT id, v, _row FROM t ORDER BY v NULLS FIRST, _row LIMIT 3
)
SELECT id FROM t_head ORDER BY v DESC NULLS LAST, _row DESC;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT id, v, _row FROM t ORDER BY v NULLS FIRST, _row LIMIT 3
)
SELECT id FROM t_head ORDER BY v DESC NULLS LAST, _row DESC;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", "v", "_row" FROM "t" ORDER BY "v" NULLS FIRST, "_row" FETCH FIRST 3 ROWS ONLY
)
SELECT "id" FROM "t_head" ORDER BY "v" DESC NULLS LAST, "_row" DESC;

-- [trino]
WITH t_head AS (
  SELECT id, v, _row FROM t ORDER BY v NULLS FIRST, _row FETCH FIRST 3 ROWS ONLY
)
SELECT id FROM t_head ORDER BY v DESC NULLS LAST, _row DESC;

-- ==== reverse-without-a-sort-goes-by-time
-- source=m | reverse | head 3 | fields x

-- [spark]
SELECT x FROM m ORDER BY `@timestamp` DESC NULLS FIRST, _row DESC LIMIT 3;

-- [duckdb, postgres]
SELECT x FROM m ORDER BY "@timestamp" DESC NULLS FIRST, _row DESC LIMIT 3;

-- [ansi]
SELECT "x" FROM "m" ORDER BY "@timestamp" DESC NULLS FIRST, "_row" DESC FETCH FIRST 3 ROWS ONLY;

-- [trino]
SELECT x FROM m ORDER BY "@timestamp" DESC NULLS FIRST, _row DESC FETCH FIRST 3 ROWS ONLY;

-- ==== reverse-twice
-- source=bag | reverse | reverse | fields id

-- [spark]
SELECT id FROM bag ORDER BY `@timestamp` NULLS LAST;

-- [duckdb, postgres, trino]
SELECT id FROM bag ORDER BY "@timestamp" NULLS LAST;

-- [ansi]
SELECT "id" FROM "bag" ORDER BY "@timestamp" NULLS LAST;

-- ==== reverse-with-nothing-to-flip
-- source=t | reverse | head 2 | fields id

-- [spark, duckdb, postgres]
-- query:1:12: warning[no_order]: with no sort and no time field, reverse does nothing
--   1 | source=t | reverse | head 2 | fields id
--     |            ^^^^^^^
--   hint: add a sort
SELECT id FROM t ORDER BY _row LIMIT 2;

-- [ansi]
-- query:1:12: warning[no_order]: with no sort and no time field, reverse does nothing
--   1 | source=t | reverse | head 2 | fields id
--     |            ^^^^^^^
--   hint: add a sort
SELECT "id" FROM "t" ORDER BY "_row" FETCH FIRST 2 ROWS ONLY;

-- [trino]
-- query:1:12: warning[no_order]: with no sort and no time field, reverse does nothing
--   1 | source=t | reverse | head 2 | fields id
--     |            ^^^^^^^
--   hint: add a sort
SELECT id FROM t ORDER BY _row FETCH FIRST 2 ROWS ONLY;

-- ==== reverse-after-streamstats-by
-- source=t | streamstats count() as n by g | reverse | fields id, n

-- [spark]
SELECT /*+ REPARTITION(1) */ id,
  COUNT(*) OVER (PARTITION BY g ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS n
FROM t
ORDER BY _row DESC;

-- [duckdb, postgres, trino]
SELECT id,
  COUNT(*) OVER (PARTITION BY g ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS n
FROM t
ORDER BY _row DESC;

-- [ansi]
SELECT "id",
  COUNT(*) OVER (PARTITION BY "g" ORDER BY "_row" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "n"
FROM "t"
ORDER BY "_row" DESC;

-- ==== ties-head-cuts-through-them
-- source=ties | sort - k | head 3 from 4 | fields k

-- [spark, duckdb, postgres]
SELECT k FROM ties ORDER BY k DESC NULLS LAST LIMIT 3 OFFSET 4;

-- [ansi]
SELECT "k" FROM "ties" ORDER BY "k" DESC NULLS LAST OFFSET 4 ROWS FETCH FIRST 3 ROWS ONLY;

-- [trino]
SELECT k FROM ties ORDER BY k DESC NULLS LAST OFFSET 4 ROWS FETCH FIRST 3 ROWS ONLY;

-- ==== ties-dedup-keeps-n
-- source=ties | sort k | dedup 4 g | stats count() by k, g

-- [spark]
WITH ties_ranked AS (
  SELECT k, g, ROW_NUMBER() OVER (PARTITION BY g ORDER BY k NULLS FIRST) AS position
  FROM ties
  WHERE g IS NOT NULL
)
SELECT COUNT(*) AS `count()`, k, g
FROM ties_ranked
WHERE position <= 4
GROUP BY k, g
ORDER BY k NULLS FIRST, g NULLS FIRST;

-- [duckdb]
WITH ties_ranked AS (
  SELECT k, g, CAST(ROW_NUMBER() OVER (PARTITION BY g ORDER BY k NULLS FIRST) AS INTEGER) AS position
  FROM ties
  WHERE g IS NOT NULL
)
SELECT COUNT(*) AS "count()", k, g
FROM ties_ranked
WHERE position <= 4
GROUP BY k, g
ORDER BY k NULLS FIRST, g NULLS FIRST;

-- [ansi]
WITH "ties_ranked" AS (
  SELECT "k", "g", ROW_NUMBER() OVER (PARTITION BY "g" ORDER BY "k" NULLS FIRST) AS "position"
  FROM "ties"
  WHERE "g" IS NOT NULL
)
SELECT COUNT(*) AS "count()", "k", "g"
FROM "ties_ranked"
WHERE "position" <= 4
GROUP BY "k", "g"
ORDER BY "k" NULLS FIRST, "g" COLLATE UCS_BASIC NULLS FIRST;

-- [postgres]
WITH ties_ranked AS (
  SELECT k, g, ROW_NUMBER() OVER (PARTITION BY g ORDER BY k NULLS FIRST) AS position
  FROM ties
  WHERE g IS NOT NULL
)
SELECT COUNT(*) AS "count()", k, g
FROM ties_ranked
WHERE position <= 4
GROUP BY k, g
ORDER BY k NULLS FIRST, g COLLATE pg_unicode_fast NULLS FIRST;

-- [trino]
WITH ties_ranked AS (
  SELECT k, g, ROW_NUMBER() OVER (PARTITION BY g ORDER BY k NULLS FIRST) AS position
  FROM ties
  WHERE g IS NOT NULL
)
SELECT COUNT(*) AS "count()", k, g
FROM ties_ranked
WHERE position <= 4
GROUP BY k, g
ORDER BY k NULLS FIRST, g NULLS FIRST;

-- ==== ties-are-settled-once
-- source=ties | sort k | streamstats count() as n | streamstats count() as m | trendline sma(2, n) as mean
-- | reverse | head 2 | fields n, m, mean

-- [spark]
WITH ties_running AS (
  SELECT ROW_NUMBER() OVER (ORDER BY k NULLS FIRST) AS position FROM ties
), ties_running_2 AS (
  SELECT position,
    COUNT(*) OVER (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS n,
    COUNT(*) OVER (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS m
  FROM ties_running
)
SELECT n, m,
  CASE WHEN ROW_NUMBER() OVER (ORDER BY position) >= 2 THEN AVG(n) OVER (ORDER BY position ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) END AS mean
FROM ties_running_2
ORDER BY position DESC
LIMIT 2;

-- [duckdb]
WITH ties_running AS (
  SELECT CAST(ROW_NUMBER() OVER (ORDER BY k NULLS FIRST) AS INTEGER) AS position FROM ties
), ties_running_2 AS (
  SELECT position,
    COUNT(*) OVER (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS n,
    COUNT(*) OVER (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS m
  FROM ties_running
)
SELECT n, m,
  CASE WHEN CAST(ROW_NUMBER() OVER (ORDER BY position) AS INTEGER) >= 2 THEN AVG(n) OVER (ORDER BY position ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) END AS mean
FROM ties_running_2
ORDER BY position DESC
LIMIT 2;

-- [ansi]
WITH "ties_running" AS (
  SELECT ROW_NUMBER() OVER (ORDER BY "k" NULLS FIRST) AS "position" FROM "ties"
), "ties_running_2" AS (
  SELECT "position",
    COUNT(*) OVER (ORDER BY "position" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "n",
    COUNT(*) OVER (ORDER BY "position" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "m"
  FROM "ties_running"
)
SELECT "n", "m",
  CASE WHEN ROW_NUMBER() OVER (ORDER BY "position") >= 2 THEN AVG(CAST("n" AS DOUBLE PRECISION)) OVER (ORDER BY "position" ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) END AS "mean"
FROM "ties_running_2"
ORDER BY "position" DESC
FETCH FIRST 2 ROWS ONLY;

-- [postgres]
WITH ties_running AS (
  SELECT ROW_NUMBER() OVER (ORDER BY k NULLS FIRST) AS position FROM ties
), ties_running_2 AS (
  SELECT position,
    COUNT(*) OVER (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS n,
    COUNT(*) OVER (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS m
  FROM ties_running
)
SELECT n, m,
  CASE WHEN ROW_NUMBER() OVER (ORDER BY position) >= 2 THEN AVG(CAST(n AS DOUBLE PRECISION)) OVER (ORDER BY position ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) END AS mean
FROM ties_running_2
ORDER BY position DESC
LIMIT 2;

-- [trino]
WITH ties_running AS (
  SELECT ROW_NUMBER() OVER (ORDER BY k NULLS FIRST) AS position FROM ties
), ties_running_2 AS (
  SELECT position,
    COUNT(*) OVER (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS n,
    COUNT(*) OVER (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS m
  FROM ties_running
)
SELECT n, m,
  CASE WHEN ROW_NUMBER() OVER (ORDER BY position) >= 2 THEN AVG(n) OVER (ORDER BY position ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) END AS mean
FROM ties_running_2
ORDER BY position DESC
FETCH FIRST 2 ROWS ONLY;

-- ==== ties-head-is-the-same-for-both-readers
-- source=ties | sort k | head 4 | eventstats sum(id) as total, dc(id) as ids
-- | stats sum(id) as own, max(total) as total, max(ids) as ids | eval agree = own = total | fields agree, ids

-- [spark]
WITH ties_head AS (
  SELECT id FROM ties ORDER BY k NULLS FIRST, id NULLS FIRST LIMIT 4
), ties_totals AS (
  SELECT SUM(id) AS total, COUNT(DISTINCT id) AS ids FROM ties_head
)
SELECT SUM(t1.id) = MAX(t2.total) AS agree, MAX(t2.ids) AS ids
FROM ties_head AS t1
CROSS JOIN ties_totals AS t2;

-- [duckdb]
WITH ties_head AS MATERIALIZED (
  SELECT id FROM ties ORDER BY k NULLS FIRST, id NULLS FIRST LIMIT 4
), ties_totals AS (
  SELECT COUNT(DISTINCT id) AS ids, CAST(SUM(id) AS BIGINT) AS total FROM ties_head
)
SELECT CAST(SUM(t1.id) AS BIGINT) = MAX(t2.total) AS agree, MAX(t2.ids) AS ids
FROM ties_head AS t1
CROSS JOIN ties_totals AS t2;

-- [ansi]
WITH "ties_head" AS (
  SELECT "id" FROM "ties" ORDER BY "k" NULLS FIRST, "id" NULLS FIRST FETCH FIRST 4 ROWS ONLY
), "ties_totals" AS (
  SELECT COUNT(DISTINCT "id") AS "ids", CAST(SUM("id") AS BIGINT) AS "total" FROM "ties_head"
)
SELECT CAST(SUM(t1."id") AS BIGINT) = MAX(t2."total") AS "agree", MAX(t2."ids") AS "ids"
FROM "ties_head" AS t1
CROSS JOIN "ties_totals" AS t2;

-- [postgres]
WITH ties_head AS (
  SELECT id FROM ties ORDER BY k NULLS FIRST, id NULLS FIRST LIMIT 4
), ties_totals AS (
  SELECT COUNT(DISTINCT id) AS ids, CAST(SUM(id) AS BIGINT) AS total FROM ties_head
)
SELECT CAST(SUM(t1.id) AS BIGINT) = MAX(t2.total) AS agree, MAX(t2.ids) AS ids
FROM ties_head AS t1
CROSS JOIN ties_totals AS t2;

-- [trino]
WITH ties_head AS (
  SELECT id FROM ties ORDER BY k NULLS FIRST, id NULLS FIRST FETCH FIRST 4 ROWS ONLY
), ties_totals AS (
  SELECT SUM(id) AS total, COUNT(DISTINCT id) AS ids FROM ties_head
)
SELECT SUM(t1.id) = MAX(t2.total) AS agree, MAX(t2.ids) AS ids
FROM ties_head AS t1
CROSS JOIN ties_totals AS t2;

-- ==== streamstats-without-an-order-goes-by-time
-- source=bag | streamstats sum(id) as total | fields id, total

-- [spark]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | streamstats sum(id) as total | fields id, total
--     |              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_running AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY `@timestamp` NULLS FIRST) AS position FROM bag
)
SELECT id,
  SUM(id) OVER (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS total
FROM bag_running
ORDER BY position;

-- [duckdb]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | streamstats sum(id) as total | fields id, total
--     |              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_running AS (
  SELECT id, CAST(ROW_NUMBER() OVER (ORDER BY "@timestamp" NULLS FIRST) AS INTEGER) AS position
  FROM bag
)
SELECT id,
  CAST(SUM(id) OVER (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS BIGINT) AS total
FROM bag_running
ORDER BY position;

-- [ansi]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | streamstats sum(id) as total | fields id, total
--     |              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH "bag_running" AS (
  SELECT "id", ROW_NUMBER() OVER (ORDER BY "@timestamp" NULLS FIRST) AS "position" FROM "bag"
)
SELECT "id",
  CAST(SUM("id") OVER (ORDER BY "position" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS BIGINT) AS "total"
FROM "bag_running"
ORDER BY "position";

-- [postgres]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | streamstats sum(id) as total | fields id, total
--     |              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_running AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY "@timestamp" NULLS FIRST) AS position FROM bag
)
SELECT id,
  CAST(SUM(id) OVER (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS BIGINT) AS total
FROM bag_running
ORDER BY position;

-- [trino]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | streamstats sum(id) as total | fields id, total
--     |              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_running AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY "@timestamp" NULLS FIRST) AS position FROM bag
)
SELECT id,
  SUM(id) OVER (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS total
FROM bag_running
ORDER BY position;
