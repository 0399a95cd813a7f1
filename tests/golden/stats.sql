-- ==== counts
-- source=t | stats count, c(), count(*), count(v), count(eval(v > 15)), dc(g), distinct_count_approx(g)

-- [spark]
SELECT COUNT(*) AS count, COUNT(*) AS `c()`, COUNT(*) AS `count(*)`, COUNT(v) AS `count(v)`,
  COUNT(CASE WHEN v > 15 THEN 1 END) AS `count(eval(v > 15))`, COUNT(DISTINCT g) AS `dc(g)`,
  approx_count_distinct(g, 0.01) AS `distinct_count_approx(g)`
FROM t;

-- [duckdb, postgres, trino]
SELECT COUNT(*) AS count, COUNT(*) AS "c()", COUNT(*) AS "count(*)", COUNT(v) AS "count(v)",
  COUNT(CASE WHEN v > 15 THEN 1 END) AS "count(eval(v > 15))", COUNT(DISTINCT g) AS "dc(g)",
  COUNT(DISTINCT g) AS "distinct_count_approx(g)"
FROM t;

-- [ansi]
SELECT COUNT(*) AS "count", COUNT(*) AS "c()", COUNT(*) AS "count(*)", COUNT("v") AS "count(v)",
  COUNT(CASE WHEN "v" > 15 THEN 1 END) AS "count(eval(v > 15))", COUNT(DISTINCT "g") AS "dc(g)",
  COUNT(DISTINCT "g") AS "distinct_count_approx(g)"
FROM "t";

-- ==== names-are-source-text-and-keys-come-last
-- source=t | stats AVG( v ), sum(v) as `the sum`, min(v), max(v) by g

-- [spark]
SELECT AVG(v) AS `AVG( v )`, SUM(v) AS `the sum`, MIN(v) AS `min(v)`, MAX(v) AS `max(v)`, g
FROM t
GROUP BY g
ORDER BY g NULLS FIRST;

-- [duckdb]
SELECT AVG(v) AS "AVG( v )", CAST(SUM(v) AS BIGINT) AS "the sum", MIN(v) AS "min(v)",
  MAX(v) AS "max(v)", g
FROM t
GROUP BY g
ORDER BY g NULLS FIRST;

-- [ansi]
SELECT AVG(CAST("v" AS DOUBLE PRECISION)) AS "AVG( v )", CAST(SUM("v") AS BIGINT) AS "the sum",
  MIN("v") AS "min(v)", MAX("v") AS "max(v)", "g"
FROM "t"
GROUP BY "g"
ORDER BY "g" COLLATE UCS_BASIC NULLS FIRST;

-- [postgres]
SELECT AVG(CAST(v AS DOUBLE PRECISION)) AS "AVG( v )", CAST(SUM(v) AS BIGINT) AS "the sum",
  MIN(v) AS "min(v)", MAX(v) AS "max(v)", g
FROM t
GROUP BY g
ORDER BY g COLLATE pg_unicode_fast NULLS FIRST;

-- [trino]
SELECT AVG(v) AS "AVG( v )", SUM(v) AS "the sum", MIN(v) AS "min(v)", MAX(v) AS "max(v)", g
FROM t
GROUP BY g
ORDER BY g NULLS FIRST;

-- ==== bucket-nullable
-- source=t | stats bucket_nullable=false count() by g

-- [spark]
SELECT COUNT(*) AS `count()`, g FROM t WHERE g IS NOT NULL GROUP BY g ORDER BY g;

-- [duckdb, trino]
SELECT COUNT(*) AS "count()", g FROM t WHERE g IS NOT NULL GROUP BY g ORDER BY g;

-- [ansi]
SELECT COUNT(*) AS "count()", "g"
FROM "t"
WHERE "g" IS NOT NULL
GROUP BY "g"
ORDER BY "g" COLLATE UCS_BASIC;

-- [postgres]
SELECT COUNT(*) AS "count()", g
FROM t
WHERE g IS NOT NULL
GROUP BY g
ORDER BY g COLLATE pg_unicode_fast;

-- ==== no-rows
-- source=nothing | stats count(), dc(v), sum(v), avg(v), median(v), first(v), list(v), values(v), take(v)

-- [spark]
WITH nothing_stats AS (
  SELECT collect_list(CASE WHEN CAST(v AS STRING) IS NOT NULL THEN named_struct('k1', _row, 'v', CAST(v AS STRING)) END) AS `list(v)_raw`,
    collect_set(CAST(v AS STRING)) AS `values(v)_raw`,
    collect_list(CASE WHEN v IS NOT NULL THEN named_struct('k1', _row, 'v', v) END) AS `take(v)_raw`,
    COUNT(*) AS `count()`, COUNT(DISTINCT v) AS `dc(v)`, SUM(v) AS `sum(v)`, AVG(v) AS `avg(v)`,
    percentile_approx(v, 0.500000001D) AS `median(v)`,
    min_by(v, CASE WHEN v IS NOT NULL THEN _row END) AS `first(v)`
  FROM nothing
)
SELECT `count()`, `dc(v)`, `sum(v)`, `avg(v)`, `median(v)`, `first(v)`,
  slice(transform(sort_array(CASE WHEN array_size(`list(v)_raw`) > 0 THEN `list(v)_raw` END), x -> x.v), 1, 100) AS `list(v)`,
  sort_array(CASE WHEN array_size(`values(v)_raw`) > 0 THEN `values(v)_raw` END) AS `values(v)`,
  slice(transform(sort_array(CASE WHEN array_size(`take(v)_raw`) > 0 THEN `take(v)_raw` END), x -> x.v), 1, 10) AS `take(v)`
FROM nothing_stats;

-- [duckdb]
SELECT COUNT(*) AS "count()", COUNT(DISTINCT v) AS "dc(v)", CAST(SUM(v) AS BIGINT) AS "sum(v)",
  AVG(v) AS "avg(v)", quantile_disc(v, 0.500000001e0) AS "median(v)",
  arg_min(v, _row) AS "first(v)",
  list_slice(ARRAY_AGG(CAST(v AS VARCHAR) ORDER BY _row) FILTER (WHERE CAST(v AS VARCHAR) IS NOT NULL), 1, 1 + 100 - 1) AS "list(v)",
  list_sort(ARRAY_AGG(DISTINCT CAST(v AS VARCHAR)) FILTER (WHERE CAST(v AS VARCHAR) IS NOT NULL), 'ASC') AS "values(v)",
  list_slice(ARRAY_AGG(v ORDER BY _row) FILTER (WHERE v IS NOT NULL), 1, 1 + 10 - 1) AS "take(v)"
FROM nothing;

-- [ansi]
-- query:1:18: error[unsupported]: the ansi dialect cannot express values, which needs array sorting
--   1 | source=nothing | stats count(), dc(v), sum(v), avg(v), median(v), first(v), list(v), values(v), take(v)
--     |                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT COUNT(*) AS "count()", COUNT(DISTINCT v) AS "dc(v)", CAST(SUM(v) AS BIGINT) AS "sum(v)",
  AVG(CAST(v AS DOUBLE PRECISION)) AS "avg(v)",
  PERCENTILE_DISC(0.500000001::float8) WITHIN GROUP (ORDER BY v) AS "median(v)",
  (ARRAY_AGG(v ORDER BY _row) FILTER (WHERE v IS NOT NULL))[1] AS "first(v)",
  (ARRAY_AGG(CAST(v AS TEXT) ORDER BY _row) FILTER (WHERE CAST(v AS TEXT) IS NOT NULL))[:100] AS "list(v)",
  array_sort(ARRAY_AGG(DISTINCT CAST(v AS TEXT)) FILTER (WHERE CAST(v AS TEXT) IS NOT NULL) COLLATE pg_unicode_fast) AS "values(v)",
  (ARRAY_AGG(v ORDER BY _row) FILTER (WHERE v IS NOT NULL))[:10] AS "take(v)"
FROM nothing;

-- [trino]
SELECT COUNT(*) AS "count()", COUNT(DISTINCT v) AS "dc(v)", SUM(v) AS "sum(v)", AVG(v) AS "avg(v)",
  element_at(array_sort(filter(ARRAY_AGG(v), x -> x IS NOT NULL)), GREATEST(CAST(CEIL(COUNT(v) * 0.500000001e0) AS INTEGER), 1)) AS "median(v)",
  min_by(v, CASE WHEN v IS NOT NULL THEN _row END) AS "first(v)",
  min_by(CAST(v AS VARCHAR), CASE WHEN CAST(v AS VARCHAR) IS NOT NULL THEN _row END, 100) AS "list(v)",
  array_sort(ARRAY_AGG(DISTINCT CAST(v AS VARCHAR)) FILTER (WHERE CAST(v AS VARCHAR) IS NOT NULL)) AS "values(v)",
  min_by(v, CASE WHEN v IS NOT NULL THEN _row END, 10) AS "take(v)"
FROM nothing;

-- ==== constants-are-collected
-- source=t | where id < 3 | eval c = 'x' | stats list(c), take(c, 1), first(c), last(c), min(c), dc(c), count(c)

-- [spark]
SELECT slice(transform(sort_array(CASE WHEN array_size(collect_list(named_struct('k1', _row, 'v', 'x'))) > 0 THEN collect_list(named_struct('k1', _row, 'v', 'x')) END), x -> x.v), 1, 100) AS `list(c)`,
  slice(transform(sort_array(CASE WHEN array_size(collect_list(named_struct('k1', _row, 'v', 'x'))) > 0 THEN collect_list(named_struct('k1', _row, 'v', 'x')) END), x -> x.v), 1, 1) AS `take(c, 1)`,
  min_by('x', _row) AS `first(c)`, max_by('x', _row) AS `last(c)`, MIN('x') AS `min(c)`,
  COUNT(DISTINCT 'x') AS `dc(c)`, COUNT('x') AS `count(c)`
