-- ==== a-shared-name-gets-the-right-alias
-- source=t | join left=l right=r on l.id = r.id w

-- [spark]
SELECT t_1.id, t_1.g, t_1.v, t_2.id AS `r.id`, t_2.g AS `r.g`, t_2.y
FROM t AS t_1
JOIN w AS t_2 ON t_1.id = t_2.id
ORDER BY t_1._row, t_2._row;

-- [duckdb, postgres, trino]
SELECT t_1.id, t_1.g, t_1.v, t_2.id AS "r.id", t_2.g AS "r.g", t_2.y
FROM t AS t_1
JOIN w AS t_2 ON t_1.id = t_2.id
ORDER BY t_1._row, t_2._row;

-- [ansi]
SELECT t_1."id", t_1."g", t_1."v", t_2."id" AS "r.id", t_2."g" AS "r.g", t_2."y"
FROM "t" AS t_1
JOIN "w" AS t_2 ON t_1."id" = t_2."id"
ORDER BY t_1."_row", t_2."_row";

-- ==== both-sides-stay-reachable
-- source=t | join left=x right=y on x.id = y.id [source=t | eval v = v + 1] | eval d = y.v - x.v | where x.id = 2 | fields x.v, y.v, d

-- [spark]
WITH t_eval AS (
  SELECT id, _row, v + 1 AS v_2 FROM t
)
SELECT t_1.v, t_2.v_2 AS `y.v`, t_2.v_2 - t_1.v AS d
FROM t AS t_1
JOIN t_eval AS t_2 ON t_1.id = t_2.id
WHERE t_1.id = 2
ORDER BY t_1._row, t_2._row;

-- [duckdb, postgres, trino]
WITH t_eval AS (
  SELECT id, _row, v + 1 AS v_2 FROM t
)
SELECT t_1.v, t_2.v_2 AS "y.v", t_2.v_2 - t_1.v AS d
FROM t AS t_1
JOIN t_eval AS t_2 ON t_1.id = t_2.id
WHERE t_1.id = 2
ORDER BY t_1._row, t_2._row;

-- [ansi]
WITH "t_eval" AS (
  SELECT "id", "_row", "v" + 1 AS "v_2" FROM "t"
)
SELECT t_1."v", t_2."v_2" AS "y.v", t_2."v_2" - t_1."v" AS "d"
FROM "t" AS t_1
JOIN "t_eval" AS t_2 ON t_1."id" = t_2."id"
WHERE t_1."id" = 2
ORDER BY t_1."_row", t_2."_row";

-- ==== a-taken-prefixed-name-gets-a-digit
-- source=t | fields id | eval `w.id` = 0 | join on id [source=w | where y = 200 | fields id]

-- [spark]
WITH w_filtered AS (
  SELECT id, _row FROM w WHERE y = 200
)
SELECT t_1.id, 0 AS `w.id`, t_2.id AS `w.id0`
FROM t AS t_1
JOIN w_filtered AS t_2 ON t_1.id = t_2.id
ORDER BY t_1._row, t_2._row;

-- [duckdb, postgres, trino]
WITH w_filtered AS (
  SELECT id, _row FROM w WHERE y = 200
)
SELECT t_1.id, 0 AS "w.id", t_2.id AS "w.id0"
FROM t AS t_1
JOIN w_filtered AS t_2 ON t_1.id = t_2.id
ORDER BY t_1._row, t_2._row;

-- [ansi]
WITH "w_filtered" AS (
  SELECT "id", "_row" FROM "w" WHERE "y" = 200
)
SELECT t_1."id", 0 AS "w.id", t_2."id" AS "w.id0"
FROM "t" AS t_1
JOIN "w_filtered" AS t_2 ON t_1."id" = t_2."id"
ORDER BY t_1."_row", t_2."_row";

-- ==== left-join-makes-constants-null
-- source=t as a | where id in (2, 3) | left outer join on a.id = b.id [source=w | eval k = 1] as b | fields id, k, y

-- [spark, duckdb, postgres, trino]
WITH w_joined AS (
  SELECT id, y, _row, 1 AS k FROM w
)
SELECT t_1.id, t_2.k, t_2.y
FROM t AS t_1
LEFT JOIN w_joined AS t_2 ON t_1.id = t_2.id
WHERE t_1.id IN (2, 3)
ORDER BY t_1._row, t_2._row NULLS FIRST;

