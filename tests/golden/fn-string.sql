-- ==== ends
-- source=s | eval l = left(s, n), r = right(s, n), most = left(s, length(s) - 1), k = length(s) | fields l, r, most, k

-- [spark, duckdb]
SELECT left(s, CAST(CASE WHEN n < 0 THEN 0 WHEN n >= 1000000000 THEN 1000000000 ELSE n END AS INT)) AS l,
  right(s, CAST(CASE WHEN n < 0 THEN 0 WHEN n >= 1000000000 THEN 1000000000 ELSE n END AS INT)) AS r,
  left(s, CAST(CASE WHEN CAST(LENGTH(s) AS BIGINT) - 1 < 0 THEN 0 ELSE CAST(LENGTH(s) AS BIGINT) - 1 END AS INT)) AS most,
  LENGTH(s) AS k
FROM s
ORDER BY _row;

-- [ansi]
SELECT SUBSTRING("s" FROM 1 FOR CAST(CASE WHEN "n" < 0 THEN 0 WHEN "n" >= 1000000000 THEN 1000000000 ELSE "n" END AS INTEGER)) AS "l",
  SUBSTRING("s" FROM CHAR_LENGTH("s") - CAST(CASE WHEN "n" < 0 THEN 0 WHEN "n" >= 1000000000 THEN 1000000000 ELSE "n" END AS INTEGER) + 1) AS "r",
  SUBSTRING("s" FROM 1 FOR CAST(CASE WHEN CAST(CHAR_LENGTH("s") AS BIGINT) - 1 < 0 THEN 0 ELSE CAST(CHAR_LENGTH("s") AS BIGINT) - 1 END AS INTEGER)) AS "most",
  CHAR_LENGTH("s") AS "k"
FROM "s"
ORDER BY "_row";

-- [postgres]
SELECT left(s, CAST(CASE WHEN n < 0 THEN 0 WHEN n >= 1000000000 THEN 1000000000 ELSE n END AS INTEGER)) AS l,
  right(s, CAST(CASE WHEN n < 0 THEN 0 WHEN n >= 1000000000 THEN 1000000000 ELSE n END AS INTEGER)) AS r,
  left(s, CAST(CASE WHEN CAST(LENGTH(s) AS BIGINT) - 1 < 0 THEN 0 ELSE CAST(LENGTH(s) AS BIGINT) - 1 END AS INTEGER)) AS most,
  LENGTH(s) AS k
FROM s
ORDER BY _row;

-- [trino]
SELECT substring(s, 1, CAST(CASE WHEN n < 0 THEN 0 WHEN n >= 1000000000 THEN 1000000000 ELSE n END AS INTEGER)) AS l,
  substring(s, greatest(length(s) - CAST(CASE WHEN n < 0 THEN 0 WHEN n >= 1000000000 THEN 1000000000 ELSE n END AS INTEGER), 0) + 1) AS r,
  substring(s, 1, CAST(CASE WHEN CAST(LENGTH(s) AS BIGINT) - 1 < 0 THEN 0 ELSE CAST(LENGTH(s) AS BIGINT) - 1 END AS INTEGER)) AS most,
  LENGTH(s) AS k
FROM s
ORDER BY _row;

-- ==== substring-of-columns
-- source=s | eval a = substr(s, n), b = substring(s, n, 2), c = substring(s, 2, n) | fields a, b, c

-- [spark, duckdb]
SELECT SUBSTRING(s, CAST(CASE WHEN n < 1 THEN 1 WHEN n >= 1000000000 THEN 1000000000 ELSE n END AS INT)) AS a,
  SUBSTRING(s, CAST(CASE WHEN n < 1 THEN 1 WHEN n >= 1000000000 THEN 1000000000 ELSE n END AS INT), CASE WHEN n < 1 THEN CAST(CASE WHEN 2 + n < 1 THEN 1 WHEN 2 + n >= 1000000000 THEN 1000000000 ELSE 2 + n END AS INT) - 1 ELSE 2 END) AS b,
  SUBSTRING(s, 2, CAST(CASE WHEN n < 0 THEN NULL WHEN n >= 1000000000 THEN 1000000000 ELSE n END AS INT)) AS c
FROM s
ORDER BY _row;

-- [ansi]
SELECT SUBSTRING("s" FROM CAST(CASE WHEN "n" < 1 THEN 1 WHEN "n" >= 1000000000 THEN 1000000000 ELSE "n" END AS INTEGER)) AS "a",
  SUBSTRING("s" FROM CAST(CASE WHEN "n" < 1 THEN 1 WHEN "n" >= 1000000000 THEN 1000000000 ELSE "n" END AS INTEGER) FOR CASE WHEN "n" < 1 THEN CAST(CASE WHEN 2 + "n" < 1 THEN 1 WHEN 2 + "n" >= 1000000000 THEN 1000000000 ELSE 2 + "n" END AS INTEGER) - 1 ELSE 2 END) AS "b",
  SUBSTRING("s" FROM 2 FOR CAST(CASE WHEN "n" < 0 THEN NULL WHEN "n" >= 1000000000 THEN 1000000000 ELSE "n" END AS INTEGER)) AS "c"
