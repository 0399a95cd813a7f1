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
-- query:1:1: error[unsupported]: the ansi dialect cannot express searching the words of a text field
--   1 | source=notes body="DISK full" | fields id
--     | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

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