-- [ansi]
WITH "w_joined" AS (
  SELECT "id", "y", "_row", 1 AS "k" FROM "w"
)
SELECT t_1."id", t_2."k", t_2."y"
FROM "t" AS t_1
LEFT JOIN "w_joined" AS t_2 ON t_1."id" = t_2."id"
WHERE t_1."id" IN (2, 3)
ORDER BY t_1."_row", t_2."_row" NULLS FIRST;

-- ==== right-join-filters-its-left-side-first
-- source=t | where id > 1 | eval k = 1 | right join on t.id = w.id w | fields k, y

-- [spark, duckdb, postgres, trino]
WITH t_filtered AS (
  SELECT id, _row, 1 AS k FROM t WHERE id > 1
)
SELECT t_1.k, t_2.y
FROM t_filtered AS t_1
RIGHT JOIN w AS t_2 ON t_1.id = t_2.id
ORDER BY t_1._row NULLS FIRST, t_2._row;

-- [ansi]
WITH "t_filtered" AS (
  SELECT "id", "_row", 1 AS "k" FROM "t" WHERE "id" > 1
)
SELECT t_1."k", t_2."y"
FROM "t_filtered" AS t_1
RIGHT JOIN "w" AS t_2 ON t_1."id" = t_2."id"
ORDER BY t_1."_row" NULLS FIRST, t_2."_row";

-- ==== full-join-without-an-equality
-- source=t | where id > 3 | full join on v > y and y < 50 and v > 30 w | fields id, y

-- [spark, duckdb, trino]
WITH t_filtered AS (
  SELECT id, v, _row FROM t WHERE id > 3
)
SELECT t_1.id, t_2.y
FROM t_filtered AS t_1
FULL JOIN w AS t_2 ON t_1.v > t_2.y AND t_2.y < 50 AND t_1.v > 30
ORDER BY t_1._row NULLS FIRST, t_2._row NULLS FIRST;

-- [ansi]
WITH "w_rows" AS (
  SELECT "y", "_row", 1 AS "one" FROM "w"
), "t_filtered" AS (
  SELECT "id", "v", "_row", 1 AS "one" FROM "t" WHERE "id" > 3
)
SELECT t_1."id", t_2."y"
FROM "t_filtered" AS t_1
FULL JOIN "w_rows" AS t_2 ON t_1."one" = t_2."one" AND t_1."v" > t_2."y" AND t_2."y" < 50 AND t_1."v" > 30
ORDER BY t_1."_row" NULLS FIRST, t_2."_row" NULLS FIRST;

-- [postgres]
WITH w_rows AS (
  SELECT y, _row, 1 AS one FROM w
), t_filtered AS (
  SELECT id, v, _row, 1 AS one FROM t WHERE id > 3
)
SELECT t_1.id, t_2.y
FROM t_filtered AS t_1
FULL JOIN w_rows AS t_2 ON t_1.one = t_2.one AND t_1.v > t_2.y AND t_2.y < 50 AND t_1.v > 30
ORDER BY t_1._row NULLS FIRST, t_2._row NULLS FIRST;

-- ==== semi-join-gives-each-row-once
-- source=t | left semi join max=1 on t.id = w.id and y > 100 w

-- [spark, duckdb, postgres, trino]
SELECT id, g, v
FROM t AS t_1
WHERE EXISTS (SELECT 1 FROM w AS t_2 WHERE t_1.id = t_2.id AND t_2.y > 100)
ORDER BY _row;

-- [ansi]
SELECT "id", "g", "v"
FROM "t" AS t_1
WHERE EXISTS (SELECT 1 FROM "w" AS t_2 WHERE t_1."id" = t_2."id" AND t_2."y" > 100)
ORDER BY "_row";

-- ==== anti-join-keeps-null-keys
-- source=t | join type=anti g u | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM t AS t_1 WHERE NOT EXISTS (SELECT 1 FROM u AS t_2 WHERE t_1.g = t_2.g) ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "t" AS t_1
WHERE NOT EXISTS (SELECT 1 FROM "u" AS t_2 WHERE t_1."g" = t_2."g")
ORDER BY "_row";

-- ==== fields-overwrite-even-the-key
-- source=t | where id in (2, 3) | join type=left id w

