-- ==== parse-matches-the-whole-value
-- source=notes | parse s '(?<s>\w+) .*|x(?<rest_of>=)' | parse s '(?<digit>\d)'

-- [spark]
SELECT n, COALESCE(regexp_extract(s, '^(?:(?<s>\\w+) .*|x(=))\\z', 1), '') AS s,
  COALESCE(regexp_extract(s, '^(?:(?<s>\\w+) .*|x(=))\\z', 2), '') AS rest_of,
  regexp_extract(COALESCE(regexp_extract(s, '^(?:(?<s>\\w+) .*|x(=))\\z', 1), ''), '^(?<digit>\\d)\\z', 1) AS digit
FROM notes
ORDER BY _row;

-- [duckdb]
SELECT n,
  COALESCE(regexp_extract(s, '^(?:(\w+) [^\n\r\x{85}\x{2028}\x{2029}]*|x(=))$', 1), '') AS s,
  COALESCE(regexp_extract(s, '^(?:(\w+) [^\n\r\x{85}\x{2028}\x{2029}]*|x(=))$', 2), '') AS rest_of,
  regexp_extract(COALESCE(regexp_extract(s, '^(?:(\w+) [^\n\r\x{85}\x{2028}\x{2029}]*|x(=))$', 1), ''), '^(\d)$', 1) AS digit
FROM notes
ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express regex extraction
--   1 | source=notes | parse s '(?<s>\w+) .*|x(?<rest_of>=)' | parse s '(?<digit>\d)'
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH notes_parsed AS (
  SELECT n, _row,
    COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '^(?:([0-9A-Z_a-z]+) [^\n\r\u0085\u2028\u2029]*|(?!(?:(?:[0-9A-Z_a-z]+) [^\n\r\u0085\u2028\u2029]*)$)x(?:=))$'))[1], '') END, '') AS s_2,
    COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE((regexp_match(s, '^(?:(?:[0-9A-Z_a-z]+) [^\n\r\u0085\u2028\u2029]*|(?!(?:(?:[0-9A-Z_a-z]+) [^\n\r\u0085\u2028\u2029]*)$)x(=))$'))[1], '') END, '') AS rest_of
  FROM notes
)
SELECT n, s_2 AS s, rest_of, COALESCE((regexp_match(s_2, '^([0-9])$'))[1], '') AS digit
FROM notes_parsed
ORDER BY _row;

