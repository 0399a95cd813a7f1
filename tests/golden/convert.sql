-- ==== mktime
-- source=stamps | convert mktime(s)

-- [spark]
WITH stamps_converted AS (
  SELECT _row,
    COALESCE(CASE WHEN ABS(try_cast(regexp_extract(s, '^\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)[dDfF]?\\s*\\z', 1) AS DOUBLE)) <= 1.7976931348623157e+308D THEN try_cast(regexp_extract(s, '^\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)[dDfF]?\\s*\\z', 1) AS DOUBLE) END, CAST(unix_micros(try_cast(regexp_replace(regexp_extract(s, '^\\s*(\\d\\d)/(\\d\\d)/(\\d{4}) ([01]\\d|2[0-3]):([0-5]\\d):([0-5]\\d)\\s*\\z', 0), '^\\s*(\\d\\d)/(\\d\\d)/(\\d{4}) ([01]\\d|2[0-3]):([0-5]\\d):([0-5]\\d)\\s*\\z', '$3-$1-$2 $4:$5:$6') AS TIMESTAMP)) AS DOUBLE) / 1000000) AS value
  FROM stamps
)
SELECT CASE WHEN ABS(value) <= 1.7976931348623157e+308D THEN value END AS s
FROM stamps_converted
ORDER BY _row;

-- [duckdb]
WITH stamps_converted AS (
  SELECT s, _row,
    TRY_CAST(regexp_replace(regexp_extract(s, '^[\t-\r ]*(\d\d)/(\d\d)/(\d{4}) ([01]\d|2[0-3]):([0-5]\d):([0-5]\d)[\t-\r ]*$', 0), '^[\t-\r ]*(\d\d)/(\d\d)/(\d{4}) ([01]\d|2[0-3]):([0-5]\d):([0-5]\d)[\t-\r ]*$', '\3-\1-\2 \4:\5:\6', 'g') AS TIMESTAMP) AS value
  FROM stamps
), stamps_converted_2 AS (
  SELECT _row,
    COALESCE(CASE WHEN isfinite(TRY_CAST(regexp_extract(s, '^[\t-\r ]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?[\t-\r ]*$', 1) AS DOUBLE)) THEN TRY_CAST(regexp_extract(s, '^[\t-\r ]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?[\t-\r ]*$', 1) AS DOUBLE) END, CAST(epoch_us(list_transform([CAST(value - INTERVAL '1' DAY AS TIMESTAMPTZ) + INTERVAL '24' HOUR], lambda x: CASE WHEN CAST(x AS TIMESTAMP) = value THEN x ELSE CAST(value AS TIMESTAMPTZ) END)[1]) AS DOUBLE) / 1000000) AS value_2
  FROM stamps_converted
)
SELECT CASE WHEN isfinite(value_2) THEN value_2 END AS s FROM stamps_converted_2 ORDER BY _row;

-- [ansi]
-- query:1:17: error[unsupported]: the ansi dialect cannot express cast of text to a timestamp
--   1 | source=stamps | convert mktime(s)
--     |                 ^^^^^^^^^^^^^^^^^

-- [postgres]
WITH stamps_converted AS (
  SELECT _row,
    CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '^[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*$'))[1], '') END AS value,
    regexp_replace(regexp_replace(CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '^[\t-\r ]*(?:[0-9][0-9])/(?:[0-9][0-9])/(?:[0-9]{4}) (?:[01][0-9]|2[0-3]):(?:[0-5][0-9]):(?:[0-5][0-9])[\t-\r ]*$'))[1], '') END, '^[\t-\r ]*([0-9][0-9])/([0-9][0-9])/([0-9]{4}) ([01][0-9]|2[0-3]):([0-5][0-9]):([0-5][0-9])[\t-\r ]*$', '\3-\1-\2 \4:\5:\6', 'g'), '(\.[0-9]{6})[0-9]+', '\1', 'g') AS value_2
  FROM stamps
), stamps_converted_2 AS (
  SELECT _row,
    COALESCE(CASE WHEN ABS(CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION)) <= 1.7976931348623157e+308::float8 THEN CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION) END, CAST(CAST(EXTRACT(EPOCH FROM (SELECT CASE WHEN CAST(x AS TIMESTAMP) = CAST(CASE WHEN pg_input_is_valid(value_2, 'TIMESTAMP') THEN value_2 END AS TIMESTAMP) THEN x ELSE CAST(CAST(CASE WHEN pg_input_is_valid(value_2, 'TIMESTAMP') THEN value_2 END AS TIMESTAMP) AS TIMESTAMPTZ) END FROM (SELECT CAST(CAST(CASE WHEN pg_input_is_valid(value_2, 'TIMESTAMP') THEN value_2 END AS TIMESTAMP) - INTERVAL '1' DAY AS TIMESTAMPTZ) + INTERVAL '24' HOUR AS x OFFSET 0) AS v)) * 1000000 AS BIGINT) AS DOUBLE PRECISION) / 1000000) AS value_3
  FROM stamps_converted
)
SELECT CASE WHEN ABS(value_3) <= 1.7976931348623157e+308::float8 THEN value_3 END AS s
FROM stamps_converted_2
ORDER BY _row;