-- [spark, duckdb, postgres, trino]
SELECT t_1.v, t_2.id, t_2.g, t_2.y
FROM t AS t_1
LEFT JOIN w AS t_2 ON t_1.id = t_2.id
WHERE t_1.id IN (2, 3)
ORDER BY t_1._row, t_2._row NULLS FIRST;

-- [ansi]
SELECT t_1."v", t_2."id", t_2."g", t_2."y"
FROM "t" AS t_1
LEFT JOIN "w" AS t_2 ON t_1."id" = t_2."id"
WHERE t_1."id" IN (2, 3)
ORDER BY t_1."_row", t_2."_row" NULLS FIRST;

-- ==== max-keeps-the-first-of-each-key
-- source=t | join overwrite=false max=1 id [source=w | sort - y]

-- [spark, postgres, trino]
WITH w_joined AS (
  SELECT id, y, _row, ROW_NUMBER() OVER (PARTITION BY id ORDER BY y DESC NULLS LAST, _row) AS position
  FROM w
  WHERE id IS NOT NULL
), w_joined_2 AS (
  SELECT id, y, _row FROM w_joined WHERE position <= 1
)
SELECT t_1.id, t_1.g, t_1.v, t_2.y
FROM t AS t_1
JOIN w_joined_2 AS t_2 ON t_1.id = t_2.id
ORDER BY t_1._row, y DESC NULLS LAST, t_2._row;

-- [duckdb]
WITH w_joined AS (
  SELECT id, y, _row,
    CAST(ROW_NUMBER() OVER (PARTITION BY id ORDER BY y DESC NULLS LAST, _row) AS INTEGER) AS position
  FROM w
  WHERE id IS NOT NULL
), w_joined_2 AS (
  SELECT id, y, _row FROM w_joined WHERE position <= 1
)
SELECT t_1.id, t_1.g, t_1.v, t_2.y
FROM t AS t_1
JOIN w_joined_2 AS t_2 ON t_1.id = t_2.id
ORDER BY t_1._row, y DESC NULLS LAST, t_2._row;

-- [ansi]
WITH "w_joined" AS (
  SELECT "id", "y", "_row",
    ROW_NUMBER() OVER (PARTITION BY "id" ORDER BY "y" DESC NULLS LAST, "_row") AS "position"
  FROM "w"
  WHERE "id" IS NOT NULL
), "w_joined_2" AS (
  SELECT "id", "y", "_row" FROM "w_joined" WHERE "position" <= 1
)
SELECT t_1."id", t_1."g", t_1."v", t_2."y"
FROM "t" AS t_1
JOIN "w_joined_2" AS t_2 ON t_1."id" = t_2."id"
ORDER BY t_1."_row", "y" DESC NULLS LAST, t_2."_row";

-- ==== max-counts-by-every-right-column-in-the-condition
-- source=t | where id = 1 | join max=1 on t.id = w.id and y > 0 w | fields y

-- [spark, postgres, trino]
WITH w_joined AS (
  SELECT id, y, _row, ROW_NUMBER() OVER (PARTITION BY id, y ORDER BY _row) AS position
  FROM w
  WHERE id IS NOT NULL AND y IS NOT NULL
), w_joined_2 AS (
  SELECT id, y, _row FROM w_joined WHERE position <= 1
)
SELECT t_2.y
FROM t AS t_1
JOIN w_joined_2 AS t_2 ON t_1.id = t_2.id AND t_2.y > 0
WHERE t_1.id = 1
ORDER BY t_1._row, t_2._row;

-- [duckdb]
WITH w_joined AS (
  SELECT id, y, _row,
    CAST(ROW_NUMBER() OVER (PARTITION BY id, y ORDER BY _row) AS INTEGER) AS position
  FROM w
  WHERE id IS NOT NULL AND y IS NOT NULL
), w_joined_2 AS (
  SELECT id, y, _row FROM w_joined WHERE position <= 1
)
SELECT t_2.y
FROM t AS t_1
JOIN w_joined_2 AS t_2 ON t_1.id = t_2.id AND t_2.y > 0
WHERE t_1.id = 1
ORDER BY t_1._row, t_2._row;

