-- ==== one-null-makes-the-row-total-null
-- source=t | head 3 | addtotals

-- [spark]
SELECT id, g, v, CAST(id AS BIGINT) + v AS `Total` FROM t ORDER BY _row LIMIT 3;

-- [duckdb, postgres]
SELECT id, g, v, CAST(id AS BIGINT) + v AS "Total" FROM t ORDER BY _row LIMIT 3;

-- [ansi]
SELECT "id", "g", "v", CAST("id" AS BIGINT) + "v" AS "Total"
FROM "t"
ORDER BY "_row"
FETCH FIRST 3 ROWS ONLY;

-- [trino]
SELECT id, g, v, CAST(id AS BIGINT) + v AS "Total" FROM t ORDER BY _row FETCH FIRST 3 ROWS ONLY;

-- ==== row-totals-widen
-- source=big | addtotals a, b | addtotals fieldname='Total' a f | fields Total, Total0

-- [spark]
SELECT CAST(a AS BIGINT) + CAST(b AS BIGINT) AS `Total`,
  CAST(a AS BIGINT) + CAST(f AS DOUBLE) AS `Total0`
FROM big
ORDER BY _row;

-- [duckdb, trino]
SELECT CAST(a AS BIGINT) + CAST(b AS BIGINT) AS "Total",
  CAST(a AS BIGINT) + CAST(f AS DOUBLE) AS "Total0"
FROM big
ORDER BY _row;

-- [ansi]
SELECT CAST("a" AS BIGINT) + CAST("b" AS BIGINT) AS "Total",
  CAST("a" AS BIGINT) + CAST("f" AS DOUBLE PRECISION) AS "Total0"
FROM "big"
ORDER BY "_row";

-- [postgres]
SELECT CAST(a AS BIGINT) + CAST(b AS BIGINT) AS "Total",
  CAST(a AS BIGINT) + CAST(f AS DOUBLE PRECISION) AS "Total0"
FROM big
ORDER BY _row;

-- ==== other-names-are-ignored
-- source=t | head 1 | addtotals g, missing | addtotals v v g fieldname='sum'

-- [spark, duckdb, postgres]
SELECT id, g, v, v AS sum FROM t ORDER BY _row LIMIT 1;

-- [ansi]
SELECT "id", "g", "v", "v" AS "sum" FROM "t" ORDER BY "_row" FETCH FIRST 1 ROWS ONLY;

-- [trino]
SELECT id, g, v, v AS sum FROM t ORDER BY _row FETCH FIRST 1 ROWS ONLY;

-- ==== both-ways-with-no-grand-total
-- source=t | sort - v | head 2 | addtotals col=true labelfield='g' label='all'

-- [spark]
WITH t_head AS (
  SELECT id, g, v, _row, CAST(id AS BIGINT) + v AS `Total`
  FROM t
  ORDER BY v DESC NULLS LAST, _row
  LIMIT 2
), t_totals AS (
  SELECT CAST(id AS BIGINT) AS id, g, v, `Total`, 1 AS part, _row AS position FROM t_head
  UNION ALL
  SELECT SUM(id), 'all', SUM(v), CAST(NULL AS BIGINT), 2, CAST(NULL AS BIGINT) FROM t_head
)
SELECT id, g, v, `Total` FROM t_totals ORDER BY part, v DESC NULLS LAST, position;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT id, g, v, _row, CAST(id AS BIGINT) + v AS "Total"
  FROM t
  ORDER BY v DESC NULLS LAST, _row
  LIMIT 2
), t_totals AS (
  SELECT CAST(id AS BIGINT) AS id, g, v, "Total", 1 AS part, _row AS position FROM t_head
  UNION ALL
  SELECT CAST(SUM(id) AS BIGINT), 'all', CAST(SUM(v) AS BIGINT), CAST(NULL AS BIGINT), 2,
    CAST(NULL AS BIGINT)
  FROM t_head
)
SELECT id, g, v, "Total" FROM t_totals ORDER BY part, v DESC NULLS LAST, position;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", "g", "v", "_row", CAST("id" AS BIGINT) + "v" AS "Total"
  FROM "t"
  ORDER BY "v" DESC NULLS LAST, "_row"
  FETCH FIRST 2 ROWS ONLY
), "t_totals" AS (
  SELECT CAST("id" AS BIGINT) AS "id", "g", "v", "Total", 1 AS "part", "_row" AS "position"
  FROM "t_head"
  UNION ALL
  SELECT CAST(SUM("id") AS BIGINT), 'all', CAST(SUM("v") AS BIGINT), CAST(NULL AS BIGINT), 2,
    CAST(NULL AS BIGINT)
  FROM "t_head"
)
SELECT "id", "g", "v", "Total" FROM "t_totals" ORDER BY "part", "v" DESC NULLS LAST, "position";

