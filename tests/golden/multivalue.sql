-- ==== expand-keeps-null-elements-and-drops-empty-arrays
-- source=posts | fields tags, id | expand tags as tag

-- [spark]
SELECT t1.id, t2.tag
FROM posts AS t1
LATERAL VIEW posexplode(t1.tags) t2 AS element, tag
ORDER BY t1._row, t2.element;

-- [duckdb]
WITH posts_expanded AS (
  SELECT id, _row, unnest(tags) AS tag, generate_subscripts(tags, 1) AS element FROM posts
)
SELECT id, tag FROM posts_expanded ORDER BY _row, element;

-- [ansi]
SELECT t1."id", t2."tag"
FROM "posts" AS t1
CROSS JOIN UNNEST(t1."tags") WITH ORDINALITY AS t2 ("tag", "element")
ORDER BY t1."_row", t2."element";

-- [postgres, trino]
SELECT t1.id, t2.tag
FROM posts AS t1
CROSS JOIN UNNEST(t1.tags) WITH ORDINALITY AS t2 (tag, element)
ORDER BY t1._row, t2.element;

-- ==== expand-keeps-the-elements-of-tied-rows-together
-- source=loose | eval tie = id - id | sort tie | expand tags | head 2 | stats dc(id), count()

-- [spark]
WITH loose_expanded AS (
  SELECT id, tags, CAST(id AS BIGINT) - id AS tie, monotonically_increasing_id() AS position
  FROM loose
), loose_head AS (
  SELECT t1.id
  FROM loose_expanded AS t1
  LATERAL VIEW posexplode(t1.tags) t2 AS element, tags_2
  ORDER BY t1.tie NULLS FIRST, t1.position, t2.element
  LIMIT 2
)
SELECT COUNT(DISTINCT id) AS `dc(id)`, COUNT(*) AS `count()` FROM loose_head;

-- [duckdb]
WITH loose_expanded AS (
  SELECT id, tags, CAST(id AS BIGINT) - id AS tie, ROW_NUMBER() OVER () AS position FROM loose
), loose_expanded_2 AS (
  SELECT id, tie, position, unnest(tags) AS tags_2, generate_subscripts(tags, 1) AS element
  FROM loose_expanded
), loose_head AS MATERIALIZED (
  SELECT id FROM loose_expanded_2 ORDER BY tie NULLS FIRST, position, element LIMIT 2
)
SELECT COUNT(DISTINCT id) AS "dc(id)", COUNT(*) AS "count()" FROM loose_head;

-- [ansi]
WITH "loose_expanded" AS (
  SELECT "id", "tags", CAST("id" AS BIGINT) - "id" AS "tie", ROW_NUMBER() OVER () AS "position"
  FROM "loose"
), "loose_head" AS (
  SELECT t1."id"
  FROM "loose_expanded" AS t1
  CROSS JOIN UNNEST(t1."tags") WITH ORDINALITY AS t2 ("tags_2", "element")
  ORDER BY t1."tie" NULLS FIRST, t1."position", t2."element"
  FETCH FIRST 2 ROWS ONLY
)
SELECT COUNT(DISTINCT "id") AS "dc(id)", COUNT(*) AS "count()" FROM "loose_head";

-- [postgres]
WITH loose_expanded AS (
  SELECT id, tags, CAST(id AS BIGINT) - id AS tie, ROW_NUMBER() OVER () AS position FROM loose
), loose_head AS (
  SELECT t1.id
  FROM loose_expanded AS t1
  CROSS JOIN UNNEST(t1.tags) WITH ORDINALITY AS t2 (tags_2, element)
  ORDER BY t1.tie NULLS FIRST, t1.position, t2.element
  LIMIT 2
)
SELECT COUNT(DISTINCT id) AS "dc(id)", COUNT(*) AS "count()" FROM loose_head;

