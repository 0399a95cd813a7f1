-- ==== transpose-pads-with-nulls
-- source=t | where id > 2 | transpose 4

-- [spark]
WITH t_cells AS (
  SELECT id, g, v, _row FROM t WHERE id > 2 ORDER BY _row LIMIT 4
), t_cells_2 AS (
  SELECT id, g, v, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM t_cells
), t_cells_3 AS (
  SELECT t_1.position, t_2.`column`, t_2.position AS position_2,
    CASE WHEN t_2.position = 1 THEN CAST(t_1.id AS STRING) WHEN t_2.position = 2 THEN t_1.g WHEN t_2.position = 3 THEN CAST(t_1.v AS STRING) END AS cell
  FROM t_cells_2 AS t_1
  CROSS JOIN (VALUES ('id', 1), ('g', 2), ('v', 3)) AS t_2 (`column`, position)
)
SELECT `column`, MAX(CASE WHEN position = 1 THEN cell END) AS `row 1`,
  MAX(CASE WHEN position = 2 THEN cell END) AS `row 2`,
  MAX(CASE WHEN position = 3 THEN cell END) AS `row 3`,
  MAX(CASE WHEN position = 4 THEN cell END) AS `row 4`
FROM t_cells_3
GROUP BY position_2, `column`
ORDER BY position_2, `column`;

-- [duckdb]
WITH t_cells AS MATERIALIZED (
  SELECT id, g, v, _row FROM t WHERE id > 2 ORDER BY _row LIMIT 4
), t_cells_2 AS (
  SELECT id, g, v, CAST(ROW_NUMBER() OVER (ORDER BY _row) AS INTEGER) AS position FROM t_cells
), t_cells_3 AS (
  SELECT t_1.position, t_2."column", t_2.position AS position_2,
    CASE WHEN t_2.position = 1 THEN CAST(t_1.id AS VARCHAR) WHEN t_2.position = 2 THEN t_1.g WHEN t_2.position = 3 THEN CAST(t_1.v AS VARCHAR) END AS cell
  FROM t_cells_2 AS t_1
  CROSS JOIN (VALUES ('id', 1), ('g', 2), ('v', 3)) AS t_2 ("column", position)
)
SELECT "column", MAX(CASE WHEN position = 1 THEN cell END) AS "row 1",
  MAX(CASE WHEN position = 2 THEN cell END) AS "row 2",
  MAX(CASE WHEN position = 3 THEN cell END) AS "row 3",
  MAX(CASE WHEN position = 4 THEN cell END) AS "row 4"
FROM t_cells_3
GROUP BY position_2, "column"
ORDER BY position_2, "column";

-- [ansi]
WITH "t_cells" AS (
  SELECT "id", "g", "v", "_row" FROM "t" WHERE "id" > 2 ORDER BY "_row" FETCH FIRST 4 ROWS ONLY
), "t_cells_2" AS (
  SELECT "id", "g", "v", ROW_NUMBER() OVER (ORDER BY "_row") AS "position" FROM "t_cells"
), "t_cells_3" AS (
  SELECT t_1."position", t_2."column", t_2."position" AS "position_2",
    CASE WHEN t_2."position" = 1 THEN CAST(t_1."id" AS VARCHAR(32766)) WHEN t_2."position" = 2 THEN t_1."g" WHEN t_2."position" = 3 THEN CAST(t_1."v" AS VARCHAR(32766)) END AS "cell"
  FROM "t_cells_2" AS t_1
  CROSS JOIN (VALUES ('id', 1), ('g', 2), ('v', 3)) AS t_2 ("column", "position")
)
SELECT "column", MAX(CASE WHEN "position" = 1 THEN "cell" END COLLATE UCS_BASIC) AS "row 1",
  MAX(CASE WHEN "position" = 2 THEN "cell" END COLLATE UCS_BASIC) AS "row 2",
  MAX(CASE WHEN "position" = 3 THEN "cell" END COLLATE UCS_BASIC) AS "row 3",
  MAX(CASE WHEN "position" = 4 THEN "cell" END COLLATE UCS_BASIC) AS "row 4"
