"""Small tables: what the catalog says about each, and what the engine holds."""

import json
import random
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .types import Type, parse_type

type Row = list[Any]

ORDER_COLUMN = "_row"


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    hidden: bool = False
    stored_as: str = "native"
    declared: bool = True

    @property
    def stored_type(self) -> Type:
        return Type(self.stored_as) if self.stored_as in ("instant", "zoneless") else parse_type(self.type)


@dataclass(eq=False)
class Table:
    name: str
    columns: list[Column]
    rows: list[Row]
    ordered: bool = True
    open: bool = False
    time_column: str = ""
    sql_name: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    other_fields: str = ""
    alias_columns: list[dict[str, Any]] = field(default_factory=list)

    def __post_init__(self) -> None:
        if any(len(row) != len(self.columns) for row in self.rows):
            raise ValueError(f"each row of table {self.name} must have {len(self.columns)} values")
        if self.ordered:
            self.columns = [*self.columns, Column(ORDER_COLUMN, "bigint", hidden=True)]
            self.rows = [[*row, position] for position, row in enumerate(self.rows)]

    @classmethod
    def from_toml(cls, name: str, entry: dict[str, Any]) -> "Table":
        columns = [
            Column(key, spec) if isinstance(spec, str) else Column(key, **spec)
            for key, spec in entry["columns"].items()
        ]
        return cls(name, **entry | {"columns": columns, "rows": json.loads(entry["rows"])})

    def stored_rows(self) -> list[Row]:
        """Out of event order, so that SQL which leans on scan order fails."""
        rows = random.Random(self.name).sample(self.rows, len(self.rows))
        return rows[::-1] if rows == self.rows else rows

    def declaration(self) -> dict[str, Any]:
        columns = [
            {"name": column.name, "type": column.type, "hidden": column.hidden, "stored_as": column.stored_as}
            for column in self.columns
            if column.declared
        ]
        entry = {
            "name": self.name,
            "columns": columns + self.alias_columns,
            "aliases": self.aliases,
            "other_fields": self.other_fields,
            "open": self.open,
            "order_by": [ORDER_COLUMN] if self.ordered else [],
            "time_column": self.time_column,
            "sql_name": self.sql_name,
        }
        return {key: value for key, value in entry.items() if value}


def write_catalog(tables: Iterable[Table], path: Path) -> Path:
    path.write_text(json.dumps({"tables": [table.declaration() for table in tables]}), encoding="utf-8")
    return path
