-- ==== direct-matches-for-each-row
-- source=t | sort - id | head 3 | graphlookup roads start=g edge=to-->n as r | fields id, r

-- [spark]
WITH t_head AS (
  SELECT id, g, _row FROM t ORDER BY id DESC NULLS LAST, _row LIMIT 3
), roads_graph AS (
  SELECT n, `to`, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM roads
), roads_graph_2 AS (
  SELECT n AS source, `to` AS target, position FROM roads_graph
  UNION ALL
  SELECT n, n, CAST(NULL AS INT) FROM roads_graph
), t_graph AS (
  SELECT g FROM t_head GROUP BY g
), t_graph_2 AS (
  SELECT t_1.g, CASE WHEN t_2.position IS NULL THEN t_1.g ELSE t_2.target END AS node,
    COALESCE(CAST(t_2.position AS BIGINT), -1L) AS step
  FROM t_graph AS t_1
  LEFT JOIN roads_graph_2 AS t_2 ON t_1.g = t_2.source
), t_graph_3 AS (
  SELECT g, MIN(step) AS step_2
  FROM t_graph_2
  GROUP BY node, CASE WHEN node IS NULL THEN step END, g
  HAVING MIN(step) >= 0
), t_graph_4 AS (
  SELECT step_2, g FROM t_graph_3 GROUP BY step_2, g
), t_graph_5 AS (
  SELECT t_3.g,
    collect_list(named_struct('k1', t_3.step_2, 'v', named_struct('n', t_4.n, 'to', t_4.`to`))) AS found_raw
  FROM t_graph_4 AS t_3
  JOIN roads_graph AS t_4 ON t_3.step_2 % 10000000000L = t_4.position
  GROUP BY t_3.g
), t_graph_6 AS (
  SELECT g,
    transform(sort_array(CASE WHEN array_size(found_raw) > 0 THEN found_raw END), x -> x.v) AS found
  FROM t_graph_5
)
SELECT t_5.id, COALESCE(t_6.found, CAST(array() AS ARRAY<STRUCT<n: STRING, `to`: STRING>>)) AS r
FROM t_head AS t_5
LEFT JOIN t_graph_6 AS t_6 ON t_5.g = t_6.g
ORDER BY id DESC NULLS LAST, t_5._row;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT id, g, _row FROM t ORDER BY id DESC NULLS LAST, _row LIMIT 3
), roads_graph AS (
  SELECT n, "to", CAST(ROW_NUMBER() OVER (ORDER BY _row) AS INTEGER) AS position FROM roads
), roads_graph_2 AS (
  SELECT n AS source, "to" AS target, position FROM roads_graph
  UNION ALL
  SELECT n, n, CAST(NULL AS INT) FROM roads_graph
), t_graph AS (
  SELECT g FROM t_head GROUP BY g
), t_graph_2 AS (
  SELECT t_1.g, CASE WHEN t_2.position IS NULL THEN t_1.g ELSE t_2.target END AS node,
    COALESCE(CAST(t_2.position AS BIGINT), CAST(-1 AS BIGINT)) AS step
  FROM t_graph AS t_1
  LEFT JOIN roads_graph_2 AS t_2 ON t_1.g = t_2.source
), t_graph_3 AS (
  SELECT g, MIN(step) AS step_2
  FROM t_graph_2
  GROUP BY node, CASE WHEN node IS NULL THEN step END, g
  HAVING MIN(step) >= 0
), t_graph_4 AS (
  SELECT step_2, g FROM t_graph_3 GROUP BY step_2, g
), t_graph_5 AS (
  SELECT t_3.step_2, t_3.g, struct_pack(n := t_4.n, "to" := t_4."to") AS value
  FROM t_graph_4 AS t_3
  JOIN roads_graph AS t_4 ON t_3.step_2 % 10000000000 = t_4.position
), t_graph_6 AS (
  SELECT g, ARRAY_AGG(value ORDER BY step_2) FILTER (WHERE value IS NOT NULL) AS found
  FROM t_graph_5
  GROUP BY g
)
SELECT t_5.id, COALESCE(t_6.found, CAST([] AS STRUCT(n VARCHAR, "to" VARCHAR)[])) AS r
FROM t_head AS t_5
LEFT JOIN t_graph_6 AS t_6 ON t_5.g = t_6.g
ORDER BY id DESC NULLS LAST, t_5._row;

