-- ==== the-command-drops-nulls-either-way
-- source=lines | regex s != '\d' | append [source=lines | regex s = '^[^a]']

-- [spark]
WITH lines_appended AS (
  SELECT s, 1 AS part, _row AS position FROM lines WHERE NOT (s RLIKE '\\d')
  UNION ALL
  SELECT s, 2, _row FROM lines WHERE s RLIKE '^[^a]'
)
SELECT s FROM lines_appended ORDER BY part, position;

-- [duckdb]
WITH lines_appended AS (
  SELECT s, 1 AS part, _row AS position FROM lines WHERE NOT regexp_matches(s, '\d')
  UNION ALL
  SELECT s, 2, _row FROM lines WHERE regexp_matches(s, '^[^a]')
)
SELECT s FROM lines_appended ORDER BY part, position;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express regex search
--   1 | source=lines | regex s != '\d' | append [source=lines | regex s = '^[^a]']
--     |                ^^^^^^^^^^^^^^^

-- [postgres]
WITH lines_appended AS (
  SELECT s, 1 AS part, _row AS position FROM lines WHERE NOT (s ~ '[0-9]')
  UNION ALL
  SELECT s, 2, _row FROM lines WHERE s ~ '^[^a]'
)
SELECT s FROM lines_appended ORDER BY part, position;

-- [trino]
WITH lines_appended AS (
  SELECT s, 1 AS part, _row AS position FROM lines WHERE NOT regexp_like(s, '[0-9]')
  UNION ALL
  SELECT s, 2, _row FROM lines WHERE regexp_like(s, '\A[^a]')
)
SELECT s FROM lines_appended ORDER BY part, position;

-- ==== line-ends-dots-and-blanks
-- source=lines | eval end = s regexp '1$', z = regexp_match(s, '1\z'), dot = regex_match(s, 'a.1'),
--   all = s regexp '(?s)a.1', blank = s regexp 'a\s1', line = s regexp '(?m)^1' | fields - s

-- [spark]
SELECT s RLIKE '1$' AS `end`, s RLIKE '1\\z' AS z, s RLIKE 'a.1' AS dot, s RLIKE '(?s)a.1' AS `all`,
  s RLIKE 'a\\s1' AS blank, s RLIKE '(?m)^1' AS line
FROM lines
ORDER BY _row;

-- [duckdb]
SELECT regexp_matches(s, '1(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?$') AS "end",
  regexp_matches(s, '1$') AS z, regexp_matches(s, 'a[^\n\r\x{85}\x{2028}\x{2029}]1') AS dot,
  regexp_matches(s, 'a(?s:.)1') AS "all", regexp_matches(s, 'a[\t-\r ]1') AS blank,
  regexp_matches(s, '(?:^|[\n\r\x{85}\x{2028}\x{2029}])1') AS line
FROM lines
ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express regex search
--   1 | source=lines | eval end = s regexp '1$', z = regexp_match(s, '1\z'), dot = regex_match(s, 'a.1'),
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT s ~ '1(?=(?:\r\n|[\n\r\u0085\u2028\u2029])?$)(?!(?<=\r)\n)' AS "end", s ~ '1$' AS z,
  s ~ 'a[^\n\r\u0085\u2028\u2029]1' AS dot, s ~ 'a.1' AS "all", s ~ 'a[\t-\r ]1' AS blank,
  s ~ '(?<![^\n\r\u0085\u2028\u2029])(?!(?<=\r)\n)(?!$)1' AS line
FROM lines
ORDER BY _row;

-- [trino]
SELECT regexp_like(s, '1(?=(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?\z)(?!(?<=\r)\n)') AS "end",
  regexp_like(s, '1\z') AS z, regexp_like(s, 'a[^\n\r\x{85}\x{2028}\x{2029}]1') AS dot,
  regexp_like(s, 'a(?s:.)1') AS "all", regexp_like(s, 'a[\t-\r ]1') AS blank,
  regexp_like(s, '(?<![^\n\r\x{85}\x{2028}\x{2029}])(?!(?<=\r)\n)(?!\z)1') AS line
