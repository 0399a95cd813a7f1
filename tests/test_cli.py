"""The command line: where input comes from, what goes where, and exit statuses."""

import json
import re
from pathlib import Path

import pytest

from harness.command import Command

QUERY = "source=web\n| where status >= 500 // failures\n| stats count() by host\n"
WEB = {"name": "web", "columns": [{"name": "host", "type": "string"}, {"name": "status", "type": "int"}]}
APP = {"name": "app", "columns": [{"name": "ms", "type": "double"}]}


def write(path: Path, text: str, encoding: str = "utf-8", newline: str = "\n") -> Path:
    path.write_text(text, encoding=encoding, newline=newline)
    return path


def schema(path: Path, *tables: object) -> str:
    return f"--schema={write(path, json.dumps({'tables': tables}))}"


def test_query_from_argument_file_or_standard_input(ppl2sql: Command, tmp_path: Path) -> None:
    output = ppl2sql(QUERY)
    assert (output.status, output.stderr) == (0, "")
    assert "GROUP BY host" in output.stdout
    assert ppl2sql(stdin=QUERY) == output
    assert ppl2sql("-f", "-", stdin=QUERY) == output
    assert ppl2sql("-f", write(tmp_path / "q.ppl", QUERY)) == output


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\n"), ("utf-8", "\r\n"), ("utf-8-sig", "\r\n")])
def test_files_saved_on_windows(ppl2sql: Command, tmp_path: Path, encoding: str, newline: str) -> None:
    query = write(tmp_path / "q.ppl", QUERY, encoding, newline)
    catalog = write(tmp_path / "s.json", json.dumps({"tables": [WEB]}, indent=2), encoding, newline)
    output = ppl2sql("-f", query, "--schema", catalog)
    assert output.status == 0
    assert output == ppl2sql(QUERY, schema(tmp_path / "clean.json", WEB))


@pytest.mark.parametrize("encoding", ["utf-16", "latin-1"])
def test_other_encodings_are_named_as_the_cause(ppl2sql: Command, encoding: str) -> None:
    output = ppl2sql("--format=json", stdin="source=web | where host = 'é'".encode(encoding))
    assert output.status == 1
    assert "UTF-8" in output.json["errors"][0]["message"]


def test_spark_is_the_default_dialect(ppl2sql: Command) -> None:
    assert ppl2sql(QUERY) == ppl2sql(QUERY, "--dialect", "spark") != ppl2sql(QUERY, "--dialect", "duckdb")


def test_json_of_a_translation(ppl2sql: Command, tmp_path: Path) -> None:
    catalog = schema(tmp_path / "s.json", WEB)
    answer = ppl2sql(QUERY, catalog, "--format", "json").json
    assert re.fullmatch("[0-9a-f]{16}", answer.pop("fingerprint"))
    assert answer == {
        "sql": ppl2sql(QUERY, catalog).stdout.rstrip("\n"),
        "columns": [{"name": "count()", "type": "bigint"}, {"name": "host", "type": "string"}],
        "tables": ["web"],
        "warnings": [],
        "chart": None,
    }


def test_json_of_a_chart(ppl2sql: Command) -> None:
    answer = ppl2sql("source=web | timechart count() as n by host", "--field=host:string", "--format=json").json
    assert answer["chart"] == {"x": "@timestamp", "series": "host", "values": ["n"]}


def test_a_refusal(ppl2sql: Command, tmp_path: Path) -> None:
    arguments = ("-f", write(tmp_path / "q.ppl", "source=web\n| fields hots"), schema(tmp_path / "s.json", WEB))
    text = ppl2sql(*arguments)
    assert (text.status, text.stdout) == (1, "")
    for part in ("q.ppl:2:10", "| fields hots", "^", "did you mean 'host'?"):
        assert part in text.stderr

    output = ppl2sql(*arguments, "--format=json")
    assert (output.status, output.stderr) == (1, "")
    [error] = output.json["errors"]
    assert (error["code"], error["line"], error["column"]) == ("unknown_field", 2, 10)
    assert error["span"] == {"begin": 20, "end": 24}


def test_warnings_go_to_standard_error(ppl2sql: Command, tmp_path: Path) -> None:
    output = ppl2sql("source=web | dedup host", schema(tmp_path / "s.json", WEB))
    assert output.status == 0
    assert "warning" in output.stderr
    assert "warning" not in output.stdout


