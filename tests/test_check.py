"""`ppl2sql check`, the warnings of `--legacy-spark`, and their guide."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from harness.command import Command
from harness.markdown import ROOT

COLUMNS = {
    "i": "int",
    "small": "smallint",
    "d": "double",
    "s": "string",
    "msg": "text",
    "ok": "boolean",
    "ts": "timestamp",
    "day": "date",
    "_id": "string",
    "o": "struct<x:int>",
    "m": "map<string,string>",
    "rows": "array<struct<x:int>>",
}

# A query, the text that is warned of, words of the warning, and a like query that does not get that warning.
DIFFERENCES = [
    ("t i=1 or i=2 and d=3", "i=1 or i=2", "binds AND", "t (i=1 or i=2) and d=3"),
    ("t i=1 or i=2 d=3", "i=1 or i=2", "binds AND", "t i=1 or i=2"),
    ("t not i=1", "not i=1", "under NOT", "t | where not i=1"),
    ("t s=msg", "msg", "field of this name", "t s='msg'"),
    ("t s='x*'", "s='x*'", "equality", "t s='x'"),
    ("t msg='x'", "msg='x'", "equality", "t | where msg='x'"),
    ("u isnull(i)", "isnull", "condition beside", "u | where isnull(i)"),
    ("u i between 1 and 2", "between", "condition beside", "u i=1 (i=2)"),
    ("t, u | head 1", "source=t, u", "each table apart", "t, u | where i=1"),
    ("a.b.c", "a.b.c", "catalog.database", "`a.b.c`"),
    ("u*", "u*", "no wildcards", "u"),
    ("t | fields `o.x`", "`o.x`", "backticks", "t | fields o.x"),
    ("t | fields m.x.y", "m.x.y", "after a map", "t | fields m.`x.y`"),
    ("t | fields rows.x", "rows.x", "every element", "t | fields o.x"),
    ("t | fields _id", "_id", "underscore", "t | fields `_id`"),
    ("t | top s", "top s", "count_FIELD", None),
    ("t | stats count() by span(i, 2), s", "stats count() by span(i, 2), s", "span after", "t | stats count() by s, i"),
    ("t | stats count() by `s`", "`s`", "backticks", "t | stats count() by s"),
    ("t | stats count() by span(ts, 1h)", "span(ts, 1h)", "struct", "t | stats count() by span(i, 2)"),
    ("t | stats count() by span(ts, 1w)", "span(ts, 1w)", "Thursday", "t | stats count() by span(ts, 1d)"),
    ("t | stats count() by span(ts, 1M)", "span(ts, 1M)", "months", "t | stats count() by span(ts, 1m)"),
    ("t | head 1 from 2", "head 1 from 2", "'from'", "t | head 1"),
    ("t | dedup s", "dedup s", "arbitrary", None),
    ("t | sort num(s)", "num(s)", "sort key", "t | sort num(i)"),
    ("t | eval i = 1", "1", "second column", "t | eval j = 1"),
    ("t | rename i as d", "i", "second column", "t | rename i as j"),
    ("t | parse s '(?<i>.)'", "parse s '(?<i>.)'", "second column", "t | parse s '(?<j>.)'"),
    ("t | grok s '%{WORD:i}'", "grok s '%{WORD:i}'", "second column", "t | grok s '%{WORD:j}'"),
    ("t | rename i as j", "rename i as j", "to the end", "t | rename i as j | fields j"),
    ("t | parse s '(?<j>.)'", "parse s '(?<j>.)'", "anywhere", None),
    ("t | patterns s", "patterns s", "deletes", None),
    ("t | expand rows", "expand rows", "'col'", None),
    ("t | flatten o", "flatten o", "members", None),
    ("t | join u", "join u", "pairs all", "t | cross join left=l right=r u"),
    ("t | join on t.i = u.i u", "join on t.i = u.i u", "both sides", "t | fields d | join on d = u.i u"),
    ("u | appendcol [fields i]", "appendcol [fields i]", "shared name", "u | appendcol [stats count() as n]"),
    ("t | trendline sma(2, i)", "trendline sma(2, i)", "null", None),
    ("t | eval x = i / 2", "i / 2", "3.5", "t | eval x = d / 2"),
    ("t | eval x = i * 0.1", "i * 0.1", "0.1", "t | eval x = d * 0.1"),
    ("t | eval x = i * i", "i * i", "wraps", "t | eval x = small * 2 + d"),
    ("t | eval x = s + '1'", "s + '1'", "as numbers", "t | eval x = d + 1"),
    ("t | where like(s, 'a%')", "like(s, 'a%')", "case", "t | where like(s, '1%')"),
    ("t | eval x = replace(s, '.', '')", "replace(s, '.', '')", "plain", "t | eval x = replace(s, 'a', 'b')"),
    ("t | eval x = if(ok=true, 1, 2)", "if(ok=true, 1, 2)", "if(", "t | eval x = if(ok, 1, 2)"),
    ("t | where ok xor ok", "ok xor ok", "xor", None),
    ("t | eval x = cast(ok as string)", "cast(ok as string)", "'true'", "t | eval x = cast(i as string)"),
    ("t | eval x = typeof(i)", "typeof(i)", "type names", None),
    ("t | stats percentile(i, 50)", "percentile(i, 50)", "interpolated", None),
    ("t | eval x = date_format(ts, 'yyyy')", "date_format(ts, 'yyyy')", "Java", "t | eval x = from_unixtime(i)"),
    ("t | eval x = from_unixtime(i)", "from_unixtime(i)", "a string", "t | eval x = from_unixtime(i, '%Y')"),
    ("t | eval x = unix_timestamp(ts)", "unix_timestamp(ts)", "whole", "t | eval x = unix_timestamp(day)"),
    ("t | eval x = week(day)", "week(day)", "ISO", None),
    ("t | eval x = adddate(ts, 1)", "adddate(ts, 1)", "a date", "t | eval x = adddate(day, 1)"),
    ("t | eval x = date_add(day, interval 1 day)", "date_add(day, interval 1 day)", "a date", None),
    ("t | eval x = date_add(ts, interval 1 microsecond)", "interval 1 microsecond", "milliseconds", None),
    ("t | where earliest('-1M', ts)", "earliest('-1M', ts)", "minute", "t | where earliest('-1m', ts)"),
    ("t | eval x = json_object('k', i)", "json_object('k', i)", "struct", None),
    ("t | eval x = json_array(i)", "json_array(i)", "json_array", "t | eval x = to_json_string(json_array(i))"),
    ("t | eval x = json_keys(s)", "json_keys(s)", "json_keys", None),
    ("t | eval x = json_extract(s, '$[1]')", "json_extract(s, '$[1]')", "path", "t | eval x = json_extract(s, '$.a')"),
    ("t | where cidrmatch(s, '::/0')", "cidrmatch(s, '::/0')", "IPv6", "t | where cidrmatch('::1', '::/0')"),
    ("t | where i in [source=u | eval x = i / 2 | fields x]", "i / 2", "3.5", None),
]


@pytest.fixture(scope="module")
def schema(tmp_path_factory: pytest.TempPathFactory) -> str:
    columns = [{"name": name, "type": kind} for name, kind in COLUMNS.items()]
    tables = [{"name": "t", "columns": columns}, *({"name": name, "columns": columns[:1]} for name in ("u", "a.b.c"))]
    path = tmp_path_factory.mktemp("check") / "tables.json"
    path.write_text(json.dumps({"tables": tables}))
    return f"--schema={path}"


@pytest.mark.parametrize("difference", DIFFERENCES, ids=lambda difference: difference[0])
def test_legacy_difference(ppl2sql: Command, schema: str, difference: tuple[str, str, str, str | None]) -> None:
    query, place, words, alike = difference

    def places(text: str) -> list[str]:
        text = f"source={text}"
        plain = ppl2sql(schema, "--format=json", stdin=text).json
        warned = ppl2sql(schema, "--format=json", "--legacy-spark", stdin=text).json
        assert "sql" in plain, plain
        assert warned["sql"] == plain["sql"]
        assert all(each["code"] != "legacy_spark" for each in plain["warnings"])
        found = [each for each in warned["warnings"] if each["code"] == "legacy_spark" and words in each["message"]]
        return [text[each["span"]["begin"] : each["span"]["end"]] for each in found]

    assert places(query) == [place]
    assert alike is None or places(alike) == []


def test_legacy_without_types(ppl2sql: Command) -> None:
    query = "source=c.d.t a=b | where n * 2 > 1 | eval a = 1 | sort c | fields a"
    warnings = ppl2sql("--legacy-spark", "--format=json", query).json["warnings"]
    assert [query[each["span"]["begin"] : each["span"]["end"]] for each in warnings] == ["b", "n * 2", "1"]


def test_refusals_are_grouped(ppl2sql: Command, schema: str, tmp_path: Path) -> None:
    (tmp_path / "inner").mkdir()
    files = {"a.ppl": "v", "b.PPL": "t | fields nope", "inner/c.ppl": "u | sort nope", "d.ppl": "t"}
    for name, query in {**files, "notes.txt": "v", ".hidden.ppl": "v"}.items():
        (tmp_path / name).write_text(f"source={query}")
    output = ppl2sql("check", schema, "--format=json", tmp_path)
    assert output.status == 1
    assert output.json["summary"] == {"queries": 4, "translated": 1, "warned": 0, "refused": 3}
    assert [(cause["code"], cause["queries"]) for cause in output.json["refusals"]] == [
        ("unknown_field", [f"{tmp_path}/b.PPL", f"{tmp_path}/inner/c.ppl"]),
        ("unknown_table", [f"{tmp_path}/a.ppl"]),
    ]
    assert ppl2sql("check", schema, tmp_path / "d.ppl").status == 0


@pytest.mark.parametrize(("mark", "end"), [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
def test_json_lines(ppl2sql: Command, mark: str, end: str) -> None:
    lines = ['{"query": "source=t"}', " ", '{"query": ', '{"query": 1}', "[]", '{"query": "source=u"}', ""]
    output = ppl2sql("check", "--format=json", "-", stdin=mark + end.join(lines))
    assert output.status == 1
    outcomes = {each["origin"]: each.get("tables") or each["errors"][0]["code"] for each in output.json["queries"]}
    assert outcomes == {"-[1]": ["t"], "-[3]": "input", "-[4]": "input", "-[5]": "input", "-[6]": ["u"]}


def test_utf16_is_named(ppl2sql: Command) -> None:
    output = ppl2sql("check", "-", stdin="source=t".encode("utf-16"))
    assert output.status == 1
    assert "UTF-16" in output.stdout


def test_nothing_to_check(ppl2sql: Command, tmp_path: Path) -> None:
    (tmp_path / "folder").mkdir()
    (tmp_path / "empty.jsonl").write_text("\n")
    for name, words in {"folder": "has no .ppl", "missing.ppl": "cannot read", "empty.jsonl": "no query"}.items():
        output = ppl2sql("check", tmp_path / name)
        assert output.status == 2
        assert words in output.stderr


def test_guide(ppl2sql: Command, tmp_path: Path) -> None:
    guide = (ROOT / "docs" / "guides" / "migration.md").read_text(encoding="utf-8")
    steps = re.findall(r"```sh\n(.*?)```\n\n```text\n(.*?)```", guide, re.DOTALL)
    assert len(steps) == guide.count("```sh") > 0
    env = {"PATH": f"{ppl2sql.binary.parent}{os.pathsep}{os.defpath}"}
    for script, shown in steps:
        done = subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=env, capture_output=True, text=True, timeout=30)
        assert (done.stdout, done.stderr) == (shown, "")
