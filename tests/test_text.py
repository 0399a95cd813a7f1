"""Whatever text a user gives, in whatever role, comes back unchanged from every engine, or is refused."""

import json
import re
from typing import Any

import duckdb
import pytest

from harness.command import Command
from harness.engines import ENGINE_OF_DIALECT
from harness.engines.base import Engine
from harness.tables import Column, Table, write_catalog
from harness.texts import TEXTS, quoted

everywhere = pytest.mark.parametrize("dialect", ENGINE_OF_DIALECT)
every_text = pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)


def translate(ppl2sql: Command, dialect: str, table: Table, query: str | bytes, *options: str) -> Any:
    catalog = write_catalog([table], ppl2sql.scratch / "texts.json")
    return ppl2sql(f"--dialect={dialect}", f"--schema={catalog}", "--format=json", *options, stdin=query).json


def run(engine: Engine, dialect: str, table: Table, answer: Any) -> Any:
    assert "errors" not in answer, answer["errors"]
    assert answer["tables"] == [table.name]
    if dialect == "duckdb":
        assert [each.type.name for each in duckdb.extract_statements(answer["sql"])] == ["SELECT"]
    result = engine.run(answer["sql"], [table])
    assert result.columns == [column["name"] for column in answer["columns"]]
    return result


def holding(text: str) -> Table:
    rows = [[text, "2024-01-01 00:00:00"], [text, "2024-01-01 00:00:00"], ["other", "2024-01-01 00:00:00"]]
    return Table("t", [Column("s", "string"), Column("@timestamp", "timestamp")], rows)


@everywhere
@every_text
def test_values(text: str, dialect: str, ppl2sql: Command, engine: Engine) -> None:
    table, literal = holding(text), quoted(text)
    pattern = quoted(re.sub(r"[\\%_]", r"\\\g<0>", text))
    query = (
        f"source=t s=${{p}} | where s = {literal} and like(s, {pattern}, true)"
        "| append [source=t | eval s = if(s = 'other', 'rare', 'usual')"
        f"| timechart span=1d limit=1 otherstr={literal} count() by s | where s != 'usual' | fields s]"
        f"| eval literal = {literal}, parameter = ${{p}}, member = json_object({literal}, 1)"
        "| fields s, literal, parameter, member"
    )
    rows = run(engine, dialect, table, translate(ppl2sql, dialect, table, query, f"--param=p={text}")).rows
    assert [[*row[:3], json.loads(row[3])] for row in rows] == [[text, text, text, {text: 1}]] * 3


@everywhere
@every_text
def test_regexes(text: str, dialect: str, ppl2sql: Command, engine: Engine) -> None:
    table, pattern = holding(text), f"\\Q{text}\\E"
    replacement = re.sub(r"[\\$]", r"\\\g<0>", text)
    query = (
        f"source=t | rex field=s {quoted(f'(?<found>{pattern})')} | where regexp_match(s, {quoted(pattern)})"
        f"| eval replaced = replace(concat('x', s), {quoted(f'^x{pattern}')}, {quoted(replacement)})"
        "| fields found, replaced"
    )
    answer = translate(ppl2sql, dialect, table, query)
    if dialect == "ansi":
        assert answer["errors"][0]["code"] == "unsupported"
    else:
        assert run(engine, dialect, table, answer).rows == [[text, text]] * 2


@everywhere
@every_text
def test_names(text: str, dialect: str, ppl2sql: Command, engine: Engine) -> None:
    """A query cannot spell a backtick, but a pattern can carry one along."""
    table = Table(text.replace("*", ""), [Column(f"c{text}", "int"), Column("n", "int")], [[7, 1], [8, 1], [9, 2]])
    alias = "alias" if "`" in text else text.rstrip("\\")
    query = f"source=${{table}} | dedup n | rename c* as d* | eval `{alias}` = n + 1 | sort - `{alias}` | fields - n"
    answer = translate(ppl2sql, dialect, table, query, f"--param=table={table.name}")
    if dialect == "spark" and "${" in text:
        assert "a name with ${" in answer["errors"][0]["message"]
        return
    result = run(engine, dialect, table, answer)
    assert (result.columns, result.rows) == ([f"d{text}", alias], [[9, 3], [7, 2]])


@everywhere
def test_nul(dialect: str, ppl2sql: Command, engine: Engine) -> None:
    """Only Spark's literals have an escape for it."""
    table = holding("a")
    name = translate(ppl2sql, dialect, table, "source=t | eval `a\0b` = 1")
    assert "NUL" in name["errors"][0]["message"]
    value = translate(ppl2sql, dialect, table, "source=t | head 1 | eval v = 'a\0b' | fields v")
    if dialect == "spark":
        assert run(engine, dialect, table, value).rows == [["a\0b"]]
    else:
        assert "NUL" in value["errors"][0]["message"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["source=t | eval v = 'a\udcc3'"],
        ["source=t | eval `\udcff` = 1"],
        ["source=t | eval v = ${p}", "--param=p=a\udcc3"],
        ["source=${p}", "--param=p=\udce2\udc82"],
        ["head 1", "--source=\udcff"],
        ["source=t | timechart count()", "--time-column=\udcff"],
        ["source=t | fields `a`", "--field=\udcff:int"],
    ],
)
def test_broken_utf8(arguments: list[str], ppl2sql: Command) -> None:
    output = ppl2sql(*arguments)
    assert (output.stdout, output.status) in [("", 1), ("", 2)]
    assert "UTF-8" in output.stderr


@pytest.mark.parametrize("source", ["secret", "`secret.csv`", "csv.`secret.csv`", "t, secret", "${p}"])
def test_only_the_catalog_names_tables(source: str, ppl2sql: Command) -> None:
    for query in (f"source={source}", f"source=t | where s in [source={source} | fields s]"):
        answer = translate(ppl2sql, "duckdb", holding("a"), query, "--param=p=t JOIN secret")
        assert answer["errors"][0]["code"] == "unknown_table"


@pytest.mark.parametrize(
    ("dialect", "source"),
    [
        *[("duckdb", name) for name in ("a.csv", "`a.CSV`", "a.b.json.gz", "`a.csv?b`", "`a/b.new`", "a-1.parquet")],
        *[("spark", name) for name in ("text.a", "binaryFile.`a.b`", "new.`/a`", "`org.apache.spark.sql.json`.a")],
    ],
)
def test_only_a_catalog_names_files(dialect: str, source: str, ppl2sql: Command) -> None:
    for query in (f"source={source}", f"source=t | where s in [source={source} | fields s]"):
        (error,) = ppl2sql(f"--dialect={dialect}", "--format=json", query).json["errors"]
        assert error["code"] == "needs_schema"
        assert "for a file" in error["message"]


@everywhere
@pytest.mark.parametrize("source", ["csv", "logs.web", "hive.db.json_logs", "logs-2024.03.01"])
def test_other_names_need_no_catalog(dialect: str, source: str, ppl2sql: Command) -> None:
    assert ppl2sql(f"--dialect={dialect}", "--format=json", f"source={source}").json["tables"] == [source]


def test_a_catalog_may_name_a_file(ppl2sql: Command) -> None:
    table = Table("a.csv", [Column("n", "int")], [])
    assert '"a.csv"' in translate(ppl2sql, "duckdb", table, "source=a.csv")["sql"]
