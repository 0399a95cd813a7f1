"""The tables that random pipelines read. Fractions are binary, so that no sum depends on its order."""

import random
from typing import Any

from ..tables import Column, Table

STRINGS = ["", "a", "a", "b", "A", "a b", "it's", "10", "7", "%"]
TIMES = ["2024-01-05 10:00:00", "2024-01-05 10:20:30", "2024-01-05 13:00:00", "2024-01-06 00:00:00"]

_VALUES: dict[str, list[Any]] = {
    "int": [0, 1, 1, 2, 3, -2, 10],
    "bigint": [0, 1, 2, 2, -7, 100],
    "double": [0.0, 0.5, 1.0, 2.0, -1.5, 12.25],
    "string": STRINGS,
    "boolean": [True, False],
    "timestamp": TIMES,
    "array<int>": [[], [1], [2, 1, 2], [3, 0]],
}


def _table(name: str, size: int, columns: dict[str, str]) -> Table:
    dice = random.Random(name)
    rows = [[dice.choice(_VALUES[of]) if dice.random() < 0.8 else None for of in columns.values()] for _ in range(size)]
    return Table(name, [Column(*column) for column in columns.items()], rows)


_COMMON = {"k": "int", "s": "string", "@timestamp": "timestamp"}

TABLES = [
    _table("t", 12, _COMMON | {"order": "bigint", "x": "double", "a b": "string", "ok": "boolean"}),
    _table("u", 7, _COMMON | {"X": "bigint", 'q"t': "string", "u": "double", "list": "array<int>"}),
    _table("none", 0, _COMMON | {"count": "int"}),
]
