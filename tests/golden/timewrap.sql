-- ==== a-where-sets-the-end --now '2024-03-15 20:00:00'
-- source=load | where @timestamp > '2024-03-01' and @timestamp <= '2024-03-13 23:00:00'
-- | timechart span=12h sum(n) | timewrap 1day

-- [spark]
WITH load_filtered AS (
  SELECT `@timestamp`, n,
    CASE WHEN current_timezone() IN ('UTC', 'Etc/UTC') THEN timestamp_micros(unix_micros(`@timestamp`) - pmod(unix_micros(`@timestamp`), 43200000000L)) ELSE to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())) - pmod(unix_micros(from_utc_timestamp(`@timestamp`, current_timezone())), 43200000000L)), current_timezone()) END AS `@timestamp_2`
  FROM load
  WHERE `@timestamp` > TIMESTAMP '2024-03-01 00:00:00' AND `@timestamp` <= TIMESTAMP '2024-03-13 23:00:00'
    AND `@timestamp` IS NOT NULL AND n IS NOT NULL
), load_wrapped AS (
  SELECT `@timestamp_2`, SUM(n) AS `sum(n)`, MAX(`@timestamp_2`) OVER () AS last_time
  FROM load_filtered
  GROUP BY `@timestamp_2`
), load_wrapped_2 AS (
  SELECT `@timestamp_2`, `sum(n)`,
    (unix_micros(from_utc_timestamp(TIMESTAMP '2024-03-13 23:00:00', current_timezone())) - unix_micros(from_utc_timestamp(last_time, current_timezone())) - pmod(unix_micros(from_utc_timestamp(TIMESTAMP '2024-03-13 23:00:00', current_timezone())) - unix_micros(from_utc_timestamp(last_time, current_timezone())), 86400000000L)) div 86400000000L + (unix_micros(from_utc_timestamp(last_time, current_timezone())) - unix_micros(from_utc_timestamp(`@timestamp_2`, current_timezone()))) div 86400000000L AS units_before,
    to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(last_time, current_timezone())) - pmod(unix_micros(from_utc_timestamp(last_time, current_timezone())), 86400000000L) + pmod(unix_micros(from_utc_timestamp(`@timestamp_2`, current_timezone())), 86400000000L)), current_timezone()) AS `@timestamp`
  FROM load_wrapped
)
SELECT `@timestamp`,
  CASE WHEN units_before = 0 THEN 'latest_day' ELSE CAST(ABS(units_before) AS STRING) || CASE WHEN ABS(units_before) = 1 THEN 'day' ELSE 'days' END || CASE WHEN units_before > 0 THEN '_before' ELSE '_after' END END AS period,
  `sum(n)`
FROM load_wrapped_2
ORDER BY `@timestamp` NULLS FIRST, units_before DESC NULLS LAST, `@timestamp_2`;

