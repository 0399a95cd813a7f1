-- ==== columns-match-by-name
-- source=t | where id=1 | fields id, v | append [source=t | where id=2 | fields v, g] | fields g, v, id

-- [spark]
WITH t_appended AS (
  SELECT id, v, CAST(NULL AS STRING) AS g, 1 AS part, _row AS position FROM t WHERE id = 1
  UNION ALL
  SELECT CAST(NULL AS INT), v, g, 2, _row FROM t WHERE id = 2
)
SELECT g, v, id FROM t_appended ORDER BY part, position;

-- [duckdb]
WITH t_appended AS (
  SELECT id, v, CAST(NULL AS VARCHAR) AS g, 1 AS part, _row AS position FROM t WHERE id = 1
  UNION ALL
  SELECT CAST(NULL AS INT), v, g, 2, _row FROM t WHERE id = 2
)
SELECT g, v, id FROM t_appended ORDER BY part, position;

-- [ansi]
WITH "t_appended" AS (
  SELECT "id", "v", CAST(NULL AS VARCHAR(32766)) AS "g", 1 AS "part", "_row" AS "position"
  FROM "t"
  WHERE "id" = 1
  UNION ALL
  SELECT CAST(NULL AS INTEGER), "v", "g", 2, "_row" FROM "t" WHERE "id" = 2
)
SELECT "g", "v", "id" FROM "t_appended" ORDER BY "part", "position";

-- [postgres]
WITH t_appended AS (
  SELECT id, v, CAST(NULL AS TEXT) AS g, 1 AS part, _row AS position FROM t WHERE id = 1
  UNION ALL
  SELECT CAST(NULL AS INTEGER), v, g, 2, _row FROM t WHERE id = 2
)
SELECT g, v, id FROM t_appended ORDER BY part, position;

-- [trino]
WITH t_appended AS (
  SELECT id, v, CAST(NULL AS VARCHAR) AS g, 1 AS part, _row AS position FROM t WHERE id = 1
  UNION ALL
  SELECT CAST(NULL AS INTEGER), v, g, 2, _row FROM t WHERE id = 2
)
SELECT g, v, id FROM t_appended ORDER BY part, position;

-- ==== each-side-keeps-its-sort-and-head
-- source=t | sort - v | head 2 | append [source=t | sort id | head 1] | fields id

-- [spark, postgres]
WITH t_head AS (
  SELECT id, v, _row, 1 AS part FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 2
), t_head_2 AS (
  SELECT id, v, 2 AS part, CAST(NULL AS BIGINT) AS position
  FROM t
  ORDER BY id NULLS FIRST, _row
  LIMIT 1
), t_appended AS (
  SELECT id, v, part, _row AS position FROM t_head
  UNION ALL
  SELECT id, v, part, position FROM t_head_2
)
SELECT id FROM t_appended ORDER BY part, v DESC NULLS LAST, position;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT id, v, _row, 1 AS part FROM t ORDER BY v DESC NULLS LAST, _row LIMIT 2
), t_head_2 AS MATERIALIZED (
  SELECT id, v, 2 AS part, CAST(NULL AS BIGINT) AS position
  FROM t
  ORDER BY id NULLS FIRST, _row
  LIMIT 1
), t_appended AS (
  SELECT id, v, part, _row AS position FROM t_head
  UNION ALL
  SELECT id, v, part, position FROM t_head_2
)
SELECT id FROM t_appended ORDER BY part, v DESC NULLS LAST, position;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", "v", "_row", 1 AS "part"
  FROM "t"
  ORDER BY "v" DESC NULLS LAST, "_row"
  FETCH FIRST 2 ROWS ONLY
), "t_head_2" AS (
  SELECT "id", "v", 2 AS "part", CAST(NULL AS BIGINT) AS "position"
  FROM "t"
  ORDER BY "id" NULLS FIRST, "_row"
  FETCH FIRST 1 ROWS ONLY
), "t_appended" AS (
  SELECT "id", "v", "part", "_row" AS "position" FROM "t_head"
  UNION ALL
  SELECT "id", "v", "part", "position" FROM "t_head_2"
)
SELECT "id" FROM "t_appended" ORDER BY "part", "v" DESC NULLS LAST, "position";

-- [trino]
WITH t_head AS (
  SELECT id, v, _row, 1 AS part FROM t ORDER BY v DESC NULLS LAST, _row FETCH FIRST 2 ROWS ONLY
), t_head_2 AS (
  SELECT id, v, 2 AS part, CAST(NULL AS BIGINT) AS position
  FROM t
  ORDER BY id NULLS FIRST, _row
  FETCH FIRST 1 ROWS ONLY
), t_appended AS (
  SELECT id, v, part, _row AS position FROM t_head
  UNION ALL
  SELECT id, v, part, position FROM t_head_2
)
SELECT id FROM t_appended ORDER BY part, v DESC NULLS LAST, position;

-- ==== aggregates-of-two-tables
-- source=t | stats count() as n by g | append [source=u | stats dc(k) as kinds by g]

