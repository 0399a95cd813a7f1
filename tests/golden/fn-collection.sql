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
    CASE WHEN CARDINALITY("a") + 2 - 2 IS NOT NULL THEN ARRAY(SELECT ppl_e FROM UNNEST("a") WITH ORDINALITY AS ppl_t (ppl_e, ppl_n) WHERE ppl_n >= 2 AND ppl_n - 2 < 2 ORDER BY ppl_n) END AS "x",
    CASE WHEN CARDINALITY("a") - 1 < 1 THEN 1 ELSE CARDINALITY("a") - 1 END AS "value"
  FROM "n"
), "n_eval_2" AS (
  SELECT *,
    CASE WHEN CARDINALITY("a") - "value" + 1 < 0 THEN 0 ELSE CARDINALITY("a") - "value" + 1 END AS "value_2"
  FROM "n_eval"
)
SELECT "x",
  CASE WHEN CARDINALITY("a") + "value" - "value_2" IS NOT NULL THEN ARRAY(SELECT ppl_e FROM UNNEST("a") WITH ORDINALITY AS ppl_t (ppl_e, ppl_n) WHERE ppl_n >= "value" AND ppl_n - "value" < "value_2" ORDER BY ppl_n) END AS "y",
  CASE WHEN CARDINALITY("a") + 2 - 0 IS NOT NULL THEN ARRAY(SELECT ppl_e FROM UNNEST("a") WITH ORDINALITY AS ppl_t (ppl_e, ppl_n) WHERE ppl_n >= 2 AND ppl_n - 2 < 0 ORDER BY ppl_n) END AS "z"
FROM "n_eval_2"
ORDER BY "_row";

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
SELECT CASE WHEN CARDINALITY(CASE WHEN "value" IS NOT NULL THEN ARRAY(SELECT ppl_e FROM UNNEST("value") WITH ORDINALITY AS ppl_t (ppl_e, ppl_n) WHERE ppl_e IS NOT NULL ORDER BY ppl_n) END) > 0 THEN CASE WHEN "value" IS NOT NULL THEN ARRAY(SELECT ppl_e FROM UNNEST("value") WITH ORDINALITY AS ppl_t (ppl_e, ppl_n) WHERE ppl_e IS NOT NULL ORDER BY ppl_n) END END AS "x",
  CASE WHEN ARRAY[0] || COALESCE("a", CAST(ARRAY[] AS INTEGER ARRAY)) IS NOT NULL THEN ARRAY(SELECT ppl_e FROM UNNEST(ARRAY[0] || COALESCE("a", CAST(ARRAY[] AS INTEGER ARRAY))) WITH ORDINALITY AS ppl_t (ppl_e, ppl_n) WHERE ppl_e IS NOT NULL ORDER BY ppl_n) END AS "y",
  CASE WHEN "a" IS NOT NULL THEN ARRAY(SELECT ppl_e FROM UNNEST("a") WITH ORDINALITY AS ppl_t (ppl_e, ppl_n) GROUP BY ppl_e ORDER BY MIN(ppl_n)) END AS "z"
FROM "n_eval"
ORDER BY "_row";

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
  CASE WHEN ARRAY[CAST("id" AS DOUBLE PRECISION), CAST("v" AS DOUBLE PRECISION), CAST(0.5 AS DOUBLE PRECISION)] IS NOT NULL THEN ARRAY(SELECT ppl_e FROM UNNEST(ARRAY[CAST("id" AS DOUBLE PRECISION), CAST("v" AS DOUBLE PRECISION), CAST(0.5 AS DOUBLE PRECISION)]) WITH ORDINALITY AS ppl_t (ppl_e, ppl_n) WHERE ppl_e IS NOT NULL ORDER BY ppl_n) END AS "z",
  CASE WHEN CARDINALITY(CASE WHEN ARRAY["v"] IS NOT NULL THEN ARRAY(SELECT ppl_e FROM UNNEST(ARRAY["v"]) WITH ORDINALITY AS ppl_t (ppl_e, ppl_n) WHERE ppl_e IS NOT NULL ORDER BY ppl_n) END) > 0 THEN CASE WHEN ARRAY["v"] IS NOT NULL THEN ARRAY(SELECT ppl_e FROM UNNEST(ARRAY["v"]) WITH ORDINALITY AS ppl_t (ppl_e, ppl_n) WHERE ppl_e IS NOT NULL ORDER BY ppl_n) END END AS "o"
FROM "t"
WHERE "id" = 3
ORDER BY "_row";

-- ==== an-array-has-one-type
-- source=t | eval x = mvappend(id, g)

-- [spark, duckdb, ansi]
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

-- ==== a-test-must-be-a-condition
-- source=n | eval x = filter(a, v -> v + 1)

-- [spark, duckdb, ansi]
-- query:1:31: error[type_mismatch]: expected a condition, but this gives a bigint
--   1 | source=n | eval x = filter(a, v -> v + 1)
--     |                               ^^^^^^^^^^

-- ==== mvmap-needs-a-field
-- source=n | eval x = mvmap(array(1), k)

-- [spark, duckdb, ansi]
-- query:1:27: error[invalid_argument]: this names no field to stand for the element
--   1 | source=n | eval x = mvmap(array(1), k)
--     |                           ^^^^^^^^
--   hint: use transform
