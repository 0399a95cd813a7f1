-- ==== labels
-- source=logs | patterns s | patterns s new_field='p' pattern='[0-9]' | fields patterns_field, p

-- [spark]
SELECT COALESCE(regexp_replace(s, '[a-zA-Z0-9]+', '<*>'), '') AS patterns_field,
  COALESCE(regexp_replace(s, '[0-9]', '<*>'), '') AS p
FROM logs
ORDER BY _row;

-- [duckdb]
SELECT COALESCE(regexp_replace(s, '[a-zA-Z0-9]+', '<*>', 'g'), '') AS patterns_field,
  COALESCE(regexp_replace(s, '[0-9]', '<*>', 'g'), '') AS p
FROM logs
ORDER BY _row;

-- [ansi]
-- query:1:15: error[unsupported]: the ansi dialect cannot express regex replacement
--   1 | source=logs | patterns s | patterns s new_field='p' pattern='[0-9]' | fields pattern...
--     |               ^^^^^^^^^^

-- [postgres]
SELECT COALESCE(regexp_replace(s, '[0-9A-Za-z]+', '<*>', 'g'), '') AS patterns_field,
  COALESCE(regexp_replace(s, '[0-9]', '<*>', 'g'), '') AS p
FROM logs
ORDER BY _row;

-- [trino]
SELECT COALESCE(regexp_replace(s, '[0-9A-Za-z]+', '<*>'), '') AS patterns_field,
  COALESCE(regexp_replace(s, '[0-9]', '<*>'), '') AS p
FROM logs
ORDER BY _row;

-- ==== aggregation
-- source=logs | patterns s by g mode=aggregation max_sample_count=2

-- [spark]
WITH logs_patterns AS (
  SELECT g, COALESCE(regexp_replace(s, '[a-zA-Z0-9]+', '<*>'), '') AS patterns_field,
    collect_list(CASE WHEN s IS NOT NULL THEN named_struct('k1', _row, 'v', s) END) AS sample_logs_raw,
    COUNT(*) AS pattern_count
  FROM logs
  GROUP BY g, COALESCE(regexp_replace(s, '[a-zA-Z0-9]+', '<*>'), '')
)
SELECT g, patterns_field, pattern_count,
  COALESCE(slice(transform(sort_array(CASE WHEN array_size(sample_logs_raw) > 0 THEN sample_logs_raw END), x -> x.v), 1, 2), CAST(array() AS ARRAY<STRING>)) AS sample_logs
FROM logs_patterns
ORDER BY g NULLS FIRST, patterns_field;

-- [duckdb]
SELECT g, COALESCE(regexp_replace(s, '[a-zA-Z0-9]+', '<*>', 'g'), '') AS patterns_field,
  COUNT(*) AS pattern_count,
  COALESCE(list_slice(ARRAY_AGG(s ORDER BY _row) FILTER (WHERE s IS NOT NULL), 1, 1 + 2 - 1), CAST([] AS VARCHAR[])) AS sample_logs
FROM logs
GROUP BY g, COALESCE(regexp_replace(s, '[a-zA-Z0-9]+', '<*>', 'g'), '')
ORDER BY g NULLS FIRST, patterns_field;

-- [ansi]
-- query:1:15: error[unsupported]: the ansi dialect cannot express regex replacement
--   1 | source=logs | patterns s by g mode=aggregation max_sample_count=2
--     |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT g, COALESCE(regexp_replace(s, '[0-9A-Za-z]+', '<*>', 'g'), '') AS patterns_field,
  COUNT(*) AS pattern_count,
  COALESCE((ARRAY_AGG(s ORDER BY _row) FILTER (WHERE s IS NOT NULL))[:2], CAST(ARRAY[] AS TEXT[])) AS sample_logs
FROM logs
GROUP BY g, COALESCE(regexp_replace(s, '[0-9A-Za-z]+', '<*>', 'g'), '')
ORDER BY g NULLS FIRST,
  COALESCE(regexp_replace(s, '[0-9A-Za-z]+', '<*>', 'g'), '') COLLATE pg_unicode_fast;

-- [trino]
SELECT g, COALESCE(regexp_replace(s, '[0-9A-Za-z]+', '<*>'), '') AS patterns_field,
  COUNT(*) AS pattern_count,
  COALESCE(min_by(s, CASE WHEN s IS NOT NULL THEN _row END, 2), CAST(ARRAY[] AS ARRAY(VARCHAR))) AS sample_logs
FROM logs
GROUP BY g, COALESCE(regexp_replace(s, '[0-9A-Za-z]+', '<*>'), '')
ORDER BY g NULLS FIRST, patterns_field;

-- ==== brain-is-refused
-- source=logs | patterns s method=brain

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:33: error[unsupported]: patterns method=brain is not supported
--   1 | source=logs | patterns s method=brain
--     |                                 ^^^^^
--   hint: it has no translation; use method=simple_pattern