-- [spark, duckdb, trino]
WITH t_appended AS (
  SELECT COUNT(*) AS n, g, CAST(NULL AS BIGINT) AS kinds, 1 AS part FROM t GROUP BY g
  UNION ALL
  SELECT CAST(NULL AS BIGINT), g, COUNT(DISTINCT k), 2 FROM u GROUP BY g
)
SELECT n, g, kinds FROM t_appended ORDER BY part, g NULLS FIRST;

-- [ansi]
WITH "t_appended" AS (
  SELECT COUNT(*) AS "n", "g", CAST(NULL AS BIGINT) AS "kinds", 1 AS "part" FROM "t" GROUP BY "g"
  UNION ALL
  SELECT CAST(NULL AS BIGINT), "g", COUNT(DISTINCT "k"), 2 FROM "u" GROUP BY "g"
)
SELECT "n", "g", "kinds" FROM "t_appended" ORDER BY "part", "g" COLLATE UCS_BASIC NULLS FIRST;

-- [postgres]
WITH t_appended AS (
  SELECT COUNT(*) AS n, g, CAST(NULL AS BIGINT) AS kinds, 1 AS part FROM t GROUP BY g
  UNION ALL
  SELECT CAST(NULL AS BIGINT), g, COUNT(DISTINCT k), 2 FROM u GROUP BY g
)
SELECT n, g, kinds FROM t_appended ORDER BY part, g COLLATE pg_unicode_fast NULLS FIRST;

-- ==== nested-and-chained
-- source=t | where id=5 | append [source=t | where id=3 | append [source=t | where id<3 | sort - id]]
-- | append [source=t | where id=4] | fields id

-- [spark, duckdb]
WITH t_appended AS (
  SELECT id, 1 AS part, _row AS position, CAST(NULL AS INT) AS position_2,
    CAST(NULL AS BIGINT) AS position_3
  FROM t
  WHERE id = 5
  UNION ALL
  SELECT id, 2, _row, CAST(NULL AS INT), CAST(NULL AS BIGINT) FROM t WHERE id = 3
  UNION ALL
  SELECT id, 3, CAST(NULL AS BIGINT), id, _row FROM t WHERE id < 3
  UNION ALL
  SELECT id, 4, _row, CAST(NULL AS INT), CAST(NULL AS BIGINT) FROM t WHERE id = 4
)
SELECT id FROM t_appended ORDER BY part, position, position_2 DESC NULLS LAST, position_3;

-- [ansi]
WITH "t_appended" AS (
  SELECT "id", 1 AS "part", "_row" AS "position", CAST(NULL AS INTEGER) AS "position_2",
    CAST(NULL AS BIGINT) AS "position_3"
  FROM "t"
  WHERE "id" = 5
  UNION ALL
  SELECT "id", 2, "_row", CAST(NULL AS INTEGER), CAST(NULL AS BIGINT) FROM "t" WHERE "id" = 3
  UNION ALL
  SELECT "id", 3, CAST(NULL AS BIGINT), "id", "_row" FROM "t" WHERE "id" < 3
  UNION ALL
  SELECT "id", 4, "_row", CAST(NULL AS INTEGER), CAST(NULL AS BIGINT) FROM "t" WHERE "id" = 4
)
SELECT "id"
FROM "t_appended"
ORDER BY "part", "position", "position_2" DESC NULLS LAST, "position_3";

-- [postgres, trino]
WITH t_appended AS (
  SELECT id, 1 AS part, _row AS position, CAST(NULL AS INTEGER) AS position_2,
    CAST(NULL AS BIGINT) AS position_3
  FROM t
  WHERE id = 5
  UNION ALL
  SELECT id, 2, _row, CAST(NULL AS INTEGER), CAST(NULL AS BIGINT) FROM t WHERE id = 3
  UNION ALL
  SELECT id, 3, CAST(NULL AS BIGINT), id, _row FROM t WHERE id < 3
  UNION ALL
  SELECT id, 4, _row, CAST(NULL AS INTEGER), CAST(NULL AS BIGINT) FROM t WHERE id = 4
)
SELECT id FROM t_appended ORDER BY part, position, position_2 DESC NULLS LAST, position_3;

-- ==== head-crosses-into-the-subsearch
-- source=t | where id>3 | append [source=t | sort v] | head 3 | fields id

-- [spark, duckdb, postgres]
WITH t_appended AS (
  SELECT id, 1 AS part, _row AS position, CAST(NULL AS BIGINT) AS position_2,
    CAST(NULL AS BIGINT) AS position_3
  FROM t
  WHERE id > 3
  UNION ALL
  SELECT id, 2, CAST(NULL AS BIGINT), v, _row FROM t
)
SELECT id FROM t_appended ORDER BY part, position, position_2 NULLS FIRST, position_3 LIMIT 3;

-- [ansi]
WITH "t_appended" AS (
  SELECT "id", 1 AS "part", "_row" AS "position", CAST(NULL AS BIGINT) AS "position_2",
    CAST(NULL AS BIGINT) AS "position_3"
  FROM "t"
  WHERE "id" > 3
  UNION ALL
  SELECT "id", 2, CAST(NULL AS BIGINT), "v", "_row" FROM "t"
)
SELECT "id"
FROM "t_appended"
ORDER BY "part", "position", "position_2" NULLS FIRST, "position_3"
FETCH FIRST 3 ROWS ONLY;

