-- ==== appendpipe-follows-its-input
-- source=t | stats sum(v) as x by g | appendpipe [stats avg(x) as x | eval g = 'mean'] | appendpipe [| head 1]

-- [spark]
WITH t_stats AS (
  SELECT g, SUM(v) AS x FROM t GROUP BY g
), t_appended AS (
  SELECT CAST(x AS DOUBLE) AS x, g, 1 AS part FROM t_stats
  UNION ALL
  SELECT AVG(x), 'mean', 2 FROM t_stats
), t_head AS (
  SELECT x, g, part, 3 AS part_2 FROM t_appended ORDER BY part, g NULLS FIRST LIMIT 1
), t_appended_2 AS (
  SELECT x, g, part FROM t_appended
  UNION ALL
  SELECT x, g, part_2 FROM t_head
)
SELECT x, g FROM t_appended_2 ORDER BY part, g NULLS FIRST;

-- [duckdb]
WITH t_stats AS (
  SELECT g, CAST(SUM(v) AS BIGINT) AS x FROM t GROUP BY g
), t_appended AS (
  SELECT CAST(x AS DOUBLE) AS x, g, 1 AS part FROM t_stats
  UNION ALL
  SELECT AVG(x), 'mean', 2 FROM t_stats
), t_head AS MATERIALIZED (
  SELECT x, g, part, 3 AS part_2 FROM t_appended ORDER BY part, g NULLS FIRST LIMIT 1
), t_appended_2 AS (
  SELECT x, g, part FROM t_appended
  UNION ALL
  SELECT x, g, part_2 FROM t_head
)
SELECT x, g FROM t_appended_2 ORDER BY part, g NULLS FIRST;

-- [ansi]
WITH "t_stats" AS (
  SELECT "g", CAST(SUM("v") AS BIGINT) AS "x" FROM "t" GROUP BY "g"
), "t_appended" AS (
  SELECT CAST("x" AS DOUBLE PRECISION) AS "x", "g", 1 AS "part" FROM "t_stats"
  UNION ALL
  SELECT AVG(CAST("x" AS DOUBLE PRECISION)), 'mean', 2 FROM "t_stats"
), "t_head" AS (
  SELECT "x", "g", "part", 3 AS "part_2"
  FROM "t_appended"
  ORDER BY "part", "g" COLLATE UCS_BASIC NULLS FIRST
  FETCH FIRST 1 ROWS ONLY
), "t_appended_2" AS (
  SELECT "x", "g", "part" FROM "t_appended"
  UNION ALL
  SELECT "x", "g", "part_2" FROM "t_head"
)
SELECT "x", "g" FROM "t_appended_2" ORDER BY "part", "g" COLLATE UCS_BASIC NULLS FIRST;

-- [postgres]
WITH t_stats AS (
  SELECT g, CAST(SUM(v) AS BIGINT) AS x FROM t GROUP BY g
), t_appended AS (
  SELECT CAST(x AS DOUBLE PRECISION) AS x, g, 1 AS part FROM t_stats
  UNION ALL
  SELECT AVG(CAST(x AS DOUBLE PRECISION)), 'mean', 2 FROM t_stats
), t_head AS (
  SELECT x, g, part, 3 AS part_2
  FROM t_appended
  ORDER BY part, g COLLATE pg_unicode_fast NULLS FIRST
  LIMIT 1
), t_appended_2 AS (
  SELECT x, g, part FROM t_appended
  UNION ALL
  SELECT x, g, part_2 FROM t_head
)
SELECT x, g FROM t_appended_2 ORDER BY part, g COLLATE pg_unicode_fast NULLS FIRST;

-- [trino]
WITH t_stats AS (
  SELECT g, SUM(v) AS x FROM t GROUP BY g
), t_appended AS (
  SELECT CAST(x AS DOUBLE) AS x, g, 1 AS part FROM t_stats
  UNION ALL
  SELECT AVG(x), 'mean', 2 FROM t_stats
), t_head AS (
  SELECT x, g, part, 3 AS part_2 FROM t_appended ORDER BY part, g NULLS FIRST FETCH FIRST 1 ROWS ONLY
), t_appended_2 AS (
  SELECT x, g, part FROM t_appended
  UNION ALL
  SELECT x, g, part_2 FROM t_head
)
SELECT x, g FROM t_appended_2 ORDER BY part, g NULLS FIRST;

-- ==== appendpipe-starts-from-the-current-order
-- source=t | sort - v | head 3 | appendpipe [head 2 | sort id] | fields id

-- [spark]
WITH t_head AS (
  SELECT id, v, _row FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 3
), t_head_2 AS (
  SELECT id, v, _row, 2 AS part, CAST(NULL AS BIGINT) AS position, CAST(NULL AS BIGINT) AS position_2
  FROM t_head
  ORDER BY v DESC NULLS LAST, _row
  LIMIT 2
), t_appended AS (
  SELECT id, 1 AS part, v AS position, _row AS position_2, CAST(NULL AS INT) AS position_3,
    CAST(NULL AS BIGINT) AS position_4, CAST(NULL AS BIGINT) AS position_5
  FROM t_head
  UNION ALL
  SELECT id, part, position, position_2, id, v, _row FROM t_head_2
)
SELECT id
FROM t_appended
ORDER BY part, position DESC NULLS LAST, position_2, position_3 NULLS FIRST,
  position_4 DESC NULLS LAST, position_5;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT id, v, _row FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 3
), t_head_2 AS MATERIALIZED (
  SELECT id, v, _row, 2 AS part, CAST(NULL AS BIGINT) AS position, CAST(NULL AS BIGINT) AS position_2
  FROM t_head
  ORDER BY v DESC NULLS LAST, _row
  LIMIT 2
), t_appended AS (
  SELECT id, 1 AS part, v AS position, _row AS position_2, CAST(NULL AS INT) AS position_3,
    CAST(NULL AS BIGINT) AS position_4, CAST(NULL AS BIGINT) AS position_5
  FROM t_head
  UNION ALL
  SELECT id, part, position, position_2, id, v, _row FROM t_head_2
)
SELECT id
FROM t_appended
ORDER BY part, position DESC NULLS LAST, position_2, position_3 NULLS FIRST,
  position_4 DESC NULLS LAST, position_5;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", "v", "_row" FROM "t" ORDER BY "v" DESC NULLS LAST, "_row" FETCH FIRST 3 ROWS ONLY
), "t_head_2" AS (
  SELECT "id", "v", "_row", 2 AS "part", CAST(NULL AS BIGINT) AS "position",
    CAST(NULL AS BIGINT) AS "position_2"
  FROM "t_head"
  ORDER BY "v" DESC NULLS LAST, "_row"
  FETCH FIRST 2 ROWS ONLY
), "t_appended" AS (
  SELECT "id", 1 AS "part", "v" AS "position", "_row" AS "position_2",
    CAST(NULL AS INTEGER) AS "position_3", CAST(NULL AS BIGINT) AS "position_4",
    CAST(NULL AS BIGINT) AS "position_5"
  FROM "t_head"
  UNION ALL
  SELECT "id", "part", "position", "position_2", "id", "v", "_row" FROM "t_head_2"
)
SELECT "id"
FROM "t_appended"
ORDER BY "part", "position" DESC NULLS LAST, "position_2", "position_3" NULLS FIRST,
  "position_4" DESC NULLS LAST, "position_5";

-- [postgres]
WITH t_head AS (
  SELECT id, v, _row FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 3
), t_head_2 AS (
  SELECT id, v, _row, 2 AS part, CAST(NULL AS BIGINT) AS position, CAST(NULL AS BIGINT) AS position_2
  FROM t_head
  ORDER BY v DESC NULLS LAST, _row
  LIMIT 2
), t_appended AS (
  SELECT id, 1 AS part, v AS position, _row AS position_2, CAST(NULL AS INTEGER) AS position_3,
    CAST(NULL AS BIGINT) AS position_4, CAST(NULL AS BIGINT) AS position_5
  FROM t_head
  UNION ALL
  SELECT id, part, position, position_2, id, v, _row FROM t_head_2
)
SELECT id
FROM t_appended
ORDER BY part, position DESC NULLS LAST, position_2, position_3 NULLS FIRST,
  position_4 DESC NULLS LAST, position_5;

-- [trino]
WITH t_head AS (
  SELECT id, v, _row FROM t ORDER BY v DESC NULLS LAST, _row FETCH FIRST 3 ROWS ONLY
), t_head_2 AS (
  SELECT id, v, _row, 2 AS part, CAST(NULL AS BIGINT) AS position, CAST(NULL AS BIGINT) AS position_2
  FROM t_head
  ORDER BY v DESC NULLS LAST, _row
  FETCH FIRST 2 ROWS ONLY
), t_appended AS (
  SELECT id, 1 AS part, v AS position, _row AS position_2, CAST(NULL AS INTEGER) AS position_3,
    CAST(NULL AS BIGINT) AS position_4, CAST(NULL AS BIGINT) AS position_5
  FROM t_head
  UNION ALL
  SELECT id, part, position, position_2, id, v, _row FROM t_head_2
)
SELECT id
FROM t_appended
ORDER BY part, position DESC NULLS LAST, position_2, position_3 NULLS FIRST,
  position_4 DESC NULLS LAST, position_5;

-- ==== both-readers-of-a-limit-over-ties-get-the-same-rows
-- source=ties | sort g | head 5 | appendpipe [eval id = -id] | stats sum(id), count()

-- [spark]
WITH ties_head AS (
  SELECT id FROM ties ORDER BY g NULLS FIRST, id NULLS FIRST LIMIT 5
), ties_appended AS (
  SELECT CAST(id AS BIGINT) AS id FROM ties_head
  UNION ALL
  SELECT -CAST(id AS BIGINT) FROM ties_head
)
SELECT SUM(id) AS `sum(id)`, COUNT(*) AS `count()` FROM ties_appended;

-- [duckdb]
WITH ties_head AS MATERIALIZED (
  SELECT id FROM ties ORDER BY g NULLS FIRST, id NULLS FIRST LIMIT 5
), ties_appended AS (
  SELECT CAST(id AS BIGINT) AS id FROM ties_head
  UNION ALL
  SELECT -CAST(id AS BIGINT) FROM ties_head
)
SELECT CAST(SUM(id) AS BIGINT) AS "sum(id)", COUNT(*) AS "count()" FROM ties_appended;

