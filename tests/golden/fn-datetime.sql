-- ==== clock-parts '--now=2024-03-13 12:30:45.678'
-- source=moments | eval a=hour(t), b=minute(ts), c=second(ts), e=microsecond(ts), f=microsecond(t),
--   g=minute_of_day(t), h=time_to_sec(ts), i=hour(d), j=time(ts) | fields a, b, c, e, f, g, h, i, j

-- [spark]
SELECT try_cast(SUBSTRING(t, 1, 2) AS INT) AS a, minute(ts) AS b, second(ts) AS c,
  CAST(CAST(EXTRACT(SECOND FROM ts) * 1000000 AS BIGINT) % 1000000 AS INT) AS e,
  CAST(unix_micros(try_cast('1970-01-01 ' || t || 'Z' AS TIMESTAMP)) % 1000000 AS INT) AS f,
  try_cast(SUBSTRING(t, 1, 2) AS INT) * 60 + try_cast(SUBSTRING(t, 4, 2) AS INT) AS g,
  (CAST(hour(ts) * 60 + minute(ts) AS BIGINT) * 60000000 + CAST(EXTRACT(SECOND FROM ts) * 1000000 AS BIGINT)) div 1000000 AS h,
  hour(CAST(d AS TIMESTAMP)) AS i, substring_index(CAST(ts AS STRING), ' ', -1) AS j
FROM moments
ORDER BY _row;

-- [duckdb]
SELECT hour(t) AS a, minute(ts) AS b, second(ts) AS c, CAST(microsecond(ts) % 1000000 AS INT) AS e,
  CAST(microsecond(t) % 1000000 AS INT) AS f, hour(t) * 60 + minute(t) AS g,
  epoch_us(CAST(ts AS TIME)) // 1000000 AS h, hour(CAST(d AS TIMESTAMP)) AS i, CAST(ts AS TIME) AS j
FROM moments
ORDER BY _row;

-- [ansi]
WITH "moments_eval" AS (
  SELECT "ts", "d", "_row", CAST(EXTRACT(HOUR FROM "t") AS INTEGER) AS "a",
    CAST(EXTRACT(MINUTE FROM "ts") AS INTEGER) AS "b",
    CAST(FLOOR(EXTRACT(SECOND FROM "ts")) AS INTEGER) AS "c",
    CAST(MOD(CAST(EXTRACT(SECOND FROM "ts") * 1000000 AS BIGINT), 1000000) AS INTEGER) AS "e",
    CAST(MOD(CAST(EXTRACT(SECOND FROM "t") * 1000000 AS BIGINT), 1000000) AS INTEGER) AS "f",
    CAST(EXTRACT(HOUR FROM "t") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "t") AS INTEGER) AS "g",
    CAST(CAST(EXTRACT(HOUR FROM "ts") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "ts") AS INTEGER) AS BIGINT) * 60000000 + CAST(EXTRACT(SECOND FROM "ts") * 1000000 AS BIGINT) AS "value"
  FROM "moments"
)
SELECT "a", "b", "c", "e", "f", "g",
  CAST(("value" - MOD("value", 1000000)) / 1000000 AS BIGINT) AS "h",
  CAST(EXTRACT(HOUR FROM CAST("d" AS TIMESTAMP)) AS INTEGER) AS "i", CAST("ts" AS TIME(6)) AS "j"
FROM "moments_eval"
ORDER BY "_row";

-- [postgres]
SELECT CAST(EXTRACT(HOUR FROM t) AS INTEGER) AS a, CAST(EXTRACT(MINUTE FROM ts) AS INTEGER) AS b,
  CAST(FLOOR(EXTRACT(SECOND FROM ts)) AS INTEGER) AS c,
  CAST(CAST(EXTRACT(SECOND FROM ts) * 1000000 AS BIGINT) % 1000000 AS INTEGER) AS e,
  CAST(CAST(EXTRACT(SECOND FROM t) * 1000000 AS BIGINT) % 1000000 AS INTEGER) AS f,
  CAST(EXTRACT(HOUR FROM t) AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM t) AS INTEGER) AS g,
  CAST(EXTRACT(EPOCH FROM CAST(ts AS TIME)) * 1000000 AS BIGINT) / 1000000 AS h,
  CAST(EXTRACT(HOUR FROM CAST(d AS TIMESTAMP)) AS INTEGER) AS i, CAST(ts AS TIME) AS j
FROM moments
ORDER BY _row;

