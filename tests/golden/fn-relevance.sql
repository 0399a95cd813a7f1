-- ==== any-word
-- source=notes | where match(body, 'DISK, nothing') | fields id

-- [spark]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%disk%' AND array_contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+(?:[.:\'’][^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+)*+|\\p{Nd}+(?:[.,;\'’]\\p{Nd}+)*+)[_\\p{M}]*)++|[\\x{30a1}-\\x{30fa}\\x{30fc}]+|[\\p{L}\\x{2600}-\\x{27bf}\\x{1f300}-\\x{1faff}]', 0), 'disk') OR LOWER(body) LIKE '%nothing%' AND array_contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+(?:[.:\'’][^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+)*+|\\p{Nd}+(?:[.,;\'’]\\p{Nd}+)*+)[_\\p{M}]*)++|[\\x{30a1}-\\x{30fa}\\x{30fc}]+|[\\p{L}\\x{2600}-\\x{27bf}\\x{1f300}-\\x{1faff}]', 0), 'nothing')
ORDER BY _row;

-- [duckdb]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%disk%' AND list_contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), 'disk') OR LOWER(body) LIKE '%nothing%' AND list_contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), 'nothing')
ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express searching the words of a text field
--   1 | source=notes | where match(body, 'DISK, nothing') | fields id
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- ==== a-value-is-never-null
-- source=notes | where id in (1, 6) | eval m = match(tag, 'Disk') | fields id, m

-- [spark, duckdb]
SELECT id, COALESCE(tag = 'Disk', FALSE) AS m FROM notes WHERE id IN (1, 6) ORDER BY _row;

-- [ansi]
SELECT "id", COALESCE("tag" = 'Disk', FALSE) AS "m"
FROM "notes"
WHERE "id" IN (1, 6)
ORDER BY "_row";

-- ==== least-count
-- source=notes | where match(body, 'disk full node', minimum_should_match=2) | fields id

-- [spark]
SELECT id
FROM notes
WHERE CASE WHEN LOWER(body) LIKE '%disk%' AND array_contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+(?:[.:\'’][^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+)*+|\\p{Nd}+(?:[.,;\'’]\\p{Nd}+)*+)[_\\p{M}]*)++|[\\x{30a1}-\\x{30fa}\\x{30fc}]+|[\\p{L}\\x{2600}-\\x{27bf}\\x{1f300}-\\x{1faff}]', 0), 'disk') THEN 1 ELSE 0 END + CASE WHEN LOWER(body) LIKE '%full%' AND array_contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+(?:[.:\'’][^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+)*+|\\p{Nd}+(?:[.,;\'’]\\p{Nd}+)*+)[_\\p{M}]*)++|[\\x{30a1}-\\x{30fa}\\x{30fc}]+|[\\p{L}\\x{2600}-\\x{27bf}\\x{1f300}-\\x{1faff}]', 0), 'full') THEN 1 ELSE 0 END + CASE WHEN LOWER(body) LIKE '%node%' AND array_contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+(?:[.:\'’][^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+)*+|\\p{Nd}+(?:[.,;\'’]\\p{Nd}+)*+)[_\\p{M}]*)++|[\\x{30a1}-\\x{30fa}\\x{30fc}]+|[\\p{L}\\x{2600}-\\x{27bf}\\x{1f300}-\\x{1faff}]', 0), 'node') THEN 1 ELSE 0 END >= 2
ORDER BY _row;

-- [duckdb]
SELECT id
FROM notes
WHERE CASE WHEN LOWER(body) LIKE '%disk%' AND list_contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), 'disk') THEN 1 ELSE 0 END + CASE WHEN LOWER(body) LIKE '%full%' AND list_contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), 'full') THEN 1 ELSE 0 END + CASE WHEN LOWER(body) LIKE '%node%' AND list_contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), 'node') THEN 1 ELSE 0 END >= 2
ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express searching the words of a text field
--   1 | source=notes | where match(body, 'disk full node', minimum_should_match=2) | fields id
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- ==== slop-counts-gaps
-- source=notes | where match_phrase(body, 'disk full', slop=1) | fields id

