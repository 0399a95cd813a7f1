"""Texts that would end a literal or a name, or start something else, if they were pasted into SQL."""

TEXTS = {
    "quotes": "a'b''c\"d\"\"e",
    "backticks": "a`b``c",
    "backslashes": "a\\'b\\\\c\\n\\u0041\\",
    "variables": "${spark.app.name} $${x} $1 $$",
    "comments": "a -- b /* c */ d /*+ e",
    "statements": "x'); DROP TABLE t; SELECT ('",
    "breaks": "a\nb\r\nc\td\u2028e",
    "placeholders": "? :p %s %(p)s {0} {type} @v _",
    "emoji": "é😀\u200d\u202eß",
    "keyword": "select",
}


def quoted(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"