FROM "s"
ORDER BY "_row";

-- [postgres, trino]
SELECT SUBSTRING(s, CAST(CASE WHEN n < 1 THEN 1 WHEN n >= 1000000000 THEN 1000000000 ELSE n END AS INTEGER)) AS a,
  SUBSTRING(s, CAST(CASE WHEN n < 1 THEN 1 WHEN n >= 1000000000 THEN 1000000000 ELSE n END AS INTEGER), CASE WHEN n < 1 THEN CAST(CASE WHEN 2 + n < 1 THEN 1 WHEN 2 + n >= 1000000000 THEN 1000000000 ELSE 2 + n END AS INTEGER) - 1 ELSE 2 END) AS b,
  SUBSTRING(s, 2, CAST(CASE WHEN n < 0 THEN NULL WHEN n >= 1000000000 THEN 1000000000 ELSE n END AS INTEGER)) AS c
FROM s
ORDER BY _row;

-- ==== substring-of-constants
-- source=s | head 1 | eval a = substr(s, -2), b = substr(s, 0, 2), c = substr(s, -2, 2), d = substr(s, 9), e = substr(s, 2, 3) | fields a, b, c, d, e

-- [spark, duckdb, postgres]
SELECT SUBSTRING(s, 1) AS a, SUBSTRING(s, 1, 1) AS b, SUBSTRING(s, 1, 0) AS c, SUBSTRING(s, 9) AS d,
  SUBSTRING(s, 2, 3) AS e
FROM s
ORDER BY _row
LIMIT 1;

-- [ansi]
SELECT SUBSTRING("s" FROM 1) AS "a", SUBSTRING("s" FROM 1 FOR 1) AS "b",
  SUBSTRING("s" FROM 1 FOR 0) AS "c", SUBSTRING("s" FROM 9) AS "d",
  SUBSTRING("s" FROM 2 FOR 3) AS "e"
FROM "s"
ORDER BY "_row"
FETCH FIRST 1 ROWS ONLY;

-- [trino]
SELECT SUBSTRING(s, 1) AS a, SUBSTRING(s, 1, 1) AS b, SUBSTRING(s, 1, 0) AS c, SUBSTRING(s, 9) AS d,
  SUBSTRING(s, 2, 3) AS e
FROM s
ORDER BY _row
FETCH FIRST 1 ROWS ONLY;

-- ==== negative-length
-- source=s | eval x = substr(s, 1, -1)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:34: error[invalid_argument]: the length cannot be negative
--   1 | source=s | eval x = substr(s, 1, -1)
--     |                                  ^^

-- ==== text-is-no-position
-- source=s | eval x = substr(s, '2')

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:31: error[type_mismatch]: expected an integer, but this is a string
--   1 | source=s | eval x = substr(s, '2')
--     |                               ^^^
--   hint: convert it with cast

-- ==== searching-forwards
-- source=s | where n > 0 or isnull(s) | eval p = position('l' in s), q = locate('', s), r = locate('l', s, 4), t = locate('', s, 4) | fields p, q, r, t

-- [spark, postgres, trino]
SELECT POSITION('l' IN s) AS p, POSITION('' IN s) AS q,
  CASE WHEN POSITION('l' IN SUBSTRING(s, 4)) > 0 THEN POSITION('l' IN SUBSTRING(s, 4)) + 3 WHEN POSITION('l' IN SUBSTRING(s, 4)) IS NOT NULL THEN 0 END AS r,
  CASE WHEN POSITION('' IN SUBSTRING(s, 4)) > 0 AND 4 <= LENGTH(s) THEN POSITION('' IN SUBSTRING(s, 4)) + 3 WHEN POSITION('' IN SUBSTRING(s, 4)) IS NOT NULL THEN 0 END AS t
FROM s
WHERE n > 0 OR s IS NULL
ORDER BY _row;

-- [duckdb]
SELECT strpos(s, 'l') AS p, strpos(s, '') AS q,
  CASE WHEN strpos(SUBSTRING(s, 4), 'l') > 0 THEN strpos(SUBSTRING(s, 4), 'l') + 3 WHEN strpos(SUBSTRING(s, 4), 'l') IS NOT NULL THEN 0 END AS r,
  CASE WHEN strpos(SUBSTRING(s, 4), '') > 0 AND 4 <= LENGTH(s) THEN strpos(SUBSTRING(s, 4), '') + 3 WHEN strpos(SUBSTRING(s, 4), '') IS NOT NULL THEN 0 END AS t
