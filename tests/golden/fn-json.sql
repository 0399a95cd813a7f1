-- ==== reading
-- source=texts | eval valid = json_valid(doc), same = json(doc), n = json_array_length(doc) | fields - doc

-- [spark]
SELECT CASE WHEN doc IS NOT NULL THEN json_array_length('[' || doc || ']') IS NOT DISTINCT FROM 1 AND json_array_length('[' || doc || ',0]') IS NOT DISTINCT FROM 2 AND doc RLIKE '^(?:[^"\']++|"(?:[^"\\\\\\x00-\\x1f]++|\\\\.)*+")*+\\z' END AS valid,
  CASE WHEN CASE WHEN doc IS NOT NULL THEN json_array_length('[' || doc || ']') IS NOT DISTINCT FROM 1 AND json_array_length('[' || doc || ',0]') IS NOT DISTINCT FROM 2 AND doc RLIKE '^(?:[^"\']++|"(?:[^"\\\\\\x00-\\x1f]++|\\\\.)*+")*+\\z' END THEN doc END AS same,
  json_array_length(doc) AS n
FROM texts
ORDER BY _row;

-- [duckdb]
SELECT json_valid(doc) AND NOT regexp_matches(doc, '(?i)^([^"]|"([^"\\]|\\.)*")*(,\s*[\]\x7d]|nan|inf)') AS valid,
  CASE WHEN json_valid(doc) AND NOT regexp_matches(doc, '(?i)^([^"]|"([^"\\]|\\.)*")*(,\s*[\]\x7d]|nan|inf)') THEN doc END AS same,
  CASE WHEN json_type(TRY_CAST(doc AS JSON)) = 'ARRAY' THEN CAST(json_array_length(TRY_CAST(doc AS JSON)) AS INTEGER) END AS n
FROM texts
ORDER BY _row;

-- [ansi]
SELECT ("doc" IS JSON) AS "valid", CASE WHEN ("doc" IS JSON) THEN "doc" END AS "same",
  CASE WHEN "doc" IS JSON ARRAY THEN JSON_VALUE("doc", 'lax $.size()' RETURNING INTEGER) END AS "n"
FROM "texts"
ORDER BY "_row";

-- [postgres]
SELECT (doc IS JSON) AS valid, CASE WHEN (doc IS JSON) THEN doc END AS same,
  CASE WHEN json_typeof(CAST(CASE WHEN pg_input_is_valid(doc, 'jsonb') THEN doc END AS JSON)) = 'array' THEN json_array_length(CAST(CASE WHEN pg_input_is_valid(doc, 'jsonb') THEN doc END AS JSON)) END AS n
FROM texts
ORDER BY _row;

-- [trino]
SELECT CASE WHEN doc IS NOT NULL THEN TRY(json_parse(doc)) IS NOT NULL END AS valid,
  CASE WHEN CASE WHEN doc IS NOT NULL THEN TRY(json_parse(doc)) IS NOT NULL END THEN doc END AS same,
  CASE WHEN json_format(json_extract(doc, '$')) LIKE '[%' THEN json_array_length(json_extract(doc, '$')) END AS n
FROM texts
ORDER BY _row;

-- ==== keys
-- source=texts | eval k = json_keys(doc) | fields k

-- [spark]
SELECT to_json(json_object_keys(doc)) AS k FROM texts ORDER BY _row;