FROM "t_cells_3"
GROUP BY "position_2", "column"
ORDER BY "position_2", "column" COLLATE UCS_BASIC;

-- [postgres]
WITH t_cells AS (
  SELECT id, g, v, _row FROM t WHERE id > 2 ORDER BY _row LIMIT 4
), t_cells_2 AS (
  SELECT id, g, v, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM t_cells
), t_cells_3 AS (
  SELECT t_1.position, t_2."column", t_2.position AS position_2,
    CASE WHEN t_2.position = 1 THEN CAST(t_1.id AS TEXT) WHEN t_2.position = 2 THEN t_1.g WHEN t_2.position = 3 THEN CAST(t_1.v AS TEXT) END AS cell
  FROM t_cells_2 AS t_1
  CROSS JOIN (VALUES ('id', 1), ('g', 2), ('v', 3)) AS t_2 ("column", position)
)
SELECT "column", MAX(CASE WHEN position = 1 THEN cell END COLLATE pg_unicode_fast) AS "row 1",
  MAX(CASE WHEN position = 2 THEN cell END COLLATE pg_unicode_fast) AS "row 2",
  MAX(CASE WHEN position = 3 THEN cell END COLLATE pg_unicode_fast) AS "row 3",
  MAX(CASE WHEN position = 4 THEN cell END COLLATE pg_unicode_fast) AS "row 4"
FROM t_cells_3
GROUP BY position_2, "column"
ORDER BY position_2, "column" COLLATE pg_unicode_fast;

-- [trino]
WITH t_cells AS (
  SELECT id, g, v, _row FROM t WHERE id > 2 ORDER BY _row FETCH FIRST 4 ROWS ONLY
), t_cells_2 AS (
  SELECT id, g, v, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM t_cells
), t_cells_3 AS (
  SELECT t_1.position, t_2."column", t_2.position AS position_2,
    CASE WHEN t_2.position = 1 THEN CAST(t_1.id AS VARCHAR) WHEN t_2.position = 2 THEN t_1.g WHEN t_2.position = 3 THEN CAST(t_1.v AS VARCHAR) END AS cell
  FROM t_cells_2 AS t_1
  CROSS JOIN (VALUES ('id', 1), ('g', 2), ('v', 3)) AS t_2 ("column", position)
)
SELECT "column", MAX(CASE WHEN position = 1 THEN cell END) AS "row 1",
  MAX(CASE WHEN position = 2 THEN cell END) AS "row 2",
  MAX(CASE WHEN position = 3 THEN cell END) AS "row 3",
  MAX(CASE WHEN position = 4 THEN cell END) AS "row 4"
FROM t_cells_3
GROUP BY position_2, "column"
ORDER BY position_2, "column";

-- ==== transpose-after-a-sort-with-ties
-- source=t | sort - g | fields id | transpose 9 column_name='field' 3

-- [spark]
WITH t_cells AS (
  SELECT id, g, _row FROM t ORDER BY g DESC NULLS LAST, _row LIMIT 3
), t_cells_2 AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY g DESC NULLS LAST, _row) AS position FROM t_cells
)
SELECT t_2.field, MAX(CASE WHEN t_1.position = 1 THEN CAST(t_1.id AS STRING) END) AS `row 1`,
  MAX(CASE WHEN t_1.position = 2 THEN CAST(t_1.id AS STRING) END) AS `row 2`,
  MAX(CASE WHEN t_1.position = 3 THEN CAST(t_1.id AS STRING) END) AS `row 3`
FROM t_cells_2 AS t_1
CROSS JOIN (VALUES ('id')) AS t_2 (field)
GROUP BY t_2.field
ORDER BY field;

-- [duckdb]
WITH t_cells AS MATERIALIZED (
  SELECT id, g, _row FROM t ORDER BY g DESC NULLS LAST, _row LIMIT 3
), t_cells_2 AS (
  SELECT id, CAST(ROW_NUMBER() OVER (ORDER BY g DESC NULLS LAST, _row) AS INTEGER) AS position
  FROM t_cells
)
SELECT t_2.field, MAX(CASE WHEN t_1.position = 1 THEN CAST(t_1.id AS VARCHAR) END) AS "row 1",
  MAX(CASE WHEN t_1.position = 2 THEN CAST(t_1.id AS VARCHAR) END) AS "row 2",
  MAX(CASE WHEN t_1.position = 3 THEN CAST(t_1.id AS VARCHAR) END) AS "row 3"