FROM t
WHERE id < 3;

-- [duckdb]
SELECT list_slice(ARRAY_AGG(CAST('x' AS VARCHAR) ORDER BY _row) FILTER (WHERE CAST('x' AS VARCHAR) IS NOT NULL), 1, 1 + 100 - 1) AS "list(c)",
  list_slice(ARRAY_AGG(CAST('x' AS VARCHAR) ORDER BY _row) FILTER (WHERE CAST('x' AS VARCHAR) IS NOT NULL), 1, 1 + 1 - 1) AS "take(c, 1)",
  arg_min('x', _row) AS "first(c)", arg_max('x', _row) AS "last(c)", MIN('x') AS "min(c)",
  COUNT(DISTINCT 'x') AS "dc(c)", COUNT('x') AS "count(c)"
FROM t
WHERE id < 3;

-- [ansi]
WITH "t_stats" AS (
  SELECT ARRAY_AGG(CAST('x' AS VARCHAR(32766)) ORDER BY "_row") FILTER (WHERE CAST('x' AS VARCHAR(32766)) IS NOT NULL) AS "list(c)_raw",
    ARRAY_AGG(CAST('x' AS VARCHAR(32766)) ORDER BY "_row") FILTER (WHERE CAST('x' AS VARCHAR(32766)) IS NOT NULL) AS "take(c, 1)_raw",
    ARRAY_AGG(CAST('x' AS VARCHAR(32766)) ORDER BY "_row") FILTER (WHERE CAST('x' AS VARCHAR(32766)) IS NOT NULL) AS "first(c)_raw",
    ARRAY_AGG(CAST('x' AS VARCHAR(32766)) ORDER BY "_row") FILTER (WHERE CAST('x' AS VARCHAR(32766)) IS NOT NULL) AS "last(c)_raw",
    MIN('x' COLLATE UCS_BASIC) AS "min(c)", COUNT(DISTINCT 'x') AS "dc(c)", COUNT('x') AS "count(c)"
  FROM "t"
  WHERE "id" < 3
)
SELECT TRIM_ARRAY("list(c)_raw", CASE WHEN CARDINALITY("list(c)_raw") > 100 THEN CARDINALITY("list(c)_raw") - 100 ELSE 0 END) AS "list(c)",
  TRIM_ARRAY("take(c, 1)_raw", CASE WHEN CARDINALITY("take(c, 1)_raw") > 1 THEN CARDINALITY("take(c, 1)_raw") - 1 ELSE 0 END) AS "take(c, 1)",
  CASE WHEN 1 <= CARDINALITY("first(c)_raw") THEN ("first(c)_raw")[1] END AS "first(c)",
  CASE WHEN CARDINALITY("last(c)_raw") <= CARDINALITY("last(c)_raw") THEN ("last(c)_raw")[CARDINALITY("last(c)_raw")] END AS "last(c)",
  "min(c)", "dc(c)", "count(c)"
FROM "t_stats";

-- [postgres]
WITH t_stats AS (
  SELECT ARRAY_AGG(CAST('x' AS TEXT) ORDER BY _row) FILTER (WHERE CAST('x' AS TEXT) IS NOT NULL) AS "list(c)_raw",
    ARRAY_AGG(CAST('x' AS TEXT) ORDER BY _row) FILTER (WHERE CAST('x' AS TEXT) IS NOT NULL) AS "take(c, 1)_raw",
    ARRAY_AGG(CAST('x' AS TEXT) ORDER BY _row) FILTER (WHERE CAST('x' AS TEXT) IS NOT NULL) AS "first(c)_raw",
    ARRAY_AGG(CAST('x' AS TEXT) ORDER BY _row) FILTER (WHERE CAST('x' AS TEXT) IS NOT NULL) AS "last(c)_raw",
    MIN('x' COLLATE pg_unicode_fast) AS "min(c)", COUNT(DISTINCT 'x') AS "dc(c)",
    COUNT('x') AS "count(c)"
  FROM t
  WHERE id < 3
)
SELECT ("list(c)_raw")[:100] AS "list(c)", ("take(c, 1)_raw")[:1] AS "take(c, 1)",
  ("first(c)_raw")[1] AS "first(c)", ("last(c)_raw")[cardinality("last(c)_raw")] AS "last(c)",
  "min(c)", "dc(c)", "count(c)"
FROM t_stats;

-- [trino]
SELECT min_by('x', _row, 100) AS "list(c)", min_by('x', _row, 1) AS "take(c, 1)",
  min_by('x', _row) AS "first(c)", max_by('x', _row) AS "last(c)", MIN('x') AS "min(c)",
  COUNT(DISTINCT CASE WHEN random() >= 0 THEN 'x' END) AS "dc(c)", COUNT('x') AS "count(c)"
FROM t
WHERE id < 3;

-- ==== constants-in-windows
-- source=t | where id < 3 | eval c = 'x' | streamstats list(c) as l, first(c) as f, last(c) as z, values(c) as d
-- | eventstats values(c) as e by g | fields l, f, z, d, e

-- [spark]
WITH t_running AS (
  SELECT g, _row,
    COUNT('x') OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS seen
  FROM t
  WHERE id < 3
), t_running_2 AS (
  SELECT g, _row,
    collect_list(CASE WHEN CASE WHEN seen <= 100 THEN 'x' END IS NOT NULL THEN named_struct('k1', _row, 'v', CASE WHEN seen <= 100 THEN 'x' END) END) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS l_raw,
    collect_set('x') OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS d_raw
  FROM t_running
), t_running_3 AS (
  SELECT g, _row,
    slice(transform(sort_array(CASE WHEN array_size(l_raw) > 0 THEN l_raw END), x -> x.v), 1, 100) AS l,
    min_by('x', _row) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS f,
    max_by('x', _row) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS z,
    sort_array(CASE WHEN array_size(d_raw) > 0 THEN d_raw END) AS d
  FROM t_running_2
), t_totals AS (
  SELECT g, sort_array(CASE WHEN array_size(collect_set('x')) > 0 THEN collect_set('x') END) AS e
  FROM t_running_3
  GROUP BY g
)
SELECT t_1.l, t_1.f, t_1.z, t_1.d, t_2.e
FROM t_running_3 AS t_1
JOIN t_totals AS t_2 ON t_1.g IS NOT DISTINCT FROM t_2.g
ORDER BY t_1._row;

-- [duckdb]
WITH t_running AS (
  SELECT g, _row,
    COUNT('x') OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS seen
  FROM t
  WHERE id < 3
), t_running_2 AS (
  SELECT g, _row,
    list_slice(ARRAY_AGG(CASE WHEN seen <= 100 THEN 'x' END ORDER BY _row) FILTER (WHERE CASE WHEN seen <= 100 THEN 'x' END IS NOT NULL) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW), 1, 1 + 100 - 1) AS l,
    arg_min('x', _row) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS f,
    arg_max('x', _row) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS z,
    list_sort(ARRAY_AGG(DISTINCT CAST('x' AS VARCHAR)) FILTER (WHERE CAST('x' AS VARCHAR) IS NOT NULL) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW), 'ASC') AS d
  FROM t_running
), t_totals AS (
  SELECT g,
    list_sort(ARRAY_AGG(DISTINCT CAST('x' AS VARCHAR)) FILTER (WHERE CAST('x' AS VARCHAR) IS NOT NULL), 'ASC') AS e
  FROM t_running_2
  GROUP BY g
)
SELECT t_1.l, t_1.f, t_1.z, t_1.d, t_2.e
FROM t_running_2 AS t_1
JOIN t_totals AS t_2 ON t_1.g IS NOT DISTINCT FROM t_2.g
ORDER BY t_1._row;

-- [ansi]
-- query:1:42: error[unsupported]: the ansi dialect cannot express window, which needs an aggregate that sorts its values
--   1 | source=t | where id < 3 | eval c = 'x' | streamstats list(c) as l, first(c) as f, last(c) as z, values(c) as d
--     |                                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH t_running AS (
  SELECT g, _row,
    COUNT('x') OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS seen
  FROM t
  WHERE id < 3
), t_running_2 AS (
  SELECT g, _row,
    ARRAY_AGG(CASE WHEN seen <= 100 THEN 'x' END) FILTER (WHERE CASE WHEN seen <= 100 THEN 'x' END IS NOT NULL) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS l_raw,
    ARRAY_AGG(_row) FILTER (WHERE CASE WHEN seen <= 100 THEN 'x' END IS NOT NULL) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS l_raw_2,
    MIN(ROW(_row, 'x')) FILTER (WHERE 'x' IS NOT NULL) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS f_raw,
    MAX(ROW(_row, 'x')) FILTER (WHERE 'x' IS NOT NULL) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS z_raw,
    ARRAY_AGG(CAST('x' AS TEXT)) FILTER (WHERE 'x' IS NOT NULL) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS d_raw
  FROM t_running
), t_running_3 AS (
  SELECT g, _row, f_raw, z_raw,
    CASE WHEN ARRAY(SELECT x FROM unnest(l_raw, l_raw_2) AS e (x, x2) ORDER BY e.x2) IS NOT NULL THEN ARRAY(SELECT x FROM unnest(ARRAY(SELECT x FROM unnest(l_raw, l_raw_2) AS e (x, x2) ORDER BY e.x2)) WITH ORDINALITY AS e (x, x2) WHERE x IS NOT NULL ORDER BY e.x2) END AS value,
    CASE WHEN d_raw IS NOT NULL THEN ARRAY(SELECT x FROM unnest(d_raw) WITH ORDINALITY AS e (x, x2) WHERE x IS NOT NULL ORDER BY e.x2) END AS value_2
  FROM t_running_2
), t_running_4 AS (
  SELECT g, _row, f_raw, z_raw, value,
    array_sort(CASE WHEN value_2 IS NOT NULL THEN ARRAY(SELECT x FROM unnest(value_2) WITH ORDINALITY AS e (x, x2) GROUP BY x ORDER BY MIN(x2)) END COLLATE pg_unicode_fast) AS value_3
  FROM t_running_3
), t_running_5 AS (
  SELECT g, _row, (CASE WHEN cardinality(value) > 0 THEN value END)[:100] AS l,
    to_jsonb(f_raw) ->> 'f2' AS f, to_jsonb(z_raw) ->> 'f2' AS z,
    CASE WHEN cardinality(value_3) > 0 THEN value_3 END AS d
  FROM t_running_4
), t_totals AS (
  SELECT g,
    array_sort(ARRAY_AGG(DISTINCT CAST('x' AS TEXT)) FILTER (WHERE CAST('x' AS TEXT) IS NOT NULL) COLLATE pg_unicode_fast) AS e
  FROM t_running_5
  GROUP BY g
)
SELECT t_1.l, t_1.f, t_1.z, t_1.d, t_2.e
FROM t_running_5 AS t_1
JOIN t_totals AS t_2 ON ARRAY[t_1.g] = ARRAY[t_2.g]
ORDER BY t_1._row;