-- [ansi]
WITH "ties_head" AS (
  SELECT "id" FROM "ties" ORDER BY "g" NULLS FIRST, "id" NULLS FIRST FETCH FIRST 5 ROWS ONLY
), "ties_appended" AS (
  SELECT CAST("id" AS BIGINT) AS "id" FROM "ties_head"
  UNION ALL
  SELECT -CAST("id" AS BIGINT) FROM "ties_head"
)
SELECT CAST(SUM("id") AS BIGINT) AS "sum(id)", COUNT(*) AS "count()" FROM "ties_appended";

-- [postgres]
WITH ties_head AS (
  SELECT id FROM ties ORDER BY g NULLS FIRST, id NULLS FIRST LIMIT 5
), ties_appended AS (
  SELECT CAST(id AS BIGINT) AS id FROM ties_head
  UNION ALL
  SELECT -CAST(id AS BIGINT) FROM ties_head
)
SELECT CAST(SUM(id) AS BIGINT) AS "sum(id)", COUNT(*) AS "count()" FROM ties_appended;

-- [trino]
WITH ties_head AS (
  SELECT id FROM ties ORDER BY g NULLS FIRST, id NULLS FIRST FETCH FIRST 5 ROWS ONLY
), ties_appended AS (
  SELECT CAST(id AS BIGINT) AS id FROM ties_head
  UNION ALL
  SELECT -CAST(id AS BIGINT) FROM ties_head
)
SELECT SUM(id) AS "sum(id)", COUNT(*) AS "count()" FROM ties_appended;

-- ==== both-readers-of-an-unordered-limit-get-the-same-rows
-- source=ties | head 5 | appendpipe [eval id = -id] | stats sum(id), count()

-- [spark]
WITH ties_head AS (
  SELECT id FROM ties ORDER BY id NULLS FIRST LIMIT 5
), ties_appended AS (
  SELECT CAST(id AS BIGINT) AS id FROM ties_head
  UNION ALL
  SELECT -CAST(id AS BIGINT) FROM ties_head
)
SELECT SUM(id) AS `sum(id)`, COUNT(*) AS `count()` FROM ties_appended;

-- [duckdb]
WITH ties_head AS MATERIALIZED (
  SELECT id FROM ties ORDER BY id NULLS FIRST LIMIT 5
), ties_appended AS (
  SELECT CAST(id AS BIGINT) AS id FROM ties_head
  UNION ALL
  SELECT -CAST(id AS BIGINT) FROM ties_head
)
SELECT CAST(SUM(id) AS BIGINT) AS "sum(id)", COUNT(*) AS "count()" FROM ties_appended;

-- [ansi]
WITH "ties_head" AS (
  SELECT "id" FROM "ties" ORDER BY "id" NULLS FIRST FETCH FIRST 5 ROWS ONLY
), "ties_appended" AS (
  SELECT CAST("id" AS BIGINT) AS "id" FROM "ties_head"
  UNION ALL
  SELECT -CAST("id" AS BIGINT) FROM "ties_head"
)
SELECT CAST(SUM("id") AS BIGINT) AS "sum(id)", COUNT(*) AS "count()" FROM "ties_appended";

-- [postgres]
WITH ties_head AS (
  SELECT id FROM ties ORDER BY id NULLS FIRST LIMIT 5
), ties_appended AS (
  SELECT CAST(id AS BIGINT) AS id FROM ties_head
  UNION ALL
  SELECT -CAST(id AS BIGINT) FROM ties_head
)
SELECT CAST(SUM(id) AS BIGINT) AS "sum(id)", COUNT(*) AS "count()" FROM ties_appended;

-- [trino]
WITH ties_head AS (
  SELECT id FROM ties ORDER BY id NULLS FIRST FETCH FIRST 5 ROWS ONLY
), ties_appended AS (
  SELECT CAST(id AS BIGINT) AS id FROM ties_head
  UNION ALL
  SELECT -CAST(id AS BIGINT) FROM ties_head
)
SELECT SUM(id) AS "sum(id)", COUNT(*) AS "count()" FROM ties_appended;

-- ==== both-readers-of-a-dedup-over-ties-get-the-same-rows
-- source=ties | sort g | dedup 3 g | appendpipe [eval id = -id] | stats sum(id), count()

-- [spark]
WITH ties_ranked AS (
  SELECT id, ROW_NUMBER() OVER (PARTITION BY g ORDER BY g NULLS FIRST, id NULLS FIRST) AS position
  FROM ties
  WHERE g IS NOT NULL
), ties_ranked_2 AS (
  SELECT id FROM ties_ranked WHERE position <= 3
), ties_appended AS (
  SELECT CAST(id AS BIGINT) AS id FROM ties_ranked_2
  UNION ALL
  SELECT -CAST(id AS BIGINT) FROM ties_ranked_2
)
SELECT SUM(id) AS `sum(id)`, COUNT(*) AS `count()` FROM ties_appended;

-- [duckdb]
WITH ties_ranked AS (
  SELECT id,
    CAST(ROW_NUMBER() OVER (PARTITION BY g ORDER BY g NULLS FIRST, id NULLS FIRST) AS INTEGER) AS position
  FROM ties
  WHERE g IS NOT NULL
), ties_ranked_2 AS (
  SELECT id FROM ties_ranked WHERE position <= 3
), ties_appended AS (
  SELECT CAST(id AS BIGINT) AS id FROM ties_ranked_2
  UNION ALL
  SELECT -CAST(id AS BIGINT) FROM ties_ranked_2
)
SELECT CAST(SUM(id) AS BIGINT) AS "sum(id)", COUNT(*) AS "count()" FROM ties_appended;

-- [ansi]
WITH "ties_ranked" AS (
  SELECT "id",
    ROW_NUMBER() OVER (PARTITION BY "g" ORDER BY "g" NULLS FIRST, "id" NULLS FIRST) AS "position"
  FROM "ties"
  WHERE "g" IS NOT NULL
), "ties_ranked_2" AS (
  SELECT "id" FROM "ties_ranked" WHERE "position" <= 3
), "ties_appended" AS (
  SELECT CAST("id" AS BIGINT) AS "id" FROM "ties_ranked_2"
  UNION ALL
  SELECT -CAST("id" AS BIGINT) FROM "ties_ranked_2"
)
SELECT CAST(SUM("id") AS BIGINT) AS "sum(id)", COUNT(*) AS "count()" FROM "ties_appended";

-- [postgres]
WITH ties_ranked AS (
  SELECT id, ROW_NUMBER() OVER (PARTITION BY g ORDER BY g NULLS FIRST, id NULLS FIRST) AS position
  FROM ties
  WHERE g IS NOT NULL
), ties_ranked_2 AS (
  SELECT id FROM ties_ranked WHERE position <= 3
), ties_appended AS (
  SELECT CAST(id AS BIGINT) AS id FROM ties_ranked_2
  UNION ALL
  SELECT -CAST(id AS BIGINT) FROM ties_ranked_2
)
SELECT CAST(SUM(id) AS BIGINT) AS "sum(id)", COUNT(*) AS "count()" FROM ties_appended;

-- [trino]
WITH ties_ranked AS (
  SELECT id, ROW_NUMBER() OVER (PARTITION BY g ORDER BY g NULLS FIRST, id NULLS FIRST) AS position
  FROM ties
  WHERE g IS NOT NULL
), ties_ranked_2 AS (
  SELECT id FROM ties_ranked WHERE position <= 3
), ties_appended AS (
  SELECT CAST(id AS BIGINT) AS id FROM ties_ranked_2
  UNION ALL
  SELECT -CAST(id AS BIGINT) FROM ties_ranked_2
)
SELECT SUM(id) AS "sum(id)", COUNT(*) AS "count()" FROM ties_appended;

-- ==== both-readers-of-first-and-last-over-ties-get-the-same-values
-- source=ties | sort g | stats first(id) as a, last(id) as b, take(id, 2) as c by g
--   | eval c = mvindex(c, 1) | appendpipe [eval a = -a, b = -b, c = -c] | stats sum(a), sum(b), sum(c), count()

-- [spark]
WITH ties_stats AS (
  SELECT collect_list(CASE WHEN id IS NOT NULL THEN named_struct('k1', g, 'k2', id, 'v', id) END) AS c_raw,
    min_by(id, CASE WHEN id IS NOT NULL THEN named_struct('k1', g, 'k2', id) END) AS a,
    max_by(id, CASE WHEN id IS NOT NULL THEN named_struct('k1', g, 'k2', id) END) AS b
  FROM ties
  GROUP BY g
), ties_stats_2 AS (
  SELECT a, b,
    try_element_at(slice(transform(sort_array(CASE WHEN array_size(c_raw) > 0 THEN c_raw END), x -> x.v), 1, 2), 2) AS c
  FROM ties_stats
), ties_appended AS (
  SELECT CAST(a AS BIGINT) AS a, CAST(b AS BIGINT) AS b, CAST(c AS BIGINT) AS c FROM ties_stats_2
  UNION ALL
  SELECT -CAST(a AS BIGINT), -CAST(b AS BIGINT), -CAST(c AS BIGINT) FROM ties_stats_2
)
SELECT SUM(a) AS `sum(a)`, SUM(b) AS `sum(b)`, SUM(c) AS `sum(c)`, COUNT(*) AS `count()`
FROM ties_appended;

-- [duckdb]
WITH ties_stats AS (
  SELECT first(id ORDER BY g NULLS FIRST) FILTER (WHERE id IS NOT NULL) AS a,
    last(id ORDER BY g NULLS FIRST) FILTER (WHERE id IS NOT NULL) AS b,
    list_slice(ARRAY_AGG(id ORDER BY g NULLS FIRST) FILTER (WHERE id IS NOT NULL), 1, 1 + 2 - 1)[2] AS c
  FROM ties
  GROUP BY g
), ties_appended AS (
  SELECT CAST(a AS BIGINT) AS a, CAST(b AS BIGINT) AS b, CAST(c AS BIGINT) AS c FROM ties_stats
  UNION ALL
  SELECT -CAST(a AS BIGINT), -CAST(b AS BIGINT), -CAST(c AS BIGINT) FROM ties_stats
)
SELECT CAST(SUM(a) AS BIGINT) AS "sum(a)", CAST(SUM(b) AS BIGINT) AS "sum(b)",
  CAST(SUM(c) AS BIGINT) AS "sum(c)", COUNT(*) AS "count()"