FROM t_cells_2 AS t_1
CROSS JOIN (VALUES ('id')) AS t_2 (field)
GROUP BY t_2.field
ORDER BY field;

-- [ansi]
WITH "t_cells" AS (
  SELECT "id", "g", "_row"
  FROM "t"
  ORDER BY "g" COLLATE UCS_BASIC DESC NULLS LAST, "_row"
  FETCH FIRST 3 ROWS ONLY
), "t_cells_2" AS (
  SELECT "id",
    ROW_NUMBER() OVER (ORDER BY "g" COLLATE UCS_BASIC DESC NULLS LAST, "_row") AS "position"
  FROM "t_cells"
)
SELECT t_2."field",
  MAX(CASE WHEN t_1."position" = 1 THEN CAST(t_1."id" AS VARCHAR(32766)) END COLLATE UCS_BASIC) AS "row 1",
  MAX(CASE WHEN t_1."position" = 2 THEN CAST(t_1."id" AS VARCHAR(32766)) END COLLATE UCS_BASIC) AS "row 2",
  MAX(CASE WHEN t_1."position" = 3 THEN CAST(t_1."id" AS VARCHAR(32766)) END COLLATE UCS_BASIC) AS "row 3"
FROM "t_cells_2" AS t_1
CROSS JOIN (VALUES ('id')) AS t_2 ("field")
GROUP BY t_2."field"
ORDER BY t_2."field" COLLATE UCS_BASIC;

-- [postgres]
WITH t_cells AS (
  SELECT id, g, _row FROM t ORDER BY g COLLATE pg_unicode_fast DESC NULLS LAST, _row LIMIT 3
), t_cells_2 AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY g COLLATE pg_unicode_fast DESC NULLS LAST, _row) AS position
  FROM t_cells
)
SELECT t_2.field,
  MAX(CASE WHEN t_1.position = 1 THEN CAST(t_1.id AS TEXT) END COLLATE pg_unicode_fast) AS "row 1",
  MAX(CASE WHEN t_1.position = 2 THEN CAST(t_1.id AS TEXT) END COLLATE pg_unicode_fast) AS "row 2",
  MAX(CASE WHEN t_1.position = 3 THEN CAST(t_1.id AS TEXT) END COLLATE pg_unicode_fast) AS "row 3"
FROM t_cells_2 AS t_1
CROSS JOIN (VALUES ('id')) AS t_2 (field)
GROUP BY t_2.field
ORDER BY t_2.field COLLATE pg_unicode_fast;

-- [trino]
WITH t_cells AS (
  SELECT id, g, _row FROM t ORDER BY g DESC NULLS LAST, _row FETCH FIRST 3 ROWS ONLY
), t_cells_2 AS (
  SELECT id, ROW_NUMBER() OVER (ORDER BY g DESC NULLS LAST, _row) AS position FROM t_cells
)
SELECT t_2.field, MAX(CASE WHEN t_1.position = 1 THEN CAST(t_1.id AS VARCHAR) END) AS "row 1",
  MAX(CASE WHEN t_1.position = 2 THEN CAST(t_1.id AS VARCHAR) END) AS "row 2",
  MAX(CASE WHEN t_1.position = 3 THEN CAST(t_1.id AS VARCHAR) END) AS "row 3"
FROM t_cells_2 AS t_1
CROSS JOIN (VALUES ('id')) AS t_2 (field)
GROUP BY t_2.field
ORDER BY field;

-- ==== transpose-with-no-event-order
-- source=bag | transpose 2