FROM lines
ORDER BY _row;

-- ==== classes-flags-and-quotes
-- source=lines | head 1 | eval a = replace('abcde', '[a-e&&[^bd]]', '-'), b = replace('a-B!', '\p{Punct}|\p{Lu}', ''),
--   c = replace('éÉaA', '(?i)[éa]', '-'), d = replace('éÉ', '(?iu)é', '-'), e = replace('a.b*', '\Q.b*\E', '-'),
--   f = replace('a b', '(?x) a \h # blank', '-'), g = replace('aAAa', 'a(?i:a)A', '-'), h = replace('AB', '\x41\u0042', '-'),
--   i = '2' regexp '2^' | fields - s

-- [spark]
SELECT regexp_replace('abcde', '[a-e&&[^bd]]', '-') AS a,
  regexp_replace('a-B!', '\\p{Punct}|\\p{Lu}', '') AS b,
  regexp_replace('éÉaA', '(?i)[éa]', '-') AS c, regexp_replace('éÉ', '(?iu)é', '-') AS d,
  regexp_replace('a.b*', '\\Q.b*\\E', '-') AS e,
  regexp_replace('a b', '(?x) a \\h # blank', '-') AS f,
  regexp_replace('aAAa', 'a(?i:a)A', '-') AS g, regexp_replace('AB', '\\x41\\u0042', '-') AS h,
  '2' RLIKE '2^' AS i
FROM lines
ORDER BY _row
LIMIT 1;

-- [duckdb]
SELECT regexp_replace('abcde', '[ace]', '-', 'g') AS a,
  regexp_replace('a-B!', '[!-/:-@\[-`{-~]|\p{Lu}', '', 'g') AS b,
  regexp_replace('éÉaA', '[Aaé]', '-', 'g') AS c,
  regexp_replace('éÉ', '(?i:é)', '-', 'g') AS d, regexp_replace('a.b*', '\.b\*', '-', 'g') AS e,
  regexp_replace('a b', 'a[\t \x{A0}\x{1680}\x{180E}\x{2000}-\x{200A}\x{202F}\x{205F}\x{3000}]', '-', 'g') AS f,
  regexp_replace('aAAa', 'a(?:[Aa])A', '-', 'g') AS g, regexp_replace('AB', 'AB', '-', 'g') AS h,
  regexp_matches('2', '(2^)') AS i
FROM lines
ORDER BY _row
LIMIT 1;

-- [ansi]
-- query:1:25: error[unsupported]: the ansi dialect cannot express regex replacement
--   1 | source=lines | head 1 | eval a = replace('abcde', '[a-e&&[^bd]]', '-'), b = replace('a-B!', '\p{Punct}|\p{Lu}', ''),
--     |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
-- query:1:25: error[unsupported]: this dialect's regexes (POSIX) cannot express a Unicode class: \p{Lu}
--   1 | source=lines | head 1 | eval a = replace('abcde', '[a-e&&[^bd]]', '-'), b = replace('a-B!', '\p{Punct}|\p{Lu}', ''),
--     |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: list its characters

-- [trino]
SELECT regexp_replace('abcde', '[ace]', '-') AS a,
  regexp_replace('a-B!', '[!-/:-@\[-`{-~]|\p{Lu}', '') AS b,
  regexp_replace('éÉaA', '[Aaé]', '-') AS c, regexp_replace('éÉ', '(?i:é)', '-') AS d,
  regexp_replace('a.b*', '\.b\*', '-') AS e,
  regexp_replace('a b', 'a[\t \x{A0}\x{1680}\x{180E}\x{2000}-\x{200A}\x{202F}\x{205F}\x{3000}]', '-') AS f,
  regexp_replace('aAAa', 'a(?:[Aa])A', '-') AS g, regexp_replace('AB', 'AB', '-') AS h,
  regexp_like('2', '2\A') AS i
FROM lines
ORDER BY _row
FETCH FIRST 1 ROWS ONLY;

-- ==== a-final-line-break-survives-a-replacement
-- source=lines | head 3 | eval s = replace(s, '(\d)$', '<$1>')

