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
-- query:1:17: error[unsupported]: the ansi dialect cannot express finite, which needs cast of text to a timestamp
--   1 | source=stamps | convert mktime(s)
--     |                 ^^^^^^^^^^^^^^^^^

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
SELECT CAST("n" AS DOUBLE PRECISION) AS "n", "s",
  SUBSTRING(CAST(CAST(CEIL(EXTRACT(YEAR FROM CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + CAST("n" AS BIGINT) * 1000000 * INTERVAL '0.000001' SECOND AS TIMESTAMP)) * 0.999999) AS INTEGER) + 10000 AS VARCHAR(32766)) FROM 2) || '-' || SUBSTRING(CAST(CAST(EXTRACT(MONTH FROM CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + CAST("n" AS BIGINT) * 1000000 * INTERVAL '0.000001' SECOND AS TIMESTAMP)) AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) || '-' || SUBSTRING(CAST(CAST(EXTRACT(DAY FROM CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + CAST("n" AS BIGINT) * 1000000 * INTERVAL '0.000001' SECOND AS TIMESTAMP)) AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) AS "day",
  "s" AS "copy"
FROM "one"
ORDER BY "_row";

-- ==== unknown-conversion
-- source=one | convert rmcoma(s)

-- [spark, duckdb, ansi]
-- query:1:22: error[unknown_function]: unknown conversion 'rmcoma'
--   1 | source=one | convert rmcoma(s)
--     |                      ^^^^^^^^^
--   hint: did you mean 'rmcomma'?

-- ==== source-twice
-- source=one | convert num(s), auto(s) as t

-- [spark, duckdb, ansi]
-- query:1:35: error[invalid_argument]: the field 's' is named twice
--   1 | source=one | convert num(s), auto(s) as t
--     |                                   ^

-- ==== name-taken
-- source=one | convert num(s) as n

-- [spark, duckdb, ansi]
-- query:1:32: error[invalid_argument]: there is a field 'n' already
--   1 | source=one | convert num(s) as n
--     |                                ^

-- ==== unreadable-specifier
-- source=one | convert timeformat='%F %z' mktime(s)

-- [spark, duckdb, ansi]
-- query:1:41: error[unsupported]: a time cannot be read by '%z'
--   1 | source=one | convert timeformat='%F %z' mktime(s)
--     |                                         ^^^^^^^^^
