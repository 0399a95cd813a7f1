"""A throw-away PostgreSQL that listens only on a socket in a private folder."""

import json
import os
import pwd
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any, ClassVar

import psycopg2
from psycopg2.extras import CompositeCaster, register_composite

from ..types import Type
from .base import Engine, Result


class _StructAsDict(CompositeCaster):  # type: ignore[misc]
    def _create_type(self, name: str, attnames: list[str]) -> None:
        """The base class makes a named tuple here, which not every member name suits."""

    def make(self, values: list[Any]) -> dict[str, Any]:
        return dict(zip(self.attnames, values, strict=True))


class Postgres(Engine):
    TYPE_NAMES: ClassVar = {
        "tinyint": "smallint",
        "float": "real",
        "double": "double precision",
        "string": "text",
        "ip": "text",
        "binary": "bytea",
        "instant": "timestamptz",
        "zoneless": "timestamp",
    }

    def __init__(self, scratch: Path) -> None:
        super().__init__()
        self._structs: dict[Type, str] = {}
        for setting_of_another_server in [name for name in os.environ if name.startswith("PG")]:
            del os.environ[setting_of_another_server]
        with ExitStack() as cleanup:
            # Not in `scratch`: a socket's path must be short, and the server may run as another user.
            self._folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="ppl2sql-pg-"))
            self._account: dict[str, Any] = {}
            if os.geteuid() == 0:  # PostgreSQL refuses to run as root
                nobody = pwd.getpwnam("nobody")
                self._account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
                shutil.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
            # As most databases do, it orders text otherwise than by code point.
            locale = "--locale=C --locale-provider=icu --icu-locale=en-US"
            self._control("init", "-o", f"-U postgres -A trust -E UTF8 {locale} --no-sync")
            settings = f"-c listen_addresses='' -k '{self._folder}' -c fsync=off -c jit=off"
            self._control("start", "-l", "server.log", "-o", settings)
            cleanup.callback(self._control, "stop", "-m", "immediate")
            self._connection = psycopg2.connect(host=self._folder, user="postgres")
            self._connection.autocommit = True
            cleanup.callback(self._connection.close)
            self._cleanup = cleanup.pop_all()

    def _control(self, *arguments: str) -> None:
        subprocess.run(["pg_ctl", "-s", "-D", "data", *arguments], cwd=self._folder, check=True, **self._account)

    def execute(self, sql: str) -> Result:
        with self._connection.cursor() as cursor:
            cursor.execute(sql)
            if cursor.description is None:
                return Result([], [])
            return Result([column.name for column in cursor.description], [list(row) for row in cursor])

    def interrupt(self) -> None:
        self._connection.cancel()

    def close(self) -> None:
        self._cleanup.close()

    def nested_type(self, type_: Type) -> str:
        if type_.name != "struct":
            return "jsonb" if type_.name == "map" else f"{self.type_name(type_.element)}[]"
        if type_ not in self._structs:
            members = self.member_list(type_)
            name = self._structs[type_] = f"struct_{len(self._structs)}"
            self.execute(f"CREATE TYPE {name} AS ({members})")
            register_composite(name, self._connection, factory=_StructAsDict)
        return self._structs[type_]

    def map_literal(self, entries: dict[str, Any], type_: Type) -> str:
        return self.string(json.dumps(entries))