-- [ansi]
WITH "w_joined" AS (
  SELECT "id", "y", "_row", ROW_NUMBER() OVER (PARTITION BY "id", "y" ORDER BY "_row") AS "position"
  FROM "w"
  WHERE "id" IS NOT NULL AND "y" IS NOT NULL
), "w_joined_2" AS (
  SELECT "id", "y", "_row" FROM "w_joined" WHERE "position" <= 1
)
SELECT t_2."y"
FROM "t" AS t_1
JOIN "w_joined_2" AS t_2 ON t_1."id" = t_2."id" AND t_2."y" > 0
WHERE t_1."id" = 1
ORDER BY t_1."_row", t_2."_row";

-- ==== no-fields-means-all-shared-names
-- source=t | join w as x | fields id, x.y

-- [spark, duckdb, postgres, trino]
SELECT t_2.id, t_2.y
FROM t AS t_1
JOIN w AS t_2 ON t_1.id = t_2.id AND t_1.g = t_2.g
ORDER BY t_1._row, t_2._row;

-- [ansi]
SELECT t_2."id", t_2."y"
FROM "t" AS t_1
JOIN "w" AS t_2 ON t_1."id" = t_2."id" AND t_1."g" = t_2."g"
ORDER BY t_1."_row", t_2."_row";

-- ==== a-kind-with-no-condition-pairs-all-rows
-- source=t | left anti join hint.left.a=b w | stats count()

-- [spark]
SELECT COUNT(*) AS `count()` FROM t AS t_1 CROSS JOIN w AS t_2;

-- [duckdb, postgres, trino]
SELECT COUNT(*) AS "count()" FROM t AS t_1 CROSS JOIN w AS t_2;

-- [ansi]
SELECT COUNT(*) AS "count()" FROM "t" AS t_1 CROSS JOIN "w" AS t_2;

-- ==== adjacent-conditions-and-a-key-that-keeps-its-alias
-- source=t as a | stats count() as n by g | join on a.g = w.g y > 100 w | fields n, y

-- [spark, duckdb, trino]
WITH t_stats AS (
  SELECT g, COUNT(*) AS n FROM t GROUP BY g
)
SELECT t_1.n, t_2.y
FROM t_stats AS t_1
JOIN w AS t_2 ON t_1.g = t_2.g AND t_2.y > 100
ORDER BY t_1.g NULLS FIRST, t_2._row;

-- [ansi]
WITH "t_stats" AS (
  SELECT "g", COUNT(*) AS "n" FROM "t" GROUP BY "g"
)
SELECT t_1."n", t_2."y"
FROM "t_stats" AS t_1
JOIN "w" AS t_2 ON t_1."g" = t_2."g" AND t_2."y" > 100
ORDER BY t_1."g" COLLATE UCS_BASIC NULLS FIRST, t_2."_row";

-- [postgres]
WITH t_stats AS (
  SELECT g, COUNT(*) AS n FROM t GROUP BY g
)
SELECT t_1.n, t_2.y
FROM t_stats AS t_1
JOIN w AS t_2 ON t_1.g = t_2.g AND t_2.y > 100
ORDER BY t_1.g COLLATE pg_unicode_fast NULLS FIRST, t_2._row;

-- ==== subqueries-in-an-outer-condition
-- source=t | where id < 4 | left join on t.id = w.id and t.v not in [source=t | where id = 2 | fields v] and y > [source=t | stats max(v)] + 60 w | fields id, y

-- [spark, duckdb, postgres, trino]
WITH w_joined AS (
  SELECT id, y, _row, y > (SELECT MAX(t_1.v) FROM t AS t_1) + 60 AS tested FROM w
), t_filtered AS (
  SELECT id, _row, NOT (v IN (SELECT t_2.v FROM t AS t_2 WHERE t_2.id = 2)) AS tested
  FROM t
  WHERE id < 4
)
SELECT t_3.id, t_4.y
FROM t_filtered AS t_3
LEFT JOIN w_joined AS t_4 ON t_3.id = t_4.id AND t_3.tested AND t_4.tested
ORDER BY t_3._row, t_4._row NULLS FIRST;

-- [ansi]
WITH "w_joined" AS (
  SELECT "id", "y", "_row", "y" > (SELECT MAX(t_1."v") FROM "t" AS t_1) + 60 AS "tested" FROM "w"
), "t_filtered" AS (
  SELECT "id", "_row", NOT ("v" IN (SELECT t_2."v" FROM "t" AS t_2 WHERE t_2."id" = 2)) AS "tested"
  FROM "t"
  WHERE "id" < 4
)
SELECT t_3."id", t_4."y"
FROM "t_filtered" AS t_3
LEFT JOIN "w_joined" AS t_4 ON t_3."id" = t_4."id" AND t_3."tested" AND t_4."tested"
ORDER BY t_3."_row", t_4."_row" NULLS FIRST;