-- [spark]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | transpose 2
--     |              ^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_cells AS (
  SELECT `@timestamp`, id, g FROM bag ORDER BY `@timestamp` NULLS FIRST LIMIT 2
), bag_cells_2 AS (
  SELECT `@timestamp`, id, g, ROW_NUMBER() OVER (ORDER BY `@timestamp` NULLS FIRST) AS position
  FROM bag_cells
), bag_cells_3 AS (
  SELECT t1.position, t2.`column`, t2.position AS position_2,
    CASE WHEN t2.position = 1 THEN CAST(t1.`@timestamp` AS STRING) WHEN t2.position = 2 THEN CAST(t1.id AS STRING) WHEN t2.position = 3 THEN t1.g END AS cell
  FROM bag_cells_2 AS t1
  CROSS JOIN (VALUES ('@timestamp', 1), ('id', 2), ('g', 3)) AS t2 (`column`, position)
)
SELECT `column`, MAX(CASE WHEN position = 1 THEN cell END) AS `row 1`,
  MAX(CASE WHEN position = 2 THEN cell END) AS `row 2`
FROM bag_cells_3
GROUP BY position_2, `column`
ORDER BY position_2, `column`;

-- [duckdb]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | transpose 2
--     |              ^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_cells AS MATERIALIZED (
  SELECT "@timestamp", id, g FROM bag ORDER BY "@timestamp" NULLS FIRST LIMIT 2
), bag_cells_2 AS (
  SELECT "@timestamp", id, g,
    CAST(ROW_NUMBER() OVER (ORDER BY "@timestamp" NULLS FIRST) AS INTEGER) AS position
  FROM bag_cells
), bag_cells_3 AS (
  SELECT t1.position, t2."column", t2.position AS position_2,
    CASE WHEN t2.position = 1 THEN rtrim(rtrim(strftime(t1."@timestamp", '%Y-%m-%d %H:%M:%S.%f'), '0'), '.') WHEN t2.position = 2 THEN CAST(t1.id AS VARCHAR) WHEN t2.position = 3 THEN t1.g END AS cell
  FROM bag_cells_2 AS t1
  CROSS JOIN (VALUES ('@timestamp', 1), ('id', 2), ('g', 3)) AS t2 ("column", position)
)
SELECT "column", MAX(CASE WHEN position = 1 THEN cell END) AS "row 1",
  MAX(CASE WHEN position = 2 THEN cell END) AS "row 2"
FROM bag_cells_3
GROUP BY position_2, "column"
ORDER BY position_2, "column";

-- [ansi]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | transpose 2
--     |              ^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH "bag_cells" AS (
  SELECT "@timestamp", "id", "g" FROM "bag" ORDER BY "@timestamp" NULLS FIRST FETCH FIRST 2 ROWS ONLY
), "bag_cells_2" AS (
  SELECT "@timestamp", "id", "g", ROW_NUMBER() OVER (ORDER BY "@timestamp" NULLS FIRST) AS "position"
  FROM "bag_cells"
), "bag_cells_3" AS (
  SELECT t1."position", t2."column", t2."position" AS "position_2",
    CASE WHEN t2."position" = 1 THEN CASE WHEN t1."@timestamp" >= DATE '0001-01-01' THEN CAST(t1."@timestamp" AS VARCHAR(32766)) END WHEN t2."position" = 2 THEN CAST(t1."id" AS VARCHAR(32766)) WHEN t2."position" = 3 THEN t1."g" END AS "cell"
  FROM "bag_cells_2" AS t1
  CROSS JOIN (VALUES ('@timestamp', 1), ('id', 2), ('g', 3)) AS t2 ("column", "position")
)
SELECT "column", MAX(CASE WHEN "position" = 1 THEN "cell" END COLLATE UCS_BASIC) AS "row 1",
  MAX(CASE WHEN "position" = 2 THEN "cell" END COLLATE UCS_BASIC) AS "row 2"
FROM "bag_cells_3"
GROUP BY "position_2", "column"
ORDER BY "position_2", "column" COLLATE UCS_BASIC;

