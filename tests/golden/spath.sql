-- ==== a-path-gives-text
-- source=values | spath input=doc a | fields a

-- [spark]
SELECT get_json_object(doc, '$.a') AS a FROM `values` ORDER BY _row;

-- [duckdb]
SELECT list_transform([NULLIF(CAST(json_extract(TRY_CAST(doc AS JSON), '$.a') AS VARCHAR), 'null')], lambda x: CASE WHEN x LIKE '"%' THEN json_extract_string(TRY_CAST(x AS JSON), '$') WHEN regexp_matches(x, '^-?\d+[.eE]') THEN COALESCE(list_transform([CASE WHEN isfinite(TRY_CAST(x AS DOUBLE)) THEN TRY_CAST(x AS DOUBLE) END], lambda x2: CASE WHEN x2 = 0 OR ABS(x2) >= 0.001e0 AND ABS(x2) < 10000000 THEN CASE WHEN strpos(CAST(x2 AS VARCHAR), '.') > 0 THEN CAST(x2 AS VARCHAR) ELSE CAST(x2 AS VARCHAR) || '.0' END ELSE list_transform([list_transform([regexp_replace(regexp_replace(CAST(x2 AS VARCHAR), '[-.]|[eE][-+\d]*', '', 'g'), '^0+|0+$', '', 'g')], lambda x3: SUBSTRING(x3, 1, 1) || '.' || COALESCE(NULLIF(SUBSTRING(x3, 2), ''), '0'))[1]], lambda x3: CASE WHEN x2 < 0 THEN '-' ELSE '' END || x3 || 'E' || CAST(CAST(FLOOR(LOG10(ABS(x2) / NULLIF(TRY_CAST(x3 AS DOUBLE), 0)) + 0.5e0) AS INT) AS VARCHAR))[1] END)[1], x) ELSE x END)[1] AS a
FROM "values"
ORDER BY _row;

-- [ansi]
-- query:1:17: error[unsupported]: the ansi dialect cannot express JSON extraction
--   1 | source=values | spath input=doc a | fields a
--     |                 ^^^^^^^^^^^^^^^^^
