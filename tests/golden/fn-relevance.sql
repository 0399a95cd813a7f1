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

-- [postgres]
WITH notes_filtered AS (
  SELECT id, body, _row,
    CASE WHEN LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast, '_*(?:(?:(?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+(?:[.:''’](?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+)*|[[:digit:]]+(?:[.,;''’][[:digit:]]+)*)[_\u0300-\u036f\u0483-\u0489\u0591-\u05af\u093c\u094d\u09bc\u09cd\u0a3c\u0a4d\u0abc\u0acd\u0b3c\u0b4d\u0bcd\u0c4d\u0cbc\u0ccd\u0d4d\u0dca\u0e47-\u0e4e\u0ec8-\u0ecd\ufe00-\ufe0f]*)+|[\u30a1-\u30fa\u30fc]+|[[:alpha:]\u2600-\u27bf\U0001f300-\U0001faff]', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS value
  FROM notes
)
SELECT id
FROM notes_filtered
WHERE LOWER(body COLLATE pg_unicode_fast) LIKE '%disk%' AND value @> ARRAY['disk'] OR LOWER(body COLLATE pg_unicode_fast) LIKE '%nothing%' AND value @> ARRAY['nothing']
ORDER BY _row;

-- [trino]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%disk%' AND contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), 'disk') OR LOWER(body) LIKE '%nothing%' AND contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), 'nothing')
ORDER BY _row;

-- ==== a-value-is-never-null
-- source=notes | where id in (1, 6) | eval m = match(tag, 'Disk') | fields id, m

-- [spark, duckdb, postgres, trino]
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

-- [postgres]
WITH notes_filtered AS (
  SELECT id, body, _row,
    CASE WHEN LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast, '_*(?:(?:(?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+(?:[.:''’](?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+)*|[[:digit:]]+(?:[.,;''’][[:digit:]]+)*)[_\u0300-\u036f\u0483-\u0489\u0591-\u05af\u093c\u094d\u09bc\u09cd\u0a3c\u0a4d\u0abc\u0acd\u0b3c\u0b4d\u0bcd\u0c4d\u0cbc\u0ccd\u0d4d\u0dca\u0e47-\u0e4e\u0ec8-\u0ecd\ufe00-\ufe0f]*)+|[\u30a1-\u30fa\u30fc]+|[[:alpha:]\u2600-\u27bf\U0001f300-\U0001faff]', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS value
  FROM notes
)
SELECT id
FROM notes_filtered
WHERE CASE WHEN LOWER(body COLLATE pg_unicode_fast) LIKE '%disk%' AND value @> ARRAY['disk'] THEN 1 ELSE 0 END + CASE WHEN LOWER(body COLLATE pg_unicode_fast) LIKE '%full%' AND value @> ARRAY['full'] THEN 1 ELSE 0 END + CASE WHEN LOWER(body COLLATE pg_unicode_fast) LIKE '%node%' AND value @> ARRAY['node'] THEN 1 ELSE 0 END >= 2
ORDER BY _row;

-- [trino]
SELECT id
FROM notes
WHERE CASE WHEN LOWER(body) LIKE '%disk%' AND contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), 'disk') THEN 1 ELSE 0 END + CASE WHEN LOWER(body) LIKE '%full%' AND contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), 'full') THEN 1 ELSE 0 END + CASE WHEN LOWER(body) LIKE '%node%' AND contains(regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0), 'node') THEN 1 ELSE 0 END >= 2
ORDER BY _row;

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

