-- ==== replaces-all-but-the-keys-and-repeats-rows
-- source=t | sort - id | where id < 4 | lookup l key as id

-- [spark, duckdb, postgres, trino]
SELECT t_1.id, t_2.g, t_2.v
FROM t AS t_1
LEFT JOIN l AS t_2 ON t_1.id = t_2.key
WHERE t_1.id < 4
ORDER BY id DESC NULLS LAST, t_1._row, t_2._row NULLS FIRST;

-- [ansi]
SELECT t_1."id", t_2."g", t_2."v"
FROM "t" AS t_1
LEFT JOIN "l" AS t_2 ON t_1."id" = t_2."key"
WHERE t_1."id" < 4
ORDER BY "id" DESC NULLS LAST, t_1."_row", t_2."_row" NULLS FIRST;

-- ==== append-fills-only-nulls-and-puts-new-names-first
-- source=t | where id < 4 | lookup l key as id append v, g as name

-- [spark, duckdb, postgres, trino]
SELECT t_1.id, t_1.g, t_2.g AS name, COALESCE(t_1.v, CAST(t_2.v AS BIGINT)) AS v
FROM t AS t_1
LEFT JOIN l AS t_2 ON t_1.id = t_2.key
WHERE t_1.id < 4
ORDER BY t_1._row, t_2._row NULLS FIRST;

-- [ansi]
SELECT t_1."id", t_1."g", t_2."g" AS "name", COALESCE(t_1."v", CAST(t_2."v" AS BIGINT)) AS "v"
FROM "t" AS t_1
LEFT JOIN "l" AS t_2 ON t_1."id" = t_2."key"
WHERE t_1."id" < 4
ORDER BY t_1."_row", t_2."_row" NULLS FIRST;

-- ==== null-keys-do-not-match
-- source=t | where id = 3 | lookup l key as id, v output g as found | fields found

-- [spark, duckdb, postgres, trino]
SELECT t_2.g AS found
FROM t AS t_1
LEFT JOIN l AS t_2 ON t_1.id = t_2.key AND t_1.v = t_2.v
WHERE t_1.id = 3
ORDER BY t_1._row, t_2._row NULLS FIRST;

-- [ansi]
SELECT t_2."g" AS "found"
FROM "t" AS t_1
LEFT JOIN "l" AS t_2 ON t_1."id" = t_2."key" AND t_1."v" = t_2."v"
WHERE t_1."id" = 3
ORDER BY t_1."_row", t_2."_row" NULLS FIRST;

-- ==== an-open-table-keeps-its-own-column-apart
-- source=open_t | lookup l key as id replace g as name | head 5 | where name = 'p' | fields g, name

-- [spark, postgres]
WITH open_t_head AS (
  SELECT t1.g, t2.g AS g_2 FROM open_t AS t1 LEFT JOIN l AS t2 ON t1.id = t2.key LIMIT 5
)
SELECT g, g_2 AS name FROM open_t_head WHERE g_2 = 'p';

-- [duckdb]
WITH open_t_head AS MATERIALIZED (
  SELECT t1.g, t2.g AS g_2 FROM open_t AS t1 LEFT JOIN l AS t2 ON t1.id = t2.key LIMIT 5
)
SELECT g, g_2 AS name FROM open_t_head WHERE g_2 = 'p';

-- [ansi]
WITH "open_t_head" AS (
  SELECT t1."g", t2."g" AS "g_2"
  FROM "open_t" AS t1
  LEFT JOIN "l" AS t2 ON t1."id" = t2."key"
  FETCH FIRST 5 ROWS ONLY
)
SELECT "g", "g_2" AS "name" FROM "open_t_head" WHERE "g_2" = 'p';

-- [trino]
WITH open_t_head AS (
  SELECT t1.g, t2.g AS g_2
  FROM open_t AS t1
  LEFT JOIN l AS t2 ON t1.id = t2.key
  FETCH FIRST 5 ROWS ONLY
)
SELECT g, g_2 AS name FROM open_t_head WHERE g_2 = 'p';

-- ==== append-needs-one-type
-- source=t | lookup l key as id append g as v

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:12: error[type_mismatch]: the two values of 'v' must have one type, but a bigint meets a string
--   1 | source=t | lookup l key as id append g as v
--     |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: convert one with cast

-- ==== an-unknown-mode
-- source=t | lookup l key as id keep g

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:31: error[syntax]: expected a comma, replace, output or append
--   1 | source=t | lookup l key as id keep g
--     |                               ^^^^