-- [postgres]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | transpose 2
--     |              ^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_cells AS (
  SELECT "@timestamp", id, g FROM bag ORDER BY "@timestamp" NULLS FIRST LIMIT 2
), bag_cells_2 AS (
  SELECT "@timestamp", id, g, ROW_NUMBER() OVER (ORDER BY "@timestamp" NULLS FIRST) AS position
  FROM bag_cells
), bag_cells_3 AS (
  SELECT t1.position, t2."column", t2.position AS position_2,
    CASE WHEN t2.position = 1 THEN CASE WHEN t1."@timestamp" >= DATE '0001-01-01' THEN rtrim(rtrim(to_char(t1."@timestamp", 'YYYY-MM-DD HH24:MI:SS.US'), '0'), '.') END WHEN t2.position = 2 THEN CAST(t1.id AS TEXT) WHEN t2.position = 3 THEN t1.g END AS cell
  FROM bag_cells_2 AS t1
  CROSS JOIN (VALUES ('@timestamp', 1), ('id', 2), ('g', 3)) AS t2 ("column", position)
)
SELECT "column", MAX(CASE WHEN position = 1 THEN cell END COLLATE pg_unicode_fast) AS "row 1",
  MAX(CASE WHEN position = 2 THEN cell END COLLATE pg_unicode_fast) AS "row 2"
FROM bag_cells_3
GROUP BY position_2, "column"
ORDER BY position_2, "column" COLLATE pg_unicode_fast;

-- [trino]
-- query:1:14: warning[no_order]: the rows have no known order here, so they are taken by '@timestamp'
--   1 | source=bag | transpose 2
--     |              ^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_cells AS (
  SELECT "@timestamp", id, g FROM bag ORDER BY "@timestamp" NULLS FIRST FETCH FIRST 2 ROWS ONLY
), bag_cells_2 AS (
  SELECT "@timestamp", id, g, ROW_NUMBER() OVER (ORDER BY "@timestamp" NULLS FIRST) AS position
  FROM bag_cells
), bag_cells_3 AS (
  SELECT t1.position, t2."column", t2.position AS position_2,
    CASE WHEN t2.position = 1 THEN rtrim(rtrim(CAST(CAST(t1."@timestamp" AS TIMESTAMP(6)) AS VARCHAR), '0'), '.') WHEN t2.position = 2 THEN CAST(t1.id AS VARCHAR) WHEN t2.position = 3 THEN t1.g END AS cell
  FROM bag_cells_2 AS t1
  CROSS JOIN (VALUES ('@timestamp', 1), ('id', 2), ('g', 3)) AS t2 ("column", position)
)
SELECT "column", MAX(CASE WHEN position = 1 THEN cell END) AS "row 1",
  MAX(CASE WHEN position = 2 THEN cell END) AS "row 2"
FROM bag_cells_3
GROUP BY position_2, "column"
ORDER BY position_2, "column";

-- ==== transpose-of-one-row
-- source=t | stats count() as n, max(g) | eval ok = n > 1 | transpose 2

-- [spark]
WITH t_stats AS (
  SELECT COUNT(*) AS n, MAX(g) AS `max(g)`, COUNT(*) > 1 AS ok FROM t
)
SELECT t_2.`column`,
  CASE WHEN t_2.position = 1 THEN CAST(t_1.n AS STRING) WHEN t_2.position = 2 THEN t_1.`max(g)` WHEN t_2.position = 3 THEN CASE WHEN t_1.ok THEN 'TRUE' WHEN NOT t_1.ok THEN 'FALSE' END END AS `row 1`,
  CAST(NULL AS STRING) AS `row 2`
FROM t_stats AS t_1
CROSS JOIN (VALUES ('n', 1), ('max(g)', 2), ('ok', 3)) AS t_2 (`column`, position)
ORDER BY t_2.position;

-- [duckdb, trino]
WITH t_stats AS (
  SELECT COUNT(*) AS n, MAX(g) AS "max(g)", COUNT(*) > 1 AS ok FROM t
)
SELECT t_2."column",
  CASE WHEN t_2.position = 1 THEN CAST(t_1.n AS VARCHAR) WHEN t_2.position = 2 THEN t_1."max(g)" WHEN t_2.position = 3 THEN CASE WHEN t_1.ok THEN 'TRUE' WHEN NOT t_1.ok THEN 'FALSE' END END AS "row 1",
  CAST(NULL AS VARCHAR) AS "row 2"
