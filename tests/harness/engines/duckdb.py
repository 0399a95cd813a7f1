"""DuckDB, in this process."""

from pathlib import Path
from typing import Any, ClassVar

import duckdb

from ..types import Type
from .base import Engine, Result


class Duckdb(Engine):
    TYPE_NAMES: ClassVar = {"ip": "varchar", "instant": "timestamptz", "zoneless": "timestamp"}

    def __init__(self, scratch: Path) -> None:
        super().__init__()
        # The SQL must run on a stock engine, so no extension is fetched for it.
        self._database = duckdb.connect(config={"temp_directory": str(scratch), "autoinstall_known_extensions": False})

    def execute(self, sql: str) -> Result:
        cursor = self._database.execute(sql)
        return Result([column[0] for column in cursor.description or ()], [list(row) for row in cursor.fetchall()])

    def interrupt(self) -> None:
        self._database.interrupt()

    def close(self) -> None:
        self._database.close()

    def nested_type(self, type_: Type) -> str:
        if type_.name == "struct":
            return f"STRUCT({self.member_list(type_)})"
        element = self.type_name(type_.element)
        return f"{element}[]" if type_.name == "array" else f"MAP({self.type_name(type_.members[0][1])}, {element})"

    def map_literal(self, entries: dict[str, Any], type_: Type) -> str:
        pairs = (f"{self.string(key)}: {self.literal(value, type_.element)}" for key, value in entries.items())
        return f"MAP {{{', '.join(pairs)}}}"
