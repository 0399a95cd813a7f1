"""Every `ppl` block in the documentation runs on DuckDB, and gives what is shown after it."""

import json
import re
from decimal import Decimal
from pathlib import Path
from typing import Any

import pytest

from harness.command import Command
from harness.compare import same, same_rows, show
from harness.engines.base import Engine
from harness.markdown import Example, examples, sample_tables
from harness.tables import Row, write_catalog

TABLES = sample_tables()


@pytest.fixture(scope="module")
def catalog(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return write_catalog(TABLES.values(), tmp_path_factory.mktemp("docs") / "catalog.json")


def tokens(sql: str) -> list[str]:
    """A page may break the lines of SQL where it likes."""
    return re.findall(r"'[^']*'|\w+|\S", sql)


def is_sorted(sql: str) -> bool:
    depth = 0
    for token in tokens(sql):
        depth += (token == "(") - (token == ")")
        if token == "ORDER" and depth == 0:
            return True
    return False


def shows(cell: str, value: Any) -> bool:
    """A fraction may be rounded; anything that is not text or a time is written as JSON."""
    if value is not None and same(cell, value):
        return True
    if isinstance(value, float | Decimal):
        return cell == f"{value:.{max(1, len(cell.partition('.')[2]))}f}" or cell == f"{value:g}"
    try:
        return same(json.loads(cell), value)
    except ValueError:
        return False


def shows_row(cells: Row, values: Row) -> bool:
    return len(cells) == len(values) and all(map(shows, cells, values))


@pytest.mark.parametrize("dialect", ["duckdb"])
@pytest.mark.parametrize("example", examples(), ids=str)
def test_example(example: Example, dialect: str, engine: Engine, ppl2sql: Command, catalog: Path) -> None:
    options = [option for option in example.options if option != "no-schema"]
    if options == example.options:
        options.append(f"--schema={catalog}")
    shown = ppl2sql(*options, stdin=example.query)
    if example.diagnostic is not None:
        assert shown.stderr.strip() == example.diagnostic.strip()
        if shown.status == 1 and example.sql is None and example.grid is None:
            return
    assert shown.status == 0, shown.stderr
    if example.sql is not None:
        assert tokens(shown.stdout) == tokens(example.sql), f"the SQL is now:\n{shown.stdout}"

    options = [option for option in options if not option.startswith("--dialect=")]
    answer = ppl2sql(*options, f"--dialect={dialect}", "--format=json", stdin=example.query).json
    assert "sql" in answer, answer
    result = engine.run(answer["sql"], [TABLES[name] for name in answer["tables"]])
    if example.grid is not None:
        header, *rows = example.grid
        assert result.columns == header
        assert same_rows(rows, result.rows, is_sorted(answer["sql"]), shows_row), f"the rows are:\n{show(result.rows)}"
