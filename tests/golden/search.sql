-- ==== not-keeps-nulls
-- source=t not g = 'a' | fields id

-- [spark, duckdb, postgres]
SELECT id FROM t WHERE (g = 'a') IS NOT TRUE ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE ("g" = 'a') IS NOT TRUE ORDER BY "_row";

-- [trino]
SELECT id FROM t WHERE NOT COALESCE(g = 'a', FALSE) ORDER BY _row;

-- ==== not-equal-drops-nulls
-- search g != a source=t | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM t WHERE g <> 'a' ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "g" <> 'a' ORDER BY "_row";

-- ==== or-binds-tighter-than-and
-- source=t id = 1 or id = 2 and g = 'b' | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM t WHERE id IN (1, 2) AND g = 'b' ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "id" IN (1, 2) AND "g" = 'b' ORDER BY "_row";

-- ==== or-not
-- source=t id=1 OR NOT g=a | fields id

-- [spark, duckdb, postgres]
SELECT id FROM t WHERE id = 1 OR (g = 'a') IS NOT TRUE ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "id" = 1 OR ("g" = 'a') IS NOT TRUE ORDER BY "_row";

-- [trino]
SELECT id FROM t WHERE id = 1 OR NOT COALESCE(g = 'a', FALSE) ORDER BY _row;

-- ==== lists-and-ranges
-- index=t v IN (10, 20, 40) id>=4 | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM t WHERE v IN (10, 20, 40) AND id >= 4 ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "v" IN (10, 20, 40) AND "id" >= 4 ORDER BY "_row";

-- ==== an-unknown-field-or-a-value-of-another-type-matches-nothing
-- source=t nope=1 OR v=abc OR id=2 | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM t WHERE id = 2 ORDER BY _row;

-- [ansi]
SELECT "id" FROM "t" WHERE "id" = 2 ORDER BY "_row";

-- ==== wildcards-respect-case
-- source=hosts name=web* | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM hosts WHERE name LIKE 'web%' ORDER BY _row;

-- [ansi]
SELECT "id" FROM "hosts" WHERE "name" LIKE 'web%' ORDER BY "_row";

-- ==== a-star-is-presence
-- source=hosts name="*" | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM hosts WHERE name IS NOT NULL ORDER BY _row;

-- [ansi]
SELECT "id" FROM "hosts" WHERE "name" IS NOT NULL ORDER BY "_row";

-- ==== negative-numbers-and-empty-strings
-- source=hosts load=-7 OR name="" | fields id

-- [spark, duckdb, postgres, trino]
SELECT id FROM hosts WHERE load = -7 OR name = '' ORDER BY _row;

-- [ansi]
SELECT "id" FROM "hosts" WHERE "load" = -7 OR "name" = '' ORDER BY "_row";

-- ==== addresses-and-blocks
-- source=hosts addr="10.0.0.0/24" OR addr=192.168.0.1 | fields id

-- [spark]
SELECT id
FROM hosts
WHERE CASE WHEN addr RLIKE '^(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}\\z' THEN '00000000000000000000ffff' || array_join(transform(split(addr, '\\.'), x -> lpad(lower(conv(try_cast(x AS BIGINT), 10, 16)), 2, '0')), '') ELSE NULLIF(regexp_extract(transform(array(array_join(transform(split(REPLACE(CASE WHEN LOWER(addr) RLIKE '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}))?\\z' THEN LOWER(addr) END, '::', ':-:'), ':'), x -> CASE WHEN POSITION('.' IN x) > 0 THEN array_join(transform(split(x, '\\.'), x2 -> lpad(lower(conv(try_cast(x2 AS BIGINT), 10, 16)), 2, '0')), '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END), '')), x -> REPLACE(x, '-', repeat('0', GREATEST(33 - LENGTH(x), 4))))[0], '^\\w{32}\\z', 0), '') END LIKE '00000000000000000000ffff0a0000%' OR CASE WHEN addr RLIKE '^(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}\\z' THEN '00000000000000000000ffff' || array_join(transform(split(addr, '\\.'), x -> lpad(lower(conv(try_cast(x AS BIGINT), 10, 16)), 2, '0')), '') ELSE NULLIF(regexp_extract(transform(array(array_join(transform(split(REPLACE(CASE WHEN LOWER(addr) RLIKE '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}))?\\z' THEN LOWER(addr) END, '::', ':-:'), ':'), x -> CASE WHEN POSITION('.' IN x) > 0 THEN array_join(transform(split(x, '\\.'), x2 -> lpad(lower(conv(try_cast(x2 AS BIGINT), 10, 16)), 2, '0')), '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END), '')), x -> REPLACE(x, '-', repeat('0', GREATEST(33 - LENGTH(x), 4))))[0], '^\\w{32}\\z', 0), '') END = '00000000000000000000ffffc0a80001'
ORDER BY _row;

