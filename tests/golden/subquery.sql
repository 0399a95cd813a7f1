-- ==== in-keeps-the-subquerys-order-and-limit
-- source=t | where id in [source=w | eval k = key + 1 | sort - k | head 2 | fields k] | fields id

-- [spark, postgres]
SELECT id
FROM t
WHERE id IN (
    SELECT CAST(t_1.key AS BIGINT) + 1 FROM w AS t_1 ORDER BY 1 DESC NULLS LAST, t_1._row LIMIT 2
  )
ORDER BY _row;

-- [duckdb]
WITH w_head AS MATERIALIZED (
  SELECT CAST(key AS BIGINT) + 1 AS k FROM w ORDER BY k DESC NULLS LAST, _row LIMIT 2
)
SELECT id FROM t WHERE id IN (SELECT t_1.k FROM w_head AS t_1) ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t"
WHERE "id" IN (
    SELECT CAST(t_1."key" AS BIGINT) + 1
    FROM "w" AS t_1
    ORDER BY 1 DESC NULLS LAST, t_1."_row"
    FETCH FIRST 2 ROWS ONLY
  )
ORDER BY "_row";

-- [trino]
SELECT id
FROM t
WHERE id IN (
    SELECT CAST(t_1.key AS BIGINT) + 1
    FROM w AS t_1
    ORDER BY 1 DESC NULLS LAST, t_1._row
    FETCH FIRST 2 ROWS ONLY
  )
ORDER BY _row;

-- ==== not-in-never-holds-beside-a-null
-- source=t | where id = 5 or id not in [source=w | fields key] | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM t WHERE id = 5 OR NOT (id IN (SELECT t_1.key FROM w AS t_1)) ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t"
WHERE "id" = 5 OR NOT ("id" IN (SELECT t_1."key" FROM "w" AS t_1))
ORDER BY "_row";

-- ==== tuples
-- source=t | where (id, g) in [source=w | fields key, g] | fields id

-- [spark, duckdb, postgres, trino]
SELECT id
FROM t AS t_1
WHERE EXISTS (SELECT 1 FROM w AS t_2 WHERE t_2.key = t_1.id AND t_2.g = t_1.g)
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t" AS t_1
WHERE EXISTS (
    SELECT 1 FROM "w" AS t_2 WHERE t_2."key" = t_1."id" AND t_2."g" = t_1."g"
  )
ORDER BY "_row";

-- ==== a-tuple-differs-if-any-part-surely-does
-- source=t | where (id, g) not in [source=w | fields key, g] | fields id

-- [spark, duckdb, postgres]
SELECT id
FROM t AS t_1
WHERE NOT EXISTS (
    SELECT 1 FROM w AS t_2 WHERE (NOT (t_2.key = t_1.id AND t_2.g = t_1.g)) IS NOT TRUE
  )
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t" AS t_1
WHERE NOT EXISTS (
    SELECT 1 FROM "w" AS t_2 WHERE (NOT (t_2."key" = t_1."id" AND t_2."g" = t_1."g")) IS NOT TRUE
  )
ORDER BY "_row";

-- [trino]
SELECT id
FROM t AS t_1
WHERE NOT EXISTS (
    SELECT 1 FROM w AS t_2 WHERE NOT COALESCE(NOT (t_2.key = t_1.id AND t_2.g = t_1.g), FALSE)
  )
ORDER BY _row;

-- ==== correlated-in
-- source=t | where g not in [source=w | where key = id | fields g] | fields id

-- [spark, duckdb, postgres, trino]
SELECT id
FROM t AS t_1
WHERE NOT (g IN (SELECT t_2.g FROM w AS t_2 WHERE t_2.key = t_1.id))
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t" AS t_1
WHERE NOT ("g" IN (SELECT t_2."g" FROM "w" AS t_2 WHERE t_2."key" = t_1."id"))
ORDER BY "_row";

-- ==== inner-names-win
-- source=t | eval n = id + 1 | where exists [source=w | where g = t.g and key = t.n | sort y | head 1] or not exists [source=w | where g = t.g] | fields id

-- [spark, duckdb, postgres, trino]
WITH t_eval AS (
  SELECT id, g, _row, CAST(id AS BIGINT) + 1 AS n FROM t
)
SELECT id
FROM t_eval AS t_1
WHERE EXISTS (SELECT 1 FROM w AS t_2 WHERE t_2.g = t_1.g AND t_2.key = t_1.n) OR NOT EXISTS (SELECT 1 FROM w AS t_3 WHERE t_3.g = t_1.g)
ORDER BY _row;