-- [postgres]
WITH t_head AS (
  SELECT id, g, v, _row, CAST(id AS BIGINT) + v AS "Total"
  FROM t
  ORDER BY v DESC NULLS LAST, _row
  LIMIT 2
), t_totals AS (
  SELECT CAST(id AS BIGINT) AS id, g, v, "Total", 1 AS part, _row AS position FROM t_head
  UNION ALL
  SELECT CAST(SUM(id) AS BIGINT), 'all', CAST(SUM(v) AS BIGINT), CAST(NULL AS BIGINT), 2,
    CAST(NULL AS BIGINT)
  FROM t_head
)
SELECT id, g, v, "Total" FROM t_totals ORDER BY part, v DESC NULLS LAST, position;

-- [trino]
WITH t_head AS (
  SELECT id, g, v, _row, CAST(id AS BIGINT) + v AS "Total"
  FROM t
  ORDER BY v DESC NULLS LAST, _row
  FETCH FIRST 2 ROWS ONLY
), t_totals AS (
  SELECT CAST(id AS BIGINT) AS id, g, v, "Total", 1 AS part, _row AS position FROM t_head
  UNION ALL
  SELECT SUM(id), 'all', SUM(v), CAST(NULL AS BIGINT), 2, CAST(NULL AS BIGINT) FROM t_head
)
SELECT id, g, v, "Total" FROM t_totals ORDER BY part, v DESC NULLS LAST, position;

-- ==== a-new-label-column
-- source=t | where g = 'a' | addcoltotals v labelfield='what'

-- [spark]
WITH t_filtered AS (
  SELECT id, g, v, _row FROM t WHERE g = 'a'
), t_totals AS (
  SELECT id, g, v, CAST(NULL AS STRING) AS what, 1 AS part, _row AS position FROM t_filtered
  UNION ALL
  SELECT CAST(NULL AS INT), CAST(NULL AS STRING), SUM(v), 'Total', 2, CAST(NULL AS BIGINT)
  FROM t_filtered
)
SELECT id, g, v, what FROM t_totals ORDER BY part, position;

-- [duckdb]
WITH t_filtered AS (
  SELECT id, g, v, _row FROM t WHERE g = 'a'
), t_totals AS (
  SELECT id, g, v, CAST(NULL AS VARCHAR) AS what, 1 AS part, _row AS position FROM t_filtered
  UNION ALL
  SELECT CAST(NULL AS INT), CAST(NULL AS VARCHAR), CAST(SUM(v) AS BIGINT), 'Total', 2,
    CAST(NULL AS BIGINT)
  FROM t_filtered
)
SELECT id, g, v, what FROM t_totals ORDER BY part, position;

-- [ansi]
WITH "t_filtered" AS (
  SELECT "id", "g", "v", "_row" FROM "t" WHERE "g" = 'a'
), "t_totals" AS (
  SELECT "id", "g", "v", CAST(NULL AS VARCHAR(32766)) AS "what", 1 AS "part", "_row" AS "position"
  FROM "t_filtered"
  UNION ALL
  SELECT CAST(NULL AS INTEGER), CAST(NULL AS VARCHAR(32766)), CAST(SUM("v") AS BIGINT), 'Total', 2,
    CAST(NULL AS BIGINT)
  FROM "t_filtered"
)
SELECT "id", "g", "v", "what" FROM "t_totals" ORDER BY "part", "position";

-- [postgres]
WITH t_filtered AS (
  SELECT id, g, v, _row FROM t WHERE g = 'a'
), t_totals AS (
  SELECT id, g, v, CAST(NULL AS TEXT) AS what, 1 AS part, _row AS position FROM t_filtered
  UNION ALL
  SELECT CAST(NULL AS INTEGER), CAST(NULL AS TEXT), CAST(SUM(v) AS BIGINT), 'Total', 2,
    CAST(NULL AS BIGINT)
  FROM t_filtered
)
SELECT id, g, v, what FROM t_totals ORDER BY part, position;