-- [spark]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%disk%' AND LOWER(body) LIKE '%full%' AND exists(array(concat(array(''), regexp_extract_all(LOWER(body), '_*(?:(?:[^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+(?:[.:\'’][^\\P{L}\\x{3000}-\\x{9fff}\\x{20000}-\\x{3ffff}]+)*+|\\p{Nd}+(?:[.,;\'’]\\p{Nd}+)*+)[_\\p{M}]*)++|[\\x{30a1}-\\x{30fa}\\x{30fc}]+|[\\p{L}\\x{2600}-\\x{27bf}\\x{1f300}-\\x{1faff}]', 0))), x -> COALESCE(exists(sequence(1, array_size(x)), x2 -> COALESCE(array_contains(slice(x, CAST(x2 AS INT), 2), 'disk') AND array_contains(slice(x, CAST(x2 + 1 AS INT), 2), 'full'), FALSE)), FALSE))
ORDER BY _row;

-- [duckdb]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%disk%' AND LOWER(body) LIKE '%full%' AND len(list_filter([[''] || regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0)], lambda x: len(list_filter(generate_series(1, len(x)), lambda x2: list_contains(list_slice(x, CAST(x2 AS INT), CAST(x2 AS INT) + 2 - 1), 'disk') AND list_contains(list_slice(x, CAST(x2 + 1 AS INT), CAST(x2 + 1 AS INT) + 2 - 1), 'full'))) > 0)) > 0
ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express searching the words of a text field, which needs array filtering
--   1 | source=notes | where match_phrase(body, 'disk full', slop=1) | fields id
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- ==== lucene-plain-columns
-- source=notes | where query_string('tag:(disk Disk) AND n:{10 TO *] AND seen:[2024-01 TO 2024-01-06]') | fields id

-- [spark, duckdb]
SELECT id
FROM notes
WHERE tag IN ('disk', 'Disk', 'disk Disk') AND n > 10 AND seen >= TIMESTAMP '2024-01-01 00:00:00' AND seen < TIMESTAMP '2024-01-07 00:00:00'
ORDER BY _row;

-- [ansi]
SELECT "id"
FROM "notes"
WHERE "tag" IN ('disk', 'Disk', 'disk Disk') AND "n" > 10 AND "seen" >= TIMESTAMP '2024-01-01 00:00:00' AND "seen" < TIMESTAMP '2024-01-07 00:00:00'
ORDER BY "_row";

-- ==== an-option-it-lacks
-- source=notes | where match(body, 'a', slop=1)

-- [spark, duckdb, ansi]
-- query:1:39: error[unknown_option]: match has no option 'slop'
--   1 | source=notes | where match(body, 'a', slop=1)
--     |                                       ^^^^
--   hint: its options are operator, minimum_should_match, fuzziness, prefix_length, max_expansions, fuzzy_transpositions, fuzzy_rewrite, zero_terms_query, lenient, auto_generate_synonyms_phrase_query, analyzer, boost

-- ==== another-analyzer
-- source=notes | where match(body, 'a', analyzer=english)

-- [spark, duckdb, ansi]
-- query:1:48: error[unsupported]: analyzer=english cannot be honoured: only the standard analyzer is known
--   1 | source=notes | where match(body, 'a', analyzer=english)
--     |                                                ^^^^^^^

-- ==== lucene-bad-syntax
-- source=notes | where query_string([body], 'a AND (b')

-- [spark, duckdb, ansi]
-- query:1:43: error[invalid_argument]: bad query string at character 9: expected )
--   1 | source=notes | where query_string([body], 'a AND (b')
--     |                                           ^^^^^^^^^^
--   hint: put a backslash before a special character, or use simple_query_string
