-- ==== numbers-and-missing-values
-- source=logs | grok s '%{NUMBER:ms} %{WORD} *%{SPACE:UNWANTED}$' | fields - s

-- [spark]
SELECT COALESCE(regexp_extract(s, '((?<![\\d.+-])(?>[+-]?(?:\\d+(?:\\.\\d+)?|\\.\\d+))) (\\b\\w+\\b) *(?:\\s*)$', 1), '') AS ms,
  COALESCE(regexp_extract(s, '((?<![\\d.+-])(?>[+-]?(?:\\d+(?:\\.\\d+)?|\\.\\d+))) (\\b\\w+\\b) *(?:\\s*)$', 2), '') AS `WORD`
FROM logs
ORDER BY _row;

-- [duckdb]
SELECT COALESCE(regexp_extract(s, '(?:^|[^+\-.0-9])((?:[+-]?(?:\d+(?:\.\d+)?|\.\d+))) (\b\w+\b) *(?:[\t-\r ]*)(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?$', 1), '') AS ms,
  COALESCE(regexp_extract(s, '(?:^|[^+\-.0-9])((?:[+-]?(?:\d+(?:\.\d+)?|\.\d+))) (\b\w+\b) *(?:[\t-\r ]*)(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?$', 2), '') AS "WORD"
FROM logs
ORDER BY _row;

-- [ansi]
-- query:1:15: error[unsupported]: the ansi dialect cannot express regex extraction
--   1 | source=logs | grok s '%{NUMBER:ms} %{WORD} *%{SPACE:UNWANTED}$' | fields - s
--     |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '((?<![+\-.0-9])(?:(?:[+\-]?(?:[0-9]+(?![0-9]+(?:\.[0-9]+)?)(?:(?:\.[0-9]+(?![0-9]+))|(?!(?:\.[0-9]+)))|\.[0-9]+(?![0-9]+))))) (?:\y[0-9A-Z_a-z]+\y) *(?:[\t-\r ]*)(?=(?:\r\n|[\n\r\u0085\u2028\u2029])?$)(?!(?<=\r)\n)'))[1], '') END, '') AS ms,
  COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '(?:(?<![+\-.0-9])(?:(?:[+\-]?(?:[0-9]+(?![0-9]+(?:\.[0-9]+)?)(?:(?:\.[0-9]+(?![0-9]+))|(?!(?:\.[0-9]+)))|\.[0-9]+(?![0-9]+))))) (\y[0-9A-Z_a-z]+\y) *(?:[\t-\r ]*)(?=(?:\r\n|[\n\r\u0085\u2028\u2029])?$)(?!(?<=\r)\n)'))[1], '') END, '') AS "WORD"
FROM logs
ORDER BY _row;

-- [trino]
SELECT COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '((?<![+\-.0-9])(?>(?:[+\-]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)))) (?:\b[0-9A-Z_a-z]+\b) *(?:[\t-\r ]*)(?=(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?\z)(?!(?<=\r)\n)', 1), '') END, '') AS ms,
  COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '(?:(?<![+\-.0-9])(?>(?:[+\-]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)))) (\b[0-9A-Z_a-z]+\b) *(?:[\t-\r ]*)(?=(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?\z)(?!(?<=\r)\n)', 1), '') END, '') AS "WORD"
FROM logs
ORDER BY _row;

-- ==== types-definitions-and-plain-groups
-- source=logs | grok s '%{V:version=v[0-9.]+} (?<verb>\w+) %{NUMBER:ms:float}' | fields - s

-- [spark]
WITH logs_parsed AS (
  SELECT s, _row,
    try_cast(regexp_extract(COALESCE(regexp_extract(s, '(v[0-9.]+) (?<verb>\\w+) ((?<![\\d.+-])(?>[+-]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)))', 3), ''), '^\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)[dDfF]?\\s*\\z', 1) AS DOUBLE) AS value
  FROM logs
)
SELECT COALESCE(regexp_extract(s, '(v[0-9.]+) (?<verb>\\w+) ((?<![\\d.+-])(?>[+-]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)))', 1), '') AS version,
  COALESCE(regexp_extract(s, '(v[0-9.]+) (?<verb>\\w+) ((?<![\\d.+-])(?>[+-]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)))', 2), '') AS verb,
  CASE WHEN ABS(value) <= 1.7976931348623157e+308D THEN value END AS ms
FROM logs_parsed
ORDER BY _row;

-- [duckdb]
WITH logs_parsed AS (
  SELECT s, _row,
    TRY_CAST(regexp_extract(COALESCE(regexp_extract(s, '(v[0-9.]+) (\w+) ((?:[+-]?(?:\d+(?:\.\d+)?|\.\d+)))', 3), ''), '^[\t-\r ]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?[\t-\r ]*$', 1) AS DOUBLE) AS value
  FROM logs
)
SELECT COALESCE(regexp_extract(s, '(v[0-9.]+) (\w+) ((?:[+-]?(?:\d+(?:\.\d+)?|\.\d+)))', 1), '') AS version,
  COALESCE(regexp_extract(s, '(v[0-9.]+) (\w+) ((?:[+-]?(?:\d+(?:\.\d+)?|\.\d+)))', 2), '') AS verb,
  CASE WHEN isfinite(value) THEN value END AS ms
FROM logs_parsed
ORDER BY _row;