-- [trino]
WITH t_filtered AS (
  SELECT id, g, v, _row FROM t WHERE g = 'a'
), t_totals AS (
  SELECT id, g, v, CAST(NULL AS VARCHAR) AS what, 1 AS part, _row AS position FROM t_filtered
  UNION ALL
  SELECT CAST(NULL AS INTEGER), CAST(NULL AS VARCHAR), SUM(v), 'Total', 2, CAST(NULL AS BIGINT)
  FROM t_filtered
)
SELECT id, g, v, what FROM t_totals ORDER BY part, position;

-- ==== no-label-in-a-number
-- source=t | head 1 | addtotals v col=true labelfield='Total' | addcoltotals id labelfield='v'

-- [spark]
WITH t_head AS (
  SELECT id, g, v FROM t ORDER BY _row LIMIT 1
), t_totals AS (
  SELECT id, g, v, v AS `Total`, 1 AS part FROM t_head
  UNION ALL
  SELECT CAST(NULL AS INT), CAST(NULL AS STRING), SUM(v), CAST(NULL AS BIGINT), 2 FROM t_head
), t_totals_2 AS (
  SELECT CAST(id AS BIGINT) AS id, g, v, `Total`, part FROM t_totals
  UNION ALL
  SELECT SUM(id), CAST(NULL AS STRING), CAST(NULL AS BIGINT), CAST(NULL AS BIGINT), 3 FROM t_totals
)
SELECT id, g, v, `Total` FROM t_totals_2 ORDER BY part;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT id, g, v FROM t ORDER BY _row LIMIT 1
), t_totals AS (
  SELECT id, g, v, v AS "Total", 1 AS part FROM t_head
  UNION ALL
  SELECT CAST(NULL AS INT), CAST(NULL AS VARCHAR), CAST(SUM(v) AS BIGINT), CAST(NULL AS BIGINT), 2
  FROM t_head
), t_totals_2 AS (
  SELECT CAST(id AS BIGINT) AS id, g, v, "Total", part FROM t_totals
  UNION ALL
  SELECT CAST(SUM(id) AS BIGINT), CAST(NULL AS VARCHAR), CAST(NULL AS BIGINT), CAST(NULL AS BIGINT), 3
  FROM t_totals
)
SELECT id, g, v, "Total" FROM t_totals_2 ORDER BY part;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", "g", "v" FROM "t" ORDER BY "_row" FETCH FIRST 1 ROWS ONLY
), "t_totals" AS (
  SELECT "id", "g", "v", "v" AS "Total", 1 AS "part" FROM "t_head"
  UNION ALL
  SELECT CAST(NULL AS INTEGER), CAST(NULL AS VARCHAR(32766)), CAST(SUM("v") AS BIGINT),
    CAST(NULL AS BIGINT), 2
  FROM "t_head"
), "t_totals_2" AS (
  SELECT CAST("id" AS BIGINT) AS "id", "g", "v", "Total", "part" FROM "t_totals"
  UNION ALL
  SELECT CAST(SUM("id") AS BIGINT), CAST(NULL AS VARCHAR(32766)), CAST(NULL AS BIGINT),
    CAST(NULL AS BIGINT), 3
  FROM "t_totals"
)
SELECT "id", "g", "v", "Total" FROM "t_totals_2" ORDER BY "part";

-- [postgres]
WITH t_head AS (
  SELECT id, g, v FROM t ORDER BY _row LIMIT 1
), t_totals AS (
  SELECT id, g, v, v AS "Total", 1 AS part FROM t_head
  UNION ALL
  SELECT CAST(NULL AS INTEGER), CAST(NULL AS TEXT), CAST(SUM(v) AS BIGINT), CAST(NULL AS BIGINT), 2
  FROM t_head
), t_totals_2 AS (
  SELECT CAST(id AS BIGINT) AS id, g, v, "Total", part FROM t_totals
  UNION ALL
  SELECT CAST(SUM(id) AS BIGINT), CAST(NULL AS TEXT), CAST(NULL AS BIGINT), CAST(NULL AS BIGINT), 3
  FROM t_totals
)
SELECT id, g, v, "Total" FROM t_totals_2 ORDER BY part;

