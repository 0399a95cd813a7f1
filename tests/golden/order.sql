-- ==== nulls-are-smallest
-- source=t | sort v | fields id

-- [spark, duckdb]
SELECT id FROM t ORDER BY v NULLS FIRST, _row;

-- [ansi]
SELECT "id" FROM "t" ORDER BY "v" NULLS FIRST, "_row";

-- ==== ties-keep-their-order
-- source=t | sort g desc | fields id

-- [spark, duckdb]
SELECT id FROM t ORDER BY g DESC NULLS LAST, _row;

-- [ansi]
SELECT "id" FROM "t" ORDER BY "g" DESC NULLS LAST, "_row";

-- ==== a-later-sort-keeps-the-earlier-for-ties
-- source=t | sort - id | sort 3 g | fields id

-- [spark, duckdb]
SELECT id FROM t ORDER BY g NULLS FIRST, id DESC NULLS LAST, _row LIMIT 3;

-- [ansi]
SELECT "id" FROM "t" ORDER BY "g" NULLS FIRST, "id" DESC NULLS LAST, "_row" FETCH FIRST 3 ROWS ONLY;

-- ==== strings-sort-by-code
-- source=mixed | sort s | fields s

-- [spark, duckdb]
SELECT s FROM mixed ORDER BY s NULLS FIRST, _row;

-- [ansi]
SELECT "s" FROM "mixed" ORDER BY "s" NULLS FIRST, "_row";

-- ==== sort-as-numbers
-- source=mixed | sort - num(s) | fields s

-- [spark]
SELECT s
FROM mixed
ORDER BY try_cast(regexp_extract(s, '^\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)[dDfF]?\\s*$', 1) AS DOUBLE) DESC NULLS LAST,
  _row;

-- [duckdb]
SELECT s
FROM mixed
ORDER BY TRY_CAST(regexp_extract(s, '^\s*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?\s*$', 1) AS DOUBLE) DESC NULLS LAST,
  _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express try_cast (for cast of text to a number)
--   1 | source=mixed | sort - num(s) | fields s
--     |                ^^^^^^^^^^^^^

-- ==== addresses-sort-by-value
-- source=mixed | sort addr | fields s

-- [spark]
-- query:1:16: error[unsupported]: the spark dialect cannot express comparison of addresses
--   1 | source=mixed | sort addr | fields s
--     |                ^^^^^^^^^

-- [duckdb]
-- query:1:16: error[unsupported]: the duckdb dialect cannot express comparison of addresses
--   1 | source=mixed | sort addr | fields s
--     |                ^^^^^^^^^

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express comparison of addresses
--   1 | source=mixed | sort addr | fields s
--     |                ^^^^^^^^^

-- ==== order-outlives-its-key
-- source=t | sort - v | eval v = 0 | dedup g | fields id

-- [spark]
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

-- [spark, duckdb]
WITH t_head AS (
  SELECT id, v, _row FROM t ORDER BY _row LIMIT 3
)
SELECT id FROM t_head WHERE v > 15 ORDER BY _row;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", "v", "_row" FROM "t" ORDER BY "_row" FETCH FIRST 3 ROWS ONLY
)
SELECT "id" FROM "t_head" WHERE "v" > 15 ORDER BY "_row";

-- ==== a-sort-stays-after-head
-- source=t | head 3 | sort - v | head 1 from 1 | fields id

-- [spark, duckdb]
WITH t_head AS (
  SELECT id, v, _row FROM t ORDER BY _row LIMIT 3
)
SELECT id FROM t_head ORDER BY v DESC NULLS LAST, _row LIMIT 1 OFFSET 1;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", "v", "_row" FROM "t" ORDER BY "_row" FETCH FIRST 3 ROWS ONLY
)
SELECT "id" FROM "t_head" ORDER BY "v" DESC NULLS LAST, "_row" OFFSET 1 ROWS FETCH FIRST 1 ROWS ONLY;

-- ==== a-sort-stays-with-its-head
-- source=t | sort - v | head 2 | stats sum(v)

-- [spark]
WITH t_head AS (
  SELECT v FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 2
)
SELECT SUM(v) AS `sum(v)` FROM t_head;

-- [duckdb]
WITH t_head AS (
  SELECT v FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 2
)
SELECT CAST(SUM(v) AS BIGINT) AS "sum(v)" FROM t_head;

-- [ansi]
WITH "t_head" AS (
  SELECT "v" FROM "t" ORDER BY "v" DESC NULLS LAST, "_row" FETCH FIRST 2 ROWS ONLY
)
SELECT CAST(SUM("v") AS BIGINT) AS "sum(v)" FROM "t_head";

-- ==== head-after-head
-- source=t | head 3 from 1 | head 5 from 1 | fields id

-- [spark, duckdb]
SELECT id FROM t ORDER BY _row LIMIT 2 OFFSET 2;

-- [ansi]
SELECT "id" FROM "t" ORDER BY "_row" OFFSET 2 ROWS FETCH FIRST 2 ROWS ONLY;

-- ==== head-zero
-- source=t | head 0

-- [spark, duckdb]
SELECT id, g, v FROM t ORDER BY _row LIMIT 0;

-- [ansi]
SELECT "id", "g", "v" FROM "t" ORDER BY "_row" FETCH FIRST 0 ROWS ONLY;

-- ==== dedup-keeps-n-and-drops-nulls
-- source=u | dedup 2 g, k

-- [spark]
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

-- ==== dedup-keepempty
-- source=u | dedup k keepempty=true | fields k

-- [spark]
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

-- [spark]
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
  SELECT "id", "_row", "v" > 25 AS "big", ROW_NUMBER() OVER (ORDER BY "_row") AS "position",
    ROW_NUMBER() OVER (PARTITION BY "v" > 25 ORDER BY "_row") AS "position_2"
  FROM "t"
  WHERE ("v" > 25) IS NOT NULL
), "t_ranked_2" AS (
  SELECT "id", "_row",
    ROW_NUMBER() OVER (PARTITION BY "big", "position" - "position_2" ORDER BY "_row") AS "position_3"
  FROM "t_ranked"
)
SELECT "id" FROM "t_ranked_2" WHERE "position_3" <= 1 ORDER BY "_row";

-- ==== head-needs-no-order
-- source=bag | head 2 | stats count()

-- [spark]
WITH bag_head AS (
  SELECT 1 AS one FROM bag LIMIT 2
)
SELECT COUNT(*) AS `count()` FROM bag_head;

-- [duckdb]
WITH bag_head AS (
  SELECT 1 AS one FROM bag LIMIT 2
)
SELECT COUNT(*) AS "count()" FROM bag_head;

-- [ansi]
WITH "bag_head" AS (
  SELECT 1 AS "one" FROM "bag" FETCH FIRST 2 ROWS ONLY
)
SELECT COUNT(*) AS "count()" FROM "bag_head";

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

-- ==== dedup-zero
-- source=t | dedup 0 g

-- [spark, duckdb, ansi]
-- query:1:18: error[invalid_argument]: expected a whole number from 1 to 2147483647
--   1 | source=t | dedup 0 g
--     |                  ^