-- [trino]
WITH loose_expanded AS (
  SELECT id, tags, CAST(id AS BIGINT) - id AS tie, ROW_NUMBER() OVER () AS position FROM loose
), loose_head AS (
  SELECT t1.id
  FROM loose_expanded AS t1
  CROSS JOIN UNNEST(t1.tags) WITH ORDINALITY AS t2 (tags_2, element)
  ORDER BY t1.tie NULLS FIRST, t1.position, t2.element
  FETCH FIRST 2 ROWS ONLY
)
SELECT COUNT(DISTINCT id) AS "dc(id)", COUNT(*) AS "count()" FROM loose_head;

-- ==== expand-after-a-sort-with-ties
-- source=posts | sort g | expand tags | head 3 from 2 | fields tags

-- [spark]
SELECT t2.tags_2 AS tags
FROM posts AS t1
LATERAL VIEW posexplode(t1.tags) t2 AS element, tags_2
ORDER BY t1.g NULLS FIRST, t1._row, t2.element
LIMIT 3 OFFSET 2;

-- [duckdb]
WITH posts_expanded AS (
  SELECT g, _row, unnest(tags) AS tags_2, generate_subscripts(tags, 1) AS element FROM posts
)
SELECT tags_2 AS tags FROM posts_expanded ORDER BY g NULLS FIRST, _row, element LIMIT 3 OFFSET 2;

-- [ansi]
SELECT t2."tags_2" AS "tags"
FROM "posts" AS t1
CROSS JOIN UNNEST(t1."tags") WITH ORDINALITY AS t2 ("tags_2", "element")
ORDER BY t1."g" COLLATE UCS_BASIC NULLS FIRST, t1."_row", t2."element"
OFFSET 2 ROWS FETCH FIRST 3 ROWS ONLY;

-- [postgres]
SELECT t2.tags_2 AS tags
FROM posts AS t1
CROSS JOIN UNNEST(t1.tags) WITH ORDINALITY AS t2 (tags_2, element)
ORDER BY t1.g COLLATE pg_unicode_fast NULLS FIRST, t1._row, t2.element
LIMIT 3 OFFSET 2;

-- [trino]
SELECT t2.tags_2 AS tags
FROM posts AS t1
CROSS JOIN UNNEST(t1.tags) WITH ORDINALITY AS t2 (tags_2, element)
ORDER BY t1.g NULLS FIRST, t1._row, t2.element
OFFSET 2 ROWS FETCH FIRST 3 ROWS ONLY;

-- ==== expand-needs-no-order
-- source=loose | expand tags

-- [spark]
SELECT t1.id, t2.tags_2 AS tags FROM loose AS t1 LATERAL VIEW explode(t1.tags) t2 AS tags_2;

-- [duckdb]
WITH loose_expanded AS (
  SELECT id, unnest(tags) AS tags_2 FROM loose
)
SELECT id, tags_2 AS tags FROM loose_expanded;

-- [ansi]
SELECT t1."id", t2."tags_2" AS "tags"
FROM "loose" AS t1
CROSS JOIN UNNEST(t1."tags") AS t2 ("tags_2");

-- [postgres, trino]
SELECT t1.id, t2.tags_2 AS tags FROM loose AS t1 CROSS JOIN UNNEST(t1.tags) AS t2 (tags_2);

-- ==== elements-keep-their-order-through-a-later-sort
-- source=loose | expand tags | sort - id

-- [spark]
WITH loose_expanded AS (
  SELECT id, tags, monotonically_increasing_id() AS position FROM loose
)
SELECT t1.id, t2.tags_2 AS tags
FROM loose_expanded AS t1
LATERAL VIEW posexplode(t1.tags) t2 AS element, tags_2
ORDER BY id DESC NULLS LAST, t1.position, t2.element;

-- [duckdb]
WITH loose_expanded AS (
  SELECT id, tags, ROW_NUMBER() OVER () AS position FROM loose
), loose_expanded_2 AS (
  SELECT id, position, unnest(tags) AS tags_2, generate_subscripts(tags, 1) AS element
  FROM loose_expanded
)
SELECT id, tags_2 AS tags FROM loose_expanded_2 ORDER BY id DESC NULLS LAST, position, element;