FROM ties_appended;

-- [ansi]
WITH "ties_stats" AS (
  SELECT ARRAY_AGG("id" ORDER BY "g" NULLS FIRST, "id" NULLS FIRST) FILTER (WHERE "id" IS NOT NULL) AS "a_raw",
    ARRAY_AGG("id" ORDER BY "g" NULLS FIRST, "id" NULLS FIRST) FILTER (WHERE "id" IS NOT NULL) AS "b_raw",
    ARRAY_AGG("id" ORDER BY "g" NULLS FIRST, "id" NULLS FIRST) FILTER (WHERE "id" IS NOT NULL) AS "c_raw"
  FROM "ties"
  GROUP BY "g"
), "ties_stats_2" AS (
  SELECT CASE WHEN 1 <= CARDINALITY("a_raw") THEN ("a_raw")[1] END AS "a",
    CASE WHEN CARDINALITY("b_raw") <= CARDINALITY("b_raw") THEN ("b_raw")[CARDINALITY("b_raw")] END AS "b",
    CASE WHEN 2 <= CARDINALITY(TRIM_ARRAY("c_raw", CASE WHEN CARDINALITY("c_raw") > 2 THEN CARDINALITY("c_raw") - 2 ELSE 0 END)) THEN (TRIM_ARRAY("c_raw", CASE WHEN CARDINALITY("c_raw") > 2 THEN CARDINALITY("c_raw") - 2 ELSE 0 END))[2] END AS "c"
  FROM "ties_stats"
), "ties_appended" AS (
  SELECT CAST("a" AS BIGINT) AS "a", CAST("b" AS BIGINT) AS "b", CAST("c" AS BIGINT) AS "c"
  FROM "ties_stats_2"
  UNION ALL
  SELECT -CAST("a" AS BIGINT), -CAST("b" AS BIGINT), -CAST("c" AS BIGINT) FROM "ties_stats_2"
)
SELECT CAST(SUM("a") AS BIGINT) AS "sum(a)", CAST(SUM("b") AS BIGINT) AS "sum(b)",
  CAST(SUM("c") AS BIGINT) AS "sum(c)", COUNT(*) AS "count()"
FROM "ties_appended";

-- [postgres]
WITH ties_stats AS (
  SELECT (ARRAY_AGG(id ORDER BY g NULLS FIRST) FILTER (WHERE id IS NOT NULL))[1] AS a,
    (ARRAY_AGG(id ORDER BY g NULLS FIRST) FILTER (WHERE id IS NOT NULL))[cardinality(ARRAY_AGG(id ORDER BY g NULLS FIRST) FILTER (WHERE id IS NOT NULL))] AS b,
    ((ARRAY_AGG(id ORDER BY g NULLS FIRST) FILTER (WHERE id IS NOT NULL))[:2])[2] AS c
  FROM ties
  GROUP BY g
), ties_appended AS (
  SELECT CAST(a AS BIGINT) AS a, CAST(b AS BIGINT) AS b, CAST(c AS BIGINT) AS c FROM ties_stats
  UNION ALL
  SELECT -CAST(a AS BIGINT), -CAST(b AS BIGINT), -CAST(c AS BIGINT) FROM ties_stats
)
SELECT CAST(SUM(a) AS BIGINT) AS "sum(a)", CAST(SUM(b) AS BIGINT) AS "sum(b)",
  CAST(SUM(c) AS BIGINT) AS "sum(c)", COUNT(*) AS "count()"
FROM ties_appended;

-- [trino]
WITH ties_stats AS (
  SELECT ARRAY_AGG(id ORDER BY g NULLS FIRST, id NULLS FIRST) FILTER (WHERE id IS NOT NULL) AS a_raw,
    ARRAY_AGG(id ORDER BY g NULLS FIRST, id NULLS FIRST) FILTER (WHERE id IS NOT NULL) AS b_raw,
    ARRAY_AGG(id ORDER BY g NULLS FIRST, id NULLS FIRST) FILTER (WHERE id IS NOT NULL) AS c_raw
  FROM ties
  GROUP BY g
), ties_stats_2 AS (
  SELECT element_at(a_raw, 1) AS a, element_at(b_raw, cardinality(b_raw)) AS b,
    element_at(slice(c_raw, 1, 2), 2) AS c
  FROM ties_stats
), ties_appended AS (
  SELECT CAST(a AS BIGINT) AS a, CAST(b AS BIGINT) AS b, CAST(c AS BIGINT) AS c FROM ties_stats_2
  UNION ALL
  SELECT -CAST(a AS BIGINT), -CAST(b AS BIGINT), -CAST(c AS BIGINT) FROM ties_stats_2
)
SELECT SUM(a) AS "sum(a)", SUM(b) AS "sum(b)", SUM(c) AS "sum(c)", COUNT(*) AS "count()"
FROM ties_appended;

-- ==== measures-over-ties-agree-on-the-first-row
-- source=ties | sort g | eval opposite = -id | stats first(id) as a, first(opposite) as b by g
--   | appendpipe [where g = 0] | eval zero = a + b | fields zero

-- [spark]
WITH ties_stats AS (
  SELECT g,
    min_by(id, CASE WHEN id IS NOT NULL THEN named_struct('k1', g, 'k2', id, 'k3', -CAST(id AS BIGINT)) END) AS a,
    min_by(-CAST(id AS BIGINT), CASE WHEN -CAST(id AS BIGINT) IS NOT NULL THEN named_struct('k1', g, 'k2', id, 'k3', -CAST(id AS BIGINT)) END) AS b
  FROM ties
  GROUP BY g
), ties_appended AS (
  SELECT a, b, g, 1 AS part FROM ties_stats
  UNION ALL
  SELECT a, b, g, 2 FROM ties_stats WHERE g = 0
)
SELECT a + b AS zero FROM ties_appended ORDER BY part, g NULLS FIRST;

-- [duckdb]
WITH ties_stats AS (
  SELECT g, first(id ORDER BY g NULLS FIRST) FILTER (WHERE id IS NOT NULL) AS a,
    first(-CAST(id AS BIGINT) ORDER BY g NULLS FIRST) FILTER (WHERE -CAST(id AS BIGINT) IS NOT NULL) AS b
  FROM ties
  GROUP BY g
), ties_appended AS (
  SELECT a, b, g, 1 AS part FROM ties_stats
  UNION ALL
  SELECT a, b, g, 2 FROM ties_stats WHERE g = 0
)
SELECT a + b AS zero FROM ties_appended ORDER BY part, g NULLS FIRST;

-- [ansi]
WITH "ties_stats" AS (
  SELECT "g",
    ARRAY_AGG("id" ORDER BY "g" NULLS FIRST, "id" NULLS FIRST, -CAST("id" AS BIGINT) NULLS FIRST) FILTER (WHERE "id" IS NOT NULL) AS "a_raw",
    ARRAY_AGG(-CAST("id" AS BIGINT) ORDER BY "g" NULLS FIRST, "id" NULLS FIRST, -CAST("id" AS BIGINT) NULLS FIRST) FILTER (WHERE -CAST("id" AS BIGINT) IS NOT NULL) AS "b_raw"
  FROM "ties"
  GROUP BY "g"
), "ties_stats_2" AS (
  SELECT "g", CASE WHEN 1 <= CARDINALITY("a_raw") THEN ("a_raw")[1] END AS "a",
    CASE WHEN 1 <= CARDINALITY("b_raw") THEN ("b_raw")[1] END AS "b"
  FROM "ties_stats"
), "ties_appended" AS (
  SELECT "a", "b", "g", 1 AS "part" FROM "ties_stats_2"
  UNION ALL
  SELECT "a", "b", "g", 2 FROM "ties_stats_2" WHERE "g" = 0
)
SELECT "a" + "b" AS "zero" FROM "ties_appended" ORDER BY "part", "g" NULLS FIRST;

-- [postgres]
WITH ties_stats AS (
  SELECT g, (ARRAY_AGG(id ORDER BY g NULLS FIRST) FILTER (WHERE id IS NOT NULL))[1] AS a,
    (ARRAY_AGG(-CAST(id AS BIGINT) ORDER BY g NULLS FIRST) FILTER (WHERE -CAST(id AS BIGINT) IS NOT NULL))[1] AS b
  FROM ties
  GROUP BY g
), ties_appended AS (
  SELECT a, b, g, 1 AS part FROM ties_stats
  UNION ALL
  SELECT a, b, g, 2 FROM ties_stats WHERE g = 0
)
SELECT a + b AS zero FROM ties_appended ORDER BY part, g NULLS FIRST;

-- [trino]
WITH ties_stats AS (
  SELECT g,
    element_at(ARRAY_AGG(id ORDER BY g NULLS FIRST, id NULLS FIRST, -CAST(id AS BIGINT) NULLS FIRST) FILTER (WHERE id IS NOT NULL), 1) AS a,
    element_at(ARRAY_AGG(-CAST(id AS BIGINT) ORDER BY g NULLS FIRST, id NULLS FIRST, -CAST(id AS BIGINT) NULLS FIRST) FILTER (WHERE -CAST(id AS BIGINT) IS NOT NULL), 1) AS b
  FROM ties
  GROUP BY g
), ties_appended AS (
  SELECT a, b, g, 1 AS part FROM ties_stats
  UNION ALL
  SELECT a, b, g, 2 FROM ties_stats WHERE g = 0
)
SELECT a + b AS zero FROM ties_appended ORDER BY part, g NULLS FIRST;

-- ==== earliest-over-ties-is-settled-beside-a-first
-- source=ties | stats earliest(id, g) as a, first(id) as b | appendpipe [eval a = -a, b = -b]
--   | stats sum(a), sum(b), count()