def test_explain_adds_only_comments(ppl2sql: Command) -> None:
    sql, explained = ppl2sql(QUERY).stdout, ppl2sql(QUERY, "--explain").stdout
    assert explained.endswith(sql)
    plan = explained.removesuffix(sql).splitlines()
    assert plan
    assert all(line.startswith("-- ") for line in plan)
    assert ppl2sql("explain " + QUERY).stdout == explained
    assert "web" in ppl2sql(QUERY, "--explain", "--format=json").json["plan"]


def test_several_schemas(ppl2sql: Command, tmp_path: Path) -> None:
    web, app = schema(tmp_path / "web.json", WEB), schema(tmp_path / "app.json", APP)
    assert ppl2sql(web, app, "source=web, app", "--format=json").json["tables"] == ["app", "web"]
    twice = ppl2sql(web, web, "source=web")
    assert twice.status == 2
    assert "also declares table 'web'" in twice.stderr


@pytest.mark.parametrize(
    ("value", "types"),
    [
        ("-7", ("int", "bigint")),
        ("1.5", ("double",)),
        ("true", ("boolean",)),
        *((text, ("string",)) for text in ("abc", "", "'7'", '"true"', "007", "1.2.3", "nan", "a=b", "[a,b]")),
    ],
)
def test_parameter_types(ppl2sql: Command, value: str, types: tuple[str, ...]) -> None:
    answer = ppl2sql("--param", f"p={value}", "source=t | eval x = ${p} | fields x", "--format=json").json
    assert answer["columns"][0]["type"] in types


def test_repeated_fields(ppl2sql: Command) -> None:
    fields = ("--field", "a:int", "--field", "b:struct<c:string,d:ip>")
    answer = ppl2sql(*fields, "source=t | fields a, b.d", "--format=json").json
    assert [column["type"] for column in answer["columns"]] == ["int", "ip"]


def test_a_relative_time_is_not_taken_for_an_option(ppl2sql: Command) -> None:
    output = ppl2sql("--earliest", "-1d@d", "--now", "2024-01-05 10:00:00", "source=t")
    assert output.status == 0
    assert output == ppl2sql("--now", "2024-01-05 10:00:00", "source=t earliest=-1d@d")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--dialect=oracle"], "duckdb"),
        (["--format=xml"], "--format"),
        (["--nonsense"], "--nonsense"),
        (["source=t", "a=1"], "quotes"),
        (["source=t", "-f", "q.ppl"], "--file"),
        (["-f", "missing.ppl"], "missing.ppl: No such file"),
        (["-f", "."], "Is a directory"),
        (["--schema=missing.json"], "missing.json"),
        (["--field=a"], "NAME:TYPE"),
        (["--field=a:strng"], "strng"),
        (["--param=a"], "NAME=VALUE"),
        (["--param=a=99999999999999999999"], "out of range"),
        (["--time-column=ts:epoch"], "epoch_millis"),
        (["--timechart-bins=-1"], "--timechart-bins"),
    ],
)
def test_bad_usage(ppl2sql: Command, arguments: list[str], cause: str) -> None:
    output = ppl2sql(*arguments, stdin="source=t")
    assert (output.status, output.stdout) == (2, "")
    assert cause in output.stderr


@pytest.mark.parametrize(("text", "place"), [('{"tables":\n [,]}', "s.json:2:3"), ('{"table": []}', "s.json")])
def test_bad_schema(ppl2sql: Command, tmp_path: Path, text: str, place: str) -> None:
    output = ppl2sql("source=t", "--schema", write(tmp_path / "s.json", text))
    assert (output.status, output.stdout) == (2, "")
    assert place in output.stderr


def test_a_query_past_the_size_limit(ppl2sql: Command, tmp_path: Path) -> None:
    query = write(tmp_path / "q.ppl", "source=t" + " " * 2_000_000 + "| head 1")
    assert ppl2sql("-f", query, "--format=json").json["errors"][0]["code"] == "limit"


def test_version_and_help(ppl2sql: Command) -> None:
    version, usage = ppl2sql("--version"), ppl2sql("--help")
    assert (version.status, usage.status) == (0, 0)
    assert re.fullmatch(r"ppl2sql \d+\.\d+\.\d+\n", version.stdout)
    assert "--dialect" in usage.stdout
