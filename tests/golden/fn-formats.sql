-- ==== date-format-is-one-call
-- source=moments | eval s = date_format(t, '%Y-%m-%dT%TZ %e %k') | fields s

-- [spark]
SELECT date_format(t, 'yyyy-MM-dd\'T\'HH:mm:ss\'Z \'d H') AS s FROM moments ORDER BY _row;

-- [duckdb]
SELECT strftime(t, '%Y-%m-%dT%H:%M:%SZ %-d %-H') AS s FROM moments ORDER BY _row;

-- [ansi]
SELECT SUBSTRING(CAST(CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER) + 10000 AS VARCHAR(32766)) FROM 2) || '-' || SUBSTRING(CAST(CAST(EXTRACT(MONTH FROM "t") AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) || '-' || SUBSTRING(CAST(CAST(EXTRACT(DAY FROM "t") AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) || 'T' || SUBSTRING(CAST(CAST(EXTRACT(HOUR FROM "t") AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) || ':' || SUBSTRING(CAST(CAST(EXTRACT(MINUTE FROM "t") AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) || ':' || SUBSTRING(CAST(CAST(FLOOR(EXTRACT(SECOND FROM "t")) AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) || 'Z ' || CAST(CAST(EXTRACT(DAY FROM "t") AS INTEGER) AS VARCHAR(32766)) || ' ' || CAST(CAST(EXTRACT(HOUR FROM "t") AS INTEGER) AS VARCHAR(32766)) AS "s"
FROM "moments"
ORDER BY "_row";

-- [postgres]
SELECT lpad(CAST(CAST(CEIL(EXTRACT(YEAR FROM t) * 0.999999) AS INTEGER) AS TEXT), 4, '0') || to_char(t, '-MM-DD"T"HH24:MI:SS"Z "FMDD FMHH24') AS s
FROM moments
ORDER BY _row;

-- [trino]
SELECT date_format(date_trunc('second', t), '%Y-%m-%dT%H:%i:%sZ %e %k') AS s
FROM moments
ORDER BY _row;

-- ==== time-format-has-no-weekday
-- source=clocks | eval s = time_format(c, '%W')

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:41: error[invalid_argument]: a time of day has no '%W'
--   1 | source=clocks | eval s = time_format(c, '%W')
--     |                                         ^^^^
--   hint: use date_format

-- ==== bad-constant
-- source=clocks | eval s = time_format('16:00:61', '%T')

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:38: error[invalid_argument]: '16:00:61' is not a timestamp
--   1 | source=clocks | eval s = time_format('16:00:61', '%T')
--     |                                      ^^^^^^^^^^
--   hint: write it as 2024-01-05 or 2024-01-05 09:07:42

-- ==== str-to-date
-- source=numeric | eval t = str_to_date(s, '%Y-%m-%d %T') | fields t

-- [spark]
SELECT try_cast(regexp_replace(regexp_extract(s, '^\\s*(\\d{4})-\\s*(\\d\\d?)-\\s*(\\d\\d?)\\s+(2[0-3]|[01]?\\d):\\s*([0-5]?\\d):\\s*([0-5]?\\d)(?:\\D|\\z)', 0), '^\\s*(\\d{4})-\\s*(\\d\\d?)-\\s*(\\d\\d?)\\s+(2[0-3]|[01]?\\d):\\s*([0-5]?\\d):\\s*([0-5]?\\d)(?:\\D|\\z)', '$1-$2-$3 $4:$5:$6') AS TIMESTAMP) AS t
FROM numeric
ORDER BY _row;

-- [duckdb]
SELECT TRY_CAST(regexp_replace(regexp_extract(s, '^[\t-\r ]*(\d{4})-[\t-\r ]*(\d\d?)-[\t-\r ]*(\d\d?)[\t-\r ]+(2[0-3]|[01]?\d):[\t-\r ]*([0-5]?\d):[\t-\r ]*([0-5]?\d)(?:\D|$)', 0), '^[\t-\r ]*(\d{4})-[\t-\r ]*(\d\d?)-[\t-\r ]*(\d\d?)[\t-\r ]+(2[0-3]|[01]?\d):[\t-\r ]*([0-5]?\d):[\t-\r ]*([0-5]?\d)(?:\D|$)', '\1-\2-\3 \4:\5:\6', 'g') AS TIMESTAMP) AS t
FROM numeric
ORDER BY _row;

-- [ansi]
-- query:1:18: error[unsupported]: the ansi dialect cannot express cast of text to a timestamp
--   1 | source=numeric | eval t = str_to_date(s, '%Y-%m-%d %T') | fields t
--     |                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH numeric_eval AS (
  SELECT _row,
    regexp_replace(regexp_replace(CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '^[\t-\r ]*(?:[0-9]{4})-[\t-\r ]*(?:[0-9][0-9]?)-[\t-\r ]*(?:[0-9][0-9]?)[\t-\r ]+(?:2[0-3]|[01]?[0-9]):[\t-\r ]*(?:[0-5]?[0-9]):[\t-\r ]*(?:[0-5]?[0-9])(?:[^0-9]|$)'))[1], '') END, '^[\t-\r ]*([0-9]{4})-[\t-\r ]*([0-9][0-9]?)-[\t-\r ]*([0-9][0-9]?)[\t-\r ]+(2[0-3]|[01]?[0-9]):[\t-\r ]*([0-5]?[0-9]):[\t-\r ]*([0-5]?[0-9])(?:[^0-9]|$)', '\1-\2-\3 \4:\5:\6', 'g'), '(\.[0-9]{6})[0-9]+', '\1', 'g') AS value
  FROM numeric
)
SELECT CAST(CASE WHEN pg_input_is_valid(value, 'TIMESTAMP') THEN value END AS TIMESTAMP) AS t
FROM numeric_eval
ORDER BY _row;

-- [trino]
SELECT TRY_CAST(REPLACE(regexp_replace(regexp_replace(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A[\t-\r ]*(?:[0-9]{4})-[\t-\r ]*(?:[0-9][0-9]?)-[\t-\r ]*(?:[0-9][0-9]?)[\t-\r ]+(?:2[0-3]|[01]?[0-9]):[\t-\r ]*(?:[0-5]?[0-9]):[\t-\r ]*(?:[0-5]?[0-9])(?:[^0-9]|\z)', 0), '') END, '\A[\t-\r ]*([0-9]{4})-[\t-\r ]*([0-9][0-9]?)-[\t-\r ]*([0-9][0-9]?)[\t-\r ]+(2[0-3]|[01]?[0-9]):[\t-\r ]*([0-5]?[0-9]):[\t-\r ]*([0-5]?[0-9])(?:[^0-9]|\z)', '$1-$2-$3 $4:$5:$6'), '(\.[0-9]{6})[0-9]+', '$1'), 'T', ' ') AS TIMESTAMP(6)) AS t
FROM numeric
ORDER BY _row;

-- ==== no-date-by-its-week
-- source=numeric | eval t = str_to_date(s, '%X%V %W')

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:42: error[unsupported]: a time cannot be read by '%X'
--   1 | source=numeric | eval t = str_to_date(s, '%X%V %W')
--     |                                          ^^^^^^^^^

-- ==== get-format-of-a-year
-- source=moments | eval a = get_format(year, 'usa')

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:38: error[invalid_argument]: expected date, time or timestamp
--   1 | source=moments | eval a = get_format(year, 'usa')
--     |                                      ^^^^

-- ==== default-week
-- source=moments | eval w = week(t) | fields w

-- [spark]
SELECT CAST((dayofyear(t) + 6 - (dayofweek(t) - 1)) div 7 AS INT) AS w FROM moments ORDER BY _row;

-- [duckdb]
SELECT (dayofyear(t) + 6 - dayofweek(t)) // 7 AS w FROM moments ORDER BY _row;

-- [ansi]
WITH "moments_eval" AS (
  SELECT "t", "_row", CAST(EXTRACT(MONTH FROM "t") AS INTEGER) * 367 - 362 AS "value",
    CAST(EXTRACT(MONTH FROM "t") AS INTEGER) * 367 - 362 AS "value_2"
  FROM "moments"
), "moments_eval_2" AS (
  SELECT "_row",
    CAST(("value" - MOD("value", 12)) / 12 AS INTEGER) - CASE WHEN CAST(EXTRACT(MONTH FROM "t") AS INTEGER) <= 2 THEN 0 WHEN MOD(CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER), 4) = 0 AND (MOD(CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER), 100) <> 0 OR MOD(CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER), 400) = 0) THEN 1 ELSE 2 END + CAST(EXTRACT(DAY FROM "t") AS INTEGER) + 6 - MOD(CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER) + 399 + CAST((CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER) + 399 - MOD(CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER) + 399, 4)) / 4 AS INTEGER) - CAST((CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER) + 399 - MOD(CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER) + 399, 100)) / 100 AS INTEGER) + CAST((CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER) + 399 - MOD(CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER) + 399, 400)) / 400 AS INTEGER) + (CAST(("value_2" - MOD("value_2", 12)) / 12 AS INTEGER) - CASE WHEN CAST(EXTRACT(MONTH FROM "t") AS INTEGER) <= 2 THEN 0 WHEN MOD(CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER), 4) = 0 AND (MOD(CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER), 100) <> 0 OR MOD(CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER), 400) = 0) THEN 1 ELSE 2 END + CAST(EXTRACT(DAY FROM "t") AS INTEGER)), 7) AS "value_3"
  FROM "moments_eval"
)
SELECT CAST(("value_3" - MOD("value_3", 7)) / 7 AS INTEGER) AS "w"
FROM "moments_eval_2"
ORDER BY "_row";

-- [postgres]
SELECT (CAST(EXTRACT(DOY FROM t) AS INTEGER) + 6 - CAST(EXTRACT(DOW FROM t) AS INTEGER)) / 7 AS w
FROM moments
ORDER BY _row;

-- [trino]
SELECT (day_of_year(t) + 6 - day_of_week(t) % 7) / 7 AS w FROM moments ORDER BY _row;

-- ==== bad-mode
-- source=days | eval w = week(d, 8)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:32: error[invalid_argument]: a week mode is from 0 to 7, not 8
--   1 | source=days | eval w = week(d, 8)
--     |                                ^