-- [ansi]
WITH "t_eval" AS (
  SELECT "id", "g", "_row", CAST("id" AS BIGINT) + 1 AS "n" FROM "t"
)
SELECT "id"
FROM "t_eval" AS t_1
WHERE EXISTS (
    SELECT 1 FROM "w" AS t_2 WHERE t_2."g" = t_1."g" AND t_2."key" = t_1."n"
  ) OR NOT EXISTS (SELECT 1 FROM "w" AS t_3 WHERE t_3."g" = t_1."g")
ORDER BY "_row";

-- ==== nested-subqueries-read-the-nearest-row
-- source=t | where exists [source=w | where key = id and exists [source=u | where g = w.g and k = 'z']] | fields id

-- [spark, duckdb, postgres, trino]
SELECT id
FROM t AS t_1
WHERE EXISTS (
    SELECT 1
    FROM w AS t_2
    WHERE t_2.key = t_1.id AND EXISTS (SELECT 1 FROM u AS t_3 WHERE t_3.g = t_2.g AND t_3.k = 'z')
  )
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t" AS t_1
WHERE EXISTS (
    SELECT 1
    FROM "w" AS t_2
    WHERE t_2."key" = t_1."id" AND EXISTS (SELECT 1 FROM "u" AS t_3 WHERE t_3."g" = t_2."g" AND t_3."k" = 'z')
  )
ORDER BY "_row";

-- ==== a-correlated-count-of-nothing-is-zero
-- source=t | where id < 4 | eval n = [source=w | where key = id | stats count()], m = [source=w | where key > id or y = 0 | stats sum(y) as s | eval s = s + id | fields s] | fields n, m

-- [spark, trino]
SELECT (SELECT COUNT(*) FROM w AS t_2 WHERE t_2.key = t_1.id) AS n,
  (
    SELECT t_3.s + t_1.id
    FROM (
        SELECT SUM(t_4.y) AS s FROM w AS t_4 WHERE t_4.key > t_1.id OR t_4.y = 0
      ) AS t_3
  ) AS m
FROM t AS t_1
WHERE id < 4
ORDER BY _row;

-- [duckdb, postgres]
SELECT (SELECT COUNT(*) FROM w AS t_2 WHERE t_2.key = t_1.id) AS n,
  (
    SELECT t_3.s + t_1.id
    FROM (
        SELECT CAST(SUM(t_4.y) AS BIGINT) AS s FROM w AS t_4 WHERE t_4.key > t_1.id OR t_4.y = 0
      ) AS t_3
  ) AS m
FROM t AS t_1
WHERE id < 4
ORDER BY _row;

-- [ansi]
SELECT (SELECT COUNT(*) FROM "w" AS t_2 WHERE t_2."key" = t_1."id") AS "n",
  (
    SELECT t_3."s" + t_1."id"
    FROM (
        SELECT CAST(SUM(t_4."y") AS BIGINT) AS "s" FROM "w" AS t_4 WHERE t_4."key" > t_1."id" OR t_4."y" = 0
      ) AS t_3
  ) AS "m"
FROM "t" AS t_1
WHERE "id" < 4
ORDER BY "_row";

-- ==== exists-over-a-correlated-count
-- source=t | where exists [source=w | where key = id | stats count() as n | where n != 1] | fields id

-- [spark, duckdb, postgres]
SELECT id
FROM t AS t_1
WHERE (SELECT 1 FROM w AS t_2 WHERE t_2.key = t_1.id HAVING COUNT(*) <> 1) IS NOT NULL
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t" AS t_1
WHERE (
    SELECT 1 FROM "w" AS t_2 WHERE t_2."key" = t_1."id" HAVING COUNT(*) <> 1
  ) IS NOT NULL
ORDER BY "_row";

-- [trino]
-- query:1:12: error[unsupported]: the trino dialect cannot run a correlated subquery that filters an aggregate of all its rows
--   1 | source=t | where exists [source=w | where key = id | stats count() as n | where n != 1] | fields id
--     |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: test its value outside the subquery

-- ==== exists-over-correlated-groups
-- source=t | where exists [source=u | where g = t.g | stats count() as n by k | where n > 2] | fields id

