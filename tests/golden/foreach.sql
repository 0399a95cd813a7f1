-- ==== patterns
-- source=load | foreach cpu_*_* absent [ eval <<matchseg2>>_<<MATCHSEG1>> = <<FIELD>> * 10, s<<MATCHSTR>> = '<<FIELD>> <<X>>' ]

-- [spark]
SELECT cpu_a_1, cpu_b_2_x, mem, CAST(cpu_a_1 AS BIGINT) * 10 AS `1_a`, 'cpu_a_1 <<X>>' AS sa1,
  CAST(cpu_b_2_x AS BIGINT) * 10 AS `2_x_b`, 'cpu_b_2_x <<X>>' AS sb2_x
FROM load
ORDER BY _row;

-- [duckdb, postgres, trino]
SELECT cpu_a_1, cpu_b_2_x, mem, CAST(cpu_a_1 AS BIGINT) * 10 AS "1_a", 'cpu_a_1 <<X>>' AS sa1,
  CAST(cpu_b_2_x AS BIGINT) * 10 AS "2_x_b", 'cpu_b_2_x <<X>>' AS sb2_x
FROM load
ORDER BY _row;

-- [ansi]
SELECT "cpu_a_1", "cpu_b_2_x", "mem", CAST("cpu_a_1" AS BIGINT) * 10 AS "1_a",
  'cpu_a_1 <<X>>' AS "sa1", CAST("cpu_b_2_x" AS BIGINT) * 10 AS "2_x_b",
  'cpu_b_2_x <<X>>' AS "sb2_x"
FROM "load"
ORDER BY "_row";

-- ==== assignments-see-earlier-ones
-- source=load | eval sum = 0 | foreach fieldstr=mem matchstr=<<M>> other=x *_1 m* mem
--   [ eval <<FIELD>> = mem + 1, sum = sum + mem, tag<<M>> = M ] | fields sum, tagcpu_a, tag

-- [spark, duckdb, postgres, trino]
SELECT 0 + (CAST(cpu_a_1 AS BIGINT) + 1) + (CAST(mem AS BIGINT) + 1) AS sum, 'cpu_a' AS tagcpu_a,
  '' AS tag
FROM load
ORDER BY _row;

-- [ansi]
SELECT 0 + (CAST("cpu_a_1" AS BIGINT) + 1) + (CAST("mem" AS BIGINT) + 1) AS "sum",
  'cpu_a' AS "tagcpu_a", '' AS "tag"
FROM "load"
ORDER BY "_row";

-- ==== no-schema (no schema)
-- source=load | foreach mem [ eval <<FIELD>>2 = <<FIELD>> * 2 ] | fields mem2

-- [spark, duckdb, postgres, trino]
SELECT mem * 2 AS mem2 FROM load;

-- [ansi]
SELECT "mem" * 2 AS "mem2" FROM "load";

-- ==== multivalue
-- source=lists | eval sum = 0 | foreach mode=multivalue nums [ eval sum = sum + <<ITEM>> * k ] | fields sum

-- [spark]
SELECT aggregate(nums, 0L, (x, x2) -> x + CAST(x2 AS BIGINT) * k) AS sum FROM lists ORDER BY _row;

-- [duckdb]
SELECT list_reduce(list_transform(nums, lambda x: struct_pack(result := CAST(NULL AS BIGINT), item := x, c1 := k)), lambda x, x2: struct_pack(result := x['result'] + CAST(x2['item'] AS BIGINT) * x2['c1'], item := CAST(NULL AS INT), c1 := x2['c1']), struct_pack(result := CAST(0 AS BIGINT), item := CAST(NULL AS INT), c1 := k))['result'] AS sum
FROM lists
ORDER BY _row;

