"""Finds the examples and the sample tables in the documentation."""

import json
import re
import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .cases import TESTS
from .tables import Column, Table

ROOT = TESTS.parent
SAMPLE_TABLES = ROOT / "docs" / "sample-tables.md"

_GRID = r"(?:\|.*\|\n)+"
_EXAMPLE = re.compile(
    r"^```ppl(?P<options> [^\n]*)?\n(?P<query>(?s:.*?))^```\n"
    r"(?:\s*```text\n(?P<diagnostic>(?s:.*?))^```\n)?"
    r"(?:\s*```sql\n(?P<sql>(?s:.*?))^```\n)?"
    rf"(?:\s*(?P<grid>{_GRID}))?",
    re.MULTILINE,
)
_SAMPLE = re.compile(rf"^## (.+)\n(?:[^|#\n].*\n|\n)*({_GRID})", re.MULTILINE)
_TEXTUAL = ("string", "text", "ip", "date", "time", "timestamp")


@dataclass(frozen=True)
class Example:
    place: str
    query: str
    options: list[str]
    diagnostic: str | None
    sql: str | None
    grid: list[list[str]] | None
    """The header, then the rows."""

    def __str__(self) -> str:
        return self.place


def _cells(grid: str) -> list[list[str]]:
    header, _, *rows = (
        [cell.strip().strip("`").replace(r"\|", "|") for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
        for line in grid.splitlines()
    )
    return [header, *rows]


def find_examples(text: str, origin: str) -> list[Example]:
    return [
        Example(
            place=f"{origin}:{text.count('\n', 0, match.start()) + 1}",
            query=match["query"].rstrip("\n"),
            options=shlex.split(match["options"] or ""),
            diagnostic=match["diagnostic"],
            sql=match["sql"],
            grid=_cells(match["grid"]) if match["grid"] else None,
        )
        for match in _EXAMPLE.finditer(text + "\n")
    ]


def examples() -> list[Example]:
    pages: list[Path] = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/**/*.md")])
    return [
        example
        for page in pages
        for example in find_examples(page.read_text(encoding="utf-8"), str(page.relative_to(ROOT)))
    ]


def _value(cell: str, column: Column) -> Any:
    return cell if column.type in _TEXTUAL and cell != "null" else json.loads(cell)


def sample_tables() -> dict[str, Table]:
    tables = {}
    for name, grid in _SAMPLE.findall(SAMPLE_TABLES.read_text(encoding="utf-8")):
        names, types, *rows = _cells(grid)
        columns = list(map(Column, names, types))
        tables[name] = Table(name, columns, [list(map(_value, row, columns)) for row in rows], ordered=False)
    return tables