-- [ansi]
-- query:1:15: error[unsupported]: the ansi dialect cannot express regex extraction
--   1 | source=logs | grok s '%{V:version=v[0-9.]+} (?<verb>\w+) %{NUMBER:ms:float}' | fields - s
--     |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH logs_parsed AS (
  SELECT s, _row,
    COALESCE((regexp_match(COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '(?:v[.0-9]+) (?:[0-9A-Z_a-z]+) ((?<![+\-.0-9])(?:(?:[+\-]?(?:[0-9]+(?![0-9]+(?:\.[0-9]+)?)(?:(?:\.[0-9]+(?![0-9]+))|(?!(?:\.[0-9]+)))|\.[0-9]+(?![0-9]+)))))'))[1], '') END, ''), '^[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*$'))[1], '') AS value
  FROM logs
)
SELECT COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '(v[.0-9]+) (?:[0-9A-Z_a-z]+) (?:(?<![+\-.0-9])(?:(?:[+\-]?(?:[0-9]+(?![0-9]+(?:\.[0-9]+)?)(?:(?:\.[0-9]+(?![0-9]+))|(?!(?:\.[0-9]+)))|\.[0-9]+(?![0-9]+)))))'))[1], '') END, '') AS version,
  COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '(?:v[.0-9]+) ([0-9A-Z_a-z]+) (?:(?<![+\-.0-9])(?:(?:[+\-]?(?:[0-9]+(?![0-9]+(?:\.[0-9]+)?)(?:(?:\.[0-9]+(?![0-9]+))|(?!(?:\.[0-9]+)))|\.[0-9]+(?![0-9]+)))))'))[1], '') END, '') AS verb,
  CASE WHEN ABS(CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION)) <= 1.7976931348623157e+308::float8 THEN CAST(CASE WHEN pg_input_is_valid(value, 'DOUBLE PRECISION') THEN value WHEN value ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION) END AS ms
FROM logs_parsed
ORDER BY _row;

-- [trino]
WITH logs_parsed AS (
  SELECT s, _row,
    TRY_CAST(COALESCE(regexp_extract(COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '(?:v[.0-9]+) (?:[0-9A-Z_a-z]+) ((?<![+\-.0-9])(?>(?:[+\-]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+))))', 1), '') END, ''), '\A[\t-\r ]*([+\-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[Ee][+\-]?[0-9]+)?)[DFdf]?[\t-\r ]*\z', 1), '') AS DOUBLE) AS value
  FROM logs
)
SELECT COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '(v[.0-9]+) (?:[0-9A-Z_a-z]+) (?:(?<![+\-.0-9])(?>(?:[+\-]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+))))', 1), '') END, '') AS version,
  COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '(?:v[.0-9]+) ([0-9A-Z_a-z]+) (?:(?<![+\-.0-9])(?>(?:[+\-]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+))))', 1), '') END, '') AS verb,
  CASE WHEN ABS(value) <= 1.7976931348623157e+308 THEN value END AS ms
FROM logs_parsed
ORDER BY _row;

-- ==== a-number-after-anything-needs-a-lookbehind
-- source=logs | grok s '%{GREEDYDATA:UNWANTED}%{NUMBER:n} ms' | fields n

-- [spark]
SELECT COALESCE(regexp_extract(s, '(?:.*)((?<![\\d.+-])(?>[+-]?(?:\\d+(?:\\.\\d+)?|\\.\\d+))) ms', 1), '') AS n
FROM logs
ORDER BY _row;

-- [duckdb]
-- query:1:15: error[unsupported]: this dialect's regexes (RE2) cannot express this lookbehind: (?<![\d.+-])
--   1 | source=logs | grok s '%{GREEDYDATA:UNWANTED}%{NUMBER:n} ms' | fields n
--     |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: it is accepted where the text beside it, such as a blank, makes it needless

-- [ansi]
-- query:1:15: error[unsupported]: the ansi dialect cannot express regex extraction
--   1 | source=logs | grok s '%{GREEDYDATA:UNWANTED}%{NUMBER:n} ms' | fields n
--     |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '(?:[^\n\r\u0085\u2028\u2029]*(?![^\n\r\u0085\u2028\u2029]+(?:(?<![+\-.0-9])(?:(?:[+\-]?(?:[0-9]+(?![0-9]+(?:\.[0-9]+)?)(?:(?:\.[0-9]+(?![0-9]+))|(?!(?:\.[0-9]+)))|\.[0-9]+(?![0-9]+))))) ms))((?<![+\-.0-9])(?:(?:[+\-]?(?:[0-9]+(?![0-9]+(?:\.[0-9]+)?)(?:(?:\.[0-9]+(?![0-9]+))|(?!(?:\.[0-9]+)))|\.[0-9]+(?![0-9]+))))) ms'))[1], '') END, '') AS n
FROM logs
ORDER BY _row;

-- [trino]
SELECT COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '(?:[^\n\r\x{85}\x{2028}\x{2029}]*)((?<![+\-.0-9])(?>(?:[+\-]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)))) ms', 1), '') END, '') AS n
FROM logs
ORDER BY _row;

-- ==== an-unknown-name
-- source=logs | grok s '%{NUMBR:n}'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:22: error[invalid_argument]: unknown grok pattern 'NUMBR'
--   1 | source=logs | grok s '%{NUMBR:n}'
--     |                      ^^^^^^^^^^^^
--   hint: did you mean 'NUMBER'?

-- ==== an-error-has-its-place-in-what-was-written
-- source=logs | grok s '%{IP:a} (b'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:22: error[invalid_argument]: invalid regex: an unclosed group at character 9
--   1 | source=logs | grok s '%{IP:a} (b'
--     |                      ^^^^^^^^^^^^