FROM t_stats AS t_1
CROSS JOIN (VALUES ('n', 1), ('max(g)', 2), ('ok', 3)) AS t_2 ("column", position)
ORDER BY t_2.position;

-- [ansi]
WITH "t_stats" AS (
  SELECT COUNT(*) AS "n", MAX("g" COLLATE UCS_BASIC) AS "max(g)", COUNT(*) > 1 AS "ok" FROM "t"
)
SELECT t_2."column",
  CASE WHEN t_2."position" = 1 THEN CAST(t_1."n" AS VARCHAR(32766)) WHEN t_2."position" = 2 THEN t_1."max(g)" WHEN t_2."position" = 3 THEN CASE WHEN t_1."ok" THEN 'TRUE' WHEN NOT t_1."ok" THEN 'FALSE' END END AS "row 1",
  CAST(NULL AS VARCHAR(32766)) AS "row 2"
FROM "t_stats" AS t_1
CROSS JOIN (VALUES ('n', 1), ('max(g)', 2), ('ok', 3)) AS t_2 ("column", "position")
ORDER BY t_2."position";

-- [postgres]
WITH t_stats AS (
  SELECT COUNT(*) AS n, MAX(g COLLATE pg_unicode_fast) AS "max(g)", COUNT(*) > 1 AS ok FROM t
)
SELECT t_2."column",
  CASE WHEN t_2.position = 1 THEN CAST(t_1.n AS TEXT) WHEN t_2.position = 2 THEN t_1."max(g)" WHEN t_2.position = 3 THEN CASE WHEN t_1.ok THEN 'TRUE' WHEN NOT t_1.ok THEN 'FALSE' END END AS "row 1",
  CAST(NULL AS TEXT) AS "row 2"
FROM t_stats AS t_1
CROSS JOIN (VALUES ('n', 1), ('max(g)', 2), ('ok', 3)) AS t_2 ("column", position)
ORDER BY t_2.position;

-- ==== transpose-of-nothing
-- source=nothing | fields g | transpose

-- [spark]
WITH nothing_cells AS (
  SELECT g, _row FROM nothing ORDER BY _row LIMIT 5
), nothing_cells_2 AS (
  SELECT g, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM nothing_cells
)
SELECT t2.`column`, MAX(CASE WHEN t1.position = 1 THEN t1.g END) AS `row 1`,
  MAX(CASE WHEN t1.position = 2 THEN t1.g END) AS `row 2`,
  MAX(CASE WHEN t1.position = 3 THEN t1.g END) AS `row 3`,
  MAX(CASE WHEN t1.position = 4 THEN t1.g END) AS `row 4`,
  MAX(CASE WHEN t1.position = 5 THEN t1.g END) AS `row 5`
FROM nothing_cells_2 AS t1
CROSS JOIN (VALUES ('g')) AS t2 (`column`)
GROUP BY t2.`column`
ORDER BY `column`;

-- [duckdb]
WITH nothing_cells AS MATERIALIZED (
  SELECT g, _row FROM nothing ORDER BY _row LIMIT 5
), nothing_cells_2 AS (
  SELECT g, CAST(ROW_NUMBER() OVER (ORDER BY _row) AS INTEGER) AS position FROM nothing_cells
)
SELECT t2."column", MAX(CASE WHEN t1.position = 1 THEN t1.g END) AS "row 1",
  MAX(CASE WHEN t1.position = 2 THEN t1.g END) AS "row 2",
  MAX(CASE WHEN t1.position = 3 THEN t1.g END) AS "row 3",
  MAX(CASE WHEN t1.position = 4 THEN t1.g END) AS "row 4",
  MAX(CASE WHEN t1.position = 5 THEN t1.g END) AS "row 5"
FROM nothing_cells_2 AS t1
CROSS JOIN (VALUES ('g')) AS t2 ("column")
GROUP BY t2."column"
ORDER BY "column";

