-- ==== unknown-command
-- source=t | stat count()

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:12: error[unknown_command]: unknown command 'stat'
--   1 | source=t | stat count()
--     |            ^^^^
--   hint: did you mean 'stats'?

-- ==== unknown-function
-- source=t | eval x = coalese(v, 0)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:21: error[unknown_function]: unknown function 'coalese'
--   1 | source=t | eval x = coalese(v, 0)
--     |                     ^^^^^^^
--   hint: did you mean 'coalesce'?

-- ==== unknown-aggregate
-- source=t | stats medain(v)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:18: error[unknown_function]: unknown aggregate 'medain'
--   1 | source=t | stats medain(v)
--     |                  ^^^^^^
--   hint: did you mean 'median'?

-- ==== unknown-option
-- source=e | timechart spn=1h count()

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:22: error[unknown_option]: timechart has no option 'spn'
--   1 | source=e | timechart spn=1h count()
--     |                      ^^^
--   hint: did you mean 'span'?

-- ==== unknown-table
-- source=dayz

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:8: error[unknown_table]: unknown table 'dayz'
--   1 | source=dayz
--     |        ^^^^
--   hint: did you mean 'days'?

-- ==== unknown-field
-- source=e
-- | where @timestmp > '2024-01-01'

-- [spark, duckdb, ansi, postgres, trino]
-- query:2:9: error[unknown_field]: unknown field '@timestmp'
--   2 | | where @timestmp > '2024-01-01'
--     |         ^^^^^^^^^
--   hint: did you mean '@timestamp'?

-- ==== a-dropped-field
-- source=t | fields id | sort v

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:29: error[unknown_field]: unknown field 'v'
--   1 | source=t | fields id | sort v
--     |                             ^

-- ==== a-dash-is-part-of-a-name
-- source=t | eval x = v-id

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:21: error[unknown_field]: unknown field 'v-id'
--   1 | source=t | eval x = v-id
--     |                     ^^^^
--   hint: '-' may be part of a name; for arithmetic, add blanks: v - id

-- ==== an-unfinished-expression
-- source=t | where v >

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:21: error[syntax]: expected an expression, but the query ends here
--   1 | source=t | where v >
--     |                     ^
--   hint: the form is: where CONDITION

-- ==== an-open-bracket
-- source=t | append [source=t | head 1

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:37: error[syntax]: expected ']', but the query ends here
--   1 | source=t | append [source=t | head 1
--     |                                     ^
--   hint: the form is: head [N] [from M]

-- ==== an-open-string
-- source=t | where g = 'a

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:22: error[syntax]: this string is never closed
--   1 | source=t | where g = 'a
--     |                      ^
--   hint: end it with '

-- ==== a-stray-character
-- source=t | where v # 1

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:20: error[syntax]: unexpected character '#'
--   1 | source=t | where v # 1
--     |                    ^
--   hint: put it in quotes, or in backticks if it is part of a name

-- ==== no-query


-- [spark, duckdb, ansi, postgres, trino]
-- query: error[syntax]: the query is empty
--   hint: start it with source=TABLE

-- ==== a-condition-must-be-boolean
-- source=t | where v

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:18: error[type_mismatch]: expected a condition, but this is a bigint
--   1 | source=t | where v
--     |                  ^

-- ==== branches-of-unrelated-types
-- source=t | eval x = if(v > 1, 'a', 1)

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:21: error[type_mismatch]: the results of if must have one type, but a string meets an int
--   1 | source=t | eval x = if(v > 1, 'a', 1)
--     |                     ^^^^^^^^^^^^^^^^^
--   hint: convert one with cast

-- ==== a-constant-that-is-no-date
-- source=e | where @timestamp > 'yesterday'

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:18: error[invalid_argument]: 'yesterday' is not a timestamp
--   1 | source=e | where @timestamp > 'yesterday'
--     |                  ^^^^^^^^^^^^^^^^^^^^^^^^
--   hint: write it as 2024-01-05 or 2024-01-05 09:07:42

-- ==== a-parameter-with-no-value
-- source=t | where v > ${least}

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:22: error[invalid_argument]: no value was given for the parameter 'least'
--   1 | source=t | where v > ${least}
--     |                      ^^^^^^^^

-- ==== refused-by-name
-- source=t | kmeans centroids=3

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:12: error[unsupported]: the command 'kmeans' is not supported
--   1 | source=t | kmeans centroids=3
--     |            ^^^^^^
--   hint: it runs a model inside OpenSearch, and SQL has no counterpart