-- [trino]
SELECT hour(t) AS a, minute(ts) AS b, second(ts) AS c,
  CAST(substring(CAST(CAST(ts AS TIME(6)) AS VARCHAR), 10) AS INTEGER) AS e,
  CAST(substring(CAST(CAST(t AS TIME(6)) AS VARCHAR), 10) AS INTEGER) AS f,
  hour(t) * 60 + minute(t) AS g,
  (CAST(hour(ts) * 60 + minute(ts) AS BIGINT) * 60000000 + (CAST(second(ts) AS BIGINT) * 1000000 + CAST(substring(CAST(CAST(ts AS TIME(6)) AS VARCHAR), 10) AS INTEGER))) / 1000000 AS h,
  hour(CAST(d AS TIMESTAMP(6))) AS i,
  CAST(substring(CAST(CAST(ts AS TIMESTAMP(6)) AS VARCHAR), -15) AS TIME(6)) AS j
FROM moments
ORDER BY _row;

-- ==== intervals '--now=2024-03-13 12:30:45.678'
-- source=moments | eval a=date_add(ts, interval 1 month), b=date_sub(d, interval 90 minute), c=adddate(d, n),
--   e=subdate(ts, interval (n) quarter), f=timestampadd(millisecond, n, ts) | fields a, b, c, e, f

-- [spark]
SELECT ts + INTERVAL '1' MONTH AS a,
  CAST(CAST(d AS TIMESTAMP_NTZ) - INTERVAL '90' MINUTE AS TIMESTAMP) AS b,
  date_add(d, CAST(CASE WHEN n >= -3652425 AND n <= 3652425 THEN n END AS INT)) AS c,
  ts + (-CAST(CASE WHEN n >= -40000 AND n <= 40000 THEN n END AS INT)) * INTERVAL '3' MONTH AS e,
  CAST(CAST(ts AS TIMESTAMP_NTZ) + CASE WHEN n >= -315569520000000L AND n <= 315569520000000L THEN n END * INTERVAL '0.001000' SECOND AS TIMESTAMP) AS f
FROM moments
ORDER BY _row;

-- [duckdb]
SELECT ts + INTERVAL '1' MONTH AS a, CAST(d AS TIMESTAMP) - INTERVAL '90' MINUTE AS b,
  d + CAST(CASE WHEN n >= -3652425 AND n <= 3652425 THEN n END AS INT) AS c,
  ts + (-CAST(CASE WHEN n >= -40000 AND n <= 40000 THEN n END AS INT)) * INTERVAL '3' MONTH AS e,
  make_timestamp(epoch_us(ts) + CASE WHEN n >= -315569520000000 AND n <= 315569520000000 THEN n END * 1000) AS f
FROM moments
ORDER BY _row;