-- [spark]
-- query:1:15: warning[no_order]: the rows have no known order here, so they are taken as the engine reads them
--   1 | source=ties | stats earliest(id, g) as a, first(id) as b | appendpipe [eval a = -a, b = -b]
--     |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH ties_stats AS (
  SELECT id, g, ROW_NUMBER() OVER (ORDER BY id NULLS FIRST, g NULLS FIRST) AS position FROM ties
), ties_stats_2 AS (
  SELECT min_by(CASE WHEN g IS NOT NULL THEN id END, CASE WHEN CASE WHEN g IS NOT NULL THEN id END IS NOT NULL THEN named_struct('k1', g, 'k2', id) END) AS a,
    min_by(id, CASE WHEN id IS NOT NULL THEN named_struct('k1', position, 'k2', id, 'k3', g) END) AS b
  FROM ties_stats
), ties_appended AS (
  SELECT CAST(a AS BIGINT) AS a, CAST(b AS BIGINT) AS b FROM ties_stats_2
  UNION ALL
  SELECT -CAST(a AS BIGINT), -CAST(b AS BIGINT) FROM ties_stats_2
)
SELECT SUM(a) AS `sum(a)`, SUM(b) AS `sum(b)`, COUNT(*) AS `count()` FROM ties_appended;

-- [duckdb]
-- query:1:15: warning[no_order]: the rows have no known order here, so they are taken as the engine reads them
--   1 | source=ties | stats earliest(id, g) as a, first(id) as b | appendpipe [eval a = -a, b = -b]
--     |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH ties_stats AS (
  SELECT id, g,
    CAST(ROW_NUMBER() OVER (ORDER BY id NULLS FIRST, g NULLS FIRST) AS INTEGER) AS position
  FROM ties
), ties_stats_2 AS (
  SELECT first(CASE WHEN g IS NOT NULL THEN id END ORDER BY g NULLS FIRST) FILTER (WHERE CASE WHEN g IS NOT NULL THEN id END IS NOT NULL) AS a,
    arg_min(id, position) AS b
  FROM ties_stats
), ties_appended AS (
  SELECT CAST(a AS BIGINT) AS a, CAST(b AS BIGINT) AS b FROM ties_stats_2
  UNION ALL
  SELECT -CAST(a AS BIGINT), -CAST(b AS BIGINT) FROM ties_stats_2
)
SELECT CAST(SUM(a) AS BIGINT) AS "sum(a)", CAST(SUM(b) AS BIGINT) AS "sum(b)", COUNT(*) AS "count()"
FROM ties_appended;

-- [ansi]
-- query:1:15: warning[no_order]: the rows have no known order here, so they are taken as the engine reads them
--   1 | source=ties | stats earliest(id, g) as a, first(id) as b | appendpipe [eval a = -a, b = -b]
--     |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH "ties_stats" AS (
  SELECT "id", "g", ROW_NUMBER() OVER (ORDER BY "id" NULLS FIRST, "g" NULLS FIRST) AS "position"
  FROM "ties"
), "ties_stats_2" AS (
  SELECT ARRAY_AGG(CASE WHEN "g" IS NOT NULL THEN "id" END ORDER BY "g" NULLS FIRST, "id" NULLS FIRST) FILTER (WHERE CASE WHEN "g" IS NOT NULL THEN "id" END IS NOT NULL) AS "a_raw",
    ARRAY_AGG("id" ORDER BY "position", "id" NULLS FIRST, "g" NULLS FIRST) FILTER (WHERE "id" IS NOT NULL) AS "b_raw"
  FROM "ties_stats"
), "ties_stats_3" AS (
  SELECT CASE WHEN 1 <= CARDINALITY("a_raw") THEN ("a_raw")[1] END AS "a",
    CASE WHEN 1 <= CARDINALITY("b_raw") THEN ("b_raw")[1] END AS "b"
  FROM "ties_stats_2"
), "ties_appended" AS (
  SELECT CAST("a" AS BIGINT) AS "a", CAST("b" AS BIGINT) AS "b" FROM "ties_stats_3"
  UNION ALL
  SELECT -CAST("a" AS BIGINT), -CAST("b" AS BIGINT) FROM "ties_stats_3"
)
SELECT CAST(SUM("a") AS BIGINT) AS "sum(a)", CAST(SUM("b") AS BIGINT) AS "sum(b)",
  COUNT(*) AS "count()"
FROM "ties_appended";

-- [postgres]
-- query:1:15: warning[no_order]: the rows have no known order here, so they are taken as the engine reads them
--   1 | source=ties | stats earliest(id, g) as a, first(id) as b | appendpipe [eval a = -a, b = -b]
--     |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH ties_stats AS (
  SELECT id, g, ROW_NUMBER() OVER (ORDER BY id NULLS FIRST, g NULLS FIRST) AS position FROM ties
), ties_stats_2 AS (
  SELECT (ARRAY_AGG(CASE WHEN g IS NOT NULL THEN id END ORDER BY g NULLS FIRST) FILTER (WHERE CASE WHEN g IS NOT NULL THEN id END IS NOT NULL))[1] AS a,
    (ARRAY_AGG(id ORDER BY position) FILTER (WHERE id IS NOT NULL))[1] AS b
  FROM ties_stats
), ties_appended AS (
  SELECT CAST(a AS BIGINT) AS a, CAST(b AS BIGINT) AS b FROM ties_stats_2
  UNION ALL
  SELECT -CAST(a AS BIGINT), -CAST(b AS BIGINT) FROM ties_stats_2
)
SELECT CAST(SUM(a) AS BIGINT) AS "sum(a)", CAST(SUM(b) AS BIGINT) AS "sum(b)", COUNT(*) AS "count()"
FROM ties_appended;

-- [trino]
-- query:1:15: warning[no_order]: the rows have no known order here, so they are taken as the engine reads them
--   1 | source=ties | stats earliest(id, g) as a, first(id) as b | appendpipe [eval a = -a, b = -b]
--     |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH ties_stats AS (
  SELECT id, g, ROW_NUMBER() OVER (ORDER BY id NULLS FIRST, g NULLS FIRST) AS position FROM ties
), ties_stats_2 AS (
  SELECT element_at(ARRAY_AGG(CASE WHEN g IS NOT NULL THEN id END ORDER BY g NULLS FIRST, id NULLS FIRST) FILTER (WHERE CASE WHEN g IS NOT NULL THEN id END IS NOT NULL), 1) AS a,
    element_at(ARRAY_AGG(id ORDER BY position, id NULLS FIRST, g NULLS FIRST) FILTER (WHERE id IS NOT NULL), 1) AS b
  FROM ties_stats
), ties_appended AS (
  SELECT CAST(a AS BIGINT) AS a, CAST(b AS BIGINT) AS b FROM ties_stats_2
  UNION ALL
  SELECT -CAST(a AS BIGINT), -CAST(b AS BIGINT) FROM ties_stats_2
)
SELECT SUM(a) AS "sum(a)", SUM(b) AS "sum(b)", COUNT(*) AS "count()" FROM ties_appended;

