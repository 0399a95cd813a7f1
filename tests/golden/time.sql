-- ==== both-bounds-are-inclusive '--now=2024-03-13 12:00:00'
-- source=days earliest=-1d latest='2024-03-13' | fields id

-- [spark]
SELECT id
FROM days
WHERE `@timestamp` >= TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '1' DAY AND `@timestamp` <= TIMESTAMP '2024-03-13 00:00:00'
ORDER BY _row;

-- [duckdb]
SELECT id
FROM days
WHERE "@timestamp" >= TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '1' DAY AND "@timestamp" <= TIMESTAMP '2024-03-13 00:00:00'
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "days"
WHERE "@timestamp" >= TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '1' DAY AND "@timestamp" <= TIMESTAMP '2024-03-13 00:00:00'
ORDER BY "_row";

-- ==== a-snap-moves-back-under-latest-too '--now=2024-03-13 12:00:00'
-- source=days earliest=-1d@d latest=@d | fields id

-- [spark]
SELECT id
FROM days
WHERE `@timestamp` >= date_trunc('day', TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '1' DAY) AND `@timestamp` <= date_trunc('day', TIMESTAMP '2024-03-13 12:00:00')
ORDER BY _row;

-- [duckdb]
SELECT id
FROM days
WHERE "@timestamp" >= date_trunc('day', TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '1' DAY) AND "@timestamp" <= date_trunc('day', TIMESTAMP '2024-03-13 12:00:00')
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "days"
WHERE "@timestamp" >= CAST(CAST(TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '1' DAY AS DATE) AS TIMESTAMP) AND "@timestamp" <= TIMESTAMP '2024-03-13 00:00:00'
ORDER BY "_row";

-- ==== weeks-snap-to-sunday '--now=2024-03-13 12:00:00'
-- source=days earliest=@w latest=now | fields id

-- [spark]
SELECT id
FROM days
WHERE `@timestamp` >= date_trunc('week', TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '6' DAY) + INTERVAL '6' DAY AND `@timestamp` <= TIMESTAMP '2024-03-13 12:00:00'
ORDER BY _row;

-- [duckdb]
SELECT id
FROM days
WHERE "@timestamp" >= date_trunc('week', TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '6' DAY) + INTERVAL '6' DAY AND "@timestamp" <= TIMESTAMP '2024-03-13 12:00:00'
ORDER BY _row;

-- [ansi]
WITH "days_filtered" AS (
  SELECT "@timestamp", "id", "_row",
    (CAST(EXTRACT(YEAR FROM TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '6' DAY) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '6' DAY) AS INTEGER) - 1 + 23638 AS "value"
  FROM "days"
), "days_filtered_2" AS (
  SELECT "@timestamp", "id", "_row",
    (CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((MOD("value", 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '6' DAY) AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '6' DAY) AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '6' DAY) AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '6' DAY) * 1000000 AS BIGINT) AS "value_2"
  FROM "days_filtered"
)
SELECT "id"
FROM "days_filtered_2"
WHERE "@timestamp" >= TIMESTAMP '1970-01-01 00:00:00' + ("value_2" - MOD(MOD("value_2" - -259200000000, 604800000000) + 604800000000, 604800000000)) * INTERVAL '0.000001' SECOND + INTERVAL '6' DAY AND "@timestamp" <= TIMESTAMP '2024-03-13 12:00:00'
ORDER BY "_row";

-- ==== a-chain '--now=2024-03-13 12:00:00'
-- source=days earliest=-1mon@mon latest='-1d@d+11h' | stats min(id)

-- [spark]
SELECT MIN(id) AS `min(id)`
FROM days
WHERE `@timestamp` >= date_trunc('month', TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '1' MONTH) AND `@timestamp` <= date_trunc('day', TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '1' DAY) + INTERVAL '11' HOUR;

-- [duckdb]
SELECT MIN(id) AS "min(id)"
FROM days
WHERE "@timestamp" >= date_trunc('month', TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '1' MONTH) AND "@timestamp" <= date_trunc('day', TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '1' DAY) + INTERVAL '11' HOUR;

