-- ==== a-table-matched-twice-is-read-once
-- source=sales, orders, sal* | where sales.id > 0 | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM orders_v2 WHERE id > 0 ORDER BY _row;

-- [ansi]
SELECT "id" FROM "orders_v2" WHERE "id" > 0 ORDER BY "_row";

-- ==== a-shared-alias-reads-every-table
-- source=ledger | fields id, buyer

-- [spark]
WITH orders_v2_filtered AS (
  SELECT id, who.name AS buyer, 1 AS part, _row AS position FROM orders_v2
  UNION ALL
  SELECT id, CAST(NULL AS STRING), 2, _row FROM refunds
)
SELECT id, buyer FROM orders_v2_filtered ORDER BY part, position;

-- [duckdb]
WITH orders_v2_filtered AS (
  SELECT id, who['name'] AS buyer, 1 AS part, _row AS position FROM orders_v2
  UNION ALL
  SELECT id, CAST(NULL AS VARCHAR), 2, _row FROM refunds
)
SELECT id, buyer FROM orders_v2_filtered ORDER BY part, position;

-- [ansi]
WITH "orders_v2_filtered" AS (
  SELECT "id", ("who")."name" AS "buyer", 1 AS "part", "_row" AS "position" FROM "orders_v2"
  UNION ALL
  SELECT "id", CAST(NULL AS VARCHAR(32766)), 2, "_row" FROM "refunds"
)
SELECT "id", "buyer" FROM "orders_v2_filtered" ORDER BY "part", "position";

-- [postgres]
WITH orders_v2_filtered AS (
  SELECT id, (who).name AS buyer, 1 AS part, _row AS position FROM orders_v2
  UNION ALL
  SELECT id, CAST(NULL AS TEXT), 2, _row FROM refunds
)
SELECT id, buyer FROM orders_v2_filtered ORDER BY part, position;

-- [trino]
WITH orders_v2_filtered AS (
  SELECT id, who.name AS buyer, 1 AS part, _row AS position FROM orders_v2
  UNION ALL
  SELECT id, CAST(NULL AS VARCHAR), 2, _row FROM refunds
)
SELECT id, buyer FROM orders_v2_filtered ORDER BY part, position;

-- ==== aliases-are-copies
-- source=orders | fields - who, items, at | eval note = 'x'

-- [spark]
SELECT id, who.name AS buyer, timestamp_micros(`at` * 1000) AS `@timestamp`, 'x' AS note
FROM orders_v2
ORDER BY _row;

-- [duckdb]
SELECT id, who['name'] AS buyer, CAST(make_timestamptz("at" * 1000) AS TIMESTAMP) AS "@timestamp",
  'x' AS note
FROM orders_v2
ORDER BY _row;

