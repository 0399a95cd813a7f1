-- ==== indexing
-- source=n | eval x = mvindex(a, 0), y = mvindex(a, -2), z = mvindex(a, k), size = array_length(a) | fields x, y, z, size

-- [spark]
WITH n_eval AS (
  SELECT a, _row, try_element_at(a, 1) AS x, try_element_at(a, -2) AS y,
    CAST(CASE WHEN k < -1000000000 THEN -1000000000 WHEN k >= 1000000000 THEN 1000000000 ELSE k END AS INT) AS value
  FROM n
)
SELECT x, y, try_element_at(a, CASE WHEN value < 0 THEN value ELSE value + 1 END) AS z,
  array_size(a) AS size
FROM n_eval
ORDER BY _row;

-- [duckdb]
WITH n_eval AS (
  SELECT a, _row, a[1] AS x, a[-2] AS y,
    CAST(CASE WHEN k < -1000000000 THEN -1000000000 WHEN k >= 1000000000 THEN 1000000000 ELSE k END AS INT) AS value
  FROM n
)
SELECT x, y, a[CASE WHEN value < 0 THEN value ELSE value + 1 END] AS z, len(a) AS size
FROM n_eval
ORDER BY _row;

-- [ansi]
WITH "n_eval" AS (
  SELECT "a", "k", "_row", CASE WHEN 1 <= CARDINALITY("a") THEN ("a")[1] END AS "x",
    CASE WHEN CARDINALITY("a") + -2 + 1 > 0 THEN CARDINALITY("a") + -2 + 1 END AS "value"
  FROM "n"
), "n_eval_2" AS (
  SELECT "a", "_row", "x", CASE WHEN "value" <= CARDINALITY("a") THEN ("a")["value"] END AS "y",
    CAST(CASE WHEN "k" < -1000000000 THEN -1000000000 WHEN "k" >= 1000000000 THEN 1000000000 ELSE "k" END AS INTEGER) AS "value_2"
  FROM "n_eval"
), "n_eval_3" AS (
  SELECT "a", "_row", "x", "y",
    CASE WHEN "value_2" < 0 THEN "value_2" ELSE "value_2" + 1 END AS "value"
  FROM "n_eval_2"
), "n_eval_4" AS (
  SELECT "a", "_row", "x", "y",
    CASE WHEN "value" < 0 THEN CASE WHEN CARDINALITY("a") + "value" + 1 > 0 THEN CARDINALITY("a") + "value" + 1 END ELSE "value" END AS "value_2"
  FROM "n_eval_3"
)
SELECT "x", "y", CASE WHEN "value_2" <= CARDINALITY("a") THEN ("a")["value_2"] END AS "z",
  CARDINALITY("a") AS "size"
FROM "n_eval_4"
ORDER BY "_row";

-- [postgres]
WITH n_eval AS (
  SELECT a, _row, (a)[1] AS x,
    (a)[CASE WHEN cardinality(a) + -2 + 1 > 0 THEN cardinality(a) + -2 + 1 END] AS y,
    CAST(CASE WHEN k < -1000000000 THEN -1000000000 WHEN k >= 1000000000 THEN 1000000000 ELSE k END AS INTEGER) AS value
  FROM n
), n_eval_2 AS (
  SELECT a, _row, x, y, CASE WHEN value < 0 THEN value ELSE value + 1 END AS value_2 FROM n_eval
)
SELECT x, y,
  (a)[CASE WHEN value_2 < 0 THEN CASE WHEN cardinality(a) + value_2 + 1 > 0 THEN cardinality(a) + value_2 + 1 END ELSE value_2 END] AS z,
  cardinality(a) AS size
FROM n_eval_2
ORDER BY _row;

-- [trino]
WITH n_eval AS (
  SELECT a, _row, element_at(a, 1) AS x, element_at(a, -2) AS y,
    CAST(CASE WHEN k < -1000000000 THEN -1000000000 WHEN k >= 1000000000 THEN 1000000000 ELSE k END AS INTEGER) AS value
  FROM n
)
SELECT x, y, element_at(a, CASE WHEN value < 0 THEN value ELSE value + 1 END) AS z,
  cardinality(a) AS size
FROM n_eval
ORDER BY _row;