-- [ansi]
-- query:1:33: error[unsupported]: the ansi dialect cannot express struct construction
--   1 | source=t | sort - id | head 3 | graphlookup roads start=g edge=to-->n as r | fields id, r
--     |                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH t_head AS (
  SELECT id, g, _row FROM t ORDER BY id DESC NULLS LAST, _row LIMIT 3
), roads_graph AS (
  SELECT n, "to", ROW_NUMBER() OVER (ORDER BY _row) AS position FROM roads
), roads_graph_2 AS (
  SELECT n AS source, "to" AS target, position FROM roads_graph
  UNION ALL
  SELECT n, n, CAST(NULL AS INTEGER) FROM roads_graph
), t_graph AS (
  SELECT g FROM t_head GROUP BY g
), t_graph_2 AS (
  SELECT t_1.g, CASE WHEN t_2.position IS NULL THEN t_1.g ELSE t_2.target END AS node,
    COALESCE(CAST(t_2.position AS BIGINT), CAST(-1 AS BIGINT)) AS step
  FROM t_graph AS t_1
  LEFT JOIN roads_graph_2 AS t_2 ON t_1.g = t_2.source
), t_graph_3 AS (
  SELECT g, MIN(step) AS step_2
  FROM t_graph_2
  GROUP BY node, CASE WHEN node IS NULL THEN step END, g
  HAVING MIN(step) >= 0
), t_graph_4 AS (
  SELECT step_2, g FROM t_graph_3 GROUP BY step_2, g
), t_graph_5 AS (
  SELECT t_3.g,
    ARRAY_AGG(jsonb_build_object('n', t_4.n, 'to', t_4."to") ORDER BY t_3.step_2) FILTER (WHERE jsonb_build_object('n', t_4.n, 'to', t_4."to") IS NOT NULL) AS found
  FROM t_graph_4 AS t_3
  JOIN roads_graph AS t_4 ON t_3.step_2 % 10000000000 = t_4.position
  GROUP BY t_3.g
)
SELECT t_5.id, COALESCE(t_6.found, CAST(ARRAY[] AS JSONB[])) AS r
FROM t_head AS t_5
LEFT JOIN t_graph_5 AS t_6 ON t_5.g = t_6.g
ORDER BY id DESC NULLS LAST, t_5._row;

-- [trino]
WITH t_head AS (
  SELECT id, g, _row FROM t ORDER BY id DESC NULLS LAST, _row FETCH FIRST 3 ROWS ONLY
), roads_graph AS (
  SELECT n, "to", ROW_NUMBER() OVER (ORDER BY _row) AS position FROM roads
), roads_graph_2 AS (
  SELECT n AS source, "to" AS target, position FROM roads_graph
  UNION ALL
  SELECT n, n, CAST(NULL AS INTEGER) FROM roads_graph
), t_graph AS (
  SELECT g FROM t_head GROUP BY g
), t_graph_2 AS (
  SELECT t_1.g, CASE WHEN t_2.position IS NULL THEN t_1.g ELSE t_2.target END AS node,
    COALESCE(CAST(t_2.position AS BIGINT), CAST(-1 AS BIGINT)) AS step
  FROM t_graph AS t_1
  LEFT JOIN roads_graph_2 AS t_2 ON t_1.g = t_2.source
), t_graph_3 AS (
  SELECT g, MIN(step) AS step_2
  FROM t_graph_2
  GROUP BY node, CASE WHEN node IS NULL THEN step END, g
  HAVING MIN(step) >= 0
), t_graph_4 AS (
  SELECT step_2, g FROM t_graph_3 GROUP BY step_2, g
), t_graph_5 AS (
  SELECT t_3.g,
    ARRAY_AGG(CAST(ROW(t_4.n, t_4."to") AS ROW(n VARCHAR, "to" VARCHAR)) ORDER BY t_3.step_2) FILTER (WHERE CAST(ROW(t_4.n, t_4."to") AS ROW(n VARCHAR, "to" VARCHAR)) IS NOT NULL) AS found
  FROM t_graph_4 AS t_3
  JOIN roads_graph AS t_4 ON t_3.step_2 % 10000000000 = t_4.position
  GROUP BY t_3.g
)
SELECT t_5.id, COALESCE(t_6.found, CAST(ARRAY[] AS ARRAY(ROW(n VARCHAR, "to" VARCHAR)))) AS r
FROM t_head AS t_5
LEFT JOIN t_graph_5 AS t_6 ON t_5.g = t_6.g
ORDER BY id DESC NULLS LAST, t_5._row;