-- [ansi]
SELECT "id", ("who")."name" AS "buyer",
  CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + CAST(("at" * 1000 - MOD("at" * 1000, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD("at" * 1000, 1000000) * INTERVAL '0.000001' SECOND AS TIMESTAMP) AS "@timestamp",
  'x' AS "note"
FROM "orders_v2"
ORDER BY "_row";

-- [postgres]
SELECT id, (who).name AS buyer,
  CAST(TIMESTAMPTZ '1970-01-01 00:00:00+00:00' + "at" * 1000 / 1000000 * INTERVAL '1' SECOND + "at" * 1000 % 1000000 * INTERVAL '0.000001' SECOND AS TIMESTAMP) AS "@timestamp",
  'x' AS note
FROM orders_v2
ORDER BY _row;

-- [trino]
SELECT id, who.name AS buyer,
  CAST(at_timezone(from_unixtime_nanos(CAST("at" * 1000 AS DECIMAL(19, 0)) * 1000), current_timezone()) AS TIMESTAMP(6)) AS "@timestamp",
  'x' AS note
FROM orders_v2
ORDER BY _row;

-- ==== its-keyword-matches-whole
-- source=orders note.keyword=rush | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM orders_v2 WHERE note = 'rush' ORDER BY _row;

-- [ansi]
SELECT "id" FROM "orders_v2" WHERE "note" = 'rush' ORDER BY "_row";

-- ==== an-alias-into-an-array
-- source=orders | where sku = 'a'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:23: error[type_mismatch]: 'sku' is an alias of 'items.sku', which is inside an array and so must be named itself
--   1 | source=orders | where sku = 'a'
--     |                       ^^^
--   hint: leave it out with fields, or read the tables apart

-- ==== an-alias-of-nothing
-- source=broken

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:8: error[catalog]: the alias 'b' of table 'broken' names nothing: 's.b'
--   1 | source=broken
--     |        ^^^^^^

-- ==== an-alias-in-an-open-table
-- source=loose | eval m = copy + 1

-- [spark, duckdb, postgres, trino]
SELECT *, n AS copy, CAST(n AS BIGINT) + 1 AS m FROM loose;

-- [ansi]
SELECT t1.*, "n" AS "copy", CAST("n" AS BIGINT) + 1 AS "m" FROM "loose" AS t1;

-- ==== other-fields
-- source=otel as o | fields id, o.level, http.status, absent

-- [spark]
SELECT id, try_element_at(attrs, 'level') AS level,
  try_element_at(attrs, 'http.status') AS `http.status`, try_element_at(attrs, 'absent') AS absent
FROM otel
ORDER BY _row;

-- [duckdb]
SELECT id, attrs['level'] AS level, attrs['http.status'] AS "http.status", attrs['absent'] AS absent
FROM otel
ORDER BY _row;

-- [ansi]
-- query:1:20: error[unsupported]: the ansi dialect cannot express map lookup
--   1 | source=otel as o | fields id, o.level, http.status, absent
--     |                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT id, attrs ->> 'level' AS level, attrs ->> 'http.status' AS "http.status",
  attrs ->> 'absent' AS absent
FROM otel
ORDER BY _row;

-- [trino]
SELECT id, element_at(attrs, 'level') AS level, element_at(attrs, 'http.status') AS "http.status",
  element_at(attrs, 'absent') AS absent
FROM otel
ORDER BY _row;

-- ==== other-fields-in-a-search
-- source=otel level=warn | where http.status >= 500 | stats count() by level

-- [spark]
WITH otel_filtered AS (
  SELECT attrs,
    try_cast(regexp_extract(try_element_at(attrs, 'http.status'), '^\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)[dDfF]?\\s*\\z', 1) AS DOUBLE) AS value
  FROM otel
  WHERE try_element_at(attrs, 'level') = 'warn'
)
SELECT COUNT(*) AS `count()`, try_element_at(attrs, 'level') AS level
FROM otel_filtered
WHERE CASE WHEN ABS(value) <= 1.7976931348623157e+308D THEN value END >= 500
GROUP BY try_element_at(attrs, 'level')
ORDER BY level NULLS FIRST;

-- [duckdb]
WITH otel_filtered AS (
  SELECT attrs,
    TRY_CAST(regexp_extract(attrs['http.status'], '^[\t-\r ]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?[\t-\r ]*$', 1) AS DOUBLE) AS value
  FROM otel
  WHERE attrs['level'] = 'warn'
)
SELECT COUNT(*) AS "count()", attrs['level'] AS level
FROM otel_filtered
WHERE CASE WHEN isfinite(value) THEN value END >= 500
GROUP BY attrs['level']
ORDER BY level NULLS FIRST;

-- [ansi]
-- query:1:1: error[unsupported]: the ansi dialect cannot express map lookup
--   1 | source=otel level=warn | where http.status >= 500 | stats count() by level
--     | ^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH otel_filtered AS (
  SELECT attrs,
    CASE WHEN attrs ->> 'http.status' IS NOT NULL THEN COALESCE((regexp_match(attrs ->> 'http.status', '^[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*$'))[1], '') END AS value
  FROM otel
  WHERE attrs ->> 'level' = 'warn'
)
SELECT COUNT(*) AS "count()", attrs ->> 'level' AS level
FROM otel_filtered
WHERE CASE WHEN ABS(CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION)) <= 1.7976931348623157e+308::float8 THEN CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION) END >= 500
GROUP BY attrs ->> 'level'
ORDER BY (attrs ->> 'level') COLLATE pg_unicode_fast NULLS FIRST;

-- [trino]
WITH otel_filtered AS (
  SELECT attrs,
    TRY_CAST(CASE WHEN element_at(attrs, 'http.status') IS NOT NULL THEN COALESCE(regexp_extract(element_at(attrs, 'http.status'), '\A[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*\z', 1), '') END AS DOUBLE) AS value
  FROM otel
  WHERE element_at(attrs, 'level') = 'warn'
)
SELECT COUNT(*) AS "count()", element_at(attrs, 'level') AS level
FROM otel_filtered
WHERE CASE WHEN ABS(value) <= 1.7976931348623157e+308 THEN value END >= 500
GROUP BY element_at(attrs, 'level')
ORDER BY level NULLS FIRST;