-- ==== slicing
-- source=n | eval x = mvindex(a, 1, 2), y = mvindex(a, -2, -1), z = mvindex(a, 1, 0) | fields x, y, z

-- [spark]
WITH n_eval AS (
  SELECT a, _row, slice(a, 2, 2) AS x,
    CASE WHEN array_size(a) - 1 < 1 THEN 1 ELSE array_size(a) - 1 END AS value
  FROM n
)
SELECT x,
  slice(a, value, CASE WHEN array_size(a) - value + 1 < 0 THEN 0 ELSE array_size(a) - value + 1 END) AS y,
  slice(a, 2, 0) AS z
FROM n_eval
ORDER BY _row;

-- [duckdb]
WITH n_eval AS (
  SELECT a, _row, list_slice(a, 2, 2 + 2 - 1) AS x,
    CASE WHEN len(a) - 1 < 1 THEN 1 ELSE len(a) - 1 END AS value
  FROM n
)
SELECT x,
  list_slice(a, value, value + CASE WHEN len(a) - value + 1 < 0 THEN 0 ELSE len(a) - value + 1 END - 1) AS y,
  list_slice(a, 2, 2 + 0 - 1) AS z
FROM n_eval
ORDER BY _row;

-- [ansi]
WITH "n_eval" AS (
  SELECT "a", "_row",
    CASE WHEN CARDINALITY("a") + 2 - 2 IS NOT NULL THEN ARRAY(SELECT x_ FROM UNNEST("a") WITH ORDINALITY AS ppl_t (x_, x_2) WHERE x_2 >= 2 AND x_2 - 2 < 2 ORDER BY x_2) END AS "x",
    CASE WHEN CARDINALITY("a") - 1 < 1 THEN 1 ELSE CARDINALITY("a") - 1 END AS "value"
  FROM "n"
), "n_eval_2" AS (
  SELECT t1.*,
    CASE WHEN CARDINALITY("a") - "value" + 1 < 0 THEN 0 ELSE CARDINALITY("a") - "value" + 1 END AS "value_2"
  FROM "n_eval" AS t1
)
SELECT "x",
  CASE WHEN CARDINALITY("a") + "value" - "value_2" IS NOT NULL THEN ARRAY(SELECT x_ FROM UNNEST("a") WITH ORDINALITY AS ppl_t (x_, x_2) WHERE x_2 >= "value" AND x_2 - "value" < "value_2" ORDER BY x_2) END AS "y",
  CASE WHEN CARDINALITY("a") + 2 - 0 IS NOT NULL THEN ARRAY(SELECT x_ FROM UNNEST("a") WITH ORDINALITY AS ppl_t (x_, x_2) WHERE x_2 >= 2 AND x_2 - 2 < 0 ORDER BY x_2) END AS "z"
FROM "n_eval_2"
ORDER BY "_row";

-- [postgres]
WITH n_eval AS (
  SELECT a, _row, ((a)[2:])[:2] AS x,
    CASE WHEN cardinality(a) - 1 < 1 THEN 1 ELSE cardinality(a) - 1 END AS value
  FROM n
)
SELECT x,
  ((a)[value:])[:CASE WHEN cardinality(a) - value + 1 < 0 THEN 0 ELSE cardinality(a) - value + 1 END] AS y,
  ((a)[2:])[:0] AS z
FROM n_eval
ORDER BY _row;

-- [trino]
WITH n_eval AS (
  SELECT a, _row, slice(a, 2, 2) AS x,
    CASE WHEN cardinality(a) - 1 < 1 THEN 1 ELSE cardinality(a) - 1 END AS value
  FROM n
)
SELECT x,
  slice(a, value, CASE WHEN cardinality(a) - value + 1 < 0 THEN 0 ELSE cardinality(a) - value + 1 END) AS y,
  slice(a, 2, 0) AS z
FROM n_eval
ORDER BY _row;

-- ==== appending-and-deduplicating
-- source=n | eval x = mvappend(a, a), y = mvappend(0, a, array()), z = mvdedup(a) | fields x, y, z