-- [trino]
WITH t_running AS (
  SELECT g, _row,
    COUNT('x') OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS seen,
    array_sort(array_distinct(filter(ARRAY_AGG(CAST('x' AS VARCHAR)) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW), x -> x IS NOT NULL))) AS value
  FROM t
  WHERE id < 3
), t_running_2 AS (
  SELECT g, _row,
    min_by(CASE WHEN seen <= 100 THEN 'x' END, CASE WHEN CASE WHEN seen <= 100 THEN 'x' END IS NOT NULL THEN _row END, 100) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS l,
    min_by('x', _row) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS f,
    max_by('x', _row) OVER (ORDER BY _row ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS z,
    CASE WHEN cardinality(value) > 0 THEN value END AS d
  FROM t_running
), t_totals AS (
  SELECT g,
    array_sort(ARRAY_AGG(DISTINCT CAST('x' AS VARCHAR)) FILTER (WHERE CAST('x' AS VARCHAR) IS NOT NULL)) AS e
  FROM t_running_2
  GROUP BY g
)
SELECT t_1.l, t_1.f, t_1.z, t_1.d, t_2.e
FROM t_running_2 AS t_1
JOIN t_totals AS t_2 ON IF(t_1.g IS NULL, ARRAY[], ARRAY[t_1.g]) = IF(t_2.g IS NULL, ARRAY[], ARRAY[t_2.g])
ORDER BY t_1._row;

-- ==== null-and-distinct-constants-are-collected
-- source=t | eval c = 'x', n = null | stats values(c), first(n), last(n), list(n), take(n)

-- [spark]
SELECT sort_array(CASE WHEN array_size(collect_set('x')) > 0 THEN collect_set('x') END) AS `values(c)`,
  min_by(CAST(NULL AS DOUBLE), CAST(NULL AS BIGINT)) AS `first(n)`,
  max_by(CAST(NULL AS DOUBLE), CAST(NULL AS BIGINT)) AS `last(n)`,
  slice(transform(sort_array(CASE WHEN array_size(collect_list(CAST(NULL AS STRUCT<k1: BIGINT, v: STRING>))) > 0 THEN collect_list(CAST(NULL AS STRUCT<k1: BIGINT, v: STRING>)) END), x -> x.v), 1, 100) AS `list(n)`,
  slice(transform(sort_array(CASE WHEN array_size(collect_list(CAST(NULL AS STRUCT<k1: BIGINT, v: DOUBLE>))) > 0 THEN collect_list(CAST(NULL AS STRUCT<k1: BIGINT, v: DOUBLE>)) END), x -> x.v), 1, 10) AS `take(n)`
FROM t;

-- [duckdb]
SELECT list_sort(ARRAY_AGG(DISTINCT CAST('x' AS VARCHAR)) FILTER (WHERE CAST('x' AS VARCHAR) IS NOT NULL), 'ASC') AS "values(c)",
  arg_min(CAST(NULL AS DOUBLE), _row) AS "first(n)",
  arg_max(CAST(NULL AS DOUBLE), _row) AS "last(n)",
  list_slice(ARRAY_AGG(CAST(NULL AS VARCHAR) ORDER BY _row) FILTER (WHERE CAST(NULL AS VARCHAR) IS NOT NULL), 1, 1 + 100 - 1) AS "list(n)",
  list_slice(ARRAY_AGG(CAST(NULL AS DOUBLE) ORDER BY _row) FILTER (WHERE CAST(NULL AS DOUBLE) IS NOT NULL), 1, 1 + 10 - 1) AS "take(n)"
FROM t;

-- [ansi]
-- query:1:37: error[unsupported]: the ansi dialect cannot express values, which needs array sorting
--   1 | source=t | eval c = 'x', n = null | stats values(c), first(n), last(n), list(n), take(n)
--     |                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT array_sort(ARRAY_AGG(DISTINCT CAST('x' AS TEXT)) FILTER (WHERE CAST('x' AS TEXT) IS NOT NULL) COLLATE pg_unicode_fast) AS "values(c)",
  (ARRAY_AGG(CAST(NULL AS DOUBLE PRECISION) ORDER BY _row) FILTER (WHERE CAST(NULL AS DOUBLE PRECISION) IS NOT NULL))[1] AS "first(n)",
  (ARRAY_AGG(CAST(NULL AS DOUBLE PRECISION) ORDER BY _row) FILTER (WHERE CAST(NULL AS DOUBLE PRECISION) IS NOT NULL))[cardinality(ARRAY_AGG(CAST(NULL AS DOUBLE PRECISION) ORDER BY _row) FILTER (WHERE CAST(NULL AS DOUBLE PRECISION) IS NOT NULL))] AS "last(n)",
  (ARRAY_AGG(CAST(NULL AS TEXT) ORDER BY _row) FILTER (WHERE CAST(NULL AS TEXT) IS NOT NULL))[:100] AS "list(n)",
  (ARRAY_AGG(CAST(NULL AS DOUBLE PRECISION) ORDER BY _row) FILTER (WHERE CAST(NULL AS DOUBLE PRECISION) IS NOT NULL))[:10] AS "take(n)"
FROM t;

-- [trino]
SELECT array_sort(ARRAY_AGG(DISTINCT CAST('x' AS VARCHAR)) FILTER (WHERE CAST('x' AS VARCHAR) IS NOT NULL)) AS "values(c)",
  min_by(CAST(NULL AS DOUBLE), CAST(NULL AS BIGINT)) AS "first(n)",
  max_by(CAST(NULL AS DOUBLE), CAST(NULL AS BIGINT)) AS "last(n)",
  min_by(CAST(NULL AS VARCHAR), CAST(NULL AS BIGINT), 100) AS "list(n)",
  min_by(CAST(NULL AS DOUBLE), CAST(NULL AS BIGINT), 10) AS "take(n)"
FROM t;

-- ==== no-groups
-- source=nothing | stats count() by g

-- [spark]
SELECT COUNT(*) AS `count()`, g FROM nothing GROUP BY g ORDER BY g NULLS FIRST;

-- [duckdb, trino]
SELECT COUNT(*) AS "count()", g FROM nothing GROUP BY g ORDER BY g NULLS FIRST;

-- [ansi]
SELECT COUNT(*) AS "count()", "g"
FROM "nothing"
GROUP BY "g"
ORDER BY "g" COLLATE UCS_BASIC NULLS FIRST;

-- [postgres]
SELECT COUNT(*) AS "count()", g
FROM nothing
GROUP BY g
ORDER BY g COLLATE pg_unicode_fast NULLS FIRST;

-- ==== spread
-- source=t | stats var_pop(v), var_samp(v), stddev_pop(v), stddev_samp(v)

-- [spark]
SELECT VAR_POP(v) AS `var_pop(v)`, VAR_SAMP(v) AS `var_samp(v)`, STDDEV_POP(v) AS `stddev_pop(v)`,
  STDDEV_SAMP(v) AS `stddev_samp(v)`
FROM t;

-- [duckdb, trino]
SELECT VAR_POP(v) AS "var_pop(v)", VAR_SAMP(v) AS "var_samp(v)", STDDEV_POP(v) AS "stddev_pop(v)",
  STDDEV_SAMP(v) AS "stddev_samp(v)"
FROM t;

-- [ansi]
SELECT VAR_POP(CAST("v" AS DOUBLE PRECISION)) AS "var_pop(v)",
  VAR_SAMP(CAST("v" AS DOUBLE PRECISION)) AS "var_samp(v)",
  STDDEV_POP(CAST("v" AS DOUBLE PRECISION)) AS "stddev_pop(v)",
  STDDEV_SAMP(CAST("v" AS DOUBLE PRECISION)) AS "stddev_samp(v)"
FROM "t";

-- [postgres]
SELECT VAR_POP(CAST(v AS DOUBLE PRECISION)) AS "var_pop(v)",
  VAR_SAMP(CAST(v AS DOUBLE PRECISION)) AS "var_samp(v)",
  STDDEV_POP(CAST(v AS DOUBLE PRECISION)) AS "stddev_pop(v)",
  STDDEV_SAMP(CAST(v AS DOUBLE PRECISION)) AS "stddev_samp(v)"
FROM t;

-- ==== spread-of-one-value
-- source=t | where id = 1 | stats var_pop(v), var_samp(v), stddev_pop(v), stddev_samp(v)

-- [spark]
SELECT VAR_POP(v) AS `var_pop(v)`, VAR_SAMP(v) AS `var_samp(v)`, STDDEV_POP(v) AS `stddev_pop(v)`,
  STDDEV_SAMP(v) AS `stddev_samp(v)`
FROM t
WHERE id = 1;

-- [duckdb, trino]
SELECT VAR_POP(v) AS "var_pop(v)", VAR_SAMP(v) AS "var_samp(v)", STDDEV_POP(v) AS "stddev_pop(v)",
  STDDEV_SAMP(v) AS "stddev_samp(v)"
FROM t
WHERE id = 1;

-- [ansi]
SELECT VAR_POP(CAST("v" AS DOUBLE PRECISION)) AS "var_pop(v)",
  VAR_SAMP(CAST("v" AS DOUBLE PRECISION)) AS "var_samp(v)",
  STDDEV_POP(CAST("v" AS DOUBLE PRECISION)) AS "stddev_pop(v)",
  STDDEV_SAMP(CAST("v" AS DOUBLE PRECISION)) AS "stddev_samp(v)"
FROM "t"
WHERE "id" = 1;

-- [postgres]
SELECT VAR_POP(CAST(v AS DOUBLE PRECISION)) AS "var_pop(v)",
  VAR_SAMP(CAST(v AS DOUBLE PRECISION)) AS "var_samp(v)",
  STDDEV_POP(CAST(v AS DOUBLE PRECISION)) AS "stddev_pop(v)",
  STDDEV_SAMP(CAST(v AS DOUBLE PRECISION)) AS "stddev_samp(v)"
FROM t
WHERE id = 1;

-- ==== percentiles-do-not-interpolate
-- source=n | stats median(x), p25(x), perc24.9(x), percentile(x, 0), percentile_approx(x, 100), median(d)

-- [spark]
SELECT percentile_approx(x, 0.500000001D) AS `median(x)`,
  percentile_approx(x, 0.250000001D) AS `p25(x)`,
  percentile_approx(x, 0.249000001D) AS `perc24.9(x)`,
  percentile_approx(x, 1e-09D) AS `percentile(x, 0)`,
  percentile_approx(x, 1D) AS `percentile_approx(x, 100)`,
  percentile_approx(d, 0.500000001D) AS `median(d)`
FROM n;

-- [duckdb]
SELECT quantile_disc(x, 0.500000001e0) AS "median(x)", quantile_disc(x, 0.250000001e0) AS "p25(x)",
  quantile_disc(x, 0.249000001e0) AS "perc24.9(x)", quantile_disc(x, 1e-09) AS "percentile(x, 0)",
  quantile_disc(x, 1e0) AS "percentile_approx(x, 100)",
  quantile_disc(d, 0.500000001e0) AS "median(d)"
FROM n;

-- [ansi]
SELECT PERCENTILE_DISC(CAST(0.500000001 AS DOUBLE PRECISION)) WITHIN GROUP (ORDER BY "x") AS "median(x)",
  PERCENTILE_DISC(CAST(0.250000001 AS DOUBLE PRECISION)) WITHIN GROUP (ORDER BY "x") AS "p25(x)",
  PERCENTILE_DISC(CAST(0.249000001 AS DOUBLE PRECISION)) WITHIN GROUP (ORDER BY "x") AS "perc24.9(x)",
  PERCENTILE_DISC(CAST(1e-09 AS DOUBLE PRECISION)) WITHIN GROUP (ORDER BY "x") AS "percentile(x, 0)",
  PERCENTILE_DISC(CAST(1 AS DOUBLE PRECISION)) WITHIN GROUP (ORDER BY "x") AS "percentile_approx(x, 100)",
  PERCENTILE_DISC(CAST(0.500000001 AS DOUBLE PRECISION)) WITHIN GROUP (ORDER BY "d") AS "median(d)"
FROM "n";

-- [postgres]
SELECT PERCENTILE_DISC(0.500000001::float8) WITHIN GROUP (ORDER BY x) AS "median(x)",
  PERCENTILE_DISC(0.250000001::float8) WITHIN GROUP (ORDER BY x) AS "p25(x)",
  PERCENTILE_DISC(0.249000001::float8) WITHIN GROUP (ORDER BY x) AS "perc24.9(x)",
  PERCENTILE_DISC(1e-09::float8) WITHIN GROUP (ORDER BY x) AS "percentile(x, 0)",
  PERCENTILE_DISC(1::float8) WITHIN GROUP (ORDER BY x) AS "percentile_approx(x, 100)",
  PERCENTILE_DISC(0.500000001::float8) WITHIN GROUP (ORDER BY d) AS "median(d)"
FROM n;

-- [trino]
SELECT element_at(array_sort(filter(ARRAY_AGG(x), x_ -> x_ IS NOT NULL)), GREATEST(CAST(CEIL(COUNT(x) * 0.500000001e0) AS INTEGER), 1)) AS "median(x)",
  element_at(array_sort(filter(ARRAY_AGG(x), x_ -> x_ IS NOT NULL)), GREATEST(CAST(CEIL(COUNT(x) * 0.250000001e0) AS INTEGER), 1)) AS "p25(x)",
  element_at(array_sort(filter(ARRAY_AGG(x), x_ -> x_ IS NOT NULL)), GREATEST(CAST(CEIL(COUNT(x) * 0.249000001e0) AS INTEGER), 1)) AS "perc24.9(x)",
  element_at(array_sort(filter(ARRAY_AGG(x), x_ -> x_ IS NOT NULL)), GREATEST(CAST(CEIL(COUNT(x) * 1e-09) AS INTEGER), 1)) AS "percentile(x, 0)",
  element_at(array_sort(filter(ARRAY_AGG(x), x_ -> x_ IS NOT NULL)), GREATEST(CAST(CEIL(COUNT(x) * 1e0) AS INTEGER), 1)) AS "percentile_approx(x, 100)",
  element_at(array_sort(filter(ARRAY_AGG(d), x_ -> x_ IS NOT NULL)), GREATEST(CAST(CEIL(COUNT(d) * 0.500000001e0) AS INTEGER), 1)) AS "median(d)"
FROM n;

-- ==== first-and-last-skip-nulls
-- source=t | sort v | stats first(v), last(v), first(id), last(g)

-- [spark]
SELECT min_by(v, CASE WHEN v IS NOT NULL THEN named_struct('k1', v, 'k2', _row) END) AS `first(v)`,
  max_by(v, CASE WHEN v IS NOT NULL THEN named_struct('k1', v, 'k2', _row) END) AS `last(v)`,
  min_by(id, CASE WHEN id IS NOT NULL THEN named_struct('k1', v, 'k2', _row) END) AS `first(id)`,
  max_by(g, CASE WHEN g IS NOT NULL THEN named_struct('k1', v, 'k2', _row) END) AS `last(g)`
FROM t;

-- [duckdb]
SELECT first(v ORDER BY v NULLS FIRST, _row) FILTER (WHERE v IS NOT NULL) AS "first(v)",
  last(v ORDER BY v NULLS FIRST, _row) FILTER (WHERE v IS NOT NULL) AS "last(v)",
  first(id ORDER BY v NULLS FIRST, _row) FILTER (WHERE id IS NOT NULL) AS "first(id)",
  last(g ORDER BY v NULLS FIRST, _row) FILTER (WHERE g IS NOT NULL) AS "last(g)"
FROM t;

-- [ansi]
WITH "t_stats" AS (
  SELECT ARRAY_AGG("v" ORDER BY "v" NULLS FIRST, "_row") FILTER (WHERE "v" IS NOT NULL) AS "first(v)_raw",
    ARRAY_AGG("v" ORDER BY "v" NULLS FIRST, "_row") FILTER (WHERE "v" IS NOT NULL) AS "last(v)_raw",
    ARRAY_AGG("id" ORDER BY "v" NULLS FIRST, "_row") FILTER (WHERE "id" IS NOT NULL) AS "first(id)_raw",
    ARRAY_AGG("g" ORDER BY "v" NULLS FIRST, "_row") FILTER (WHERE "g" IS NOT NULL) AS "last(g)_raw"
  FROM "t"
)
SELECT CASE WHEN 1 <= CARDINALITY("first(v)_raw") THEN ("first(v)_raw")[1] END AS "first(v)",
  CASE WHEN CARDINALITY("last(v)_raw") <= CARDINALITY("last(v)_raw") THEN ("last(v)_raw")[CARDINALITY("last(v)_raw")] END AS "last(v)",
  CASE WHEN 1 <= CARDINALITY("first(id)_raw") THEN ("first(id)_raw")[1] END AS "first(id)",
  CASE WHEN CARDINALITY("last(g)_raw") <= CARDINALITY("last(g)_raw") THEN ("last(g)_raw")[CARDINALITY("last(g)_raw")] END AS "last(g)"
FROM "t_stats";

-- [postgres]
WITH t_stats AS (
  SELECT ARRAY_AGG(v ORDER BY v NULLS FIRST, _row) FILTER (WHERE v IS NOT NULL) AS "first(v)_raw",
    ARRAY_AGG(v ORDER BY v NULLS FIRST, _row) FILTER (WHERE v IS NOT NULL) AS "last(v)_raw",
    ARRAY_AGG(id ORDER BY v NULLS FIRST, _row) FILTER (WHERE id IS NOT NULL) AS "first(id)_raw",
    ARRAY_AGG(g ORDER BY v NULLS FIRST, _row) FILTER (WHERE g IS NOT NULL) AS "last(g)_raw"
  FROM t
)
SELECT ("first(v)_raw")[1] AS "first(v)", ("last(v)_raw")[cardinality("last(v)_raw")] AS "last(v)",
  ("first(id)_raw")[1] AS "first(id)", ("last(g)_raw")[cardinality("last(g)_raw")] AS "last(g)"
FROM t_stats;

-- [trino]
WITH t_stats AS (
  SELECT ARRAY_AGG(v ORDER BY v NULLS FIRST, _row) FILTER (WHERE v IS NOT NULL) AS "first(v)_raw",
    ARRAY_AGG(v ORDER BY v NULLS FIRST, _row) FILTER (WHERE v IS NOT NULL) AS "last(v)_raw",
    ARRAY_AGG(id ORDER BY v NULLS FIRST, _row) FILTER (WHERE id IS NOT NULL) AS "first(id)_raw",
    ARRAY_AGG(g ORDER BY v NULLS FIRST, _row) FILTER (WHERE g IS NOT NULL) AS "last(g)_raw"
  FROM t
)
SELECT element_at("first(v)_raw", 1) AS "first(v)",
  element_at("last(v)_raw", cardinality("last(v)_raw")) AS "last(v)",
  element_at("first(id)_raw", 1) AS "first(id)",
  element_at("last(g)_raw", cardinality("last(g)_raw")) AS "last(g)"
FROM t_stats;

-- ==== earliest-and-latest
-- source=e | stats earliest(h), latest(h), latest(x)

-- [spark]
SELECT min_by(CASE WHEN `@timestamp` IS NOT NULL THEN h END, CASE WHEN CASE WHEN `@timestamp` IS NOT NULL THEN h END IS NOT NULL THEN named_struct('k1', `@timestamp`, 'k2', _row) END) AS `earliest(h)`,
  min_by(CASE WHEN `@timestamp` IS NOT NULL THEN h END, CASE WHEN CASE WHEN `@timestamp` IS NOT NULL THEN h END IS NOT NULL THEN named_struct('k1', -unix_micros(`@timestamp`), 'k2', _row) END) AS `latest(h)`,
  min_by(CASE WHEN `@timestamp` IS NOT NULL THEN x END, CASE WHEN CASE WHEN `@timestamp` IS NOT NULL THEN x END IS NOT NULL THEN named_struct('k1', -unix_micros(`@timestamp`), 'k2', _row) END) AS `latest(x)`
FROM e;

-- [duckdb]
SELECT first(CASE WHEN "@timestamp" IS NOT NULL THEN h END ORDER BY "@timestamp" NULLS FIRST, _row) FILTER (WHERE CASE WHEN "@timestamp" IS NOT NULL THEN h END IS NOT NULL) AS "earliest(h)",
  first(CASE WHEN "@timestamp" IS NOT NULL THEN h END ORDER BY -epoch_us("@timestamp") NULLS FIRST, _row) FILTER (WHERE CASE WHEN "@timestamp" IS NOT NULL THEN h END IS NOT NULL) AS "latest(h)",
  first(CASE WHEN "@timestamp" IS NOT NULL THEN x END ORDER BY -epoch_us("@timestamp") NULLS FIRST, _row) FILTER (WHERE CASE WHEN "@timestamp" IS NOT NULL THEN x END IS NOT NULL) AS "latest(x)"
FROM e;

-- [ansi]
WITH "e_stats" AS (
  SELECT "@timestamp", "h", "x", "_row",
    (CAST(CEIL(EXTRACT(YEAR FROM "@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "@timestamp") AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM "@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "@timestamp") AS INTEGER) - 1 + 23638 AS "value_2"
  FROM "e"
), "e_stats_2" AS (
  SELECT ARRAY_AGG(CASE WHEN "@timestamp" IS NOT NULL THEN "h" END ORDER BY "@timestamp" NULLS FIRST, "_row") FILTER (WHERE CASE WHEN "@timestamp" IS NOT NULL THEN "h" END IS NOT NULL) AS "earliest(h)_raw",
    ARRAY_AGG(CASE WHEN "@timestamp" IS NOT NULL THEN "h" END ORDER BY -((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp") * 1000000 AS BIGINT)) NULLS FIRST, "_row") FILTER (WHERE CASE WHEN "@timestamp" IS NOT NULL THEN "h" END IS NOT NULL) AS "latest(h)_raw",
    ARRAY_AGG(CASE WHEN "@timestamp" IS NOT NULL THEN "x" END ORDER BY -((CAST(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_2" - CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp") * 1000000 AS BIGINT)) NULLS FIRST, "_row") FILTER (WHERE CASE WHEN "@timestamp" IS NOT NULL THEN "x" END IS NOT NULL) AS "latest(x)_raw"
  FROM "e_stats"
)
SELECT CASE WHEN 1 <= CARDINALITY("earliest(h)_raw") THEN ("earliest(h)_raw")[1] END AS "earliest(h)",
  CASE WHEN 1 <= CARDINALITY("latest(h)_raw") THEN ("latest(h)_raw")[1] END AS "latest(h)",
  CASE WHEN 1 <= CARDINALITY("latest(x)_raw") THEN ("latest(x)_raw")[1] END AS "latest(x)"
FROM "e_stats_2";

-- [postgres]
SELECT (ARRAY_AGG(CASE WHEN "@timestamp" IS NOT NULL THEN h END ORDER BY "@timestamp" NULLS FIRST, _row) FILTER (WHERE CASE WHEN "@timestamp" IS NOT NULL THEN h END IS NOT NULL))[1] AS "earliest(h)",
  (ARRAY_AGG(CASE WHEN "@timestamp" IS NOT NULL THEN h END ORDER BY -CAST(EXTRACT(EPOCH FROM "@timestamp") * 1000000 AS BIGINT) NULLS FIRST, _row) FILTER (WHERE CASE WHEN "@timestamp" IS NOT NULL THEN h END IS NOT NULL))[1] AS "latest(h)",
  (ARRAY_AGG(CASE WHEN "@timestamp" IS NOT NULL THEN x END ORDER BY -CAST(EXTRACT(EPOCH FROM "@timestamp") * 1000000 AS BIGINT) NULLS FIRST, _row) FILTER (WHERE CASE WHEN "@timestamp" IS NOT NULL THEN x END IS NOT NULL))[1] AS "latest(x)"
FROM e;

-- [trino]
SELECT element_at(ARRAY_AGG(CASE WHEN "@timestamp" IS NOT NULL THEN h END ORDER BY "@timestamp" NULLS FIRST, _row) FILTER (WHERE CASE WHEN "@timestamp" IS NOT NULL THEN h END IS NOT NULL), 1) AS "earliest(h)",
  element_at(ARRAY_AGG(CASE WHEN "@timestamp" IS NOT NULL THEN h END ORDER BY -(date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp")) * 1000000 + CAST(substring(CAST(CAST("@timestamp" AS TIME(6)) AS VARCHAR), 10) AS INTEGER)) NULLS FIRST, _row) FILTER (WHERE CASE WHEN "@timestamp" IS NOT NULL THEN h END IS NOT NULL), 1) AS "latest(h)",
  element_at(ARRAY_AGG(CASE WHEN "@timestamp" IS NOT NULL THEN x END ORDER BY -(date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp")) * 1000000 + CAST(substring(CAST(CAST("@timestamp" AS TIME(6)) AS VARCHAR), 10) AS INTEGER)) NULLS FIRST, _row) FILTER (WHERE CASE WHEN "@timestamp" IS NOT NULL THEN x END IS NOT NULL), 1) AS "latest(x)"
FROM e;

-- ==== earliest-and-latest-take-the-first-of-a-tie
-- source=e | eval t = cast('2024-01-01 00:00:00' as timestamp) | stats earliest(x, t), latest(x, t)

-- [spark]
SELECT min_by(x, CASE WHEN x IS NOT NULL THEN named_struct('k1', TIMESTAMP '2024-01-01 00:00:00', 'k2', _row) END) AS `earliest(x, t)`,
  min_by(x, CASE WHEN x IS NOT NULL THEN named_struct('k1', -unix_micros(TIMESTAMP '2024-01-01 00:00:00'), 'k2', _row) END) AS `latest(x, t)`
FROM e;

-- [duckdb]
SELECT first(x ORDER BY TIMESTAMP '2024-01-01 00:00:00', _row) FILTER (WHERE x IS NOT NULL) AS "earliest(x, t)",
  first(x ORDER BY (-epoch_us(TIMESTAMP '2024-01-01 00:00:00')), _row) FILTER (WHERE x IS NOT NULL) AS "latest(x, t)"
FROM e;

-- [ansi]
WITH "e_stats" AS (
  SELECT "x", "_row",
    (CAST(CEIL(EXTRACT(YEAR FROM TIMESTAMP '2024-01-01 00:00:00') * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM TIMESTAMP '2024-01-01 00:00:00') AS INTEGER) - 1 + 23638 AS "value"
  FROM "e"
), "e_stats_2" AS (
  SELECT ARRAY_AGG("x" ORDER BY TIMESTAMP '2024-01-01 00:00:00', "_row") FILTER (WHERE "x" IS NOT NULL) AS "earliest(x, t)_raw",
    ARRAY_AGG("x" ORDER BY (-((CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM TIMESTAMP '2024-01-01 00:00:00') AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM TIMESTAMP '2024-01-01 00:00:00') AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM TIMESTAMP '2024-01-01 00:00:00') AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM TIMESTAMP '2024-01-01 00:00:00') * 1000000 AS BIGINT))), "_row") FILTER (WHERE "x" IS NOT NULL) AS "latest(x, t)_raw"
  FROM "e_stats"
)
SELECT CASE WHEN 1 <= CARDINALITY("earliest(x, t)_raw") THEN ("earliest(x, t)_raw")[1] END AS "earliest(x, t)",
  CASE WHEN 1 <= CARDINALITY("latest(x, t)_raw") THEN ("latest(x, t)_raw")[1] END AS "latest(x, t)"
FROM "e_stats_2";

-- [postgres]
SELECT (ARRAY_AGG(x ORDER BY TIMESTAMP '2024-01-01 00:00:00', _row) FILTER (WHERE x IS NOT NULL))[1] AS "earliest(x, t)",
  (ARRAY_AGG(x ORDER BY (-CAST(EXTRACT(EPOCH FROM TIMESTAMP '2024-01-01 00:00:00') * 1000000 AS BIGINT)), _row) FILTER (WHERE x IS NOT NULL))[1] AS "latest(x, t)"
FROM e;

-- [trino]
SELECT element_at(ARRAY_AGG(x ORDER BY TIMESTAMP '2024-01-01 00:00:00', _row) FILTER (WHERE x IS NOT NULL), 1) AS "earliest(x, t)",
  element_at(ARRAY_AGG(x ORDER BY (-1704067200000000), _row) FILTER (WHERE x IS NOT NULL), 1) AS "latest(x, t)"
FROM e;

-- ==== arrays
-- source=n | stats take(x, 3), list(ok), list(d), values(s)

-- [spark]
WITH n_stats AS (
  SELECT x, s, d, _row, CASE WHEN ok THEN 'true' WHEN NOT ok THEN 'false' END AS value FROM n
), n_stats_2 AS (
  SELECT collect_list(CASE WHEN x IS NOT NULL THEN named_struct('k1', _row, 'v', x) END) AS `take(x, 3)_raw`,
    collect_list(CASE WHEN value IS NOT NULL THEN named_struct('k1', _row, 'v', value) END) AS `list(ok)_raw`,
    collect_list(CASE WHEN CAST(d AS STRING) IS NOT NULL THEN named_struct('k1', _row, 'v', CAST(d AS STRING)) END) AS `list(d)_raw`,
    collect_set(s) AS `values(s)_raw`
  FROM n_stats
)
SELECT slice(transform(sort_array(CASE WHEN array_size(`take(x, 3)_raw`) > 0 THEN `take(x, 3)_raw` END), x_ -> x_.v), 1, 3) AS `take(x, 3)`,
  slice(transform(sort_array(CASE WHEN array_size(`list(ok)_raw`) > 0 THEN `list(ok)_raw` END), x_ -> x_.v), 1, 100) AS `list(ok)`,
  slice(transform(sort_array(CASE WHEN array_size(`list(d)_raw`) > 0 THEN `list(d)_raw` END), x_ -> x_.v), 1, 100) AS `list(d)`,
  sort_array(CASE WHEN array_size(`values(s)_raw`) > 0 THEN `values(s)_raw` END) AS `values(s)`
FROM n_stats_2;

-- [duckdb]
WITH n_stats AS (
  SELECT x, s, d, _row, CASE WHEN ok THEN 'true' WHEN NOT ok THEN 'false' END AS value,
    regexp_replace(regexp_replace(CAST(d AS VARCHAR), '[-.]|[eE][-+\d]*', '', 'g'), '^0+|0+$', '', 'g') AS value_2
  FROM n
), n_stats_2 AS (
  SELECT x, s, d, _row, value,
    SUBSTRING(value_2, 1, 1) || '.' || COALESCE(NULLIF(SUBSTRING(value_2, 2), ''), '0') AS value_3
  FROM n_stats
), n_stats_3 AS (
  SELECT x, s, _row, value,
    CASE WHEN d = 0 OR ABS(d) >= 0.001e0 AND ABS(d) < 10000000 THEN CASE WHEN strpos(CAST(d AS VARCHAR), '.') > 0 THEN CAST(d AS VARCHAR) ELSE CAST(d AS VARCHAR) || '.0' END ELSE CASE WHEN d < 0 THEN '-' ELSE '' END || value_3 || 'E' || CAST(CAST(FLOOR(LOG10(ABS(d) / NULLIF(TRY_CAST(value_3 AS DOUBLE), 0)) + 0.5e0) AS INT) AS VARCHAR) END AS value_2
  FROM n_stats_2
)
SELECT list_slice(ARRAY_AGG(x ORDER BY _row) FILTER (WHERE x IS NOT NULL), 1, 1 + 3 - 1) AS "take(x, 3)",
  list_slice(ARRAY_AGG(value ORDER BY _row) FILTER (WHERE value IS NOT NULL), 1, 1 + 100 - 1) AS "list(ok)",
  list_slice(ARRAY_AGG(value_2 ORDER BY _row) FILTER (WHERE value_2 IS NOT NULL), 1, 1 + 100 - 1) AS "list(d)",
  list_sort(ARRAY_AGG(DISTINCT s) FILTER (WHERE s IS NOT NULL), 'ASC') AS "values(s)"
FROM n_stats_3;

-- [ansi]
-- query:1:12: error[unsupported]: the ansi dialect cannot express values, which needs array sorting
--   1 | source=n | stats take(x, 3), list(ok), list(d), values(s)
--     |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH n_stats AS (
  SELECT x, s, d, _row, CASE WHEN ok THEN 'true' WHEN NOT ok THEN 'false' END AS value,
    regexp_replace(regexp_replace(CAST(d AS TEXT), '[\-.]|[Ee][+\-0-9]*', '', 'g'), '^0+|(?!(?:^0+))0+$', '', 'g') AS value_2
  FROM n
), n_stats_2 AS (
  SELECT x, s, d, _row, value,
    SUBSTRING(value_2, 1, 1) || '.' || COALESCE(NULLIF(SUBSTRING(value_2, 2), ''), '0') AS value_3
  FROM n_stats
), n_stats_3 AS (
  SELECT x, s, _row, value,
    CASE WHEN d = 0 OR ABS(d) >= 0.001::float8 AND ABS(d) < 10000000 THEN CASE WHEN POSITION('.' IN CAST(d AS TEXT)) > 0 THEN CAST(d AS TEXT) ELSE CAST(d AS TEXT) || '.0' END ELSE CASE WHEN d < 0 THEN '-' ELSE '' END || value_3 || 'E' || CAST(CAST(FLOOR(LOG10(ABS(d) / NULLIF(CAST(CASE WHEN pg_input_is_valid(value_3, 'DOUBLE PRECISION') THEN value_3 WHEN value_3 ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION), 0)) + 0.5::float8) AS INTEGER) AS TEXT) END AS value_2
  FROM n_stats_2
)
SELECT (ARRAY_AGG(x ORDER BY _row) FILTER (WHERE x IS NOT NULL))[:3] AS "take(x, 3)",
  (ARRAY_AGG(value ORDER BY _row) FILTER (WHERE value IS NOT NULL))[:100] AS "list(ok)",
  (ARRAY_AGG(value_2 ORDER BY _row) FILTER (WHERE value_2 IS NOT NULL))[:100] AS "list(d)",
  array_sort(ARRAY_AGG(DISTINCT s) FILTER (WHERE s IS NOT NULL) COLLATE pg_unicode_fast) AS "values(s)"
FROM n_stats_3;

-- [trino]
WITH n_stats AS (
  SELECT x, s, d, _row, CASE WHEN ok THEN 'true' WHEN NOT ok THEN 'false' END AS value FROM n
)
SELECT min_by(x, CASE WHEN x IS NOT NULL THEN _row END, 3) AS "take(x, 3)",
  min_by(value, CASE WHEN value IS NOT NULL THEN _row END, 100) AS "list(ok)",
  min_by(CASE WHEN d IS NOT NULL THEN format('%s', d) END, CASE WHEN CASE WHEN d IS NOT NULL THEN format('%s', d) END IS NOT NULL THEN _row END, 100) AS "list(d)",
  array_sort(ARRAY_AGG(DISTINCT s) FILTER (WHERE s IS NOT NULL)) AS "values(s)"
FROM n_stats;

-- ==== values-sort-as-text
-- source=e | stats values(x)

-- [spark]
SELECT sort_array(CASE WHEN array_size(collect_set(CAST(x AS STRING))) > 0 THEN collect_set(CAST(x AS STRING)) END) AS `values(x)`
FROM e;

-- [duckdb]
SELECT list_sort(ARRAY_AGG(DISTINCT CAST(x AS VARCHAR)) FILTER (WHERE CAST(x AS VARCHAR) IS NOT NULL), 'ASC') AS "values(x)"
FROM e;

-- [ansi]
-- query:1:12: error[unsupported]: the ansi dialect cannot express values, which needs array sorting
--   1 | source=e | stats values(x)
--     |            ^^^^^^^^^^^^^^^

-- [postgres]
SELECT array_sort(ARRAY_AGG(DISTINCT CAST(x AS TEXT)) FILTER (WHERE CAST(x AS TEXT) IS NOT NULL) COLLATE pg_unicode_fast) AS "values(x)"
FROM e;

-- [trino]
SELECT array_sort(ARRAY_AGG(DISTINCT CAST(x AS VARCHAR)) FILTER (WHERE CAST(x AS VARCHAR) IS NOT NULL)) AS "values(x)"
FROM e;

-- ==== text-that-is-no-number-is-skipped
-- source=n | stats sum(s), max(s)

-- [spark]
SELECT SUM(CASE WHEN ABS(try_cast(regexp_extract(s, '^\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)[dDfF]?\\s*\\z', 1) AS DOUBLE)) <= 1.7976931348623157e+308D THEN try_cast(regexp_extract(s, '^\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)[dDfF]?\\s*\\z', 1) AS DOUBLE) END) AS `sum(s)`,
  MAX(s) AS `max(s)`
FROM n;

-- [duckdb]
SELECT SUM(CASE WHEN isfinite(TRY_CAST(regexp_extract(s, '^[\t-\r ]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?[\t-\r ]*$', 1) AS DOUBLE)) THEN TRY_CAST(regexp_extract(s, '^[\t-\r ]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?[\t-\r ]*$', 1) AS DOUBLE) END) AS "sum(s)",
  MAX(s) AS "max(s)"
FROM n;

-- [ansi]
WITH "n_stats" AS (
  SELECT "s",
    ABS(CAST(SUBSTRING(SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') FROM 1 FOR (POSITION('E' IN SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') || 'E') - 1)) AS DOUBLE PRECISION)) AS "value"
  FROM "n"
), "n_stats_2" AS (
  SELECT "s", "value",
    LN(NULLIF("value", 0)) + CAST(COALESCE(NULLIF(SUBSTRING(SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') FROM POSITION('E' IN SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') || 'E') + 1), ''), '0') AS DOUBLE PRECISION) * CAST(2.302585092994046 AS DOUBLE PRECISION) AS "value_2"
  FROM "n_stats"
)
SELECT SUM(CASE WHEN "value" = 0 OR "value_2" < CAST(-745 AS DOUBLE PRECISION) THEN CAST(0 AS DOUBLE PRECISION) WHEN "value_2" <= CAST(709.782712893384 AS DOUBLE PRECISION) THEN CAST(SUBSTRING(UPPER("s") SIMILAR U&'[ \0009-\000D]*#"(#+|#-)?([0-9]{1,200}(.[0-9]{0,200})?|.[0-9]{1,200})(E(#+|#-)?[0-9]{1,200})?#"[DF]?[ \0009-\000D]*' ESCAPE '#') AS DOUBLE PRECISION) END) AS "sum(s)",
  MAX("s" COLLATE UCS_BASIC) AS "max(s)"
FROM "n_stats_2";

-- [postgres]
WITH n_stats AS (
  SELECT s,
    CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '^[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*$'))[1], '') END AS value
  FROM n
)
SELECT SUM(CASE WHEN ABS(CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION)) <= 1.7976931348623157e+308::float8 THEN CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION) END) AS "sum(s)",
  MAX(s COLLATE pg_unicode_fast) AS "max(s)"