-- ==== many-measures-over-ties-share-one-key
-- source=ties | sort g | eval <<4 times:x# = if(id % 2 = 0, id + #, null), >>y = -id
--   | stats <<4 times:last(x#) as a#, >>first(y) as b by g
--   | eval n = <<4 times:a# + >>b | appendpipe [eval n = -n] | stats sum(n), count(n)

-- [spark]
WITH ties_eval AS (
  SELECT g, CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 1 END AS x1,
    CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 2 END AS x2,
    CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 3 END AS x3,
    CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 4 END AS x4, -CAST(id AS BIGINT) AS y
  FROM ties
), ties_stats AS (
  SELECT *, named_struct('c1', x1, 'c2', x2, 'c3', x3, 'c4', x4, 'c5', y) AS value FROM ties_eval
), ties_stats_2 AS (
  SELECT max_by(x1, CASE WHEN x1 IS NOT NULL THEN named_struct('k1', g, 'k2', value) END) + max_by(x2, CASE WHEN x2 IS NOT NULL THEN named_struct('k1', g, 'k2', value) END) + max_by(x3, CASE WHEN x3 IS NOT NULL THEN named_struct('k1', g, 'k2', value) END) + max_by(x4, CASE WHEN x4 IS NOT NULL THEN named_struct('k1', g, 'k2', value) END) + min_by(y, CASE WHEN y IS NOT NULL THEN named_struct('k1', g, 'k2', value) END) AS n
  FROM ties_stats
  GROUP BY g
), ties_appended AS (
  SELECT n FROM ties_stats_2
  UNION ALL
  SELECT -n FROM ties_stats_2
)
SELECT SUM(n) AS `sum(n)`, COUNT(n) AS `count(n)` FROM ties_appended;

-- [duckdb]
WITH ties_eval AS (
  SELECT g, CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 1 END AS x1,
    CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 2 END AS x2,
    CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 3 END AS x3,
    CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 4 END AS x4, -CAST(id AS BIGINT) AS y
  FROM ties
), ties_stats AS (
  SELECT last(x1 ORDER BY g NULLS FIRST) FILTER (WHERE x1 IS NOT NULL) + last(x2 ORDER BY g NULLS FIRST) FILTER (WHERE x2 IS NOT NULL) + last(x3 ORDER BY g NULLS FIRST) FILTER (WHERE x3 IS NOT NULL) + last(x4 ORDER BY g NULLS FIRST) FILTER (WHERE x4 IS NOT NULL) + first(y ORDER BY g NULLS FIRST) FILTER (WHERE y IS NOT NULL) AS n
  FROM ties_eval
  GROUP BY g
), ties_appended AS (
  SELECT n FROM ties_stats
  UNION ALL
  SELECT -n FROM ties_stats
)
SELECT CAST(SUM(n) AS BIGINT) AS "sum(n)", COUNT(n) AS "count(n)" FROM ties_appended;

-- [ansi]
-- query:2:5: error[unsupported]: the ansi dialect cannot express struct construction
--   2 |   | stats last(x1) as a1, last(x2) as a2, last(x3) as a3, last(x4) as a4, first(y) as b by g
--     |     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH ties_eval AS (
  SELECT g, CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 1 END AS x1,
    CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 2 END AS x2,
    CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 3 END AS x3,
    CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 4 END AS x4, -CAST(id AS BIGINT) AS y
  FROM ties
), ties_stats AS (
  SELECT (ARRAY_AGG(x1 ORDER BY g NULLS FIRST) FILTER (WHERE x1 IS NOT NULL))[cardinality(ARRAY_AGG(x1 ORDER BY g NULLS FIRST) FILTER (WHERE x1 IS NOT NULL))] + (ARRAY_AGG(x2 ORDER BY g NULLS FIRST) FILTER (WHERE x2 IS NOT NULL))[cardinality(ARRAY_AGG(x2 ORDER BY g NULLS FIRST) FILTER (WHERE x2 IS NOT NULL))] + (ARRAY_AGG(x3 ORDER BY g NULLS FIRST) FILTER (WHERE x3 IS NOT NULL))[cardinality(ARRAY_AGG(x3 ORDER BY g NULLS FIRST) FILTER (WHERE x3 IS NOT NULL))] + (ARRAY_AGG(x4 ORDER BY g NULLS FIRST) FILTER (WHERE x4 IS NOT NULL))[cardinality(ARRAY_AGG(x4 ORDER BY g NULLS FIRST) FILTER (WHERE x4 IS NOT NULL))] + (ARRAY_AGG(y ORDER BY g NULLS FIRST) FILTER (WHERE y IS NOT NULL))[1] AS n
  FROM ties_eval
  GROUP BY g
), ties_appended AS (
  SELECT n FROM ties_stats
  UNION ALL
  SELECT -n FROM ties_stats
)
SELECT CAST(SUM(n) AS BIGINT) AS "sum(n)", COUNT(n) AS "count(n)" FROM ties_appended;

-- [trino]
WITH ties_eval AS (
  SELECT g, CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 1 END AS x1,
    CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 2 END AS x2,
    CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 3 END AS x3,
    CASE WHEN id % 2 = 0 THEN CAST(id AS BIGINT) + 4 END AS x4, -CAST(id AS BIGINT) AS y
  FROM ties
), ties_stats AS (
  SELECT ARRAY_AGG(x1 ORDER BY g NULLS FIRST, IF(FALSE, NULL, IF(FALSE, ARRAY[], ARRAY[CAST(ROW(IF(x1 IS NULL, ARRAY[], ARRAY[x1]), IF(x2 IS NULL, ARRAY[], ARRAY[x2]), IF(x3 IS NULL, ARRAY[], ARRAY[x3]), IF(x4 IS NULL, ARRAY[], ARRAY[x4]), IF(y IS NULL, ARRAY[], ARRAY[y])) AS ROW(c1 ARRAY(BIGINT), c2 ARRAY(BIGINT), c3 ARRAY(BIGINT), c4 ARRAY(BIGINT), c5 ARRAY(BIGINT)))])) NULLS FIRST) FILTER (WHERE x1 IS NOT NULL) AS a1_raw,
    ARRAY_AGG(x2 ORDER BY g NULLS FIRST, IF(FALSE, NULL, IF(FALSE, ARRAY[], ARRAY[CAST(ROW(IF(x1 IS NULL, ARRAY[], ARRAY[x1]), IF(x2 IS NULL, ARRAY[], ARRAY[x2]), IF(x3 IS NULL, ARRAY[], ARRAY[x3]), IF(x4 IS NULL, ARRAY[], ARRAY[x4]), IF(y IS NULL, ARRAY[], ARRAY[y])) AS ROW(c1 ARRAY(BIGINT), c2 ARRAY(BIGINT), c3 ARRAY(BIGINT), c4 ARRAY(BIGINT), c5 ARRAY(BIGINT)))])) NULLS FIRST) FILTER (WHERE x2 IS NOT NULL) AS a2_raw,
    ARRAY_AGG(x3 ORDER BY g NULLS FIRST, IF(FALSE, NULL, IF(FALSE, ARRAY[], ARRAY[CAST(ROW(IF(x1 IS NULL, ARRAY[], ARRAY[x1]), IF(x2 IS NULL, ARRAY[], ARRAY[x2]), IF(x3 IS NULL, ARRAY[], ARRAY[x3]), IF(x4 IS NULL, ARRAY[], ARRAY[x4]), IF(y IS NULL, ARRAY[], ARRAY[y])) AS ROW(c1 ARRAY(BIGINT), c2 ARRAY(BIGINT), c3 ARRAY(BIGINT), c4 ARRAY(BIGINT), c5 ARRAY(BIGINT)))])) NULLS FIRST) FILTER (WHERE x3 IS NOT NULL) AS a3_raw,
    ARRAY_AGG(x4 ORDER BY g NULLS FIRST, IF(FALSE, NULL, IF(FALSE, ARRAY[], ARRAY[CAST(ROW(IF(x1 IS NULL, ARRAY[], ARRAY[x1]), IF(x2 IS NULL, ARRAY[], ARRAY[x2]), IF(x3 IS NULL, ARRAY[], ARRAY[x3]), IF(x4 IS NULL, ARRAY[], ARRAY[x4]), IF(y IS NULL, ARRAY[], ARRAY[y])) AS ROW(c1 ARRAY(BIGINT), c2 ARRAY(BIGINT), c3 ARRAY(BIGINT), c4 ARRAY(BIGINT), c5 ARRAY(BIGINT)))])) NULLS FIRST) FILTER (WHERE x4 IS NOT NULL) AS a4_raw,
    ARRAY_AGG(y ORDER BY g NULLS FIRST, IF(FALSE, NULL, IF(FALSE, ARRAY[], ARRAY[CAST(ROW(IF(x1 IS NULL, ARRAY[], ARRAY[x1]), IF(x2 IS NULL, ARRAY[], ARRAY[x2]), IF(x3 IS NULL, ARRAY[], ARRAY[x3]), IF(x4 IS NULL, ARRAY[], ARRAY[x4]), IF(y IS NULL, ARRAY[], ARRAY[y])) AS ROW(c1 ARRAY(BIGINT), c2 ARRAY(BIGINT), c3 ARRAY(BIGINT), c4 ARRAY(BIGINT), c5 ARRAY(BIGINT)))])) NULLS FIRST) FILTER (WHERE y IS NOT NULL) AS b_raw
  FROM ties_eval
  GROUP BY g
), ties_stats_2 AS (
  SELECT element_at(a1_raw, cardinality(a1_raw)) + element_at(a2_raw, cardinality(a2_raw)) + element_at(a3_raw, cardinality(a3_raw)) + element_at(a4_raw, cardinality(a4_raw)) + element_at(b_raw, 1) AS n
  FROM ties_stats
), ties_appended AS (
  SELECT n FROM ties_stats_2
  UNION ALL
  SELECT -n FROM ties_stats_2
)
SELECT SUM(n) AS "sum(n)", COUNT(n) AS "count(n)" FROM ties_appended;

-- ==== appendpipe-needs-a-command
-- source=t | appendpipe [ ]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:23: error[syntax]: appendpipe needs a command in its brackets
--   1 | source=t | appendpipe [ ]
--     |                       ^^^

-- ==== appendpipe-of-unrelated-types
-- source=t | appendpipe [eval v = g]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:12: error[type_mismatch]: the field 'v' has the type bigint in one part, and string in another
--   1 | source=t | appendpipe [eval v = g]
--     |            ^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add to one of them: | rename v as v_2

-- ==== appendcol-pairs-rows-in-order
-- source=t | sort - id | head 3 | fields id | appendcol [where v > 25 | sort v | fields v]

-- [spark, postgres]
WITH t_head AS (
  SELECT id, _row FROM t ORDER BY id DESC NULLS LAST, _row LIMIT 3
), t_paired AS (
  SELECT v, ROW_NUMBER() OVER (ORDER BY v NULLS FIRST, _row) AS position FROM t WHERE v > 25
), t_paired_2 AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY id DESC NULLS LAST, _row) AS position FROM t_head
)
SELECT t_1.id, t_2.v
FROM t_paired_2 AS t_1
FULL JOIN t_paired AS t_2 ON t_1.position = t_2.position
ORDER BY COALESCE(t_1.position, t_2.position);

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT id, _row FROM t ORDER BY id DESC NULLS LAST, _row LIMIT 3
), t_paired AS (
  SELECT v, CAST(ROW_NUMBER() OVER (ORDER BY v NULLS FIRST, _row) AS INTEGER) AS position
  FROM t
  WHERE v > 25
), t_paired_2 AS (
  SELECT id, CAST(ROW_NUMBER() OVER (ORDER BY id DESC NULLS LAST, _row) AS INTEGER) AS position
  FROM t_head
)
SELECT t_1.id, t_2.v
FROM t_paired_2 AS t_1
FULL JOIN t_paired AS t_2 ON t_1.position = t_2.position
ORDER BY COALESCE(t_1.position, t_2.position);

-- [ansi]
WITH "t_head" AS (
  SELECT "id", "_row" FROM "t" ORDER BY "id" DESC NULLS LAST, "_row" FETCH FIRST 3 ROWS ONLY
), "t_paired" AS (
  SELECT "v", ROW_NUMBER() OVER (ORDER BY "v" NULLS FIRST, "_row") AS "position"
  FROM "t"
  WHERE "v" > 25
), "t_paired_2" AS (
  SELECT "id", ROW_NUMBER() OVER (ORDER BY "id" DESC NULLS LAST, "_row") AS "position" FROM "t_head"
)
SELECT t_1."id", t_2."v"
FROM "t_paired_2" AS t_1
FULL JOIN "t_paired" AS t_2 ON t_1."position" = t_2."position"
ORDER BY COALESCE(t_1."position", t_2."position");

-- [trino]
WITH t_head AS (
  SELECT id, _row FROM t ORDER BY id DESC NULLS LAST, _row FETCH FIRST 3 ROWS ONLY
), t_paired AS (
  SELECT v, ROW_NUMBER() OVER (ORDER BY v NULLS FIRST, _row) AS position FROM t WHERE v > 25
), t_paired_2 AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY id DESC NULLS LAST, _row) AS position FROM t_head
)
SELECT t_1.id, t_2.v
FROM t_paired_2 AS t_1
FULL JOIN t_paired AS t_2 ON t_1.position = t_2.position
ORDER BY COALESCE(t_1.position, t_2.position);

-- ==== appendcol-reads-the-bare-source
-- source=t id=4 | fields id | appendcol [head 2 | fields g, id]