-- [ansi]
WITH "loose_expanded" AS (
  SELECT "id", "tags", ROW_NUMBER() OVER () AS "position" FROM "loose"
)
SELECT t1."id", t2."tags_2" AS "tags"
FROM "loose_expanded" AS t1
CROSS JOIN UNNEST(t1."tags") WITH ORDINALITY AS t2 ("tags_2", "element")
ORDER BY "id" DESC NULLS LAST, t1."position", t2."element";

-- [postgres, trino]
WITH loose_expanded AS (
  SELECT id, tags, ROW_NUMBER() OVER () AS position FROM loose
)
SELECT t1.id, t2.tags_2 AS tags
FROM loose_expanded AS t1
CROSS JOIN UNNEST(t1.tags) WITH ORDINALITY AS t2 (tags_2, element)
ORDER BY id DESC NULLS LAST, t1.position, t2.element;

-- ==== expand-without-a-schema (no schema)
-- source=loose | expand tags as tag | fields id, tag

-- [spark]
SELECT t1.id, t2.tag FROM loose AS t1 LATERAL VIEW explode(t1.tags) t2 AS tag;

-- [duckdb]
WITH loose_expanded AS (
  SELECT id, unnest(tags) AS tag FROM loose
)
SELECT id, tag FROM loose_expanded;

-- [ansi]
SELECT t1."id", t2."tag" FROM "loose" AS t1 CROSS JOIN UNNEST(t1."tags") AS t2 ("tag");

-- [postgres, trino]
SELECT t1.id, t2.tag FROM loose AS t1 CROSS JOIN UNNEST(t1.tags) AS t2 (tag);

-- ==== expand-needs-an-array
-- source=posts | expand g

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:23: error[type_mismatch]: expand needs an array, but 'g' is a string
--   1 | source=posts | expand g
--     |                       ^

-- ==== members-follow-the-element
-- source=carts | mvexpand items | fields id, items.sku

-- [spark]
SELECT t1.id, t2.items_2.sku AS `items.sku`
FROM carts AS t1
LATERAL VIEW posexplode(t1.items) t2 AS element, items_2
ORDER BY t1._row, t2.element;

-- [duckdb]
WITH carts_expanded AS (
  SELECT id, _row, unnest(items) AS items_2, generate_subscripts(items, 1) AS element FROM carts
)
SELECT id, items_2['sku'] AS "items.sku" FROM carts_expanded ORDER BY _row, element;

-- [ansi]
SELECT t1."id",
  (CASE WHEN t2."element" <= CARDINALITY(t1."items") THEN (t1."items")[t2."element"] END)."sku" AS "items.sku"
FROM "carts" AS t1
CROSS JOIN UNNEST(CASE WHEN CARDINALITY(t1."items") > 0 THEN ARRAY(WITH RECURSIVE ppl_numbers (x) AS (VALUES (1) UNION ALL SELECT x + 1 FROM ppl_numbers WHERE x < CARDINALITY(t1."items")) SELECT x FROM ppl_numbers ORDER BY x) END) AS t2 ("element")
ORDER BY t1."_row", t2."element";