FROM n_stats;

-- [trino]
WITH n_stats AS (
  SELECT s,
    TRY_CAST(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*\z', 1), '') END AS DOUBLE) AS value
  FROM n
)
SELECT SUM(CASE WHEN ABS(value) <= 1.7976931348623157e+308 THEN value END) AS "sum(s)",
  MAX(s) AS "max(s)"
FROM n_stats;

-- ==== the-span-comes-before-the-keys-and-sorts-after-them
-- source=t | stats count() by g, span(id, 3)

-- [spark]
SELECT COUNT(*) AS `count()`, id - pmod(id, 3) AS `span(id,3)`, g
FROM t
GROUP BY g, id - pmod(id, 3)
ORDER BY g NULLS FIRST, `span(id,3)` NULLS FIRST;

-- [duckdb, trino]
SELECT COUNT(*) AS "count()", id - (id % 3 + 3) % 3 AS "span(id,3)", g
FROM t
GROUP BY g, id - (id % 3 + 3) % 3
ORDER BY g NULLS FIRST, "span(id,3)" NULLS FIRST;

-- [ansi]
WITH "t_rows" AS (
  SELECT "id", "g", "id" - MOD(MOD("id", 3) + 3, 3) AS "span(id,3)" FROM "t"
)
SELECT COUNT(*) AS "count()", "span(id,3)", "g"
FROM "t_rows"
GROUP BY "g", "span(id,3)"
ORDER BY "g" COLLATE UCS_BASIC NULLS FIRST, "span(id,3)" NULLS FIRST;

-- [postgres]
SELECT COUNT(*) AS "count()", id - (id % 3 + 3) % 3 AS "span(id,3)", g
FROM t
GROUP BY g, id - (id % 3 + 3) % 3
ORDER BY g COLLATE pg_unicode_fast NULLS FIRST, "span(id,3)" NULLS FIRST;

-- ==== a-negative-span-rounds-down
-- source=t | where id = 1 | eval x = -7 | stats count() by span(x, 5)

-- [spark]
WITH t_filtered AS (
  SELECT -7 - pmod(-7, 5) AS `span(x,5)` FROM t WHERE id = 1
)
SELECT COUNT(*) AS `count()`, `span(x,5)` FROM t_filtered GROUP BY `span(x,5)` ORDER BY `span(x,5)`;

-- [duckdb, postgres, trino]
WITH t_filtered AS (
  SELECT -7 - (-7 % 5 + 5) % 5 AS "span(x,5)" FROM t WHERE id = 1
)
SELECT COUNT(*) AS "count()", "span(x,5)" FROM t_filtered GROUP BY "span(x,5)" ORDER BY "span(x,5)";

-- [ansi]
WITH "t_filtered" AS (
  SELECT -7 - MOD(MOD(-7, 5) + 5, 5) AS "span(x,5)" FROM "t" WHERE "id" = 1
)
SELECT COUNT(*) AS "count()", "span(x,5)"
FROM "t_filtered"
GROUP BY "span(x,5)"
ORDER BY "span(x,5)";

-- ==== a-fractional-span
-- source=n | stats count() by span(d, 2.5) as bucket

-- [spark]
SELECT COUNT(*) AS `count()`,
  CASE WHEN abs(d / 2.5) < 1e16 THEN CAST(floor(d / 2.5) AS DOUBLE) ELSE d / 2.5 END * 2.5 AS bucket
FROM n
GROUP BY CASE WHEN abs(d / 2.5) < 1e16 THEN CAST(floor(d / 2.5) AS DOUBLE) ELSE d / 2.5 END * 2.5
ORDER BY bucket NULLS FIRST;

-- [duckdb, postgres, trino]
SELECT COUNT(*) AS "count()", FLOOR(d / 2.5) * 2.5 AS bucket
FROM n
GROUP BY FLOOR(d / 2.5) * 2.5
ORDER BY bucket NULLS FIRST;

-- [ansi]
WITH "n_rows" AS (
  SELECT "d", FLOOR("d" / 2.5) * 2.5 AS "bucket" FROM "n"
)
SELECT COUNT(*) AS "count()", "bucket" FROM "n_rows" GROUP BY "bucket" ORDER BY "bucket" NULLS FIRST;

-- ==== a-null-time-gets-no-bucket
-- source=m | stats count() by span(1d)

-- [spark]
WITH m_stats AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 86400000000L)) ELSE date_trunc('day', `@timestamp`) END AS `span(1d)`
  FROM m
  WHERE `@timestamp` IS NOT NULL
)
SELECT COUNT(*) AS `count()`, `span(1d)` FROM m_stats GROUP BY `span(1d)` ORDER BY `span(1d)`;