-- [trino]
WITH t_head AS (
  SELECT id, g, v FROM t ORDER BY _row FETCH FIRST 1 ROWS ONLY
), t_totals AS (
  SELECT id, g, v, v AS "Total", 1 AS part FROM t_head
  UNION ALL
  SELECT CAST(NULL AS INTEGER), CAST(NULL AS VARCHAR), SUM(v), CAST(NULL AS BIGINT), 2 FROM t_head
), t_totals_2 AS (
  SELECT CAST(id AS BIGINT) AS id, g, v, "Total", part FROM t_totals
  UNION ALL
  SELECT SUM(id), CAST(NULL AS VARCHAR), CAST(NULL AS BIGINT), CAST(NULL AS BIGINT), 3 FROM t_totals
)
SELECT id, g, v, "Total" FROM t_totals_2 ORDER BY part;

-- ==== empty-input-gets-its-row
-- source=nothing | fields g, v | addcoltotals labelfield='g'

-- [spark, trino]
WITH nothing_totals AS (
  SELECT g, v, 1 AS part, _row AS position FROM nothing
  UNION ALL
  SELECT 'Total', SUM(v), 2, CAST(NULL AS BIGINT) FROM nothing
)
SELECT g, v FROM nothing_totals ORDER BY part, position;

-- [duckdb, postgres]
WITH nothing_totals AS (
  SELECT g, v, 1 AS part, _row AS position FROM nothing
  UNION ALL
  SELECT 'Total', CAST(SUM(v) AS BIGINT), 2, CAST(NULL AS BIGINT) FROM nothing
)
SELECT g, v FROM nothing_totals ORDER BY part, position;

-- [ansi]
WITH "nothing_totals" AS (
  SELECT "g", "v", 1 AS "part", "_row" AS "position" FROM "nothing"
  UNION ALL
  SELECT 'Total', CAST(SUM("v") AS BIGINT), 2, CAST(NULL AS BIGINT) FROM "nothing"
)
SELECT "g", "v" FROM "nothing_totals" ORDER BY "part", "position";

-- ==== nothing-to-sum
-- source=u | head 1 | addcoltotals labelfield='k'

-- [spark]
WITH u_head AS (
  SELECT g, k, 1 AS part FROM u ORDER BY _row LIMIT 1
), u_totals AS (
  SELECT g, k, part FROM u_head
  UNION ALL
  SELECT CAST(NULL AS STRING), 'Total', 2 FROM (VALUES (1)) AS t1 (one)
)
SELECT g, k FROM u_totals ORDER BY part;

-- [duckdb]
WITH u_head AS MATERIALIZED (
  SELECT g, k, 1 AS part FROM u ORDER BY _row LIMIT 1
), u_totals AS (
  SELECT g, k, part FROM u_head
  UNION ALL
  SELECT CAST(NULL AS VARCHAR), 'Total', 2 FROM (VALUES (1)) AS t1 (one)
)
SELECT g, k FROM u_totals ORDER BY part;

-- [ansi]
WITH "u_head" AS (
  SELECT "g", "k", 1 AS "part" FROM "u" ORDER BY "_row" FETCH FIRST 1 ROWS ONLY
), "u_totals" AS (
  SELECT "g", "k", "part" FROM "u_head"
  UNION ALL
  SELECT CAST(NULL AS VARCHAR(32766)), 'Total', 2 FROM (VALUES (1)) AS t1 ("one")
)
SELECT "g", "k" FROM "u_totals" ORDER BY "part";

-- [postgres]
WITH u_head AS (
  SELECT g, k, 1 AS part FROM u ORDER BY _row LIMIT 1
), u_totals AS (
  SELECT g, k, part FROM u_head
  UNION ALL
  SELECT CAST(NULL AS TEXT), 'Total', 2 FROM (VALUES (1)) AS t1 (one)
)
SELECT g, k FROM u_totals ORDER BY part;

-- [trino]
WITH u_head AS (
  SELECT g, k, 1 AS part FROM u ORDER BY _row FETCH FIRST 1 ROWS ONLY
), u_totals AS (
  SELECT g, k, part FROM u_head
  UNION ALL
  SELECT CAST(NULL AS VARCHAR), 'Total', 2 FROM (VALUES (1)) AS t1 (one)
)
SELECT g, k FROM u_totals ORDER BY part;

-- ==== the-total-follows-unordered-rows
-- source=bag | where g = 'a' | eval n = 1 | fields n | addcoltotals

