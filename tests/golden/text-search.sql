-- ==== a-word-in-any-case
-- source=notes body=full | fields id

-- [spark]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%full%' AND array_contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+(?:[.:\'’][^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+)*+|\\p{Nd}+(?:[.,;\'’]\\p{Nd}+)*+)[_\\p{M}]*)++|[\\x{30a1}-\\x{30fa}\\x{30fc}]+|[\\p{L}\\x{2600}-\\x{27bf}\\x{1f300}-\\x{1faff}]', 0), 'full')
ORDER BY _row;

-- [duckdb]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%full%' AND list_contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), 'full')
ORDER BY _row;

-- [ansi]
-- query:1:1: error[unsupported]: the ansi dialect cannot express searching the words of a text field
--   1 | source=notes body=full | fields id
--     | ^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT id
FROM notes
WHERE LOWER(body COLLATE pg_unicode_fast) LIKE '%full%' AND CASE WHEN LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast, '_*(?:(?:(?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+(?:[.:''’](?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+)*|[[:digit:]]+(?:[.,;''’][[:digit:]]+)*)[_\u0300-\u036f\u0483-\u0489\u0591-\u05af\u093c\u094d\u09bc\u09cd\u0a3c\u0a4d\u0abc\u0acd\u0b3c\u0b4d\u0bcd\u0c4d\u0cbc\u0ccd\u0d4d\u0dca\u0e47-\u0e4e\u0ec8-\u0ecd\ufe00-\ufe0f]*)+|[\u30a1-\u30fa\u30fc]+|[[:alpha:]\u2600-\u27bf\U0001f300-\U0001faff]', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END @> ARRAY['full']
ORDER BY _row;

-- [trino]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%full%' AND contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), 'full')
ORDER BY _row;

-- ==== a-phrase
-- source=notes body="DISK full" | fields id