-- [trino]
WITH t_appended AS (
  SELECT id, 1 AS part, _row AS position, CAST(NULL AS BIGINT) AS position_2,
    CAST(NULL AS BIGINT) AS position_3
  FROM t
  WHERE id > 3
  UNION ALL
  SELECT id, 2, CAST(NULL AS BIGINT), v, _row FROM t
)
SELECT id
FROM t_appended
ORDER BY part, position, position_2 NULLS FIRST, position_3
FETCH FIRST 3 ROWS ONLY;

-- ==== dedup-prefers-the-main-rows
-- source=t | where id=5 | append [source=t] | dedup g | fields id

-- [spark, postgres, trino]
WITH t_appended AS (
  SELECT id, g, 1 AS part, _row AS position FROM t WHERE id = 5
  UNION ALL
  SELECT id, g, 2, _row FROM t
), t_ranked AS (
  SELECT id, part, position, ROW_NUMBER() OVER (PARTITION BY g ORDER BY part, position) AS position_2
  FROM t_appended
  WHERE g IS NOT NULL
)
SELECT id FROM t_ranked WHERE position_2 <= 1 ORDER BY part, position;

-- [duckdb]
WITH t_appended AS (
  SELECT id, g, 1 AS part, _row AS position FROM t WHERE id = 5
  UNION ALL
  SELECT id, g, 2, _row FROM t
), t_ranked AS (
  SELECT id, part, position,
    CAST(ROW_NUMBER() OVER (PARTITION BY g ORDER BY part, position) AS INTEGER) AS position_2
  FROM t_appended
  WHERE g IS NOT NULL
)
SELECT id FROM t_ranked WHERE position_2 <= 1 ORDER BY part, position;

-- [ansi]
WITH "t_appended" AS (
  SELECT "id", "g", 1 AS "part", "_row" AS "position" FROM "t" WHERE "id" = 5
  UNION ALL
  SELECT "id", "g", 2, "_row" FROM "t"
), "t_ranked" AS (
  SELECT "id", "part", "position",
    ROW_NUMBER() OVER (PARTITION BY "g" ORDER BY "part", "position") AS "position_2"
  FROM "t_appended"
  WHERE "g" IS NOT NULL
)
SELECT "id" FROM "t_ranked" WHERE "position_2" <= 1 ORDER BY "part", "position";

-- ==== a-filter-sees-the-padding
-- source=t | fields id | append [source=u | fields k] | where isnull(k) | stats count()

-- [spark]
WITH t_appended AS (
  SELECT CAST(NULL AS STRING) AS k FROM t
  UNION ALL
  SELECT k FROM u
)
SELECT COUNT(*) AS `count()` FROM t_appended WHERE k IS NULL;

-- [duckdb, trino]
WITH t_appended AS (
  SELECT CAST(NULL AS VARCHAR) AS k FROM t
  UNION ALL
  SELECT k FROM u
)
SELECT COUNT(*) AS "count()" FROM t_appended WHERE k IS NULL;

-- [ansi]
WITH "t_appended" AS (
  SELECT CAST(NULL AS VARCHAR(32766)) AS "k" FROM "t"
  UNION ALL
  SELECT "k" FROM "u"
)
SELECT COUNT(*) AS "count()" FROM "t_appended" WHERE "k" IS NULL;

-- [postgres]
WITH t_appended AS (
  SELECT CAST(NULL AS TEXT) AS k FROM t
  UNION ALL
  SELECT k FROM u
)
SELECT COUNT(*) AS "count()" FROM t_appended WHERE k IS NULL;

-- ==== unordered-scans
-- source=bag | fields id | append [source=bag | where g='b' | fields id]

-- [spark, duckdb, postgres, trino]
WITH bag_appended AS (
  SELECT id FROM bag
  UNION ALL
  SELECT id FROM bag WHERE g = 'b'
)
SELECT id FROM bag_appended;

-- [ansi]
WITH "bag_appended" AS (
  SELECT "id" FROM "bag"
  UNION ALL
  SELECT "id" FROM "bag" WHERE "g" = 'b'
)
SELECT "id" FROM "bag_appended";

-- ==== empty-subsearch
-- source=t | where id=1 | append [ ]

-- [spark, duckdb, postgres, trino]
SELECT id, g, v FROM t WHERE id = 1 ORDER BY _row;

-- [ansi]
SELECT "id", "g", "v" FROM "t" WHERE "id" = 1 ORDER BY "_row";

-- ==== subsearch-without-a-source
-- source=t | where id=1 | append [ | stats count() ]

-- [spark, duckdb, postgres, trino]
SELECT id, g, v FROM t WHERE id = 1 ORDER BY _row;

-- [ansi]
SELECT "id", "g", "v" FROM "t" WHERE "id" = 1 ORDER BY "_row";

-- ==== numbers-widen
-- source=t | stats sum(v) as x | append [source=t | stats avg(v) as x]