-- [spark, postgres]
WITH t_head AS (
  SELECT g, _row FROM t ORDER BY _row LIMIT 2
), t_paired AS (
  SELECT g, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM t_head
), t_paired_2 AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM t WHERE id = 4
)
SELECT t_1.id, t_2.g
FROM t_paired_2 AS t_1
FULL JOIN t_paired AS t_2 ON t_1.position = t_2.position
ORDER BY COALESCE(t_1.position, t_2.position);

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT g, _row FROM t ORDER BY _row LIMIT 2
), t_paired AS (
  SELECT g, CAST(ROW_NUMBER() OVER (ORDER BY _row) AS INTEGER) AS position FROM t_head
), t_paired_2 AS (
  SELECT id, CAST(ROW_NUMBER() OVER (ORDER BY _row) AS INTEGER) AS position FROM t WHERE id = 4
)
SELECT t_1.id, t_2.g
FROM t_paired_2 AS t_1
FULL JOIN t_paired AS t_2 ON t_1.position = t_2.position
ORDER BY COALESCE(t_1.position, t_2.position);

-- [ansi]
WITH "t_head" AS (
  SELECT "g", "_row" FROM "t" ORDER BY "_row" FETCH FIRST 2 ROWS ONLY
), "t_paired" AS (
  SELECT "g", ROW_NUMBER() OVER (ORDER BY "_row") AS "position" FROM "t_head"
), "t_paired_2" AS (
  SELECT "id", ROW_NUMBER() OVER (ORDER BY "_row") AS "position" FROM "t" WHERE "id" = 4
)
SELECT t_1."id", t_2."g"
FROM "t_paired_2" AS t_1
FULL JOIN "t_paired" AS t_2 ON t_1."position" = t_2."position"
ORDER BY COALESCE(t_1."position", t_2."position");

-- [trino]
WITH t_head AS (
  SELECT g, _row FROM t ORDER BY _row FETCH FIRST 2 ROWS ONLY
), t_paired AS (
  SELECT g, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM t_head
), t_paired_2 AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM t WHERE id = 4
)
SELECT t_1.id, t_2.g
FROM t_paired_2 AS t_1
FULL JOIN t_paired AS t_2 ON t_1.position = t_2.position
ORDER BY COALESCE(t_1.position, t_2.position);

-- ==== appendcol-overrides-where-both-have-a-row
-- source=t | fields v, id | appendcol override=true [where id in (2, 3) | eval v = v * 1.5d | fields v]

-- [spark]
WITH t_paired AS (
  SELECT v * 1.5D AS v_2, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM t WHERE id IN (2, 3)
), t_paired_2 AS (
  SELECT id, v, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM t
)
SELECT CASE WHEN t_1.position IS NOT NULL AND t_2.position IS NOT NULL THEN t_2.v_2 ELSE CAST(t_1.v AS DOUBLE) END AS v,
  t_1.id
FROM t_paired_2 AS t_1
FULL JOIN t_paired AS t_2 ON t_1.position = t_2.position
ORDER BY COALESCE(t_1.position, t_2.position);

-- [duckdb]
WITH t_paired AS (
  SELECT v * 1.5e0 AS v_2, CAST(ROW_NUMBER() OVER (ORDER BY _row) AS INTEGER) AS position
  FROM t
  WHERE id IN (2, 3)
), t_paired_2 AS (
  SELECT id, v, CAST(ROW_NUMBER() OVER (ORDER BY _row) AS INTEGER) AS position FROM t
)
SELECT CASE WHEN t_1.position IS NOT NULL AND t_2.position IS NOT NULL THEN t_2.v_2 ELSE CAST(t_1.v AS DOUBLE) END AS v,
  t_1.id
FROM t_paired_2 AS t_1
FULL JOIN t_paired AS t_2 ON t_1.position = t_2.position
ORDER BY COALESCE(t_1.position, t_2.position);

-- [ansi]
WITH "t_paired" AS (
  SELECT "v" * CAST(1.5 AS DOUBLE PRECISION) AS "v_2",
    ROW_NUMBER() OVER (ORDER BY "_row") AS "position"
  FROM "t"
  WHERE "id" IN (2, 3)
), "t_paired_2" AS (
  SELECT "id", "v", ROW_NUMBER() OVER (ORDER BY "_row") AS "position" FROM "t"
)
SELECT CASE WHEN t_1."position" IS NOT NULL AND t_2."position" IS NOT NULL THEN t_2."v_2" ELSE CAST(t_1."v" AS DOUBLE PRECISION) END AS "v",
  t_1."id"
FROM "t_paired_2" AS t_1
FULL JOIN "t_paired" AS t_2 ON t_1."position" = t_2."position"
ORDER BY COALESCE(t_1."position", t_2."position");

-- [postgres]
WITH t_paired AS (
  SELECT v * 1.5::float8 AS v_2, ROW_NUMBER() OVER (ORDER BY _row) AS position
  FROM t
  WHERE id IN (2, 3)
), t_paired_2 AS (
  SELECT id, v, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM t
)
SELECT CASE WHEN t_1.position IS NOT NULL AND t_2.position IS NOT NULL THEN t_2.v_2 ELSE CAST(t_1.v AS DOUBLE PRECISION) END AS v,
  t_1.id
FROM t_paired_2 AS t_1
FULL JOIN t_paired AS t_2 ON t_1.position = t_2.position
ORDER BY COALESCE(t_1.position, t_2.position);

-- [trino]
WITH t_paired AS (
  SELECT v * 1.5e0 AS v_2, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM t WHERE id IN (2, 3)
), t_paired_2 AS (
  SELECT id, v, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM t
)
SELECT CASE WHEN t_1.position IS NOT NULL AND t_2.position IS NOT NULL THEN t_2.v_2 ELSE CAST(t_1.v AS DOUBLE) END AS v,
  t_1.id
FROM t_paired_2 AS t_1
FULL JOIN t_paired AS t_2 ON t_1.position = t_2.position
ORDER BY COALESCE(t_1.position, t_2.position);

-- ==== appendcol-overrides-nothing-past-the-input
-- source=t | head 1 | fields id | appendcol override=true [where id > 3 | eval one = 1 | fields id, one]

-- [spark, postgres]
WITH t_paired AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY _row) AS position, 1 AS one FROM t WHERE id > 3
), t_head AS (
  SELECT id, 1 AS position FROM t ORDER BY _row LIMIT 1
)
SELECT CASE WHEN t_1.position IS NOT NULL AND t_2.position IS NOT NULL THEN t_2.id ELSE t_1.id END AS id,
  t_2.one
FROM t_head AS t_1
FULL JOIN t_paired AS t_2 ON t_1.position = t_2.position
ORDER BY COALESCE(t_1.position, t_2.position);

-- [duckdb]
WITH t_paired AS (
  SELECT id, CAST(ROW_NUMBER() OVER (ORDER BY _row) AS INTEGER) AS position, 1 AS one
  FROM t
  WHERE id > 3
), t_head AS MATERIALIZED (
  SELECT id, 1 AS position FROM t ORDER BY _row LIMIT 1
)
SELECT CASE WHEN t_1.position IS NOT NULL AND t_2.position IS NOT NULL THEN t_2.id ELSE t_1.id END AS id,
  t_2.one
FROM t_head AS t_1
FULL JOIN t_paired AS t_2 ON t_1.position = t_2.position
ORDER BY COALESCE(t_1.position, t_2.position);

-- [ansi]
WITH "t_paired" AS (
  SELECT "id", ROW_NUMBER() OVER (ORDER BY "_row") AS "position", 1 AS "one" FROM "t" WHERE "id" > 3
), "t_head" AS (
  SELECT "id", 1 AS "position" FROM "t" ORDER BY "_row" FETCH FIRST 1 ROWS ONLY
)
SELECT CASE WHEN t_1."position" IS NOT NULL AND t_2."position" IS NOT NULL THEN t_2."id" ELSE t_1."id" END AS "id",
  t_2."one"
FROM "t_head" AS t_1
FULL JOIN "t_paired" AS t_2 ON t_1."position" = t_2."position"
ORDER BY COALESCE(t_1."position", t_2."position");

-- [trino]
WITH t_paired AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY _row) AS position, 1 AS one FROM t WHERE id > 3
), t_head AS (
  SELECT id, 1 AS position FROM t ORDER BY _row FETCH FIRST 1 ROWS ONLY
)
SELECT CASE WHEN t_1.position IS NOT NULL AND t_2.position IS NOT NULL THEN t_2.id ELSE t_1.id END AS id,
  t_2.one
FROM t_head AS t_1
FULL JOIN t_paired AS t_2 ON t_1.position = t_2.position
ORDER BY COALESCE(t_1.position, t_2.position);

-- ==== appendcol-of-single-rows
-- source=t | stats count() as n | appendcol [stats max(v) as most] | appendcol [where id > 9 | head 1 | fields g]

-- [spark, postgres]
WITH t_head AS (
  SELECT g, 1 AS position FROM t WHERE id > 9 ORDER BY _row LIMIT 1
), t_stats AS (
  SELECT COUNT(*) AS n, MAX(v) AS most, 1 AS position FROM t
)
SELECT t_1.n, t_1.most, t_2.g
FROM t_stats AS t_1
FULL JOIN t_head AS t_2 ON t_1.position = t_2.position;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT g, 1 AS position FROM t WHERE id > 9 ORDER BY _row LIMIT 1
), t_stats AS (
  SELECT COUNT(*) AS n, MAX(v) AS most, 1 AS position FROM t
)
SELECT t_1.n, t_1.most, t_2.g
FROM t_stats AS t_1
FULL JOIN t_head AS t_2 ON t_1.position = t_2.position;

-- [ansi]
WITH "t_head" AS (
  SELECT "g", 1 AS "position" FROM "t" WHERE "id" > 9 ORDER BY "_row" FETCH FIRST 1 ROWS ONLY
), "t_stats" AS (
  SELECT COUNT(*) AS "n", MAX("v") AS "most", 1 AS "position" FROM "t"
)
SELECT t_1."n", t_1."most", t_2."g"
FROM "t_stats" AS t_1
FULL JOIN "t_head" AS t_2 ON t_1."position" = t_2."position";

-- [trino]
WITH t_head AS (
  SELECT g, 1 AS position FROM t WHERE id > 9 ORDER BY _row FETCH FIRST 1 ROWS ONLY
), t_stats AS (
  SELECT COUNT(*) AS n, MAX(v) AS most, 1 AS position FROM t
)
SELECT t_1.n, t_1.most, t_2.g
FROM t_stats AS t_1
FULL JOIN t_head AS t_2 ON t_1.position = t_2.position;

