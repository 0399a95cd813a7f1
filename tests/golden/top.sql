-- ==== the-limit-is-for-each-group
-- source=u | top 1 k by g

-- [spark, trino]
WITH u_counts AS (
  SELECT g, k, COUNT(*) AS count,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY COUNT(*) DESC, k NULLS LAST) AS position
  FROM u
  GROUP BY g, k
)
SELECT g, k, count
FROM u_counts
WHERE position <= 1
ORDER BY g NULLS FIRST, count DESC, k NULLS LAST;

-- [duckdb]
WITH u_counts AS (
  SELECT g, k, COUNT(*) AS count,
    CAST(ROW_NUMBER() OVER (PARTITION BY g ORDER BY COUNT(*) DESC, k NULLS LAST) AS INTEGER) AS position
  FROM u
  GROUP BY g, k
)
SELECT g, k, count
FROM u_counts
WHERE position <= 1
ORDER BY g NULLS FIRST, count DESC, k NULLS LAST;

-- [ansi]
WITH "u_counts" AS (
  SELECT "g", "k", COUNT(*) AS "count",
    ROW_NUMBER() OVER (PARTITION BY "g" ORDER BY COUNT(*) DESC, "k" COLLATE UCS_BASIC NULLS LAST) AS "position"
  FROM "u"
  GROUP BY "g", "k"
)
SELECT "g", "k", "count"
FROM "u_counts"
WHERE "position" <= 1
ORDER BY "g" COLLATE UCS_BASIC NULLS FIRST, "count" DESC, "k" COLLATE UCS_BASIC NULLS LAST;

-- [postgres]
WITH u_counts AS (
  SELECT g, k, COUNT(*) AS count,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY COUNT(*) DESC, k COLLATE pg_unicode_fast NULLS LAST) AS position
  FROM u
  GROUP BY g, k
)
SELECT g, k, count
FROM u_counts
WHERE position <= 1
ORDER BY g COLLATE pg_unicode_fast NULLS FIRST, count DESC, k COLLATE pg_unicode_fast NULLS LAST;

-- ==== ties-go-by-value-with-nulls-last
-- source=t | rare 3 v

-- [spark, duckdb, postgres]
SELECT v, COUNT(*) AS count FROM t GROUP BY v ORDER BY count, v NULLS LAST LIMIT 3;

-- [ansi]
SELECT "v", COUNT(*) AS "count"
FROM "t"
GROUP BY "v"
ORDER BY "count", "v" NULLS LAST
FETCH FIRST 3 ROWS ONLY;

-- [trino]
SELECT v, COUNT(*) AS count FROM t GROUP BY v ORDER BY count, v NULLS LAST FETCH FIRST 3 ROWS ONLY;

-- ==== options
-- source=u | top 2 countfield='n' usenull=false k

-- [spark, duckdb]
SELECT k, COUNT(*) AS n FROM u WHERE k IS NOT NULL GROUP BY k ORDER BY n DESC, k NULLS LAST LIMIT 2;

-- [ansi]
SELECT "k", COUNT(*) AS "n"
FROM "u"
WHERE "k" IS NOT NULL
GROUP BY "k"
ORDER BY "n" DESC, "k" COLLATE UCS_BASIC NULLS LAST
FETCH FIRST 2 ROWS ONLY;

-- [postgres]
SELECT k, COUNT(*) AS n
FROM u
WHERE k IS NOT NULL
GROUP BY k
ORDER BY n DESC, k COLLATE pg_unicode_fast NULLS LAST
LIMIT 2;

-- [trino]
SELECT k, COUNT(*) AS n
FROM u
WHERE k IS NOT NULL
GROUP BY k
ORDER BY n DESC, k NULLS LAST
FETCH FIRST 2 ROWS ONLY;

-- ==== rare-without-the-count
-- source=u | rare 1 showcount=false k by g

-- [spark, trino]
WITH u_counts AS (
  SELECT g, k, COUNT(*) AS count,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY COUNT(*), k NULLS LAST) AS position
  FROM u
  GROUP BY g, k
)
SELECT g, k FROM u_counts WHERE position <= 1 ORDER BY g NULLS FIRST, count, k NULLS LAST;

-- [duckdb]
WITH u_counts AS (
  SELECT g, k, COUNT(*) AS count,
    CAST(ROW_NUMBER() OVER (PARTITION BY g ORDER BY COUNT(*), k NULLS LAST) AS INTEGER) AS position
  FROM u
  GROUP BY g, k
)
SELECT g, k FROM u_counts WHERE position <= 1 ORDER BY g NULLS FIRST, count, k NULLS LAST;

-- [ansi]
WITH "u_counts" AS (
  SELECT "g", "k", COUNT(*) AS "count",
    ROW_NUMBER() OVER (PARTITION BY "g" ORDER BY COUNT(*), "k" COLLATE UCS_BASIC NULLS LAST) AS "position"
  FROM "u"
  GROUP BY "g", "k"
)
SELECT "g", "k"
FROM "u_counts"
WHERE "position" <= 1
ORDER BY "g" COLLATE UCS_BASIC NULLS FIRST, "count", "k" COLLATE UCS_BASIC NULLS LAST;

-- [postgres]
WITH u_counts AS (
  SELECT g, k, COUNT(*) AS count,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY COUNT(*), k COLLATE pg_unicode_fast NULLS LAST) AS position
  FROM u
  GROUP BY g, k
)
SELECT g, k
FROM u_counts
WHERE position <= 1
ORDER BY g COLLATE pg_unicode_fast NULLS FIRST, count, k COLLATE pg_unicode_fast NULLS LAST;

-- ==== the-count-name-is-taken
-- source=t | eval count = 1 | top count

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:29: error[invalid_argument]: the count would have the name of the field 'count'
--   1 | source=t | eval count = 1 | top count
--     |                             ^^^^^^^^^
--   hint: name it with countfield='...'