FROM s
WHERE n > 0 OR s IS NULL
ORDER BY _row;

-- [ansi]
SELECT POSITION('l' IN "s") AS "p", POSITION('' IN "s") AS "q",
  CASE WHEN POSITION('l' IN SUBSTRING("s" FROM 4)) > 0 THEN POSITION('l' IN SUBSTRING("s" FROM 4)) + 3 WHEN POSITION('l' IN SUBSTRING("s" FROM 4)) IS NOT NULL THEN 0 END AS "r",
  CASE WHEN POSITION('' IN SUBSTRING("s" FROM 4)) > 0 AND 4 <= CHAR_LENGTH("s") THEN POSITION('' IN SUBSTRING("s" FROM 4)) + 3 WHEN POSITION('' IN SUBSTRING("s" FROM 4)) IS NOT NULL THEN 0 END AS "t"
FROM "s"
WHERE "n" > 0 OR "s" IS NULL
ORDER BY "_row";

-- ==== searching-from-zero
-- source=s | eval x = locate('l', s, 0)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:36: error[invalid_argument]: positions count from 1
--   1 | source=s | eval x = locate('l', s, 0)
--     |                                    ^

-- ==== trimming-and-joining
-- source=w | eval t = trim(a), l = ltrim(a), r = rtrim(a), c = concat(a, b), j = concat_ws('-', a, b), k = concat_ws(b, a, 'z') | fields t, l, r, c, j, k

-- [spark, postgres]
SELECT TRIM(a) AS t, ltrim(a) AS l, rtrim(a) AS r, a || b AS c, concat_ws('-', a, b) AS j,
  concat_ws(b, a, 'z') AS k
FROM w
ORDER BY _row;

-- [duckdb, trino]
SELECT trim(a, ' ') AS t, ltrim(a, ' ') AS l, rtrim(a, ' ') AS r, a || b AS c,
  concat_ws('-', a, b) AS j, concat_ws(b, a, 'z') AS k
FROM w
ORDER BY _row;

-- [ansi]
SELECT TRIM("a") AS "t", TRIM(LEADING FROM "a") AS "l", TRIM(TRAILING FROM "a") AS "r",
  "a" || "b" AS "c",
  SUBSTRING(COALESCE('-' || "a", '') || COALESCE('-' || "b", '') FROM CHAR_LENGTH('-') + 1) AS "j",
  SUBSTRING(COALESCE("b" || "a", '') || COALESCE("b" || 'z', '') FROM CHAR_LENGTH("b") + 1) AS "k"
FROM "w"
ORDER BY "_row";

-- ==== comparing
-- source=t | eval x = strcmp(g, 'b'), y = strcmp(g, 'a') | fields x, y

-- [spark, duckdb, trino]
SELECT CASE WHEN g < 'b' THEN -1 WHEN g = 'b' THEN 0 WHEN g > 'b' THEN 1 END AS x,
  CASE WHEN g < 'a' THEN -1 WHEN g = 'a' THEN 0 WHEN g > 'a' THEN 1 END AS y
FROM t
ORDER BY _row;

-- [ansi]
SELECT CASE WHEN "g" COLLATE UCS_BASIC < 'b' THEN -1 WHEN "g" = 'b' THEN 0 WHEN "g" COLLATE UCS_BASIC > 'b' THEN 1 END AS "x",
  CASE WHEN "g" COLLATE UCS_BASIC < 'a' THEN -1 WHEN "g" = 'a' THEN 0 WHEN "g" COLLATE UCS_BASIC > 'a' THEN 1 END AS "y"
FROM "t"
ORDER BY "_row";

-- [postgres]
SELECT CASE WHEN g COLLATE pg_unicode_fast < 'b' THEN -1 WHEN g = 'b' THEN 0 WHEN g COLLATE pg_unicode_fast > 'b' THEN 1 END AS x,
  CASE WHEN g COLLATE pg_unicode_fast < 'a' THEN -1 WHEN g = 'a' THEN 0 WHEN g COLLATE pg_unicode_fast > 'a' THEN 1 END AS y
FROM t
ORDER BY _row;

-- ==== code-points
-- source=foreign | eval u = upper(s), l = lower(s), r = reverse(s), a = ascii(s) | fields u, l, r, a

-- [spark]
SELECT UPPER(s) AS u, LOWER(s) AS l, reverse(s) AS r, ascii(s) AS a FROM `foreign` ORDER BY _row;

-- [duckdb]
SELECT upper(replace(s, 'ß', 'SS')) AS u, LOWER(s) AS l,
  array_to_string(list_reverse(string_split(s, '')), '') AS r, ascii(s) AS a
FROM "foreign"
ORDER BY _row;

