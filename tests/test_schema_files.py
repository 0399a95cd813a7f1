"""OpenSearch mappings and Spark schemas, given to --schema."""

import json
from pathlib import Path

import pytest

from harness.command import Command

PROPERTIES = {
    "at": {"type": "date", "format": "strict_date_optional_time||epoch_millis"},
    "geo": {"properties": {"city": {"type": "keyword"}, "town": {"type": "alias", "path": "geo.city"}}},
    "items": {"type": "nested", "properties": {"n": {"type": "short"}}},
    "msg": {"type": "text", "fields": {"keyword": {"type": "keyword", "ignore_above": 256}}},
    "spot": {"type": "geo_point"},
    "where": {"type": "alias", "path": "geo.city"},
}
MAPPING = json.dumps({"t": {"mappings": {"properties": PROPERTIES}}}, indent=2)
DDL = """id BIGINT NOT NULL COMMENT 'it\\'s, <ok>',
`a ``b` DECIMAL(12,2),
s STRUCT<at: TIMESTAMP_NTZ COMMENT 'x', tags: ARRAY<VARCHAR(9)>>,
m MAP<STRING, INT>,
gap INTERVAL DAY TO SECOND
"""


def struct(fields: dict[str, object]) -> dict[str, object]:
    return {"type": "struct", "fields": [{"name": name, "type": type_} for name, type_ in fields.items()]}


SPARK_JSON = json.dumps(
    struct(
        {
            "id": "long",
            "a `b": "decimal(12,2)",
            "s": struct({"at": "timestamp_ntz", "tags": {"type": "array", "elementType": "varchar(9)"}}),
            "m": {"type": "map", "keyType": "string", "valueType": "integer"},
            "gap": "interval day to second",
        }
    ),
    indent=2,
)


def write(folder: Path, text: str, encoding: str = "utf-8", newline: str = "\n") -> Path:
    path = folder / "schema.txt"
    path.write_text(text, encoding=encoding, newline=newline)
    return path


def types(ppl2sql: Command, schema: object, query: str = "source=t") -> dict[str, str]:
    answer = ppl2sql(f"--schema={schema}", query, "--format=json").json
    return {column["name"]: column["type"] for column in answer["columns"]}


def test_mapping(ppl2sql: Command, tmp_path: Path) -> None:
    path = write(tmp_path, MAPPING)
    assert types(ppl2sql, path) == {
        "at": "timestamp",
        "geo": "struct<city:string>",
        "items": "array<struct<n:smallint>>",
        "msg": "text",
        "spot": "opaque",
        "where": "string",
    }
    hidden = types(ppl2sql, path, "source=t | fields msg.keyword, geo.town")
    assert hidden == {"msg.keyword": "string", "geo.town": "string"}


def test_date_formats(ppl2sql: Command, tmp_path: Path) -> None:
    formats = {
        "date": ["strict_date", "basic_date", "year_month_day", "yyyy-MM-dd||dd/MM/yyyy", "yyyy-MM-dd 'hms'"],
        "time": ["HH:mm:ss", "hour_minute_second", "basic_t_time"],
        "timestamp": ["date_time", "yyyy-MM-dd'T'HH:mm", "date||time", "epoch_second", "basic_week_date_time"],
    }
    expected = {each: kind for kind, spellings in formats.items() for each in spellings}
    properties = {each: {"type": "date", "format": each} for each in expected}
    assert types(ppl2sql, f"t={write(tmp_path, json.dumps({'properties': properties}))}") == expected


def test_several_indices(ppl2sql: Command, tmp_path: Path) -> None:
    mappings = {"properties": {"n": {"type": "long"}}}
    indices = {
        "a": {"mappings": mappings, "aliases": {"new": {}, "some": {"filter": {}}}},
        "b": {"mappings": {"_doc": mappings}},
    }
    schema = f"--schema=both={write(tmp_path, json.dumps(indices))}"
    assert ppl2sql(schema, "source=both", "--format=json").json["tables"] == ["a", "b"]
    assert ppl2sql(schema, "source=new", "--format=json").json["tables"] == ["a"]
    assert "unknown table" in ppl2sql(schema, "source=some").stderr


@pytest.mark.parametrize("text", [DDL, SPARK_JSON], ids=["ddl", "json"])
def test_spark_schema(ppl2sql: Command, tmp_path: Path, text: str) -> None:
    assert types(ppl2sql, f"t={write(tmp_path, text)}") == {
        "id": "bigint",
        "a `b": "decimal(12,2)",
        "s": "struct<at:timestamp,tags:array<string>>",
        "m": "map<string,int>",
        "gap": "opaque",
    }


@pytest.mark.parametrize("text", [DDL, SPARK_JSON, MAPPING], ids=["ddl", "json", "mapping"])
def test_saved_on_windows(ppl2sql: Command, tmp_path: Path, text: str) -> None:
    clean = types(ppl2sql, f"t={write(tmp_path, text)}")
    assert types(ppl2sql, f"t={write(tmp_path, text, 'utf-8-sig', '\r\n')}") == clean
    for encoding in ("utf-16", "utf-16-le"):
        assert "not UTF-8" in ppl2sql(f"--schema=t={write(tmp_path, text, encoding)}", "source=t").stderr


def test_a_path_may_hold_an_equals_sign(ppl2sql: Command, tmp_path: Path) -> None:
    folder = tmp_path / "day=1"
    folder.mkdir()
    path = write(folder, MAPPING)
    assert types(ppl2sql, path) == types(ppl2sql, f"u={path}", "source=u")


@pytest.mark.parametrize("text", [DDL, SPARK_JSON, '{"properties": {}}'], ids=["ddl", "json", "mapping"])
def test_a_missing_name(ppl2sql: Command, tmp_path: Path, text: str) -> None:
    assert "NAME=FILE" in ppl2sql("--schema", write(tmp_path, text), "source=t").stderr


MALFORMED = {
    "a INT\nb STRING": "schema.txt:2:1",
    "a INT, a INT": "declared twice",
    "a DECIMAL(40,2)": "from 1 to 38",
    "`a INT": "never closed",
    "a ARRAY<INT": "expected '>'",
    "a " + "ARRAY<" * 10_000: "at most 50 deep",
    '{"type": "struct", "fields": [{"name": "a"}]}': "fields[0]: the key 'type' is missing",
    '{"fields": [{"name": "a", "type": ' + '{"type": "array", "elementType": ' * 999 + "1" + "}" * 1000 + "]}": "deep",
    '{"i": {"mappings": {"properties": {"a": {"type": 1}}}}}': "i.mappings.properties.a.type: expected a string",
    '{"properties": {"a": {"type": "alias", "path": "b"}}}': "properties.a.path: the mapping has no concrete field",
    '{"properties": {"a": ' * 10_000 + "{}" + "}}" * 10_000: "at most 50 deep",
    '{"tables": []}': "names its own tables",
}


@pytest.mark.parametrize(("text", "cause"), MALFORMED.items(), ids=list(MALFORMED.values()))
def test_malformed(ppl2sql: Command, tmp_path: Path, text: str, cause: str) -> None:
    output = ppl2sql(f"--schema=t={write(tmp_path, text)}", "source=t")
    assert output.status == 2
    assert "schema.txt" in output.stderr
    assert cause in output.stderr
