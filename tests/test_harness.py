"""The harness can tell a wrong answer from a right one, and engines hold the tables that it describes."""

from datetime import date, datetime
from decimal import Decimal
from typing import Any

import pytest

from harness.cases import topics
from harness.compare import has_type, same, same_rows, show
from harness.engines import ENGINE_OF_DIALECT
from harness.engines.base import Engine
from harness.markdown import find_examples


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        (1, Decimal(1), 1.0),
        (1, 1, True),
        (True, True, 1),
        (1.0, Decimal("1.00"), 1),
        (0.3, 0.1 + 0.2, 0.3001),
        ("1", "1", 1),
        (None, None, ""),
        ([], [], None),
        ([1, 2], [1, 2], [2, 1]),
        ({"a": 1}, {"a": 1, "b": None}, {"a": 1, "b": 2}),
        ("2024-01-05 10:00", datetime(2024, 1, 5, 10), date(2024, 1, 5)),
    ],
)
def test_values(expected: Any, right: Any, wrong: Any) -> None:
    assert same(expected, right)
    assert not same(expected, wrong)


def test_order_and_duplicates_count() -> None:
    assert same_rows([[1], [2]], [[2], [1]], ordered=False)
    assert not same_rows([[1], [2]], [[2], [1]], ordered=True)
    assert not same_rows([[1], [1], [2]], [[1], [2], [2]], ordered=False)
    assert not same_rows([[1]], [[1], [1]], ordered=True)


def test_declared_types() -> None:
    assert has_type(1, "bigint")
    assert not has_type(1, "double")
    assert not has_type(datetime(2024, 1, 5), "date")


def test_an_example_takes_only_what_directly_follows() -> None:
    page = "```ppl --now=x\nA\n```\n\n```sql\nB\n```\n\n| c |\n| - |\n| 1 |\n\n```ppl\nD\n```\nText.\n```sql\nE\n```"
    first, second = find_examples(page, "page")
    assert (first.query, first.options, first.sql, first.grid) == ("A", ["--now=x"], "B\n", [["c"], ["1"]])
    assert (second.query, second.sql, second.grid) == ("D", None, None)


@pytest.mark.parametrize("dialect", ENGINE_OF_DIALECT)
def test_tables_read_back(dialect: str, engine: Engine) -> None:
    for table in {table: None for topic in topics() for table in topic.tables.values()}:
        if any(column.stored_as == "instant" for column in table.columns):
            continue  # written with an offset, read back without
        rows = engine.run(f"SELECT * FROM {engine.qualified(table.sql_name or [table.name])}", [table]).rows
        assert same_rows(table.rows, rows, ordered=False), f"{table.name}:\n{show(rows)}"
