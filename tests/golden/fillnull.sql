-- ==== named-fields-stay-in-place
-- source=gaps | fillnull with -1 in x, N, absent

-- [spark]
SELECT COALESCE(n, -1) AS n, s, COALESCE(x, -1D) AS x, b FROM gaps ORDER BY _row;

-- [duckdb, trino]
SELECT COALESCE(n, -1) AS n, s, COALESCE(x, -1e0) AS x, b FROM gaps ORDER BY _row;

-- [ansi]
SELECT COALESCE("n", -1) AS "n", "s", COALESCE("x", CAST(-1 AS DOUBLE PRECISION)) AS "x", "b"
FROM "gaps"
ORDER BY "_row";

-- [postgres]
SELECT COALESCE(n, -1) AS n, s, COALESCE(x, -1::float8) AS x, b FROM gaps ORDER BY _row;

-- ==== values-read-the-input-row
-- source=gaps | fillnull using n = 7, x = n, b = true | fields n, x, b

-- [spark, duckdb, trino]
SELECT COALESCE(n, 7) AS n, COALESCE(x, CAST(n AS DOUBLE)) AS x, COALESCE(b, TRUE) AS b
FROM gaps
ORDER BY _row;

-- [ansi]
SELECT COALESCE("n", 7) AS "n", COALESCE("x", CAST("n" AS DOUBLE PRECISION)) AS "x",
  COALESCE("b", TRUE) AS "b"
FROM "gaps"
ORDER BY "_row";

-- [postgres]
SELECT COALESCE(n, 7) AS n, COALESCE(x, CAST(n AS DOUBLE PRECISION)) AS x, COALESCE(b, TRUE) AS b
FROM gaps
ORDER BY _row;

-- ==== a-fraction-widens
-- source=gaps | fillnull value=0.5d n | fields n

-- [spark]
SELECT COALESCE(CAST(n AS DOUBLE), 0.5D) AS n FROM gaps ORDER BY _row;

-- [duckdb, trino]
SELECT COALESCE(CAST(n AS DOUBLE), 0.5e0) AS n FROM gaps ORDER BY _row;

-- [ansi]
SELECT COALESCE(CAST("n" AS DOUBLE PRECISION), CAST(0.5 AS DOUBLE PRECISION)) AS "n"
FROM "gaps"
ORDER BY "_row";

-- [postgres]
SELECT COALESCE(CAST(n AS DOUBLE PRECISION), 0.5::float8) AS n FROM gaps ORDER BY _row;

-- ==== no-list-fills-the-family
-- source=gaps | fillnull value='?' | fillnull with 0

-- [spark]
SELECT COALESCE(n, 0) AS n, COALESCE(s, '?') AS s, COALESCE(x, 0D) AS x, b FROM gaps ORDER BY _row;

-- [duckdb, trino]
SELECT COALESCE(n, 0) AS n, COALESCE(s, '?') AS s, COALESCE(x, 0e0) AS x, b FROM gaps ORDER BY _row;

-- [ansi]
SELECT COALESCE("n", 0) AS "n", COALESCE("s", '?') AS "s",
  COALESCE("x", CAST(0 AS DOUBLE PRECISION)) AS "x", "b"
FROM "gaps"
ORDER BY "_row";

-- [postgres]
SELECT COALESCE(n, 0) AS n, COALESCE(s, '?') AS s, COALESCE(x, 0::float8) AS x, b
FROM gaps
ORDER BY _row;

-- ==== a-member
-- source=people | fillnull using user.name = '?'

-- [spark]
SELECT named_struct('id', `user`.id, 'name', COALESCE(`user`.name, '?')) AS `user`
FROM people
ORDER BY _row;

-- [duckdb]
SELECT struct_pack(id := "user"['id'], name := COALESCE("user"['name'], '?')) AS "user"
FROM people
ORDER BY _row;

-- [ansi]
-- query:1:17: error[unsupported]: the ansi dialect cannot express struct construction
--   1 | source=people | fillnull using user.name = '?'
--     |                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

-- [postgres]
SELECT jsonb_build_object('id', ("user").id, 'name', COALESCE(("user").name, '?')) AS "user"
FROM people
ORDER BY _row;

-- [trino]
SELECT CAST(ROW("user".id, COALESCE("user".name, '?')) AS ROW(id INTEGER, name VARCHAR)) AS "user"
FROM people
ORDER BY _row;

-- ==== no-schema (no schema)
-- source=gaps | fillnull value=0 n | fields n

-- [spark, duckdb, postgres, trino]
SELECT COALESCE(n, 0) AS n FROM gaps;

-- [ansi]
SELECT COALESCE("n", 0) AS "n" FROM "gaps";

-- ==== no-schema-and-no-list (no schema)
-- source=gaps | fillnull value=0

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:15: error[needs_schema]: fillnull without a list of fields needs to know every column, but the table is open
--   1 | source=gaps | fillnull value=0
--     |               ^^^^^^^^^^^^^^^^
--   hint: first keep the columns that you need with fields, or give a schema

-- ==== another-family
-- source=gaps | fillnull with 'none' in n

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:39: error[type_mismatch]: 'n' is an int, and cannot be filled with a string
--   1 | source=gaps | fillnull with 'none' in n
--     |                                       ^
--   hint: convert the value with cast

-- ==== named-twice
-- source=gaps | fillnull using n = 1, N = 2

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:37: error[invalid_argument]: the field 'n' is named twice
--   1 | source=gaps | fillnull using n = 1, N = 2
--     |                                     ^