-- [trino]
WITH notes_parsed AS (
  SELECT n, _row,
    COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A(?:([0-9A-Z_a-z]+) [^\n\r\x{85}\x{2028}\x{2029}]*|x(?:=))\z', 1), '') END, '') AS s_2,
    COALESCE(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A(?:(?:[0-9A-Z_a-z]+) [^\n\r\x{85}\x{2028}\x{2029}]*|x(=))\z', 1), '') END, '') AS rest_of
  FROM notes
)
SELECT n, s_2 AS s, rest_of, COALESCE(regexp_extract(s_2, '\A([0-9])\z', 1), '') AS digit
FROM notes_parsed
ORDER BY _row;

-- ==== rex-tells-empty-from-unused
-- source=notes | rex field=s '(?<k>[a-z]+)(?:=(?<v>\w*))?(?<d>\d*)' | fields k, v, d

-- [spark]
SELECT NULLIF(regexp_extract(s, '(?<k>[a-z]+)(?:=(?<v>\\w*))?(?<d>\\d*)', 1), '') AS k,
  COALESCE(NULLIF(regexp_extract(s, '(?<k>[a-z]+)(?:=(?<v>\\w*))?(?<d>\\d*)', 2), ''), CASE WHEN s RLIKE '^(?>(?s:.*?)(?<k>[a-z]+)(?:=(?<v>\\w*))?(?<d>\\d*))\\2' THEN '' END) AS v,
  CASE WHEN s RLIKE '(?<k>[a-z]+)(?:=(?<v>\\w*))?(?<d>\\d*)' THEN regexp_extract(s, '(?<k>[a-z]+)(?:=(?<v>\\w*))?(?<d>\\d*)', 3) END AS d
FROM notes
ORDER BY _row;

-- [duckdb]
SELECT NULLIF(regexp_extract(s, '([a-z]+)(?:=(\w*))?(\d*)', 1), '') AS k,
  regexp_extract_all(s, '([a-z]+)(?:=(\w*))?(\d*)', 2)[1] AS v,
  CASE WHEN regexp_matches(s, '([a-z]+)(?:=(\w*))?(\d*)') THEN regexp_extract(s, '([a-z]+)(?:=(\w*))?(\d*)', 3) END AS d
FROM notes
ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express regex extraction
--   1 | source=notes | rex field=s '(?<k>[a-z]+)(?:=(?<v>\w*))?(?<d>\d*)' | fields k, v, d
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT (regexp_match(s, '([a-z]+)(?:=(?:[0-9A-Z_a-z]*))?(?:[0-9]*)'))[1] AS k,
  (regexp_match(s, '(?:[a-z]+)(?:=([0-9A-Z_a-z]*))?(?:[0-9]*)'))[1] AS v,
  (regexp_match(s, '(?:[a-z]+)(?:=(?:[0-9A-Z_a-z]*))?([0-9]*)'))[1] AS d
FROM notes
ORDER BY _row;

-- [trino]
SELECT regexp_extract(s, '([a-z]+)(?:=(?:[0-9A-Z_a-z]*))?(?:[0-9]*)', 1) AS k,
  regexp_extract(s, '(?:[a-z]+)(?:=([0-9A-Z_a-z]*))?(?:[0-9]*)', 1) AS v,
  regexp_extract(s, '(?:[a-z]+)(?:=(?:[0-9A-Z_a-z]*))?([0-9]*)', 1) AS d
FROM notes
ORDER BY _row;

-- ==== rex-at-the-edges
-- source=notes | head 1 | rex field=s '(?<=c)(?<a>\d)(?!\d)' | rex field=s '(?<b>\d+$)' | fields a, b

-- [spark]
SELECT NULLIF(regexp_extract(s, '(?<=c)(?<a>\\d)(?!\\d)', 1), '') AS a,
  NULLIF(regexp_extract(s, '(?<b>\\d+$)', 1), '') AS b
FROM notes
ORDER BY _row
LIMIT 1;

-- [duckdb]
SELECT NULLIF(regexp_extract(s, '(?:c)(\d)(?:[^0-9]|$)', 1), '') AS a,
  NULLIF(regexp_extract(s, '(\d+)(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?$', 1), '') AS b
FROM notes
ORDER BY _row
LIMIT 1;

-- [ansi]
-- query:1:25: error[unsupported]: the ansi dialect cannot express regex extraction
--   1 | source=notes | head 1 | rex field=s '(?<=c)(?<a>\d)(?!\d)' | rex field=s '(?<b>\d+$)' | fields a, b
--     |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT (regexp_match(s, '(?<=c)([0-9])(?![0-9])'))[1] AS a,
  (regexp_match(s, '([0-9]+(?=(?:\r\n|[\n\r\u0085\u2028\u2029])?$)(?!(?<=\r)\n))'))[1] AS b
FROM notes
ORDER BY _row
LIMIT 1;

-- [trino]
SELECT regexp_extract(s, '(?<=c)([0-9])(?![0-9])', 1) AS a,
  regexp_extract(s, '([0-9]+(?=(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?\z)(?!(?<=\r)\n))', 1) AS b
FROM notes
ORDER BY _row
FETCH FIRST 1 ROWS ONLY;

-- ==== several-matches
-- source=notes | rex field=s '(?<w>[a-z]+)(?<d>\d+)?' max_match=0 | rex field=s max_match=2 '(?<e>\d*)' | fields w, d, e

-- [spark]
WITH notes_extracted AS (
  SELECT s, _row,
    transform(regexp_extract_all(s, '(?<w>[a-z]+)(?<d>\\d+)?', 2), x -> NULLIF(x, '')) AS captures
  FROM notes
), notes_extracted_2 AS (
  SELECT s, _row, slice(regexp_extract_all(s, '(?<w>[a-z]+)(?<d>\\d+)?', 1), 1, 10) AS value,
    slice(captures, 1, COALESCE(CAST(try_element_at(filter(sequence(1, 10), x -> try_element_at(captures, CAST(x AS INT)) IS NULL), 1) AS INT) - 1, 10)) AS value_2
  FROM notes_extracted
), notes_extracted_3 AS (
  SELECT _row, CASE WHEN array_size(value) > 0 THEN value END AS w,
    CASE WHEN array_size(value_2) > 0 THEN value_2 END AS d,
    slice(regexp_extract_all(s, '(?<e>\\d*)', 1), 1, 2) AS value_3
  FROM notes_extracted_2
)
SELECT w, d, CASE WHEN array_size(value_3) > 0 THEN value_3 END AS e
FROM notes_extracted_3
ORDER BY _row;

-- [duckdb]
WITH notes_extracted AS (
  SELECT s, _row, regexp_extract_all(s, '([a-z]+)(\d+)?', 2) AS captures FROM notes
), notes_extracted_2 AS (
  SELECT s, _row, list_slice(regexp_extract_all(s, '([a-z]+)(\d+)?', 1), 1, 1 + 10 - 1) AS value,
    list_slice(captures, 1, 1 + COALESCE(CAST(list_filter(generate_series(1, 10), lambda x: captures[x] IS NULL)[1] AS INT) - 1, 10) - 1) AS value_2
  FROM notes_extracted
), notes_extracted_3 AS (
  SELECT _row, CASE WHEN len(value) > 0 THEN value END AS w,
    CASE WHEN len(value_2) > 0 THEN value_2 END AS d,
    list_slice(regexp_extract_all(s, '(\d*)', 1), 1, 1 + 2 - 1) AS value_3
  FROM notes_extracted_2
)
SELECT w, d, CASE WHEN len(value_3) > 0 THEN value_3 END AS e FROM notes_extracted_3 ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express regex extraction
--   1 | source=notes | rex field=s '(?<w>[a-z]+)(?<d>\d+)?' max_match=0 | rex field=s max_match=2 '(?<e>\d*)' | fields w, d, e
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH notes_extracted AS (
  SELECT s, _row,
    CASE WHEN s IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(s, '(?:[a-z]+)([0-9]+)?', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS captures
  FROM notes
), notes_extracted_2 AS (
  SELECT s, _row,
    (captures)[:COALESCE(CAST((ARRAY(SELECT x FROM unnest(ARRAY(SELECT generate_series(CAST(1 AS BIGINT), 10))) WITH ORDINALITY AS e (x, x2) WHERE (captures)[x] IS NULL ORDER BY e.x2))[1] AS INTEGER) - 1, 10)] AS value
  FROM notes_extracted
)
SELECT CASE WHEN cardinality((CASE WHEN s IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(s, '([a-z]+)(?:[0-9]+)?', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END)[:10]) > 0 THEN (CASE WHEN s IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(s, '([a-z]+)(?:[0-9]+)?', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END)[:10] END AS w,
  CASE WHEN cardinality(value) > 0 THEN value END AS d,
  CASE WHEN cardinality((CASE WHEN s IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(s, '([0-9]*)', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END)[:2]) > 0 THEN (CASE WHEN s IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(s, '([0-9]*)', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END)[:2] END AS e
FROM notes_extracted_2
ORDER BY _row;

-- [trino]
WITH notes_extracted AS (
  SELECT s, _row, regexp_extract_all(s, '(?:[a-z]+)([0-9]+)?', 1) AS captures FROM notes
), notes_extracted_2 AS (
  SELECT s, _row, slice(regexp_extract_all(s, '([a-z]+)(?:[0-9]+)?', 1), 1, 10) AS value,
    slice(captures, 1, COALESCE(CAST(element_at(filter(sequence(1, 10), x -> element_at(captures, x) IS NULL), 1) AS INTEGER) - 1, 10)) AS value_2
  FROM notes_extracted
), notes_extracted_3 AS (
  SELECT _row, CASE WHEN cardinality(value) > 0 THEN value END AS w,
    CASE WHEN cardinality(value_2) > 0 THEN value_2 END AS d,
    slice(regexp_extract_all(s, '([0-9]*)', 1), 1, 2) AS value_3
  FROM notes_extracted_2
)
SELECT w, d, CASE WHEN cardinality(value_3) > 0 THEN value_3 END AS e
FROM notes_extracted_3
ORDER BY _row;

-- ==== offsets
-- source=notes | rex field=s '(?<w>[a-z]+)(?:(1)(?<d>\d) )?' offset_field=at | rex field=s '(?<l>\d)+$' offset_field=last | fields at, last

-- [spark]
WITH notes_extracted AS (
  SELECT s, _row,
    LENGTH(regexp_extract(s, '^(?s:.*?)(?<w>[a-z]+)(?:(1)(?<d>\\d) )?', 0)) - LENGTH(regexp_extract(s, '(?<w>[a-z]+)(?:(1)(?<d>\\d)( ))?', 4)) AS value,
    LENGTH(regexp_extract(s, '^(?s:.*?)(?<w>[a-z]+)(?:(1)(?<d>\\d) )?', 0)) - LENGTH(regexp_extract(s, '(?<w>[a-z]+)((?:(1)(?<d>\\d) )?)', 2)) AS value_2
  FROM notes
)
SELECT NULLIF(array_join(array('d=' || CAST(value - LENGTH(NULLIF(regexp_extract(s, '(?<w>[a-z]+)(?:(1)(?<d>\\d) )?', 3), '')) AS STRING) || '-' || CAST(value - 1 AS STRING), 'w=' || CAST(value_2 - LENGTH(NULLIF(regexp_extract(s, '(?<w>[a-z]+)(?:(1)(?<d>\\d) )?', 1), '')) AS STRING) || '-' || CAST(value_2 - 1 AS STRING)), '&'), '') AS `at`,
  'l=' || CAST(LENGTH(regexp_extract(s, '^(?s:.*?)(?<l>\\d)+$', 0)) - LENGTH(NULLIF(regexp_extract(s, '(?<l>\\d)+$', 1), '')) AS STRING) || '-' || CAST(LENGTH(regexp_extract(s, '^(?s:.*?)(?<l>\\d)+$', 0)) - 1 AS STRING) AS last
FROM notes_extracted
ORDER BY _row;

-- [duckdb]
WITH notes_extracted AS (
  SELECT s, _row,
    LENGTH(regexp_extract(s, '^(?:(?s:.)*?)([a-z]+)(?:(1)(\d) )?', 0)) - LENGTH(regexp_extract(s, '([a-z]+)(?:(1)(\d)( ))?', 4)) AS value,
    LENGTH(regexp_extract(s, '^(?:(?s:.)*?)([a-z]+)(?:(1)(\d) )?', 0)) - LENGTH(regexp_extract(s, '([a-z]+)((?:(1)(\d) )?)', 2)) AS value_2
  FROM notes
), notes_extracted_2 AS (
  SELECT s, _row,
    ['d=' || CAST(value - LENGTH(NULLIF(regexp_extract(s, '([a-z]+)(?:(1)(\d) )?', 3), '')) AS VARCHAR) || '-' || CAST(value - 1 AS VARCHAR), 'w=' || CAST(value_2 - LENGTH(NULLIF(regexp_extract(s, '([a-z]+)(?:(1)(\d) )?', 1), '')) AS VARCHAR) || '-' || CAST(value_2 - 1 AS VARCHAR)] AS value_3
  FROM notes_extracted
)
SELECT NULLIF(CASE WHEN value_3 IS NOT NULL THEN COALESCE(array_to_string(value_3, '&'), '') END, '') AS "at",
  'l=' || CAST(LENGTH(regexp_extract(s, '(^(?:(?s:.)*?)(\d)+)(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?$', 1)) - LENGTH(NULLIF(regexp_extract(s, '(\d)+(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?$', 1), '')) AS VARCHAR) || '-' || CAST(LENGTH(regexp_extract(s, '(^(?:(?s:.)*?)(\d)+)(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?$', 1)) - 1 AS VARCHAR) AS last
FROM notes_extracted_2
ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express array joining
--   1 | source=notes | rex field=s '(?<w>[a-z]+)(?:(1)(?<d>\d) )?' offset_field=at | rex field=s '(?<l>\d)+$' offset_field=last | fields at, l...
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
-- query:1:78: error[unsupported]: this dialect's regexes (POSIX) cannot express a capture inside a loop: (?<l>\d)+
--   1 | ...x field=s '(?<w>[a-z]+)(?:(1)(?<d>\d) )?' offset_field=at | rex field=s '(?<l>\d)+$' offset_field=last | fields at, last
--     |                                                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [trino]
WITH notes_extracted AS (
  SELECT s, _row,
    LENGTH(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A(?:(?s:.)*?)(?:[a-z]+)(?:(?:1)(?:[0-9]) )?', 0), '') END) AS value
  FROM notes
), notes_extracted_2 AS (
  SELECT s, _row,
    value - LENGTH(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '(?:[a-z]+)(?:(?:1)(?:[0-9])( ))?', 1), '') END) AS value_2,
    value - LENGTH(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '(?:[a-z]+)((?:(?:1)(?:[0-9]) )?)', 1), '') END) AS value_3
  FROM notes_extracted
), notes_extracted_3 AS (
  SELECT s, _row,
    NULLIF(array_join(ARRAY['d=' || CAST(value_2 - LENGTH(regexp_extract(s, '(?:[a-z]+)(?:(?:1)([0-9]) )?', 1)) AS VARCHAR) || '-' || CAST(value_2 - 1 AS VARCHAR), 'w=' || CAST(value_3 - LENGTH(regexp_extract(s, '([a-z]+)(?:(?:1)(?:[0-9]) )?', 1)) AS VARCHAR) || '-' || CAST(value_3 - 1 AS VARCHAR)], '&'), '') AS "at",
    LENGTH(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A(?:(?s:.)*?)(?:[0-9])+(?=(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?\z)(?!(?<=\r)\n)', 0), '') END) AS value
  FROM notes_extracted_2
)
SELECT "at",
  'l=' || CAST(value - LENGTH(regexp_extract(s, '([0-9])+(?=(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?\z)(?!(?<=\r)\n)', 1)) AS VARCHAR) || '-' || CAST(value - 1 AS VARCHAR) AS last
FROM notes_extracted_3
ORDER BY _row;

-- ==== sed
-- source=notes | eval a = s, b = s, c = s, d = s, e = s
--   | rex field=a mode=sed 's/(\d)(\d)/\2$1&/' | rex field=b mode=sed 's/[B-D]/_/i' | rex field=c mode=sed 's/\d(\d)?/<\1>/2'
--   | rex field=d mode=sed 's/D\//\$/gi' | rex field=e mode=sed 'y/abx1/BA/' | fields a, b, c, d, e

-- [spark]
WITH notes_extracted AS (
  SELECT s, _row, regexp_replace(s, '(\\d)(\\d)', '$2$1&') AS a,
    regexp_replace(s, '(?:(?i)[B-D])((?s:.*))', '_$1') AS b,
    LENGTH(array_join(slice(regexp_extract_all(s, '\\G(?s:.*?)\\d(\\d)?', 0), 1, 2), '')) AS value
  FROM notes
)
SELECT a, b,
  CASE WHEN try_element_at(regexp_extract_all(s, '\\d(\\d)?', 0), 2) IS NOT NULL THEN SUBSTRING(s, 1, value - LENGTH(try_element_at(regexp_extract_all(s, '\\d(\\d)?', 0), 2))) || '<' || COALESCE(try_element_at(transform(regexp_extract_all(s, '\\d(\\d)?', 1), x -> NULLIF(x, '')), 2), '') || '>' || SUBSTRING(s, value + 1) ELSE s END AS c,
  regexp_replace(s, '(?i)D/', '\\$') AS d, translate(s, 'abx1', 'BA') AS e
FROM notes_extracted
ORDER BY _row;

-- [duckdb]
WITH notes_extracted AS (
  SELECT s, _row, regexp_replace(s, '(\d)(\d)', '\2\1&', 'g') AS a,
    regexp_replace(s, '[B-Db-d]', '_') AS b,
    LENGTH(array_to_string(list_slice(regexp_extract_all(s, '(?:(?s:.)*?)\d(\d)?', 0), 1, 1 + 2 - 1) || [''], '')) AS value
  FROM notes
)
SELECT a, b,
  CASE WHEN regexp_extract_all(s, '\d(\d)?', 0)[2] IS NOT NULL THEN SUBSTRING(s, 1, value - LENGTH(regexp_extract_all(s, '\d(\d)?', 0)[2])) || '<' || COALESCE(regexp_extract_all(s, '\d(\d)?', 1)[2], '') || '>' || SUBSTRING(s, value + 1) ELSE s END AS c,
  regexp_replace(s, '[Dd]/', '$', 'g') AS d, translate(s, 'abx1', 'BA') AS e
FROM notes_extracted
ORDER BY _row;

-- [ansi]
-- query:2:5: error[unsupported]: the ansi dialect cannot express regex replacement
--   2 |   | rex field=a mode=sed 's/(\d)(\d)/\2$1&/' | rex field=b mode=sed 's/[B-D]/_/i' | rex field=c mode=sed...
--     |     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH notes_extracted AS (
  SELECT s, _row, regexp_replace(s, '([0-9])([0-9])', '\2\1&', 'g') AS a,
    regexp_replace(s, '[B-Db-d]', '_') AS b,
    LENGTH(array_to_string((CASE WHEN s IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(s, '(?:(?:(?![0-9](?:[0-9])?).)*)[0-9](?:[0-9])?', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END)[:2], '')) AS value
  FROM notes
)
SELECT a, b,
  CASE WHEN (CASE WHEN s IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(s, '[0-9](?:[0-9])?', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END)[2] IS NOT NULL THEN SUBSTRING(s, 1, value - LENGTH((CASE WHEN s IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(s, '[0-9](?:[0-9])?', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END)[2])) || '<' || COALESCE((CASE WHEN s IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(s, '[0-9]([0-9])?', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END)[2], '') || '>' || SUBSTRING(s, value + 1) ELSE s END AS c,
  regexp_replace(s, '[Dd]/', '$', 'g') AS d, translate(s, 'abx1', 'BA') AS e
FROM notes_extracted
ORDER BY _row;

-- [trino]
WITH notes_extracted AS (
  SELECT s, _row, regexp_replace(s, '([0-9])([0-9])', '$2$1&') AS a,
    LENGTH(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A(?:(?s:.)*?)(?:[B-Db-d])', 0), '') END) AS value
  FROM notes
), notes_extracted_2 AS (
  SELECT s, _row, a,
    CASE WHEN regexp_like(s, '[B-Db-d]') THEN SUBSTRING(s, 1, value - LENGTH(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '[B-Db-d]', 0), '') END)) || '_' || SUBSTRING(s, value + 1) ELSE s END AS b,
    LENGTH(array_join(slice(regexp_extract_all(s, '(?:(?s:.)*?)[0-9](?:[0-9])?', 0), 1, 2), '')) AS value_2
  FROM notes_extracted
)
SELECT a, b,
  CASE WHEN element_at(regexp_extract_all(s, '[0-9](?:[0-9])?', 0), 2) IS NOT NULL THEN SUBSTRING(s, 1, value_2 - LENGTH(element_at(regexp_extract_all(s, '[0-9](?:[0-9])?', 0), 2))) || '<' || COALESCE(element_at(regexp_extract_all(s, '[0-9]([0-9])?', 1), 2), '') || '>' || SUBSTRING(s, value_2 + 1) ELSE s END AS c,
  regexp_replace(s, '[Dd]/', '\$') AS d, translate(s, 'abx1', 'BA') AS e
FROM notes_extracted_2
ORDER BY _row;

-- ==== sed-moves-its-field-last
-- source=notes | rex field=s mode=sed 's/a*/-/i'

-- [spark]
SELECT n,
  CASE WHEN s RLIKE '(?i)a*' THEN SUBSTRING(s, 1, LENGTH(regexp_extract(s, '^(?s:.*?)(?:(?i)a*)', 0)) - LENGTH(regexp_extract(s, '(?i)a*', 0))) || '-' || SUBSTRING(s, LENGTH(regexp_extract(s, '^(?s:.*?)(?:(?i)a*)', 0)) + 1) ELSE s END AS s
FROM notes
ORDER BY _row;

-- [duckdb, postgres]
SELECT n, regexp_replace(s, '[Aa]*', '-') AS s FROM notes ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express regex replacement, which needs regex search
--   1 | source=notes | rex field=s mode=sed 's/a*/-/i'
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [trino]
WITH notes_extracted AS (
  SELECT s, n, _row,
    LENGTH(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '\A(?:(?s:.)*?)(?:[Aa]*)', 0), '') END) AS value
  FROM notes
)
SELECT n,
  CASE WHEN regexp_like(s, '[Aa]*') THEN SUBSTRING(s, 1, value - LENGTH(CASE WHEN s IS NOT NULL THEN COALESCE(regexp_extract(s, '[Aa]*', 0), '') END)) || '-' || SUBSTRING(s, value + 1) ELSE s END AS s
FROM notes_extracted
ORDER BY _row;

-- ==== replace-applies-pairs-in-order-and-in-place
-- source=notes | replace '=' with '.', '.' with '$1\\' in s

-- [spark]
SELECT REPLACE(REPLACE(s, '=', '.'), '.', '$1\\') AS s, n FROM notes ORDER BY _row;

-- [duckdb, postgres, trino]
SELECT REPLACE(REPLACE(s, '=', '.'), '.', '$1\') AS s, n FROM notes ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express replace
--   1 | source=notes | replace '=' with '.', '.' with '$1\\' in s
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- ==== replace-with-stars
-- source=notes | eval t = s | replace '* *' with '*1\**', 'x*' with 'y' in s | replace 'b*' with '', '*' with '[*]' in t | fields s, t

-- [spark]
SELECT regexp_replace(regexp_replace(s, '^(.*?) (.*?)\\z', '$1\\1*$2'), '^x.*\\z', 'y') AS s,
  regexp_replace(regexp_replace(s, '^b.*\\z', ''), '^(.*?)\\z', '[$1]') AS t
FROM notes
ORDER BY _row;

-- [duckdb]
SELECT regexp_replace(regexp_replace(s, '^([^\n\r\x{85}\x{2028}\x{2029}]*?) ([^\n\r\x{85}\x{2028}\x{2029}]*?)$', '\11*\2', 'g'), '^x[^\n\r\x{85}\x{2028}\x{2029}]*$', 'y', 'g') AS s,
  regexp_replace(regexp_replace(s, '^b[^\n\r\x{85}\x{2028}\x{2029}]*$', '', 'g'), '^([^\n\r\x{85}\x{2028}\x{2029}]*?)$', '[\1]', 'g') AS t
FROM notes
ORDER BY _row;

-- [ansi]
-- query:1:29: error[unsupported]: the ansi dialect cannot express regex replacement
--   1 | source=notes | eval t = s | replace '* *' with '*1\**', 'x*' with 'y' in s | replace 'b*' with '', '*' with '[*]' in t | fields s, t
--     |                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT regexp_replace(regexp_replace(s, '^((?:(?! (?:[^\n\r\u0085\u2028\u2029]*)$)[^\n\r\u0085\u2028\u2029])*) ([^\n\r\u0085\u2028\u2029]*)$', '\11*\2', 'g'), '^x[^\n\r\u0085\u2028\u2029]*$', 'y', 'g') AS s,
  regexp_replace(regexp_replace(s, '^b[^\n\r\u0085\u2028\u2029]*$', '', 'g'), '^([^\n\r\u0085\u2028\u2029]*)$', '[\1]', 'g') AS t
FROM notes
ORDER BY _row;

-- [trino]
SELECT regexp_replace(regexp_replace(s, '\A([^\n\r\x{85}\x{2028}\x{2029}]*?) ([^\n\r\x{85}\x{2028}\x{2029}]*?)\z', '$1\1*$2'), '\Ax[^\n\r\x{85}\x{2028}\x{2029}]*\z', 'y') AS s,
  regexp_replace(regexp_replace(s, '\Ab[^\n\r\x{85}\x{2028}\x{2029}]*\z', ''), '\A([^\n\r\x{85}\x{2028}\x{2029}]*?)\z', '[$1]') AS t
FROM notes
ORDER BY _row;

-- ==== no-named-group
-- source=notes | rex field=s '(a)'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:28: error[invalid_argument]: the regex has no named group
--   1 | source=notes | rex field=s '(a)'
--     |                            ^^^^^
--   hint: name one as in (?<name>...)

-- ==== too-many-matches
-- source=notes | rex field=s '(?<a>a)' max_match=11

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:48: error[invalid_argument]: expected a whole number from -2147483648 to 10
--   1 | source=notes | rex field=s '(?<a>a)' max_match=11
--     |                                                ^^

-- ==== bad-sed-flags
-- source=notes | rex field=s mode=sed 's/a/b/x'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:37: error[invalid_argument]: unknown sed flags 'x'
--   1 | source=notes | rex field=s mode=sed 's/a/b/x'
--     |                                     ^^^^^^^^^
--   hint: s takes g, i, gi or the number of a match, and y takes none

-- ==== stars-that-do-not-pair
-- source=notes | replace '* *' with '*' in s

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:35: error[invalid_argument]: the replacement must have no * or as many as the pattern, which has 2
--   1 | source=notes | replace '* *' with '*' in s
--     |                                   ^^^

-- ==== a-lone-backslash
-- source=notes | replace 'a*\\' with 'b' in s

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:24: error[invalid_argument]: the pattern ends in a lone backslash
--   1 | source=notes | replace 'a*\\' with 'b' in s
--     |                        ^^^^^^