-- [ansi]
-- query:1:31: error[unsupported]: the ansi dialect cannot express array folding
--   1 | source=lists | eval sum = 0 | foreach mode=multivalue nums [ eval sum = sum + <<ITEM>> * k ] | fields sum
--     |                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT (WITH RECURSIVE ppl_fold (x, x3) AS (SELECT CAST(CAST(0 AS BIGINT) AS BIGINT), 0 UNION ALL SELECT CAST(x + CAST(x2 AS BIGINT) * k AS BIGINT), x3 + 1 FROM ppl_fold, LATERAL (SELECT (nums)[x3 + 1] AS x2) AS e WHERE x3 < cardinality(nums)) SELECT x FROM ppl_fold WHERE x3 = cardinality(nums)) AS sum
FROM lists
ORDER BY _row;

-- [trino]
SELECT reduce(nums, CAST(CAST(0 AS BIGINT) AS BIGINT), (x, x2) -> CAST(x + CAST(x2 AS BIGINT) * k AS BIGINT), r -> r) AS sum
FROM lists
ORDER BY _row;

-- ==== several-targets
-- source=lists | eval s = '', n = 0, half = 0.5, last = null | foreach mode=auto_collections itemstr=w words
--   [ eval n = n + <<ITER>> + 1, s = s + '<<ITER>>=<<w>>;' + cast(n as string), half = half * 0.5, last = w ] | fields - k, nums, words

-- [spark]
WITH lists_foreach AS (
  SELECT _row,
    aggregate(words, named_struct('v1', 0L, 'v2', '', 'v3', 0.5D, 'v4', CAST(NULL AS STRING), 'iter', 0), (x, x2) -> transform(array(x.v1 + x.iter + 1), x3 -> named_struct('v1', x3, 'v2', (x.v2 || (CAST(x.iter AS STRING) || '=' || x2 || ';')) || CAST(x3 AS STRING), 'v3', x.v3 * 0.5, 'v4', x2, 'iter', x.iter + 1))[0]) AS folded
  FROM lists
)
SELECT folded.v1 AS n, folded.v2 AS s, folded.v3 AS half, folded.v4 AS last
FROM lists_foreach
ORDER BY _row;

-- [duckdb]
WITH lists_foreach AS (
  SELECT _row,
    list_reduce(list_transform(words, lambda x: struct_pack(result := CAST(NULL AS STRUCT(v1 BIGINT, v2 VARCHAR, v3 DOUBLE, v4 VARCHAR, iter INT)), item := x)), lambda x, x2: struct_pack(result := list_transform([x['result']['v1'] + x['result']['iter'] + 1], lambda x3: struct_pack(v1 := x3, v2 := (x['result']['v2'] || (CAST(x['result']['iter'] AS VARCHAR) || '=' || x2['item'] || ';')) || CAST(x3 AS VARCHAR), v3 := x['result']['v3'] * 0.5, v4 := x2['item'], iter := x['result']['iter'] + 1))[1], item := CAST(NULL AS VARCHAR)), struct_pack(result := struct_pack(v1 := CAST(0 AS BIGINT), v2 := '', v3 := 0.5e0, v4 := CAST(NULL AS VARCHAR), iter := 0), item := CAST(NULL AS VARCHAR)))['result'] AS folded
  FROM lists
)
SELECT folded['v1'] AS n, folded['v2'] AS s, folded['v3'] AS half, folded['v4'] AS last
FROM lists_foreach
ORDER BY _row;