-- [spark]
WITH bag_filtered AS (
  SELECT 1 AS one FROM bag WHERE g = 'a'
), bag_totals AS (
  SELECT 1L AS n, 1 AS part FROM bag_filtered
  UNION ALL
  SELECT SUM(1), 2 FROM bag_filtered
)
SELECT n FROM bag_totals ORDER BY part;

-- [duckdb, postgres]
WITH bag_filtered AS (
  SELECT 1 AS one FROM bag WHERE g = 'a'
), bag_totals AS (
  SELECT CAST(1 AS BIGINT) AS n, 1 AS part FROM bag_filtered
  UNION ALL
  SELECT CAST(SUM(1) AS BIGINT), 2 FROM bag_filtered
)
SELECT n FROM bag_totals ORDER BY part;

-- [ansi]
WITH "bag_filtered" AS (
  SELECT 1 AS "one" FROM "bag" WHERE "g" = 'a'
), "bag_totals" AS (
  SELECT CAST(1 AS BIGINT) AS "n", 1 AS "part" FROM "bag_filtered"
  UNION ALL
  SELECT CAST(SUM(1) AS BIGINT), 2 FROM "bag_filtered"
)
SELECT "n" FROM "bag_totals" ORDER BY "part";

-- [trino]
WITH bag_filtered AS (
  SELECT 1 AS one FROM bag WHERE g = 'a'
), bag_totals AS (
  SELECT CAST(1 AS BIGINT) AS n, 1 AS part FROM bag_filtered
  UNION ALL
  SELECT SUM(1), 2 FROM bag_filtered
)
SELECT n FROM bag_totals ORDER BY part;

-- ==== the-total-is-of-the-rows-shown
-- source=m | sort h | head 2 | addcoltotals x labelfield='what'
-- | stats sum(eval(if(isnull(what), x, -x)))

-- [spark]
WITH m_head AS (
  SELECT x FROM m ORDER BY h NULLS FIRST, _row LIMIT 2
), m_totals AS (
  SELECT CAST(x AS BIGINT) AS x, CAST(NULL AS STRING) AS what FROM m_head
  UNION ALL
  SELECT SUM(x), 'Total' FROM m_head
)
SELECT SUM(CASE WHEN what IS NULL THEN x ELSE -x END) AS `sum(eval(if(isnull(what), x, -x)))`
FROM m_totals;

-- [duckdb]
WITH m_head AS MATERIALIZED (
  SELECT x FROM m ORDER BY h NULLS FIRST, _row LIMIT 2
), m_totals AS (
  SELECT CAST(x AS BIGINT) AS x, CAST(NULL AS VARCHAR) AS what FROM m_head
  UNION ALL
  SELECT CAST(SUM(x) AS BIGINT), 'Total' FROM m_head
)
SELECT CAST(SUM(CASE WHEN what IS NULL THEN x ELSE -x END) AS BIGINT) AS "sum(eval(if(isnull(what), x, -x)))"
FROM m_totals;

-- [ansi]
WITH "m_head" AS (
  SELECT "x" FROM "m" ORDER BY "h" COLLATE UCS_BASIC NULLS FIRST, "_row" FETCH FIRST 2 ROWS ONLY
), "m_totals" AS (
  SELECT CAST("x" AS BIGINT) AS "x", CAST(NULL AS VARCHAR(32766)) AS "what" FROM "m_head"
  UNION ALL
  SELECT CAST(SUM("x") AS BIGINT), 'Total' FROM "m_head"
)
SELECT CAST(SUM(CASE WHEN "what" IS NULL THEN "x" ELSE -"x" END) AS BIGINT) AS "sum(eval(if(isnull(what), x, -x)))"
FROM "m_totals";

-- [postgres]
WITH m_head AS (
  SELECT x FROM m ORDER BY h COLLATE pg_unicode_fast NULLS FIRST, _row LIMIT 2
), m_totals AS (
  SELECT CAST(x AS BIGINT) AS x, CAST(NULL AS TEXT) AS what FROM m_head
  UNION ALL
  SELECT CAST(SUM(x) AS BIGINT), 'Total' FROM m_head
)
SELECT CAST(SUM(CASE WHEN what IS NULL THEN x ELSE -x END) AS BIGINT) AS "sum(eval(if(isnull(what), x, -x)))"
FROM m_totals;