-- ==== other-fields-beside-a-column
-- source=otel, refunds | fields id, level

-- [spark]
WITH otel_filtered AS (
  SELECT id, try_element_at(attrs, 'level') AS level, 1 AS part, _row AS position FROM otel
  UNION ALL
  SELECT id, level, 2, _row FROM refunds
)
SELECT id, level FROM otel_filtered ORDER BY part, position;

-- [duckdb]
WITH otel_filtered AS (
  SELECT id, attrs['level'] AS level, 1 AS part, _row AS position FROM otel
  UNION ALL
  SELECT id, level, 2, _row FROM refunds
)
SELECT id, level FROM otel_filtered ORDER BY part, position;

-- [ansi]
-- query:1:1: error[unsupported]: the ansi dialect cannot express map lookup
--   1 | source=otel, refunds | fields id, level
--     | ^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH otel_filtered AS (
  SELECT id, attrs ->> 'level' AS level, 1 AS part, _row AS position FROM otel
  UNION ALL
  SELECT id, level, 2, _row FROM refunds
)
SELECT id, level FROM otel_filtered ORDER BY part, position;

-- [trino]
WITH otel_filtered AS (
  SELECT id, element_at(attrs, 'level') AS level, 1 AS part, _row AS position FROM otel
  UNION ALL
  SELECT id, level, 2, _row FROM refunds
)
SELECT id, level FROM otel_filtered ORDER BY part, position;

-- ==== other-fields-in-a-join
-- source=orders | join left=l right=r on l.id = r.id otel | fields buyer, r.level

-- [spark]
SELECT t1.who.name AS buyer, try_element_at(t2.attrs, 'level') AS level
FROM orders_v2 AS t1
JOIN otel AS t2 ON t1.id = t2.id
ORDER BY t1._row, t2._row;

-- [duckdb]
SELECT t1.who['name'] AS buyer, t2.attrs['level'] AS level
FROM orders_v2 AS t1
JOIN otel AS t2 ON t1.id = t2.id
ORDER BY t1._row, t2._row;

-- [ansi]
-- query:1:59: error[unsupported]: the ansi dialect cannot express map lookup
--   1 | source=orders | join left=l right=r on l.id = r.id otel | fields buyer, r.level
--     |                                                           ^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT (t1.who).name AS buyer, t2.attrs ->> 'level' AS level
FROM orders_v2 AS t1
JOIN otel AS t2 ON t1.id = t2.id
ORDER BY t1._row, t2._row;

-- [trino]
SELECT t1.who.name AS buyer, element_at(t2.attrs, 'level') AS level
FROM orders_v2 AS t1
JOIN otel AS t2 ON t1.id = t2.id
ORDER BY t1._row, t2._row;

-- ==== other-fields-leave-outer-names-alone
-- source=orders as o | where exists [source=otel | where id = o.id and level = 'info'] | fields id

-- [spark]
SELECT id
FROM orders_v2 AS t1
WHERE EXISTS (
    SELECT 1 FROM otel AS t2 WHERE t2.id = t1.id AND try_element_at(t2.attrs, 'level') = 'info'
  )
ORDER BY _row;

-- [duckdb]
SELECT id
FROM orders_v2 AS t1
WHERE EXISTS (
    SELECT 1 FROM otel AS t2 WHERE t2.id = t1.id AND t2.attrs['level'] = 'info'
  )
ORDER BY _row;

-- [ansi]
-- query:1:50: error[unsupported]: the ansi dialect cannot express map lookup
--   1 | source=orders as o | where exists [source=otel | where id = o.id and level = 'info'] | fields id
--     |                                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT id
FROM orders_v2 AS t1
WHERE EXISTS (
    SELECT 1 FROM otel AS t2 WHERE t2.id = t1.id AND t2.attrs ->> 'level' = 'info'
  )
ORDER BY _row;

-- [trino]
SELECT id
FROM orders_v2 AS t1
WHERE EXISTS (
    SELECT 1 FROM otel AS t2 WHERE t2.id = t1.id AND element_at(t2.attrs, 'level') = 'info'
  )
ORDER BY _row;

-- ==== fields-ends-other-fields
-- source=otel | fields attrs | where level = 'warn'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:36: error[unknown_field]: unknown field 'level'
--   1 | source=otel | fields attrs | where level = 'warn'
--     |                                    ^^^^^
