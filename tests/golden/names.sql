-- ==== a-name-is-its-latest-definition
-- source=t | eval v = v * 2, w = v + 1 | where v > 60 | fields v, w

-- [spark, duckdb, postgres, trino]
SELECT v * 2 AS v, v * 2 + 1 AS w FROM t WHERE v * 2 > 60 ORDER BY _row;

-- [ansi]
SELECT "v" * 2 AS "v", "v" * 2 + 1 AS "w" FROM "t" WHERE "v" * 2 > 60 ORDER BY "_row";

-- ==== an-overwritten-column-moves-last
-- source=t | where id = 1 | eval id = g

-- [spark, duckdb, postgres, trino]
SELECT g, v, g AS id FROM t WHERE id = 1 ORDER BY _row;

-- [ansi]
SELECT "g", "v", "g" AS "id" FROM "t" WHERE "id" = 1 ORDER BY "_row";

-- ==== case-quotes-and-keywords
-- source=t | where id = 1 | eval V = v + 1 | rename g as `order "by"` | fields v, V, `order "by"`

-- [spark]
SELECT v, v + 1 AS `V`, g AS `order "by"` FROM t WHERE id = 1 ORDER BY _row;

-- [duckdb, postgres, trino]
SELECT v, v + 1 AS "V", g AS "order ""by""" FROM t WHERE id = 1 ORDER BY _row;

-- [ansi]
SELECT "v", "v" + 1 AS "V", "g" AS "order ""by""" FROM "t" WHERE "id" = 1 ORDER BY "_row";

-- ==== sorting-by-names-that-differ-in-case
-- source=t | where v > 25 | eval V = 0 - v | sort V | fields v, V

-- [spark]
SELECT v, 0 - v AS `V` FROM t WHERE v > 25 ORDER BY 2 NULLS FIRST, _row;

-- [duckdb, postgres, trino]
SELECT v, 0 - v AS "V" FROM t WHERE v > 25 ORDER BY 2 NULLS FIRST, _row;

-- [ansi]
SELECT "v", 0 - "v" AS "V" FROM "t" WHERE "v" > 25 ORDER BY 2 NULLS FIRST, "_row";

-- ==== keywords-as-names
-- source=t | where id = 1 | eval start = 1, end = 2, select = start + end | table select

-- [spark]
SELECT 1L + 2 AS `select` FROM t WHERE id = 1 ORDER BY _row;

-- [duckdb, postgres, trino]
SELECT CAST(1 AS BIGINT) + 2 AS "select" FROM t WHERE id = 1 ORDER BY _row;

-- [ansi]
SELECT CAST(1 AS BIGINT) + 2 AS "select" FROM "t" WHERE "id" = 1 ORDER BY "_row";

-- ==== patterns
-- source=t | where id = 1 | fields v, *

-- [spark, duckdb, postgres, trino]
SELECT v, id, g FROM t WHERE id = 1 ORDER BY _row;

-- [ansi]
SELECT "v", "id", "g" FROM "t" WHERE "id" = 1 ORDER BY "_row";

-- ==== excluding
-- source=t | where id = 1 | fields - i*, v

-- [spark, duckdb, postgres, trino]
SELECT g FROM t WHERE id = 1 ORDER BY _row;

-- [ansi]
SELECT "g" FROM "t" WHERE "id" = 1 ORDER BY "_row";

-- ==== a-hidden-column-is-found-by-name
-- source=t | where id = 2 | fields _row

-- [spark, duckdb, postgres, trino]
SELECT _row FROM t WHERE id = 2 ORDER BY _row;

-- [ansi]
SELECT "_row" FROM "t" WHERE "id" = 2 ORDER BY "_row";

-- ==== renaming-onto-a-column-removes-it
-- source=t | where id = 1 | rename v as id

-- [spark, duckdb, postgres, trino]
SELECT g, v AS id FROM t WHERE id = 1 ORDER BY _row;

-- [ansi]
SELECT "g", "v" AS "id" FROM "t" WHERE "id" = 1 ORDER BY "_row";

-- ==== renaming-with-wildcards
-- source=t | where id = 1 | eval a_b_c = 1 | rename *_* as *-*

-- [spark]
SELECT id, g, v, 1 AS `a_b-c` FROM t WHERE id = 1 ORDER BY _row;

-- [duckdb, postgres, trino]
SELECT id, g, v, 1 AS "a_b-c" FROM t WHERE id = 1 ORDER BY _row;

-- [ansi]
SELECT "id", "g", "v", 1 AS "a_b-c" FROM "t" WHERE "id" = 1 ORDER BY "_row";

-- ==== flat-columns-and-members
-- source=d | where s.n.z = 'deep' | stats sum(a.b) by `s.k`

-- [spark]
SELECT SUM(`a.b`) AS `sum(a.b)`, s.k AS `s.k`
FROM d
WHERE s.n.z = 'deep'
GROUP BY s.k
ORDER BY `s.k` NULLS FIRST;