-- [duckdb, postgres, trino]
SELECT COUNT(*) AS "count()", date_trunc('day', "@timestamp") AS "span(1d)"
FROM m
WHERE "@timestamp" IS NOT NULL
GROUP BY date_trunc('day', "@timestamp")
ORDER BY "span(1d)";

-- [ansi]
WITH "m_stats" AS (
  SELECT "@timestamp", CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) AS "span(1d)"
  FROM "m"
  WHERE "@timestamp" IS NOT NULL
)
SELECT COUNT(*) AS "count()", "span(1d)" FROM "m_stats" GROUP BY "span(1d)" ORDER BY "span(1d)";

-- ==== weeks-start-on-monday
-- source=days | where id > 2 | stats count() by span(@timestamp, 1w)

-- [spark]
WITH days_filtered AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`) - -259200000000L, 604800000000L)) ELSE date_trunc('week', `@timestamp`) END AS `span(@timestamp,1w)`
  FROM days
  WHERE id > 2 AND `@timestamp` IS NOT NULL
)
SELECT COUNT(*) AS `count()`, `span(@timestamp,1w)`
FROM days_filtered
GROUP BY `span(@timestamp,1w)`
ORDER BY `span(@timestamp,1w)`;

-- [duckdb, postgres, trino]
SELECT COUNT(*) AS "count()", date_trunc('week', "@timestamp") AS "span(@timestamp,1w)"
FROM days
WHERE id > 2 AND "@timestamp" IS NOT NULL
GROUP BY date_trunc('week', "@timestamp")
ORDER BY "span(@timestamp,1w)";

-- [ansi]
WITH "days_filtered" AS (
  SELECT "@timestamp",
    (CAST(CEIL(EXTRACT(YEAR FROM "@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "@timestamp") AS INTEGER) - 1 + 23638 AS "value"
  FROM "days"
  WHERE "id" > 2 AND "@timestamp" IS NOT NULL
), "days_stats" AS (
  SELECT (CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp") * 1000000 AS BIGINT) AS "value_2"
  FROM "days_filtered"
), "days_stats_2" AS (
  SELECT "value_2" - MOD(MOD("value_2" - -259200000000, 604800000000) + 604800000000, 604800000000) AS "value"
  FROM "days_stats"
), "days_rows" AS (
  SELECT "value",
    TIMESTAMP '1970-01-01 00:00:00' + CAST(("value" - MOD("value", 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD("value", 1000000) * INTERVAL '0.000001' SECOND AS "span(@timestamp,1w)"
  FROM "days_stats_2"
)
SELECT COUNT(*) AS "count()", "span(@timestamp,1w)"
FROM "days_rows"
GROUP BY "span(@timestamp,1w)"
ORDER BY "span(@timestamp,1w)";

-- ==== seven-days-start-on-thursday
-- source=days | where id > 2 | stats count() by span(@timestamp, 7d)

-- [spark]
WITH days_filtered AS (
  SELECT `@timestamp`,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 604800000000L)) ELSE to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())) - pmod(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())), 604800000000L)), current_timezone()) END AS `span(@timestamp,7d)`
  FROM days
  WHERE id > 2 AND `@timestamp` IS NOT NULL
)
SELECT COUNT(*) AS `count()`, `span(@timestamp,7d)`
FROM days_filtered
GROUP BY `span(@timestamp,7d)`
ORDER BY `span(@timestamp,7d)`;

-- [duckdb]
SELECT COUNT(*) AS "count()",
  time_bucket(INTERVAL '7' DAY, "@timestamp", TIMESTAMP '1970-01-01 00:00:00') AS "span(@timestamp,7d)"
FROM days
WHERE id > 2 AND "@timestamp" IS NOT NULL
GROUP BY time_bucket(INTERVAL '7' DAY, "@timestamp", TIMESTAMP '1970-01-01 00:00:00')
ORDER BY "span(@timestamp,7d)";

-- [ansi]
WITH "days_filtered" AS (
  SELECT "@timestamp",
    (CAST(CEIL(EXTRACT(YEAR FROM "@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "@timestamp") AS INTEGER) - 1 + 23638 AS "value"
  FROM "days"
  WHERE "id" > 2 AND "@timestamp" IS NOT NULL
), "days_stats" AS (
  SELECT (CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp") * 1000000 AS BIGINT) AS "value_2"
  FROM "days_filtered"
), "days_stats_2" AS (
  SELECT "value_2" - MOD(MOD("value_2", 604800000000) + 604800000000, 604800000000) AS "value"
  FROM "days_stats"
), "days_rows" AS (
  SELECT "value",
    TIMESTAMP '1970-01-01 00:00:00' + CAST(("value" - MOD("value", 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD("value", 1000000) * INTERVAL '0.000001' SECOND AS "span(@timestamp,7d)"
  FROM "days_stats_2"
)
SELECT COUNT(*) AS "count()", "span(@timestamp,7d)"
FROM "days_rows"
GROUP BY "span(@timestamp,7d)"
ORDER BY "span(@timestamp,7d)";

-- [postgres]
SELECT COUNT(*) AS "count()",
  date_bin(INTERVAL '7' DAY, "@timestamp", TIMESTAMP '1970-01-01 00:00:00') AS "span(@timestamp,7d)"
FROM days
WHERE id > 2 AND "@timestamp" IS NOT NULL
GROUP BY date_bin(INTERVAL '7' DAY, "@timestamp", TIMESTAMP '1970-01-01 00:00:00')
ORDER BY "span(@timestamp,7d)";

-- [trino]
WITH days_filtered AS (
  SELECT "@timestamp",
    date_add('second', -((date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp")) % 604800 + 604800) % 604800), date_trunc('second', "@timestamp")) AS "span(@timestamp,7d)"
  FROM days
  WHERE id > 2 AND "@timestamp" IS NOT NULL
)
SELECT COUNT(*) AS "count()", "span(@timestamp,7d)"
FROM days_filtered
GROUP BY "span(@timestamp,7d)"
ORDER BY "span(@timestamp,7d)";

-- ==== quarters
-- source=days | stats count() by span(@timestamp, 1q)

-- [spark]
SELECT COUNT(*) AS `count()`, date_trunc('quarter', `@timestamp`) AS `span(@timestamp,1q)`
FROM days
WHERE `@timestamp` IS NOT NULL
GROUP BY date_trunc('quarter', `@timestamp`)
ORDER BY `span(@timestamp,1q)`;

-- [duckdb, postgres, trino]
SELECT COUNT(*) AS "count()", date_trunc('quarter', "@timestamp") AS "span(@timestamp,1q)"
FROM days
WHERE "@timestamp" IS NOT NULL
GROUP BY date_trunc('quarter', "@timestamp")
ORDER BY "span(@timestamp,1q)";

-- [ansi]
WITH "days_stats" AS (
  SELECT (CAST(CEIL(EXTRACT(YEAR FROM "@timestamp") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "@timestamp") AS INTEGER) - 1 AS "value"
  FROM "days"
  WHERE "@timestamp" IS NOT NULL
), "days_rows" AS (
  SELECT "value",
    TIMESTAMP '1970-01-01 00:00:00' + ("value" - MOD(MOD("value", 3) + 3, 3)) * INTERVAL '1' MONTH AS "span(@timestamp,1q)"
  FROM "days_stats"
)
SELECT COUNT(*) AS "count()", "span(@timestamp,1q)"
FROM "days_rows"
GROUP BY "span(@timestamp,1q)"
ORDER BY "span(@timestamp,1q)";

-- ==== an-alias-hides-the-column
-- source=t | stats count() as v by g | where v = 2 | rename g as id | dedup id | fields id

-- [spark, trino]
WITH t_stats AS (
  SELECT g FROM t GROUP BY g HAVING COUNT(*) = 2 AND g IS NOT NULL
), t_ranked AS (
  SELECT g, ROW_NUMBER() OVER (PARTITION BY g ORDER BY g NULLS FIRST) AS position FROM t_stats
)
SELECT g AS id FROM t_ranked WHERE position <= 1 ORDER BY id NULLS FIRST;

-- [duckdb]
WITH t_stats AS (
  SELECT g FROM t GROUP BY g HAVING COUNT(*) = 2 AND g IS NOT NULL
), t_ranked AS (
  SELECT g, CAST(ROW_NUMBER() OVER (PARTITION BY g ORDER BY g NULLS FIRST) AS INTEGER) AS position
  FROM t_stats
)
SELECT g AS id FROM t_ranked WHERE position <= 1 ORDER BY id NULLS FIRST;

-- [ansi]
WITH "t_stats" AS (
  SELECT "g" FROM "t" GROUP BY "g" HAVING COUNT(*) = 2 AND "g" IS NOT NULL
), "t_ranked" AS (
  SELECT "g",
    ROW_NUMBER() OVER (PARTITION BY "g" ORDER BY "g" COLLATE UCS_BASIC NULLS FIRST) AS "position"
  FROM "t_stats"
)
SELECT "g" AS "id" FROM "t_ranked" WHERE "position" <= 1 ORDER BY "g" COLLATE UCS_BASIC NULLS FIRST;

-- [postgres]
WITH t_stats AS (
  SELECT g FROM t GROUP BY g HAVING COUNT(*) = 2 AND g IS NOT NULL
), t_ranked AS (
  SELECT g,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY g COLLATE pg_unicode_fast NULLS FIRST) AS position
  FROM t_stats
)
SELECT g AS id FROM t_ranked WHERE position <= 1 ORDER BY g COLLATE pg_unicode_fast NULLS FIRST;

-- ==== a-unit-on-a-number
-- source=t | stats count() by span(v, 1h)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:37: error[type_mismatch]: a span with a unit needs a time, but the field is a bigint
--   1 | source=t | stats count() by span(v, 1h)
--     |                                     ^^
--   hint: declare how the column is stored with stored_as in the schema, or convert it

-- ==== a-percentile-out-of-range
-- source=t | stats percentile(v, 101)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:32: error[invalid_argument]: a percentile must be a number from 0 to 100
--   1 | source=t | stats percentile(v, 101)
--     |                                ^^^

-- ==== a-constant-is-one-distinct-value
-- source=t | eval k = upper('a') | stats count(), dc(k), dc(id), values(k)

-- [spark]
SELECT COUNT(*) AS `count()`, COUNT(DISTINCT UPPER('a')) AS `dc(k)`, COUNT(DISTINCT id) AS `dc(id)`,
  sort_array(CASE WHEN array_size(collect_set(UPPER('a'))) > 0 THEN collect_set(UPPER('a')) END) AS `values(k)`
FROM t;

-- [duckdb]
SELECT COUNT(*) AS "count()", COUNT(DISTINCT upper(replace('a', 'ß', 'SS'))) AS "dc(k)",
  COUNT(DISTINCT id) AS "dc(id)",
  list_sort(ARRAY_AGG(DISTINCT upper(replace('a', 'ß', 'SS'))) FILTER (WHERE upper(replace('a', 'ß', 'SS')) IS NOT NULL), 'ASC') AS "values(k)"
FROM t;

-- [ansi]
-- query:1:34: error[unsupported]: the ansi dialect cannot express values, which needs array sorting
--   1 | source=t | eval k = upper('a') | stats count(), dc(k), dc(id), values(k)
--     |                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT COUNT(*) AS "count()", COUNT(DISTINCT UPPER('a' COLLATE pg_unicode_fast)) AS "dc(k)",
  COUNT(DISTINCT id) AS "dc(id)",
  array_sort(ARRAY_AGG(DISTINCT UPPER('a' COLLATE pg_unicode_fast)) FILTER (WHERE UPPER('a' COLLATE pg_unicode_fast) IS NOT NULL) COLLATE pg_unicode_fast) AS "values(k)"
FROM t;

-- [trino]
SELECT COUNT(*) AS "count()",
  COUNT(DISTINCT CASE WHEN random() >= 0 THEN upper(replace('a', 'ß', 'SS')) END) AS "dc(k)",
  COUNT(DISTINCT id) AS "dc(id)",
  array_sort(ARRAY_AGG(DISTINCT upper(replace('a', 'ß', 'SS'))) FILTER (WHERE upper(replace('a', 'ß', 'SS')) IS NOT NULL)) AS "values(k)"
FROM t;

-- ==== least-and-greatest-of-conditions
-- source=t | eval big = id > 3 | stats min(big), max(big)

-- [spark]
SELECT MIN(id > 3) AS `min(big)`, MAX(id > 3) AS `max(big)` FROM t;

-- [duckdb, trino]
SELECT MIN(id > 3) AS "min(big)", MAX(id > 3) AS "max(big)" FROM t;

-- [ansi]
SELECT EVERY("id" > 3) AS "min(big)", NOT EVERY(NOT ("id" > 3)) AS "max(big)" FROM "t";

-- [postgres]
SELECT bool_and(id > 3) AS "min(big)", bool_or(id > 3) AS "max(big)" FROM t;