-- [ansi]
SELECT MIN("id") AS "min(id)"
FROM "days"
WHERE "@timestamp" >= TIMESTAMP '1970-01-01 00:00:00' + ((CAST(EXTRACT(YEAR FROM TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '1' MONTH) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '1' MONTH) AS INTEGER) - 1) * INTERVAL '1' MONTH AND "@timestamp" <= CAST(CAST(TIMESTAMP '2024-03-13 12:00:00' - INTERVAL '1' DAY AS DATE) AS TIMESTAMP) + INTERVAL '11' HOUR;

-- ==== offsets-after-a-snap '--now=2024-03-13 12:00:00'
-- source=days earliest='@w1+1d+12h' latest=now() | fields id

-- [spark]
SELECT id
FROM days
WHERE `@timestamp` >= date_trunc('week', TIMESTAMP '2024-03-13 12:00:00') + INTERVAL '1' DAY + INTERVAL '12' HOUR AND `@timestamp` <= TIMESTAMP '2024-03-13 12:00:00'
ORDER BY _row;

-- [duckdb]
SELECT id
FROM days
WHERE "@timestamp" >= date_trunc('week', TIMESTAMP '2024-03-13 12:00:00') + INTERVAL '1' DAY + INTERVAL '12' HOUR AND "@timestamp" <= TIMESTAMP '2024-03-13 12:00:00'
ORDER BY _row;

-- [ansi]
WITH "days_filtered" AS (
  SELECT "@timestamp", "id", "_row",
    (CAST(EXTRACT(YEAR FROM TIMESTAMP '2024-03-13 12:00:00') AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM TIMESTAMP '2024-03-13 12:00:00') AS INTEGER) - 1 + 23638 AS "value"
  FROM "days"
), "days_filtered_2" AS (
  SELECT "@timestamp", "id", "_row",
    (CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((MOD("value", 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM TIMESTAMP '2024-03-13 12:00:00') AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM TIMESTAMP '2024-03-13 12:00:00') AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM TIMESTAMP '2024-03-13 12:00:00') AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM TIMESTAMP '2024-03-13 12:00:00') * 1000000 AS BIGINT) AS "value_2"
  FROM "days_filtered"
)
SELECT "id"
FROM "days_filtered_2"
WHERE "@timestamp" >= TIMESTAMP '1970-01-01 00:00:00' + ("value_2" - MOD(MOD("value_2" - -259200000000, 604800000000) + 604800000000, 604800000000)) * INTERVAL '0.000001' SECOND + INTERVAL '1' DAY + INTERVAL '12' HOUR AND "@timestamp" <= TIMESTAMP '2024-03-13 12:00:00'
ORDER BY "_row";

-- ==== epoch-seconds-and-the-american-form '--now=2024-03-13 12:00:00'
-- source=days earliest=1704067200 latest='03/10/2024:00:00:00' | fields id

-- [spark]
SELECT id
FROM days
WHERE `@timestamp` >= TIMESTAMP '2024-01-01 00:00:00+00:00' AND `@timestamp` <= TIMESTAMP '2024-03-10 00:00:00'
ORDER BY _row;