-- [duckdb]
SELECT CAST(SUM("a.b") AS BIGINT) AS "sum(a.b)", s['k'] AS "s.k"
FROM d
WHERE s['n']['z'] = 'deep'
GROUP BY s['k']
ORDER BY "s.k" NULLS FIRST;

-- [ansi]
WITH "d_filtered" AS (
  SELECT "a.b", "s", ("s")."k" AS "s.k" FROM "d" WHERE (("s")."n")."z" = 'deep'
)
SELECT CAST(SUM("a.b") AS BIGINT) AS "sum(a.b)", "s.k"
FROM "d_filtered"
GROUP BY "s.k"
ORDER BY "s.k" NULLS FIRST;

-- [postgres]
SELECT CAST(SUM("a.b") AS BIGINT) AS "sum(a.b)", (s).k AS "s.k"
FROM d
WHERE ((s).n).z = 'deep'
GROUP BY (s).k
ORDER BY "s.k" NULLS FIRST;

-- [trino]
SELECT SUM("a.b") AS "sum(a.b)", s.k AS "s.k"
FROM d
WHERE s.n.z = 'deep'
GROUP BY s.k
ORDER BY "s.k" NULLS FIRST;

-- ==== map-keys-with-dots
-- source=d | rename m.x.y as w | fields a.b, `s.k`, w

-- [spark]
SELECT `a.b`, s.k AS `s.k`, try_element_at(m, 'x.y') AS w FROM d ORDER BY _row;

-- [duckdb]
SELECT "a.b", s['k'] AS "s.k", m['x.y'] AS w FROM d ORDER BY _row;

-- [ansi]
-- query:1:32: error[unsupported]: the ansi dialect cannot express map lookup
--   1 | source=d | rename m.x.y as w | fields a.b, `s.k`, w
--     |                                ^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT "a.b", (s).k AS "s.k", m ->> 'x.y' AS w FROM d ORDER BY _row;

-- [trino]
SELECT "a.b", s.k AS "s.k", element_at(m, 'x.y') AS w FROM d ORDER BY _row;

-- ==== setting-a-member-keeps-its-siblings
-- source=d | eval s.k = s.k + 1 | fields s.k, s.n.z

-- [spark]
SELECT CAST(s.k AS BIGINT) + 1 AS `s.k`, s.n.z AS `s.n.z` FROM d ORDER BY _row;

-- [duckdb]
SELECT CAST(s['k'] AS BIGINT) + 1 AS "s.k", s['n']['z'] AS "s.n.z" FROM d ORDER BY _row;

-- [ansi]
SELECT CAST(("s")."k" AS BIGINT) + 1 AS "s.k", (("s")."n")."z" AS "s.n.z" FROM "d" ORDER BY "_row";

-- [postgres]
SELECT CAST((s).k AS BIGINT) + 1 AS "s.k", ((s).n).z AS "s.n.z" FROM d ORDER BY _row;

-- [trino]
SELECT CAST(s.k AS BIGINT) + 1 AS "s.k", s.n.z AS "s.n.z" FROM d ORDER BY _row;

-- ==== renaming-an-object-takes-its-members
-- source=d | rename s as o | fields o.n

-- [spark]
SELECT s.n AS `o.n` FROM d ORDER BY _row;

-- [duckdb]
SELECT s['n'] AS "o.n" FROM d ORDER BY _row;

-- [ansi]
SELECT ("s")."n" AS "o.n" FROM "d" ORDER BY "_row";

-- [postgres]
SELECT to_jsonb((s).n) AS "o.n" FROM d ORDER BY _row;

-- [trino]
SELECT s.n AS "o.n" FROM d ORDER BY _row;

-- ==== an-arrays-member-as-a-value
-- source=orders | fields id, items.sku

-- [spark]
SELECT id, try_element_at(items, 1).sku AS `items.sku` FROM orders ORDER BY _row;

-- [duckdb]
SELECT id, items[1]['sku'] AS "items.sku" FROM orders ORDER BY _row;

-- [ansi]
SELECT "id", (CASE WHEN 1 <= CARDINALITY("items") THEN ("items")[1] END)."sku" AS "items.sku"
FROM "orders"
ORDER BY "_row";

-- [postgres]
SELECT id, ((items)[1]).sku AS "items.sku" FROM orders ORDER BY _row;

-- [trino]
SELECT id, element_at(items, 1).sku AS "items.sku" FROM orders ORDER BY _row;

-- ==== an-arrays-member-in-a-filter
-- source=orders | where items.sku = 'b' | fields id

-- [spark]
WITH orders_filtered AS (
  SELECT id, _row, transform(items, x -> x.sku) AS value FROM orders
)
SELECT id
FROM orders_filtered
WHERE CASE WHEN array_size(value) > 0 THEN exists(value, x -> COALESCE(x = 'b', FALSE)) ELSE CAST(NULL AS STRING) = 'b' END
ORDER BY _row;

