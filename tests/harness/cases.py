"""Reads tests/cases."""

import json
import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from .tables import Row, Table

TESTS = Path(__file__).parent.parent
_SHARED_TABLES = TESTS / "cases" / "_tables.toml"
_REPETITION = re.compile(r"<<(\d+) times:(.*?)>>")


@dataclass(eq=False)
class Topic:
    name: str
    tables: dict[str, Table]
    cases: list["Case"] = field(default_factory=list)


@dataclass(eq=False)
class Case:
    """Each field after `name` is a key of the file. docs/contributing.md says what they mean."""

    topic: Topic = field(repr=False)
    name: str
    query: str
    options: list[str] = field(default_factory=list)
    schema: bool = True
    rows: list[Row] | None = None
    ordered: bool = False
    columns: list[str] | None = None
    types: list[str] | None = None
    warnings: list[str] | None = None
    error: str = ""
    message: str | list[str] = ""
    unsupported: list[str] = field(default_factory=list)
    skip: dict[str, str] = field(default_factory=dict)
    time_zone: str = "UTC"
    partitions: int = 1
    golden: bool = True

    def __post_init__(self) -> None:
        if (self.rows is None) == (not self.error):
            raise ValueError("give either rows or error")

    def __str__(self) -> str:
        return f"{self.topic.name}/{self.name}"

    @property
    def text(self) -> str:
        """The query with its repetitions written out."""
        return _REPETITION.sub(
            lambda match: "".join(match[2].replace("#", str(i + 1)) for i in range(int(match[1]))), self.query
        )

    def expected_error(self, dialect: str) -> str:
        return "unsupported" if dialect in self.unsupported else self.error


def _read(path: Path) -> tuple[dict[str, Table], dict[str, Any]]:
    entries = tomllib.loads(path.read_text(encoding="utf-8"))
    return {name: Table.from_toml(name, entry) for name, entry in entries.pop("tables", {}).items()}, entries


def _read_topic(path: Path, shared: dict[str, Table]) -> Topic:
    tables, entries = _read(path)
    topic = Topic(path.stem, shared | tables)
    defaults = entries.pop("defaults", {})
    for name, entry in entries.items():
        try:
            rows = {"rows": json.loads(entry["rows"])} if "rows" in entry else {}
            topic.cases.append(Case(topic, name, **defaults | entry | rows))
        except (TypeError, ValueError) as error:
            raise ValueError(f"{path}, [{name}]: {error}") from error
    return topic


@cache
def topics() -> list[Topic]:
    shared, _ = _read(_SHARED_TABLES)
    return [_read_topic(path, shared) for path in sorted(_SHARED_TABLES.parent.glob("[!_]*.toml"))]