-- [spark]
WITH n_eval AS (
  SELECT a, _row,
    filter(concat(COALESCE(a, CAST(array() AS ARRAY<INT>)), COALESCE(a, CAST(array() AS ARRAY<INT>))), x_ -> x_ IS NOT NULL) AS value
  FROM n
)
SELECT CASE WHEN array_size(value) > 0 THEN value END AS x,
  filter(concat(array(0), COALESCE(a, CAST(array() AS ARRAY<INT>))), x_ -> x_ IS NOT NULL) AS y,
  array_distinct(a) AS z
FROM n_eval
ORDER BY _row;

-- [duckdb]
WITH n_eval AS (
  SELECT a, _row,
    list_filter(COALESCE(a, CAST([] AS INT[])) || COALESCE(a, CAST([] AS INT[])), lambda x_: x_ IS NOT NULL) AS value
  FROM n
)
SELECT CASE WHEN len(value) > 0 THEN value END AS x,
  list_filter([0] || COALESCE(a, CAST([] AS INT[])), lambda x_: x_ IS NOT NULL) AS y,
  list_filter(a, lambda x_, x_2: list_position(a, x_) = x_2) AS z
FROM n_eval
ORDER BY _row;

-- [ansi]
WITH "n_eval" AS (
  SELECT "a", "_row",
    COALESCE("a", CAST(ARRAY[] AS INTEGER ARRAY)) || COALESCE("a", CAST(ARRAY[] AS INTEGER ARRAY)) AS "value"
  FROM "n"
)
SELECT CASE WHEN CARDINALITY(CASE WHEN "value" IS NOT NULL THEN ARRAY(SELECT x_ FROM UNNEST("value") WITH ORDINALITY AS ppl_t (x_, x_2) WHERE x_ IS NOT NULL ORDER BY x_2) END) > 0 THEN CASE WHEN "value" IS NOT NULL THEN ARRAY(SELECT x_ FROM UNNEST("value") WITH ORDINALITY AS ppl_t (x_, x_2) WHERE x_ IS NOT NULL ORDER BY x_2) END END AS "x",
  CASE WHEN ARRAY[0] || COALESCE("a", CAST(ARRAY[] AS INTEGER ARRAY)) IS NOT NULL THEN ARRAY(SELECT x_ FROM UNNEST(ARRAY[0] || COALESCE("a", CAST(ARRAY[] AS INTEGER ARRAY))) WITH ORDINALITY AS ppl_t (x_, x_2) WHERE x_ IS NOT NULL ORDER BY x_2) END AS "y",
  CASE WHEN "a" IS NOT NULL THEN ARRAY(SELECT x_ FROM UNNEST("a") WITH ORDINALITY AS ppl_t (x_, x_2) GROUP BY x_ ORDER BY MIN(x_2)) END AS "z"
FROM "n_eval"
ORDER BY "_row";

-- [postgres]
WITH n_eval AS (
  SELECT a, _row,
    ARRAY(SELECT x_ FROM unnest(COALESCE(a, CAST(ARRAY[] AS INTEGER[])) || COALESCE(a, CAST(ARRAY[] AS INTEGER[]))) WITH ORDINALITY AS e (x_, x_2) WHERE x_ IS NOT NULL ORDER BY e.x_2) AS value
  FROM n
)
SELECT CASE WHEN cardinality(value) > 0 THEN value END AS x,
  ARRAY(SELECT x_ FROM unnest(ARRAY[0] || COALESCE(a, CAST(ARRAY[] AS INTEGER[]))) WITH ORDINALITY AS e (x_, x_2) WHERE x_ IS NOT NULL ORDER BY e.x_2) AS y,
  CASE WHEN a IS NOT NULL THEN ARRAY(SELECT x_ FROM unnest(a) WITH ORDINALITY AS e (x_, x_2) GROUP BY x_ ORDER BY MIN(x_2)) END AS z
FROM n_eval
ORDER BY _row;

-- [trino]
WITH n_eval AS (
  SELECT a, _row,
    filter(concat(COALESCE(a, CAST(ARRAY[] AS ARRAY(INTEGER))), COALESCE(a, CAST(ARRAY[] AS ARRAY(INTEGER)))), x_ -> x_ IS NOT NULL) AS value
  FROM n
)
SELECT CASE WHEN cardinality(value) > 0 THEN value END AS x,
  filter(concat(ARRAY[0], COALESCE(a, CAST(ARRAY[] AS ARRAY(INTEGER)))), x_ -> x_ IS NOT NULL) AS y,
  array_distinct(a) AS z
