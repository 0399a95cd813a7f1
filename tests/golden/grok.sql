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

-- ==== an-unknown-name
-- source=logs | grok s '%{NUMBR:n}'

-- [spark, duckdb, ansi]
-- query:1:22: error[invalid_argument]: unknown grok pattern 'NUMBR'
--   1 | source=logs | grok s '%{NUMBR:n}'
--     |                      ^^^^^^^^^^^^
--   hint: did you mean 'NUMBER'?

-- ==== an-error-has-its-place-in-what-was-written
-- source=logs | grok s '%{IP:a} (b'

-- [spark, duckdb, ansi]
-- query:1:22: error[invalid_argument]: invalid regex: an unclosed group at character 9
--   1 | source=logs | grok s '%{IP:a} (b'
--     |                      ^^^^^^^^^^^^
