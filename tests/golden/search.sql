-- ==== not-keeps-nulls
-- source=t not g = 'a' | fields id

-- [spark, duckdb]
SELECT id FROM t WHERE (g = 'a') IS NOT TRUE ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE ("g" = 'a') IS NOT TRUE ORDER BY "_row";

-- ==== not-equal-drops-nulls
-- search g != a source=t | fields id

-- [spark, duckdb]
SELECT id FROM t WHERE g <> 'a' ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "g" <> 'a' ORDER BY "_row";

-- ==== or-binds-tighter-than-and
-- source=t id = 1 or id = 2 and g = 'b' | fields id

-- [spark, duckdb]
SELECT id FROM t WHERE id IN (1, 2) AND g = 'b' ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "id" IN (1, 2) AND "g" = 'b' ORDER BY "_row";

-- ==== or-not
-- source=t id=1 OR NOT g=a | fields id

-- [spark, duckdb]
SELECT id FROM t WHERE id = 1 OR (g = 'a') IS NOT TRUE ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "id" = 1 OR ("g" = 'a') IS NOT TRUE ORDER BY "_row";

-- ==== lists-and-ranges
-- index=t v IN (10, 20, 40) id>=4 | fields id

-- [spark, duckdb]
SELECT id FROM t WHERE v IN (10, 20, 40) AND id >= 4 ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "v" IN (10, 20, 40) AND "id" >= 4 ORDER BY "_row";

-- ==== an-unknown-field-or-a-value-of-another-type-matches-nothing
-- source=t nope=1 OR v=abc OR id=2 | fields id

-- [spark, duckdb]
SELECT id FROM t WHERE id = 2 ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "id" = 2 ORDER BY "_row";

-- ==== wildcards-respect-case
-- source=hosts name=web* | fields id

-- [spark, duckdb]
SELECT id FROM hosts WHERE name LIKE 'web%' ORDER BY _row;

-- [ansi]
SELECT "id" FROM "hosts" WHERE "name" LIKE 'web%' ORDER BY "_row";

-- ==== a-star-is-presence
-- source=hosts name="*" | fields id

-- [spark, duckdb]
SELECT id FROM hosts WHERE name IS NOT NULL ORDER BY _row;

-- [ansi]
SELECT "id" FROM "hosts" WHERE "name" IS NOT NULL ORDER BY "_row";

-- ==== negative-numbers-and-empty-strings
-- source=hosts load=-7 OR name="" | fields id

-- [spark, duckdb]
SELECT id FROM hosts WHERE load = -7 OR name = '' ORDER BY _row;

-- [ansi]
SELECT "id" FROM "hosts" WHERE "load" = -7 OR "name" = '' ORDER BY "_row";

-- ==== addresses-and-blocks
-- source=hosts addr="10.0.0.0/24" OR addr=192.168.0.1 | fields id

-- [spark]
SELECT id
FROM hosts
WHERE CASE WHEN addr RLIKE '^(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}\\z' THEN '00000000000000000000ffff' || array_join(transform(split(addr, '\\.'), x -> lpad(lower(conv(try_cast(x AS BIGINT), 10, 16)), 2, '0')), '') ELSE NULLIF(regexp_extract(transform(array(array_join(transform(split(REPLACE(regexp_extract(LOWER(addr), '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}))?\\z', 0), '::', ':-:'), ':'), x -> CASE WHEN POSITION('.' IN x) > 0 THEN array_join(transform(split(x, '\\.'), x2 -> lpad(lower(conv(try_cast(x2 AS BIGINT), 10, 16)), 2, '0')), '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END), '')), x -> REPLACE(x, '-', repeat('0', GREATEST(33 - LENGTH(x), 4))))[0], '^\\w{32}\\z', 0), '') END LIKE '00000000000000000000ffff0a0000%' OR CASE WHEN addr RLIKE '^(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}\\z' THEN '00000000000000000000ffff' || array_join(transform(split(addr, '\\.'), x -> lpad(lower(conv(try_cast(x AS BIGINT), 10, 16)), 2, '0')), '') ELSE NULLIF(regexp_extract(transform(array(array_join(transform(split(REPLACE(regexp_extract(LOWER(addr), '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}))?\\z', 0), '::', ':-:'), ':'), x -> CASE WHEN POSITION('.' IN x) > 0 THEN array_join(transform(split(x, '\\.'), x2 -> lpad(lower(conv(try_cast(x2 AS BIGINT), 10, 16)), 2, '0')), '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END), '')), x -> REPLACE(x, '-', repeat('0', GREATEST(33 - LENGTH(x), 4))))[0], '^\\w{32}\\z', 0), '') END = '00000000000000000000ffffc0a80001'
ORDER BY _row;

