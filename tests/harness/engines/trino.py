"""A one-node Trino on the loopback address, with its tables in memory."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

import requests
import trino
from trino.types import NamedRowTuple

from ..types import Type
from .base import TIMEOUT_SECONDS, Engine, Result

_ADDRESS = "127.0.0.1"
_START_SECONDS = 180


def _write_properties(path: Path, properties: dict[str, object]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{name}={value}\n" for name, value in properties.items()))


class Trino(Engine):
    TYPE_NAMES: ClassVar = {
        "float": "real",
        "string": "varchar",
        "text": "varchar",
        "ip": "varchar",
        "binary": "varbinary",
        "time": "time(6)",
        "timestamp": "timestamp(6)",
        "zoneless": "timestamp(6)",
        "instant": "timestamp(6) with time zone",
    }

    def __init__(self, scratch: Path) -> None:
        super().__init__()
        with socket.socket() as unused:
            unused.bind((_ADDRESS, 0))
            self._port = unused.getsockname()[1]
        with ExitStack() as cleanup:
            server = self._launch(scratch, cleanup)
            self._http = cleanup.enter_context(requests.Session())
            self._http.trust_env = False
            self.set_time_zone("UTC")
            self._await(server, scratch / "server.log")
            self._cleanup = cleanup.pop_all()

    def _launch(self, scratch: Path, cleanup: ExitStack) -> "subprocess.Popen[bytes]":
        home = Path(sys.prefix) / "opt" / "trino-server"
        settings = {
            "node.environment": "tests",
            "node.bind-ip": _ADDRESS,
            "node.internal-address": _ADDRESS,
            "http-server.http.port": self._port,
            "discovery.uri": f"http://{_ADDRESS}:{self._port}",
            "query.max-run-time": f"{TIMEOUT_SECONDS}s",
            # Tiny queries spend most of their time waiting for each other's status.
            "task.concurrency": 1,
            "task.status-refresh-max-wait": "20ms",
            "query.max-planning-time": "20s",
            "query.max-history": 5,
            "query.min-expire-age": "5s",
        }
        _write_properties(scratch / "etc" / "config.properties", settings)
        _write_properties(scratch / "etc" / "catalog" / "memory.properties", {"connector.name": "memory"})
        # Each plugin that it finds takes seconds to load.
        (scratch / "plugin").mkdir()
        (scratch / "plugin" / "memory").symlink_to(home / "plugin" / "memory")
        options = ["-Xmx2g", "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256m", "-Dfile.encoding=UTF-8"]
        options += [
            "-Djdk.attach.allowAttachSelf=true",
            f"-Djava.io.tmpdir={scratch}",
            "-Dconfig=etc/config.properties",
        ]
        java = Path(os.environ["JAVA_HOME"]) / "bin" / "java"
        log = cleanup.enter_context((scratch / "server.log").open("wb"))
        command = [str(java), *options, "-cp", f"{home}/lib/*", "io.trino.server.TrinoServer"]
        server = cleanup.enter_context(subprocess.Popen(command, cwd=scratch, stdout=log, stderr=log))
        cleanup.callback(server.kill)
        return server

    def _await(self, server: "subprocess.Popen[bytes]", log: Path) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while server.poll() is None and time.monotonic() < deadline:
            try:
                # It needs a node that has announced itself, as a bare SELECT does not.
                self.store(["ready"], "SELECT 1 AS n")
                self.execute("SELECT n, count(*) FROM ready GROUP BY n")
            except (trino.exceptions.Error, requests.RequestException):
                time.sleep(0.5)
            else:
                return
        raise RuntimeError(log.read_text(errors="replace")[-2000:])

    def set_time_zone(self, zone: str) -> None:
        self._zone = ZoneInfo(zone)
        self._cursor = trino.dbapi.connect(
            _ADDRESS, self._port, "tests", catalog="memory", schema="default", timezone=zone, http_session=self._http
        ).cursor()

    def execute(self, sql: str) -> Result:
        rows = self._cursor.execute(sql).fetchall()
        return Result([column.name for column in self._cursor.description or ()], self._plain(rows))

    def _plain(self, value: Any) -> Any:
        if isinstance(value, NamedRowTuple):
            value = dict(zip(value.__annotations__["names"], value, strict=True))
        if isinstance(value, dict):
            return {key: self._plain(member) for key, member in value.items()}
        if isinstance(value, datetime) and value.tzinfo:
            return value.astimezone(self._zone)
        return list(map(self._plain, value)) if isinstance(value, list) else value

    def interrupt(self) -> None:
        self._cursor.cancel()

    def close(self) -> None:
        self._cleanup.close()

    def nested_type(self, type_: Type) -> str:
        if type_.name == "struct":
            return f"ROW({self.member_list(type_)})"
        return f"{type_.name}({', '.join(self.type_name(member) for _, member in type_.members)})"

    def map_literal(self, entries: dict[str, Any], type_: Type) -> str:
        keys = ", ".join(map(self.string, entries))
        values = ", ".join(self.literal(value, type_.element) for value in entries.values())
        return f"MAP(ARRAY[{keys}], ARRAY[{values}])"

    def literal(self, value: Any, type_: Type) -> str:
        if type_.name == "binary" and value is not None:
            return f"to_utf8({self.string(value)})"
        return super().literal(value, type_)