-- [spark, trino]
WITH t_appended AS (
  SELECT CAST(SUM(v) AS DOUBLE) AS x, 1 AS part FROM t
  UNION ALL
  SELECT AVG(v), 2 FROM t
)
SELECT x FROM t_appended ORDER BY part;

-- [duckdb]
WITH t_appended AS (
  SELECT CAST(CAST(SUM(v) AS BIGINT) AS DOUBLE) AS x, 1 AS part FROM t
  UNION ALL
  SELECT AVG(v), 2 FROM t
)
SELECT x FROM t_appended ORDER BY part;

-- [ansi]
WITH "t_appended" AS (
  SELECT CAST(CAST(SUM("v") AS BIGINT) AS DOUBLE PRECISION) AS "x", 1 AS "part" FROM "t"
  UNION ALL
  SELECT AVG(CAST("v" AS DOUBLE PRECISION)), 2 FROM "t"
)
SELECT "x" FROM "t_appended" ORDER BY "part";

-- [postgres]
WITH t_appended AS (
  SELECT CAST(CAST(SUM(v) AS BIGINT) AS DOUBLE PRECISION) AS x, 1 AS part FROM t
  UNION ALL
  SELECT AVG(CAST(v AS DOUBLE PRECISION)), 2 FROM t
)
SELECT x FROM t_appended ORDER BY part;

-- ==== a-date-becomes-a-timestamp
-- source=dates | append [source=e | head 1 | fields @timestamp]

-- [spark]
WITH e_head AS (
  SELECT `@timestamp`, 2 AS part, CAST(NULL AS BIGINT) AS position FROM e ORDER BY _row LIMIT 1
), dates_appended AS (
  SELECT CAST(`@timestamp` AS TIMESTAMP) AS `@timestamp`, 1 AS part, _row AS position FROM dates
  UNION ALL
  SELECT `@timestamp`, part, position FROM e_head
)
SELECT `@timestamp` FROM dates_appended ORDER BY part, position;

-- [duckdb]
WITH e_head AS MATERIALIZED (
  SELECT "@timestamp", 2 AS part, CAST(NULL AS BIGINT) AS position FROM e ORDER BY _row LIMIT 1
), dates_appended AS (
  SELECT CAST("@timestamp" AS TIMESTAMP) AS "@timestamp", 1 AS part, _row AS position FROM dates
  UNION ALL
  SELECT "@timestamp", part, position FROM e_head
)
SELECT "@timestamp" FROM dates_appended ORDER BY part, position;

-- [ansi]
WITH "e_head" AS (
  SELECT "@timestamp", 2 AS "part", CAST(NULL AS BIGINT) AS "position"
  FROM "e"
  ORDER BY "_row"
  FETCH FIRST 1 ROWS ONLY
), "dates_appended" AS (
  SELECT CAST("@timestamp" AS TIMESTAMP) AS "@timestamp", 1 AS "part", "_row" AS "position"
  FROM "dates"
  UNION ALL
  SELECT "@timestamp", "part", "position" FROM "e_head"
)
SELECT "@timestamp" FROM "dates_appended" ORDER BY "part", "position";

-- [postgres]
WITH e_head AS (
  SELECT "@timestamp", 2 AS part, CAST(NULL AS BIGINT) AS position FROM e ORDER BY _row LIMIT 1
), dates_appended AS (
  SELECT CAST("@timestamp" AS TIMESTAMP) AS "@timestamp", 1 AS part, _row AS position FROM dates
  UNION ALL
  SELECT "@timestamp", part, position FROM e_head
)
SELECT "@timestamp" FROM dates_appended ORDER BY part, position;

-- [trino]
WITH e_head AS (
  SELECT "@timestamp", 2 AS part, CAST(NULL AS BIGINT) AS position
  FROM e
  ORDER BY _row
  FETCH FIRST 1 ROWS ONLY
), dates_appended AS (
  SELECT CAST("@timestamp" AS TIMESTAMP(6)) AS "@timestamp", 1 AS part, _row AS position FROM dates
  UNION ALL
  SELECT "@timestamp", part, position FROM e_head
)
SELECT "@timestamp" FROM dates_appended ORDER BY part, position;

-- ==== structs-match-by-member-name
-- source=pq | append [source=qp] | fields s.p, s.q

-- [spark]
WITH pq_appended AS (
  SELECT s, 1 AS part, _row AS position FROM pq
  UNION ALL
  SELECT CASE WHEN s IS NOT NULL THEN named_struct('p', s.p, 'q', s.q) END, 2, _row FROM qp
)
SELECT s.p AS `s.p`, s.q AS `s.q` FROM pq_appended ORDER BY part, position;

-- [duckdb]
WITH pq_appended AS (
  SELECT s, 1 AS part, _row AS position FROM pq
  UNION ALL
  SELECT CASE WHEN s IS NOT NULL THEN struct_pack(p := s['p'], q := s['q']) END, 2, _row FROM qp
)
SELECT s['p'] AS "s.p", s['q'] AS "s.q" FROM pq_appended ORDER BY part, position;

