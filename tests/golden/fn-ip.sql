-- ==== in-a-block
-- source=hosts | eval x = cidrmatch(a, '10.0.0.0/8') | fields x

-- [spark]
SELECT CASE WHEN a RLIKE '^(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}\\z' THEN '00000000000000000000ffff' || array_join(transform(split(a, '\\.'), x_ -> lpad(lower(conv(try_cast(x_ AS BIGINT), 10, 16)), 2, '0')), '') ELSE NULLIF(regexp_extract(transform(array(array_join(transform(split(REPLACE(CASE WHEN LOWER(a) RLIKE '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}))?\\z' THEN LOWER(a) END, '::', ':-:'), ':'), x_ -> CASE WHEN POSITION('.' IN x_) > 0 THEN array_join(transform(split(x_, '\\.'), x_2 -> lpad(lower(conv(try_cast(x_2 AS BIGINT), 10, 16)), 2, '0')), '') WHEN x_ IN ('', '-') THEN x_ ELSE lpad(x_, 4, '0') END), '')), x_ -> REPLACE(x_, '-', repeat('0', GREATEST(33 - LENGTH(x_), 4))))[0], '^\\w{32}\\z', 0), '') END LIKE '00000000000000000000ffff0a%' AS x
FROM hosts
ORDER BY _row;

-- [duckdb]
SELECT CASE WHEN regexp_matches(a, '^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}$') THEN '00000000000000000000ffff' || array_to_string(list_transform(string_split(a, '.'), lambda x_: lpad(lower(to_base(TRY_CAST(x_ AS BIGINT), 16)), 2, '0')) || [''], '') ELSE NULLIF(regexp_extract(list_transform([array_to_string(list_transform(string_split(REPLACE(CASE WHEN regexp_matches(LOWER(a), '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}))?$') THEN LOWER(a) END, '::', ':-:'), ':'), lambda x_: CASE WHEN strpos(x_, '.') > 0 THEN array_to_string(list_transform(string_split(x_, '.'), lambda x_2: lpad(lower(to_base(TRY_CAST(x_2 AS BIGINT), 16)), 2, '0')) || [''], '') WHEN x_ IN ('', '-') THEN x_ ELSE lpad(x_, 4, '0') END) || [''], '')], lambda x_: REPLACE(x_, '-', repeat('0', GREATEST(33 - LENGTH(x_), 4))))[1], '^\w{32}$', 0), '') END LIKE '00000000000000000000ffff0a%' AS x
FROM hosts
ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express comparison of addresses, which needs regex search
--   1 | source=hosts | eval x = cidrmatch(a, '10.0.0.0/8') | fields x
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH hosts_eval AS (
  SELECT a, _row, CASE WHEN a = '' THEN ARRAY[''] ELSE string_to_array(a, '.') END AS value,
    REPLACE(CASE WHEN LOWER(a) ~ '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\y){4}))?$' THEN LOWER(a) END, '::', ':-:') AS value_2
  FROM hosts
), hosts_eval_2 AS (
  SELECT a, _row, value,
    CASE WHEN value_2 = '' THEN ARRAY[''] ELSE string_to_array(value_2, ':') END AS value_3
  FROM hosts_eval
), hosts_eval_3 AS (
  SELECT a, _row, value,
    (SELECT REPLACE(x_, '-', repeat('0', GREATEST(33 - LENGTH(x_), 4))) FROM (SELECT array_to_string(CASE WHEN value_3 IS NOT NULL THEN ARRAY(SELECT CASE WHEN POSITION('.' IN x_) > 0 THEN array_to_string((SELECT CASE WHEN x_2 IS NOT NULL THEN ARRAY(SELECT lpad(to_hex(CAST(CAST(CASE WHEN pg_input_is_valid(x_3, 'BIGINT') THEN x_3 END AS BIGINT) AS BIGINT)), 2, '0') FROM unnest(x_2) WITH ORDINALITY AS e (x_3, x_4) ORDER BY e.x_4) END FROM (SELECT CASE WHEN x_ = '' THEN ARRAY[''] ELSE string_to_array(x_, '.') END AS x_2 OFFSET 0) AS v), '') WHEN x_ IN ('', '-') THEN x_ ELSE lpad(x_, 4, '0') END FROM unnest(value_3) WITH ORDINALITY AS e (x_, x_2) ORDER BY e.x_2) END, '') AS x_ OFFSET 0) AS v) AS value_2
  FROM hosts_eval_2
)
SELECT CASE WHEN a ~ '^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\y){4}$' THEN '00000000000000000000ffff' || array_to_string(CASE WHEN value IS NOT NULL THEN ARRAY(SELECT lpad(to_hex(CAST(CAST(CASE WHEN pg_input_is_valid(x_, 'BIGINT') THEN x_ END AS BIGINT) AS BIGINT)), 2, '0') FROM unnest(value) WITH ORDINALITY AS e (x_, x_2) ORDER BY e.x_2) END, '') ELSE NULLIF(CASE WHEN value_2 IS NOT NULL THEN COALESCE((regexp_match(value_2, '^[0-9A-Z_a-z]{32}$'))[1], '') END, '') END LIKE '00000000000000000000ffff0a%' AS x
FROM hosts_eval_3
ORDER BY _row;

-- [trino]
WITH hosts_eval AS (
  SELECT a, _row,
    transform(ARRAY[array_join(transform(split(REPLACE(CASE WHEN regexp_like(LOWER(a), '\A(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\b){4}))?\z') THEN LOWER(a) END, '::', ':-:'), ':'), x_ -> CASE WHEN POSITION('.' IN x_) > 0 THEN array_join(transform(split(x_, '.'), x_2 -> lpad(to_base(TRY_CAST(x_2 AS BIGINT), 16), 2, '0')), '') WHEN x_ IN ('', '-') THEN x_ ELSE lpad(x_, 4, '0') END), '')], x_ -> REPLACE(x_, '-', array_join(repeat('0', CAST(CASE WHEN 33 - LENGTH(x_) IS NULL OR 4 > 33 - LENGTH(x_) THEN 4 ELSE 33 - LENGTH(x_) END AS INTEGER)), '')))[1] AS value
  FROM hosts
)
SELECT CASE WHEN regexp_like(a, '\A(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.?\b){4}\z') THEN '00000000000000000000ffff' || array_join(transform(split(a, '.'), x_ -> lpad(to_base(TRY_CAST(x_ AS BIGINT), 16), 2, '0')), '') ELSE NULLIF(CASE WHEN value IS NOT NULL THEN COALESCE(regexp_extract(value, '\A[0-9A-Z_a-z]{32}\z', 0), '') END, '') END LIKE '00000000000000000000ffff0a%' AS x
FROM hosts_eval
ORDER BY _row;

-- ==== a-block-needs-a-prefix
-- source=hosts | where cidrmatch(a, '10.0.0.0')

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:35: error[invalid_argument]: '10.0.0.0' is not a block of addresses
--   1 | source=hosts | where cidrmatch(a, '10.0.0.0')
--     |                                   ^^^^^^^^^^
--   hint: write it as 10.0.0.0/8

-- ==== geoip
-- source=hosts | eval place = geoip('cities', a)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:29: error[unsupported]: the function 'geoip' is not supported
--   1 | source=hosts | eval place = geoip('cities', a)
--     |                             ^^^^^^^^^^^^^^^^^^
--   hint: it reads a data source of OpenSearch's geospatial plugin; join a table of locations instead