-- [trino]
WITH stamps_converted AS (
  SELECT _row,
    TRY_CAST(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*\z', 1), '') END AS DOUBLE) AS value,
    TRY_CAST(REPLACE(regexp_replace(regexp_replace(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A[\t-\r ]*(?:[0-9][0-9])/(?:[0-9][0-9])/(?:[0-9]{4}) (?:[01][0-9]|2[0-3]):(?:[0-5][0-9]):(?:[0-5][0-9])[\t-\r ]*\z', 0), '') END, '\A[\t-\r ]*([0-9][0-9])/([0-9][0-9])/([0-9]{4}) ([01][0-9]|2[0-3]):([0-5][0-9]):([0-5][0-9])[\t-\r ]*\z', '$3-$1-$2 $4:$5:$6'), '(\.[0-9]{6})[0-9]+', '$1'), 'T', ' ') AS TIMESTAMP(6)) AS value_2
  FROM stamps
), stamps_converted_2 AS (
  SELECT _row,
    COALESCE(CASE WHEN ABS(value) <= 1.7976931348623157e+308 THEN value END, CAST(transform(ARRAY[CAST(at_timezone(transform(ARRAY[date_add('hour', 24, CAST(date_add('day', -1, value_2) AS TIMESTAMP(6) WITH TIME ZONE))], x -> CASE WHEN CAST(at_timezone(x, current_timezone()) AS TIMESTAMP(6)) = value_2 THEN x ELSE CAST(value_2 AS TIMESTAMP(6) WITH TIME ZONE) END)[1], 'UTC') AS TIMESTAMP(6))], x -> date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', x)) * 1000000 + CAST(substring(CAST(CAST(x AS TIME(6)) AS VARCHAR), 10) AS INTEGER))[1] AS DOUBLE) / 1000000) AS value_3
  FROM stamps_converted
)
SELECT CASE WHEN ABS(value_3) <= 1.7976931348623157e+308 THEN value_3 END AS s
FROM stamps_converted_2
ORDER BY _row;

-- ==== as-appends
-- source=one | convert timeformat='%F' ctime(n) as day, none(s) as copy, none(n) | convert memk(n) as n

-- [spark]
SELECT CAST(n AS DOUBLE) AS n, s,
  date_format(timestamp_micros(CAST(n AS BIGINT) * 1000000), 'yyyy-MM-dd') AS day, s AS copy
FROM one
ORDER BY _row;

-- [duckdb]
SELECT CAST(n AS DOUBLE) AS n, s,
  strftime(CAST(make_timestamptz(CAST(n AS BIGINT) * 1000000) AS TIMESTAMP), '%Y-%m-%d') AS day,
  s AS copy
FROM one
ORDER BY _row;

-- [ansi]
WITH "one_converted" AS (
  SELECT "n", "s", "_row",
    CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + CAST((CAST("n" AS BIGINT) * 1000000 - MOD(CAST("n" AS BIGINT) * 1000000, 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD(CAST("n" AS BIGINT) * 1000000, 1000000) * INTERVAL '0.000001' SECOND AS TIMESTAMP) AS "value"
  FROM "one"
)
SELECT CAST("n" AS DOUBLE PRECISION) AS "n", "s",
  SUBSTRING(CAST(CAST(CEIL(EXTRACT(YEAR FROM "value") * 0.999999) AS INTEGER) + 10000 AS VARCHAR(32766)) FROM 2) || '-' || SUBSTRING(CAST(CAST(EXTRACT(MONTH FROM "value") AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) || '-' || SUBSTRING(CAST(CAST(EXTRACT(DAY FROM "value") AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) AS "day",
  "s" AS "copy"
FROM "one_converted"
ORDER BY "_row";

-- [postgres]
WITH one_converted AS (
  SELECT n, s, _row,
    CAST(TIMESTAMPTZ '1970-01-01 00:00:00+00:00' + CAST(n AS BIGINT) * 1000000 / 1000000 * INTERVAL '1' SECOND + CAST(n AS BIGINT) * 1000000 % 1000000 * INTERVAL '0.000001' SECOND AS TIMESTAMP) AS value
  FROM one
)
SELECT CAST(n AS DOUBLE PRECISION) AS n, s,
  lpad(CAST(CAST(CEIL(EXTRACT(YEAR FROM value) * 0.999999) AS INTEGER) AS TEXT), 4, '0') || to_char(value, '-MM-DD') AS day,
  s AS copy
FROM one_converted
ORDER BY _row;

-- [trino]
SELECT CAST(n AS DOUBLE) AS n, s,
  date_format(date_trunc('second', CAST(at_timezone(from_unixtime_nanos(CAST(CAST(n AS BIGINT) * 1000000 AS DECIMAL(19, 0)) * 1000), current_timezone()) AS TIMESTAMP(6))), '%Y-%m-%d') AS day,
  s AS copy
FROM one
ORDER BY _row;

-- ==== unknown-conversion
-- source=one | convert rmcoma(s)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:22: error[unknown_function]: unknown conversion 'rmcoma'
--   1 | source=one | convert rmcoma(s)
--     |                      ^^^^^^^^^
--   hint: did you mean 'rmcomma'?

-- ==== source-twice
-- source=one | convert num(s), auto(s) as t

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:35: error[invalid_argument]: the field 's' is named twice
--   1 | source=one | convert num(s), auto(s) as t
--     |                                   ^

-- ==== name-taken
-- source=one | convert num(s) as n

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:32: error[invalid_argument]: there is a field 'n' already
--   1 | source=one | convert num(s) as n
--     |                                ^

-- ==== unreadable-specifier
-- source=one | convert timeformat='%F %z' mktime(s)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:41: error[unsupported]: a time cannot be read by '%z'
--   1 | source=one | convert timeformat='%F %z' mktime(s)
--     |                                         ^^^^^^^^^