-- [duckdb]
SELECT id
FROM hosts
WHERE CASE WHEN regexp_matches(addr, '^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}$') THEN '00000000000000000000ffff' || array_to_string(list_transform(string_split(addr, '.'), lambda x: lpad(lower(to_base(TRY_CAST(x AS BIGINT), 16)), 2, '0')) || [''], '') ELSE NULLIF(regexp_extract(list_transform([array_to_string(list_transform(string_split(REPLACE(CASE WHEN regexp_matches(LOWER(addr), '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}))?$') THEN LOWER(addr) END, '::', ':-:'), ':'), lambda x: CASE WHEN strpos(x, '.') > 0 THEN array_to_string(list_transform(string_split(x, '.'), lambda x2: lpad(lower(to_base(TRY_CAST(x2 AS BIGINT), 16)), 2, '0')) || [''], '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END) || [''], '')], lambda x: REPLACE(x, '-', repeat('0', GREATEST(33 - LENGTH(x), 4))))[1], '^\w{32}$', 0), '') END LIKE '00000000000000000000ffff0a0000%' OR CASE WHEN regexp_matches(addr, '^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}$') THEN '00000000000000000000ffff' || array_to_string(list_transform(string_split(addr, '.'), lambda x: lpad(lower(to_base(TRY_CAST(x AS BIGINT), 16)), 2, '0')) || [''], '') ELSE NULLIF(regexp_extract(list_transform([array_to_string(list_transform(string_split(REPLACE(CASE WHEN regexp_matches(LOWER(addr), '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}))?$') THEN LOWER(addr) END, '::', ':-:'), ':'), lambda x: CASE WHEN strpos(x, '.') > 0 THEN array_to_string(list_transform(string_split(x, '.'), lambda x2: lpad(lower(to_base(TRY_CAST(x2 AS BIGINT), 16)), 2, '0')) || [''], '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END) || [''], '')], lambda x: REPLACE(x, '-', repeat('0', GREATEST(33 - LENGTH(x), 4))))[1], '^\w{32}$', 0), '') END = '00000000000000000000ffffc0a80001'
ORDER BY _row;