-- [ansi]
WITH "moments_eval" AS (
  SELECT "ts", "_row", "ts" + INTERVAL '1' MONTH AS "a",
    CAST("d" AS TIMESTAMP) - INTERVAL '90' MINUTE AS "b",
    CAST(CAST("d" AS TIMESTAMP) + CAST(CASE WHEN "n" >= -3652425 AND "n" <= 3652425 THEN "n" END AS INTEGER) * INTERVAL '1' DAY AS DATE) AS "c",
    "ts" + (-CAST(CASE WHEN "n" >= -40000 AND "n" <= 40000 THEN "n" END AS INTEGER)) * INTERVAL '3' MONTH AS "e",
    CASE WHEN "n" >= -315569520000000 AND "n" <= 315569520000000 THEN "n" END * 1000 AS "value"
  FROM "moments"
)
SELECT "a", "b", "c", "e",
  "ts" + CAST(("value" - MOD("value", 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD("value", 1000000) * INTERVAL '0.000001' SECOND AS "f"
FROM "moments_eval"
ORDER BY "_row";

-- [postgres]
WITH moments_eval AS (
  SELECT ts, _row, ts + INTERVAL '1' MONTH AS a, CAST(d AS TIMESTAMP) - INTERVAL '90' MINUTE AS b,
    d + CAST(CASE WHEN n >= -3652425 AND n <= 3652425 THEN n END AS INTEGER) AS c,
    ts + (-CAST(CASE WHEN n >= -40000 AND n <= 40000 THEN n END AS INTEGER)) * INTERVAL '3' MONTH AS e,
    CASE WHEN n >= -315569520000000 AND n <= 315569520000000 THEN n END * 1000 AS value
  FROM moments
)
SELECT a, b, c, e,
  ts + value / 1000000 * INTERVAL '1' SECOND + value % 1000000 * INTERVAL '0.000001' SECOND AS f
FROM moments_eval
ORDER BY _row;

-- [trino]
SELECT date_add('month', 1, ts) AS a, date_add('minute', -90, CAST(d AS TIMESTAMP(6))) AS b,
  date_add('day', CAST(CASE WHEN n >= -3652425 AND n <= 3652425 THEN n END AS INTEGER), d) AS c,
  date_add('quarter', -CAST(CASE WHEN n >= -40000 AND n <= 40000 THEN n END AS INTEGER), ts) AS e,
  CAST(at_timezone(from_unixtime_nanos(CAST(date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', ts)) * 1000000 + CAST(substring(CAST(CAST(ts AS TIME(6)) AS VARCHAR), 10) AS INTEGER) + CASE WHEN n >= -315569520000000 AND n <= 315569520000000 THEN n END * 1000 AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) AS f
FROM moments
ORDER BY _row;

-- ==== offsets '--now=2024-03-13 12:30:45.678'
-- source=moments | where n = 1 | eval a=convert_tz(ts, '-08:00', 'GMT+0530'), b=convert_tz(ts, 'PST', 'Z'),
--   c=datetime('2008-01-01 02:00:00+10:00', '-10'), e=datetime('2008-01-01 02:00') | fields a, b, c, e

-- [spark]
SELECT CAST(CAST(ts AS TIMESTAMP_NTZ) + INTERVAL '810' MINUTE AS TIMESTAMP) AS a,
  CAST(NULL AS TIMESTAMP) AS b,
  CAST(TIMESTAMP_NTZ '2008-01-01 02:00:00' - INTERVAL '20' HOUR AS TIMESTAMP) AS c,
  CAST(NULL AS TIMESTAMP) AS e
FROM moments
WHERE n = 1
ORDER BY _row;

-- [duckdb, postgres]
SELECT ts + INTERVAL '810' MINUTE AS a, CAST(NULL AS TIMESTAMP) AS b,
  TIMESTAMP '2008-01-01 02:00:00' - INTERVAL '20' HOUR AS c, CAST(NULL AS TIMESTAMP) AS e
FROM moments
WHERE n = 1
ORDER BY _row;

-- [ansi]
SELECT "ts" + INTERVAL '810' MINUTE AS "a", CAST(NULL AS TIMESTAMP) AS "b",
  TIMESTAMP '2008-01-01 02:00:00' - INTERVAL '20' HOUR AS "c", CAST(NULL AS TIMESTAMP) AS "e"
FROM "moments"
WHERE "n" = 1
ORDER BY "_row";

-- [trino]
SELECT date_add('minute', 810, ts) AS a, CAST(NULL AS TIMESTAMP(6)) AS b,
  date_add('hour', -20, TIMESTAMP '2008-01-01 02:00:00') AS c, CAST(NULL AS TIMESTAMP(6)) AS e
FROM moments
WHERE n = 1
ORDER BY _row;

-- ==== named-zones '--now=2024-03-13 12:30:45.678'
-- source=moments | where n = 1 | eval a=convert_tz(ts, '+01:00', 'Asia/Tokyo'),
--   b=convert_tz('2024-11-03 01:30:00', 'America/New_York', 'UTC'),
--   c=convert_tz('2024-03-10 02:30:00', 'America/New_York', '+1'), e=current_timezone() | fields a, b, c, e

-- [spark]
SELECT CAST(convert_timezone('UTC', 'Asia/Tokyo', CAST(ts AS TIMESTAMP_NTZ) - INTERVAL '1' HOUR) AS TIMESTAMP) AS a,
  CAST(convert_timezone('America/New_York', 'UTC', TIMESTAMP_NTZ '2024-11-03 01:30:00') AS TIMESTAMP) AS b,
  CAST(convert_timezone('America/New_York', 'UTC', TIMESTAMP_NTZ '2024-03-10 02:30:00') + INTERVAL '1' HOUR AS TIMESTAMP) AS c,
  current_timezone() AS e
FROM moments
WHERE n = 1
ORDER BY _row;

-- [duckdb, postgres]
WITH moments_filtered AS (
  SELECT _row, timezone('Asia/Tokyo', timezone('UTC', ts - INTERVAL '1' HOUR)) AS a,
    timezone('America/New_York', TIMESTAMP '2024-11-03 01:30:00' - INTERVAL '1' DAY) + INTERVAL '24' HOUR AS value
  FROM moments
  WHERE n = 1
), moments_eval AS (
  SELECT _row, a,
    timezone('UTC', CASE WHEN timezone('America/New_York', value) = TIMESTAMP '2024-11-03 01:30:00' THEN value ELSE timezone('America/New_York', TIMESTAMP '2024-11-03 01:30:00') END) AS b,
    timezone('America/New_York', TIMESTAMP '2024-03-10 02:30:00' - INTERVAL '1' DAY) + INTERVAL '24' HOUR AS value_2
  FROM moments_filtered
)
SELECT a, b,
  timezone('UTC', CASE WHEN timezone('America/New_York', value_2) = TIMESTAMP '2024-03-10 02:30:00' THEN value_2 ELSE timezone('America/New_York', TIMESTAMP '2024-03-10 02:30:00') END) + INTERVAL '1' HOUR AS c,
  current_setting('TimeZone') AS e
FROM moments_eval
ORDER BY _row;

-- [ansi]
-- query:1:32: error[unsupported]: the ansi dialect cannot express a named time zone
--   1 | source=moments | where n = 1 | eval a=convert_tz(ts, '+01:00', 'Asia/Tokyo'),
--     |                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [trino]
SELECT CAST(at_timezone(with_timezone(date_add('hour', -1, ts), 'UTC'), 'Asia/Tokyo') AS TIMESTAMP(6)) AS a,
  CAST(at_timezone(with_timezone(TIMESTAMP '2024-11-03 01:30:00', 'America/New_York'), 'UTC') AS TIMESTAMP(6)) AS b,
  date_add('hour', 1, CAST(at_timezone(with_timezone(TIMESTAMP '2024-03-10 02:30:00', 'America/New_York'), 'UTC') AS TIMESTAMP(6))) AS c,
  current_timezone() AS e
FROM moments
WHERE n = 1
ORDER BY _row;

-- ==== earliest-and-latest-are-inclusive '--now=2024-03-13 12:30:45.678'
-- source=moments | where earliest('01/01/2000:00:00:00', ts) and latest('-1mon@mon', ts) | fields ts

-- [spark, duckdb, postgres]
SELECT ts
FROM moments
WHERE ts >= TIMESTAMP '2000-01-01 00:00:00' AND ts <= date_trunc('month', TIMESTAMP '2024-03-13 12:30:45.678' - INTERVAL '1' MONTH)
ORDER BY _row;

-- [ansi]
SELECT "ts"
FROM "moments"
WHERE "ts" >= TIMESTAMP '2000-01-01 00:00:00' AND "ts" <= TIMESTAMP '1970-01-01 00:00:00' + ((CAST(CEIL(EXTRACT(YEAR FROM TIMESTAMP '2024-03-13 12:30:45.678' - INTERVAL '1' MONTH) * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM TIMESTAMP '2024-03-13 12:30:45.678' - INTERVAL '1' MONTH) AS INTEGER) - 1) * INTERVAL '1' MONTH
ORDER BY "_row";

-- [trino]
SELECT ts
FROM moments
WHERE ts >= TIMESTAMP '2000-01-01 00:00:00' AND ts <= date_trunc('month', date_add('month', -1, TIMESTAMP '2024-03-13 12:30:45.678'))
ORDER BY _row;

-- ==== a-date-has-no-hour '--now=2024-03-13 12:30:45.678'
-- source=moments | eval a=hour('2024-01-05')

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:30: error[invalid_argument]: '2024-01-05' is not a time
--   1 | source=moments | eval a=hour('2024-01-05')
--     |                              ^^^^^^^^^^^^
--   hint: write it as 09:07:42

-- ==== an-hour-out-of-range '--now=2024-03-13 12:30:45.678'
-- source=moments | eval a=maketime(23.5, 0, 0)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:34: error[invalid_argument]: the hour cannot be above 23
--   1 | source=moments | eval a=maketime(23.5, 0, 0)
--     |                                  ^^^^

-- ==== digits-that-are-no-date '--now=2024-03-13 12:30:45.678'
-- source=moments | eval a=to_seconds(20230229)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:36: error[invalid_argument]: these digits are not a date
--   1 | source=moments | eval a=to_seconds(20230229)
--     |                                    ^^^^^^^^
--   hint: write them as 20240105

-- ==== a-compound-interval '--now=2024-03-13 12:30:45.678'
-- source=moments | eval a=date_add(ts, interval 1 day_hour)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:38: error[invalid_argument]: expected a unit of time
--   1 | source=moments | eval a=date_add(ts, interval 1 day_hour)
--     |                                      ^^^^^^^^^^^^^^^^^^^
--   hint: the units are microsecond, millisecond, second, minute, hour, day, week, month, quarter and year

-- ==== a-fraction-of-an-interval '--now=2024-03-13 12:30:45.678'
-- source=moments | eval a=date_add(ts, interval 1.5 day)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:47: error[type_mismatch]: expected an integer, but this is a decimal
--   1 | source=moments | eval a=date_add(ts, interval 1.5 day)
--     |                                               ^^^
--   hint: convert it with cast

-- ==== timediff-takes-times '--now=2024-03-13 12:30:45.678'
-- source=moments | eval a=timediff(ts, t)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:34: error[type_mismatch]: expected a time, but this is a timestamp
--   1 | source=moments | eval a=timediff(ts, t)
--     |                                  ^^
--   hint: use timestampdiff, or take its time of day with time()

-- ==== earliest-takes-no-epoch '--now=2024-03-13 12:30:45.678'
-- source=moments | where earliest('1704067200', ts)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:33: error[invalid_argument]: '1704067200' is not a time
--   1 | source=moments | where earliest('1704067200', ts)
--     |                                 ^^^^^^^^^^^^
--   hint: write it as now, -7d, -1d@d or '2024-01-05 10:00:00'