-- [spark, duckdb, postgres, trino]
SELECT id
FROM t AS t_1
WHERE EXISTS (
    SELECT 1 FROM u AS t_2 WHERE t_2.g = t_1.g GROUP BY t_2.k HAVING COUNT(*) > 2
  )
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t" AS t_1
WHERE EXISTS (
    SELECT 1 FROM "u" AS t_2 WHERE t_2."g" = t_1."g" GROUP BY t_2."k" HAVING COUNT(*) > 2
  )
ORDER BY "_row";

-- ==== in-a-correlated-aggregate
-- source=t | where id + 1 in [source=w | where key = id | stats count() as n | eval n = n + 2 | fields n] | fields id

-- [spark, duckdb, postgres, trino]
SELECT id
FROM t AS t_1
WHERE CAST(id AS BIGINT) + 1 = (SELECT COUNT(*) + 2 FROM w AS t_2 WHERE t_2.key = t_1.id)
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t" AS t_1
WHERE CAST("id" AS BIGINT) + 1 = (SELECT COUNT(*) + 2 FROM "w" AS t_2 WHERE t_2."key" = t_1."id")
ORDER BY "_row";

-- ==== a-scalar-with-no-row-is-null
-- source=t | stats count() as n by g | eval n = n + [source=t | where id = 2 | fields v], z = [source=nothing | fields v] | where g = 'a'

-- [spark, duckdb, trino]
WITH t_stats AS (
  SELECT g, COUNT(*) AS n FROM t GROUP BY g
)
SELECT g, n + (SELECT t_1.v FROM t AS t_1 WHERE t_1.id = 2) AS n,
  (SELECT t_2.v FROM nothing AS t_2) AS z
FROM t_stats
WHERE g = 'a'
ORDER BY g NULLS FIRST;

-- [ansi]
WITH "t_stats" AS (
  SELECT "g", COUNT(*) AS "n" FROM "t" GROUP BY "g"
)
SELECT "g", "n" + (SELECT t_1."v" FROM "t" AS t_1 WHERE t_1."id" = 2) AS "n",
  (SELECT t_2."v" FROM "nothing" AS t_2) AS "z"
FROM "t_stats"
WHERE "g" = 'a'
ORDER BY "g" COLLATE UCS_BASIC NULLS FIRST;

-- [postgres]
WITH t_stats AS (
  SELECT g, COUNT(*) AS n FROM t GROUP BY g
)
SELECT g, n + (SELECT t_1.v FROM t AS t_1 WHERE t_1.id = 2) AS n,
  (SELECT t_2.v FROM nothing AS t_2) AS z
FROM t_stats
WHERE g = 'a'
ORDER BY g COLLATE pg_unicode_fast NULLS FIRST;

-- ==== a-correlated-first-row
-- source=t | where id < 4 | eval best = [source=w | where key = id | sort - y | head 1 | fields g] | fields best

-- [spark]
-- query:1:79: error[unsupported]: the spark dialect cannot run a correlated subquery that keeps some of its rows by position
--   1 | ...d < 4 | eval best = [source=w | where key = id | sort - y | head 1 | fields g] | fields best
--     |                                                                ^^^^^^
--   hint: write it as a join

-- [duckdb]
SELECT (
    SELECT t_2.g
    FROM (
        SELECT t_3.g FROM w AS t_3 WHERE t_3.key = t_1.id ORDER BY t_3.y DESC NULLS LAST, t_3._row LIMIT 1
      ) AS t_2
  ) AS best
FROM t AS t_1
WHERE id < 4
ORDER BY _row;

-- [ansi]
SELECT (
    SELECT t_2."g"
    FROM "w" AS t_2
    WHERE t_2."key" = t_1."id"
    ORDER BY t_2."y" DESC NULLS LAST, t_2."_row"
    FETCH FIRST 1 ROWS ONLY
  ) AS "best"
FROM "t" AS t_1
WHERE "id" < 4
ORDER BY "_row";

-- [postgres]
SELECT (
    SELECT t_2.g FROM w AS t_2 WHERE t_2.key = t_1.id ORDER BY t_2.y DESC NULLS LAST, t_2._row LIMIT 1
  ) AS best
FROM t AS t_1
WHERE id < 4
ORDER BY _row;

-- [trino]
-- query:1:79: error[unsupported]: the trino dialect cannot run a correlated subquery that keeps some of its rows by position
--   1 | ...d < 4 | eval best = [source=w | where key = id | sort - y | head 1 | fields g] | fields best
--     |                                                                ^^^^^^
--   hint: write it as a join