-- [ansi]
WITH "nothing_cells" AS (
  SELECT "g", "_row" FROM "nothing" ORDER BY "_row" FETCH FIRST 5 ROWS ONLY
), "nothing_cells_2" AS (
  SELECT "g", ROW_NUMBER() OVER (ORDER BY "_row") AS "position" FROM "nothing_cells"
)
SELECT t2."column", MAX(CASE WHEN t1."position" = 1 THEN t1."g" END COLLATE UCS_BASIC) AS "row 1",
  MAX(CASE WHEN t1."position" = 2 THEN t1."g" END COLLATE UCS_BASIC) AS "row 2",
  MAX(CASE WHEN t1."position" = 3 THEN t1."g" END COLLATE UCS_BASIC) AS "row 3",
  MAX(CASE WHEN t1."position" = 4 THEN t1."g" END COLLATE UCS_BASIC) AS "row 4",
  MAX(CASE WHEN t1."position" = 5 THEN t1."g" END COLLATE UCS_BASIC) AS "row 5"
FROM "nothing_cells_2" AS t1
CROSS JOIN (VALUES ('g')) AS t2 ("column")
GROUP BY t2."column"
ORDER BY t2."column" COLLATE UCS_BASIC;

-- [postgres]
WITH nothing_cells AS (
  SELECT g, _row FROM nothing ORDER BY _row LIMIT 5
), nothing_cells_2 AS (
  SELECT g, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM nothing_cells
)
SELECT t2."column", MAX(CASE WHEN t1.position = 1 THEN t1.g END COLLATE pg_unicode_fast) AS "row 1",
  MAX(CASE WHEN t1.position = 2 THEN t1.g END COLLATE pg_unicode_fast) AS "row 2",
  MAX(CASE WHEN t1.position = 3 THEN t1.g END COLLATE pg_unicode_fast) AS "row 3",
  MAX(CASE WHEN t1.position = 4 THEN t1.g END COLLATE pg_unicode_fast) AS "row 4",
  MAX(CASE WHEN t1.position = 5 THEN t1.g END COLLATE pg_unicode_fast) AS "row 5"
FROM nothing_cells_2 AS t1
CROSS JOIN (VALUES ('g')) AS t2 ("column")
GROUP BY t2."column"
ORDER BY t2."column" COLLATE pg_unicode_fast;

-- [trino]
WITH nothing_cells AS (
  SELECT g, _row FROM nothing ORDER BY _row FETCH FIRST 5 ROWS ONLY
), nothing_cells_2 AS (
  SELECT g, ROW_NUMBER() OVER (ORDER BY _row) AS position FROM nothing_cells
)
SELECT t2."column", MAX(CASE WHEN t1.position = 1 THEN t1.g END) AS "row 1",
  MAX(CASE WHEN t1.position = 2 THEN t1.g END) AS "row 2",
  MAX(CASE WHEN t1.position = 3 THEN t1.g END) AS "row 3",
  MAX(CASE WHEN t1.position = 4 THEN t1.g END) AS "row 4",
  MAX(CASE WHEN t1.position = 5 THEN t1.g END) AS "row 5"
FROM nothing_cells_2 AS t1
CROSS JOIN (VALUES ('g')) AS t2 ("column")
GROUP BY t2."column"
ORDER BY "column";

-- ==== transpose-zero
-- source=t | transpose 0

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:22: error[invalid_argument]: expected a whole number from 1 to 10000
--   1 | source=t | transpose 0
--     |                      ^

-- ==== transpose-heading-clashes
-- source=t | transpose column_name='row 2'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:12: error[invalid_argument]: two columns would be called 'row 2'
--   1 | source=t | transpose column_name='row 2'
--     |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: choose another column_name

-- ==== xyseries-takes-the-maximum-and-keeps-every-x
-- source=hits | xyseries sep='-' url code in ('404', '200', '404') n

-- [spark]
SELECT url, MAX(CASE WHEN CAST(code AS STRING) = '404' THEN n END) AS `404`,
  MAX(CASE WHEN CAST(code AS STRING) = '200' THEN n END) AS `200`
FROM hits
GROUP BY url
ORDER BY url NULLS LAST;