FROM n_eval
ORDER BY _row;

-- ==== constructing
-- source=t | where id = 3 | eval x = array(id, v), y = array(id, g), none = array(), z = mvappend(none, id, v, 0.5d), o = mvappend(v) | fields x, y, none, z, o

-- [spark]
WITH t_filtered AS (
  SELECT _row, array(CAST(id AS BIGINT), v) AS x, array(CAST(id AS STRING), g) AS y,
    CAST(array() AS ARRAY<STRING>) AS none,
    filter(array(CAST(id AS DOUBLE), CAST(v AS DOUBLE), 0.5D), x_ -> x_ IS NOT NULL) AS z,
    filter(array(v), x_ -> x_ IS NOT NULL) AS value
  FROM t
  WHERE id = 3
)
SELECT x, y, none, z, CASE WHEN array_size(value) > 0 THEN value END AS o
FROM t_filtered
ORDER BY _row;

-- [duckdb]
WITH t_filtered AS (
  SELECT _row, [CAST(id AS BIGINT), v] AS x, [CAST(id AS VARCHAR), g] AS y,
    CAST([] AS VARCHAR[]) AS none,
    list_filter([CAST(id AS DOUBLE), CAST(v AS DOUBLE), 0.5e0], lambda x_: x_ IS NOT NULL) AS z,
    list_filter([v], lambda x_: x_ IS NOT NULL) AS value
  FROM t
  WHERE id = 3
)
SELECT x, y, none, z, CASE WHEN len(value) > 0 THEN value END AS o FROM t_filtered ORDER BY _row;

-- [ansi]
SELECT ARRAY[CAST("id" AS BIGINT), "v"] AS "x", ARRAY[CAST("id" AS VARCHAR(32766)), "g"] AS "y",
  CAST(ARRAY[] AS VARCHAR(32766) ARRAY) AS "none",
  CASE WHEN ARRAY[CAST("id" AS DOUBLE PRECISION), CAST("v" AS DOUBLE PRECISION), CAST(0.5 AS DOUBLE PRECISION)] IS NOT NULL THEN ARRAY(SELECT x_ FROM UNNEST(ARRAY[CAST("id" AS DOUBLE PRECISION), CAST("v" AS DOUBLE PRECISION), CAST(0.5 AS DOUBLE PRECISION)]) WITH ORDINALITY AS ppl_t (x_, x_2) WHERE x_ IS NOT NULL ORDER BY x_2) END AS "z",
  CASE WHEN CARDINALITY(CASE WHEN ARRAY["v"] IS NOT NULL THEN ARRAY(SELECT x_ FROM UNNEST(ARRAY["v"]) WITH ORDINALITY AS ppl_t (x_, x_2) WHERE x_ IS NOT NULL ORDER BY x_2) END) > 0 THEN CASE WHEN ARRAY["v"] IS NOT NULL THEN ARRAY(SELECT x_ FROM UNNEST(ARRAY["v"]) WITH ORDINALITY AS ppl_t (x_, x_2) WHERE x_ IS NOT NULL ORDER BY x_2) END END AS "o"
FROM "t"
WHERE "id" = 3
ORDER BY "_row";

-- [postgres]
WITH t_filtered AS (
  SELECT _row, ARRAY[CAST(id AS BIGINT), v] AS x, ARRAY[CAST(id AS TEXT), g] AS y,
    CAST(ARRAY[] AS TEXT[]) AS none,
    ARRAY(SELECT x_ FROM unnest(ARRAY[CAST(id AS DOUBLE PRECISION), CAST(v AS DOUBLE PRECISION), 0.5::float8]) WITH ORDINALITY AS e (x_, x_2) WHERE x_ IS NOT NULL ORDER BY e.x_2) AS z,
    ARRAY(SELECT x_ FROM unnest(ARRAY[v]) WITH ORDINALITY AS e (x_, x_2) WHERE x_ IS NOT NULL ORDER BY e.x_2) AS value
  FROM t
  WHERE id = 3
)
SELECT x, y, none, z, CASE WHEN cardinality(value) > 0 THEN value END AS o
FROM t_filtered
ORDER BY _row;