-- [trino]
WITH m_head AS (
  SELECT x FROM m ORDER BY h NULLS FIRST, _row FETCH FIRST 2 ROWS ONLY
), m_totals AS (
  SELECT CAST(x AS BIGINT) AS x, CAST(NULL AS VARCHAR) AS what FROM m_head
  UNION ALL
  SELECT SUM(x), 'Total' FROM m_head
)
SELECT SUM(CASE WHEN what IS NULL THEN x ELSE -x END) AS "sum(eval(if(isnull(what), x, -x)))"
FROM m_totals;

-- ==== members-count
-- source=boxes | addtotals col=true | fields size.w, Total

-- [spark]
WITH boxes_totals AS (
  SELECT size, _row, CAST(n AS BIGINT) + CAST(size.w AS BIGINT) AS `Total` FROM boxes
), boxes_totals_2 AS (
  SELECT `Total`, CAST(size.w AS BIGINT) AS `size.w`, 1 AS part, _row AS position FROM boxes_totals
  UNION ALL
  SELECT CAST(NULL AS BIGINT), SUM(size.w), 2, CAST(NULL AS BIGINT) FROM boxes_totals
)
SELECT `size.w`, `Total` FROM boxes_totals_2 ORDER BY part, position;

-- [duckdb]
WITH boxes_totals AS (
  SELECT size, _row, CAST(n AS BIGINT) + CAST(size['w'] AS BIGINT) AS "Total" FROM boxes
), boxes_totals_2 AS (
  SELECT "Total", CAST(size['w'] AS BIGINT) AS "size.w", 1 AS part, _row AS position FROM boxes_totals
  UNION ALL
  SELECT CAST(NULL AS BIGINT), CAST(SUM(size['w']) AS BIGINT), 2, CAST(NULL AS BIGINT)
  FROM boxes_totals
)
SELECT "size.w", "Total" FROM boxes_totals_2 ORDER BY part, position;

-- [ansi]
WITH "boxes_totals" AS (
  SELECT "size", "_row", CAST("n" AS BIGINT) + CAST(("size")."w" AS BIGINT) AS "Total" FROM "boxes"
), "boxes_totals_2" AS (
  SELECT "Total", CAST(("size")."w" AS BIGINT) AS "size.w", 1 AS "part", "_row" AS "position"
  FROM "boxes_totals"
  UNION ALL
  SELECT CAST(NULL AS BIGINT), CAST(SUM(("size")."w") AS BIGINT), 2, CAST(NULL AS BIGINT)
  FROM "boxes_totals"
)
SELECT "size.w", "Total" FROM "boxes_totals_2" ORDER BY "part", "position";

-- [postgres]
WITH boxes_totals AS (
  SELECT size, _row, CAST(n AS BIGINT) + CAST((size).w AS BIGINT) AS "Total" FROM boxes
), boxes_totals_2 AS (
  SELECT "Total", CAST((size).w AS BIGINT) AS "size.w", 1 AS part, _row AS position FROM boxes_totals
  UNION ALL
  SELECT CAST(NULL AS BIGINT), CAST(SUM((size).w) AS BIGINT), 2, CAST(NULL AS BIGINT)
  FROM boxes_totals
)
SELECT "size.w", "Total" FROM boxes_totals_2 ORDER BY part, position;

-- [trino]
WITH boxes_totals AS (
  SELECT size, _row, CAST(n AS BIGINT) + CAST(size.w AS BIGINT) AS "Total" FROM boxes
), boxes_totals_2 AS (
  SELECT "Total", CAST(size.w AS BIGINT) AS "size.w", 1 AS part, _row AS position FROM boxes_totals
  UNION ALL
  SELECT CAST(NULL AS BIGINT), SUM(size.w), 2, CAST(NULL AS BIGINT) FROM boxes_totals
)
SELECT "size.w", "Total" FROM boxes_totals_2 ORDER BY part, position;

-- ==== a-repeated-option
-- source=t | addtotals row=true row=false

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:31: error[invalid_argument]: the option 'row' is given twice
--   1 | source=t | addtotals row=true row=false
--     |                               ^^^

-- ==== an-undeclared-type (no schema)
-- source=t | addtotals v

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:12: error[needs_schema]: the type of 'v' is not declared, and addtotals depends on it
--   1 | source=t | addtotals v
--     |            ^^^^^^^^^^^
--   hint: declare it with --field v:TYPE, or give a schema