-- [ansi]
-- query:1:13: error[unsupported]: the ansi dialect cannot express struct construction
--   1 | source=pq | append [source=qp] | fields s.p, s.q
--     |             ^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH pq_appended AS (
  SELECT to_jsonb(s) AS s, 1 AS part, _row AS position FROM pq
  UNION ALL
  SELECT CASE WHEN to_jsonb(s) IS NOT NULL THEN jsonb_build_object('p', (s).p, 'q', (s).q) END, 2,
    _row
  FROM qp
)
SELECT CAST(s ->> 'p' AS INTEGER) AS "s.p", CAST(s ->> 'q' AS INTEGER) AS "s.q"
FROM pq_appended
ORDER BY part, position;

-- [trino]
WITH pq_appended AS (
  SELECT s, 1 AS part, _row AS position FROM pq
  UNION ALL
  SELECT CASE WHEN s IS NOT NULL THEN CAST(ROW(s.p, s.q) AS ROW(p INTEGER, q INTEGER)) END, 2, _row
  FROM qp
)
SELECT s.p AS "s.p", s.q AS "s.q" FROM pq_appended ORDER BY part, position;

-- ==== unrelated-types
-- source=t | fields v | append [source=t | eval v=g | fields v]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:23: error[type_mismatch]: the field 'v' has the type bigint in one part, and string in another
--   1 | source=t | fields v | append [source=t | eval v=g | fields v]
--     |                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: add to one of them: | rename v as v_2

-- ==== maxout
-- source=t | where id=1 | append maxout=2 [source=t | sort - v] | fields id

-- [spark, postgres]
WITH t_appended AS (
  SELECT id, v, _row, 2 AS part, CAST(NULL AS BIGINT) AS position
  FROM t
  ORDER BY v DESC NULLS LAST, _row
  LIMIT 2
), t_appended_2 AS (
  SELECT id, 1 AS part, _row AS position, CAST(NULL AS BIGINT) AS position_2,
    CAST(NULL AS BIGINT) AS position_3
  FROM t
  WHERE id = 1
  UNION ALL
  SELECT id, part, position, v, _row FROM t_appended
)
SELECT id FROM t_appended_2 ORDER BY part, position, position_2 DESC NULLS LAST, position_3;

-- [duckdb]
WITH t_appended AS MATERIALIZED (
  SELECT id, v, _row, 2 AS part, CAST(NULL AS BIGINT) AS position
  FROM t
  ORDER BY v DESC NULLS LAST, _row
  LIMIT 2
), t_appended_2 AS (
  SELECT id, 1 AS part, _row AS position, CAST(NULL AS BIGINT) AS position_2,
    CAST(NULL AS BIGINT) AS position_3
  FROM t
  WHERE id = 1
  UNION ALL
  SELECT id, part, position, v, _row FROM t_appended
)
SELECT id FROM t_appended_2 ORDER BY part, position, position_2 DESC NULLS LAST, position_3;

-- [ansi]
WITH "t_appended" AS (
  SELECT "id", "v", "_row", 2 AS "part", CAST(NULL AS BIGINT) AS "position"
  FROM "t"
  ORDER BY "v" DESC NULLS LAST, "_row"
  FETCH FIRST 2 ROWS ONLY
), "t_appended_2" AS (
  SELECT "id", 1 AS "part", "_row" AS "position", CAST(NULL AS BIGINT) AS "position_2",
    CAST(NULL AS BIGINT) AS "position_3"
  FROM "t"
  WHERE "id" = 1
  UNION ALL
  SELECT "id", "part", "position", "v", "_row" FROM "t_appended"
)
SELECT "id"
FROM "t_appended_2"
ORDER BY "part", "position", "position_2" DESC NULLS LAST, "position_3";

-- [trino]
WITH t_appended AS (
  SELECT id, v, _row, 2 AS part, CAST(NULL AS BIGINT) AS position
  FROM t
  ORDER BY v DESC NULLS LAST, _row
  FETCH FIRST 2 ROWS ONLY
), t_appended_2 AS (
  SELECT id, 1 AS part, _row AS position, CAST(NULL AS BIGINT) AS position_2,
    CAST(NULL AS BIGINT) AS position_3
  FROM t
  WHERE id = 1
  UNION ALL
  SELECT id, part, position, v, _row FROM t_appended
)
SELECT id FROM t_appended_2 ORDER BY part, position, position_2 DESC NULLS LAST, position_3;

-- ==== maxout-zero-keeps-all
-- source=t | append maxout=0 [source=t] | stats count()

-- [spark]
WITH t_appended AS (
  SELECT 1 AS one FROM t
  UNION ALL
  SELECT 1 AS one FROM t
)
SELECT COUNT(*) AS `count()` FROM t_appended;

-- [duckdb, postgres, trino]
WITH t_appended AS (
  SELECT 1 AS one FROM t
  UNION ALL
  SELECT 1 AS one FROM t
)
SELECT COUNT(*) AS "count()" FROM t_appended;