-- [duckdb]
WITH load_chart AS (
  SELECT time_bucket(INTERVAL '12' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00') AS "@timestamp_2",
    CAST(SUM(n) AS BIGINT) AS "sum(n)"
  FROM load
  WHERE "@timestamp" > TIMESTAMP '2024-03-01 00:00:00' AND "@timestamp" <= TIMESTAMP '2024-03-13 23:00:00'
    AND "@timestamp" IS NOT NULL AND n IS NOT NULL
  GROUP BY time_bucket(INTERVAL '12' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00')
), load_wrapped AS (
  SELECT "@timestamp_2", "sum(n)", MAX("@timestamp_2") OVER () AS last_time FROM load_chart
), load_wrapped_2 AS (
  SELECT "@timestamp_2", "sum(n)",
    (epoch_us(TIMESTAMP '2024-03-13 23:00:00') - epoch_us(last_time) - ((epoch_us(TIMESTAMP '2024-03-13 23:00:00') - epoch_us(last_time)) % 86400000000 + 86400000000) % 86400000000) // 86400000000 + (epoch_us(last_time) - epoch_us("@timestamp_2")) // 86400000000 AS units_before,
    make_timestamp(epoch_us(last_time) - (epoch_us(last_time) % 86400000000 + 86400000000) % 86400000000 + (epoch_us("@timestamp_2") % 86400000000 + 86400000000) % 86400000000) AS "@timestamp"
  FROM load_wrapped
)
SELECT "@timestamp",
  CASE WHEN units_before = 0 THEN 'latest_day' ELSE CAST(ABS(units_before) AS VARCHAR) || CASE WHEN ABS(units_before) = 1 THEN 'day' ELSE 'days' END || CASE WHEN units_before > 0 THEN '_before' ELSE '_after' END END AS period,
  "sum(n)"
FROM load_wrapped_2
ORDER BY "@timestamp" NULLS FIRST, units_before DESC NULLS LAST, "@timestamp_2";

-- [ansi]
WITH "load_filtered" AS (
  SELECT "@timestamp", "n",
    CAST(CAST("@timestamp" AS DATE) AS TIMESTAMP) + (CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER) - MOD(CAST(EXTRACT(HOUR FROM "@timestamp") AS INTEGER), 12)) * INTERVAL '1' HOUR AS "@timestamp_2"
  FROM "load"
  WHERE "@timestamp" > TIMESTAMP '2024-03-01 00:00:00' AND "@timestamp" <= TIMESTAMP '2024-03-13 23:00:00'
    AND "@timestamp" IS NOT NULL AND "n" IS NOT NULL
), "load_wrapped" AS (
  SELECT "@timestamp_2", CAST(SUM("n") AS BIGINT) AS "sum(n)",
    MAX("@timestamp_2") OVER () AS "last_time"
  FROM "load_filtered"
  GROUP BY "@timestamp_2"
), "load_wrapped_2" AS (
  SELECT "@timestamp_2", "sum(n)", "last_time",
    (CAST(CEIL(EXTRACT(YEAR FROM TIMESTAMP '2024-03-13 23:00:00') * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM TIMESTAMP '2024-03-13 23:00:00') AS INTEGER) - 1 + 23638 AS "value",
    (CAST(CEIL(EXTRACT(YEAR FROM "last_time") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "last_time") AS INTEGER) - 1 + 23638 AS "value_2",
    (CAST(CEIL(EXTRACT(YEAR FROM "@timestamp_2") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "@timestamp_2") AS INTEGER) - 1 + 23638 AS "value_3"
  FROM "load_wrapped"
), "load_wrapped_3" AS (
  SELECT "@timestamp_2", "sum(n)", "last_time", "value", "value_3",
    (CAST(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_2" - CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "last_time") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "last_time") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "last_time") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "last_time") * 1000000 AS BIGINT) AS "value_4"
  FROM "load_wrapped_2"
), "load_wrapped_4" AS (
  SELECT "@timestamp_2", "sum(n)", "last_time",
    (CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value" - CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM TIMESTAMP '2024-03-13 23:00:00') AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM TIMESTAMP '2024-03-13 23:00:00') AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM TIMESTAMP '2024-03-13 23:00:00') AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM TIMESTAMP '2024-03-13 23:00:00') * 1000000 AS BIGINT) - "value_4" AS "value_2",
    "value_4" - ((CAST(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_3" - CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp_2") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp_2") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp_2") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp_2") * 1000000 AS BIGINT)) AS "value_5"
  FROM "load_wrapped_3"
), "load_wrapped_5" AS (
  SELECT "@timestamp_2", "sum(n)", "last_time", "value_5",
    "value_2" - MOD(MOD("value_2", 86400000000) + 86400000000, 86400000000) AS "value"
  FROM "load_wrapped_4"
), "load_wrapped_6" AS (
  SELECT "@timestamp_2", "sum(n)", "last_time",
    CAST(("value" - MOD("value", 86400000000)) / 86400000000 AS BIGINT) + CAST(("value_5" - MOD("value_5", 86400000000)) / 86400000000 AS BIGINT) AS "units_before",
    (CAST(CEIL(EXTRACT(YEAR FROM "last_time") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "last_time") AS INTEGER) - 1 + 23638 AS "value_2",
    (CAST(CEIL(EXTRACT(YEAR FROM "@timestamp_2") * 0.999999) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM "@timestamp_2") AS INTEGER) - 1 + 23638 AS "value_3"
  FROM "load_wrapped_5"
  OFFSET 0 ROWS
), "load_wrapped_7" AS (
  SELECT "@timestamp_2", "sum(n)", "units_before", "value_3",
    (CAST(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_2" - CAST(FLOOR("value_2" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "last_time") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "last_time") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "last_time") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "last_time") * 1000000 AS BIGINT) AS "value"
  FROM "load_wrapped_6"
), "load_wrapped_8" AS (
  SELECT "@timestamp_2", "sum(n)", "units_before",
    "value" - MOD(MOD("value", 86400000000) + 86400000000, 86400000000) + MOD(MOD((CAST(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((("value_3" - CAST(FLOOR("value_3" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM "@timestamp_2") AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM "@timestamp_2") AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM "@timestamp_2") AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM "@timestamp_2") * 1000000 AS BIGINT), 86400000000) + 86400000000, 86400000000) AS "value_2"
  FROM "load_wrapped_7"
), "load_wrapped_9" AS (
  SELECT "@timestamp_2", "sum(n)", "units_before",
    TIMESTAMP '1970-01-01 00:00:00' + CAST(("value_2" - MOD("value_2", 1000000)) / 1000000 AS BIGINT) * INTERVAL '1' SECOND + MOD("value_2", 1000000) * INTERVAL '0.000001' SECOND AS "@timestamp",
    CASE WHEN "units_before" = 0 THEN 'latest_day' ELSE CAST(ABS("units_before") AS VARCHAR(32766)) || CASE WHEN ABS("units_before") = 1 THEN 'day' ELSE 'days' END || CASE WHEN "units_before" > 0 THEN '_before' ELSE '_after' END END AS "period"
  FROM "load_wrapped_8"
  OFFSET 0 ROWS
)
SELECT "@timestamp", "period", "sum(n)"
FROM "load_wrapped_9"
ORDER BY "@timestamp" NULLS FIRST, "units_before" DESC NULLS LAST, "@timestamp_2";

-- [postgres]
WITH load_chart AS (
  SELECT date_bin(INTERVAL '12' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00') AS "@timestamp_2",
    CAST(SUM(n) AS BIGINT) AS "sum(n)"
  FROM load
  WHERE "@timestamp" > TIMESTAMP '2024-03-01 00:00:00' AND "@timestamp" <= TIMESTAMP '2024-03-13 23:00:00'
    AND "@timestamp" IS NOT NULL AND n IS NOT NULL
  GROUP BY date_bin(INTERVAL '12' HOUR, "@timestamp", TIMESTAMP '1970-01-01 00:00:00')
), load_wrapped AS (
  SELECT "@timestamp_2", "sum(n)", MAX("@timestamp_2") OVER () AS last_time FROM load_chart
), load_wrapped_2 AS (
  SELECT "@timestamp_2", "sum(n)",
    (CAST(EXTRACT(EPOCH FROM TIMESTAMP '2024-03-13 23:00:00') * 1000000 AS BIGINT) - CAST(EXTRACT(EPOCH FROM last_time) * 1000000 AS BIGINT) - ((CAST(EXTRACT(EPOCH FROM TIMESTAMP '2024-03-13 23:00:00') * 1000000 AS BIGINT) - CAST(EXTRACT(EPOCH FROM last_time) * 1000000 AS BIGINT)) % 86400000000 + 86400000000) % 86400000000) / 86400000000 + (CAST(EXTRACT(EPOCH FROM last_time) * 1000000 AS BIGINT) - CAST(EXTRACT(EPOCH FROM "@timestamp_2") * 1000000 AS BIGINT)) / 86400000000 AS units_before,
    CAST(EXTRACT(EPOCH FROM last_time) * 1000000 AS BIGINT) - (CAST(EXTRACT(EPOCH FROM last_time) * 1000000 AS BIGINT) % 86400000000 + 86400000000) % 86400000000 + (CAST(EXTRACT(EPOCH FROM "@timestamp_2") * 1000000 AS BIGINT) % 86400000000 + 86400000000) % 86400000000 AS value
  FROM load_wrapped
)
SELECT TIMESTAMP '1970-01-01 00:00:00' + value / 1000000 * INTERVAL '1' SECOND + value % 1000000 * INTERVAL '0.000001' SECOND AS "@timestamp",
  CASE WHEN units_before = 0 THEN 'latest_day' ELSE CAST(ABS(units_before) AS TEXT) || CASE WHEN ABS(units_before) = 1 THEN 'day' ELSE 'days' END || CASE WHEN units_before > 0 THEN '_before' ELSE '_after' END END AS period,
  "sum(n)"
FROM load_wrapped_2
ORDER BY "@timestamp" NULLS FIRST, units_before DESC NULLS LAST, "@timestamp_2";

-- [trino]
WITH load_filtered AS (
  SELECT "@timestamp", n,
    date_add('second', -((date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp")) % 43200 + 43200) % 43200), date_trunc('second', "@timestamp")) AS "@timestamp_2"
  FROM load
  WHERE "@timestamp" > TIMESTAMP '2024-03-01 00:00:00' AND "@timestamp" <= TIMESTAMP '2024-03-13 23:00:00'
    AND "@timestamp" IS NOT NULL AND n IS NOT NULL
), load_wrapped AS (
  SELECT "@timestamp_2", SUM(n) AS "sum(n)", MAX("@timestamp_2") OVER () AS last_time
  FROM load_filtered
  GROUP BY "@timestamp_2"
), load_wrapped_2 AS (
  SELECT "@timestamp_2", "sum(n)", last_time,
    date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', last_time)) * 1000000 + CAST(substring(CAST(CAST(last_time AS TIME(6)) AS VARCHAR), 10) AS INTEGER) AS value
  FROM load_wrapped
), load_wrapped_3 AS (
  SELECT "@timestamp_2", "sum(n)",
    (1710370800000000 - value - ((1710370800000000 - value) % 86400000000 + 86400000000) % 86400000000) / 86400000000 + (value - (date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp_2")) * 1000000 + CAST(substring(CAST(CAST("@timestamp_2" AS TIME(6)) AS VARCHAR), 10) AS INTEGER))) / 86400000000 AS units_before,
    date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', last_time)) * 1000000 + CAST(substring(CAST(CAST(last_time AS TIME(6)) AS VARCHAR), 10) AS INTEGER) AS value_2
  FROM load_wrapped_2
)
SELECT CAST(at_timezone(from_unixtime_nanos(CAST(value_2 - (value_2 % 86400000000 + 86400000000) % 86400000000 + ((date_diff('second', TIMESTAMP '1970-01-01 00:00:00', date_trunc('second', "@timestamp_2")) * 1000000 + CAST(substring(CAST(CAST("@timestamp_2" AS TIME(6)) AS VARCHAR), 10) AS INTEGER)) % 86400000000 + 86400000000) % 86400000000 AS DECIMAL(19, 0)) * 1000), 'UTC') AS TIMESTAMP(6)) AS "@timestamp",
  CASE WHEN units_before = 0 THEN 'latest_day' ELSE CAST(ABS(units_before) AS VARCHAR) || CASE WHEN ABS(units_before) = 1 THEN 'day' ELSE 'days' END || CASE WHEN units_before > 0 THEN '_before' ELSE '_after' END END AS period,
  "sum(n)"
FROM load_wrapped_3
ORDER BY "@timestamp" NULLS FIRST, units_before DESC NULLS LAST, "@timestamp_2";

-- ==== needs-a-unit --now '2024-03-15 20:00:00'
-- source=load | timewrap 5

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:24: error[invalid_argument]: timewrap needs a unit from seconds to years
--   1 | source=load | timewrap 5
--     |                        ^
--   hint: write it as 1d or 1w

-- ==== needs-a-time-first --now '2024-03-15 20:00:00'
-- source=t | timewrap 1d

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:12: error[type_mismatch]: timewrap needs a time as the first column, but 'id' is an int
--   1 | source=t | timewrap 1d
--     |            ^^^^^^^^^^^
--   hint: put a timechart before it