-- [duckdb]
SELECT id
FROM days
WHERE "@timestamp" >= CAST(TIMESTAMPTZ '2024-01-01 00:00:00+00:00' AS TIMESTAMP) AND "@timestamp" <= TIMESTAMP '2024-03-10 00:00:00'
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "days"
WHERE "@timestamp" >= CAST(CAST('2024-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) AS TIMESTAMP) AND "@timestamp" <= TIMESTAMP '2024-03-10 00:00:00'
ORDER BY "_row";

-- ==== the-engines-clock
-- source=days earliest=-100y@y latest=-1d | stats count()

-- [spark]
SELECT COUNT(*) AS `count()`
FROM days
WHERE `@timestamp` >= date_trunc('year', current_timestamp() - INTERVAL '100' YEAR) AND `@timestamp` <= current_timestamp() - INTERVAL '1' DAY;

-- [duckdb]
SELECT COUNT(*) AS "count()"
FROM days
WHERE "@timestamp" >= date_trunc('year', CAST(current_timestamp AS TIMESTAMP) - INTERVAL '100' YEAR) AND "@timestamp" <= CAST(current_timestamp AS TIMESTAMP) - INTERVAL '1' DAY;

-- [ansi]
WITH "days_filtered" AS (
  SELECT "@timestamp",
    (CAST(EXTRACT(YEAR FROM LOCALTIMESTAMP - INTERVAL '100' YEAR) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM LOCALTIMESTAMP - INTERVAL '100' YEAR) AS INTEGER) - 1 AS "value"
  FROM "days"
)
SELECT COUNT(*) AS "count()"
FROM "days_filtered"
WHERE "@timestamp" >= TIMESTAMP '1970-01-01 00:00:00' + ("value" - MOD(MOD("value", 12) + 12, 12)) * INTERVAL '1' MONTH AND "@timestamp" <= LOCALTIMESTAMP - INTERVAL '1' DAY;

-- ==== the-callers-range --now=2024-03-13T12:00:00Z --earliest=-1d --latest=now
-- source=days | fields id

-- [spark]
SELECT id
FROM days
WHERE `@timestamp` >= TIMESTAMP '2024-03-13 12:00:00+00:00' - INTERVAL '1' DAY AND `@timestamp` <= TIMESTAMP '2024-03-13 12:00:00+00:00'
ORDER BY _row;

-- [duckdb]
SELECT id
FROM days
WHERE "@timestamp" >= CAST(TIMESTAMPTZ '2024-03-13 12:00:00+00:00' AS TIMESTAMP) - INTERVAL '1' DAY AND "@timestamp" <= CAST(TIMESTAMPTZ '2024-03-13 12:00:00+00:00' AS TIMESTAMP)
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "days"
WHERE "@timestamp" >= CAST(CAST('2024-03-13 12:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) AS TIMESTAMP) - INTERVAL '1' DAY AND "@timestamp" <= CAST(CAST('2024-03-13 12:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) AS TIMESTAMP)
ORDER BY "_row";

-- ==== stored-as-seconds '--now=2024-03-13 12:00:00'
-- source=seconds earliest='2024-01-05 10:30:00' | timechart span=1h count()

-- [spark]
SELECT date_trunc('hour', timestamp_micros(ts * 1000000)) AS ts, COUNT(*) AS `count()`
FROM seconds
WHERE ts >= unix_micros(TIMESTAMP '2024-01-05 10:30:00') div 1000000
  AND timestamp_micros(ts * 1000000) IS NOT NULL
GROUP BY date_trunc('hour', timestamp_micros(ts * 1000000))
ORDER BY ts;

-- [duckdb]
SELECT date_trunc('hour', CAST(make_timestamptz(ts * 1000000) AS TIMESTAMP)) AS ts,
  COUNT(*) AS "count()"
FROM seconds
WHERE ts >= epoch_us(CAST(TIMESTAMP '2024-01-05 10:30:00' AS TIMESTAMPTZ)) // 1000000
  AND CAST(make_timestamptz(ts * 1000000) AS TIMESTAMP) IS NOT NULL
GROUP BY date_trunc('hour', CAST(make_timestamptz(ts * 1000000) AS TIMESTAMP))
ORDER BY ts;

-- [ansi]
WITH "seconds_filtered" AS (
  SELECT "ts",
    (CAST(EXTRACT(YEAR FROM CAST(CAST(TIMESTAMP '2024-01-05 10:30:00' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM CAST(CAST(TIMESTAMP '2024-01-05 10:30:00' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER) - 1 + 23638 AS "value"
  FROM "seconds"
), "seconds_filtered_2" AS (
  SELECT "ts",
    (CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((MOD("value", 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM CAST(CAST(TIMESTAMP '2024-01-05 10:30:00' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM CAST(CAST(TIMESTAMP '2024-01-05 10:30:00' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM CAST(CAST(TIMESTAMP '2024-01-05 10:30:00' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM CAST(CAST(TIMESTAMP '2024-01-05 10:30:00' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) * 1000000 AS BIGINT) AS "value_2"
  FROM "seconds_filtered"
), "seconds_filtered_3" AS (
  SELECT "ts",
    CAST(CAST(CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + "ts" * 1000000 * INTERVAL '0.000001' SECOND AS TIMESTAMP) AS DATE) AS TIMESTAMP) + CAST(EXTRACT(HOUR FROM CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + "ts" * 1000000 * INTERVAL '0.000001' SECOND AS TIMESTAMP)) AS INTEGER) * INTERVAL '1' HOUR AS "ts_2"
  FROM "seconds_filtered_2"
  WHERE "ts" >= CAST(("value_2" - MOD("value_2", 1000000)) / 1000000 AS BIGINT)
    AND CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + "ts" * 1000000 * INTERVAL '0.000001' SECOND AS TIMESTAMP) IS NOT NULL
)
SELECT "ts_2" AS "ts", COUNT(*) AS "count()" FROM "seconds_filtered_3" GROUP BY "ts_2" ORDER BY "ts";

-- ==== stored-as-milliseconds '--now=2024-03-13 12:00:00'
-- source=millis | where ts > '2024-01-05 10:59:59' | fields ts

-- [spark]
SELECT timestamp_micros(ts * 1000) AS ts
FROM millis
WHERE ts > unix_micros(TIMESTAMP '2024-01-05 10:59:59') div 1000
ORDER BY _row;

-- [duckdb]
SELECT CAST(make_timestamptz(ts * 1000) AS TIMESTAMP) AS ts
FROM millis
WHERE ts > epoch_us(CAST(TIMESTAMP '2024-01-05 10:59:59' AS TIMESTAMPTZ)) // 1000
ORDER BY _row;

-- [ansi]
WITH "millis_filtered" AS (
  SELECT "ts", "_row",
    (CAST(EXTRACT(YEAR FROM CAST(CAST(TIMESTAMP '2024-01-05 10:59:59' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM CAST(CAST(TIMESTAMP '2024-01-05 10:59:59' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER) - 1 + 23638 AS "value"
  FROM "millis"
), "millis_filtered_2" AS (
  SELECT "ts", "_row",
    (CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((MOD("value", 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM CAST(CAST(TIMESTAMP '2024-01-05 10:59:59' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM CAST(CAST(TIMESTAMP '2024-01-05 10:59:59' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM CAST(CAST(TIMESTAMP '2024-01-05 10:59:59' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM CAST(CAST(TIMESTAMP '2024-01-05 10:59:59' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) * 1000000 AS BIGINT) AS "value_2"
  FROM "millis_filtered"
)
SELECT CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + "ts" * 1000 * INTERVAL '0.000001' SECOND AS TIMESTAMP) AS "ts"
FROM "millis_filtered_2"
WHERE "ts" > CAST(("value_2" - MOD("value_2", 1000)) / 1000 AS BIGINT)
ORDER BY "_row";

-- ==== stored-as-text '--now=2024-03-13 12:00:00'
-- source=texts earliest='2024-01-05 10:00:00' latest='2024-01-05 11:00:00' | timechart span=1h count()

-- [spark]
WITH texts_filtered AS (
  SELECT ts,
    try_cast(regexp_replace(regexp_extract(ts, '^\\d{4}-\\d\\d-\\d\\d(?:[ T](?:[01]\\d|2[0-3]):[0-5]\\d(?::[0-5]\\d(?:\\.\\d{1,9})?)?(?:Z|[+-](?:0\\d|1[0-8]):[0-5]\\d)?)?$', 0), '^(.{16})([Z+-])', '$1:00$2') AS TIMESTAMP) AS value
  FROM texts
)
SELECT date_trunc('hour', try_cast(regexp_replace(regexp_extract(ts, '^\\d{4}-\\d\\d-\\d\\d(?:[ T](?:[01]\\d|2[0-3]):[0-5]\\d(?::[0-5]\\d(?:\\.\\d{1,9})?)?(?:Z|[+-](?:0\\d|1[0-8]):[0-5]\\d)?)?$', 0), '^(.{16})([Z+-])', '$1:00$2') AS TIMESTAMP)) AS ts,
  COUNT(*) AS `count()`
FROM texts_filtered
WHERE value >= TIMESTAMP '2024-01-05 10:00:00' AND value <= TIMESTAMP '2024-01-05 11:00:00'
  AND try_cast(regexp_replace(regexp_extract(ts, '^\\d{4}-\\d\\d-\\d\\d(?:[ T](?:[01]\\d|2[0-3]):[0-5]\\d(?::[0-5]\\d(?:\\.\\d{1,9})?)?(?:Z|[+-](?:0\\d|1[0-8]):[0-5]\\d)?)?$', 0), '^(.{16})([Z+-])', '$1:00$2') AS TIMESTAMP) IS NOT NULL
GROUP BY date_trunc('hour', try_cast(regexp_replace(regexp_extract(ts, '^\\d{4}-\\d\\d-\\d\\d(?:[ T](?:[01]\\d|2[0-3]):[0-5]\\d(?::[0-5]\\d(?:\\.\\d{1,9})?)?(?:Z|[+-](?:0\\d|1[0-8]):[0-5]\\d)?)?$', 0), '^(.{16})([Z+-])', '$1:00$2') AS TIMESTAMP))
ORDER BY ts;

-- [duckdb]
WITH texts_filtered AS (
  SELECT ts,
    CAST(TRY_CAST(regexp_replace(regexp_extract(ts, '^\d{4}-\d\d-\d\d(?:[ T](?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?(?:Z|[+-](?:0\d|1[0-8]):[0-5]\d)?)?$', 0), '^(.{16})([Z+-])', '\1:00\2', 'g') AS TIMESTAMPTZ) AS TIMESTAMP) AS value
  FROM texts
)
SELECT date_trunc('hour', CAST(TRY_CAST(regexp_replace(regexp_extract(ts, '^\d{4}-\d\d-\d\d(?:[ T](?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?(?:Z|[+-](?:0\d|1[0-8]):[0-5]\d)?)?$', 0), '^(.{16})([Z+-])', '\1:00\2', 'g') AS TIMESTAMPTZ) AS TIMESTAMP)) AS ts,
  COUNT(*) AS "count()"
FROM texts_filtered
WHERE value >= TIMESTAMP '2024-01-05 10:00:00' AND value <= TIMESTAMP '2024-01-05 11:00:00'
  AND CAST(TRY_CAST(regexp_replace(regexp_extract(ts, '^\d{4}-\d\d-\d\d(?:[ T](?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?(?:Z|[+-](?:0\d|1[0-8]):[0-5]\d)?)?$', 0), '^(.{16})([Z+-])', '\1:00\2', 'g') AS TIMESTAMPTZ) AS TIMESTAMP) IS NOT NULL
GROUP BY date_trunc('hour', CAST(TRY_CAST(regexp_replace(regexp_extract(ts, '^\d{4}-\d\d-\d\d(?:[ T](?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?(?:Z|[+-](?:0\d|1[0-8]):[0-5]\d)?)?$', 0), '^(.{16})([Z+-])', '\1:00\2', 'g') AS TIMESTAMPTZ) AS TIMESTAMP))
ORDER BY ts;

-- [ansi]
-- query:1:1: error[unsupported]: the ansi dialect cannot express cast of text to a timestamp (for stored time)
--   1 | source=texts earliest='2024-01-05 10:00:00' latest='2024-01-05 11:00:00' | timechart span=1h count()
--     | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- ==== epochs-follow-the-engines-zone '--now=2024-03-13 12:00:00'
-- source=seconds earliest='2024-01-05 05:30:00' | timechart span=1d count()

-- [spark]
SELECT date_trunc('day', timestamp_micros(ts * 1000000)) AS ts, COUNT(*) AS `count()`
FROM seconds
WHERE ts >= unix_micros(TIMESTAMP '2024-01-05 05:30:00') div 1000000
  AND timestamp_micros(ts * 1000000) IS NOT NULL
GROUP BY date_trunc('day', timestamp_micros(ts * 1000000))
ORDER BY ts;

-- [duckdb]
SELECT date_trunc('day', CAST(make_timestamptz(ts * 1000000) AS TIMESTAMP)) AS ts,
  COUNT(*) AS "count()"
FROM seconds
WHERE ts >= epoch_us(CAST(TIMESTAMP '2024-01-05 05:30:00' AS TIMESTAMPTZ)) // 1000000
  AND CAST(make_timestamptz(ts * 1000000) AS TIMESTAMP) IS NOT NULL
GROUP BY date_trunc('day', CAST(make_timestamptz(ts * 1000000) AS TIMESTAMP))
ORDER BY ts;

-- [ansi]
WITH "seconds_filtered" AS (
  SELECT "ts",
    (CAST(EXTRACT(YEAR FROM CAST(CAST(TIMESTAMP '2024-01-05 05:30:00' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER) - 1970) * 12 + CAST(EXTRACT(MONTH FROM CAST(CAST(TIMESTAMP '2024-01-05 05:30:00' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER) - 1 + 23638 AS "value"
  FROM "seconds"
), "seconds_filtered_2" AS (
  SELECT "ts",
    (CAST(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) * 365 + (CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(4 AS DOUBLE PRECISION)) AS INTEGER) - CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(100 AS DOUBLE PRECISION)) AS INTEGER) + CAST(FLOOR(CAST(FLOOR("value" / CAST(12 AS DOUBLE PRECISION)) AS INTEGER) / CAST(400 AS DOUBLE PRECISION)) AS INTEGER)) + CAST(FLOOR((MOD("value", 12) * 153 + 2) / CAST(5 AS DOUBLE PRECISION)) AS INTEGER) + CAST(EXTRACT(DAY FROM CAST(CAST(TIMESTAMP '2024-01-05 05:30:00' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER) - 719469 AS BIGINT) * 1440 + (CAST(EXTRACT(HOUR FROM CAST(CAST(TIMESTAMP '2024-01-05 05:30:00' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER) * 60 + CAST(EXTRACT(MINUTE FROM CAST(CAST(TIMESTAMP '2024-01-05 05:30:00' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) AS INTEGER))) * 60000000 + CAST(EXTRACT(SECOND FROM CAST(CAST(TIMESTAMP '2024-01-05 05:30:00' AS TIMESTAMP WITH TIME ZONE) AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE AS TIMESTAMP)) * 1000000 AS BIGINT) AS "value_2"
  FROM "seconds_filtered"
)
SELECT CAST(CAST(CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + "ts" * 1000000 * INTERVAL '0.000001' SECOND AS TIMESTAMP) AS DATE) AS TIMESTAMP) AS "ts",
  COUNT(*) AS "count()"
FROM "seconds_filtered_2"
WHERE "ts" >= CAST(("value_2" - MOD("value_2", 1000000)) / 1000000 AS BIGINT)
  AND CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + "ts" * 1000000 * INTERVAL '0.000001' SECOND AS TIMESTAMP) IS NOT NULL
GROUP BY CAST(CAST(CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + "ts" * 1000000 * INTERVAL '0.000001' SECOND AS TIMESTAMP) AS DATE) AS TIMESTAMP)
ORDER BY "ts";

-- ==== instants-follow-the-engines-zone '--now=2024-03-13 12:00:00'
-- source=instants | timechart span=1d count()

-- [spark]
SELECT date_trunc('day', CAST(`@timestamp` AS TIMESTAMP)) AS `@timestamp`, COUNT(*) AS `count()`
FROM instants
WHERE CAST(`@timestamp` AS TIMESTAMP) IS NOT NULL
GROUP BY date_trunc('day', CAST(`@timestamp` AS TIMESTAMP))
ORDER BY `@timestamp`;

-- [duckdb]
SELECT date_trunc('day', CAST("@timestamp" AS TIMESTAMP)) AS "@timestamp", COUNT(*) AS "count()"
FROM instants
WHERE CAST("@timestamp" AS TIMESTAMP) IS NOT NULL
GROUP BY date_trunc('day', CAST("@timestamp" AS TIMESTAMP))
ORDER BY "@timestamp";

-- [ansi]
SELECT CAST(CAST(CAST("@timestamp" AS TIMESTAMP) AS DATE) AS TIMESTAMP) AS "@timestamp",
  COUNT(*) AS "count()"
FROM "instants"
WHERE CAST("@timestamp" AS TIMESTAMP) IS NOT NULL
GROUP BY CAST(CAST(CAST("@timestamp" AS TIMESTAMP) AS DATE) AS TIMESTAMP)
ORDER BY "@timestamp";

-- ==== zoneless-times-stay-as-written '--now=2024-03-13 12:00:00'
-- source=zoneless | timechart span=12h count()

-- [spark]
SELECT to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(CAST(`@timestamp` AS TIMESTAMP), current_timezone())) - pmod(unix_micros(from_utc_timestamp(CAST(`@timestamp` AS TIMESTAMP), current_timezone())), 43200000000L)), current_timezone()) AS `@timestamp`,
  COUNT(*) AS `count()`
FROM zoneless
WHERE CAST(`@timestamp` AS TIMESTAMP) IS NOT NULL
GROUP BY to_utc_timestamp(timestamp_micros(unix_micros(from_utc_timestamp(CAST(`@timestamp` AS TIMESTAMP), current_timezone())) - pmod(unix_micros(from_utc_timestamp(CAST(`@timestamp` AS TIMESTAMP), current_timezone())), 43200000000L)), current_timezone())
ORDER BY `@timestamp`;

-- [duckdb]
SELECT time_bucket(INTERVAL '12' HOUR, CAST("@timestamp" AS TIMESTAMP), TIMESTAMP '1970-01-01 00:00:00') AS "@timestamp",
  COUNT(*) AS "count()"
FROM zoneless
WHERE CAST("@timestamp" AS TIMESTAMP) IS NOT NULL
GROUP BY time_bucket(INTERVAL '12' HOUR, CAST("@timestamp" AS TIMESTAMP), TIMESTAMP '1970-01-01 00:00:00')
ORDER BY "@timestamp";

-- [ansi]
WITH "zoneless_chart" AS (
  SELECT "@timestamp",
    CAST(CAST(CAST("@timestamp" AS TIMESTAMP) AS DATE) AS TIMESTAMP) + (CAST(EXTRACT(HOUR FROM CAST("@timestamp" AS TIMESTAMP)) AS INTEGER) - MOD(CAST(EXTRACT(HOUR FROM CAST("@timestamp" AS TIMESTAMP)) AS INTEGER), 12)) * INTERVAL '1' HOUR AS "@timestamp_2"
  FROM "zoneless"
  WHERE CAST("@timestamp" AS TIMESTAMP) IS NOT NULL
)
SELECT "@timestamp_2" AS "@timestamp", COUNT(*) AS "count()"
FROM "zoneless_chart"
GROUP BY "@timestamp_2"
ORDER BY "@timestamp";

-- ==== the-time-column-on-the-command-line --time-column=ts:epoch_millis (no schema)
-- source=millis | timechart span=1h count()

-- [spark]
SELECT date_trunc('hour', timestamp_micros(ts * 1000)) AS ts, COUNT(*) AS `count()`
FROM millis
WHERE timestamp_micros(ts * 1000) IS NOT NULL
GROUP BY date_trunc('hour', timestamp_micros(ts * 1000))
ORDER BY ts;

-- [duckdb]
SELECT date_trunc('hour', CAST(make_timestamptz(ts * 1000) AS TIMESTAMP)) AS ts,
  COUNT(*) AS "count()"
FROM millis
WHERE CAST(make_timestamptz(ts * 1000) AS TIMESTAMP) IS NOT NULL
GROUP BY date_trunc('hour', CAST(make_timestamptz(ts * 1000) AS TIMESTAMP))
ORDER BY ts;

-- [ansi]
WITH "millis_chart" AS (
  SELECT "ts",
    CAST(CAST(CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + "ts" * 1000 * INTERVAL '0.000001' SECOND AS TIMESTAMP) AS DATE) AS TIMESTAMP) + CAST(EXTRACT(HOUR FROM CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + "ts" * 1000 * INTERVAL '0.000001' SECOND AS TIMESTAMP)) AS INTEGER) * INTERVAL '1' HOUR AS "ts_2"
  FROM "millis"
  WHERE CAST(CAST('1970-01-01 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) + "ts" * 1000 * INTERVAL '0.000001' SECOND AS TIMESTAMP) IS NOT NULL
)
SELECT "ts_2" AS "ts", COUNT(*) AS "count()" FROM "millis_chart" GROUP BY "ts_2" ORDER BY "ts";

-- ==== a-date-that-does-not-exist '--now=2024-03-13 12:00:00'
-- source=days earliest='2024-02-30'

-- [spark, duckdb, ansi]
-- query:1:22: error[invalid_argument]: '2024-02-30' is not a time
--   1 | source=days earliest='2024-02-30'
--     |                      ^^^^^^^^^^^^
--   hint: write it as now, -7d, -1d@d, '2024-01-05 10:00:00' or seconds since 1970