-- [duckdb, trino]
SELECT url, MAX(CASE WHEN CAST(code AS VARCHAR) = '404' THEN n END) AS "404",
  MAX(CASE WHEN CAST(code AS VARCHAR) = '200' THEN n END) AS "200"
FROM hits
GROUP BY url
ORDER BY url NULLS LAST;

-- [ansi]
SELECT "url", MAX(CASE WHEN CAST("code" AS VARCHAR(32766)) = '404' THEN "n" END) AS "404",
  MAX(CASE WHEN CAST("code" AS VARCHAR(32766)) = '200' THEN "n" END) AS "200"
FROM "hits"
GROUP BY "url"
ORDER BY "url" COLLATE UCS_BASIC NULLS LAST;

-- [postgres]
SELECT url, MAX(CASE WHEN CAST(code AS TEXT) = '404' THEN n END) AS "404",
  MAX(CASE WHEN CAST(code AS TEXT) = '200' THEN n END) AS "200"
FROM hits
GROUP BY url
ORDER BY url COLLATE pg_unicode_fast NULLS LAST;

-- ==== xyseries-of-several-fields
-- source=hits | where url = '/b' | xyseries url code in ('200', '404') n, code

-- [spark]
SELECT url, MAX(CASE WHEN CAST(code AS STRING) = '200' THEN n END) AS `n: 200`,
  MAX(CASE WHEN CAST(code AS STRING) = '404' THEN n END) AS `n: 404`,
  MAX(CASE WHEN CAST(code AS STRING) = '200' THEN code END) AS `code: 200`,
  MAX(CASE WHEN CAST(code AS STRING) = '404' THEN code END) AS `code: 404`
FROM hits
WHERE url = '/b'
GROUP BY url
ORDER BY url NULLS LAST;

-- [duckdb, trino]
SELECT url, MAX(CASE WHEN CAST(code AS VARCHAR) = '200' THEN n END) AS "n: 200",
  MAX(CASE WHEN CAST(code AS VARCHAR) = '404' THEN n END) AS "n: 404",
  MAX(CASE WHEN CAST(code AS VARCHAR) = '200' THEN code END) AS "code: 200",
  MAX(CASE WHEN CAST(code AS VARCHAR) = '404' THEN code END) AS "code: 404"
FROM hits
WHERE url = '/b'
GROUP BY url
ORDER BY url NULLS LAST;

-- [ansi]
SELECT "url", MAX(CASE WHEN CAST("code" AS VARCHAR(32766)) = '200' THEN "n" END) AS "n: 200",
  MAX(CASE WHEN CAST("code" AS VARCHAR(32766)) = '404' THEN "n" END) AS "n: 404",
  MAX(CASE WHEN CAST("code" AS VARCHAR(32766)) = '200' THEN "code" END) AS "code: 200",
  MAX(CASE WHEN CAST("code" AS VARCHAR(32766)) = '404' THEN "code" END) AS "code: 404"
FROM "hits"
WHERE "url" = '/b'
GROUP BY "url"
ORDER BY "url" COLLATE UCS_BASIC NULLS LAST;

-- [postgres]
SELECT url, MAX(CASE WHEN CAST(code AS TEXT) = '200' THEN n END) AS "n: 200",
  MAX(CASE WHEN CAST(code AS TEXT) = '404' THEN n END) AS "n: 404",
  MAX(CASE WHEN CAST(code AS TEXT) = '200' THEN code END) AS "code: 200",
  MAX(CASE WHEN CAST(code AS TEXT) = '404' THEN code END) AS "code: 404"
FROM hits
WHERE url = '/b'
GROUP BY url
ORDER BY url COLLATE pg_unicode_fast NULLS LAST;

-- ==== xyseries-names-clash
-- source=hits | xyseries url code in ('url') n

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:15: error[invalid_argument]: two columns would be called 'url'
--   1 | source=hits | xyseries url code in ('url') n
--     |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: name the columns with format='...', using $AGG$ and $VAL$

-- ==== xyseries-values-are-strings
-- source=hits | xyseries url code in (200) n

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:37: error[invalid_argument]: expected a string in quotes
--   1 | source=hits | xyseries url code in (200) n
--     |                                     ^^^