-- [spark]
SELECT regexp_replace(s, '(\\d)$', '<$1>') AS s FROM lines ORDER BY _row LIMIT 3;

-- [duckdb]
SELECT regexp_replace(s, '(\d)(\r\n|[\n\r\x{85}\x{2028}\x{2029}])?$', '<\1>\2', 'g') AS s
FROM lines
ORDER BY _row
LIMIT 3;

-- [ansi]
-- query:1:25: error[unsupported]: the ansi dialect cannot express regex replacement
--   1 | source=lines | head 3 | eval s = replace(s, '(\d)$', '<$1>')
--     |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT regexp_replace(s, '([0-9])(?=(?:\r\n|[\n\r\u0085\u2028\u2029])?$)(?!(?<=\r)\n)', '<\1>', 'g') AS s
FROM lines
ORDER BY _row
LIMIT 3;

-- [trino]
SELECT regexp_replace(s, '([0-9])(?=(?:\r\n|[\n\r\x{85}\x{2028}\x{2029}])?\z)(?!(?<=\r)\n)', '<$1>') AS s
FROM lines
ORDER BY _row
FETCH FIRST 3 ROWS ONLY;

-- ==== replacements
-- source=lines | head 1 | eval a = replace('a.b', '.', '-'), b = regexp_replace('ab', '(a)(x)?(?<my_b>b)', '${my_b}1\1$2$0'),
--   c = replace('a', '(a)', '$12\$\\\\'), d = replace('ab', '', '-'), e = replace(' a ', '\s*', ''), f = replace(s, 'a', null),
--   g = replace('abcdefghijk', '(a)(b)(c)(d)(e)(f)(g)(h)(i)(j)(k)', '$11$1') | fields - s

-- [spark]
SELECT regexp_replace('a.b', '.', '-') AS a, regexp_replace('ab', '(a)(x)?(b)', '$3\\1$1$2$0') AS b,
  regexp_replace('a', '(a)', '$1\\2\\$\\\\') AS c, regexp_replace('ab', '', '-') AS d,
  regexp_replace(' a ', '\\s*', '') AS e, CAST(NULL AS STRING) AS f,
  regexp_replace('abcdefghijk', '(a)(b)(c)(d)(e)(f)(g)(h)(i)(j)(k)', '$11$1') AS g
FROM lines
ORDER BY _row
LIMIT 1;

-- [duckdb]
SELECT regexp_replace('a.b', '[^\n\r\x{85}\x{2028}\x{2029}]', '-', 'g') AS a,
  regexp_replace('ab', '(a)(x)?(b)', '\31\1\2\0', 'g') AS b,
  regexp_replace('a', '(a)', '\12$\\', 'g') AS c, regexp_replace('ab', '', '-', 'g') AS d,
  regexp_replace(' a ', '[\t-\r ]*', '', 'g') AS e, CAST(NULL AS VARCHAR) AS f,
  regexp_replace('abcdefghijk', '(a)(?:b)(?:c)(?:d)(?:e)(?:f)(?:g)(?:h)(?:i)(?:j)(k)', '\2\1', 'g') AS g
FROM lines
ORDER BY _row
LIMIT 1;

-- [ansi]
-- query:1:25: error[unsupported]: the ansi dialect cannot express regex replacement
--   1 | source=lines | head 1 | eval a = replace('a.b', '.', '-'), b = regexp_replace('ab', '(a)(x)?(?<my_b>b)', '${my_b}1\1$2$0'),
--     |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT regexp_replace('a.b', '[^\n\r\u0085\u2028\u2029]', '-', 'g') AS a,
  regexp_replace('ab', '(a)(x)?(b)', '\31\1\2\&', 'g') AS b,
  regexp_replace('a', '(a)', '\12$\\', 'g') AS c, regexp_replace('ab', '', '-', 'g') AS d,
  regexp_replace(' a ', '[\t-\r ]*', '', 'g') AS e, CAST(NULL AS TEXT) AS f,
  regexp_replace('abcdefghijk', '(a)(?:b)(?:c)(?:d)(?:e)(?:f)(?:g)(?:h)(?:i)(?:j)(k)', '\2\1', 'g') AS g