-- ==== a-subsearch-as-the-source
-- source=[source=t | sort - v | head 2] as top | where top.id < 5 | fields v

-- [spark, postgres]
WITH t_head AS (
  SELECT id, v, _row FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 2
)
SELECT v FROM t_head WHERE id < 5 ORDER BY v DESC NULLS LAST, _row;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT id, v, _row FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 2
)
SELECT v FROM t_head WHERE id < 5 ORDER BY v DESC NULLS LAST, _row;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", "v", "_row" FROM "t" ORDER BY "v" DESC NULLS LAST, "_row" FETCH FIRST 2 ROWS ONLY
)
SELECT "v" FROM "t_head" WHERE "id" < 5 ORDER BY "v" DESC NULLS LAST, "_row";

-- [trino]
WITH t_head AS (
  SELECT id, v, _row FROM t ORDER BY v DESC NULLS LAST, _row FETCH FIRST 2 ROWS ONLY
)
SELECT v FROM t_head WHERE id < 5 ORDER BY v DESC NULLS LAST, _row;

-- ==== open-tables-by-alias
-- source=open_t | join left=l right=r on l.id = r.id open_w | fields l.y, r.y

-- [spark]
SELECT t1.y, t2.y AS `r.y` FROM open_t AS t1 JOIN open_w AS t2 ON t1.id = t2.id;

-- [duckdb, postgres, trino]
SELECT t1.y, t2.y AS "r.y" FROM open_t AS t1 JOIN open_w AS t2 ON t1.id = t2.id;

-- [ansi]
SELECT t1."y", t2."y" AS "r.y" FROM "open_t" AS t1 JOIN "open_w" AS t2 ON t1."id" = t2."id";

-- ==== an-open-table-keeps-its-columns
-- source=open_t | join on id = k [source=w | stats count() as n by id | rename id as k] | where n > 1

-- [spark, duckdb, postgres, trino]
WITH w_stats AS (
  SELECT id, COUNT(*) AS n FROM w GROUP BY id
)
SELECT t1.*, t2.n, t2.id AS k FROM open_t AS t1 JOIN w_stats AS t2 ON t1.id = t2.id WHERE t2.n > 1;

-- [ansi]
WITH "w_stats" AS (
  SELECT "id", COUNT(*) AS "n" FROM "w" GROUP BY "id"
)
SELECT t1.*, t2."n", t2."id" AS "k"
FROM "open_t" AS t1
JOIN "w_stats" AS t2 ON t1."id" = t2."id"
WHERE t2."n" > 1;

-- ==== open-tables-need-aliases
-- source=open_t | join on id = k open_w

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:25: error[ambiguous_field]: the field 'id' could be on either side of the join
--   1 | source=open_t | join on id = k open_w
--     |                         ^^
--   hint: put its table's name or alias before it, as in open_w.id

-- ==== overwriting-needs-the-right-columns
-- source=t | join id open_w | stats count()

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:12: error[needs_schema]: a join that overwrites fields needs to know every column, but the table is open
--   1 | source=t | join id open_w | stats count()
--     |            ^^^^^^^^^^^^^^
--   hint: first keep the columns that you need with fields, or give a schema

-- ==== a-shared-name-is-ambiguous
-- source=t | join on id = y w

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:20: error[ambiguous_field]: the field 'id' could be on either side of the join
--   1 | source=t | join on id = y w
--     |                    ^^
--   hint: put its table's name or alias before it, as in w.id

-- ==== kind-and-type-must-agree
-- source=t | left join type=inner on id w

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:27: error[invalid_argument]: this type contradicts 'left join'
--   1 | source=t | left join type=inner on id w
--     |                           ^^^^^

-- ==== a-kind-does-not-go-with-fields
-- source=t | left join id w

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:22: error[syntax]: a join with a kind, left= or right= needs a condition
--   1 | source=t | left join id w
--     |                      ^^
--   hint: put 'on' here, or give the kind as type=

-- ==== max-is-not-negative
-- source=t | join max=-1 id w

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:21: error[invalid_argument]: expected a whole number from 0 to 2147483647
--   1 | source=t | join max=-1 id w
--     |                     ^^