-- ==== appendcol-after-append-reads-the-main-table
-- source=t | append [source=u] | stats count() as n | appendcol [stats count() as bare]

-- [spark, duckdb, postgres, trino]
WITH t_appended AS (
  SELECT 1 AS one FROM t
  UNION ALL
  SELECT 1 AS one FROM u
), t_stats AS (
  SELECT COUNT(*) AS bare, 1 AS position FROM t
), t_stats_2 AS (
  SELECT COUNT(*) AS n, 1 AS position FROM t_appended
)
SELECT t_1.n, t_2.bare FROM t_stats_2 AS t_1 FULL JOIN t_stats AS t_2 ON t_1.position = t_2.position;

-- [ansi]
WITH "t_appended" AS (
  SELECT 1 AS "one" FROM "t"
  UNION ALL
  SELECT 1 AS "one" FROM "u"
), "t_stats" AS (
  SELECT COUNT(*) AS "bare", 1 AS "position" FROM "t"
), "t_stats_2" AS (
  SELECT COUNT(*) AS "n", 1 AS "position" FROM "t_appended"
)
SELECT t_1."n", t_2."bare"
FROM "t_stats_2" AS t_1
FULL JOIN "t_stats" AS t_2 ON t_1."position" = t_2."position";

-- ==== appendcol-after-union-reads-the-last-table
-- source=t | union u | stats count() as n | appendcol [stats count() as bare]

-- [spark, duckdb, postgres, trino]
WITH t_combined AS (
  SELECT 1 AS one FROM t
  UNION ALL
  SELECT 1 AS one FROM u
), u_stats AS (
  SELECT COUNT(*) AS bare, 1 AS position FROM u
), t_stats AS (
  SELECT COUNT(*) AS n, 1 AS position FROM t_combined
)
SELECT t_1.n, t_2.bare FROM t_stats AS t_1 FULL JOIN u_stats AS t_2 ON t_1.position = t_2.position;

-- [ansi]
WITH "t_combined" AS (
  SELECT 1 AS "one" FROM "t"
  UNION ALL
  SELECT 1 AS "one" FROM "u"
), "u_stats" AS (
  SELECT COUNT(*) AS "bare", 1 AS "position" FROM "u"
), "t_stats" AS (
  SELECT COUNT(*) AS "n", 1 AS "position" FROM "t_combined"
)
SELECT t_1."n", t_2."bare"
FROM "t_stats" AS t_1
FULL JOIN "u_stats" AS t_2 ON t_1."position" = t_2."position";

-- ==== appendcol-without-an-order-takes-the-time
-- source=bag | fields @timestamp, id | appendcol [sort id | fields g] | fields id, g

-- [spark]
-- query:1:38: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | fields @timestamp, id | appendcol [sort id | fields g] | fields id, g
--     |                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_paired AS (
  SELECT g, ROW_NUMBER() OVER (ORDER BY id NULLS FIRST) AS position FROM bag
), bag_paired_2 AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY `@timestamp` NULLS FIRST) AS position FROM bag
)
SELECT t1.id, t2.g
FROM bag_paired_2 AS t1
FULL JOIN bag_paired AS t2 ON t1.position = t2.position
ORDER BY COALESCE(t1.position, t2.position);

-- [duckdb]
-- query:1:38: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | fields @timestamp, id | appendcol [sort id | fields g] | fields id, g
--     |                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_paired AS (
  SELECT g, CAST(ROW_NUMBER() OVER (ORDER BY id NULLS FIRST) AS INTEGER) AS position FROM bag
), bag_paired_2 AS (
  SELECT id, CAST(ROW_NUMBER() OVER (ORDER BY "@timestamp" NULLS FIRST) AS INTEGER) AS position
  FROM bag
)
SELECT t1.id, t2.g
FROM bag_paired_2 AS t1
FULL JOIN bag_paired AS t2 ON t1.position = t2.position
ORDER BY COALESCE(t1.position, t2.position);

-- [ansi]
-- query:1:38: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | fields @timestamp, id | appendcol [sort id | fields g] | fields id, g
--     |                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH "bag_paired" AS (
  SELECT "g", ROW_NUMBER() OVER (ORDER BY "id" NULLS FIRST) AS "position" FROM "bag"
), "bag_paired_2" AS (
  SELECT "id", ROW_NUMBER() OVER (ORDER BY "@timestamp" NULLS FIRST) AS "position" FROM "bag"
)
SELECT t1."id", t2."g"
FROM "bag_paired_2" AS t1
FULL JOIN "bag_paired" AS t2 ON t1."position" = t2."position"
ORDER BY COALESCE(t1."position", t2."position");

-- [postgres, trino]
-- query:1:38: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | fields @timestamp, id | appendcol [sort id | fields g] | fields id, g
--     |                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_paired AS (
  SELECT g, ROW_NUMBER() OVER (ORDER BY id NULLS FIRST) AS position FROM bag
), bag_paired_2 AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY "@timestamp" NULLS FIRST) AS position FROM bag
)
SELECT t1.id, t2.g
FROM bag_paired_2 AS t1
FULL JOIN bag_paired AS t2 ON t1.position = t2.position
ORDER BY COALESCE(t1.position, t2.position);

-- ==== appendcol-over-ties-pairs-each-row-once
-- source=ties | sort g | appendcol [sort - g | rename id as other, g as h]
-- | stats count(), dc(id), dc(other), sum(eval(g * h))

-- [spark]
WITH ties_paired AS (
  SELECT id, g, ROW_NUMBER() OVER (ORDER BY g DESC NULLS LAST) AS position FROM ties
), ties_paired_2 AS (
  SELECT id, g, ROW_NUMBER() OVER (ORDER BY g NULLS FIRST) AS position FROM ties
)
SELECT COUNT(*) AS `count()`, COUNT(DISTINCT t1.id) AS `dc(id)`,
  COUNT(DISTINCT t2.id) AS `dc(other)`, SUM(CAST(t1.g AS BIGINT) * t2.g) AS `sum(eval(g * h))`
FROM ties_paired_2 AS t1
FULL JOIN ties_paired AS t2 ON t1.position = t2.position;

-- [duckdb]
WITH ties_paired AS (
  SELECT id, g, CAST(ROW_NUMBER() OVER (ORDER BY g DESC NULLS LAST) AS INTEGER) AS position FROM ties
), ties_paired_2 AS (
  SELECT id, g, CAST(ROW_NUMBER() OVER (ORDER BY g NULLS FIRST) AS INTEGER) AS position FROM ties
)
SELECT COUNT(*) AS "count()", COUNT(DISTINCT t1.id) AS "dc(id)",
  COUNT(DISTINCT t2.id) AS "dc(other)",
  CAST(SUM(CAST(t1.g AS BIGINT) * t2.g) AS BIGINT) AS "sum(eval(g * h))"
FROM ties_paired_2 AS t1
FULL JOIN ties_paired AS t2 ON t1.position = t2.position;

-- [ansi]
WITH "ties_paired" AS (
  SELECT "id", "g", ROW_NUMBER() OVER (ORDER BY "g" DESC NULLS LAST) AS "position" FROM "ties"
), "ties_paired_2" AS (
  SELECT "id", "g", ROW_NUMBER() OVER (ORDER BY "g" NULLS FIRST) AS "position" FROM "ties"
)
SELECT COUNT(*) AS "count()", COUNT(DISTINCT t1."id") AS "dc(id)",
  COUNT(DISTINCT t2."id") AS "dc(other)",
  CAST(SUM(CAST(t1."g" AS BIGINT) * t2."g") AS BIGINT) AS "sum(eval(g * h))"
FROM "ties_paired_2" AS t1
FULL JOIN "ties_paired" AS t2 ON t1."position" = t2."position";

-- [postgres]
WITH ties_paired AS (
  SELECT id, g, ROW_NUMBER() OVER (ORDER BY g DESC NULLS LAST) AS position FROM ties
), ties_paired_2 AS (
  SELECT id, g, ROW_NUMBER() OVER (ORDER BY g NULLS FIRST) AS position FROM ties
)
SELECT COUNT(*) AS "count()", COUNT(DISTINCT t1.id) AS "dc(id)",
  COUNT(DISTINCT t2.id) AS "dc(other)",
  CAST(SUM(CAST(t1.g AS BIGINT) * t2.g) AS BIGINT) AS "sum(eval(g * h))"
FROM ties_paired_2 AS t1
FULL JOIN ties_paired AS t2 ON t1.position = t2.position;

-- [trino]
WITH ties_paired AS (
  SELECT id, g, ROW_NUMBER() OVER (ORDER BY g DESC NULLS LAST) AS position FROM ties
), ties_paired_2 AS (
  SELECT id, g, ROW_NUMBER() OVER (ORDER BY g NULLS FIRST) AS position FROM ties
)
SELECT COUNT(*) AS "count()", COUNT(DISTINCT t1.id) AS "dc(id)",
  COUNT(DISTINCT t2.id) AS "dc(other)", SUM(CAST(t1.g AS BIGINT) * t2.g) AS "sum(eval(g * h))"
FROM ties_paired_2 AS t1
FULL JOIN ties_paired AS t2 ON t1.position = t2.position;

-- ==== multisearch-is-newest-first
-- multisearch [source=m | where h = 'q'] [search source=bag | where id > 1 | rename id as x]
-- | fields x, g

-- [spark]
WITH m_combined AS (
  SELECT `@timestamp`, x, CAST(NULL AS STRING) AS g, 1 AS part, _row AS position FROM m WHERE h = 'q'
  UNION ALL
  SELECT `@timestamp`, id, g, 2, CAST(NULL AS BIGINT) FROM bag WHERE id > 1
)
SELECT x, g FROM m_combined ORDER BY `@timestamp` DESC NULLS FIRST, part, position;

-- [duckdb, trino]
WITH m_combined AS (
  SELECT "@timestamp", x, CAST(NULL AS VARCHAR) AS g, 1 AS part, _row AS position FROM m WHERE h = 'q'
  UNION ALL
  SELECT "@timestamp", id, g, 2, CAST(NULL AS BIGINT) FROM bag WHERE id > 1
)
SELECT x, g FROM m_combined ORDER BY "@timestamp" DESC NULLS FIRST, part, position;

