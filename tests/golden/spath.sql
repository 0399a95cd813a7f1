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

-- [postgres]
SELECT (SELECT CASE WHEN x LIKE '"%' THEN CAST(CASE WHEN pg_input_is_valid(x, 'jsonb') THEN x END AS JSON) #>> '{}' WHEN x ~ '^-?[0-9]+[.Ee]' THEN COALESCE((SELECT CASE WHEN x2 = 0 OR ABS(x2) >= 0.001::float8 AND ABS(x2) < 10000000 THEN CASE WHEN POSITION('.' IN CAST(x2 AS TEXT)) > 0 THEN CAST(x2 AS TEXT) ELSE CAST(x2 AS TEXT) || '.0' END ELSE (SELECT CASE WHEN x2 < 0 THEN '-' ELSE '' END || x3 || 'E' || CAST(CAST(FLOOR(LOG10(ABS(x2) / NULLIF(CAST(CASE WHEN pg_input_is_valid(x3, 'DOUBLE PRECISION') THEN x3 WHEN x3 ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION), 0)) + 0.5::float8) AS INTEGER) AS TEXT) FROM (SELECT (SELECT SUBSTRING(x3, 1, 1) || '.' || COALESCE(NULLIF(SUBSTRING(x3, 2), ''), '0') FROM (SELECT regexp_replace(regexp_replace(CAST(x2 AS TEXT), '[\-.]|[Ee][+\-0-9]*', '', 'g'), '^0+|(?!(?:^0+))0+$', '', 'g') AS x3 OFFSET 0) AS v) AS x3 OFFSET 0) AS v) END FROM (SELECT CASE WHEN ABS(CAST(CASE WHEN pg_input_is_valid(x, 'DOUBLE PRECISION') THEN x WHEN x ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION)) <= 1.7976931348623157e+308::float8 THEN CAST(CASE WHEN pg_input_is_valid(x, 'DOUBLE PRECISION') THEN x WHEN x ILIKE '%e-%' THEN '0' END AS DOUBLE PRECISION) END AS x2 OFFSET 0) AS v), x) ELSE x END FROM (SELECT NULLIF(regexp_replace(CAST(CAST(CASE WHEN pg_input_is_valid(doc, 'jsonb') THEN doc END AS JSON) -> 'a' AS TEXT), '("(?:[^"\\]|\\.)*")|\s+', '\1', 'g'), 'null') AS x OFFSET 0) AS v) AS a
FROM "values"
ORDER BY _row;

-- [trino]
SELECT transform(ARRAY[NULLIF(json_format(json_extract(json_extract(doc, '$'), '$.a')), 'null')], x -> CASE WHEN x LIKE '"%' THEN json_extract_scalar(x, '$') WHEN regexp_like(x, '\A-?[0-9]+[.Ee]') THEN COALESCE(transform(ARRAY[CASE WHEN ABS(TRY_CAST(x AS DOUBLE)) <= 1.7976931348623157e+308 THEN TRY_CAST(x AS DOUBLE) END], x2 -> CASE WHEN x2 IS NOT NULL THEN format('%s', x2) END)[1], x) ELSE x END)[1] AS a
FROM "values"
ORDER BY _row;