-- [duckdb]
SELECT id
FROM hosts
WHERE CASE WHEN regexp_matches(addr, '^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}$') THEN '00000000000000000000ffff' || array_to_string(list_transform(string_split(addr, '.'), lambda x: lpad(lower(to_base(TRY_CAST(x AS BIGINT), 16)), 2, '0')) || [''], '') ELSE NULLIF(regexp_extract(list_transform([array_to_string(list_transform(string_split(REPLACE(regexp_extract(LOWER(addr), '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}))?$', 0), '::', ':-:'), ':'), lambda x: CASE WHEN strpos(x, '.') > 0 THEN array_to_string(list_transform(string_split(x, '.'), lambda x2: lpad(lower(to_base(TRY_CAST(x2 AS BIGINT), 16)), 2, '0')) || [''], '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END) || [''], '')], lambda x: REPLACE(x, '-', repeat('0', GREATEST(33 - LENGTH(x), 4))))[1], '^\w{32}$', 0), '') END LIKE '00000000000000000000ffff0a0000%' OR CASE WHEN regexp_matches(addr, '^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}$') THEN '00000000000000000000ffff' || array_to_string(list_transform(string_split(addr, '.'), lambda x: lpad(lower(to_base(TRY_CAST(x AS BIGINT), 16)), 2, '0')) || [''], '') ELSE NULLIF(regexp_extract(list_transform([array_to_string(list_transform(string_split(REPLACE(regexp_extract(LOWER(addr), '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}))?$', 0), '::', ':-:'), ':'), lambda x: CASE WHEN strpos(x, '.') > 0 THEN array_to_string(list_transform(string_split(x, '.'), lambda x2: lpad(lower(to_base(TRY_CAST(x2 AS BIGINT), 16)), 2, '0')) || [''], '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END) || [''], '')], lambda x: REPLACE(x, '-', repeat('0', GREATEST(33 - LENGTH(x), 4))))[1], '^\w{32}$', 0), '') END = '00000000000000000000ffffc0a80001'
ORDER BY _row;

-- [ansi]
-- query:1:1: error[unsupported]: the ansi dialect cannot express comparison of addresses, which needs regex search
--   1 | source=hosts addr="10.0.0.0/24" OR addr=192.168.0.1 | fields id
--     | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- ==== a-date-covers-its-day
-- source=hosts seen="2024-01-05" up=false | fields id

-- [spark, duckdb]
SELECT id
FROM hosts
WHERE seen >= TIMESTAMP '2024-01-05 00:00:00' AND seen < TIMESTAMP '2024-01-06 00:00:00' AND up = FALSE
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "hosts"
WHERE "seen" >= TIMESTAMP '2024-01-05 00:00:00' AND "seen" < TIMESTAMP '2024-01-06 00:00:00' AND "up" = FALSE
ORDER BY "_row";

-- ==== wildcard-sources-merge-their-schemas
-- source=app-* | fields id, m.p, m.q

-- [spark]
WITH app_1_filtered AS (
  SELECT CAST(id AS DOUBLE) AS id,
    CASE WHEN m IS NOT NULL THEN named_struct('p', m.p, 'q', CAST(NULL AS INT)) END AS m, 1 AS part,
    _row AS position
  FROM `app-1`
  UNION ALL
  SELECT id, CASE WHEN m IS NOT NULL THEN named_struct('p', CAST(NULL AS INT), 'q', m.q) END, 2, _row
  FROM `app-2`
)
SELECT id, m.p AS `m.p`, m.q AS `m.q` FROM app_1_filtered ORDER BY part, position;

-- [duckdb]
WITH app_1_filtered AS (
  SELECT CAST(id AS DOUBLE) AS id,
    CASE WHEN m IS NOT NULL THEN struct_pack(p := m['p'], q := CAST(NULL AS INT)) END AS m, 1 AS part,
    _row AS position
  FROM "app-1"
  UNION ALL
  SELECT id, CASE WHEN m IS NOT NULL THEN struct_pack(p := CAST(NULL AS INT), q := m['q']) END, 2,
    _row
  FROM "app-2"
)
SELECT id, m['p'] AS "m.p", m['q'] AS "m.q" FROM app_1_filtered ORDER BY part, position;

-- [ansi]
-- query:1:1: error[unsupported]: the ansi dialect cannot express struct construction
--   1 | source=app-* | fields id, m.p, m.q
--     | ^^^^^^^^^^^^

-- ==== a-list-reads-each-table-once
-- source=t, u, t | stats count(), count(k)

-- [spark]
WITH t_filtered AS (
  SELECT CAST(NULL AS STRING) AS k FROM t
  UNION ALL
  SELECT k FROM u
)
SELECT COUNT(*) AS `count()`, COUNT(k) AS `count(k)` FROM t_filtered;

-- [duckdb]
WITH t_filtered AS (
  SELECT CAST(NULL AS VARCHAR) AS k FROM t
  UNION ALL
  SELECT k FROM u
)
SELECT COUNT(*) AS "count()", COUNT(k) AS "count(k)" FROM t_filtered;

-- [ansi]
WITH "t_filtered" AS (
  SELECT CAST(NULL AS VARCHAR(32766)) AS "k" FROM "t"
  UNION ALL
  SELECT "k" FROM "u"
)
SELECT COUNT(*) AS "count()", COUNT("k") AS "count(k)" FROM "t_filtered";

-- ==== an-alias
-- source=t as x | where x.id = 2 | fields x.v

-- [spark, duckdb]
SELECT v FROM t WHERE id = 2 ORDER BY _row;

-- [ansi]
SELECT "v" FROM "t" WHERE "id" = 2 ORDER BY "_row";

-- ==== the-catalog-gives-the-sql-name
-- source=sales.orders

-- [spark, duckdb]
SELECT id FROM shop.orders_v2 ORDER BY _row;

-- [ansi]
SELECT "id" FROM "shop"."orders_v2" ORDER BY "_row";

-- ==== the-callers-source --source=t
-- where id = 2 | fields v

-- [spark, duckdb]
SELECT v FROM t WHERE id = 2 ORDER BY _row;

-- [ansi]
SELECT "v" FROM "t" WHERE "id" = 2 ORDER BY "_row";

-- ==== comments-and-a-final-semicolon
-- source=t // all of it
-- | /* but */ where id = 2 | | fields v;

-- [spark, duckdb]
SELECT v FROM t WHERE id = 2 ORDER BY _row;

-- [ansi]
SELECT "v" FROM "t" WHERE "id" = 2 ORDER BY "_row";
