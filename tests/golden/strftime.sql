-- ==== one-call
-- source=moments | eval s = strftime(t, '%FT%T') | fields s

-- [spark]
SELECT date_format(t, 'yyyy-MM-dd\'T\'HH:mm:ss') AS s FROM moments ORDER BY _row;

-- [duckdb]
SELECT strftime(t, '%Y-%m-%dT%H:%M:%S') AS s FROM moments ORDER BY _row;

-- [ansi]
SELECT SUBSTRING(CAST(CAST(CEIL(EXTRACT(YEAR FROM "t") * 0.999999) AS INTEGER) + 10000 AS VARCHAR(32766)) FROM 2) || '-' || SUBSTRING(CAST(CAST(EXTRACT(MONTH FROM "t") AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) || '-' || SUBSTRING(CAST(CAST(EXTRACT(DAY FROM "t") AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) || 'T' || SUBSTRING(CAST(CAST(EXTRACT(HOUR FROM "t") AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) || ':' || SUBSTRING(CAST(CAST(EXTRACT(MINUTE FROM "t") AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) || ':' || SUBSTRING(CAST(CAST(FLOOR(EXTRACT(SECOND FROM "t")) AS INTEGER) + 100 AS VARCHAR(32766)) FROM 2) AS "s"
FROM "moments"
ORDER BY "_row";

-- [postgres]
SELECT lpad(CAST(CAST(CEIL(EXTRACT(YEAR FROM t) * 0.999999) AS INTEGER) AS TEXT), 4, '0') || to_char(t, '-MM-DD"T"HH24:MI:SS') AS s
FROM moments
ORDER BY _row;

-- [trino]
SELECT date_format(date_trunc('second', t), '%Y-%m-%dT%H:%i:%s') AS s FROM moments ORDER BY _row;

-- ==== format-is-constant
-- source=epochs | eval s = strftime(n, cast(n as string))

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:38: error[unsupported]: this argument of strftime must be a constant string
--   1 | source=epochs | eval s = strftime(n, cast(n as string))
--     |                                      ^^^^^^^^^^^^^^^^^