-- [trino]
WITH t_filtered AS (
  SELECT _row, ARRAY[CAST(id AS BIGINT), v] AS x, ARRAY[CAST(id AS VARCHAR), g] AS y,
    CAST(ARRAY[] AS ARRAY(VARCHAR)) AS none,
    filter(ARRAY[CAST(id AS DOUBLE), CAST(v AS DOUBLE), 0.5e0], x_ -> x_ IS NOT NULL) AS z,
    filter(ARRAY[v], x_ -> x_ IS NOT NULL) AS value
  FROM t
  WHERE id = 3
)
SELECT x, y, none, z, CASE WHEN cardinality(value) > 0 THEN value END AS o
FROM t_filtered
ORDER BY _row;

-- ==== an-array-has-one-type
-- source=t | eval x = mvappend(id, g)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:21: error[type_mismatch]: in SQL, the elements of an array must have one type, but an int meets a string
--   1 | source=t | eval x = mvappend(id, g)
--     |                     ^^^^^^^^^^^^^^^
--   hint: convert one with cast

-- ==== splitting-and-joining
-- source=w | eval x = split(s, sep), y = split(s, '.'), j = mvjoin(tags, sep), k = mvjoin(tags, '+') | fields x, y, j, k

-- [spark]
SELECT CASE WHEN s = '' AND sep IS NOT NULL THEN CAST(array() AS ARRAY<STRING>) ELSE split(s, regexp_replace(sep, '\\W', '\\\\$0')) END AS x,
  CASE WHEN s = '' THEN CAST(array() AS ARRAY<STRING>) ELSE split(s, '\\.') END AS y,
  array_join(tags, sep) AS j, array_join(tags, '+') AS k
FROM w
ORDER BY _row;

-- [duckdb]
SELECT CASE WHEN s = '' AND sep IS NOT NULL THEN CAST([] AS VARCHAR[]) ELSE CASE WHEN sep IS NOT NULL THEN string_split(s, sep) END END AS x,
  CASE WHEN s = '' THEN CAST([] AS VARCHAR[]) ELSE string_split(s, '.') END AS y,
  SUBSTRING(array_to_string(list_transform(tags, lambda x_: sep || x_) || [''], ''), LENGTH(sep) + 1) AS j,
  CASE WHEN tags IS NOT NULL THEN COALESCE(array_to_string(tags, '+'), '') END AS k
FROM w
ORDER BY _row;

-- [ansi]
-- query:1:12: error[unsupported]: the ansi dialect cannot express splitting text
--   1 | source=w | eval x = split(s, sep), y = split(s, '.'), j = mvjoin(tags, sep), k = mvjoin(tags, '+') | fields x, y, j, k
--     |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT CASE WHEN s = '' AND sep IS NOT NULL THEN CAST(ARRAY[] AS TEXT[]) ELSE CASE WHEN sep IS NOT NULL THEN CASE WHEN s = '' THEN ARRAY[''] ELSE string_to_array(s, NULLIF(sep, '')) END END END AS x,
  CASE WHEN s = '' THEN CAST(ARRAY[] AS TEXT[]) ELSE CASE WHEN s = '' THEN ARRAY[''] ELSE string_to_array(s, '.') END END AS y,
  array_to_string(tags, sep) AS j, array_to_string(tags, '+') AS k
FROM w
ORDER BY _row;

-- [trino]
SELECT CASE WHEN s = '' AND sep IS NOT NULL THEN CAST(ARRAY[] AS ARRAY(VARCHAR)) ELSE CASE WHEN sep = '' THEN regexp_extract_all(s, '(?s:.)', 0) ELSE split(s, NULLIF(sep, '')) END END AS x,
  CASE WHEN s = '' THEN CAST(ARRAY[] AS ARRAY(VARCHAR)) ELSE split(s, '.') END AS y,
  array_join(tags, sep) AS j, array_join(tags, '+') AS k
FROM w
ORDER BY _row;

-- ==== finding-and-zipping
-- source=w | eval f = mvfind(tags, 'z'), x = mvzip(tags, array(1, 2)), y = mvzip(array(true), tags, sep) | fields f, x, y