-- [ansi]
WITH "t_appended" AS (
  SELECT 1 AS "one" FROM "t"
  UNION ALL
  SELECT 1 AS "one" FROM "t"
)
SELECT COUNT(*) AS "count()" FROM "t_appended";

-- ==== the-main-range-stays-in-the-main-search
-- source=days earliest='2024-03-14' | stats count() as n | append [source=days | stats count() as n]

-- [spark]
WITH days_appended AS (
  SELECT COUNT(*) AS n, 1 AS part FROM days WHERE `@timestamp` >= TIMESTAMP '2024-03-14 00:00:00'
  UNION ALL
  SELECT COUNT(*), 2 FROM days
)
SELECT n FROM days_appended ORDER BY part;

-- [duckdb, postgres, trino]
WITH days_appended AS (
  SELECT COUNT(*) AS n, 1 AS part FROM days WHERE "@timestamp" >= TIMESTAMP '2024-03-14 00:00:00'
  UNION ALL
  SELECT COUNT(*), 2 FROM days
)
SELECT n FROM days_appended ORDER BY part;

-- [ansi]
WITH "days_appended" AS (
  SELECT COUNT(*) AS "n", 1 AS "part"
  FROM "days"
  WHERE "@timestamp" >= TIMESTAMP '2024-03-14 00:00:00'
  UNION ALL
  SELECT COUNT(*), 2 FROM "days"
)
SELECT "n" FROM "days_appended" ORDER BY "part";

-- ==== extendtimerange
-- source=days earliest='2024-03-12' latest='2024-03-13' | stats count() as n
-- | append extendtimerange=true [source=days | stats count() as n]

-- [spark]
WITH days_stats AS (
  SELECT COUNT(*) AS partial_count
  FROM days
  WHERE `@timestamp` >= TIMESTAMP '2024-03-12 00:00:00' AND `@timestamp` <= TIMESTAMP '2024-03-13 00:00:00'
), days_appended AS (
  SELECT COALESCE(SUM(partial_count), 0) AS n, 1 AS part FROM days_stats
  UNION ALL
  SELECT COALESCE(SUM(partial_count), 0), 2 FROM days_stats
)
SELECT n FROM days_appended ORDER BY part;

-- [duckdb, postgres]
WITH days_stats AS (
  SELECT COUNT(*) AS partial_count
  FROM days
  WHERE "@timestamp" >= TIMESTAMP '2024-03-12 00:00:00' AND "@timestamp" <= TIMESTAMP '2024-03-13 00:00:00'
), days_appended AS (
  SELECT COALESCE(CAST(SUM(partial_count) AS BIGINT), 0) AS n, 1 AS part FROM days_stats
  UNION ALL
  SELECT COALESCE(CAST(SUM(partial_count) AS BIGINT), 0), 2 FROM days_stats
)
SELECT n FROM days_appended ORDER BY part;

-- [ansi]
WITH "days_stats" AS (
  SELECT COUNT(*) AS "partial_count"
  FROM "days"
  WHERE "@timestamp" >= TIMESTAMP '2024-03-12 00:00:00' AND "@timestamp" <= TIMESTAMP '2024-03-13 00:00:00'
), "days_appended" AS (
  SELECT COALESCE(CAST(SUM("partial_count") AS BIGINT), 0) AS "n", 1 AS "part" FROM "days_stats"
  UNION ALL
  SELECT COALESCE(CAST(SUM("partial_count") AS BIGINT), 0), 2 FROM "days_stats"
)
SELECT "n" FROM "days_appended" ORDER BY "part";

-- [trino]
WITH days_stats AS (
  SELECT COUNT(*) AS partial_count
  FROM days
  WHERE "@timestamp" >= TIMESTAMP '2024-03-12 00:00:00' AND "@timestamp" <= TIMESTAMP '2024-03-13 00:00:00'
), days_appended AS (
  SELECT COALESCE(SUM(partial_count), 0) AS n, 1 AS part FROM days_stats
  UNION ALL
  SELECT COALESCE(SUM(partial_count), 0), 2 FROM days_stats
)
SELECT n FROM days_appended ORDER BY part;

-- ==== the-callers-range-reaches-subsearches-that-set-none --earliest=2024-03-13
-- source=days | stats count() as n | append [source=days id<8 | stats count() as n]
-- | append [source=days earliest='2024-01-01' | stats count() as n]

-- [spark]
WITH days_appended AS (
  SELECT COUNT(*) AS n, 1 AS part FROM days WHERE `@timestamp` >= TIMESTAMP '2024-03-13 00:00:00'
  UNION ALL
  SELECT COUNT(*), 2 FROM days WHERE id < 8 AND `@timestamp` >= TIMESTAMP '2024-03-13 00:00:00'
  UNION ALL
  SELECT COUNT(*), 3 FROM days WHERE `@timestamp` >= TIMESTAMP '2024-01-01 00:00:00'
)
SELECT n FROM days_appended ORDER BY part;