-- [spark]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%disk%full%' AND ' ' || array_join(regexp_extract_all(LOWER(body), '_*(?:(?:[^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+(?:[.:\'’][^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+)*+|\\p{Nd}+(?:[.,;\'’]\\p{Nd}+)*+)[_\\p{M}]*)++|[\\x{30a1}-\\x{30fa}\\x{30fc}]+|[\\p{L}\\x{2600}-\\x{27bf}\\x{1f300}-\\x{1faff}]', 0), ' ') || ' ' LIKE '% disk full %'
ORDER BY _row;

-- [duckdb]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%disk%full%' AND ' ' || array_to_string(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), ' ') || ' ' LIKE '% disk full %'
ORDER BY _row;

-- [ansi]
-- query:1:1: error[unsupported]: the ansi dialect cannot express searching the words of a text field, which needs array joining
--   1 | source=notes body="DISK full" | fields id
--     | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT id
FROM notes
WHERE LOWER(body COLLATE pg_unicode_fast) LIKE '%disk%full%' AND ' ' || array_to_string(CASE WHEN LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast, '_*(?:(?:(?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+(?:[.:''’](?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+)*|[[:digit:]]+(?:[.,;''’][[:digit:]]+)*)[_\u0300-\u036f\u0483-\u0489\u0591-\u05af\u093c\u094d\u09bc\u09cd\u0a3c\u0a4d\u0abc\u0acd\u0b3c\u0b4d\u0bcd\u0c4d\u0cbc\u0ccd\u0d4d\u0dca\u0e47-\u0e4e\u0ec8-\u0ecd\ufe00-\ufe0f]*)+|[\u30a1-\u30fa\u30fc]+|[[:alpha:]\u2600-\u27bf\U0001f300-\U0001faff]', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END, ' ') || ' ' LIKE '% disk full %'
ORDER BY _row;

-- [trino]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%disk%full%' AND ' ' || array_join(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), ' ') || ' ' LIKE '% disk full %'
ORDER BY _row;

-- ==== a-wildcard-matches-one-word
-- source=notes body="NODE?o*" OR body="the*full" | fields id

-- [spark]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%node_o%' AND exists(regexp_extract_all(LOWER(body), '_*(?:(?:[^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+(?:[.:\'’][^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+)*+|\\p{Nd}+(?:[.,;\'’]\\p{Nd}+)*+)[_\\p{M}]*)++|[\\x{30a1}-\\x{30fa}\\x{30fc}]+|[\\p{L}\\x{2600}-\\x{27bf}\\x{1f300}-\\x{1faff}]', 0), x -> COALESCE(x LIKE 'node_o%', FALSE)) OR LOWER(body) LIKE '%the%full%' AND exists(regexp_extract_all(LOWER(body), '_*(?:(?:[^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+(?:[.:\'’][^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+)*+|\\p{Nd}+(?:[.,;\'’]\\p{Nd}+)*+)[_\\p{M}]*)++|[\\x{30a1}-\\x{30fa}\\x{30fc}]+|[\\p{L}\\x{2600}-\\x{27bf}\\x{1f300}-\\x{1faff}]', 0), x -> COALESCE(x LIKE 'the%full', FALSE))
ORDER BY _row;

-- [duckdb]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%node_o%' AND len(list_filter(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), lambda x: x LIKE 'node_o%')) > 0 OR LOWER(body) LIKE '%the%full%' AND len(list_filter(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), lambda x: x LIKE 'the%full')) > 0
ORDER BY _row;

-- [ansi]
-- query:1:1: error[unsupported]: the ansi dialect cannot express searching the words of a text field, which needs array filtering
--   1 | source=notes body="NODE?o*" OR body="the*full" | fields id
--     | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
WITH notes_filtered AS (
  SELECT id, body, _row,
    CASE WHEN LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast, '_*(?:(?:(?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+(?:[.:''’](?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+)*|[[:digit:]]+(?:[.,;''’][[:digit:]]+)*)[_\u0300-\u036f\u0483-\u0489\u0591-\u05af\u093c\u094d\u09bc\u09cd\u0a3c\u0a4d\u0abc\u0acd\u0b3c\u0b4d\u0bcd\u0c4d\u0cbc\u0ccd\u0d4d\u0dca\u0e47-\u0e4e\u0ec8-\u0ecd\ufe00-\ufe0f]*)+|[\u30a1-\u30fa\u30fc]+|[[:alpha:]\u2600-\u27bf\U0001f300-\U0001faff]', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS value,
    CASE WHEN LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast, '_*(?:(?:(?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+(?:[.:''’](?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+)*|[[:digit:]]+(?:[.,;''’][[:digit:]]+)*)[_\u0300-\u036f\u0483-\u0489\u0591-\u05af\u093c\u094d\u09bc\u09cd\u0a3c\u0a4d\u0abc\u0acd\u0b3c\u0b4d\u0bcd\u0c4d\u0cbc\u0ccd\u0d4d\u0dca\u0e47-\u0e4e\u0ec8-\u0ecd\ufe00-\ufe0f]*)+|[\u30a1-\u30fa\u30fc]+|[[:alpha:]\u2600-\u27bf\U0001f300-\U0001faff]', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS value_2
  FROM notes
)
SELECT id
FROM notes_filtered
WHERE LOWER(body COLLATE pg_unicode_fast) LIKE '%node_o%' AND CASE WHEN value IS NOT NULL THEN EXISTS (SELECT FROM unnest(value) AS x WHERE x LIKE 'node_o%') END OR LOWER(body COLLATE pg_unicode_fast) LIKE '%the%full%' AND CASE WHEN value_2 IS NOT NULL THEN EXISTS (SELECT FROM unnest(value_2) AS x WHERE x LIKE 'the%full') END
ORDER BY _row;

-- [trino]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%node_o%' AND any_match(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), x -> COALESCE(x LIKE 'node_o%', FALSE)) OR LOWER(body) LIKE '%the%full%' AND any_match(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), x -> COALESCE(x LIKE 'the%full', FALSE))
ORDER BY _row;