-- [postgres]
WITH carts_expanded AS (
  SELECT items, id, _row,
    cardinality(CASE WHEN jsonb_typeof(to_jsonb(items)) = 'array' THEN ARRAY(SELECT NULLIF(x, 'null') FROM jsonb_array_elements(to_jsonb(items)) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END) AS value
  FROM carts
)
SELECT t1.id,
  (CASE WHEN jsonb_typeof(to_jsonb(t1.items)) = 'array' THEN ARRAY(SELECT NULLIF(x, 'null') FROM jsonb_array_elements(to_jsonb(t1.items)) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END)[t2.element] ->> 'sku' AS "items.sku"
FROM carts_expanded AS t1
CROSS JOIN UNNEST(CASE WHEN t1.value > 0 THEN CASE WHEN t1.value IS NOT NULL THEN ARRAY(SELECT generate_series(CAST(1 AS BIGINT), t1.value)) END END) AS t2 (element)
ORDER BY t1._row, t2.element;

-- [trino]
SELECT t1.id, element_at(t1.items, t2.element).sku AS "items.sku"
FROM carts AS t1
CROSS JOIN UNNEST(CASE WHEN cardinality(t1.items) > 0 THEN flatten(transform(sequence(0, (CAST(cardinality(t1.items) AS BIGINT) - 1) / 10000), x -> sequence(1 + x * 10000, CASE WHEN 1 + x * 10000 + 10000 > cardinality(t1.items) THEN cardinality(t1.items) ELSE 1 + x * 10000 + 9999 END))) END) AS t2 (element)
ORDER BY t1._row, t2.element;

-- ==== mvexpand-limits-each-array
-- source=posts | fields tags, id | mvexpand tags limit=1

-- [spark]
SELECT t1.id, t2.tags_2 AS tags
FROM posts AS t1
LATERAL VIEW posexplode(slice(t1.tags, 1, 1)) t2 AS element, tags_2
ORDER BY t1._row, t2.element;

-- [duckdb]
WITH posts_expanded AS (
  SELECT id, _row, unnest(list_slice(tags, 1, 1 + 1 - 1)) AS tags_2,
    generate_subscripts(list_slice(tags, 1, 1 + 1 - 1), 1) AS element
  FROM posts
)
SELECT id, tags_2 AS tags FROM posts_expanded ORDER BY _row, element;

-- [ansi]
SELECT t1."id", t2."tags_2" AS "tags"
FROM "posts" AS t1
CROSS JOIN UNNEST(TRIM_ARRAY(t1."tags", CASE WHEN CARDINALITY(t1."tags") > 1 THEN CARDINALITY(t1."tags") - 1 ELSE 0 END)) WITH ORDINALITY AS t2 ("tags_2",
  "element")
ORDER BY t1."_row", t2."element";

-- [postgres]
SELECT t1.id, t2.tags_2 AS tags
FROM posts AS t1
CROSS JOIN UNNEST((t1.tags)[:1]) WITH ORDINALITY AS t2 (tags_2, element)
ORDER BY t1._row, t2.element;

-- [trino]
SELECT t1.id, t2.tags_2 AS tags
FROM posts AS t1
CROSS JOIN UNNEST(slice(t1.tags, 1, 1)) WITH ORDINALITY AS t2 (tags_2, element)
ORDER BY t1._row, t2.element;

-- ==== mvexpand-leaves-a-scalar
-- source=t | where id > 3 | mvexpand g

-- [spark, duckdb, postgres, trino]
SELECT id, g, v FROM t WHERE id > 3 ORDER BY _row;

-- [ansi]
SELECT "id", "g", "v" FROM "t" WHERE "id" > 3 ORDER BY "_row";

-- ==== mvexpand-limit-zero
-- source=posts | mvexpand tags limit=0

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:36: error[invalid_argument]: expected a whole number from 1 to 2147483647
--   1 | source=posts | mvexpand tags limit=0
--     |                                    ^

-- ==== mvexpand-has-no-alias
-- source=posts | mvexpand tags as tag

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:33: error[syntax]: mvexpand keeps the field's name
--   1 | source=posts | mvexpand tags as tag
--     |                                 ^^^
--   hint: rename it afterwards

-- ==== mvexpand-needs-the-type (no schema)
-- source=posts | mvexpand tags

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:16: error[needs_schema]: the type of 'tags' is not declared, and mvexpand depends on it
--   1 | source=posts | mvexpand tags
--     |                ^^^^^^^^^^^^^
--   hint: declare it with --field tags:TYPE, or give a schema

-- ==== mvcombine-is-in-place-and-skips-nulls
-- source=t | sort - id | fields v, g | mvcombine v delim=';'

-- [spark]
WITH t_combined AS (
  SELECT g, v, ROW_NUMBER() OVER (ORDER BY id DESC NULLS LAST, _row) AS position FROM t
), t_combined_2 AS (
  SELECT g,
    collect_list(CASE WHEN v IS NOT NULL THEN named_struct('k1', position, 'v', v) END) AS v_raw
  FROM t_combined
  GROUP BY g
)
SELECT transform(sort_array(CASE WHEN array_size(v_raw) > 0 THEN v_raw END), x -> x.v) AS v, g
FROM t_combined_2;

-- [duckdb]
WITH t_combined AS (
  SELECT g, v, CAST(ROW_NUMBER() OVER (ORDER BY id DESC NULLS LAST, _row) AS INTEGER) AS position
  FROM t
)
SELECT ARRAY_AGG(v ORDER BY position) FILTER (WHERE v IS NOT NULL) AS v, g
FROM t_combined
GROUP BY g;

-- [ansi]
WITH "t_combined" AS (
  SELECT "g", "v", ROW_NUMBER() OVER (ORDER BY "id" DESC NULLS LAST, "_row") AS "position" FROM "t"
)
SELECT ARRAY_AGG("v" ORDER BY "position") FILTER (WHERE "v" IS NOT NULL) AS "v", "g"
FROM "t_combined"
GROUP BY "g";

-- [postgres, trino]
WITH t_combined AS (
  SELECT g, v, ROW_NUMBER() OVER (ORDER BY id DESC NULLS LAST, _row) AS position FROM t
)
SELECT ARRAY_AGG(v ORDER BY position) FILTER (WHERE v IS NOT NULL) AS v, g
FROM t_combined
GROUP BY g;

-- ==== mvcombine-of-the-only-column-after-a-sort-with-ties
-- source=u | sort - g | fields k | mvcombine k

-- [spark]
WITH u_combined AS (
  SELECT k, ROW_NUMBER() OVER (ORDER BY g DESC NULLS LAST, _row) AS position FROM u
), u_combined_2 AS (
  SELECT collect_list(CASE WHEN k IS NOT NULL THEN named_struct('k1', position, 'v', k) END) AS k_raw
  FROM u_combined
)
SELECT transform(sort_array(CASE WHEN array_size(k_raw) > 0 THEN k_raw END), x -> x.v) AS k
FROM u_combined_2;

-- [duckdb]
WITH u_combined AS (
  SELECT k, CAST(ROW_NUMBER() OVER (ORDER BY g DESC NULLS LAST, _row) AS INTEGER) AS position FROM u
)
SELECT ARRAY_AGG(k ORDER BY position) FILTER (WHERE k IS NOT NULL) AS k FROM u_combined;

-- [ansi]
WITH "u_combined" AS (
  SELECT "k", ROW_NUMBER() OVER (ORDER BY "g" COLLATE UCS_BASIC DESC NULLS LAST, "_row") AS "position"
  FROM "u"
)
SELECT ARRAY_AGG("k" ORDER BY "position") FILTER (WHERE "k" IS NOT NULL) AS "k" FROM "u_combined";

-- [postgres]
WITH u_combined AS (
  SELECT k, ROW_NUMBER() OVER (ORDER BY g COLLATE pg_unicode_fast DESC NULLS LAST, _row) AS position
  FROM u
)
SELECT ARRAY_AGG(k ORDER BY position) FILTER (WHERE k IS NOT NULL) AS k FROM u_combined;

-- [trino]
WITH u_combined AS (
  SELECT k, ROW_NUMBER() OVER (ORDER BY g DESC NULLS LAST, _row) AS position FROM u
)
SELECT ARRAY_AGG(k ORDER BY position) FILTER (WHERE k IS NOT NULL) AS k FROM u_combined;

-- ==== mvcombine-with-no-event-order
-- source=bag | fields - g | sort @timestamp | fields id | mvcombine id

-- [spark]
WITH bag_combined AS (
  SELECT collect_list(CASE WHEN id IS NOT NULL THEN named_struct('k1', `@timestamp`, 'v', id) END) AS id_raw
  FROM bag
)
SELECT transform(sort_array(CASE WHEN array_size(id_raw) > 0 THEN id_raw END), x -> x.v) AS id
FROM bag_combined;

-- [duckdb, postgres, trino]
SELECT ARRAY_AGG(id ORDER BY "@timestamp" NULLS FIRST) FILTER (WHERE id IS NOT NULL) AS id FROM bag;

-- [ansi]
SELECT ARRAY_AGG("id" ORDER BY "@timestamp" NULLS FIRST) FILTER (WHERE "id" IS NOT NULL) AS "id"
FROM "bag";

-- ==== mvcombine-warns-of-an-unknown-order
-- source=bag | fields g | where g = 'a' | mvcombine g

-- [spark]
-- query:1:41: warning[no_order]: the rows have no known order here, so they are taken as the engine reads them
--   1 | source=bag | fields g | where g = 'a' | mvcombine g
--     |                                         ^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_combined AS (
  SELECT g, monotonically_increasing_id() AS position FROM bag WHERE g = 'a'
), bag_combined_2 AS (
  SELECT collect_list(CASE WHEN g IS NOT NULL THEN named_struct('k1', position, 'v', g) END) AS g_raw
  FROM bag_combined
)
SELECT transform(sort_array(CASE WHEN array_size(g_raw) > 0 THEN g_raw END), x -> x.v) AS g
FROM bag_combined_2;

-- [duckdb, postgres, trino]
-- query:1:41: warning[no_order]: the rows have no known order here, so they are taken as the engine reads them
--   1 | source=bag | fields g | where g = 'a' | mvcombine g
--     |                                         ^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH bag_combined AS (
  SELECT g, ROW_NUMBER() OVER () AS position FROM bag WHERE g = 'a'
)
SELECT ARRAY_AGG(g ORDER BY position) FILTER (WHERE g IS NOT NULL) AS g FROM bag_combined;

-- [ansi]
-- query:1:41: warning[no_order]: the rows have no known order here, so they are taken as the engine reads them
--   1 | source=bag | fields g | where g = 'a' | mvcombine g
--     |                                         ^^^^^^^^^^^
--   hint: add a sort, or give the table an order_by in the schema
WITH "bag_combined" AS (
  SELECT "g", ROW_NUMBER() OVER () AS "position" FROM "bag" WHERE "g" = 'a'
)
SELECT ARRAY_AGG("g" ORDER BY "position") FILTER (WHERE "g" IS NOT NULL) AS "g" FROM "bag_combined";

-- ==== mvcombine-groups-by-a-map
-- source=labelled | mvcombine v

-- [spark]
WITH labelled_combined AS (
  SELECT sort_array(map_entries(labels)) AS labels_2,
    collect_list(CASE WHEN v IS NOT NULL THEN named_struct('k1', _row, 'v', v) END) AS v_raw
  FROM labelled
  GROUP BY sort_array(map_entries(labels))
)
SELECT transform(sort_array(CASE WHEN array_size(v_raw) > 0 THEN v_raw END), x -> x.v) AS v,
  map_from_entries(labels_2) AS labels
FROM labelled_combined;

-- [duckdb]
SELECT ARRAY_AGG(v ORDER BY _row) FILTER (WHERE v IS NOT NULL) AS v,
  map_from_entries(list_sort(map_entries(labels), 'ASC')) AS labels
FROM labelled
GROUP BY list_sort(map_entries(labels), 'ASC');

-- [ansi]
-- query:1:19: error[unsupported]: the ansi dialect cannot express array sorting
--   1 | source=labelled | mvcombine v
--     |                   ^^^^^^^^^^^

-- [postgres]
WITH labelled_rows AS (
  SELECT v, labels, _row,
    array_sort(CASE WHEN CASE WHEN labels IS NOT NULL THEN ARRAY(SELECT jsonb_object_keys(labels)) END IS NOT NULL THEN ARRAY(SELECT jsonb_build_object('key', x, 'value', labels ->> x) FROM unnest(CASE WHEN labels IS NOT NULL THEN ARRAY(SELECT jsonb_object_keys(labels)) END) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END) AS labels_2
  FROM labelled
), labelled_combined AS (
  SELECT ARRAY_AGG(v ORDER BY _row) FILTER (WHERE v IS NOT NULL) AS v_2,
    CASE WHEN labels_2 IS NOT NULL THEN ARRAY(SELECT x ->> 'key' FROM unnest(labels_2) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS value,
    CASE WHEN labels_2 IS NOT NULL THEN ARRAY(SELECT x ->> 'value' FROM unnest(labels_2) WITH ORDINALITY AS e (x, x2) ORDER BY e.x2) END AS value_2
  FROM labelled_rows
  GROUP BY labels_2
)
SELECT v_2 AS v,
  CASE WHEN value IS NOT NULL AND value_2 IS NOT NULL THEN (SELECT COALESCE(jsonb_object_agg(x, x2), '{}') FROM unnest(value, value_2) AS e (x, x2)) END AS labels
FROM labelled_combined;

-- [trino]
SELECT ARRAY_AGG(v ORDER BY _row) FILTER (WHERE v IS NOT NULL) AS v,
  map_from_entries(array_sort(CAST(map_entries(labels) AS ARRAY(ROW(key VARCHAR, value VARCHAR))))) AS labels
FROM labelled
GROUP BY array_sort(CAST(map_entries(labels) AS ARRAY(ROW(key VARCHAR, value VARCHAR))));

-- ==== mvcombine-refuses-an-array
-- source=posts | mvcombine tags

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:26: error[type_mismatch]: mvcombine needs single values, but 'tags' is an array<string>
--   1 | source=posts | mvcombine tags
--     |                          ^^^^

-- ==== nomv-joins-and-moves-last
-- source=posts | head 4 | fields tags, id | nomv tags

-- [spark]
SELECT id, COALESCE(array_join(tags, '\n'), '') AS tags FROM posts ORDER BY _row LIMIT 4;

-- [duckdb]
SELECT id,
  COALESCE(CASE WHEN tags IS NOT NULL THEN COALESCE(array_to_string(tags, '
'), '') END, '') AS tags
FROM posts
ORDER BY _row
LIMIT 4;

-- [ansi]
-- query:1:43: error[unsupported]: the ansi dialect cannot express array joining
--   1 | source=posts | head 4 | fields tags, id | nomv tags
--     |                                           ^^^^^^^^^

-- [postgres]
SELECT id, COALESCE(array_to_string(tags, '
'), '') AS tags FROM posts ORDER BY _row LIMIT 4;

-- [trino]
SELECT id, COALESCE(array_join(tags, '
'), '') AS tags
FROM posts
ORDER BY _row
FETCH FIRST 4 ROWS ONLY;

-- ==== nomv-of-an-unknown-field
-- source=t | head 1 | fields id | nomv tags

-- [spark, duckdb, postgres]
SELECT id, '' AS tags FROM t ORDER BY _row LIMIT 1;

-- [ansi]
SELECT "id", '' AS "tags" FROM "t" ORDER BY "_row" FETCH FIRST 1 ROWS ONLY;

-- [trino]
SELECT id, '' AS tags FROM t ORDER BY _row FETCH FIRST 1 ROWS ONLY;

-- ==== nomv-needs-strings
-- source=carts | nomv items

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:21: error[type_mismatch]: nomv needs an array of strings, but 'items' is an array<struct<sku:string,n:int>>
--   1 | source=carts | nomv items
--     |                     ^^^^^

-- ==== flatten-adds-members-by-name
-- source=places | flatten geo | fields - geo

-- [spark, trino]
SELECT a, geo.a AS a0, geo.p AS p FROM places ORDER BY _row;

-- [duckdb]
SELECT a, geo['a'] AS a0, geo['p'] AS p FROM places ORDER BY _row;

-- [ansi]
SELECT "a", ("geo")."a" AS "a0", ("geo")."p" AS "p" FROM "places" ORDER BY "_row";

-- [postgres]
SELECT a, (geo).a AS a0, to_jsonb((geo).p) AS p FROM places ORDER BY _row;

-- ==== flatten-names-every-level
-- source=places | flatten geo as (b, c, d) | fields b, c.x, d

-- [spark]
SELECT geo.a AS b, geo.p.x AS `c.x`, geo.p.x AS d FROM places ORDER BY _row;

-- [duckdb]
SELECT geo['a'] AS b, geo['p']['x'] AS "c.x", geo['p']['x'] AS d FROM places ORDER BY _row;

-- [ansi]
SELECT ("geo")."a" AS "b", (("geo")."p")."x" AS "c.x", (("geo")."p")."x" AS "d"
FROM "places"
ORDER BY "_row";

-- [postgres]
SELECT (geo).a AS b, ((geo).p).x AS "c.x", ((geo).p).x AS d FROM places ORDER BY _row;

-- [trino]
SELECT geo.a AS b, geo.p.x AS "c.x", geo.p.x AS d FROM places ORDER BY _row;

-- ==== flatten-takes-dotted-columns
-- source=places | head 1 | eval geo.z = 5 | flatten geo.p | flatten geo | fields x, z

-- [spark]
SELECT geo.p.x AS x, 5 AS z FROM places ORDER BY _row LIMIT 1;

-- [duckdb]
SELECT geo['p']['x'] AS x, 5 AS z FROM places ORDER BY _row LIMIT 1;

-- [ansi]
SELECT (("geo")."p")."x" AS "x", 5 AS "z" FROM "places" ORDER BY "_row" FETCH FIRST 1 ROWS ONLY;

-- [postgres]
SELECT ((geo).p).x AS x, 5 AS z FROM places ORDER BY _row LIMIT 1;

-- [trino]
SELECT geo.p.x AS x, 5 AS z FROM places ORDER BY _row FETCH FIRST 1 ROWS ONLY;

-- ==== flatten-takes-the-first-element
-- source=carts | flatten items | fields - items

-- [spark]
SELECT id, try_element_at(items, 1).n AS n, try_element_at(items, 1).sku AS sku
FROM carts
ORDER BY _row;

-- [duckdb]
SELECT id, items[1]['n'] AS n, items[1]['sku'] AS sku FROM carts ORDER BY _row;

-- [ansi]
SELECT "id", (CASE WHEN 1 <= CARDINALITY("items") THEN ("items")[1] END)."n" AS "n",
  (CASE WHEN 1 <= CARDINALITY("items") THEN ("items")[1] END)."sku" AS "sku"
FROM "carts"
ORDER BY "_row";

-- [postgres]
SELECT id, ((items)[1]).n AS n, ((items)[1]).sku AS sku FROM carts ORDER BY _row;

-- [trino]
SELECT id, element_at(items, 1).n AS n, element_at(items, 1).sku AS sku FROM carts ORDER BY _row;

-- ==== flatten-of-a-scalar
-- source=t | head 1 | flatten g

-- [spark, duckdb, postgres]
SELECT id, g, v FROM t ORDER BY _row LIMIT 1;

-- [ansi]
SELECT "id", "g", "v" FROM "t" ORDER BY "_row" FETCH FIRST 1 ROWS ONLY;

-- [trino]
SELECT id, g, v FROM t ORDER BY _row FETCH FIRST 1 ROWS ONLY;

-- ==== flatten-with-too-few-names
-- source=places | flatten geo as b, c

-- [spark, duckdb, ansi, postgres, trino]
-- query:1:32: error[invalid_argument]: 'geo' has 3 members at all levels, and needs as many names, not 2
--   1 | source=places | flatten geo as b, c
--     |                                ^^^^