-- [duckdb, postgres, trino]
WITH days_appended AS (
  SELECT COUNT(*) AS n, 1 AS part FROM days WHERE "@timestamp" >= TIMESTAMP '2024-03-13 00:00:00'
  UNION ALL
  SELECT COUNT(*), 2 FROM days WHERE id < 8 AND "@timestamp" >= TIMESTAMP '2024-03-13 00:00:00'
  UNION ALL
  SELECT COUNT(*), 3 FROM days WHERE "@timestamp" >= TIMESTAMP '2024-01-01 00:00:00'
)
SELECT n FROM days_appended ORDER BY part;

-- [ansi]
WITH "days_appended" AS (
  SELECT COUNT(*) AS "n", 1 AS "part"
  FROM "days"
  WHERE "@timestamp" >= TIMESTAMP '2024-03-13 00:00:00'
  UNION ALL
  SELECT COUNT(*), 2 FROM "days" WHERE "id" < 8 AND "@timestamp" >= TIMESTAMP '2024-03-13 00:00:00'
  UNION ALL
  SELECT COUNT(*), 3 FROM "days" WHERE "@timestamp" >= TIMESTAMP '2024-01-01 00:00:00'
)
SELECT "n" FROM "days_appended" ORDER BY "part";

-- ==== timeout
-- source=t | append timeout=60 [source=t]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:19: error[unsupported]: timeout cannot be said in SQL
--   1 | source=t | append timeout=60 [source=t]
--     |                   ^^^^^^^
--   hint: a statement's time limit is a setting of the engine

-- ==== maxtime
-- source=t | append maxtime=60 [source=t]

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:19: error[unsupported]: maxtime cannot be said in SQL
--   1 | source=t | append maxtime=60 [source=t]
--     |                   ^^^^^^^
--   hint: a statement's time limit is a setting of the engine

-- ==== a-right-join-without-a-source-yields-its-right-side
-- source=t | head 1 | fields g | append [ | where v > 1 | right join right=r on g = r.g u | where r.k = 'z' ]

-- [spark]
WITH t_head AS (
  SELECT g, CAST(NULL AS STRING) AS k, 1 AS part, CAST(NULL AS BIGINT) AS position
  FROM t
  ORDER BY _row
  LIMIT 1
), t_appended AS (
  SELECT g, k, part, position FROM t_head
  UNION ALL
  SELECT g, k, 2, _row FROM u WHERE k = 'z'
)
SELECT g, k FROM t_appended ORDER BY part, position;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT g, CAST(NULL AS VARCHAR) AS k, 1 AS part, CAST(NULL AS BIGINT) AS position
  FROM t
  ORDER BY _row
  LIMIT 1
), t_appended AS (
  SELECT g, k, part, position FROM t_head
  UNION ALL
  SELECT g, k, 2, _row FROM u WHERE k = 'z'
)
SELECT g, k FROM t_appended ORDER BY part, position;

-- [ansi]
WITH "t_head" AS (
  SELECT "g", CAST(NULL AS VARCHAR(32766)) AS "k", 1 AS "part", CAST(NULL AS BIGINT) AS "position"
  FROM "t"
  ORDER BY "_row"
  FETCH FIRST 1 ROWS ONLY
), "t_appended" AS (
  SELECT "g", "k", "part", "position" FROM "t_head"
  UNION ALL
  SELECT "g", "k", 2, "_row" FROM "u" WHERE "k" = 'z'
)
SELECT "g", "k" FROM "t_appended" ORDER BY "part", "position";

-- [postgres]
WITH t_head AS (
  SELECT g, CAST(NULL AS TEXT) AS k, 1 AS part, CAST(NULL AS BIGINT) AS position
  FROM t
  ORDER BY _row
  LIMIT 1
), t_appended AS (
  SELECT g, k, part, position FROM t_head
  UNION ALL
  SELECT g, k, 2, _row FROM u WHERE k = 'z'
)
SELECT g, k FROM t_appended ORDER BY part, position;

-- [trino]
WITH t_head AS (
  SELECT g, CAST(NULL AS VARCHAR) AS k, 1 AS part, CAST(NULL AS BIGINT) AS position
  FROM t
  ORDER BY _row
  FETCH FIRST 1 ROWS ONLY
), t_appended AS (
  SELECT g, k, part, position FROM t_head
  UNION ALL
  SELECT g, k, 2, _row FROM u WHERE k = 'z'
)
SELECT g, k FROM t_appended ORDER BY part, position;

-- ==== a-full-join-without-a-source
-- source=t | head 1 | fields id | append [ | head 1 | join type=full id [source=t | where id > 4 | fields id] ]

-- [spark, postgres]
WITH t_head AS (
  SELECT id, 1 AS part, CAST(NULL AS BIGINT) AS position FROM t ORDER BY _row LIMIT 1
), t_appended AS (
  SELECT id, part, position FROM t_head
  UNION ALL
  SELECT id, 2, _row FROM t WHERE id > 4
)
SELECT id FROM t_appended ORDER BY part, position;

-- [duckdb]
WITH t_head AS MATERIALIZED (
  SELECT id, 1 AS part, CAST(NULL AS BIGINT) AS position FROM t ORDER BY _row LIMIT 1
), t_appended AS (
  SELECT id, part, position FROM t_head
  UNION ALL
  SELECT id, 2, _row FROM t WHERE id > 4
)
SELECT id FROM t_appended ORDER BY part, position;