-- [duckdb]
SELECT CAST(to_json(CASE WHEN json_type(TRY_CAST(doc AS JSON)) = 'OBJECT' THEN json_keys(TRY_CAST(doc AS JSON)) END) AS VARCHAR) AS k
FROM texts
ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express json_keys
--   1 | source=texts | eval k = json_keys(doc) | fields k
--     |                ^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH texts_eval AS (
  SELECT _row,
    CASE WHEN json_typeof(CAST(CASE WHEN pg_input_is_valid(doc, 'jsonb') THEN doc END AS JSON)) = 'object' THEN ARRAY(SELECT x FROM json_each(CAST(CASE WHEN pg_input_is_valid(doc, 'jsonb') THEN doc END AS JSON)) WITH ORDINALITY AS e (x, x2, x3) ORDER BY e.x3) END AS value
  FROM texts
)
SELECT '[' || array_to_string(CASE WHEN value IS NOT NULL THEN ARRAY(SELECT COALESCE(CAST(to_json(CAST(x AS TEXT)) AS TEXT), 'null') FROM unnest(value) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END, ',') || ']' AS k
FROM texts_eval
ORDER BY _row;

-- [trino]
SELECT '[' || array_join(transform(CASE WHEN json_format(json_extract(doc, '$')) LIKE '{%' THEN map_keys(TRY_CAST(json_extract(doc, '$') AS MAP(VARCHAR, JSON))) END, x -> COALESCE(json_format(CAST(x AS JSON)), 'null')), ',') || ']' AS k
FROM texts
ORDER BY _row;

-- ==== constructors
-- source=scalars
-- | eval o = json_object('s', s, 'n', 0, 'S', b, 'n', n), a = json_array(s, n, b, null), e = json_array(json_object('k', s))
-- | fields o, a, e

-- [spark]
SELECT to_json(named_struct('s', s, 'n', n, 'S', b), map('ignoreNullFields', 'false')) AS o,
  '[' || COALESCE(CASE WHEN s IS NOT NULL THEN btrim(to_json(array(s)), '[]') END, 'null') || ',' || COALESCE(CAST(n AS STRING), 'null') || ',' || COALESCE(CASE WHEN b THEN 'true' WHEN NOT b THEN 'false' END, 'null') || ',null]' AS a,
  to_json(array(to_json(named_struct('k', s), map('ignoreNullFields', 'false')))) AS e
FROM scalars
ORDER BY _row;

-- [duckdb]
SELECT CAST(json_object('s', s, 'n', n, 'S', b) AS VARCHAR) AS o,
  CAST(json_array(s, n, b, CAST(NULL AS VARCHAR)) AS VARCHAR) AS a,
  CAST(json_array(CAST(json_object('k', s) AS VARCHAR)) AS VARCHAR) AS e
FROM scalars
ORDER BY _row;

-- [ansi]
SELECT '{' || ('"s":' || COALESCE(NULLIF(TRIM(TRIM(LEADING '[' FROM TRIM(TRAILING ']' FROM JSON_ARRAY("s" RETURNING VARCHAR(32766))))), ''), 'null')) || ',' || ('"n":' || COALESCE(CAST("n" AS VARCHAR(32766)), 'null')) || ',' || ('"S":' || COALESCE(CASE WHEN "b" THEN 'true' WHEN NOT "b" THEN 'false' END, 'null')) || '}' AS "o",
  '[' || COALESCE(NULLIF(TRIM(TRIM(LEADING '[' FROM TRIM(TRAILING ']' FROM JSON_ARRAY("s" RETURNING VARCHAR(32766))))), ''), 'null') || ',' || COALESCE(CAST("n" AS VARCHAR(32766)), 'null') || ',' || COALESCE(CASE WHEN "b" THEN 'true' WHEN NOT "b" THEN 'false' END, 'null') || ',null]' AS "a",
  '[' || NULLIF(TRIM(TRIM(LEADING '[' FROM TRIM(TRAILING ']' FROM JSON_ARRAY(('{' || ('"k":' || COALESCE(NULLIF(TRIM(TRIM(LEADING '[' FROM TRIM(TRAILING ']' FROM JSON_ARRAY("s" RETURNING VARCHAR(32766))))), ''), 'null')) || '}') RETURNING VARCHAR(32766))))), '') || ']' AS "e"
FROM "scalars"
ORDER BY "_row";

-- [postgres]
SELECT '{' || ('"s":' || COALESCE(CAST(to_json(CAST(s AS TEXT)) AS TEXT), 'null')) || ',' || ('"n":' || COALESCE(CAST(n AS TEXT), 'null')) || ',' || ('"S":' || COALESCE(CASE WHEN b THEN 'true' WHEN NOT b THEN 'false' END, 'null')) || '}' AS o,
  '[' || COALESCE(CAST(to_json(CAST(s AS TEXT)) AS TEXT), 'null') || ',' || COALESCE(CAST(n AS TEXT), 'null') || ',' || COALESCE(CASE WHEN b THEN 'true' WHEN NOT b THEN 'false' END, 'null') || ',null]' AS a,
  '[' || CAST(to_json(CAST('{' || ('"k":' || COALESCE(CAST(to_json(CAST(s AS TEXT)) AS TEXT), 'null')) || '}' AS TEXT)) AS TEXT) || ']' AS e
FROM scalars
ORDER BY _row;

-- [trino]
SELECT '{' || ('"s":' || COALESCE(json_format(CAST(s AS JSON)), 'null')) || ',' || ('"n":' || COALESCE(CAST(n AS VARCHAR), 'null')) || ',' || ('"S":' || COALESCE(CASE WHEN b THEN 'true' WHEN NOT b THEN 'false' END, 'null')) || '}' AS o,
  '[' || COALESCE(json_format(CAST(s AS JSON)), 'null') || ',' || COALESCE(CAST(n AS VARCHAR), 'null') || ',' || COALESCE(CASE WHEN b THEN 'true' WHEN NOT b THEN 'false' END, 'null') || ',null]' AS a,
  '[' || json_format(CAST('{' || ('"k":' || COALESCE(json_format(CAST(s AS JSON)), 'null')) || '}' AS JSON)) || ']' AS e
FROM scalars
ORDER BY _row;

-- ==== a-key-without-a-value
-- source=t | eval o = json_object('a', 1, 'b')

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:41: error[invalid_argument]: this key of json_object has no value
--   1 | source=t | eval o = json_object('a', 1, 'b')
--     |                                         ^^^

-- ==== a-key-that-is-no-string
-- source=t | eval o = json_object(id, 1)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:33: error[type_mismatch]: a key must be a string, but this is an int
--   1 | source=t | eval o = json_object(id, 1)
--     |                                 ^^
--   hint: convert it with cast

-- ==== a-path-without-a-value
-- source=t | eval o = json_set(g, 'a', 1, 'b')

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:41: error[invalid_argument]: this path of json_set has no value
--   1 | source=t | eval o = json_set(g, 'a', 1, 'b')
--     |                                         ^^^

-- ==== a-constant-that-is-not-json
-- source=t | eval o = json_set('{a}', 'a', 1)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:30: error[invalid_argument]: json_set needs valid JSON, and this is not
--   1 | source=t | eval o = json_set('{a}', 'a', 1)
--     |                              ^^^^^

-- ==== deleting-everything
-- source=t | eval o = json_delete(g, '$')

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:36: error[invalid_argument]: json_delete cannot remove the whole document
--   1 | source=t | eval o = json_delete(g, '$')
--     |                                    ^^^

-- ==== a-value-of-undeclared-type (no schema)
-- source=t | eval o = json_array(v)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:21: error[needs_schema]: the type of 'v' is not declared, and its JSON text depends on it
--   1 | source=t | eval o = json_array(v)
--     |                     ^^^^^^^^^^^^^
--   hint: declare it with --field v:TYPE, or give a schema