-- [spark]
SELECT CAST(NULLIF(array_position(transform(tags, x_ -> x_ RLIKE 'z'), TRUE), 0) AS INT) - 1 AS f,
  transform(slice(tags, 1, array_size(array(1, 2))), (x_, x_2) -> COALESCE(x_, '') || ',' || COALESCE(CAST(try_element_at(array(1, 2), CAST(x_2 + 1 AS INT)) AS STRING), '')) AS x,
  CASE WHEN sep IS NOT NULL THEN transform(slice(array(TRUE), 1, array_size(tags)), (x_, x_2) -> COALESCE(CASE WHEN x_ THEN 'true' WHEN NOT x_ THEN 'false' END, '') || sep || COALESCE(try_element_at(tags, CAST(x_2 + 1 AS INT)), '')) END AS y
FROM w
ORDER BY _row;

-- [duckdb]
SELECT list_position(list_transform(tags, lambda x_: regexp_matches(x_, 'z')), TRUE) - 1 AS f,
  list_transform(list_slice(tags, 1, 1 + len([1, 2]) - 1), lambda x_, x_2: COALESCE(x_, '') || ',' || COALESCE(CAST([1, 2][x_2] AS VARCHAR), '')) AS x,
  CASE WHEN sep IS NOT NULL THEN list_transform(list_slice([TRUE], 1, 1 + len(tags) - 1), lambda x_, x_2: COALESCE(CASE WHEN x_ THEN 'true' WHEN NOT x_ THEN 'false' END, '') || sep || COALESCE(tags[x_2], '')) END AS y
FROM w
ORDER BY _row;

-- [ansi]
-- query:1:12: error[unsupported]: the ansi dialect cannot express array search
--   1 | source=w | eval f = mvfind(tags, 'z'), x = mvzip(tags, array(1, 2)), y = mvzip(array(true), tags, sep) | fields f, x, y
--     |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT array_position(CASE WHEN tags IS NOT NULL THEN ARRAY(SELECT x_ ~ 'z' FROM unnest(tags) WITH ORDINALITY AS e (x_, x_2) ORDER BY e.x_2) END, TRUE) - 1 AS f,
  CASE WHEN (tags)[:cardinality(ARRAY[1, 2])] IS NOT NULL THEN ARRAY(SELECT COALESCE(x_, '') || ',' || COALESCE(CAST((ARRAY[1, 2])[CAST(x_2 AS INTEGER) - 1 + 1] AS TEXT), '') FROM unnest((tags)[:cardinality(ARRAY[1, 2])]) WITH ORDINALITY AS e (x_, x_2) ORDER BY e.x_2) END AS x,
  CASE WHEN sep IS NOT NULL THEN CASE WHEN (ARRAY[TRUE])[:cardinality(tags)] IS NOT NULL THEN ARRAY(SELECT COALESCE(CASE WHEN x_ THEN 'true' WHEN NOT x_ THEN 'false' END, '') || sep || COALESCE((tags)[CAST(x_2 AS INTEGER) - 1 + 1], '') FROM unnest((ARRAY[TRUE])[:cardinality(tags)]) WITH ORDINALITY AS e (x_, x_2) ORDER BY e.x_2) END END AS y
FROM w
ORDER BY _row;

-- [trino]
WITH w_eval AS (
  SELECT sep, tags, _row,
    NULLIF(array_position(transform(tags, x_ -> regexp_like(x_, 'z')), TRUE), 0) - 1 AS f,
    slice(tags, 1, cardinality(ARRAY[1, 2])) AS value
  FROM w
), w_eval_2 AS (
  SELECT sep, tags, _row, f,
    zip_with(value, slice(flatten(transform(sequence(0, CAST(cardinality(value) AS BIGINT) / 10000), x_ -> sequence(0 + x_ * 10000, CASE WHEN 0 + x_ * 10000 + 10000 > cardinality(value) THEN cardinality(value) ELSE 0 + x_ * 10000 + 9999 END))), 1, cardinality(value)), (x_, x_2) -> COALESCE(x_, '') || ',' || COALESCE(CAST(element_at(ARRAY[1, 2], CAST(x_2 AS INTEGER) + 1) AS VARCHAR), '')) AS x,
    cardinality(slice(ARRAY[TRUE], 1, cardinality(tags))) AS value_2
  FROM w_eval
)
SELECT f, x,
  CASE WHEN sep IS NOT NULL THEN zip_with(slice(ARRAY[TRUE], 1, cardinality(tags)), slice(flatten(transform(sequence(0, CAST(value_2 AS BIGINT) / 10000), x_ -> sequence(0 + x_ * 10000, CASE WHEN 0 + x_ * 10000 + 10000 > value_2 THEN value_2 ELSE 0 + x_ * 10000 + 9999 END))), 1, value_2), (x_, x_2) -> COALESCE(CASE WHEN x_ THEN 'true' WHEN NOT x_ THEN 'false' END, '') || sep || COALESCE(element_at(tags, CAST(x_2 AS INTEGER) + 1), '')) END AS y
