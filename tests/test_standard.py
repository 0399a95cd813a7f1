"""The ansi dialect writes only words of SQL:2016, and the documentation names the optional feature behind each."""

import re

from harness.cases import TESTS, topics
from harness.command import Command

_CORE = """
    SELECT FROM WHERE GROUP BY HAVING ORDER AS DESC UNION ALL JOIN LEFT RIGHT ON AND OR NOT IS NULL IN
    EXISTS LIKE ESCAPE BETWEEN CASE WHEN THEN ELSE END CAST COALESCE NULLIF DISTINCT VALUES
    COUNT SUM AVG MIN MAX LOWER UPPER TRIM LEADING TRAILING BOTH SUBSTRING FOR POSITION CHAR_LENGTH
    SMALLINT INTEGER DECIMAL REAL DOUBLE PRECISION VARCHAR DATE TIME TIMESTAMP LOCALTIMESTAMP
    ( ) [ ] , . * + - / = <> < <= > >= ||
"""
_QUOTED = re.compile(r"""(?:U&)?'(?:[^']|'')*'|"(?:[^"]|"")*\"""")
_OWN_NAME = re.compile(r"[xt]_*\d*|ppl_\w+")


def test_every_word_is_standard_and_listed(ppl2sql: Command) -> None:
    page = (TESTS.parent / "docs" / "dialects.md").read_text(encoding="utf-8")
    features = re.findall(r"^\| [FST]\d{3}\b.*", page, re.MULTILINE)
    listed = set(re.findall(r"[A-Z][A-Z_\d]+", " ".join(re.findall(r"`(.*?)`", " ".join(features)))))
    used: set[str] = set()
    for topic in topics():
        for case in topic.cases:
            sql = _QUOTED.sub(" ", ppl2sql.translate(case, "ansi", "--format=json").json.get("sql", ""))
            used.update(re.findall(r"\d[\d.]*(?:e[-+]?\d+)?|\w+|<>|[<>]=?|\|\||\S", sql))
    words = {word for word in used if not word[0].isdigit() and not _OWN_NAME.fullmatch(word)}
    core = set(_CORE.split())
    assert sorted(words - core - listed) == [], "these are not listed"
    assert sorted(listed - core - words) == [], "no case writes these"