-- [ansi]
WITH "t_head" AS (
  SELECT "id", 1 AS "part", CAST(NULL AS BIGINT) AS "position"
  FROM "t"
  ORDER BY "_row"
  FETCH FIRST 1 ROWS ONLY
), "t_appended" AS (
  SELECT "id", "part", "position" FROM "t_head"
  UNION ALL
  SELECT "id", 2, "_row" FROM "t" WHERE "id" > 4
)
SELECT "id" FROM "t_appended" ORDER BY "part", "position";

-- [trino]
WITH t_head AS (
  SELECT id, 1 AS part, CAST(NULL AS BIGINT) AS position FROM t ORDER BY _row FETCH FIRST 1 ROWS ONLY
), t_appended AS (
  SELECT id, part, position FROM t_head
  UNION ALL
  SELECT id, 2, _row FROM t WHERE id > 4
)
SELECT id FROM t_appended ORDER BY part, position;

-- ==== a-chain-is-one-union
-- source=t | where id=1 | fields id | append [source=t | where id=2 | fields v]
-- | append [source=t | where id>3 | sort - v | eval id = v | fields id, g]

-- [spark]
WITH t_appended AS (
  SELECT CAST(id AS BIGINT) AS id, CAST(NULL AS BIGINT) AS v, CAST(NULL AS STRING) AS g, 1 AS part,
    _row AS position, CAST(NULL AS BIGINT) AS position_2, CAST(NULL AS BIGINT) AS position_3
  FROM t
  WHERE id = 1
  UNION ALL
  SELECT CAST(NULL AS BIGINT), v, CAST(NULL AS STRING), 2, _row, CAST(NULL AS BIGINT),
    CAST(NULL AS BIGINT)
  FROM t
  WHERE id = 2
  UNION ALL
  SELECT v, CAST(NULL AS BIGINT), g, 3, CAST(NULL AS BIGINT), v, _row FROM t WHERE id > 3
)
SELECT id, v, g FROM t_appended ORDER BY part, position, position_2 DESC NULLS LAST, position_3;

-- [duckdb, trino]
WITH t_appended AS (
  SELECT CAST(id AS BIGINT) AS id, CAST(NULL AS BIGINT) AS v, CAST(NULL AS VARCHAR) AS g, 1 AS part,
    _row AS position, CAST(NULL AS BIGINT) AS position_2, CAST(NULL AS BIGINT) AS position_3
  FROM t
  WHERE id = 1
  UNION ALL
  SELECT CAST(NULL AS BIGINT), v, CAST(NULL AS VARCHAR), 2, _row, CAST(NULL AS BIGINT),
    CAST(NULL AS BIGINT)
  FROM t
  WHERE id = 2
  UNION ALL
  SELECT v, CAST(NULL AS BIGINT), g, 3, CAST(NULL AS BIGINT), v, _row FROM t WHERE id > 3
)
SELECT id, v, g FROM t_appended ORDER BY part, position, position_2 DESC NULLS LAST, position_3;

-- [ansi]
WITH "t_appended" AS (
  SELECT CAST("id" AS BIGINT) AS "id", CAST(NULL AS BIGINT) AS "v",
    CAST(NULL AS VARCHAR(32766)) AS "g", 1 AS "part", "_row" AS "position",
    CAST(NULL AS BIGINT) AS "position_2", CAST(NULL AS BIGINT) AS "position_3"
  FROM "t"
  WHERE "id" = 1
  UNION ALL
  SELECT CAST(NULL AS BIGINT), "v", CAST(NULL AS VARCHAR(32766)), 2, "_row", CAST(NULL AS BIGINT),
    CAST(NULL AS BIGINT)
  FROM "t"
  WHERE "id" = 2
  UNION ALL
  SELECT "v", CAST(NULL AS BIGINT), "g", 3, CAST(NULL AS BIGINT), "v", "_row" FROM "t" WHERE "id" > 3
)
SELECT "id", "v", "g"
FROM "t_appended"
ORDER BY "part", "position", "position_2" DESC NULLS LAST, "position_3";

-- [postgres]
WITH t_appended AS (
  SELECT CAST(id AS BIGINT) AS id, CAST(NULL AS BIGINT) AS v, CAST(NULL AS TEXT) AS g, 1 AS part,
    _row AS position, CAST(NULL AS BIGINT) AS position_2, CAST(NULL AS BIGINT) AS position_3
  FROM t
  WHERE id = 1
  UNION ALL
  SELECT CAST(NULL AS BIGINT), v, CAST(NULL AS TEXT), 2, _row, CAST(NULL AS BIGINT),
    CAST(NULL AS BIGINT)
  FROM t
  WHERE id = 2
  UNION ALL
  SELECT v, CAST(NULL AS BIGINT), g, 3, CAST(NULL AS BIGINT), v, _row FROM t WHERE id > 3
)
SELECT id, v, g FROM t_appended ORDER BY part, position, position_2 DESC NULLS LAST, position_3;