FROM w_eval_2
ORDER BY _row;

-- ==== conditions
-- source=n | eval x = forall(a, v -> v > 0), y = exists(a, v -> v > k), z = filter(a, v -> v > 2) | fields x, y, z

-- [spark]
SELECT NOT exists(a, x_ -> (x_ > 0) IS NOT TRUE) AS x,
  exists(a, x_ -> COALESCE(x_ > k, FALSE)) AS y, filter(a, x_ -> x_ > 2) AS z
FROM n
ORDER BY _row;

-- [duckdb]
SELECT NOT (len(list_filter(a, lambda x_: (x_ > 0) IS NOT TRUE)) > 0) AS x,
  len(list_filter(a, lambda x_: x_ > k)) > 0 AS y, list_filter(a, lambda x_: x_ > 2) AS z
FROM n
ORDER BY _row;

-- [ansi]
-- query:1:12: error[unsupported]: the ansi dialect cannot express array search, which needs array filtering
--   1 | source=n | eval x = forall(a, v -> v > 0), y = exists(a, v -> v > k), z = filter(a, v -> v > 2) | fields x, y, z
--     |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT NOT CASE WHEN a IS NOT NULL THEN EXISTS (SELECT FROM unnest(a) AS x_ WHERE (x_ > 0) IS NOT TRUE) END AS x,
  CASE WHEN a IS NOT NULL THEN EXISTS (SELECT FROM unnest(a) AS x_ WHERE x_ > k) END AS y,
  CASE WHEN a IS NOT NULL THEN ARRAY(SELECT x_ FROM unnest(a) WITH ORDINALITY AS e (x_, x_2) WHERE x_ > 2 ORDER BY e.x_2) END AS z
FROM n
ORDER BY _row;

-- [trino]
SELECT NOT any_match(a, x_ -> NOT COALESCE(x_ > 0, FALSE)) AS x,
  any_match(a, x_ -> COALESCE(x_ > k, FALSE)) AS y, filter(a, x_ -> x_ > 2) AS z
FROM n
ORDER BY _row;

-- ==== transforming
-- source=sums | eval x = transform(a, (v, i) -> v * i + k), y = mvmap(mvindex(a, 1, 2), a * k) | fields x, y

-- [spark]
SELECT transform(a, (x_, x_2) -> x_ * x_2 + k) AS x, transform(slice(a, 2, 2), x_ -> x_ * k) AS y
FROM sums
ORDER BY _row;

-- [duckdb]
SELECT list_transform(a, lambda x_, x_2: x_ * (x_2 - 1) + k) AS x,
  list_transform(list_slice(a, 2, 2 + 2 - 1), lambda x_: x_ * k) AS y
FROM sums
ORDER BY _row;

-- [ansi]
-- query:1:15: error[unsupported]: the ansi dialect cannot express array transformation
--   1 | source=sums | eval x = transform(a, (v, i) -> v * i + k), y = mvmap(mvindex(a, 1, 2), a * k) | fields x, y
--     |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT CASE WHEN a IS NOT NULL THEN ARRAY(SELECT x_ * (CAST(x_2 AS INTEGER) - 1) + k FROM unnest(a) WITH ORDINALITY AS e (x_, x_2) ORDER BY e.x_2) END AS x,
  CASE WHEN ((a)[2:])[:2] IS NOT NULL THEN ARRAY(SELECT x_ * k FROM unnest(((a)[2:])[:2]) WITH ORDINALITY AS e (x_, x_2) ORDER BY e.x_2) END AS y
FROM sums
ORDER BY _row;