-- [ansi]
-- query:1:18: error[unsupported]: the ansi dialect cannot express reversing text
--   1 | source=foreign | eval u = upper(s), l = lower(s), r = reverse(s), a = ascii(s) | fields u, l, r, a
--     |                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT UPPER(s COLLATE pg_unicode_fast) AS u, LOWER(s COLLATE pg_unicode_fast) AS l,
  reverse(s) AS r, ascii(s) AS a
FROM "foreign"
ORDER BY _row;

-- [trino]
SELECT upper(replace(s, 'ß', 'SS')) AS u, LOWER(s) AS l, reverse(s) AS r,
  CASE WHEN s = '' THEN 0 ELSE codepoint(CAST(s AS VARCHAR(1))) END AS a
FROM "foreign"
ORDER BY _row;

-- ==== hashes
-- source=secret | where bits = 256 | eval a = md5(s), b = sha1(s), c = sha2(s, 256) | fields a, b, c

-- [spark]
SELECT md5(s) AS a, sha1(s) AS b, sha2(s, 256) AS c FROM secret WHERE bits = 256 ORDER BY _row;

-- [duckdb]
SELECT md5(s) AS a, sha1(s) AS b, sha256(s) AS c FROM secret WHERE bits = 256 ORDER BY _row;

-- [ansi]
-- query:1:36: error[unsupported]: the ansi dialect cannot express md5
--   1 | source=secret | where bits = 256 | eval a = md5(s), b = sha1(s), c = sha2(s, 256) | fields a, b, c
--     |                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
-- query:1:36: error[unsupported]: the postgres dialect cannot express sha1
--   1 | source=secret | where bits = 256 | eval a = md5(s), b = sha1(s), c = sha2(s, 256) | fields a, b, c
--     |                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [trino]
SELECT lower(to_hex(md5(to_utf8(s)))) AS a, lower(to_hex(sha1(to_utf8(s)))) AS b,
  lower(to_hex(sha256(to_utf8(s)))) AS c
FROM secret
WHERE bits = 256
ORDER BY _row;

-- ==== other-sizes-of-sha2
-- source=secret | eval a = left(sha2(s, 224), 8), b = left(sha2(s, 384), 8), c = left(sha2(s, 512), 8), d = left(sha2(s, bits), 8) | fields a, b, c, d

-- [spark]
SELECT left(sha2(s, 224), 8) AS a, left(sha2(s, 384), 8) AS b, left(sha2(s, 512), 8) AS c,
  left(CASE WHEN bits = 224 THEN sha2(s, 224) WHEN bits = 256 THEN sha2(s, 256) WHEN bits = 384 THEN sha2(s, 384) WHEN bits = 512 THEN sha2(s, 512) END, 8) AS d
FROM secret
ORDER BY _row;

-- [duckdb]
-- query:1:17: error[unsupported]: the duckdb dialect cannot express sha2 with 224 bits
--   1 | source=secret | eval a = left(sha2(s, 224), 8), b = left(sha2(s, 384), 8), c = left(sha2(s, 512), 8), d = left(sha2(s, bits), 8) | field...
--     |                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [ansi]
-- query:1:17: error[unsupported]: the ansi dialect cannot express sha2 with 224 bits
--   1 | source=secret | eval a = left(sha2(s, 224), 8), b = left(sha2(s, 384), 8), c = left(sha2(s, 512), 8), d = left(sha2(s, bits), 8) | field...
--     |                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT left(encode(sha224(convert_to(s, 'UTF8')), 'hex'), 8) AS a,
  left(encode(sha384(convert_to(s, 'UTF8')), 'hex'), 8) AS b,
  left(encode(sha512(convert_to(s, 'UTF8')), 'hex'), 8) AS c,
  left(CASE WHEN bits = 224 THEN encode(sha224(convert_to(s, 'UTF8')), 'hex') WHEN bits = 256 THEN encode(sha256(convert_to(s, 'UTF8')), 'hex') WHEN bits = 384 THEN encode(sha384(convert_to(s, 'UTF8')), 'hex') WHEN bits = 512 THEN encode(sha512(convert_to(s, 'UTF8')), 'hex') END, 8) AS d
FROM secret
ORDER BY _row;

-- [trino]
-- query:1:17: error[unsupported]: the trino dialect cannot express sha2 with 224 bits
--   1 | source=secret | eval a = left(sha2(s, 224), 8), b = left(sha2(s, 384), 8), c = left(sha2(s, 512), 8), d = left(sha2(s, bits), 8) | field...
--     |                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- ==== no-such-sha2
-- source=secret | eval x = sha2(s, 0)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:34: error[invalid_argument]: the number of bits must be 224, 256, 384 or 512
--   1 | source=secret | eval x = sha2(s, 0)
--     |                                  ^