-- [postgres]
WITH notes_filtered AS (
  SELECT id, body, _row,
    CASE WHEN LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast IS NOT NULL THEN ARRAY(SELECT x[1] FROM regexp_matches(LOWER(body COLLATE pg_unicode_fast) COLLATE pg_unicode_fast, '_*(?:(?:(?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+(?:[.:''’](?:(?![\u3000-\u9fff\U00020000-\U0003ffff])[[:alpha:]])+)*|[[:digit:]]+(?:[.,;''’][[:digit:]]+)*)[_\u0300-\u036f\u0483-\u0489\u0591-\u05af\u093c\u094d\u09bc\u09cd\u0a3c\u0a4d\u0abc\u0acd\u0b3c\u0b4d\u0bcd\u0c4d\u0cbc\u0ccd\u0d4d\u0dca\u0e47-\u0e4e\u0ec8-\u0ecd\ufe00-\ufe0f]*)+|[\u30a1-\u30fa\u30fc]+|[[:alpha:]\u2600-\u27bf\U0001f300-\U0001faff]', 'g') WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS value
  FROM notes
)
SELECT id
FROM notes_filtered
WHERE LOWER(body COLLATE pg_unicode_fast) LIKE '%disk%' AND LOWER(body COLLATE pg_unicode_fast) LIKE '%full%' AND EXISTS (SELECT FROM unnest(ARRAY[to_jsonb(CASE WHEN value IS NOT NULL THEN ARRAY[''] || value END)]) AS x WHERE (SELECT (SELECT CASE WHEN x3 IS NOT NULL THEN EXISTS (SELECT FROM unnest(x3) AS x4 WHERE ((x2)[CAST(x4 AS INTEGER):])[:2] @> ARRAY['disk'] AND ((x2)[CAST(x4 + 1 AS INTEGER):])[:2] @> ARRAY['full']) END FROM (SELECT CASE WHEN cardinality(x2) IS NOT NULL THEN ARRAY(SELECT generate_series(CAST(1 AS BIGINT), cardinality(x2))) END AS x3 OFFSET 0) AS v) FROM (SELECT CASE WHEN jsonb_typeof(x) = 'array' THEN ARRAY(SELECT x2 #>> '{}' FROM jsonb_array_elements(x) WITH ORDINALITY AS e (x2, x3) ORDER BY e.x3) END AS x2 OFFSET 0) AS v))
ORDER BY _row;

-- [trino]
SELECT id
FROM notes
WHERE LOWER(body) LIKE '%disk%' AND LOWER(body) LIKE '%full%' AND any_match(ARRAY[concat(ARRAY[''], regexp_extract_all(LOWER(body), '_*(?:(?:[^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+(?:[.:''’][^\P{L}\x{3000}-\x{9fff}\x{20000}-\x{3ffff}]+)*|\p{Nd}+(?:[.,;''’]\p{Nd}+)*)[_\p{M}]*)+|[\x{30a1}-\x{30fa}\x{30fc}]+|[\p{L}\x{2600}-\x{27bf}\x{1f300}-\x{1faff}]', 0))], x -> COALESCE(any_match(flatten(transform(sequence(0, (CAST(cardinality(x) AS BIGINT) - 1) / 10000), x2 -> sequence(1 + x2 * 10000, CASE WHEN 1 + x2 * 10000 + 10000 > cardinality(x) THEN cardinality(x) ELSE 1 + x2 * 10000 + 9999 END))), x2 -> COALESCE(contains(slice(x, CAST(x2 AS INTEGER), 2), 'disk') AND contains(slice(x, CAST(x2 + 1 AS INTEGER), 2), 'full'), FALSE)), FALSE))
ORDER BY _row;

-- ==== lucene-plain-columns
-- source=notes | where query_string('tag:(disk Disk) AND n:{10 TO *] AND seen:[2024-01 TO 2024-01-06]') | fields id

-- [spark, duckdb, postgres, trino]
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

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:39: error[unknown_option]: match has no option 'slop'
--   1 | source=notes | where match(body, 'a', slop=1)
--     |                                       ^^^^
--   hint: its options are operator, minimum_should_match, fuzziness, prefix_length, max_expansions, fuzzy_transpositions, fuzzy_rewrite, zero_terms_query, lenient, auto_generate_synonyms_phrase_query, analyzer, boost

-- ==== another-analyzer
-- source=notes | where match(body, 'a', analyzer=english)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:48: error[unsupported]: analyzer=english cannot be honoured: only the standard analyzer is known
--   1 | source=notes | where match(body, 'a', analyzer=english)
--     |                                                ^^^^^^^

-- ==== lucene-bad-syntax
-- source=notes | where query_string([body], 'a AND (b')

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:43: error[invalid_argument]: bad query string at character 9: expected )
--   1 | source=notes | where query_string([body], 'a AND (b')
--     |                                           ^^^^^^^^^^
--   hint: put a backslash before a special character, or use simple_query_string
