"""What engines have in common: tables are loaded with plain SQL, made of typed literals."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

from ..tables import Row, Table
from ..types import Type

TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Result:
    columns: list[str]
    rows: list[Row]


class Engine(ABC):
    TYPE_NAMES: ClassVar[dict[str, str]]
    """The scalar types that the engine calls something else."""

    def __init__(self) -> None:
        self._time_zone = ""
        self._loaded: dict[str, tuple[Table, str]] = {}

    def run(self, sql: str, tables: Iterable[Table], time_zone: str = "UTC", partitions: int = 1) -> Result:
        """Timestamps with no offset in `tables` are wall-clock times in `time_zone`."""
        if time_zone != self._time_zone:
            self.set_time_zone(time_zone)
            self._time_zone = time_zone
        self.set_partitions(partitions)
        for table in tables:
            self._load(table)
        watchdog = threading.Timer(TIMEOUT_SECONDS, self.interrupt)
        watchdog.start()
        try:
            return self.execute(sql)
        finally:
            watchdog.cancel()

    @abstractmethod
    def execute(self, sql: str) -> Result:
        """Gives arrays as lists, and structs and maps as dicts."""

    @abstractmethod
    def interrupt(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def nested_type(self, type_: Type) -> str: ...

    @abstractmethod
    def map_literal(self, entries: dict[str, Any], type_: Type) -> str: ...

    def array_literal(self, elements: str) -> str:
        return f"ARRAY[{elements}]"

    def struct_literal(self, members: str) -> str:
        return f"ROW({members})"

    def set_time_zone(self, zone: str) -> None:
        self.execute(f"SET TIME ZONE {self.string(zone)}")

    def set_partitions(self, count: int) -> None:  # noqa: B027 - only a distributed engine has any
        pass

    def store(self, name: list[str], select: str) -> None:
        self.execute(f"DROP TABLE IF EXISTS {self.qualified(name)}")
        self.execute(f"CREATE TABLE {self.qualified(name)} AS {select}")

    def quote(self, name: str) -> str:
        return '"' + name.replace('"', '""') + '"'

    def qualified(self, name: list[str]) -> str:
        return ".".join(map(self.quote, name))

    def string(self, text: str) -> str:
        return "'" + text.replace("'", "''") + "'"

    def type_name(self, type_: Type) -> str:
        return self.nested_type(type_) if type_.members else self.TYPE_NAMES.get(type_.name, type_.name)

    def member_list(self, type_: Type) -> str:
        return ", ".join(f"{self.quote(name)} {self.type_name(member)}" for name, member in type_.members)

    def literal(self, value: Any, type_: Type) -> str:
        if value is None:
            text = "NULL"
        elif type_.name == "array":
            text = self.array_literal(", ".join(self.literal(element, type_.element) for element in value))
        elif type_.name == "struct":
            text = self.struct_literal(", ".join(self.literal(value.get(name), of) for name, of in type_.members))
        elif type_.name == "map":
            text = self.map_literal(value, type_)
        else:
            text = self.string(str(value))
        return f"CAST({text} AS {self.type_name(type_)})"

    def _load(self, table: Table) -> None:
        name = table.sql_name or [table.name]
        if self._loaded.get(self.qualified(name)) == (table, self._time_zone):
            return
        types = [column.stored_type for column in table.columns]
        rows = table.stored_rows() or [[None] * len(types)]
        values = ", ".join(f"({', '.join(map(self.literal, row, types))})" for row in rows)
        columns = ", ".join(self.quote(column.name) for column in table.columns)
        if name[:-1]:
            self.execute(f"CREATE SCHEMA IF NOT EXISTS {self.qualified(name[:-1])}")
        self.store(name, f"SELECT * FROM (VALUES {values}) AS v({columns}){'' if table.rows else ' WHERE 1 = 0'}")
        self._loaded[self.qualified(name)] = (table, self._time_zone)