-- [ansi]
-- query:1:62: error[unsupported]: the ansi dialect cannot express array folding
--   1 | ...ource=lists | eval s = '', n = 0, half = 0.5, last = null | foreach mode=auto_collections itemstr=w words
--     |                                                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH lists_foreach AS (
  SELECT _row,
    (WITH RECURSIVE ppl_fold (x, x3) AS (SELECT CAST(jsonb_build_object('v1', CAST(0 AS BIGINT), 'v2', '', 'v3', 0.5::float8, 'v4', CAST(NULL AS TEXT), 'iter', 0) AS JSONB), 0 UNION ALL SELECT CAST((SELECT jsonb_build_object('v1', x3, 'v2', ((x ->> 'v2') || (CAST(CAST(x ->> 'iter' AS INTEGER) AS TEXT) || '=' || x2 || ';')) || CAST(x3 AS TEXT), 'v3', CAST(x ->> 'v3' AS DOUBLE PRECISION) * 0.5, 'v4', x2, 'iter', CAST(x ->> 'iter' AS INTEGER) + 1) FROM (SELECT CAST(x ->> 'v1' AS BIGINT) + CAST(x ->> 'iter' AS INTEGER) + 1 AS x3 OFFSET 0) AS v) AS JSONB), x3 + 1 FROM ppl_fold, LATERAL (SELECT (words)[x3 + 1] AS x2) AS e WHERE x3 < cardinality(words)) SELECT x FROM ppl_fold WHERE x3 = cardinality(words)) AS folded
  FROM lists
)
SELECT CAST(folded ->> 'v1' AS BIGINT) AS n, folded ->> 'v2' AS s,
  CAST(folded ->> 'v3' AS DOUBLE PRECISION) AS half, folded ->> 'v4' AS last
FROM lists_foreach
ORDER BY _row;

-- [trino]
WITH lists_foreach AS (
  SELECT _row,
    reduce(words, CAST(ROW(CAST(0 AS BIGINT), '', 0.5e0, CAST(NULL AS VARCHAR), 0) AS ROW(v1 BIGINT, v2 VARCHAR, v3 DOUBLE, v4 VARCHAR, iter INTEGER)), (x, x2) -> transform(ARRAY[x.v1 + x.iter + 1], x3 -> CAST(ROW(x3, (x.v2 || (CAST(x.iter AS VARCHAR) || '=' || x2 || ';')) || CAST(x3 AS VARCHAR), x.v3 * 0.5, x2, x.iter + 1) AS ROW(v1 BIGINT, v2 VARCHAR, v3 DOUBLE, v4 VARCHAR, iter INTEGER)))[1], r -> r) AS folded
  FROM lists
)
SELECT folded.v1 AS n, folded.v2 AS s, folded.v3 AS half, folded.v4 AS last
FROM lists_foreach
ORDER BY _row;

-- ==== the-other-kind-of-target
-- source=lists | eval a = 0 | foreach mode=json_array nums [ eval a = 1 ]
--   | foreach mode=multivalue '[1]' [ eval a = 2 ] | stats max(a)

-- [spark]
SELECT MAX(0) AS `max(a)` FROM lists;

-- [duckdb, postgres, trino]
SELECT MAX(0) AS "max(a)" FROM lists;

-- [ansi]
SELECT MAX(0) AS "max(a)" FROM "lists";

-- ==== mixed-elements
-- source=load | foreach json_array(1, 'a') [ eval mem = <<ITEM>> ]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:23: error[type_mismatch]: the JSON array mixes numbers and strings
--   1 | source=load | foreach json_array(1, 'a') [ eval mem = <<ITEM>> ]
--     |                       ^^^^^^^^^^^^^^^^^^

-- ==== unknown-placeholder
-- source=load | foreach mem [ eval a = <<ITEM>> ]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:38: error[unknown_field]: unknown placeholder <<ITEM>>
--   1 | source=load | foreach mem [ eval a = <<ITEM>> ]
--     |                                      ^^^^^^^^

-- ==== a-target-must-exist
-- source=lists | foreach mode=multivalue nums [ eval total = <<ITEM>> ]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:52: error[unknown_field]: unknown field 'total'
--   1 | source=lists | foreach mode=multivalue nums [ eval total = <<ITEM>> ]
--     |                                                    ^^^^^

-- ==== only-eval
-- source=load | foreach mem [ where mem > 1 ]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:27: error[syntax]: the brackets of foreach must hold one eval
--   1 | source=load | foreach mem [ where mem > 1 ]
--     |                           ^^^^^^^^^^^^^^^^^