FROM lines
ORDER BY _row
LIMIT 1;

-- [trino]
SELECT regexp_replace('a.b', '[^\n\r\x{85}\x{2028}\x{2029}]', '-') AS a,
  regexp_replace('ab', '(a)(x)?(b)', '$3\1$1$2$0') AS b,
  regexp_replace('a', '(a)', '$1\2\$\\') AS c, regexp_replace('ab', '', '-') AS d,
  regexp_replace(' a ', '[\t-\r ]*', '') AS e, CAST(NULL AS VARCHAR) AS f,
  regexp_replace('abcdefghijk', '(a)(?:b)(?:c)(?:d)(?:e)(?:f)(?:g)(?:h)(?:i)(?:j)(k)', '$2$1') AS g
FROM lines
ORDER BY _row
FETCH FIRST 1 ROWS ONLY;

-- ==== a-computed-replacement
-- source=edits | eval s = replace(s, '(a)(?<x>b)', t) | fields s

-- [spark]
SELECT regexp_replace(s, '(a)(?<x>b)', t) AS s FROM edits ORDER BY _row;

-- [duckdb]
SELECT CASE WHEN regexp_matches(t, '^(?:[^\\$]+|\\(?:(?s:.))|\$(?:[0-2]|\{x\}))*$') THEN regexp_replace(s, '(a)(b)', array_to_string(list_transform(regexp_extract_all(t, '[^\\$]+|\\(?:(?s:.))|\$(?:[0-2]|\{x\})', 0), lambda x: CASE WHEN x = '\\' THEN x WHEN x = '${x}' THEN '\2' WHEN x LIKE '$%' THEN REPLACE(x, '$', '\') ELSE REPLACE(x, '\', '') END) || [''], ''), 'g') ELSE CASE WHEN t IS NOT NULL AND NOT regexp_matches(s, '(a)(b)') THEN s END END AS s
FROM edits
ORDER BY _row;

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express regex replacement
--   1 | source=edits | eval s = replace(s, '(a)(?<x>b)', t) | fields s
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
-- query:1:16: error[unsupported]: this dialect's regexes (POSIX) cannot express a replacement that is no constant
--   1 | source=edits | eval s = replace(s, '(a)(?<x>b)', t) | fields s
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [trino]
-- query:1:16: error[unsupported]: this dialect's regexes (Joni) cannot express a replacement that is no constant
--   1 | source=edits | eval s = replace(s, '(a)(?<x>b)', t) | fields s
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- ==== what-neighbours-make-needless
-- source=lines | head 1 | eval a = replace('12,3', '\d++,', '-'), b = replace('a 1', ' (?<!\d)\d', '-'),
--   c = 'ab' regexp '(?<!a)b', d = 'ab' regexp 'a(?=b)' | fields - s

-- [spark]
SELECT regexp_replace('12,3', '\\d++,', '-') AS a, regexp_replace('a 1', ' (?<!\\d)\\d', '-') AS b,
  'ab' RLIKE '(?<!a)b' AS c, 'ab' RLIKE 'a(?=b)' AS d
FROM lines
ORDER BY _row
LIMIT 1;

-- [duckdb]
SELECT regexp_replace('12,3', '\d+,', '-', 'g') AS a, regexp_replace('a 1', ' \d', '-', 'g') AS b,
  regexp_matches('ab', '((?:^|[^a])b)') AS c, regexp_matches('ab', '(a(?:b))') AS d
FROM lines
ORDER BY _row
LIMIT 1;

-- [ansi]
-- query:1:25: error[unsupported]: the ansi dialect cannot express regex replacement
--   1 | source=lines | head 1 | eval a = replace('12,3', '\d++,', '-'), b = replace('a 1', ' (?<!\d)\d', '-'),
--     |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT regexp_replace('12,3', '(?:[0-9]+(?![0-9]+)),', '-', 'g') AS a,
  regexp_replace('a 1', ' (?<![0-9])[0-9]', '-', 'g') AS b, 'ab' ~ '(?<!a)b' AS c,
  'ab' ~ 'a(?=b)' AS d
FROM lines
ORDER BY _row
LIMIT 1;

-- [trino]
SELECT regexp_replace('12,3', '(?>[0-9]+),', '-') AS a,
  regexp_replace('a 1', ' (?<![0-9])[0-9]', '-') AS b, regexp_like('ab', '(?<!a)b') AS c,
  regexp_like('ab', 'a(?=b)') AS d
FROM lines
ORDER BY _row
FETCH FIRST 1 ROWS ONLY;

-- ==== a-computed-pattern
-- source=edits | eval m = s regexp r | fields m

-- [spark]
SELECT s RLIKE r AS m FROM edits ORDER BY _row;

-- [duckdb, postgres, trino]
-- query:1:16: error[unsupported]: in this dialect a regex must be a constant
--   1 | source=edits | eval m = s regexp r | fields m
--     |                ^^^^^^^^^^^^^^^^^^^
--   hint: its engine does not read Java's regexes

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express regex search
--   1 | source=edits | eval m = s regexp r | fields m
--     |                ^^^^^^^^^^^^^^^^^^^

-- ==== empty-matches-beside-others
-- source=lines | head 1 | eval s = replace(s, '\d*', '-')

-- [spark]
SELECT regexp_replace(s, '\\d*', '-') AS s FROM lines ORDER BY _row LIMIT 1;

-- [duckdb]
-- query:1:25: error[unsupported]: this dialect's regexes (RE2) cannot express replacing empty matches beside other matches
--   1 | source=lines | head 1 | eval s = replace(s, '\d*', '-')
--     |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: make the regex match at least one character, as with + for *, or write \z for $

-- [ansi]
-- query:1:25: error[unsupported]: the ansi dialect cannot express regex replacement
--   1 | source=lines | head 1 | eval s = replace(s, '\d*', '-')
--     |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT regexp_replace(s, '[0-9]*', '-', 'g') AS s FROM lines ORDER BY _row LIMIT 1;

-- [trino]
SELECT regexp_replace(s, '[0-9]*', '-') AS s FROM lines ORDER BY _row FETCH FIRST 1 ROWS ONLY;

-- ==== a-backreference
-- source=lines | head 1 | eval s = replace('aa1', '(?<one_letter>\w)\k<one_letter>1', '-')

-- [spark]
SELECT regexp_replace('aa1', '(\\w)(?:\\1)1', '-') AS s FROM lines ORDER BY _row LIMIT 1;

-- [duckdb]
-- query:1:25: error[unsupported]: this dialect's regexes (RE2) cannot express a backreference: \k<one_letter>
--   1 | source=lines | head 1 | eval s = replace('aa1', '(?<one_letter>\w)\k<one_letter>1', '-')
--     |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [ansi]
-- query:1:25: error[unsupported]: the ansi dialect cannot express regex replacement
--   1 | source=lines | head 1 | eval s = replace('aa1', '(?<one_letter>\w)\k<one_letter>1', '-')
--     |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
-- query:1:25: error[unsupported]: this dialect's regexes (POSIX) cannot express a backreference: \k<one_letter>
--   1 | source=lines | head 1 | eval s = replace('aa1', '(?<one_letter>\w)\k<one_letter>1', '-')
--     |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [trino]
-- query:1:25: error[unsupported]: this dialect's regexes (Joni) cannot express a backreference: \k<one_letter>
--   1 | source=lines | head 1 | eval s = replace('aa1', '(?<one_letter>\w)\k<one_letter>1', '-')
--     |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- ==== a-lookahead-within
-- source=lines | regex s = '^(?!a).1'

-- [spark]
SELECT s FROM lines WHERE s RLIKE '^(?!a).1' ORDER BY _row;

-- [duckdb]
-- query:1:16: error[unsupported]: this dialect's regexes (RE2) cannot express this lookahead: (?!a)
--   1 | source=lines | regex s = '^(?!a).1'
--     |                ^^^^^^^^^^^^^^^^^^^^
--   hint: it is accepted where the text beside it, such as a blank, makes it needless

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express regex search
--   1 | source=lines | regex s = '^(?!a).1'
--     |                ^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT s FROM lines WHERE s ~ '^(?!a)[^\n\r\u0085\u2028\u2029]1' ORDER BY _row;

-- [trino]
SELECT s FROM lines WHERE regexp_like(s, '\A(?!a)[^\n\r\x{85}\x{2028}\x{2029}]1') ORDER BY _row;

-- ==== a-possessive-quantifier-that-matters
-- source=lines | regex s = '\w++1'

-- [spark]
SELECT s FROM lines WHERE s RLIKE '\\w++1' ORDER BY _row;

-- [duckdb]
-- query:1:16: error[unsupported]: this dialect's regexes (RE2) cannot express a possessive quantifier: \w++
--   1 | source=lines | regex s = '\w++1'
--     |                ^^^^^^^^^^^^^^^^^
--   hint: it is accepted where the text beside it, such as a blank, makes it needless

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express regex search
--   1 | source=lines | regex s = '\w++1'
--     |                ^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT s FROM lines WHERE s ~ '(?:[0-9A-Z_a-z]+(?![0-9A-Z_a-z]+))1' ORDER BY _row;

-- [trino]
SELECT s FROM lines WHERE regexp_like(s, '(?>[0-9A-Z_a-z]+)1') ORDER BY _row;

-- ==== many-repeats
-- source=lines | regex s = '(?:a{50}){50}'

-- [spark]
SELECT s FROM lines WHERE s RLIKE '(?:a{50}){50}' ORDER BY _row;

-- [duckdb]
-- query:1:16: error[unsupported]: this dialect's regexes (RE2) cannot express more than 1000 repeats: a{50}
--   1 | source=lines | regex s = '(?:a{50}){50}'
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express regex search
--   1 | source=lines | regex s = '(?:a{50}){50}'
--     |                ^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT s FROM lines WHERE s ~ '(?:a{50}){50}' ORDER BY _row;

-- [trino]
SELECT s FROM lines WHERE regexp_like(s, '(?:a{50}){50}') ORDER BY _row;

-- ==== an-invalid-regex
-- source=lines | regex s = 'ab[cd'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:26: error[invalid_argument]: invalid regex: an unclosed class at character 3
--   1 | source=lines | regex s = 'ab[cd'
--     |                          ^^^^^^^

-- ==== an-invalid-replacement
-- source=lines | eval s = replace(s, '(a)', '$2')

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:43: error[invalid_argument]: invalid replacement: there is no group 2
--   1 | source=lines | eval s = replace(s, '(a)', '$2')
--     |                                           ^^^^
--   hint: $1 and ${name} are groups, and \$ is a dollar sign

-- ==== not-a-string
-- source=t | regex v = '1'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:18: error[type_mismatch]: expected a string, but this is a bigint
--   1 | source=t | regex v = '1'
--     |                  ^
--   hint: convert it with cast

-- ==== a-repeated-line-break-keeps-its-pair
-- source=lines | regex s = '\R{2}'

-- [spark]
SELECT s FROM lines WHERE s RLIKE '\\R{2}' ORDER BY _row;

-- [duckdb]
-- query:1:16: error[unsupported]: this dialect's regexes (RE2) cannot express this repeated line break: \R{2}
--   1 | source=lines | regex s = '\R{2}'
--     |                ^^^^^^^^^^^^^^^^^

-- [ansi]
-- query:1:16: error[unsupported]: the ansi dialect cannot express regex search
--   1 | source=lines | regex s = '\R{2}'
--     |                ^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT s FROM lines WHERE s ~ '(?:(?:\r\n|(?!(?:\r\n))[\n-\r\u0085\u2028\u2029])){2}' ORDER BY _row;

-- [trino]
SELECT s
FROM lines
WHERE regexp_like(s, '(?>(?:\r\n|[\n-\r\x{85}\x{2028}\x{2029}])){2}')
ORDER BY _row;