-- [trino]
SELECT zip_with(a, slice(flatten(transform(sequence(0, CAST(cardinality(a) AS BIGINT) / 10000), x_ -> sequence(0 + x_ * 10000, CASE WHEN 0 + x_ * 10000 + 10000 > cardinality(a) THEN cardinality(a) ELSE 0 + x_ * 10000 + 9999 END))), 1, cardinality(a)), (x_, x_2) -> x_ * CAST(x_2 AS INTEGER) + k) AS x,
  transform(slice(a, 2, 2), x_ -> x_ * k) AS y
FROM sums
ORDER BY _row;

-- ==== reducing-with-columns
-- source=sums | eval x = reduce(a, 0, (t, v) -> t + v * k), y = reduce(a, k, (t, v) -> t + v, t -> ifnull(t, 0) * 2) | fields x, y

-- [spark]
SELECT aggregate(a, 0L, (x_, x_2) -> x_ + x_2 * k) AS x,
  CASE WHEN a IS NOT NULL AND k IS NOT NULL THEN COALESCE(aggregate(a, k, (x_, x_2) -> x_ + x_2), 0L) * 2 END AS y
FROM sums
ORDER BY _row;

-- [duckdb]
SELECT list_reduce(list_transform(a, lambda x_: struct_pack(result := CAST(NULL AS BIGINT), item := x_, c1 := k)), lambda x_, x_2: struct_pack(result := x_['result'] + x_2['item'] * x_2['c1'], item := CAST(NULL AS BIGINT), c1 := x_2['c1']), struct_pack(result := CAST(0 AS BIGINT), item := CAST(NULL AS BIGINT), c1 := k))['result'] AS x,
  CASE WHEN a IS NOT NULL AND k IS NOT NULL THEN COALESCE(list_reduce(a, lambda x_, x_2: x_ + x_2, k), CAST(0 AS BIGINT)) * 2 END AS y
FROM sums
ORDER BY _row;

-- [ansi]
-- query:1:15: error[unsupported]: the ansi dialect cannot express array folding
--   1 | source=sums | eval x = reduce(a, 0, (t, v) -> t + v * k), y = reduce(a, k, (t, v) -> t + v, t -> ifnull(t, 0) * 2) | fields x, y
--     |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT (WITH RECURSIVE ppl_fold (x_, x_3) AS (SELECT CAST(CAST(0 AS BIGINT) AS BIGINT), 0 UNION ALL SELECT CAST(x_ + x_2 * k AS BIGINT), x_3 + 1 FROM ppl_fold, LATERAL (SELECT (a)[x_3 + 1] AS x_2) AS e WHERE x_3 < cardinality(a)) SELECT x_ FROM ppl_fold WHERE x_3 = cardinality(a)) AS x,
  CASE WHEN a IS NOT NULL AND k IS NOT NULL THEN COALESCE((WITH RECURSIVE ppl_fold (x_, x_3) AS (SELECT CAST(k AS BIGINT), 0 UNION ALL SELECT CAST(x_ + x_2 AS BIGINT), x_3 + 1 FROM ppl_fold, LATERAL (SELECT (a)[x_3 + 1] AS x_2) AS e WHERE x_3 < cardinality(a)) SELECT x_ FROM ppl_fold WHERE x_3 = cardinality(a)), CAST(0 AS BIGINT)) * 2 END AS y
FROM sums
ORDER BY _row;

-- [trino]
SELECT reduce(a, CAST(CAST(0 AS BIGINT) AS BIGINT), (x_, x_2) -> CAST(x_ + x_2 * k AS BIGINT), r -> r) AS x,
  CASE WHEN a IS NOT NULL AND k IS NOT NULL THEN COALESCE(reduce(a, CAST(k AS BIGINT), (x_, x_2) -> CAST(x_ + x_2 AS BIGINT), r -> r), CAST(0 AS BIGINT)) * 2 END AS y
FROM sums
ORDER BY _row;

-- ==== a-test-must-be-a-condition
-- source=n | eval x = filter(a, v -> v + 1)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:31: error[type_mismatch]: expected a condition, but this gives a bigint
--   1 | source=n | eval x = filter(a, v -> v + 1)
--     |                               ^^^^^^^^^^

-- ==== mvmap-needs-a-field
-- source=n | eval x = mvmap(array(1), k)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:27: error[invalid_argument]: this names no field to stand for the element
--   1 | source=n | eval x = mvmap(array(1), k)
--     |                           ^^^^^^^^
--   hint: use transform
