-- ==== in-a-block
-- source=hosts | eval x = cidrmatch(a, '10.0.0.0/8') | fields x

-- [spark]
SELECT CASE WHEN a RLIKE '^(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}\\z' THEN '00000000000000000000ffff' || array_join(transform(split(a, '\\.'), x_ -> lpad(lower(conv(try_cast(x_ AS BIGINT), 10, 16)), 2, '0')), '') ELSE NULLIF(regexp_extract(transform(array(array_join(transform(split(REPLACE(regexp_extract(LOWER(a), '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.?\\b){4}))?\\z', 0), '::', ':-:'), ':'), x_ -> CASE WHEN POSITION('.' IN x_) > 0 THEN array_join(transform(split(x_, '\\.'), x_2 -> lpad(lower(conv(try_cast(x_2 AS BIGINT), 10, 16)), 2, '0')), '') WHEN x_ IN ('', '-') THEN x_ ELSE lpad(x_, 4, '0') END), '')), x_ -> REPLACE(x_, '-', repeat('0', GREATEST(33 - LENGTH(x_), 4))))[0], '^\\w{32}\\z', 0), '') END LIKE '00000000000000000000ffff0a%' AS x
FROM hosts
ORDER BY _row;

-- [duckdb]
SELECT CASE WHEN regexp_matches(a, '^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}$') THEN '00000000000000000000ffff' || array_to_string(list_transform(string_split(a, '.'), lambda x_: lpad(lower(to_base(TRY_CAST(x_ AS BIGINT), 16)), 2, '0')) || [''], '') ELSE NULLIF(regexp_extract(list_transform([array_to_string(list_transform(string_split(REPLACE(regexp_extract(LOWER(a), '^(?:(?:[0-9a-f]{1,4}(?::[0-9a-f]{1,4})*)?::)?(?:(?:[0-9a-f]{1,4}:)*(?:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}))?$', 0), '::', ':-:'), ':'), lambda x_: CASE WHEN strpos(x_, '.') > 0 THEN array_to_string(list_transform(string_split(x_, '.'), lambda x_2: lpad(lower(to_base(TRY_CAST(x_2 AS BIGINT), 16)), 2, '0')) || [''], '') WHEN x_ IN ('', '-') THEN x_ ELSE lpad(x_, 4, '0') END) || [''], '')], lambda x_: REPLACE(x_, '-', repeat('0', GREATEST(33 - LENGTH(x_), 4))))[1], '^\w{32}$', 0), '') END LIKE '00000000000000000000ffff0a%' AS x
FROM hosts
ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express comparison of addresses, which needs regex search
--   1 | source=hosts | eval x = cidrmatch(a, '10.0.0.0/8') | fields x
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- ==== a-block-needs-a-prefix
-- source=hosts | where cidrmatch(a, '10.0.0.0')

-- [spark, duckdb, ansi]
-- query:1:35: error[invalid_argument]: '10.0.0.0' is not a block of addresses
--   1 | source=hosts | where cidrmatch(a, '10.0.0.0')
--     |                                   ^^^^^^^^^^
--   hint: write it as 10.0.0.0/8

-- ==== geoip
-- source=hosts | eval place = geoip('cities', a)

-- [spark, duckdb, ansi]
-- query:1:29: error[unsupported]: the function 'geoip' is not supported
--   1 | source=hosts | eval place = geoip('cities', a)
--     |                             ^^^^^^^^^^^^^^^^^^
--   hint: it reads a data source of OpenSearch's geospatial plugin; join a table of locations instead