-- [ansi]
-- query:1:1: error[unsupported]: the ansi dialect cannot express comparison of addresses, which needs regex search
--   1 | source=hosts addr="10.0.0.0/24" OR addr=192.168.0.1 | fields id
--     | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH hosts_filtered AS (
  SELECT id, addr, _row,
    CASE WHEN addr = '' THEN ARRAY[''] ELSE string_to_array(addr, '.') END AS value,
    REPLACE(CASE WHEN LOWER(addr) ~ '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\y){4}))?$' THEN LOWER(addr) END, '::', ':-:') AS value_2,
    CASE WHEN addr = '' THEN ARRAY[''] ELSE string_to_array(addr, '.') END AS value_3,
    REPLACE(CASE WHEN LOWER(addr) ~ '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\y){4}))?$' THEN LOWER(addr) END, '::', ':-:') AS value_4
  FROM hosts
), hosts_filtered_2 AS (
  SELECT id, addr, _row, value, value_3,
    CASE WHEN value_2 = '' THEN ARRAY[''] ELSE string_to_array(value_2, ':') END AS value_5,
    CASE WHEN value_4 = '' THEN ARRAY[''] ELSE string_to_array(value_4, ':') END AS value_6
  FROM hosts_filtered
), hosts_filtered_3 AS (
  SELECT id, addr, _row, value, value_3,
    (SELECT REPLACE(x, '-', repeat('0', GREATEST(33 - LENGTH(x), 4))) FROM (SELECT array_to_string(CASE WHEN value_5 IS NOT NULL THEN ARRAY(SELECT CASE WHEN POSITION('.' IN x) > 0 THEN array_to_string((SELECT CASE WHEN x2 IS NOT NULL THEN ARRAY(SELECT lpad(to_hex(CAST(CAST(CASE WHEN pg_input_is_valid(x3, 'BIGINT') THEN x3 END AS BIGINT) AS BIGINT)), 2, '0') FROM unnest(x2) WITH ORDINALITY AS e (x3, x4) ORDER BY e.x4) END FROM (SELECT CASE WHEN x = '' THEN ARRAY[''] ELSE string_to_array(x, '.') END AS x2 OFFSET 0) AS v), '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END FROM unnest(value_5) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END, '') AS x OFFSET 0) AS v) AS value_2,
    (SELECT REPLACE(x, '-', repeat('0', GREATEST(33 - LENGTH(x), 4))) FROM (SELECT array_to_string(CASE WHEN value_6 IS NOT NULL THEN ARRAY(SELECT CASE WHEN POSITION('.' IN x) > 0 THEN array_to_string((SELECT CASE WHEN x2 IS NOT NULL THEN ARRAY(SELECT lpad(to_hex(CAST(CAST(CASE WHEN pg_input_is_valid(x3, 'BIGINT') THEN x3 END AS BIGINT) AS BIGINT)), 2, '0') FROM unnest(x2) WITH ORDINALITY AS e (x3, x4) ORDER BY e.x4) END FROM (SELECT CASE WHEN x = '' THEN ARRAY[''] ELSE string_to_array(x, '.') END AS x2 OFFSET 0) AS v), '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END FROM unnest(value_6) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END, '') AS x OFFSET 0) AS v) AS value_4
  FROM hosts_filtered_2
)
SELECT id
FROM hosts_filtered_3
WHERE CASE WHEN addr ~ '^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\y){4}$' THEN '00000000000000000000ffff' || array_to_string(CASE WHEN value IS NOT NULL THEN ARRAY(SELECT lpad(to_hex(CAST(CAST(CASE WHEN pg_input_is_valid(x, 'BIGINT') THEN x END AS BIGINT) AS BIGINT)), 2, '0') FROM unnest(value) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END, '') ELSE NULLIF(CASE WHEN value_2 IS NOT NULL THEN COALESCE((regexp_match(value_2, '^[0-9A-Z_a-z]{32}$'))[1], '') END, '') END LIKE '00000000000000000000ffff0a0000%' OR CASE WHEN addr ~ '^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\y){4}$' THEN '00000000000000000000ffff' || array_to_string(CASE WHEN value_3 IS NOT NULL THEN ARRAY(SELECT lpad(to_hex(CAST(CAST(CASE WHEN pg_input_is_valid(x, 'BIGINT') THEN x END AS BIGINT) AS BIGINT)), 2, '0') FROM unnest(value_3) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END, '') ELSE NULLIF(CASE WHEN value_4 IS NOT NULL THEN COALESCE((regexp_match(value_4, '^[0-9A-Z_a-z]{32}$'))[1], '') END, '') END = '00000000000000000000ffffc0a80001'
ORDER BY _row;

-- [trino]
WITH hosts_filtered AS (
  SELECT id, addr, _row,
    transform(ARRAY[array_join(transform(split(REPLACE(CASE WHEN regexp_like(LOWER(addr), '\A(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\b){4}))?\z') THEN LOWER(addr) END, '::', ':-:'), ':'), x -> CASE WHEN POSITION('.' IN x) > 0 THEN array_join(transform(split(x, '.'), x2 -> lpad(to_base(TRY_CAST(x2 AS BIGINT), 16), 2, '0')), '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END), '')], x -> REPLACE(x, '-', array_join(repeat('0', CAST(CASE WHEN 33 - LENGTH(x) IS NULL OR 4 > 33 - LENGTH(x) THEN 4 ELSE 33 - LENGTH(x) END AS INTEGER)), '')))[1] AS value,
    transform(ARRAY[array_join(transform(split(REPLACE(CASE WHEN regexp_like(LOWER(addr), '\A(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\b){4}))?\z') THEN LOWER(addr) END, '::', ':-:'), ':'), x -> CASE WHEN POSITION('.' IN x) > 0 THEN array_join(transform(split(x, '.'), x2 -> lpad(to_base(TRY_CAST(x2 AS BIGINT), 16), 2, '0')), '') WHEN x IN ('', '-') THEN x ELSE lpad(x, 4, '0') END), '')], x -> REPLACE(x, '-', array_join(repeat('0', CAST(CASE WHEN 33 - LENGTH(x) IS NULL OR 4 > 33 - LENGTH(x) THEN 4 ELSE 33 - LENGTH(x) END AS INTEGER)), '')))[1] AS value_2
  FROM hosts
)
SELECT id
FROM hosts_filtered
WHERE CASE WHEN regexp_like(addr, '\A(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\b){4}\z') THEN '00000000000000000000ffff' || array_join(transform(split(addr, '.'), x -> lpad(to_base(TRY_CAST(x AS BIGINT), 16), 2, '0')), '') ELSE NULLIF(CASE WHEN value IS NOT NULL THEN COALESCE(regexp_extract(value, '\A[0-9A-Z_a-z]{32}\z', 0), '') END, '') END LIKE '00000000000000000000ffff0a0000%' OR CASE WHEN regexp_like(addr, '\A(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\b){4}\z') THEN '00000000000000000000ffff' || array_join(transform(split(addr, '.'), x -> lpad(to_base(TRY_CAST(x AS BIGINT), 16), 2, '0')), '') ELSE NULLIF(CASE WHEN value_2 IS NOT NULL THEN COALESCE(regexp_extract(value_2, '\A[0-9A-Z_a-z]{32}\z', 0), '') END, '') END = '00000000000000000000ffffc0a80001'
ORDER BY _row;

-- ==== a-date-covers-its-day
-- source=hosts seen="2024-01-05" up=false | fields id

-- [spark, duckdb, postgres, trino]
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

-- [postgres]
WITH app_1_filtered AS (
  SELECT CAST(id AS DOUBLE PRECISION) AS id,
    CASE WHEN to_jsonb(m) IS NOT NULL THEN jsonb_build_object('p', (m).p, 'q', CAST(NULL AS INTEGER)) END AS m,
    1 AS part, _row AS position
  FROM "app-1"
  UNION ALL
  SELECT id,
    CASE WHEN to_jsonb(m) IS NOT NULL THEN jsonb_build_object('p', CAST(NULL AS INTEGER), 'q', (m).q) END,
    2, _row
  FROM "app-2"
)
SELECT id, CAST(m ->> 'p' AS INTEGER) AS "m.p", CAST(m ->> 'q' AS INTEGER) AS "m.q"
FROM app_1_filtered
ORDER BY part, position;

-- [trino]
WITH app_1_filtered AS (
  SELECT CAST(id AS DOUBLE) AS id,
    CASE WHEN m IS NOT NULL THEN CAST(ROW(m.p, CAST(NULL AS INTEGER)) AS ROW(p INTEGER, q INTEGER)) END AS m,
    1 AS part, _row AS position
  FROM "app-1"
  UNION ALL
  SELECT id,
    CASE WHEN m IS NOT NULL THEN CAST(ROW(CAST(NULL AS INTEGER), m.q) AS ROW(p INTEGER, q INTEGER)) END,
    2, _row
  FROM "app-2"
)
SELECT id, m.p AS "m.p", m.q AS "m.q" FROM app_1_filtered ORDER BY part, position;

-- ==== a-list-reads-each-table-once
-- source=t, u, t | stats count(), count(k)

-- [spark]
WITH t_filtered AS (
  SELECT CAST(NULL AS STRING) AS k FROM t
  UNION ALL
  SELECT k FROM u
)
SELECT COUNT(*) AS `count()`, COUNT(k) AS `count(k)` FROM t_filtered;

-- [duckdb, trino]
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

-- [postgres]
WITH t_filtered AS (
  SELECT CAST(NULL AS TEXT) AS k FROM t
  UNION ALL
  SELECT k FROM u
)
SELECT COUNT(*) AS "count()", COUNT(k) AS "count(k)" FROM t_filtered;

-- ==== an-alias
-- source=t as x | where x.id = 2 | fields x.v

-- [spark, duckdb, postgres, trino]
SELECT v FROM t WHERE id = 2 ORDER BY _row;

-- [ansi]
SELECT "v" FROM "t" WHERE "id" = 2 ORDER BY "_row";

-- ==== the-catalog-gives-the-sql-name
-- source=sales.orders

-- [spark, duckdb, postgres, trino]
SELECT id FROM shop.orders_v2 ORDER BY _row;

-- [ansi]
SELECT "id" FROM "shop"."orders_v2" ORDER BY "_row";

-- ==== the-callers-source --source=t
-- where id = 2 | fields v

-- [spark, duckdb, postgres, trino]
SELECT v FROM t WHERE id = 2 ORDER BY _row;

-- [ansi]
SELECT "v" FROM "t" WHERE "id" = 2 ORDER BY "_row";

-- ==== comments-and-a-final-semicolon
-- source=t // all of it
-- | /* but */ where id = 2 | | fields v;

-- [spark, duckdb, postgres, trino]
SELECT v FROM t WHERE id = 2 ORDER BY _row;

-- [ansi]
SELECT "v" FROM "t" WHERE "id" = 2 ORDER BY "_row";