-- ==== a-subquery-after-head-keeps-its-rows
-- source=t | sort - id | head 4 | eval n = [source=w | where key = id | stats dc(g)] | sort - n | head 1 | fields id

-- [spark]
WITH t_head AS (
  SELECT id, _row FROM t ORDER BY id DESC NULLS LAST, _row LIMIT 4
), t_head_2 AS (
  SELECT t_1.id, (SELECT COUNT(DISTINCT t_3.g) FROM w AS t_3 WHERE t_3.key = t_1.id) AS n
  FROM t_head AS t_1
  LATERAL VIEW explode(array(1)) t_2 AS fence
  ORDER BY n DESC NULLS LAST, id DESC NULLS LAST, t_1._row
  LIMIT 1
)
SELECT id FROM t_head_2;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT id, _row FROM t ORDER BY id DESC NULLS LAST, _row LIMIT 4
), t_head_2 AS MATERIALIZED (
  SELECT id, (SELECT COUNT(DISTINCT t_2.g) FROM w AS t_2 WHERE t_2.key = t_1.id) AS n
  FROM t_head AS t_1
  ORDER BY n DESC NULLS LAST, id DESC NULLS LAST, _row
  LIMIT 1
)
SELECT id FROM t_head_2;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", "_row" FROM "t" ORDER BY "id" DESC NULLS LAST, "_row" FETCH FIRST 4 ROWS ONLY
), "t_head_2" AS (
  SELECT "id",
    (
      SELECT COUNT(DISTINCT t_2."g") FROM "w" AS t_2 WHERE t_2."key" = t_1."id"
    ) AS "n"
  FROM "t_head" AS t_1
  ORDER BY "n" DESC NULLS LAST, "id" DESC NULLS LAST, "_row"
  FETCH FIRST 1 ROWS ONLY
)
SELECT "id" FROM "t_head_2";

-- [postgres]
WITH t_head AS (
  SELECT id, _row FROM t ORDER BY id DESC NULLS LAST, _row LIMIT 4
), t_head_2 AS (
  SELECT id, (SELECT COUNT(DISTINCT t_2.g) FROM w AS t_2 WHERE t_2.key = t_1.id) AS n
  FROM t_head AS t_1
  ORDER BY n DESC NULLS LAST, id DESC NULLS LAST, _row
  LIMIT 1
)
SELECT id FROM t_head_2;

-- [trino]
WITH t_head AS (
  SELECT id, _row FROM t ORDER BY id DESC NULLS LAST, _row FETCH FIRST 4 ROWS ONLY
), t_head_2 AS (
  SELECT id, (SELECT COUNT(DISTINCT t_2.g) FROM w AS t_2 WHERE t_2.key = t_1.id) AS n
  FROM t_head AS t_1
  ORDER BY n DESC NULLS LAST, id DESC NULLS LAST, _row
  FETCH FIRST 1 ROWS ONLY
)
SELECT id FROM t_head_2;

-- ==== an-open-table-reaches-the-outer-row-by-alias
-- source=t | where exists [source=open_w | where key = t.id] | fields id

-- [spark, duckdb, postgres, trino]
SELECT id
FROM t AS t_1
WHERE EXISTS (SELECT 1 FROM open_w AS t_2 WHERE t_2.key = t_1.id)
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t" AS t_1
WHERE EXISTS (SELECT 1 FROM "open_w" AS t_2 WHERE t_2."key" = t_1."id")
ORDER BY "_row";

-- ==== no-further-than-the-nearest-row
-- source=t | where exists [source=w | where exists [source=u | where v = 10]]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:68: error[unknown_field]: unknown field 'v'
--   1 | ...t | where exists [source=w | where exists [source=u | where v = 10]]
--     |                                                                ^

-- ==== the-columns-must-match-the-operands
-- source=t | where id in [source=w | fields key, g]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:18: error[invalid_argument]: the subquery must give 1 column, not 2
--   1 | source=t | where id in [source=w | fields key, g]
--     |                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: end it with fields

-- ==== an-aggregate-of-the-outer-row
-- source=t | eval s = [source=w | stats sum(eval(id))]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:33: error[unsupported]: an aggregate cannot read only the outer row
--   1 | source=t | eval s = [source=w | stats sum(eval(id))]
--     |                                 ^^^^^^^^^^^^^^^^^^^
--   hint: copy the field with eval first