-- [duckdb]
WITH orders_filtered AS (
  SELECT id, _row, list_transform(items, lambda x: x['sku']) AS value FROM orders
)
SELECT id
FROM orders_filtered
WHERE CASE WHEN len(value) > 0 THEN len(list_filter(value, lambda x: x = 'b')) > 0 ELSE CAST(NULL AS VARCHAR) = 'b' END
ORDER BY _row;

-- [ansi]
-- query:1:17: error[unsupported]: the ansi dialect cannot express array transformation
--   1 | source=orders | where items.sku = 'b' | fields id
--     |                 ^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH orders_filtered AS (
  SELECT id, _row,
    CASE WHEN jsonb_typeof(to_jsonb(items)) = 'array' THEN ARRAY(SELECT NULLIF(x, 'null') FROM jsonb_array_elements(to_jsonb(items)) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS value
  FROM orders
), orders_filtered_2 AS (
  SELECT id, _row,
    CASE WHEN value IS NOT NULL THEN ARRAY(SELECT x ->> 'sku' FROM unnest(value) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS value_2
  FROM orders_filtered
)
SELECT id
FROM orders_filtered_2
WHERE CASE WHEN cardinality(value_2) > 0 THEN CASE WHEN value_2 IS NOT NULL THEN EXISTS (SELECT FROM unnest(value_2) AS x WHERE x = 'b') END ELSE CAST(NULL AS TEXT) = 'b' END
ORDER BY _row;

-- [trino]
WITH orders_filtered AS (
  SELECT id, _row, transform(items, x -> x.sku) AS value FROM orders
)
SELECT id
FROM orders_filtered
WHERE CASE WHEN cardinality(value) > 0 THEN any_match(value, x -> COALESCE(x = 'b', FALSE)) ELSE CAST(NULL AS VARCHAR) = 'b' END
ORDER BY _row;

-- ==== an-arrays-member-in-an-aggregate
-- source=orders | stats sum(items.qty), count()

-- [spark]
WITH orders_stats AS (
  SELECT transform(filter(transform(items, x -> x.qty), x -> x IS NOT NULL), x -> CAST(x AS BIGINT)) AS value
  FROM orders
)
SELECT SUM(aggregate(CASE WHEN array_size(value) > 0 THEN value END, 0L, (x, x2) -> x + x2)) AS `sum(items.qty)`,
  COUNT(*) AS `count()`
FROM orders_stats;

-- [duckdb]
SELECT CAST(SUM(CAST(list_sum(list_transform(list_filter(list_transform(items, lambda x: x['qty']), lambda x: x IS NOT NULL), lambda x: CAST(x AS BIGINT))) AS BIGINT)) AS BIGINT) AS "sum(items.qty)",
  COUNT(*) AS "count()"
FROM orders;

-- [ansi]
-- query:1:17: error[unsupported]: the ansi dialect cannot express array sum, which needs array folding
--   1 | source=orders | stats sum(items.qty), count()
--     |                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH orders_stats AS (
  SELECT CASE WHEN jsonb_typeof(to_jsonb(items)) = 'array' THEN ARRAY(SELECT NULLIF(x, 'null') FROM jsonb_array_elements(to_jsonb(items)) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS value
  FROM orders
), orders_stats_2 AS (
  SELECT CASE WHEN value IS NOT NULL THEN ARRAY(SELECT CAST(x ->> 'qty' AS INTEGER) FROM unnest(value) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS value_2
  FROM orders_stats
), orders_stats_3 AS (
  SELECT CASE WHEN value_2 IS NOT NULL THEN ARRAY(SELECT x FROM unnest(value_2) WITH ORDINALITY AS e (x, x2) WHERE x IS NOT NULL ORDER BY e.x2) END AS value
  FROM orders_stats_2
)
SELECT CAST(SUM((SELECT CAST(SUM(x) AS BIGINT) FROM unnest(CASE WHEN value IS NOT NULL THEN ARRAY(SELECT CAST(x AS BIGINT) FROM unnest(value) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END) AS x)) AS BIGINT) AS "sum(items.qty)",
  COUNT(*) AS "count()"
FROM orders_stats_3;

-- [trino]
WITH orders_stats AS (
  SELECT transform(filter(transform(items, x -> x.qty), x -> x IS NOT NULL), x -> CAST(x AS BIGINT)) AS value
  FROM orders
)
SELECT SUM(reduce(CASE WHEN cardinality(value) > 0 THEN value END, CAST(CAST(0 AS BIGINT) AS BIGINT), (x, x2) -> CAST(x + x2 AS BIGINT), r -> r)) AS "sum(items.qty)",
  COUNT(*) AS "count()"
FROM orders_stats;