-- [ansi]
WITH "m_combined" AS (
  SELECT "@timestamp", "x", CAST(NULL AS VARCHAR(32766)) AS "g", 1 AS "part", "_row" AS "position"
  FROM "m"
  WHERE "h" = 'q'
  UNION ALL
  SELECT "@timestamp", "id", "g", 2, CAST(NULL AS BIGINT) FROM "bag" WHERE "id" > 1
)
SELECT "x", "g" FROM "m_combined" ORDER BY "@timestamp" DESC NULLS FIRST, "part", "position";

-- [postgres]
WITH m_combined AS (
  SELECT "@timestamp", x, CAST(NULL AS TEXT) AS g, 1 AS part, _row AS position FROM m WHERE h = 'q'
  UNION ALL
  SELECT "@timestamp", id, g, 2, CAST(NULL AS BIGINT) FROM bag WHERE id > 1
)
SELECT x, g FROM m_combined ORDER BY "@timestamp" DESC NULLS FIRST, part, position;

-- ==== multisearch-without-times
-- | multisearch [source=t | sort - v | head 2] [source=t | head 1] [source=t | where id = 2] | fields id

-- [spark, postgres]
WITH t_head AS (
  SELECT id, v, _row, 1 AS part FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 2
), t_head_2 AS (
  SELECT id, 2 AS part, CAST(NULL AS BIGINT) AS position, CAST(NULL AS BIGINT) AS position_2
  FROM t
  ORDER BY _row
  LIMIT 1
), t_combined AS (
  SELECT id, part, v AS position, _row AS position_2 FROM t_head
  UNION ALL
  SELECT id, part, position, position_2 FROM t_head_2
  UNION ALL
  SELECT id, 3, CAST(NULL AS BIGINT), _row FROM t WHERE id = 2
)
SELECT id FROM t_combined ORDER BY part, position DESC NULLS LAST, position_2;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT id, v, _row, 1 AS part FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 2
), t_head_2 AS MATERIALIZED (
  SELECT id, 2 AS part, CAST(NULL AS BIGINT) AS position, CAST(NULL AS BIGINT) AS position_2
  FROM t
  ORDER BY _row
  LIMIT 1
), t_combined AS (
  SELECT id, part, v AS position, _row AS position_2 FROM t_head
  UNION ALL
  SELECT id, part, position, position_2 FROM t_head_2
  UNION ALL
  SELECT id, 3, CAST(NULL AS BIGINT), _row FROM t WHERE id = 2
)
SELECT id FROM t_combined ORDER BY part, position DESC NULLS LAST, position_2;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", "v", "_row", 1 AS "part"
  FROM "t"
  ORDER BY "v" DESC NULLS LAST, "_row"
  FETCH FIRST 2 ROWS ONLY
), "t_head_2" AS (
  SELECT "id", 2 AS "part", CAST(NULL AS BIGINT) AS "position", CAST(NULL AS BIGINT) AS "position_2"
  FROM "t"
  ORDER BY "_row"
  FETCH FIRST 1 ROWS ONLY
), "t_combined" AS (
  SELECT "id", "part", "v" AS "position", "_row" AS "position_2" FROM "t_head"
  UNION ALL
  SELECT "id", "part", "position", "position_2" FROM "t_head_2"
  UNION ALL
  SELECT "id", 3, CAST(NULL AS BIGINT), "_row" FROM "t" WHERE "id" = 2
)
SELECT "id" FROM "t_combined" ORDER BY "part", "position" DESC NULLS LAST, "position_2";

-- [trino]
WITH t_head AS (
  SELECT id, v, _row, 1 AS part FROM t ORDER BY v DESC NULLS LAST, _row FETCH FIRST 2 ROWS ONLY
), t_head_2 AS (
  SELECT id, 2 AS part, CAST(NULL AS BIGINT) AS position, CAST(NULL AS BIGINT) AS position_2
  FROM t
  ORDER BY _row
  FETCH FIRST 1 ROWS ONLY
), t_combined AS (
  SELECT id, part, v AS position, _row AS position_2 FROM t_head
  UNION ALL
  SELECT id, part, position, position_2 FROM t_head_2
  UNION ALL
  SELECT id, 3, CAST(NULL AS BIGINT), _row FROM t WHERE id = 2
)
SELECT id FROM t_combined ORDER BY part, position DESC NULLS LAST, position_2;

-- ==== multisearch-needs-two
-- multisearch [source=t]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:1: error[invalid_argument]: multisearch needs at least two inputs
--   1 | multisearch [source=t]
--     | ^^^^^^^^^^^

-- ==== multisearch-comes-first
-- source=t | multisearch [source=t] [source=u]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:12: error[syntax]: multisearch must be the first command
--   1 | source=t | multisearch [source=t] [source=u]
--     |            ^^^^^^^^^^^

-- ==== union-makes-text-of-unrelated-types
-- source=t | head 1 | fields id, v | union [source=t | head 1 | eval id = g, v = 1.5d | fields id, v]

-- [spark]
WITH t_head AS (
  SELECT CAST(id AS STRING) AS id_2, CAST(v AS DOUBLE) AS v_2, 1 AS part FROM t ORDER BY _row LIMIT 1
), t_head_2 AS (
  SELECT g, 1.5D AS v, 2 AS part FROM t ORDER BY _row LIMIT 1
), t_combined AS (
  SELECT id_2 AS id, v_2 AS v, part FROM t_head
  UNION ALL
  SELECT g, v, part FROM t_head_2
)
SELECT id, v FROM t_combined ORDER BY part;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT CAST(id AS VARCHAR) AS id_2, CAST(v AS DOUBLE) AS v_2, 1 AS part FROM t ORDER BY _row LIMIT 1
), t_head_2 AS MATERIALIZED (
  SELECT g, 1.5e0 AS v, 2 AS part FROM t ORDER BY _row LIMIT 1
), t_combined AS (
  SELECT id_2 AS id, v_2 AS v, part FROM t_head
  UNION ALL
  SELECT g, v, part FROM t_head_2
)
SELECT id, v FROM t_combined ORDER BY part;

-- [ansi]
WITH "t_head" AS (
  SELECT CAST("id" AS VARCHAR(32766)) AS "id_2", CAST("v" AS DOUBLE PRECISION) AS "v_2", 1 AS "part"
  FROM "t"
  ORDER BY "_row"
  FETCH FIRST 1 ROWS ONLY
), "t_head_2" AS (
  SELECT "g", CAST(1.5 AS DOUBLE PRECISION) AS "v", 2 AS "part"
  FROM "t"
  ORDER BY "_row"
  FETCH FIRST 1 ROWS ONLY
), "t_combined" AS (
  SELECT "id_2" AS "id", "v_2" AS "v", "part" FROM "t_head"
  UNION ALL
  SELECT "g", "v", "part" FROM "t_head_2"
)
SELECT "id", "v" FROM "t_combined" ORDER BY "part";

-- [postgres]
WITH t_head AS (
  SELECT CAST(id AS TEXT) AS id_2, CAST(v AS DOUBLE PRECISION) AS v_2, 1 AS part
  FROM t
  ORDER BY _row
  LIMIT 1
), t_head_2 AS (
  SELECT g, 1.5::float8 AS v, 2 AS part FROM t ORDER BY _row LIMIT 1
), t_combined AS (
  SELECT id_2 AS id, v_2 AS v, part FROM t_head
  UNION ALL
  SELECT g, v, part FROM t_head_2
)
SELECT id, v FROM t_combined ORDER BY part;

-- [trino]
WITH t_head AS (
  SELECT CAST(id AS VARCHAR) AS id_2, CAST(v AS DOUBLE) AS v_2, 1 AS part
  FROM t
  ORDER BY _row
  FETCH FIRST 1 ROWS ONLY
), t_head_2 AS (
  SELECT g, 1.5e0 AS v, 2 AS part FROM t ORDER BY _row FETCH FIRST 1 ROWS ONLY
), t_combined AS (
  SELECT id_2 AS id, v_2 AS v, part FROM t_head
  UNION ALL
  SELECT g, v, part FROM t_head_2
)
SELECT id, v FROM t_combined ORDER BY part;

-- ==== union-keeps-duplicates
-- union maxout=0 t, t u | stats count()

-- [spark]
WITH t_combined AS (
  SELECT 1 AS one FROM t
  UNION ALL
  SELECT 1 AS one FROM t
  UNION ALL
  SELECT 1 AS one FROM u
)
SELECT COUNT(*) AS `count()` FROM t_combined;

-- [duckdb, postgres, trino]
WITH t_combined AS (
  SELECT 1 AS one FROM t
  UNION ALL
  SELECT 1 AS one FROM t
  UNION ALL
  SELECT 1 AS one FROM u
)
SELECT COUNT(*) AS "count()" FROM t_combined;

-- [ansi]
WITH "t_combined" AS (
  SELECT 1 AS "one" FROM "t"
  UNION ALL
  SELECT 1 AS "one" FROM "t"
  UNION ALL
  SELECT 1 AS "one" FROM "u"
)
SELECT COUNT(*) AS "count()" FROM "t_combined";

-- ==== union-limits-the-whole-result
-- union maxout=3 [source=e | where x > 8] e | fields x

-- [spark, duckdb, postgres]
WITH e_combined AS (
  SELECT x, 1 AS part, _row AS position FROM e WHERE x > 8
  UNION ALL
  SELECT x, 2, _row FROM e
)
SELECT x FROM e_combined ORDER BY part, position LIMIT 3;

-- [ansi]
WITH "e_combined" AS (
  SELECT "x", 1 AS "part", "_row" AS "position" FROM "e" WHERE "x" > 8
  UNION ALL
  SELECT "x", 2, "_row" FROM "e"
)
SELECT "x" FROM "e_combined" ORDER BY "part", "position" FETCH FIRST 3 ROWS ONLY;

-- [trino]
WITH e_combined AS (
  SELECT x, 1 AS part, _row AS position FROM e WHERE x > 8
  UNION ALL
  SELECT x, 2, _row FROM e
)
SELECT x FROM e_combined ORDER BY part, position FETCH FIRST 3 ROWS ONLY;

-- ==== union-needs-two
-- union t

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:1: error[invalid_argument]: union needs at least two inputs
--   1 | union t
--     | ^^^^^
